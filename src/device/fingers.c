/* Fingers as they land, move and lift. What they mean depends on the regions, so the UI stage decides that. */
#include <math.h>

#include "device/devices.h"

static tpi_finger *finger_down_with(tpi_devices *devices, uint32_t id) {
    for (int i = 0; i < devices->finger_count; i++) {
        if (devices->fingers[i].id == id && !devices->fingers[i].lifted_serial) return &devices->fingers[i];
    }
    return NULL;
}

static void lift_finger(tpi_devices *devices, tpi_finger *finger, bool cancelled) {
    finger->cancelled = cancelled;
    if (finger->lifted_serial) return;
    finger->lifted_serial = ++devices->latch.serial;
    for (tpi_finger *other = devices->fingers; other < devices->fingers + devices->finger_count; other++) {
        if (!other->lifted_serial) other->at_last_lift = other->at;
    }
}

static void land_finger(tpi_devices *devices, const tp_touch_event *touch) {
    int down = 0;
    for (int i = 0; i < devices->finger_count; i++) down += !devices->fingers[i].lifted_serial;
    if (down == TP_MAX_FINGERS || devices->finger_count == TPI_FINGER_RECORDS) {
        devices->drops.fingers += down == TP_MAX_FINGERS;
        devices->latch.dropped += down < TP_MAX_FINGERS;
        return;
    }
    /* What a lone finger did before the second landed is no part of their gesture. */
    for (int i = 0; down == 1 && i < devices->finger_count; i++) {
        if (!devices->fingers[i].lifted_serial) devices->fingers[i].from = devices->fingers[i].at;
    }
    tpi_note_use(devices, TPI_TOUCH);
    devices->fingers[devices->finger_count++] =
        (tpi_finger){.id = touch->id,
                     .landed_serial = devices->latch.serial,
                     .landed = touch->at,
                     .at = touch->at,
                     .from = touch->at,
                     .modifier_keys = devices->latch.live.words[TPI_FIRST_MODIFIER / 64]};
}

static void move_finger(tpi_finger *finger, tp_vec2 at) {
    finger->at = at;
    tp_vec2 offset = {at.x - finger->landed.x, at.y - finger->landed.y}, furthest = finger->furthest;
    if (offset.x * offset.x + offset.y * offset.y > furthest.x * furthest.x + furthest.y * furthest.y) {
        finger->furthest = offset;
    }
}

void tpi_hear_touch(tpi_devices *devices, const tp_touch_event *touch) {
    bool has_place = isfinite(touch->at.x) && isfinite(touch->at.y);
    tpi_finger *finger = finger_down_with(devices, touch->id);
    if (touch->phase == TP_TOUCH_BEGIN) {
        if (finger) lift_finger(devices, finger, true);
        if (has_place) land_finger(devices, touch);
    } else if (finger) {
        if (has_place && touch->phase != TP_TOUCH_CANCEL) move_finger(finger, touch->at);
        if (touch->phase != TP_TOUCH_MOVE) lift_finger(devices, finger, touch->phase != TP_TOUCH_END);
    }
}

void tpi_cancel_fingers(tpi_devices *devices) {
    for (int i = 0; i < devices->finger_count; i++) lift_finger(devices, &devices->fingers[i], true);
}

void tpi_fingers_end_tick(tpi_devices *devices) {
    int kept = 0;
    for (int i = 0; i < devices->finger_count; i++) {
        devices->fingers[i].from = devices->fingers[i].at;
        if (!devices->fingers[i].lifted_serial) devices->fingers[kept++] = devices->fingers[i];
    }
    devices->finger_count = kept;
}
