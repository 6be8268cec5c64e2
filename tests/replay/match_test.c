#include "replay/tape.h"

static void keep_message(void *user, const char *message) {
    char *kept = user;
    snprintf(kept + strlen(kept), 512 - strlen(kept), "%s\n", message);
}

TEST(replay_outlives_reordered_new_and_removed_actions) {
    tp_schema *then = varied_schema(false), *now = tp_schema_create(NULL, NULL);
    tp_action_info gear = {.name = "gear", .type = TP_TYPE_AXIS, .default_value = {2048}};
    tp_axis_action added = {tp_schema_add_action(now, &gear, NULL)};
    tp_vec2_action look = {add_action(now, "LOOK", TP_TYPE_VEC2)}, old_look = {action_named(then, "look")};
    tp_button_action fire = {tp_schema_add_action(now, &(tp_action_info){"fire", .default_value = {1024}}, NULL)};
    tp_button_action old_fire = {action_named(then, "fire")};
    tp_kind villager = tp_schema_add_kind(now, "villager", NULL);
    random_ticks ticks = {then, 1, 3};
    tape recorded = tape_of(ticks, 200);

    char log[512] = "";
    tp_replay *replay =
        tp_replay_open(&(tp_replay_desc){"old.tpr", recorded.bytes, recorded.size, now, {keep_message, log}}, NULL);
    assert_contains(log, "old.tpr: the game has no action \"move\"");
    assert_contains(log, "no kind \"choose\"");
    assert_null(strstr(log, "look"));
    for (int i = 0; i < 200; i++) {
        const tp_frame *read = tp_replay_next(replay, NULL)->frames, *made = next_random_tick(&ticks)->frames;
        assert_true(tp_check_frame(now, read, NULL));
        assert_int_equal(tp_axis_steps(read, added), 2048);
        assert_false(tp_action_held(read, added.action));
        assert_int_equal(tp_pressed(read, fire), tp_pressed(made, old_fire));
        assert_int_equal(tp_button_value(read, fire), tp_button_value(made, old_fire));
        assert_int_equal(tp_vec2_steps(read, look).y, tp_vec2_steps(made, old_look).y);
        assert_int_equal(read->fleeting >> look.action.slot & 1, made->fleeting >> old_look.action.slot & 1);
        assert_true(tp_same_target(read->hover, made->hover.kind.hash == villager.hash ? made->hover : (tp_target){0}));
    }
    tp_replay_close(replay);
    test_free(recorded.bytes);
    tp_schema_destroy(then);
    tp_schema_destroy(now);
}

TEST(changed_type_or_tick_rate_is_an_error) {
    tp_schema *then = varied_schema(false);
    tape recorded = tape_of((random_ticks){then, 1, 3}, 1);
    const struct {
        tp_action_info info;
        int tick_rate;
        const char *says;
    } cases[] = {
        {{"move", TP_TYPE_AXIS}, 60, "\"move\" was recorded as vec2, and is now axis"},
        {{"tilt", TP_TYPE_CUSTOM, "colour", 3}, 60, "as vec3, and is now colour"},
        {{"tilt", TP_TYPE_CUSTOM, "vec3", 4}, 60, "with 3 numbers, and now has 4"},
        {{"move", TP_TYPE_VEC2}, 30, "60 ticks a second, and the game has 30"},
    };
    for (int i = 0; i < 4; i++) {
        tp_schema *now = tp_schema_create(NULL, NULL);
        tp_schema_add_action(now, &cases[i].info, NULL);
        tp_schema_set_tick_rate(now, cases[i].tick_rate, NULL);
        tp_error error;
        assert_null(play_tape(&recorded, now, &error));
        assert_string_equal(error.place, "tape");
        assert_contains(error.message, cases[i].says);
        tp_schema_destroy(now);
    }
    test_free(recorded.bytes);
    tp_schema_destroy(then);
}

