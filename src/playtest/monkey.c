/* The monkey. Each kind of choice has a random stream of its own, so that what a game lacks changes none of the rest.
 * No expression draws twice, as C leaves the order open and the run must be the same on every target. */
#include "playtest/monkey.h"

#include "base/bits.h"

enum { STREAM_KEYS, STREAM_CLICKS, STREAM_AIMS, STREAM_COMMANDS, STREAM_ATTACHMENTS, STREAMS };

/* Clear of the low numbers, with which the game starts its own streams from the same seed. */
enum { FIRST_STREAM = 0x6d6f6e00 };

enum { MOST_COMMANDS = 4096 };

enum { RANGE_IN_CELLS = 12 };

static bool one_time_in(tp_random *random, int32_t count) {
    return tp_random_between(random, 1, count) == 1;
}

/* Returns any living thing in range, or any at all in a game with no body. With none, it is the body's own spot. */
static tpi_spot draw_thing(tp_random *random, const tpi_pilot *pilot) {
    const tp_world *world = &pilot->world;
    tpi_spot chosen = {.at = pilot->body.at};
    for (int i = 0, seen = 0; world->thing; i++) {
        tpi_spot spot = {world->thing(world->user, i)};
        if (!spot.thing.kind.hash) break;
        if (!tp_locate(world, spot.thing, &spot.at)) continue;
        if (pilot->game->body && !tp_within(spot.at, pilot->body.at, RANGE_IN_CELLS * pilot->game->cell_size)) continue;
        if (one_time_in(random, ++seen)) chosen = spot;
    }
    return chosen;
}

static tpi_spot draw_spot(tp_random *random, const tpi_pilot *pilot) {
    tpi_spot near = draw_thing(random, pilot);
    if (one_time_in(random, 2) && near.thing.kind.hash) return near;
    int32_t degrees = tp_random_between(random, 0, 359);
    /* Less a step, which rounding may add. */
    int32_t distance = tp_random_between(random, 0, RANGE_IN_CELLS * pilot->game->cell_size - 1);
    tp_ivec2 offset = tp_with_length(tp_direction(degrees), distance);
    return (tpi_spot){.at = tpi_shifted(pilot->game->body ? pilot->body.at : near.at, offset.x, offset.y)};
}

static tpi_press draw_press(tp_random *random, uint32_t buttons) {
    tpi_press press = {.count = 1};
    for (int32_t seen = 1; buttons; buttons &= buttons - 1, seen++) {
        if (one_time_in(random, seen)) press.button = (uint8_t)tpi_lowest_bit(buttons);
    }
    if (one_time_in(random, 4)) press.modifiers = (uint8_t)(1 << tp_random_between(random, 0, 3));
    return press;
}

static void play_aim(tpi_monkey_pointer *mouse, const tpi_pilot *pilot) {
    if (mouse->aim_wait-- == 0) {
        mouse->aim_wait = tp_random_between(&mouse->aims, 1, 40);
        mouse->aiming = !one_time_in(&mouse->aims, 8);
        mouse->aim = draw_spot(&mouse->aims, pilot);
    }
    if (!tp_locate(&pilot->world, mouse->aim.thing, &mouse->aim.at)) mouse->aim.thing = (tp_target){0};
    if (mouse->aiming) tpi_point(pilot, mouse->aim);
}

static void begin_gesture(tpi_monkey_pointer *mouse, const tpi_pilot *pilot, const tp_pointer_desc *pointer) {
    tp_random *random = &mouse->clicks;
    mouse->from = draw_spot(random, pilot);
    mouse->press = draw_press(random, pointer->button_mask);
    mouse->dragging = pointer->drag && (pointer->click == TP_CLICK_NONE || one_time_in(random, 3));
    mouse->tick = 0;
    if (mouse->dragging) {
        mouse->to = draw_spot(random, pilot);
        mouse->last = tp_random_between(random, 1, 20);
        mouse->cancels = one_time_in(random, 8);
    } else {
        mouse->last = one_time_in(random, 8) ? tp_random_between(random, 2, 8) : 0;
    }
}

static void play_gesture(tpi_monkey_pointer *mouse, const tpi_pilot *pilot) {
    bool ends = mouse->tick == mouse->last;
    if (mouse->dragging) {
        tpi_drag(pilot, mouse->from, mouse->to, mouse->press, mouse->tick, mouse->last);
    } else if (mouse->tick == 0 || ends) {
        tpi_click(pilot, mouse->from, mouse->press);
        mouse->press.count++;
    }
    if (ends && mouse->dragging && mouse->cancels) {
        pilot->frame->drag = TP_DRAG_CANCEL;
        pilot->frame->has_point = false;
        pilot->frame->point = (tp_point){0};
        pilot->frame->hover = (tp_target){0};
    }
    mouse->tick++;
    if (ends) *mouse = (tpi_monkey_pointer){mouse->clicks, mouse->aims, mouse->aim_wait, mouse->aiming, mouse->aim};
}

static bool play_pointer(tpi_monkey_pointer *mouse, const tpi_pilot *pilot, bool new_walk) {
    const tp_pointer_desc *pointer = tp_schema_pointer(pilot->game->schema);
    if (pointer->aim || pointer->hover) play_aim(mouse, pilot);
    bool clicks = new_walk && (pointer->click != TP_CLICK_NONE || pointer->drag) && one_time_in(&mouse->clicks, 2);
    bool busy = mouse->tick > 0;
    if (clicks && !busy) begin_gesture(mouse, pilot, pointer);
    if (clicks || busy) play_gesture(mouse, pilot);
    return clicks;
}

