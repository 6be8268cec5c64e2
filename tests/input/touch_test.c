#include "rig.h"

TEST(tap_is_one_left_click_where_it_landed_and_never_aims) {
    tp_input *input = INPUT(.pointer = {.aim = true, .click = TP_CLICK_SELECT, .drag = true});
    tp_action fire = BUTTON(input, "fire", .bindings = {{.control = "mouse.left"}});
    tap_at(input, 1, 300, 200);
    tp_frame frame = tp_tick(input);
    assert_true(frame.click && frame.button == TP_MOUSE_LEFT && edge(input, fire) == 'P');
    assert_point(frame.point, 300, 200);
    frame = tp_tick(input);
    assert_false(frame.click || frame.has_point);
    assert_int_equal(tp_last_device(input, 0), TP_DEVICE_TOUCH);
    finish(input);
}

TEST(finger_that_strayed_or_was_cancelled_is_no_tap) {
    tp_input *input = INPUT(.pointer = {.click = TP_CLICK_SELECT});
    tp_set_view(input, 0, &(tp_view){.size = {400, 300}}, NULL, NULL);
    for (int pixels = 19; pixels <= 21; pixels += 2) {
        touch(input, TP_TOUCH_BEGIN, 1, 100, 100);
        touch(input, TP_TOUCH_MOVE, 1, 100 + (float)pixels, 100);
        touch(input, TP_TOUCH_END, 1, 100, 100);
        assert_int_equal(tp_tick(input).click, pixels < 20);
        tp_tick(input);
    }
    touch(input, TP_TOUCH_BEGIN, 1, 100, 100);
    touch(input, TP_TOUCH_CANCEL, 1, 100, 100);
    assert_false(tp_tick(input).click);
    tap_at(input, 2, 5, 5);
    focus(input, false);
    assert_false(tp_tick(input).click);
    finish(input);
}

TEST(two_fingers_pinch_and_pan_and_the_anchor_is_no_tap) {
    tp_input *input = INPUT(.pointer = {.click = TP_CLICK_SELECT});
    tp_action zoom = AXIS(input, "zoom", .bindings = {{.control = "touch.pinch"}});
    tp_action pan = VEC2(input, "pan", .bindings = {{.control = "touch.pan"}});
    tp_set_view(input, 0, &(tp_view){.size = {400, 300}}, NULL, NULL);
    touch(input, TP_TOUCH_BEGIN, 1, 96, 100);
    touch(input, TP_TOUCH_MOVE, 1, 100, 100);
    touch(input, TP_TOUCH_BEGIN, 2, 200, 100);
    touch(input, TP_TOUCH_MOVE, 2, 280, 100);
    tp_tick(input);
    assert_axis(input, zoom, 40);
    assert_vec2(input, pan, 20, 0);
    assert_ticks(input, zoom, "R");
    touch(input, TP_TOUCH_END, 1, 100, 100);
    touch(input, TP_TOUCH_END, 2, 280, 100);
    assert_false(tp_tick(input).click);
    finish(input);
}

TEST(finger_holds_a_hint_and_quick_taps_on_it_all_count) {
    tp_input *input = INPUT(.pointer = {.click = TP_CLICK_SELECT});
    tp_action use = BUTTON(input, "use");
    tp_region hint = {.rect = {0, 0, 50, 50}, .press = use, .command = {tp_add_kind(input, "ui"), 1}};
    tp_set_regions(input, &hint, 1, NULL);
    touch(input, TP_TOUCH_BEGIN, 1, 10, 10);
    assert_int_equal(tp_tick(input).command.number, 0);
    assert_ticks(input, use, "H");
    touch(input, TP_TOUCH_END, 1, 10, 10);
    tp_frame frame = tp_tick(input);
    assert_true(!frame.click && frame.command.number == 1);
    tap_at(input, 2, 10, 10);
    tap_at(input, 3, 10, 10);
    assert_ticks(input, use, "PRPR.");
    finish(input);
}

