/* Bindings as a prompt shows them: in the player's keyboard layout, or in the family of their pad. */
#include <stdio.h>
#include <string.h>

#include "binding/map.h"

tp_devices tpi_last_used(const tpi_map *map, tp_devices among) {
    tp_devices last = 0;
    uint64_t latest = 0;
    for (unsigned device = 0; device < TPI_DEVICE_COUNT; device++) {
        if (!(among >> device & 1) || map->last_used[device] <= latest) continue;
        last = 1U << device;
        latest = map->last_used[device];
    }
    return last;
}

/* That of the control's own seat, or else of the pad that the player used last, or else of their first. */
static tp_pad_family family_for(const tpi_map *map, int player, tp_control control) {
    const tpi_seat *pads = map->devices.pads;
    if (control.seat && pads[control.seat - 1].connected) return pads[control.seat - 1].about.family;
    tp_devices own = tpi_player_of(map, player)->devices & TP_DEVICE_PADS, last = tpi_last_used(map, own);
    if (last) return pads[tpi_lowest_bit(last)].about.family;
    for (int seat = 0; seat < TP_MAX_PADS; seat++) {
        if ((own >> seat & 1) && pads[seat].connected) return pads[seat].about.family;
    }
    return TP_FAMILY_XBOX;
}

static const char *control_label(const tpi_map *map, int player, tp_control control, char label[TP_NAME_SIZE]) {
    if (control.code == TPI_KEY_SHORTCUT) return map->devices.apple ? "Cmd" : "Ctrl";
    tp_event event = tp_control_event(control, 1, 0);
    const char *printed = event.type == TP_EVENT_KEY ? map->devices.key_labels[event.key.usage] : "";
    return *printed ? printed : tpi_standard_label(control.code, family_for(map, player, control), label);
}

/* What doesn't fit is left out whole, so that no character is cut. */
static void append_to_label(char label[TP_LABEL_SIZE], const char *separator, const char *word) {
    size_t length = strlen(label);
    if (length + strlen(separator) + strlen(word) >= TP_LABEL_SIZE) return;
    snprintf(label + length, TP_LABEL_SIZE - length, "%s%s", length ? separator : "", word);
}

static const char *write_label(const tpi_map *map, int player, const tpi_binding *binding, char label[TP_LABEL_SIZE]) {
    static const int as_in_wasd[] = {TPI_UP, TPI_LEFT, TPI_DOWN, TPI_RIGHT};
    label[0] = '\0';
    if (!binding) return label;
    if (binding->form == TPI_FORM_SOURCE) append_to_label(label, "", strchr(binding->names[0], '.') + 1);
    for (int i = 0; i < TPI_DIRECTIONS; i++) {
        const tpi_chord *chord = &binding->chords[as_in_wasd[i]];
        for (int n = 0; n < chord->length; n++) {
            char word[TP_NAME_SIZE];
            append_to_label(label, n ? "+" : "/", control_label(map, player, chord->controls[n], word));
        }
    }
    return label;
}

const char *tp_binding_label(const tp_input *input, int player, const tp_binding *binding, char label[TP_LABEL_SIZE]) {
    tpi_binding read;
    return write_label(tpi_map_in(input), player, tpi_read_binding(&read, binding, NULL) ? &read : NULL, label);
}

const char *tp_slot_label(const tp_input *input, const tp_rebind_desc *where, char label[TP_LABEL_SIZE]) {
    assert(where->slot >= 0);
    tp_binding_list list;
    tp_binding shown = {0};
    if (where->slot < tp_get_bindings(input, where->player, where->action, &list)) shown = list.bindings[where->slot];
    if (where->part != TP_PART_WHOLE) shown = (tp_binding){.control = tpi_control_in_part(&shown, where->part)};
    return tp_binding_label(input, where->player, &shown, label);
}

/* One hand is on the keys while the other is on the mouse, and on-screen controls are a pad's. */
static tp_devices devices_in_hand(const tpi_map *map, int player) {
    const tp_devices desk = TP_DEVICE_KEYBOARD | TP_DEVICE_MOUSE, own = tpi_player_of(map, player)->devices;
    tp_devices last = tpi_last_used(map, own);
    if (last == TP_DEVICE_TOUCH) return last | TP_DEVICE_PADS;
    if (last & ~desk) return last;
    return own & desk ? desk : own;
}

const char *tp_action_label(const tp_input *input, int player, tp_action action, char label[TP_LABEL_SIZE]) {
    const tpi_map *map = tpi_map_in(input);
    const tpi_player_action *bound = tpi_player_action_of(map, player, action);
    const tpi_binding *first = NULL, *first_in_hand = NULL;
    for (int slot = bound ? bound->slot_count : 0; slot-- > 0;) {
        const tpi_binding *binding = bound->slots[slot].binding;
        if (binding->form != TPI_FORM_EMPTY) first = binding;
        if (tpi_binding_devices(binding) & devices_in_hand(map, player)) first_in_hand = binding;
    }
    return write_label(map, player, first_in_hand ? first_in_hand : first, label);
}
