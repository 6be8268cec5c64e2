/* Everyone but the player: villagers who wander near their homes, and the boar in the cabbages. */
#include "village.h"

enum {
    STROLL_SPEED = 2,
    CHARGE_SPEED = 3,
    FLEE_SPEED = 6,
    GREETING_DISTANCE = 2 * TP_POINT_ONE,
    BITE_REACH = TP_POINT_ONE,
    BOAR_TERRITORY = 7 * TP_POINT_ONE,
    BITE_TICKS = 70,
    STUN_TICKS = 40
};

static const struct {
    tp_point home;
    int32_t range;
} haunts[BODY_COUNT] = {
    [HERO] = {MAP_SPOT(18, 24), 0},
    [BAKER] = {MAP_SPOT(21, 21), 0},
    [WARDEN] = {MAP_SPOT(36, 16), 2 * TP_POINT_ONE},
    [MILLER] = {MAP_SPOT(14, 14), 2 * TP_POINT_ONE},
    [CHILD] = {MAP_SPOT(14, 23), 3 * TP_POINT_ONE},
    [GARDENER] = {MAP_SPOT(10, 24), 2 * TP_POINT_ONE},
    [BOAR] = {MAP_SPOT(38, 25), 2 * TP_POINT_ONE},
};

static const tp_point boar_den = MAP_SPOT(43, 33);

static body body_at_home(int who) {
    return (body){.at = haunts[who].home, .facing = {0, TP_VALUE_ONE}, .rest = 20 * who, .hearts = FULL_HEARTS};
}

void folk_place(story *fresh) {
    for (int who = 0; who < BODY_COUNT; who++) fresh->bodies[who] = body_at_home(who);
}

static void wander(village *game, int who) {
    story *now = &game->state.now;
    body *walker = &now->bodies[who];
    int32_t range = haunts[who].range;
    if (range && !walker->rest && !tp_order_active(&walker->order)) {
        tp_point goal = haunts[who].home;
        goal.x += tp_random_between(&now->random, -range, range);
        goal.y += tp_random_between(&now->random, -range, range);
        tp_order_give(&walker->order, (tp_target){0}, goal, false);
        walker->rest = tp_random_between(&now->random, 150, 330);
    }
    body_follow_order(game, walker, STROLL_SPEED);
}

static void step_villager(village *game, int who) {
    body *villager = &game->state.now.bodies[who];
    tp_point hero = game->state.now.bodies[HERO].at;
    if (tp_within(villager->at, hero, GREETING_DISTANCE)) {
        body_move(game, villager, (tp_ivec2){0}, tp_offset(villager->at, hero));
    } else {
        wander(game, who);
    }
}

static void bite(village *game) {
    body *bodies = game->state.now.bodies;
    bodies[BOAR].rest = BITE_TICKS;
    village_report(game, NEWS_BITTEN, body_target(game, BOAR));
    if (--bodies[HERO].hearts > 0) return;
    bodies[HERO] = body_at_home(HERO);
    bodies[BOAR] = body_at_home(BOAR);
    village_report(game, NEWS_FAINTED, (tp_target){0});
}

static void charge(village *game) {
    body *boar = &game->state.now.bodies[BOAR];
    tp_point hero = game->state.now.bodies[HERO].at;
    tp_ivec2 toward = tp_offset(boar->at, hero);
    if (!tp_within(hero, haunts[BOAR].home, BOAR_TERRITORY)) {
        boar->hearts = FULL_HEARTS;
    } else if (!tp_within(boar->at, hero, BITE_REACH)) {
        body_move(game, boar, tp_with_length(toward, CHARGE_SPEED), toward);
    } else {
        bite(game);
    }
}

/* It minds its own business until it is struck, so a player with only a mouse is never in danger. */
static void step_boar(village *game) {
    story *now = &game->state.now;
    body *boar = &now->bodies[BOAR];
    if (boar->hearts == FULL_HEARTS) {
        wander(game, BOAR);
    } else if (boar->hearts == 0) {
        body_follow_order(game, boar, FLEE_SPEED);
        if (!tp_order_active(&boar->order)) now->deeds |= BOAR_GONE;
    } else if (!boar->rest) {
        charge(game);
    }
}

void boar_take_hit(village *game) {
    story *now = &game->state.now;
    body *boar = &now->bodies[BOAR];
    tp_ivec2 away = tp_direction_to(now->bodies[HERO].at, boar->at);
    body_move(game, boar, tp_scaled(away, TP_POINT_ONE / 2), (tp_ivec2){0});
    tp_order_cancel(&boar->order);
    boar->rest = STUN_TICKS;
    village_report(game, NEWS_HIT, body_target(game, BOAR));
    if (--boar->hearts > 0) return;
    now->deeds |= BEAT_BOAR;
    tp_order_give(&boar->order, (tp_target){0}, boar_den, false);
    village_report(game, NEWS_WON, body_target(game, BOAR));
}

void folk_step(village *game) {
    for (int who = BAKER; who < BOAR; who++) step_villager(game, who);
    step_boar(game);
}