void tpi_monkey_start(tpi_monkey *monkey, const tp_game *game, uint64_t seed, int player) {
    uint32_t first = (uint32_t)(FIRST_STREAM + player * STREAMS);
    *monkey = (tpi_monkey){
        .keys = tp_random_start(seed, first + STREAM_KEYS),
        .commands = tp_random_start(seed, first + STREAM_COMMANDS),
        .attachments = tp_random_start(seed, first + STREAM_ATTACHMENTS),
        .held = tp_schema_default_frame(game->schema),
        .mouse = {tp_random_start(seed, first + STREAM_CLICKS), tp_random_start(seed, first + STREAM_AIMS)},
    };
    for (int i = 0; i < tp_schema_action_count(game->schema); i++) {
        monkey->waits[i] = tp_random_between(&monkey->keys, 1, 60);
    }
    monkey->held.absent = player > 0;
    monkey->presence_wait = tp_random_between(&monkey->keys, 1, 600);
}

/* From 1 to 2^most ticks. Short ones are as likely as long ones, since bugs hide in both. */
static int32_t draw_ticks(tp_random *random, int32_t least, int32_t most) {
    int32_t scale = tp_random_between(random, least, most);
    return tp_random_between(random, 1, 1 << scale);
}

static tp_ivec2 draw_stick(tp_random *random, bool four_way) {
    int32_t degrees = tp_random_between(random, 0, 359), tilt = tp_random_between(random, 2, 4 * TP_VALUE_ONE);
    if (four_way) return tp_direction(degrees / 90 * 90);
    return tilt < TP_VALUE_ONE ? tp_scaled(tp_direction(degrees), tilt) : tp_direction(degrees / 45 * 45);
}

static void draw_numbers(tp_random *random, const tp_action_info *info, int32_t numbers[TP_MAX_NUMBERS]) {
    static const int32_t window[2] = {800 * TP_VALUE_ONE, 600 * TP_VALUE_ONE};
    tp_ivec2 stick = draw_stick(random, false);
    numbers[0] = info->type == TP_TYPE_AXIS && !stick.x ? stick.y : stick.x;
    numbers[1] = stick.y;
    for (int i = 0; info->type == TP_TYPE_POSITION && i < 2; i++) {
        numbers[i] = numbers[i + 2] = tp_random_between(random, 0, window[i]);
        numbers[i + 4] = window[i];
    }
    for (int i = 2; info->type == TP_TYPE_CUSTOM && i < info->count; i++) {
        numbers[i] = tp_random_between(random, -TP_VALUE_ONE, TP_VALUE_ONE);
    }
}

static void play_actions(tpi_monkey *monkey, const tp_game *game) {
    for (int i = 0; i < tp_schema_action_count(game->schema); i++) {
        const tp_action_info *info = tp_schema_action(game->schema, i);
        if (info->action.id == game->move.action.id || --monkey->waits[i]) continue;
        bool presses = !tp_action_held(&monkey->held, info->action);
        int32_t numbers[TP_MAX_NUMBERS];
        if (presses) draw_numbers(&monkey->keys, info, numbers);
        tpi_set_action(game, &monkey->held, info->action, presses ? numbers : NULL);
        monkey->waits[i] = presses ? draw_ticks(&monkey->keys, 0, 6) : draw_ticks(&monkey->keys, 3, 9);
    }
}

static void play_walk(tpi_monkey *monkey, const tpi_pilot *pilot) {
    const tp_game *game = pilot->game;
    bool due = monkey->walk_wait-- == 0, walks = false;
    tp_ivec2 stick = {0, 0};
    if (due) {
        monkey->walk_wait = draw_ticks(&monkey->keys, 3, game->four_way ? 5 : 7);
        walks = tp_random_between(&monkey->keys, 0, 5) != 0;
        stick = draw_stick(&monkey->keys, game->four_way);
    }
    bool clicks = play_pointer(&monkey->mouse, pilot, walks);
    /* A game of cells moves at each press, so there the key comes up between walks. */
    bool lets_go = game->four_way && !monkey->walk_wait;
    if (!game->move.action.id || !(due || lets_go)) return;
    const int32_t numbers[] = {stick.x, stick.y}, *held = walks && !clicks ? numbers : NULL;
    tpi_set_action(game, &monkey->held, game->move.action, held);
    tpi_set_action(game, pilot->frame, game->move.action, held);
}

static tp_target draw_command(tpi_monkey *monkey, const tp_game *game) {
    if (!game->command || monkey->command_wait-- > 0) return (tp_target){0};
    monkey->command_wait = draw_ticks(&monkey->commands, 3, 7);
    int count = 0;
    while (count < MOST_COMMANDS && game->command(game->user, count).kind.hash) count++;
    return count ? game->command(game->user, tp_random_between(&monkey->commands, 0, count - 1)) : (tp_target){0};
}

void tpi_monkey_play(tpi_monkey *monkey, tpi_stage *stage, int player) {
    const tp_game *game = stage->game;
    /* The others join, and now and then pull out their pads, though never in the middle of a drag. */
    if (player > 0 && !monkey->mouse.dragging && --monkey->presence_wait == 0) {
        monkey->held.absent = !monkey->held.absent;
        monkey->presence_wait = tp_random_between(&monkey->keys, 1, monkey->held.absent ? 300 : 6000);
    }
    if (monkey->held.absent) return;
    play_actions(monkey, game);
    stage->frames[player] = monkey->held;
    tpi_pilot pilot = tpi_pilot_for(game, player, &stage->frames[player]);
    play_walk(monkey, &pilot);
    pilot.frame->command = draw_command(monkey, game);
}
