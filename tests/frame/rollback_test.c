/* Two peers exchange packed frames over a link that delays, reorders and loses packets. */
#include "frame/random_frames.h"

#include <tickpoint/history.h>

enum { TICKS = 400, MOST_DELAY = 9, FRAMES_A_PACKET = 16 };

typedef struct game {
    uint64_t hash;
    tp_history histories[2];
} game;

typedef struct packet {
    int arrives, first, count, acknowledged;
    size_t size;
    uint8_t bytes[FRAMES_A_PACKET * TP_MAX_PACKED];
} packet;

typedef struct peer {
    int player;
    int stepped, confirmed, acknowledged; /* ticks: played, had from the other, and had by the other */
    int rollbacks, presses_heard;
    tp_frame frames[TICKS + 1][2]; /* by tick; the other's are guesses past `confirmed` */
    game states[TICKS + 1];
    packet inbox[MOST_DELAY + 1];
} peer;

static void step(const tp_schema *schema, game *state, const tp_frame frames[2]) {
    for (int i = 0; i < 2; i++) {
        tp_history_add(&state->histories[i], &frames[i]);
        if (state->hash % 3 == 0) state->hash += tp_take_press(&state->histories[i], action_named(schema, "fire"), 5);
        const uint8_t *bytes = (const uint8_t *)&frames[i];
        for (size_t n = 0; n < sizeof *frames; n++) state->hash = (state->hash ^ bytes[n]) * 0x100000001b3;
    }
}

static void step_from(const tp_schema *schema, peer *me, int first) {
    int other = 1 - me->player;
    for (int tick = first; tick <= me->stepped; tick++) {
        if (tick > me->confirmed) me->frames[tick][other] = tp_predict(schema, &me->frames[tick - 1][other]);
        me->states[tick] = me->states[tick - 1];
        step(schema, &me->states[tick], me->frames[tick]);
    }
}

static void send_frames(const tp_schema *schema, const peer *me, packet *out, int arrives) {
    *out = (packet){.arrives = arrives, .first = me->acknowledged + 1, .acknowledged = me->confirmed};
    for (int tick = out->first; tick <= me->stepped && out->count < FRAMES_A_PACKET; tick++, out->count++) {
        const tp_frame *base = &me->frames[tick - 1][me->player];
        out->size += tp_pack(schema, &me->frames[tick][me->player], base, out->bytes + out->size);
    }
}

static void receive_frames(const tp_schema *schema, peer *me, const packet *in) {
    int other = 1 - me->player, first_wrong = 0;
    size_t used = 0;
    if (in->acknowledged > me->acknowledged) me->acknowledged = in->acknowledged;
    for (int tick = in->first; tick < in->first + in->count; tick++) {
        tp_frame frame;
        size_t size = tp_unpack(schema, &frame, &me->frames[tick - 1][other], in->bytes + used, in->size - used, NULL);
        assert_true(size);
        used += size;
        if (!first_wrong && !tp_same_frame(&frame, &me->frames[tick][other])) first_wrong = tick;
        me->frames[tick][other] = frame;
        if (tick > me->confirmed) me->confirmed = tick;
    }
    if (first_wrong) step_from(schema, me, first_wrong);
    me->rollbacks += first_wrong != 0;
}

static void count_press(void *user, tp_action action, const tp_frame *frame) {
    *(int *)user += tp_action_pressed(frame, action);
}

/* Plays with no network, giving each peer its own player's frames. */
static uint64_t play_alone(const tp_schema *schema, tp_random *random, peer *peers, int *presses) {
    game state = {0};
    tp_frame frames[2] = {tp_schema_default_frame(schema), tp_schema_default_frame(schema)};
    for (int i = 0; i < 2; i++) memcpy(peers[i].frames[0], frames, sizeof frames);
    for (int tick = 1; tick <= TICKS; tick++) {
        for (int i = 0; i < 2; i++) {
            frames[i] = tp_predict(schema, &frames[i]);
            change_frame(random, schema, &frames[i], 40);
            peers[i].frames[tick][i] = frames[i];
        }
        *presses += tp_action_pressed(&frames[0], action_named(schema, "fire"));
        step(schema, &state, frames);
    }
    return state.hash;
}

TEST(peers_that_predict_and_roll_back_end_on_the_hash_of_a_run_with_no_network) {
    tp_schema *schema = varied_schema(false);
    for (uint64_t seed = 1; seed <= 3; seed++) {
        tp_random random = tp_random_start(seed, 0);
        peer *peers = test_calloc(2, sizeof *peers);
        peers[1].player = 1;
        int presses = 0;
        uint64_t hash = play_alone(schema, &random, peers, &presses);
        tp_handlers *handlers = tp_handlers_create(NULL, NULL);
        tp_handler_desc counter = {action_named(schema, "fire"), count_press, NULL, &peers[0].presses_heard};
        tp_subscribe(handlers, &counter, NULL);
        for (int now = 1; peers[0].confirmed < TICKS || peers[1].confirmed < TICKS; now++) {
            assert_in_range(now, 1, 3 * TICKS);
            for (peer *me = peers; me < peers + 2; me++) {
                for (int i = 0; i <= MOST_DELAY; i++) {
                    if (me->inbox[i].arrives == now) receive_frames(schema, me, &me->inbox[i]);
                }
                if (me->stepped < TICKS) step_from(schema, me, ++me->stepped);
                if (me == peers && now <= TICKS) tp_dispatch(handlers, &me->frames[now][0]);
                int arrives = one_in(&random, 3) ? 0 : now + tp_random_between(&random, 1, MOST_DELAY);
                send_frames(schema, me, &peers[1 - me->player].inbox[now % (MOST_DELAY + 1)], arrives);
            }
        }
        for (int i = 0; i < 2; i++) {
            assert_int_equal(peers[i].states[TICKS].hash, hash);
            assert_in_range(peers[i].rollbacks, 20, TICKS);
        }
        assert_true(presses > 0);
        assert_int_equal(peers[0].presses_heard, presses);
        tp_handlers_destroy(handlers);
        test_free(peers);
    }
    tp_schema_destroy(schema);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(peers_that_predict_and_roll_back_end_on_the_hash_of_a_run_with_no_network),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
