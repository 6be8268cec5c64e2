/* One table for each kind of device, and what follows from them. */
#include "device/controls.h"

#include "base/memory.h"

// clang-format off
#define ROW(code) [(code) % TPI_CODES_A_KIND]

#define VECTOR(code, text, control_type, label)                                                                        \
    ROW(code) = {text, {label}, control_type, .vector = true, .children = {(code) + 1, (code) + 2}},                   \
    ROW((code) + 1) = {text ".x", {label " X"}, control_type},                                                         \
    ROW((code) + 2) = {text ".y", {label " Y"}, control_type}

#define WHEEL(code, text)                                                                                              \
    ROW(code) = {text, .type = TPI_CONTROL_DELTA, .vector = true, .children = {(code) + 1, (code) + 2}},               \
    ROW((code) + 1) = {text ".x", .type = TPI_CONTROL_DELTA,                                                           \
                       .children = {TPI_WHEEL_STEPS + TPI_RIGHT, TPI_WHEEL_STEPS + TPI_LEFT}},                         \
    ROW((code) + 2) = {text ".y", .type = TPI_CONTROL_DELTA,                                                           \
                       .children = {TPI_WHEEL_STEPS + TPI_UP, TPI_WHEEL_STEPS + TPI_DOWN}}

#define STICK(code, text, label)                                                                                       \
    ROW(code) = {text, {label}, TPI_CONTROL_STICK, true, 0, code, {(code) + 1, (code) + 2}},                           \
    ROW((code) + 1) = {text ".x", {label " X"}, TPI_CONTROL_STICK, false, 0, code, {(code) + 3, (code) + 4}},          \
    ROW((code) + 2) = {text ".y", {label " Y"}, TPI_CONTROL_STICK, false, 0, code, {(code) + 5, (code) + 6}},          \
    ROW((code) + 3) = {text ".right", {label " Right"}, TPI_CONTROL_DIRECTION, false, TPI_RIGHT, code},                \
    ROW((code) + 4) = {text ".left", {label " Left"}, TPI_CONTROL_DIRECTION, false, TPI_LEFT, code},                   \
    ROW((code) + 5) = {text ".up", {label " Up"}, TPI_CONTROL_DIRECTION, false, TPI_UP, code},                         \
    ROW((code) + 6) = {text ".down", {label " Down"}, TPI_CONTROL_DIRECTION, false, TPI_DOWN, code}

#define JOY_AXIS_AT(code, text)                                                                                        \
    ROW(code) = {text, {NULL}, TPI_CONTROL_STICK, false, 0, code, {(code) + 1, (code) + 2}},                           \
    ROW((code) + 1) = {text ".positive", {NULL}, TPI_CONTROL_DIRECTION, false, TPI_RIGHT, code},                       \
    ROW((code) + 2) = {text ".negative", {NULL}, TPI_CONTROL_DIRECTION, false, TPI_LEFT, code}
#define JOY_AXIS(number) JOY_AXIS_AT(TPI_JOY_AXES + ((number) - 1) * TPI_AXIS_CODES, "axis" #number)

#define HAT_AT(code, text)                                                                                             \
    ROW(code) = {text ".up"}, ROW((code) + 1) = {text ".right"}, ROW((code) + 2) = {text ".down"},                     \
    ROW((code) + 3) = {text ".left"}
#define HAT(number) HAT_AT(TPI_JOY_HATS + ((number) - 1) * TPI_DIRECTIONS, "hat" #number)

#define SYMBOL(character, text, usage) [character] = {text, .children = {TPI_KEYS + (usage)}}

