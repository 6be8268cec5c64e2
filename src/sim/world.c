#include <tickpoint/world.h>

#include <assert.h>

#include "route/cell.h"

bool tp_locate(const tp_world *world, tp_target thing, tp_point *at) {
    tp_point found = {0, 0};
    if (!thing.kind.hash || !world->locate || !world->locate(world->user, thing, &found)) return false;
    if (at) *at = found;
    return true;
}

tp_permission tp_may_use(const tp_world *world, tp_target who, tp_target thing) {
    if (!world->permission || !tp_locate(world, thing, NULL)) return TP_USE_NEVER;
    return world->permission(world->user, who, thing);
}

/* The nearest thing that `who` may use, or if that is NULL the nearest of a kind. */
static tp_target nearest_thing(const tp_world *world, tp_point at, const tp_target *who, tp_kind kind) {
    tp_target nearest = {0};
    int64_t best = INT64_MAX;
    for (int index = 0; world->thing; index++) {
        tp_target thing = world->thing(world->user, index);
        if (!thing.kind.hash) break;
        tp_point place;
        if (!tp_locate(world, thing, &place) || tpi_square_between(place, at) >= best) continue;
        if (who ? tp_may_use(world, *who, thing) != TP_USE_NOW : thing.kind.hash != kind.hash) continue;
        nearest = thing;
        best = tpi_square_between(place, at);
    }
    return nearest;
}

tp_target tp_nearest_usable(const tp_world *world, tp_target who, tp_point at) {
    return nearest_thing(world, at, &who, (tp_kind){0});
}

tp_target tp_nearest_of_kind(const tp_world *world, tp_kind kind, tp_point at) {
    return nearest_thing(world, at, NULL, kind);
}

tp_waypoints tp_world_route(const tp_world *world, tp_point from, tp_point to) {
    if (world->route) {
        tp_waypoints way = {0};
        world->route(world->user, from, to, &way);
        assert(way.count <= TP_MAX_WAYPOINTS);
        if (!way.more) way.end = way.count ? way.points[way.count - 1] : from;
        return way;
    }
    if (world->grid && world->shared_routes) return tp_grid_shared_waypoints(world->grid, from, to);
    if (world->grid) return tp_grid_waypoints(world->grid, from, to);
    return (tp_waypoints){.points = {to}, .end = to, .count = 1, .reached = true};
}
