#ifndef TICKPOINT_GEOMETRY_SHAPE_H
#define TICKPOINT_GEOMETRY_SHAPE_H

#include "geometry/outline.h"

/* `tp_hit` for a shape whose fields have been checked. */
bool tpi_shape_hit(const tp_shape *shape, double x, double y);

/* A box that holds a well-formed shape, after its transform. */
tpi_box tpi_shape_box(const tp_shape *shape);

#endif
