#include "rig.h"

typedef struct table {
    tp_input *input;
    tp_things *things;
} table;

/* Crates 1 and 2 at x = 0 and x = 200, and a third that no click acts on at x = 400. */
static table lay_table(bool hover) {
    table laid = {INPUT(.pointer = {.aim = hover, .click = TP_CLICK_SELECT, .hover = hover, .drag = true}),
                  tp_things_create(NULL, NULL)};
    tp_kind crate = tp_add_kind(laid.input, "crate");
    for (uint32_t i = 0; i < 3; i++) {
        tp_thing thing = {.target = {crate, i + 1},
                          .shape = {.type = TP_SHAPE_RECT, .rect = {(float)i * 200, 0, 50, 50}},
                          .inert = i == 2};
        assert_true(tp_things_put(laid.things, &thing, NULL));
    }
    tp_set_view(laid.input, 0, &(tp_view){0}, &(tp_scene){.things = laid.things}, NULL);
    return laid;
}

static void clear_table(table laid) {
    finish(laid.input);
    tp_things_destroy(laid.things);
}

TEST(hover_shows_a_hand_on_what_a_click_acts_on_and_ui_hides_it) {
    table laid = lay_table(true);
    cursor(laid.input, 210, 10);
    assert_int_equal(tp_tick(laid.input).hover.number, 2);
    assert_int_equal(tp_get_requests(laid.input).cursor, TP_CURSOR_HAND);
    cursor(laid.input, 410, 10);
    assert_int_equal(tp_tick(laid.input).hover.number, 3);
    assert_int_equal(tp_get_requests(laid.input).cursor, TP_CURSOR_ARROW);
    tp_set_regions(laid.input, &(tp_region){.rect = {400, 0, 50, 50}}, 1, NULL);
    assert_false(tp_tick(laid.input).hover.kind.hash);
    clear_table(laid);
}

TEST(drag_tells_where_it_began_and_where_it_is) {
    table laid = lay_table(false);
    cursor(laid.input, 10, 10);
    down(laid.input, "mouse.left");
    cursor(laid.input, 14, 10);
    assert_int_equal(tp_tick(laid.input).drag, TP_DRAG_NONE);
    cursor(laid.input, 210, 10);
    for (int phase = TP_DRAG_BEGIN; phase <= TP_DRAG_END; phase++) {
        if (phase == TP_DRAG_END) up(laid.input, "mouse.left");
        tp_frame frame = tp_tick(laid.input);
        assert_true(frame.drag == phase && frame.target.number == 1 && frame.hover.number == 2 && !frame.click);
        assert_point(frame.drag_from, 10, 10);
        assert_point(frame.point, 210, 10);
    }
    assert_true(tp_get_pointer(laid.input).drag_from.x == 10 && tp_get_pointer(laid.input).drag_to.x == 210);
    assert_false(tp_tick(laid.input).has_point);
    clear_table(laid);
}

TEST(drag_between_two_ticks_ends_where_the_button_came_up) {
    table laid = lay_table(false);
    cursor(laid.input, 10, 10);
    down(laid.input, "mouse.left");
    cursor(laid.input, 100, 10);
    up(laid.input, "mouse.left");
    cursor(laid.input, 210, 10);
    tap(laid.input, "mouse.left");
    assert_int_equal(tp_tick(laid.input).drag, TP_DRAG_BEGIN);
    tp_frame frame = tp_tick(laid.input);
    assert_int_equal(frame.drag, TP_DRAG_END);
    assert_point(frame.point, 100, 10);
    assert_false(tp_tick(laid.input).click);
    frame = tp_tick(laid.input);
    assert_true(frame.click && frame.target.number == 2);
    clear_table(laid);
}

TEST(lost_focus_or_a_modal_context_cancels_a_drag) {
    for (int by_focus = 0; by_focus < 2; by_focus++) {
        table laid = lay_table(true);
        tp_context menu = CONTEXT(laid.input, "menu", .modal = true);
        cursor(laid.input, 10, 10);
        down(laid.input, "mouse.left");
        cursor(laid.input, 210, 10);
        assert_int_equal(tp_tick(laid.input).drag, TP_DRAG_BEGIN);
        focus(laid.input, !by_focus);
        tp_set_context(laid.input, menu, !by_focus);
        tp_frame frame = tp_tick(laid.input);
        assert_true(frame.drag == TP_DRAG_CANCEL && frame.target.number == 1);
        assert_false(frame.has_point || frame.hover.kind.hash);
        tp_set_context(laid.input, menu, false);
        up(laid.input, "mouse.left");
        frame = tp_tick(laid.input);
        assert_false(frame.drag || frame.click);
        clear_table(laid);
    }
}

