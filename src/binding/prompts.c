/* Bindings as a prompt shows them: in the player's keyboard layout, or in the family of their pad; as text, and as
 * glyphs. */
#include <stdio.h>
#include <string.h>

#include "base/memory.h"
#include "base/utf8.h"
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

tp_devices tpi_connected_devices(const tpi_devices *devices) {
    tp_devices connected = 0;
    for (int seat = 0; seat < TP_MAX_PADS; seat++) {
        if (devices->pads[seat].connected) connected |= (tp_devices)TP_DEVICE_PAD1 << seat;
    }
    for (int seat = 0; seat < TP_MAX_JOYSTICKS; seat++) {
        if (devices->joystick_seats[seat].connected) connected |= (tp_devices)TP_DEVICE_JOYSTICK1 << seat;
    }
    return connected;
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

/* An atlas has a US keyboard's keys, so on another layout a key borrows the glyph of the one with its label. */
static unsigned key_labelled(unsigned code, const char *label) {
    char standard[TP_NAME_SIZE];
    if (tpi_is_key(code) && tpi_same_name(label, tpi_standard_label(code, TP_FAMILY_XBOX, standard))) return code;
    if (code == TPI_KEY_SHORTCUT) return TPI_KEY_EITHER_SIDE + (strcmp(label, "Ctrl") ? 3U : 0U);
    char first_letter = tpi_lower_case(*tpi_trim_string(label).start);
    for (code = TPI_KEYS + 1; code < TPI_KEY_EITHER_SIDE; code++) {
        const tpi_control_info *info = tpi_info_of(code);
        /* A label is slow to make, and starts as its name does, so most keys are ruled out by one letter. */
        const char *start = info->labels[0] ? info->labels[0] : info->name;
        if (!info->name || tpi_lower_case(*start) != first_letter) continue;
        if (tpi_same_name(label, tpi_standard_label(code, TP_FAMILY_XBOX, standard))) return code;
    }
    return 0;
}

/* `name` is what follows the dot. */
static void name_glyph(const tpi_map *map, int player, tp_control control, const char *name, tp_prompt_part *part) {
    static const char *const families[] = {"xbox", "playstation", "nintendo"};
    const tpi_device_kind *kind = &tpi_device_kinds[tpi_kind_with(tpi_devices_of(control))];
    const char *device = kind == &tpi_device_kinds[TPI_PAD] ? families[family_for(map, player, control)] : kind->name;
    snprintf(part->glyph, sizeof part->glyph, "%s.%s", device, name);
}

static tp_prompt_part part_for(const tpi_map *map, int player, tp_control control) {
    tp_prompt_part part = {.chorded = false};
    char word[TP_NAME_SIZE];
    snprintf(part.label, sizeof part.label, "%s", control_label(map, player, control, word));
    tp_control shown = {.code = control.code};
    if (tpi_devices_of(control) == TP_DEVICE_KEYBOARD) shown.code = (uint16_t)key_labelled(control.code, part.label);
    name_glyph(map, player, control, shown.code ? strchr(tp_control_name(shown, word), '.') + 1 : "blank", &part);
    return part;
}

/* What doesn't fit is left out whole, so that no character is cut. */
static void append_to_label(char label[TP_LABEL_SIZE], const char *separator, const char *word) {
    size_t length = strlen(label);
    if (length + strlen(separator) + strlen(word) >= TP_LABEL_SIZE) return;
    snprintf(label + length, TP_LABEL_SIZE - length, "%s%s", length ? separator : "", word);
}

static void add_prompt_part(tp_prompt *prompt, const tp_prompt_part *part, const char *separator) {
    prompt->parts[prompt->part_count++] = *part;
    append_to_label(prompt->label, separator, part->label);
}

/* Four controls that have one name, and one icon. */
static bool add_as_cluster(const tpi_map *map, int player, const tpi_binding *binding, tp_prompt *prompt) {
    enum {
        ARROW = TPI_KEY_ARROWS,
        DPAD = TPI_PAD_BUTTONS,
        LEFT = TPI_LEFT_STICK + TPI_VECTOR_CODES,
        RIGHT = TPI_RIGHT_STICK + TPI_VECTOR_CODES
    };
    static const struct {
        const char *name, *label;
        uint16_t codes[TPI_DIRECTIONS];
    } clusters[] = {
        {"arrows", "Arrows", {ARROW, ARROW + 1, ARROW + 3, ARROW + 2}},
        {"dpad",
         "D-pad",
         {DPAD + TP_PAD_DPAD_RIGHT, DPAD + TP_PAD_DPAD_LEFT, DPAD + TP_PAD_DPAD_UP, DPAD + TP_PAD_DPAD_DOWN}},
        {"stick_left", "Left Stick", {LEFT, LEFT + 1, LEFT + 2, LEFT + 3}},
        {"stick_right", "Right Stick", {RIGHT, RIGHT + 1, RIGHT + 2, RIGHT + 3}},
    };
    for (int i = 0; i < TPI_COUNT(clusters); i++) {
        int matched = 0;
        for (int way = 0; way < TPI_DIRECTIONS; way++) {
            matched +=
                binding->chords[way].length == 1 && binding->chords[way].controls[0].code == clusters[i].codes[way];
        }
        if (matched < TPI_DIRECTIONS) continue;
        tp_prompt_part part = {.chorded = false};
        snprintf(part.label, sizeof part.label, "%s", clusters[i].label);
        name_glyph(map, player, binding->chords[0].controls[0], clusters[i].name, &part);
        add_prompt_part(prompt, &part, "");
        return true;
    }
    return false;
}

/* Four keys of one character each run together, as in "WASD". */
static bool runs_together(const tpi_map *map, int player, const tpi_binding *binding) {
    for (const tpi_chord *chord = binding->chords; chord < binding->chords + TPI_DIRECTIONS; chord++) {
        char word[TP_NAME_SIZE];
        if (chord->length != 1 || tpi_devices_of(chord->controls[0]) != TP_DEVICE_KEYBOARD) return false;
        const char *label = control_label(map, player, chord->controls[0], word);
        if (tpi_printable_character_size(label, strlen(label)) != strlen(label)) return false;
    }
    return true;
}

static void add_controls(const tpi_map *map, int player, const tpi_binding *binding, tp_prompt *prompt) {
    static const int as_in_wasd[] = {TPI_UP, TPI_LEFT, TPI_DOWN, TPI_RIGHT};
    const char *between = runs_together(map, player, binding) ? "" : "/";
    for (int i = 0; i < TPI_DIRECTIONS; i++) {
        const tpi_chord *chord = &binding->chords[as_in_wasd[i]];
        for (int n = 0; n < chord->length; n++) {
            tp_prompt_part part = part_for(map, player, chord->controls[n]);
            part.chorded = n > 0;
            add_prompt_part(prompt, &part, n ? "+" : between);
        }
    }
}

const char *tpi_marking_of(const tp_prompt *prompt) {
    if (prompt->timing == TP_TIMING_HOLD) return "Hold {1}";
    if (prompt->timing != TP_TIMING_TAPS || prompt->taps < 2) return "{1}";
    return prompt->taps == 2 ? "Double-tap {1}" : "{2} taps of {1}";
}

static void mark_timing(tp_prompt *prompt, const tpi_binding *binding) {
    prompt->timing = binding->timing;
    prompt->taps = binding->settings.taps;
    const char *marking = tpi_marking_of(prompt);
    if (tpi_take_prefix(&(tpi_text){marking, strlen(marking)}, "{2}")) {
        snprintf(prompt->text, sizeof prompt->text, "%d", prompt->taps);
        marking += strlen("{2}");
    }
    strncat(prompt->text, marking, strcspn(marking, "{"));
    append_to_label(prompt->text, "", prompt->label);
}

static tp_prompt prompt_of(const tpi_map *map, int player, const tpi_binding *binding) {
    tp_prompt prompt = {.part_count = 0};
    if (!binding) return prompt;
    if (binding->form == TPI_FORM_SOURCE) {
        tp_prompt_part part = {.chorded = false};
        tpi_text name = tpi_trim_string(binding->names[0]);
        memcpy(part.glyph, name.start, tpi_whole_characters(name.start, name.length, sizeof part.glyph - 1));
        tpi_take_prefix(&name, "game.");
        memcpy(part.label, name.start, tpi_whole_characters(name.start, name.length, sizeof part.label - 1));
        add_prompt_part(&prompt, &part, "");
    } else if (!add_as_cluster(map, player, binding, &prompt)) {
        add_controls(map, player, binding, &prompt);
    }
    if (prompt.part_count) mark_timing(&prompt, binding);
    return prompt;
}

tp_prompt tpi_prompt_for(const tp_input *input, int player, const tp_binding *binding) {
    tpi_binding read;
    return prompt_of(tpi_map_in(input), player, tpi_read_binding(&read, binding, NULL) ? &read : NULL);
}

tp_prompt tp_slot_prompt(const tp_input *input, const tp_rebind_desc *where) {
    assert(where->slot >= 0);
    const tpi_map *map = tpi_map_in(input);
    const tpi_player_action *bound = tpi_player_action_of(map, where->player, where->action);
    const tpi_binding *binding = bound && where->slot < bound->slot_count ? bound->slots[where->slot].binding : NULL;
    if (!binding || where->part == TP_PART_WHOLE) return prompt_of(map, where->player, binding);
    tp_binding shown = tpi_show_binding(binding);
    return tpi_prompt_for(input, where->player, &(tp_binding){.control = tpi_control_in_part(&shown, where->part)});
}

/* One hand is on the keys while the other is on the mouse. */
static tp_devices devices_in_hand(const tpi_map *map, int player) {
    const tp_devices desk = TP_DEVICE_KEYBOARD | TP_DEVICE_MOUSE, own = tpi_player_of(map, player)->devices;
    tp_devices last = tpi_last_used(map, own);
    if (last & ~desk) return last;
    return own & desk ? desk : own;
}

static bool is_tapped(const tpi_binding *binding) {
    return binding->part_count == 1 && binding->chords[0].length == 1 &&
           binding->chords[0].controls[0].code == TPI_MOUSE_LEFT;
}

/* A touch player has no key or pad to be told of, and an on-screen button is its own prompt. */
tp_prompt tp_action_prompt(const tp_input *input, int player, tp_action action) {
    const tpi_map *map = tpi_map_in(input);
    const tpi_player_action *bound = tpi_player_action_of(map, player, action);
    tp_devices in_hand = devices_in_hand(map, player);
    bool touches = in_hand == TP_DEVICE_TOUCH;
    const tpi_binding *first = NULL, *first_in_hand = NULL;
    for (int slot = bound ? bound->slot_count : 0; slot-- > 0;) {
        const tpi_binding *binding = bound->slots[slot].binding;
        if (binding->form != TPI_FORM_EMPTY && (!touches || binding->form == TPI_FORM_SOURCE)) first = binding;
        if ((tpi_binding_devices(binding) & in_hand) || (touches && is_tapped(binding))) first_in_hand = binding;
    }
    if (touches && first_in_hand && is_tapped(first_in_hand)) {
        tp_prompt prompt = {.part_count = 0};
        add_prompt_part(&prompt, &(tp_prompt_part){"touch.tap", "Tap"}, "");
        mark_timing(&prompt, first_in_hand);
        return prompt;
    }
    return prompt_of(map, player, first_in_hand ? first_in_hand : first);
}

static const char *copy_label(tp_prompt prompt, char label[TP_LABEL_SIZE]) {
    return memcpy(label, prompt.label, strlen(prompt.label) + 1);
}

const char *tp_binding_label(const tp_input *input, int player, const tp_binding *binding, char label[TP_LABEL_SIZE]) {
    return copy_label(tpi_prompt_for(input, player, binding), label);
}

const char *tp_slot_label(const tp_input *input, const tp_rebind_desc *where, char label[TP_LABEL_SIZE]) {
    return copy_label(tp_slot_prompt(input, where), label);
}

const char *tp_action_label(const tp_input *input, int player, tp_action action, char label[TP_LABEL_SIZE]) {
    return copy_label(tp_action_prompt(input, player, action), label);
}
