#include "playtest/yard.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>

enum { WIDTH = 20, HEIGHT = 10, UNIT = TP_POINT_ONE, SPEED = 5, RADIUS = 16, WOLF = 5, NOBODY = -1 };

const tp_pointer_desc yard_pointer = {true, TP_CLICK_USE, TP_MASK_LEFT | TP_MASK_RIGHT, true, true};

static const char *const walls[HEIGHT] = {
    "....................", "......#.............", "......#....####.....", "......#.......#.....",
    "......#.......#.....", "..#####.......#.....", "..............#.....", "..........#...#..###",
    ".........#....#..#..", "..............#..#..",
};

static const struct {
    const char *kind;
    uint32_t number;
    tp_cell cell;
} things[YARD_THINGS] = {{"villager", 1, {4, 3}},   {"villager", 2, {12, 4}}, {"prop:berry", 1, {8, 1}},
                         {"prop:berry", 2, {1, 8}}, {"prop:rock", 1, {8, 7}}, {"wolf", 1, {17, 2}}};

static const tp_place places[] = {
    {"clearing", {16 * UNIT, 5 * UNIT}}, {"old mühle", {9 * UNIT, 4 * UNIT}}, {"vault", {19 * UNIT, 9 * UNIT}}, {0}};

static bool has_bug(const yard *game, const char *bug) {
    return game->bug && strcmp(game->bug, bug) == 0;
}

static tp_target thing(const void *user, int index) {
    (void)user;
    if (index >= YARD_THINGS) return (tp_target){0};
    return (tp_target){tp_kind_named(things[index].kind), things[index].number};
}

static int index_of(tp_target target) {
    for (int i = 0; i < YARD_THINGS; i++) {
        if (things[i].number == target.number && tp_same_target(thing(NULL, i), target)) return i;
    }
    return NOBODY;
}

static bool locate(const void *user, tp_target target, tp_point *at) {
    const yard_state *state = user;
    int index = index_of(target);
    if (index != NOBODY) *at = state->things[index];
    return index != NOBODY && !state->gone[index];
}

static tp_permission permission(const void *user, tp_target who, tp_target target) {
    (void)who;
    const yard_state *state = user;
    int index = index_of(target);
    if (index > 3) return TP_USE_NEVER;
    return tp_in_arc(state->hero, state->facing, 80, 90, state->things[index], 0) ? TP_USE_NOW : TP_USE_NOT_YET;
}

static tp_world world(const void *user) {
    return (tp_world){user, locate, permission, thing, ((const yard *)user)->grid};
}

static tp_body body(const void *user, int player) {
    (void)player;
    return (tp_body){.at = ((const yard_state *)user)->hero};
}

static void start(void *user, uint64_t seed) {
    yard *game = user;
    game->state = (yard_state){.talking = NOBODY, .hero = {96, 96}, .facing = {TP_VALUE_ONE, 0}};
    game->hidden = 0;
    tp_random random = tp_random_start(seed, 0);
    for (int i = 0; i < YARD_THINGS; i++) {
        game->state.things[i] = tp_grid_center(game->grid, things[i].cell);
        game->state.things[i].x += tp_random_between(&random, -20, 20);
    }
}

static uint64_t hash_bytes(uint64_t hash, const void *bytes, size_t size) {
    for (size_t i = 0; i < size; i += sizeof(uint32_t)) {
        uint32_t word;
        memcpy(&word, (const char *)bytes + i, sizeof word);
        hash = (hash ^ word ^ hash >> 29) * 0x100000001b3;
    }
    return hash;
}

static uint64_t hash(const void *user) {
    return hash_bytes(1, user, sizeof(yard_state));
}

static void use_thing(yard_state *state, tp_target target, tp_events *events) {
    int index = index_of(target);
    if (index < 2) state->talking = index;
    if (index >= 2) state->berries += ++state->gone[index];
    tp_emit(events, index < 2 ? "talk" : "gathered", target);
}

/* The hero doesn't slide along walls, so a bot must steer well. */
static void play_hero(yard *game, const tp_frame *frame, tp_events *events) {
    yard_state *state = &game->state;
    tp_world view = world(game);
    tp_ivec2 stick = tp_flip_y(tp_vec2_steps(frame, game->move));
    tp_walker walker = {tp_schema_pointer(game->schema)->click, state->hero, SPEED, !tp_is_zero(stick)};
    tp_walk walk = tp_order_step(&state->order, frame, &view, &walker);
    tp_emit_walk(events, &walk);
    tp_point next = tp_moved(state->hero, walker.steering ? tp_scaled(stick, SPEED) : walk.step);
    if (tp_grid_clear_line(game->grid, state->hero, next, RADIUS)) state->hero = next;
    state->facing = tp_turn_toward(state->facing, walker.steering ? stick : walk.face, 20);
    tp_target used = walk.target;
    if (!walk.use) used = tp_nearest_usable(&view, (tp_target){0}, state->hero);
    if (used.kind.hash && (walk.use || tp_pressed(frame, game->use))) use_thing(state, used, events);
    if (tp_pressed(frame, game->attack) && tp_within(state->hero, state->things[WOLF], 2 * UNIT)) {
        state->gone[WOLF] = ++state->wolf_hurt >= 3;
    }
}

static int fill_stack(const volatile int *above) {
    volatile int here[64] = {*above + 1};
    return here[0] > 0 ? fill_stack(here) + here[0] : 0;
}

