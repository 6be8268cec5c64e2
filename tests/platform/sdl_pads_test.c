#include "sdl_rig.h"

enum { SOUTH = 0, EAST = 1, LEFT_X = 0, LEFT_Y = 1, RIGHT_Y = 3, TRIGGER_RIGHT = 5 };

static const rig_model xbox = {"Plain pad", 0x1209, 0x0001}; /* a real model would bring its own order of axes */
static const rig_model playstation = {"PS4 Controller", 0x054c, 0x09cc};
static const rig_model nintendo = {"Nintendo Switch Pro Controller", 0x057e, 0x2009};

static tp_input *input;
static tp_button_action jump;
static rig_pad pads[TP_MAX_PADS + 1];

static tp_frame step(void) {
    rig_pump();
    return tp_tick(input);
}

static int set_up(void **state) {
    (void)state;
    rig_open(1);
    input = tp_input_create(&(tp_input_desc){.players = 2});
    jump = tp_add_button(input, &(tp_action_desc){.name = "jump", .bindings = {{.control = "pad.a"}}});
    tp_set_devices(input, 0, TP_DEVICE_PAD1);
    tp_set_devices(input, 1, TP_DEVICE_PAD1 << 1);
    return !rig_attach(input);
}

static int tear_down(void **state) {
    (void)state;
    return rig_finish(input);
}

static void plug(int index, rig_model model) {
    rig_plug(&pads[index], model);
    step();
}

TEST(every_button_is_where_an_xbox_pad_has_it) {
    static const char *const in_sdl_order[] = {"pad.a",
                                               "pad.b",
                                               "pad.x",
                                               "pad.y",
                                               "pad.back",
                                               "pad.guide",
                                               "pad.start",
                                               "pad.stick_left.press",
                                               "pad.stick_right.press",
                                               "pad.shoulder_left",
                                               "pad.shoulder_right",
                                               "pad.dpad_up",
                                               "pad.dpad_down",
                                               "pad.dpad_left",
                                               "pad.dpad_right",
                                               "pad.misc",
                                               "pad.paddle1",
                                               "pad.paddle2",
                                               "pad.paddle3",
                                               "pad.paddle4",
                                               "pad.touchpad"};
    plug(0, nintendo);
    for (int button = 0; button < (int)(sizeof in_sdl_order / sizeof in_sdl_order[0]); button++) {
        rig_pad_button(&pads[0], button, true);
        step();
        assert_true(tp_control_pressed(input, control_named(in_sdl_order[button])));
    }
}

TEST(sticks_have_up_positive_and_triggers_start_at_zero) {
    plug(0, xbox);
    assert_pair(value_of(input, "pad.trigger_right"), 0, 0);
    rig_pad_axis(&pads[0], LEFT_X, 16384);
    rig_pad_axis(&pads[0], RIGHT_Y, INT16_MIN);
    rig_pad_axis(&pads[0], TRIGGER_RIGHT, INT16_MAX);
    step();
    assert_pair(value_of(input, "pad.stick_left"), 0.5, 0);
    assert_pair(value_of(input, "pad.stick_right"), 0, 1);
    assert_pair(value_of(input, "pad.trigger_right"), 1, 0);
}

TEST(pad_plugged_in_before_attaching_is_found_once) {
    rig_detach();
    rig_plug(&pads[0], xbox);
    assert_true(rig_attach(input));
    step();
    assert_true(tp_get_pad(input, 1).connected);
    assert_false(tp_get_pad(input, 2).connected);
}

TEST(unplugging_in_mid_press_releases) {
    plug(0, xbox);
    rig_pad_button(&pads[0], SOUTH, true);
    rig_pad_axis(&pads[0], LEFT_X, INT16_MAX);
    tp_frame frame = step();
    assert_true(tp_pressed(&frame, jump));
    rig_unplug(&pads[0]);
    frame = step();
    assert_true(tp_released(&frame, jump));
    assert_false(tp_get_pad(input, 1).connected);
    assert_pair(value_of(input, "pad.stick_left"), 0, 0);
}

