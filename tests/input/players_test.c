#include "rig.h"

TEST(pressing_a_button_on_a_free_device_joins_and_fires_nothing) {
    tp_input *input = INPUT(.players = 2);
    tp_action jump = BUTTON(input, "jump", .bindings = {{.control = "key.space"}, {.control = "pad.a"}});
    plug(input, PAD);
    plug(input, OTHER_PAD);
    set(input, "pad.stick_left.x", 1);
    assert_true(tp_tick(input).absent);
    assert_int_equal(tp_join(input), -1);
    set_on(input, OTHER_PAD, "pad.a", 1);
    down(input, "key.space");
    tp_tick(input);
    assert_int_equal(tp_free_presses(input), TP_DEVICE_PAD1 << 1 | TP_DEVICE_KEYBOARD);
    assert_int_equal(tp_join(input), 0);
    assert_int_equal(tp_join(input), 1);
    assert_int_equal(tp_get_devices(input, 1), TP_DEVICE_KEYBOARD | TP_DEVICE_MOUSE | TP_DEVICE_TOUCH);
    assert_false(tp_tick(input).absent);
    assert_true(edge_for(input, 0, jump) == '.' && edge_for(input, 1, jump) == '.');
    down(input, "pad.a");
    assert_ticks(input, jump, ".");
    assert_int_equal(tp_join(input), -1);
    finish(input);
}

TEST(players_share_a_keyboard_with_their_own_bindings_and_contexts) {
    tp_input *input = INPUT(.players = 2);
    tp_context stunned = CONTEXT(input, "stunned", .modal = true);
    tp_action jump = BUTTON(
        input, "jump", .bindings = {{.control = "key.w", .players = 1}, {.control = "key.arrow_up", .players = 2}});
    tp_set_devices(input, 0, TP_DEVICE_KEYBOARD);
    tp_set_devices(input, 1, TP_DEVICE_KEYBOARD);
    down(input, "key.arrow_up");
    tp_tick(input);
    assert_true(edge_for(input, 0, jump) == '.' && edge_for(input, 1, jump) == 'P');
    down(input, "key.w");
    tp_set_player_context(input, 1, stunned, true);
    tp_tick(input);
    assert_true(edge_for(input, 0, jump) == 'P' && edge_for(input, 1, jump) == 'R');
    assert_true(tp_rebind(input, &(tp_rebind_desc){.player = 1, .action = jump}, "key.i", NULL));
    assert_true(tp_bindings_changed(input, 1, jump) && !tp_bindings_changed(input, 0, jump));
    assert_ticks(input, jump, "H");
    tp_binding_list declared;
    assert_int_equal(tp_get_declared_bindings(input, 1, jump, &declared), 1);
    assert_string_equal(declared.bindings[0].control, "key.arrow_up");
    finish(input);
}

TEST(another_players_pad_does_not_take_the_aim) {
    tp_input *input = INPUT(.players = 2, .pointer = {.aim = true});
    tp_set_devices(input, 0, TP_DEVICE_PAD1);
    tp_set_devices(input, 1, TP_DEVICE_MOUSE);
    plug(input, PAD);
    cursor(input, 9, 9);
    down(input, "pad.a");
    assert_false(tp_tick(input).has_point);
    assert_true(tp_player_frame(input, 1)->has_point);
    assert_int_equal(tp_last_device(input, 0), TP_DEVICE_PAD1);
    tp_set_devices(input, 1, 0);
    tp_tick(input);
    assert_true(tp_player_frame(input, 1)->absent && !tp_player_frame(input, 1)->has_point);
    finish(input);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(pressing_a_button_on_a_free_device_joins_and_fires_nothing),
        cmocka_unit_test(players_share_a_keyboard_with_their_own_bindings_and_contexts),
        cmocka_unit_test(another_players_pad_does_not_take_the_aim),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
