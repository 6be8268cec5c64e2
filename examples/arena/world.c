/* Drawing the floor and all that stands on it, in world units. */
#include <math.h>

#include "view.h"

const rgba player_colours[PLAYERS] = {0x4fe3ffff, 0x9dff6bff};
const rgba breed_colours[] = {[DRONE] = 0xff5c8aff, [DART] = 0xffb347ff, [BRUTE] = 0xb085ffff};

static const rgba dark = 0x0b0f1dff;
static const rgba wall = 0x5f7cffff;
static const rgba white = 0xffffffff;

tp_vec2 polar(tp_vec2 from, float angle, float distance) {
    return (tp_vec2){from.x + cosf(angle) * distance, from.y + sinf(angle) * distance};
}

static float angle_of(tp_ivec2 vector) {
    return atan2f((float)vector.y, (float)vector.x);
}

/* A body that has only just appeared has no last place to come from. */
static tp_vec2 drawn_at(const shell *sh, tp_point before, tp_point now) {
    return between(in_units(tp_within(before, now, UNIT) ? before : now), in_units(now), shell_get_time(sh).fraction);
}

static void draw_floor(shell *sh) {
    const tp_vec2 half = in_units((tp_point){HALF_WIDTH, HALF_HEIGHT});
    for (int x = 1 - HALF_WIDTH / UNIT; x < HALF_WIDTH / UNIT; x += 2)
        draw_line(sh, (tp_vec2){(float)x, -half.y}, (tp_vec2){(float)x, half.y}, 0.03f, rgba_fade(wall, 0.16f));
    for (int y = 2 - HALF_HEIGHT / UNIT; y < HALF_HEIGHT / UNIT; y += 2)
        draw_line(sh, (tp_vec2){-half.x, (float)y}, (tp_vec2){half.x, (float)y}, 0.03f, rgba_fade(wall, 0.16f));
    draw_ring(sh, (tp_vec2){0}, 3, 0.08f, rgba_fade(wall, 0.22f));
    draw_ring(sh, (tp_vec2){0}, 10, 0.08f, rgba_fade(wall, 0.14f));

    const float beyond = 24;
    draw_outline(sh, (tp_rect){-half.x - beyond, -half.y - beyond, 2 * (half.x + beyond), 2 * (half.y + beyond)}, 0,
                 beyond, dark);
    for (int i = 0; i < 3; i++) {
        float out = 0.12f + 0.14f * (float)i;
        draw_outline(sh, (tp_rect){-half.x - out, -half.y - out, 2 * (half.x + out), 2 * (half.y + out)}, 2 * out,
                     2 * out - 0.12f, rgba_fade(wall, i ? 0.13f : 1));
    }
}

static void draw_pillar(shell *sh, const pillar *p) {
    tp_vec2 at = in_units(p->at);
    float radius = (float)p->radius / UNIT;
    draw_glow(sh, at, radius * 2.6f, rgba_fade(wall, 0.5f));
    draw_circle(sh, at, radius, 0x1c2547ff);
    draw_ring(sh, at, radius, 0.09f, wall);
    for (int i = 0; i < 3; i++) {
        float from = (float)shell_run(sh)->ticks / 120 + DRAW_TURN * (float)i / 3;
        draw_arc(sh, at, radius * 0.62f, 0.08f, from, from + 1.4f, rgba_fade(wall, 0.6f));
    }
}

static void draw_regular(shell *sh, tp_vec2 at, int sides, float radius, float angle, rgba colour) {
    tp_vec2 corners[6];
    for (int i = 0; i < sides; i++) corners[i] = polar(at, angle + DRAW_TURN * (float)i / (float)sides, radius);
    draw_polygon(sh, corners, sides, colour);
}

static void draw_dart(shell *sh, tp_vec2 at, float radius, float angle, rgba colour) {
    const tp_vec2 corners[] = {polar(at, angle, radius * 1.35f), polar(at, angle + 2.35f, radius * 1.15f),
                               polar(at, angle, -radius * 0.35f), polar(at, angle - 2.35f, radius * 1.15f)};
    draw_polygon(sh, corners, 4, colour);
}

