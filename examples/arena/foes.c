/* The foes, and the waves in which they come. */
#include "rules.h"

enum { BREATHER_TICKS = 70, STUN_TICKS = 6 };

const breed_traits breeds[] = {
    [DRONE] = {.radius = UNIT * 11 / 20, .speed = 48, .health = 2, .worth = 10},
    [DART] = {.radius = UNIT * 2 / 5, .speed = 96, .health = 1, .worth = 20},
    [BRUTE] = {.radius = UNIT, .speed = 30, .health = 10, .worth = 100},
};

static bool spawn(arena_state *state, breed kind, tp_point at, int32_t arriving) {
    for (foe *f = state->foes; f < state->foes + MOST_FOES; f++) {
        if (f->health) continue;
        *f = (foe){breeds[kind].health, (int32_t)kind, keep_on_floor(at, breeds[kind].radius), .arriving = arriving};
        return true;
    }
    return false;
}

static const hero *nearest_hero(const arena_state *state, tp_point to) {
    const hero *nearest = NULL;
    for (const hero *h = state->heroes; h < state->heroes + PLAYERS; h++) {
        if (!hero_stands(h)) continue;
        if (!nearest || tp_length(tp_offset(to, h->at)) < tp_length(tp_offset(to, nearest->at))) nearest = h;
    }
    return nearest;
}

/* Foes come from a ring round a hero, so they are on the screen or just off it. */
static void send_foe(arena_state *state) {
    const hero *prey = nearest_hero(state, (tp_point){0});
    if (!prey) return;
    int32_t angle = tp_random_between(&state->random, 0, 359);
    int32_t distance = tp_random_between(&state->random, 7 * UNIT, 11 * UNIT);
    bool fast = tp_random_between(&state->random, 1, 9) < state->wave && state->foes_to_come % 3;
    breed kind = state->wave > 1 && state->foes_to_come % 7 == 0 ? BRUTE : fast ? DART : DRONE;
    if (!spawn(state, kind, tp_moved(prey->at, tp_with_length(tp_direction(angle), distance)), ARRIVAL_TICKS)) return;
    state->foes_to_come--;
    state->next_foe = state->wave < 8 ? 40 - 4 * state->wave : 10;
}

static void begin_wave(arena *game) {
    arena_state *state = &game->state;
    state->wave++;
    state->foes_to_come = 2 + 5 * state->wave;
    state->next_foe = BREATHER_TICKS;
    for (hero *h = state->heroes; h < state->heroes + PLAYERS; h++)
        if (hero_stands(h) && h->health < FULL_HEALTH) h->health++;
    announce(game, (happening){.type = WAVE_BEGAN});
}

void step_waves(arena *game) {
    arena_state *state = &game->state;
    count_down(&state->next_foe);
    if (state->foes_to_come) {
        if (!state->next_foe) send_foe(state);
        return;
    }
    for (int i = 0; i < MOST_FOES; i++)
        if (state->foes[i].health) return;
    begin_wave(game);
}

void hit_foe(arena *game, foe *victim, int player, int32_t damage, tp_ivec2 push) {
    arena_state *state = &game->state;
    breed kind = (breed)victim->breed;
    tp_point at = victim->at;
    if (victim->health > damage) {
        victim->health -= damage;
        victim->stunned = STUN_TICKS;
        victim->velocity = tp_scaled(push, kind == BRUTE ? TP_VALUE_ONE / 2 : TP_VALUE_ONE);
        announce(game, (happening){HIT, player, kind, at});
        return;
    }
    *victim = (foe){0};
    state->score += breeds[kind].worth;
    if (state->score > state->best) state->best = state->score;
    announce(game, (happening){KILLED, player, kind, at});
    for (int i = 0; kind == BRUTE && i < 3; i++) spawn(state, DART, tp_moved(at, tp_direction(120 * i)), 20);
}

/* Straight at the prey, but sideways round a pillar that is in the way. */
static tp_ivec2 choose_way(const foe *f, tp_point prey) {
    tp_ivec2 way = tp_direction_to(f->at, prey);
    for (const pillar *p = pillars; p < pillars + PILLARS; p++) {
        if (!tp_within(f->at, p->at, p->radius + breeds[f->breed].radius + UNIT / 4)) continue;
        tp_ivec2 in = tp_direction_to(f->at, p->at);
        if (in.x * way.x + in.y * way.y > 0) return tp_rotated(in, in.x * way.y > in.y * way.x ? -90 : 90);
    }
    return way;
}

static void make_way(foe *f, const foe *other) {
    int32_t room = breeds[f->breed].radius + breeds[other->breed].radius;
    if (other == f || !foe_is_here(other) || !tp_within(f->at, other->at, room)) return;
    tp_ivec2 away = tp_offset(other->at, f->at);
    f->at = tp_moved(f->at, tp_with_length(away, (room - tp_length(away)) / 4));
}

static void chase(arena *game, foe *f) {
    arena_state *state = &game->state;
    const breed_traits *traits = &breeds[f->breed];
    const hero *prey = nearest_hero(state, f->at);
    if (prey && !f->stunned) f->velocity = ease(f->velocity, tp_scaled(choose_way(f, prey->at), traits->speed), 12);
    for (int i = 0; i < MOST_FOES; i++) make_way(f, &state->foes[i]);
    f->at = keep_on_floor(tp_moved(f->at, f->velocity), traits->radius);
    if (prey && tp_within(f->at, prey->at, traits->radius + HERO_RADIUS))
        hurt_hero(game, (int)(prey - state->heroes), f->at);
}

void step_foes(arena *game) {
    for (foe *f = game->state.foes; f < game->state.foes + MOST_FOES; f++) {
        if (foe_is_here(f)) chase(game, f);
        count_down(&f->arriving);
        count_down(&f->stunned);
    }
}
