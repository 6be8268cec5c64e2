#include "route/maps.h"

#include <math.h>

static test_map map;
static double lengths[MAP_CELLS];

static int sign(int number) {
    return (number > 0) - (number < 0);
}

/* Walks a route cell by cell, as a body would. */
static void assert_legal(const tp_route *route, tp_cell from) {
    assert_xy(route->cells[0], from.x, from.y);
    int steps[2] = {0, 0};
    tp_cell last_way = {0, 0};
    for (int turn = 1; turn < route->count; turn++) {
        tp_cell to = route->cells[turn];
        tp_cell way = {sign(to.x - from.x), sign(to.y - from.y)};
        assert_true(way.x != last_way.x || way.y != last_way.y);
        assert_true(!way.x || !way.y || abs(to.x - from.x) == abs(to.y - from.y));
        for (; from.x != to.x || from.y != to.y; from = (tp_cell){from.x + way.x, from.y + way.y}) {
            assert_false(map_blocked(&map, from.x + way.x, from.y + way.y));
            assert_false(map_blocked(&map, from.x + way.x, from.y) || map_blocked(&map, from.x, from.y + way.y));
            steps[way.x && way.y]++;
        }
        last_way = way;
    }
    assert_int_equal(route->straight, steps[0]);
    assert_int_equal(route->diagonal, steps[1]);
}

static int square_between(int x, int y, tp_cell cell) {
    return (x - cell.x) * (x - cell.x) + (y - cell.y) * (y - cell.y);
}

static void assert_like_dijkstra(tp_grid *grid, tp_cell from, tp_cell to) {
    int nearest = INT32_MAX;
    double shortest = 0;
    for (int i = 0; i < map.width * map.height; i++) {
        int square = square_between(i % map.width, i / map.width, to);
        if (lengths[i] < 0 || square > nearest || (square == nearest && lengths[i] > shortest)) continue;
        nearest = square;
        shortest = lengths[i];
    }
    tp_route route = tp_grid_route(grid, from, to);
    assert_legal(&route, from);
    tp_cell end = route.cells[route.count - 1];
    assert_int_equal(square_between(end.x, end.y, to), nearest);
    assert_int_equal(route.reached, nearest == 0);
    assert_true(fabs(route.straight + route.diagonal * sqrt(2) - shortest) < 1e-7);
}

static void flip_cells(tp_grid *grid, tp_random *random, int count) {
    for (; count > 0; count--) {
        tp_cell cell = any_cell(&map, random, 0);
        uint8_t *blocked = &map.blocked[cell.y * map.width + cell.x];
        *blocked = !*blocked;
        assert_true(tp_grid_set_blocked(grid, cell, *blocked, NULL));
    }
}

TEST(routes_and_regions_agree_with_dijkstra_as_cells_change) {
    for (uint32_t seed = 0; seed < 240; seed++) {
        tp_random random = tp_random_start(seed, 0);
        scatter_walls(&map, &random, seed % 20 ? 23 : 139);
        tp_grid *grid = grid_from_map(&map);
        for (int round = 0; round < 8; round++) {
            flip_cells(grid, &random, round * round);
            tp_cell from = any_cell(&map, &random, 0);
            if (map_blocked(&map, from.x, from.y)) continue;
            dijkstra(&map, from, lengths);
            for (int i = 0; i < map.width * map.height; i++) {
                assert_int_equal(tp_grid_connected(grid, from, (tp_cell){i % map.width, i / map.width}),
                                 lengths[i] >= 0);
            }
            for (int i = 0; i < 12; i++) assert_like_dijkstra(grid, from, any_cell(&map, &random, 3));
        }
        tp_grid_destroy(grid);
    }
}

