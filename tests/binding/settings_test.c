#include "rig.h"

static void choose(tp_input *input, tp_action action, tp_devices devices, tp_setting setting, float value) {
    assert_true(tp_set_setting(input, &(tp_setting_desc){0, action, devices, setting}, value, NULL));
}

static tp_setting_value setting_of(const tp_input *input, tp_action action, tp_devices devices, tp_setting setting) {
    return tp_get_setting(input, &(tp_setting_desc){0, action, devices, setting});
}

TEST(sensitivity_is_for_one_kind_of_device_and_outlives_rebinding) {
    tp_input *input = tp_input_create(NULL);
    tp_action look =
        VEC2(input, "look", .bindings = {{"mouse.motion", .scale = {0.5F}}, {"pad.stick_right", .scale = {2}}});
    choose(input, look, TP_DEVICE_MOUSE, TP_SETTING_SENSITIVITY, 3);
    choose(input, look, TP_DEVICE_MOUSE, TP_SETTING_INVERT_Y, 1);
    assert_false(tp_bindings_changed(input, 0, look));
    assert_true(tp_rebind(input, &(tp_rebind_desc){.action = look}, "none", NULL));
    assert_true(tp_reset_bindings(input, 0, (tp_action){0}, NULL));
    motion(input, 2, 4);
    tp_tick(input);
    assert_vec2(input, look, 3, -6);
    plug(input, PAD);
    set(input, "pad.stick_right.y", 1);
    tp_tick(input);
    assert_vec2(input, look, 0, 2);

    choose(input, look, TP_DEVICE_PADS, TP_SETTING_SENSITIVITY, 2);
    assert_ticks(input, look, "H");
    assert_vec2(input, look, 0, 4);
    assert_true(tp_reset_settings(input, 0, look, NULL));
    assert_ticks(input, look, "H");
    assert_vec2(input, look, 0, 2);
    finish(input);
}

TEST(settings_read_back_as_the_values_in_force) {
    tp_input *input = tp_input_create(NULL);
    tp_action move = VEC2(input, "move", .bindings = {{WASD}, {"pad.stick_left", .dead_zone = 0.3F}});
    tp_action crouch = BUTTON(input, "crouch", .bindings = {{"key.c", .toggle = true}, {"pad.b"}});
    assert_true(setting_of(input, move, 0, TP_SETTING_DEAD_ZONE).value == 0.3F);
    assert_true(setting_of(input, crouch, TP_DEVICE_KEYBOARD, TP_SETTING_TOGGLE).value == 1);
    assert_true(setting_of(input, crouch, TP_DEVICE_PAD1, TP_SETTING_TOGGLE).value == 0);
    assert_false(setting_of(input, move, 0, TP_SETTING_SENSITIVITY).relevant);
    assert_false(setting_of(input, move, TP_DEVICE_KEYBOARD, TP_SETTING_DEAD_ZONE).relevant);

    choose(input, move, 0, TP_SETTING_DEAD_ZONE, 0.5F);
    tp_setting_value dead_zone = setting_of(input, move, TP_DEVICE_PADS, TP_SETTING_DEAD_ZONE);
    assert_true(dead_zone.value == 0.5F && dead_zone.usual == 0.3F && dead_zone.relevant);
    plug(input, PAD);
    set(input, "pad.stick_left.x", 0.75F);
    tp_tick(input);
    assert_vec2(input, move, 0.5F, 0);
    finish(input);
}

TEST(hold_becomes_a_toggle_and_back_with_nothing_stuck) {
    tp_input *input = tp_input_create(NULL);
    tp_action sprint = BUTTON(input, "sprint", .bindings = {{"key.x"}});
    down(input, "key.x");
    assert_ticks(input, sprint, "PH");
    choose(input, sprint, 0, TP_SETTING_TOGGLE, 1);
    assert_ticks(input, sprint, "R.");
    up(input, "key.x");
    tap(input, "key.x");
    assert_ticks(input, sprint, "PHH");
    choose(input, sprint, 0, TP_SETTING_TOGGLE, 0);
    assert_ticks(input, sprint, "R.");
    tap(input, "key.x");
    assert_ticks(input, sprint, "PR.");
    finish(input);
}

TEST(timing_factor_stretches_every_window_even_of_later_actions) {
    tp_input *input = INPUT(.tick_rate = 10);
    tp_action use = BUTTON(input, "use", .bindings = {{"key.e", .hold = 2}});
    choose(input, (tp_action){0}, 0, TP_SETTING_TIMING, 2);
    tp_action dash = BUTTON(input, "dash", .bindings = {{"key.d", .taps = 2}});
    down(input, "key.e");
    assert_ticks(input, use, "...PH");
    tap(input, "key.d");
    assert_ticks(input, dash, ".......");
    tap(input, "key.d");
    assert_ticks(input, dash, "PR");
    tp_binding_list list;
    tp_get_bindings(input, 0, use, &list);
    assert_int_equal(list.bindings[0].hold, 2);
    finish(input);
}

TEST(setting_that_does_not_fit_is_refused) {
    tp_input *input = tp_input_create(NULL);
    tp_action jump = BUTTON(input, "jump"), steer = AXIS(input, "steer", .bits = 8);
    const struct {
        tp_action action;
        tp_setting setting;
        float value;
        const char *message;
    } refusals[] = {
        {jump, TP_SETTING_SENSITIVITY, 2, "button has no sensitivity"},
        {steer, TP_SETTING_INVERT_Y, 1, "axis has no invert_y"},
        {steer, TP_SETTING_SENSITIVITY, 2, "bits"},
        {steer, TP_SETTING_DEAD_ZONE, 1, "from 0 to 0.95"},
        {jump, TP_SETTING_TOGGLE, 0.5F, "true or false"},
        {{0}, TP_SETTING_TIMING, 0, "from 0.25 to 8"},
        {{0}, TP_SETTING_TOGGLE, 1, "null"},
    };
    for (size_t i = 0; i < sizeof refusals / sizeof refusals[0]; i++) {
        tp_error error;
        tp_setting_desc which = {.action = refusals[i].action, .setting = refusals[i].setting};
        assert_false(tp_set_setting(input, &which, refusals[i].value, &error));
        assert_contains(error.message, refusals[i].message);
    }
    finish(input);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sensitivity_is_for_one_kind_of_device_and_outlives_rebinding),
        cmocka_unit_test(settings_read_back_as_the_values_in_force),
        cmocka_unit_test(hold_becomes_a_toggle_and_back_with_nothing_stuck),
        cmocka_unit_test(timing_factor_stretches_every_window_even_of_later_actions),
        cmocka_unit_test(setting_that_does_not_fit_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
