#include "sim/yard.h"

static const char *const bend = "...#...|...#...|...#...|.......|.......";

static void assert_outcome(const yard *game, int state, bool reached) {
    assert_int_equal(game->state.order.state, state);
    assert_int_equal(game->state.order.reached, reached);
    assert_int_equal(game->state.arrivals, 1);
    assert_int_equal(game->state.reaches, reached);
}

TEST(game_that_never_clicks_keeps_an_order_of_zeros_with_the_pointer_on_or_off) {
    for (tp_click_mode mode = TP_CLICK_NONE; mode <= TP_CLICK_SELECT; mode++) {
        yard game;
        open_yard(&game, NULL);
        yard_state before = game.state;
        game.walker.click = mode;
        for (int tick = 0; tick < 20; tick++) {
            game.walker.steering = tick % 2;
            step_yard(&game, &(tp_frame){.has_point = true, .point = {tick, 9}, .hover = yard_thing(WELL)});
            tp_order_cancel(&game.state.order);
            tp_order_reroute(&game.state.order);
        }
        assert_memory_equal(&before, &game.state, sizeof before);
    }
}

TEST(click_is_an_event_in_every_mode_but_none_and_an_order_in_walk_and_use) {
    for (tp_click_mode mode = TP_CLICK_NONE; mode <= TP_CLICK_SELECT; mode++) {
        yard game;
        open_yard(&game, NULL);
        game.walker.click = mode;
        tp_walk walk = click_thing(&game, WELL);
        assert_int_equal(walk.clicked, mode != TP_CLICK_NONE);
        assert_int_equal(tp_same_target(walk.target, yard_thing(WELL)), walk.clicked);
        assert_int_equal(walk.point.y, walk.clicked ? 32 - 90 : 0);
        assert_int_equal(tp_order_active(&game.state.order), mode == TP_CLICK_WALK || mode == TP_CLICK_USE);
        run_to_rest(&game);
        assert_int_equal(game.state.uses, mode == TP_CLICK_USE);
    }
}

TEST(body_stops_as_soon_as_it_is_within_the_arrive_distance) {
    for (int32_t arrive = 0; arrive <= 40; arrive += 40) {
        yard game;
        open_yard(&game, NULL);
        game.walker.arrive = arrive;
        game.walker.speed = 1;
        click_ground(&game, (tp_point){300, 32});
        run_to_rest(&game);
        assert_outcome(&game, TP_ORDER_ARRIVED, true);
        assert_xy(game.state.hero, arrive ? 260 : 284, 32);
    }
}

TEST(slow_body_keeps_to_a_straight_line_at_its_speed) {
    yard game;
    open_yard(&game, NULL);
    game.state.hero = (tp_point){0, 0};
    tp_walk first = click_ground(&game, (tp_point){5000, 400});
    assert_xy(first.move, 1021, 82);
    for (int tick = 2; tick <= 900; tick++) step_yard(&game, NULL);
    assert_true(tp_within(game.state.hero, (tp_point){4486, 359}, 1));
}

TEST(click_on_a_wall_on_an_island_or_off_the_map_ends_in_one_event_at_the_nearest_cell) {
    const tp_point clicks[] = {middle(2, 2), middle(5, 0), {16000000, 3 * 64}};
    const tp_cell ends[] = {{2, 1}, {3, 0}, {6, 3}};
    for (int i = 0; i < 3; i++) {
        yard game;
        open_yard(&game, "....#.#|....###|.######|.......");
        click_ground(&game, clicks[i]);
        tp_point ring;
        assert_true(tp_order_ring(&game.state.order, &game.world, &ring));
        assert_xy(ring, middle(ends[i].x, 0).x, middle(0, ends[i].y).y);
        run_to_rest(&game);
        assert_outcome(&game, TP_ORDER_HALTED, false);
        assert_true(tp_within(game.state.hero, ring, 1));
        assert_false(tp_order_ring(&game.state.order, &game.world, &ring));
        close_yard(&game);
    }
}

