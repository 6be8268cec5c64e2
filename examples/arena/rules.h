/* What the files of the simulation share. */
#ifndef ARENA_RULES_H
#define ARENA_RULES_H

#include "arena.h"

/* arena.c */
void announce(arena *game, happening what);

/* Returns the place nearest to `at` where a body is inside the walls and clear of the pillars. */
tp_point keep_on_floor(tp_point at, int32_t radius);

/* Returns a velocity brought one part in `parts` of the way to the one wanted. */
tp_ivec2 ease(tp_ivec2 velocity, tp_ivec2 wanted, int32_t parts);

static inline void count_down(int32_t *ticks) {
    if (*ticks > 0) --*ticks;
}

/* heroes.c */
void step_hero(arena *game, int player, const tp_frame *frame);
void step_shots(arena *game);
void hurt_hero(arena *game, int player, tp_point from);

/* foes.c */
void step_waves(arena *game);
void step_foes(arena *game);
void hit_foe(arena *game, foe *victim, int player, int32_t damage, tp_ivec2 push);

#endif
