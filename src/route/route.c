/* Routes between cells, and between world positions: there, every turn is left out that a straight line can pass. */
#include <stdlib.h>

#include "route/grid.h"

tp_route tp_grid_route(tp_grid *grid, tp_cell from, tp_cell to) {
    if (tp_grid_blocked(grid, from)) return (tp_route){0};
    if (!tp_grid_connected(grid, from, to)) {
        return tpi_search_route(grid, from, grid->nearest, tpi_find_nearest(grid, to, tpi_cell_region(grid, from)));
    }
    tp_route route = tpi_search_route(grid, from, &to, 1);
    route.reached = true;
    return route;
}

/* A body may stand closer to a wall than the clearance. It is judged as if it stood clear, further into its cell. */
static tp_point clear_of_walls(const tp_grid *grid, tp_point point) {
    int32_t clearance = grid->desc.clearance;
    if (tp_grid_clear_line(grid, point, point, clearance)) return point;
    tp_point center = tp_grid_center(grid, tp_grid_cell(grid, point));
    int32_t below = grid->desc.cell_size / 2 - clearance;
    int32_t above = (grid->desc.cell_size - 1) / 2 - clearance;
    return (tp_point){tpi_clamp_whole(point.x, center.x - below, center.x + above),
                      tpi_clamp_whole(point.y, center.y - below, center.y + above)};
}

static bool can_go_straight(const tp_grid *grid, tp_point from, tp_point to) {
    return tp_grid_clear_line(grid, clear_of_walls(grid, from), clear_of_walls(grid, to), grid->desc.clearance);
}

/* Returns a cell far along a leg that can be seen from `eye`, given that its first can and its last can't. */
static tp_cell last_in_sight(const tp_grid *grid, tp_point eye, tp_cell seen, tp_cell hidden) {
    while (abs(hidden.x - seen.x) > 1 || abs(hidden.y - seen.y) > 1) {
        tp_cell middle = {seen.x + (hidden.x - seen.x) / 2, seen.y + (hidden.y - seen.y) / 2};
        *(can_go_straight(grid, eye, tp_grid_center(grid, middle)) ? &seen : &hidden) = middle;
    }
    return seen;
}

static void add_waypoint(tp_waypoints *way, tp_point point) {
    way->more = way->count == TP_MAX_WAYPOINTS;
    if (!way->more) way->points[way->count++] = point;
}

static void straighten_route(const tp_grid *grid, const tp_route *route, tp_point eye, tp_waypoints *way) {
    for (int turn = 1; turn < route->count && !way->more; turn++) {
        if (can_go_straight(grid, eye, tp_grid_center(grid, route->cells[turn]))) continue;
        eye = tp_grid_center(grid, last_in_sight(grid, eye, route->cells[turn - 1], route->cells[turn]));
        add_waypoint(way, eye);
    }
    if (way->more) return;
    if (!can_go_straight(grid, eye, way->end)) add_waypoint(way, tp_grid_center(grid, route->cells[route->count - 1]));
    add_waypoint(way, way->end);
}

/* Moves a point to the centre of the nearest free cell. Returns false if there is none. */
static bool leave_wall(tp_grid *grid, tp_point *point) {
    tp_point inside = *point;
    int count = tpi_find_nearest(grid, tp_grid_cell(grid, inside), 0);
    for (int i = 0; i < count; i++) {
        tp_point center = tp_grid_center(grid, grid->nearest[i]);
        if (!i || tpi_square_between(center, inside) < tpi_square_between(*point, inside)) *point = center;
    }
    return count > 0;
}

tp_waypoints tp_grid_waypoints(tp_grid *grid, tp_point from, tp_point to) {
    tp_waypoints way = {.end = from};
    if (tp_grid_blocked(grid, tp_grid_cell(grid, from))) {
        if (!leave_wall(grid, &from)) return way;
        add_waypoint(&way, from);
    }
    tp_cell goal = tp_grid_cell(grid, to);
    if (!tp_grid_blocked(grid, goal) && can_go_straight(grid, from, to)) {
        way.end = to;
        way.reached = true;
        add_waypoint(&way, to);
        return way;
    }
    tp_route route = tp_grid_route(grid, tp_grid_cell(grid, from), goal);
    way.end = route.reached ? to : tp_grid_center(grid, route.cells[route.count - 1]);
    way.reached = route.reached;
    straighten_route(grid, &route, from, &way);
    return way;
}
