/* The views that the game gave, and where the cursor is among them. */
#ifndef TICKPOINT_POINTER_VIEWS_H
#define TICKPOINT_POINTER_VIEWS_H

#include <tickpoint/pointer.h>

#include "device/devices.h"

typedef struct tpi_views {
    tp_viewport (*fit)(const tp_view *view, tp_vec2 window);
    tp_pick (*pick)(const tp_scene *scene, const tp_viewport *viewport, tp_vec2 at);
    tp_vec2 window;
    unsigned present; /* a bit for each view */
    int last;         /* the one that the cursor is over, or was over last */
    tp_view views[TP_MAX_VIEWS];
    tp_scene scenes[TP_MAX_VIEWS];
    tp_viewport viewports[TP_MAX_VIEWS];
} tpi_views;

/* A spot among the views. */
typedef struct tpi_place {
    int view;
    tp_vec2 at;      /* in the window */
    bool known;      /* and the view can be used */
    bool in_picture; /* not over the bars or outside the window */
} tpi_place;

void tpi_views_init(tpi_views *views, tp_vec2 window);
bool tpi_set_view(tpi_views *views, int index, const tp_view *view, const tp_scene *scene, tp_error *error);
void tpi_fit_views(tpi_views *views, tp_vec2 window);

/* In the topmost view at the spot, or else in view `fallback`. */
tpi_place tpi_place_of(const tpi_views *views, tpi_spot spot, int fallback);
tp_pick tpi_pick_at(const tpi_views *views, tpi_place place);

tp_position tpi_position_of(const tpi_views *views, tpi_place place);
tp_vec2 tpi_edge_of(const tpi_views *views, tpi_spot spot, float band);

#endif
