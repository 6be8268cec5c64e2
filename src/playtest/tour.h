/* Playing a tour. The text is checked whole before the first tick, and then read again a line at a time. */
#ifndef TICKPOINT_PLAYTEST_TOUR_H
#define TICKPOINT_PLAYTEST_TOUR_H

#include "playtest/tour_parse.h"

/* What stays as it is from step to step, for one player. */
typedef struct tpi_hand {
    tp_frame held;
    enum { TPI_POINTS_NOWHERE, TPI_POINTS_AT, TPI_POINTS_BY_ANGLE } points;
    tpi_spot spot;
    int32_t degrees;
} tpi_hand;

typedef struct tpi_tour {
    const char *name;
    tpi_tour_lines lines;
    bool playing;
    tpi_step step;
    int32_t ticks; /* that the step has taken */
    int32_t phase;
    tpi_progress progress;
    int player;
    tpi_hand hands[TP_MAX_PLAYERS];
    int chosen_count;
    tp_target chosen[TP_MAX_KINDS]; /* which one a kind alone has come to mean */
} tpi_tour;

/* The text must outlast the tour. */
bool tpi_tour_start(tpi_tour *tour, const tp_game *game, const char *name, tpi_text text, tp_error *error);

/* Returns false when it has finished or failed. */
bool tpi_tour_play(tpi_tour *tour, tpi_stage *stage);

#endif
