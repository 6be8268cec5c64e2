/* Two peers do as GGPO and GekkoNet do: they exchange bytes with delay and loss, predict by repeating the last, roll
 * back, and stall when too far ahead. */
#include "test.h"

#include <math.h>

#include "duel.h"

enum { PLAYED = 2000, TICKS = 2300, DELAY = 3, WINDOW = 8, SIZE = 2, LOSS_PERCENT = 5 };

typedef struct peer {
    int me;
    bool by_hand; /* it packs its own bits, as a game without the fixed encoding would, and queues each change */
    uint8_t changes[TICKS][SIZE];
    int changes_made, changes_sent; /* the first is of no input */
    duel_player player;
    tp_outbox *outbox;
    uint8_t inputs[TICKS + 1][2][SIZE]; /* of each tick from 1; the other's are guesses past `confirmed` */
    duel states[WINDOW + 2];
    int tick, offered, confirmed;
    int in_flight[DELAY]; /* a packet has all inputs up to this tick */
    int rollbacks, stalls, phantom_presses;
} peer;

static duel *state_after(peer *self, int tick) {
    return &self->states[tick % (WINDOW + 2)];
}

static void pack_by_hand(peer *self) {
    const duel_player *player = &self->player;
    uint8_t *bytes = self->changes[self->changes_made + 1];
    tp_vec2 stick = player->stick;
    bool tilted = hypotf(stick.x, stick.y) > 0.2F;
    bytes[0] = (uint8_t)(tilted ? 1 + (lroundf(atan2f(stick.y, stick.x) / 0.785398F) & 7) : 0);
    bytes[1] = 0;
    for (int i = 0; i < DUEL_BUTTONS; i++) bytes[1] |= (uint8_t)(player->down[i] << i);
    self->changes_made += memcmp(bytes, self->changes[self->changes_made], SIZE) != 0;
}

static void step_tick(peer *self, int tick) {
    int other = !self->me;
    if (tick > self->confirmed) memcpy(self->inputs[tick][other], self->inputs[self->confirmed][other], SIZE);
    if (self->by_hand) return; /* only its rollbacks count, and those follow from the bytes */
    duel *game = state_after(self, tick);
    *game = *state_after(self, tick - 1);
    tp_frame frames[2];
    for (int p = 0; p < 2; p++) {
        frames[p] = tp_inbox_read(&game->inboxes[p], tp_input_schema(self->player.input), self->inputs[tick][p]);
    }
    if (tick > self->confirmed) self->phantom_presses += (frames[other].held[0] & ~frames[other].was_held[0]) != 0;
    duel_step(game, &self->player, frames);
}

static void receive(peer *self, const peer *from, int newest) {
    int wrong = 0;
    while (self->confirmed < newest) {
        int tick = ++self->confirmed;
        uint8_t *ours = self->inputs[tick][from->me];
        const uint8_t *real = from->inputs[tick][from->me];
        if (!wrong && tick <= self->tick && memcmp(ours, real, SIZE) != 0) wrong = tick;
        memcpy(ours, real, SIZE);
    }
    self->rollbacks += wrong != 0;
    for (int tick = wrong; wrong && tick <= self->tick; tick++) step_tick(self, tick);
}

/* As in GekkoNet, the first input that is offered for a tick stands, and those offered during a stall are ignored. */
static void play(peer *self, bool playing) {
    tp_frame frame = duel_tick(&self->player, playing);
    if (self->tick == TICKS) return;
    assert_true(tp_outbox_add(self->outbox, &frame, NULL));
    const void *bytes = tp_outbox_peek(self->outbox);
    pack_by_hand(self);
    if (self->offered == self->tick) {
        self->changes_sent += self->changes_sent < self->changes_made;
        memcpy(self->inputs[++self->offered][self->me], self->by_hand ? self->changes[self->changes_sent] : bytes,
               SIZE);
    }
    if (self->tick - self->confirmed >= WINDOW) {
        self->stalls++;
        return;
    }
    step_tick(self, ++self->tick);
    tp_outbox_pop(self->outbox);
}

