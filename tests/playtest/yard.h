/* A small game that uses all that a playtest can do, and in which a bug can be planted. */
#ifndef TICKPOINT_TEST_YARD_H
#define TICKPOINT_TEST_YARD_H

#include <tickpoint/playtest.h>

enum { YARD_THINGS = 6 };

/* Only 32-bit numbers and orders, so it has no padding. */
typedef struct yard_state {
    int32_t tick, talking, talked, berries, wolf_hurt, lamp, leap_tick, slipped;
    tp_point hero;
    tp_ivec2 facing;
    tp_point things[YARD_THINGS];
    int32_t gone[YARD_THINGS];
    uint32_t heard; /* a hash of every frame, so that any difference in input shows */
    tp_order order;
    int32_t charge; /* last, so that a planted bug can leave it out of the save */
} yard_state;

typedef struct yard {
    yard_state state;
    const char *bug; /* "invariant", "segv", "abort", "stack", "kill", "save", "hidden", or NULL */
    tp_schema *schema;
    tp_grid *grid;
    tp_vec2_action move;
    tp_axis_action throttle;
    tp_button_action use, attack, jump, crouch, accept, lamp;
    tp_option options[2];
    int32_t hidden; /* in neither the save nor the hash */
} yard;

/* Sets a yard up, and returns it as a game. */
tp_game yard_open(yard *game, const tp_pointer_desc *pointer);
void yard_close(yard *game);

extern const tp_pointer_desc yard_pointer;

#endif
