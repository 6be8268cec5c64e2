#include "playtest/script.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "base/bits.h"
#include "base/exact.h"

enum { KEPT_FOR_NEW_NAMES = 128, MOST_LISTED = 5 };

void tp_emit(tp_events *events, const char *name, tp_target thing) {
    if (!events) return;
    bool crowded = events->count >= TPI_EVENT_TALLIES - KEPT_FOR_NEW_NAMES;
    for (tpi_tally *tally = events->tallies; tally < events->tallies + events->count; tally++) {
        bool fits = tp_same_target(tally->thing, thing) || (crowded && !tally->thing.kind.hash);
        if (fits && strncmp(tally->name, name, TP_NAME_SIZE - 1) == 0) {
            tally->count++;
            return;
        }
    }
    if (events->count == TPI_EVENT_TALLIES) return;
    tpi_tally *tally = &events->tallies[events->count++];
    *tally = (tpi_tally){.count = 1};
    if (!crowded) tally->thing = thing;
    snprintf(tally->name, sizeof tally->name, "%s", name);
}

void tp_emit_walk(tp_events *events, const tp_walk *walk) {
    if (walk->clicked) tp_emit(events, "clicked", walk->target);
    if (walk->arrived) tp_emit(events, "arrived", walk->target);
    if (walk->arrived && !walk->reached) tp_emit(events, "halted", walk->target);
    if (walk->use) tp_emit(events, "used", walk->target);
}

void tp_emit_grid_move(tp_events *events, const tp_grid_move *move) {
    tp_emit_walk(events, &(tp_walk){.clicked = move->clicked, .arrived = move->arrived, .reached = move->reached});
}

tpi_tally *tpi_find_event(tp_events *events, const char *name, tp_target thing, bool by_kind) {
    for (tpi_tally *tally = events->tallies; tally < events->tallies + events->count; tally++) {
        if (by_kind) thing.number = tally->thing.number;
        bool about_it = !thing.kind.hash || tp_same_target(tally->thing, thing);
        if (tally->count > tally->awaited && about_it && tpi_same_name(name, tally->name)) return tally;
    }
    return NULL;
}

void tpi_list_events(const tp_events *events, const tp_schema *schema, char *text, size_t size) {
    snprintf(text, size, "%s", events->count ? "" : "nothing");
    for (int i = 0; i < events->count && i < MOST_LISTED; i++) {
        const tpi_tally *tally = &events->tallies[i];
        char thing[TP_TARGET_NAME_SIZE], times[24] = "";
        bool named = tp_format_target(schema, tally->thing, thing);
        if (tally->count > 1) snprintf(times, sizeof times, " (%" PRIu32 " times)", tally->count);
        size_t used = strlen(text);
        snprintf(text + used, size - used, "%s%s%s%s%s", i ? ", " : "", tally->name, named ? " " : "", thing, times);
    }
    size_t used = strlen(text);
    if (events->count > MOST_LISTED) snprintf(text + used, size - used, " and %d more", events->count - MOST_LISTED);
}

/* Random play is ragged, from a quarter of a tick to four, as that is when a game's use of the step goes wrong. */
static uint32_t length_of_step(const tp_game *game, tp_random *random) {
    int rate = tp_schema_tick_rate(game->schema), tick = (1000000 + rate / 2) / rate;
    if (!random) return (uint32_t)tick;
    bool is_slow = tp_random_between(random, 0, 3) == 0;
    return (uint32_t)tp_random_between(random, is_slow ? tick : tick / 4, is_slow ? 4 * tick : tick);
}

void tpi_complete_frame(tpi_stage *stage, int player, bool attaches, tp_random *random) {
    const tp_game *game = stage->game;
    tp_frame *frame = &stage->frames[player];
    tp_frame_follow(frame, &stage->before[player]);
    if (game->variable_step) {
        frame->step_microseconds = player ? stage->frames[0].step_microseconds : length_of_step(game, random);
    }
    if (attaches && game->attach && !frame->absent) game->attach(game->user, player, frame, random);
}

tpi_pilot tpi_pilot_for(const tp_game *game, int player, tp_frame *frame) {
    tpi_pilot pilot = {.game = game, .body.at = game->cell_origin, .frame = frame};
    if (game->world) pilot.world = game->world(game->user);
    if (game->body) pilot.body = game->body(game->user, player);
    return pilot;
}

int32_t tpi_tenths(const tp_game *game, int32_t tenths) {
    return (tp_schema_tick_rate(game->schema) * tenths + 9) / 10;
}

int32_t tpi_thing_distance(const tp_game *game) {
    return game->cell_size + game->cell_size / 10;
}

static int32_t within_world(int64_t steps) {
    return (int32_t)(steps < -TPI_POINT_LIMIT ? -TPI_POINT_LIMIT : steps > TPI_POINT_LIMIT ? TPI_POINT_LIMIT : steps);
}

tp_point tpi_shifted(tp_point point, int64_t x, int64_t y) {
    return (tp_point){within_world(point.x + x), within_world(point.y + y)};
}

