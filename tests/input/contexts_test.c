#include "rig.h"

TEST(context_takes_only_the_controls_that_it_binds) {
    tp_input *input = tp_input_create(NULL);
    tp_context car = CONTEXT(input, "car");
    tp_action move = VEC2(input, "move", .bindings = {{WASD}});
    tp_action gas = AXIS(input, "gas", .context = "car", .bindings = {{.negative = "key.s", .positive = "key.w"}});
    tp_action horn = BUTTON(input, "horn", .context = "car", .bindings = {{.control = "key.w"}});
    down(input, "key.w");
    down(input, "key.d");
    tp_tick(input);
    assert_int_equal(tp_explain_binding(input, 0, horn, 0), TP_BINDING_INACTIVE);
    tp_set_context(input, car, true);
    assert_ticks(input, horn, "..");
    assert_vec2(input, move, 1, 0);
    assert_axis(input, gas, 1);
    up(input, "key.d");
    tp_tick(input);
    assert_int_equal(tp_explain_binding(input, 0, move, 0), TP_BINDING_TAKEN);
    down(input, "key.d");
    assert_string_equal(tp_get_context(input, tp_action_context(input, gas))->name, "car");
    tp_set_context(input, car, false);
    assert_ticks(input, gas, "R");
    assert_vec2(input, move, 0.70711F, 0.70711F);
    finish(input);
}

TEST(modal_takes_everything_and_passive_nothing) {
    tp_input *input = INPUT(.pointer = {.aim = true, .click = TP_CLICK_WALK});
    tp_context menu = CONTEXT(input, "menu", .modal = true), debug = CONTEXT(input, "debug", .passive = true);
    tp_action jump = BUTTON(input, "jump", .bindings = {{.control = "key.space"}});
    tp_action log = BUTTON(input, "log", .context = "debug", .bindings = {{.control = "key.space"}});
    tp_set_context(input, debug, true);
    down(input, "key.space");
    assert_ticks(input, jump, "P");
    assert_int_equal(edge(input, log), 'P');
    tp_set_context(input, menu, true);
    cursor(input, 5, 5);
    down(input, "mouse.left");
    tp_frame frame = tp_tick(input);
    assert_true(edge(input, jump) == 'R' && edge(input, log) == 'H');
    assert_false(frame.click || frame.has_point);
    assert_int_equal(tp_explain_binding(input, 0, jump, 0), TP_BINDING_TAKEN);
    tp_set_context(input, menu, false);
    assert_ticks(input, jump, "..");
    finish(input);
}

TEST(chord_takes_its_last_control_only_when_it_matches) {
    tp_input *input = tp_input_create(NULL);
    tp_set_context(input, CONTEXT(input, "editor"), true);
    tp_action save = BUTTON(input, "save", .context = "editor", .bindings = {{.control = "key.ctrl+key.s"}});
    tp_action back = BUTTON(input, "back", .bindings = {{.control = "key.s"}});
    tp_action crouch = BUTTON(input, "crouch", .bindings = {{.control = "key.ctrl"}});
    tap(input, "key.s");
    assert_ticks(input, back, "PR");
    down(input, "key.control_left");
    down(input, "key.s");
    assert_ticks(input, back, ".");
    assert_true(edge(input, save) == 'P' && edge(input, crouch) == 'P');
    finish(input);
}

TEST(context_takes_one_direction_of_a_stick_or_one_seat) {
    tp_input *input = tp_input_create(NULL);
    tp_set_context(input, CONTEXT(input, "list"), true);
    tp_action move = VEC2(input, "move", .bindings = {{.control = "pad.stick_left", .dead_zone = TP_ZERO}});
    tp_action jump = BUTTON(input, "jump", .bindings = {{.control = "pad.a"}});
    BUTTON(input, "row", .context = "list", .bindings = {{.control = "pad.stick_left.up"}, {.control = "pad2.a"}});
    assert_int_equal(tp_explain_binding(input, 0, jump, 0), TP_BINDING_NO_DEVICE);
    plug(input, PAD);
    plug(input, OTHER_PAD);
    set(input, "pad.stick_left.x", 0.5F);
    set(input, "pad.stick_left.y", 0.5F);
    set_on(input, OTHER_PAD, "pad.a", 1);
    assert_ticks(input, jump, ".");
    assert_vec2(input, move, 0.5F, 0);
    down(input, "pad.a");
    assert_ticks(input, jump, "P");
    finish(input);
}

