/* Sparks, ripples and shaking. They follow from what happened, and the simulation never hears of them. */
#include <math.h>

#include "view.h"

static float random_up_to(effects *fx, float most) {
    return most * (float)tp_random_between(&fx->random, 0, 1000) / 1000;
}

static void add(effects *fx, spark made) {
    fx->sparks[fx->next] = made;
    fx->next = (fx->next + 1) % MOST_SPARKS;
}

static void burst(effects *fx, tp_vec2 at, int count, float speed, rgba colour) {
    for (int i = 0; i < count; i++) {
        tp_vec2 velocity = polar((tp_vec2){0}, random_up_to(fx, DRAW_TURN), speed * (0.25f + random_up_to(fx, 1)));
        add(fx, (spark){STREAK, 0, tp_random_between(&fx->random, 16, 36), at, velocity, 0.06f, colour});
    }
}

static void explode(effects *fx, tp_vec2 at, float size, rgba colour) {
    burst(fx, at, (int)(size * 12), 0.12f * size + 0.05f, colour);
    add(fx, (spark){RIPPLE, 0, 22, at, .size = size * 1.3f, .colour = colour});
    add(fx, (spark){FLASH, 0, 16, at, .size = size * 1.8f, .colour = colour});
    fx->shake = fmaxf(fx->shake, size * size * 0.025f);
}

static void show(effects *fx, const happening *what) {
    tp_vec2 at = in_units(what->at);
    rgba own = player_colours[what->player];
    rgba foes = breed_colours[what->breed];
    switch (what->type) {
    case JOINED:
    case DASHED: add(fx, (spark){RIPPLE, 0, 24, at, .size = what->type == JOINED ? 4 : 1.4f, .colour = own}); break;
    case FIRED: add(fx, (spark){FLASH, 0, 4, at, .size = 1, .colour = own}); break;
    case MISSED: burst(fx, at, 3, 0.08f, own); break;
    case HIT: burst(fx, at, 5, 0.16f, foes); break;
    case KILLED:
        explode(fx, at, what->breed == BRUTE ? 2.8f : 1.5f, foes);
        add(fx, (spark){POINTS, 0, 45, at, {0, -0.09f}, (float)breeds[what->breed].worth, 0xffffffff});
        break;
    case HURT: explode(fx, at, 3.2f, 0xff4d5eff); break;
    case WAVE_BEGAN: fx->wave_age = 0; break;
    default: break;
    }
}

static void leave_trail(effects *fx, const hero *h, rgba colour) {
    if (!hero_stands(h) || tp_length(h->velocity) < UNIT / 16) return;
    tp_vec2 drift = polar((tp_vec2){0}, random_up_to(fx, DRAW_TURN), 0.025f);
    add(fx, (spark){FLASH, 0, 18, in_units(h->at), drift, hero_dashes(h) ? 1.1f : 0.32f, rgba_fade(colour, 0.6f)});
}

void step_effects(effects *fx, const arena *game) {
    const float drag = 0.92f;
    for (spark *s = fx->sparks; s < fx->sparks + MOST_SPARKS; s++) {
        if (s->age == s->life) continue;
        s->age++;
        s->at = (tp_vec2){s->at.x + s->velocity.x, s->at.y + s->velocity.y};
        s->velocity = (tp_vec2){s->velocity.x * drag, s->velocity.y * drag};
    }
    fx->shake *= 0.85f;
    fx->wave_age++;
    for (int i = 0; i < game->happening_count; i++) show(fx, &game->happenings[i]);
    for (int i = 0; i < PLAYERS && !game->state.lost; i++) leave_trail(fx, &game->state.heroes[i], player_colours[i]);
}

static void draw_spark(shell *sh, const spark *s) {
    float fraction = shell_get_time(sh).fraction;
    float left = 1 - ((float)s->age + fraction) / (float)s->life;
    tp_vec2 ahead = {s->at.x + s->velocity.x, s->at.y + s->velocity.y};
    tp_vec2 at = between(s->at, ahead, fraction);
    switch (s->type) {
    case STREAK: draw_line(sh, between(s->at, ahead, fraction - 3), at, s->size, rgba_fade(s->colour, 2 * left)); break;
    case RIPPLE: draw_ring(sh, at, s->size * (1.1f - left * left), 0.1f * left, rgba_fade(s->colour, left)); break;
    case FLASH: draw_glow(sh, at, s->size, rgba_fade(s->colour, left)); break;
    case POINTS:
        draw_text(
            sh, at,
            (text_style){.size = 0.5f, .colour = rgba_fade(s->colour, 2 * left), .align = TEXT_CENTRE, .bold = true},
            "+%.0f", s->size);
        break;
    }
}

void draw_effects(shell *sh, const effects *fx) {
    for (const spark *s = fx->sparks; s < fx->sparks + MOST_SPARKS; s++)
        if (s->age < s->life) draw_spark(sh, s);
}
