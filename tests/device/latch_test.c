#include "rig.h"

static tp_action add_jump(tp_input *input) {
    return BUTTON(input, "jump", .bindings = {{.control = "key.space"}});
}

TEST(tap_between_ticks_is_pressed_once) {
    tp_input *input = tp_input_create(NULL);
    tp_action jump = add_jump(input);
    tap(input, "key.space");
    assert_ticks(input, jump, "PR..");
    finish(input);
}

TEST(at_most_four_presses_wait_and_the_rest_are_counted) {
    tp_input *input = tp_input_create(NULL);
    tp_action jump = add_jump(input);
    for (int i = 0; i < 6; i++) tap(input, "key.space");
    down(input, "key.space");
    assert_ticks(input, jump, "PRPRPRPHH");
    assert_int_equal(tp_get_drops(input).presses, 3);
    finish(input);
}

TEST(polled_controls_do_not_wait_for_each_other) {
    tp_input *input = tp_input_create(NULL);
    tap(input, "key.space");
    tap(input, "key.space");
    down(input, "mouse.button200");
    tp_tick(input);
    assert_true(tp_control_pressed(input, tp_find_control("mouse.button200", NULL)));
    finish(input);
}

TEST(every_key_can_have_four_presses_waiting) {
    tp_input *input = tp_input_create(NULL);
    for (int i = 0; i < 255 * 8; i++) {
        tp_push(input, &(tp_event){.type = TP_EVENT_KEY, .key = {(uint8_t)(1 + i / 8), i % 2 == 0, false}});
        tp_peek_mouse(input);
    }
    int presses = 0;
    for (int tick = 0; tick < 10; tick++) {
        tp_tick(input);
        for (uint16_t usage = 1; usage < 256; usage++) presses += tp_control_pressed(input, (tp_control){usage, 0});
    }
    assert_int_equal(presses, 255 * 4);
    finish(input);
}

TEST(auto_repeat_and_a_stray_release_do_nothing) {
    tp_input *input = tp_input_create(NULL);
    tp_action jump = add_jump(input);
    tp_push(input, &(tp_event){.type = TP_EVENT_KEY, .key = {44, true, true}});
    up(input, "key.space");
    assert_ticks(input, jump, "..");
    down(input, "key.space");
    down(input, "key.space");
    assert_ticks(input, jump, "PHH");
    finish(input);
}

TEST(polled_state_stays_the_same_for_the_whole_step) {
    tp_input *input = tp_input_create(NULL);
    tp_control shift = tp_find_control("key.shift", NULL);
    down(input, "key.shift_right");
    tp_tick(input);
    up(input, "key.shift_right");
    cursor(input, 5, 5);
    assert_true(tp_peek_mouse(input).known);
    assert_true(tp_control_down(input, shift) && tp_control_pressed(input, shift));
    assert_true(tp_control_value(input, shift).x == 1);
    assert_false(tp_get_mouse(input).known);
    tp_tick(input);
    assert_true(tp_control_released(input, shift));
    finish(input);
}

TEST(lost_focus_releases_drops_what_waits_and_fires_no_tap) {
    tp_input *input = tp_input_create(NULL);
    tp_action jump = add_jump(input);
    tp_action poke = BUTTON(input, "poke", .bindings = {{.control = "key.space", .tap = 5}});
    down(input, "key.space");
    assert_ticks(input, jump, "P");
    up(input, "key.space");
    tap(input, "key.space");
    focus(input, false);
    assert_ticks(input, poke, ".");
    assert_int_equal(edge(input, jump), 'R');
    assert_false(tp_has_focus(input));
    assert_ticks(input, jump, "...");
    finish(input);
}

TEST(press_after_focus_returns_waits_for_the_release) {
    tp_input *input = tp_input_create(NULL);
    tp_action jump = add_jump(input);
    down(input, "key.space");
    assert_ticks(input, jump, "P");
    focus(input, false);
    focus(input, true);
    down(input, "key.space");
    assert_ticks(input, jump, "RPH");
    finish(input);
}

TEST(overflow_is_counted_and_leaves_nothing_stuck) {
    tp_input *input = tp_input_create(NULL);
    tp_action jump = add_jump(input);
    down(input, "key.space");
    for (int i = 0; i < 2000; i++) tap(input, "key.x");
    up(input, "key.space");
    tp_push(input, &(tp_event){.type = TP_EVENT_WINDOW, .window = {640, 480}});
    assert_ticks(input, jump, "PR.");
    assert_true(tp_get_drops(input).events > 3000);
    assert_true(tp_window_size(input).x == 640);
    finish(input);
}

TEST(no_rate_of_motion_overflows_the_queue) {
    tp_input *input = tp_input_create(NULL);
    for (int i = 0; i < 100000; i++) {
        motion(input, 0.25F, -1);
        cursor(input, (float)i, 3);
    }
    tp_tick(input);
    tp_mouse mouse = tp_get_mouse(input);
    assert_true(mouse.motion.x == 25000 && mouse.motion.y == -100000 && mouse.position.x == 99999);
    assert_int_equal(tp_get_drops(input).events, 0);
    finish(input);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(tap_between_ticks_is_pressed_once),
        cmocka_unit_test(at_most_four_presses_wait_and_the_rest_are_counted),
        cmocka_unit_test(polled_controls_do_not_wait_for_each_other),
        cmocka_unit_test(every_key_can_have_four_presses_waiting),
        cmocka_unit_test(auto_repeat_and_a_stray_release_do_nothing),
        cmocka_unit_test(polled_state_stays_the_same_for_the_whole_step),
        cmocka_unit_test(lost_focus_releases_drops_what_waits_and_fires_no_tap),
        cmocka_unit_test(press_after_focus_returns_waits_for_the_release),
        cmocka_unit_test(overflow_is_counted_and_leaves_nothing_stuck),
        cmocka_unit_test(no_rate_of_motion_overflows_the_queue),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