/* A game whose levels declare a kind and an action each, in the step of every tenth tick. */
static void step_levels(tp_schema *schema, uint64_t tick) {
    if (tick % 10) return;
    char name[TP_NAME_SIZE];
    snprintf(name, sizeof name, "level %d", (int)tick / 10);
    assert_true(tp_schema_add_kind(schema, name, NULL).hash);
    tp_action_info info = {name, tick % 20 ? TP_TYPE_BUTTON : TP_TYPE_AXIS, .default_value = {tick % 30 ? 0 : 1024}};
    assert_true(tp_schema_add_action(schema, &info, NULL).id);
}

static tape record_levels(tp_frame made[300]) {
    tp_schema *schema = varied_schema(false);
    tape recorded = {0};
    tp_recorder *recorder = record_to_tape(&recorded, schema, 1);
    random_ticks ticks = {schema, 1, 3};
    for (int i = 0; i < 300; i++) {
        made[i] = next_random_tick(&ticks)->frames[0];
        int kind = i % tp_schema_kind_count(schema);
        made[i].command = (tp_target){tp_kind_named(tp_schema_kind_name(schema, kind)), 1};
        step_levels(schema, ticks.tick.number);
        assert_true(tp_record(recorder, &made[i], NULL, NULL));
    }
    assert_true(tp_recorder_close(recorder, NULL));
    tp_schema_destroy(schema);
    return recorded;
}

TEST(kinds_and_actions_declared_while_recording_replay_faithfully) {
    static tp_frame made[300];
    tape recorded = record_levels(made);
    for (int with_game = 0; with_game < 2; with_game++) {
        tp_schema *schema = varied_schema(false);
        char log[512] = "";
        tp_replay_desc desc = {"", recorded.bytes, recorded.size, with_game ? schema : NULL, {keep_message, log}};
        tp_replay *replay = tp_replay_open(&desc, NULL);
        for (int i = 0; i < 300; i++) {
            const tp_replay_tick *tick = tp_replay_next(replay, NULL);
            assert_true(tp_same_frame(tick->frames, &made[i]));
            assert_int_equal(tick->new_actions + tick->new_kinds, tick->number % 10 ? 0 : 2);
            step_levels(schema, tick->number);
        }
        assert_string_equal(log, "");
        assert_int_equal(tp_schema_fingerprint(tp_replay_get_header(replay)->schema), tp_schema_fingerprint(schema));
        tp_replay_close(replay);
        tp_schema_destroy(schema);
    }
    test_free(recorded.bytes);
}

TEST(late_declaration_that_the_game_lacks_is_logged_and_one_of_another_type_is_an_error) {
    static tp_frame made[300];
    tape recorded = record_levels(made);
    tp_schema *schema = varied_schema(false);
    add_action(schema, "level 3", TP_TYPE_VEC2);
    char log[512] = "";
    tp_replay *replay =
        tp_replay_open(&(tp_replay_desc){"", recorded.bytes, recorded.size, schema, {keep_message, log}}, NULL);
    tp_error error;
    for (const tp_replay_tick *tick; (tick = tp_replay_next(replay, &error));) {
        assert_true(tp_check_frame(schema, tick->frames, NULL));
    }
    assert_contains(error.message, "\"level 3\" was recorded as button, and is now vec2 after tick 29");
    assert_contains(log, "no action \"level 1\"");
    assert_contains(log, "no kind \"level 1\"");
    assert_null(strstr(strstr(log, "no kind \"level 1\"") + 1, "no kind \"level 1\""));
    tp_replay_close(replay);
    tp_schema_destroy(schema);
    test_free(recorded.bytes);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(replay_outlives_reordered_new_and_removed_actions),
        cmocka_unit_test(changed_type_or_tick_rate_is_an_error),
        cmocka_unit_test(kinds_and_actions_declared_while_recording_replay_faithfully),
        cmocka_unit_test(late_declaration_that_the_game_lacks_is_logged_and_one_of_another_type_is_an_error),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
