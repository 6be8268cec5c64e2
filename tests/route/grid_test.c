#include "route/maps.h"

#include "route/graph.h"

static void assert_refused(tp_grid_desc desc, tp_error_code code, const char *words) {
    tp_error error = {0};
    assert_null(tp_grid_create(&desc, &error));
    assert_int_equal(error.code, code);
    assert_contains(error.message, words);
}

TEST(bad_descriptor_is_an_error_that_says_why) {
    assert_refused((tp_grid_desc){.width = 0, .height = 4}, TP_ERROR_INVALID, "no cells");
    assert_refused((tp_grid_desc){.width = 4, .height = 4098}, TP_ERROR_LIMIT, "4097");
    assert_refused((tp_grid_desc){.width = 4, .height = 4, .cell_size = -1}, TP_ERROR_INVALID, "negative");
    assert_refused((tp_grid_desc){.width = 4, .height = 4, .clearance = -1}, TP_ERROR_INVALID, "negative");
    assert_refused((tp_grid_desc){.width = 4, .height = 4, .cell_size = INT32_MAX}, TP_ERROR_LIMIT, "world units");
}

TEST(cell_off_the_grid_is_blocked_and_cannot_be_set) {
    tp_grid *grid = grid_from_text("..|..");
    tp_error error = {0};
    assert_true(tp_grid_blocked(grid, (tp_cell){-1, 0}) && tp_grid_blocked(grid, (tp_cell){0, 2}));
    assert_false(tp_grid_set_blocked(grid, (tp_cell){2, 0}, false, &error));
    assert_contains(error.message, "2,0");
    tp_grid_destroy(grid);
}

TEST(cells_and_world_positions_convert_both_ways) {
    tp_grid *grid =
        tp_grid_create(&(tp_grid_desc){.width = 9, .height = 9, .origin = {-100, 50}, .cell_size = 32}, NULL);
    assert_xy(tp_grid_center(grid, (tp_cell){2, 1}), -20, 98);
    assert_xy(tp_grid_cell(grid, (tp_point){-20, 98}), 2, 1);
    assert_xy(tp_grid_cell(grid, (tp_point){-100, 81}), 0, 0);
    assert_xy(tp_grid_cell(grid, (tp_point){-101, 82}), -1, 1);
    tp_grid_destroy(grid);
}

TEST(largest_grid_is_parted_and_joined_by_one_cell) {
    enum { LAST = TP_MAX_GRID_SIDE - 1 };
    tp_grid *grid = tp_grid_create(&(tp_grid_desc){.width = LAST + 1, .height = LAST + 1}, NULL);
    for (int32_t y = 0; y <= LAST; y++) assert_true(tp_grid_set_blocked(grid, (tp_cell){2048, y}, true, NULL));
    assert_false(tp_grid_connected(grid, (tp_cell){0, 0}, (tp_cell){LAST, 0}));
    assert_true(tp_grid_set_blocked(grid, (tp_cell){2048, LAST}, false, NULL));
    tp_route route = tp_grid_route(grid, (tp_cell){0, 0}, (tp_cell){LAST, 0});
    assert_true(route.reached);
    assert_int_equal(route.diagonal, 2 * 2047);
    assert_int_equal(route.straight, 2 * (LAST - 2047) + 2);
    tp_grid_destroy(grid);
}

TEST(any_allocation_of_a_new_grid_may_fail_cleanly) {
    tp_grid *grid = NULL;
    for (long call = 1; !grid; call++) {
        test_heap heap = {.fail_at = call};
        tp_error error = {0};
        grid = tp_grid_create(&(tp_grid_desc){.width = 9, .height = 9, .allocator = test_allocator(&heap)}, &error);
        assert_int_equal(error.code, heap.calls < call ? TP_OK : TP_ERROR_MEMORY);
        tp_grid_destroy(grid);
        assert_int_equal(heap.live, 0);
    }
}

