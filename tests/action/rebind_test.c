#include "rig.h"

static tp_binding slot_of(const tp_input *input, tp_action action, int slot) {
    tp_binding_list list;
    tp_get_bindings(input, 0, action, &list);
    return list.bindings[slot];
}

TEST(rebinding_releases_and_loses_no_press_of_the_new_control) {
    tp_input *input = tp_input_create(NULL);
    tp_action jump = BUTTON(input, "jump", .bindings = {{.control = "key.space"}});
    down(input, "key.space");
    assert_ticks(input, jump, "P");
    assert_true(tp_set_bindings(input, 0, &(tp_binding_list){jump, {{.control = "key.j"}}}, 1, NULL));
    tap(input, "key.j");
    assert_ticks(input, jump, "RPR.");
    finish(input);
}

TEST(rebound_vector_follows_a_held_key_after_its_release) {
    tp_input *input = tp_input_create(NULL);
    tp_action move = VEC2(input, "move", .bindings = {{WASD}});
    down(input, "key.w");
    assert_ticks(input, move, "P");
    assert_true(tp_rebind(input, &(tp_rebind_desc){.action = move, .part = TP_PART_LEFT}, "key.q", NULL));
    assert_ticks(input, move, "R");
    assert_vec2(input, move, 0, 0);
    assert_ticks(input, move, "PH");
    finish(input);
}

TEST(failed_change_changes_nothing) {
    tp_input *input = tp_input_create(NULL);
    tp_action jump = BUTTON(input, "jump", .bindings = {{.control = "key.space"}}), fire = BUTTON(input, "fire");
    const tp_binding_list lists[] = {{jump, {{.control = "key.j"}}},
                                     {fire, {{.control = "key.f"}, {.control = "key.zz"}}}};
    tp_error error;
    assert_false(tp_set_bindings(input, 0, lists, 2, &error));
    assert_string_equal(error.place, "fire[1]");
    assert_false(tp_check_binding(input, fire, &lists[1].bindings[1], NULL));
    assert_false(tp_rebind(input, &(tp_rebind_desc){.action = jump, .part = TP_PART_UP}, "key.w", &error));
    assert_contains(error.message, "no such part");
    assert_false(tp_rebind(input, &(tp_rebind_desc){.action = jump}, "pad.stick_left", &error));
    assert_false(tp_bindings_changed(input, 0, jump));
    finish(input);
}

TEST(bindings_are_listed_and_compared_in_one_spelling) {
    tp_input *input = tp_input_create(NULL);
    tp_binding typed = {
        .control = " KEY.Shift + key.ctrl+pad2.Stick_Left", .scale = {1, 1}, .dead_zone = 0.2F, .curve = 1};
    tp_action lean = VEC2(input, "lean", .bindings = {typed, {.control = "mouse.motion", .scale = {2, TP_ZERO}}});
    tp_binding listed = slot_of(input, lean, 0), second = slot_of(input, lean, 1);
    assert_string_equal(listed.control, "key.ctrl+key.shift+pad2.stick_left");
    assert_true(listed.scale.x == 0 && listed.dead_zone == 0 && listed.curve == 0);
    assert_true(second.scale.x == 2 && second.scale.y == TP_ZERO);
    assert_true(tp_same_binding(&typed, &listed));
    assert_false(tp_same_binding(&typed, &second));
    assert_int_equal(tp_binding_devices(&typed), TP_DEVICE_KEYBOARD | TP_DEVICE_PAD1 << 1);
    finish(input);
}

TEST(clash_is_the_same_press_in_the_same_context) {
    tp_input *input = tp_input_create(NULL);
    CONTEXT(input, "menu");
    tp_action jump = BUTTON(input, "jump"),
              move = VEC2(input, "move", .bindings = {{.control = "pad.stick_left"}, {WASD}});
    BUTTON(input, "next", .context = "menu", .bindings = {{.control = "key.s"}});
    BUTTON(input, "save", .bindings = {{.control = "key.ctrl+key.s"}, {.control = "key.s", .hold = 30}});
    tp_clash clash;
    assert_int_equal(tp_find_clashes(input, 0, jump, &(tp_binding){.control = "key.s"}, &clash, 1), 1);
    assert_true(clash.action.id == move.id && clash.slot == 1 && clash.part == TP_PART_DOWN);
    assert_int_equal(tp_find_clashes(input, 0, jump, &(tp_binding){.control = "key.control_left+key.s"}, NULL, 0), 1);
    assert_int_equal(tp_find_clashes(input, 0, jump, &(tp_binding){.control = "pad3.stick_left.up"}, NULL, 0), 1);
    assert_int_equal(tp_find_clashes(input, 0, jump, &(tp_binding){.control = "key.alt+key.s"}, NULL, 0), 0);
    finish(input);
}

