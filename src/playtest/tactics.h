/* Which moves the explorer tries in a burst: fresh ones in some style, and ones that have worked before. */
#ifndef TICKPOINT_PLAYTEST_TACTICS_H
#define TICKPOINT_PLAYTEST_TACTICS_H

#include "playtest/archive.h"

enum { TPI_GOOD_GESTURES = 256, TPI_MOST_RECALLED = 8 };

/* How one burst plays. Leaving most actions out of each lets the rest act many times in a row (swarm testing). */
typedef struct tpi_style {
    uint32_t seed;
    int longest; /* a move lasts up to 2 to this power */
    int act_one_time_in;
    int stick_count, choice_count;
    uint16_t sticks[TP_MAX_ACTIONS];
    uint16_t choices[TP_MAX_ACTIONS + 2]; /* ids of actions, and two more for the pointer and for commands */
    bool holds_two, lets_go;
} tpi_style;

/* It starts all zero but for the first three. */
typedef struct tpi_tactics {
    const tp_game *game;
    tp_random random;
    tpi_scale scale;

    uint64_t uses[TP_MAX_ACTIONS + 1], most_uses; /* of each action, by id, in the moves that have been recalled */
    uint32_t good_count;
    tpi_gesture good_gestures[TPI_GOOD_GESTURES]; /* a ring of those that had an effect */

    /* The burst under way. */
    const tpi_node *base;
    tpi_style style;
    tpi_move move, recalled[TPI_MOST_RECALLED];
    int move_count, recalled_count;
} tpi_tactics;

/* The node must outlast the burst. */
void tpi_tactics_begin(tpi_tactics *tactics, const tpi_node *base);

/* Returns the next move, for the game as it is now. It lasts until the next call. */
const tpi_move *tpi_tactics_next(tpi_tactics *tactics);

/* Says that the last move changed something lasting, in a new way. */
void tpi_tactics_note_effect(tpi_tactics *tactics);

#endif
