/* arena: a twin-stick shooter for one or two. This file is what it hands to the playtests. */
#include "actions.h"
#include "shell.h"

extern const shell_view arena_view;

static const char *const event_names[HAPPENING_TYPES + 1] = {
    [JOINED] = "joined", [FIRED] = "fired",   [DASHED] = "dashed", [SWUNG] = "swung",     [MISSED] = "missed",
    [HIT] = "hit",       [KILLED] = "killed", [HURT] = "hurt",     [WAVE_BEGAN] = "wave", [LOST] = "lost",
};

static const tp_place places[] = {
    {"centre", {0, 0}},
    {"north", {0, -8 * TP_POINT_ONE}},
    {"east", {9 * TP_POINT_ONE, 0}},
    {0},
};

static const arena_state *state_of(const void *game) {
    return &((const arena *)game)->state;
}

static void start(void *game, uint64_t seed) {
    arena_start(game, seed);
}

static void step(void *user, const tp_frame *frames, tp_events *events) {
    arena *game = user;
    arena_step(game, frames);
    for (int i = 0; i < game->happening_count; i++)
        tp_emit(events, event_names[game->happenings[i].type], (tp_target){0});
}

static uint64_t hash(const void *game) {
    return tp_hash_bytes(state_of(game), sizeof(arena_state), 0);
}

static bool on_floor(tp_point at) {
    for (int i = 0; i < PILLARS; i++)
        if (tp_within(at, pillars[i].at, pillars[i].radius)) return false;
    return at.x > -HALF_WIDTH && at.x < HALF_WIDTH && at.y > -HALF_HEIGHT && at.y < HALF_HEIGHT;
}

static const char *check(const void *game) {
    const arena_state *state = state_of(game);
    for (const hero *h = state->heroes; h < state->heroes + PLAYERS; h++) {
        if (!h->playing) continue;
        int32_t facing = tp_length(h->facing);
        if (!on_floor(h->at)) return "a hero is in a wall or a pillar";
        if (h->health < 0 || h->health > FULL_HEALTH) return "a hero's health is out of range";
        if (facing < TP_VALUE_ONE - 2 || facing > TP_VALUE_ONE + 2) return "a hero faces no way";
        if (tp_length(h->velocity) > HERO_RADIUS) return "a hero is fast enough to pass through things";
        if (h->health && state->lost) return "the game is lost while a hero stands";
    }
    for (const foe *f = state->foes; f < state->foes + MOST_FOES; f++)
        if (f->health && !on_floor(f->at)) return "a foe is in a wall or a pillar";
    return state->score < 0 || state->score > state->best ? "the score is past the best" : NULL;
}

static bool locate(const void *game, tp_target thing, tp_point *at) {
    if (thing.kind.hash != tp_kind_named("foe").hash || thing.number >= MOST_FOES) return false;
    const foe *f = &state_of(game)->foes[thing.number];
    *at = to_frame_point(f->at);
    return foe_is_here(f);
}

static tp_target list_thing(const void *game, int index) {
    (void)game;
    return index < MOST_FOES ? (tp_target){tp_kind_named("foe"), (uint32_t)index} : (tp_target){0};
}

static tp_world world(const void *game) {
    return (tp_world){.user = game, .locate = locate, .thing = list_thing};
}

static tp_body body(const void *game, int player) {
    return (tp_body){.at = to_frame_point(state_of(game)->heroes[player].at)};
}

static tp_goal goal(const void *user, int index) {
    static const char *const names[] = {"first_kill", "first_wave", "third_wave"};
    const arena *game = user;
    if (index >= 3) return (tp_goal){0};
    const bool done[] = {game->state.best > 0, game->state.wave > 1, game->state.wave > 3};
    tp_goal next = {.name = names[index], .done = done[index], .range = 7 * TP_POINT_ONE};
    tp_world things = world(game);
    if (!game->state.lost) next.thing = tp_nearest_of_kind(&things, tp_kind_named("foe"), body(game, 0).at);
    if (next.thing.kind.hash || game->state.lost) next.key = game->actions.fire.action;
    return next;
}

int main(int argc, char **argv) {
    arena game = {0};
    tp_input *input = create_arena_input(&game.actions, shell_log());
    tp_game rules = {
        .name = "arena",
        .version = "1",
        .about = "WASD moves, the mouse aims and fires, Space dashes, the wheel zooms and Escape pauses.\n"
                 "Press a button on a pad to play with it, or to join as a second player.",
        .user = &game,
        .start = start,
        .step = step,
        .hash = hash,
        .save_size = sizeof game.state,
        .check = check,
        .goal = goal,
        .world = world,
        .body = body,
        .places = places,
        .events = event_names,
    };
    return shell_main(input, &rules, SHELL_VIEW(arena_view), argc, argv);
}
