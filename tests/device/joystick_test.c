#include "rig.h"

enum { WHEEL = 20, PEDALS = 21, WHEEL_IDENTITY = 0xa1, PEDALS_IDENTITY = 0xb2 };

static void plug_joystick(tp_input *input, uint32_t device, uint32_t identity) {
    tp_push(input, &(tp_event){TP_EVENT_CONNECT, .connect = {device, identity, .joystick = true}});
}

static void capture(tp_input *input, tp_action action, tp_part part) {
    assert_true(tp_capture_start(input, &(tp_capture_desc){.where = {.action = action, .part = part}}, NULL));
}

static tp_binding first_binding(const tp_input *input, tp_action action) {
    tp_binding_list list;
    assert_int_equal(tp_get_bindings(input, 0, action, &list), 1);
    return list.bindings[0];
}

TEST(buttons_hats_and_axes_work_up_to_the_limits_and_the_log_tells_of_the_rest) {
    char message[200] = "";
    tp_input *input = INPUT(.log = {keep_message, message});
    tp_action gear = BUTTON(input, "gear", .bindings = {{.control = "joy.button128"}});
    tp_action glance = BUTTON(input, "glance", .bindings = {{.control = "joy1.hat4.left"}});
    tp_action trim = AXIS(input, "trim", .bindings = {{.control = "joy.axis16"}});
    plug_joystick(input, WHEEL, 0);
    tp_push(input, &(tp_event){TP_EVENT_JOYSTICK, .joystick = {WHEEL, TP_JOYSTICK_BUTTON, 127, 1}});
    tp_push(input, &(tp_event){TP_EVENT_JOYSTICK, .joystick = {WHEEL, TP_JOYSTICK_HAT_LEFT, 3, 1}});
    tp_push(input, &(tp_event){TP_EVENT_JOYSTICK, .joystick = {WHEEL, TP_JOYSTICK_AXIS, 15, -0.05F}});
    assert_ticks(input, gear, "P");
    assert_int_equal(edge(input, glance), 'P');
    assert_axis(input, trim, -0.05F);
    assert_int_equal(tp_last_device(input, 0), TP_DEVICE_JOYSTICK1);
    assert_string_equal(message, "");
    tp_push(input, &(tp_event){TP_EVENT_JOYSTICK, .joystick = {WHEEL, TP_JOYSTICK_BUTTON, 128, 1}});
    assert_ticks(input, gear, "H");
    assert_non_null(strstr(message, "128 buttons"));
    unplug(input, WHEEL);
    assert_ticks(input, gear, "R");
    assert_axis(input, trim, 0);
    finish(input);
}

TEST(pad_is_never_also_a_joystick_and_each_kind_has_its_own_seats) {
    tp_input *input = INPUT(0);
    tp_action fire = BUTTON(input, "fire", .bindings = {{.control = "joy.button1"}});
    assert_false(tp_control_down(input, tp_find_control("joy8.button1", NULL)));
    plug(input, PAD);
    plug_joystick(input, PAD, 0);
    down(input, "joy.button1");
    for (uint32_t device = 100; device <= 100 + TP_MAX_JOYSTICKS; device++) plug_joystick(input, device, 5);
    assert_ticks(input, fire, ".");
    assert_true(tp_get_pad(input, 1).connected && !tp_get_pad(input, 2).connected);
    assert_int_equal(tp_get_joystick(input, 1).identity, 5);
    assert_int_equal(tp_get_joystick(input, 8).identity, 12);
    assert_int_equal(tp_get_drops(input).pads, 1);
    finish(input);
}

