/* The views that the game gave, and where a point of the window is among them. */
#ifndef TICKPOINT_INPUT_VIEWS_H
#define TICKPOINT_INPUT_VIEWS_H

#include <tickpoint/pointer.h>

#include "device/state.h"

typedef struct tpi_views {
    tp_vec2 window;   /* that they are fitted to */
    unsigned present; /* a bit for each view */
    tp_view views[TP_MAX_VIEWS];
    tp_scene scenes[TP_MAX_VIEWS];
    tp_viewport viewports[TP_MAX_VIEWS];
} tpi_views;

typedef struct tpi_view_point {
    int view;
    tp_vec2 at;      /* in the window */
    bool known;      /* and the view can be used */
    bool in_picture; /* not over the bars or outside the window */
} tpi_view_point;

void tpi_fit_views(tpi_views *views, tp_vec2 window);

/* In the topmost view at the point, or else in view `fallback`. */
tpi_view_point tpi_locate(const tpi_views *views, tpi_screen_point point, int fallback);

tp_pick tpi_pick_at(const tpi_views *views, tpi_view_point point);
tp_position tpi_position_of(const tpi_views *views, tpi_view_point point);

/* The value of "mouse.edge". */
tp_vec2 tpi_edge_of(const tpi_views *views, tpi_screen_point point, float band);

/* The distance in design pixels of a view between two points of the window. */
double tpi_design_distance(const tpi_views *views, int view, tp_vec2 from, tp_vec2 to);

/* The same distance as a finger feels it: in design pixels or in window points, whichever gives the smaller number. */
double tpi_finger_distance(const tp_input *input, tp_vec2 from, tp_vec2 to);

#endif
