/* What tours, bots and the monkey need to know of the game. */
#include "playtest.h"

#include "selection.h"
#include "shell.h"

static void start(void *user, uint64_t seed) {
    squad_start(user, seed);
}

static void step(void *user, const tp_frame *frames, tp_events *events) {
    squad_step(user, frames, events);
}

static uint64_t hash(const void *user) {
    return tp_hash_bytes(&((const squad *)user)->now, sizeof(battle), 0);
}

static const char *check(const void *user) {
    const squad *game = user;
    if (game->now.gold < 0 || game->now.gold > MAX_GOLD) return "the gold is out of range";
    if (game->now.selected & ~all_soldiers(game)) return "something other than a living soldier is selected";
    for (int slot = 0; slot < MAX_UNITS; slot++) {
        const unit *self = &game->now.units[slot];
        if (self->health < 0 || self->health > roles[self->role].health) return "a unit's health is out of range";
        if (!self->health) continue;
        if (!is_open_ground(game, self->at)) return "a unit stands in water, a tree or a crag";
        if (!game->now.units[self->foe].health) return "a unit is after one that has fallen";
        if (self->foe != slot && is_ours(self->foe) == is_ours(slot)) return "a unit is after its own side";
    }
    return NULL;
}

static tp_goal goal(const void *user, int index) {
    const squad *game = user;
    tp_action charge = game->actions.charge.action;
    const tp_goal goals[] = {
        {.name = "first_camp", .done = camps_standing(game) < CAMP_COUNT, .key = charge, .hint = charge},
        {.name = "reinforced", .done = game->now.cards_played > 0, .optional = true},
        {.name = "victory", .done = game->now.outcome == WON, .optional = true},
    };
    return index < (int)(sizeof goals / sizeof *goals) ? goals[index] : (tp_goal){0};
}

static tp_world world(const void *user) {
    return squad_world(user);
}

/* "The nearest" is measured from the first who is selected, or else from the keep. */
static tp_body body(const void *user, int player) {
    (void)player;
    const squad *game = user;
    for (int slot = 0; is_ours(slot); slot++) {
        if (in_set(game->now.selected, slot)) return (tp_body){.at = game->now.units[slot].at};
    }
    return (tp_body){.at = keep_site};
}

static bool is_between(int32_t value, int32_t a, int32_t b) {
    return a < b ? a <= value && value <= b : b <= value && value <= a;
}

/* A script has no camera: it sees the whole valley from straight above. */
static void attach(const void *user, int player, tp_frame *frame, tp_random *random) {
    (void)player, (void)random;
    const squad *game = user;
    if (!is_selecting(game, frame)) return;
    sight seen = {.on_screen = all_soldiers(game)};
    for (int slot = 0; is_ours(slot); slot++) {
        tp_point at = game->now.units[slot].at, from = frame->drag_from, to = frame->point;
        if (is_between(at.x, from.x, to.x) && is_between(at.y, from.y, to.y)) seen.in_box |= (unit_set)1 << slot;
    }
    attach_selection(game, frame, seen);
}

tp_game squad_playtest(squad *game) {
    static const char *const events[] = {"selected", "ordered", "arrived", "played", "refused",
                                         "fell",     "razed",   "won",     "lost",   NULL};
    static const tp_place places[] = {
        {"gate", {UNITS(22), UNITS(43)}}, {"yard", {UNITS(28), UNITS(51)}}, {"meadow", {UNITS(31), UNITS(44)}},
        {"lake", {UNITS(31), UNITS(30)}}, {"pass", {UNITS(20), UNITS(31)}}, {0},
    };
    /* Of two equally short routes, a shared one may be the other. So older recordings play without them. */
    game->shares_routes = true;
    game->settings[0] = (tp_run_setting){"shared_routes", .flag = &game->shares_routes, .in_older_replays = "0"};
    return (tp_game){
        .name = "squad",
        .about = "Raze the three camps before the raiders take your keep.",
        .user = game,
        .start = start,
        .step = step,
        .hash = hash,
        .save_size = sizeof(battle),
        .check = check,
        .goal = goal,
        .world = world,
        .body = body,
        .places = places,
        .events = events,
        .attach = attach,
        .settings = game->settings,
    };
}
