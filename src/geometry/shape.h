#ifndef TICKPOINT_GEOMETRY_SHAPE_H
#define TICKPOINT_GEOMETRY_SHAPE_H

#include "geometry/outline.h"

/* shape.c: `tp_hit` for a shape whose fields have been checked. */
bool tpi_shape_hit(const tp_shape *shape, double x, double y);

/* A box that holds a well-formed polygon, path or prepared shape, before its transform. */
tpi_box tpi_outline_box(const tp_shape *shape);

static inline tpi_box tpi_rect_box(tp_rect rect) {
    tp_dvec2 corner = {rect.x, rect.y};
    return tpi_box_with((tpi_box){corner, corner}, (tp_dvec2){corner.x + rect.width, corner.y + rect.height});
}

static inline tpi_box tpi_circle_box(tp_circle circle) {
    double radius = circle.radius;
    return (tpi_box){{circle.x - radius, circle.y - radius}, {circle.x + radius, circle.y + radius}};
}

/* prepared.c */
bool tpi_prepared_probe(const tp_prepared *prepared, tpi_probe *probe);
tpi_box tpi_prepared_box(const tp_prepared *prepared);

#endif
