/* A replay in memory. */
#ifndef TICKPOINT_TEST_TAPE_H
#define TICKPOINT_TEST_TAPE_H

#include "frame/random_frames.h"

#include <tickpoint/replay.h>

typedef struct tape {
    uint8_t *bytes;
    size_t size;
    size_t room; /* it is full past this, unless that is 0 */
} tape;

static inline bool write_to_tape(void *user, const void *bytes, size_t size) {
    tape *out = user;
    size_t taken = out->room && out->size + size > out->room ? out->room - out->size : size;
    out->bytes = test_realloc(out->bytes, out->size + size);
    memcpy(out->bytes + out->size, bytes, taken);
    out->size += taken;
    return taken == size;
}

static inline tp_recorder *record_to_tape(tape *out, const tp_schema *schema, int players) {
    tp_recorder_desc desc = {{schema, "Prüfung", "1.2", 0xfedcba9876543210, players}, "tape", write_to_tape, out};
    tp_recorder *recorder = tp_recorder_create(&desc, NULL);
    assert_non_null(recorder);
    return recorder;
}

static inline tp_replay *play_tape(const tape *in, const tp_schema *schema, tp_error *error) {
    return tp_replay_open(&(tp_replay_desc){"tape", in->bytes, in->size, schema}, error);
}

/* Seeded ticks. A third have no hash, and a third the hash before. */
typedef struct random_ticks {
    const tp_schema *schema;
    int players;
    int32_t rarity;
    tp_random random;
    tp_replay_tick tick;
} random_ticks;

static inline const tp_replay_tick *next_random_tick(random_ticks *ticks) {
    tp_replay_tick *tick = &ticks->tick;
    for (int i = 0; i < ticks->players; i++) {
        if (!tick->number) tick->frames[i] = tp_schema_default_frame(ticks->schema);
        change_frame(&ticks->random, ticks->schema, &tick->frames[i], ticks->rarity);
    }
    tick->number++;
    tick->has_hash = !one_in(&ticks->random, 3);
    if (one_in(&ticks->random, 2)) tick->hash = tp_random_next(&ticks->random) * UINT64_C(0x9e3779b97f4a7c15);
    return tick;
}

static inline bool record_random_ticks(tp_recorder *recorder, random_ticks ticks, int count, tp_error *error) {
    for (int i = 0; i < count; i++) {
        const tp_replay_tick *tick = next_random_tick(&ticks);
        if (!tp_record(recorder, tick->frames, tick->has_hash ? &tick->hash : NULL, error)) return false;
    }
    return true;
}

static inline tape tape_of(random_ticks ticks, int count) {
    tape out = {0};
    tp_recorder *recorder = record_to_tape(&out, ticks.schema, ticks.players);
    assert_true(record_random_ticks(recorder, ticks, count, NULL));
    assert_true(tp_recorder_close(recorder, NULL));
    return out;
}

/* Closes the replay, and returns how many ticks played. Every one must be as it was made. */
static inline int count_true_ticks(tp_replay *replay, random_ticks ticks, tp_error *error) {
    int count = 0;
    for (const tp_replay_tick *read; replay && (read = tp_replay_next(replay, error)); count++) {
        const tp_replay_tick *made = next_random_tick(&ticks);
        assert_int_equal(read->number, made->number);
        assert_int_equal(read->has_hash, made->has_hash);
        if (made->has_hash) assert_int_equal(read->hash, made->hash);
        for (int i = 0; i < TP_MAX_PLAYERS; i++) {
            assert_true(i < ticks.players ? tp_same_frame(&read->frames[i], &made->frames[i]) : read->frames[i].absent);
        }
    }
    tp_replay_close(replay);
    return count;
}

#endif
