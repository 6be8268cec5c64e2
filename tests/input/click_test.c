#include "rig.h"

TEST(click_keeps_its_pixel_through_the_letterbox_and_camera) {
    tp_input *input = INPUT(.pointer = {.aim = true, .click = TP_CLICK_SELECT});
    tp_view view = {.size = {320, 180}, .camera = {.type = TP_CAMERA_2D, .centre = {1000, 500}, .zoom = 2}};
    assert_true(tp_set_view(input, 0, &view, NULL, NULL));
    cursor(input, 100, 100);
    tap(input, "mouse.left");
    cursor(input, 400, 50);
    tap(input, "mouse.left");
    tp_frame frame = tp_tick(input);
    assert_true(frame.click);
    assert_point(frame.point, 940, 460);
    for (int tick = 0; tick < 3; tick++) {
        frame = tp_tick(input);
        assert_false(frame.click);
        assert_point(frame.point, 1000, 450);
    }
    assert_false(tp_get_pointer(input).over_world);
    finish(input);
}

TEST(waiting_clicks_are_two_ticks_apart_and_count_up) {
    tp_input *input = INPUT(.pointer = {.click = TP_CLICK_SELECT});
    cursor(input, 10, 10);
    tap(input, "mouse.left");
    down(input, "key.shift_right");
    cursor(input, 14, 10);
    tap(input, "mouse.left");
    up(input, "key.shift_right");
    cursor(input, 19, 10);
    tap(input, "mouse.left");
    const int counts[] = {1, 0, 2, 0, 1, 0};
    for (int tick = 0; tick < 6; tick++) {
        tp_frame frame = tp_tick(input);
        assert_int_equal(frame.count, counts[tick]);
        assert_int_equal(frame.modifiers, tick == 2 ? TP_SHIFT : 0);
    }
    finish(input);
}

TEST(double_click_must_come_within_24_ticks) {
    for (int gap = 24; gap <= 25; gap++) {
        tp_input *input = INPUT(.pointer = {.click = TP_CLICK_SELECT});
        cursor(input, 10, 10);
        tap(input, "mouse.left");
        for (int tick = 0; tick < gap; tick++) tp_tick(input);
        tap(input, "mouse.left");
        assert_int_equal(tp_tick(input).count, gap == 24 ? 2 : 1);
        finish(input);
    }
}

TEST(two_buttons_in_one_tick_both_click) {
    tp_input *input = INPUT(.pointer = {.click = TP_CLICK_USE, .button_mask = TP_MASK_LEFT | TP_MASK_RIGHT});
    cursor(input, 10, 10);
    down(input, "mouse.middle");
    down(input, "mouse.right");
    down(input, "mouse.left");
    assert_int_equal(tp_tick(input).button, TP_MOUSE_RIGHT);
    assert_int_equal(tp_tick(input).button, TP_MOUSE_LEFT);
    assert_false(tp_tick(input).click);
    finish(input);
}

TEST(click_made_in_a_menu_never_reaches_the_world) {
    tp_input *input = INPUT(.pointer = {.click = TP_CLICK_WALK});
    tp_context menu = CONTEXT(input, "menu", .modal = true);
    tp_set_context(input, menu, true);
    cursor(input, 10, 10);
    tap(input, "mouse.left");
    tap(input, "mouse.left");
    assert_false(tp_tick(input).click);
    tp_set_context(input, menu, false);
    for (int tick = 0; tick < 4; tick++) assert_false(tp_tick(input).click);
    finish(input);
}

TEST(pad_and_mouse_hand_the_aim_to_each_other) {
    tp_input *input = INPUT(.pointer = {.aim = true});
    VEC2(input, "move", .bindings = {{.control = "pad.stick_left"}});
    plug(input, PAD);
    assert_false(tp_tick(input).has_point);
    cursor(input, 10, 10);
    set(input, "pad.stick_left.x", 0.1F);
    assert_true(tp_tick(input).has_point);
    set(input, "pad.stick_left.x", 0.3F);
    assert_false(tp_tick(input).has_point);
    wheel(input, 1);
    set(input, "pad.stick_left.x", 0.35F);
    tp_push(input, &(tp_event){.type = TP_EVENT_LEAVE});
    assert_true(tp_tick(input).has_point);
    down(input, "pad.b");
    assert_false(tp_tick(input).has_point);
    finish(input);
}

TEST(pointer_is_over_the_topmost_view) {
    tp_input *input = INPUT(.pointer = {.aim = true, .click = TP_CLICK_SELECT});
    tp_action scroll = VEC2(input, "scroll", .bindings = {{.control = "mouse.edge"}});
    tp_set_view(input, 1, &(tp_view){.area = {600, 400, 100, 100}, .size = {1000, 1000}}, NULL, NULL);
    touch(input, TP_TOUCH_BEGIN, 1, 650, 450);
    touch(input, TP_TOUCH_END, 1, 650, 450);
    assert_true(tp_tick(input).click);
    assert_int_equal(tp_get_pointer(input).drag_view, 1);
    cursor(input, 650, 400.5F);
    tp_frame frame = tp_tick(input);
    assert_point(frame.point, 500, 5);
    assert_int_equal(tp_get_pointer(input).view, 1);
    assert_int_equal(edge(input, scroll), '.');
    tp_set_view(input, 1, NULL, NULL, NULL);
    frame = tp_tick(input);
    assert_point(frame.point, 650, 400.5F);
    finish(input);
}