TEST(body_and_ring_follow_a_moving_thing) {
    yard game;
    open_yard(&game, bend);
    game.state.things[ROCK] = middle(6, 0);
    click_thing(&game, ROCK);
    tp_point ring;
    for (int tick = 0; tick < 120 && tp_order_ring(&game.state.order, &game.world, &ring); tick++) {
        assert_xy(ring, game.state.things[ROCK].x, game.state.things[ROCK].y);
        game.state.things[ROCK].y += 2;
        step_yard(&game, NULL);
    }
    run_to_rest(&game);
    assert_outcome(&game, TP_ORDER_ARRIVED, true);
    assert_in_range(tp_length(tp_offset(game.state.hero, game.state.things[ROCK])), 64, 70);
    close_yard(&game);
}

TEST(thing_that_vanishes_at_any_tick_ends_in_one_event_and_no_use) {
    for (int when = 0; when < 69; when++) {
        yard game;
        open_yard(&game, NULL);
        game.turn_degrees = 1;
        game.state.facing = tp_direction(180);
        game.state.gone[WELL] = !when;
        click_thing(&game, WELL);
        for (int tick = 1; tick < when; tick++) step_yard(&game, NULL);
        game.state.gone[WELL] = true;
        bool had_arrived = game.state.order.state == TP_ORDER_FACING;
        run_to_rest(&game);
        assert_outcome(&game, TP_ORDER_GONE, had_arrived);
        assert_int_equal(game.state.uses, 0);
    }
}

TEST(steering_ends_an_order_for_good_with_no_event) {
    yard game;
    open_yard(&game, NULL);
    click_ground(&game, middle(9, 9));
    game.walker.steering = true;
    assert_true(tp_is_zero(step_yard(&game, NULL).step));
    game.walker.steering = false;
    assert_int_equal(run_to_rest(&game), 0);
    assert_int_equal(game.state.order.state, TP_ORDER_CANCELLED);
    assert_int_equal(game.state.arrivals, 0);
}

TEST(new_click_replaces_the_order) {
    yard game;
    open_yard(&game, NULL);
    click_thing(&game, WELL);
    click_ground(&game, middle(0, 5));
    run_to_rest(&game);
    assert_outcome(&game, TP_ORDER_ARRIVED, true);
    assert_true(tp_within(game.state.hero, middle(0, 5), 16));
}

TEST(door_that_shuts_is_walked_round_and_one_that_opens_is_taken) {
    for (int opens = 0; opens < 2; opens++) {
        yard game;
        open_yard(&game, opens ? "...#...|...#..." : ".......|.......");
        click_ground(&game, middle(6, 0));
        assert_true(tp_grid_set_blocked(game.world.grid, (tp_cell){3, 0}, !opens, NULL));
        run_to_rest(&game);
        assert_outcome(&game, TP_ORDER_ARRIVED, true);
        close_yard(&game);
    }
}

TEST(body_in_a_wall_or_off_the_map_walks_out_and_on) {
    const tp_point starts[] = {{3 * 64 + 5, 32}, {-500, 900}};
    for (int i = 0; i < 2; i++) {
        yard game;
        open_yard(&game, bend);
        game.state.hero = starts[i];
        click_ground(&game, middle(6, 0));
        for (int tick = 0; tick < 400; tick++) step_yard(&game, NULL);
        assert_outcome(&game, TP_ORDER_ARRIVED, true);
        close_yard(&game);
    }
}

TEST(body_that_cannot_move_halts) {
    yard game;
    open_yard(&game, NULL);
    game.pinned = true;
    click_ground(&game, middle(9, 9));
    assert_int_equal(run_to_rest(&game), 60);
    assert_outcome(&game, TP_ORDER_HALTED, false);
}

/* Goes along y and then along x, and can't go below the rock. */
static void route_by_streets(const void *user, tp_point from, tp_point to, tp_waypoints *way) {
    int32_t limit = ((const yard *)user)->state.things[ROCK].y;
    int32_t y = to.y < limit ? to.y : limit;
    *way = (tp_waypoints){.points = {{from.x, y}, {to.x, y}}, .count = 2, .reached = y == to.y};
}

