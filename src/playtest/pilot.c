#include "playtest/pilot.h"

#include "base/bits.h"
#include "base/exact.h"
#include "base/names.h"

tpi_pilot tpi_pilot_for(const tp_game *game, int player, tp_frame *frame) {
    tpi_pilot pilot = {.game = game, .body.at = game->cell_origin, .frame = frame};
    if (game->world) pilot.world = game->world(game->user);
    if (game->body) pilot.body = game->body(game->user, player);
    return pilot;
}

static tp_action action_by_name(const tp_schema *schema, const char *name, tp_type type) {
    const tp_action_info *info = tp_schema_find_action(schema, name, NULL);
    return info && info->type == type ? info->action : (tp_action){0};
}

tp_game tpi_settle_game(const tp_game *game) {
    assert(game->name && game->schema && game->start && game->step && game->hash);
    assert(game->players >= 0 && game->players <= TP_MAX_PLAYERS && game->cell_size >= 0 && !game->save == !game->load);
    tp_game settled = *game;
    if (!settled.players) settled.players = 1;
    if (!settled.seed) settled.seed = 1;
    if (!settled.cell_size) settled.cell_size = TP_POINT_ONE;
    if (!settled.move.action.id) settled.move.action = action_by_name(game->schema, "move", TP_TYPE_VEC2);
    if (!settled.use.action.id) settled.use.action = action_by_name(game->schema, "use", TP_TYPE_BUTTON);
    return settled;
}

int tpi_find_goal(const tp_game *game, const char *name, tp_error *error) {
    tpi_suggestion suggestion = tpi_suggest_for(tpi_trim_string(name));
    for (int i = 0; game->goal; i++) {
        tp_goal goal = game->goal(game->user, i);
        if (!goal.name) break;
        if (tpi_same_name(name, goal.name)) return i;
        tpi_suggest(&suggestion, goal.name);
    }
    tpi_fail_unknown(&suggestion, "goal", error);
    return -1;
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

static void put_press(const tpi_pilot *pilot, tp_target thing, tpi_press press) {
    uint32_t buttons = tp_schema_pointer(pilot->game->schema)->button_mask;
    pilot->frame->target = thing;
    pilot->frame->button = press.button ? press.button : (uint8_t)tpi_lowest_bit(buttons);
    pilot->frame->modifiers = press.modifiers;
    pilot->frame->count = press.count ? press.count : 1;
}

void tpi_click(const tpi_pilot *pilot, tpi_spot spot, tpi_press press) {
    tpi_point(pilot, spot);
    put_point(pilot->frame, spot.at);
    put_press(pilot, spot.thing, press);
    pilot->frame->click = true;
}

void tpi_drag(const tpi_pilot *pilot, tpi_spot from, tpi_spot to, tpi_press press, int32_t tick, int32_t last) {
    tp_frame *frame = pilot->frame;
    int64_t x = (int64_t)to.at.x - from.at.x, y = (int64_t)to.at.y - from.at.y;
    put_point(frame, tpi_shifted(from.at, x * (tick + 1) / (last + 1), y * (tick + 1) / (last + 1)));
    put_press(pilot, from.thing, press);
    frame->drag = tick == 0 ? TP_DRAG_BEGIN : tick == last ? TP_DRAG_END : TP_DRAG_MOVE;
    frame->drag_from = tpi_shifted(from.at, 0, 0);
    frame->hover = tick == last ? to.thing : (tp_target){0};
}
