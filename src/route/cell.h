/* Arithmetic on cells that needs no grid. */
#ifndef TICKPOINT_ROUTE_CELL_H
#define TICKPOINT_ROUTE_CELL_H

#include <tickpoint/route.h>

/* Turning by one is adding 1, modulo 4. */
enum { TPI_EAST, TPI_SOUTH, TPI_WEST, TPI_NORTH, TPI_HEADINGS };

static inline tp_cell tpi_ahead(tp_cell cell, int heading, int32_t distance) {
    static const tp_cell steps[TPI_HEADINGS] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    return (tp_cell){cell.x + steps[heading].x * distance, cell.y + steps[heading].y * distance};
}

static inline bool tpi_same_cell(tp_cell a, tp_cell b) {
    return a.x == b.x && a.y == b.y;
}

static inline int32_t tpi_clamp_int(int64_t value, int32_t low, int32_t high) {
    return value < low ? low : value > high ? high : (int32_t)value;
}

/* Rounds down, as C's division doesn't. */
static inline int32_t tpi_cell_index(int64_t offset, int32_t cell_size) {
    return tpi_clamp_int(offset / cell_size - (offset % cell_size < 0), INT32_MIN, INT32_MAX);
}

static inline tp_cell tpi_cell_holding(tp_point point, tp_point origin, int32_t cell_size) {
    return (tp_cell){tpi_cell_index((int64_t)point.x - origin.x, cell_size),
                     tpi_cell_index((int64_t)point.y - origin.y, cell_size)};
}

static inline int64_t tpi_square_between(tp_point a, tp_point b) {
    int64_t x = (int64_t)a.x - b.x;
    int64_t y = (int64_t)a.y - b.y;
    return x * x + y * y;
}

#endif
