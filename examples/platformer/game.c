#include "game.h"

#include <string.h>

enum { RUN_SPEED = 7, JUMP_SPEED = 18, FASTEST_FALL = 24, JUMP_BUFFER_TICKS = 6 };

static const tp_point home = {2 * CELL, 14 * CELL - HERO_HEIGHT};

static const char level[ROWS][COLUMNS + 1] = {
    [5] = "                             *  ",  [6] = "                           #####",
    [7] = "                            ####",  [8] = "                             ###",
    [9] = "                              ##",  [10] = "       *                      ##",
    [11] = "                     *        ##", [12] = "      ###           ############",
    [13] = "      ####          ############", [14] = "############        ############",
    [15] = "############         ###########", [16] = "###########          ###########",
    [17] = "###########           ##########",
};

static bool in_level(tp_point point) {
    return point.x >= 0 && point.x < COLUMNS * CELL && point.y >= 0 && point.y < ROWS * CELL;
}

static bool is_solid(const game_state *state, int32_t x, int32_t y) {
    if (!in_level((tp_point){x, y})) return y < ROWS * CELL;
    char cell = state->cells[y / CELL][x / CELL];
    return cell == ROCK || cell == BLOCK;
}

static bool hero_fits(const game_state *state, int32_t dx, int32_t dy) {
    int32_t left = state->at.x + dx, right = left + HERO_WIDTH - 1;
    int32_t top = state->at.y + dy, bottom = top + HERO_HEIGHT - 1;
    return !is_solid(state, left, top) && !is_solid(state, right, top) && !is_solid(state, left, bottom) &&
           !is_solid(state, right, bottom);
}

/* Moves along one axis as far as there is room, and returns whether that was all the way. */
static bool slide(game_state *state, int32_t dx, int32_t dy) {
    int32_t step_x = (dx > 0) - (dx < 0), step_y = (dy > 0) - (dy < 0);
    for (; dx || dy; dx -= step_x, dy -= step_y) {
        if (!hero_fits(state, step_x, step_y)) return false;
        state->at = (tp_point){state->at.x + step_x, state->at.y + step_y};
    }
    return true;
}

static bool touches_cell(tp_point hero, tp_point point) {
    int32_t column = point.x / CELL, row = point.y / CELL;
    return column >= hero.x / CELL && column <= (hero.x + HERO_WIDTH - 1) / CELL && row >= hero.y / CELL &&
           row <= (hero.y + HERO_HEIGHT - 1) / CELL;
}

bool game_can_place(const game_state *state, tp_point point) {
    return state->blocks > 0 && in_level(point) && state->cells[point.y / CELL][point.x / CELL] == AIR &&
           !touches_cell(state->at, point) && !touches_cell(home, point);
}

static void build(game_state *state, tp_point point, tp_events *events) {
    if (!in_level(point)) return;
    char *cell = &state->cells[point.y / CELL][point.x / CELL];
    if (*cell == BLOCK) {
        *cell = AIR;
        state->blocks++;
    } else if (game_can_place(state, point)) {
        *cell = BLOCK;
        state->blocks--;
        tp_emit(events, "placed", (tp_target){0});
    }
}

static void step(void *user, const tp_frame *frame, tp_events *events) {
    game *self = user;
    game_state *state = &self->state;
    if (frame->click) build(state, frame->point, events);

    /* A press made just before landing is kept until there is ground to jump from. */
    tp_history_add(&state->history, frame);
    if (!hero_fits(state, 0, 1) && tp_take_press(&state->history, self->jump.action, JUMP_BUFFER_TICKS)) {
        state->fall = -JUMP_SPEED - 1;
        tp_emit(events, "jumped", (tp_target){0});
    }
    int32_t run = tp_axis_steps(frame, self->run) * RUN_SPEED / TP_VALUE_ONE;
    if (run) state->facing = run > 0 ? 1 : -1;
    slide(state, run, 0);
    if (state->fall < FASTEST_FALL) state->fall++;
    if (!slide(state, 0, state->fall)) state->fall = 0;
    if (state->at.y + HERO_HEIGHT > ROWS * CELL) state->at = home;

    char *cell = &state->cells[(state->at.y + HERO_HEIGHT / 2) / CELL][(state->at.x + HERO_WIDTH / 2) / CELL];
    if (*cell != GEM) return;
    *cell = AIR;
    state->gems++;
    tp_emit(events, "gem", (tp_target){0});
}

static void start(void *user, uint64_t seed) {
    (void)seed;
    game_state *state = &((game *)user)->state;
    *state = (game_state){.at = home, .facing = 1, .blocks = BLOCKS};
    memset(state->cells, AIR, sizeof state->cells);
    for (int row = 0; row < ROWS; row++) memcpy(state->cells[row], level[row], strlen(level[row]));
}

/* Recordings keep this setting. Those from before it existed hold a slower hash, and must still verify. */
static bool uses_fnv_hash;
static const tp_run_setting settings[] = {{"fnv_hash", .flag = &uses_fnv_hash, .in_older_replays = "1"}, {0}};

static uint64_t hash(const void *user) {
    if (!uses_fnv_hash) return tp_hash_bytes(user, sizeof(game_state), 0);
    const unsigned char *bytes = user;
    uint64_t fnv = 0xcbf29ce484222325;
    for (size_t i = 0; i < sizeof(game_state); i++) fnv = (fnv ^ bytes[i]) * 0x100000001b3;
    return fnv;
}

static const char *check(const void *user) {
    return hero_fits(&((const game *)user)->state, 0, 0) ? NULL : "the hero is inside a wall";
}

static tp_goal goal(const void *user, int index) {
    return (tp_goal){.name = index == 0 ? "all gems" : NULL, .done = ((const game *)user)->state.gems == GEMS};
}

static tp_body body(const void *user, int player) {
    (void)player;
    return (tp_body){.at = ((const game *)user)->state.at};
}

tp_game game_describe(game *self, const tp_schema *schema) {
    static const char *const events[] = {"jumped", "placed", "gem", NULL};
    return (tp_game){.name = "platformer",
                     .schema = schema,
                     .user = self,
                     .start = start,
                     .step = step,
                     .hash = hash,
                     .save_size = sizeof self->state,
                     .check = check,
                     .goal = goal,
                     .body = body,
                     .events = events,
                     .settings = settings};
}
