/* Values: from an action's bindings to its numbers in the frame. Each is read, shaped, and merged with the others. */
#ifndef TICKPOINT_INPUT_VALUES_H
#define TICKPOINT_INPUT_VALUES_H

#include "input/input.h"

/* Writes the numbers of an action that isn't a button, which start at zero, and returns whether it is held.
 * `fleeting` says whether motion is among them. */
bool tpi_resolve_value(tp_input *input, tpi_player_action *bound, int32_t *values, bool *fleeting);

/* Whether such an action has nothing to do until something touches it. */
bool tpi_value_is_idle(const tpi_player_action *bound);

/* Adds motion that a slot has gathered to `steps`, scaled as it is bound. */
void tpi_scale_delta(const tp_input *input, const tpi_slot *slot, const double delta[2], double steps[2]);

/* Adds to `steps` what the `per_second` bindings of an action, as they are held now, give in this part of a tick. */
void tpi_preview_rate(const tp_input *input, const tpi_player_action *bound, double fraction, double steps[2]);

#endif
