/* The two passes over every thing's position, the plain way: culling for a ray, and listing in the grid's cells. */
#ifndef TICKPOINT_GEOMETRY_THINGS_SCAN_H
#define TICKPOINT_GEOMETRY_THINGS_SCAN_H

#include "geometry/things.h"

/* Passes over the solids that a ray can't touch, by their distance from the upright plane that holds it. Seen from
 * above, the ray is the line v + slope * u = offset, where u is whichever of x and z it runs most along. */
typedef struct tpi_cull {
    const float *u, *v;
    size_t stride;
    int count;
    float slope, offset;
    float reach; /* along v */
} tpi_cull;

static inline tpi_cull tpi_cull_make(tp_positions positions, int count, const tp_ray *ray, double widest) {
    const float *coordinates[2] = {positions.x, positions.z};
    const double origin[2] = {ray->origin.x, ray->origin.z};
    const double direction[2] = {ray->direction.x, ray->direction.z};
    int u = fabs(direction[1]) > fabs(direction[0]);
    /* Any upright plane holds an upright ray, and this one lies along no likely row of things. */
    double slope = direction[u] != 0 ? -direction[1 - u] / direction[u] : 0.618;
    double offset = origin[1 - u] + slope * origin[u];
    double reach = widest * sqrt(1 + slope * slope);
    double rounding = 2 * FLT_EPSILON * (fabs(slope) * TP_WORLD_MAX + fabs(offset) + reach);
    return (tpi_cull){coordinates[u], coordinates[1 - u], positions.stride,         count,
                      (float)slope,   (float)offset,      (float)(reach + rounding)};
}

/* Returns the first slot from `slot` on that the ray may touch, or the count. */
static inline int tpi_cull_next_plain(const tpi_cull *cull, int slot) {
    for (; slot < cull->count; slot++) {
        float u = tpi_coordinate(cull->u, cull->stride, slot);
        float v = tpi_coordinate(cull->v, cull->stride, slot);
        if (fabsf(u * cull->slope + v - cull->offset) <= cull->reach) break;
    }
    return slot;
}

/* Slots that follow each other, as plain arrays. */
typedef struct tpi_thing_run {
    int first, count;
    const float *x, *y, *z;
} tpi_thing_run;

static inline void tpi_link_to_cell(int *heads, int *next, int cell, int slot) {
    next[slot] = heads[cell];
    heads[cell] = slot;
}

static inline int tpi_cell_along(const tpi_thing_grid *grid, int axis, float position) {
    float cell = (position - grid->corner[axis]) * grid->cells_in_unit;
    return (int)tpi_lower(tpi_higher(cell, 0), (float)(grid->size[axis] - 1));
}

static inline void tpi_list_run_plain(tpi_thing_grid *grid, tpi_thing_run run) {
    for (int i = 0; i < run.count; i++) {
        int cell = tpi_cell_along(grid, 1, run.z[i]) * grid->size[0] + tpi_cell_along(grid, 0, run.x[i]);
        tpi_link_to_cell(grid->heads, grid->next, cell, run.first + i);
        grid->lowest = tpi_lower(run.y[i], grid->lowest);
        grid->highest = tpi_higher(run.y[i], grid->highest);
    }
}

#endif
