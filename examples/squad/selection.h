/* Who is inside a dragged box depends on the camera, which the rules never see. So the selection is worked out before
 * the step and rides in the frame as attached bytes, and a replay needs no camera. */
#ifndef SQUAD_SELECTION_H
#define SQUAD_SELECTION_H

#include "squad.h"

/* What the player sees of the soldiers. */
typedef struct sight {
    unit_set in_box, on_screen;
} sight;

/* Returns the player's living units, but for the keep. */
unit_set all_soldiers(const squad *game);

/* Returns whether a frame is a left click, or the end of a left drag, that isn't on a card. */
bool is_selecting(const squad *game, const tp_frame *frame);

/* Attaches the selection that such a frame makes. */
void attach_selection(const squad *game, tp_frame *frame, sight seen);

unit_set attached_selection(const tp_frame *frame, unit_set otherwise);

#endif
