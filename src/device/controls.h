/* The controls of each kind of device.
 *
 * A control's code is its kind of device and its row in that kind's table. Controls form small trees: a stick has two
 * axes, and each axis two directions. A leaf on one unit, such as "left stick up" on the second pad, is an element.
 * Elements are what go down and up, and what a context can own. */
#ifndef TICKPOINT_DEVICE_CONTROLS_H
#define TICKPOINT_DEVICE_CONTROLS_H

#include <assert.h>

#include <tickpoint/device.h>

#include "base/names.h"

enum { TPI_KEYBOARD, TPI_MOUSE, TPI_PAD, TPI_TOUCH, TPI_JOYSTICK, TPI_SYMBOL, TPI_DEVICE_KINDS };

/* Symbols, such as "char.z", are only other names for keys. The kinds before them are devices. */
enum { TPI_REAL_KINDS = TPI_SYMBOL };

enum {
    TPI_CODES_A_KIND = 512,
    TPI_MAX_LEAVES = 4,
    TPI_SCREEN_PAD = TP_MAX_PADS, /* the on-screen sticks and buttons are one more pad */
    TPI_PAD_UNITS,
    TPI_DEVICE_COUNT = 19 /* bits in a `tp_devices` */
};

enum { TPI_RIGHT, TPI_LEFT, TPI_UP, TPI_DOWN, TPI_DIRECTIONS };

/* A vector takes three codes: itself, its x and its y. A stick takes four more, for its directions. A joystick's axis
 * takes three too: itself, and its two directions. */
enum { TPI_VECTOR_CODES = 3, TPI_AXIS_CODES = 3, TPI_STICK_CODES = TPI_VECTOR_CODES + TPI_DIRECTIONS };

enum {
    TPI_KEYS = TPI_KEYBOARD * TPI_CODES_A_KIND, /* plus the USB HID usage */
    TPI_KEY_ENTER = TPI_KEYS + 40,
    TPI_KEY_ARROWS = TPI_KEYS + 79, /* right, left, down and up */
    TPI_KEY_NUMPAD_ENTER = TPI_KEYS + 88,
    TPI_KEY_MODIFIERS = TPI_KEYS + 224,   /* Ctrl, Shift, Alt and Meta on the left, then on the right */
    TPI_KEY_EITHER_SIDE = TPI_KEYS + 256, /* the same four */
    TPI_KEY_SHORTCUT = TPI_KEY_EITHER_SIDE + 4,
    TPI_KEYS_END,

    TPI_MOUSE_BUTTONS = TPI_MOUSE * TPI_CODES_A_KIND, /* plus the button's number */
    TPI_MOUSE_LEFT = TPI_MOUSE_BUTTONS + TP_MOUSE_LEFT,
    TPI_WHEEL_STEPS = TPI_MOUSE_BUTTONS + 256, /* plus the direction */
    TPI_WHEEL = TPI_WHEEL_STEPS + TPI_DIRECTIONS,
    TPI_WHEEL_Z = TPI_WHEEL + TPI_VECTOR_CODES,
    TPI_SCROLL,
    TPI_SCROLL_Z = TPI_SCROLL + TPI_VECTOR_CODES,
    TPI_MOTION,
    TPI_EDGE = TPI_MOTION + TPI_VECTOR_CODES,
    TPI_POSITION = TPI_EDGE + TPI_VECTOR_CODES,
    TPI_MOUSE_END,

    TPI_PAD_BUTTONS = TPI_PAD * TPI_CODES_A_KIND, /* plus a `tp_pad_button` */
    TPI_LEFT_STICK = TPI_PAD_BUTTONS + TP_PAD_BUTTON_COUNT,
    TPI_RIGHT_STICK = TPI_LEFT_STICK + TPI_STICK_CODES,
    TPI_LEFT_TRIGGER = TPI_RIGHT_STICK + TPI_STICK_CODES,
    TPI_RIGHT_TRIGGER,
    TPI_GYRO,
    TPI_PAD_END = TPI_GYRO + TPI_VECTOR_CODES,

    TPI_TAP = TPI_TOUCH * TPI_CODES_A_KIND, /* a finger's tap in the world, which counts as "mouse.left" */
    TPI_UI_FINGER,                          /* a finger on a region; nothing binds it */
    TPI_PINCH,
    TPI_PAN,
    TPI_ROTATE = TPI_PAN + TPI_VECTOR_CODES,
    TPI_LONG_PRESS,
    TPI_SWIPE, /* plus the direction */
    TPI_FINGER_DRAG = TPI_SWIPE + TPI_DIRECTIONS,
    TPI_TOUCH_END = TPI_FINGER_DRAG + TPI_VECTOR_CODES,

