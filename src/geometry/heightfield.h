#ifndef TICKPOINT_GEOMETRY_HEIGHTFIELD_H
#define TICKPOINT_GEOMETRY_HEIGHTFIELD_H

#include <tickpoint/heightfield.h>

#include "geometry/vector.h"

/* A block of level 0 is 8 by 8 cells, and one of each level above it is 8 by 8 blocks. */
enum { TPI_BLOCK_BITS = 3, TPI_BLOCK_SIDE = 1 << TPI_BLOCK_BITS, TPI_BLOCK_LEVELS = 4 };

typedef struct tpi_block_level {
    float *tops[2];       /* the highest point of each block; and of the ground upside down */
    ptrdiff_t strides[2]; /* along x and z */
    int columns, rows;
} tpi_block_level;

struct tp_heightfield {
    tp_heightfield_desc desc;
    int top_level;
    tpi_block_level levels[TPI_BLOCK_LEVELS];
};

/* A cell's number shifted right by this is its block's. */
static inline int tpi_block_shift(int level) {
    return (level + 1) * TPI_BLOCK_BITS;
}

/* The height at (u, v) across a cell, each from 0 to 1. The split is the same whichever of x and z is u. */
static inline double tpi_height_in_cell(const float *corner, ptrdiff_t u_stride, ptrdiff_t v_stride, double u,
                                        double v) {
    double first = corner[0];
    double middle = corner[v_stride + (u >= v) * (u_stride - v_stride)];
    double opposite = corner[u_stride + v_stride];
    return first + (middle - first) * tpi_greater(u, v) + (opposite - middle) * tpi_lesser(u, v);
}

#endif
