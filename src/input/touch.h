/* What fingers mean. On a region one presses, scrolls or chooses. In the world one taps, holds, drags or swipes,
 * and two pinch, pan and rotate. */
#ifndef TICKPOINT_INPUT_TOUCH_H
#define TICKPOINT_INPUT_TOUCH_H

#include "device/state.h"

typedef struct tpi_finger {
    bool in_world; /* it is down, and UI didn't take it */
    bool strayed;
    bool joined;  /* another has been in the world with it */
    bool holding; /* it has become a long press */
    bool spent;   /* it has pinched, scrolled or lost its owner, so it makes no tap, drag or command */
    tpi_change landing;
    int64_t landed_at;
    tp_vec2 at, dragged_to;
    float scrolled_to;                /* the y of its last step of scrolling */
    double pinched;                   /* in all, with an earlier finger */
    uint64_t held[TPI_ELEMENT_WORDS]; /* when it landed, for a chord that ends in its tap */
} tpi_finger;

void tpi_route_finger(tp_input *input, const tpi_change *change);

/* Turns a finger that has stayed long enough into a long press. */
void tpi_time_fingers(tp_input *input);

#endif
