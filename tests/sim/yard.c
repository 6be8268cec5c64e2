#include "sim/yard.h"

tp_target yard_thing(uint32_t number) {
    return (tp_target){tp_kind_named(number == WELL ? "well" : "rock"), number};
}

static tp_target list_thing(const void *user, int index) {
    (void)user;
    return index + 1 < YARD_THINGS ? yard_thing((uint32_t)index + 1) : (tp_target){0};
}

static bool locate(const void *user, tp_target thing, tp_point *at) {
    const yard *game = user;
    if (thing.number >= YARD_THINGS || game->state.gone[thing.number]) return false;
    *at = game->state.things[thing.number];
    return true;
}

static tp_permission permission(const void *user, tp_target who, tp_target thing) {
    const yard *game = user;
    assert_true(tp_same_target(who, game->walker.who));
    if (thing.number != WELL) return TP_USE_NEVER;
    bool faces = tp_in_arc(game->state.hero, game->state.facing, game->use_range, 60, game->state.things[WELL], 0);
    return faces ? TP_USE_NOW : TP_USE_NOT_YET;
}

void open_yard(yard *game, const char *map) {
    *game = (yard){
        .state = {.hero = middle(0, 0), .facing = tp_direction(0), .things = {{0}, middle(6, 0), middle(0, 2)}},
        .world = {.user = game, .locate = locate, .permission = permission, .thing = list_thing},
        .walker = {.click = TP_CLICK_USE, .speed = YARD_SPEED, .who = {tp_kind_named("hero"), 4}},
        .turn_degrees = 10,
        .use_range = 90,
    };
    if (map) game->world.grid = grid_from_text(map);
}

void close_yard(yard *game) {
    tp_grid_destroy(game->world.grid);
}

tp_walk step_yard(yard *game, const tp_frame *frame) {
    yard_state *state = &game->state;
    game->walker.at = state->hero;
    tp_walk walk = tp_order_step(&state->order, frame, &game->world, &game->walker);
    if (walk.use) {
        assert_true(tp_same_target(walk.target, tp_nearest_usable(&game->world, game->walker.who, state->hero)));
    }
    assert_true(tp_length(walk.step) <= game->walker.speed + 1);
    if (!game->pinned) state->hero = tp_moved(state->hero, walk.step);
    state->facing = tp_turn_toward(state->facing, walk.face, game->turn_degrees);
    state->clicks += walk.clicked;
    state->arrivals += walk.arrived;
    state->reaches += walk.reached;
    state->uses += walk.use;
    return walk;
}

tp_walk click_ground(yard *game, tp_point point) {
    return step_yard(game, &(tp_frame){.click = true, .has_point = true, .point = point});
}

tp_walk click_thing(yard *game, uint32_t number) {
    tp_point behind = tp_moved(game->state.things[number % YARD_THINGS], (tp_ivec2){40, -90});
    return step_yard(game,
                     &(tp_frame){.click = true, .has_point = true, .point = behind, .target = yard_thing(number)});
}

int run_to_rest(yard *game) {
    int ticks = 0;
    for (; tp_order_active(&game->state.order); ticks++) {
        assert_true(ticks < 50000);
        step_yard(game, NULL);
        if (game->world.grid) {
            assert_false(tp_grid_blocked(game->world.grid, tp_grid_cell(game->world.grid, game->state.hero)));
        }
    }
    yard_state rest = game->state;
    for (int i = 0; i < 40; i++) step_yard(game, &(tp_frame){0});
    assert_memory_equal(&rest, &game->state, sizeof rest);
    return ticks;
}
