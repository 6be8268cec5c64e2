#ifndef TICKPOINT_GEOMETRY_SHAPE_H
#define TICKPOINT_GEOMETRY_SHAPE_H

#include "geometry/probe.h"

typedef void tpi_piece_visitor(void *user, const tpi_piece *piece);

/* Gives every piece of a well-formed path to `visit`, with the lines that close its subpaths. */
void tpi_path_walk(const tp_path_step *steps, int count, tpi_piece_visitor *visit, void *user);

static inline bool tpi_shape_is_even_odd(const tp_shape *shape) {
    return shape->fill == TP_FILL_DEFAULT ? shape->type == TP_SHAPE_POLYGON : shape->fill == TP_FILL_EVEN_ODD;
}

/* `tp_hit` for a shape that has been checked. */
bool tpi_shape_hit(const tp_shape *shape, double x, double y);

/* A box that holds a well-formed shape, after its transform. */
tpi_box tpi_shape_box(const tp_shape *shape);

/* A box that holds `box` after a transform, which may be NULL. */
tpi_box tpi_box_transformed(tpi_box box, const tp_transform *transform);

bool tpi_prepared_probe(const tp_prepared *prepared, tpi_probe *probe);
tpi_box tpi_prepared_box(const tp_prepared *prepared);

#endif
