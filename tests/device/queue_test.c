#include "rig.h"

TEST(no_length_of_stall_with_moving_sticks_and_fingers_loses_anything) {
    tp_input *input = INPUT(.pointer = {.click = TP_CLICK_SELECT});
    tp_action forward = BUTTON(input, "forward", .bindings = {{.control = "key.w"}});
    tp_action flick = BUTTON(input, "flick", .bindings = {{.control = "pad.stick_right.left"}});
    tp_action steer = AXIS(input, "steer", .bindings = {{.control = "pad.stick_left.x", .dead_zone = TP_ZERO}});
    plug(input, PAD);
    down(input, "key.w");
    touch(input, TP_TOUCH_BEGIN, 1, 100, 100);
    assert_ticks(input, forward, "P");
    for (int i = 0; i < 20000; i++) {
        set(input, "pad.stick_left.x", 0.25F + (float)(i % 8) / 16);
        set(input, "pad.stick_right.x", i == 700 ? -1 : (float)(i % 3) / 100);
        touch(input, TP_TOUCH_MOVE, 1, i == 900 ? 150 : 100 + (float)(i % 5), 100);
        tp_push(input, &(tp_event){.type = TP_EVENT_KEY, .key = {26, true, true}});
        motion(input, 0.1F, 0);
    }
    touch(input, TP_TOUCH_END, 1, 100, 100);
    assert_false(tp_tick(input).click);
    assert_true(edge(input, forward) == 'H' && edge(input, flick) == 'P');
    assert_axis(input, steer, 0.6875F);
    assert_float_equal(tp_get_mouse(input).motion.x, 2000, 1);
    assert_int_equal(tp_get_drops(input).events, 0);
    finish(input);
}

TEST(click_keeps_its_place_in_a_stall) {
    tp_input *input = INPUT(.pointer = {.click = TP_CLICK_SELECT});
    plug(input, PAD);
    for (int i = 0; i < 3000; i++) {
        cursor(input, (float)(i % 700), 5);
        set(input, "pad.stick_left.x", (float)(i % 7) / 100);
        if (i == 123) tap(input, "mouse.left");
    }
    tp_frame frame = tp_tick(input);
    assert_true(frame.click);
    assert_point(frame.point, 123, 5);
    finish(input);
}

enum { SUBJECTS = 255 + 255 + TP_PAD_BUTTON_COUNT };

static tp_event press_of(int subject, bool is_down) {
    if (subject < 255) return (tp_event){.type = TP_EVENT_KEY, .key = {(uint8_t)(subject + 1), is_down, false}};
    if (subject < 510) return (tp_event){.type = TP_EVENT_BUTTON, .button = {(uint8_t)(subject - 254), is_down}};
    return (tp_event){.type = TP_EVENT_PAD_BUTTON, .pad_button = {PAD, (tp_pad_button)(subject - 510), is_down}};
}

/* Returns the trigger's last travel. */
static float flood(tp_input *input, tp_random *random, int spread, bool held[SUBJECTS]) {
    float travel = 0;
    for (uint32_t i = 0; i < 4000; i++) {
        int subject = SUBJECTS - 1 - tp_random_between(random, 0, spread - 1);
        held[subject] = tp_random_between(random, 0, 1);
        tp_event event = press_of(subject, held[subject]);
        tp_push(input, &event);
        travel = (float)tp_random_between(random, 0, 16) / 16;
        set(input, "pad.trigger_left", travel);
        if (i % 4 == 0) tap_at(input, 100 + i, 5, 5);
        if (i % 9 == 0) tp_push_text(input, "a");
    }
    return travel;
}

TEST(after_an_overflow_just_what_is_really_held_reads_as_held) {
    const int spreads[] = {3, 40, 300, SUBJECTS};
    for (uint64_t seed = 0; seed < 8; seed++) {
        tp_random random = tp_random_start(seed, 0);
        tp_input *input = tp_input_create(NULL);
        tp_action move = VEC2(input, "move", .bindings = {{.control = "pad.stick_left"}});
        tp_action last = BUTTON(input, "last", .bindings = {{.control = "pad.touchpad"}});
        tp_set_regions(input,
                       &(tp_region){.rect = {0, 400, 200, 200}, .control = tp_find_control("pad.stick_left", NULL)}, 1,
                       NULL);
        bool held[SUBJECTS] = {false};
        plug(input, PAD);
        touch(input, TP_TOUCH_BEGIN, 1, 100, 500);
        touch(input, TP_TOUCH_MOVE, 1, 200, 500);
        float travel = flood(input, &random, spreads[seed % 4], held);
        for (int tick = 0; tick < 12; tick++) tp_tick(input);
        assert_true(tp_get_drops(input).events > 0);
        for (int subject = 0; subject < SUBJECTS; subject++) {
            tp_event event = press_of(subject, true);
            assert_int_equal(tp_control_down(input, tp_event_control(&event)), held[subject]);
        }
        assert_int_equal(edge(input, last) == 'H', held[SUBJECTS - 1]);
        assert_true(tp_control_value(input, tp_find_control("pad.trigger_left", NULL)).x == travel);
        assert_vec2(input, move, 1, 0);
        finish(input);
    }
}

TEST(queue_that_cannot_make_room_leaves_nothing_stuck) {
    tp_input *input = tp_input_create(NULL);
    tp_action jump = BUTTON(input, "jump", .bindings = {{.control = "key.space"}});
    down(input, "key.space");
    assert_ticks(input, jump, "P");
    for (uint32_t pad = 0; pad < 1100; pad++) unplug(input, pad);
    up(input, "key.space");
    assert_ticks(input, jump, "R.");
    finish(input);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_length_of_stall_with_moving_sticks_and_fingers_loses_anything),
        cmocka_unit_test(click_keeps_its_place_in_a_stall),
        cmocka_unit_test(after_an_overflow_just_what_is_really_held_reads_as_held),
        cmocka_unit_test(queue_that_cannot_make_room_leaves_nothing_stuck),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
