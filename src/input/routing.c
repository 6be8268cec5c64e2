#include "input/routing.h"

#include <math.h>
#include <string.h>

#include "input/buttons.h"
#include "input/owners.h"
#include "input/values.h"

/* Ten turns of a tenth make a step, though no float is a tenth. */
static const double step_slack = 1e-6;

void tpi_route_value(tp_input *input, tpi_element control, float value, const tpi_change *cause, const uint64_t *held) {
    tpi_change changes[2];
    int count = tpi_set_control(&input->map.devices, control, value, cause, changes);
    for (int i = 0; i < count; i++) tpi_route_element(input, &changes[i], held);
}

void tpi_route_pulse(tp_input *input, unsigned code, const tpi_change *cause, const uint64_t *held) {
    tpi_route_value(input, tpi_element_of(code, 0), 1, cause, held);
    tpi_route_value(input, tpi_element_of(code, 0), 0, cause, held);
}

static float offset_from_middle(float at, float start, float size) {
    return (at - start) / size * 2 - 1;
}

/* The part of a region within which its stick moves. */
static tp_rect stick_area(const tp_input *input, const tpi_region_press *press) {
    float reach = press->region.floating;
    if (reach == 0) return press->region.rect;
    tp_vec2 landed = tp_window_to_view(&input->views.viewports[press->region.view], press->landed);
    return (tp_rect){landed.x - reach, landed.y - reach, 2 * reach, 2 * reach};
}

static tp_vec2 screen_stick_at(const tp_input *input, const tpi_region_press *press) {
    tp_rect rect = stick_area(input, press);
    tp_vec2 at = tp_window_to_view(&input->views.viewports[press->region.view], press->at);
    tp_vec2 stick = {offset_from_middle(at.x, rect.x, rect.width), -offset_from_middle(at.y, rect.y, rect.height)};
    float length = tpi_vec2_length(stick);
    if (!isfinite(length) || !input->views.viewports[press->region.view].valid) return (tp_vec2){0};
    return length > 1 ? (tp_vec2){stick.x / length, stick.y / length} : stick;
}

/* An on-screen control is worked by the first finger that is still on it. */
static const tpi_region_press *press_on_control(const tp_input *input, unsigned code) {
    const tpi_region_press *presses = input->router.region_presses, *first = NULL;
    for (const tpi_region_press *press = presses; press < presses + TPI_REGION_HOLDERS; press++) {
        if (press->down && press->region.control.code == code && (!first || press->serial < first->serial))
            first = press;
    }
    return first;
}

bool tp_get_screen_stick(const tp_input *input, tp_control stick, tp_rect *area) {
    const tpi_region_press *press = stick.code ? press_on_control(input, stick.code) : NULL;
    if (press) *area = stick_area(input, press);
    return press != NULL;
}

static void work_screen_control(tp_input *input, unsigned code, const tpi_change *cause) {
    const tpi_region_press *first = press_on_control(input, code);
    const tpi_control_info *info = tpi_info_of(code);
    if (!info->stick) {
        tpi_route_value(input, tpi_element_of(code, TPI_SCREEN_PAD), first ? 1.0F : 0.0F, cause, input->router.held);
        return;
    }
    tp_vec2 stick = first ? screen_stick_at(input, first) : (tp_vec2){0};
    for (int i = 0; i < 2; i++) {
        tpi_element axis = tpi_element_of(tpi_info_of(info->stick)->children[i], TPI_SCREEN_PAD);
        if (info->vector || axis.code == code)
            tpi_route_value(input, axis, i ? stick.y : stick.x, cause, input->router.held);
    }
}

/* A region's press is a button's like any other: it needs its context. Returns NULL if it can't have it. */
static tpi_player_action *hold_for_region(tp_input *input, tp_action action, const tpi_change *cause) {
    int player = tpi_player_at_ui(input, cause->element);
    tpi_player_action *bound = action.id && player >= 0 ? tpi_player_action_of(&input->map, player, action) : NULL;
    if (!bound || !tpi_is_reached(&input->map.players[player], bound->action->context)) return NULL;
    tpi_press press = {.serial = cause->serial, .element = cause->element, .slot = TPI_BY_REGION};
    if (tpi_hold_queue(&bound->queue, &press) && !cause->dropped_one) input->map.devices.drops.presses++;
    tpi_wake(&input->map, bound);
    return bound;
}

