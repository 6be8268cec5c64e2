/* A fighting game with two scripted players on worn pads, for playing over a network. */
#ifndef TICKPOINT_TEST_DUEL_H
#define TICKPOINT_TEST_DUEL_H

#include <tickpoint/tickpoint.h>

enum { DUEL_BUTTONS = 6 };

typedef struct duel_player {
    tp_input *input;
    tp_vec2_action move;
    tp_button_action buttons[DUEL_BUTTONS];
    tp_random random;
    tp_vec2 aimed, stick; /* where the thumb means the stick to be, and where it is */
    bool down[DUEL_BUTTONS];
    int presses;
} duel_player;

typedef struct duel {
    tp_inbox inboxes[2];
    tp_fighter fighters[2];
    int32_t x[2], presses[2], moves[2];
    /* Hashes of each player's directions, and of each press with all that was held then: in order, whatever the tick.
     */
    uint64_t direction_order[2], press_order[2];
    tp_ivec2 last_stick[2];
} duel;

/* Sets up a player whose play follows from `seed`. */
void duel_join(duel_player *player, uint64_t seed);

/* Moves the player's hands, or lets go of everything, and ticks. */
tp_frame duel_tick(duel_player *player, bool playing);

/* `player` is either one, as both have the same handles. */
void duel_step(duel *game, const duel_player *player, const tp_frame frames[2]);

#endif
