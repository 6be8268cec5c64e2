/* The three numberings of controls.
 *
 * A CODE is what a name means: "key.ctrl", "pad.stick_left".
 * A LANE is the least that a context can take: one key, one direction of a stick. A code covers up to four.
 * A SWITCH is one real thing that is down or up: a lane on one seat's pad, at one threshold. The switches of a lane are
 * its members. A member's HOME is its switch at the default threshold, by which ownership is kept.
 *
 * For every plain button, the code is the lane. */
#ifndef TICKPOINT_DEVICE_CONTROL_H
#define TICKPOINT_DEVICE_CONTROL_H

#include <assert.h>

#include <tickpoint/device.h>

#include "base/names.h"

enum {
    TPI_KEY_COUNT = 256,
    TPI_FIRST_MODIFIER = 224, /* Ctrl, Shift, Alt and Meta on the left, then on the right */
    TPI_HALF_AXES = 10,       /* right, left, up and down of each stick, then the triggers */

    TPI_LANE_MOUSE = 256, /* plus the button's number */
    TPI_LANE_LEFT = TPI_LANE_MOUSE + TP_MOUSE_LEFT,
    TPI_LANE_PAD = 512,
    TPI_LANE_HALF_AXIS = TPI_LANE_PAD + TP_PAD_BUTTON_COUNT,
    TPI_LANE_TRIGGER = TPI_LANE_HALF_AXIS + 8,
    TPI_LANE_WHEEL = TPI_LANE_HALF_AXIS + TPI_HALF_AXES, /* right, left, up, down */
    TPI_LANE_WHEEL_Z = TPI_LANE_WHEEL + 4,
    TPI_LANE_MOTION,
    TPI_LANE_EDGE = TPI_LANE_MOTION + 2,
    TPI_LANE_POSITION = TPI_LANE_EDGE + 2,
    TPI_LANE_PINCH,
    TPI_LANE_PAN,
    TPI_LANE_FINGER = TPI_LANE_PAN + 2, /* a finger on UI, which nothing binds */
    TPI_LANE_COUNT = TPI_LANE_FINGER + TP_MAX_FINGERS,

    TPI_CODE_EITHER_SIDE = TPI_LANE_WHEEL_Z,   /* Ctrl, Shift, Alt, Meta */
    TPI_CODE_STICK = TPI_CODE_EITHER_SIDE + 4, /* left, its x, its y, right, its x, its y */
    TPI_CODE_WHEEL = TPI_CODE_STICK + 6        /* likewise */
};

enum {
    TPI_SCREEN_SEAT = TP_MAX_PADS, /* the on-screen controls are one more pad */
    TPI_SEATS,
    TPI_OWN_GATES = 24, /* thresholds other than the default */
    TPI_GATES = TPI_HALF_AXES + TPI_OWN_GATES,
    TPI_PAD_SWITCHES = TP_PAD_BUTTON_COUNT + TPI_GATES,
    TPI_SWITCH_TAP = TPI_LANE_MOUSE, /* a finger's tap, the other member of the left button's lane */
    TPI_SWITCH_AFTER_PADS = TPI_LANE_PAD + TPI_SEATS * TPI_PAD_SWITCHES,
    TPI_SWITCH_COUNT = TPI_SWITCH_AFTER_PADS + TPI_LANE_COUNT - TPI_LANE_WHEEL
};

/* The bit of each device in `tp_devices`. Seats come first. */
enum { TPI_TOUCH = TPI_SCREEN_SEAT, TPI_KEYBOARD, TPI_MOUSE, TPI_DEVICE_COUNT };

/* What is summed over a tick. */
typedef enum tpi_sum {
    TPI_SUM_MOTION,
    TPI_SUM_STEPS = TPI_SUM_MOTION + 2,
    TPI_SUM_PIXELS = TPI_SUM_STEPS + 3,
    TPI_SUM_PINCH = TPI_SUM_PIXELS + 3,
    TPI_SUM_PAN,
    TPI_SUM_COUNT = TPI_SUM_PAN + 2
} tpi_sum;

