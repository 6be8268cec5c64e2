/* Answers for prompts, inspectors and adapters: why a binding didn't fire, how far a hold has come, and whether a
 * control does anything at all. */
#include "input/owners.h"

/* Each is a reason that the one before doesn't have, so the greatest over a binding's elements is the one to tell. */
typedef enum reason { NO_DEVICE, SHUT_OUT, AT_REST, PRESS_TAKEN, PRESS_SPENT, PRESS_UNMET } reason;

static reason reason_for_element(const tp_input *input, const tpi_listener *listener, tpi_element element) {
    const tpi_map *map = &input->map;
    const tpi_part *part = listener->part;
    const tpi_player_action *bound = part->slot->owner;
    if (!(map->players[bound->player].devices & element.device)) return NO_DEVICE;
    if (!tpi_is_plugged_in(&map->devices, element)) return NO_DEVICE;
    const tpi_element_state *state = tpi_state_of(&map->devices, element);
    bool by_threshold = (part->slot->binding->traits & TPI_HAS_THRESHOLD) && tpi_has_travel(element.code);
    bool down = by_threshold
                    ? (state->polled_value > 0 || part->ranged) && (listener->past_threshold >> element.unit & 1)
                    : state->polled.down;
    if (!tpi_reaches(map, bound, element)) return down ? PRESS_TAKEN : SHUT_OUT;
    if (!down) return AT_REST;
    bool has_press = listener->holding || part->queue.latch.down || bound->queue.latch.waiting;
    return has_press || !tpi_modifiers_are_held(map, part, input->router.held, UINT64_MAX) ? PRESS_UNMET : PRESS_SPENT;
}

static reason reason_for_slot(const tp_input *input, const tpi_slot *slot) {
    const tpi_player_action *bound = slot->owner;
    if (slot->binding->form == TPI_FORM_SOURCE) {
        return tpi_is_reached(&input->map.players[bound->player], bound->action->context) ? AT_REST : SHUT_OUT;
    }
    reason greatest = NO_DEVICE;
    for (const tpi_part *part = slot->parts; part < slot->parts + slot->part_count; part++) {
        for (const tpi_listener *each = part->listeners; each < part->listeners + part->listener_count; each++) {
            for (unsigned units = each->units; units; units &= units - 1) {
                reason found = reason_for_element(input, each, tpi_element_of(each->code, tpi_lowest_bit(units)));
                if (found > greatest) greatest = found;
            }
        }
    }
    return greatest;
}

/* A bit for each slot that holds a button down, or gave the press that the last tick showed. */
static unsigned slots_holding_button(const tpi_player_action *bound) {
    unsigned holding = 0;
    for (int i = 0; i < bound->slot_count && bound->queue.latch.down && !bound->rebound; i++) {
        const tpi_slot *slot = &bound->slots[i];
        bool holds = slot->source_down;
        for (const tpi_part *part = slot->parts; part < slot->parts + slot->part_count; part++) {
            for (int n = 0; n < part->listener_count; n++) holds |= part->listeners[n].holding != 0;
        }
        if (slot->binding->timing != TP_TIMING_PRESS) holds = slot->firing;
        bool gave_press = bound->queue.shown.slot == i && (tpi_latch_pressed(&bound->queue.latch) || bound->toggled);
        if (holds || gave_press) holding |= 1U << i;
    }
    return holding;
}

tp_binding_state tp_explain_binding(const tp_input *input, int player, tp_action action, int slot) {
    static const tp_binding_state state_of_reason[] = {TP_BINDING_NO_DEVICE, TP_BINDING_TAKEN, TP_BINDING_IDLE,
                                                       TP_BINDING_TAKEN,     TP_BINDING_SPENT, TP_BINDING_WAITING};
    const tpi_player_action *bound = tpi_player_action_of(&input->map, player, action);
    if (!bound || !tpi_is_active(&input->map.players[player], bound->action->context)) return TP_BINDING_INACTIVE;
    assert(slot >= 0 && slot < bound->slot_count);
    bool is_button = bound->action->type == TP_TYPE_BUTTON;
    unsigned fired = is_button ? slots_holding_button(bound) : bound->fired;
    if (!(fired >> slot & 1)) return state_of_reason[reason_for_slot(input, &bound->slots[slot])];
    bool wins = (unsigned)slot == (is_button ? tpi_lowest_bit(fired) : bound->winner);
    return wins || bound->slots[slot].binding->form == TPI_FORM_DELTA ? TP_BINDING_WINS : TP_BINDING_MERGED;
}

