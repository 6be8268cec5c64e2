#include "rig.h"

#define CAPTURE(input, ...) assert_true(tp_capture_start(input, &(tp_capture_desc){__VA_ARGS__}, NULL))

#define assert_captured(input, name)                                                                                   \
    assert_int_equal(tp_get_capture(input)->state, TP_CAPTURE_BOUND);                                                  \
    assert_string_equal(tp_get_capture(input)->control, name)

static tp_action add_jump(tp_input *input) {
    plug(input, PAD);
    return BUTTON(input, "jump", .bindings = {{.control = "key.space"}});
}

TEST(capture_ignores_what_was_down_and_fires_nothing) {
    tp_input *input = tp_input_create(NULL);
    tp_action jump = add_jump(input), move = VEC2(input, "move", .bindings = {{WASD}});
    down(input, "key.control_left");
    down(input, "key.enter");
    CAPTURE(input, .where.action = jump);
    assert_ticks(input, jump, "..");
    tap(input, "key.w");
    down(input, "key.w");
    assert_ticks(input, jump, ".....");
    assert_captured(input, "key.w");
    assert_int_equal(edge(input, move), '.');
    up(input, "key.w");
    down(input, "key.w");
    assert_ticks(input, jump, "PH");
    finish(input);
}

TEST(capture_takes_a_chord_or_a_modifier_on_its_release) {
    tp_input *input = tp_input_create(NULL);
    tp_action jump = add_jump(input);
    CAPTURE(input, .where.action = jump);
    down(input, "key.shift_right");
    assert_ticks(input, jump, "..");
    assert_int_equal(tp_get_capture(input)->state, TP_CAPTURE_LISTENING);
    up(input, "key.shift_right");
    tp_tick(input);
    assert_captured(input, "key.shift_right");

    CAPTURE(input, .where.action = jump);
    down(input, "key.control_left");
    tap(input, "mouse.back");
    up(input, "key.control_left");
    assert_ticks(input, jump, "...");
    assert_captured(input, "key.ctrl+mouse.back");

    CAPTURE(input, .where.action = jump);
    tap(input, "key.alt_left");
    down(input, "key.x");
    tp_tick(input);
    assert_captured(input, "key.alt_left");
    finish(input);
}

TEST(capture_is_cancelled_filtered_and_timed_out) {
    tp_input *input = tp_input_create(NULL);
    tp_action jump = add_jump(input), pause = BUTTON(input, "pause", .bindings = {{.control = "key.escape"}});
    CAPTURE(input, .where.action = jump, .devices = TP_DEVICE_PADS);
    down(input, "key.j");
    down(input, "key.escape");
    assert_ticks(input, pause, "..");
    assert_int_equal(tp_get_capture(input)->state, TP_CAPTURE_CANCELLED);

    CAPTURE(input, .where.action = jump, .cancel = {"pad.b"});
    down(input, "pad.b");
    tp_tick(input);
    assert_int_equal(tp_get_capture(input)->state, TP_CAPTURE_CANCELLED);

    CAPTURE(input, .where.action = jump, .timeout = 2);
    tp_tick(input);
    assert_int_equal(tp_get_capture(input)->state, TP_CAPTURE_LISTENING);
    tp_tick(input);
    assert_int_equal(tp_get_capture(input)->state, TP_CAPTURE_TIMED_OUT);
    assert_true(tp_get_capture(input)->just_ended);
    tp_tick(input);
    assert_false(tp_get_capture(input)->just_ended);
    assert_false(tp_bindings_changed(input, 0, jump));
    assert_false(tp_capture_start(input, &(tp_capture_desc){.where.action = jump, .cancel = {"key.esc"}}, NULL));
    finish(input);
}

TEST(captured_stick_is_quiet_until_it_has_come_to_rest) {
    tp_input *input = tp_input_create(NULL);
    add_jump(input);
    tp_action move = VEC2(input, "move", .bindings = {{WASD}});
    tp_action peer = BUTTON(input, "peer", .bindings = {{.control = "pad.stick_right.up"}});
    set(input, "pad.stick_right.x", 0.3F);
    CAPTURE(input, .where.action = move);
    down(input, "key.j");
    set(input, "pad.stick_right.x", 0.7F);
    assert_ticks(input, move, ".");
    assert_int_equal(tp_get_capture(input)->state, TP_CAPTURE_LISTENING);
    set(input, "pad.stick_right.x", 0.9F);
    assert_ticks(input, move, "...");
    assert_captured(input, "pad.stick_right");
    set(input, "pad.stick_right.y", 0.9F);
    set(input, "pad.stick_right.x", 0);
    assert_ticks(input, peer, "..");
    set(input, "pad.stick_right.y", 0.1F);
    set(input, "pad.stick_right.y", 1);
    assert_ticks(input, move, "P");
    finish(input);
}