TEST(pedal_reads_nothing_until_heard_and_again_after_the_focus_is_lost) {
    tp_input *input = INPUT(0);
    tp_action gas = AXIS(input, "gas", .bindings = {{.control = "joy.axis3", .range = {1, -1}}});
    tp_action boost = BUTTON(input, "boost", .bindings = {{.control = "joy.axis3", .range = {1, -1}}});
    plug_joystick(input, PEDALS, 0);
    assert_ticks(input, gas, ".");
    set_on(input, PEDALS, "joy.axis3", 1);
    assert_ticks(input, gas, ".");
    assert_int_equal(tp_last_device(input, 0), 0);
    set_on(input, PEDALS, "joy.axis3", 0.5F);
    assert_ticks(input, boost, ".");
    assert_axis(input, gas, 0.25F);
    set_on(input, PEDALS, "joy.axis3", 0);
    assert_ticks(input, boost, "P");
    set_on(input, PEDALS, "joy.axis3", 0.1F);
    assert_ticks(input, boost, "H");
    set_on(input, PEDALS, "joy.axis3", 0.3F);
    assert_ticks(input, boost, "R");
    focus(input, false);
    focus(input, true);
    assert_ticks(input, gas, "R");
    set_on(input, PEDALS, "joy.axis3", 0);
    assert_ticks(input, gas, "P");
    assert_axis(input, gas, 0.5F);
    finish(input);
}

TEST(capture_finds_a_pedals_range_and_bindings_follow_the_device_to_another_seat) {
    tp_input *input = INPUT(0);
    tp_action steer = AXIS(input, "steer"), gas = AXIS(input, "gas"), horn = BUTTON(input, "horn");
    plug_joystick(input, WHEEL, WHEEL_IDENTITY);
    plug_joystick(input, PEDALS, PEDALS_IDENTITY);
    set_on(input, WHEEL, "joy.axis1", 0);
    capture(input, gas, TP_PART_WHOLE);
    set_on(input, PEDALS, "joy.axis1", 1);
    set_on(input, PEDALS, "joy.axis1", 0.1F);
    tp_tick(input);
    assert_int_equal(tp_get_capture(input)->state, TP_CAPTURE_LISTENING);
    set_on(input, PEDALS, "joy.axis1", -0.2F);
    assert_ticks(input, gas, "..");
    tp_binding pedal = first_binding(input, gas);
    assert_string_equal(pedal.control, "joy@b2.axis1");
    assert_true(pedal.range[0] == 1 && pedal.range[1] == -1);
    set_on(input, PEDALS, "joy.axis1", 1);

    capture(input, steer, TP_PART_WHOLE);
    set_on(input, WHEEL, "joy.axis1", -0.6F);
    tp_tick(input);
    capture(input, horn, TP_PART_WHOLE);
    set_on(input, WHEEL, "joy.button5", 1);
    tp_tick(input);
    assert_string_equal(first_binding(input, steer).control, "joy@a1.axis1");
    assert_true(first_binding(input, steer).range[0] == 0);
    assert_string_equal(first_binding(input, horn).control, "joy@a1.button5");

    unplug(input, WHEEL);
    unplug(input, PEDALS);
    plug_joystick(input, 30, 0xc3);
    plug_joystick(input, 31, PEDALS_IDENTITY);
    plug_joystick(input, 32, WHEEL_IDENTITY);
    set_on(input, 30, "joy.button5", 1);
    set_on(input, 31, "joy.axis1", -0.5F);
    set_on(input, 32, "joy.axis1", 0.25F);
    assert_ticks(input, horn, ".");
    assert_axis(input, gas, 0.75F);
    assert_axis(input, steer, 0.25F);
    finish(input);
}

TEST(two_captured_pedals_make_one_axis_and_a_key_drops_the_range) {
    tp_input *input = INPUT(0);
    tp_action drive = AXIS(input, "drive"), brake = BUTTON(input, "brake");
    plug_joystick(input, PEDALS, PEDALS_IDENTITY);
    const char *const axes[] = {"joy.axis1", "joy.axis2", "joy.axis3"};
    for (int i = 0; i < 3; i++) set_on(input, PEDALS, axes[i], -1);
    for (int i = 0; i < 3; i++) {
        capture(input, i < 2 ? drive : brake, i < 2 ? (tp_part)(TP_PART_NEGATIVE + i) : TP_PART_WHOLE);
        set_on(input, PEDALS, axes[i], 1);
        tp_tick(input);
        set_on(input, PEDALS, axes[i], -1);
        tp_tick(input);
    }
    set_on(input, PEDALS, "joy.axis1", -0.5F);
    set_on(input, PEDALS, "joy.axis2", 1);
    set_on(input, PEDALS, "joy.axis3", 1);
    assert_ticks(input, brake, "P");
    assert_axis(input, drive, 0.75F);
    assert_true(tp_rebind(input, &(tp_rebind_desc){.action = brake}, "key.b", NULL));
    assert_true(first_binding(input, brake).range[0] == 0 && first_binding(input, brake).range[1] == 0);
    finish(input);
}