void tpi_pulse_for_region(tp_input *input, tp_action action, const tpi_change *cause) {
    tpi_player_action *bound = hold_for_region(input, action, cause);
    if (bound) tpi_release_queue(&bound->queue, false);
}

void tpi_press_region(tp_input *input, int holder, const tp_region *region, const tpi_change *press) {
    tpi_region_press *kept = &input->router.region_presses[holder];
    assert(!kept->down);
    *kept = (tpi_region_press){true,
                               tpi_player_at_ui(input, press->element),
                               press->serial,
                               press->point.at,
                               press->point.at,
                               holder == TPI_RIGHT_HOLDER ? tpi_region_reply(input, region, press->element.code)
                                                          : region->press,
                               *region,
                               press->element};
    if (holder >= TPI_RIGHT_HOLDER) kept->region.control = (tp_control){0};
    tpi_player_action *bound = hold_for_region(input, kept->action, press);
    if (bound) bound->region_holders |= 1U << holder;
    tpi_move_on_region(input, holder, press);
}

void tpi_move_on_region(tp_input *input, int holder, const tpi_change *move) {
    tpi_region_press *press = &input->router.region_presses[holder];
    if (!press->down) return;
    press->at = move->point.at;
    if (press->region.control.code) work_screen_control(input, press->region.control.code, move);
}

void tpi_release_region(tp_input *input, int holder, const tpi_change *cause, bool cancelled) {
    tpi_region_press *press = &input->router.region_presses[holder];
    if (!press->down) return;
    press->down = false;
    if (press->region.control.code) work_screen_control(input, press->region.control.code, cause);
    if (!press->action.id || press->player < 0) return;
    tpi_player_action *bound = tpi_player_action_of(&input->map, press->player, press->action);
    if (!(bound->region_holders >> holder & 1)) return;
    bound->region_holders &= ~(1U << holder);
    tpi_release_queue(&bound->queue, cancelled);
}

/* The holder that a mouse button is, or -1. */
static int holder_of(unsigned code) {
    return code == TPI_MOUSE_LEFT                       ? TPI_LEFT_HOLDER
           : code == TPI_MOUSE_BUTTONS + TP_MOUSE_RIGHT ? TPI_RIGHT_HOLDER
                                                        : -1;
}

static void give_to_region(tp_input *input, const tpi_owner *owner, const tpi_change *press) {
    const tp_region *region = owner->region;
    int holder = owner->as == TPI_MOUSE_LEFT && press->element.code != TPI_MOUSE_LEFT ? TPI_KEY_HOLDER
                                                                                      : holder_of(press->element.code);
    if (holder < 0) {
        tpi_pulse_for_region(input, tpi_region_reply(input, region, owner->as), press);
    } else if (!input->router.region_presses[holder].down) {
        tpi_press_region(input, holder, region, press);
    }
    if (owner->as == TPI_MOUSE_LEFT) tpi_send_command(input, region, press, tpi_player_at_ui(input, press->element));
}

static void give_press(tp_input *input, const tpi_change *press) {
    tpi_router *router = &input->router;
    unsigned index = press->element.index, type = tpi_info_of(press->element.code)->type;
    tpi_owner owner = tpi_owner_of(input, press);
    input->map.devices.elements[index].chorded = 0;
    if (owner.type != TPI_OWNER_GAME) tpi_set_bit(router->taken, index, true);
    if (owner.type == TPI_OWNER_CAPTURE) tpi_capture_press(input, press);
    if (owner.region) give_to_region(input, &owner, press);
    if (owner.steers) tpi_steer_focus(input, press, owner.way, tpi_player_at_ui(input, press->element));
    if (tpi_bit(router->taken, index)) return;

    tpi_set_bit(router->held, index, true);
    tpi_press_world(input, press, -1);
    /* A stick that drifts, or a wheel that is brushed, is nobody asking to play. */
    if (type == TPI_CONTROL_BUTTON || type == TPI_CONTROL_TRIGGER) input->use.pressed |= press->element.device;
}

