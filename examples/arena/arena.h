/* The arena's simulation. It sees only frames and computes only in integers, and its state is plain data. */
#ifndef ARENA_ARENA_H
#define ARENA_ARENA_H

#include <tickpoint/aim.h>
#include <tickpoint/history.h>

enum { PLAYERS = 2, MOST_FOES = 48, MOST_SHOTS = 48, MOST_HAPPENINGS = 64, PILLARS = 6 };

/* Positions are finer than a frame's points, so that a slow body can go in any direction. The world's y runs down. */
enum { UNIT = 1024, HALF_WIDTH = 19 * UNIT, HALF_HEIGHT = 12 * UNIT };

enum {
    HERO_RADIUS = UNIT / 2,
    FULL_HEALTH = 5,
    SWING_REACH = 5 * UNIT / 2,
    SWING_DEGREES = 150,
    /* These are in ticks. */
    DASH_TICKS = 9,
    DASH_EVERY = 45,
    DASH_BUFFER = 12, /* a press this long before a dash is ready still counts */
    SWING_TICKS = 10,
    SWING_EVERY = 28,
    ARRIVAL_TICKS = 50,
    REVIVE_TICKS = 300,
    RESTART_TICKS = 60
};

typedef struct arena_actions {
    tp_vec2_action move, aim;
    tp_button_action fire, dash, swing;
    tp_axis_action zoom; /* only the view reads it, but it is recorded, so a watcher sees what the player saw */
} arena_actions;

typedef struct hero {
    int32_t playing;
    int32_t health;
    tp_point at;
    tp_ivec2 velocity, facing;
    int32_t reload, dash_wait, swing_wait, safe, revive; /* each counts ticks down to 0 */
    tp_history history;
} hero;

typedef enum breed { DRONE, DART, BRUTE } breed;

typedef struct breed_traits {
    int32_t radius, speed, health, worth;
} breed_traits;

typedef struct foe {
    int32_t health; /* 0 in a free place */
    int32_t breed;
    tp_point at;
    tp_ivec2 velocity;
    int32_t arriving, stunned; /* ticks left */
} foe;

typedef struct shot {
    int32_t life; /* ticks left; 0 in a free place */
    int32_t player;
    tp_point at;
    tp_ivec2 velocity;
} shot;

typedef struct pillar {
    tp_point at;
    int32_t radius;
} pillar;

typedef struct arena_state {
    tp_random random;
    int32_t score, best;
    int32_t wave, foes_to_come, next_foe;
    int32_t lost; /* ticks since the last hero fell */
    hero heroes[PLAYERS];
    foe foes[MOST_FOES];
    shot shots[MOST_SHOTS];
} arena_state;

typedef enum happening_type {
    JOINED,
    FIRED,
    DASHED,
    SWUNG,
    MISSED,
    HIT,
    KILLED,
    HURT,
    WAVE_BEGAN,
    LOST,
    HAPPENING_TYPES
} happening_type;

typedef struct happening {
    happening_type type;
    int player;
    breed breed;
    tp_point at;
} happening;

typedef struct arena {
    arena_state state;
    arena_actions actions;

    /* What the last step did, for effects and tours. No step reads it. */
    int happening_count;
    happening happenings[MOST_HAPPENINGS];
} arena;

extern const breed_traits breeds[];
extern const pillar pillars[PILLARS];

void arena_start(arena *game, uint64_t seed);
void arena_step(arena *game, const tp_frame frames[PLAYERS]);

static inline bool hero_stands(const hero *h) {
    return h->playing && h->health > 0;
}

static inline bool hero_dashes(const hero *h) {
    return h->dash_wait > DASH_EVERY - DASH_TICKS;
}

static inline bool foe_is_here(const foe *f) {
    return f->health > 0 && !f->arriving;
}

/* Returns a position on the grid of a frame's points. */
static inline tp_point to_frame_point(tp_point fine) {
    return (tp_point){fine.x / (UNIT / TP_POINT_ONE), fine.y / (UNIT / TP_POINT_ONE)};
}

#endif