TEST(player_joins_on_a_joystick_and_only_they_hear_it) {
    tp_input *input = INPUT(.players = 2);
    tp_action fire = BUTTON(input, "fire", .bindings = {{.control = "joy.button1"}});
    tp_set_devices(input, 0, TP_DEVICE_KEYBOARD);
    plug_joystick(input, WHEEL, 0);
    set_on(input, WHEEL, "joy.axis2", 1);
    tp_tick(input);
    assert_int_equal(tp_join(input), -1);
    set_on(input, WHEEL, "joy.button2", 1);
    tp_tick(input);
    assert_int_equal(tp_join(input), 1);
    set_on(input, WHEEL, "joy.button1", 1);
    tp_tick(input);
    assert_true(edge_for(input, 0, fire) == '.' && edge_for(input, 1, fire) == 'P');
    finish(input);
}

TEST(flick_of_an_axis_in_a_long_stall_still_presses) {
    tp_input *input = INPUT(0);
    tp_action left = BUTTON(input, "left", .bindings = {{.control = "joy.axis1.negative"}});
    plug_joystick(input, WHEEL, 0);
    for (int i = 0; i < 20000; i++) set_on(input, WHEEL, "joy.axis1", i == 777 ? -1 : (float)(i % 7) / 100);
    assert_ticks(input, left, "PR");
    assert_int_equal(tp_get_drops(input).events, 0);
    finish(input);
}

TEST(bad_names_and_ranges_are_errors) {
    tp_input *input = INPUT(0);
    tp_action gas = AXIS(input, "gas"), fire = BUTTON(input, "fire");
    const char *const names[] = {"joy.button0", "joy.button129", "joy.axis17", "joy9.axis1", "joy@.axis1", "pad@1.a"};
    for (size_t i = 0; i < sizeof names / sizeof names[0]; i++)
        assert_int_equal(tp_find_control(names[i], NULL).code, 0);
    char name[TP_NAME_SIZE];
    assert_string_equal(tp_control_name(tp_find_control("JOY@00AB.Hat1.Up", NULL), name), "joy@ab.hat1.up");
    tp_error error;
    assert_false(tp_check_binding(input, gas, &(tp_binding){.control = "joy.axis1", .range = {1, 1}}, &error));
    assert_string_equal(error.message, "a range's ends can't be equal");
    assert_false(
        tp_check_binding(input, gas, &(tp_binding){.control = "joy.axis1", .range = {TP_ZERO, TP_ZERO}}, NULL));
    assert_false(tp_check_binding(input, gas, &(tp_binding){.control = "joy.axis1", .range = {2, 0}}, NULL));
    assert_false(tp_check_binding(input, fire, &(tp_binding){.control = "joy.axis1"}, &error));
    assert_non_null(strstr(error.message, ".positive"));
    finish(input);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(buttons_hats_and_axes_work_up_to_the_limits_and_the_log_tells_of_the_rest),
        cmocka_unit_test(pad_is_never_also_a_joystick_and_each_kind_has_its_own_seats),
        cmocka_unit_test(pedal_reads_nothing_until_heard_and_again_after_the_focus_is_lost),
        cmocka_unit_test(capture_finds_a_pedals_range_and_bindings_follow_the_device_to_another_seat),
        cmocka_unit_test(two_captured_pedals_make_one_axis_and_a_key_drops_the_range),
        cmocka_unit_test(player_joins_on_a_joystick_and_only_they_hear_it),
        cmocka_unit_test(flick_of_an_axis_in_a_long_stall_still_presses),
        cmocka_unit_test(bad_names_and_ranges_are_errors),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
