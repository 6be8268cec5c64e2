/* Scripts make frames in place of a person. Each call of one fills in the frames of one tick, which start as the
 * defaults, with every player but the first absent. A script's state starts all zero. */
#ifndef TICKPOINT_PLAYTEST_SCRIPT_H
#define TICKPOINT_PLAYTEST_SCRIPT_H

#include "playtest/pilot.h"

enum { TPI_CAPTION_SIZE = 256 };

typedef struct tpi_stage {
    const tp_game *game;
    tp_frame frames[TP_MAX_PLAYERS];
    tp_frame before[TP_MAX_PLAYERS];
    tp_events events;
    char caption[TPI_CAPTION_SIZE];

    /* Why the script stopped, if it failed. */
    tp_error fault;
    bool bad_input;
    int failed_goal; /* counted from 1 */
} tpi_stage;

typedef struct tpi_bot {
    bool clicks;
    int last_goal; /* the one that was asked for, counted from 1; otherwise it plays all that aren't optional */
    int furthest;
    int32_t ticks; /* spent since it reached the furthest goal */
    int32_t resting;
    bool walking; /* by its last click */
    tp_goal move;
    tpi_progress progress;
} tpi_bot;

/* Returns false when it has finished or failed. */
bool tpi_bot_play(tpi_bot *bot, tpi_stage *stage);

/* A monkey's hand on the pointer. */
typedef struct tpi_paw {
    tp_random clicks, aims;
    int32_t aim_wait;
    bool aiming;
    tpi_spot aim;
    bool dragging, cancels;
    int32_t tick, last; /* of a drag, or of the wait for a second click */
    tpi_spot from, to;
    tpi_press press;
} tpi_paw;

/* Moves the pointer for a tick. Told of a new walk, it returns whether it makes that walk by clicking. */
bool tpi_paw_play(tpi_paw *paw, const tpi_pilot *pilot, bool new_walk);

typedef struct tpi_monkey {
    tp_random keys, commands, attachments;
    tp_frame held;
    int32_t waits[TP_MAX_ACTIONS];
    int32_t walk_wait, command_wait, presence_wait;
    tpi_paw paw;
} tpi_monkey;

void tpi_monkey_start(tpi_monkey *monkey, const tp_game *game, uint64_t seed, int player);
void tpi_monkey_play(tpi_monkey *monkey, tpi_stage *stage, int player);

#endif
