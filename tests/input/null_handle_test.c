#include "rig.h"

TEST(null_handle_reads_as_not_held_and_zero) {
    tp_input *input = tp_input_create(NULL);
    VEC2(input, "move", .bindings = {{WASD}});
    tp_action null = BUTTON(input, "jump", .bindings = {{.control = "key.spcae"}});
    down(input, "key.w");
    down(input, "key.d");
    tp_frame frame = tp_tick(input), before = frame;
    assert_false(tp_action_held(&frame, null) || tp_action_pressed(&frame, null) || tp_action_released(&frame, null));
    assert_false(tp_button_value(&frame, (tp_button_action){null}));
    assert_false(tp_axis_steps(&frame, (tp_axis_action){null}) || tp_vec2_steps(&frame, (tp_vec2_action){null}).y);
    assert_true(tp_vec2_value(&frame, (tp_vec2_action){null}).x == 0 && tp_peek(input, 0, null).x == 0);
    tp_frame_hold(&frame, null, true);
    assert_true(tp_same_frame(&frame, &before));

    tp_binding_list list;
    char label[TP_LABEL_SIZE];
    assert_int_equal(tp_get_bindings(input, 0, null, &list) + tp_get_declared_bindings(input, 0, null, &list), 0);
    assert_string_equal(tp_action_label(input, 0, null, label), "");
    assert_false(tp_set_bindings(input, 0, &list, 1, NULL) || tp_bindings_changed(input, 0, null));
    assert_false(tp_rebind(input, &(tp_rebind_desc){.action = null}, "key.j", NULL));
    assert_false(tp_capture_start(input, &(tp_capture_desc){.where.action = null}, NULL));
    assert_int_equal(tp_explain_binding(input, 0, null, 0), TP_BINDING_INACTIVE);
    tp_set_context(input, tp_action_context(input, null), true);
    assert_false(tp_context_active(input, 0, (tp_context){0}) || tp_control_down(input, (tp_control){0}));
    tp_input_destroy(input);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(null_handle_reads_as_not_held_and_zero),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
