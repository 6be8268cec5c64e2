#include "playtest/moves.h"

#include "base/bits.h"
#include "base/memory.h"
#include "frame/schema.h"

enum {
    RANGE_IN_UNITS = 12,
    UNITS_IN_A_PICTURE = 48, /* a picture with more cells across than this is taken to count in pixels */
    TICKS_TO_CROSS_A_UNIT = 8,
    MOST_COMMANDS = 4096
};

/* ---- The size of things ---- */

tpi_picture tpi_picture_of(const tp_game *game) {
    bool is_given = game->area.width > 0 && game->area.height > 0;
    tp_rect area = is_given ? game->area : game->schema->view_area;
    tp_vec2 size = game->schema->view_size.x > 0 ? game->schema->view_size : (tp_vec2){800, 600};
    return (tpi_picture){tp_to_point(area.x, area.y),
                         tp_to_point((double)area.x + area.width, (double)area.y + area.height),
                         is_given,
                         {tp_to_value(size.x), tp_to_value(size.y)}};
}

static int32_t picture_side(const tpi_picture *picture) {
    int32_t width = picture->high.x - picture->low.x, height = picture->high.y - picture->low.y;
    return width > height ? width : height;
}

/* The estimate creeps toward the longer strides, so a jump to another room counts for little. */
void tpi_scale_watch(tpi_scale *scale, tp_point from, tp_point to) {
    int32_t stride = from.x == to.x && from.y == to.y ? 0 : tp_length(tp_offset(from, to));
    /* A body that moves in one tick and rests in the next goes from cell to cell. */
    int64_t sample = (int64_t)scale->last_stride * (stride ? TICKS_TO_CROSS_A_UNIT : 1);
    if (sample) scale->typical_stride += (sample > scale->typical_stride ? 2 : -1) * (1 + scale->typical_stride / 16);
    if (scale->typical_stride > TP_POINT_ONE << 10) scale->typical_stride = TP_POINT_ONE << 10;
    scale->last_stride = stride;
}

int32_t tpi_scale_unit(const tpi_scale *scale, const tp_game *game) {
    if (game->cell_size != TP_POINT_ONE || game->four_way) return game->cell_size;
    int32_t seen = picture_side(&scale->picture) / UNITS_IN_A_PICTURE;
    int32_t unit = TP_POINT_ONE;
    while (2 * unit <= scale->typical_stride || 2 * unit <= seen) unit *= 2;
    return unit;
}

/* ---- Actions ---- */

bool tpi_one_time_in(tp_random *random, int32_t count) {
    return tp_random_between(random, 1, count) == 1;
}

int32_t tpi_draw_ticks(tp_random *random, int32_t least, int32_t most) {
    int32_t scale = tp_random_between(random, least, most);
    return tp_random_between(random, 1, 1 << scale);
}

int32_t tpi_weight_of(const tp_game *game, tp_action action) {
    for (const tp_weight *weight = game->weights; weight && weight->action.id; weight++) {
        assert(weight->percent >= 0);
        if (weight->action.id == action.id) return weight->percent;
    }
    return 100;
}

static tp_ivec2 draw_stick(tp_random *random, int directions) {
    int32_t degrees = tp_random_between(random, 0, 359), tilt = tp_random_between(random, 2, 4 * TP_VALUE_ONE);
    if (directions == 4) return tp_direction(degrees / 90 * 90);
    if (directions || tilt >= TP_VALUE_ONE) return tp_direction(degrees / 45 * 45);
    return tp_scaled(tp_direction(degrees), tilt);
}

