#include "route/maps.h"

#include <math.h>

#include <tickpoint/world.h>

#include "route/flow_field.h"
#include "route/graph.h"

static test_map map;

static tp_grid *seeded_grid(uint32_t seed, tp_random *random) {
    *random = tp_random_start(seed, 0);
    (seed % 2 ? build_maze : scatter_walls)(&map, random, seed % 10 < 8 ? 50 : 139);
    return grid_from_map(&map);
}

static void assert_same_waypoints(tp_waypoints a, tp_waypoints b) {
    assert_memory_equal(&a, &b, sizeof a);
}

TEST(descent_is_legal_and_as_short_as_a_search) {
    int descents = 0;
    for (uint32_t seed = 0; seed < 150; seed++) {
        tp_random random;
        tp_grid *grid = seeded_grid(seed, &random);
        tp_cell goal = any_cell(&map, &random, 2);
        for (int body = 0; grid->flow && body < 20; body++) {
            tp_cell from = any_cell(&map, &random, 0);
            if (tp_grid_blocked(grid, from)) continue;
            tpi_aim_flow(grid, from, goal);
            tpi_descent descent = tpi_descend_flow(grid, from, INT32_MAX);
            int32_t steps[2] = {0, 0};
            for (int turn = 1; turn < descent.count; turn++) {
                tp_cell a = descent.cells[turn - 1];
                tp_cell b = descent.cells[turn];
                assert_true(a.x == b.x || a.y == b.y || abs(a.x - b.x) == abs(a.y - b.y));
                assert_true(tp_grid_clear_line(grid, middle(a.x, a.y), middle(b.x, b.y), 0));
                steps[a.x != b.x && a.y != b.y] += a.x != b.x ? abs(a.x - b.x) : abs(a.y - b.y);
            }
            tp_route route = tp_grid_route(grid, from, goal);
            assert_int_equal(steps[0], route.straight);
            assert_int_equal(steps[1], route.diagonal);
            assert_int_equal(tpi_same_cell(descent.end, goal), route.reached);
            descents++;
        }
        tp_grid_destroy(grid);
    }
    assert_true(descents > 1000);
}

TEST(neither_kind_of_waypoints_depends_on_what_was_asked_or_changed_before) {
    for (uint32_t seed = 0; seed < 60; seed++) {
        tp_random random;
        tp_grid *used = seeded_grid(seed, &random);
        const tp_point goals[2] = {point_on_map(&map, &random), point_on_map(&map, &random)};
        for (int i = 0; i < 24; i++) {
            if (i % 5 == 4) {
                tp_cell cell = any_cell(&map, &random, 0);
                map.blocked[cell.y * map.width + cell.x] ^= 1;
                assert_true(tp_grid_set_blocked(used, cell, map_blocked(&map, cell.x, cell.y), NULL));
            }
            tp_world world = {.grid = used, .shared_routes = tp_random_next(&random) % 2};
            tp_point from = point_on_map(&map, &random);
            tp_point to = goals[i / 6 % 2];
            tp_grid *fresh = grid_from_map(&map);
            assert_same_waypoints(
                tp_world_route(&world, from, to),
                (world.shared_routes ? tp_grid_shared_waypoints : tp_grid_waypoints)(fresh, from, to));
            tp_grid_destroy(fresh);
        }
        tp_grid_destroy(used);
    }
}

TEST(shared_waypoints_lead_all_the_way_and_are_never_longer_than_the_route) {
    for (uint32_t seed = 0; seed < 100; seed++) {
        tp_random random;
        tp_grid *grid = seeded_grid(seed, &random);
        tp_cell start = any_cell(&map, &random, 0);
        tp_cell goal = any_cell(&map, &random, 2);
        tp_route route = tp_grid_route(grid, start, goal);
        double left = (route.straight + route.diagonal * sqrt(2)) * TP_POINT_ONE;
        tp_point at = middle(start.x, start.y);
        for (bool more = route.count > 0; more;) {
            tp_waypoints way = tp_grid_shared_waypoints(grid, at, middle(goal.x, goal.y));
            for (int i = 0; i < way.count; at = way.points[i++]) {
                assert_true(tp_grid_clear_line(grid, at, way.points[i], TP_POINT_ONE / 2 - 1));
                left -= hypot(way.points[i].x - at.x, way.points[i].y - at.y);
            }
            assert_true(left > -1e-6);
            assert_int_equal(way.reached, route.reached);
            more = way.more;
            if (!more) assert_xy(at, way.end.x, way.end.y);
        }
        tp_grid_destroy(grid);
    }
}

/* Returns a grid whose one corridor winds from corner to corner. */
static tp_grid *serpentine(test_heap *heap) {
    map.width = 9;
    map.height = 201;
    for (int i = 0; i < map.width * map.height; i++) {
        int y = i / map.width;
        map.blocked[i] = y % 2 && i % map.width != (y % 4 == 1 ? map.width - 1 : 0);
    }
    tp_grid_desc desc = {map.width, map.height, map.blocked, .allocator = test_allocator(heap)};
    return tp_grid_create(&desc, NULL);
}

TEST(long_walk_through_a_maze_takes_one_search_and_allocates_nothing) {
    test_heap heap = {0};
    tp_grid *grid = serpentine(&heap);
    long calls = heap.calls;
    int asked = 0;
    for (tp_waypoints way = {.points[TP_MAX_WAYPOINTS - 1] = middle(0, 0), .more = true}; way.more; asked++) {
        way = tp_grid_waypoints(grid, way.points[TP_MAX_WAYPOINTS - 1], middle(8, 200));
    }
    assert_true(asked > 20);
    assert_int_equal(grid->graph->search, 1);
    assert_int_equal(heap.calls, calls);
    tp_grid_destroy(grid);
    assert_int_equal(heap.live, 0);
}

TEST(any_allocation_of_a_grid_with_a_flow_field_may_fail_cleanly) {
    tp_grid *grid = NULL;
    for (long call = 1; !grid; call++) {
        test_heap heap = {.fail_at = call};
        grid = serpentine(&heap);
        assert_int_equal(grid && grid->flow, heap.calls < call);
        tp_grid_destroy(grid);
        assert_int_equal(heap.live, 0);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(descent_is_legal_and_as_short_as_a_search),
        cmocka_unit_test(neither_kind_of_waypoints_depends_on_what_was_asked_or_changed_before),
        cmocka_unit_test(shared_waypoints_lead_all_the_way_and_are_never_longer_than_the_route),
        cmocka_unit_test(long_walk_through_a_maze_takes_one_search_and_allocates_nothing),
        cmocka_unit_test(any_allocation_of_a_grid_with_a_flow_field_may_fail_cleanly),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
