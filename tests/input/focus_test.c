#include "rig.h"

static tp_kind choose, highlight;

/* A wide button under a grid of three by two:   0 1 2
 *                                               3 4 5
 *                                               --6--   */
static void give_grid(tp_input *input, tp_action press, bool reversed) {
    tp_region regions[7];
    for (uint32_t i = 0; i < 7; i++) {
        uint32_t row = i / 3, column = i % 3;
        regions[reversed ? 6 - i : i] =
            (tp_region){.rect = {100 * (float)column, 50 * (float)row, i == 6 ? 290.0F : 90.0F, 40},
                        .command = {choose, i},
                        .hover = {highlight, i},
                        .press = i == 6 ? press : (tp_action){0},
                        .focusable = true};
    }
    assert_true(tp_set_regions(input, regions, 7, NULL));
}

static tp_input *start(int players) {
    tp_input *input = INPUT(.players = players);
    choose = tp_add_kind(input, "choose");
    highlight = tp_add_kind(input, "highlight");
    plug(input, PAD);
    give_grid(input, (tp_action){0}, false);
    return input;
}

static int focus_after(tp_input *input, const char *control) {
    tap(input, control);
    tp_tick(input);
    return tp_focused_region(input);
}

TEST(keys_and_pad_move_to_the_nearest_region_that_way) {
    tp_input *input = start(1);
    tp_action move = VEC2(input, "move",
                          .bindings = {{.up = "key.arrow_up", "key.arrow_down", "key.arrow_left", "key.arrow_right"}});
    assert_int_equal(focus_after(input, "key.arrow_left"), 0);
    assert_int_equal(focus_after(input, "key.arrow_right"), 1);
    assert_int_equal(edge(input, move), '.');
    assert_true(tp_same_target(tp_player_frame(input, 0)->command, (tp_target){highlight, 1}));
    assert_int_equal(focus_after(input, "pad.dpad_left"), 0);
    assert_int_equal(focus_after(input, "pad.dpad_down"), 3);
    assert_int_equal(focus_after(input, "pad.dpad_right"), 4);
    assert_int_equal(focus_after(input, "key.arrow_down"), 6);
    assert_int_equal(focus_after(input, "key.arrow_right"), 6);
    assert_int_equal(focus_after(input, "key.arrow_up"), 4);
    assert_true(tp_uses_control(input, tp_find_control("key.enter", NULL), 0));
    tp_set_text_entry(input, true);
    assert_int_equal(focus_after(input, "key.arrow_up"), 4);
    finish(input);
}

TEST(stick_moves_along_one_axis_and_repeats) {
    tp_input *input = start(1);
    tp_action walk = VEC2(input, "walk", .bindings = {{"pad.stick_left"}});
    set(input, "pad.stick_left.x", 0.3F);
    assert_ticks(input, walk, ".");
    set(input, "pad.stick_left.x", 0.6F);
    set(input, "pad.stick_left.y", -0.75F);
    for (int tick = 0; tick < 24; tick++) {
        assert_ticks(input, walk, ".");
        assert_int_equal(tp_focused_region(input), 3);
    }
    tp_tick(input);
    assert_int_equal(tp_focused_region(input), 6);
    set(input, "pad.stick_left.x", 0);
    set(input, "pad.stick_left.y", 0);
    tp_tick(input);
    assert_int_equal(focus_after(input, "pad.stick_left.y"), 4);
    finish(input);
}

TEST(confirming_does_what_a_click_does_for_the_player_who_pressed) {
    tp_input *input = start(2);
    tp_set_devices(input, 0, TP_DEVICE_MOUSE);
    tp_set_devices(input, 1, TP_DEVICE_PADS);
    tp_action buy = BUTTON(input, "buy"), jump = BUTTON(input, "jump", .bindings = {{"pad.a"}});
    give_grid(input, buy, false);
    assert_true(tp_focus_region(input, 6));
    assert_false(tp_focus_region(input, 7));
    for (int round = 0; round < 2; round++) {
        down(input, "pad.a");
        tp_tick(input);
        assert_true(tp_same_target(tp_player_frame(input, 1)->command, (tp_target){choose, 6}));
        assert_int_equal(tp_player_frame(input, 0)->command.kind.hash, 0);
        tp_tick(input);
        assert_true(edge_for(input, 1, buy) == 'H' && edge_for(input, 1, jump) == '.');
        if (round) up(input, "pad.a");
        if (!round) unplug(input, PAD);
        tp_tick(input);
        assert_int_equal(edge_for(input, 1, buy), 'R');
        plug(input, PAD);
    }
    finish(input);
}

TEST(focus_follows_the_hover_and_its_region_into_a_new_list) {
    tp_input *input = start(1);
    cursor(input, 210, 10);
    tp_tick(input);
    assert_int_equal(focus_after(input, "key.arrow_down"), 5);
    give_grid(input, (tp_action){0}, true);
    assert_int_equal(tp_focused_region(input), 1);
    const tp_region dialog[] = {
        {.rect = {0, 0, 9, 9}, .focusable = true}, {.modal = true}, {.rect = {0, 0, 9, 9}, .focusable = true}};
    assert_true(tp_set_regions(input, dialog, 3, NULL));
    assert_int_equal(tp_focused_region(input), 2);
    tp_action jump = BUTTON(input, "jump", .bindings = {{"pad.a"}});
    assert_true(tp_set_regions(input, dialog, 2, NULL));
    tap(input, "pad.a");
    assert_ticks(input, jump, "PR");
    finish(input);
}

TEST(claimed_pads_keep_only_what_began_before) {
    tp_input *input = tp_input_create(NULL);
    tp_action jump = BUTTON(input, "jump", .bindings = {{"pad.a"}, {"key.space"}});
    tp_action look = VEC2(input, "look", .bindings = {{"pad.stick_right"}});
    plug(input, PAD);
    down(input, "pad.a");
    tp_tick(input);
    tp_claim_pads(input, true);
    assert_ticks(input, jump, "H");
    up(input, "pad.a");
    tap(input, "pad.a");
    assert_ticks(input, jump, "R.");
    set(input, "pad.stick_right.x", 0.35F);
    assert_ticks(input, look, ".");
    tap(input, "key.space");
    assert_ticks(input, jump, "PR");
    assert_true(tp_capture_start(input, &(tp_capture_desc){.where = {.action = jump}}, NULL));
    tap(input, "pad.y");
    tp_tick(input);
    assert_int_equal(tp_get_capture(input)->state, TP_CAPTURE_BOUND);
    tp_claim_pads(input, false);
    set(input, "pad.stick_right.x", 0);
    set(input, "pad.stick_right.x", 0.35F);
    assert_ticks(input, look, "P");
    finish(input);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(keys_and_pad_move_to_the_nearest_region_that_way),
        cmocka_unit_test(stick_moves_along_one_axis_and_repeats),
        cmocka_unit_test(confirming_does_what_a_click_does_for_the_player_who_pressed),
        cmocka_unit_test(focus_follows_the_hover_and_its_region_into_a_new_list),
        cmocka_unit_test(claimed_pads_keep_only_what_began_before),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
