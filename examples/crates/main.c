/* crates: a pushing puzzle for keys or clicks alone. This file is its actions, and what it hands to the playtests. */
#include <string.h>

#include "crates.h"
#include "shell.h"

extern const shell_view crates_view;

static const char *const event_names[HAPPENING_TYPES + 1] = {
    [BEGAN] = "began",   [MOVED] = "moved",         [PUSHED] = "pushed",       [BUMPED] = "bumped",
    [UNDONE] = "undone", [LEVEL_SOLVED] = "solved", [ALL_SOLVED] = "finished",
};

static tp_input *create_input(crates_actions *actions) {
    tp_input *input = tp_input_create(&(tp_input_desc){.pointer = {.click = TP_CLICK_WALK}, .log = shell_log()});
    if (!input) return NULL;
    const tp_action_desc move = {
        .name = "move",
        .bindings =
            {{.up = "key.w", .down = "key.s", .left = "key.a", .right = "key.d"},
             {.up = "key.arrow_up", .down = "key.arrow_down", .left = "key.arrow_left", .right = "key.arrow_right"},
             {.up = "pad.dpad_up", .down = "pad.dpad_down", .left = "pad.dpad_left", .right = "pad.dpad_right"},
             {.control = "pad.stick_left"}},
    };
    const tp_action_desc undo = {
        .name = "undo",
        .bindings = {{.control = "key.z", .repeat_delay = 18, .repeat_interval = 6},
                     {.control = "pad.b", .repeat_delay = 18, .repeat_interval = 6},
                     {.control = "mouse.right"}},
    };
    const tp_action_desc restart = {.name = "restart", .bindings = {{.control = "key.r"}, {.control = "pad.y"}}};
    const tp_action_desc skip = {.name = "skip", .bindings = {{.control = "key.n"}, {.control = "pad.shoulder_right"}}};
    const tp_action_desc confirm = {
        .name = "confirm",
        .bindings = {{.control = "key.enter"}, {.control = "key.space"}, {.control = "pad.a"}},
    };
    actions->move = tp_add_vec2(input, &move);
    actions->undo = tp_add_button(input, &undo);
    actions->restart = tp_add_button(input, &restart);
    actions->skip = tp_add_button(input, &skip);
    actions->confirm = tp_add_button(input, &confirm);
    actions->level = tp_add_kind(input, "level");
    return input;
}

static const crates_state *state_of(const void *game) {
    return &((const crates *)game)->state;
}

static void start(void *game, uint64_t seed) {
    (void)seed;
    crates_start(game);
}

static void step(void *user, const tp_frame *frames, tp_events *events) {
    crates *game = user;
    crates_step(game, frames);
    tp_emit_grid_move(events, &game->walked);
    for (int i = 0; i < HAPPENING_TYPES; i++) {
        if (game->happened[i]) tp_emit(events, event_names[i], (tp_target){0});
    }
}

static uint64_t hash(const void *game) {
    return tp_hash_bytes(state_of(game), sizeof(crates_state), 0);
}

/* Plays the history that is left after undoing on a fresh board. It should end where the real one stands. */
static bool history_explains_board(const crates *game) {
    const board *real = &game->state.board;
    if (real->undoable < real->moves) return true;
    crates_state fresh = game->state;
    set_up_level(&fresh, fresh.level);
    board *b = &fresh.board;
    for (int32_t i = 0; i < real->moves; i++) {
        int way = real->history[i] & MOVE_WAY;
        b->crab = cell_beside(b->crab, way, 1);
        int crate = crate_at(&fresh, b->crab);
        if (crate >= 0) b->crates[crate] = cell_beside(b->crab, way, 1);
    }
    return same_cell(b->crab, real->crab) && memcmp(b->crates, real->crates, sizeof b->crates) == 0;
}

