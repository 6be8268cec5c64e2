/* What must always hold. The runner checks it after every tick, and a save must pass it before it can be loaded. */
#include "talk.h"

static bool in_range(int64_t value, int64_t low, int64_t high) {
    return value >= low && value <= high;
}

static bool in_world(tp_point point) {
    const int32_t edge = TP_WORLD_MAX * TP_POINT_ONE;
    return in_range(point.x, -edge, edge) && in_range(point.y, -edge, edge);
}

static const char *body_fault(const body *checked) {
    const tp_order *order = &checked->order;
    if (!map_walkable(checked->at)) return "a body is in a wall or in the water";
    if (!tp_within((tp_point){0}, (tp_point){checked->facing.x, checked->facing.y}, TP_VALUE_ONE + 2) ||
        tp_is_zero(checked->facing)) {
        return "a body faces no direction";
    }
    if (!in_range(checked->hearts, 0, FULL_HEARTS) || checked->rest < 0) return "a body's counts are out of range";
    if (order->state > TP_ORDER_CANCELLED || !in_world(order->point)) return "an order makes no sense";
    if (order->way.count > TP_MAX_WAYPOINTS || order->next > order->way.count) return "an order has left its route";
    return NULL;
}

const char *story_fault(const story *told) {
    for (int who = 0; who < BODY_COUNT; who++) {
        const char *fault = body_fault(&told->bodies[who]);
        if (fault) return fault;
    }
    if (told->bodies[HERO].hearts == 0) return "the hero plays on with no hearts";
    if (!in_range(told->berries, 0, MOST_BERRIES)) return "the basket holds too few or too many berries";
    if (story_has(told, MADE_TART) && !story_has(told, MET_BAKER | PICKED_ENOUGH)) return "the tart came from nothing";
    if (story_has(told, REACHED_CLEARING) && !story_has(told, MADE_TART | MET_WARDEN)) return "the story ended early";
    if (story_has(told, BEAT_BOAR) != (told->bodies[BOAR].hearts == 0)) return "the boar and the journal disagree";
    return NULL;
}

static bool connected(const village *game, tp_point a, tp_point b) {
    return tp_grid_connected(game->grid, tp_grid_cell(game->grid, a), tp_grid_cell(game->grid, b));
}

const char *village_fault(const village *game) {
    const village_state *state = &game->state;
    tp_point hero = state->now.bodies[HERO].at;
    if (connected(game, hero, clearing) != story_has(&state->now, MET_WARDEN)) {
        return "the way to the clearing doesn't match the gate";
    }
    if (!connected(game, hero, state->now.bodies[BAKER].at)) return "the hero is cut off from the village";
    if (state->screen == SCREEN_TALK && !talk_line(game)) return "a villager has nothing to say";
    bool disabled[PAUSE_ROWS];
    int rows = village_menu(game, disabled).rows;
    if (!in_range(state->menu.row, 0, rows ? rows - 1 : 0)) return "the highlight is off the menu";
    return story_fault(&state->now);
}
