/* The cells of a region that are nearest to a goal. Rings of tiles are read outward from it, and most tiles are
 * passed over, as the region was never in them. */
#include "route/grid.h"

/* Further goals are drawn in to this, so that a squared distance fits. No world position is so far. */
enum { NEAREST_RANGE = 1 << 30 };

typedef struct nearest_cells {
    tp_grid *grid;
    tp_cell goal;
    uint32_t region;
    int64_t best; /* the squared distance */
    int count;
} nearest_cells;

static int64_t square_from_goal(const nearest_cells *nearest, tp_cell cell) {
    int64_t x = (int64_t)cell.x - nearest->goal.x;
    int64_t y = (int64_t)cell.y - nearest->goal.y;
    return x * x + y * y;
}

/* Takes the first cell of the region among `length` cells that lead away from the goal. */
static void scan_half_row(nearest_cells *nearest, tp_cell start, int heading, int32_t length) {
    tp_grid *grid = nearest->grid;
    int32_t passed = 0;
    while ((passed += tpi_blocked_cells(grid, tpi_ahead(start, heading, passed), heading, length - passed)) < length) {
        tp_cell cell = tpi_ahead(start, heading, passed);
        int64_t square = square_from_goal(nearest, cell);
        if (square > nearest->best) return;
        if (!nearest->region || tpi_cell_region(grid, cell) == nearest->region) {
            if (square < nearest->best) nearest->count = 0;
            nearest->best = square;
            grid->nearest[nearest->count++] = cell;
            return;
        }
        passed += tpi_free_cells(grid, cell, heading);
    }
}

static void scan_tile(nearest_cells *nearest, int32_t column, int32_t row) {
    const tp_grid *grid = nearest->grid;
    tp_cell low = {column * TPI_TILE, row * TPI_TILE};
    if (!tpi_on_grid(grid, low)) return;
    if (!(*tpi_tile_at(grid, column, row) & (nearest->region ? tpi_region_bit(nearest->region) : UINT64_MAX))) return;
    tp_cell high = {tpi_clamp_whole(low.x + TPI_TILE - 1, 0, grid->desc.width - 1),
                    tpi_clamp_whole(low.y + TPI_TILE - 1, 0, grid->desc.height - 1)};
    for (tp_cell middle = {tpi_clamp_whole(nearest->goal.x, low.x, high.x), low.y}; middle.y <= high.y; middle.y++) {
        if (square_from_goal(nearest, middle) > nearest->best) continue;
        scan_half_row(nearest, middle, TPI_EAST, high.x + 1 - middle.x);
        scan_half_row(nearest, tpi_ahead(middle, TPI_WEST, 1), TPI_WEST, middle.x - low.x);
    }
}

int tpi_find_nearest(tp_grid *grid, tp_cell goal, uint32_t region) {
    nearest_cells nearest = {.grid = grid, .region = region, .best = INT64_MAX};
    nearest.goal.x = tpi_clamp_whole(goal.x, -NEAREST_RANGE, NEAREST_RANGE);
    nearest.goal.y = tpi_clamp_whole(goal.y, -NEAREST_RANGE, NEAREST_RANGE);
    tp_cell closest = {tpi_clamp_whole(goal.x, 0, grid->desc.width - 1),
                       tpi_clamp_whole(goal.y, 0, grid->desc.height - 1)};
    tp_cell tile = {closest.x / TPI_TILE, closest.y / TPI_TILE};
    int32_t rings = tpi_tiles_along(grid->desc.width > grid->desc.height ? grid->desc.width : grid->desc.height);
    for (int32_t ring = 0; ring < rings; ring++) {
        for (int32_t down = -ring; down <= ring; down++) {
            int32_t stride = down == -ring || down == ring ? 1 : 2 * ring;
            for (int32_t across = -ring; across <= ring; across += stride) {
                scan_tile(&nearest, tile.x + across, tile.y + down);
            }
        }
        int64_t covered = (int64_t)ring * TPI_TILE;
        if (square_from_goal(&nearest, closest) + covered * covered >= nearest.best) break;
    }
    return nearest.count;
}
