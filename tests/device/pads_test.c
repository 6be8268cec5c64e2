#include "rig.h"

static int seat_of(tp_input *input, uint32_t device) {
    set_on(input, device, "pad.a", 1);
    tp_tick(input);
    tp_control control = tp_find_control("pad.a", NULL);
    int found = 0;
    for (control.seat = 1; control.seat <= TP_MAX_PADS; control.seat++) {
        if (tp_control_pressed(input, control)) found = control.seat;
    }
    set_on(input, device, "pad.a", 0);
    tp_tick(input);
    return found;
}

static void plug_as(tp_input *input, uint32_t device, uint32_t identity) {
    tp_push(input, &(tp_event){.type = TP_EVENT_CONNECT, .connect = {device, identity, TP_FAMILY_XBOX}});
}

TEST(new_pad_takes_the_lowest_seat_and_a_returning_one_its_own) {
    tp_input *input = tp_input_create(NULL);
    for (uint32_t pad = 1; pad <= 3; pad++) plug_as(input, pad, 100 + pad);
    unplug(input, 1);
    unplug(input, 2);
    plug_as(input, 12, 102);
    assert_int_equal(seat_of(input, 12), 2);
    assert_int_equal(seat_of(input, 3), 3);
    assert_false(tp_get_pad(input, 1).connected);
    plug_as(input, 4, 104);
    plug_as(input, 11, 101);
    assert_int_equal(seat_of(input, 4), 1);
    assert_int_equal(seat_of(input, 11), 4);
    finish(input);
}

TEST(ninth_pad_and_unknown_pads_are_ignored) {
    tp_input *input = tp_input_create(NULL);
    for (uint32_t pad = 1; pad <= 9; pad++) plug(input, pad);
    assert_int_equal(seat_of(input, 8), 8);
    assert_int_equal(seat_of(input, 9), 0);
    assert_int_equal(seat_of(input, 77), 0);
    assert_int_equal(tp_get_drops(input).pads, 1);
    finish(input);
}

TEST(unplugging_lets_go_of_that_pad_only) {
    tp_input *input = tp_input_create(NULL);
    tp_action first = BUTTON(input, "first", .bindings = {{.control = "pad1.a"}, {.control = "pad1.b", .tap = 9}});
    tp_action second = AXIS(input, "second", .bindings = {{.control = "pad2.trigger_left"}});
    plug(input, PAD);
    plug(input, OTHER_PAD);
    down(input, "pad.b");
    tap(input, "pad.a");
    tap(input, "pad.a");
    set_on(input, OTHER_PAD, "pad.trigger_left", 0.25F);
    assert_ticks(input, first, "P");
    unplug(input, PAD);
    assert_ticks(input, first, "R..");
    assert_axis(input, second, 0.25F);
    finish(input);
}

TEST(pads_rest_until_focus_returns_and_they_are_heard_again) {
    tp_input *input = tp_input_create(NULL);
    tp_action move = VEC2(input, "move", .bindings = {{.control = "pad.stick_left"}});
    plug(input, PAD);
    set(input, "pad.stick_left.x", 1);
    assert_ticks(input, move, "P");
    focus(input, false);
    set(input, "pad.stick_left.x", -1);
    assert_ticks(input, move, "R.");
    focus(input, true);
    assert_ticks(input, move, ".");
    set(input, "pad.stick_left.y", -5);
    assert_ticks(input, move, "P");
    assert_true(tp_control_value(input, tp_find_control("pad.stick_left", NULL)).y == -1);
    assert_true(tp_control_value(input, tp_find_control("pad.stick_left.down", NULL)).x == 1);
    finish(input);
}

TEST(trigger_pulled_between_ticks_is_a_press_at_each_threshold) {
    tp_input *input = tp_input_create(NULL);
    tp_action half = BUTTON(input, "half", .bindings = {{.control = "pad.trigger_right"}});
    tp_action full = BUTTON(
        input, "full", .bindings = {{.control = "pad.trigger_right", .threshold_down = 0.9F, .threshold_up = 0.8F}});
    plug(input, PAD);
    tap(input, "pad.trigger_right");
    assert_ticks(input, full, "PR");
    const float pulls[] = {0.49F, 0.5F, 0.9F, 0.8F, 0.4F, 0.39F};
    for (int i = 0; i < 6; i++) {
        set(input, "pad.trigger_right", pulls[i]);
        tp_tick(input);
        assert_int_equal(edge(input, half), ".PHHHR"[i]);
        assert_int_equal(edge(input, full), "..PHR."[i]);
    }
    finish(input);
}

TEST(thresholds_that_are_no_longer_bound_free_their_place) {
    tp_input *input = tp_input_create(NULL);
    tp_action fire = BUTTON(input, "fire", .bindings = {{.control = "pad.trigger_right"}});
    plug(input, PAD);
    set(input, "pad.trigger_right", 0.5F);
    for (int percent = 1; percent <= 90; percent++) {
        tp_binding_list list = {fire, {{.control = "pad.trigger_right", .threshold_down = (float)percent / 100}}};
        assert_true(tp_set_bindings(input, 0, &list, 1, NULL));
        tp_tick(input);
    }
    set(input, "pad.trigger_right", 0.89F);
    assert_ticks(input, fire, ".");
    set(input, "pad.trigger_right", 0.9F);
    assert_ticks(input, fire, "P");
    finish(input);
}

TEST(rumble_goes_to_the_players_pads_and_the_latest_wins) {
    tp_input *input = INPUT(.players = 2);
    plug(input, PAD);
    plug(input, OTHER_PAD);
    tp_tick(input);
    tp_set_devices(input, 1, TP_DEVICE_PAD1 << 1);
    tp_rumble(input, 1, 0.1F, 0.1F, 9);
    tp_rumble(input, 1, 2, 0.5F, 0.25F);
    tp_requests requests = tp_get_requests(input);
    assert_int_equal(requests.rumble[0].serial, 0);
    assert_int_equal(requests.rumble[1].device, OTHER_PAD);
    assert_true(requests.rumble[1].low == 1 && requests.rumble[1].seconds == 0.25F);
    assert_float_equal(requests.rumble[1].high, 0.5F, 1e-4F);
    finish(input);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(new_pad_takes_the_lowest_seat_and_a_returning_one_its_own),
        cmocka_unit_test(ninth_pad_and_unknown_pads_are_ignored),
        cmocka_unit_test(unplugging_lets_go_of_that_pad_only),
        cmocka_unit_test(pads_rest_until_focus_returns_and_they_are_heard_again),
        cmocka_unit_test(trigger_pulled_between_ticks_is_a_press_at_each_threshold),
        cmocka_unit_test(thresholds_that_are_no_longer_bound_free_their_place),
        cmocka_unit_test(rumble_goes_to_the_players_pads_and_the_latest_wins),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
