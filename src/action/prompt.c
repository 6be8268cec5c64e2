/* Bindings as a prompt shows them. */
#include <stdio.h>
#include <string.h>

#include "action/map.h"

static tp_pad_family family_of_player(const tpi_map *map, int player) {
    tp_devices own = tpi_reader_for(map, player).player->devices & TP_DEVICE_PADS;
    int seat = tpi_last_used(map->devices, own);
    for (int i = 0; seat < 0 && i < TP_MAX_PADS; i++) {
        if ((own >> i & 1) && map->devices->pads[i].connected) seat = i;
    }
    return seat < 0 ? TP_FAMILY_XBOX : map->devices->pads[seat].about.family;
}

/* What doesn't fit is left out whole, so that no character is cut. */
static void append_to_prompt(char label[TP_LABEL_SIZE], const char *separator, const char *word) {
    size_t length = strlen(label);
    if (length + strlen(separator) + strlen(word) >= TP_LABEL_SIZE) return;
    snprintf(label + length, TP_LABEL_SIZE - length, "%s%s", length ? separator : "", word);
}

const char *tpi_binding_prompt(const tpi_map *map, int player, const tp_binding *binding, char label[TP_LABEL_SIZE]) {
    static const int as_in_wasd[] = {TPI_UP, TPI_LEFT, TPI_DOWN, TPI_RIGHT};
    tpi_draft draft;
    label[0] = '\0';
    if (!tpi_read_draft(&draft, binding, NULL)) return label;
    if (draft.binding.form == TPI_FORM_SOURCE) append_to_prompt(label, "", strchr(draft.names[0], '.') + 1);
    for (int i = 0; i < TPI_MOST_PARTS; i++) {
        const tpi_part *part = &draft.binding.parts[as_in_wasd[i]];
        for (int n = 0; n < part->length; n++) {
            char word[TP_NAME_SIZE];
            tpi_control_label(map->devices, part->controls[n], family_of_player(map, player), word);
            append_to_prompt(label, n ? "+" : "/", word);
        }
    }
    return label;
}

const char *tpi_action_prompt(const tpi_map *map, int player, tp_action handle, char label[TP_LABEL_SIZE]) {
    const tpi_binding_set *set = &tpi_bound_of(map, player, handle)->set;
    int last = tpi_last_used(map->devices, map->players[player].devices);
    /* One hand is on the keys while the other is on the mouse, and on-screen controls are a pad's. */
    tp_devices in_hand = last < 0 || last > TPI_TOUCH ? TP_DEVICE_KEYBOARD | TP_DEVICE_MOUSE : 1U << last;
    if (last == TPI_TOUCH) in_hand |= TP_DEVICE_PADS;
    if (!(in_hand & map->players[player].devices)) in_hand = map->players[player].devices;
    int slot = 0;
    while (slot < set->count && !(tp_binding_devices(&set->bindings[slot].shown) & in_hand)) slot++;
    label[0] = '\0';
    return set->count ? tpi_binding_prompt(map, player, &set->bindings[slot % set->count].shown, label) : label;
}
