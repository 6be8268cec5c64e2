/* The pad's cursor, or virtual mouse. It stands in for the mouse's position, and its buttons click as the mouse's do,
 * but each press stays the pad's own, so the real mouse can't be confused with it. */
#ifndef TICKPOINT_INPUT_PAD_CURSOR_H
#define TICKPOINT_INPUT_PAD_CURSOR_H

#include "device/state.h"

typedef struct tpi_pad_cursor {
    uint16_t stick;      /* 0 while there is no cursor */
    uint16_t buttons[2]; /* that are the left and the right */
    float speed;
    tp_vec2 at;
    bool placed; /* otherwise it is wherever the mouse is */
    bool shown;  /* in the last tick */
} tpi_pad_cursor;

/* Returns `change`; or for one of the cursor's buttons, `copy` with the cursor's position. */
const tpi_change *tpi_at_pad_cursor(const tp_input *input, const tpi_change *change, tpi_change *copy);

/* Moves the cursor by its stick. While it is shown, it is put in place of the position in `mouse`. */
void tpi_move_pad_cursor(tp_input *input, tp_mouse *mouse);

#endif