/* By USB HID usage (page 7). The numbers are those of Chromium's key table. */
static const tpi_control_info key_controls[TPI_KEY_ROWS] = {
    [4] = {"a"}, [5] = {"b"}, [6] = {"c"}, [7] = {"d"}, [8] = {"e"}, [9] = {"f"}, [10] = {"g"}, [11] = {"h"},
    [12] = {"i"}, [13] = {"j"}, [14] = {"k"}, [15] = {"l"}, [16] = {"m"}, [17] = {"n"}, [18] = {"o"}, [19] = {"p"},
    [20] = {"q"}, [21] = {"r"}, [22] = {"s"}, [23] = {"t"}, [24] = {"u"}, [25] = {"v"}, [26] = {"w"}, [27] = {"x"},
    [28] = {"y"}, [29] = {"z"}, [30] = {"1"}, [31] = {"2"}, [32] = {"3"}, [33] = {"4"}, [34] = {"5"}, [35] = {"6"},
    [36] = {"7"}, [37] = {"8"}, [38] = {"9"}, [39] = {"0"}, [40] = {"enter"}, [41] = {"escape", {"Esc"}},
    [42] = {"backspace"}, [43] = {"tab"}, [44] = {"space"}, [45] = {"minus", {"-"}}, [46] = {"equal", {"="}},
    [47] = {"bracket_left", {"["}}, [48] = {"bracket_right", {"]"}}, [49] = {"backslash", {"\\"}},
    [51] = {"semicolon", {";"}}, [52] = {"quote", {"'"}}, [53] = {"backquote", {"`"}}, [54] = {"comma", {","}},
    [55] = {"period", {"."}}, [56] = {"slash", {"/"}}, [57] = {"caps_lock"}, [58] = {"f1"}, [59] = {"f2"},
    [60] = {"f3"}, [61] = {"f4"}, [62] = {"f5"}, [63] = {"f6"}, [64] = {"f7"}, [65] = {"f8"}, [66] = {"f9"},
    [67] = {"f10"}, [68] = {"f11"}, [69] = {"f12"}, [70] = {"print_screen"}, [71] = {"scroll_lock"}, [72] = {"pause"},
    [73] = {"insert"}, [74] = {"home"}, [75] = {"page_up"}, [76] = {"delete"}, [77] = {"end"}, [78] = {"page_down"},
    [79] = {"arrow_right", {"Right"}}, [80] = {"arrow_left", {"Left"}}, [81] = {"arrow_down", {"Down"}},
    [82] = {"arrow_up", {"Up"}}, [83] = {"num_lock"}, [84] = {"numpad_divide"}, [85] = {"numpad_multiply"},
    [86] = {"numpad_subtract"}, [87] = {"numpad_add"}, [88] = {"numpad_enter"}, [89] = {"numpad1"}, [90] = {"numpad2"},
    [91] = {"numpad3"}, [92] = {"numpad4"}, [93] = {"numpad5"}, [94] = {"numpad6"}, [95] = {"numpad7"},
    [96] = {"numpad8"}, [97] = {"numpad9"}, [98] = {"numpad0"}, [99] = {"numpad_decimal"}, [100] = {"intl_backslash"},
    [101] = {"context_menu"}, [102] = {"power"}, [103] = {"numpad_equal"}, [104] = {"f13"}, [105] = {"f14"},
    [106] = {"f15"}, [107] = {"f16"}, [108] = {"f17"}, [109] = {"f18"}, [110] = {"f19"}, [111] = {"f20"},
    [112] = {"f21"}, [113] = {"f22"}, [114] = {"f23"}, [115] = {"f24"}, [116] = {"open"}, [117] = {"help"},
    [119] = {"select"}, [121] = {"again"}, [122] = {"undo"}, [123] = {"cut"}, [124] = {"copy"}, [125] = {"paste"},
    [126] = {"find"}, [127] = {"audio_volume_mute"}, [128] = {"audio_volume_up"}, [129] = {"audio_volume_down"},
    [133] = {"numpad_comma"}, [135] = {"intl_ro"}, [136] = {"kana_mode"}, [137] = {"intl_yen"}, [138] = {"convert"},
    [139] = {"non_convert"}, [144] = {"lang1"}, [145] = {"lang2"}, [146] = {"lang3"}, [147] = {"lang4"},
    [148] = {"lang5"}, [155] = {"abort"}, [163] = {"props"}, [182] = {"numpad_paren_left"},
    [183] = {"numpad_paren_right"}, [187] = {"numpad_backspace"}, [208] = {"numpad_memory_store"},
    [209] = {"numpad_memory_recall"}, [210] = {"numpad_memory_clear"}, [211] = {"numpad_memory_add"},
    [212] = {"numpad_memory_subtract"}, [216] = {"numpad_clear"}, [217] = {"numpad_clear_entry"},
    [224] = {"control_left", {"Left Ctrl"}}, [225] = {"shift_left", {"Left Shift"}}, [226] = {"alt_left", {"Left Alt"}},
    [227] = {"meta_left", {"Left Meta"}}, [228] = {"control_right", {"Right Ctrl"}},
    [229] = {"shift_right", {"Right Shift"}}, [230] = {"alt_right", {"Right Alt"}},
    [231] = {"meta_right", {"Right Meta"}},
    ROW(TPI_KEY_EITHER_SIDE) = {"ctrl", .children = {TPI_KEY_MODIFIERS, TPI_KEY_MODIFIERS + 4}},
    ROW(TPI_KEY_EITHER_SIDE + 1) = {"shift", .children = {TPI_KEY_MODIFIERS + 1, TPI_KEY_MODIFIERS + 5}},
    ROW(TPI_KEY_EITHER_SIDE + 2) = {"alt", .children = {TPI_KEY_MODIFIERS + 2, TPI_KEY_MODIFIERS + 6}},
    ROW(TPI_KEY_EITHER_SIDE + 3) = {"meta", .children = {TPI_KEY_MODIFIERS + 3, TPI_KEY_MODIFIERS + 7}},
    ROW(TPI_KEY_SHORTCUT) = {"shortcut", .children = {TPI_KEY_MODIFIERS, TPI_KEY_MODIFIERS + 4}},
};

