/* The cells of a region that are nearest to a goal. Rows are read outward from it, a run at a time. */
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

/* Returns false if no cell of this row could be near enough. */
static bool scan_row(nearest_cells *nearest, tp_cell middle) {
    if (!tpi_on_grid(nearest->grid, middle) || square_from_goal(nearest, middle) > nearest->best) return false;
    scan_half_row(nearest, middle, TPI_EAST, nearest->grid->desc.width - middle.x);
    scan_half_row(nearest, tpi_ahead(middle, TPI_WEST, 1), TPI_WEST, middle.x);
    return true;
}

int tpi_find_nearest(tp_grid *grid, tp_cell goal, uint32_t region) {
    nearest_cells nearest = {.grid = grid, .region = region, .best = INT64_MAX};
    nearest.goal.x = tpi_clamp_whole(goal.x, -NEAREST_RANGE, NEAREST_RANGE);
    nearest.goal.y = tpi_clamp_whole(goal.y, -NEAREST_RANGE, NEAREST_RANGE);
    int32_t x = tpi_clamp_whole(goal.x, 0, grid->desc.width - 1);
    int32_t y = tpi_clamp_whole(goal.y, 0, grid->desc.height - 1);
    bool above = true;
    bool below = true;
    for (int32_t rows = 0; above || below; rows++) {
        above = above && scan_row(&nearest, (tp_cell){x, y - rows});
        below = below && scan_row(&nearest, (tp_cell){x, y + rows + 1});
    }
    return nearest.count;
}
