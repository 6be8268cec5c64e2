/* The answers that orders, tours and bots ask for, and how bodies move. */
#include "village.h"

enum { BODY_RADIUS = 14, USE_REACH = 100, USE_ARC = 150, TURN_DEGREES = 16 };

tp_target body_target(const village *game, int who) {
    if (who == BOAR) return (tp_target){game->actions.boar, 0};
    return (tp_target){game->actions.villager, (uint32_t)who};
}

static bool locate(const void *user, tp_target thing, tp_point *at) {
    const village *game = user;
    const story *now = &game->state.now;
    if (thing.kind.hash == game->actions.berry.hash) {
        if (thing.number >= BUSH_COUNT || now->regrowth[thing.number]) return false;
        *at = game->bushes[thing.number];
        return true;
    }
    for (int who = BAKER; who < BODY_COUNT; who++) {
        if (!tp_same_target(thing, body_target(game, who))) continue;
        *at = now->bodies[who].at;
        return who != BOAR || !story_has(now, BOAR_GONE);
    }
    return false;
}

/* Clicks, the use key and the highlight all ask this, so a click never uses what the key can't. */
static tp_permission permission(const void *user, tp_target who, tp_target thing) {
    (void)who;
    const village *game = user;
    const story *now = &game->state.now;
    const body *hero = &now->bodies[HERO];
    bool no_room = thing.kind.hash == game->actions.berry.hash && now->berries == MOST_BERRIES;
    tp_point at;
    if (no_room || thing.kind.hash == game->actions.boar.hash || !locate(game, thing, &at)) return TP_USE_NEVER;
    return tp_in_arc(hero->at, hero->facing, USE_REACH, USE_ARC, at, 0) ? TP_USE_NOW : TP_USE_NOT_YET;
}

static tp_target list_thing(const void *user, int index) {
    const village *game = user;
    if (index < BUSH_COUNT) return (tp_target){game->actions.berry, (uint32_t)index};
    int who = BAKER + index - BUSH_COUNT;
    return who < BODY_COUNT ? body_target(game, who) : (tp_target){0};
}

tp_world village_world(const village *game) {
    return (tp_world){
        .user = game, .locate = locate, .permission = permission, .thing = list_thing, .grid = game->grid};
}

static bool try_step(const village *game, body *mover, tp_ivec2 step) {
    tp_point next = tp_moved(mover->at, step);
    if (tp_is_zero(step) || !tp_grid_clear_line(game->grid, mover->at, next, BODY_RADIUS)) return false;
    mover->at = next;
    return true;
}

void body_move(const village *game, body *mover, tp_ivec2 step, tp_ivec2 face) {
    mover->facing = tp_turn_toward(mover->facing, face, TURN_DEGREES);
    if (try_step(game, mover, step)) return;
    try_step(game, mover, (tp_ivec2){step.x, 0});
    try_step(game, mover, (tp_ivec2){0, step.y});
}

void body_follow_order(const village *game, body *mover, int32_t speed) {
    if (!tp_order_active(&mover->order)) return;
    tp_world world = village_world(game);
    tp_walk walk = tp_order_step(&mover->order, NULL, &world, &(tp_walker){.at = mover->at, .speed = speed});
    body_move(game, mover, walk.step, walk.face);
}