static const tpi_control_info mouse_controls[TPI_MOUSE_ROWS] = {
    [TP_MOUSE_LEFT] = {tpi_mouse_button_names[TP_MOUSE_LEFT], {"Left Click"}, .children = {TPI_MOUSE_LEFT, TPI_TAP}},
    [TP_MOUSE_RIGHT] = {tpi_mouse_button_names[TP_MOUSE_RIGHT], {"Right Click"}},
    [TP_MOUSE_MIDDLE] = {tpi_mouse_button_names[TP_MOUSE_MIDDLE], {"Middle Click"}},
    [TP_MOUSE_BACK] = {tpi_mouse_button_names[TP_MOUSE_BACK], {"Mouse Back"}},
    [TP_MOUSE_FORWARD] = {tpi_mouse_button_names[TP_MOUSE_FORWARD], {"Mouse Forward"}},
    ROW(TPI_WHEEL_STEPS + TPI_RIGHT) = {"wheel.right", .type = TPI_CONTROL_STEP},
    ROW(TPI_WHEEL_STEPS + TPI_LEFT) = {"wheel.left", .type = TPI_CONTROL_STEP},
    ROW(TPI_WHEEL_STEPS + TPI_UP) = {"wheel.up", .type = TPI_CONTROL_STEP},
    ROW(TPI_WHEEL_STEPS + TPI_DOWN) = {"wheel.down", .type = TPI_CONTROL_STEP},
    WHEEL(TPI_WHEEL, "wheel"),
    ROW(TPI_WHEEL_Z) = {"wheel.z", .type = TPI_CONTROL_DELTA},
    WHEEL(TPI_SCROLL, "scroll"),
    ROW(TPI_SCROLL_Z) = {"scroll.z", .type = TPI_CONTROL_DELTA, .children = {TPI_WHEEL_Z}},
    VECTOR(TPI_MOTION, "motion", TPI_CONTROL_DELTA, "Mouse"),
    VECTOR(TPI_EDGE, "edge", TPI_CONTROL_EDGE, "Edge"),
    ROW(TPI_POSITION) = {"position", {"Cursor"}, TPI_CONTROL_POSITION},
};