static void meet_bugs(yard *game, const tp_frame *frame) {
    yard_state *state = &game->state;
    if (tp_pressed(frame, game->jump) && tp_held(frame, game->crouch)) state->leap_tick = state->tick;
    bool leaping = state->leap_tick && state->tick - state->leap_tick < 30;
    if (leaping && frame->click && frame->button == TP_MOUSE_RIGHT) state->slipped = has_bug(game, "invariant");

    if (tp_pressed(frame, game->crouch)) state->charge++;
    if (has_bug(game, "hidden") && tp_pressed(frame, game->jump)) state->charge += ++game->hidden;

    if (frame->drag != TP_DRAG_END || !tp_held(frame, game->attack) || !state->lamp) return;
    if (has_bug(game, "segv")) *(volatile char *)walls[state->lamp] = '!';
    if (has_bug(game, "stack")) state->charge = fill_stack(&state->lamp);
    if (has_bug(game, "abort")) abort();
    if (has_bug(game, "kill")) raise(SIGTERM);
}

static void step(void *user, const tp_frame *frames, tp_events *events) {
    yard *game = user;
    yard_state *state = &game->state;
    state->tick++;
    state->heard = (uint32_t)hash_bytes(state->heard, frames, sizeof *frames);
    state->things[1].y += state->tick / 100 % 2 ? -1 : 1;
    state->lamp ^= tp_pressed(frames, game->lamp);
    meet_bugs(game, frames);
    if (state->talking == NOBODY) {
        play_hero(game, frames, events);
    } else if (tp_pressed(frames, game->accept) || frames->command.kind.hash) {
        state->talked |= 1 << state->talking;
        state->talking = NOBODY;
    }
}

static void save(const void *user, void *bytes) {
    memcpy(bytes, user, sizeof(yard_state));
}

static void load(void *user, const void *bytes) {
    memcpy(user, bytes, has_bug(user, "save") ? offsetof(yard_state, charge) : sizeof(yard_state));
}

static const char *check(const void *user) {
    const yard *game = user;
    if (tp_grid_blocked(game->grid, tp_grid_cell(game->grid, game->state.hero))) return "the hero is in a wall";
    return game->state.slipped ? "the hero <slipped> & fell" : NULL;
}

static tp_target command(const void *user, int index) {
    if (((const yard_state *)user)->talking == NOBODY || index > 1) return (tp_target){0};
    return (tp_target){tp_kind_named("choose"), (uint32_t)index};
}

static tp_goal goal(const void *user, int index) {
    const yard *game = user;
    const yard_state *state = &game->state;
    const tp_goal goals[] = {
        {"greet", state->talked == 3, .thing = thing(user, state->talked & 1)},
        {"gather berries", state->berries == 2, .thing = thing(user, 2 + state->gone[2])},
        {"lamp", state->lamp != 0, .key = game->lamp.action, .hint = game->lamp.action},
        {"fight", state->gone[WOLF] != 0, true, .thing = thing(user, WOLF), .range = 2 * UNIT,
         .key = game->attack.action},
        {"vault", false, true, .has_point = true, .point = places[2].at},
        {"clearing", tp_within(state->hero, places[0].at, UNIT / 2), .has_point = true, .point = places[0].at},
        {0},
    };
    if (state->talking == NOBODY || !goals[index].name) return goals[index];
    return (tp_goal){goals[index].name, goals[index].done, goals[index].optional, .key = game->accept.action,
                     .command = command(user, 0)};
}

static tp_action declare(yard *game, const char *name, tp_type type) {
    return tp_schema_add_action(game->schema, &(tp_action_info){.name = name, .type = type}, NULL);
}

tp_game yard_open(yard *game, const tp_pointer_desc *pointer) {
    static const char *const events[] = {"talk", "gathered", NULL};
    static const char *const kinds[] = {"villager", "prop:berry", "prop:rock", "wolf", "choose"};
    *game = (yard){.schema = tp_schema_create(NULL, NULL), .options = {{"--bug", "NAME", "plant a bug", &game->bug}}};
    tp_schema_set_pointer(game->schema, pointer);
    game->move.action = declare(game, "move", TP_TYPE_VEC2);
    game->throttle.action = declare(game, "throttle", TP_TYPE_AXIS);
    tp_button_action *buttons[] = {&game->use, &game->attack, &game->jump, &game->crouch, &game->accept, &game->lamp};
    const char *names[] = {"use", "attack", "jump", "crouch", "accept", "lamp"};
    for (int i = 0; i < 6; i++) buttons[i]->action = declare(game, names[i], TP_TYPE_BUTTON);
    for (int i = 0; i < 5; i++) tp_schema_add_kind(game->schema, kinds[i], NULL);
    uint8_t blocked[WIDTH * HEIGHT];
    for (int i = 0; i < WIDTH * HEIGHT; i++) blocked[i] = walls[i / WIDTH][i % WIDTH] == '#';
    game->grid = tp_grid_create(&(tp_grid_desc){WIDTH, HEIGHT, blocked}, NULL);
    return (tp_game){.name = "yard",
                     .schema = game->schema,
                     .user = game,
                     .start = start,
                     .step = step,
                     .hash = hash,
                     .version = "1",
                     .about = "A yard to play in.\nMind the wolf.",
                     .options = game->options,
                     .save_size = sizeof(yard_state),
                     .save = save,
                     .load = load,
                     .check = check,
                     .goal = goal,
                     .world = world,
                     .body = body,
                     .places = places,
                     .events = events,
                     .command = command};
}

void yard_close(yard *game) {
    tp_grid_destroy(game->grid);
    tp_schema_destroy(game->schema);
}
