#include "rig.h"

#include <math.h>

static void report_lock(tp_input *input, tp_lock state, bool refused) {
    tp_push(input, &(tp_event){.type = TP_EVENT_LOCK, .lock = {state, refused}});
}

TEST(cursor_is_unknown_then_inside_then_keeps_its_place_outside) {
    tp_input *input = tp_input_create(NULL);
    tp_tick(input);
    assert_false(tp_get_mouse(input).known);
    tp_push(input, &(tp_event){.type = TP_EVENT_CURSOR, .cursor = {{10, 20}, {110, 220}}});
    tp_tick(input);
    assert_true(tp_get_mouse(input).inside && tp_get_mouse(input).desktop.y == 220);
    tp_push(input, &(tp_event){.type = TP_EVENT_LEAVE});
    tp_tick(input);
    assert_false(tp_get_mouse(input).inside);
    assert_true(tp_control_value(input, tp_find_control("mouse.position", NULL)).y == 20);
    finish(input);
}

TEST(wheel_reads_in_pixels_and_in_steps_for_one_tick) {
    tp_input *input = tp_input_create(NULL);
    tp_push(input, &(tp_event){.type = TP_EVENT_WHEEL, .wheel = {1, -2, 0.5F, TP_WHEEL_LINES, 0}});
    tp_push(input, &(tp_event){.type = TP_EVENT_WHEEL, .wheel = {60, 0, 0, TP_WHEEL_PIXELS, 0}});
    tp_push(input, &(tp_event){.type = TP_EVENT_WHEEL, .wheel = {0, 3, 0, TP_WHEEL_LINES, 3}});
    tp_tick(input);
    tp_mouse mouse = tp_get_mouse(input);
    assert_true(mouse.pixels.x == 76 && mouse.pixels.y == 16 && mouse.pixels.z == 8);
    assert_true(mouse.steps.x == 1.5F && mouse.steps.y == -1 && mouse.steps.z == 0.5F);
    assert_true(tp_control_value(input, tp_find_control("mouse.scroll", NULL)).y == 16);
    tp_tick(input);
    assert_true(tp_get_mouse(input).steps.x == 0);
    finish(input);
}

TEST(wheel_presses_once_a_step_and_turning_back_clears_the_fraction) {
    tp_input *input = tp_input_create(NULL);
    tp_action next = BUTTON(input, "next", .bindings = {{.control = "mouse.wheel.up"}});
    wheel(input, 2.75F);
    assert_ticks(input, next, "PRPR.");
    wheel(input, -0.1F);
    wheel(input, 0.5F);
    assert_ticks(input, next, "..");
    for (int i = 0; i < 3; i++) {
        tp_push(input, &(tp_event){.type = TP_EVENT_WHEEL, .wheel = {.y = 20, .unit = TP_WHEEL_PIXELS}});
    }
    assert_ticks(input, next, "PR.");
    wheel(input, 1e6F);
    assert_ticks(input, next, "PRPRPRPR.");
    finish(input);
}

TEST(numbers_that_are_not_finite_are_ignored) {
    tp_input *input = tp_input_create(NULL);
    cursor(input, 1, 2);
    cursor(input, NAN, 5);
    motion(input, INFINITY, 1);
    motion(input, 2, 0);
    wheel(input, NAN);
    tp_push(input, &(tp_event){.type = TP_EVENT_WINDOW, .window = {NAN, 1}});
    tp_tick(input);
    tp_mouse mouse = tp_get_mouse(input);
    assert_true(mouse.position.y == 2 && mouse.motion.x == 2 && mouse.motion.y == 0 && mouse.steps.y == 0);
    assert_true(tp_window_size(input).y == 600);
    motion(input, 3e38F, 0);
    tp_tick(input);
    assert_true(tp_get_mouse(input).motion.x > 1e6F);
    finish(input);
}

TEST(lock_reports_its_fallback_and_its_loss) {
    char logged[200] = "";
    tp_input *input = INPUT(.log = {keep_message, logged});
    tp_request_lock(input, TP_LOCK_LOCKED);
    tp_requests first = tp_get_requests(input);
    assert_int_equal(first.lock, TP_LOCK_LOCKED);
    report_lock(input, TP_LOCK_CONFINED, true);
    tp_tick(input);
    assert_int_equal(tp_get_mouse(input).lock, TP_LOCK_CONFINED);
    assert_contains(logged, "confined instead");

    report_lock(input, TP_LOCK_FREE, false);
    tp_tick(input);
    assert_true(tp_get_mouse(input).lock_lost);
    tp_request_lock(input, TP_LOCK_LOCKED);
    assert_int_not_equal(tp_get_requests(input).lock_serial, first.lock_serial);
    report_lock(input, TP_LOCK_LOCKED, false);
    tp_tick(input);
    tp_request_lock(input, TP_LOCK_FREE);
    report_lock(input, TP_LOCK_FREE, false);
    tp_tick(input);
    assert_false(tp_get_mouse(input).lock_lost);
    finish(input);
}

TEST(locked_cursor_is_still_and_points_at_the_centre) {
    tp_input *input = INPUT(.pointer = {.aim = true});
    cursor(input, 10, 10);
    report_lock(input, TP_LOCK_LOCKED, false);
    cursor(input, 50, 50);
    tp_frame frame = tp_tick(input);
    assert_point(frame.point, 400, 300);
    assert_true(tp_get_mouse(input).position.x == 10);
    tp_set_cursor(input, TP_CURSOR_HIDDEN);
    assert_int_equal(tp_get_requests(input).cursor, TP_CURSOR_HIDDEN);
    finish(input);
}

static void note_type(void *user, const tp_event *event) {
    char *heard = user;
    heard[strlen(heard)] = "?KBCLMWTX"[event->type];
}

TEST(handler_hears_events_in_order_with_motion_merged) {
    char heard[16] = "";
    tp_input *input = INPUT(.on_event = note_type, .user = heard);
    motion(input, 1, 0);
    motion(input, 1, 0);
    down(input, "mouse.left");
    cursor(input, 1, 1);
    cursor(input, 2, 2);
    down(input, "key.a");
    wheel(input, 1);
    touch(input, TP_TOUCH_BEGIN, 1, 0, 0);
    tp_push_text(input, "a");
    motion(input, 1, 0);
    tp_tick(input);
    assert_string_equal(heard, "MBCKWTXM");
    finish(input);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(cursor_is_unknown_then_inside_then_keeps_its_place_outside),
        cmocka_unit_test(wheel_reads_in_pixels_and_in_steps_for_one_tick),
        cmocka_unit_test(wheel_presses_once_a_step_and_turning_back_clears_the_fraction),
        cmocka_unit_test(numbers_that_are_not_finite_are_ignored),
        cmocka_unit_test(lock_reports_its_fallback_and_its_loss),
        cmocka_unit_test(locked_cursor_is_still_and_points_at_the_centre),
        cmocka_unit_test(handler_hears_events_in_order_with_motion_merged),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