void tpi_set_action(const tp_game *game, tp_frame *frame, tp_action action, const int32_t *numbers) {
    const tp_action_info *info = tp_schema_action(game->schema, action.id - 1);
    const int32_t *value = numbers && info->type != TP_TYPE_BUTTON ? numbers : info->default_value;
    tp_frame_hold(frame, action, numbers != NULL);
    for (int i = 0; i < info->count; i++) frame->values[action.slot + i] = value[i];
    if (!numbers || !info->directions) return;
    tp_ivec2 way = tpi_snap_steps((tp_ivec2){value[0], value[1]}, info->directions);
    frame->values[action.slot] = way.x;
    frame->values[action.slot + 1] = way.y;
}

static void put_point(tp_frame *frame, tp_point at) {
    frame->has_point = true;
    frame->point = tpi_shifted(at, 0, 0);
}

void tpi_point(const tpi_pilot *pilot, tpi_spot spot) {
    const tp_pointer_desc *pointer = tp_schema_pointer(pilot->game->schema);
    if (pointer->aim) put_point(pilot->frame, spot.at);
    if (pointer->hover) pilot->frame->hover = spot.thing;
}

static void put_press(const tpi_pilot *pilot, tp_target thing, tpi_click_style press) {
    uint32_t buttons = tp_schema_pointer(pilot->game->schema)->button_mask;
    pilot->frame->target = thing;
    pilot->frame->button = press.button ? press.button : (uint8_t)tpi_lowest_bit(buttons);
    pilot->frame->modifiers = press.modifiers;
    pilot->frame->count = press.count ? press.count : 1;
}

void tpi_click(const tpi_pilot *pilot, tpi_spot spot, tpi_click_style press) {
    tpi_point(pilot, spot);
    put_point(pilot->frame, spot.at);
    put_press(pilot, spot.thing, press);
    pilot->frame->click = true;
}

void tpi_drag(const tpi_pilot *pilot, tpi_spot from, tpi_spot to, tpi_click_style press, int32_t tick, int32_t last) {
    tp_frame *frame = pilot->frame;
    int64_t x = (int64_t)to.at.x - from.at.x, y = (int64_t)to.at.y - from.at.y;
    put_point(frame, tpi_shifted(from.at, x * (tick + 1) / (last + 1), y * (tick + 1) / (last + 1)));
    put_press(pilot, from.thing, press);
    frame->drag = tick == 0 ? TP_DRAG_BEGIN : tick == last ? TP_DRAG_END : TP_DRAG_MOVE;
    frame->drag_from = tpi_shifted(from.at, 0, 0);
    frame->hover = tick == last ? to.thing : (tp_target){0};
}

void tpi_watch_body(const tpi_pilot *pilot, tpi_progress *progress) {
    tp_point at = pilot->body.at;
    if (!progress->ticks++) progress->last = progress->mark = at;
    progress->stride = tp_length(tp_offset(progress->last, at));
    progress->last = at;
    progress->still++;
    if (!tp_within(at, progress->mark, pilot->game->cell_size / 4)) {
        progress->mark = at;
        progress->still = 0;
    }
}

static void hold_keys(const tpi_pilot *pilot, const tpi_progress *progress, tp_ivec2 direction) {
    const tp_game *game = pilot->game;
    /* A game of cells moves at each press, and may take a few ticks to show it. */
    bool between_taps = game->four_way && progress->ticks % (tpi_tenths(game, 1) + 2) != 1;
    if (between_taps || tp_is_zero(direction)) return;
    tp_ivec2 move = game->steer ? game->steer(game->user, direction) : tp_flip_y(direction);
    int32_t sector = game->four_way ? 90 : 45;
    tp_ivec2 keys = tp_direction((tp_degrees(move) + sector / 2) / sector * sector);
    tpi_set_action(game, pilot->frame, game->move.action, (int32_t[TP_MAX_NUMBERS]){keys.x, keys.y});
}

void tpi_head_for(const tpi_pilot *pilot, const tpi_progress *progress, tp_point goal) {
    hold_keys(pilot, progress, tp_direction_to(pilot->body.at, goal));
}

/* Something that the router doesn't know of is in the way. It tries each side in turn, for longer each time. */
static tp_ivec2 dodge_if_stalled(const tp_game *game, tpi_progress *progress, tp_ivec2 direction) {
    if (game->four_way) return direction;
    if (!progress->dodging && progress->still && progress->still % tpi_tenths(game, 5) == 0) {
        progress->dodging = tpi_tenths(game, 1 + progress->stalls++ % 8);
    }
    if (!progress->dodging) return direction;
    progress->dodging--;
    return tp_rotated(direction, progress->stalls % 2 ? 90 : -90);
}

/* A keyboard has only eight directions, or four. Asking for the route at each tick makes up for what those miss. */
bool tpi_walk_by_keys(const tpi_pilot *pilot, tpi_progress *progress, tp_point goal) {
    const tp_game *game = pilot->game;
    tp_point at = pilot->body.at;
    int32_t near = game->cell_size / 4;
    if (!game->four_way && progress->stride > near) near = progress->stride;
    tp_waypoints way = tp_world_route(&pilot->world, at, goal);
    if (!way.count || tp_within(at, way.end, near)) return false;
    int next = 0;
    while (next + 1 < way.count && tp_within(at, way.points[next], game->four_way ? near : progress->stride)) next++;
    hold_keys(pilot, progress, dodge_if_stalled(game, progress, tp_direction_to(at, way.points[next])));
    return true;
}
