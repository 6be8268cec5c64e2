#include "rig.h"

#include <math.h>

TEST(step_that_is_negative_or_not_finite_is_refused) {
    tp_input *input = INPUT(0);
    tp_action jump = BUTTON(input, "jump", .bindings = {{.control = "key.space"}});
    down(input, "key.space");
    const double bad[] = {-0.001, NAN, INFINITY, 1001};
    for (size_t i = 0; i < sizeof bad / sizeof bad[0]; i++) {
        tp_error error;
        assert_false(tp_tick_variable(input, bad[i], &error));
        assert_string_equal(error.place, "seconds");
    }
    assert_true(tp_tick_variable(input, 0, NULL));
    assert_true(edge(input, jump) == 'P' && tp_player_frame(input, 0)->step_microseconds == 1);
    assert_int_equal(tp_tick(input).step_microseconds, 0);
    finish(input);
}

TEST(stick_drawn_with_the_peek_never_jumps_at_a_tick) {
    tp_input *input = INPUT(0);
    tp_action look = VEC2(
        input, "look",
        .bindings = {{.control = "pad.stick_right", .scale = {180}, .per_second = true}, {.control = "mouse.motion"}});
    tp_action move = VEC2(input, "move", .bindings = {{.control = "pad.stick_right"}});
    plug(input, PAD);
    set(input, "pad.stick_right.x", 1);
    motion(input, 10, 0);
    assert_float_equal(tp_peek(input, 0, look).x, 10, 1e-4F);
    assert_float_equal(tp_peek_ahead(input, 0, look, 0.5).x, 11.5F, 1e-4F);
    assert_float_equal(tp_peek_ahead(input, 0, look, 1).x, 13, 1e-4F);
    assert_float_equal(tp_peek_ahead(input, 0, move, 1).x, 0, 0);
    tp_tick(input);
    assert_vec2(input, look, 13, 0);
    assert_float_equal(tp_peek_ahead(input, 0, look, 0).x, 0, 0);
    finish(input);
}

/* What a second of play comes to. */
typedef struct outcome {
    int64_t microseconds, charged_at, turn;
    int repeats;
} outcome;

typedef struct controls {
    tp_action look, charge, scroll;
} controls;

static uint64_t step_outcome(outcome *state, const controls *actions, const tp_frame *frame) {
    state->microseconds += frame->step_microseconds;
    state->turn += frame->values[actions->look.slot];
    if (tp_action_pressed(frame, actions->charge)) state->charged_at = state->microseconds;
    state->repeats += tp_action_pressed(frame, actions->scroll);
    return (uint64_t)(state->microseconds * 31 + state->charged_at * 17 + state->turn * 7 + state->repeats);
}

typedef struct tape {
    unsigned char bytes[8192];
    size_t size;
} tape;

static bool write_to_tape(void *user, const void *bytes, size_t size) {
    tape *kept = user;
    assert_in_range(kept->size + size, 0, sizeof kept->bytes);
    memcpy(kept->bytes + kept->size, bytes, size);
    kept->size += size;
    return true;
}

static void assert_replays(const tp_input *input, const controls *actions, const tape *kept, int64_t microseconds) {
    tp_replay *replay = tp_replay_open(
        &(tp_replay_desc){.bytes = kept->bytes, .size = kept->size, .schema = tp_input_schema(input)}, NULL);
    outcome state = {0};
    for (const tp_replay_tick *tick; (tick = tp_replay_next(replay, NULL)) != NULL;) {
        assert_true(tick->has_hash && tp_replay_verify(replay, step_outcome(&state, actions, tick->frames), NULL));
    }
    assert_int_equal(state.microseconds, microseconds);
    tp_replay_close(replay);
}