static void draw_foe(shell *sh, const foe *f, tp_vec2 at, float spin) {
    float radius = (float)breeds[f->breed].radius / UNIT;
    rgba colour = f->stunned > 2 ? white : breed_colours[f->breed];
    if (f->arriving) {
        float left = (float)f->arriving / ARRIVAL_TICKS;
        draw_ring(sh, at, radius * (1 + 2 * left), 0.07f, rgba_fade(colour, 1 - left));
        draw_circle(sh, at, radius * (1 - left) * 0.6f, rgba_fade(colour, 0.5f));
        return;
    }
    draw_glow(sh, at, radius * 3.2f, rgba_fade(colour, 0.5f));
    if (f->breed == DART) {
        draw_dart(sh, at, radius * 1.15f, angle_of(f->velocity), colour);
        return;
    }
    int sides = f->breed == BRUTE ? 6 : 4;
    float health = (float)f->health / (float)breeds[f->breed].health;
    draw_regular(sh, at, sides, radius * 1.15f, spin, colour);
    draw_regular(sh, at, sides, radius * 1.15f - 0.17f, spin, rgba_mix(dark, colour, 0.22f));
    draw_circle(sh, polar(at, angle_of(f->velocity), radius * 0.12f), radius * (0.12f + 0.26f * health), colour);
}

static void draw_swing(shell *sh, const hero *h, tp_vec2 at, rgba colour) {
    float done = ((float)(SWING_EVERY - h->swing_wait) + shell_get_time(sh).fraction) / SWING_TICKS;
    if (!h->swing_wait || done >= 1) return;
    const float width = DRAW_TURN * SWING_DEGREES / 360;
    const float reach = (float)SWING_REACH / UNIT;
    float from = angle_of(h->facing) - width / 2;
    float to = from + width * fminf(0.3f + done * 2, 1);
    draw_arc(sh, at, reach, reach - 0.8f, from, to, rgba_fade(colour, 0.3f * (1 - done)));
    draw_arc(sh, at, reach, 0.16f, from, to, rgba_fade(white, 1.4f * (1 - done)));
}

static void draw_hero(shell *sh, const hero *h, tp_vec2 at, rgba colour) {
    if (!h->health) {
        draw_arc(sh, at, 0.7f, 0.1f, 0, DRAW_TURN * (float)h->revive / REVIVE_TICKS, rgba_fade(colour, 0.6f));
        return;
    }
    float angle = angle_of(h->facing);
    draw_glow(sh, at, 2.8f, rgba_fade(colour, 0.45f));
    for (int i = 0; i < 6; i++)
        draw_circle(sh, polar(at, angle, 1.5f + 0.6f * (float)i), 0.04f, rgba_fade(colour, 0.6f - 0.09f * (float)i));
    draw_swing(sh, h, at, colour);
    if (h->safe) draw_ring(sh, at, 1, 0.06f, rgba_fade(white, (float)h->safe / 50));
    if (h->dash_wait)
        draw_arc(sh, at, 0.86f, 0.06f, 0, DRAW_TURN * (1 - (float)h->dash_wait / DASH_EVERY), rgba_fade(colour, 0.7f));
    draw_dart(sh, at, 0.62f, angle, colour);
    draw_dart(sh, polar(at, angle, 0.06f), 0.3f, angle, white);
}

static void draw_shot(shell *sh, const shot *s) {
    tp_vec2 head = drawn_at(sh, tp_moved(s->at, (tp_ivec2){-s->velocity.x, -s->velocity.y}), s->at);
    rgba colour = player_colours[s->player];
    draw_glow(sh, head, 0.9f, rgba_fade(colour, 0.7f));
    draw_line(sh, polar(head, angle_of(s->velocity), -0.45f), head, 0.14f, rgba_mix(colour, white, 0.6f));
}

void draw_world(shell *sh, const arena_screen *screen) {
    const arena_state *now = &screen->last;
    const arena_state *before = &screen->before;
    draw_floor(sh);
    for (int i = 0; i < PILLARS; i++) draw_pillar(sh, &pillars[i]);
    for (int i = 0; i < MOST_FOES; i++) {
        const foe *f = &now->foes[i];
        float spin = (float)shell_run(sh)->ticks / (f->breed == BRUTE ? -90.0f : 30.0f) + (float)i;
        if (f->health) draw_foe(sh, f, drawn_at(sh, before->foes[i].at, f->at), spin);
    }
    for (int i = 0; i < MOST_SHOTS; i++)
        if (now->shots[i].life && !now->lost) draw_shot(sh, &now->shots[i]);
    for (int i = 0; i < PLAYERS; i++) {
        const hero *h = &now->heroes[i];
        if (h->playing) draw_hero(sh, h, drawn_at(sh, before->heroes[i].at, h->at), player_colours[i]);
    }
}
