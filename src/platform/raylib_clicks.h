/* Hears mouse buttons and the wheel on their way from the window system to raylib, for a raylib that hides what it is
 * built on. raylib still gets every event.
 *
 * The systems' own headers can't be included beside raylib's, as both define Rectangle, Font and others. So the little
 * that is needed of each is declared in its file, which defines these three:
 *   tpi_clicks_start takes raylib's GetWindowHandle and backend, and returns whether the window can be heard.
 *   tpi_clicks_take  hands over what has come since the last call.
 *   tpi_clicks_stop  puts back what was there before.
 */
#ifndef TICKPOINT_PLATFORM_RAYLIB_CLICKS_H
#define TICKPOINT_PLATFORM_RAYLIB_CLICKS_H

#include <tickpoint/device.h>

#include "raylib_backend.h"

enum { TPI_MAX_CLICKS = 128 };

typedef enum tpi_hearing { TPI_UNHEARD, TPI_HEARD, TPI_HEARD_ON_WAYLAND } tpi_hearing;

/* A press or a release. */
typedef struct tpi_button_edge {
    int button; /* from TP_MOUSE_LEFT */
    bool down;
    tp_vec2 at; /* in the units of the window's cursor */
} tpi_button_edge;

typedef struct tpi_clicks {
    tpi_button_edge list[TPI_MAX_CLICKS];
    int count;
    float wheel_right, wheel_away;
} tpi_clicks;

/* No system's hook is given a pointer of ours. */
static tpi_clicks tpi_waiting_clicks;

static inline void tpi_clicks_add(int button, bool down, double x, double y) {
    if (tpi_waiting_clicks.count == TPI_MAX_CLICKS) return;
    tpi_waiting_clicks.list[tpi_waiting_clicks.count++] = (tpi_button_edge){button, down, {(float)x, (float)y}};
}

static inline void tpi_clicks_move(tpi_clicks *to) {
    *to = tpi_waiting_clicks;
    tpi_waiting_clicks = (tpi_clicks){0};
}

#endif
