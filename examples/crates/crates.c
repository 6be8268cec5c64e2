#include "crates.h"

#include <stdlib.h>
#include <string.h>

enum { NO_WAY = -1, REPEAT_DELAY = 14, REPEAT_INTERVAL = 7 };

int crate_at(const crates_state *state, tp_cell cell) {
    for (int i = 0; i < state->board.crate_count; i++) {
        if (same_cell(state->board.crates[i], cell)) return i;
    }
    return -1;
}

int crates_on_marks(const crates_state *state) {
    int count = 0;
    for (int i = 0; i < state->board.crate_count; i++) count += is_mark(&levels[state->level], state->board.crates[i]);
    return count;
}

static bool is_clear(const void *user, tp_cell cell) {
    const crates_state *state = user;
    return is_deck(&levels[state->level], cell) && crate_at(state, cell) < 0;
}

bool can_move(const crates_state *state, int way) {
    tp_cell next = cell_beside(state->board.crab, way, 1);
    return is_clear(state, crate_at(state, next) < 0 ? next : cell_beside(next, way, 1));
}

bool shows_card(const crates_state *state) {
    return state->phase != PLAYING && (state->phase != SOLVED || state->phase_ticks >= CHEER_TICKS);
}

tp_grid_walker crates_walker(const crates_state *state) {
    tp_cell size = level_size(&levels[state->level]);
    return (tp_grid_walker){
        .width = size.x, .height = size.y, .clear = is_clear, .user = state, .at = state->board.crab};
}

static void enter_phase(crates_state *state, int32_t phase) {
    state->phase = phase;
    state->phase_ticks = 0;
}

void set_up_level(crates_state *state, int32_t number) {
    board *fresh = &state->board;
    *fresh = (board){.facing = 1};
    state->level = number;
    state->held_way = NO_WAY;
    tp_cell size = level_size(&levels[number]);
    for (int32_t i = 0; i < size.x * size.y; i++) {
        tp_cell cell = {i % size.x, i / size.x};
        char tile = level_tile(&levels[number], cell);
        if (tile == '@') fresh->crab = cell;
        if (tile == 'x' || tile == '*') fresh->crates[fresh->crate_count++] = cell;
    }
}

static void begin_level(crates *game, int32_t number) {
    set_up_level(&game->state, number);
    enter_phase(&game->state, PLAYING);
    game->happened[BEGAN] = true;
}

void crates_start(crates *game) {
    *game = (crates){.actions = game->actions};
    set_up_level(&game->state, 0);
}

static void solve_level(crates *game) {
    crates_state *state = &game->state;
    int32_t *best = &state->best[state->level];
    if (!*best || state->board.moves < *best) *best = state->board.moves;
    enter_phase(state, SOLVED);
    game->happened[LEVEL_SOLVED] = true;
}

/* The one rule of moving, for keys and clicks alike. */
static void try_move(crates *game, int way, bool followed) {
    crates_state *state = &game->state;
    board *b = &state->board;
    b->facing = way;
    if (!can_move(state, way)) {
        game->happened[BUMPED] = true;
        return;
    }
    b->crab = cell_beside(b->crab, way, 1);
    int crate = crate_at(state, b->crab);
    if (crate >= 0) b->crates[crate] = cell_beside(b->crab, way, 1);
    b->history[b->moves++ % UNDO_MOVES] =
        (uint8_t)(way | (crate >= 0 ? MOVE_PUSHED : 0) | (followed ? MOVE_FOLLOWED : 0));
    if (b->undoable < UNDO_MOVES) b->undoable++;
    game->happened[crate >= 0 ? PUSHED : MOVED] = true;
    if (crates_on_marks(state) == b->crate_count) solve_level(game);
}

static void undo(crates *game) {
    board *b = &game->state.board;
    for (bool more = true; more && b->undoable; b->undoable--) {
        uint8_t move = b->history[--b->moves % UNDO_MOVES];
        b->facing = move & MOVE_WAY;
        if (move & MOVE_PUSHED) b->crates[crate_at(&game->state, cell_beside(b->crab, b->facing, 1))] = b->crab;
        b->crab = cell_beside(b->crab, b->facing, -1);
        more = move & MOVE_FOLLOWED;
        game->happened[UNDONE] = true;
    }
}

static int way_of(tp_cell step) {
    for (int way = 0; way < WAYS; way++) {
        if (same_cell(ways[way], step)) return way;
    }
    return NO_WAY;
}