TEST(second_of_play_comes_to_the_same_at_any_frame_rate_and_replays) {
    enum { RAGGED = 0 };
    const int rates[] = {30, 60, 144, RAGGED};
    for (size_t i = 0; i < sizeof rates / sizeof rates[0]; i++) {
        tp_input *input = INPUT(0);
        controls actions = {
            VEC2(input, "look", .bindings = {{.control = "pad.stick_right", .scale = {180}, .per_second = true}}),
            BUTTON(input, "charge", .bindings = {{.control = "pad.a", .hold = 30}}),
            BUTTON(input, "scroll", .bindings = {{.control = "pad.a", .repeat_delay = 15, .repeat_interval = 10}})};
        tape kept = {.size = 0};
        tp_recorder *recorder = tp_recorder_create(
            &(tp_recorder_desc){{tp_input_schema(input)}, .write = write_to_tape, .user = &kept}, NULL);
        plug(input, PAD);
        set(input, "pad.stick_right.x", 1);
        down(input, "pad.a");
        tp_random random = tp_random_start(1, 0);
        outcome state = {0};
        for (double left = 1; left > 1e-9;) {
            double seconds =
                fmin(left, rates[i] == RAGGED ? tp_random_between(&random, 2, 40) / 1000.0 : 1.0 / rates[i]);
            left -= seconds;
            assert_true(tp_tick_variable(input, seconds, NULL));
            uint64_t hash = step_outcome(&state, &actions, tp_player_frame(input, 0));
            assert_true(tp_record(recorder, tp_player_frame(input, 0), &hash, NULL));
        }
        assert_float_equal((float)state.turn / TP_VALUE_ONE, 180, 0.02F);
        /* The hold comes in the step in which half a second ends. */
        assert_in_range(state.charged_at, 499900, rates[i] == RAGGED ? 540000 : 500100);
        assert_int_equal(state.repeats, 6);
        assert_true(tp_recorder_close(recorder, NULL));
        assert_replays(input, &actions, &kept, state.microseconds);
        finish(input);
    }
}

TEST(taps_clicks_fingers_and_captures_go_by_the_time_that_passes) {
    tp_input *input = INPUT(.pointer = {.click = TP_CLICK_SELECT});
    tp_action dash = BUTTON(input, "dash", .bindings = {{.control = "key.d", .taps = 2}});
    tp_action flag = BUTTON(input, "flag", .bindings = {{.control = "touch.hold"}});
    cursor(input, 5, 5);
    for (int steps = 80; steps <= 82; steps += 2) {
        for (int press = 0; press < 2; press++) {
            tap(input, "key.d");
            tap(input, "mouse.left");
            for (int i = 0; i < (press ? 1 : steps); i++) tp_tick_variable(input, 0.005, NULL);
        }
        assert_int_equal(edge(input, dash) == 'P', steps == 80);
        assert_int_equal(tp_player_frame(input, 0)->count, steps == 80 ? 2 : 1);
        tp_tick_variable(input, 1, NULL);
    }
    touch(input, TP_TOUCH_BEGIN, 1, 50, 50);
    tp_tick_variable(input, 0.49, NULL);
    assert_int_equal(edge(input, flag), '.');
    tp_tick_variable(input, 0.01, NULL);
    assert_int_equal(edge(input, flag), 'P');
    tp_capture_start(input, &(tp_capture_desc){.where.action = dash, .timeout = 60}, NULL);
    for (int i = 1; i <= 4; i++) {
        tp_tick_variable(input, 0.25, NULL);
        assert_int_equal(tp_get_capture(input)->state, i < 4 ? TP_CAPTURE_LISTENING : TP_CAPTURE_TIMED_OUT);
    }
    finish(input);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(step_that_is_negative_or_not_finite_is_refused),
        cmocka_unit_test(stick_drawn_with_the_peek_never_jumps_at_a_tick),
        cmocka_unit_test(second_of_play_comes_to_the_same_at_any_frame_rate_and_replays),
        cmocka_unit_test(taps_clicks_fingers_and_captures_go_by_the_time_that_passes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