static void add_screen_pad(tp_input *input) {
    const tp_region regions[] = {{.rect = {0, 400, 200, 200}, .control = tp_find_control("pad.stick_left", NULL)},
                                 {.rect = {700, 500, 100, 100}, .control = tp_find_control("pad.a", NULL)},
                                 {.rect = {700, 300, 100, 100}, .control = tp_find_control("pad.trigger_right", NULL)}};
    assert_true(tp_set_regions(input, regions, 3, NULL));
}

TEST(on_screen_controls_press_a_pad_and_own_their_fingers) {
    tp_input *input = INPUT(.pointer = {.click = TP_CLICK_SELECT});
    tp_action move = VEC2(input, "move", .bindings = {{.control = "pad.stick_left"}});
    tp_action jump = BUTTON(input, "jump", .bindings = {{.control = "pad.a"}, {.control = "pad.trigger_right"}});
    tp_action zoom = AXIS(input, "zoom", .bindings = {{.control = "touch.pinch"}});
    add_screen_pad(input);
    touch(input, TP_TOUCH_BEGIN, 1, 100, 500);
    touch(input, TP_TOUCH_MOVE, 1, 100, 100);
    tap_at(input, 2, 750, 550);
    tap_at(input, 3, 400, 100);
    assert_true(tp_tick(input).click);
    assert_vec2(input, move, 0, 1);
    assert_true(edge(input, jump) == 'P' && edge(input, zoom) == '.');
    assert_ticks(input, jump, "R");
    tap_at(input, 2, 750, 350);
    assert_ticks(input, jump, "PR");
    focus(input, false);
    assert_ticks(input, move, "R.");
    finish(input);
}

TEST(mouse_works_an_on_screen_stick_too) {
    tp_input *input = tp_input_create(NULL);
    tp_action move = VEC2(input, "move", .bindings = {{.control = "pad.stick_left"}});
    assert_false(tp_uses_control(input, tp_find_control("touch.pan", NULL), 0));
    add_screen_pad(input);
    assert_true(tp_uses_control(input, tp_find_control("touch.pan", NULL), 0));
    cursor(input, 160, 500);
    down(input, "mouse.left");
    assert_ticks(input, move, "PH");
    assert_vec2(input, move, 0.5F, 0);
    up(input, "mouse.left");
    assert_ticks(input, move, "R.");
    finish(input);
}

TEST(small_pinch_is_no_tap_and_a_finger_left_alone_does_not_pinch) {
    tp_input *input = INPUT(.pointer = {.click = TP_CLICK_SELECT});
    tp_action zoom = AXIS(input, "zoom", .bindings = {{.control = "touch.pinch"}});
    touch(input, TP_TOUCH_BEGIN, 1, 100, 100);
    touch(input, TP_TOUCH_BEGIN, 2, 200, 100);
    touch(input, TP_TOUCH_MOVE, 2, 208, 100);
    touch(input, TP_TOUCH_END, 1, 92, 100);
    touch(input, TP_TOUCH_END, 2, 209, 100);
    assert_false(tp_tick(input).click);
    assert_axis(input, zoom, 16);
    finish(input);
}

TEST(tap_has_the_owner_and_the_modifiers_of_its_landing) {
    tp_input *input = INPUT(.pointer = {.click = TP_CLICK_SELECT});
    tp_context menu = CONTEXT(input, "menu", .modal = true);
    tp_set_context(input, menu, true);
    touch(input, TP_TOUCH_BEGIN, 1, 100, 100);
    tp_tick(input);
    tp_set_context(input, menu, false);
    touch(input, TP_TOUCH_END, 1, 100, 100);
    assert_false(tp_tick(input).click);
    down(input, "key.shift_left");
    tap_at(input, 1, 5, 5);
    up(input, "key.shift_left");
    assert_int_equal(tp_tick(input).modifiers, TP_SHIFT);
    finish(input);
}

