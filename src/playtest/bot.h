/* The bots, which play a game's list of goals with keys or with clicks. */
#ifndef TICKPOINT_PLAYTEST_BOT_H
#define TICKPOINT_PLAYTEST_BOT_H

#include "playtest/script.h"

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

#endif
