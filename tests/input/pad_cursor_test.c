#include "rig.h"

/* At full tilt the cursor moves 10 pixels a tick, from the middle of the window at (400, 300). */
static tp_input *start(int players) {
    tp_input *input =
        INPUT(.players = players,
              .pointer = {
                  .aim = true, .click = TP_CLICK_SELECT, .drag = true, .button_mask = TP_MASK_LEFT | TP_MASK_RIGHT});
    assert_true(tp_set_pad_cursor(input, &(tp_pad_cursor_desc){.speed = 1}, NULL));
    plug(input, PAD);
    return input;
}

static tp_frame push_stick(tp_input *input, const char *axis, float tilt, int ticks) {
    set(input, axis, tilt);
    for (int i = 0; i < ticks; i++) tp_tick(input);
    set(input, axis, 0);
    return tp_tick(input);
}

static void assert_aim(tp_frame frame, float x, float y) {
    assert_true(frame.has_point);
    assert_point(frame.point, x, y);
}

TEST(stick_aims_and_buttons_click_while_prompts_stay_the_pads) {
    tp_input *input = start(1);
    tp_action fire = BUTTON(input, "fire", .bindings = {{"mouse.left"}, {"pad.x"}});
    assert_aim(push_stick(input, "pad.stick_left.y", 1, 3), 400, 270);
    tap(input, "pad.b");
    tp_tick(input);
    tp_frame frame = tp_tick(input);
    assert_true(frame.click && frame.button == TP_MOUSE_RIGHT && tp_get_pointer(input).by_pad);
    assert_point(frame.point, 400, 270);
    tap(input, "pad.a");
    assert_ticks(input, fire, "..");
    assert_true(tp_player_frame(input, 0)->click);
    assert_string_equal(tp_action_label(input, 0, fire, (char[TP_LABEL_SIZE]){0}), "X");
    assert_aim(push_stick(input, "pad.stick_left.x", -1, 50), 0, 270);
    finish(input);
}

TEST(drag_ends_at_the_release_and_is_cancelled_by_unplugging) {
    tp_input *input = start(2);
    tp_set_devices(input, 0, TP_DEVICE_PAD1);
    down(input, "pad.a");
    tp_tick(input);
    assert_int_equal(push_stick(input, "pad.stick_left.x", 1, 5).drag, TP_DRAG_MOVE);
    up(input, "pad.a");
    tp_frame frame = tp_tick(input);
    assert_int_equal(frame.drag, TP_DRAG_END);
    assert_point(frame.drag_from, 400, 300);
    assert_point(frame.point, 450, 300);
    down(input, "pad.a");
    push_stick(input, "pad.stick_left.x", 1, 5);
    unplug(input, PAD);
    assert_int_equal(tp_tick(input).drag, TP_DRAG_CANCEL);
    finish(input);
}

TEST(regions_hear_it_first) {
    tp_input *input = start(1);
    tp_action use = BUTTON(input, "use"), back = BUTTON(input, "back"),
              jump = BUTTON(input, "jump", .bindings = {{"pad.a"}});
    tp_target row = {tp_add_kind(input, "row"), 3};
    tp_set_regions(input, &(tp_region){.rect = {415, 290, 50, 20}, .press = use, .right_press = back, .command = row},
                   1, NULL);
    push_stick(input, "pad.stick_left.x", 1, 2);
    assert_int_equal(tp_hovered_region(input), 0);
    down(input, "pad.a");
    assert_true(tp_same_target(tp_tick(input).command, row));
    assert_ticks(input, use, "H");
    assert_int_equal(edge(input, jump), '.');
    up(input, "pad.a");
    assert_ticks(input, use, "R");
    assert_false(tp_player_frame(input, 0)->click);
    tap(input, "pad.b");
    assert_ticks(input, back, "PR");
    finish(input);
}

TEST(mouse_takes_it_back_only_when_meant_and_hands_it_over_where_it_is) {
    tp_input *input = start(1);
    cursor(input, 100, 100);
    assert_aim(push_stick(input, "pad.stick_left.x", 1, 2), 120, 100);
    cursor(input, 101, 100);
    assert_aim(tp_tick(input), 120, 100);
    cursor(input, 90, 50);
    assert_aim(tp_tick(input), 90, 50);
    assert_false(tp_get_pointer(input).by_pad);
    assert_aim(push_stick(input, "pad.stick_left.x", 1, 1), 100, 50);
    finish(input);
}

TEST(modal_menu_and_taking_it_away_give_the_stick_back) {
    tp_input *input = start(1);
    tp_action walk = VEC2(input, "walk", .bindings = {{"pad.stick_left"}});
    tp_context menu = CONTEXT(input, "menu", .modal = true);
    tp_action accept = BUTTON(input, "accept", .context = "menu", .bindings = {{"pad.a"}});
    set(input, "pad.stick_left.x", 1);
    assert_ticks(input, walk, "..");
    set(input, "pad.stick_left.x", 0);
    tp_set_context(input, menu, true);
    tp_set_regions(input, &(tp_region){.modal = true}, 1, NULL);
    tap(input, "pad.a");
    assert_ticks(input, accept, "PR");
    tp_set_context(input, menu, false);
    assert_true(tp_set_pad_cursor(input, NULL, NULL));
    set(input, "pad.stick_left.x", 1);
    assert_ticks(input, walk, "P");
    finish(input);
}

TEST(bad_descriptor_names_its_field) {
    const struct {
        tp_pad_cursor_desc desc;
        const char *place;
    } refusals[] = {{{.stick = "pad.gyro"}, "stick"},
                    {{.left = "key.a"}, "left"},
                    {{.right = "pad.bb"}, "right"},
                    {{.right = "none", .speed = -1}, "speed"}};
    tp_input *input = tp_input_create(NULL);
    for (int i = 0; i < 4; i++) {
        tp_error error;
        assert_false(tp_set_pad_cursor(input, &refusals[i].desc, &error));
        assert_string_equal(error.place, refusals[i].place);
    }
    finish(input);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(stick_aims_and_buttons_click_while_prompts_stay_the_pads),
        cmocka_unit_test(drag_ends_at_the_release_and_is_cancelled_by_unplugging),
        cmocka_unit_test(regions_hear_it_first),
        cmocka_unit_test(mouse_takes_it_back_only_when_meant_and_hands_it_over_where_it_is),
        cmocka_unit_test(modal_menu_and_taking_it_away_give_the_stick_back),
        cmocka_unit_test(bad_descriptor_names_its_field),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
