#include "chaos.h"

enum { SEEDS = 150, TICKS = 300, SETTLING_TICKS = 60 };

typedef struct tape {
    uint8_t bytes[1 << 17];
    size_t size;
    tp_frame frames[TICKS + SETTLING_TICKS][2];
} tape;

static bool write_to_tape(void *user, const void *bytes, size_t size) {
    tape *kept = user;
    assert_true(kept->size + size <= sizeof kept->bytes);
    memcpy(kept->bytes + kept->size, bytes, size);
    kept->size += size;
    return true;
}

/* Counts each action's presses less its releases, which must only ever be 0 or 1. */
static int check_edges(const tp_schema *schema, const tp_frame *frame, int *open) {
    int presses = 0;
    for (int i = 0; i < tp_schema_action_count(schema); i++) {
        tp_action action = tp_schema_action(schema, i)->action;
        presses += tp_action_pressed(frame, action);
        open[i] += tp_action_pressed(frame, action) - tp_action_released(frame, action);
        assert_int_equal(open[i], tp_action_held(frame, action));
    }
    return presses;
}

static void check_drag(const tp_frame *frame, bool *dragging) {
    assert_int_equal(*dragging, frame->drag > TP_DRAG_BEGIN);
    *dragging = frame->drag == TP_DRAG_BEGIN || frame->drag == TP_DRAG_MOVE;
}

static void check_replay(const tape *kept, const tp_schema *schema) {
    tp_error error;
    tp_replay *replay =
        tp_replay_open(&(tp_replay_desc){.bytes = kept->bytes, .size = kept->size, .schema = schema}, NULL);
    for (int tick = 0; tick < TICKS + SETTLING_TICKS; tick++) {
        const tp_replay_tick *played = tp_replay_next(replay, &error);
        assert_non_null(played);
        assert_memory_equal(played->frames, kept->frames[tick], sizeof kept->frames[tick]);
    }
    assert_null(tp_replay_next(replay, &error));
    assert_int_equal(error.code, TP_OK);
    tp_replay_close(replay);
}

static int play_seed(uint64_t seed, tape *kept) {
    chaos game;
    assert_true(chaos_start(&game, seed, (tp_allocator){0}));
    const tp_schema *schema = tp_input_schema(game.input);
    kept->size = 0;
    tp_recorder *recorder = tp_recorder_create(
        &(tp_recorder_desc){.header = {.schema = schema, .players = 2}, .write = write_to_tape, .user = kept}, NULL);
    int open[2][TP_MAX_ACTIONS] = {{0}}, presses = 0;
    bool dragging = false;
    for (int tick = 0; tick < TICKS + SETTLING_TICKS; tick++) {
        for (int n = tick < TICKS ? tp_random_between(&game.random, -4, 12) : 0; n > 0; n--) chaos_push(&game);
        if (tick < TICKS && tp_random_between(&game.random, 0, 5) == 0) chaos_meddle(&game);
        if (tick == TICKS) chaos_let_go(&game);
        tp_tick(game.input);
        for (int player = 0; player < 2; player++) {
            kept->frames[tick][player] = *tp_player_frame(game.input, player);
            presses += check_edges(schema, &kept->frames[tick][player], open[player]);
        }
        check_drag(&kept->frames[tick][0], &dragging);
        tp_error error;
        if (!tp_record(recorder, kept->frames[tick], NULL, &error)) fail_msg("%s", error.message);
    }
    assert_memory_equal(open, (int[2][TP_MAX_ACTIONS]){{0}}, sizeof open);
    assert_false(dragging);
    assert_true(tp_recorder_close(recorder, NULL));
    check_replay(kept, schema);
    finish(game.input);
    return presses;
}

TEST(every_press_gets_one_release_and_the_replay_gives_the_same_frames) {
    tape *kept = malloc(sizeof *kept);
    int presses = 0;
    for (uint64_t seed = 1; seed <= SEEDS; seed++) presses += play_seed(seed, kept);
    assert_true(presses > SEEDS * 50);
    free(kept);
}

