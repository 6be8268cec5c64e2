#include "rig.h"

TEST(diagonal_has_length_one_unless_told_otherwise) {
    tp_input *input = tp_input_create(NULL);
    tp_action round = VEC2(input, "round", .bindings = {{WASD}});
    tp_action square = VEC2(input, "square", .bindings = {{WASD, .long_diagonal = true, .scale = {2, -1}}});
    down(input, "key.w");
    down(input, "key.a");
    tp_tick(input);
    assert_vec2(input, round, -0.70711F, 0.70711F);
    assert_vec2(input, square, -2, -1);
    finish(input);
}

TEST(opposite_keys_cancel_or_the_last_or_first_wins) {
    tp_input *input = tp_input_create(NULL);
    tp_action cancel = AXIS(input, "cancel", .bindings = {{.negative = "key.a", .positive = "key.d"}});
    tp_action last = VEC2(input, "last", .bindings = {{WASD, .opposed = TP_OPPOSED_LAST}});
    tp_action first = VEC2(input, "first", .bindings = {{WASD, .opposed = TP_OPPOSED_FIRST}});
    down(input, "key.d");
    down(input, "key.a");
    assert_ticks(input, cancel, "PH");
    assert_axis(input, cancel, 0);
    assert_axis(input, last, -1);
    assert_axis(input, first, 1);
    finish(input);
}

TEST(stick_has_a_round_dead_zone_a_curve_and_a_rate) {
    tp_input *input = INPUT(.tick_rate = 50);
    tp_action plain = VEC2(input, "plain", .bindings = {{.control = "pad.stick_left"}});
    tp_action curved =
        VEC2(input, "curved", .bindings = {{.control = "pad.stick_left", .dead_zone = TP_ZERO, .curve = 3}});
    tp_action turn =
        AXIS(input, "turn", .bindings = {{.control = "pad.stick_left.y", .scale = {-100}, .per_second = true}});
    plug(input, PAD);
    set(input, "pad.stick_left.x", 0.14F);
    set(input, "pad.stick_left.y", 0.14F);
    assert_ticks(input, plain, ".");
    set(input, "pad.stick_left.x", 0.36F);
    set(input, "pad.stick_left.y", 0.48F);
    tp_tick(input);
    assert_vec2(input, plain, 0.3F, 0.4F);
    assert_vec2(input, curved, 0.6F * 0.216F, 0.8F * 0.216F);
    assert_axis(input, turn, -0.8F);
    finish(input);
}

TEST(analog_parts_give_their_travel) {
    tp_input *input = tp_input_create(NULL);
    tp_binding pedals = {.negative = "pad.trigger_left", .positive = "pad.trigger_right", .analog = true};
    tp_action speed = AXIS(input, "speed", .bindings = {pedals});
    pedals.opposed = TP_OPPOSED_LAST;
    tp_action latest = AXIS(input, "latest", .bindings = {pedals});
    plug(input, PAD);
    set(input, "pad.trigger_right", 0.25F);
    tp_tick(input);
    set(input, "pad.trigger_left", 0.125F);
    tp_tick(input);
    assert_axis(input, speed, 0.125F);
    assert_axis(input, latest, -0.125F);
    finish(input);
}

TEST(longest_wins_the_first_on_a_tie_and_motion_is_added) {
    tp_input *input = tp_input_create(NULL);
    tp_action look =
        VEC2(input, "look", .bindings = {{WASD}, {.control = "pad.stick_left"}, {.control = "mouse.motion"}});
    plug(input, PAD);
    plug(input, OTHER_PAD);
    set(input, "pad.stick_left.x", 0.6F);
    set_on(input, OTHER_PAD, "pad.stick_left.y", -1);
    tp_tick(input);
    assert_vec2(input, look, 0, -1);
    down(input, "key.w");
    down(input, "key.d");
    motion(input, 2, 0);
    tp_frame frame = tp_tick(input);
    assert_vec2(input, look, 2.70711F, 0.70711F);
    assert_true(frame.fleeting);
    assert_int_equal(tp_explain_binding(input, 0, look, 0), TP_BINDING_WINS);
    assert_int_equal(tp_explain_binding(input, 0, look, 1), TP_BINDING_MERGED);
    assert_false(tp_tick(input).fleeting);
    finish(input);
}