    TPI_JOY_BUTTONS = TPI_JOYSTICK * TPI_CODES_A_KIND, /* plus its number, from 1 */
    TPI_JOY_AXES = TPI_JOY_BUTTONS + 1 + TP_MAX_JOYSTICK_BUTTONS,
    TPI_JOY_HATS = TPI_JOY_AXES + TP_MAX_JOYSTICK_AXES * TPI_AXIS_CODES, /* each in the order of `tp_joystick_part` */
    TPI_JOY_END = TPI_JOY_HATS + TP_MAX_JOYSTICK_HATS * TPI_DIRECTIONS,

    /* Plus the character in ASCII. These stand for keys, and have no elements of their own. */
    TPI_SYMBOLS = TPI_SYMBOL * TPI_CODES_A_KIND,
    TPI_SYMBOLS_END = TPI_SYMBOLS + '~' + 1
};

/* The tables laid end to end, for arrays that have an item for each control, or for each control on each unit. */
enum {
    TPI_KEY_ROWS = TPI_KEYS_END - TPI_KEYS,
    TPI_MOUSE_ROWS = TPI_MOUSE_END - TPI_MOUSE_BUTTONS,
    TPI_PAD_ROWS = TPI_PAD_END - TPI_PAD_BUTTONS,
    TPI_TOUCH_ROWS = TPI_TOUCH_END - TPI_TAP,
    TPI_JOY_ROWS = TPI_JOY_END - TPI_JOY_BUTTONS,
    TPI_SYMBOL_ROWS = TPI_SYMBOLS_END - TPI_SYMBOLS,
    TPI_CONTROL_COUNT = TPI_KEY_ROWS + TPI_MOUSE_ROWS + TPI_TOUCH_ROWS + TPI_PAD_ROWS + TPI_JOY_ROWS,
    TPI_FIRST_JOY_ELEMENT = TPI_KEY_ROWS + TPI_MOUSE_ROWS + TPI_TOUCH_ROWS + TPI_PAD_UNITS * TPI_PAD_ROWS,
    TPI_ELEMENT_COUNT = TPI_FIRST_JOY_ELEMENT + TP_MAX_JOYSTICKS * TPI_JOY_ROWS
};

typedef enum tpi_control_type {
    TPI_CONTROL_BUTTON,
    TPI_CONTROL_STEP,      /* a direction of the wheel, pressed once for each click */
    TPI_CONTROL_TRIGGER,   /* travels from 0 to 1 */
    TPI_CONTROL_DIRECTION, /* one direction of a stick, likewise */
    TPI_CONTROL_STICK,     /* a whole stick or one axis, from -1 to 1 */
    TPI_CONTROL_DELTA,     /* relative motion, which is summed over a tick */
    TPI_CONTROL_EDGE,
    TPI_CONTROL_POSITION
} tpi_control_type;

/* The types of action that a control can drive by itself: a bit for each `tp_type`. */
enum { TPI_FITS_BUTTON = 1, TPI_FITS_AXIS = 2, TPI_FITS_VEC2 = 4, TPI_FITS_POSITION = 8 };

/* A row that is all zero is a button that goes by its number. */
typedef struct tpi_control_info {
    const char *name;      /* after the dot */
    const char *labels[3]; /* by `tp_pad_family`; the first serves for any that is NULL, and else the name does */
    uint8_t type;
    bool vector;
    uint8_t direction;    /* of a stick's direction */
    uint16_t stick;       /* the whole stick, or the joystick's axis, that it is part of; or 0 */
    uint16_t children[2]; /* x and y; or the positive and the negative direction; or both sides of the keyboard */
} tpi_control_info;

typedef struct tpi_device_kind {
    const char *name;        /* before the dot */
    const char *number_stem; /* such as "button", for the rows that have no name */
    const tpi_control_info *controls;
    int control_count;
    int first_control, first_element;
    int unit_count;
    int seat_count;                 /* the units that a name can single out, as "pad2" does */
    uint8_t devices[TPI_PAD_UNITS]; /* for each unit, the place of its bit in a `tp_devices` */
    uint8_t last_number;            /* of the rows that go by one */
    float dead_zone;                /* of its sticks, by default */
} tpi_device_kind;

extern const tpi_device_kind tpi_device_kinds[TPI_DEVICE_KINDS];

/* The default dead zone of a pad's stick. */
#define TPI_STICK_DEAD_ZONE 0.2F

