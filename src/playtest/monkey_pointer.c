/* The monkey's aim, clicks and drags. */
#include "base/bits.h"
#include "playtest/script.h"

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

static void play_aim(tpi_paw *paw, const tpi_pilot *pilot) {
    if (paw->aim_wait-- == 0) {
        paw->aim_wait = tp_random_between(&paw->aims, 1, 40);
        paw->aiming = !one_time_in(&paw->aims, 8);
        paw->aim = draw_spot(&paw->aims, pilot);
    }
    if (!tp_locate(&pilot->world, paw->aim.thing, &paw->aim.at)) paw->aim.thing = (tp_target){0};
    if (paw->aiming) tpi_point(pilot, paw->aim);
}

static void begin_gesture(tpi_paw *paw, const tpi_pilot *pilot, const tp_pointer_desc *pointer) {
    tp_random *random = &paw->clicks;
    paw->from = draw_spot(random, pilot);
    paw->press = draw_press(random, pointer->button_mask);
    paw->dragging = pointer->drag && (pointer->click == TP_CLICK_NONE || one_time_in(random, 3));
    paw->tick = 0;
    if (paw->dragging) {
        paw->to = draw_spot(random, pilot);
        paw->last = tp_random_between(random, 1, 20);
        paw->cancels = one_time_in(random, 8);
    } else {
        paw->last = one_time_in(random, 8) ? tp_random_between(random, 2, 8) : 0;
    }
}

static void play_gesture(tpi_paw *paw, const tpi_pilot *pilot) {
    bool ends = paw->tick == paw->last;
    if (paw->dragging) {
        tpi_drag(pilot, paw->from, paw->to, paw->press, paw->tick, paw->last);
    } else if (paw->tick == 0 || ends) {
        tpi_click(pilot, paw->from, paw->press);
        paw->press.count++;
    }
    if (ends && paw->dragging && paw->cancels) {
        pilot->frame->drag = TP_DRAG_CANCEL;
        pilot->frame->has_point = false;
        pilot->frame->point = (tp_point){0};
        pilot->frame->hover = (tp_target){0};
    }
    paw->tick++;
    if (ends) *paw = (tpi_paw){paw->clicks, paw->aims, paw->aim_wait, paw->aiming, paw->aim};
}

bool tpi_paw_play(tpi_paw *paw, const tpi_pilot *pilot, bool new_walk) {
    const tp_pointer_desc *pointer = tp_schema_pointer(pilot->game->schema);
    if (pointer->aim || pointer->hover) play_aim(paw, pilot);
    bool clicks = new_walk && (pointer->click != TP_CLICK_NONE || pointer->drag) && one_time_in(&paw->clicks, 2);
    bool busy = paw->tick > 0;
    if (clicks && !busy) begin_gesture(paw, pilot, pointer);
    if (clicks || busy) play_gesture(paw, pilot);
    return clicks;
}
