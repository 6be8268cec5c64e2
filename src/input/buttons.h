/* Buttons: where presses wait, their timing, and their order. */
#ifndef TICKPOINT_INPUT_BUTTONS_H
#define TICKPOINT_INPUT_BUTTONS_H

#include "input/input.h"

/* Adds a holder. Returns whether that pushed out a press that waited. */
bool tpi_hold_queue(tpi_press_queue *queue, const tpi_press *press);

/* Takes a holder away. `cancelled` says that the player didn't let go, so that no tap fires. */
void tpi_release_queue(tpi_press_queue *queue, bool cancelled);

/* Drops the press that waits at `index`. */
void tpi_drop_press(tpi_press_queue *queue, int index);

/* Makes one tick's change. A press waits if its serial is past `latest`. */
void tpi_step_queue(tpi_press_queue *queue, uint64_t latest);

/* Where a part's presses wait. */
tpi_press_queue *tpi_queue_of(tpi_part *part);

void tpi_release_part(tpi_part *part, bool cancelled);

/* Steps the timing of a button's bindings, which may press it. Returns the serial of its first press that must wait
 * past this tick, which none of its player's later presses may overtake; or UINT64_MAX. */
uint64_t tpi_time_button(tp_input *input, tpi_player_action *bound);

/* Whether a button has nothing to do until it is next pressed. */
bool tpi_button_is_idle(const tpi_player_action *bound);

#endif
