/* Events: from the adapter into the queue, and from the queue into the state of the devices. */
#include <math.h>
#include <string.h>

#include "base/bits.h"
#include "base/utf8.h"
#include "device/state.h"

/* The wheel makes this many: its steps and its pixels, each as a vector and as z. */
enum { MOST_CHANGES_AN_EVENT = 4 };

static const double pixels_a_step = 120;
static const double largest_delta = 1e8;

static bool is_finite_pair(tp_vec2 pair) {
    return isfinite(pair.x) && isfinite(pair.y);
}

/* A finger may lift or be cancelled with no place, and is judged when its turn comes. */
static bool has_finite_numbers(const tp_event *event) {
    const tp_wheel_event *wheel = &event->wheel;
    const tp_sensor_event *sensor = &event->sensor;
    switch (event->type) {
    case TP_EVENT_MOTION: return is_finite_pair(event->motion);
    case TP_EVENT_CURSOR: return is_finite_pair(event->cursor.window) && is_finite_pair(event->cursor.desktop);
    case TP_EVENT_WHEEL:
        return isfinite(wheel->x) && isfinite(wheel->y) && isfinite(wheel->z) && isfinite(wheel->per_step);
    case TP_EVENT_TOUCH: return event->touch.phase != TP_TOUCH_MOVE || is_finite_pair(event->touch.at);
    case TP_EVENT_PAD_AXIS: return isfinite(event->pad_axis.value);
    case TP_EVENT_JOYSTICK: return isfinite(event->joystick.value);
    case TP_EVENT_GYRO:
    case TP_EVENT_ACCELEROMETER:
        return isfinite(sensor->x) && isfinite(sensor->y) && isfinite(sensor->z) && isfinite(sensor->seconds) &&
               (sensor->seconds > 0 || event->type == TP_EVENT_ACCELEROMETER);
    case TP_EVENT_WINDOW: return is_finite_pair(event->window);
    case TP_EVENT_SCALE: return isfinite(event->scale) && event->scale > 0;
    default: return true;
    }
}

/* So that no sum of motion or of the wheel becomes infinite. */
static double within_reach(double delta) {
    return fabs(delta) > largest_delta ? copysign(largest_delta, delta) : delta;
}

void tp_push(tp_input *input, const tp_event *event) {
    if (!has_finite_numbers(event)) return;
    tpi_queue_push(&tpi_devices_in(input)->queue, event);
}

void tp_push_text(tp_input *input, const char *text) {
    for (size_t left = strlen(text); left;) {
        size_t length = tpi_whole_characters(text, left, TP_EVENT_TEXT_SIZE - 1);
        tp_event event = {.type = TP_EVENT_TEXT, .text = {0}};
        memcpy(event.text, text, length);
        tp_push(input, &event);
        text += length;
        left -= length;
    }
}

static tpi_change change_of_now(tpi_devices *devices, tpi_change_type type) {
    return (tpi_change){.serial = ++devices->serial,
                        .point = tpi_cursor_of(&devices->mouse),
                        .type = (uint8_t)type,
                        .modifiers = (uint8_t)((devices->modifier_keys | devices->modifier_keys >> 4) & 0xf)};
}

static tpi_change *add_change(tpi_devices *devices, tpi_change_type type) {
    assert(devices->change_count < TPI_MAX_CHANGES);
    tpi_change *change = &devices->changes[devices->change_count++];
    *change = change_of_now(devices, type);
    return change;
}

static void on_control(tpi_devices *devices, const tp_event *event, int unit, float value) {
    tpi_element control = tpi_element_of(tpi_code_of_event(event), (unsigned)unit);
    if (!control.code) return;
    tpi_change cause = change_of_now(devices, TPI_CHANGE_ELEMENT);
    devices->change_count += tpi_set_control(devices, control, value, &cause, &devices->changes[devices->change_count]);
}

static void on_key(tpi_devices *devices, const tp_event *event) {
    if (event->key.repeat) return;
    on_control(devices, event, 0, event->key.down);
    if (!tpi_modifier_of(event->key.usage)) return;
    unsigned bit = 1U << (event->key.usage - TPI_KEY_MODIFIERS);
    devices->modifier_keys = (uint8_t)(event->key.down ? devices->modifier_keys | bit : devices->modifier_keys & ~bit);
}

/* Returns the change that a move of the mouse can merge into, or NULL. The queue merges these too, and doing it again
 * here keeps a frame the same however often the queue was drained. */
static tpi_change *open_mouse_move(tpi_devices *devices, tpi_change_type type) {
    for (int i = devices->change_count - 1; i >= 0 && i >= devices->change_count - 2; i--) {
        tpi_change *change = &devices->changes[i];
        bool is_motion = change->type == TPI_CHANGE_DELTA && change->element.code == TPI_MOTION;
        if (!is_motion && change->type != TPI_CHANGE_CURSOR) break;
        if (change->type == type) return change;
    }
    return NULL;
}

