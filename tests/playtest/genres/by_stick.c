/* The genres that are played by stick or keys: a dungeon, a platformer and a racing game. */
#include "genres.h"

#include <tickpoint/aim.h>

/* ---- The dungeon: three keys open three doors in turn, lava kills, and using the last chest breaks. ---- */

enum { DUNGEON_COLUMNS = 24, DUNGEON_ROWS = 13, UNIT = TP_POINT_ONE };

static const char dungeon_map[DUNGEON_ROWS][DUNGEON_COLUMNS + 1] = {
    "########################", "#@..#.......#....~~...b#", "#.#.#.#####.#.##....##.#", "#.#...#...#.#..#.~~.#..#",
    "#.#####.#.#.##.#....#.##", "#.....#.#...A..####.#..#", "#####.#.#######.....##.#", "#a..#.#.....#.#####....#",
    "#.#.#.#####B#.#...######", "#.#...#c..#...#.#.....$#", "#.#####~~.#.###.#.~~~~~#", "#.~~..#.......C.#......#",
    "########################",
};

typedef struct dungeon_state {
    tp_point at;
    uint8_t keys[3], doors[3];
} dungeon_state;

static void start_dungeon(void *rules) {
    *(dungeon_state *)rules = (dungeon_state){{UNIT * 3 / 2, UNIT * 3 / 2}};
}

static bool enter_tile(dungeon_state *state, tp_point to) {
    char tile = dungeon_map[to.y / UNIT][to.x / UNIT];
    if (tile >= 'A' && tile <= 'C' && state->keys[tile - 'A']) state->doors[tile - 'A'] = true;
    if (tile == '#' || (tile >= 'A' && tile <= 'C' && !state->doors[tile - 'A'])) return false;
    state->at = to;
    return true;
}

static bool step_dungeon(void *rules, const tp_frame *frame, const tp_action *actions) {
    dungeon_state *state = rules;
    tp_ivec2 stick = tp_vec2_steps(frame, (tp_vec2_action){actions[0]});
    enter_tile(state, (tp_point){state->at.x + stick.x * 6 / TP_VALUE_ONE, state->at.y});
    enter_tile(state, (tp_point){state->at.x, state->at.y - stick.y * 6 / TP_VALUE_ONE});
    char tile = dungeon_map[state->at.y / UNIT][state->at.x / UNIT];
    if (tile == '~') start_dungeon(state);
    if (!tp_action_pressed(frame, actions[1])) return false;
    /* Each key's chest opens only for one who has the key before it. */
    if (tile >= 'a' && tile <= 'c' && (tile == 'a' || state->keys[tile - 'b'])) state->keys[tile - 'a'] = true;
    return tile == '$';
}

static tp_point dungeon_body(const void *rules) {
    return ((const dungeon_state *)rules)->at;
}

static uint64_t dungeon_hint(const void *rules) {
    const dungeon_state *state = rules;
    int keys = state->keys[0] + state->keys[1] + state->keys[2];
    int cell = (keys * DUNGEON_ROWS + state->at.y / UNIT) * DUNGEON_COLUMNS + state->at.x / UNIT;
    return (uint64_t)cell;
}

const genre dungeon = {
    "dungeon",   {{"move", TP_TYPE_VEC2}, {"use"}, {"attack"}}, .start = start_dungeon, step_dungeon, dungeon_body,
    dungeon_hint};

/* ---- The tower: a platformer in pixels and floats. A fall loses the height, and the top ledge breaks. ---- */

enum { LEDGES = 16, FLOOR_HEIGHT = 60 };

static const float ledge_lefts[LEDGES] = {100, 220, 340, 460, 580, 690, 570, 450,
                                          330, 210, 90,  200, 320, 200, 320, 440};

typedef struct tower_state {
    float x, y, run, rise;
    int32_t grounded;
} tower_state;

static void start_tower(void *rules) {
    *(tower_state *)rules = (tower_state){.x = 20, .grounded = true};
}

