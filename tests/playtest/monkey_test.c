#include "playtest/runs.h"

TEST(same_seed_gives_the_same_run_on_every_target) {
    bench *test = open_bench(&yard_pointer);
    assert_run(test, "--monkey --seed 7", 0, "");
    assert_string_equal(last_line(test).text, "3600 hash=6e3da9254a1a6a35");
    assert_run(test, "--monkey --seed 8", 0, "");
    assert_string_not_equal(last_line(test).text, "3600 hash=6e3da9254a1a6a35");
    close_bench(test);
}

static void attach_a_byte(const void *user, int player, tp_frame *frame, tp_random *random) {
    (void)user, (void)player;
    if (frame->drag == TP_DRAG_END) tp_frame_attach(frame, &(uint8_t){(uint8_t)tp_random_next(random)}, 1);
}

TEST(monkey_does_all_that_the_game_allows_as_a_player_could) {
    bench *test = open_bench(&yard_pointer);
    test->game.attach = attach_a_byte;
    test->game.players = 2;
    uint64_t held = 0;
    int drags[TP_DRAG_CANCEL + 1] = {0}, rights = 0, doubles = 0, things = 0, commands = 0, attached = 0, joined = 0;
    for (int seed = 1; seed <= 4; seed++) {
        char arguments[64];
        snprintf(arguments, sizeof arguments, "--monkey --seed %d", seed);
        assert_run(test, arguments, 0, "");
        for (int tick = 1; tick <= test->ticks; tick++) {
            const tp_frame *frame = test->frames[tick], *before = test->frames[tick - 1];
            assert_true(tp_check_frame(test->yard.schema, frame, NULL));
            assert_int_equal(frame->was_held[0], before->held[0]);
            assert_int_equal(frame->drag > TP_DRAG_BEGIN,
                             before->drag == TP_DRAG_BEGIN || before->drag == TP_DRAG_MOVE);
            held |= frame->held[0];
            drags[frame->drag]++;
            rights += frame->click && frame->button == TP_MOUSE_RIGHT;
            doubles += frame->count == 2;
            things += frame->click && frame->target.kind.hash;
            commands += frame->command.kind.hash != 0;
            attached += frame->attached_size != 0;
            joined += before[1].absent && !frame[1].absent;
        }
    }
    assert_int_equal(held, 0xff);
    assert_true(drags[TP_DRAG_END] && drags[TP_DRAG_CANCEL] && rights && doubles && things && commands && joined);
    assert_int_equal(attached, drags[TP_DRAG_END]);
    close_bench(test);
}

static void stand_still(void *user, const tp_frame *frames, tp_events *events) {
    (void)user, (void)frames, (void)events;
}

TEST(clicking_replaces_half_of_the_walks_and_disturbs_nothing_else) {
    bench *keys = open_bench(&(tp_pointer_desc){0}), *clicks = open_bench(&(tp_pointer_desc){.click = TP_CLICK_USE});
    keys->step = clicks->step = stand_still;
    int walks[2] = {0};
    for (int seed = 1; seed <= 8; seed++) {
        char arguments[64];
        snprintf(arguments, sizeof arguments, "--monkey --seed %d", seed);
        assert_run(keys, arguments, 0, "");
        assert_run(clicks, arguments, 0, "");
        for (int tick = 1; tick <= keys->ticks; tick++) {
            const tp_frame *plain = keys->frames[tick], *clicked = clicks->frames[tick];
            assert_false(plain->click || plain->has_point);
            assert_int_equal(plain->held[0] >> 1, clicked->held[0] >> 1);
            assert_int_equal(plain->values[2], clicked->values[2]);
            bool walks_too = tp_action_held(clicked, clicks->yard.move.action);
            if (walks_too) assert_memory_equal(plain->values, clicked->values, 8);
            if (clicked->click) assert_true(tp_within(clicked->point, clicks->yard.state.hero, 12 * TP_POINT_ONE));
            if (memcmp(plain->values, keys->frames[tick - 1][0].values, 8) != 0 && plain->held[0] & 1)
                walks[walks_too]++;
        }
    }
    assert_in_range(100 * walks[0] / (walks[0] + walks[1]), 45, 55);
    close_bench(keys);
    close_bench(clicks);
}

