/* The input is its stages. The files here run them in order, and lead each public call to the stage that it is for. */
#ifndef TICKPOINT_INPUT_INPUT_H
#define TICKPOINT_INPUT_INPUT_H

#include <tickpoint/input.h>

#include "action/map.h"
#include "device/requests.h"
#include "pointer/pointer.h"
#include "ui/ui.h"

struct tp_input {
    tp_input_desc settings;
    tpi_map map;
    tpi_ui ui;
    tpi_pointer pointer;
    tpi_requests requests;
    bool shows_hand;
    bool frames_have_pointer; /* the last tick may have left pointer fields to clear */
    tpi_devices devices;
};

/* Takes in the queued events between ticks. */
void tpi_take_in(tp_input *input);

#endif