static const tpi_control_info pad_controls[TPI_PAD_ROWS] = {
    [TP_PAD_A] = {"a", {"A", "Cross", "B"}},
    [TP_PAD_B] = {"b", {"B", "Circle", "A"}},
    [TP_PAD_X] = {"x", {"X", "Square", "Y"}},
    [TP_PAD_Y] = {"y", {"Y", "Triangle", "X"}},
    [TP_PAD_START] = {"start", {"Menu", "Options", "Plus"}},
    [TP_PAD_BACK] = {"back", {"View", "Share", "Minus"}},
    [TP_PAD_GUIDE] = {"guide", {"Guide", "PS", "Home"}},
    [TP_PAD_SHOULDER_LEFT] = {"shoulder_left", {"LB", "L1", "L"}},
    [TP_PAD_SHOULDER_RIGHT] = {"shoulder_right", {"RB", "R1", "R"}},
    [TP_PAD_DPAD_UP] = {"dpad_up", {"D-pad Up"}},
    [TP_PAD_DPAD_DOWN] = {"dpad_down", {"D-pad Down"}},
    [TP_PAD_DPAD_LEFT] = {"dpad_left", {"D-pad Left"}},
    [TP_PAD_DPAD_RIGHT] = {"dpad_right", {"D-pad Right"}},
    [TP_PAD_STICK_LEFT_PRESS] = {"stick_left.press", {"LS", "L3", "Left Stick Press"}},
    [TP_PAD_STICK_RIGHT_PRESS] = {"stick_right.press", {"RS", "R3", "Right Stick Press"}},
    [TP_PAD_MISC] = {"misc", {"Share", "Mute", "Capture"}},
    [TP_PAD_PADDLE1] = {"paddle1"}, [TP_PAD_PADDLE2] = {"paddle2"}, [TP_PAD_PADDLE3] = {"paddle3"},
    [TP_PAD_PADDLE4] = {"paddle4"}, [TP_PAD_TOUCHPAD] = {"touchpad"},
    STICK(TPI_LEFT_STICK, "stick_left", "Left Stick"),
    STICK(TPI_RIGHT_STICK, "stick_right", "Right Stick"),
    ROW(TPI_LEFT_TRIGGER) = {"trigger_left", {"LT", "L2", "ZL"}, TPI_CONTROL_TRIGGER},
    ROW(TPI_RIGHT_TRIGGER) = {"trigger_right", {"RT", "R2", "ZR"}, TPI_CONTROL_TRIGGER},
    VECTOR(TPI_GYRO, "gyro", TPI_CONTROL_DELTA, "Gyro"),
};

static const tpi_control_info touch_controls[TPI_TOUCH_ROWS] = {
    ROW(TPI_PINCH) = {"pinch", .type = TPI_CONTROL_DELTA},
    VECTOR(TPI_PAN, "pan", TPI_CONTROL_DELTA, "Pan"),
    ROW(TPI_ROTATE) = {"rotate", .type = TPI_CONTROL_DELTA},
    ROW(TPI_LONG_PRESS) = {"hold", {"Long Press"}},
    ROW(TPI_SWIPE + TPI_RIGHT) = {"swipe.right"}, ROW(TPI_SWIPE + TPI_LEFT) = {"swipe.left"},
    ROW(TPI_SWIPE + TPI_UP) = {"swipe.up"}, ROW(TPI_SWIPE + TPI_DOWN) = {"swipe.down"},
    VECTOR(TPI_FINGER_DRAG, "drag", TPI_CONTROL_DELTA, "Drag"),
};

static const tpi_control_info joystick_controls[TPI_JOY_ROWS] = {
    JOY_AXIS(1), JOY_AXIS(2), JOY_AXIS(3), JOY_AXIS(4), JOY_AXIS(5), JOY_AXIS(6), JOY_AXIS(7), JOY_AXIS(8), JOY_AXIS(9),
    JOY_AXIS(10), JOY_AXIS(11), JOY_AXIS(12), JOY_AXIS(13), JOY_AXIS(14), JOY_AXIS(15), JOY_AXIS(16),
    HAT(1), HAT(2), HAT(3), HAT(4),
};

/* Each with the key that types it on a US keyboard. A plus sign joins a chord, so that one goes by a word. */
static const tpi_control_info symbol_controls[TPI_SYMBOL_ROWS] = {
    SYMBOL('a', "a", 4), SYMBOL('b', "b", 5), SYMBOL('c', "c", 6), SYMBOL('d', "d", 7), SYMBOL('e', "e", 8),
    SYMBOL('f', "f", 9), SYMBOL('g', "g", 10), SYMBOL('h', "h", 11), SYMBOL('i', "i", 12), SYMBOL('j', "j", 13),
    SYMBOL('k', "k", 14), SYMBOL('l', "l", 15), SYMBOL('m', "m", 16), SYMBOL('n', "n", 17), SYMBOL('o', "o", 18),
    SYMBOL('p', "p", 19), SYMBOL('q', "q", 20), SYMBOL('r', "r", 21), SYMBOL('s', "s", 22), SYMBOL('t', "t", 23),
    SYMBOL('u', "u", 24), SYMBOL('v', "v", 25), SYMBOL('w', "w", 26), SYMBOL('x', "x", 27), SYMBOL('y', "y", 28),
    SYMBOL('z', "z", 29), SYMBOL('1', "1", 30), SYMBOL('2', "2", 31), SYMBOL('3', "3", 32), SYMBOL('4', "4", 33),
    SYMBOL('5', "5", 34), SYMBOL('6', "6", 35), SYMBOL('7', "7", 36), SYMBOL('8', "8", 37), SYMBOL('9', "9", 38),
    SYMBOL('0', "0", 39), SYMBOL('!', "!", 30), SYMBOL('@', "@", 31), SYMBOL('#', "#", 32), SYMBOL('$', "$", 33),
    SYMBOL('%', "%", 34), SYMBOL('^', "^", 35), SYMBOL('&', "&", 36), SYMBOL('*', "*", 37), SYMBOL('(', "(", 38),
    SYMBOL(')', ")", 39), SYMBOL('-', "-", 45), SYMBOL('_', "_", 45), SYMBOL('=', "=", 46), SYMBOL('+', "plus", 46),
    SYMBOL('[', "[", 47), SYMBOL('{', "{", 47), SYMBOL(']', "]", 48), SYMBOL('}', "}", 48), SYMBOL('\\', "\\", 49),
    SYMBOL('|', "|", 49), SYMBOL(';', ";", 51), SYMBOL(':', ":", 51), SYMBOL('\'', "'", 52), SYMBOL('"', "\"", 52),
    SYMBOL('`', "`", 53), SYMBOL('~', "~", 53), SYMBOL(',', ",", 54), SYMBOL('<', "<", 54), SYMBOL('.', ".", 55),
    SYMBOL('>', ">", 55), SYMBOL('/', "/", 56), SYMBOL('?', "?", 56),
};
// clang-format on

