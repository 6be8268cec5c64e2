#include "route/maps.h"

#include <tickpoint/grid_walk.h>

typedef struct board {
    test_map map;
    tp_grid_walk walk;
    tp_grid_walker walker;
    int moves, arrivals;
} board;

static board game;

static bool is_clear(const void *user, tp_cell cell) {
    const test_map *map = user;
    assert_true(cell.x >= 0 && cell.x < map->width && cell.y >= 0 && cell.y < map->height);
    return !map_blocked(map, cell.x, cell.y);
}

static void open_board(int width, int height) {
    game = (board){.map = {.width = width, .height = height}};
    game.walker = (tp_grid_walker){.width = width, .height = height, .clear = is_clear, .user = &game.map};
}

static tp_grid_move step_board(const tp_frame *frame) {
    tp_grid_move move = tp_grid_walk_step(&game.walk, frame, &game.walker);
    tp_cell to = {game.walker.at.x + move.step.x, game.walker.at.y + move.step.y};
    assert_true(abs(move.step.x) + abs(move.step.y) <= 1);
    if (!map_blocked(&game.map, to.x, to.y)) game.walker.at = to;
    game.moves += move.step.x || move.step.y;
    game.arrivals += move.arrived;
    return move;
}

static tp_grid_move click_cell(int x, int y) {
    return step_board(&(tp_frame){.click = true, .has_point = true, .point = middle(x, y)});
}

static void idle(int ticks) {
    for (; ticks > 0; ticks--) step_board(&(tp_frame){0});
}

/* By relaxing every cell until nothing changes. */
static int fewest_moves(tp_cell from, tp_cell to) {
    static int moves[MAP_CELLS];
    int width = game.map.width;
    for (int i = 0; i < width * game.map.height; i++) moves[i] = i == from.y * width + from.x ? 0 : MAP_CELLS;
    for (bool changed = true; changed;) {
        changed = false;
        for (int i = 0; i < width * game.map.height * 4; i++) {
            int x = i / 4 % width + (i % 4 == 0) - (i % 4 == 1);
            int y = i / 4 / width + (i % 4 == 2) - (i % 4 == 3);
            if (map_blocked(&game.map, x, y) || moves[y * width + x] <= moves[i / 4] + 1) continue;
            moves[y * width + x] = moves[i / 4] + 1;
            changed = true;
        }
    }
    return map_blocked(&game.map, to.x, to.y) || moves[to.y * width + to.x] == MAP_CELLS ? -1
                                                                                         : moves[to.y * width + to.x];
}

TEST(click_takes_a_shortest_clear_path_or_stays_and_says_so_once) {
    static test_map map;
    for (uint32_t seed = 0; seed < 500; seed++) {
        tp_random random = tp_random_start(seed, 0);
        scatter_walls(&map, &random, 20);
        tp_cell from = any_cell(&map, &random, 0);
        tp_cell to = any_cell(&map, &random, 1);
        if (abs(from.x - to.x) + abs(from.y - to.y) == 1) continue;
        map.blocked[from.y * map.width + from.x] = 0;
        open_board(map.width, map.height);
        game.map = map;
        game.walker.at = from;
        int fewest = fewest_moves(from, to);
        assert_int_equal(tp_grid_walk_path(&game.walker, to, NULL, 0), fewest);
        tp_grid_move first = click_cell(to.x, to.y);
        assert_xy(first.cell, to.x, to.y);
        idle(6 * fewest + 20);
        assert_int_equal(game.moves, fewest < 0 ? 0 : fewest);
        assert_int_equal(game.arrivals, 1);
        assert_int_equal(game.walk.reached, fewest >= 0);
    }
}

TEST(moves_come_at_once_and_then_every_six_ticks) {
    open_board(9, 1);
    tp_grid_move first = click_cell(3, 0);
    assert_xy(first.step, 1, 0);
    for (int tick = 1; tick < 30; tick++) {
        tp_grid_move move = step_board(&(tp_frame){0});
        assert_int_equal(move.step.x, tick == 6 || tick == 12);
        assert_int_equal(move.arrived && move.reached, tick == 13);
    }
}

TEST(click_on_a_neighbour_is_its_key_whatever_is_there) {
    open_board(3, 3);
    game.map.blocked[3] = 1;
    assert_int_equal(click_cell(0, 1).step.y, 1);
    idle(20);
    assert_int_equal(click_cell(-1, 0).step.x, -1);
    idle(20);
    assert_int_equal(game.moves, 2);
    assert_int_equal(game.arrivals, 2);
    assert_false(game.walk.reached);
}

TEST(keys_cancel_the_walk) {
    open_board(9, 1);
    click_cell(8, 0);
    game.walker.steering = true;
    idle(1);
    game.walker.steering = false;
    idle(60);
    assert_int_equal(game.moves, 1);
    assert_int_equal(game.arrivals, 0);
}

TEST(cell_that_fills_meanwhile_cancels_the_walk_and_is_not_pushed) {
    open_board(9, 2);
    click_cell(8, 0);
    game.map.blocked[4] = 1;
    idle(90);
    assert_int_equal(game.moves, 3);
    assert_int_equal(game.arrivals, 1);
    assert_false(game.walk.reached);
}

TEST(move_that_the_game_refuses_cancels_the_walk) {
    open_board(9, 1);
    click_cell(8, 0);
    game.walker.at.x = 0;
    tp_grid_move move = step_board(&(tp_frame){0});
    assert_true(move.arrived && !move.reached && !game.walk.active);
}

TEST(board_may_be_large_moved_scaled_and_quick) {
    static uint32_t scratch[140 * 140];
    open_board(140, 140);
    game.walker.scratch = scratch;
    game.walker.origin = (tp_point){-50, -50};
    game.walker.cell_size = 10;
    game.walker.move_ticks = 1;
    step_board(&(tp_frame){.click = true, .has_point = true, .point = {1349, 1340}});
    idle(278);
    assert_xy(game.walker.at, 139, 139);
    assert_int_equal(game.arrivals, 1);
}

TEST(walk_resumes_from_a_copy_at_any_tick) {
    for (int saved = 0; saved < 60; saved++) {
        open_board(7, 5);
        click_cell(6, 4);
        idle(saved);
        tp_grid_walk copy = game.walk;
        tp_cell at = game.walker.at;
        idle(7);
        tp_grid_walk later = game.walk;
        click_cell(0, 4);
        game.walk = copy;
        game.walker.at = at;
        idle(7);
        assert_memory_equal(&game.walk, &later, sizeof later);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(click_takes_a_shortest_clear_path_or_stays_and_says_so_once),
        cmocka_unit_test(moves_come_at_once_and_then_every_six_ticks),
        cmocka_unit_test(click_on_a_neighbour_is_its_key_whatever_is_there),
        cmocka_unit_test(keys_cancel_the_walk),
        cmocka_unit_test(cell_that_fills_meanwhile_cancels_the_walk_and_is_not_pushed),
        cmocka_unit_test(move_that_the_game_refuses_cancels_the_walk),
        cmocka_unit_test(board_may_be_large_moved_scaled_and_quick),
        cmocka_unit_test(walk_resumes_from_a_copy_at_any_tick),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