/* All zero is none. Make one with `tpi_element_of`. */
typedef struct tpi_element {
    uint16_t code;
    uint16_t index; /* its place among the TPI_ELEMENT_COUNT */
    unsigned unit : 8;
    unsigned device : 24; /* as a `tp_devices`; narrowed so that an element fits in one register */
} tpi_element;

static inline const tpi_device_kind *tpi_kind_of(unsigned code) {
    const tpi_device_kind *kind = tpi_device_kinds + code / TPI_CODES_A_KIND;
    assert(kind < tpi_device_kinds + TPI_DEVICE_KINDS);
    return kind;
}

static inline const tpi_control_info *tpi_info_of(unsigned code) {
    assert((int)(code % TPI_CODES_A_KIND) < tpi_kind_of(code)->control_count);
    return &tpi_kind_of(code)->controls[code % TPI_CODES_A_KIND];
}

/* Its place among the TPI_CONTROL_COUNT. */
static inline unsigned tpi_control_index(unsigned code) {
    return (unsigned)tpi_kind_of(code)->first_control + code % TPI_CODES_A_KIND;
}

static inline tpi_element tpi_element_of(unsigned code, unsigned unit) {
    const tpi_device_kind *kind = tpi_kind_of(code);
    assert((int)unit < kind->unit_count);
    unsigned index = (unsigned)kind->first_element + unit * (unsigned)kind->control_count + code % TPI_CODES_A_KIND;
    return (tpi_element){(uint16_t)code, (uint16_t)index, (uint8_t)unit, 1U << kind->devices[unit] & TP_DEVICE_ALL};
}

/* Another control of the same unit, which takes no look in the tables. */
static inline tpi_element tpi_element_beside(tpi_element element, unsigned code) {
    assert(tpi_kind_of(code) == tpi_kind_of(element.code));
    element.index = (uint16_t)(element.index + code - element.code);
    element.code = (uint16_t)code;
    return element;
}

/* A bit for each unit that a control means. One with an identity means none until it has been given a seat. */
static inline unsigned tpi_units_of(tp_control control) {
    if (control.seat) return 1U << (control.seat - 1);
    return control.identity ? 0 : (1U << tpi_kind_of(control.code)->unit_count) - 1;
}

/* Whether it is a whole axis of a joystick, which is what a range applies to. */
static inline bool tpi_is_joystick_axis(unsigned code) {
    return tpi_info_of(code)->stick == code && code && !tpi_info_of(code)->vector;
}

static inline bool tpi_same_control(tp_control a, tp_control b) {
    return a.code == b.code && a.seat == b.seat && a.identity == b.identity;
}

static inline bool tpi_is_key(unsigned code) {
    return code / TPI_CODES_A_KIND == TPI_KEYBOARD;
}

/* Whether it is the wheel, in steps or in pixels, or any part of it. */
static inline bool tpi_is_wheel(unsigned code) {
    return code >= TPI_WHEEL_STEPS && code <= TPI_SCROLL_Z;
}

static inline bool tpi_has_travel(unsigned code) {
    return tpi_info_of(code)->type == TPI_CONTROL_TRIGGER || tpi_info_of(code)->type == TPI_CONTROL_DIRECTION;
}

static inline float tpi_default_dead_zone(unsigned code) {
    return tpi_info_of(code)->stick ? tpi_kind_of(code)->dead_zone : 0;
}

/* controls.c */

/* The control that an event is about, or 0. */
unsigned tpi_code_of_event(const tp_event *event);

/* The element with this index. */
tpi_element tpi_element_at(int index);

unsigned tpi_fits_of(unsigned code);

/* Writes the leaves of a control, for a stick in the order of its directions, and returns how many. */
int tpi_leaves_of(unsigned code, uint16_t leaves[TPI_MAX_LEAVES]);

/* Whether one press or movement can work both controls. */
bool tpi_controls_overlap(tp_control a, tp_control b);

/* Whether an element is one of those that a control means. */
bool tpi_control_covers(tp_control control, tpi_element element);

/* The devices that a control is on. On-screen controls aren't counted. */
tp_devices tpi_devices_of(tp_control control);

/* TP_CTRL and its kin for a modifier key, on one side or either, and 0 for any other control. */
unsigned tpi_modifier_of(unsigned code);

/* The number of the mouse button that a control is or counts as, or 0. */
unsigned tpi_mouse_button_of(unsigned code);

/* The wheel's axis that a step is a direction of. */
unsigned tpi_axis_of_step(unsigned code);

/* control_names.c */

tp_control tpi_parse_control(tpi_text name, tp_error *error);

/* Writes what a prompt calls a control on a US keyboard, and returns `label`. */
const char *tpi_standard_label(unsigned code, tp_pad_family family, char label[TP_NAME_SIZE]);

#endif