TEST(ties_break_alike_whatever_was_asked_or_changed_before) {
    for (uint32_t seed = 0; seed < 100; seed++) {
        tp_random random = tp_random_start(seed, 1);
        scatter_walls(&map, &random, 70);
        tp_grid *used = grid_from_map(&map);
        flip_cells(used, &random, 600);
        for (int i = 0; i < 5; i++) {
            tp_grid *fresh = grid_from_map(&map);
            tp_cell from = any_cell(&map, &random, 0);
            tp_cell to = any_cell(&map, &random, 2);
            tp_route a = tp_grid_route(used, from, to);
            tp_route b = tp_grid_route(fresh, from, to);
            assert_int_equal(a.count, b.count);
            for (int turn = 0; turn < a.count; turn++) assert_xy(a.cells[turn], b.cells[turn].x, b.cells[turn].y);
            tp_grid_destroy(fresh);
        }
        tp_grid_destroy(used);
    }
}

/* Replays depend on which of several equal routes is taken, so a change to this number breaks them. */
TEST(ties_break_alike_on_every_target) {
    uint32_t hash = 0;
    tp_random random = tp_random_start(7, 2);
    for (int round = 0; round < 200; round++) {
        scatter_walls(&map, &random, 90);
        tp_grid *grid = grid_from_map(&map);
        tp_cell from = any_cell(&map, &random, 0);
        tp_cell to = any_cell(&map, &random, 2);
        tp_waypoints way = tp_grid_waypoints(grid, middle(from.x, from.y), middle(to.x, to.y));
        for (int i = 0; i < way.count; i++) hash = hash * 31 + (uint32_t)(way.points[i].x * 8191 + way.points[i].y);
        tp_route route = tp_grid_route(grid, from, to);
        for (int i = 0; i < route.count; i++) hash = hash * 31 + (uint32_t)(route.cells[i].x * 127 + route.cells[i].y);
        tp_grid_destroy(grid);
    }
    assert_int_equal(hash, 0x78c05b14);
}

TEST(no_corner_is_cut) {
    tp_grid *grid = grid_from_text(".#|..");
    tp_route route = tp_grid_route(grid, (tp_cell){0, 0}, (tp_cell){1, 1});
    assert_int_equal(route.straight, 2);
    assert_int_equal(route.diagonal, 0);
    assert_true(tp_grid_set_blocked(grid, (tp_cell){0, 1}, true, NULL));
    assert_false(tp_grid_route(grid, (tp_cell){0, 0}, (tp_cell){1, 1}).reached);
    tp_grid_destroy(grid);
}

TEST(of_two_equally_near_cells_the_one_with_the_shorter_route_wins) {
    tp_grid *grid = grid_from_text(".....|..#..|..#..|..#..");
    for (int x = 0; x <= 4; x += 4) {
        tp_route route = tp_grid_route(grid, (tp_cell){x, 3}, (tp_cell){2, 3});
        assert_false(route.reached);
        assert_xy(route.cells[route.count - 1], x ? 3 : 1, 3);
    }
    tp_grid_destroy(grid);
}

TEST(goal_at_the_end_of_the_integers_leads_to_the_nearest_corner) {
    tp_grid *grid = grid_from_text("...|...|...");
    tp_route route = tp_grid_route(grid, (tp_cell){1, 1}, (tp_cell){INT32_MAX, INT32_MIN});
    assert_xy(route.cells[route.count - 1], 2, 0);
    tp_grid_destroy(grid);
}

TEST(start_that_is_blocked_or_off_the_grid_has_no_route) {
    tp_grid *grid = grid_from_text("#..");
    for (int x = -1; x <= 0; x++) {
        tp_route route = tp_grid_route(grid, (tp_cell){x, 0}, (tp_cell){2, 0});
        assert_int_equal(route.count, 0);
        assert_false(route.reached);
    }
    tp_grid_destroy(grid);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(routes_and_regions_agree_with_dijkstra_as_cells_change),
        cmocka_unit_test(ties_break_alike_whatever_was_asked_or_changed_before),
        cmocka_unit_test(ties_break_alike_on_every_target),
        cmocka_unit_test(no_corner_is_cut),
        cmocka_unit_test(of_two_equally_near_cells_the_one_with_the_shorter_route_wins),
        cmocka_unit_test(goal_at_the_end_of_the_integers_leads_to_the_nearest_corner),
        cmocka_unit_test(start_that_is_blocked_or_off_the_grid_has_no_route),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