TEST(one_finger_drags_until_a_second_makes_it_a_pinch) {
    table laid = lay_table(false);
    touch(laid.input, TP_TOUCH_BEGIN, 1, 10, 10);
    touch(laid.input, TP_TOUCH_MOVE, 1, 100, 10);
    assert_int_equal(tp_tick(laid.input).drag, TP_DRAG_BEGIN);
    touch(laid.input, TP_TOUCH_END, 1, 210, 10);
    tp_frame frame = tp_tick(laid.input);
    assert_true(frame.drag == TP_DRAG_END && frame.target.number == 1 && frame.hover.number == 2);

    touch(laid.input, TP_TOUCH_BEGIN, 1, 10, 10);
    touch(laid.input, TP_TOUCH_MOVE, 1, 100, 10);
    assert_int_equal(tp_tick(laid.input).drag, TP_DRAG_BEGIN);
    touch(laid.input, TP_TOUCH_BEGIN, 2, 300, 10);
    touch(laid.input, TP_TOUCH_MOVE, 2, 400, 10);
    assert_int_equal(tp_tick(laid.input).drag, TP_DRAG_CANCEL);
    assert_int_equal(tp_tick(laid.input).drag, TP_DRAG_NONE);
    clear_table(laid);
}

TEST(drag_is_cancelled_in_the_frames_of_the_player_who_loses_the_mouse) {
    tp_input *input = INPUT(.players = 2, .pointer = {.click = TP_CLICK_SELECT, .drag = true});
    tp_set_devices(input, 0, TP_DEVICE_MOUSE);
    cursor(input, 10, 10);
    down(input, "mouse.left");
    cursor(input, 100, 10);
    assert_int_equal(tp_tick(input).drag, TP_DRAG_BEGIN);
    tp_set_devices(input, 0, TP_DEVICE_KEYBOARD);
    tp_set_devices(input, 1, TP_DEVICE_MOUSE);
    assert_int_equal(tp_tick(input).drag, TP_DRAG_CANCEL);
    up(input, "mouse.left");
    for (int tick = 0; tick < 2; tick++) {
        assert_false(tp_player_frame(input, 1)->drag || tp_player_frame(input, 1)->click);
        assert_false(tp_tick(input).drag);
    }
    finish(input);
}

TEST(thing_or_command_of_an_undeclared_kind_is_left_out_and_logged) {
    char logged[200] = "";
    tp_input *input = INPUT(.pointer = {.click = TP_CLICK_SELECT, .hover = true}, .log = {keep_message, logged});
    tp_things *things = tp_things_create(NULL, NULL);
    tp_target crate = {tp_kind_named("crate"), 1};
    tp_things_put(things, &(tp_thing){.target = crate, .shape = {.type = TP_SHAPE_RECT, .rect = {0, 0, 50, 50}}}, NULL);
    tp_set_view(input, 0, &(tp_view){0}, &(tp_scene){.things = things}, NULL);
    tp_set_regions(input, &(tp_region){.rect = {100, 0, 50, 50}, .command = crate}, 1, NULL);
    tap_at(input, 1, 110, 10);
    cursor(input, 5, 5);
    tap(input, "mouse.left");
    tp_frame frame = tp_tick(input);
    assert_true(frame.click && tp_check_frame(tp_input_schema(input), &frame, NULL));
    assert_contains(logged, "tp_add_kind");
    tp_add_kind(input, "crate");
    assert_true(tp_same_target(tp_tick(input).hover, crate));
    clear_table((table){input, things});
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(hover_shows_a_hand_on_what_a_click_acts_on_and_ui_hides_it),
        cmocka_unit_test(drag_tells_where_it_began_and_where_it_is),
        cmocka_unit_test(drag_between_two_ticks_ends_where_the_button_came_up),
        cmocka_unit_test(lost_focus_or_a_modal_context_cancels_a_drag),
        cmocka_unit_test(one_finger_drags_until_a_second_makes_it_a_pinch),
        cmocka_unit_test(drag_is_cancelled_in_the_frames_of_the_player_who_loses_the_mouse),
        cmocka_unit_test(thing_or_command_of_an_undeclared_kind_is_left_out_and_logged),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
