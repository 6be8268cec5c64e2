/* One tick, from the queue of events to the frames; and the calls that look ahead at the next. */
#include <string.h>

#include "base/exact.h"
#include "input/buttons.h"
#include "input/handover.h"
#include "input/owners.h"
#include "input/values.h"

static void route_change(tp_input *input, const tpi_change *change) {
    tpi_change copy;
    switch (change->type) {
    case TPI_CHANGE_ELEMENT:
        tpi_route_element(input, tpi_at_pad_cursor(input, change, &copy), input->router.held);
        break;
    case TPI_CHANGE_DELTA: tpi_route_delta(input, change); break;
    case TPI_CHANGE_FINGER: tpi_route_finger(input, change); break;
    case TPI_CHANGE_CURSOR:
        tpi_note_use(input, change);
        tpi_move_on_region(input, TPI_LEFT_HOLDER, change);
        input->ui.cursor_moved |= change->point.at.x != change->from.at.x || change->point.at.y != change->from.at.y;
        break;
    default:
        tpi_capture_observe(input, change);
        tpi_cancel(input, change->lost);
        break;
    }
}

static void route_presses(tp_input *input) {
    tpi_map *map = &input->map;
    tpi_devices *devices = &map->devices;
    if (devices->names_moved) tpi_follow_names(input);
    bool owners_changed = (input->ui.backdrop >= 0) != input->router.has_backdrop;
    for (int i = 0; i < map->settings.players; i++) owners_changed |= map->players[i].owners_changed;
    if (owners_changed) tpi_cancel(input, 0);
    for (int i = 0; i < devices->change_count; i++) route_change(input, &devices->changes[i]);
    devices->change_count = 0;
}

/* What has to wait until the last change is in: a stick's two axes, and what is still down at the end. */
static void finish_routing(tp_input *input) {
    tpi_map *map = &input->map;
    tpi_time_fingers(input);
    tpi_step_focus(input);
    tpi_element captured = tpi_capture_furthest(input);
    if (captured.code) tpi_take_until_rest(input, captured);
    for (int i = 0; i < map->settings.players; i++) {
        if (!map->players[i].owners_changed) continue;
        tpi_take_over_held(input, i);
        tpi_request_gyro(map);
        map->players[i].owners_changed = false;
    }
}

/* The list of changes is short, so after a stall, or many peeks with no tick, the older ones are routed early. */
static void drain_events(tp_input *input) {
    for (;;) {
        bool drained = tpi_drain_queue(&input->map.devices);
        tpi_fit_views(&input->views, input->map.devices.window);
        if (drained) return;
        route_presses(input);
    }
}

static void latch_controls(tp_input *input) {
    tpi_devices *devices = &input->map.devices;
    tp_mouse mouse = devices->mouse;
    tpi_move_pad_cursor(input, &mouse);
    tpi_screen_point cursor = tpi_cursor_of(&mouse);
    input->pointer.cursor = tpi_locate(&input->views, cursor, input->pointer.cursor.view);
    float band = input->map.settings.tuning.edge_distance;
    tpi_poll_devices(devices, devices->focused ? tpi_edge_of(&input->views, cursor, band) : (tp_vec2){0});
    devices->polled_mouse = mouse;
}

static bool resolve_button(tp_input *input, tpi_player_action *bound, uint64_t latest) {
    tpi_press_queue *queue = &bound->queue;
    tpi_press *shot = &input->pointer.shot;
    tpi_step_queue(queue, latest);
    bool shoots =
        tpi_latch_pressed(&queue->latch) && queue->shown.aims && bound->player == input->router.pointer_player;
    if (shoots && (!shot->aims || queue->shown.serial < shot->serial)) *shot = queue->shown;
    return queue->latch.down;
}

/* No press with a serial past `latest` may reach the frame in this tick. */
static void resolve_action(tp_input *input, tpi_player_action *bound, uint64_t latest) {
    const tpi_action *action = bound->action;
    tpi_player *player = &input->map.players[bound->player];
    tp_frame *frame = &player->frames[action->handle.local];
    unsigned bit = action->handle.id - 1U;
    bool live = bound->bound && tpi_is_active(player, action->context), held = false, fleeting = false;
    int32_t values[TP_MAX_NUMBERS] = {0};
    bound->fired = 0;

    /* Rebinding releases an action for a tick. A button's queue sees to that by itself. */
    bool must_release = bound->rebound && tpi_bit(frame->was_held, bit);
    if (action->type == TP_TYPE_BUTTON) {
        held = resolve_button(input, bound, latest);
    } else if (!must_release) {
        held = tpi_resolve_value(input, bound, values, &fleeting);
    }
    bound->rebound = false;

    tpi_set_bit(frame->held, bit, held);
    for (int i = 0; i < action->info->count; i++) {
        frame->values[action->handle.slot + i] = live ? values[i] : action->info->default_value[i];
    }
    if (action->info->count) tpi_set_bit(&frame->fleeting, action->handle.slot, fleeting);
    bool idle = action->type == TP_TYPE_BUTTON ? tpi_button_is_idle(bound) : !must_release && tpi_value_is_idle(bound);
    if (idle && !held) tpi_set_bit(player->awake, action->index, false);
}

