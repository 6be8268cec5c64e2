/* Point-in-shape by winding number: a probe is a point, tested against the pieces of an outline one at a time. */
#ifndef TICKPOINT_GEOMETRY_OUTLINE_H
#define TICKPOINT_GEOMETRY_OUTLINE_H

#include <tickpoint/hit.h>

#include "geometry/vector.h"

typedef struct tpi_probe {
    double x, y;
    double slack; /* how far rounding may have moved the point; 0 unless it came through a transform */
    int winding;  /* signed crossings of the line from the point towards +x */
    bool on_edge;
} tpi_probe;

typedef struct tpi_box {
    tp_dvec2 low, high;
} tpi_box;

/* A rational Bézier curve, which is what lines (degree 1), Béziers and arcs all are. */
typedef struct tpi_piece {
    tp_dvec2 points[4];
    double weights[4];
    int degree;
} tpi_piece;

static inline tpi_box tpi_box_empty(void) {
    return (tpi_box){{INFINITY, INFINITY}, {-INFINITY, -INFINITY}};
}

static inline tpi_box tpi_box_with(tpi_box box, tp_dvec2 point) {
    return (tpi_box){{tpi_min(point.x, box.low.x), tpi_min(point.y, box.low.y)},
                     {tpi_max(point.x, box.high.x), tpi_max(point.y, box.high.y)}};
}

static inline bool tpi_box_holds(const tpi_box *box, const tpi_probe *probe, double slack) {
    return (probe->x + slack >= box->low.x) & (probe->x - slack <= box->high.x) & (probe->y + slack >= box->low.y) &
           (probe->y - slack <= box->high.y);
}

static inline tp_dvec2 tpi_widen(tp_vec2 point) {
    return (tp_dvec2){point.x, point.y};
}

/* What a piece that is wholly on the +x side adds to the winding. Counting an end only when it is not above the point
 * counts a vertex on the line once. */
static inline int tpi_crossing(double from_y, double to_y, double y) {
    return (from_y <= y) - (to_y <= y);
}

static inline bool tpi_probe_is_inside(const tpi_probe *probe, bool even_odd) {
    return probe->on_edge | ((even_odd ? probe->winding & 1 : probe->winding) != 0);
}

/* A box that holds the whole piece. */
tpi_box tpi_piece_box(const tpi_piece *piece);

void tpi_probe_line(tpi_probe *probe, tp_dvec2 from, tp_dvec2 to);
void tpi_probe_piece(tpi_probe *probe, const tpi_piece *piece);

/* These check an outline as they read it, and return false if it is malformed. */
bool tpi_probe_polygon(tpi_probe *probe, const tp_vec2 *points, int count);
bool tpi_probe_path(tpi_probe *probe, const tp_path_step *steps, int count);

static inline bool tpi_circle_is_usable(tp_circle circle) {
    return isfinite(circle.x) && isfinite(circle.y) && circle.radius >= 0 && circle.radius <= FLT_MAX;
}

/* A well-formed rectangle or circle with no transform, which most shapes are. It needs no other check. */
static inline bool tpi_is_plain_shape(const tp_shape *shape) {
    if (shape->transform) return false;
    if (shape->type == TP_SHAPE_CIRCLE) return tpi_circle_is_usable(shape->circle);
    return shape->type == TP_SHAPE_RECT && tpi_finite_rect(shape->rect);
}

/* All of `tp_shape_check` but reading an outline. */
bool tpi_check_shape_fields(const tp_shape *shape, tp_error *error);

/* Takes the point back through a transform. False if there is no way back. */
bool tpi_probe_untransform(tpi_probe *probe, const tp_transform *transform);

/* A box that holds `box` after a transform, which may be NULL. */
tpi_box tpi_box_transformed(tpi_box box, const tp_transform *transform);

typedef void tpi_piece_visitor(void *user, const tpi_piece *piece);

/* Gives every piece of a well-formed path to `visit`, with the lines that close its subpaths. */
void tpi_path_walk(const tp_path_step *steps, int count, tpi_piece_visitor *visit, void *user);

static inline bool tpi_shape_is_even_odd(const tp_shape *shape) {
    return shape->fill == TP_FILL_DEFAULT ? shape->type == TP_SHAPE_POLYGON : shape->fill == TP_FILL_EVEN_ODD;
}

#endif
