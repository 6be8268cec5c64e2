/* A pad's gyro through SDL. Time is that of the samples, so nothing here waits. */
#include "sdl_rig.h"

enum { SAMPLES_A_TICK = 5, SAMPLE_MICROSECONDS = 1000000 / RIG_SENSOR_RATE };

static const tp_vec3 bias = {0.8F, -1.2F, 0.3F}, flat = {0, 9.81F, 0};

static tp_input *input;
static tp_vec2_action look;
static rig_pad pad;
static uint64_t now;
static tp_random shakes;

static tp_vec2 step(void) {
    rig_pump();
    tp_frame frame = tp_tick(input);
    return tp_vec2_value(&frame, look);
}

static void bind_look(const char *control) {
    assert_true(tp_rebind(input, &(tp_rebind_desc){.action = look.action}, control, NULL));
    step();
    step();
}

static int set_up(void **state) {
    (void)state;
    rig_open(1);
    now = 1;
    shakes = tp_random_start(1, 0);
    input = tp_input_create(NULL);
    look = tp_add_vec2(input, &(tp_action_desc){.name = "look", .bindings = {{.control = "pad.stick_right"}}});
    if (!rig_attach(input)) return 1;
    rig_plug(&pad, (rig_model){"Plain pad", 0x1209, 0x0001});
    step();
    return 0;
}

static int tear_down(void **state) {
    (void)state;
    return rig_finish(input);
}

static void send_gyro(tp_vec3 degrees, uint64_t stamp) {
    const float radians = 3.14159265F / 180;
    rig_sense(&pad, RIG_GYRO, (tp_vec3){degrees.x * radians, degrees.y * radians, degrees.z * radians}, stamp);
}

/* Up to 0.2 degrees a second either way. */
static float noise(void) {
    return (float)tp_random_between(&shakes, -2000, 2000) / 10000;
}

/* Returns how far the camera turns while a biased, noisy pad turns at `rate`. */
static tp_vec2 turn_for(int seconds, tp_vec3 rate, tp_vec3 up) {
    tp_vec2 camera = {0};
    for (int sample = 1; sample <= seconds * RIG_SENSOR_RATE; sample++) {
        now += SAMPLE_MICROSECONDS;
        tp_vec3 read = rate;
        read.x += bias.x + noise();
        read.y += bias.y + noise();
        read.z += bias.z + noise();
        rig_sense(&pad, RIG_ACCELEROMETER, up, now);
        send_gyro(read, now);
        if (sample % SAMPLES_A_TICK) continue;
        tp_vec2 turn = step();
        camera = (tp_vec2){camera.x + turn.x, camera.y + turn.y};
    }
    return camera;
}

TEST(pad_that_lies_still_for_a_minute_stops_drifting_within_five_seconds) {
    bind_look("pad.gyro");
    assert_float_equal(turn_for(1, (tp_vec3){0}, flat).x, -bias.y, 0.05);
    turn_for(4, (tp_vec3){0}, flat);
    tp_vec2 drift = turn_for(55, (tp_vec3){0}, flat);
    assert_float_equal(drift.x, 0, 0.1);
    assert_float_equal(drift.y, 0, 0.1);
}

TEST(slow_turn_is_not_taken_for_bias) {
    bind_look("pad.gyro");
    turn_for(5, (tp_vec3){0}, flat);
    assert_float_equal(turn_for(20, (tp_vec3){0, -1.5F, 0}, flat).x, 30, 0.5);
}

TEST(pad_that_stands_on_end_turns_about_gravity) {
    bind_look("pad.gyro");
    const tp_vec3 on_end = {0, 0, -9.81F};
    turn_for(5, (tp_vec3){0}, on_end);
    assert_float_equal(turn_for(1, (tp_vec3){0, 0, 90}, on_end).x, 90, 0.5);
}

TEST(sample_lasts_from_the_last_stamp_or_else_as_the_rate_says) {
    const tp_vec3 a_degree_a_millisecond = {1000, 0, 0};
    const struct {
        uint64_t stamp;
        float milliseconds;
    } samples[] = {{0, 4}, {0, 4}, {1000, 4}, {11000, 10}, {11000, 0}, {9000000, 4}, {5000, 4}, {6000, 1}};
    bind_look("pad.gyro");
    for (size_t i = 0; i < sizeof samples / sizeof *samples; i++) {
        send_gyro(a_degree_a_millisecond, samples[i].stamp);
        float turn = step().y;
        assert_float_equal(turn, samples[i].milliseconds, 0.01);
    }
}

TEST(sensors_are_on_only_while_bound_but_for_one_that_the_game_switched_on) {
    assert_false(rig_sensor_is_on(&pad, RIG_GYRO) || rig_sensor_is_on(&pad, RIG_ACCELEROMETER));
    rig_switch_sensor_on(&pad, RIG_ACCELEROMETER);
    bind_look("pad.gyro");
    assert_true(rig_sensor_is_on(&pad, RIG_GYRO));
    bind_look("pad.stick_right");
    assert_true(!rig_sensor_is_on(&pad, RIG_GYRO) && rig_sensor_is_on(&pad, RIG_ACCELEROMETER));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RIGGED(pad_that_lies_still_for_a_minute_stops_drifting_within_five_seconds),
        RIGGED(slow_turn_is_not_taken_for_bias),
        RIGGED(pad_that_stands_on_end_turns_about_gravity),
        RIGGED(sample_lasts_from_the_last_stamp_or_else_as_the_rate_says),
        RIGGED(sensors_are_on_only_while_bound_but_for_one_that_the_game_switched_on),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
