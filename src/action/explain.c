/* Answers about the wiring, for inspectors and adapters. Nothing here changes an action. */
#include "action/map.h"

/* Each is a reason that the next doesn't have, so the greatest over a binding's controls is the one to tell. */
typedef enum tpi_reach {
    TPI_OUT_OF_HAND,
    TPI_SHUT_OUT,
    TPI_AT_REST,
    TPI_PRESS_TAKEN,
    TPI_PRESS_SPENT,
    TPI_PRESS_UNMET
} tpi_reach;

static tpi_reach reach_of_member(const tpi_reader *reader, const tpi_part *part, unsigned lane, unsigned member) {
    unsigned home = tpi_home(lane, member);
    if (!(reader->player->devices >> tpi_device_of(home) & 1)) return TPI_OUT_OF_HAND;
    if (tpi_is_pad_lane(lane) && !(reader->map->devices->seats_in_use >> member & 1)) return TPI_OUT_OF_HAND;
    unsigned which = part->switches.members ? tpi_switch_at(part->switches, member) : home;
    bool down = tpi_bit(reader->map->devices->latch.down.words, which);
    if (!tpi_can_see(reader, part, home)) return down ? TPI_PRESS_TAKEN : TPI_SHUT_OUT;
    if (!down) return TPI_AT_REST;
    return part->holders || !tpi_chord_stands(reader, part) ? TPI_PRESS_UNMET : TPI_PRESS_SPENT;
}

static tpi_reach reach_of_binding(const tpi_reader *reader, const tpi_binding *binding) {
    if (binding->form == TPI_FORM_SOURCE) {
        return binding->parts[0].context < reader->player->modal_floor ? TPI_SHUT_OUT : TPI_AT_REST;
    }
    tpi_reach greatest = TPI_OUT_OF_HAND;
    for (const tpi_part *part = binding->parts; part < binding->parts + binding->part_count; part++) {
        uint16_t lanes[4];
        for (int i = part->length ? tpi_lanes_of(tpi_last_control(part), lanes) : 0; i-- > 0;) {
            for (unsigned left = tpi_members_of(tpi_last_control(part), lanes[i]); left; left &= left - 1) {
                tpi_reach reach = reach_of_member(reader, part, lanes[i], tpi_lowest_bit(left));
                if (reach > greatest) greatest = reach;
            }
        }
    }
    return greatest;
}

tp_binding_state tpi_explain(const tpi_reader *reader, const tpi_action *action, int slot) {
    static const tp_binding_state of_reach[] = {TP_BINDING_NO_DEVICE, TP_BINDING_TAKEN, TP_BINDING_IDLE,
                                                TP_BINDING_TAKEN,     TP_BINDING_SPENT, TP_BINDING_WAITING};
    const tpi_bound *bound = &action->players[reader->player_index];
    assert(slot >= 0 && slot < bound->set.count);
    const tpi_binding *binding = &bound->set.bindings[slot];
    if (!tpi_is_active(reader->player, action->context)) return TP_BINDING_INACTIVE;
    if (!(bound->fired >> slot & 1)) return of_reach[reach_of_binding(reader, binding)];
    unsigned winner = action->type == TP_TYPE_BUTTON ? tpi_lowest_bit(bound->fired) : bound->winner;
    return (unsigned)slot == winner || binding->form == TPI_FORM_SUM ? TP_BINDING_WINS : TP_BINDING_MERGED;
}

static unsigned modifier_bit_of(tp_control control) {
    unsigned lane = tpi_describe(control.code).lane;
    return tpi_is_modifier_lane(lane) ? 1U << (lane % 4) : 0;
}

bool tpi_binds(const tpi_reader *reader, tp_control control, unsigned modifiers) {
    const tpi_player *player = reader->player;
    int count = player->first_listener[TPI_LANE_COUNT];
    unsigned explained = TP_SHIFT | modifier_bit_of(control);
    for (int i = 0; i < count; i++) {
        if (tpi_is_reached(player, player->listeners[i]->context))
            explained |= modifier_bit_of(tpi_last_control(player->listeners[i]));
    }
    for (int i = 0; i < count; i++) {
        const tpi_part *part = player->listeners[i];
        unsigned needed = 0;
        bool named = false;
        for (int n = 0; n < part->length; n++) {
            named |= tpi_controls_overlap(part->controls[n], control);
            if (n < part->length - 1) needed |= modifier_bit_of(part->controls[n]);
        }
        bool chord_matches =
            !(needed & ~(modifiers | modifier_bit_of(control))) && !(modifiers & ~(needed | explained));
        bool typed = reader->map->typing && tpi_devices_of(control) == TP_DEVICE_KEYBOARD && !part->during_text;
        if (named && chord_matches && !typed && tpi_is_reached(player, part->context)) return true;
    }
    return false;
}
