#include "input/handover.h"

#include <string.h>

#include "input/buttons.h"
#include "input/owners.h"

static bool binds_element(const tpi_player_action *bound, tpi_element element) {
    for (const tpi_slot *slot = bound->slots; slot < bound->slots + bound->slot_count; slot++) {
        for (const tpi_part *part = slot->parts; part < slot->parts + slot->part_count; part++) {
            if (part->chord.length && tpi_control_covers(tpi_last_control(&part->chord), element)) return true;
        }
    }
    return false;
}

static bool keeps_press(const tp_input *input, const tpi_player_action *bound, const tpi_press *press,
                        tp_devices lost) {
    bool reached = tpi_is_reached(&input->map.players[bound->player], bound->action->context);
    /* A source of the game's own is on no device. */
    if (!press->element.code) return reached;
    if (press->element.device & lost) return false;
    if (press->slot == TPI_BY_REGION) return reached && bound->player == tpi_player_at_ui(input, press->element);
    return tpi_reaches(&input->map, bound, press->element) && (!bound->rebound || binds_element(bound, press->element));
}

/* A modal screen leaves a press that the game has seen with its owner, but lets no new one through. */
static bool may_yet_show(const tp_input *input, const tpi_player_action *bound, const tpi_press *press,
                         tp_devices lost) {
    bool points = press->element.device == TP_DEVICE_MOUSE || press->element.code == TPI_TAP;
    bool behind_screen = points && press->slot != TPI_BY_REGION && input->ui.backdrop >= 0;
    return !behind_screen && keeps_press(input, bound, press, lost);
}

static void cancel_waiting(const tp_input *input, const tpi_player_action *bound, tpi_press_queue *queue,
                           tp_devices lost) {
    const tpi_latch *latch = &queue->latch;
    /* Another control may have joined the last press, and then it stands. */
    for (int i = latch->waiting - 1 - (latch->holders > 0); i >= 0; i--) {
        if (!may_yet_show(input, bound, &queue->waiting[i], lost)) tpi_drop_press(queue, i);
    }
    bool ending = latch->down && (latch->waiting || !latch->holders);
    if (ending && !keeps_press(input, bound, &queue->shown, lost)) queue->cancelled = true;
}

static void cancel_part(const tp_input *input, tpi_part *part, tp_devices lost) {
    const tpi_player_action *bound = part->slot->owner;
    for (tpi_listener *listener = part->listeners; listener < part->listeners + part->listener_count; listener++) {
        for (unsigned units = listener->holding; units; units &= units - 1) {
            tpi_press press = {.element = tpi_element_of(listener->code, tpi_lowest_bit(units))};
            bool waits = tpi_queue_of(part)->latch.waiting > 0;
            if (!(waits ? may_yet_show : keeps_press)(input, bound, &press, lost))
                tpi_release_listener(listener, 1U << press.element.unit, true);
        }
    }
    if (!tpi_latch_is_idle(&part->queue.latch)) cancel_waiting(input, bound, &part->queue, lost);
}

static void cancel_action(const tp_input *input, tpi_player_action *bound, tp_devices lost) {
    bool active = tpi_is_active(&input->map.players[bound->player], bound->action->context);
    for (tpi_slot *slot = bound->slots; slot < bound->slots + bound->slot_count; slot++) {
        for (int i = 0; i < slot->part_count; i++) cancel_part(input, &slot->parts[i], lost);
        if (!active) slot->tap_count = 0;
        if (slot->tap_waits) slot->tap_waits = may_yet_show(input, bound, &slot->parts->queue.shown, lost);
    }
    for (unsigned holders = bound->region_holders; holders; holders &= holders - 1) {
        unsigned holder = tpi_lowest_bit(holders);
        tpi_press press = {.element = input->router.region_presses[holder].element, .slot = TPI_BY_REGION};
        if (keeps_press(input, bound, &press, lost)) continue;
        bound->region_holders &= ~(1U << holder);
        tpi_release_queue(&bound->queue, true);
    }
    /* A toggle keeps its state while it is only blocked, as by a pause menu. */
    if (bound->toggled && !active) {
        bound->toggled = false;
        tpi_release_queue(&bound->queue, true);
    }
    cancel_waiting(input, bound, &bound->queue, lost);
}

static void cancel_pointer(tp_input *input, tp_devices lost) {
    tpi_router *router = &input->router;
    int player = tpi_pointer_player(input);
    bool blocked = tpi_world_is_blocked(input), passed_on = player != router->pointer_player;
    bool pointer_lost = (lost & (TP_DEVICE_MOUSE | TP_DEVICE_TOUCH)) != 0;
    for (int i = 0; i < input->pointer.press_count; i++) {
        input->pointer.presses[i].cancelled |=
            pointer_lost || passed_on || blocked || (input->pointer.presses[i].element.device & lost);
    }
    for (tpi_finger *finger = input->fingers; finger < input->fingers + TP_MAX_FINGERS; finger++) {
        /* A press has one owner, so a screen that came or went since a finger landed gets no tap from it. */
        finger->spent |= passed_on || (finger->in_world && blocked != router->world_blocked);
        if (pointer_lost) *finger = (tpi_finger){.in_world = false};
    }
    if (pointer_lost || passed_on) input->ui.command_count = 0;
    if (router->region_presses[TPI_KEY_HOLDER].element.device & lost)
        router->region_presses[TPI_KEY_HOLDER].down = false;
    if (pointer_lost) {
        for (int holder = 0; holder < TPI_REGION_HOLDERS; holder++) router->region_presses[holder].down = false;
        memset(router->wheel_fractions, 0, sizeof router->wheel_fractions);
        router->drops_carry = true;
    }
    router->pointer_player = player;
    router->world_blocked = blocked;
    router->has_backdrop = input->ui.backdrop >= 0;
}