TEST(capture_gives_what_fits_the_slot) {
    tp_input *input = tp_input_create(NULL);
    tp_action jump = add_jump(input), zoom = AXIS(input, "zoom"), move = VEC2(input, "move", .bindings = {{WASD}});
    CAPTURE(input, .where.action = zoom);
    wheel(input, -1);
    assert_ticks(input, zoom, "..");
    assert_captured(input, "mouse.wheel.y");
    CAPTURE(input, .where = {.action = move, .part = TP_PART_LEFT});
    set(input, "pad.stick_left.x", -0.9F);
    set(input, "pad.stick_left.y", 0.6F);
    assert_ticks(input, move, "..");
    assert_captured(input, "pad.stick_left.left");
    CAPTURE(input, .where.action = jump);
    tap(input, "pad.trigger_left");
    assert_ticks(input, jump, "...");
    assert_captured(input, "pad.trigger_left");
    finish(input);
}

TEST(capture_leaves_a_screens_button_to_it_and_can_refuse_a_clash) {
    tp_input *input = INPUT(.pointer = {.click = TP_CLICK_SELECT});
    tp_action jump = add_jump(input);
    tp_action fire = BUTTON(input, "fire", .bindings = {{.control = "mouse.left"}});
    tp_set_regions(input, &(tp_region){.rect = {0, 0, 50, 50}, .command = {tp_add_kind(input, "cancel"), 1}}, 1, NULL);
    CAPTURE(input, .where = {.action = jump, .clash = TP_CLASH_REFUSE});
    cursor(input, 10, 10);
    tap(input, "mouse.left");
    assert_int_equal(tp_tick(input).command.number, 1);
    assert_ticks(input, jump, "..");
    cursor(input, 100, 100);
    tap(input, "mouse.left");
    assert_false(tp_tick(input).click);
    assert_int_equal(tp_get_capture(input)->state, TP_CAPTURE_REFUSED);
    assert_string_equal(tp_get_capture(input)->control, "mouse.left");
    assert_int_equal(tp_get_capture(input)->clash_count, 1);
    assert_int_equal(tp_get_capture(input)->clashes[0].action.id, fire.id);
    assert_false(tp_bindings_changed(input, 0, jump));
    finish(input);
}

TEST(captured_chord_works_while_its_modifier_is_still_held) {
    tp_input *input = tp_input_create(NULL);
    tp_action jump = add_jump(input);
    CAPTURE(input, .where.action = jump);
    down(input, "key.control_left");
    tap(input, "key.s");
    assert_ticks(input, jump, "...");
    down(input, "key.s");
    assert_ticks(input, jump, "P");
    finish(input);
}

TEST(capture_hears_through_claims_and_backdrops_but_leaves_the_left_button_to_another_library) {
    tp_input *input = tp_input_create(NULL);
    tp_action jump = add_jump(input);
    tp_claim(input, true, true);
    const char *const heard[] = {"key.j", "mouse.right"};
    for (int i = 0; i < 2; i++) {
        CAPTURE(input, .where.action = jump);
        tap(input, "mouse.left");
        tap_at(input, 1, 5, 5);
        tap(input, heard[i]);
        tp_tick(input);
        assert_captured(input, heard[i]);
    }
    tp_claim(input, false, false);
    tp_set_regions(input, &(tp_region){.modal = true, .command = {tp_add_kind(input, "close"), 1}}, 1, NULL);
    CAPTURE(input, .where.action = jump);
    tap(input, "mouse.left");
    for (int tick = 0; tick < 8; tick++) assert_false(tp_tick(input).command.kind.hash);
    assert_captured(input, "mouse.left");
    finish(input);
}

TEST(trigger_captured_into_a_part_gives_its_travel) {
    tp_input *input = tp_input_create(NULL);
    add_jump(input);
    tp_action drive = AXIS(input, "drive", .bindings = {{.negative = "key.s", .positive = "key.w"}});
    CAPTURE(input, .where = {.action = drive, .part = TP_PART_POSITIVE});
    down(input, "pad.trigger_right");
    assert_ticks(input, drive, "..");
    up(input, "pad.trigger_right");
    set(input, "pad.trigger_right", 0.375F);
    tp_tick(input);
    tp_tick(input);
    assert_axis(input, drive, 0.375F);
    finish(input);
}

TEST(switching_to_another_window_binds_nothing) {
    tp_input *input = tp_input_create(NULL);
    CAPTURE(input, .where.action = add_jump(input));
    down(input, "key.alt_left");
    tp_tick(input);
    down(input, "key.tab");
    up(input, "key.alt_left");
    focus(input, false);
    focus(input, true);
    tp_tick(input);
    tap(input, "key.j");
    tp_tick(input);
    assert_captured(input, "key.j");
    finish(input);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(capture_ignores_what_was_down_and_fires_nothing),
        cmocka_unit_test(capture_takes_a_chord_or_a_modifier_on_its_release),
        cmocka_unit_test(capture_is_cancelled_filtered_and_timed_out),
        cmocka_unit_test(captured_stick_is_quiet_until_it_has_come_to_rest),
        cmocka_unit_test(capture_gives_what_fits_the_slot),
        cmocka_unit_test(capture_leaves_a_screens_button_to_it_and_can_refuse_a_clash),
        cmocka_unit_test(captured_chord_works_while_its_modifier_is_still_held),
        cmocka_unit_test(capture_hears_through_claims_and_backdrops_but_leaves_the_left_button_to_another_library),
        cmocka_unit_test(trigger_captured_into_a_part_gives_its_travel),
        cmocka_unit_test(switching_to_another_window_binds_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