bool tpi_follow_threshold(tpi_listener *listener, unsigned unit, float value) {
    const tp_binding *settings = &listener->part->slot->binding->settings;
    unsigned bit = 1U << unit;
    bool past =
        value > 0 && value >= (listener->past_threshold & bit ? settings->threshold_up : settings->threshold_down);
    listener->past_threshold = (uint16_t)(past ? listener->past_threshold | bit : listener->past_threshold & ~bit);
    return past;
}

bool tpi_hold_listener(tp_input *input, tpi_listener *listener, tpi_press press) {
    const tpi_slot *slot = listener->part->slot;
    const tpi_player_action *bound = slot->owner;
    listener->holding |= (uint16_t)(1U << press.element.unit);
    tpi_wake(&input->map, bound);
    if (listener->part->chord.length > 1) {
        input->map.devices.elements[press.element.index].chorded |= (uint8_t)(1U << bound->player);
        tpi_set_bit(input->router.holding_chords[bound->player], bound->action->index, true);
    }
    press.slot = (uint8_t)(slot - bound->slots);
    press.aims = press.point.known && slot->binding->timing == TP_TIMING_PRESS &&
                 tpi_mouse_button_of(press.element.code) && !bound->action->handle.local;
    return tpi_hold_queue(tpi_queue_of(listener->part), &press);
}

void tpi_release_listener(tpi_listener *listener, unsigned units, bool cancelled) {
    for (unsigned left = listener->holding & units; left; left &= left - 1) tpi_release_part(listener->part, cancelled);
    listener->interrupted =
        (uint16_t)(cancelled ? listener->interrupted | (listener->holding & units) : listener->interrupted & ~units);
    listener->holding &= (uint16_t)~units;
}

/* Each binding has thresholds of its own, so each listener finds its own presses. Returns whether one pushed out
 * another. */
static bool tell_listeners(tp_input *input, const tpi_player *player, const tpi_change *change, const uint64_t *held) {
    tpi_element element = change->element;
    bool dropped = false, taken = tpi_bit(input->router.taken, element.index);
    for (tpi_listener *each = player->listeners[tpi_control_index(element.code)]; each; each = each->next) {
        const tpi_slot *slot = each->part->slot;
        if (!(each->units >> element.unit & 1)) continue;
        if (slot->binding->traits & TPI_READS_TRAVEL) tpi_wake(&input->map, slot->owner);
        if (slot->binding->form != TPI_FORM_BUTTON && slot->binding->form != TPI_FORM_COMPOSITE) continue;
        /* The listener may be newer than the element's last change. */
        bool was_down = tpi_follow_threshold(each, element.unit,
                                             tpi_travel_for(each->part, change->previous, change->previous_position));
        bool down =
            tpi_follow_threshold(each, element.unit, tpi_travel_for(each->part, change->value, change->position));
        if (!down || !was_down) tpi_release_listener(each, 1U << element.unit, false);
        if (down && !was_down && !taken && tpi_part_owns(&input->map, each->part, element, held)) {
            dropped |= tpi_hold_listener(input, each, (tpi_press){change->serial, change->point, element, 0, false});
        }
    }
    return dropped;
}

/* Returns whether any chord of the action is still held. */
static bool end_broken_chords_of(tp_input *input, const tpi_player_action *bound, bool cancelled) {
    bool any_left = false;
    for (const tpi_slot *slot = bound->slots; slot < bound->slots + bound->slot_count; slot++) {
        for (tpi_part *part = slot->parts; part < slot->parts + slot->part_count; part++) {
            for (int i = 0; part->chord.length > 1 && i < part->listener_count; i++) {
                if (!part->listeners[i].holding) continue;
                bool stands = tpi_modifiers_are_held(&input->map, part, input->router.held, UINT64_MAX);
                if (!stands) tpi_release_listener(&part->listeners[i], ~0U, cancelled);
                any_left |= stands;
            }
        }
    }
    return any_left;
}

void tpi_end_broken_chords(tp_input *input, int player, bool cancelled) {
    uint64_t *holding = input->router.holding_chords[player];
    int count = input->map.action_count;
    for (int i = tpi_next_bit(holding, count, 0); i >= 0; i = tpi_next_bit(holding, count, i + 1)) {
        bool any_left = end_broken_chords_of(input, &input->map.actions[i]->players[player], cancelled);
        tpi_set_bit(holding, (unsigned)i, any_left);
    }
}

