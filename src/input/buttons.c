#include "input/buttons.h"

#include <string.h>

void tpi_drop_press(tpi_press_queue *queue, int index) {
    assert(index >= 0 && index < queue->latch.waiting);
    queue->latch.waiting--;
    memmove(&queue->waiting[index], &queue->waiting[index + 1],
            (size_t)(queue->latch.waiting - index) * sizeof(tpi_press));
}

bool tpi_hold_queue(tpi_press_queue *queue, const tpi_press *press) {
    bool is_press = !queue->latch.holders, full = is_press && queue->latch.waiting == TPI_MAX_WAITING;
    if (full) tpi_drop_press(queue, 0);
    if (is_press) queue->waiting[queue->latch.waiting] = *press;
    tpi_latch_hold(&queue->latch);
    return full;
}

void tpi_release_queue(tpi_press_queue *queue, bool cancelled) {
    tpi_latch_release(&queue->latch);
    if (!cancelled || queue->latch.holders) return;
    if (queue->latch.waiting) {
        tpi_drop_press(queue, queue->latch.waiting - 1);
    } else {
        queue->cancelled = true;
    }
}

void tpi_step_queue(tpi_press_queue *queue, uint64_t latest) {
    tpi_latch_step(&queue->latch, queue->waiting[0].serial <= latest);
    if (!tpi_latch_pressed(&queue->latch)) return;
    queue->cancelled = false;
    queue->shown = queue->waiting[0];
    if (queue->latch.waiting) memmove(queue->waiting, queue->waiting + 1, queue->latch.waiting * sizeof(tpi_press));
}

/* Bindings with no timing share their action's queue, so their presses merge or part as they were really made. */
tpi_press_queue *tpi_queue_of(tpi_part *part) {
    tpi_slot *slot = part->slot;
    bool shared = slot->owner->action->type == TP_TYPE_BUTTON && slot->binding->timing == TP_TIMING_PRESS;
    return shared ? &slot->owner->queue : &part->as_written->queue;
}

void tpi_release_part(tpi_part *part, bool cancelled) {
    tpi_press_queue *queue = tpi_queue_of(part);
    tpi_release_queue(queue, cancelled);
    if (!part->slot->firing || queue->latch.holders) return;
    part->slot->firing = false;
    tpi_release_queue(&part->slot->owner->queue, cancelled);
}

static void press_action(tp_input *input, const tpi_slot *slot) {
    if (tpi_hold_queue(&slot->owner->queue, &slot->parts->queue.shown)) input->map.devices.drops.presses++;
}

static void pulse_action(tp_input *input, const tpi_slot *slot) {
    press_action(input, slot);
    tpi_release_queue(&slot->owner->queue, false);
}

/* Holds the action for as long as the control's press lasts, which may be over already. */
static void fire_until_release(tp_input *input, tpi_slot *slot) {
    const tpi_latch *control = &slot->parts->queue.latch;
    press_action(input, slot);
    slot->firing = control->holders && !control->waiting;
    if (!slot->firing) tpi_release_queue(&slot->owner->queue, false);
}

static void flip_toggle(tp_input *input, const tpi_slot *slot) {
    slot->owner->toggled = !slot->owner->toggled;
    if (slot->owner->toggled) {
        press_action(input, slot);
    } else {
        tpi_release_queue(&slot->owner->queue, false);
    }
}

static bool is_within_taps(const tp_input *input, const tpi_slot *slot) {
    int within = slot->binding->settings.within;
    return tpi_is_within(input, slot->pressed_at, within ? within : tpi_usual_within(input->map.settings.tick_rate));
}

/* How many repeats are due when a control has been down this long. */
static int64_t repeats_after(const tp_binding *settings, int64_t time) {
    int64_t ticks = tpi_whole_ticks(time) - 1 - settings->repeat_delay;
    return ticks < 0 ? 0 : ticks / settings->repeat_interval + 1;
}

/* With `within`, a tap waits until a second can no longer follow, and neither press of a pair is one. */
static void end_tap(tp_input *input, tpi_slot *slot) {
    const tp_binding *settings = &slot->binding->settings;
    if (!tpi_is_within(input, slot->pressed_at, settings->tap) || (settings->within && slot->paired)) return;
    slot->tap_waits = settings->within && is_within_taps(input, slot);
    if (!slot->tap_waits) pulse_action(input, slot);
}

