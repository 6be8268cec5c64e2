/* A fighting game's inputs: motions in numpad notation, charges, negative edge and buttons pressed together.
 *
 *     const tp_move moves[] = {{"623", {punch}}, {"236", {punch}}, {"[4]6", {punch}}, {"", {punch, kick}}};
 *     tp_fighter_add(&ryu->inputs, &frame, stick);
 *     int move = tp_fighter_take_move(&ryu->inputs, moves, 4, ryu->faces_left);
 *
 * Directions are the digits of a numpad, for a fighter who faces right:    7 8 9
 * 6 is forward, 2 is down and 5 is neutral.                                4 5 6
 *                                                                          1 2 3
 * A `tp_fighter` is plain data, all zero at first. It belongs in the game's state, so a save or a rollback is a copy.
 * Every function here belongs to the thread that steps the game.
 */
#ifndef TICKPOINT_FIGHTER_H
#define TICKPOINT_FIGHTER_H

#include <tickpoint/frame.h>

#ifdef __cplusplus
extern "C" {
#endif

enum {
    TP_FIGHTER_DIRECTIONS = 32, /* changes of direction that are kept */
    TP_FIGHTER_EDGES = 64,      /* presses and releases that are kept; that of a button still held is kept longest */
    TP_MOVE_BUTTONS = 4
};

typedef struct tp_fighter_entry {
    uint32_t tick;
    uint16_t what; /* a direction's digit, or an action's id */
    bool down;
    bool used;
} tp_fighter_entry;

/* One player's input history, the newest first. Its fields are private. */
typedef struct tp_fighter {
    uint32_t tick;
    tp_fighter_entry directions[TP_FIGHTER_DIRECTIONS];
    tp_fighter_entry edges[TP_FIGHTER_EDGES];
} tp_fighter;

/* A move is a motion and then its buttons. Times are in ticks. */
typedef struct tp_move {
    /* Such as "236". Other directions may come between its own. A digit alone must be held with the buttons. One in
     * brackets is a charge, as in "[4]6"; it and the next digit also take the diagonals beside them. May be NULL. */
    const char *motion TP_INIT;
    /* With none, the last direction sets it off, as for a dash ("656"). */
    tp_button_action buttons[TP_MOVE_BUTTONS] TP_INIT;
    int within TP_INIT;   /* Most time from leaving the first direction to the buttons. Default: 7 for each digit. */
    int charge TP_INIT;   /* Least time for which a charge is held. Default: 40. */
    int together TP_INIT; /* Most time from the first of several buttons to the last. Default: 3. */
    int buffer TP_INIT;   /* Input buffering: for how long it can still be taken. Default: 1, its own tick only. */
    bool negative_edge TP_INIT; /* A release counts as a press does, unless that press already made this move. */
} tp_move;

/* Adds a tick: the direction of `stick`, whose up is +y, and the edges of every other action. Call it once with each
 * frame, before asking. */
TP_API void tp_fighter_add(tp_fighter *fighter, const tp_frame *frame, tp_vec2_action stick);

/* Returns the index of the move that has just been made, or -1, and uses it up. Of several, the most specific wins: the
 * one with the most digits and buttons, then with the most buttons, then the first in the list. */
TP_API int tp_fighter_take_move(tp_fighter *fighter, const tp_move *moves, int count, bool faces_left);

/* Returns the direction held now, as a digit from 1 to 9. */
TP_API int tp_fighter_direction(const tp_fighter *fighter, bool faces_left);

/* Returns for how many ticks a button has been held; in the tick of its release, for how many it was; otherwise 0. */
TP_API int tp_fighter_held_ticks(const tp_fighter *fighter, tp_button_action button);

#ifdef __cplusplus
}
#endif

#endif
