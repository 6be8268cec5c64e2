#include "sim/yard.h"

TEST(click_on_a_thing_in_reach_uses_it_in_that_tick_and_the_body_stays_put) {
    for (int steering = 0; steering < 2; steering++) {
        yard game;
        open_yard(&game, NULL);
        game.walker.steering = steering;
        game.state.things[WELL] = (tp_point){32 + 88, 32};
        tp_walk walk = click_thing(&game, WELL);
        assert_true(walk.clicked && walk.arrived && walk.reached && walk.use);
        assert_int_equal(run_to_rest(&game), 0);
        assert_xy(game.state.hero, 32, 32);
        assert_int_equal(game.state.order.state, TP_ORDER_USED);
    }
}

TEST(body_arrives_then_turns_then_uses_once) {
    yard game;
    open_yard(&game, NULL);
    game.state.things[WELL] = middle(-1, 0);
    tp_walk walk = click_thing(&game, WELL);
    assert_true(walk.arrived && walk.reached && !walk.use);
    assert_xy(walk.face, -1024, 0);
    assert_in_range(run_to_rest(&game), 15, 16);
    assert_int_equal(game.state.uses, 1);
    assert_int_equal(game.state.arrivals, 1);
    assert_xy(game.state.hero, 32, 32);
}

TEST(body_has_thirty_ticks_to_face_a_thing) {
    for (int faces_at = 30; faces_at <= 31; faces_at++) {
        yard game;
        open_yard(&game, NULL);
        game.turn_degrees = 0;
        game.state.things[WELL] = middle(-1, 0);
        click_thing(&game, WELL);
        for (int tick = 1; tick < faces_at; tick++) step_yard(&game, NULL);
        game.state.facing = tp_direction(180);
        run_to_rest(&game);
        assert_int_equal(game.state.order.state, faces_at == 30 ? TP_ORDER_USED : TP_ORDER_ARRIVED);
    }
}

TEST(body_keeps_up_with_a_thing_that_leaves_while_it_turns) {
    yard game;
    open_yard(&game, NULL);
    game.state.things[WELL] = middle(-1, 0);
    click_thing(&game, WELL);
    for (int tick = 0; tick < 30; tick++) {
        game.state.things[WELL].x -= 4;
        step_yard(&game, NULL);
    }
    assert_int_equal(game.state.uses, 1);
    assert_int_equal(game.state.arrivals, 1);
}

TEST(thing_with_no_use_is_a_plain_walk) {
    yard game;
    open_yard(&game, NULL);
    tp_walk walk = click_thing(&game, ROCK);
    while (!walk.arrived) walk = step_yard(&game, NULL);
    assert_true(tp_same_target(walk.target, yard_thing(ROCK)));
    assert_int_equal(game.state.order.state, TP_ORDER_ARRIVED);
    assert_int_equal(game.state.uses, 0);
}

TEST(large_thing_is_used_from_the_end_of_the_route_only_if_the_game_allows) {
    for (int32_t range = 90; range <= 200; range += 110) {
        yard game;
        open_yard(&game, "....####");
        game.use_range = range;
        click_thing(&game, WELL);
        run_to_rest(&game);
        assert_int_equal(game.state.order.state, range == 200 ? TP_ORDER_USED : TP_ORDER_HALTED);
        assert_int_equal(game.state.arrivals, 1);
        close_yard(&game);
    }
}

/* The yard checks each use against what the key would use in that tick. */
TEST(click_never_uses_what_the_key_cannot) {
    tp_random random = tp_random_start(1, 0);
    yard game;
    open_yard(&game, NULL);
    for (int tick = 0; tick < 30000; tick++) {
        game.use_range = tp_random_between(&random, 0, 3) ? 20 : 90;
        game.state.gone[WELL] = tick % 500 > 450;
        game.state.things[WELL].x += tp_random_between(&random, -9, 9);
        if (tp_random_between(&random, 0, 30)) {
            step_yard(&game, NULL);
        } else {
            click_thing(&game, (uint32_t)tp_random_between(&random, 1, 3));
        }
    }
    assert_in_range(game.state.uses, 20, game.state.clicks / 2);
}

TEST(nearest_thing_of_a_kind_is_one_that_exists) {
    yard game;
    open_yard(&game, NULL);
    tp_target well = yard_thing(WELL);
    assert_true(tp_same_target(tp_nearest_of_kind(&game.world, well.kind, game.state.hero), well));
    game.state.gone[WELL] = true;
    assert_int_equal(tp_nearest_of_kind(&game.world, well.kind, game.state.hero).kind.hash, 0);
}

static tp_target five_posts(const void *user, int index) {
    (void)user;
    return index < 5 ? (tp_target){tp_kind_named("post"), (uint32_t)index} : (tp_target){0};
}

static bool locate_post(const void *user, tp_target thing, tp_point *at) {
    (void)user;
    *at = (tp_point){(int32_t)thing.number * 10, 0};
    return true;
}

TEST(nearest_thing_is_the_first_listed_on_a_tie) {
    tp_world world = {.thing = five_posts, .locate = locate_post};
    assert_int_equal(tp_nearest_of_kind(&world, tp_kind_named("post"), (tp_point){25, 0}).number, 2);
    assert_int_equal(tp_nearest_of_kind(&world, tp_kind_named("post"), (tp_point){26, 0}).number, 3);
}

TEST(world_of_zeros_is_open_ground_with_nothing_on_it) {
    tp_world world = {0};
    assert_false(tp_locate(&world, yard_thing(WELL), NULL));
    assert_int_equal(tp_may_use(&world, (tp_target){0}, yard_thing(WELL)), TP_USE_NEVER);
    assert_int_equal(tp_nearest_usable(&world, (tp_target){0}, (tp_point){0}).kind.hash, 0);
    assert_xy(tp_world_route(&world, (tp_point){0}, (tp_point){7, 8}).points[0], 7, 8);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(click_on_a_thing_in_reach_uses_it_in_that_tick_and_the_body_stays_put),
        cmocka_unit_test(body_arrives_then_turns_then_uses_once),
        cmocka_unit_test(body_has_thirty_ticks_to_face_a_thing),
        cmocka_unit_test(body_keeps_up_with_a_thing_that_leaves_while_it_turns),
        cmocka_unit_test(thing_with_no_use_is_a_plain_walk),
        cmocka_unit_test(large_thing_is_used_from_the_end_of_the_route_only_if_the_game_allows),
        cmocka_unit_test(click_never_uses_what_the_key_cannot),
        cmocka_unit_test(nearest_thing_of_a_kind_is_one_that_exists),
        cmocka_unit_test(nearest_thing_is_the_first_listed_on_a_tie),
        cmocka_unit_test(world_of_zeros_is_open_ground_with_nothing_on_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
