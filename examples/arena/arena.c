/* The floor, and the order of a step. */
#include <string.h>

#include "rules.h"

const pillar pillars[PILLARS] = {
    {{-6 * UNIT, -4 * UNIT}, UNIT}, {{6 * UNIT, -4 * UNIT}, UNIT},   {{-6 * UNIT, 4 * UNIT}, UNIT},
    {{6 * UNIT, 4 * UNIT}, UNIT},   {{-13 * UNIT, 0}, 3 * UNIT / 2}, {{13 * UNIT, 0}, 3 * UNIT / 2},
};

void announce(arena *game, happening what) {
    if (game->happening_count < MOST_HAPPENINGS) game->happenings[game->happening_count++] = what;
}

static int32_t within(int32_t value, int32_t limit) {
    return value < -limit ? -limit : value > limit ? limit : value;
}

tp_point keep_on_floor(tp_point at, int32_t radius) {
    for (int i = 0; i < PILLARS; i++) {
        int32_t clearance = pillars[i].radius + radius;
        if (!tp_within(at, pillars[i].at, clearance)) continue;
        tp_ivec2 outwards = tp_offset(pillars[i].at, at);
        at = tp_moved(pillars[i].at, tp_with_length(tp_is_zero(outwards) ? tp_direction(0) : outwards, clearance));
    }
    return (tp_point){within(at.x, HALF_WIDTH - radius), within(at.y, HALF_HEIGHT - radius)};
}

/* The gap is what is divided, so that rounding closes it and a body really stops. */
tp_ivec2 ease(tp_ivec2 velocity, tp_ivec2 wanted, int32_t parts) {
    return (tp_ivec2){wanted.x + (velocity.x - wanted.x) * (parts - 1) / parts,
                      wanted.y + (velocity.y - wanted.y) * (parts - 1) / parts};
}

static void begin_round(arena_state *state, tp_random random, int32_t best) {
    memset(state, 0, sizeof *state);
    state->random = random;
    state->best = best;
}

void arena_start(arena *game, uint64_t seed) {
    begin_round(&game->state, tp_random_start(seed, 0), 0);
    game->happening_count = 0;
}

static bool all_have_fallen(const arena_state *state) {
    bool anyone = false;
    for (int player = 0; player < PLAYERS; player++) {
        if (hero_stands(&state->heroes[player])) return false;
        anyone |= state->heroes[player].playing != 0;
    }
    return anyone;
}

static void await_restart(arena *game, const tp_frame frames[PLAYERS]) {
    arena_state *state = &game->state;
    /* The wait keeps a finger that is still tapping from skipping the score. */
    if (state->lost < RESTART_TICKS) {
        state->lost++;
        return;
    }
    for (int player = 0; player < PLAYERS; player++)
        if (tp_pressed(&frames[player], game->actions.fire)) begin_round(state, state->random, state->best);
}

void arena_step(arena *game, const tp_frame frames[PLAYERS]) {
    game->happening_count = 0;
    if (game->state.lost) await_restart(game, frames);
    if (game->state.lost) return;

    for (int player = 0; player < PLAYERS; player++) step_hero(game, player, &frames[player]);
    step_shots(game);
    step_waves(game);
    step_foes(game);
    if (all_have_fallen(&game->state)) {
        game->state.lost = 1;
        announce(game, (happening){.type = LOST});
    }
}