#undef ROW
#undef VECTOR
#undef WHEEL
#undef STICK
#undef JOY_AXIS_AT
#undef JOY_AXIS
#undef HAT_AT
#undef HAT
#undef SYMBOL

/* The kinds with one unit come first, so that their controls and elements start at the same places. */
enum {
    FIRST_OF_MOUSE = TPI_KEY_ROWS,
    FIRST_OF_TOUCH = FIRST_OF_MOUSE + TPI_MOUSE_ROWS,
    FIRST_OF_PADS = FIRST_OF_TOUCH + TPI_TOUCH_ROWS,
    FIRST_OF_JOYSTICKS = FIRST_OF_PADS + TPI_PAD_ROWS
};

enum { TOUCH_BIT = 8, KEYBOARD_BIT, MOUSE_BIT, JOYSTICK_BIT };

_Static_assert(1 << TOUCH_BIT == TP_DEVICE_TOUCH && 1 << KEYBOARD_BIT == TP_DEVICE_KEYBOARD &&
                   1 << MOUSE_BIT == TP_DEVICE_MOUSE && 1 << JOYSTICK_BIT == TP_DEVICE_JOYSTICK1 &&
                   1 << TPI_DEVICE_COUNT == TP_DEVICE_ALL + 1,
               "the tables agree with tp_devices");

const tpi_device_kind tpi_device_kinds[TPI_DEVICE_KINDS] = {
    [TPI_KEYBOARD] = {"key", "usage", key_controls, TPI_KEY_ROWS, .last_number = UINT8_MAX, .unit_count = 1,
                      .devices = {KEYBOARD_BIT}},
    [TPI_MOUSE] = {"mouse", "button", mouse_controls, TPI_MOUSE_ROWS, FIRST_OF_MOUSE, FIRST_OF_MOUSE,
                   .last_number = UINT8_MAX, .unit_count = 1, .devices = {MOUSE_BIT}},
    [TPI_PAD] = {"pad", NULL, pad_controls, TPI_PAD_ROWS, FIRST_OF_PADS, FIRST_OF_PADS, .unit_count = TPI_PAD_UNITS,
                 .seat_count = TP_MAX_PADS, .devices = {0, 1, 2, 3, 4, 5, 6, 7, TOUCH_BIT},
                 .dead_zone = TPI_STICK_DEAD_ZONE},
    [TPI_TOUCH] = {"touch", NULL, touch_controls, TPI_TOUCH_ROWS, FIRST_OF_TOUCH, FIRST_OF_TOUCH, .unit_count = 1,
                   .devices = {TOUCH_BIT}},
    [TPI_JOYSTICK] = {"joy", "button", joystick_controls, TPI_JOY_ROWS, FIRST_OF_JOYSTICKS, TPI_FIRST_JOY_ELEMENT,
                      .last_number = TP_MAX_JOYSTICK_BUTTONS, .unit_count = TP_MAX_JOYSTICKS,
                      .seat_count = TP_MAX_JOYSTICKS, .devices = {JOYSTICK_BIT, 12, 13, 14, 15, 16, 17, 18}},
    [TPI_SYMBOL] = {"char", NULL, symbol_controls, TPI_SYMBOL_ROWS, .unit_count = 1, .devices = {KEYBOARD_BIT}},
};