static void on_delta(tpi_devices *devices, unsigned code, int unit, double x, double y) {
    if ((x == 0 && y == 0) || isnan(x) || isnan(y)) return;
    const double amount[2] = {within_reach(x), within_reach(y)};
    tpi_change *change = code == TPI_MOTION ? open_mouse_move(devices, TPI_CHANGE_DELTA) : NULL;
    if (!change) change = add_change(devices, TPI_CHANGE_DELTA);
    change->element = tpi_element_of(code, (unsigned)unit);
    for (int i = 0; i < 2; i++) change->amount[i] += amount[i];
    tpi_add_delta(devices, change->element, amount);
}

static void on_wheel(tpi_devices *devices, const tp_wheel_event *wheel) {
    bool lines = wheel->unit == TP_WHEEL_LINES;
    double per_step = wheel->per_step > 0 ? wheel->per_step : lines ? 1 : pixels_a_step;
    double pixels = lines ? devices->tuning->line_pixels : 1;
    on_delta(devices, TPI_WHEEL, 0, wheel->x / per_step, wheel->y / per_step);
    on_delta(devices, TPI_WHEEL_Z, 0, wheel->z / per_step, 0);
    on_delta(devices, TPI_SCROLL, 0, wheel->x * pixels, wheel->y * pixels);
    on_delta(devices, TPI_SCROLL_Z, 0, wheel->z * pixels, 0);
}

static void on_cursor(tpi_devices *devices, const tp_cursor_event *cursor) {
    tp_mouse *mouse = &devices->mouse;
    if (mouse->lock == TP_LOCK_LOCKED) return;
    tpi_change *change = open_mouse_move(devices, TPI_CHANGE_CURSOR);
    if (!change) {
        change = add_change(devices, TPI_CHANGE_CURSOR);
        change->from = change->point;
    }
    mouse->position = cursor->window;
    mouse->desktop = cursor->desktop;
    mouse->known = mouse->inside = true;
    change->point = tpi_cursor_of(mouse);
}

static void on_lock(tpi_devices *devices, const tp_lock_event *lock) {
    if ((unsigned)lock->state > TP_LOCK_LOCKED) return;
    tp_mouse *mouse = &devices->mouse;
    if (lock->refused) {
        const char *outcome = lock->state == TP_LOCK_FREE ? "stays visible and free" : "is confined instead";
        tp_log_write(devices->log, "the platform refused to hold the cursor, so it %s", outcome);
    }
    mouse->lock_lost |= lock->state < mouse->lock && lock->state < devices->wanted_lock;
    mouse->lock = lock->state;
}

static void on_text(tpi_devices *devices, const char text[TP_EVENT_TEXT_SIZE]) {
    const char *end = memchr(text, '\0', TP_EVENT_TEXT_SIZE);
    size_t length = end ? (size_t)(end - text) : TP_EVENT_TEXT_SIZE;
    if (devices->text_length + length >= TPI_TEXT_SIZE) {
        devices->drops.events++;
        return;
    }
    memcpy(devices->text + devices->text_length, text, length);
    devices->text_length += length;
}

static void change_finger(tpi_devices *devices, unsigned finger, tp_touch_phase phase, tp_vec2 at) {
    bool down = phase == TP_TOUCH_BEGIN || phase == TP_TOUCH_MOVE;
    devices->fingers_down = down ? devices->fingers_down | 1U << finger : devices->fingers_down & ~(1U << finger);
    tpi_change *change = add_change(devices, TPI_CHANGE_FINGER);
    change->element.unit = (uint8_t)finger;
    change->point = (tpi_screen_point){.at = at, .known = is_finite_pair(at), .inside = true};
    change->phase = phase;
}

static void on_touch(tpi_devices *devices, const tp_touch_event *touch) {
    for (unsigned finger = 0; finger < TP_MAX_FINGERS; finger++) {
        if (!(devices->fingers_down >> finger & 1) || devices->finger_ids[finger] != touch->id) continue;
        /* An id that lands twice has lost its lifting on the way. */
        bool goes_on = touch->phase == TP_TOUCH_MOVE || touch->phase == TP_TOUCH_END;
        change_finger(devices, finger, goes_on ? touch->phase : TP_TOUCH_CANCEL, touch->at);
    }
    if (touch->phase != TP_TOUCH_BEGIN || !is_finite_pair(touch->at)) return;
    unsigned finger = tpi_lowest_bit(~(uint64_t)devices->fingers_down);
    if (finger == TP_MAX_FINGERS) {
        devices->drops.fingers++;
        return;
    }
    devices->finger_ids[finger] = touch->id;
    change_finger(devices, finger, TP_TOUCH_BEGIN, touch->at);
}

static void lose_devices(tpi_devices *devices, tp_devices lost) {
    if (!lost) return;
    tpi_reset_devices(devices, lost, false);
    for (int seat = 0; seat < TP_MAX_JOYSTICKS; seat++) {
        if (lost & (tp_devices)TP_DEVICE_JOYSTICK1 << seat) devices->joysticks[seat].heard = 0;
    }
    if (lost & TP_DEVICE_KEYBOARD) devices->modifier_keys = 0;
    if (lost & TP_DEVICE_TOUCH) devices->fingers_down = 0;
    add_change(devices, TPI_CHANGE_LOSS)->lost = lost;
    for (; lost; lost &= lost - 1) devices->lost_at[tpi_lowest_bit(lost)] = devices->serial;
}

