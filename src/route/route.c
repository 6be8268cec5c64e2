/* Routes between cells, and between world positions: there, every turn is left out that a straight line can pass. */
#include <assert.h>
#include <stdlib.h>

#include "route/flow_field.h"
#include "route/graph.h"

/* Enough turns for a set of waypoints, unless straightening leaves most of them out. */
enum { FIRST_TURNS = 2 * TP_MAX_WAYPOINTS };

tp_route tp_grid_route(tp_grid *grid, tp_cell from, tp_cell to) {
    if (tp_grid_blocked(grid, from)) return (tp_route){0};
    tp_route route = tpi_search_route(grid, from, grid->nearest, tpi_find_ends(grid, from, to));
    route.reached = tpi_same_cell(route.cells[route.count - 1], to);
    return route;
}

/* A body may stand closer to a wall than the clearance. It is judged as if it stood clear, further into its cell. */
static tp_point clear_of_walls(const tp_grid *grid, tp_point point) {
    int32_t clearance = grid->desc.clearance;
    if (tp_grid_clear_line(grid, point, point, clearance)) return point;
    tp_point center = tp_grid_center(grid, tp_grid_cell(grid, point));
    int32_t below = grid->desc.cell_size / 2 - clearance;
    int32_t above = (grid->desc.cell_size - 1) / 2 - clearance;
    return (tp_point){tpi_clamp_int(point.x, center.x - below, center.x + above),
                      tpi_clamp_int(point.y, center.y - below, center.y + above)};
}

static bool can_go_straight(const tp_grid *grid, tp_point from, tp_point to) {
    return tp_grid_clear_line(grid, clear_of_walls(grid, from), clear_of_walls(grid, to), grid->desc.clearance);
}

/* Returns a cell far along a leg that can be seen from `eye`, given that its first can and its last can't. */
static tp_cell last_in_sight(const tp_grid *grid, tp_point eye, tp_cell seen, tp_cell hidden) {
    while (abs(hidden.x - seen.x) > 1 || abs(hidden.y - seen.y) > 1) {
        tp_cell middle = {seen.x + (hidden.x - seen.x) / 2, seen.y + (hidden.y - seen.y) / 2};
        if (can_go_straight(grid, eye, tp_grid_center(grid, middle))) {
            seen = middle;
        } else {
            hidden = middle;
        }
    }
    return seen;
}

static void add_waypoint(tp_waypoints *way, tp_point point) {
    way->more = way->count == TP_MAX_WAYPOINTS;
    if (!way->more) way->points[way->count++] = point;
}

/* Where a body is and where it was sent, in the world and in cells. */
typedef struct grid_trip {
    tp_point from, to;
    tp_cell start, goal;
} grid_trip;

/* Adds waypoints along a route's cells. These may stop short of its `end`, and then the answer holds only if it is
 * full. */
static tp_waypoints straighten_route(const tp_grid *grid, const grid_trip *trip, const tp_cell *cells, int count,
                                     tp_cell end, tp_waypoints way) {
    way.reached = tpi_same_cell(end, trip->goal);
    way.end = way.reached ? trip->to : tp_grid_center(grid, end);
    tp_point eye = trip->from;
    for (int turn = 1; turn < count && !way.more; turn++) {
        if (can_go_straight(grid, eye, tp_grid_center(grid, cells[turn]))) continue;
        eye = tp_grid_center(grid, last_in_sight(grid, eye, cells[turn - 1], cells[turn]));
        add_waypoint(&way, eye);
    }
    if (way.more || !tpi_same_cell(cells[count - 1], end)) return way;
    if (!can_go_straight(grid, eye, way.end)) add_waypoint(&way, tp_grid_center(grid, end));
    add_waypoint(&way, way.end);
    return way;
}

/* Reads waypoints from the flow field. Unless `any_route` will do, it fails where two routes are equally short, as the
 * search might take the other. */
static bool follow_flow(tp_grid *grid, const grid_trip *trip, bool any_route, tp_waypoints *way) {
    for (int turns = FIRST_TURNS;; turns *= 2) {
        tpi_descent descent = tpi_descend_flow(grid, trip->start, turns);
        if (descent.tied && !any_route) return false;
        tp_waypoints found = straighten_route(grid, trip, descent.cells, descent.count, descent.end, *way);
        if (found.more || tpi_same_cell(descent.cells[descent.count - 1], descent.end)) {
            *way = found;
            return true;
        }
    }
}

/* A route through a maze will be asked for again further on, cost a search of much of the grid, and has few ties, as
 * those come with diagonal steps. So the flow field should give the rest of it. */
static bool winds_through_corridors(const tp_route *route) {
    tp_cell start = route->cells[0];
    tp_cell end = route->cells[route->count - 1];
    bool doubles_back = route->straight > abs(end.x - start.x) + abs(end.y - start.y);
    return route->count > FIRST_TURNS && doubles_back && route->diagonal < route->straight / 8;
}

static tp_waypoints route_round_walls(tp_grid *grid, const grid_trip *trip, bool shared, tp_waypoints way) {
    bool flow_pays = tpi_flow_pays(grid, grid->corners);
    if (flow_pays && shared) tpi_aim_flow(grid, trip->start, trip->goal);
    if (flow_pays && tpi_flow_is_aimed(grid, trip->start, trip->goal) && follow_flow(grid, trip, shared, &way)) {
        return way;
    }
    tp_route route = tp_grid_route(grid, trip->start, trip->goal);
    assert(route.count > 0);
    if (flow_pays && winds_through_corridors(&route)) tpi_aim_flow(grid, trip->start, trip->goal);
    return straighten_route(grid, trip, route.cells, route.count, route.cells[route.count - 1], way);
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

static tp_waypoints find_waypoints(tp_grid *grid, tp_point from, tp_point to, bool shared) {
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
    return route_round_walls(grid, &(grid_trip){from, to, tp_grid_cell(grid, from), goal}, shared, way);
}

tp_waypoints tp_grid_waypoints(tp_grid *grid, tp_point from, tp_point to) {
    return find_waypoints(grid, from, to, false);
}

tp_waypoints tp_grid_shared_waypoints(tp_grid *grid, tp_point from, tp_point to) {
    return find_waypoints(grid, from, to, true);
}
