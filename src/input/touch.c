#include "input/touch.h"

#include <math.h>
#include <string.h>

#include "input/owners.h"

/* A finger scrolls one step as it strays, and then one for each this many times that distance: about a row. */
static const double scroll_step = 4;

/* A change of a finger, as the press of a control. */
static tpi_change as_press_of(unsigned code, const tpi_change *change) {
    return (tpi_change){change->serial,     change->point,     tpi_element_of(code, 0),
                        TPI_CHANGE_ELEMENT, change->modifiers, {{0}}};
}

static void land_finger(tp_input *input, int index, const tpi_change *change) {
    tpi_change press = as_press_of(TPI_UI_FINGER, change);
    tpi_owner owner = tpi_owner_of(input, &press);
    tpi_finger *finger = &input->fingers[index];
    *finger = (tpi_finger){.in_world = owner.type == TPI_OWNER_GAME,
                           .landing = *change,
                           .at = change->point.at,
                           .scrolled_to = change->point.at.y};
    memcpy(finger->held, input->router.held, sizeof finger->held);
    if (owner.region) tpi_press_region(input, index, owner.region, &press);
}

/* The content follows the finger, so dragging it down scrolls up. */
static void scroll_region(tp_input *input, tpi_finger *finger, const tp_region *region, const tpi_change *move) {
    for (int steps = 0; steps < TPI_MAX_WAITING; steps++) {
        tp_vec2 from = {finger->landing.point.at.x, finger->scrolled_to}, to = {from.x, finger->at.y};
        double distance = tpi_finger_distance(input, from, to);
        double step = input->map.settings.tuning.tap_distance * (finger->spent ? scroll_step : 1);
        tpi_change press = as_press_of(TPI_WHEEL_STEPS + (to.y > from.y ? TPI_UP : TPI_DOWN), move);
        tp_action action = tpi_region_reply(input, region, press.element.code);
        if (distance < step || distance == 0 || !action.id) return;
        finger->spent = true;
        finger->scrolled_to = (float)(from.y + (to.y - from.y) * step / distance);
        tpi_pulse_for_region(input, action, &press);
    }
    finger->scrolled_to = finger->at.y;
}

static void route_gesture(tp_input *input, unsigned code, double x, double y, const tpi_change *cause) {
    tpi_change delta = {cause->serial, cause->point, tpi_element_of(code, 0), TPI_CHANGE_DELTA, .amount = {x, y}};
    if (!isfinite((float)x) || !isfinite((float)y)) return;
    tpi_add_delta(&input->map.devices, delta.element, delta.amount);
    tpi_route_delta(input, &delta);
}

static tpi_world_press *drag_of(tp_input *input, const tpi_finger *finger) {
    return tpi_world_press_of(input, tpi_element_of(TPI_TAP, 0), (int)(finger - input->fingers));
}

/* The finger in the world that landed next after the serial `after`, or NULL. */
static tpi_finger *next_in_world(tp_input *input, uint64_t after) {
    tpi_finger *next = NULL;
    for (tpi_finger *finger = input->fingers; finger < input->fingers + TP_MAX_FINGERS; finger++) {
        uint64_t serial = finger->landing.serial;
        if (finger->in_world && serial > after && (!next || serial < next->landing.serial)) next = finger;
    }
    return next;
}