static const char *check(const void *user) {
    const crates *game = user;
    const crates_state *state = &game->state;
    const board *b = &state->board;
    const level *plan = &levels[state->level];
    if (!is_deck(plan, b->crab) || crate_at(state, b->crab) >= 0) return "the crab is off the deck or in a crate";
    for (int i = 0; i < b->crate_count; i++) {
        if (!is_deck(plan, b->crates[i]) || crate_at(state, b->crates[i]) != i)
            return "a crate is off the deck or in another";
    }
    bool solved = state->phase == SOLVED || state->phase == FINISHED;
    if (solved != (crates_on_marks(state) == b->crate_count)) return "the crates and the card disagree";
    if (solved && b->moves < (int32_t)strlen(plan->solution)) return "a level was solved in under its fewest moves";
    bool walking = game->walked.step.x || game->walked.step.y;
    if (walking && !game->walked.clicked && !game->happened[MOVED]) return "a walk pushed or bumped";
    return history_explains_board(game) ? NULL : "the board isn't what its moves would make it";
}

static tp_point middle_of(tp_cell cell) {
    return (tp_point){cell.x * TP_POINT_ONE + TP_POINT_ONE / 2, cell.y * TP_POINT_ONE + TP_POINT_ONE / 2};
}

/* For a tour's `goto`: the path that a click would take. */
static void route(const void *game, tp_point from, tp_point to, tp_waypoints *way) {
    tp_grid_walker walker = crates_walker(state_of(game));
    walker.at = (tp_cell){from.x / TP_POINT_ONE, from.y / TP_POINT_ONE};
    tp_cell cells[TP_MAX_WAYPOINTS];
    int moves =
        tp_grid_walk_path(&walker, (tp_cell){to.x / TP_POINT_ONE, to.y / TP_POINT_ONE}, cells, TP_MAX_WAYPOINTS);
    *way = (tp_waypoints){.end = to, .reached = moves >= 0, .more = moves > TP_MAX_WAYPOINTS};
    for (; way->count < moves && way->count < TP_MAX_WAYPOINTS; way->count++) {
        way->points[way->count] = middle_of(cells[way->count]);
    }
}

static tp_world world(const void *game) {
    return (tp_world){.user = game, .route = route};
}

static tp_body body(const void *game, int player) {
    (void)player;
    return (tp_body){.at = middle_of(state_of(game)->board.crab)};
}

/* The bots play each level's solution, a move at a time. */
static tp_goal goal(const void *user, int index) {
    static const char *const names[LEVELS] = {"level_1", "level_2", "level_3", "level_4", "level_5"};
    const crates *game = user;
    const crates_state *state = &game->state;
    if (index >= LEVELS) return (tp_goal){0};
    tp_goal next = {.name = names[index], .done = state->best[index] != 0};
    const char *solution = levels[state->level].solution;
    if (state->phase != PLAYING) {
        next.key = next.hint = game->actions.confirm.action;
    } else if (state->board.moves < (int32_t)strlen(solution)) {
        int way = (int)(strchr(way_letters, solution[state->board.moves]) - way_letters);
        next.key = game->actions.move.action;
        next.value = tp_flip_y((tp_ivec2){ways[way].x * TP_VALUE_ONE, ways[way].y * TP_VALUE_ONE});
        next.has_point = true;
        next.point = middle_of(cell_beside(state->board.crab, way, 1));
    }
    return next;
}

static tp_target command(const void *user, int index) {
    const crates *game = user;
    bool offered = index < LEVELS && !shows_card(&game->state);
    return offered ? (tp_target){game->actions.level, (uint32_t)index + 1} : (tp_target){0};
}

int main(int argc, char **argv) {
    crates game = {0};
    tp_input *input = create_input(&game.actions);
    tp_game rules = {
        .name = "crates",
        .version = "1",
        .about = "Push every crate onto a mark. WASD or the arrows move, Z undoes, R restarts and N skips a level.\n"
                 "With the mouse, click a cell to walk there, and a crate beside you to push it.",
        .user = &game,
        .start = start,
        .step = step,
        .hash = hash,
        .save_size = sizeof game.state,
        .check = check,
        .goal = goal,
        .world = world,
        .body = body,
        .command = command,
        .events = event_names,
        .four_way = true,
    };
    return shell_main(input, &rules, SHELL_VIEW(crates_view), argc, argv);
}
