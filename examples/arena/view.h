/* What the files of the arena's view share. */
#ifndef ARENA_VIEW_H
#define ARENA_VIEW_H

#include "menus.h"
#include "players.h"
#include "widgets.h"

enum { VIEW_WIDTH = 960, VIEW_HEIGHT = 540, MOST_SPARKS = 512 };

typedef enum spark_type { STREAK, RIPPLE, FLASH, POINTS } spark_type;

typedef struct spark {
    spark_type type;
    int age, life; /* in ticks */
    tp_vec2 at, velocity;
    float size; /* or how many points */
    rgba colour;
} spark;

typedef struct effects {
    tp_random random;
    int next;
    spark sparks[MOST_SPARKS];
    float shake;
    int wave_age;
} effects;

typedef struct camera {
    tp_vec2 centre;
    float zoom;
} camera;

typedef struct arena_screen {
    const arena *game;
    arena_state before, last; /* the last two steps, to draw between */
    camera camera_before, camera;
    float wheel_steps;
    effects effects;
    seating seats;
    menus menus;
} arena_screen;

extern const rgba player_colours[PLAYERS];
extern const rgba breed_colours[];

static inline tp_vec2 in_units(tp_point at) {
    return (tp_vec2){(float)at.x / UNIT, (float)at.y / UNIT};
}

static inline tp_vec2 between(tp_vec2 from, tp_vec2 to, float amount) {
    return (tp_vec2){from.x + (to.x - from.x) * amount, from.y + (to.y - from.y) * amount};
}

/* effects.c */
void step_effects(effects *fx, const arena *game);
void draw_effects(shell *sh, const effects *fx);

/* world.c */
tp_vec2 polar(tp_vec2 from, float angle, float distance);
void draw_world(shell *sh, const arena_screen *screen);

/* hud.c and menus_draw.c */
void draw_hud(shell *sh, const arena_screen *screen, tp_vec2 size);
void draw_menus(shell *sh, const menus *m, tp_vec2 size);

#endif