enum { TPI_FITS_BUTTON = 1, TPI_FITS_AXIS = 2, TPI_FITS_VEC2 = 4, TPI_FITS_POSITION = 8 };

typedef enum tpi_reading {
    TPI_READ_SWITCH,
    TPI_READ_HALF_AXIS, /* `index` is the half axis */
    TPI_READ_STICK,     /* `index` is the first pad axis */
    TPI_READ_SUM,       /* `index` is the first sum */
    TPI_READ_EDGE,      /* `index` is the first coordinate */
    TPI_READ_POSITION
} tpi_reading;

typedef struct tpi_control_info {
    const char *name; /* NULL for the keys and mouse buttons, which go by number */
    uint8_t fits;
    uint8_t reading;
    uint8_t index;
    uint8_t lane_count;
    uint16_t lane;
} tpi_control_info;

/* Member m, if its bit is in `members`, is the switch first + m * stride. */
typedef struct tpi_switches {
    uint16_t first, stride, members;
} tpi_switches;

typedef struct tpi_switch_set {
    uint64_t words[(TPI_SWITCH_COUNT + 63) / 64];
} tpi_switch_set;

static inline bool tpi_is_pad_lane(unsigned lane) {
    return lane >= TPI_LANE_PAD && lane < TPI_LANE_WHEEL;
}

static inline bool tpi_is_modifier_lane(unsigned lane) {
    return lane >= TPI_FIRST_MODIFIER && lane < TPI_FIRST_MODIFIER + 8;
}

static inline bool tpi_is_wheel_lane(unsigned lane) {
    return lane >= TPI_LANE_WHEEL && lane <= TPI_LANE_WHEEL_Z;
}

/* The member that a real key or mouse button is of its lane. */
static inline unsigned tpi_real_member(unsigned lane) {
    return lane == TPI_LANE_LEFT || (tpi_is_modifier_lane(lane) && lane >= TPI_FIRST_MODIFIER + 4);
}

static inline unsigned tpi_home(unsigned lane, unsigned member) {
    if (lane < TPI_LANE_PAD) return lane == TPI_LANE_LEFT ? TPI_SWITCH_TAP + member : lane;
    return lane < TPI_LANE_WHEEL ? lane + member * TPI_PAD_SWITCHES : lane - TPI_LANE_WHEEL + TPI_SWITCH_AFTER_PADS;
}

static inline unsigned tpi_switch_at(tpi_switches switches, unsigned member) {
    return switches.first + member * switches.stride;
}

/* The direction of a pad's axis in which `value` lies. */
static inline unsigned tpi_half_axis(unsigned axis, float value) {
    return axis >= TP_PAD_TRIGGER_LEFT ? axis + 4 : axis * 2 + (value < 0);
}

static inline unsigned tpi_axis_of_half(unsigned half) {
    return half >= 8 ? half - 4 : half / 2;
}

/* One past the last code. */
unsigned tpi_code_count(void);
tpi_control_info tpi_describe(unsigned code);
const char *tpi_key_name(unsigned usage);

/* Writes the lanes that a control covers, and returns how many. */
int tpi_lanes_of(tp_control control, uint16_t lanes[4]);

/* The members of one of its lanes that a control means. */
unsigned tpi_members_of(tp_control control, unsigned lane);

/* The switches of a control that can be a button, at the default threshold. */
tpi_switches tpi_switches_of(tp_control control);

/* The bit of the device that a switch is on. */
unsigned tpi_device_of(unsigned which);
tp_devices tpi_devices_of(tp_control control);

/* Whether one press or movement can work both controls. */
bool tpi_controls_overlap(tp_control a, tp_control b);

tp_control tpi_parse_control(tpi_text name, tp_error *error);

/* TP_CTRL and its kin, for the keys that are in `down`. */
unsigned tpi_modifiers_in(const tpi_switch_set *down);

#endif
