/* Takes events from the queue into the state of the devices. */
#include "device/devices.h"

#include <math.h>
#include <string.h>

bool tpi_devices_init(tpi_devices *devices, const tpi_device_settings *settings) {
    devices->settings = *settings;
    devices->focused = true;
    devices->window = (tp_vec2){800, 600};
    tpi_pads_init(devices);
    return tpi_latch_init(&devices->latch, &devices->settings.allocator);
}

void tpi_devices_destroy(tpi_devices *devices) {
    tp_free(&devices->settings.allocator, devices->latch.changes);
}

static void let_everything_go(tpi_devices *devices) {
    tpi_latch_let_go(&devices->latch, 0, TPI_SWITCH_COUNT);
    for (unsigned seat = 0; seat < TPI_SEATS; seat++) tpi_rest_pad(devices, seat);
    tpi_cancel_fingers(devices);
    devices->step_fraction[0] = devices->step_fraction[1] = 0;
    devices->let_go = true;
}

static void hear_key(tpi_devices *devices, const tp_key_event *key) {
    if (key->repeat || !key->usage) return;
    tpi_change *change = tpi_latch_set(&devices->latch, key->usage, key->usage, tpi_real_member(key->usage), key->down);
    if (change) devices->used[TPI_KEYBOARD] += (change->serial - devices->used[TPI_KEYBOARD]) * key->down;
}

static void hear_button(tpi_devices *devices, const tp_button_event *button) {
    if (!button->number) return;
    unsigned lane = TPI_LANE_MOUSE + (unsigned)button->number;
    tpi_change *change = tpi_latch_set(&devices->latch, lane, lane, tpi_real_member(lane), button->down);
    if (!change) return;
    change->spot = tpi_spot_of(&devices->live_mouse);
    if (button->down) devices->used[TPI_MOUSE] = change->serial;
}

static void hear_lock(tpi_devices *devices, const tp_lock_event *lock) {
    if ((unsigned)lock->state > TP_LOCK_LOCKED) return;
    tp_mouse *mouse = &devices->live_mouse;
    if (lock->refused) {
        const char *outcome = lock->state == TP_LOCK_FREE ? "stays visible and free" : "is confined instead";
        tp_log_write(&devices->settings.log, "the platform refused to hold the cursor, so it %s", outcome);
    }
    mouse->lock_lost |= lock->state < mouse->lock && lock->state < devices->wanted_lock;
    mouse->lock = lock->state;
}

static void hear_text(tpi_devices *devices, const char text[TP_EVENT_TEXT_SIZE]) {
    const char *end = memchr(text, '\0', TP_EVENT_TEXT_SIZE);
    size_t length = end ? (size_t)(end - text) : TP_EVENT_TEXT_SIZE;
    if (devices->live_text_length + length >= TPI_TEXT_SIZE) {
        devices->drops.events++;
        return;
    }
    memcpy(devices->live_text + devices->live_text_length, text, length);
    devices->live_text_length += length;
}

static void tell_game(const tpi_devices *devices, const tp_event *event) {
    if (devices->settings.on_event) devices->settings.on_event(devices->settings.user, event);
}

static inline void hear_motion(tpi_devices *devices, const tpi_motion_mark *mark) {
    double motion[2];
    if (!tpi_queue_take_motion(&devices->queue, mark, motion)) return;
    tpi_note_use(devices, TPI_MOUSE);
    tpi_span *span = tpi_open_span(devices);
    span->sums[TPI_SUM_MOTION] += motion[0];
    span->sums[TPI_SUM_MOTION + 1] += motion[1];
    if (!devices->settings.on_event) return;
    tell_game(devices, &(tp_event){.type = TP_EVENT_MOTION, .motion = {(float)motion[0], (float)motion[1]}});
}

static void hear_cursor(tpi_devices *devices, const tpi_cursor_mark *mark) {
    tp_mouse *mouse = &devices->live_mouse;
    if (!tpi_queue_take_cursor(&devices->queue, mark) || mouse->lock == TP_LOCK_LOCKED) return;
    tpi_note_use(devices, TPI_MOUSE);
    devices->cursor_moved |= mouse->position.x != mark->cursor.window.x || mouse->position.y != mark->cursor.window.y;
    mouse->position = mark->cursor.window;
    mouse->desktop = mark->cursor.desktop;
    mouse->known = mouse->inside = true;
    tell_game(devices, &(tp_event){.type = TP_EVENT_CURSOR, .cursor = mark->cursor});
}

