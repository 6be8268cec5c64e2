#include "table.h"

static const tp_target no_thing;

/* Plays on for half a minute, in which the order must end once and leave the hero at rest. Returns how it ended. */
static int outcome(table *at) {
    int endings = !tp_order_active(&hero(at)->order);
    tp_point rest = hero(at)->at;
    for (int tick = 0; tick < 1800; tick++) {
        bool walking = tp_order_active(&hero(at)->order);
        idle(at, 1);
        if (walking && !tp_order_active(&hero(at)->order)) {
            endings++;
            rest = hero(at)->at;
        }
    }
    assert_int_equal(endings, 1);
    assert_true(tp_within(hero(at)->at, rest, 0));
    return hero(at)->order.state;
}

static void assert_halts_near(tp_point clicked, tp_point nearest) {
    table at;
    begin(&at);
    click(&at, no_thing, clicked);
    assert_int_equal(outcome(&at), TP_ORDER_HALTED);
    assert_true(tp_within(hero(&at)->at, nearest, TP_POINT_ONE));
    clear_table(&at);
}

TEST(click_on_a_wall_halts_beside_it) {
    assert_int_equal(map_tile(12, 19), TILE_HOUSE);
    assert_halts_near((tp_point)MAP_SPOT(12, 19), (tp_point)MAP_SPOT(12, 20));
}

TEST(click_on_water_halts_on_the_bank) {
    assert_int_equal(map_tile(26, 25), TILE_WATER);
    assert_halts_near((tp_point)MAP_SPOT(26, 25), (tp_point)MAP_SPOT(25, 25));
}

TEST(click_off_the_map_halts_at_its_edge) {
    assert_halts_near((tp_point)MAP_SPOT(-6, 24), (tp_point)MAP_SPOT(1, 24));
    assert_halts_near((tp_point)MAP_SPOT(TP_WORLD_MAX - 1, 27), (tp_point)MAP_SPOT(44, 27));
}

TEST(click_behind_the_shut_gate_halts_before_it) {
    assert_halts_near(clearing, (tp_point)MAP_SPOT(36, 13));
}

TEST(click_on_any_cell_ends_and_reaches_whatever_is_in_reach) {
    table at;
    begin(&at);
    for (int i = 0; i < MAP_WIDTH * MAP_HEIGHT; i++) {
        int cell = i * 37 % (MAP_WIDTH * MAP_HEIGHT);
        tp_point point = MAP_SPOT(cell % MAP_WIDTH, cell / MAP_WIDTH);
        tp_grid *grid = at.game.grid;
        bool in_reach = tp_grid_connected(grid, tp_grid_cell(grid, hero(&at)->at), tp_grid_cell(grid, point));
        click(&at, no_thing, point);
        for (int tick = 0; tick < 1800 && tp_order_active(&hero(&at)->order); tick++) idle(&at, 1);
        assert_int_equal(hero(&at)->order.state, in_reach ? TP_ORDER_ARRIVED : TP_ORDER_HALTED);
    }
    clear_table(&at);
}

TEST(click_on_a_thing_that_then_vanishes_ends_at_rest) {
    table at;
    begin(&at);
    for (int blow = 0; blow < FULL_HEARTS; blow++) boar_take_hit(&at.game);
    click(&at, body_target(&at.game, BOAR), at.game.state.now.bodies[BOAR].at);
    assert_true(tp_order_active(&hero(&at)->order));
    assert_int_equal(outcome(&at), TP_ORDER_GONE);
    clear_table(&at);
}

/* Wherever the hero stands near a bush, facing any way and however full the basket. */
TEST(click_picks_in_its_own_tick_exactly_when_the_key_would) {
    table at;
    begin(&at);
    village_state start = at.game.state;
    tp_random random = tp_random_start(5, 0);
    int picked = 0;
    for (int round = 0; round < 2000; round++) {
        village_state trial = start;
        tp_ivec2 away = {tp_random_between(&random, -128, 128), tp_random_between(&random, -128, 128)};
        trial.now.bodies[HERO].at = tp_moved(at.game.bushes[1], away);
        trial.now.bodies[HERO].facing = tp_direction(tp_random_between(&random, 0, 359));
        trial.now.berries = round % 4 ? 0 : MOST_BERRIES;
        if (!map_walkable(trial.now.bodies[HERO].at)) continue;
        village_restore(&at.game, &trial);
        press(&at, at.game.actions.use);
        bool by_key = at.game.state.now.regrowth[1] > 0;
        village_restore(&at.game, &trial);
        click(&at, (tp_target){at.game.actions.berry, 1}, at.game.bushes[1]);
        assert_int_equal(at.game.state.now.regrowth[1] > 0, by_key);
        if (by_key) assert_true(tp_within(hero(&at)->at, trial.now.bodies[HERO].at, 0));
        picked += by_key;
    }
    assert_in_range(picked, 100, 1000);
    clear_table(&at);
}

TEST(click_on_the_boar_walks_to_it_and_starts_no_fight) {
    table at;
    begin(&at);
    click(&at, body_target(&at.game, BOAR), at.game.state.now.bodies[BOAR].at);
    assert_int_equal(outcome(&at), TP_ORDER_ARRIVED);
    assert_int_equal(at.game.state.now.bodies[BOAR].hearts, FULL_HEARTS);
    assert_int_equal(hero(&at)->hearts, FULL_HEARTS);
    clear_table(&at);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(click_on_a_wall_halts_beside_it),
        cmocka_unit_test(click_on_water_halts_on_the_bank),
        cmocka_unit_test(click_off_the_map_halts_at_its_edge),
        cmocka_unit_test(click_behind_the_shut_gate_halts_before_it),
        cmocka_unit_test(click_on_any_cell_ends_and_reaches_whatever_is_in_reach),
        cmocka_unit_test(click_on_a_thing_that_then_vanishes_ends_at_rest),
        cmocka_unit_test(click_picks_in_its_own_tick_exactly_when_the_key_would),
        cmocka_unit_test(click_on_the_boar_walks_to_it_and_starts_no_fight),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
