/* What a prompt calls a control. */
#include <stdio.h>

#include "base/memory.h"
#include "device/devices.h"

typedef struct tpi_label {
    const char *name;
    const char *label;
} tpi_label;

/* Those that their names don't give. */
static const tpi_label special_labels[] = {
    {"key.escape", "Esc"},
    {"key.minus", "-"},
    {"key.equal", "="},
    {"key.bracket_left", "["},
    {"key.bracket_right", "]"},
    {"key.backslash", "\\"},
    {"key.semicolon", ";"},
    {"key.quote", "'"},
    {"key.backquote", "`"},
    {"key.comma", ","},
    {"key.period", "."},
    {"key.slash", "/"},
    {"key.arrow_up", "Up"},
    {"key.arrow_down", "Down"},
    {"key.arrow_left", "Left"},
    {"key.arrow_right", "Right"},
    {"key.control_left", "Left Ctrl"},
    {"key.control_right", "Right Ctrl"},
    {"key.shift_left", "Left Shift"},
    {"key.shift_right", "Right Shift"},
    {"key.alt_left", "Left Alt"},
    {"key.alt_right", "Right Alt"},
    {"key.meta_left", "Left Meta"},
    {"key.meta_right", "Right Meta"},
    {"mouse.left", "Left Click"},
    {"mouse.right", "Right Click"},
    {"mouse.middle", "Middle Click"},
    {"mouse.back", "Mouse Back"},
    {"mouse.forward", "Mouse Forward"},
    {"mouse.motion", "Mouse"},
    {"mouse.motion.x", "Mouse X"},
    {"mouse.motion.y", "Mouse Y"},
    {"mouse.position", "Cursor"},
    {"pad.dpad_up", "D-pad Up"},
    {"pad.dpad_down", "D-pad Down"},
    {"pad.dpad_left", "D-pad Left"},
    {"pad.dpad_right", "D-pad Right"},
};

/* By `tp_pad_family`. */
static const struct {
    unsigned code;
    const char *labels[3];
} family_labels[] = {
    {TPI_LANE_PAD + TP_PAD_A, {"A", "Cross", "B"}},
    {TPI_LANE_PAD + TP_PAD_B, {"B", "Circle", "A"}},
    {TPI_LANE_PAD + TP_PAD_X, {"X", "Square", "Y"}},
    {TPI_LANE_PAD + TP_PAD_Y, {"Y", "Triangle", "X"}},
    {TPI_LANE_PAD + TP_PAD_START, {"Menu", "Options", "Plus"}},
    {TPI_LANE_PAD + TP_PAD_BACK, {"View", "Share", "Minus"}},
    {TPI_LANE_PAD + TP_PAD_GUIDE, {"Guide", "PS", "Home"}},
    {TPI_LANE_PAD + TP_PAD_SHOULDER_LEFT, {"LB", "L1", "L"}},
    {TPI_LANE_PAD + TP_PAD_SHOULDER_RIGHT, {"RB", "R1", "R"}},
    {TPI_LANE_PAD + TP_PAD_STICK_LEFT_PRESS, {"LS", "L3", "Left Stick Press"}},
    {TPI_LANE_PAD + TP_PAD_STICK_RIGHT_PRESS, {"RS", "R3", "Right Stick Press"}},
    {TPI_LANE_TRIGGER, {"LT", "L2", "ZL"}},
    {TPI_LANE_TRIGGER + 1, {"RT", "R2", "ZR"}},
};

/* "page_up" is "Page Up", and "numpad1" is "Numpad 1". */
static void append_words(char label[TP_NAME_SIZE], const char *name) {
    size_t length = strlen(label), word_length = 0;
    for (; *name && length + 2 < TP_NAME_SIZE; name++) {
        bool parts_words = *name == '_' || *name == '.';
        bool begins_number = *name >= '0' && *name <= '9' && word_length > 1 && name[-1] > '9';
        if (parts_words || begins_number) label[length++] = ' ';
        word_length = parts_words ? 0 : word_length + 1;
        if (!parts_words) label[length++] = (char)(word_length == 1 && *name >= 'a' ? *name - 'a' + 'A' : *name);
    }
    label[length] = '\0';
}

static const char *listed_label(const tpi_devices *devices, unsigned code, const char *name, tp_pad_family family) {
    if (code < TPI_KEY_COUNT && devices->labels[code][0]) return devices->labels[code];
    for (int i = 0; i < TPI_COUNT(family_labels); i++) {
        if (family_labels[i].code == code) return family_labels[i].labels[family];
    }
    for (int i = 0; i < TPI_COUNT(special_labels); i++) {
        if (strcmp(special_labels[i].name, name) == 0) return special_labels[i].label;
    }
    return NULL;
}

const char *tpi_control_label(const tpi_devices *devices, tp_control control, tp_pad_family family,
                              char label[TP_NAME_SIZE]) {
    char name[TP_NAME_SIZE];
    tp_control_name((tp_control){control.code, 0}, name);
    if (control.seat && devices->pads[control.seat - 1].connected)
        family = devices->pads[control.seat - 1].about.family;
    const char *listed = listed_label(devices, control.code, name, family);
    snprintf(label, TP_NAME_SIZE, "%s", listed ? listed : "");
    if (listed) return label;

    const char *words = strchr(name, '.') + 1;
    if (tpi_is_pad_lane(tpi_describe(control.code).lane)) {
        bool left = strstr(words, "stick_left") == words;
        snprintf(label, TP_NAME_SIZE, "%s Stick", left ? "Left" : "Right");
        words += strlen(left ? "stick_left" : "stick_right");
    }
    append_words(label, words);
    return label;
}
