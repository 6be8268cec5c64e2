#include "rig.h"

#include <locale.h>

static char logged[2000], listed[2000];

static void add_to_log(void *user, const char *message) {
    (void)user;
    snprintf(logged + strlen(logged), sizeof logged - strlen(logged), "%s\n", message);
}

static void add_to_list(void *user, tp_change change) {
    (void)user;
    snprintf(listed + strlen(listed), sizeof listed - strlen(listed), "%s = %s\n", change.name, change.value);
}

static const char *changes_of(const tp_input *input) {
    listed[0] = '\0';
    assert_true(tp_list_changes(input, 0, add_to_list, NULL, NULL));
    return listed;
}

static bool never(void *user, const tp_input *input, int player, float values[TP_MAX_NUMBERS]) {
    (void)user, (void)input, (void)player;
    values[0] = 0;
    return false;
}

static tp_input *start_game(test_heap *heap) {
    tp_input *input = INPUT(.log = {add_to_log}, .allocator = heap ? test_allocator(heap) : (tp_allocator){0});
    tp_add_source(input, &(tp_source_desc){.name = "a \"hard\" | shake", .read = never});
    VEC2(input, "move", .bindings = {{WASD}});
    VEC2(input, "camera.look", .bindings = {{"mouse.motion"}});
    BUTTON(input, "jump", .bindings = {{"key.space"}});
    BUTTON(input, "pause", .bindings = {{"key.escape", .fixed = true}, {"key.p"}}, .local = true);
    logged[0] = '\0';
    return input;
}

static const tp_change every_sort[] = {
    {"bindings.move", "up=key.i down=key.k left=none right=key.l normalize=false opposed=first"},
    {"bindings.camera.look", "none scale=1,0 | pad2.stick_left scale=0.33333334,-1e-09 dead_zone=0 per_second=true"},
    {"bindings.jump", "key.ctrl+key.j repeat=6,5 | \"game.a \"\"hard\"\" | shake\""},
    {"settings.camera.look.mouse.sensitivity", "0.1"},
    {"settings.camera.look.pad.invert_y", "true"},
    {"settings.timing", "1.5"},
};

enum { SORTS = sizeof every_sort / sizeof every_sort[0] };

TEST(what_is_applied_is_listed_again_under_a_locale_with_a_decimal_comma) {
    char wanted[sizeof listed];
    listed[0] = '\0';
    for (int i = 0; i < SORTS; i++) add_to_list(NULL, every_sort[i]);
    memcpy(wanted, listed, sizeof wanted);
    if (getenv("LOCPATH")) assert_non_null(setlocale(LC_ALL, "de_DE.UTF-8"));
    tp_input *input = start_game(NULL);
    assert_string_equal(changes_of(input), "");
    assert_true(tp_apply_changes(input, 0, every_sort, SORTS, NULL, NULL));
    assert_string_equal(logged, "");
    assert_string_equal(changes_of(input), wanted);
    assert_true(tp_apply_changes(input, 0, NULL, 0, NULL, NULL));
    assert_string_equal(changes_of(input), "");
    setlocale(LC_ALL, "C");
    finish(input);
}

TEST(case_and_spaces_do_not_matter_and_a_cleared_action_stays_cleared) {
    tp_input *input = start_game(NULL);
    const tp_change typed[] = {
        {" Bindings.JUMP ", "  KEY.J   Hold=30 \r\n"}, {"bindings.move", ""}, {"SETTINGS.jump.Key.Toggle", " TRUE\r"}};
    assert_true(tp_apply_changes(input, 0, typed, 3, NULL, NULL));
    assert_string_equal(changes_of(input),
                        "bindings.move = none\nbindings.jump = key.j hold=30\nsettings.jump.key.toggle = true\n");
    finish(input);
}

TEST(what_is_wrong_is_reported_and_skipped_and_the_rest_load) {
    static const char *const wrong[][3] = {
        {"volume", "3", "game.ini:volume: skipped: a name starts with"},
        {"bindings.fly", "key.f", "unknown action \"fly\""},
        {"bindings.jump", "key.j hodl=3", "jump[0]: skipped: unknown field \"hodl\"; did you mean \"hold\""},
        {"bindings.jump", "key.j hold=1.5", "hold can't be \"1.5\""},
        {"bindings.jump", "key.j key.k", "two controls"},
        {"bindings.jump", "key.escape", "key.escape is fixed to \"pause\""},
        {"bindings.move", "pad.stick_left opposed=never", "opposed can't be"},
        {"bindings.pause", "key.o", "it is fixed"},
        {"settings.move.pad.dead_zone", "1", "from 0 to 0.95"},
        {"settings.move.pad.dead_zone", "nan", "expected a number"},
        {"settings.move.pad.dead_zone", "1e99", "expected a number"},
        {"settings.move.glove.dead_zone", "0", "unknown kind of device"},
        {"settings.fly.pad.dead_zone", "0", "unknown action"},
        {"settings.move.pad.timing", "2", "unknown setting"},
    };
    for (size_t i = 0; i < sizeof wrong / sizeof wrong[0]; i++) {
        tp_input *input = start_game(NULL);
        const tp_change changes[] = {{wrong[i][0], wrong[i][1]}, {"settings.timing", "2"}};
        assert_true(tp_apply_changes(input, 0, changes, 2, "game.ini", NULL));
        assert_contains(logged, wrong[i][2]);
        assert_string_equal(changes_of(input), "settings.timing = 2\n");
        assert_int_equal(tp_review_change(input, 0, changes[0]), TP_CHANGE_KEEP);
        assert_int_equal(tp_review_change(input, 0, changes[1]), TP_CHANGE_UNDERSTOOD);
        finish(input);
    }
}

TEST(no_saved_change_takes_a_fixed_binding_away) {
    tp_input *input = start_game(NULL);
    assert_true(tp_apply_changes(input, 0, &(tp_change){"bindings.pause", ""}, 1, NULL, NULL));
    assert_string_equal(changes_of(input), "bindings.pause = key.escape\n");
    tp_change both = {"bindings.pause", "key.x | key.o"};
    assert_int_equal(tp_review_change(input, 0, both), TP_CHANGE_OUTDATED);
    assert_true(tp_apply_changes(input, 0, &both, 1, NULL, NULL));
    assert_string_equal(changes_of(input), "bindings.pause = key.escape | key.o\n");
    finish(input);
}

TEST(applying_that_runs_out_of_memory_changes_nothing) {
    bool applied = false;
    for (long call = 1; !applied; call++) {
        test_heap heap = {0};
        tp_input *input = start_game(&heap);
        assert_true(tp_apply_changes(input, 0, &(tp_change){"settings.jump.key.toggle", "1"}, 1, NULL, NULL));
        heap.fail_at = heap.calls + call;
        applied = tp_apply_changes(input, 0, every_sort, SORTS, NULL, NULL);
        assert_int_equal(applied, heap.calls < heap.fail_at);
        if (!applied) assert_string_equal(changes_of(input), "settings.jump.key.toggle = true\n");
        finish(input);
        assert_int_equal(heap.live, 0);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(what_is_applied_is_listed_again_under_a_locale_with_a_decimal_comma),
        cmocka_unit_test(case_and_spaces_do_not_matter_and_a_cleared_action_stays_cleared),
        cmocka_unit_test(what_is_wrong_is_reported_and_skipped_and_the_rest_load),
        cmocka_unit_test(no_saved_change_takes_a_fixed_binding_away),
        cmocka_unit_test(applying_that_runs_out_of_memory_changes_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
