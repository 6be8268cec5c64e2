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

TEST(presses_that_overlap_merge_and_others_do_not) {
    tp_input *input = tp_input_create(NULL);
    tp_action go = BUTTON(input, "go", .bindings = {{.control = "key.w"}, {.control = "key.shift"}});
    tap(input, "key.w");
    assert_ticks(input, go, "P");
    down(input, "key.shift_left");
    assert_ticks(input, go, "RP");
    down(input, "key.shift_right");
    up(input, "key.shift_left");
    assert_ticks(input, go, "HH");
    up(input, "key.shift_right");
    assert_ticks(input, go, "R");
    finish(input);
}

TEST(two_keys_tapped_in_turn_within_a_tick_are_two_presses) {
    tp_input *input = tp_input_create(NULL);
    tp_action hit = BUTTON(input, "hit", .bindings = {{.control = "key.z"}, {.control = "key.x"}});
    tap(input, "key.z");
    tap(input, "key.x");
    assert_ticks(input, hit, "PRPR.");
    finish(input);
}

TEST(press_comes_in_the_tick_of_an_earlier_one_that_waits) {
    const tp_binding nexts[] = {{.control = "key.s"}, {.control = "key.s", .repeat_delay = 20, .repeat_interval = 5}};
    const tp_binding accepts[] = {{.control = "key.enter"}, {.control = "key.enter", .tap = 9}};
    for (int i = 0; i < 4; i++) {
        tp_input *input = tp_input_create(NULL);
        tp_action next = BUTTON(input, "next", .bindings = {nexts[i % 2]});
        tp_action accept = BUTTON(input, "accept", .bindings = {accepts[i / 2]});
        tap(input, "key.s");
        tap(input, "key.s");
        tap(input, "key.enter");
        assert_ticks(input, accept, "..P");
        assert_int_equal(edge(input, next), 'P');
        finish(input);
    }
}

TEST(nothing_waits_for_the_wheel_for_timing_or_for_another_player) {
    tp_input *input = INPUT(.players = 2);
    BUTTON(input, "weapon", .bindings = {{.control = "mouse.wheel.up"}, {.control = "pad.a"}});
    BUTTON(input, "charge", .bindings = {{.control = "key.e", .hold = 30}});
    tp_action fire = BUTTON(input, "fire", .bindings = {{.control = "mouse.left"}});
    tp_set_devices(input, 0, TP_DEVICE_KEYBOARD | TP_DEVICE_MOUSE);
    tp_set_devices(input, 1, TP_DEVICE_PADS);
    plug(input, PAD);
    wheel(input, 3);
    for (int i = 0; i < 2; i++) {
        tap(input, "key.e");
        tap(input, "pad.a");
    }
    down(input, "mouse.left");
    assert_ticks(input, fire, "P");
    finish(input);
}

TEST(any_toggle_flips_the_one_action) {
    tp_input *input = tp_input_create(NULL);
    tp_action crouch = BUTTON(input, "crouch",
                              .bindings = {{.control = "key.c", .toggle = true}, {.control = "key.x", .toggle = true}});
    tap(input, "key.c");
    assert_ticks(input, crouch, "PH");
    tap(input, "key.x");
    assert_ticks(input, crouch, "R.");
    finish(input);
}

TEST(default_times_last_as_long_at_any_tick_rate) {
    for (int gap = 96; gap <= 97; gap++) {
        tp_input *input = INPUT(.pointer = {.click = TP_CLICK_SELECT});
        tp_action dash = BUTTON(input, "dash", .bindings = {{.control = "mouse.left", .taps = 2}});
        tp_set_tick_rate(input, 240);
        cursor(input, 5, 5);
        tap(input, "mouse.left");
        for (int tick = 0; tick < gap; tick++) tp_tick(input);
        tap(input, "mouse.left");
        assert_int_equal(tp_tick(input).count, gap == 96 ? 2 : 1);
        assert_int_equal(edge(input, dash), gap == 96 ? 'P' : '.');
        finish(input);
    }
}

TEST(single_tap_yields_to_a_double) {
    /* A letter for each tick: the key goes down or up before it, or neither. */
    static const char *const cases[][2] = {
        {"du.....", "....PR."},         {"d....u..", ".....PR."},     {"d......u..", ".........."},
        {"du.du......", "..........."}, {"du..du....", "....PR..PR"}, {"dududu......", "............"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof cases[0]; i++) {
        tp_input *input = INPUT(0);
        tp_action single = BUTTON(input, "single", .bindings = {{.control = "key.e", .tap = 5, .within = 3}});
        char edges[16] = "";
        for (size_t tick = 0; cases[i][0][tick]; tick++) {
            if (cases[i][0][tick] != '.') (cases[i][0][tick] == 'd' ? down : up)(input, "key.e");
            run_ticks(input, single, 1, edges + tick);
        }
        assert_string_equal(edges, cases[i][1]);
        tap(input, "key.e");
        assert_ticks(input, single, "..");
        focus(input, false);
        assert_ticks(input, single, ".....");
        finish(input);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(hold_is_held_from_its_tick),
        cmocka_unit_test(tap_fires_on_a_release_that_comes_in_time),
        cmocka_unit_test(taps_count_presses_that_come_within_the_time),
        cmocka_unit_test(repeat_pulses_at_once_after_the_delay_and_then_steadily),
        cmocka_unit_test(toggle_survives_being_blocked_and_resets_when_inactive),
        cmocka_unit_test(losing_a_control_to_a_context_fires_no_tap),
        cmocka_unit_test(presses_that_overlap_merge_and_others_do_not),
        cmocka_unit_test(two_keys_tapped_in_turn_within_a_tick_are_two_presses),
        cmocka_unit_test(press_comes_in_the_tick_of_an_earlier_one_that_waits),
        cmocka_unit_test(nothing_waits_for_the_wheel_for_timing_or_for_another_player),
        cmocka_unit_test(any_toggle_flips_the_one_action),
        cmocka_unit_test(default_times_last_as_long_at_any_tick_rate),
        cmocka_unit_test(single_tap_yields_to_a_double),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