static void resolve_actions(tp_input *input) {
    tpi_map *map = &input->map;
    for (int index = 0; index < map->settings.players; index++) {
        tp_frame *frames = map->players[index].frames;
        for (int local = 0; local < 2; local++) tp_frame_follow(&frames[local], &frames[local]);

        /* A press never overtakes an earlier one of its player's that has to wait, so first find the earliest such. */
        uint64_t latest = UINT64_MAX;
        for (tpi_player_action *bound = NULL; (bound = tpi_next_awake(map, index, bound)) != NULL;) {
            uint64_t waits = bound->action->type == TP_TYPE_BUTTON ? tpi_time_button(input, bound) : UINT64_MAX;
            if (waits < latest) latest = waits;
        }
        for (tpi_player_action *bound = NULL; (bound = tpi_next_awake(map, index, bound)) != NULL;) {
            resolve_action(input, bound, latest);
        }
    }
    input->router.drops_carry = false;
}

static tp_frame publish_frames(tp_input *input, uint32_t microseconds) {
    tpi_map *map = &input->map;
    tp_devices owned = 0;
    for (tpi_player *player = map->players; player < map->players + map->settings.players; player++) {
        player->frames[0].absent = player->frames[1].absent = !player->devices;
        player->frames[0].step_microseconds = player->frames[1].step_microseconds = microseconds;
        owned |= player->devices;
    }
    input->use.free_presses = input->use.pressed & ~owned;
    input->use.pressed = 0;
    tpi_step_capture(input);
    input->time += input->step;
    return map->players[0].frames[0];
}

/* `microseconds` is 0 for a fixed step. */
static tp_frame run_tick(tp_input *input, uint32_t microseconds) {
    if (input->busy) {
        tp_log_write(&input->map.settings.log, "tp_tick was called from a callback of the same input, and did nothing");
        return input->map.players[0].frames[0];
    }
    input->busy = true;
    input->step = microseconds ? (int64_t)microseconds * input->map.settings.tick_rate : TPI_TICK;
    drain_events(input);  /* queue -> device state, and this tick's changes in order */
    route_presses(input); /* each gets one owner: a capture, UI, or a context's actions and the world */
    finish_routing(input);
    latch_controls(input); /* what polling reads until the next tick */
    input->map.locked = true;
    resolve_actions(input);     /* timing and order for buttons; reading, shaping and merging for values */
    tpi_resolve_pointer(input); /* commands, aim, hover, click and drag */
    input->map.locked = input->busy = false;
    return publish_frames(input, microseconds);
}

tp_frame tp_tick(tp_input *input) {
    return run_tick(input, 0);
}

bool tp_tick_variable(tp_input *input, double seconds, tp_error *error) {
    double microseconds = seconds * 1e6;
    if (!(microseconds >= 0 && microseconds <= TP_MAX_STEP)) {
        return tp_fail(error, TP_ERROR_INVALID, "seconds", "a step lasts from 0 to %d seconds", TP_MAX_STEP / 1000000);
    }
    /* In a frame, 0 would mean a fixed step. */
    run_tick(input, microseconds < 1 ? 1 : (uint32_t)tpi_round(microseconds, TP_MAX_STEP));
    return true;
}

const tp_frame *tp_player_frame(const tp_input *input, int player) {
    return &tpi_player_of(&input->map, player)->frames[0];
}

const tp_frame *tp_local_frame(const tp_input *input, int player) {
    return &tpi_player_of(&input->map, player)->frames[1];
}

/* Inside a callback the events are being taken in already, so the caller gets things as they stand. */
static void take_in_events(tp_input *input) {
    if (input->busy) return;
    input->busy = true;
    drain_events(input);
    input->busy = false;
}

tp_mouse tp_peek_mouse(tp_input *input) {
    take_in_events(input);
    return tpi_mouse_now(&input->map.devices);
}

tp_vec2 tp_peek(tp_input *input, int player, tp_action action) {
    return tp_peek_ahead(input, player, action, 0);
}

tp_vec2 tp_peek_ahead(tp_input *input, int player, tp_action action, double fraction) {
    take_in_events(input);
    const tpi_player_action *bound = tpi_player_action_of(&input->map, player, action);
    if (!bound || !tpi_is_reached(&input->map.players[player], bound->action->context)) return (tp_vec2){0};
    double steps[2] = {bound->delta_carry[0], bound->delta_carry[1]};
    for (int i = 0; i < bound->slot_count; i++) tpi_scale_delta(input, &bound->slots[i], bound->slots[i].delta, steps);
    tpi_preview_deltas(input, bound, steps);
    if (fraction > 0) tpi_preview_rate(input, bound, fraction < 1 ? fraction : 1, steps);
    return (tp_vec2){(float)(steps[0] / TP_VALUE_ONE), (float)(steps[1] / TP_VALUE_ONE)};
}

bool tp_capture_start(tp_input *input, const tp_capture_desc *desc, tp_error *error) {
    /* What the player has done up to now is not the answer. */
    take_in_events(input);
    return tpi_begin_capture(input, desc, error);
}