static bool step_tower(void *rules, const tp_frame *frame, const tp_action *actions) {
    tower_state *state = rules;
    float wanted = 3.5f * (float)(tp_action_held(frame, actions[1]) - tp_action_held(frame, actions[0]));
    state->run += (wanted - state->run) * 0.25f;
    if (state->run > -0.01f && state->run < 0.01f) state->run = 0;
    if (state->grounded && tp_action_pressed(frame, actions[2])) state->rise = 9;
    float above = state->y;
    state->rise -= 0.5f;
    state->y += state->rise;
    if (state->x + state->run > 0 && state->x + state->run < 800) state->x += state->run;
    int floor = (int)above / FLOOR_HEIGHT;
    bool over_ledge =
        !floor || (floor <= LEDGES && state->x > ledge_lefts[floor - 1] && state->x < ledge_lefts[floor - 1] + 50);
    state->grounded = over_ledge && state->y <= (float)(floor * FLOOR_HEIGHT);
    if (!state->grounded) return false;
    state->y = (float)(floor * FLOOR_HEIGHT);
    state->rise = 0;
    return floor == LEDGES;
}

static tp_point tower_body(const void *rules) {
    const tower_state *state = rules;
    return tp_to_point(state->x, -state->y);
}

static uint64_t tower_hint(const void *rules) {
    const tower_state *state = rules;
    return (uint64_t)(state->y / 20) * 40 + (uint64_t)(state->x / 20);
}

const genre tower = {"tower",   {{"left"}, {"right"}, {"jump"}}, .start = start_tower, step_tower, tower_body,
                     tower_hint};

/* ---- The rally: a car with momentum passes eight gates in order. A crash ends the race, and a second lap breaks. ----
 */

enum { GATES = 8, TRACK_RADIUS = 30 * UNIT, TRACK_HALF_WIDTH = 4 * UNIT };

typedef struct rally_state {
    tp_point at;
    int32_t degrees, speed;
    int32_t gate, lap;
} rally_state;

static void start_rally(void *rules) {
    *(rally_state *)rules = (rally_state){{TRACK_RADIUS, 0}, 90};
}

static bool step_rally(void *rules, const tp_frame *frame, const tp_action *actions) {
    rally_state *state = rules;
    state->speed += 8 * tp_action_held(frame, actions[1]) - 12 * tp_action_held(frame, actions[2]) - 1;
    state->speed = state->speed < 0 ? 0 : state->speed > 320 ? 320 : state->speed;
    if (state->speed)
        state->degrees = (state->degrees + 360 + tp_axis_steps(frame, (tp_axis_action){actions[0]}) / 340) % 360;
    state->at = tp_moved(state->at, tp_scaled(tp_direction(state->degrees), state->speed / 16));
    tp_point centre = {0, 0};
    if (tp_within(state->at, centre, TRACK_RADIUS - TRACK_HALF_WIDTH) ||
        !tp_within(state->at, centre, TRACK_RADIUS + TRACK_HALF_WIDTH)) {
        start_rally(state);
    }
    tp_point gate = tp_moved(centre, tp_scaled(tp_direction((state->gate + 1) * 360 / GATES), TRACK_RADIUS));
    if (!tp_within(state->at, gate, TRACK_HALF_WIDTH)) return false;
    state->gate = (state->gate + 1) % GATES;
    state->lap += !state->gate;
    return state->lap == 2;
}

static tp_point rally_body(const void *rules) {
    return ((const rally_state *)rules)->at;
}

static uint64_t rally_hint(const void *rules) {
    const rally_state *state = rules;
    int cell = (state->lap * 40 + (state->at.y + 40 * UNIT) / (2 * UNIT)) * 40 + (state->at.x + 40 * UNIT) / (2 * UNIT);
    return (uint64_t)cell;
}

const genre rally = {
    "rally",   {{"steer", TP_TYPE_AXIS}, {"throttle"}, {"brake"}}, .start = start_rally, step_rally, rally_body,
    rally_hint};
