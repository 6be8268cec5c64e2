#include "route/maps.h"

#include <math.h>

static test_map map;

static tp_point any_point(tp_random *random, int32_t cell_size, int32_t grain) {
    int32_t x = tp_random_between(random, -1, map.width * cell_size / grain) * grain;
    return (tp_point){x, tp_random_between(random, -1, map.height * cell_size / grain) * grain};
}

/* By separating axes, in half steps: a cell grown by the radius against the line between the middles of two steps. */
static bool sweep_touches(tp_point a, tp_point b, int64_t radius, int64_t size, int64_t x, int64_t y) {
    int64_t half = size + 2 * radius;
    int64_t to_x = (2 * x + 1) * size - ((int64_t)a.x + b.x + 1);
    int64_t to_y = (2 * y + 1) * size - ((int64_t)a.y + b.y + 1);
    int64_t across = (int64_t)b.x - a.x;
    int64_t down = (int64_t)b.y - a.y;
    return llabs(to_x) <= half + llabs(across) && llabs(to_y) <= half + llabs(down) &&
           llabs(to_x * down - to_y * across) <= half * (llabs(across) + llabs(down));
}

static bool plain_clear_line(tp_point a, tp_point b, int32_t radius, int32_t size) {
    for (int y = -4; y < map.height + 4; y++) {
        for (int x = -4; x < map.width + 4; x++) {
            if (map_blocked(&map, x, y) && sweep_touches(a, b, radius, size, x, y)) return false;
        }
    }
    return true;
}

static tp_grid *random_grid(tp_random *random, int longest_side, int32_t cell_size) {
    scatter_walls(&map, random, longest_side);
    tp_grid_desc desc = {.width = map.width, .height = map.height, .blocked = map.blocked, .cell_size = cell_size};
    return tp_grid_create(&desc, NULL);
}

TEST(line_of_sight_agrees_with_testing_every_cell) {
    const int32_t sizes[] = {1, 2, 5, 64, 1000000};
    int clear = 0;
    for (uint32_t seed = 0; seed < 500; seed++) {
        tp_random random = tp_random_start(seed, 0);
        int32_t size = sizes[seed % 5];
        tp_grid *grid = random_grid(&random, 12, size);
        for (int i = 0; i < 100; i++) {
            int32_t grain = i % 2 ? 1 : (size + 1) / 2;
            tp_point a = any_point(&random, size, grain);
            tp_point b = any_point(&random, size, grain);
            int32_t radius = i % 3 ? 0 : tp_random_between(&random, 0, size);
            bool expected = plain_clear_line(a, b, radius, size);
            assert_int_equal(tp_grid_clear_line(grid, a, b, radius), expected);
            clear += expected;
        }
        tp_grid_destroy(grid);
    }
    assert_true(clear > 2000);
}

/* Follows waypoints to their end, asking again when there are more, and returns how far that was. */
static double follow(tp_grid *grid, tp_point *at, tp_point to, int32_t radius, int32_t size) {
    double length = 0;
    tp_waypoints way = {.more = true};
    for (int asked = 0; way.more; asked++) {
        assert_true(asked < 100);
        way = tp_grid_waypoints(grid, *at, to);
        for (int i = 0; i < way.count; *at = way.points[i++]) {
            assert_true(plain_clear_line(*at, way.points[i], radius, size));
            length += hypot(way.points[i].x - at->x, way.points[i].y - at->y);
        }
    }
    assert_xy(*at, way.end.x, way.end.y);
    return length;
}

TEST(straightened_route_keeps_its_clearance_and_is_no_longer) {
    for (uint32_t seed = 0; seed < 600; seed++) {
        tp_random random = tp_random_start(seed, 1);
        int32_t size = seed % 2 ? 64 : 5;
        tp_grid *grid = random_grid(&random, 40, size);
        tp_cell from = any_cell(&map, &random, 0);
        tp_cell to = any_cell(&map, &random, 0);
        if (tp_grid_connected(grid, from, to)) {
            tp_route route = tp_grid_route(grid, from, to);
            tp_point at = tp_grid_center(grid, from);
            double length = follow(grid, &at, tp_grid_center(grid, to), (size - 1) / 2, size);
            assert_true(length <= (route.straight + route.diagonal * sqrt(2)) * size + 1e-6);
            assert_xy(tp_grid_cell(grid, at), to.x, to.y);
        }
        tp_grid_destroy(grid);
    }
}

TEST(route_between_any_two_points_crosses_no_wall) {
    for (uint32_t seed = 0; seed < 1500; seed++) {
        tp_random random = tp_random_start(seed, 2);
        int32_t size = seed % 2 ? 64 : (int32_t)seed % 7 + 1;
        tp_grid *grid = random_grid(&random, 20, size);
        tp_point at = any_point(&random, size, 1);
        tp_point to = any_point(&random, size, 1);
        bool connected = tp_grid_connected(grid, tp_grid_cell(grid, at), tp_grid_cell(grid, to));
        if (!tp_grid_blocked(grid, tp_grid_cell(grid, at))) {
            follow(grid, &at, to, 0, size);
            assert_int_equal(at.x == to.x && at.y == to.y, connected);
        }
        tp_grid_destroy(grid);
    }
}

TEST(open_ground_is_one_straight_line_even_from_beside_a_wall) {
    tp_grid *grid = grid_from_text("#.......|#.......|#.......");
    tp_waypoints way = tp_grid_waypoints(grid, (tp_point){65, 70}, (tp_point){500, 150});
    assert_int_equal(way.count, 1);
    assert_true(way.reached);
    assert_xy(way.points[0], 500, 150);
    tp_grid_destroy(grid);
}

TEST(body_inside_a_wall_leaves_by_the_nearer_side) {
    tp_grid *grid = grid_from_text("..#..");
    tp_waypoints way = tp_grid_waypoints(grid, (tp_point){2 * 64 + 5, 32}, middle(4, 0));
    assert_xy(way.end, middle(1, 0).x, 32);
    assert_false(way.reached);
    assert_true(tp_grid_waypoints(grid, (tp_point){2 * 64 + 60, 32}, middle(4, 0)).reached);
    tp_grid_destroy(grid);
}

TEST(grid_with_no_free_cell_has_nowhere_to_go) {
    tp_grid *grid = grid_from_text("##|##");
    tp_waypoints way = tp_grid_waypoints(grid, middle(0, 0), middle(1, 1));
    assert_int_equal(way.count, 0);
    assert_false(way.reached);
    tp_grid_destroy(grid);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(line_of_sight_agrees_with_testing_every_cell),
        cmocka_unit_test(straightened_route_keeps_its_clearance_and_is_no_longer),
        cmocka_unit_test(route_between_any_two_points_crosses_no_wall),
        cmocka_unit_test(open_ground_is_one_straight_line_even_from_beside_a_wall),
        cmocka_unit_test(body_inside_a_wall_leaves_by_the_nearer_side),
        cmocka_unit_test(grid_with_no_free_cell_has_nowhere_to_go),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