TEST(clash_is_swapped_replaced_kept_or_refused) {
    const char *const wanted[][2] = {
        {"key.s", "key.s"}, {"key.s", "key.space"}, {"key.s", "none"}, {"key.space", "key.s"}};
    for (tp_on_clash clash = TP_CLASH_KEEP; clash <= TP_CLASH_REFUSE; clash++) {
        tp_input *input = tp_input_create(NULL);
        tp_action jump = BUTTON(input, "jump", .bindings = {{.control = "key.space"}});
        tp_action move = VEC2(input, "move", .bindings = {{WASD}});
        bool done = tp_rebind(input, &(tp_rebind_desc){.action = jump, .clash = clash}, "key.s", NULL);
        assert_int_equal(done, clash != TP_CLASH_REFUSE);
        assert_string_equal(slot_of(input, jump, 0).control, wanted[clash][0]);
        assert_string_equal(slot_of(input, move, 0).down, wanted[clash][1]);
        assert_true(tp_reset_bindings(input, 0, (tp_action){0}, NULL));
        assert_false(tp_bindings_changed(input, 0, jump) || tp_bindings_changed(input, 0, move));
        finish(input);
    }
}

TEST(swap_works_within_a_vector_and_clears_what_would_not_fit) {
    tp_input *input = tp_input_create(NULL);
    tp_action jump = BUTTON(input, "jump", .bindings = {{.control = "pad.a"}});
    tp_action move = VEC2(input, "move", .bindings = {{.control = "pad.stick_left"}, {WASD}});
    assert_true(tp_rebind(input, &(tp_rebind_desc){0, move, 1, TP_PART_UP, TP_CLASH_SWAP}, "key.s", NULL));
    assert_string_equal(slot_of(input, move, 1).down, "key.w");
    assert_true(tp_rebind(input, &(tp_rebind_desc){.action = jump, .clash = TP_CLASH_SWAP}, "pad.stick_left.up", NULL));
    assert_string_equal(slot_of(input, move, 0).up, "key.s");
    assert_null(slot_of(input, move, 1).up);
    finish(input);
}

TEST(slot_keeps_the_settings_that_still_apply) {
    tp_input *input = tp_input_create(NULL);
    tp_action charge = BUTTON(input, "charge", .bindings = {{.control = "key.e", .hold = 30}});
    tp_action look = VEC2(input, "look", .bindings = {{.control = "mouse.motion", .scale = {0.01F}}});
    assert_true(tp_rebind(input, &(tp_rebind_desc){.action = charge}, "pad.x", NULL));
    assert_int_equal(slot_of(input, charge, 0).hold, 30);
    assert_true(tp_rebind(input, &(tp_rebind_desc){.action = look}, "pad.stick_right", NULL));
    assert_true(slot_of(input, look, 0).scale.x == 0);
    assert_true(tp_rebind(input, &(tp_rebind_desc){.action = charge, .slot = 5}, "key.q", NULL));
    assert_true(tp_rebind(input, &(tp_rebind_desc){.action = charge}, "none", NULL));
    assert_string_equal(slot_of(input, charge, 0).control, "key.q");
    assert_true(tp_reset_bindings(input, 0, charge, NULL));
    assert_true(!tp_bindings_changed(input, 0, charge) && tp_bindings_changed(input, 0, look));
    finish(input);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(rebinding_releases_and_loses_no_press_of_the_new_control),
        cmocka_unit_test(rebound_vector_follows_a_held_key_after_its_release),
        cmocka_unit_test(failed_change_changes_nothing),
        cmocka_unit_test(bindings_are_listed_and_compared_in_one_spelling),
        cmocka_unit_test(clash_is_the_same_press_in_the_same_context),
        cmocka_unit_test(clash_is_swapped_replaced_kept_or_refused),
        cmocka_unit_test(swap_works_within_a_vector_and_clears_what_would_not_fit),
        cmocka_unit_test(slot_keeps_the_settings_that_still_apply),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
