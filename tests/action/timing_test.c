#include "rig.h"

TEST(hold_is_held_from_its_tick) {
    tp_input *input = tp_input_create(NULL);
    tp_action charge = BUTTON(input, "charge", .bindings = {{.control = "key.e", .hold = 3}});
    down(input, "key.e");
    assert_ticks(input, charge, "..");
    assert_int_equal(tp_explain_binding(input, 0, charge, 0), TP_BINDING_WAITING);
    assert_ticks(input, charge, "PH");
    up(input, "key.e");
    assert_ticks(input, charge, "R.");
    finish(input);
}

TEST(tap_fires_on_a_release_that_comes_in_time) {
    tp_input *input = tp_input_create(NULL);
    tp_action poke = BUTTON(input, "poke", .bindings = {{.control = "key.e", .tap = 3}});
    down(input, "key.e");
    assert_ticks(input, poke, "...");
    up(input, "key.e");
    assert_ticks(input, poke, "PR");
    down(input, "key.e");
    assert_ticks(input, poke, "....");
    up(input, "key.e");
    assert_ticks(input, poke, "..");
    finish(input);
}

TEST(taps_count_presses_that_come_within_the_time) {
    tp_input *input = tp_input_create(NULL);
    tp_action dash = BUTTON(input, "dash", .bindings = {{.control = "key.d", .taps = 3, .within = 4}});
    tap(input, "key.d");
    assert_ticks(input, dash, ".....");
    tap(input, "key.d");
    assert_ticks(input, dash, "....");
    tap(input, "key.d");
    assert_ticks(input, dash, "....");
    down(input, "key.d");
    assert_ticks(input, dash, "PH");
    up(input, "key.d");
    tap(input, "key.d");
    assert_ticks(input, dash, "R...");
    finish(input);
}

TEST(repeat_pulses_at_once_after_the_delay_and_then_steadily) {
    tp_input *input = tp_input_create(NULL);
    tp_action next = BUTTON(input, "next", .bindings = {{.control = "key.n", .repeat_delay = 5, .repeat_interval = 3}});
    down(input, "key.n");
    assert_ticks(input, next, "PR...PR.PR.PR.P");
    up(input, "key.n");
    assert_ticks(input, next, "R....");
    finish(input);
}

TEST(toggle_survives_being_blocked_and_resets_when_inactive) {
    tp_input *input = tp_input_create(NULL);
    tp_context menu = CONTEXT(input, "menu", .modal = true), game = tp_find_context(input, "game", NULL);
    tp_action crouch = BUTTON(input, "crouch", .bindings = {{.control = "key.c", .toggle = true}});
    tap(input, "key.c");
    assert_ticks(input, crouch, "PH");
    tp_set_context(input, menu, true);
    tap(input, "key.c");
    assert_ticks(input, crouch, "HH");
    tp_set_context(input, menu, false);
    assert_ticks(input, crouch, "H");
    tp_set_context(input, game, false);
    assert_ticks(input, crouch, "R");
    tp_set_context(input, game, true);
    assert_ticks(input, crouch, "..");
    finish(input);
}

TEST(losing_a_control_to_a_context_fires_no_tap) {
    tp_input *input = tp_input_create(NULL);
    tp_context menu = CONTEXT(input, "menu", .modal = true);
    tp_action poke = BUTTON(input, "poke", .bindings = {{.control = "key.e", .tap = 9}});
    down(input, "key.e");
    assert_ticks(input, poke, ".");
    tp_set_context(input, menu, true);
    up(input, "key.e");
    assert_ticks(input, poke, "..");
    finish(input);
}

TEST(presses_that_overlap_or_touch_merge) {
    tp_input *input = tp_input_create(NULL);
    tp_action go = BUTTON(input, "go", .bindings = {{.control = "key.w"}, {.control = "key.shift"}});
    tap(input, "key.w");
    assert_ticks(input, go, "P");
    down(input, "key.shift_left");
    assert_ticks(input, go, "H");
    down(input, "key.shift_right");
    up(input, "key.shift_left");
    assert_ticks(input, go, "HH");
    up(input, "key.shift_right");
    assert_ticks(input, go, "R");
    finish(input);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(hold_is_held_from_its_tick),
        cmocka_unit_test(tap_fires_on_a_release_that_comes_in_time),
        cmocka_unit_test(taps_count_presses_that_come_within_the_time),
        cmocka_unit_test(repeat_pulses_at_once_after_the_delay_and_then_steadily),
        cmocka_unit_test(toggle_survives_being_blocked_and_resets_when_inactive),
        cmocka_unit_test(losing_a_control_to_a_context_fires_no_tap),
        cmocka_unit_test(presses_that_overlap_or_touch_merge),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
