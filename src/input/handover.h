/* Changes of owner: what an owner may no longer have is cancelled, and what is held passes on where it may. */
#ifndef TICKPOINT_INPUT_HANDOVER_H
#define TICKPOINT_INPUT_HANDOVER_H

#include "input/input.h"

/* Ends or drops every press that is on a `lost` device, or that its owner would no longer get. This is the one way in
 * which losing focus, unplugging, a context, a modal screen, rebinding and a change of player let go of anything. */
void tpi_cancel(tp_input *input, tp_devices lost);

/* Moves bindings to the keys and joysticks that their names mean, after a change of layout or a plugging in. */
void tpi_follow_names(tp_input *input);

/* Lets the axes and vectors of a player follow the keys that are down and have become theirs. Buttons don't,
 * unless they resume. */
void tpi_take_over_held(tp_input *input, int player);

#endif