TEST(game_with_no_clicks_gets_the_same_frames_whether_or_not_there_are_things_to_click) {
    bench *test = open_bench(&(tp_pointer_desc){0});
    assert_run(test, "--monkey", 0, "");
    phrase with_things = last_line(test);
    test->game.world = NULL;
    test->game.body = NULL;
    assert_run(test, "--monkey", 0, "");
    assert_string_equal(last_line(test).text, with_things.text);
    close_bench(test);
}

TEST(monkey_moves_actions_of_every_type) {
    bench *test = open_bench(&yard_pointer);
    tp_action_info tilt = {"tilt", TP_TYPE_CUSTOM, "vec3", 3};
    tp_custom_action custom = {tp_schema_add_action(test->yard.schema, &tilt, NULL)};
    tp_position_action cursor = {
        tp_schema_add_action(test->yard.schema, &(tp_action_info){"cursor", TP_TYPE_POSITION}, NULL)};
    assert_run(test, "--monkey", 0, "");
    int tilts = 0, positions = 0;
    for (int tick = 1; tick <= test->ticks; tick++) {
        tp_position position = tp_position_value(test->frames[tick], cursor);
        assert_true(position.view.x >= 0 && position.view.x <= position.view_size.x);
        positions += position.view.x > 0;
        tilts += tp_custom_value(test->frames[tick], custom, 2) != 0;
    }
    assert_true(tilts && positions);
    close_bench(test);
}

TEST(each_seed_of_a_range_plays_and_replays_as_it_does_alone) {
    bench *test = open_bench(&yard_pointer);
    assert_run(test, "--monkey --ticks 500 --seeds 3..5 --record range.tpr", 0, "");
    assert_contains(test->output, "3 of 3 seeds passed\nticks=1500 hash=");
    phrase hash = after(test->output, "seed 4: passed after 500 ticks, hash");
    assert_run(test, "--monkey --ticks 500 --seed 4", 0, "");
    assert_contains(test->output, hash.text);
    assert_run(test, "--replay range-4.tpr", 0, "");
    assert_contains(test->output, hash.text);
    assert_run(test, "--monkey --ticks 1 --seeds 0xffffffffffffffff..0xffffffffffffffff", 0, "");
    assert_contains(test->output, "1 of 1 seeds passed");
    close_bench(test);
}

TEST(monkey_keeps_to_the_directions_of_an_action) {
    bench *test = open_bench(&yard_pointer);
    tp_action_info info = {.name = "step", .type = TP_TYPE_VEC2, .directions = 4};
    tp_vec2_action step = {tp_schema_add_action(test->yard.schema, &info, NULL)};
    assert_run(test, "--monkey", 0, "");
    int moving = 0;
    for (int tick = 1; tick <= test->ticks; tick++) {
        tp_ivec2 way = tp_vec2_steps(test->frames[tick], step);
        if (!way.x && !way.y) continue;
        assert_true(abs(way.x) + abs(way.y) == TP_VALUE_ONE && !(way.x && way.y));
        moving++;
    }
    assert_true(moving > 100);
    close_bench(test);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(same_seed_gives_the_same_run_on_every_target),
        cmocka_unit_test(monkey_does_all_that_the_game_allows_as_a_player_could),
        cmocka_unit_test(clicking_replaces_half_of_the_walks_and_disturbs_nothing_else),
        cmocka_unit_test(game_with_no_clicks_gets_the_same_frames_whether_or_not_there_are_things_to_click),
        cmocka_unit_test(monkey_moves_actions_of_every_type),
        cmocka_unit_test(each_seed_of_a_range_plays_and_replays_as_it_does_alone),
        cmocka_unit_test(monkey_keeps_to_the_directions_of_an_action),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
