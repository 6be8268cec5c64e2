/* Pathfinding on a grid: shortest paths in 8 directions that never cut a corner, on a map that can change during play.
 *
 *     tp_grid *grid = tp_grid_create(&(tp_grid_desc){.width = 64, .height = 64, .blocked = walls}, &error);
 *     tp_grid_set_blocked(grid, door, true, &error);
 *     tp_route route = tp_grid_route(grid, from, to);          // in cells
 *     tp_waypoints way = tp_grid_waypoints(grid, unit, click); // in world positions, smoothed
 *     tp_grid_destroy(grid);
 *
 * A path is called a "route" here. None of this needs a `tp_input`.
 *
 * Results are deterministic. They depend only on which cells are blocked now, and not on the platform, earlier queries
 * or the order of changes. So you needn't save a grid: after loading, set its cells from your game's state.
 *
 * Threads: a search never allocates or fails, but it uses scratch memory inside the grid, so only one thread at a time
 * may use a grid. Functions that take a const grid may run at the same time as each other.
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

/* Distances are fixed point, with TP_POINT_ONE to a world unit. */
typedef struct tp_grid_desc {
    int width TP_INIT, height TP_INIT; /* In cells, each from 1 to TP_MAX_GRID_SIDE. */
    /* A byte for each cell, row by row: nonzero is blocked. It is copied. Default: all free. */
    const uint8_t *blocked TP_INIT;
    tp_point origin TP_INIT;   /* The corner of cell (0, 0) with the lowest x and y. Default: 0, 0. */
    int32_t cell_size TP_INIT; /* Default: TP_POINT_ONE, which is one world unit. */
    /* The agent's radius: how far a smoothed path stays from blocked cells. Default: just under half a cell, which is
     * also the most. */
    int32_t clearance TP_INIT;
    tp_allocator allocator TP_INIT; /* Default: malloc and free. */
} tp_grid_desc;

/* A path in cells. */
typedef struct tp_route {
    /* The start, each turn and the end. The grid owns the array, which is valid until its next search or change. */
    const tp_cell *cells;
    int count;        /* 0 if the start is blocked or off the grid. */
    int32_t straight; /* The path's length in cells is exactly straight + diagonal * sqrt(2). */
    int32_t diagonal;
    bool reached; /* False if the goal is unreachable, and the path ends at the nearest reachable cell. */
} tp_route;

/* A path in world positions, as plain data. It holds only the first points of a long path: search again from the last
 * of them. */
typedef struct tp_waypoints {
    tp_point points[TP_MAX_WAYPOINTS]; /* The points to move to in order, without the start. */
    tp_point end;                      /* Where the whole path ends. */
    uint16_t count;
    bool reached; /* `end` is the goal. */
    bool more;    /* The path continues past the last of `points`. */
} tp_waypoints;

/* Creates a grid, or returns NULL for a bad descriptor or when out of memory. */
TP_API tp_grid *tp_grid_create(const tp_grid_desc *desc, tp_error *error);

/* Frees a grid, which may be NULL. */
TP_API void tp_grid_destroy(tp_grid *grid);

/* Blocks or frees one cell. It may allocate, but only when the walls have more corners than ever before. It returns
 * false and changes nothing for a cell off the grid, or when out of memory. */
TP_API bool tp_grid_set_blocked(tp_grid *grid, tp_cell cell, bool blocked, tp_error *error);

/* Returns whether a cell is blocked. Every cell off the grid is. */
TP_API bool tp_grid_blocked(const tp_grid *grid, tp_cell cell);

/* Returns whether there is a path between two cells, without searching for it. */
TP_API bool tp_grid_connected(const tp_grid *grid, tp_cell a, tp_cell b);

/* Returns the cell that contains a world position. It may be off the grid. */
TP_API tp_cell tp_grid_cell(const tp_grid *grid, tp_point point);

/* Returns the world position of a cell's centre. The cell must be on the grid. */
TP_API tp_point tp_grid_center(const tp_grid *grid, tp_cell cell);

/* Returns whether a square with a half-width of `radius` can sweep from one point to another without touching a blocked
 * cell. A radius of 0 tests line of sight, which doesn't pass between two blocked cells that meet at a corner. */
TP_API bool tp_grid_clear_line(const tp_grid *grid, tp_point from, tp_point to, int32_t radius);

/* Finds a shortest path. If `to` is blocked, unreachable or off the grid, the path ends at the reachable cell that is
 * nearest to it in a straight line. On a tie, the cell with the shortest path wins. */
TP_API tp_route tp_grid_route(tp_grid *grid, tp_cell from, tp_cell to);

/* Like `tp_grid_route`, between world positions, and smoothed by line of sight (string pulling). From a start that is
 * blocked or off the grid, it first heads for the nearest free cell. */
TP_API tp_waypoints tp_grid_waypoints(tp_grid *grid, tp_point from, tp_point to);

/* Like `tp_grid_waypoints`, for many units that ask for the same goal one after another: they share one flow field, in
 * place of a search each. The path is as short, but may be a different one of equal length. For a single unit it is
 * slower. */
TP_API tp_waypoints tp_grid_shared_waypoints(tp_grid *grid, tp_point from, tp_point to);

#ifdef __cplusplus
}

inline tp_grid *tp_grid_create(const tp_grid_desc &desc, tp_error *error) {
    return tp_grid_create(&desc, error);
}
#endif

#endif