/* Both parts of two keys count, but only the longer part of a stick. Up on the keys is up the rows. */
static tp_cell tilt_of(tp_ivec2 move) {
    bool across = abs(move.x) >= abs(move.y) && abs(move.x) >= TP_VALUE_ONE / 2;
    bool along = abs(move.y) >= abs(move.x) && abs(move.y) >= TP_VALUE_ONE / 2;
    return (tp_cell){across * (move.x > 0 ? 1 : -1), along * (move.y > 0 ? -1 : 1)};
}

/* The key pressed last moves at once, and repeats while it is held. Letting go of one of two moves nothing. */
static int way_of_keys(crates_state *state, tp_cell before) {
    tp_cell tilt = state->tilt;
    tp_cell fresh = {tilt.x != before.x ? tilt.x : 0, tilt.y != before.y ? tilt.y : 0};
    if (fresh.x || fresh.y) {
        state->repeat_wait = REPEAT_DELAY;
        return state->held_way = way_of((tp_cell){fresh.x, fresh.x ? 0 : fresh.y});
    }
    if (!same_cell(tilt, before)) {
        state->repeat_wait = REPEAT_DELAY;
        state->held_way = way_of(tilt);
    }
    if (state->held_way == NO_WAY || --state->repeat_wait > 0) return NO_WAY;
    state->repeat_wait = REPEAT_INTERVAL;
    return state->held_way;
}

static void play(crates *game, const tp_frame *frame, tp_cell tilt_before) {
    crates_state *state = &game->state;
    bool undoing = tp_pressed(frame, game->actions.undo);
    tp_grid_walker walker = crates_walker(state);
    walker.steering = undoing || tp_action_held(frame, game->actions.move.action);
    game->walked = tp_grid_walk_step(&state->board.walk, frame, &walker);

    int key = way_of_keys(state, tilt_before);
    int step = way_of(game->walked.step);
    if (undoing) {
        undo(game);
    } else if (key != NO_WAY) {
        try_move(game, key, false);
    } else if (step != NO_WAY) {
        try_move(game, step, !game->walked.clicked);
    }
}

/* Returns the next level that isn't solved, or -1. */
static int32_t next_unsolved(const crates_state *state) {
    for (int32_t i = 1; i <= LEVELS; i++) {
        if (!state->best[(state->level + i) % LEVELS]) return (state->level + i) % LEVELS;
    }
    return -1;
}

static void pass_card(crates *game) {
    crates_state *state = &game->state;
    if (state->phase != SOLVED) {
        memset(state->best, 0, sizeof state->best);
        begin_level(game, 0);
    } else if (next_unsolved(state) >= 0) {
        begin_level(game, next_unsolved(state));
    } else {
        enter_phase(state, FINISHED);
        game->happened[ALL_SOLVED] = true;
    }
}

/* Returns the level that the player asks for, or -1. */
static int32_t level_asked(const crates *game, const tp_frame *frame) {
    tp_target command = frame->command;
    if (command.kind.hash == game->actions.level.hash && command.number >= 1 && command.number <= LEVELS) {
        return (int32_t)command.number - 1;
    }
    if (tp_pressed(frame, game->actions.restart)) return game->state.level;
    return tp_pressed(frame, game->actions.skip) ? (game->state.level + 1) % LEVELS : -1;
}

void crates_step(crates *game, const tp_frame *frame) {
    crates_state *state = &game->state;
    memset(game->happened, 0, sizeof game->happened);
    game->walked = (tp_grid_move){0};
    if (state->phase_ticks < CHEER_TICKS) state->phase_ticks++;
    tp_cell tilt_before = state->tilt;
    state->tilt = tilt_of(tp_vec2_steps(frame, game->actions.move));

    int32_t asked = level_asked(game, frame);
    if (asked >= 0) {
        begin_level(game, asked);
    } else if (state->phase == PLAYING) {
        play(game, frame, tilt_before);
    } else if (!shows_card(state)) {
        /* The click that made the last push is still to hear that it arrived. */
        tp_grid_walker walker = crates_walker(state);
        game->walked = tp_grid_walk_step(&state->board.walk, &(tp_frame){0}, &walker);
    } else if (frame->click || tp_pressed(frame, game->actions.confirm)) {
        pass_card(game);
    }
}