TEST(view_before_any_is_set_is_the_one_of_all_zeros) {
    tp_input *input = tp_input_create(NULL);
    tp_viewport fitted = tp_view_fit(&(tp_view){0}, tp_window_size(input));
    float bare_matrix[16], fitted_matrix[16];
    tp_viewport_matrix(tp_get_viewport(input, 0), bare_matrix);
    tp_viewport_matrix(&fitted, fitted_matrix);
    assert_memory_equal(bare_matrix, fitted_matrix, sizeof bare_matrix);
    assert_true(tp_view_to_world(tp_get_viewport(input, 0), (tp_vec2){3, 4}).y == 4);
    finish(input);
}

TEST(degenerate_camera_is_refused_and_an_empty_window_has_no_point) {
    tp_input *input = INPUT(.pointer = {.aim = true, .click = TP_CLICK_SELECT});
    tp_error error;
    assert_false(tp_set_view(input, 0, &(tp_view){.camera = {.type = TP_CAMERA_PERSPECTIVE}}, NULL, &error));
    assert_int_equal(error.code, TP_ERROR_INVALID);
    tp_push(input, &(tp_event){.type = TP_EVENT_WINDOW, .window = {0, 0}});
    cursor(input, 0, 0);
    down(input, "mouse.left");
    tp_frame frame = tp_tick(input);
    assert_false(frame.has_point || frame.click || tp_get_viewport(input, 0)->valid);
    finish(input);
}

TEST(stick_takes_the_aim_only_on_leaving_its_own_dead_zone) {
    tp_input *input = INPUT(.pointer = {.aim = true});
    VEC2(input, "move", .bindings = {{.control = "pad.stick_left", .dead_zone = 0.4F}});
    plug(input, PAD);
    const float pushes[] = {0.3F, 0.45F, 0.9F};
    for (int i = 0; i < 3; i++) {
        cursor(input, 10, 5 * (float)i);
        set(input, "pad.stick_left.x", pushes[i]);
        assert_int_equal(tp_tick(input).has_point, i != 1);
    }
    finish(input);
}

TEST(only_what_the_player_means_changes_the_device_in_use) {
    tp_input *input = INPUT(.pointer = {.aim = true});
    AXIS(input, "gas", .bindings = {{.control = "pad.trigger_right"}});
    plug(input, PAD);
    cursor(input, 100, 100);
    set(input, "pad.stick_right.x", 1);
    down(input, "pad.trigger_left");
    assert_true(tp_tick(input).has_point);
    down(input, "pad.trigger_right");
    assert_false(tp_tick(input).has_point);
    const float places[] = {100, 102, 104, 105};
    for (int i = 0; i < 4; i++) {
        cursor(input, places[i], 100);
        motion(input, i ? places[i] - places[i - 1] : 0, 0);
        assert_int_equal(tp_tick(input).has_point, i == 3);
        assert_int_equal(tp_last_device(input, 0), i == 3 ? TP_DEVICE_MOUSE : TP_DEVICE_PAD1);
    }
    tap(input, "pad.a");
    tap(input, "key.a");
    assert_false(tp_tick(input).has_point);
    assert_int_equal(tp_last_device(input, 0), TP_DEVICE_KEYBOARD);
    finish(input);
}

TEST(shot_goes_where_its_button_or_tap_went_down) {
    tp_input *input = INPUT(.pointer = {.aim = true});
    BUTTON(input, "fire", .bindings = {{.control = "mouse.left"}});
    BUTTON(input, "charge", .bindings = {{.control = "mouse.right", .hold = 1}});
    cursor(input, 10, 10);
    down(input, "mouse.right");
    for (int shot = 2; shot <= 3; shot++) {
        cursor(input, 10 * (float)shot, 10);
        tap(input, "mouse.left");
    }
    tap_at(input, 1, 40, 10);
    cursor(input, 500, 10);
    const float wanted[] = {20, 500, 30, 500, 40, 500};
    for (int tick = 0; tick < 6; tick++) {
        tp_frame frame = tp_tick(input);
        assert_point(frame.point, wanted[tick], 10);
    }
    finish(input);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(click_keeps_its_pixel_through_the_letterbox_and_camera),
        cmocka_unit_test(waiting_clicks_are_two_ticks_apart_and_count_up),
        cmocka_unit_test(double_click_must_come_within_24_ticks),
        cmocka_unit_test(two_buttons_in_one_tick_both_click),
        cmocka_unit_test(click_made_in_a_menu_never_reaches_the_world),
        cmocka_unit_test(pad_and_mouse_hand_the_aim_to_each_other),
        cmocka_unit_test(pointer_is_over_the_topmost_view),
        cmocka_unit_test(view_before_any_is_set_is_the_one_of_all_zeros),
        cmocka_unit_test(degenerate_camera_is_refused_and_an_empty_window_has_no_point),
        cmocka_unit_test(stick_takes_the_aim_only_on_leaving_its_own_dead_zone),
        cmocka_unit_test(only_what_the_player_means_changes_the_device_in_use),
        cmocka_unit_test(shot_goes_where_its_button_or_tap_went_down),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