TEST(stick_stays_with_the_first_finger_that_is_still_on_it) {
    tp_input *input = tp_input_create(NULL);
    tp_action move = VEC2(input, "move", .bindings = {{.control = "pad.stick_left"}});
    add_screen_pad(input);
    touch(input, TP_TOUCH_BEGIN, 1, 200, 500);
    touch(input, TP_TOUCH_BEGIN, 2, 0, 500);
    tp_tick(input);
    assert_vec2(input, move, 1, 0);
    touch(input, TP_TOUCH_END, 1, 200, 500);
    tp_tick(input);
    assert_vec2(input, move, -1, 0);
    touch(input, TP_TOUCH_END, 2, 0, 500);
    assert_ticks(input, move, "R");
    finish(input);
}

TEST(finger_is_measured_on_the_glass) {
    tp_input *input = INPUT(.pointer = {.click = TP_CLICK_SELECT});
    tp_push(input, &(tp_event){.type = TP_EVENT_SCALE, .scale = 3});
    const float slips[] = {29, 30};
    for (int i = 0; i < 2; i++) {
        touch(input, TP_TOUCH_BEGIN, 1, 100, 100);
        touch(input, TP_TOUCH_END, 1, 100 + slips[i], 100);
        assert_int_equal(tp_tick(input).click, i == 0);
        tp_tick(input);
    }
    const float places[] = {190, 281};
    for (int i = 0; i < 2; i++) {
        tap_at(input, 1, places[i], 100);
        assert_int_equal(tp_tick(input).count, i == 0 ? 2 : 1);
        tp_tick(input);
    }
    finish(input);
}

TEST(finger_chooses_where_it_lifts_unless_it_left_scrolled_or_the_row_has_gone) {
    tp_input *input = tp_input_create(NULL);
    tp_action scroll = BUTTON(input, "scroll");
    tp_region rows[] = {{.rect = {0, 0, 300, 200}, .command = {tp_add_kind(input, "choose"), 1}}};
    const struct {
        float lifts_at;
        bool scrolls, stays, chooses;
    } swipes[] = {{20, false, true, true},
                  {250, false, true, false},
                  {95, true, true, true},
                  {20, true, true, false},
                  {100, false, false, false}};
    for (int i = 0; i < 5; i++) {
        rows[0].scroll_down = swipes[i].scrolls ? scroll : (tp_action){0};
        tp_set_regions(input, rows, 1, NULL);
        touch(input, TP_TOUCH_BEGIN, 1, 100, 100);
        tp_tick(input);
        tp_set_regions(input, rows, swipes[i].stays, NULL);
        touch(input, TP_TOUCH_END, 1, 100, swipes[i].lifts_at);
        assert_int_equal(tp_tick(input).command.number, swipes[i].chooses);
        if (i == 3) assert_ticks(input, scroll, "RPR.");
    }
    finish(input);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(tap_is_one_left_click_where_it_landed_and_never_aims),
        cmocka_unit_test(finger_that_strayed_or_was_cancelled_is_no_tap),
        cmocka_unit_test(two_fingers_pinch_and_pan_and_the_anchor_is_no_tap),
        cmocka_unit_test(finger_holds_a_hint_and_quick_taps_on_it_all_count),
        cmocka_unit_test(on_screen_controls_press_a_pad_and_own_their_fingers),
        cmocka_unit_test(mouse_works_an_on_screen_stick_too),
        cmocka_unit_test(small_pinch_is_no_tap_and_a_finger_left_alone_does_not_pinch),
        cmocka_unit_test(tap_has_the_owner_and_the_modifiers_of_its_landing),
        cmocka_unit_test(stick_stays_with_the_first_finger_that_is_still_on_it),
        cmocka_unit_test(finger_is_measured_on_the_glass),
        cmocka_unit_test(finger_chooses_where_it_lifts_unless_it_left_scrolled_or_the_row_has_gone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
