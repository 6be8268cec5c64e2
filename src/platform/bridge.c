#include "bridge.h"

#include <string.h>

void *tpi_bridge_open(tp_input *input, size_t size, const tpi_driver *driver) {
    if (tp_input_error(input)->code != TP_OK) return NULL;
    tp_error error;
    tpi_bridge *bridge = tp_allocate(&tp_input_settings(input)->allocator, 1, size, &error);
    if (!bridge) {
        tp_input_fail(input, &error);
        return NULL;
    }
    bridge->input = input;
    bridge->driver = driver;
    bridge->focused = true;
    bridge->may_jump = true;
    /* A game that never sets a shape keeps its own cursor, and a rumble asked for before now is over. */
    bridge->applied.cursor = TP_CURSOR_ARROW;
    tp_requests requests = tp_get_requests(input);
    memcpy(bridge->applied.rumble, requests.rumble, sizeof requests.rumble);
    return bridge;
}

void *tpi_bridge_refuse(tp_input *input, const char *place, const char *reason) {
    tp_error error;
    tp_fail(&error, TP_ERROR_PLATFORM, place, "%s", reason);
    tp_input_fail(input, &error);
    return NULL;
}

void tpi_bridge_free(tpi_bridge *bridge) {
    tp_free(&tp_input_settings(bridge->input)->allocator, bridge);
}

/* With a button down, a platform follows the cursor beyond the window. Each such position needs a leave after it, and
 * those don't merge in the queue, so only the latest is kept until it matters. */
static void send_outside_cursor(tpi_bridge *bridge) {
    if (bridge->outside.type == TP_EVENT_NONE) return;
    tp_push(bridge->input, &bridge->outside);
    tp_push(bridge->input, &(tp_event){.type = TP_EVENT_LEAVE});
    bridge->outside.type = TP_EVENT_NONE;
}

void tpi_bridge_locked(tpi_bridge *bridge, tp_lock lock, bool refused) {
    bridge->may_jump |= lock != bridge->lock;
    bridge->lock = lock;
    bridge->lock_refused = refused;
    tp_push(bridge->input, &(tp_event){.type = TP_EVENT_LOCK, .lock = {lock, refused}});
}

static void apply_lock(tpi_bridge *bridge, tp_lock wanted) {
    const tpi_driver *driver = bridge->driver;
    tp_lock lock = wanted;
    while (!driver->set_lock(bridge, lock) && lock != TP_LOCK_FREE) {
        lock = lock == TP_LOCK_LOCKED ? TP_LOCK_CONFINED : TP_LOCK_FREE;
    }
    if (lock == TP_LOCK_FREE || !driver->lock_answers_later) tpi_bridge_locked(bridge, lock, lock != wanted);
}

void tpi_bridge_update(tpi_bridge *bridge) {
    const tpi_driver *driver = bridge->driver;
    const tp_requests *applied = &bridge->applied;
    tp_requests wanted = tp_get_requests(bridge->input);
    send_outside_cursor(bridge);
    /* A window in the background must not take the cursor, so its request waits. */
    if (!bridge->focused) wanted.lock_serial = applied->lock_serial;
    if (wanted.lock_serial != applied->lock_serial) apply_lock(bridge, wanted.lock);
    if (wanted.cursor != applied->cursor) driver->set_cursor(bridge, wanted.cursor);
    if (wanted.text_entry != applied->text_entry && driver->set_text_entry) {
        driver->set_text_entry(bridge, wanted.text_entry);
    }
    for (int i = 0; i < TP_MAX_PADS && driver->rumble; i++) {
        if (wanted.rumble[i].serial != applied->rumble[i].serial) driver->rumble(bridge, &wanted.rumble[i]);
    }
    bridge->applied = wanted;
}

void tpi_bridge_focus(tpi_bridge *bridge, bool focused) {
    /* A new window can be refused a lock only because its first focus is still on the way. */
    if (focused && bridge->focused && bridge->lock_refused) bridge->applied.lock_serial = 0;
    if (focused == bridge->focused) return;
    bridge->focused = focused;
    bridge->may_jump = true;
    tp_push(bridge->input, &(tp_event){.type = TP_EVENT_FOCUS, .focused = focused});
    if (focused) return;
    for (int i = 0; i < TP_MAX_PADS; i++) bridge->pads[i].sent = (tpi_pad_state){0};
    /* Browsers drop a lock with the focus, and the others still report one that they no longer hold. */
    if (bridge->lock != TP_LOCK_FREE) apply_lock(bridge, TP_LOCK_FREE);
}