static void step_timing(tp_input *input, tpi_slot *slot) {
    const tp_binding *settings = &slot->binding->settings;
    tpi_press_queue *control = &slot->parts->queue;
    if (!is_within_taps(input, slot)) {
        if (slot->tap_waits) pulse_action(input, slot);
        slot->tap_waits = false;
        slot->tap_count = 0;
    }
    tpi_step_queue(control, UINT64_MAX);
    bool down = control->latch.down, pressed = tpi_latch_pressed(&control->latch);
    bool released = control->latch.was_down && !down;
    if (released && control->cancelled) slot->tap_count = 0;
    if (pressed) slot->pressed_at = input->time;
    /* How long it has been down, as this tick begins and as it ends. */
    int64_t before = input->time - slot->pressed_at, after = before + input->step;

    switch (slot->binding->timing) {
    case TP_TIMING_HOLD:
        if (down && tpi_whole_ticks(before) < settings->hold && tpi_whole_ticks(after) >= settings->hold)
            fire_until_release(input, slot);
        break;
    case TP_TIMING_TAP:
        if (pressed) {
            slot->paired = slot->tap_count;
            slot->tap_count = settings->within != 0;
            slot->tap_waits = false;
        }
        if (released && !control->cancelled) end_tap(input, slot);
        break;
    case TP_TIMING_TAPS:
        if (!pressed || ++slot->tap_count < settings->taps) break;
        slot->tap_count = 0;
        fire_until_release(input, slot);
        break;
    case TP_TIMING_REPEAT: {
        /* Long steps can't show every repeat, and those left waiting would run on after the release. */
        bool keeps_up = input->step <= TPI_TICK || !slot->owner->queue.latch.waiting;
        if (pressed || (down && keeps_up && repeats_after(settings, after) > repeats_after(settings, before)))
            pulse_action(input, slot);
        break;
    }
    default:
        if (pressed) flip_toggle(input, slot);
        break;
    }
}

/* A source has no events, so it is asked in each tick, and a change of its answer is a press or a release. */
static void poll_source(tp_input *input, tpi_slot *slot, int index) {
    const tpi_player_action *bound = slot->owner;
    const tp_source_desc *source = &input->map.sources[slot->binding->source].desc;
    bool reached = tpi_is_reached(&input->map.players[bound->player], bound->action->context);
    bool down = reached && source->read(source->user, input, bound->player, (float[TP_MAX_NUMBERS]){0});
    if (down == slot->source_down) return;
    slot->source_down = down;
    if (!down) {
        tpi_release_part(slot->parts, !reached);
        return;
    }
    tpi_press press = {.serial = input->map.devices.serial, .slot = (uint8_t)index};
    if (tpi_hold_queue(tpi_queue_of(slot->parts), &press)) input->map.devices.drops.presses++;
}

/* A wheel can be spun faster than ticks can show it, so nothing waits for its steps. */
static uint64_t earliest_waiting(const tpi_press_queue *queue, int from, uint64_t earliest) {
    for (int i = from; i < queue->latch.waiting; i++) {
        const tpi_press *press = &queue->waiting[i];
        if (!tpi_is_wheel(press->element.code) && press->serial < earliest) earliest = press->serial;
    }
    return earliest;
}

uint64_t tpi_time_button(tp_input *input, tpi_player_action *bound) {
    uint64_t earliest = UINT64_MAX;
    for (int i = 0; i < bound->slot_count; i++) {
        tpi_slot *slot = &bound->slots[i];
        tp_timing timing = slot->binding->timing;
        if (slot->binding->form == TPI_FORM_SOURCE) poll_source(input, slot, i);
        if (timing == TP_TIMING_PRESS) continue;
        step_timing(input, slot);
        /* These press the action as soon as their turn comes; a toggle that is on, only with the press after next. */
        if (timing == TP_TIMING_REPEAT || timing == TP_TIMING_TOGGLE) {
            earliest = earliest_waiting(&slot->parts->queue, timing == TP_TIMING_TOGGLE && bound->toggled, earliest);
        }
    }
    return earliest_waiting(&bound->queue, !bound->queue.latch.down, earliest);
}

bool tpi_button_is_idle(const tpi_player_action *bound) {
    bool idle = !bound->continuous && tpi_latch_is_idle(&bound->queue.latch);
    for (const tpi_slot *slot = bound->slots; idle && slot < bound->slots + bound->slot_count; slot++) {
        idle = slot->binding->timing == TP_TIMING_PRESS ||
               (tpi_latch_is_idle(&slot->parts->queue.latch) && !slot->tap_count);
    }
    return idle;
}