/* Platforms go on sending a pad's events to a window that has lost the focus. */
static void on_pad_control(tpi_devices *devices, const tp_event *event, uint32_t device, float value) {
    int seat = tpi_seat_of_device(devices, device, event->type == TP_EVENT_JOYSTICK);
    if (seat >= 0 && devices->focused) on_control(devices, event, seat, value);
}

static void on_joystick(tpi_devices *devices, const tp_event *event) {
    int seat = tpi_seat_of_device(devices, event->joystick.device, true);
    on_pad_control(devices, event, event->joystick.device, event->joystick.value);
    if (seat < 0 || tpi_code_of_event(event) || devices->joysticks[seat].told_of_limit) return;
    devices->joysticks[seat].told_of_limit = true;
    tp_log_write(devices->log, "joystick %d works only up to the limits of %d buttons, %d axes and %d hats", seat + 1,
                 TP_MAX_JOYSTICK_BUTTONS, TP_MAX_JOYSTICK_AXES, TP_MAX_JOYSTICK_HATS);
}

static void on_sensor(tpi_devices *devices, const tp_event *event) {
    int seat = tpi_seat_of_device(devices, event->sensor.device, false);
    if (seat < 0) return;
    if (event->type == TP_EVENT_ACCELEROMETER) {
        tpi_gyro_feel_gravity(&devices->gyros[seat], &event->sensor);
        return;
    }
    tp_dvec2 turn = tpi_gyro_turn(&devices->gyros[seat], &event->sensor);
    if (devices->focused) on_delta(devices, TPI_GYRO, seat, turn.x, turn.y);
}

static void on_event(tpi_devices *devices, const tp_event *event) {
    switch (event->type) {
    case TP_EVENT_KEY: on_key(devices, event); break;
    case TP_EVENT_BUTTON: on_control(devices, event, 0, event->button.down); break;
    case TP_EVENT_CURSOR: on_cursor(devices, &event->cursor); break;
    case TP_EVENT_LEAVE: devices->mouse.inside = false; break;
    case TP_EVENT_MOTION: on_delta(devices, TPI_MOTION, 0, event->motion.x, event->motion.y); break;
    case TP_EVENT_WHEEL: on_wheel(devices, &event->wheel); break;
    case TP_EVENT_TOUCH: on_touch(devices, &event->touch); break;
    case TP_EVENT_TEXT: on_text(devices, event->text); break;
    case TP_EVENT_CONNECT: tpi_connect(devices, event->connect); break;
    case TP_EVENT_DISCONNECT: lose_devices(devices, tpi_disconnect(devices, event->connect.device)); break;
    case TP_EVENT_PAD_BUTTON: on_pad_control(devices, event, event->pad_button.device, event->pad_button.down); break;
    case TP_EVENT_PAD_AXIS: on_pad_control(devices, event, event->pad_axis.device, event->pad_axis.value); break;
    case TP_EVENT_JOYSTICK: on_joystick(devices, event); break;
    case TP_EVENT_GYRO:
    case TP_EVENT_ACCELEROMETER: on_sensor(devices, event); break;
    case TP_EVENT_FOCUS:
        devices->focused = event->focused;
        if (!event->focused) lose_devices(devices, TP_DEVICE_ALL);
        break;
    case TP_EVENT_WINDOW: devices->window = event->window; break;
    case TP_EVENT_SCALE: devices->window_scale = event->scale; break;
    case TP_EVENT_LOCK: on_lock(devices, &event->lock); break;
    case TP_EVENT_LABEL:
        memcpy(devices->key_labels[event->label.usage], event->label.text, sizeof event->label.text - 1);
        devices->names_moved = true;
        break;
    case TP_EVENT_APPLE:
        devices->apple = event->apple;
        devices->names_moved = true;
        break;
    default: break;
    }
}

bool tpi_drain_queue(tpi_devices *devices) {
    if (!devices->batch) devices->batch = tpi_queue_take(&devices->queue);
    const tpi_batch *batch = devices->batch;
    for (;;) {
        if (devices->change_count > TPI_MAX_CHANGES - MOST_CHANGES_AN_EVENT) return false;
        if (devices->next_event == batch->count) break;
        const tp_event *event = &batch->events[devices->next_event++];
        on_event(devices, event);
        if (devices->listener) devices->listener(devices->listener_user, event);
    }
    if (batch->jammed) lose_devices(devices, TP_DEVICE_ALL);
    devices->drops.events += batch->dropped;
    if (batch->dropped) tp_log_write(devices->log, "the event queue overflowed, so its oldest presses were dropped");
    devices->batch = NULL;
    devices->next_event = 0;
    return true;
}