static void hear_other(tpi_devices *devices, const tp_event *event) {
    switch (event->type) {
    case TP_EVENT_BUTTON: hear_button(devices, &event->button); break;
    case TP_EVENT_LEAVE: devices->live_mouse.inside = false; break;
    case TP_EVENT_WHEEL: tpi_hear_wheel(devices, &event->wheel); break;
    case TP_EVENT_TOUCH: tpi_hear_touch(devices, &event->touch); break;
    case TP_EVENT_TEXT: hear_text(devices, event->text); break;
    case TP_EVENT_LOCK: hear_lock(devices, &event->lock); break;
    case TP_EVENT_CONNECT:
    case TP_EVENT_DISCONNECT:
    case TP_EVENT_PAD_BUTTON:
    case TP_EVENT_PAD_AXIS: tpi_hear_pad(devices, event); break;
    case TP_EVENT_FOCUS:
        if (!event->focused) let_everything_go(devices);
        devices->focused = event->focused;
        break;
    case TP_EVENT_WINDOW:
        if (isfinite(event->window.x) && isfinite(event->window.y)) devices->window = event->window;
        break;
    case TP_EVENT_LABEL:
        memcpy(devices->labels[event->label.usage], event->label.text, sizeof event->label.text - 1);
        break;
    default: break;
    }
}

static void hear_queued(tpi_devices *devices, const tpi_queued *queued) {
    const tp_event *event = &queued->event;
    if (event->type == TP_EVENT_MOTION) {
        hear_motion(devices, &queued->motion);
    } else if (event->type == TP_EVENT_CURSOR) {
        hear_cursor(devices, &queued->cursor);
    } else if (event->type == TP_EVENT_KEY) {
        hear_key(devices, &event->key);
        tell_game(devices, event);
    } else {
        hear_other(devices, event);
        tell_game(devices, event);
    }
}

void tpi_devices_take_in(tpi_devices *devices) {
    tpi_queue *queue = &devices->queue;
    tpi_batch batch;
    tpi_queue_open(queue, &batch);
    for (uint32_t at = batch.head; at != batch.tail; at++) hear_queued(devices, &queue->slots[at % TPI_QUEUE_SIZE]);
    if (batch.has_marks) {
        hear_motion(devices, &batch.motion);
        hear_cursor(devices, &batch.cursor);
    }
    uint32_t lost = batch.overflows - queue->overflows_seen;
    tpi_queue_close(queue, &batch);
    if (!lost) return;

    /* Any of the lost events may have been a release. The presses that did arrive still count. */
    devices->drops.events += lost;
    tpi_latch_release_all(&devices->latch, 0, TPI_SWITCH_COUNT);
    for (unsigned seat = 0; seat < TPI_SEATS; seat++) tpi_rest_pad(devices, seat);
    tpi_cancel_fingers(devices);
    tp_log_write(&devices->settings.log, "the event queue overflowed, so every control was released");
}

void tpi_devices_begin_tick(tpi_devices *devices) {
    tpi_latch_begin_tick(&devices->latch);
    tpi_total_spans(devices, devices->sums);
    devices->mouse = devices->live_mouse;
    devices->live_mouse.lock_lost = false;

    devices->axes_moved = devices->live_axes_moved;
    devices->live_axes_moved = false;
    for (unsigned seat = 0; devices->axes_moved && seat < TPI_SEATS; seat++) {
        memcpy(devices->axes[seat], devices->pads[seat].axes, sizeof devices->axes[seat]);
        devices->muted[seat] = devices->pads[seat].muted;
    }

    if (devices->live_text_length) memcpy(devices->text, devices->live_text, devices->live_text_length);
    devices->text[devices->live_text_length] = '\0';
    devices->live_text_length = 0;
}

void tpi_devices_end_tick(tpi_devices *devices) {
    tpi_latch_end_tick(&devices->latch);
    if (devices->finger_count) tpi_fingers_end_tick(devices);
    devices->span_count = 0;
    devices->let_go = devices->cursor_moved = false;
}