TEST(game_can_bring_its_own_router_and_say_when_it_changes) {
    yard game;
    open_yard(&game, NULL);
    game.world.route = route_by_streets;
    assert_int_equal(click_ground(&game, middle(5, 9)).step.y, YARD_SPEED);
    tp_point ring;
    assert_true(tp_order_ring(&game.state.order, &game.world, &ring));
    assert_xy(ring, middle(5, 2).x, middle(5, 2).y);
    game.state.things[ROCK] = middle(0, 4);
    tp_order_reroute(&game.state.order);
    step_yard(&game, NULL);
    assert_true(tp_order_ring(&game.state.order, &game.world, &ring));
    assert_int_equal(ring.y, middle(5, 4).y);
    run_to_rest(&game);
    assert_outcome(&game, TP_ORDER_HALTED, false);
}

TEST(any_click_on_any_map_ends_in_one_event_that_says_whether_there_was_a_way) {
    static test_map map;
    for (uint32_t seed = 0; seed < 800; seed++) {
        tp_random random = tp_random_start(seed, 0);
        scatter_walls(&map, &random, 40);
        tp_cell from = any_cell(&map, &random, 0);
        tp_cell to = any_cell(&map, &random, 1);
        map.blocked[from.y * map.width + from.x] = 0;
        yard game;
        open_yard(&game, NULL);
        game.world.grid = grid_from_map(&map);
        game.walker.speed = tp_random_between(&random, 1, seed % 4 ? 12 : 200);
        game.state.hero = (tp_point){from.x * 64 + tp_random_between(&random, 0, 63), from.y * 64 + (int32_t)seed % 64};
        bool connected = tp_grid_connected(game.world.grid, from, to);
        click_ground(&game, middle(to.x, to.y));
        run_to_rest(&game);
        assert_outcome(&game, connected ? TP_ORDER_ARRIVED : TP_ORDER_HALTED, connected);
        close_yard(&game);
    }
}

static void wander_and_step(yard *game, int tick) {
    if (tick < 60) game->state.things[WELL].y += 2;
    assert_true(tp_grid_set_blocked(game->world.grid, (tp_cell){3, 3}, tick > 20, NULL));
    step_yard(game, NULL);
}

TEST(saving_at_any_tick_and_loading_ends_the_same_as_not_saving) {
    enum { TICKS = 200 };
    static yard_state saves[TICKS + 1];
    yard game;
    open_yard(&game, bend);
    click_thing(&game, WELL);
    for (int tick = 0; tick <= TICKS; tick++) {
        saves[tick] = game.state;
        wander_and_step(&game, tick);
    }
    close_yard(&game);
    assert_int_equal(saves[TICKS].uses, 1);
    for (int saved = 0; saved < TICKS; saved++) {
        open_yard(&game, bend);
        game.state = saves[saved];
        for (int tick = saved; tick < TICKS; tick++) {
            wander_and_step(&game, tick);
            assert_memory_equal(&game.state, &saves[tick + 1], sizeof game.state);
        }
        close_yard(&game);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(game_that_never_clicks_keeps_an_order_of_zeros_with_the_pointer_on_or_off),
        cmocka_unit_test(click_is_an_event_in_every_mode_but_none_and_an_order_in_walk_and_use),
        cmocka_unit_test(body_stops_as_soon_as_it_is_within_the_arrive_distance),
        cmocka_unit_test(slow_body_keeps_to_a_straight_line_at_its_speed),
        cmocka_unit_test(click_on_a_wall_on_an_island_or_off_the_map_ends_in_one_event_at_the_nearest_cell),
        cmocka_unit_test(body_and_ring_follow_a_moving_thing),
        cmocka_unit_test(thing_that_vanishes_at_any_tick_ends_in_one_event_and_no_use),
        cmocka_unit_test(steering_ends_an_order_for_good_with_no_event),
        cmocka_unit_test(new_click_replaces_the_order),
        cmocka_unit_test(door_that_shuts_is_walked_round_and_one_that_opens_is_taken),
        cmocka_unit_test(body_in_a_wall_or_off_the_map_walks_out_and_on),
        cmocka_unit_test(body_that_cannot_move_halts),
        cmocka_unit_test(game_can_bring_its_own_router_and_say_when_it_changes),
        cmocka_unit_test(any_click_on_any_map_ends_in_one_event_that_says_whether_there_was_a_way),
        cmocka_unit_test(saving_at_any_tick_and_loading_ends_the_same_as_not_saving),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
