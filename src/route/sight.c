/* Line of sight, exactly. It counts in half steps and puts each point in the middle of its step, so that a point is
 * never on the edge of a cell. A line can still pass through a corner, and then it touches all four cells. */
#include <assert.h>

#include "route/grid.h"

typedef struct sight_line {
    int64_t x, y;         /* its upper end */
    int64_t across, down; /* from there to its lower end */
    int64_t radius, cell; /* sizes */
} sight_line;

static bool square_on_grid(const tp_grid *grid, tp_point center, int32_t radius) {
    int64_t x = (int64_t)center.x - grid->desc.origin.x;
    int64_t y = (int64_t)center.y - grid->desc.origin.y;
    int64_t size = grid->desc.cell_size;
    return x >= radius && y >= radius && x + radius < grid->desc.width * size && y + radius < grid->desc.height * size;
}

/* Whether the cells of one row that the square sweeps are free. Each x is times `scale`, which keeps it whole. */
static bool row_is_clear(const tp_grid *grid, const sight_line *line, int32_t row) {
    int64_t scale = line->down ? line->down : 1;
    int64_t enters = row * line->cell - line->radius - line->y;
    int64_t leaves = enters + line->cell + 2 * line->radius;
    int64_t first = line->x * scale + line->across * (enters > 0 ? enters : 0);
    int64_t last = line->x * scale + line->across * (leaves < line->down ? leaves : scale);
    int64_t west = ((first < last ? first : last) - line->radius * scale - 1) / (line->cell * scale);
    int64_t east = ((first < last ? last : first) + line->radius * scale) / (line->cell * scale);
    return tpi_free_cells(grid, (tp_cell){(int32_t)west, row}, TPI_EAST) > east - west;
}

bool tp_grid_clear_line(const tp_grid *grid, tp_point from, tp_point to, int32_t radius) {
    assert(radius >= 0);
    if (!square_on_grid(grid, from, radius) || !square_on_grid(grid, to, radius)) return false;
    tp_point upper = from.y < to.y ? from : to;
    tp_point lower = from.y < to.y ? to : from;
    sight_line line = {.x = 2 * ((int64_t)upper.x - grid->desc.origin.x) + 1,
                       .y = 2 * ((int64_t)upper.y - grid->desc.origin.y) + 1,
                       .across = 2 * ((int64_t)lower.x - upper.x),
                       .down = 2 * ((int64_t)lower.y - upper.y),
                       .radius = 2 * (int64_t)radius,
                       .cell = 2 * (int64_t)grid->desc.cell_size};
    int32_t last_row = (int32_t)((line.y + line.down + line.radius) / line.cell);
    for (int32_t row = (int32_t)((line.y - line.radius) / line.cell); row <= last_row; row++) {
        if (!row_is_clear(grid, &line, row)) return false;
    }
    return true;
}