void tpi_play_hold(const tp_game *game, const tpi_picture *picture, tpi_hold hold, tp_frame *frame) {
    if (!hold.action) return;
    const tp_action_info *info = tp_schema_action(game->schema, hold.action - 1);
    tp_frame_hold(frame, info->action, true);
    if (info->type == TP_TYPE_BUTTON) return;
    tp_random random = tp_random_start(hold.seed, 0);
    bool four_way = game->four_way && hold.action == game->move.action.id;
    tp_ivec2 stick = draw_stick(&random, four_way ? 4 : info->directions);
    /* An axis is mostly two keys, or a stick pushed all the way. */
    int32_t along = stick.x ? stick.x : stick.y;
    if (info->type == TP_TYPE_AXIS)
        stick.x = tp_length(stick) < TP_VALUE_ONE - 2 ? along : along < 0 ? -TP_VALUE_ONE : TP_VALUE_ONE;
    int32_t numbers[TP_MAX_NUMBERS] = {stick.x, stick.y};
    /* A hand moves a mouse by 1 to 64 pixels in a tick. */
    double motion_scale = game->schema->actions[hold.action - 1]->motion_scale;
    int32_t pixels = motion_scale > 0 ? tpi_draw_ticks(&random, 1, 6) : 0;
    for (int i = 0; pixels && i < 2; i++) numbers[i] = tp_to_value(motion_scale * pixels * numbers[i] / TP_VALUE_ONE);
    if (pixels) frame->fleeting |= (uint64_t)1 << info->action.slot;
    for (int i = 0; info->type == TP_TYPE_POSITION && i < 2; i++) {
        numbers[i + 4] = i ? picture->size.y : picture->size.x;
        numbers[i] = numbers[i + 2] = tp_random_between(&random, 0, numbers[i + 4]);
    }
    for (int i = 2; info->type == TP_TYPE_CUSTOM && i < info->count; i++) {
        numbers[i] = tp_random_between(&random, -TP_VALUE_ONE, TP_VALUE_ONE);
    }
    tpi_set_action(game, frame, info->action, numbers);
}

tp_target tpi_draw_command(tp_random *random, const tp_game *game) {
    int count = 0;
    while (game->command && count < MOST_COMMANDS && game->command(game->user, count).kind.hash) count++;
    return count ? game->command(game->user, tp_random_between(random, 0, count - 1)) : (tp_target){0};
}

/* ---- The pointer ---- */

/* Returns any living thing in range, or any at all with no range or no body. With none, it is the body's own spot. */
static tpi_spot draw_thing(tp_random *random, const tpi_pilot *pilot, int32_t range) {
    const tp_world *world = &pilot->world;
    tpi_spot chosen = {.at = pilot->body.at};
    for (int i = 0, seen = 0; world->thing; i++) {
        tpi_spot spot = {world->thing(world->user, i)};
        if (!spot.thing.kind.hash) break;
        if (!tp_locate(world, spot.thing, &spot.at)) continue;
        if (range && pilot->game->body && !tp_within(spot.at, pilot->body.at, range)) continue;
        if (tpi_one_time_in(random, ++seen)) chosen = spot;
    }
    return chosen;
}

bool tpi_may_point_at(const tpi_picture *picture, tp_point at) {
    bool is_inside =
        at.x >= picture->low.x && at.x <= picture->high.x && at.y >= picture->low.y && at.y <= picture->high.y;
    return is_inside || !picture->is_given;
}

tpi_spot tpi_draw_between(tp_random *random, tp_point low, tp_point high) {
    int32_t x = tp_random_between(random, low.x, high.x);
    return (tpi_spot){.at = {x, tp_random_between(random, low.y, high.y)}};
}

static tpi_spot draw_near(tp_random *random, tp_point centre, int32_t range) {
    int32_t degrees = tp_random_between(random, 0, 359);
    /* Less a step, which rounding may add. */
    tp_ivec2 offset = tp_with_length(tp_direction(degrees), tp_random_between(random, 0, range - 1));
    return (tpi_spot){.at = tpi_shifted(centre, offset.x, offset.y)};
}

/* With nothing to go by, a picture may be 8 to 2,048 units across, and have its origin in a corner or in the middle. */
static tpi_spot draw_at_any_scale(tp_random *random, tp_point origin) {
    static const int32_t sides[] = {8, 16, 32, 64, 128, 320, 640, 800, 800, 1280, 2048};
    int32_t side = sides[tp_random_between(random, 0, TPI_COUNT(sides) - 1)] * TP_POINT_ONE;
    int32_t back = tpi_one_time_in(random, 4) ? side / 2 : 0;
    tp_point low = tpi_shifted(origin, -back, -back);
    return tpi_draw_between(random, low, tpi_shifted(low, side, side));
}

tpi_spot tpi_draw_spot(tp_random *random, const tpi_pilot *pilot, const tpi_scale *scale, bool to_aim) {
    const tp_game *game = pilot->game;
    const tpi_picture *picture = &scale->picture;
    int32_t range = RANGE_IN_UNITS * tpi_scale_unit(scale, game), side = picture_side(picture);
    bool any_thing = scale->reaches_far && pilot->world.thing && tpi_one_time_in(random, 4);
    tpi_spot thing = draw_thing(random, pilot, any_thing ? 0 : range);
    if (tpi_one_time_in(random, 2) && thing.thing.kind.hash) return thing;
    if (picture->is_given) return tpi_draw_between(random, picture->low, picture->high);
    /* A body's clicks are walks, which stay near it, unless the game counts in pixels. */
    bool may_roam = !game->body || to_aim || side > UNITS_IN_A_PICTURE * game->cell_size;
    bool has_anchor = game->body || thing.thing.kind.hash;
    if (!may_roam || (tpi_one_time_in(random, side ? 4 : 2) && has_anchor)) {
        return draw_near(random, game->body ? pilot->body.at : thing.at, range);
    }
    return side ? tpi_draw_between(random, picture->low, picture->high) : draw_at_any_scale(random, game->cell_origin);
}

