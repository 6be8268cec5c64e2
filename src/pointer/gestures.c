/* Follows each press over the world until it is a click, a drag or nothing. */
#include <string.h>

#include "pointer/pointer.h"

static bool is_further_than(const tpi_pointer *pointer, tpi_place from, tp_vec2 to, float design_pixels) {
    tp_vec2 scale = pointer->views.viewports[from.view].scale;
    double x = ((double)to.x - from.at.x) / scale.x, y = ((double)to.y - from.at.y) / scale.y;
    return x * x + y * y > (double)design_pixels * design_pixels;
}

static uint8_t count_press(tpi_pointer *pointer, unsigned button, tpi_place place) {
    const tp_tuning *tuning = &pointer->devices->settings.tuning;
    tpi_last_press *last = &pointer->last_presses[button];
    bool counts_on = pointer->tick - last->tick <= (uint64_t)tuning->double_ticks &&
                     !is_further_than(pointer, place, last->at, tuning->double_distance);
    *last =
        (tpi_last_press){pointer->tick, place.at, (uint8_t)(counts_on ? last->count + (last->count < UINT8_MAX) : 1)};
    return last->count;
}

/* Returns NULL where there is no world to press on. */
static tpi_gesture *start_gesture(tpi_pointer *pointer, unsigned button, tpi_spot spot, const tpi_switch_set *down) {
    const tp_pointer_desc *settings = pointer->settings;
    if (button >= TPI_CLICK_BUTTONS || !(settings->button_mask >> button & 1)) return NULL;
    tpi_place place = tpi_place_of(&pointer->views, spot, 0);
    if (!place.in_picture) return NULL;
    tpi_gesture gesture = {.button = (uint8_t)button,
                           .modifiers = (uint8_t)tpi_modifiers_in(down),
                           .count = count_press(pointer, button, place),
                           .began = place,
                           .pick = tpi_pick_at(&pointer->views, place),
                           .now = spot};
    if (!gesture.pick.has_point) return NULL;
    if (pointer->gesture_count == TPI_MOST_GESTURES) {
        pointer->devices->latch.dropped++;
        return NULL;
    }
    pointer->gestures[pointer->gesture_count] = gesture;
    return &pointer->gestures[pointer->gesture_count++];
}

static void start_presses(tpi_pointer *pointer) {
    const tpi_latch *latch = &pointer->devices->latch;
    for (const tpi_change *press = latch->changes; press < latch->changes + latch->count; press++) {
        if (!tpi_is_new_press(press) || press->lane < TPI_LANE_LEFT) continue;
        tpi_gesture *gesture =
            start_gesture(pointer, press->lane - (unsigned)TPI_LANE_MOUSE, press->spot, &press->others);
        if (!gesture) continue;
        gesture->which = press->which;
        gesture->released = !pointer->settings->drag || press->which == TPI_SWITCH_TAP;
    }
}

static void start_finger_drags(tpi_pointer *pointer) {
    const tpi_devices *devices = pointer->devices;
    for (const tpi_finger *finger = devices->fingers; finger < devices->fingers + devices->finger_count; finger++) {
        if (!finger->strayed || finger->on_ui || finger->gestured || finger->cancelled) continue;
        if (finger->landed_serial <= pointer->last_finger) continue;
        pointer->last_finger = finger->landed_serial;
        tpi_spot landing = {.at = finger->landed, .known = true, .inside = true};
        tpi_gesture *gesture = start_gesture(pointer, TP_MOUSE_LEFT, landing, &devices->latch.live);
        if (!gesture) continue;
        gesture->finger = finger->landed_serial;
        gesture->moved = true;
    }
}

static void follow_finger(const tpi_devices *devices, tpi_gesture *gesture) {
    for (const tpi_finger *finger = devices->fingers; finger < devices->fingers + devices->finger_count; finger++) {
        if (finger->landed_serial != gesture->finger) continue;
        gesture->now.at = finger->at;
        gesture->released = finger->lifted_serial != 0;
        gesture->cancelled |= finger->cancelled || finger->gestured;
    }
}

/* Where the button came up counts, and not where the cursor has gone since. */
static void follow_button(const tpi_pointer *pointer, tpi_gesture *gesture) {
    const tpi_latch *latch = &pointer->devices->latch;
    const tpi_change *release = tpi_latch_next_release(latch, gesture->which);
    gesture->now = release && !release->aborted ? release->spot : tpi_spot_of(&pointer->devices->mouse);
    gesture->released = release && release->due;
    gesture->cancelled |= gesture->released && release->aborted;
    gesture->moved |= !gesture->now.locked && is_further_than(pointer, gesture->began, gesture->now.at,
                                                              pointer->devices->settings.tuning.drag_distance);
}

void tpi_follow_gestures(tpi_pointer *pointer, bool blocked) {
    const tpi_devices *devices = pointer->devices;
    const tp_pointer_desc *settings = pointer->settings;
    for (int i = 0; i < pointer->gesture_count; i++) pointer->gestures[i].cancelled |= blocked || devices->let_go;
    if (!blocked && (settings->click != TP_CLICK_NONE || settings->drag)) start_presses(pointer);
    if (!blocked && settings->drag) start_finger_drags(pointer);
    if (blocked && devices->finger_count)
        pointer->last_finger = devices->fingers[devices->finger_count - 1].landed_serial;

    for (int i = 0; i < pointer->gesture_count; i++) {
        tpi_gesture *gesture = &pointer->gestures[i];
        if (!gesture->released && gesture->finger) follow_finger(devices, gesture);
        if (!gesture->released && !gesture->finger) follow_button(pointer, gesture);
        bool unwanted_click = gesture->released && !gesture->moved && settings->click == TP_CLICK_NONE;
        if (!unwanted_click && (!gesture->cancelled || gesture->begun)) continue;
        tpi_end_gesture(pointer, gesture);
        i--;
    }
}

tpi_gesture *tpi_gesture_to_tell(tpi_pointer *pointer) {
    tpi_gesture *first_ready = NULL;
    for (tpi_gesture *gesture = pointer->gestures; gesture < pointer->gestures + pointer->gesture_count; gesture++) {
        if (gesture->begun) return gesture;
        if (!first_ready && (gesture->moved || gesture->released)) first_ready = gesture;
    }
    return first_ready;
}

void tpi_end_gesture(tpi_pointer *pointer, tpi_gesture *gesture) {
    const tpi_gesture *end = pointer->gestures + --pointer->gesture_count;
    memmove(gesture, gesture + 1, (size_t)(end - gesture) * sizeof *gesture);
}
