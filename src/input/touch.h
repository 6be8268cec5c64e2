/* What fingers mean. On a region one presses, scrolls or chooses. In the world one taps or drags, and two pinch. */
#ifndef TICKPOINT_INPUT_TOUCH_H
#define TICKPOINT_INPUT_TOUCH_H

#include "device/state.h"

typedef struct tpi_finger {
    bool in_world; /* it is down, and UI didn't take it */
    bool strayed;
    bool spent; /* it has pinched, scrolled or lost its owner, so it makes no tap, drag or command */
    tpi_change landing;
    tp_vec2 at;
    float scrolled_to;                /* the y of its last step of scrolling */
    double pinched;                   /* in all, with an earlier finger */
    uint64_t held[TPI_ELEMENT_WORDS]; /* when it landed, for a chord that ends in its tap */
} tpi_finger;

void tpi_route_finger(tp_input *input, const tpi_change *change);

#endif
