/* Many routes to one goal: a group that is ordered there at once, and one body that asks again all the way. */
#include <math.h>
#include <stdio.h>

#include <tickpoint/walk.h>

#include "bench.h"
#include "route_peer.h"

enum { UNITS = 200, CHECKED_UNITS = 4, WALKS = 3 };

typedef struct group_race {
    route_map map;
    tp_world world;
    astar *peer;
    int round;
    tp_order orders[UNITS];
    double theirs[UNITS]; /* each unit's distance from the goal, or each walk's length */
    double walked[WALKS];
} group_race;

static void next_round(void *user) {
    group_race *race = user;
    race->round++;
}

static tp_cell group_goal(const group_race *race) {
    return race->map.trips[race->round].to;
}

static void order_group(void *user) {
    group_race *race = user;
    tp_point goal = tp_grid_center(race->world.grid, group_goal(race));
    for (int i = 0; i < UNITS; i++) {
        tp_walker walker = {.at = tp_grid_center(race->world.grid, race->map.trips[i].from), .speed = 5};
        tp_order_give(&race->orders[i], (tp_target){0}, goal, false);
        tp_order_step(&race->orders[i], NULL, &race->world, &walker);
    }
}

static void fill_flow_field(void *user) {
    group_race *race = user;
    astar_fill(race->peer, group_goal(race));
    for (int i = 0; i < UNITS; i++) race->theirs[i] = astar_distance(race->peer, race->map.trips[i].from);
}

/* The last point that a unit heads for must lie on one of the peer's shortest routes. */
static bool units_head_downhill(void *user) {
    const group_race *race = user;
    for (int i = 0; i < CHECKED_UNITS; i++) {
        const tp_waypoints *way = &race->orders[i].way;
        if (way->reached != (race->theirs[i] >= 0)) return false;
        if (!way->reached) continue;
        tp_cell last = tp_grid_cell(race->world.grid, way->points[way->count - 1]);
        tp_route so_far = tp_grid_route(race->world.grid, race->map.trips[i].from, last);
        if (fabs(route_length(&so_far) + astar_distance(race->peer, last) - race->theirs[i]) > 1e-3) return false;
    }
    return true;
}

static const route_trip *walk_trip(const group_race *race, int walk) {
    return &race->map.trips[race->round * WALKS + walk];
}

static void ask_all_the_way(void *user) {
    group_race *race = user;
    for (int walk = 0; walk < WALKS; walk++) {
        tp_point at = tp_grid_center(race->world.grid, walk_trip(race, walk)->from);
        tp_point goal = tp_grid_center(race->world.grid, walk_trip(race, walk)->to);
        race->walked[walk] = 0;
        for (bool more = true; more;) {
            tp_waypoints way = tp_world_route(&race->world, at, goal);
            for (int i = 0; i < way.count; at = way.points[i++]) {
                race->walked[walk] += (double)tp_length(tp_offset(at, way.points[i])) / TP_POINT_ONE;
            }
            more = way.more;
        }
    }
}

static void search_once(void *user) {
    group_race *race = user;
    for (int walk = 0; walk < WALKS; walk++) {
        tp_route route = astar_route(race->peer, walk_trip(race, walk)->from, walk_trip(race, walk)->to);
        race->theirs[walk] = route_length(&route);
    }
}

/* Straightening saves less than a tenth of a route's length. Rounding each leg may add a little. */
static bool walks_are_as_short(void *user) {
    const group_race *race = user;
    for (int walk = 0; walk < WALKS; walk++) {
        if (race->walked[walk] > race->theirs[walk] * 1.01 || race->walked[walk] < race->theirs[walk] * 0.9)
            return false;
    }
    return true;
}

static void race_to_one_goal(bench_run *run, bench_race plan, route_landscape landscape, bool shared) {
    group_race race = {.map = route_map_generate(landscape, run->quick ? 127 : 511, UNITS)};
    race.world = (tp_world){.grid = route_map_grid(&race.map), .shared_routes = shared};
    race.peer = astar_create(&race.map);
    char size[64];
    snprintf(size, sizeof size, "%d by %d, %s%s", race.map.width, race.map.height, route_landscape_name(landscape),
             shared ? "" : ", not shared");
    plan.size = size;
    plan.user = &race;
    plan.before = next_round;
    bench_measure(run, &plan);
    astar_destroy(race.peer);
    tp_grid_destroy(race.world.grid);
    route_map_free(&race.map);
}

void bench_route_group(bench_run *run) {
    bench_race plan = {.peer = "a flow field, binary heap",
                       .target = 1,
                       .operations = 1,
                       .rounds = 7,
                       .ours = order_group,
                       .theirs = fill_flow_field,
                       .agree = units_head_downhill};
    for (route_landscape landscape = 0; landscape < ROUTE_LANDSCAPES; landscape++) {
        race_to_one_goal(run, plan, landscape, true);
    }
    plan.target = 0;
    race_to_one_goal(run, plan, ROUTE_SCATTER_20, false);
    race_to_one_goal(run, plan, ROUTE_MAZE, false);
}

void bench_route_walk(bench_run *run) {
    const bench_race plan = {.peer = "A*, asked once",
                             .operations = WALKS,
                             .ours = ask_all_the_way,
                             .theirs = search_once,
                             .agree = walks_are_as_short};
    race_to_one_goal(run, plan, ROUTE_SCATTER_20, false);
    race_to_one_goal(run, plan, ROUTE_MAZE, false);
    race_to_one_goal(run, plan, ROUTE_WIDE_MAZE, false);
}
