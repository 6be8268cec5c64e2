#include "rig.h"

static int clicks_in(tp_input *input, int ticks) {
    int clicks = 0;
    while (ticks--) clicks += tp_tick(input).click;
    return clicks;
}

TEST(long_press_takes_half_a_second_and_is_a_tap_only_where_it_is_not_bound) {
    tp_input *input = INPUT(.tick_rate = 20, .pointer = {.click = TP_CLICK_SELECT});
    tp_context marking = CONTEXT(input, "marking");
    tp_action flag = BUTTON(input, "flag", .context = "marking", .bindings = {{.control = "touch.hold"}});
    for (int bound = 0; bound < 2; bound++) {
        tp_set_context(input, marking, bound);
        touch(input, TP_TOUCH_BEGIN, 1, 100, 100);
        assert_ticks(input, flag, bound ? ".........PH" : "...........");
        touch(input, TP_TOUCH_END, 1, 100, 100);
        assert_int_equal(clicks_in(input, 3), !bound);
        assert_int_equal(edge(input, flag), '.');
    }
    touch(input, TP_TOUCH_BEGIN, 1, 100, 100);
    assert_ticks(input, flag, ".........P");
    focus(input, false);
    assert_ticks(input, flag, "R.");
    finish(input);
}

TEST(slower_timing_gives_a_long_press_and_a_swipe_more_time) {
    tp_input *input = INPUT(.tick_rate = 8);
    tp_action any = BUTTON(input, "any", .bindings = {{.control = "touch.hold"}, {.control = "touch.swipe.right"}});
    const tp_setting_desc timing = {.setting = TP_SETTING_TIMING};
    assert_true(tp_get_setting(input, &timing).relevant && tp_set_setting(input, &timing, 2, NULL));
    touch(input, TP_TOUCH_BEGIN, 1, 100, 100);
    assert_ticks(input, any, "......");
    touch(input, TP_TOUCH_END, 1, 300, 100);
    assert_ticks(input, any, "PR");
    touch(input, TP_TOUCH_BEGIN, 1, 100, 100);
    assert_ticks(input, any, ".......PH");
    finish(input);
}

TEST(finger_that_strays_or_has_company_is_no_long_press_or_swipe) {
    tp_input *input = INPUT(.tick_rate = 8);
    tp_action any = BUTTON(input, "any", .bindings = {{.control = "touch.hold"}, {.control = "touch.swipe.right"}});
    touch(input, TP_TOUCH_BEGIN, 1, 100, 100);
    touch(input, TP_TOUCH_MOVE, 1, 111, 100);
    assert_ticks(input, any, "......");
    touch(input, TP_TOUCH_END, 1, 300, 100);
    assert_ticks(input, any, "..");
    touch(input, TP_TOUCH_BEGIN, 1, 100, 100);
    tap_at(input, 2, 400, 400);
    assert_ticks(input, any, "......");
    touch(input, TP_TOUCH_CANCEL, 1, 100, 100);
    touch(input, TP_TOUCH_BEGIN, 1, 100, 100);
    tap_at(input, 2, 400, 400);
    touch(input, TP_TOUCH_END, 1, 300, 100);
    assert_ticks(input, any, "..");
    finish(input);
}

TEST(swipe_goes_five_times_the_straying_distance_by_its_longer_axis) {
    static const struct {
        const char *control;
        float x, y;
        bool fires;
    } swipes[] = {{"touch.swipe.right", 50, 0, true},  {"touch.swipe.right", 49, 0, false},
                  {"touch.swipe.up", 40, -41, true},   {"touch.swipe.down", -10, 90, true},
                  {"touch.swipe.left", -60, 59, true}, {"touch.swipe.left", -59, 60, false}};
    for (size_t i = 0; i < sizeof swipes / sizeof swipes[0]; i++) {
        tp_input *input = INPUT(0);
        tp_action swipe = BUTTON(input, "swipe", .bindings = {{.control = swipes[i].control}});
        touch(input, TP_TOUCH_BEGIN, 1, 400, 300);
        touch(input, TP_TOUCH_END, 1, 400 + swipes[i].x, 300 + swipes[i].y);
        assert_ticks(input, swipe, swipes[i].fires ? "PR" : "..");
        finish(input);
    }
}

