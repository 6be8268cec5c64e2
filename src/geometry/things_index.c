/* The index of a set of things: a grid over the ground, cheap enough to build afresh each tick.
 *
 * A thing is listed once, in the cell of its middle, so building is one pass and a search looks a margin further. */
#include "base/memory.h"
#include "geometry/things_scan.h"

enum { GRID_SAMPLES = 48, THINGS_IN_CELL = 2, RUN_LENGTH = 256 };

/* A square on the ground, or in the 2D world, that holds a thing. Its reach is NaN for a gap. */
typedef struct footprint {
    double at[2];
    double reach;
} footprint;

static inline footprint footprint_of(const tp_things *things, int slot) {
    tp_vec3 foot = tpi_thing_position(things, slot);
    float reach = things->reaches[slot];
    if (reach >= 0 || things->bodies[slot].form != TPI_BODY_SHAPE) return (footprint){{foot.x, foot.z}, reach};
    const tpi_flat *flat = &things->bodies[slot].as.flat;
    tp_dvec3 middle = tpi_flat_middle(flat, foot);
    return (footprint){{middle.x, middle.y}, tpi_maxf(flat->half.x, flat->half.y)};
}

/* The two highest values so far. */
typedef struct top_two {
    double first, second;
} top_two;

static top_two top_two_with(top_two top, double value) {
    return (top_two){tpi_max(value, top.first), tpi_max(tpi_min(top.first, value), top.second)};
}

/* The layout comes from a sample without its extremes, so one thing far away doesn't crowd the rest into a cell. */
static void lay_out_grid(tpi_thing_grid *grid, const tp_things *things, int most_cells) {
    const top_two none = {-FLT_MAX, -FLT_MAX};
    top_two high[2] = {none, none};
    top_two negated_low[2] = {none, none};
    top_two reach = none;
    for (uint32_t i = 0; i < GRID_SAMPLES; i++) {
        uint32_t scattered = i * UINT32_C(0x9e3779b9);
        footprint square = footprint_of(things, (int)((uint64_t)scattered * (uint64_t)things->used >> 32));
        if (!(fabs(square.at[0]) + fabs(square.at[1]) + square.reach < 1e30)) continue;
        reach = top_two_with(reach, square.reach);
        for (int axis = 0; axis < 2; axis++) {
            high[axis] = top_two_with(high[axis], square.at[axis]);
            negated_low[axis] = top_two_with(negated_low[axis], -square.at[axis]);
        }
    }
    double extent[2];
    for (int axis = 0; axis < 2; axis++) {
        double span = tpi_max(high[axis].second + negated_low[axis].second, 0);
        grid->corner[axis] = span > 0 ? (float)(-negated_low[axis].second - span / 16) : 0;
        extent[axis] = span + span / 8;
    }
    double by_room = tpi_max(sqrt(extent[0] * extent[1] / most_cells), (extent[0] + extent[1]) / most_cells);
    double least = tpi_max(tpi_max(extent[0], extent[1]) / INT16_MAX, 1e-30);
    grid->cells_in_unit = (float)(1 / tpi_max(tpi_max(by_room, reach.second), least));
    grid->cell = 1.0 / grid->cells_in_unit;
    grid->size[0] = 1 + tpi_index_within(extent[0] / grid->cell - 1, tpi_min_int(most_cells, INT16_MAX) - 1);
    grid->size[1] =
        1 + tpi_index_within(extent[1] / grid->cell - 1, tpi_min_int(most_cells / grid->size[0], INT16_MAX) - 1);
}

/* Lists things by copies of their middles, and sets aside those that are too large for the grid. They are listed in a
 * cell as well, which does no harm. */
static void list_copies(tpi_thing_grid *grid, const tp_things *things, int first) {
    float x[RUN_LENGTH];
    float y[RUN_LENGTH];
    float z[RUN_LENGTH];
    int count = tpi_min_int(things->used - first, RUN_LENGTH);
    for (int i = 0; i < count; i++) {
        footprint square = footprint_of(things, first + i);
        x[i] = (float)square.at[0];
        y[i] = tpi_thing_position(things, first + i).y;
        z[i] = (float)square.at[1];
        double reach = square.reach + fabs(square.at[0] - x[i]) + fabs(square.at[1] - z[i]);
        if (reach <= 2 * grid->cell) {
            grid->margin = tpi_max(reach, grid->margin);
        } else if (things->bodies[first + i].form != TPI_BODY_GONE) {
            grid->loose[grid->loose_count++] = first + i;
        }
    }
    tpi_list_run(grid, (tpi_thing_run){first, count, x, y, z});
}

static void fill_grid(tpi_thing_grid *grid, const tp_things *things) {
    memset(grid->heads, 0xff, (size_t)grid->size[0] * (size_t)grid->size[1] * sizeof(int));
    grid->loose_count = 0;
    grid->margin = 0;
    grid->lowest = INFINITY;
    grid->highest = -INFINITY;
    const tp_positions *at = &things->placed;
    if (at->stride == sizeof(float) && !things->has_shapes && things->widest <= 2 * grid->cell) {
        grid->margin = things->widest;
        tpi_list_run(grid, (tpi_thing_run){0, things->used, at->x, at->y, at->z});
    } else {
        for (int first = 0; first < things->used; first += RUN_LENGTH) list_copies(grid, things, first);
    }
    /* Cells are worked out in floats, so a thing may be listed a little way into the next. */
    grid->margin += grid->cell * (1e-3 + 4.0 * FLT_EPSILON * (grid->size[0] + grid->size[1]));
}

bool tp_things_prepare(tp_things *things, tp_error *error) {
    if (!tpi_store_prepare(&things->store, things->bodies, things->used, &things->allocator, error)) return false;
    tpi_thing_grid *grid = &things->grid;
    if (grid->current) grid->waste += grid->loose_count - grid->large_count;
    if (!things->used || (grid->current && grid->waste < things->used)) return true;

    int most_cells = things->used / THINGS_IN_CELL + 1;
    int changes = things->used / 16;
    int needed = most_cells + 2 * things->used + changes;
    int *memory = tpi_reserve(&things->allocator, grid->memory, &grid->capacity, needed, sizeof(int), error);
    if (!memory) return false;
    grid->memory = grid->heads = memory;
    grid->next = grid->heads + most_cells;
    grid->loose = grid->next + things->used;
    lay_out_grid(grid, things, most_cells);
    fill_grid(grid, things);
    grid->large_count = grid->loose_count;
    grid->loose_limit = grid->loose_count + changes;
    grid->waste = 0;
    grid->current = true;
    return true;
}