void tpi_bridge_stop(tpi_bridge *bridge) {
    if (bridge->lock != TP_LOCK_FREE) apply_lock(bridge, TP_LOCK_FREE);
    /* A loss of focus is what releases everything. Focus then returns, for whatever feeds the input next. */
    tpi_bridge_focus(bridge, false);
    tp_push(bridge->input, &(tp_event){.type = TP_EVENT_FOCUS, .focused = true});
    tpi_bridge_leave(bridge);
    for (int i = 0; i < TP_MAX_PADS; i++) tpi_pad_disconnect(bridge, &bridge->pads[i]);
    for (int usage = 0; usage < TPI_LABELLED_KEYS; usage++) tpi_bridge_label(bridge, usage, 0);
    if (bridge->applied.text_entry && bridge->driver->set_text_entry) bridge->driver->set_text_entry(bridge, false);
}

void tpi_bridge_resize(tpi_bridge *bridge, tp_vec2 points, tp_vec2 pixels) {
    bool minimised = points.x <= 0 || points.y <= 0 || pixels.x <= 0 || pixels.y <= 0;
    if (minimised) return;
    bool changed = pixels.x != bridge->pixels.x || pixels.y != bridge->pixels.y;
    bridge->points = points;
    bridge->pixels = pixels;
    if (changed) tp_push(bridge->input, &(tp_event){.type = TP_EVENT_WINDOW, .window = pixels});
}

void tpi_bridge_key(tpi_bridge *bridge, int usage, bool down, bool repeat) {
    enum { FIRST_KEY = 4, BACKSLASH = 49, NON_US_HASH = 50, LAST_KEY = 231 };
    if (usage < FIRST_KEY || usage > LAST_KEY) return;
    /* No keyboard has both, and most platforms can't tell them apart. */
    if (usage == NON_US_HASH) usage = BACKSLASH;
    tp_push(bridge->input, &(tp_event){.type = TP_EVENT_KEY, .key = {(uint8_t)usage, down, repeat}});
}

void tpi_bridge_button(tpi_bridge *bridge, int number, bool down) {
    send_outside_cursor(bridge);
    tp_push(bridge->input, &(tp_event){.type = TP_EVENT_BUTTON, .button = {(uint8_t)number, down}});
}

/* Dropping every first motion would lose the start of a real one, so only a long one is taken for a jump. */
void tpi_bridge_motion(tpi_bridge *bridge, tp_vec2 motion) {
    const float longest_first = 48;
    if (motion.x == 0 && motion.y == 0) return;
    bool jump = bridge->may_jump && motion.x * motion.x + motion.y * motion.y > longest_first * longest_first;
    bridge->may_jump = false;
    if (!jump) tp_push(bridge->input, &(tp_event){.type = TP_EVENT_MOTION, .motion = motion});
}

void tpi_bridge_wheel(tpi_bridge *bridge, float right, float away) {
    tp_push(bridge->input, &(tp_event){.type = TP_EVENT_WHEEL, .wheel = {.x = right, .y = away}});
}

void tpi_bridge_leave(tpi_bridge *bridge) {
    if (bridge->lock == TP_LOCK_LOCKED) return;
    send_outside_cursor(bridge);
    if (bridge->inside) tp_push(bridge->input, &(tp_event){.type = TP_EVENT_LEAVE});
    bridge->inside = false;
    bridge->may_jump = true;
}

static tp_vec2 to_pixels(const tpi_bridge *bridge, float x, float y) {
    if (bridge->points.x <= 0) return (tp_vec2){x, y};
    return (tp_vec2){x * (bridge->pixels.x / bridge->points.x), y * (bridge->pixels.y / bridge->points.y)};
}

void tpi_bridge_cursor(tpi_bridge *bridge, tp_vec2 at, tp_vec2 corner) {
    if (bridge->lock == TP_LOCK_LOCKED) return;
    tp_cursor_event cursor = {to_pixels(bridge, at.x, at.y), to_pixels(bridge, corner.x + at.x, corner.y + at.y)};
    bridge->cursor = at;
    bridge->inside = at.x >= 0 && at.y >= 0 && at.x < bridge->points.x && at.y < bridge->points.y;
    bridge->outside = (tp_event){.type = bridge->inside ? TP_EVENT_NONE : TP_EVENT_CURSOR, .cursor = cursor};
    if (bridge->inside) tp_push(bridge->input, &(tp_event){.type = TP_EVENT_CURSOR, .cursor = cursor});
}

void tpi_bridge_touch(tpi_bridge *bridge, tp_touch_phase phase, uint64_t finger, tp_vec2 at) {
    tp_touch_event touch = {phase, (uint32_t)(finger ^ finger >> 32), to_pixels(bridge, at.x, at.y)};
    tp_push(bridge->input, &(tp_event){.type = TP_EVENT_TOUCH, .touch = touch});
}
