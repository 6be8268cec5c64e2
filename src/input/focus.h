/* The focus: keys and pads move it among regions, so that any layout works without a pointer. */
#ifndef TICKPOINT_INPUT_FOCUS_H
#define TICKPOINT_INPUT_FOCUS_H

#include "device/state.h"

/* What is moving it. Which region has it is in `tpi_ui`. */
typedef struct tpi_steering {
    tpi_element held; /* a key, or a direction of a stick; or none */
    int way;          /* in which it last moved; -1 for a stick that has yet to be judged */
    int player;
    int64_t repeats_at;
} tpi_steering;

/* Gives the focus the press of a direction. */
void tpi_steer_focus(tp_input *input, const tpi_change *press, int way, int player);

/* Ends a tick's routing: follows a stick, now that both its axes are in, and repeats. */
void tpi_step_focus(tp_input *input);

#endif