TEST(two_seats_drive_two_players) {
    plug(0, xbox);
    plug(1, xbox);
    rig_pad_button(&pads[1], SOUTH, true);
    rig_pad_button(&pads[0], EAST, true);
    step();
    assert_false(tp_held(tp_player_frame(input, 0), jump));
    assert_true(tp_pressed(tp_player_frame(input, 1), jump));
    assert_true(is_down(input, "pad1.b"));
}

TEST(returning_pad_takes_its_old_seat) {
    plug(0, xbox);
    plug(1, playstation);
    rig_unplug(&pads[0]);
    rig_unplug(&pads[1]);
    step();
    plug(1, playstation);
    assert_false(tp_get_pad(input, 1).connected);
    rig_pad_button(&pads[1], SOUTH, true);
    step();
    assert_true(tp_pressed(tp_player_frame(input, 1), jump));
}

TEST(pads_say_their_family) {
    plug(0, nintendo);
    plug(1, playstation);
    plug(2, xbox);
    assert_int_equal(tp_get_pad(input, 1).family, TP_FAMILY_NINTENDO);
    assert_int_equal(tp_get_pad(input, 2).family, TP_FAMILY_PLAYSTATION);
    assert_int_equal(tp_get_pad(input, 3).family, TP_FAMILY_XBOX);
}

TEST(rumble_reaches_only_that_players_pad) {
    plug(0, xbox);
    plug(1, xbox);
    tp_rumble(input, 1, 1, 0.5F, 60);
    step();
    assert_int_equal(pads[1].low, UINT16_MAX);
    assert_in_range(pads[1].high, 32000, 33500);
    assert_int_equal(pads[0].low, 0);
    tp_rumble(input, 1, 0, 0, 0);
    step();
    assert_int_equal(pads[1].low, 0);
}

TEST(held_stick_rests_without_focus_and_is_heard_again) {
    plug(0, xbox);
    rig_pad_axis(&pads[0], LEFT_Y, INT16_MAX);
    step();
    rig_focus(false);
    step();
    rig_pad_button(&pads[0], EAST, true);
    step();
    assert_pair(value_of(input, "pad.stick_left"), 0, 0);
    assert_false(is_down(input, "pad.b"));
    rig_focus(true);
    step();
    assert_pair(value_of(input, "pad.stick_left"), 0, -1);
}

TEST(pads_work_while_another_of_the_games_windows_has_the_focus) {
    plug(0, xbox);
    rig_pad_axis(&pads[0], LEFT_Y, INT16_MAX);
    step();
    rig_focus(false);
    rig_focus_other_window(true);
    step();
    rig_pad_button(&pads[0], EAST, true);
    step();
    assert_pair(value_of(input, "pad.stick_left"), 0, -1);
    assert_true(is_down(input, "pad.b"));
    rig_focus_other_window(false);
    step();
    assert_pair(value_of(input, "pad.stick_left"), 0, 0);
    assert_false(is_down(input, "pad.b") || tp_has_focus(input));
}

TEST(ninth_pad_waits_for_a_seat) {
    for (int i = 0; i < TP_MAX_PADS; i++) plug(i, xbox);
    plug(TP_MAX_PADS, playstation);
    step();
    assert_int_equal(tp_get_drops(input).pads, 1);
    rig_unplug(&pads[2]);
    step();
    assert_int_equal(tp_get_pad(input, 3).family, TP_FAMILY_PLAYSTATION);
}

TEST(detaching_disconnects_the_pads) {
    plug(0, xbox);
    rig_detach();
    tp_tick(input);
    assert_false(tp_get_pad(input, 1).connected);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RIGGED(every_button_is_where_an_xbox_pad_has_it),
        RIGGED(sticks_have_up_positive_and_triggers_start_at_zero),
        RIGGED(pad_plugged_in_before_attaching_is_found_once),
        RIGGED(unplugging_in_mid_press_releases),
        RIGGED(two_seats_drive_two_players),
        RIGGED(returning_pad_takes_its_old_seat),
        RIGGED(pads_say_their_family),
        RIGGED(rumble_reaches_only_that_players_pad),
        RIGGED(held_stick_rests_without_focus_and_is_heard_again),
        RIGGED(pads_work_while_another_of_the_games_windows_has_the_focus),
        RIGGED(ninth_pad_waits_for_a_seat),
        RIGGED(detaching_disconnects_the_pads),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