/* The first two fingers in the world are a pair. `moved` has come from `from`. */
static void pinch_and_pan(tp_input *input, tpi_finger *moved, tp_vec2 from, const tpi_change *move) {
    tpi_finger *first = next_in_world(input, 0), *second = next_in_world(input, first->landing.serial);
    if (!second || (moved != first && moved != second)) return;
    tp_vec2 anchor = (moved == first ? second : first)->at;
    int view = tpi_locate(&input->views, first->landing.point, 0).view;
    tp_vec2 scale = input->views.viewports[view].valid ? input->views.viewports[view].scale : (tp_vec2){1, 1};
    double pinch = tpi_design_distance(&input->views, view, anchor, moved->at) -
                   tpi_design_distance(&input->views, view, anchor, from);
    route_gesture(input, TPI_PINCH, pinch, 0, move);
    route_gesture(input, TPI_PAN, ((double)moved->at.x - from.x) / 2 / scale.x,
                  ((double)moved->at.y - from.y) / 2 / scale.y, move);

    /* The finger that anchors a pinch hasn't strayed, but it is no tap. */
    second->pinched += tpi_finger_distance(input, anchor, moved->at) - tpi_finger_distance(input, anchor, from);
    if (!moved->strayed && fabs(second->pinched) < input->map.settings.tuning.tap_distance) return;
    tpi_finger *const pair[] = {first, second};
    for (int i = 0; i < 2; i++) {
        tpi_world_press *drag = drag_of(input, pair[i]);
        if (drag) drag->cancelled = true;
        pair[i]->spent = true;
    }
}

static void move_finger(tp_input *input, int index, const tpi_change *move) {
    tpi_finger *finger = &input->fingers[index];
    const tpi_region_press *on_region = &input->router.region_presses[index];
    tp_vec2 from = finger->at;
    if (!move->point.known || (move->point.at.x == from.x && move->point.at.y == from.y)) return;
    finger->at = move->point.at;
    tpi_move_on_region(input, index, move);
    if (on_region->down && !on_region->region.control.code) scroll_region(input, finger, &on_region->region, move);
    if (!finger->in_world) return;

    bool had_strayed = finger->strayed;
    finger->strayed |=
        tpi_finger_distance(input, finger->landing.point.at, finger->at) >= input->map.settings.tuning.tap_distance;
    pinch_and_pan(input, finger, from, move);
    if (finger->strayed && !had_strayed && !finger->spent && input->map.settings.pointer.drag) {
        tpi_change press = as_press_of(TPI_TAP, &finger->landing);
        tpi_press_world(input, &press, index);
    }
    tpi_world_press *drag = drag_of(input, finger);
    if (drag) drag->now = move->point;
}

/* A finger chooses only as it lifts, since until then it may be the start of a swipe. */
static void choose_region(tp_input *input, const tp_region *region, const tpi_change *lift) {
    tpi_change press[2], release[2];
    tpi_set_control(&input->map.devices, tpi_element_of(TPI_UI_FINGER, 0), 1, lift, press);
    tpi_set_control(&input->map.devices, tpi_element_of(TPI_UI_FINGER, 0), 0, lift, release);
    tpi_send_command(input, region, press);
}

static void lift_finger(tp_input *input, int index, const tpi_change *lift) {
    tpi_finger *finger = &input->fingers[index];
    const tpi_region_press *on_region = &input->router.region_presses[index];
    bool cancelled = lift->phase == TP_TOUCH_CANCEL, counts = !cancelled && !finger->spent;
    if (counts && on_region->down && on_region->region.command.kind.hash &&
        tpi_region_still_holds(input, &on_region->region, finger->at)) {
        choose_region(input, &on_region->region, lift);
    }
    tpi_release_region(input, index, lift, cancelled);

    tpi_world_press *drag = drag_of(input, finger);
    if (drag) {
        drag->lifted = true;
        drag->cancelled = cancelled;
    }
    if (counts && finger->in_world && !finger->strayed) {
        tpi_change tap = finger->landing;
        tap.serial = lift->serial;
        tpi_route_pulse(input, TPI_TAP, &tap, finger->held);
    }
    finger->in_world = false;
}

void tpi_route_finger(tp_input *input, const tpi_change *change) {
    int index = change->element.unit;
    assert(change->type == TPI_CHANGE_FINGER && index < TP_MAX_FINGERS);
    tpi_note_use(input, change);
    if (change->phase == TP_TOUCH_BEGIN) land_finger(input, index, change);
    if (change->phase == TP_TOUCH_MOVE || change->phase == TP_TOUCH_END) move_finger(input, index, change);
    if (change->phase == TP_TOUCH_END || change->phase == TP_TOUCH_CANCEL) lift_finger(input, index, change);
}
