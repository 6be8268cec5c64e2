/* Fighting-game inputs: motion inputs in numpad notation, charge moves, negative edge and simultaneous presses.
 *
 *     const tp_move moves[] = {{"623", {punch}}, {"236", {punch}}, {"[4]6", {punch}}, {"", {punch, kick}}};
 *     tp_fighter_add(&ryu->inputs, &frame, stick);
 *     int move = tp_fighter_take_move(&ryu->inputs, moves, 4, ryu->faces_left);
 *
 * Directions are the digits of a numpad, for a fighter who faces right. They are mirrored for one who faces left.
 *
 *     7 8 9
 *     4 5 6    6 is forward, 2 is down and 5 is neutral, so "236" is a quarter circle forward.
 *     1 2 3
 *
 * A `tp_fighter` is plain data that starts zeroed. Keep it in your game's state, so that saving and rollback copy it.
 *
 * Threads: only one thread at a time may use a `tp_fighter`.
 */
#ifndef TICKPOINT_FIGHTER_H
#define TICKPOINT_FIGHTER_H

#include <tickpoint/frame.h>

#ifdef __cplusplus
extern "C" {
#endif

enum {
    TP_FIGHTER_DIRECTIONS = 32, /* Changes of direction that are remembered. */
    TP_FIGHTER_EDGES = 64,      /* Presses and releases that are remembered. A held button's press goes last. */
    TP_MOVE_BUTTONS = 4
};

typedef struct tp_fighter_entry {
    uint32_t tick;
    uint16_t what; /* A direction's digit, or an action's ID. */
    bool down;
    bool used;
} tp_fighter_entry;

/* One player's input history. Its fields are private. */
typedef struct tp_fighter {
    uint32_t tick;
    tp_fighter_entry directions[TP_FIGHTER_DIRECTIONS];
    tp_fighter_entry edges[TP_FIGHTER_EDGES];
} tp_fighter;

/* A move: a motion followed by buttons. All times are in ticks. */
typedef struct tp_move {
    /* Such as "236", or NULL for none. The player may pass through other directions on the way. A single digit must be
     * held while the buttons are pressed. A digit in brackets is a charge, as in "[4]6"; it and the next digit also
     * accept the diagonals beside them. */
    const char *motion TP_INIT;
    /* The buttons to press together. With none, the last direction triggers the move, as for a dash ("656"). */
    tp_button_action buttons[TP_MOVE_BUTTONS] TP_INIT;
    int within TP_INIT;   /* Longest time from leaving the first direction to the buttons. Default: 7 for each digit. */
    int charge TP_INIT;   /* Shortest time that a charge must be held. Default: 40. */
    int together TP_INIT; /* Longest time between the first and the last of several buttons. Default: 3. */
    int buffer TP_INIT;   /* Input buffering: how long the move stays available. Default: 1, its own tick only. */
    bool negative_edge TP_INIT; /* Releasing the button also triggers it, unless that button's press already did. */
} tp_move;

/* Advances the history by one tick. It adds the direction of `stick`, where up is +y, and the presses and releases of
 * every other action. Call it once in each tick, before any query. */
TP_API void tp_fighter_add(tp_fighter *fighter, const tp_frame *frame, tp_vec2_action stick);

/* Returns the index in `moves` of the move that the player just performed, and consumes it; or returns -1. If several
 * match, the one with the most digits and buttons wins, then the one with the most buttons, then the first in the
 * list. */
TP_API int tp_fighter_take_move(tp_fighter *fighter, const tp_move *moves, int count, bool faces_left);

/* Returns the direction held now, as a digit from 1 to 9. */
TP_API int tp_fighter_direction(const tp_fighter *fighter, bool faces_left);

/* Returns how many ticks a button has been held. In the tick of its release, it returns how long it was held, and after
 * that 0. */
TP_API int tp_fighter_held_ticks(const tp_fighter *fighter, tp_button_action button);

#ifdef __cplusplus
}
#endif

#endif
