/* An input is its map and the state of each step of a tick. tick.c runs the steps. */
#ifndef TICKPOINT_INPUT_INPUT_H
#define TICKPOINT_INPUT_INPUT_H

#include "binding/map.h"
#include "input/capture.h"
#include "input/players.h"
#include "input/pointer.h"
#include "input/regions.h"
#include "input/routing.h"
#include "input/touch.h"
#include "input/views.h"

struct tp_input {
    tpi_map map;
    tpi_views views;
    tpi_ui ui;
    tpi_capture capture;
    tpi_device_use use;
    tpi_router router;
    tpi_finger fingers[TP_MAX_FINGERS];
    tpi_pointer pointer;
    uint64_t tick;           /* counted from 1 */
    bool busy;               /* it is taking in events or ticking, so any call comes from a callback of the game's */
    bool usual_double_ticks; /* the game gave none, so they follow the tick rate */
};

_Static_assert(offsetof(tp_input, map) == 0, "tpi_map_in finds the map at the start");

#endif