TEST(one_finger_looks_while_another_works_a_floating_stick) {
    tp_input *input = INPUT(0);
    tp_action look = VEC2(input, "look", .bindings = {{.control = "touch.drag"}});
    tp_action move = VEC2(input, "move", .bindings = {{.control = "pad.stick_left", .dead_zone = TP_ZERO}});
    tp_control stick = tp_find_control("pad.stick_left", NULL);
    tp_set_view(input, 0, &(tp_view){.size = {400, 300}}, NULL, NULL);
    assert_true(
        tp_set_regions(input, &(tp_region){.rect = {0, 0, 200, 300}, .control = stick, .floating = 40}, 1, NULL));
    tp_rect area;
    assert_false(tp_get_screen_stick(input, stick, &area));
    touch(input, TP_TOUCH_BEGIN, 1, 20, 500);
    touch(input, TP_TOUCH_BEGIN, 2, 600, 300);
    touch(input, TP_TOUCH_MOVE, 2, 610, 300);
    assert_ticks(input, look, ".");
    assert_vec2(input, move, 0, 0);
    touch(input, TP_TOUCH_MOVE, 1, 20, 460);
    touch(input, TP_TOUCH_MOVE, 2, 640, 320);
    assert_ticks(input, look, "P");
    assert_vec2(input, look, 20, 10);
    assert_vec2(input, move, 0, 0.5F);
    assert_true(tp_get_screen_stick(input, stick, &area) && area.x == -30 && area.y == 210 && area.width == 80);
    touch(input, TP_TOUCH_MOVE, 2, 636, 320);
    tp_tick(input);
    assert_vec2(input, look, -2, 0);
    assert_false(tp_set_regions(input, &(tp_region){.rect = {0, 0, 9, 9}, .floating = 40}, 1, NULL));
    assert_false(tp_set_regions(input, &(tp_region){.control = stick, .floating = -1}, 1, NULL));
    finish(input);
}

TEST(two_fingers_rotate_clockwise_and_do_not_drag) {
    tp_input *input = INPUT(0);
    tp_action turn = AXIS(input, "turn", .bindings = {{.control = "touch.rotate"}});
    tp_action look = VEC2(input, "look", .bindings = {{.control = "touch.drag"}});
    static const float arms[][3] = {{100, 100, 45}, {0, 80, 45}, {-50, -50, 135}, {-50, 0, -45}, {50, 0, 180}};
    touch(input, TP_TOUCH_BEGIN, 1, 300, 300);
    touch(input, TP_TOUCH_BEGIN, 2, 400, 300);
    for (size_t i = 0; i < sizeof arms / sizeof arms[0]; i++) {
        touch(input, TP_TOUCH_MOVE, 2, 300 + arms[i][0], 300 + arms[i][1]);
        assert_ticks(input, look, ".");
        assert_axis(input, turn, arms[i][2]);
    }
    touch(input, TP_TOUCH_END, 1, 300, 300);
    touch(input, TP_TOUCH_MOVE, 2, 353, 300);
    tp_tick(input);
    assert_vec2(input, look, 3, 0);
    finish(input);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(long_press_takes_half_a_second_and_is_a_tap_only_where_it_is_not_bound),
        cmocka_unit_test(slower_timing_gives_a_long_press_and_a_swipe_more_time),
        cmocka_unit_test(finger_that_strays_or_has_company_is_no_long_press_or_swipe),
        cmocka_unit_test(swipe_goes_five_times_the_straying_distance_by_its_longer_axis),
        cmocka_unit_test(one_finger_looks_while_another_works_a_floating_stick),
        cmocka_unit_test(two_fingers_rotate_clockwise_and_do_not_drag),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
