#include "input/touch.h"

#include <math.h>
#include <string.h>

#include "input/owners.h"

/* A finger scrolls one step as it strays, and then one for each this many times that distance: about a row. */
static const double scroll_step = 4;

/* A swipe goes this many times the distance at which a finger strays. */
static const double swipe_reach = 5;

/* A long press takes half a second, and a swipe no longer, unless the player who has the screen asks for more time. */
static int gesture_ticks(const tp_input *input) {
    int usual = (input->map.settings.tick_rate + 1) / 2, player = tpi_first_player_with(input, TP_DEVICE_TOUCH);
    return player < 0 ? usual : (int)ceilf((float)usual * input->map.players[player].timing);
}

/* Whether any other finger is in the world. */
static bool has_company(const tp_input *input, const tpi_finger *finger) {
    for (const tpi_finger *other = input->fingers; other < input->fingers + TP_MAX_FINGERS; other++) {
        if (other != finger && other->in_world) return true;
    }
    return false;
}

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
                           .landed_at = input->time,
                           .at = change->point.at,
                           .dragged_to = change->point.at,
                           .scrolled_to = change->point.at.y};
    memcpy(finger->held, input->router.held, sizeof finger->held);
    if (owner.region) tpi_press_region(input, index, owner.region, &press);
    if (!finger->in_world || !has_company(input, finger)) return;
    for (int i = 0; i < TP_MAX_FINGERS; i++) input->fingers[i].joined = true;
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

/* Design pixels, for a move in the view in which a finger landed. */
static tp_dvec2 move_in_view(const tp_input *input, const tpi_finger *finger, tp_vec2 from, tp_vec2 to) {
    const tp_viewport *viewport = &input->views.viewports[tpi_locate(&input->views, finger->landing.point, 0).view];
    tp_vec2 scale = viewport->valid ? viewport->scale : (tp_vec2){1, 1};
    return (tp_dvec2){((double)to.x - from.x) / scale.x, ((double)to.y - from.y) / scale.y};
}

/* The degrees from one arm to another, clockwise on the screen. `atan2` differs between C libraries, so the angle is
 * halved until it is so small that its tangent all but equals it. */
static double degrees_between(tp_dvec2 from, tp_dvec2 to) {
    enum { HALVINGS = 12 };
    double along = from.x * to.x + from.y * to.y, across = from.x * to.y - from.y * to.x;
    if (across == 0) return along < 0 ? 180 : 0;
    for (int i = 0; i < HALVINGS; i++) along += sqrt(along * along + across * across);
    return across / along * (1 << HALVINGS) * (180 / 3.14159265358979323846);
}

/* The first two fingers in the world are a pair. `moved` has come from `from`. */
static void pinch_and_pan(tp_input *input, tpi_finger *moved, tp_vec2 from, const tpi_change *move) {
    tpi_finger *first = next_in_world(input, 0), *second = next_in_world(input, first->landing.serial);
    if (!second || (moved != first && moved != second)) return;
    tp_vec2 anchor = (moved == first ? second : first)->at;
    int view = tpi_locate(&input->views, first->landing.point, 0).view;
    double pinch = tpi_design_distance(&input->views, view, anchor, moved->at) -
                   tpi_design_distance(&input->views, view, anchor, from);
    route_gesture(input, TPI_PINCH, pinch, 0, move);
    tp_dvec2 shift = move_in_view(input, first, from, moved->at);
    route_gesture(input, TPI_PAN, shift.x / 2, shift.y / 2, move);
    double turn = degrees_between((tp_dvec2){(double)from.x - anchor.x, (double)from.y - anchor.y},
                                  (tp_dvec2){(double)moved->at.x - anchor.x, (double)moved->at.y - anchor.y});
    route_gesture(input, TPI_ROTATE, turn, 0, move);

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

/* What a finger moves before it strays is kept, and comes with the move that shows it to be no tap. */
static void drag_finger(tp_input *input, tpi_finger *finger, const tpi_change *move) {
    bool alone = !has_company(input, finger);
    if (alone && !finger->strayed) return;
    tp_dvec2 shift = move_in_view(input, finger, finger->dragged_to, finger->at);
    finger->dragged_to = finger->at;
    if (alone) route_gesture(input, TPI_FINGER_DRAG, shift.x, shift.y, move);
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
    drag_finger(input, finger, move);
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
    tpi_send_command(input, region, press, tpi_pointer_player(input));
}

/* The control that a finger presses as it lifts in the world: a tap, a swipe, or 0. */
static unsigned control_of_lift(const tp_input *input, const tpi_finger *finger) {
    if (!finger->strayed) return TPI_TAP;
    tp_vec2 from = finger->landing.point.at;
    double x = (double)finger->at.x - from.x, y = (double)finger->at.y - from.y;
    bool far = tpi_finger_distance(input, from, finger->at) >= swipe_reach * input->map.settings.tuning.tap_distance;
    if (!far || finger->joined || !tpi_is_within(input, finger->landed_at, gesture_ticks(input))) return 0;
    if (fabs(x) >= fabs(y)) return x > 0 ? TPI_SWIPE + TPI_RIGHT : TPI_SWIPE + TPI_LEFT;
    return y < 0 ? TPI_SWIPE + TPI_UP : TPI_SWIPE + TPI_DOWN;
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
    unsigned pressed = counts && finger->in_world ? control_of_lift(input, finger) : 0;
    tpi_change press = finger->landing;
    press.serial = lift->serial;
    if (pressed) tpi_route_pulse(input, pressed, &press, finger->held);
    if (finger->holding) tpi_route_value(input, tpi_element_of(TPI_LONG_PRESS, 0), 0, lift, input->router.held);
    finger->holding = false;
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

static bool long_press_is_taken(const tp_input *input) {
    for (const tpi_player *player = input->map.players; player < input->map.players + input->map.settings.players;
         player++) {
        for (const tpi_listener *each = player->listeners[tpi_control_index(TPI_LONG_PRESS)]; each; each = each->next) {
            if (each->holding) return true;
        }
    }
    return false;
}

void tpi_time_fingers(tp_input *input) {
    for (unsigned down = input->map.devices.fingers_down; down; down &= down - 1) {
        tpi_finger *finger = &input->fingers[tpi_lowest_bit(down)];
        if (!finger->in_world || finger->strayed || finger->joined || finger->spent || finger->holding) continue;
        if (tpi_whole_ticks(input->time + input->step - finger->landed_at) < gesture_ticks(input)) continue;
        tpi_change press = finger->landing;
        press.serial = ++input->map.devices.serial;
        tpi_route_value(input, tpi_element_of(TPI_LONG_PRESS, 0), 1, &press, input->router.held);
        finger->holding = true;
        finger->spent = long_press_is_taken(input);
    }
}
