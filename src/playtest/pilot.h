/* The hands that tours, bots and the monkey play with: what they can see of a game, and how they make a frame. */
#ifndef TICKPOINT_PLAYTEST_PILOT_H
#define TICKPOINT_PLAYTEST_PILOT_H

#include "playtest/events.h"

/* A thing and where it is, or a bare position. */
typedef struct tpi_spot {
    tp_target thing;
    tp_point at;
} tpi_spot;

/* How a click or drag is made. Zero is a single press of the game's first button. */
typedef struct tpi_press {
    uint8_t button, modifiers, count;
} tpi_press;

/* One player's sight of the game in one tick, and the frame that is being made for the next. */
typedef struct tpi_pilot {
    const tp_game *game;
    tp_world world;
    tp_body body;
    tp_frame *frame;
} tpi_pilot;

tpi_pilot tpi_pilot_for(const tp_game *game, int player, tp_frame *frame);

/* Returns a game with its defaults filled in. */
tp_game tpi_settle_game(const tp_game *game);

/* Returns the number of the goal with this name, or -1 with an error that suggests the nearest. */
int tpi_find_goal(const tp_game *game, const char *name, tp_error *error);

/* Returns tenths of a second in ticks, and at least 1. */
int32_t tpi_tenths(const tp_game *game, int32_t tenths);

/* Returns how near a thing counts as there. */
int32_t tpi_thing_distance(const tp_game *game);

/* Returns a point moved, and kept within the world. */
tp_point tpi_shifted(tp_point point, int64_t x, int64_t y);

/* Holds an action with these numbers, or with NULL lets it go back to its default. */
void tpi_set_action(const tp_game *game, tp_frame *frame, tp_action action, const int32_t *numbers);

/* Each fills in only what the game's pointer would. */
void tpi_point(const tpi_pilot *pilot, tpi_spot spot);
void tpi_click(const tpi_pilot *pilot, tpi_spot spot, tpi_press press);

/* Makes tick `tick` of a drag, from 0 up to `last`. */
void tpi_drag(const tpi_pilot *pilot, tpi_spot from, tpi_spot to, tpi_press press, int32_t tick, int32_t last);

/* How a walk is going. It starts all zero. */
typedef struct tpi_progress {
    int32_t ticks;
    tp_point last, mark;
    int32_t stride; /* how far the body went in the last tick */
    int32_t still;  /* ticks since it left `mark` */
    int32_t stalls, dodging;
} tpi_progress;

/* Call it once a tick. */
void tpi_watch_body(const tpi_pilot *pilot, tpi_progress *progress);

/* Holds the movement keys that follow the route to `goal`. Returns false, holding none, at the route's end. */
bool tpi_walk_by_keys(const tpi_pilot *pilot, tpi_progress *progress, tp_point goal);

/* Holds the movement keys that go most nearly straight toward `goal`. */
void tpi_head_for(const tpi_pilot *pilot, const tpi_progress *progress, tp_point goal);

#endif
