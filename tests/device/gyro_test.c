#include "rig.h"

#include <math.h>

enum { SAMPLES_A_TICK = 4 };

typedef struct camera {
    tp_input *input;
    tp_action look;
    tp_random noise;
} camera;

static camera start_camera(void) {
    tp_input *input = INPUT(0);
    plug(input, PAD);
    return (camera){input, VEC2(input, "look", .bindings = {{.control = "pad.gyro"}}), tp_random_start(1, 0)};
}

static void sense(tp_input *input, tp_event_type type, tp_vec3 axes, float seconds) {
    tp_push(input, &(tp_event){type, .sensor = {PAD, axes.x, axes.y, axes.z, seconds}});
}

/* Up to a fifth of a degree a second either way, as a real pad on a table has. */
static float jitter(camera *view) {
    return (float)tp_random_between(&view->noise, -2000, 2000) / 10000;
}

/* Returns how far the camera turns in that time. */
static tp_vec2 turn_for(camera *view, tp_vec3 rate, int seconds) {
    tp_vec2 turned = {0};
    for (int tick = 0; tick < 60 * seconds; tick++) {
        for (int i = 0; i < SAMPLES_A_TICK; i++) {
            tp_vec3 sample = {rate.x + jitter(view), rate.y + jitter(view), rate.z};
            sense(view->input, TP_EVENT_GYRO, sample, 1.0F / 60 / SAMPLES_A_TICK);
        }
        tp_tick(view->input);
        turned.x += number(view->input, view->look, 0);
        turned.y += number(view->input, view->look, 1);
    }
    return turned;
}

TEST(bias_is_gone_within_five_seconds_and_a_slow_turn_is_not_taken_for_it) {
    camera view = start_camera();
    const tp_vec3 bias = {1.2F, -0.9F, 0.3F};
    turn_for(&view, bias, 5);
    tp_vec2 drift = turn_for(&view, bias, 55);
    assert_true(fabsf(drift.x) < 0.2F && fabsf(drift.y) < 0.2F);
    tp_vec2 turned = turn_for(&view, (tp_vec3){bias.x, bias.y - 1, bias.z}, 20);
    assert_float_equal(turned.x, 20, 0.5F);
    finish(view.input);
}

TEST(turn_from_the_first_moment_is_kept_or_is_unlearnt_once_the_pad_is_still) {
    camera view = start_camera();
    assert_float_equal(turn_for(&view, (tp_vec3){0, -4, 0}, 10).x, 40, 0.2F);
    turn_for(&view, (tp_vec3){0, -2, 0}, 5);
    turn_for(&view, (tp_vec3){0}, 5);
    assert_float_equal(turn_for(&view, (tp_vec3){0}, 10).x, 0, 0.2F);
    finish(view.input);
}

TEST(turning_is_about_gravity_however_the_pad_is_tilted) {
    camera view = start_camera();
    sense(view.input, TP_EVENT_ACCELEROMETER, (tp_vec3){0, 0.6F * 9.8F, -0.8F * 9.8F}, 0);
    assert_float_equal(turn_for(&view, (tp_vec3){0, -0.6F * 30, 0.8F * 30}, 1).x, 30, 0.1F);

    /* Its nose goes down until it is flat, which the gyro alone can follow. */
    assert_float_equal(turn_for(&view, (tp_vec3){-53.13F, 0, 0}, 1).y, -53.13F, 0.1F);
    assert_float_equal(turn_for(&view, (tp_vec3){0, 30, 0}, 1).x, -30, 0.1F);
    finish(view.input);
}

TEST(stall_loses_no_turn_and_the_peek_has_it) {
    camera view = start_camera();
    for (int i = 0; i < 20000; i++) sense(view.input, TP_EVENT_GYRO, (tp_vec3){i % 2 ? 10 : 0, -10, 0}, 0.001F);
    assert_float_equal(tp_peek(view.input, 0, view.look).x, 200, 0.01F);
    tp_tick(view.input);
    assert_float_equal(number(view.input, view.look, 1), 100, 0.01F);
    assert_int_equal(tp_get_drops(view.input).events, 0);
    assert_int_equal(tp_last_device(view.input, 0), 0);
    finish(view.input);
}

TEST(gyro_can_end_a_chord_and_is_on_only_while_bound) {
    tp_input *input = INPUT(0);
    tp_action aim = AXIS(input, "aim");
    plug(input, PAD);
    tp_tick(input);
    assert_false(tp_get_requests(input).gyro);
    assert_true(tp_rebind(input, &(tp_rebind_desc){.action = aim}, "pad.trigger_left+pad.gyro.y", NULL));
    sense(input, TP_EVENT_GYRO, (tp_vec3){100, 0, 0}, 0.01F);
    set(input, "pad.trigger_left", 1);
    sense(input, TP_EVENT_GYRO, (tp_vec3){200, 0, 0}, 0.01F);
    sense(input, TP_EVENT_GYRO, (tp_vec3){NAN, 0, 0}, 0.01F);
    sense(input, TP_EVENT_GYRO, (tp_vec3){200, 0, 0}, -1);
    tp_tick(input);
    assert_axis(input, aim, 2);
    assert_true(tp_get_requests(input).gyro);
    assert_true(tp_reset_bindings(input, 0, aim, NULL));
    tp_tick(input);
    assert_false(tp_get_requests(input).gyro);
    finish(input);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(bias_is_gone_within_five_seconds_and_a_slow_turn_is_not_taken_for_it),
        cmocka_unit_test(turn_from_the_first_moment_is_kept_or_is_unlearnt_once_the_pad_is_still),
        cmocka_unit_test(turning_is_about_gravity_however_the_pad_is_tilted),
        cmocka_unit_test(stall_loses_no_turn_and_the_peek_has_it),
        cmocka_unit_test(gyro_can_end_a_chord_and_is_on_only_while_bound),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