TEST(waiting_presses_are_lost_only_with_a_new_owner) {
    tp_input *input = tp_input_create(NULL);
    tp_context menu = CONTEXT(input, "menu"), other = CONTEXT(input, "other");
    tp_action jump = BUTTON(input, "jump", .bindings = {{.control = "key.space"}});
    tp_action accept = BUTTON(input, "accept", .context = "menu", .bindings = {{.control = "key.space"}});
    for (int i = 0; i < 4; i++) tap(input, "key.space");
    assert_ticks(input, jump, "P");
    tp_set_context(input, other, true);
    assert_ticks(input, jump, "RP");
    tp_set_context(input, menu, true);
    tap(input, "key.space");
    assert_ticks(input, accept, "PR....");
    finish(input);
}

TEST(waiting_press_that_is_still_down_moves_an_axis_but_no_button) {
    tp_input *input = tp_input_create(NULL);
    tp_context car = CONTEXT(input, "car");
    tp_action gas = AXIS(input, "gas", .context = "car", .bindings = {{.negative = "none", .positive = "key.w"}});
    tp_action horn = BUTTON(input, "horn", .context = "car", .bindings = {{.control = "key.w"}});
    tap(input, "key.w");
    down(input, "key.w");
    tp_tick(input);
    tp_set_context(input, car, true);
    assert_ticks(input, horn, "...");
    assert_axis(input, gas, 1);
    finish(input);
}

TEST(switching_off_and_on_between_ticks_changes_nothing) {
    tp_input *input = tp_input_create(NULL);
    tp_context menu = CONTEXT(input, "menu", .modal = true);
    tp_action jump = BUTTON(input, "jump", .bindings = {{.control = "key.space"}});
    down(input, "key.space");
    tp_tick(input);
    tp_set_context(input, menu, true);
    tp_set_context(input, menu, false);
    assert_ticks(input, jump, "H");
    finish(input);
}

TEST(text_entry_keeps_keys_from_all_but_marked_actions) {
    tp_input *input = tp_input_create(NULL);
    tp_action move = VEC2(input, "move", .bindings = {{WASD}});
    tp_action send = BUTTON(input, "send", .during_text = true, .bindings = {{.control = "key.enter"}});
    const char *typed = "wélcome to 東京, where the text is longer than one event 😀";
    down(input, "key.w");
    assert_ticks(input, move, "P");
    tp_set_text_entry(input, true);
    assert_true(tp_get_requests(input).text_entry);
    down(input, "key.enter");
    tp_push_text(input, typed);
    assert_ticks(input, move, "R");
    assert_int_equal(edge(input, send), 'P');
    assert_string_equal(tp_typed_text(input), typed);
    tp_tick(input);
    assert_string_equal(tp_typed_text(input), "");
    finish(input);
}

TEST(button_resumes_only_a_press_that_it_had_and_that_never_came_up) {
    tp_input *input = INPUT(0);
    tp_context pause = CONTEXT(input, "pause", .modal = true);
    tp_action run =
        BUTTON(input, "run", .resumes = true, .bindings = {{.control = "key.shift"}, {.control = "key.ctrl+key.r"}});
    down(input, "key.control_left");
    down(input, "key.r");
    assert_ticks(input, run, "P");
    for (int i = 0; i < 2; i++) {
        tp_set_context(input, pause, true);
        assert_ticks(input, run, "R.");
        tp_set_context(input, pause, false);
        assert_ticks(input, run, "PH");
    }
    tp_set_context(input, pause, true);
    assert_ticks(input, run, "R");
    up(input, "key.r");
    down(input, "key.r");
    down(input, "key.shift_left");
    tp_tick(input);
    tp_set_context(input, pause, false);
    assert_ticks(input, run, "..");
    down(input, "key.shift_right");
    assert_ticks(input, run, "P");
    focus(input, false);
    focus(input, true);
    tp_set_context(input, pause, true);
    assert_ticks(input, run, "R");
    down(input, "key.shift_right");
    tp_tick(input);
    tp_set_context(input, pause, false);
    assert_ticks(input, run, "..");
    finish(input);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(context_takes_only_the_controls_that_it_binds),
        cmocka_unit_test(modal_takes_everything_and_passive_nothing),
        cmocka_unit_test(chord_takes_its_last_control_only_when_it_matches),
        cmocka_unit_test(context_takes_one_direction_of_a_stick_or_one_seat),
        cmocka_unit_test(waiting_presses_are_lost_only_with_a_new_owner),
        cmocka_unit_test(waiting_press_that_is_still_down_moves_an_axis_but_no_button),
        cmocka_unit_test(switching_off_and_on_between_ticks_changes_nothing),
        cmocka_unit_test(text_entry_keeps_keys_from_all_but_marked_actions),
        cmocka_unit_test(button_resumes_only_a_press_that_it_had_and_that_never_came_up),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