TEST(what_rounding_takes_from_motion_is_carried) {
    tp_input *input = tp_input_create(NULL);
    tp_action fine = AXIS(input, "fine", .bindings = {{.control = "mouse.motion.x", .scale = {1.0F / 4096}}});
    int32_t total = 0;
    for (int tick = 0; tick < 400; tick++) {
        motion(input, 1, 0);
        total += tp_tick(input).values[fine.slot];
    }
    assert_int_equal(total, 100);
    motion(input, 2, 0);
    assert_ticks(input, fine, "PR...");
    finish(input);
}

TEST(what_clamping_takes_from_motion_is_carried) {
    tp_input *input = tp_input_create(NULL);
    tp_action look = VEC2(input, "look", .bindings = {{.control = "mouse.motion"}});
    motion(input, -40000, 1);
    const float wanted[] = {-16384, -16384, -7232, 0};
    for (int tick = 0; tick < 4; tick++) {
        tp_tick(input);
        assert_vec2(input, look, wanted[tick], tick == 0);
    }
    motion(input, -3e17F, 0);
    focus(input, false);
    assert_ticks(input, look, "PR.");
    finish(input);
}

TEST(frames_plus_the_peek_never_jump_at_a_tick) {
    tp_input *input = tp_input_create(NULL);
    tp_action orbit = VEC2(input, "orbit", .bindings = {{.control = "mouse.left+mouse.motion", .scale = {0.013F}}});
    tp_set_regions(input, &(tp_region){.rect = {0, 0, 100, 600}}, 1, NULL);
    tp_random random = tp_random_start(4, 0);
    double ticked = 0;
    for (int tick = 0; tick < 3000; tick++) {
        cursor(input, (float)tp_random_between(&random, 0, 300), 10);
        motion(input, (float)tp_random_between(&random, 0, 9), 0);
        if (tick % 3 == 0) set(input, "mouse.left", (float)tp_random_between(&random, 0, 1));
        motion(input, (float)tp_random_between(&random, 0, 9), 0);
        double drawn = ticked + tp_peek(input, 0, orbit).x;
        ticked += (double)tp_tick(input).values[orbit.slot] / TP_VALUE_ONE;
        assert_float_equal((float)(drawn - ticked), tp_peek(input, 0, orbit).x, 1e-5F);
    }
    assert_true(ticked > 50);
    finish(input);
}

TEST(position_and_edge_are_in_design_pixels) {
    tp_input *input = tp_input_create(NULL);
    tp_position_action at =
        tp_add_position(input, &(tp_action_desc){.name = "at", .bindings = {{.control = "mouse.position"}}});
    tp_action scroll = VEC2(input, "scroll", .bindings = {{.control = "mouse.edge"}});
    tp_set_view(input, 0, &(tp_view){.size = {400, 300}}, NULL, NULL);
    cursor(input, 100, 14);
    tp_frame frame = tp_tick(input);
    tp_position position = tp_position_value(&frame, at);
    assert_true(position.window.x == 100 && position.view.x == 50 && position.view_size.y == 300);
    assert_vec2(input, scroll, 0, 1);
    assert_true(tp_control_value(input, tp_find_control("mouse.edge.y", NULL)).x == 1);
    cursor(input, 790, 18);
    tp_tick(input);
    assert_vec2(input, scroll, 1, 0);
    tp_push(input, &(tp_event){.type = TP_EVENT_LEAVE});
    assert_ticks(input, scroll, "R");
    finish(input);
}

TEST(mouse_changes_no_frame_of_a_game_that_does_not_use_it) {
    tp_input *input = tp_input_create(NULL);
    BUTTON(input, "jump", .bindings = {{.control = "key.space"}});
    tp_frame quiet = tp_tick(input);
    cursor(input, 4, 4);
    motion(input, 1, 1);
    wheel(input, 3);
    down(input, "mouse.left");
    tp_frame busy = tp_tick(input);
    assert_true(tp_same_frame(&quiet, &busy));
    finish(input);
}