void tpi_cancel(tp_input *input, tp_devices lost) {
    tpi_map *map = &input->map;
    if (lost) {
        tpi_reset_devices(&map->devices, lost, true);
        tpi_clear_devices(input->router.held, lost);
        tpi_clear_devices(input->router.taken, lost);
        input->use.pressed &= ~lost;
    }
    for (int player = 0; player < map->settings.players; player++) {
        tpi_end_broken_chords(input, player, true);
        /* An action that holds a press, or has one waiting, is always awake. */
        for (tpi_player_action *bound = NULL; (bound = tpi_next_awake(map, player, bound)) != NULL;) {
            cancel_action(input, bound, lost);
        }
    }
    cancel_pointer(input, lost);
}

/* Returns whether the part's controls are others now. A press ends unless its element is still the part's. */
static bool follow_name(const tpi_map *map, tpi_part *part) {
    tpi_part before = *part;
    if (!tpi_resolve_part(&map->devices, part)) return false;
    for (int i = 0; i < TPI_MAX_LEAVES; i++) {
        const tpi_listener *old = &before.listeners[i], *now = &part->listeners[i];
        if (old->code == now->code && old->units == now->units) {
            part->listeners[i] = *old;
        } else {
            tpi_release_listener(&before.listeners[i], ~0U, true);
        }
    }
    return true;
}

void tpi_follow_names(tp_input *input) {
    tpi_map *map = &input->map;
    map->devices.names_moved = false;
    for (int player = 0; player < map->settings.players; player++) {
        bool moved = false;
        for (int i = 0; i < map->action_count; i++) {
            const tpi_player_action *bound = &map->actions[i]->players[player];
            for (tpi_slot *slot = bound->slots; slot < bound->slots + bound->slot_count; slot++) {
                for (tpi_part *part = slot->parts; part < slot->parts + slot->part_count; part++)
                    moved |= follow_name(map, part);
            }
        }
        if (moved) tpi_relink_listeners(map, player);
    }
}

/* A key that a chord has stays quiet for the others until it is pressed anew. */
static bool may_take_over(const tp_input *input, const tpi_part *part, tpi_element element) {
    const tpi_map *map = &input->map;
    const tpi_player_action *bound = part->slot->owner;
    if (part->chord.length == 1) {
        return !(tpi_state_of(&map->devices, element)->chorded >> bound->player & 1) &&
               tpi_reaches(map, bound, element);
    }
    return tpi_modifiers_are_held(map, part, input->router.held, tpi_state_of(&map->devices, element)->pressed_at) &&
           tpi_part_owns(map, part, element, input->router.held);
}

/* A button waits for a new press, unless it resumes one that was cut short. Timing that counts presses can't. */
static bool follows_held(const tpi_listener *listener, unsigned unit) {
    const tpi_slot *slot = listener->part->slot;
    tp_timing timing = slot->binding->timing;
    if (slot->binding->form != TPI_FORM_BUTTON) return slot->binding->form == TPI_FORM_COMPOSITE;
    return slot->owner->action->resumes && (listener->interrupted >> unit & 1) &&
           (timing == TP_TIMING_PRESS || timing == TP_TIMING_HOLD || timing == TP_TIMING_REPEAT);
}

void tpi_take_over_held(tp_input *input, int player) {
    const tpi_devices *devices = &input->map.devices;
    for (int i = tpi_next_bit(devices->active, TPI_ELEMENT_COUNT, 0); i >= 0;
         i = tpi_next_bit(devices->active, TPI_ELEMENT_COUNT, i + 1)) {
        tpi_element element = tpi_element_at(i);
        for (tpi_listener *each = input->map.players[player].listeners[tpi_control_index(element.code)]; each;
             each = each->next) {
            if (each->part->slot->binding->traits & TPI_READS_TRAVEL) tpi_wake(&input->map, each->part->slot->owner);
            bool free =
                ((each->units & ~each->holding) >> element.unit & 1) && !tpi_bit(input->router.taken, (unsigned)i);
            if (!free || !follows_held(each, element.unit)) continue;
            if (!tpi_follow_threshold(each, element.unit, tpi_travel_now(devices, each->part, element))) continue;
            tpi_press press = {.serial = devices->elements[i].pressed_at, .element = element};
            if (may_take_over(input, each->part, element)) tpi_hold_listener(input, each, press);
        }
    }
}
