/* A small game for tests: a hero, a well that can be used when faced, and a rock that has no use. */
#ifndef TICKPOINT_TESTS_SIM_YARD_H
#define TICKPOINT_TESTS_SIM_YARD_H

#include "route/maps.h"

#include <tickpoint/walk.h>

enum { WELL = 1, ROCK = 2, YARD_THINGS = 3, YARD_SPEED = 5 };

typedef struct yard_state {
    tp_order order;
    tp_point hero;
    tp_ivec2 facing;
    tp_point things[YARD_THINGS];
    int32_t gone[YARD_THINGS];
    int32_t clicks, arrivals, reaches, uses;
} yard_state;

typedef struct yard {
    yard_state state;
    tp_world world;
    tp_walker walker;
    int32_t turn_degrees;
    int32_t use_range;
    bool pinned; /* the hero can't move */
} yard;

/* The hero starts in cell (0, 0), facing +x. `map` may be NULL for open ground. */
void open_yard(yard *game, const char *map);
void close_yard(yard *game);

tp_target yard_thing(uint32_t number);
tp_walk step_yard(yard *game, const tp_frame *frame);
tp_walk click_ground(yard *game, tp_point point);
tp_walk click_thing(yard *game, uint32_t number);

/* Steps until the order ends, checks that the hero then stays at rest with no more events, and returns the ticks. */
int run_to_rest(yard *game);

#endif
