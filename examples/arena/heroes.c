/* What a frame makes a hero do. */
#include "rules.h"

enum {
    RUN_SPEED = 125,
    DASH_SPEED = 430,
    SHOT_SPEED = 460,
    SHOT_RADIUS = UNIT / 6,
    SHOT_TICKS = 45,
    RELOAD_TICKS = 8,
    SAFE_TICKS = 80,
    FIRING_TILT = TP_VALUE_ONE * 3 / 4
};

static void enter(arena *game, int player) {
    hero *h = &game->state.heroes[player];
    *h = (hero){.playing = true,
                .health = FULL_HEALTH,
                .at = {player * 2 * UNIT, 0},
                .facing = tp_direction(0),
                .safe = SAFE_TICKS};
    announce(game, (happening){JOINED, player, .at = h->at});
}

static void run(arena *game, int player, tp_ivec2 move) {
    hero *h = &game->state.heroes[player];
    if (!h->dash_wait && tp_take_press(&h->history, game->actions.dash.action, DASH_BUFFER)) {
        h->dash_wait = DASH_EVERY;
        h->velocity = tp_with_length(tp_is_zero(move) ? h->facing : move, DASH_SPEED);
        announce(game, (happening){DASHED, player, .at = h->at});
    }
    /* A replay or a peer may send any value, and none may outrun a stick. */
    if (tp_length(move) > TP_VALUE_ONE) move = tp_with_length(move, TP_VALUE_ONE);
    if (!hero_dashes(h)) h->velocity = ease(h->velocity, tp_scaled(move, RUN_SPEED), 4);
    h->at = keep_on_floor(tp_moved(h->at, h->velocity), HERO_RADIUS);
}

static void fire(arena *game, int player) {
    hero *h = &game->state.heroes[player];
    for (shot *s = game->state.shots; s < game->state.shots + MOST_SHOTS; s++) {
        if (s->life) continue;
        *s = (shot){SHOT_TICKS, player, h->at, tp_with_length(h->facing, SHOT_SPEED)};
        h->reload = RELOAD_TICKS;
        announce(game, (happening){FIRED, player, .at = tp_moved(h->at, h->facing)});
        return;
    }
}

static void swing(arena *game, int player) {
    hero *h = &game->state.heroes[player];
    h->swing_wait = SWING_EVERY;
    announce(game, (happening){SWUNG, player, .at = h->at});
    for (foe *f = game->state.foes; f < game->state.foes + MOST_FOES; f++) {
        if (foe_is_here(f) && tp_in_arc(h->at, h->facing, SWING_REACH, SWING_DEGREES, f->at, breeds[f->breed].radius))
            hit_foe(game, f, player, 3, tp_with_length(tp_offset(h->at, f->at), 420));
    }
}

static void play(arena *game, int player, const tp_frame *frame) {
    const arena_actions *actions = &game->actions;
    hero *h = &game->state.heroes[player];
    tp_ivec2 move = tp_flip_y(tp_vec2_steps(frame, actions->move));
    tp_ivec2 stick = tp_flip_y(tp_vec2_steps(frame, actions->aim));
    tp_ivec2 onwards = tp_turn_toward(h->facing, move, 20);
    h->facing = tp_aim(frame, to_frame_point(h->at), stick, onwards);
    run(game, player, move);

    /* A stick pushed right over fires too, as a thumb on glass has no trigger. */
    bool firing = tp_held(frame, actions->fire) || tp_length(stick) >= FIRING_TILT;
    if (!h->reload && (tp_take_press(&h->history, actions->fire.action, RELOAD_TICKS) || firing)) fire(game, player);
    if (!h->swing_wait && tp_take_press(&h->history, actions->swing.action, SWING_TICKS)) swing(game, player);
}

void step_hero(arena *game, int player, const tp_frame *frame) {
    hero *h = &game->state.heroes[player];
    if (frame->absent) {
        *h = (hero){0};
        return;
    }
    if (!h->playing || (!h->health && !h->revive)) enter(game, player);
    tp_history_add(&h->history, frame);
    count_down(&h->reload);
    count_down(&h->dash_wait);
    count_down(&h->swing_wait);
    count_down(&h->safe);
    count_down(&h->revive);
    if (h->health) play(game, player, frame);
}

void hurt_hero(arena *game, int player, tp_point from) {
    hero *h = &game->state.heroes[player];
    if (h->safe || hero_dashes(h)) return;
    h->safe = SAFE_TICKS;
    h->velocity = tp_with_length(tp_offset(from, h->at), DASH_SPEED);
    if (!--h->health) h->revive = REVIVE_TICKS;
    announce(game, (happening){HURT, player, .at = h->at});
}

/* Returns whether a shot has ended on something. */
static bool strike(arena *game, const shot *s) {
    for (foe *f = game->state.foes; f < game->state.foes + MOST_FOES; f++) {
        if (!foe_is_here(f) || !tp_within(s->at, f->at, breeds[f->breed].radius + SHOT_RADIUS)) continue;
        hit_foe(game, f, s->player, 1, tp_with_length(s->velocity, 70));
        return true;
    }
    tp_point clear = keep_on_floor(s->at, 0);
    if (tp_within(clear, s->at, 0)) return false;
    announce(game, (happening){MISSED, s->player, .at = clear});
    return true;
}

void step_shots(arena *game) {
    for (shot *s = game->state.shots; s < game->state.shots + MOST_SHOTS; s++) {
        if (!s->life) continue;
        s->at = tp_moved(s->at, s->velocity);
        if (!--s->life || strike(game, s)) *s = (shot){0};
    }
}
