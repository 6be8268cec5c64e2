#ifndef TICKPOINT_GEOMETRY_HEIGHTFIELD_H
#define TICKPOINT_GEOMETRY_HEIGHTFIELD_H

#include <tickpoint/heightfield.h>

#include "geometry/vector.h"

/* A block of level N is 1 << N cells a side. Level 0 is the cells, and the levels between it and the first block are
 * left out, as they would cost more to build than they save. */
enum { TPI_FIRST_BLOCK_LEVEL = 2, TPI_BLOCK_LEVELS = 15 };

typedef struct tpi_block_level {
    float *tops; /* the highest point of each block */
    int columns, rows;
} tpi_block_level;

struct tp_heightfield {
    tp_heightfield_desc desc;
    int top_level; /* at which there is one block */
    tpi_block_level levels[TPI_BLOCK_LEVELS];
    float tops[];
};

/* The height at (u, v) across a cell, each from 0 to 1. */
static inline double tpi_height_in_cell(const tp_heightfield *field, int column, int row, double u, double v) {
    const float *first = field->desc.heights + (ptrdiff_t)row * field->desc.columns + column;
    double corner = first[0];
    double middle = first[u >= v ? 1 : field->desc.columns];
    double opposite = first[field->desc.columns + 1];
    return corner + (middle - corner) * tpi_greater(u, v) + (opposite - middle) * tpi_lesser(u, v);
}

#endif
