/* Making a grid, changing its cells, and its place in the world. */
#include "route/grid.h"

#include <assert.h>

#include "route/flow_field.h"
#include "route/graph.h"

/* A grid lies within this many steps of zero, so that products of its coordinates fit in 64 bits. */
enum { GRID_EXTENT = 1 << 28 };

static bool within_extent(int32_t origin, int cells, int32_t cell_size) {
    return origin >= -GRID_EXTENT && origin + (int64_t)cells * cell_size <= GRID_EXTENT;
}

static bool complete_grid_desc(tp_grid_desc *desc, tp_error *error) {
    if (desc->width < 1 || desc->height < 1) {
        return tp_fail(error, TP_ERROR_INVALID, "grid", "%d by %d has no cells", desc->width, desc->height);
    }
    if (desc->width > TP_MAX_GRID_SIDE || desc->height > TP_MAX_GRID_SIDE) {
        return tp_fail(error, TP_ERROR_LIMIT, "grid", "%d by %d is past the limit of %d cells a side", desc->width,
                       desc->height, TP_MAX_GRID_SIDE);
    }
    if (desc->cell_size < 0) return tp_fail(error, TP_ERROR_INVALID, "grid.cell_size", "it can't be negative");
    if (desc->clearance < 0) return tp_fail(error, TP_ERROR_INVALID, "grid.clearance", "it can't be negative");
    if (!desc->cell_size) desc->cell_size = TP_POINT_ONE;
    if (!within_extent(desc->origin.x, desc->width, desc->cell_size) ||
        !within_extent(desc->origin.y, desc->height, desc->cell_size)) {
        return tp_fail(error, TP_ERROR_LIMIT, "grid", "it reaches past the limit of %d world units from zero",
                       GRID_EXTENT / TP_POINT_ONE);
    }
    int32_t widest = (desc->cell_size - 1) / 2;
    if (!desc->clearance || desc->clearance > widest) desc->clearance = widest;
    desc->blocked = NULL;
    return true;
}

/* Counts corners that jut out, at the south-east of `cells` cells along a row, up to 63. That is where exactly one of
 * the four cells that meet is blocked. */
static int32_t corners_along(const tp_grid *grid, tp_cell first, int32_t cells) {
    const tpi_wall_bitmap *bitmap = &grid->bitmaps[TPI_EAST];
    uint64_t north = tpi_bits_from(bitmap->walls, tpi_cell_bit(bitmap, first));
    uint64_t south = tpi_bits_from(bitmap->walls, tpi_cell_bit(bitmap, tpi_ahead(first, TPI_SOUTH, 1)));
    uint64_t odd = north ^ north >> 1 ^ south ^ south >> 1;
    uint64_t pair = (north & north >> 1) | (south & south >> 1);
    int32_t corners = 0;
    for (uint64_t bits = odd & ~pair & ((UINT64_C(1) << cells) - 1); bits; bits &= bits - 1) corners++;
    return corners;
}

static int32_t corners_around(const tp_grid *grid, tp_cell cell) {
    return corners_along(grid, (tp_cell){cell.x - 1, cell.y - 1}, 2) +
           corners_along(grid, (tp_cell){cell.x - 1, cell.y}, 2);
}

static bool reserve_searches(tp_grid *grid, int32_t corners, tp_error *error) {
    return tpi_reserve_graph(grid, corners, error) && tpi_reserve_flow(grid, corners, error);
}

static bool build_grid(tp_grid *grid, const uint8_t *blocked, tp_error *error) {
    if (!tpi_create_walls(grid, blocked, error) || !tpi_create_regions(grid, error)) return false;
    for (tp_cell cell = {0, 0}; cell.y < grid->desc.height; cell.y++) {
        for (cell.x = 0; cell.x < grid->desc.width; cell.x += 63) {
            grid->corners += corners_along(grid, cell, tpi_clamp_int(grid->desc.width - cell.x, 1, 63));
        }
    }
    grid->nearest = tp_allocate(&grid->desc.allocator, 2 * (size_t)grid->desc.height, sizeof *grid->nearest, error);
    return grid->nearest && reserve_searches(grid, grid->corners, error);
}

tp_grid *tp_grid_create(const tp_grid_desc *desc, tp_error *error) {
    tp_grid_desc complete = *desc;
    if (!complete_grid_desc(&complete, error)) return NULL;
    tp_grid *grid = tp_allocate(&complete.allocator, 1, sizeof *grid, error);
    if (!grid) return NULL;
    grid->desc = complete;
    if (build_grid(grid, desc->blocked, error)) return grid;
    tp_grid_destroy(grid);
    return NULL;
}

void tp_grid_destroy(tp_grid *grid) {
    if (!grid) return;
    const tp_allocator *allocator = &grid->desc.allocator;
    for (int heading = 0; heading < TPI_HEADINGS; heading++) tp_free(allocator, grid->bitmaps[heading].walls);
    tp_free(allocator, grid->blocks);
    tp_free(allocator, grid->tiles);
    tp_free(allocator, grid->nearest);
    tp_free(allocator, grid->graph);
    tp_free(allocator, grid->flow);
    tp_free(allocator, grid);
}

bool tp_grid_set_blocked(tp_grid *grid, tp_cell cell, bool blocked, tp_error *error) {
    if (!tpi_on_grid(grid, cell)) {
        return tp_fail(error, TP_ERROR_INVALID, "grid", "cell %ld,%ld is off a grid of %d by %d", (long)cell.x,
                       (long)cell.y, grid->desc.width, grid->desc.height);
    }
    if (tpi_wall_at(grid, cell) == blocked) return true;
    if (!reserve_searches(grid, grid->corners + 4, error)) return false;
    grid->corners -= corners_around(grid, cell);
    tpi_forget_graph(grid->graph);
    tpi_forget_flow(grid->flow);
    tpi_change_cell(grid, cell, blocked);
    grid->corners += corners_around(grid, cell);
    return true;
}

bool tp_grid_blocked(const tp_grid *grid, tp_cell cell) {
    return !tpi_on_grid(grid, cell) || tpi_wall_at(grid, cell);
}

bool tp_grid_connected(const tp_grid *grid, tp_cell a, tp_cell b) {
    return !tp_grid_blocked(grid, a) && !tp_grid_blocked(grid, b) && tpi_connected(grid, a, b);
}

tp_cell tp_grid_cell(const tp_grid *grid, tp_point point) {
    return tpi_cell_holding(point, grid->desc.origin, grid->desc.cell_size);
}

tp_point tp_grid_center(const tp_grid *grid, tp_cell cell) {
    assert(tpi_on_grid(grid, cell));
    int32_t size = grid->desc.cell_size;
    return (tp_point){grid->desc.origin.x + cell.x * size + size / 2, grid->desc.origin.y + cell.y * size + size / 2};
}