#define ARROWS .up = "key.arrow_up", .down = "key.arrow_down", .left = "key.arrow_left", .right = "key.arrow_right"

TEST(composites_with_the_same_settings_act_as_one) {
    tp_input *input = tp_input_create(NULL);
    tp_action move = VEC2(input, "move", .bindings = {{WASD}, {.control = "pad.stick_left"}, {ARROWS}});
    tp_action creep = VEC2(input, "creep", .bindings = {{WASD}, {ARROWS, .scale = {0.5F}}});
    tp_action last =
        VEC2(input, "last", .bindings = {{WASD, .opposed = TP_OPPOSED_LAST}, {ARROWS, .opposed = TP_OPPOSED_LAST}});
    down(input, "key.w");
    down(input, "key.arrow_right");
    tp_tick(input);
    assert_vec2(input, move, 0.70711F, 0.70711F);
    assert_vec2(input, creep, 0, 1);
    down(input, "key.a");
    tp_tick(input);
    assert_vec2(input, move, 0, 1);
    assert_vec2(input, last, -0.70711F, 0.70711F);
    finish(input);
}

TEST(slow_rate_adds_up_and_stays_held) {
    tp_input *input = INPUT(.tick_rate = 240);
    tp_action turn = AXIS(input, "turn", .bindings = {{.control = "pad.trigger_left", .per_second = true}});
    plug(input, PAD);
    set(input, "pad.trigger_left", 0.0625F);
    int32_t total = 0;
    for (int tick = 0; tick < 240; tick++) {
        tp_frame frame = tp_tick(input);
        total += frame.values[turn.slot];
        assert_true(tp_action_held(&frame, turn) && !frame.fleeting);
    }
    assert_int_equal(total, TP_VALUE_ONE / 16);
    finish(input);
}

TEST(stick_snaps_to_four_or_eight_directions) {
    tp_input *input = tp_input_create(NULL);
    tp_action four = VEC2(input, "four", .bindings = {{.control = "pad.stick_left", .directions = 4}});
    tp_action eight = VEC2(input, "eight", .bindings = {{.control = "pad.stick_left", .directions = 8}});
    plug(input, PAD);
    set(input, "pad.stick_left.x", -0.1F);
    assert_ticks(input, eight, ".");
    set(input, "pad.stick_left.y", 0.3F);
    tp_tick(input);
    assert_vec2(input, eight, 0, 1);
    set(input, "pad.stick_left.x", -0.4F);
    tp_tick(input);
    assert_vec2(input, four, -1, 0);
    assert_vec2(input, eight, -0.70711F, 0.70711F);
    finish(input);
}

TEST(directions_of_an_action_hold_for_every_binding) {
    tp_input *input = INPUT(0);
    tp_action move =
        VEC2(input, "move", .directions = 8,
             .bindings = {{WASD, .long_diagonal = true}, {"pad.stick_left", .scale = {3, -3}}, {"mouse.motion"}});
    tp_action step = VEC2(input, "step", .directions = 4);
    plug(input, PAD);
    set(input, "pad.stick_left.x", 0.3F);
    set(input, "pad.stick_left.y", 0.2F);
    assert_ticks(input, move, "P");
    assert_vec2(input, move, 0.7071F, -0.7071F);
    set(input, "pad.stick_left.x", 0);
    set(input, "pad.stick_left.y", 0);
    motion(input, -50, 3);
    assert_ticks(input, move, "H");
    assert_vec2(input, move, -1, 0);
    assert_ticks(input, move, "R");
    down(input, "key.w");
    down(input, "key.a");
    assert_ticks(input, move, "P");
    assert_vec2(input, move, -0.7071F, 0.7071F);

    assert_true(tp_set_bindings(input, 0, &(tp_binding_list){step, {{"pad.stick_right"}}}, 1, NULL));
    set(input, "pad.stick_right.x", 0.4F);
    set(input, "pad.stick_right.y", -0.5F);
    assert_ticks(input, step, "P");
    assert_vec2(input, step, 0, -1);
    finish(input);
}