enum { KEYS = 5 };

/* What a player has pressed on one control, and its action and its polled state haven't yet shown. */
typedef struct pressed_key {
    tp_action action;
    tp_control control;
    bool is_down;
    int waiting, polled_waiting;
    int order[4]; /* of each press that waits, among all presses */
} pressed_key;

/* Returns whether it pushed out an older press. */
static bool note_press(pressed_key *key, int order) {
    bool dropped = key->waiting == 4 || key->polled_waiting == 4;
    if (key->waiting == 4) memmove(key->order, key->order + 1, (size_t)--key->waiting * sizeof(int));
    key->order[key->waiting++] = order;
    key->polled_waiting += key->polled_waiting < 4;
    return dropped;
}

static void check_order(const tp_input *input, pressed_key keys[KEYS]) {
    int latest_shown = 0;
    for (pressed_key *key = keys; key < keys + KEYS; key++) {
        key->polled_waiting -= tp_control_pressed(input, key->control);
        if (edge(input, key->action) != 'P') continue;
        assert_true(key->waiting > 0);
        if (key->order[0] > latest_shown) latest_shown = key->order[0];
        memmove(key->order, key->order + 1, (size_t)--key->waiting * sizeof(int));
    }
    for (int i = 0; i < KEYS; i++) assert_true(!keys[i].waiting || keys[i].order[0] > latest_shown);
}

TEST(no_press_is_lost_doubled_or_reordered_within_the_limit) {
    const char *const controls[KEYS] = {"key.a", "key.shift_left", "mouse.left", "pad.x", "pad.trigger_left"};
    for (uint64_t seed = 1; seed <= SEEDS; seed++) {
        tp_random random = tp_random_start(seed, 0);
        tp_input *input = tp_input_create(NULL);
        pressed_key keys[KEYS];
        uint32_t beyond_the_limit = 0;
        int presses = 0;
        plug(input, PAD);
        for (int i = 0; i < KEYS; i++) {
            tp_action action = BUTTON(input, controls[i], .bindings = {{.control = controls[i]}});
            keys[i] = (pressed_key){action, tp_find_control(controls[i], NULL)};
        }
        for (int tick = 0; tick < TICKS + SETTLING_TICKS; tick++) {
            for (int n = tick < TICKS ? tp_random_between(&random, -30, 25) : 0; n > 0; n--) {
                int i = tp_random_between(&random, 0, KEYS - 1), goes_down = tp_random_between(&random, 0, 1);
                set(input, controls[i], (float)goes_down);
                if (goes_down && !keys[i].is_down) beyond_the_limit += note_press(&keys[i], ++presses);
                keys[i].is_down = goes_down;
            }
            tp_tick(input);
            check_order(input, keys);
        }
        for (int i = 0; i < KEYS; i++) {
            assert_true(keys[i].waiting == 0 && (edge(input, keys[i].action) == 'H') == keys[i].is_down);
        }
        assert_int_equal(tp_get_drops(input).presses, beyond_the_limit);
        finish(input);
    }
}

TEST(peeking_changes_no_frame) {
    for (uint64_t seed = 1; seed <= 30; seed++) {
        chaos plain, peeking;
        assert_true(chaos_start(&plain, seed, (tp_allocator){0}));
        assert_true(chaos_start(&peeking, seed, (tp_allocator){0}));
        tp_action look = tp_find_action(peeking.input, "look", NULL)->action;
        for (int step = 1; step <= TICKS * 4; step++) {
            chaos_push(&plain);
            chaos_push(&peeking);
            tp_peek(peeking.input, 0, look);
            if (step % 4) continue;
            tp_frame a = tp_tick(plain.input), b = tp_tick(peeking.input);
            assert_true(tp_same_frame(&a, &b));
        }
        finish(plain.input);
        finish(peeking.input);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_press_gets_one_release_and_the_replay_gives_the_same_frames),
        cmocka_unit_test(no_press_is_lost_doubled_or_reordered_within_the_limit),
        cmocka_unit_test(peeking_changes_no_frame),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
