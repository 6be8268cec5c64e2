#ifndef TICKPOINT_GEOMETRY_BARE_VIEW_H
#define TICKPOINT_GEOMETRY_BARE_VIEW_H

#include <tickpoint/view.h>

/* What `tp_view_fit` makes of a view that is all zero, for a game that shouldn't have to link the cameras. */
static inline tp_viewport tpi_bare_viewport(tp_vec2 window) {
    if (!(window.x > 0 && window.y > 0)) return (tp_viewport){.valid = false};
    tp_rect whole = {0, 0, window.x, window.y};
    tp_dvec2 size = {window.x, window.y};
    return (tp_viewport){.valid = true,
                         .area = whole,
                         .pixels = whole,
                         .size = window,
                         .scale = {1, 1},
                         .camera = {.centre = {size.x / 2, size.y / 2}, .zoom = 1},
                         .internal = {.extent = size, .size = size, .turn = {1, 0}}};
}

#endif