TEST(worn_stick_axial_dead_zone_and_any_curve) {
    tp_input *input = INPUT(0);
    tp_action worn = VEC2(input, "worn", .bindings = {{.control = "pad.stick_left", .full_at = 0.7F}});
    tp_action axial =
        VEC2(input, "axial", .bindings = {{.control = "pad.stick_left", .dead_zone_shape = TP_DEAD_ZONE_AXIAL}});
    tp_action root = AXIS(input, "root", .bindings = {{.control = "pad.trigger_left", .curve = 0.5F}});
    tp_action steep = AXIS(input, "steep", .bindings = {{.control = "pad.trigger_left", .curve = 1.3F}});
    plug(input, PAD);
    set(input, "pad.stick_left.x", -0.6F);
    set(input, "pad.stick_left.y", 0.175F);
    set(input, "pad.trigger_left", 0.25F);
    tp_tick(input);
    assert_vec2(input, worn, -0.816F, 0.238F);
    assert_vec2(input, axial, -0.5F, 0);
    assert_axis(input, root, 0.5F);
    assert_axis(input, steep, 0.16494F);
    set(input, "pad.stick_left.x", 1);
    set(input, "pad.stick_left.y", 1);
    tp_tick(input);
    assert_vec2(input, axial, 0.7071F, 0.7071F);
    assert_false(tp_check_binding(input, worn, &(tp_binding){.control = "pad.stick_left", .full_at = 0.2F}, NULL));
    finish(input);
}

TEST(each_axis_has_its_own_rule_for_opposite_keys) {
    tp_input *input = INPUT(0);
    tp_action up_wins = VEC2(input, "up_wins", .bindings = {{WASD, .opposed_y = TP_OPPOSED_POSITIVE}});
    tp_action sideways =
        VEC2(input, "sideways", .bindings = {{WASD, .opposed = TP_OPPOSED_NEGATIVE, .opposed_y = TP_OPPOSED_NEUTRAL}});
    tp_action both = VEC2(input, "both", .bindings = {{WASD, .opposed = TP_OPPOSED_NEGATIVE, .long_diagonal = true}});
    const char *const keys[] = {"key.w", "key.s", "key.a", "key.d"};
    for (int i = 0; i < 4; i++) down(input, keys[i]);
    tp_tick(input);
    assert_vec2(input, up_wins, 0, 1);
    assert_vec2(input, sideways, -1, 0);
    assert_vec2(input, both, -1, -1);
    finish(input);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(diagonal_has_length_one_unless_told_otherwise),
        cmocka_unit_test(opposite_keys_cancel_or_the_last_or_first_wins),
        cmocka_unit_test(stick_has_a_round_dead_zone_a_curve_and_a_rate),
        cmocka_unit_test(analog_parts_give_their_travel),
        cmocka_unit_test(longest_wins_the_first_on_a_tie_and_motion_is_added),
        cmocka_unit_test(what_rounding_takes_from_motion_is_carried),
        cmocka_unit_test(what_clamping_takes_from_motion_is_carried),
        cmocka_unit_test(frames_plus_the_peek_never_jump_at_a_tick),
        cmocka_unit_test(position_and_edge_are_in_design_pixels),
        cmocka_unit_test(mouse_changes_no_frame_of_a_game_that_does_not_use_it),
        cmocka_unit_test(composites_with_the_same_settings_act_as_one),
        cmocka_unit_test(slow_rate_adds_up_and_stays_held),
        cmocka_unit_test(stick_snaps_to_four_or_eight_directions),
        cmocka_unit_test(directions_of_an_action_hold_for_every_binding),
        cmocka_unit_test(worn_stick_axial_dead_zone_and_any_curve),
        cmocka_unit_test(each_axis_has_its_own_rule_for_opposite_keys),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