/* By `tp_pad_axis`. */
static const uint16_t pad_axis_codes[TP_PAD_AXIS_COUNT] = {TPI_LEFT_STICK + 1,  TPI_LEFT_STICK + 2, TPI_RIGHT_STICK + 1,
                                                           TPI_RIGHT_STICK + 2, TPI_LEFT_TRIGGER,   TPI_RIGHT_TRIGGER};

/* 0 past the limits. */
static unsigned joystick_code(const tp_joystick_event *event) {
    unsigned index = (unsigned)event->index, way = (unsigned)event->part - TP_JOYSTICK_HAT_UP;
    if (event->part == TP_JOYSTICK_BUTTON) return index < TP_MAX_JOYSTICK_BUTTONS ? TPI_JOY_BUTTONS + 1 + index : 0;
    if (event->part == TP_JOYSTICK_AXIS)
        return index < TP_MAX_JOYSTICK_AXES ? TPI_JOY_AXES + index * TPI_AXIS_CODES : 0;
    return index < TP_MAX_JOYSTICK_HATS && way < TPI_DIRECTIONS ? TPI_JOY_HATS + index * TPI_DIRECTIONS + way : 0;
}

static tp_event joystick_event(int code, float value, uint32_t device) {
    tp_joystick_event event = {device, TP_JOYSTICK_BUTTON, code - TPI_JOY_BUTTONS - 1, value != 0 ? 1.0F : 0.0F};
    if (code >= TPI_JOY_HATS) {
        event.part = (tp_joystick_part)(TP_JOYSTICK_HAT_UP + (code - TPI_JOY_HATS) % TPI_DIRECTIONS);
        event.index = (code - TPI_JOY_HATS) / TPI_DIRECTIONS;
    } else if (code >= TPI_JOY_AXES) {
        event = (tp_joystick_event){device, TP_JOYSTICK_AXIS, (code - TPI_JOY_AXES) / TPI_AXIS_CODES, value};
    }
    return (tp_event){.type = TP_EVENT_JOYSTICK, .joystick = event};
}

unsigned tpi_code_of_event(const tp_event *event) {
    unsigned code = 0;
    if (event->type == TP_EVENT_KEY) {
        code = TPI_KEYS + (unsigned)event->key.usage;
    } else if (event->type == TP_EVENT_BUTTON && event->button.number) {
        code = TPI_MOUSE_BUTTONS + (unsigned)event->button.number;
    } else if (event->type == TP_EVENT_PAD_BUTTON && (unsigned)event->pad_button.button < TP_PAD_BUTTON_COUNT) {
        code = TPI_PAD_BUTTONS + (unsigned)event->pad_button.button;
    } else if (event->type == TP_EVENT_PAD_AXIS && (unsigned)event->pad_axis.axis < TP_PAD_AXIS_COUNT) {
        code = pad_axis_codes[event->pad_axis.axis];
    } else if (event->type == TP_EVENT_JOYSTICK) {
        code = joystick_code(&event->joystick);
    }
    return code;
}

tp_control tp_event_control(const tp_event *event) {
    return (tp_control){.code = (uint16_t)tpi_code_of_event(event)};
}

tp_event tp_control_event(tp_control control, float value, uint32_t device) {
    unsigned code = control.code, row = code % TPI_CODES_A_KIND;
    bool down = value != 0;
    if (code > TPI_KEYS && code < TPI_KEY_EITHER_SIDE) {
        return (tp_event){.type = TP_EVENT_KEY, .key = {(uint8_t)row, down, false}};
    }
    if (code > TPI_MOUSE_BUTTONS && code < TPI_WHEEL_STEPS) {
        return (tp_event){.type = TP_EVENT_BUTTON, .button = {(uint8_t)row, down}};
    }
    if (code >= TPI_PAD_BUTTONS && code < TPI_LEFT_STICK) {
        return (tp_event){.type = TP_EVENT_PAD_BUTTON, .pad_button = {device, (tp_pad_button)row, down}};
    }
    if (code > TPI_JOY_BUTTONS && code < TPI_JOY_END && !tpi_has_travel(code))
        return joystick_event(control.code, value, device);
    for (int axis = 0; axis < TPI_COUNT(pad_axis_codes); axis++) {
        if (code != pad_axis_codes[axis]) continue;
        return (tp_event){.type = TP_EVENT_PAD_AXIS, .pad_axis = {device, (tp_pad_axis)axis, value}};
    }
    return (tp_event){.type = TP_EVENT_NONE};
}

