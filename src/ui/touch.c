/* What fingers mean: on a region they press it, two together pinch and pan, and one that stays put taps. */
#include <math.h>

#include "ui/ui.h"

static tpi_spot landing_of(const tpi_finger *finger) {
    return (tpi_spot){.at = finger->landed, .known = true, .inside = true};
}

/* Physical pixels in a design pixel, in the topmost view at a place, or else the lowest. */
static tp_vec2 scale_at(const tpi_ui *ui, tp_vec2 at) {
    tp_vec2 scale = {1, 1};
    for (int view = ui->view_count - 1; view >= 0; view--) {
        if (ui->viewports[view].valid) scale = ui->viewports[view].scale;
        if (tp_viewport_contains(&ui->viewports[view], at)) break;
    }
    return scale;
}

static double design_length(tp_vec2 pixels, tp_vec2 scale) {
    double x = (double)pixels.x / scale.x, y = (double)pixels.y / scale.y;
    return sqrt(x * x + y * y);
}

static double design_gap(tp_vec2 a, tp_vec2 b, tp_vec2 scale) {
    return design_length((tp_vec2){a.x - b.x, a.y - b.y}, scale);
}

static tpi_change *set_finger_switch(tpi_ui *ui, unsigned slot, bool down) {
    unsigned lane = TPI_LANE_FINGER + slot;
    return tpi_latch_set(&ui->devices->latch, tpi_home(lane, 0), lane, 0, down);
}

static void judge_landing(tpi_ui *ui, tpi_finger *finger, bool world_blocked) {
    finger->judged = true;
    finger->world_blocked = world_blocked;
    finger->on_ui = tpi_ui_covers(ui, landing_of(finger));
    int index = tpi_region_at(ui, landing_of(finger));
    unsigned slot = tpi_lowest_bit(~(uint64_t)ui->finger_slots);
    if (index < 0 || finger->cancelled || slot >= TP_MAX_FINGERS) return;
    ui->finger_slots |= 1U << slot;
    finger->slot = (uint8_t)(slot + 1);
    ui->thumbs[slot] = ui->regions[index];
    tpi_change *press = set_finger_switch(ui, slot, true);
    if (press) press->spot = landing_of(finger);
}

static void work_region(tpi_ui *ui, const tpi_finger *finger) {
    unsigned slot = finger->slot - 1U;
    if (!finger->cancelled) tpi_move_thumb(ui, slot, finger->at);
    if (!finger->lifted_serial) return;
    tpi_lift_thumb(ui, slot);
    set_finger_switch(ui, slot, false);
    ui->finger_slots &= ~(1U << slot);
}

static bool is_free_finger(const tpi_finger *finger) {
    return !finger->on_ui && !finger->cancelled;
}

static bool is_sliding(const tpi_finger *finger) {
    return finger->strayed && (finger->at.x != finger->from.x || finger->at.y != finger->from.y);
}

/* What a finger does after its partner has lifted is no part of their gesture. */
static tp_vec2 place_beside(const tpi_finger *finger, const tpi_finger *partner) {
    bool outlasts =
        partner->lifted_serial && (!finger->lifted_serial || finger->lifted_serial > partner->lifted_serial);
    return outlasts ? finger->at_last_lift : finger->at;
}

static void pinch_and_pan(tpi_ui *ui, tpi_finger *a, tpi_finger *b) {
    tp_vec2 scale = scale_at(ui, a->landed), a_at = place_beside(a, b), b_at = place_beside(b, a);
    double pinch = design_gap(a_at, b_at, scale) - design_gap(a->from, b->from, scale);
    double pan_x = ((double)a_at.x - a->from.x + b_at.x - b->from.x) / 2 / scale.x;
    double pan_y = ((double)a_at.y - a->from.y + b_at.y - b->from.y) / 2 / scale.y;
    if (!isfinite(pinch + pan_x + pan_y)) return;
    double *sums = tpi_open_span(ui->devices)->sums;
    sums[TPI_SUM_PINCH] += pinch;
    sums[TPI_SUM_PAN] += pan_x;
    sums[TPI_SUM_PAN + 1] += pan_y;
    /* The finger that anchors a pinch hasn't strayed, but it is no tap. */
    b->pinched += pinch;
    bool pinching = fabs(b->pinched) >= ui->devices->settings.tuning.tap_distance;
    if (pinching || is_sliding(a) || is_sliding(b)) a->gestured = b->gestured = true;
}

static void find_gesture(tpi_ui *ui) {
    tpi_finger *first = NULL;
    for (tpi_finger *finger = ui->devices->fingers; finger < ui->devices->fingers + ui->devices->finger_count;
         finger++) {
        if (!is_free_finger(finger)) continue;
        if (first && (!first->lifted_serial || finger->landed_serial < first->lifted_serial)) {
            pinch_and_pan(ui, first, finger);
            return;
        }
        first = finger;
    }
}

static void press_tap(tpi_latch *latch, const tpi_finger *finger) {
    tpi_change *press = tpi_latch_pulse(latch, TPI_LANE_LEFT, 0, landing_of(finger));
    if (press) press->others.words[TPI_FIRST_MODIFIER / 64] = finger->modifier_keys;
}

void tpi_ui_hear_fingers(tpi_ui *ui, bool world_blocked) {
    tpi_devices *devices = ui->devices;
    if (ui->thumbs[TPI_MOUSE_THUMB].control.code) tpi_follow_mouse_thumb(ui);

    tpi_finger *end = devices->fingers + devices->finger_count;
    for (tpi_finger *finger = devices->fingers; finger < end; finger++) {
        if (!finger->judged) judge_landing(ui, finger, world_blocked);
        if (finger->slot) work_region(ui, finger);
        finger->strayed |=
            design_length(finger->furthest, scale_at(ui, finger->landed)) >= devices->settings.tuning.tap_distance;
    }
    find_gesture(ui);
    for (const tpi_finger *finger = devices->fingers; finger < end; finger++) {
        bool taps = finger->lifted_serial && is_free_finger(finger) && !finger->strayed && !finger->gestured;
        /* A press has one owner, so a modal context that came or went since the landing gets no tap. */
        if (taps && finger->world_blocked == world_blocked) press_tap(&devices->latch, finger);
    }
}