TEST(change_that_runs_out_of_memory_changes_nothing_and_asking_never_allocates) {
    test_heap heap = {0};
    tp_grid *grid =
        tp_grid_create(&(tp_grid_desc){.width = 99, .height = 99, .allocator = test_allocator(&heap)}, NULL);
    int failures = 0;
    for (int i = 0; i < 33 * 33; i++) {
        tp_cell pillar = {i % 33 * 3 + 1, i / 33 * 3 + 1};
        heap.fail_at = heap.calls + 1;
        if (tp_grid_set_blocked(grid, pillar, true, NULL)) continue;
        failures++;
        assert_false(tp_grid_blocked(grid, pillar));
        assert_true(tp_grid_route(grid, (tp_cell){0, 0}, pillar).reached);
        assert_true(tp_grid_set_blocked(grid, pillar, true, NULL));
    }
    assert_in_range(failures, 1, 12);
    long calls = heap.calls;
    assert_true(tp_grid_waypoints(grid, middle(0, 0), middle(98, 60)).reached);
    assert_int_equal(heap.calls, calls);
    tp_grid_destroy(grid);
    assert_int_equal(heap.live, 0);
}

TEST(regions_stay_right_when_their_labels_run_out) {
    tp_grid *grid = grid_from_text(".#.....");
    grid->last_region = UINT32_MAX;
    assert_true(tp_grid_set_blocked(grid, (tp_cell){3, 0}, true, NULL));
    assert_true(tp_grid_set_blocked(grid, (tp_cell){5, 0}, true, NULL));
    for (int i = 0; i < 16; i++) {
        assert_int_equal(tp_grid_connected(grid, (tp_cell){i % 4 * 2, 0}, (tp_cell){i / 4 * 2, 0}), i % 4 == i / 4);
    }
    tp_grid_destroy(grid);
}

TEST(routes_are_the_same_when_the_graph_is_full_or_has_counted_its_last_search) {
    static test_map map;
    for (uint32_t seed = 0; seed < 40; seed++) {
        tp_random random = tp_random_start(seed, 0);
        scatter_walls(&map, &random, 60);
        tp_grid *roomy = grid_from_map(&map);
        tp_grid *cramped = grid_from_map(&map);
        cramped->graph->edge_limit = seed;
        for (int i = 0; i < 30; i++) {
            if (i % 3 == 1) cramped->graph->search = UINT32_MAX;
            tp_cell from = any_cell(&map, &random, 0);
            tp_cell to = any_cell(&map, &random, 0);
            tp_route a = tp_grid_route(roomy, from, to);
            tp_route b = tp_grid_route(cramped, from, to);
            assert_int_equal(a.count, b.count);
            for (int turn = 0; turn < a.count; turn++) assert_xy(a.cells[turn], b.cells[turn].x, b.cells[turn].y);
        }
        tp_grid_destroy(roomy);
        tp_grid_destroy(cramped);
    }
}

TEST(count_of_corners_is_right_as_cells_change) {
    static test_map map;
    for (uint32_t seed = 0; seed < 40; seed++) {
        tp_random random = tp_random_start(seed, 0);
        scatter_walls(&map, &random, 139);
        tp_grid *grid = grid_from_map(&map);
        for (uint32_t flips = seed % 2 * 300; flips > 0; flips--) {
            tp_cell cell = any_cell(&map, &random, 0);
            map.blocked[cell.y * map.width + cell.x] ^= 1;
            assert_true(tp_grid_set_blocked(grid, cell, map_blocked(&map, cell.x, cell.y), NULL));
        }
        int corners = 0;
        for (int i = 0; i < map.width * map.height; i++) {
            int walls = 0;
            for (int by = 0; by < 4; by++) walls += map_blocked(&map, i % map.width + by % 2, i / map.width + by / 2);
            corners += walls == 1;
        }
        assert_int_equal(grid->corners, corners);
        tp_grid_destroy(grid);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(bad_descriptor_is_an_error_that_says_why),
        cmocka_unit_test(cell_off_the_grid_is_blocked_and_cannot_be_set),
        cmocka_unit_test(cells_and_world_positions_convert_both_ways),
        cmocka_unit_test(largest_grid_is_parted_and_joined_by_one_cell),
        cmocka_unit_test(any_allocation_of_a_new_grid_may_fail_cleanly),
        cmocka_unit_test(change_that_runs_out_of_memory_changes_nothing_and_asking_never_allocates),
        cmocka_unit_test(regions_stay_right_when_their_labels_run_out),
        cmocka_unit_test(routes_are_the_same_when_the_graph_is_full_or_has_counted_its_last_search),
        cmocka_unit_test(count_of_corners_is_right_as_cells_change),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
