/* The index of a set of things: a grid over the ground, cheap enough to build afresh each tick.
 *
 * A thing is listed once, in the cell of its middle, so building is one pass and a search looks a margin further. */
#include "base/memory.h"
#include "geometry/things.h"

enum { GRID_SAMPLES = 64, THINGS_IN_CELL = 2 };

/* A square on the ground, or in the 2D world, that holds a thing. Its reach is NaN for a gap. */
typedef struct thing_shadow {
    double at[2];
    double reach;
} thing_shadow;

static inline thing_shadow shadow_of_thing(const tp_things *things, int slot) {
    tp_vec3 foot = things->positions[slot];
    float reach = things->reaches[slot];
    if (reach >= 0 || things->bodies[slot].form != TPI_FORM_SHAPE) return (thing_shadow){{foot.x, foot.z}, reach};
    const tpi_flat *flat = &things->bodies[slot].as.flat;
    tp_dvec3 middle = tpi_thing_middle(things, slot);
    double side = tpi_greater((double)flat->high.x - flat->low.x, (double)flat->high.y - flat->low.y);
    return (thing_shadow){{middle.x, middle.y}, side / 2};
}

static void insert_in_order(double *sorted, int count, double value) {
    for (; count > 0 && sorted[count - 1] > value; count--) sorted[count] = sorted[count - 1];
    sorted[count] = value;
}

/* The layout comes from a sample with its extremes left out, so one thing far away doesn't crowd the rest into a cell.
 */
static void lay_out_grid(tpi_thing_grid *grid, const tp_things *things, int most_cells) {
    double sorted[3][GRID_SAMPLES] = {0};
    int count = 0;
    for (uint32_t i = 0; i < GRID_SAMPLES; i++) {
        uint32_t scattered = i * UINT32_C(0x9e3779b9);
        thing_shadow shadow = shadow_of_thing(things, (int)((uint64_t)scattered * (uint64_t)things->used >> 32));
        if (!isfinite(shadow.at[0] + shadow.at[1] + shadow.reach)) continue;
        insert_in_order(sorted[0], count, shadow.at[0]);
        insert_in_order(sorted[1], count, shadow.at[1]);
        insert_in_order(sorted[2], count++, shadow.reach);
    }
    int first = count / 32;
    int last = count ? count - 1 - first : 0;
    double extent[2];
    for (int axis = 0; axis < 2; axis++) {
        double span = sorted[axis][last] - sorted[axis][first];
        grid->corner[axis] = sorted[axis][first] - span / 16;
        extent[axis] = span + span / 8;
    }
    double by_room = tpi_greater(sqrt(extent[0] * extent[1] / most_cells), (extent[0] + extent[1]) / most_cells);
    grid->cell = tpi_greater(tpi_greater(by_room, sorted[2][last]), 1e-30);
    grid->size[0] = 1 + tpi_index_within(extent[0] / grid->cell - 1, most_cells - 1);
    grid->size[1] = 1 + tpi_index_within(extent[1] / grid->cell - 1, most_cells / grid->size[0] - 1);
}

static void fill_grid(tpi_thing_grid *grid, const tp_things *things) {
    const tpi_thing_grid layout = *grid;
    double cells_in_unit = 1 / layout.cell;
    double margin = 0;
    double lowest = INFINITY;
    double highest = -INFINITY;
    memset(layout.heads, 0xff, (size_t)layout.size[0] * (size_t)layout.size[1] * sizeof(int));
    grid->loose_count = 0;
    for (int slot = 0, used = things->used; slot < used; slot++) {
        thing_shadow shadow = shadow_of_thing(things, slot);
        if (!(shadow.reach <= 2 * layout.cell)) {
            if (things->bodies[slot].form != TPI_FORM_GONE) layout.loose[grid->loose_count++] = slot;
            continue;
        }
        int column = tpi_index_within((shadow.at[0] - layout.corner[0]) * cells_in_unit, layout.size[0] - 1);
        int row = tpi_index_within((shadow.at[1] - layout.corner[1]) * cells_in_unit, layout.size[1] - 1);
        int *head = &layout.heads[row * layout.size[0] + column];
        layout.next[slot] = *head;
        *head = slot;
        margin = tpi_greater(shadow.reach, margin);
        lowest = tpi_lesser(things->positions[slot].y, lowest);
        highest = tpi_greater(things->positions[slot].y, highest);
    }
    grid->margin = margin + layout.cell / 1024;
    grid->lowest = lowest;
    grid->highest = highest;
}

bool tp_things_prepare(tp_things *things, tp_error *error) {
    if (!tpi_store_prepare(things, error)) return false;
    tpi_thing_grid *grid = &things->grid;
    if (grid->current) grid->waste += grid->loose_count - grid->large_count;
    if (!things->count || (grid->current && grid->waste < things->used)) return true;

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

/* The thing's old entry can stay: a search tests what is in the slot now. */
void tpi_grid_note_change(tpi_thing_grid *grid, int slot) {
    if (grid->loose_count == grid->loose_limit) grid->current = false;
    if (grid->current) grid->loose[grid->loose_count++] = slot;
}

/* The first and last cells along an axis whose things may touch a stretch of the ray. */
static void cells_along(const tpi_thing_grid *grid, int axis, double origin, double direction, tpi_stretch stretch,
                        int cells[2]) {
    double from = origin + stretch.from * direction - grid->corner[axis];
    double to = origin + stretch.to * direction - grid->corner[axis];
    cells[0] = tpi_index_within((tpi_lesser(from, to) - grid->margin) / grid->cell, grid->size[axis] - 1);
    cells[1] = tpi_index_within((tpi_greater(from, to) + grid->margin) / grid->cell, grid->size[axis] - 1);
}

/* Goes strip by strip along the axis that the ray runs most along, and stops at a strip beyond the best hit. */
void tpi_grid_search(const tpi_thing_grid *grid, tpi_thing_search *search) {
    for (int i = 0; i < grid->loose_count; i++) tpi_search_try(search, grid->loose[i]);
    const tp_ray *ray = &search->ray;
    tpi_stretch among = {0, 0};
    if (!search->flat) {
        double top = grid->highest + search->things->tallest + grid->cell / 1024;
        among = tpi_clip((tpi_stretch){0, search->limit}, ray->origin.y, ray->direction.y,
                         grid->lowest - grid->cell / 1024, top);
    }
    if (!(among.from <= among.to)) return;

    const double origin[2] = {ray->origin.x, ray->origin.z};
    const double direction[2] = {ray->direction.x, ray->direction.z};
    const int strides[2] = {1, grid->size[0]};
    int along = fabs(direction[1]) > fabs(direction[0]);
    int across = 1 - along;
    int strips[2];
    cells_along(grid, along, origin[along], direction[along], among, strips);
    for (int i = 0; i <= strips[1] - strips[0]; i++) {
        int strip = direction[along] < 0 ? strips[1] - i : strips[0] + i;
        double side = grid->corner[along] + strip * grid->cell;
        double low = strip > 0 ? side - grid->margin : -INFINITY;
        double high = strip < grid->size[along] - 1 ? side + grid->cell + grid->margin : INFINITY;
        tpi_stretch within = tpi_clip(among, origin[along], direction[along], low, high);
        if (within.from > within.to) continue;
        if (!search->flat && within.from > search->limit) return;
        int cells[2];
        cells_along(grid, across, origin[across], direction[across], within, cells);
        for (int cell = cells[0]; cell <= cells[1]; cell++) {
            int slot = grid->heads[strip * strides[along] + cell * strides[across]];
            for (; slot >= 0; slot = grid->next[slot]) tpi_search_try(search, slot);
        }
    }
}
