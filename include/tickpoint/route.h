/* Routes, or pathfinding: shortest ways across a grid whose cells can change, in 8 directions with no corner cut.
 *
 *     tp_grid *grid = tp_grid_create(&(tp_grid_desc){.width = 64, .height = 64, .blocked = walls}, &error);
 *     tp_grid_set_blocked(grid, door, true, &error);
 *     tp_route route = tp_grid_route(grid, from, to);          // in cells
 *     tp_waypoints way = tp_grid_waypoints(grid, body, click); // in the world, straightened
 *     tp_grid_destroy(grid);
 *
 * An answer depends only on which cells are blocked now: not on the target, earlier questions or the order of changes.
 * So a grid needn't be saved; after loading, set its cells from the game's state. Asking never allocates or fails, but
 * it works inside the grid, so one thread at a time may use a grid. Functions that take it as const may run together.
 */
#ifndef TICKPOINT_ROUTE_H
#define TICKPOINT_ROUTE_H

#include <tickpoint/base.h>

#ifdef __cplusplus
extern "C" {
#endif

enum { TP_MAX_GRID_SIDE = 4097, TP_MAX_WAYPOINTS = 8 };

typedef struct tp_grid tp_grid;

/* A column and a row, counted from 0. */
typedef struct tp_cell {
    int32_t x, y;
} tp_cell;

/* Distances are in steps of 1/TP_POINT_ONE. */
typedef struct tp_grid_desc {
    int width TP_INIT, height TP_INIT; /* 1 to TP_MAX_GRID_SIDE */
    const uint8_t *blocked TP_INIT;    /* a byte a cell, row by row, nonzero for blocked; all are free if NULL */
    tp_point origin TP_INIT;           /* the lowest corner of cell (0, 0) */
    int32_t cell_size TP_INIT;         /* Default: one world unit. */
    /* How far a straightened route keeps from blocked cells: just under half a cell, at most. */
    int32_t clearance TP_INIT;
    tp_allocator allocator TP_INIT;
} tp_grid_desc;

typedef struct tp_route {
    const tp_cell *cells; /* the start, each turn and the end; they last until the next call that changes or asks */
    int count;            /* 0 if the start is blocked or off the grid */
    int32_t straight;     /* the length is exactly straight + diagonal * sqrt(2) cells */
    int32_t diagonal;
    bool reached; /* false if it ends at the nearest cell in reach instead */
} tp_route;

/* A route in the world, as plain data. A longer one holds its first points: ask again from the last of them. */
typedef struct tp_waypoints {
    tp_point points[TP_MAX_WAYPOINTS]; /* where to head in turn, not counting the start */
    tp_point end;                      /* where the whole route ends */
    uint16_t count;
    bool reached; /* `end` is the goal */
    bool more;    /* the route goes on past the last of `points` */
} tp_waypoints;

/* Returns a new grid, or NULL for a bad descriptor or when out of memory. */
TP_API tp_grid *tp_grid_create(const tp_grid_desc *desc, tp_error *error);

/* Frees a grid, which may be NULL. */
TP_API void tp_grid_destroy(tp_grid *grid);

/* Blocks or frees one cell. It allocates now and then, when the walls have more corners than ever before. Returns
 * false, changing nothing, for a cell off the grid or when out of memory. */
TP_API bool tp_grid_set_blocked(tp_grid *grid, tp_cell cell, bool blocked, tp_error *error);

/* Returns whether a cell is blocked. All that are off the grid are. */
TP_API bool tp_grid_blocked(const tp_grid *grid, tp_cell cell);

/* Returns whether there is a route between two cells, with no search. */
TP_API bool tp_grid_connected(const tp_grid *grid, tp_cell a, tp_cell b);

/* Returns the cell that holds a world position. It may be off the grid. */
TP_API tp_cell tp_grid_cell(const tp_grid *grid, tp_point point);

/* Returns the world position of a cell's centre. The cell must be on the grid. */
TP_API tp_point tp_grid_center(const tp_grid *grid, tp_cell cell);

/* Returns whether a square that reaches `radius` steps from its centre can slide along a line and touch no blocked
 * cell. With a radius of 0 this is line of sight, which doesn't pass between two cells that meet at a corner. */
TP_API bool tp_grid_clear_line(const tp_grid *grid, tp_point from, tp_point to, int32_t radius);

/* Returns a shortest route. If `to` is blocked, cut off or off the grid, it ends at the cell in reach that is nearest
 * to it as the crow flies, and among equals at the one with the shortest route. */
TP_API tp_route tp_grid_route(tp_grid *grid, tp_cell from, tp_cell to);

/* Returns that route between two world positions, straightened by line of sight. A start that is blocked or off the
 * grid first heads for the nearest free cell. */
TP_API tp_waypoints tp_grid_waypoints(tp_grid *grid, tp_point from, tp_point to);

/* The same, for many bodies that ask for one goal in turn: they share one flow field, in place of a search each. The
 * route is as short, but of several that are equally short it may be another. For a body alone it is slower. */
TP_API tp_waypoints tp_grid_shared_waypoints(tp_grid *grid, tp_point from, tp_point to);

#ifdef __cplusplus
}

inline tp_grid *tp_grid_create(const tp_grid_desc &desc, tp_error *error) {
    return tp_grid_create(&desc, error);
}
#endif

#endif
