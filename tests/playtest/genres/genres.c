#include "genres.h"

#include <string.h>

const genre *const genres[GENRES] = {&dungeon, &tower, &forge, &escape_room, &hanoi, &rally};

const genre *find_genre(const char *name) {
    for (int i = 0; i < GENRES; i++) {
        if (strcmp(genres[i]->name, name) == 0) return genres[i];
    }
    return NULL;
}

static void restart_rules(genre_game *game) {
    memset(game->state.rules, 0, sizeof game->state.rules);
    game->kind->start(game->state.rules);
}

static void start(void *user, uint64_t seed) {
    genre_game *game = user;
    game->state = (genre_state){.random = tp_random_start(seed, 0)};
    restart_rules(game);
}

static void step_scenery(genre_state *state, const tp_frame *frame) {
    tp_point *wanderer = &state->wanderers[state->ticks % WANDERERS];
    wanderer->x += tp_random_between(&state->random, -20, 20);
    wanderer->y += tp_random_between(&state->random, -20, 20);
    for (particle *each = state->particles; each < state->particles + PARTICLES; each++) {
        if (!each->life) continue;
        each->life--;
        each->y += each->speed;
    }
    if (state->ticks % 20 && !frame->click && !(frame->held[0] & ~frame->was_held[0])) return;
    uint32_t bits = tp_random_next(&state->random);
    state->particles[bits % PARTICLES] = (particle){(float)(bits >> 22), 0, (float)(bits >> 8 & 255) / 100, 30};
}

static void step(void *user, const tp_frame *frame, tp_events *events) {
    (void)events;
    genre_game *game = user;
    genre_state *state = &game->state;
    state->ticks++;
    state->paused ^= tp_action_pressed(frame, game->pause);
    if (state->paused) return;
    if (tp_action_pressed(frame, game->restart)) restart_rules(game);
    step_scenery(state, frame);
    state->broken |= game->kind->step(state->rules, frame, game->actions);
}

static const char *check(const void *user) {
    return ((const genre_state *)user)->broken ? "the planted bug" : NULL;
}

static tp_body body(const void *user, int player) {
    (void)player;
    const genre_game *game = user;
    return (tp_body){.at = game->kind->body(game->state.rules)};
}

static tp_hint hint(const void *user) {
    const genre_game *game = user;
    return (tp_hint){.cell = game->kind->hint(game->state.rules)};
}

tp_game genre_open(genre_game *game, const genre *kind, bool with_hint) {
    *game = (genre_game){.kind = kind, .schema = tp_schema_create(NULL, NULL)};
    tp_schema_set_pointer(game->schema, &kind->pointer);
    for (int i = 0; i < GENRE_ACTIONS && kind->actions[i].name; i++) {
        game->actions[i] = tp_schema_add_action(game->schema, &kind->actions[i], NULL);
    }
    game->pause = tp_schema_add_action(game->schema, &(tp_action_info){.name = "pause"}, NULL);
    game->restart = tp_schema_add_action(game->schema, &(tp_action_info){.name = "restart"}, NULL);
    return (tp_game){.name = kind->name,
                     .schema = game->schema,
                     .user = game,
                     .start = start,
                     .step = step,
                     .save_size = sizeof game->state,
                     .check = check,
                     .body = kind->body ? body : NULL,
                     .hint = with_hint ? hint : NULL};
}

void genre_close(genre_game *game) {
    tp_schema_destroy(game->schema);
}