float tp_hold_progress(const tp_input *input, int player, tp_action action) {
    const tpi_player_action *bound = tpi_player_action_of(&input->map, player, action);
    double furthest = 0;
    for (int i = 0; bound && i < bound->slot_count; i++) {
        const tpi_slot *slot = &bound->slots[i];
        if (slot->binding->timing != TP_TIMING_HOLD || !slot->parts->queue.latch.down) continue;
        double progress = (double)(input->time - slot->pressed_at) / TPI_TICK / slot->binding->settings.hold;
        if (progress > furthest) furthest = progress;
    }
    return furthest < 1 ? (float)furthest : 1;
}

/* The modifier keys that are bound as ordinary keys, so that holding one is no shortcut of the system's. */
static unsigned modifiers_bound_alone(const tpi_player *player) {
    unsigned modifiers = 0;
    for (unsigned code = TPI_KEY_MODIFIERS; tpi_modifier_of(code); code++) {
        for (const tpi_listener *each = player->listeners[tpi_control_index(code)]; each; each = each->next) {
            if (tpi_is_reached(player, each->context)) modifiers |= tpi_modifier_of(code);
        }
    }
    return modifiers;
}

static bool chord_uses(const tpi_chord *chord, tp_control control, unsigned modifiers, unsigned harmless) {
    unsigned needed = 0;
    bool named = false;
    for (int i = 0; i < chord->length; i++) {
        named |= tpi_controls_overlap(chord->controls[i], control);
        if (i < chord->length - 1) needed |= tpi_modifier_of(chord->controls[i].code);
    }
    return named && !(needed & ~(modifiers | tpi_modifier_of(control.code))) && !(modifiers & ~(needed | harmless));
}

static bool player_uses(const tpi_map *map, int index, tp_control control, unsigned modifiers) {
    const tpi_player *player = &map->players[index];
    unsigned harmless = TP_SHIFT | tpi_modifier_of(control.code) | modifiers_bound_alone(player);
    for (int i = 0; i < map->action_count; i++) {
        const tpi_player_action *bound = &map->actions[i]->players[index];
        if (!tpi_is_reached(player, bound->action->context) || tpi_is_typing(map, bound->action, control.code))
            continue;
        for (const tpi_slot *slot = bound->slots; slot < bound->slots + bound->slot_count; slot++) {
            for (int part = 0; part < slot->part_count; part++) {
                if (chord_uses(&slot->parts[part].chord, control, modifiers, harmless)) return true;
            }
        }
    }
    return player->capturing;
}

static bool regions_use(const tp_input *input, tp_control control) {
    if (input->ui.focused >= 0 && tpi_focus_way(control.code) >= 0) return true;
    if (control.code == TPI_MOUSE_LEFT || tpi_is_wheel(control.code)) {
        return tpi_ui_covers(input, tpi_cursor_of(&input->map.devices.mouse));
    }
    bool pans = tpi_controls_overlap(control, (tp_control){TPI_PAN, 0});
    for (const tp_region *region = input->ui.regions; region && region < input->ui.regions + input->ui.region_count;
         region++) {
        if (control.code == TPI_MOUSE_BUTTONS + TP_MOUSE_RIGHT && region->right_press.id) return true;
        /* A thumb that slides on a stick or a list must not pan the page. */
        if (pans && (region->control.code || region->scroll_up.id || region->scroll_down.id)) return true;
    }
    return false;
}

bool tp_uses_control(const tp_input *input, tp_control control, unsigned modifiers) {
    if (!control.code) return false;
    control = tpi_resolve_control(&input->map.devices, control);
    bool used = tpi_clicks_in_world(input, control.code) || regions_use(input, control);
    for (int player = 0; player < input->map.settings.players && !used; player++) {
        used = player_uses(&input->map, player, control, modifiers);
    }
    return used;
}
