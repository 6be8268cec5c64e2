/* Capture: listens for the next control, chord or stick, and binds it. */
#ifndef TICKPOINT_INPUT_CAPTURE_H
#define TICKPOINT_INPUT_CAPTURE_H

#include <tickpoint/rebind.h>

#include "device/state.h"

typedef struct tpi_capture {
    tp_capture shown;
    tp_devices devices;
    tp_control cancel[4];
    int64_t ends_at;
    unsigned fits;
    uint64_t serial;        /* of the last change before it started */
    unsigned modifier_keys; /* a bit for each that was pressed since, and is still down */
    unsigned last_modifier;
    tpi_element furthest; /* the stick's direction or the trigger that has gone furthest, of those that count */
    float furthest_travel;
    tpi_element ended_by;
    bool ended_in_routing; /* so `just_ended` must outlast the start of a tick */
    float *began;          /* the travel of each element at the start; made by the first capture */
} tpi_capture;

/* Begins listening. What is in the list of changes already is not the answer. */
bool tpi_begin_capture(tp_input *input, const tp_capture_desc *desc, tp_error *error);

/* Whether the capture would take this press, if UI lets it. */
bool tpi_capture_wants(const tp_input *input, const tpi_change *press);

/* Gives the capture a press that it wants. */
void tpi_capture_press(tp_input *input, const tpi_change *press);

/* Shows the capture every change, for the modifiers, sticks and triggers, whose presses it doesn't take. */
void tpi_capture_observe(tp_input *input, const tpi_change *change);

/* Ends a tick's routing: binds the stick or trigger that went furthest, and returns it, or none. */
tpi_element tpi_capture_furthest(tp_input *input);

/* Ends a tick: counts down the time-out, and gives the player their controls back if the capture is over. */
void tpi_step_capture(tp_input *input);

static inline bool tpi_is_listening(const tpi_capture *capture) {
    return capture->shown.state == TP_CAPTURE_LISTENING;
}

#endif
