/* What the player does in the world: walks by key or by click, uses things, and swings a stick. */
#include "talk.h"

enum { HERO_SPEED = 5, REGROW_TICKS = 45 * 60, SWING_REACH = 110, SWING_ARC = 200, CLEARING_RADIUS = 200 };

const tp_point clearing = MAP_SPOT(36, 6);

static void pick(village *game, tp_target bush) {
    story *now = &game->state.now;
    now->regrowth[bush.number] = REGROW_TICKS;
    if (++now->berries >= TART_BERRIES) now->deeds |= PICKED_ENOUGH;
    village_report(game, NEWS_PICKED, bush);
}

static void use_thing(village *game, tp_target thing) {
    if (thing.kind.hash == game->actions.berry.hash) pick(game, thing);
    if (thing.kind.hash == game->actions.villager.hash) talk_begin(game, (int)thing.number);
}

static void swing(village *game) {
    story *now = &game->state.now;
    body *hero = &now->bodies[HERO];
    hero->rest = SWING_TICKS;
    bool in_arc = tp_in_arc(hero->at, hero->facing, SWING_REACH, SWING_ARC, now->bodies[BOAR].at, TP_POINT_ONE / 3);
    if (in_arc && !story_has(now, BEAT_BOAR)) boar_take_hit(game);
}

/* The end card waits for the hero to stop or to reach the very middle, so that it cuts no walk short. */
static void finish_at_clearing(village *game, bool steering) {
    story *now = &game->state.now;
    if (!story_has(now, MADE_TART) || story_has(now, REACHED_CLEARING)) return;
    const body *hero = &now->bodies[HERO];
    if (tp_order_active(&hero->order)) return;
    if (!tp_within(hero->at, clearing, steering ? TP_POINT_ONE / 4 : CLEARING_RADIUS)) return;
    now->deeds |= REACHED_CLEARING;
    village_report(game, NEWS_FINISHED, (tp_target){0});
    village_show(game, SCREEN_END);
}

void hero_step(village *game, const tp_frame *frame) {
    body *hero = &game->state.now.bodies[HERO];
    tp_world world = village_world(game);
    tp_ivec2 stick = tp_flip_y(tp_vec2_steps(frame, game->actions.move));
    tp_walker walker = {.click = TP_CLICK_USE, .at = hero->at, .speed = HERO_SPEED, .steering = !tp_is_zero(stick)};
    tp_walk walk = tp_order_step(&hero->order, frame, &world, &walker);
    tp_emit_walk(game->events, &walk);

    if (walk.use) {
        use_thing(game, walk.target);
    } else if (tp_pressed(frame, game->actions.use)) {
        use_thing(game, tp_nearest_usable(&world, (tp_target){0}, hero->at));
    }
    if (game->state.screen != SCREEN_PLAY) return;

    if (walker.steering) {
        body_move(game, hero, tp_scaled(stick, HERO_SPEED), stick);
    } else {
        body_move(game, hero, walk.step, walk.face);
    }
    if (!hero->rest && tp_pressed(frame, game->actions.swing)) swing(game);
    finish_at_clearing(game, walker.steering);
}
