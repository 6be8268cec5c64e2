#include "playtest/bot.h"

#include <stdio.h>

enum { GOAL_SECONDS = 300 };

/* Returns the number of the first goal that is still to be played, or -1. */
static int next_goal(const tpi_bot *bot, const tp_game *game, tp_goal *goal) {
    if (bot->last_goal && game->goal(game->user, bot->last_goal - 1).done) return -1;
    for (int i = 0;; i++) {
        *goal = game->goal(game->user, i);
        if (!goal->name) return -1;
        if (!goal->done && (!goal->optional || i + 1 == bot->last_goal)) return i;
    }
}

static bool is_same_move(const tp_goal *a, const tp_goal *b) {
    return tp_same_target(a->thing, b->thing) && a->has_point == b->has_point && tp_within(a->point, b->point, 0) &&
           a->key.id == b->key.id && tp_same_target(a->command, b->command) && a->hint.id == b->hint.id;
}

/* A pause follows each press, as a person's would: the key comes up, and the game has time to answer. */
static bool take_turn(tpi_bot *bot, const tp_game *game) {
    if (bot->resting) return false;
    bot->resting = tpi_tenths(game, 1) + 2;
    return true;
}

static void press_key(tpi_bot *bot, const tpi_pilot *pilot, tp_action key, tp_ivec2 value) {
    int32_t numbers[TP_MAX_NUMBERS] = {tp_is_zero(value) ? TP_VALUE_ONE : value.x, value.y};
    if (take_turn(bot, pilot->game)) tpi_set_action(pilot->game, pilot->frame, key, numbers);
}

static bool can_act_on(const tpi_pilot *pilot, const tp_goal *goal, tp_point at) {
    const tp_world *world = &pilot->world;
    if (goal->key.id || !world->permission) {
        int32_t reach = tpi_thing_distance(pilot->game);
        if (!tp_within(pilot->body.at, at, goal->range ? goal->range : reach)) return false;
        return !world->grid || tp_within(pilot->body.at, at, 2 * reach) ||
               tp_grid_clear_line(world->grid, pilot->body.at, at, 0);
    }
    /* The use key takes whatever is nearest, and the bot makes no mistakes. */
    tp_target lit = tp_nearest_usable(world, pilot->body.who, pilot->body.at);
    return tp_same_target(lit, goal->thing) ||
           (!world->thing && tp_may_use(world, pilot->body.who, goal->thing) == TP_USE_NOW);
}

static const char *seek_by_keys(tpi_bot *bot, const tpi_pilot *pilot, const tp_goal *goal) {
    const tp_game *game = pilot->game;
    tpi_spot spot = {goal->thing, goal->point};
    if (!goal->thing.kind.hash && goal->key.id) {
        press_key(bot, pilot, goal->key, goal->value);
        return NULL;
    }
    if (!goal->thing.kind.hash && (goal->command.kind.hash || goal->hint.id)) return "takes the mouse";
    if (goal->thing.kind.hash ? !tp_locate(&pilot->world, goal->thing, &spot.at) : !goal->has_point) return NULL;
    if (!game->move.action.id || !game->body) return "takes a walk, and the game gives no `move` action or no `body`";
    tp_action key = goal->key.id ? goal->key : game->use.action;
    if (goal->thing.kind.hash && !key.id) return "takes the use key, and the game gives no `use` action";

    bool aims = tp_schema_pointer(game->schema)->aim;
    if (aims) tpi_point(pilot, spot);
    if (goal->thing.kind.hash && can_act_on(pilot, goal, spot.at)) {
        if (goal->key.id && !aims) tpi_head_for(pilot, &bot->progress, spot.at);
        press_key(bot, pilot, key, goal->value);
        bot->progress.still = 0;
    } else if (!tpi_walk_by_keys(pilot, &bot->progress, spot.at)) {
        tpi_head_for(pilot, &bot->progress, spot.at);
    }
    return NULL;
}

static const char *seek_by_clicks(tpi_bot *bot, const tpi_pilot *pilot, const tp_goal *goal, tp_events *events) {
    const tp_game *game = pilot->game;
    tpi_spot spot = {goal->thing, goal->point};
    if (goal->key.id) spot.thing = (tp_target){0};
    if (goal->command.kind.hash) {
        if (take_turn(bot, game)) pilot->frame->command = goal->command;
        return NULL;
    }
    if (goal->hint.id) {
        press_key(bot, pilot, goal->hint, goal->value);
        return NULL;
    }
    if (goal->key.id && !goal->has_point) return "takes a key";
    if (spot.thing.kind.hash ? !tp_locate(&pilot->world, spot.thing, &spot.at) : !goal->has_point) return NULL;
    if (tp_schema_pointer(game->schema)->click == TP_CLICK_NONE) return "takes a key, as the game has no clicks";

    tpi_point(pilot, spot);
    bool over = tpi_find_event(events, "used", spot.thing, false) || bot->progress.still > tpi_tenths(game, 10);
    if ((bot->walking && !over) || !take_turn(bot, game)) return NULL;
    tpi_click(pilot, spot, (tpi_click_style){0});
    bot->walking = true;
    bot->progress.still = 0;
    events->count = 0;
    return NULL;
}

static void describe_move(const tpi_pilot *pilot, const tp_goal *goal, char *text, size_t size) {
    const tp_schema *schema = pilot->game->schema;
    char thing[TP_TARGET_NAME_SIZE];
    if (tp_format_target(schema, goal->thing, thing)) {
        bool exists = tp_locate(&pilot->world, goal->thing, NULL);
        snprintf(text, size, "was making for %s%s", thing, exists ? "" : ", which doesn't exist");
    } else if (goal->key.id) {
        snprintf(text, size, "kept trying \"%s\"", tp_schema_action(schema, goal->key.id - 1)->name);
    } else {
        snprintf(text, size, "%s", goal->has_point ? "was walking to its point" : "was given no move to make");
    }
}

bool tpi_bot_play(tpi_bot *bot, tpi_stage *stage) {
    const tp_game *game = stage->game;
    tp_goal goal;
    int index = next_goal(bot, game, &goal);
    if (index < 0) return false;
    if (index > bot->furthest) {
        bot->furthest = index;
        bot->ticks = 0;
    }
    if (!is_same_move(&goal, &bot->move)) bot->walking = false;
    if (bot->resting) bot->resting--;
    bot->move = goal;
    snprintf(stage->caption, sizeof stage->caption, "%s", goal.name);

    tpi_pilot pilot = tpi_pilot_for(game, 0, &stage->frames[0]);
    tpi_watch_body(&pilot, &bot->progress);
    const char *refusal =
        bot->clicks ? seek_by_clicks(bot, &pilot, &goal, &stage->events) : seek_by_keys(bot, &pilot, &goal);
    if (!refusal && bot->ticks++ < tpi_tenths(game, 10 * GOAL_SECONDS)) return true;

    stage->failed_goal = index + 1;
    if (refusal) return tp_fail(&stage->fault, TP_ERROR_INVALID, NULL, "the goal \"%s\" %s", goal.name, refusal);
    char move[2 * TP_NAME_SIZE];
    describe_move(&pilot, &goal, move, sizeof move);
    return tp_fail(&stage->fault, TP_ERROR_INVALID, NULL, "the goal \"%s\" isn't met after %d seconds; the bot %s",
                   goal.name, GOAL_SECONDS, move);
}