/* The link drops everything for `outage` ticks in every 200. Returns two peers, for `test_free`. */
static peer *play_match(bool by_hand, int outage) {
    peer *peers = test_calloc(2, sizeof *peers);
    for (int p = 0; p < 2; p++) {
        peers[p].me = p;
        peers[p].by_hand = by_hand;
        duel_join(&peers[p].player, (uint64_t)p);
        assert_int_equal(tp_fixed_size(tp_input_schema(peers[p].player.input)), SIZE);
        peers[p].outbox = tp_outbox_create(tp_input_schema(peers[p].player.input), NULL, NULL);
    }
    tp_random random = tp_random_start(9, 0);
    for (int now = 0;
         peers[0].confirmed < TICKS || peers[1].confirmed < TICKS || peers[0].tick + peers[1].tick < 2 * TICKS; now++) {
        for (int p = 0; p < 2; p++) {
            receive(&peers[p], &peers[!p], peers[p].in_flight[now % DELAY]);
            play(&peers[p], now < PLAYED);
        }
        for (int p = 0; p < 2; p++) {
            bool lost = tp_random_between(&random, 1, 100) <= LOSS_PERCENT || now % 200 >= 200 - outage;
            peers[p].in_flight[now % DELAY] = lost ? 0 : peers[!p].offered;
        }
    }
    for (int p = 0; p < 2; p++) {
        tp_outbox_destroy(peers[p].outbox);
        tp_input_destroy(peers[p].player.input);
    }
    return peers;
}

/* The frames go straight from the tick to the step. */
static duel play_with_no_network(void) {
    duel game = {0};
    duel_player players[2];
    for (int p = 0; p < 2; p++) duel_join(&players[p], (uint64_t)p);
    for (int now = 0; now < TICKS; now++) {
        tp_frame frames[2] = {duel_tick(&players[0], now < PLAYED), duel_tick(&players[1], now < PLAYED)};
        duel_step(&game, players, frames);
    }
    for (int p = 0; p < 2; p++) tp_input_destroy(players[p].input);
    assert_true(game.presses[0] > 100 && game.moves[0] > 20);
    return game;
}

static uint64_t hash_of(const duel *game) {
    return tp_hash_bytes(game, sizeof *game, 0);
}

TEST(peers_end_on_the_hash_of_a_run_with_no_network) {
    duel alone = play_with_no_network();
    peer *peers = play_match(false, 0);
    for (int p = 0; p < 2; p++) {
        assert_true(peers[p].rollbacks > 100 && !peers[p].stalls);
        assert_int_equal(peers[p].phantom_presses, 0);
        assert_int_equal(hash_of(state_after(&peers[p], TICKS)), hash_of(&alone));
    }
    test_free(peers);
}

TEST(stalls_lose_no_press_and_no_direction) {
    duel alone = play_with_no_network();
    peer *peers = play_match(false, 50);
    const duel *game = state_after(&peers[0], TICKS);
    assert_int_equal(hash_of(game), hash_of(state_after(&peers[1], TICKS)));
    for (int p = 0; p < 2; p++) {
        assert_true(peers[p].stalls > 300);
        assert_int_equal(peers[p].phantom_presses, 0);
        assert_int_equal(game->presses[p], peers[p].player.presses);
        assert_int_equal(game->press_order[p], alone.press_order[p]);
        assert_int_equal(game->direction_order[p], alone.direction_order[p]);
    }
    test_free(peers);
}

TEST(jittering_stick_causes_no_more_rollbacks_than_bits_packed_by_hand) {
    peer *fixed = play_match(false, 0), *by_hand = play_match(true, 0);
    print_message("rollbacks: %d, and %d by hand\n", fixed[0].rollbacks + fixed[1].rollbacks,
                  by_hand[0].rollbacks + by_hand[1].rollbacks);
    for (int p = 0; p < 2; p++) assert_in_range(fixed[p].rollbacks, 1, by_hand[p].rollbacks);
    test_free(fixed);
    test_free(by_hand);
}

TEST(stalls_cause_fewer_rollbacks_than_a_queue_of_bits_packed_by_hand) {
    peer *fixed = play_match(false, 50), *by_hand = play_match(true, 50);
    for (int p = 0; p < 2; p++) assert_in_range(fixed[p].rollbacks, 1, by_hand[p].rollbacks - 1);
    test_free(fixed);
    test_free(by_hand);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(peers_end_on_the_hash_of_a_run_with_no_network),
        cmocka_unit_test(stalls_lose_no_press_and_no_direction),
        cmocka_unit_test(jittering_stick_causes_no_more_rollbacks_than_bits_packed_by_hand),
        cmocka_unit_test(stalls_cause_fewer_rollbacks_than_a_queue_of_bits_packed_by_hand),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
