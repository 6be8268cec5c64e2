/* Lists a run of things in the cells of a grid, the plain way. */
#ifndef TICKPOINT_GEOMETRY_CELLS_H
#define TICKPOINT_GEOMETRY_CELLS_H

#include "geometry/things.h"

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