tpi_element tpi_element_at(int index) {
    assert(index >= 0 && index < TPI_ELEMENT_COUNT);
    for (int i = 0;; i++) {
        const tpi_device_kind *kind = &tpi_device_kinds[i];
        int place = index - kind->first_element;
        if (place < 0 || place >= kind->unit_count * kind->control_count) continue;
        int code = i * TPI_CODES_A_KIND + place % kind->control_count;
        return tpi_element_of((unsigned)code, (unsigned)(place / kind->control_count));
    }
}

unsigned tpi_fits_of(unsigned code) {
    const tpi_control_info *info = tpi_info_of(code);
    switch (info->type) {
    case TPI_CONTROL_BUTTON:
    case TPI_CONTROL_STEP:
    case TPI_CONTROL_DIRECTION: return TPI_FITS_BUTTON;
    case TPI_CONTROL_TRIGGER: return TPI_FITS_BUTTON | TPI_FITS_AXIS;
    case TPI_CONTROL_POSITION: return TPI_FITS_POSITION;
    default: return info->vector ? TPI_FITS_VEC2 : TPI_FITS_AXIS;
    }
}

static int append_children_or_self(unsigned code, uint16_t *leaves, int count) {
    const uint16_t *children = tpi_info_of(code)->children;
    leaves[count++] = children[0] ? children[0] : (uint16_t)code;
    if (children[1]) leaves[count++] = children[1];
    return count;
}

int tpi_leaves_of(unsigned code, uint16_t leaves[TPI_MAX_LEAVES]) {
    const tpi_control_info *info = tpi_info_of(code);
    if (!info->vector) return append_children_or_self(code, leaves, 0);
    return append_children_or_self(info->children[1], leaves, append_children_or_self(info->children[0], leaves, 0));
}

static bool has_leaf(unsigned code, unsigned leaf) {
    uint16_t leaves[TPI_MAX_LEAVES];
    for (int i = tpi_leaves_of(code, leaves); i-- > 0;) {
        if (leaves[i] == leaf) return true;
    }
    return false;
}

bool tpi_controls_overlap(tp_control a, tp_control b) {
    if (a.identity && b.identity && a.identity != b.identity) return false;
    a.identity = b.identity = 0;
    uint16_t leaves[TPI_MAX_LEAVES];
    for (int i = tpi_leaves_of(a.code, leaves); i-- > 0;) {
        if (has_leaf(b.code, leaves[i])) return (tpi_units_of(a) & tpi_units_of(b)) != 0;
    }
    return false;
}

bool tpi_control_covers(tp_control control, tpi_element element) {
    return has_leaf(control.code, element.code) && (tpi_units_of(control) >> element.unit & 1);
}

tp_devices tpi_devices_of(tp_control control) {
    const tpi_device_kind *kind = tpi_kind_of(control.code);
    tp_devices devices = 0;
    control.identity = 0;
    for (int unit = 0; unit < (kind->seat_count ? kind->seat_count : kind->unit_count); unit++) {
        if (tpi_units_of(control) >> unit & 1) devices |= 1U << kind->devices[unit];
    }
    return devices;
}

unsigned tpi_modifier_of(unsigned code) {
    bool one_side = code >= TPI_KEY_MODIFIERS && code < TPI_KEY_MODIFIERS + 8;
    return one_side || (code >= TPI_KEY_EITHER_SIDE && code < TPI_KEY_SHORTCUT) ? 1U << (code % 4) : 0;
}

unsigned tpi_mouse_button_of(unsigned code) {
    if (code == TPI_TAP) return TP_MOUSE_LEFT;
    return code > TPI_MOUSE_BUTTONS && code < TPI_WHEEL_STEPS ? code - TPI_MOUSE_BUTTONS : 0;
}

unsigned tpi_axis_of_step(unsigned code) {
    assert(tpi_info_of(code)->type == TPI_CONTROL_STEP);
    return tpi_info_of(TPI_WHEEL)->children[(code - TPI_WHEEL_STEPS) / 2];
}
