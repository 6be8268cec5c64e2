/* Wheels and pedals, as SDL's virtual joysticks. */
#include "sdl_rig.h"

#include <string.h>

#include <tickpoint/json.h>

enum { HAT_UP = 1, HAT_RIGHT = 2 };

static const rig_model wheel_model = {"Wheel", 0x1209, 0x0002, .buttons = 12, .axes = 1, .hats = 1};
static const rig_model pedals_model = {"Pedals", 0x1209, 0x0003, .axes = 2};

static char saved_path[4096];
static tp_input *input;
static tp_axis_action steer, gas;
static tp_button_action horn;
static rig_pad wheel, pedals;
static char logged[LOG_SIZE];

/* SDL reads a device only from the pump after the one in which it was opened. */
static tp_frame step(void) {
    rig_pump();
    rig_pump();
    return tp_tick(input);
}

static int set_up(void **state) {
    (void)state;
    rig_open(1);
    logged[0] = 0;
    input = tp_input_create(&(tp_input_desc){.log = {keep_message, logged}});
    steer = tp_add_axis(input, &(tp_action_desc){.name = "steer"});
    gas = tp_add_axis(input, &(tp_action_desc){.name = "gas"});
    horn = tp_add_button(input, &(tp_action_desc){.name = "horn"});
    return !rig_attach(input);
}

static int tear_down(void **state) {
    (void)state;
    return rig_finish(input);
}

static void plug_wheel(void) {
    rig_plug(&wheel, wheel_model);
    rig_pad_axis(&wheel, 0, 0);
    step();
}

static void plug_pedals(void) {
    rig_plug(&pedals, pedals_model);
    for (int axis = 0; axis < 2; axis++) rig_pad_axis(&pedals, axis, INT16_MAX);
    step();
}

static void move(rig_pad *joystick, int axis, int from, int to) {
    for (int i = 1; i <= 4; i++) {
        rig_pad_axis(joystick, axis, (int16_t)(from + (to - from) * i / 4));
        step();
    }
}

static void capture(tp_action action) {
    assert_true(tp_capture_start(input, &(tp_capture_desc){.where = {.action = action}}, NULL));
    step();
}

TEST(wheel_and_pedals_are_captured_saved_and_work_after_a_restart_in_the_other_order) {
    plug_wheel();
    plug_pedals();
    uint32_t wheel_identity = tp_get_joystick(input, 1).identity;
    capture(steer.action);
    move(&wheel, 0, 0, INT16_MAX);
    capture(gas.action);
    move(&pedals, 0, INT16_MAX, INT16_MIN);
    capture(horn.action);
    rig_pad_button(&wheel, 4, true);
    step();
    assert_true(tp_save_bindings(input, 0, saved_path, NULL));

    tear_down(NULL);
    assert_int_equal(set_up(NULL), 0);
    assert_true(tp_load_bindings(input, 0, saved_path, NULL));
    plug_pedals();
    plug_wheel();
    assert_int_equal(tp_get_joystick(input, 2).identity, wheel_identity);
    tp_frame frame = step();
    assert_true(tp_axis_value(&frame, steer) == 0 && tp_axis_value(&frame, gas) == 0);
    move(&wheel, 0, 0, -16384);
    move(&pedals, 0, INT16_MAX, -16384);
    rig_pad_button(&wheel, 4, true);
    frame = step();
    assert_float_equal(tp_axis_value(&frame, steer), -0.5, 0.01);
    assert_float_equal(tp_axis_value(&frame, gas), 0.75, 0.01);
    assert_true(tp_pressed(&frame, horn));
    assert_string_equal(logged, "");
}

TEST(hat_is_four_buttons_and_unplugging_releases_them) {
    plug_wheel();
    rig_hat(&wheel, 0, HAT_UP | HAT_RIGHT);
    step();
    assert_true(is_down(input, "joy.hat1.up") && is_down(input, "joy.hat1.right") && !is_down(input, "joy.hat1.left"));
    rig_hat(&wheel, 0, HAT_RIGHT);
    step();
    assert_true(!is_down(input, "joy.hat1.up") && is_down(input, "joy.hat1.right"));
    rig_unplug(&wheel);
    step();
    assert_false(tp_get_joystick(input, 1).connected || is_down(input, "joy.hat1.right"));
}

TEST(still_pedal_and_held_button_are_heard_again_with_the_focus) {
    plug_pedals();
    plug_wheel();
    rig_pad_button(&wheel, 0, true);
    step();
    assert_pair(value_of(input, "joy1.axis2"), 1, 0);
    rig_focus(false);
    step();
    assert_pair(value_of(input, "joy1.axis2"), 0, 0);
    assert_false(is_down(input, "joy.button1"));
    rig_focus(true);
    step();
    assert_pair(value_of(input, "joy1.axis2"), 1, 0);
    assert_true(is_down(input, "joy.button1"));
}

TEST(pad_is_no_joystick_and_nor_is_a_sensor) {
    rig_plug(&pedals, (rig_model){"Android Accelerometer", 0x1209, 0x0003, .axes = 3});
    rig_plug(&wheel, (rig_model){"Plain pad", 0x1209, 0x0001});
    step();
    rig_pad_button(&wheel, 0, true);
    step();
    assert_true(is_down(input, "pad.a"));
    assert_false(tp_get_joystick(input, 1).connected || is_down(input, "joy.button1"));
}

TEST(joystick_that_is_given_a_mapping_becomes_a_pad) {
    plug_wheel();
    assert_true(tp_get_joystick(input, 1).connected && !tp_get_pad(input, 1).connected);
    rig_add_mapping(&wheel);
    step();
    assert_true(!tp_get_joystick(input, 1).connected && tp_get_pad(input, 1).connected);
}

TEST(joystick_past_the_limits_works_up_to_them_and_the_log_says_so) {
    rig_plug(&wheel, (rig_model){"Cockpit", 0x1209, 0x0002, .buttons = 130, .axes = 18, .hats = 5});
    step();
    assert_non_null(strstr(logged, "128 buttons"));
    for (int button = 127; button < 130; button++) rig_pad_button(&wheel, button, true);
    for (int axis = 15; axis < 18; axis++) rig_pad_axis(&wheel, axis, INT16_MIN);
    for (int hat = 3; hat < 5; hat++) rig_hat(&wheel, hat, HAT_UP);
    step();
    assert_true(is_down(input, "joy.button128") && is_down(input, "joy.hat4.up"));
    assert_pair(value_of(input, "joy.axis16"), -1, 0);
}

int main(int argc, char **argv) {
    snprintf(saved_path, sizeof saved_path, "%s.json", argc ? argv[0] : "bindings");
    const struct CMUnitTest tests[] = {
        RIGGED(wheel_and_pedals_are_captured_saved_and_work_after_a_restart_in_the_other_order),
        RIGGED(hat_is_four_buttons_and_unplugging_releases_them),
        RIGGED(still_pedal_and_held_button_are_heard_again_with_the_focus),
        RIGGED(pad_is_no_joystick_and_nor_is_a_sensor),
        RIGGED(joystick_that_is_given_a_mapping_becomes_a_pad),
        RIGGED(joystick_past_the_limits_works_up_to_them_and_the_log_says_so),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