/* All of a stick's directions are taken and given back together. */
static void set_taken(tp_input *input, tpi_element element, bool taken) {
    unsigned stick = tpi_info_of(element.code)->stick;
    uint16_t leaves[TPI_MAX_LEAVES] = {element.code};
    for (int i = stick ? tpi_leaves_of(stick, leaves) : 1; i-- > 0;) {
        tpi_set_bit(input->router.taken, tpi_element_of(leaves[i], element.unit).index, taken);
    }
}

void tpi_take_until_rest(tp_input *input, tpi_element element) {
    set_taken(input, element, tpi_tilt_of(&input->map.devices, element) > tpi_resting_tilt(&input->map, element));
}

static void take_release(tp_input *input, const tpi_change *release) {
    unsigned code = release->element.code;
    tpi_set_bit(input->router.held, release->element.index, false);
    if (input->router.region_presses[TPI_KEY_HOLDER].element.index == release->element.index)
        tpi_release_region(input, TPI_KEY_HOLDER, release, false);
    if (holder_of(code) >= 0) tpi_release_region(input, holder_of(code), release, false);
    tpi_world_press *in_world = tpi_world_press_of(input, release->element, -1);
    if (!in_world) return;
    in_world->lifted = true;
    in_world->now = release->point;
}

static void offer_travel_to_ui(tp_input *input, const tpi_change *change) {
    if (!tpi_ui_takes_travel(input, change->element)) return;
    float rest = tpi_resting_tilt(&input->map, change->element);
    if (change->previous_tilt > rest || change->tilt <= rest) return;
    set_taken(input, change->element, true);
    if (tpi_info_of(change->element.code)->stick) tpi_use_device(input, change->element.device);
}

void tpi_route_element(tp_input *input, const tpi_change *change, const uint64_t *held) {
    assert(change->type == TPI_CHANGE_ELEMENT);
    tpi_map *map = &input->map;
    tpi_note_use(input, change);
    tpi_capture_observe(input, change);
    offer_travel_to_ui(input, change);
    if (change->pressed) give_press(input, change);
    if (change->released) take_release(input, change);

    bool dropped = false;
    for (int player = 0; player < map->settings.players; player++) {
        if (!(map->players[player].devices & change->element.device)) continue;
        dropped |= tell_listeners(input, &map->players[player], change, held);
        if (change->released) tpi_end_broken_chords(input, player, false);
    }
    if (dropped && !change->dropped_one) map->devices.drops.presses++;

    bool taken = tpi_bit(input->router.taken, change->element.index);
    if (taken && change->tilt <= tpi_resting_tilt(map, change->element)) set_taken(input, change->element, false);
}

/* One axis of a delta, and the element by which it is owned: for the wheel, the direction in which it turned. */
typedef struct delta_axis {
    unsigned code;
    tpi_element element;
    double amount;
} delta_axis;

/* Writes the axes of a delta that moved and that UI doesn't take, and returns how many. */
static int axes_for_game(const tp_input *input, const tpi_change *delta, delta_axis axes[2]) {
    const tpi_control_info *info = tpi_info_of(delta->element.code);
    if (tpi_is_wheel(delta->element.code) && tpi_ui_covers(input, delta->point)) return 0;
    if (input->ui.pads_claimed && (delta->element.device & TP_DEVICE_PADS)) return 0;
    int count = 0;
    for (int i = 0; i <= info->vector; i++) {
        if (delta->amount[i] == 0) continue;
        unsigned code = info->vector ? info->children[i] : delta->element.code;
        uint16_t leaves[TPI_MAX_LEAVES];
        bool backwards = tpi_leaves_of(code, leaves) == 2 && delta->amount[i] < 0;
        axes[count++] = (delta_axis){code, tpi_element_beside(delta->element, leaves[backwards]), delta->amount[i]};
    }
    return count;
}

/* Adds an axis to `sum`, if the listener reads it and owns it. */
static bool gather_axis(const tpi_map *map, const tpi_listener *listener, const delta_axis *axis, const uint64_t *held,
                        double sum[2]) {
    const tpi_part *part = listener->part;
    if (part->slot->binding->form != TPI_FORM_DELTA || !(listener->units >> axis->element.unit & 1)) return false;
    unsigned bound = tpi_last_control(&part->chord).code;
    const tpi_control_info *info = tpi_info_of(bound);
    bool is_y = info->vector && info->children[1] == axis->code;
    bool reads = is_y || axis->code == (info->vector ? info->children[0] : bound);
    if (!reads || !tpi_part_owns(map, part, axis->element, held)) return false;
    sum[is_y] += axis->amount;
    return true;
}

