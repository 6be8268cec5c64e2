/* An input is its map and the state of each step of a tick. tick.c runs the steps. */
#ifndef TICKPOINT_INPUT_INPUT_H
#define TICKPOINT_INPUT_INPUT_H

#include "binding/map.h"
#include "input/capture.h"
#include "input/focus.h"
#include "input/pad_cursor.h"
#include "input/players.h"
#include "input/pointer.h"
#include "input/regions.h"
#include "input/routing.h"
#include "input/touch.h"
#include "input/views.h"

/* Time is counted in millionths of a tick at the map's rate, so that a variable step is a whole number of them. */
enum { TPI_TICK = 1000000 };

/* Steps come in whole microseconds, so those that should add up to a number of ticks can miss it by a little. */
enum { TPI_TIME_SLACK = TPI_TICK / 100 };

struct tp_input {
    tpi_map map;
    tpi_views views;
    tpi_ui ui;
    tpi_steering steering;
    tpi_pad_cursor pad_cursor;
    tpi_capture capture;
    tpi_device_use use;
    tpi_router router;
    tpi_finger fingers[TP_MAX_FINGERS];
    tpi_pointer pointer;
    int64_t time, step;      /* when this tick began, or between ticks the next; and its length. See TPI_TICK. */
    bool busy;               /* it is taking in events or ticking, so any call comes from a callback of the game's */
    bool usual_double_ticks; /* the game gave none, so they follow the tick rate */
};

_Static_assert(offsetof(tp_input, map) == 0, "tpi_map_in finds the map at the start");

static inline int64_t tpi_whole_ticks(int64_t time) {
    return (time + TPI_TIME_SLACK) / TPI_TICK;
}

/* Whether this tick began at most `ticks` after `start`. */
static inline bool tpi_is_within(const tp_input *input, int64_t start, int ticks) {
    return input->time - start <= (int64_t)ticks * TPI_TICK + TPI_TIME_SLACK;
}

#endif
