/* Recordings and saves depend on which of several equal routes is taken. These hashes are those of release 0.1.0, and
 * a change that moves one breaks them. */
#include "route/maps.h"

#include <tickpoint/walk.h>

enum { SEEDS = 120 };

static test_map map;
static uint64_t hash;

static void hash_pair(int32_t a, int32_t b) {
    hash = (hash ^ ((uint64_t)(uint32_t)a << 32 | (uint32_t)b)) * UINT64_C(0x9e3779b97f4a7c15);
    hash ^= hash >> 29;
}

static void hash_waypoints(const tp_waypoints *way) {
    for (int i = 0; i < TP_MAX_WAYPOINTS; i++) hash_pair(way->points[i].x, way->points[i].y);
    hash_pair(way->end.x, way->end.y);
    hash_pair(way->count, way->reached + 2 * way->more);
}

static tp_grid *seeded_grid(uint32_t seed, tp_random *random) {
    *random = tp_random_start(seed, 0);
    (seed % 3 ? build_maze : scatter_walls)(&map, random, seed % 10 ? 70 : 139);
    return grid_from_map(&map);
}

static void flip_a_cell(tp_grid *grid, tp_random *random) {
    tp_cell cell = any_cell(&map, random, 0);
    assert_true(tp_grid_set_blocked(grid, cell, !tp_grid_blocked(grid, cell), NULL));
}

TEST(routes_are_as_released_while_cells_change) {
    hash = 0;
    for (uint32_t seed = 0; seed < SEEDS; seed++) {
        tp_random random;
        tp_grid *grid = seeded_grid(seed, &random);
        for (int i = 0; i < 60; i++) {
            if (i % 4 == 3) flip_a_cell(grid, &random);
            tp_cell from = any_cell(&map, &random, 0);
            tp_route route = tp_grid_route(grid, from, any_cell(&map, &random, 2));
            for (int turn = 0; turn < route.count; turn++) hash_pair(route.cells[turn].x, route.cells[turn].y);
            hash_pair(route.straight, 2 * route.diagonal + route.reached);
        }
        tp_grid_destroy(grid);
    }
    assert_int_equal(hash, UINT64_C(0xa9398931256417ee));
}

TEST(waypoints_of_many_bodies_with_one_goal_are_as_released) {
    hash = 0;
    for (uint32_t seed = 0; seed < SEEDS; seed++) {
        tp_random random;
        tp_grid *grid = seeded_grid(seed, &random);
        for (int group = 0; group < 4; group++) {
            tp_point goal = point_on_map(&map, &random);
            for (int body = 0; body < 25; body++) {
                if (body == 15) flip_a_cell(grid, &random);
                tp_waypoints way = tp_grid_waypoints(grid, point_on_map(&map, &random), goal);
                hash_waypoints(&way);
            }
        }
        tp_grid_destroy(grid);
    }
    assert_int_equal(hash, UINT64_C(0x2067b3a7f648740d));
}

TEST(walks_are_as_released_in_every_tick) {
    hash = 0;
    for (uint32_t seed = 0; seed < SEEDS; seed++) {
        tp_random random;
        tp_world world = {.grid = seeded_grid(seed, &random)};
        tp_walker walker = {.at = point_on_map(&map, &random)};
        walker.speed = tp_random_between(&random, 9, 40);
        tp_order order;
        tp_order_give(&order, (tp_target){0}, point_on_map(&map, &random), false);
        for (int tick = 1; tp_order_active(&order); tick++) {
            if (tick % 200 == 0) flip_a_cell(world.grid, &random);
            tp_walk walk = tp_order_step(&order, NULL, &world, &walker);
            walker.at = tp_moved(walker.at, walk.step);
            hash_pair(walker.at.x, walker.at.y);
            hash_pair(walk.face.x + 4096 * walk.move.x, walk.face.y + 4096 * walk.move.y);
            hash_pair(order.state, order.next);
            hash_waypoints(&order.way);
        }
        tp_grid_destroy(world.grid);
    }
    assert_int_equal(hash, UINT64_C(0x58f296561ed73e61));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(routes_are_as_released_while_cells_change),
        cmocka_unit_test(waypoints_of_many_bodies_with_one_goal_are_as_released),
        cmocka_unit_test(walks_are_as_released_in_every_tick),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