static tpi_click_style draw_press(tp_random *random, uint32_t buttons) {
    tpi_click_style press = {.count = 1};
    for (int32_t seen = 1; buttons; buttons &= buttons - 1, seen++) {
        if (tpi_one_time_in(random, seen)) press.button = (uint8_t)tpi_lowest_bit(buttons);
    }
    if (tpi_one_time_in(random, 4)) press.modifiers = (uint8_t)(1 << tp_random_between(random, 0, 3));
    return press;
}

bool tpi_has_gestures(const tp_game *game) {
    const tp_pointer_desc *pointer = tp_schema_pointer(game->schema);
    return pointer->click != TP_CLICK_NONE || pointer->drag;
}

tpi_gesture tpi_draw_gesture(tp_random *random, const tpi_pilot *pilot, const tpi_scale *scale) {
    const tp_pointer_desc *pointer = tp_schema_pointer(pilot->game->schema);
    tpi_gesture gesture = {.from = tpi_draw_spot(random, pilot, scale, false), .ticks = 1};
    gesture.press = draw_press(random, pointer->button_mask);
    gesture.drags = pointer->drag && (pointer->click == TP_CLICK_NONE || tpi_one_time_in(random, 3));
    if (gesture.drags) {
        gesture.to = tpi_draw_spot(random, pilot, scale, false);
        gesture.ticks = (uint8_t)(1 + tpi_draw_ticks(random, 1, 4));
        gesture.cancels = tpi_one_time_in(random, 8);
    } else if (tpi_one_time_in(random, 8)) {
        gesture.ticks = (uint8_t)tp_random_between(random, 3, 9);
    }
    return gesture;
}

void tpi_play_gesture(const tpi_gesture *gesture, const tpi_pilot *pilot, int32_t tick) {
    bool ends = tick + 1 == gesture->ticks;
    if (gesture->drags) {
        tpi_drag(pilot, gesture->from, gesture->to, gesture->press, tick, gesture->ticks - 1);
    } else if (tick == 0 || ends) {
        tpi_click_style press = gesture->press;
        press.count = tick ? 2 : 1;
        tpi_click(pilot, gesture->from, press);
    }
    if (ends && gesture->cancels) {
        pilot->frame->drag = TP_DRAG_CANCEL;
        pilot->frame->has_point = false;
        pilot->frame->point = (tp_point){0};
        pilot->frame->hover = (tp_target){0};
    }
}

/* ---- Whole moves ---- */

static void make_frame(const tpi_move *move, int32_t tick, const tpi_picture *picture, const tpi_pilot *pilot) {
    bool is_last = tick + 1 == move->ticks;
    for (int i = 0; i < 2 && !(is_last && move->lets_go); i++) {
        tpi_play_hold(pilot->game, picture, move->holds[i], pilot->frame);
    }
    if (!is_last) tpi_play_hold(pilot->game, picture, move->tap, pilot->frame);
    if (move->points) tpi_point(pilot, move->gesture.from);
    if (tick < move->gesture.ticks) tpi_play_gesture(&move->gesture, pilot, tick);
    if (tick == 0) pilot->frame->command = move->command;
}

void tpi_play_move(const tpi_move *move, int32_t tick, const tpi_picture *picture, tpi_stage *stage) {
    const tp_game *game = stage->game;
    /* In the middle of a move each frame is as the last, and making it afresh would take most of a search's time. */
    bool repeats = tick > 1 && tick > move->gesture.ticks && tick + 1 < move->ticks && !game->attach;
    for (int i = 0; i < game->players; i++) {
        tp_frame *frame = &stage->frames[i];
        if (!repeats) {
            *frame = tp_schema_default_frame(game->schema);
            frame->absent = i > 0 && !(move->others_present >> i & 1);
            if (i == move->player) make_frame(move, tick, picture, &(tpi_pilot){.game = game, .frame = frame});
        }
        tp_random random = {0};
        if (game->attach || game->variable_step)
            random = tp_random_start(move->seed, (uint32_t)(tick * TP_MAX_PLAYERS + i));
        tpi_complete_frame(stage, i, true, &random);
    }
}