/* UI and the world each gather their own fraction, so that neither finishes a step that the other began. */
static void press_wheel_steps(tp_input *input, const tpi_change *turn, int axis) {
    double steps = turn->amount[axis];
    for (int i = 0; i < 2; i++) {
        if (input->router.wheel_fractions[i][axis] * steps < 0) input->router.wheel_fractions[i][axis] = 0;
    }
    double *fraction = &input->router.wheel_fractions[tpi_ui_covers(input, turn->point)][axis];
    *fraction += steps;
    double whole = floor(fabs(*fraction) + step_slack);
    *fraction = fabs(*fraction) > whole ? *fraction - copysign(whole, steps) : 0;
    unsigned code = tpi_info_of(tpi_info_of(TPI_WHEEL)->children[axis])->children[steps < 0];
    for (int i = 0; i < TPI_MAX_WAITING && i < whole; i++) tpi_route_pulse(input, code, turn, input->router.held);
    if (whole > TPI_MAX_WAITING) input->map.devices.drops.presses += (uint32_t)(whole - TPI_MAX_WAITING);
}

void tpi_route_delta(tp_input *input, const tpi_change *delta) {
    tpi_map *map = &input->map;
    tpi_note_use(input, delta);
    delta_axis axes[2];
    for (int i = 0, count = axes_for_game(input, delta, axes); i < count; i++) {
        for (const tpi_player *player = map->players; player < map->players + map->settings.players; player++) {
            for (tpi_listener *each = player->listeners[tpi_control_index(axes[i].element.code)]; each;
                 each = each->next) {
                tpi_slot *slot = each->part->slot;
                if (gather_axis(map, each, &axes[i], input->router.held, slot->delta)) tpi_wake(map, slot->owner);
            }
        }
    }
    for (int axis = 0; axis < 2 && delta->element.code == TPI_WHEEL; axis++) {
        if (delta->amount[axis] != 0) press_wheel_steps(input, delta, axis);
    }
}

void tpi_clear_devices(uint64_t *elements, tp_devices devices) {
    for (int i = tpi_next_bit(elements, TPI_ELEMENT_COUNT, 0); i >= 0;
         i = tpi_next_bit(elements, TPI_ELEMENT_COUNT, i + 1)) {
        if (tpi_element_at(i).device & devices) tpi_set_bit(elements, (unsigned)i, false);
    }
}

static void preview_delta(const tp_input *input, const tpi_player_action *bound, const tpi_change *delta,
                          const uint64_t *held, double steps[2]) {
    const tpi_player *player = &input->map.players[bound->player];
    delta_axis axes[2];
    for (int i = 0, count = axes_for_game(input, delta, axes); i < count; i++) {
        for (tpi_listener *each = player->listeners[tpi_control_index(axes[i].element.code)]; each; each = each->next) {
            double sum[2] = {0};
            if (each->part->slot->owner == bound && gather_axis(&input->map, each, &axes[i], held, sum)) {
                tpi_scale_delta(input, each->part->slot, sum, steps);
            }
        }
    }
}

/* Routing them now would give the presses among them their owners too early, so this follows only what is held. */
void tpi_preview_deltas(const tp_input *input, const tpi_player_action *bound, double steps[2]) {
    const tpi_devices *devices = &input->map.devices;
    uint64_t held[TPI_ELEMENT_WORDS];
    memcpy(held, input->router.held, sizeof held);
    for (const tpi_change *change = devices->changes; change < devices->changes + devices->change_count; change++) {
        if (change->type == TPI_CHANGE_DELTA) preview_delta(input, bound, change, held, steps);
        if (change->type == TPI_CHANGE_LOSS) tpi_clear_devices(held, change->lost);
        if (change->type != TPI_CHANGE_ELEMENT || (!change->pressed && !change->released)) continue;
        bool holds = change->pressed && tpi_owner_of(input, change).type == TPI_OWNER_GAME;
        tpi_set_bit(held, change->element.index, holds);
    }
}
