#include "device/control.h"

#include "base/bits.h"
#include "base/memory.h"

// clang-format off
#define PAD_BUTTON(name, button) {"pad." name, TPI_FITS_BUTTON, TPI_READ_SWITCH, 0, 1, TPI_LANE_PAD + (button)}
#define HALF_AXIS(name, half, fits) {"pad." name, fits, TPI_READ_HALF_AXIS, half, 1, TPI_LANE_HALF_AXIS + (half)}
#define PLAIN_BUTTON(name, lanes, lane) {name, TPI_FITS_BUTTON, TPI_READ_SWITCH, 0, lanes, lane}
#define VECTOR(name, reading, index, lanes_an_axis, lane)                              \
    {name, TPI_FITS_VEC2, reading, index, 2 * (lanes_an_axis), lane},                  \
    {name ".x", TPI_FITS_AXIS, reading, index, lanes_an_axis, lane},                   \
    {name ".y", TPI_FITS_AXIS, reading, (index) + 1, lanes_an_axis, (lane) + (lanes_an_axis)}
// clang-format on

/* By code, from TPI_LANE_PAD. */
static const tpi_control_info named_controls[] = {
    PAD_BUTTON("a", TP_PAD_A),
    PAD_BUTTON("b", TP_PAD_B),
    PAD_BUTTON("x", TP_PAD_X),
    PAD_BUTTON("y", TP_PAD_Y),
    PAD_BUTTON("start", TP_PAD_START),
    PAD_BUTTON("back", TP_PAD_BACK),
    PAD_BUTTON("guide", TP_PAD_GUIDE),
    PAD_BUTTON("shoulder_left", TP_PAD_SHOULDER_LEFT),
    PAD_BUTTON("shoulder_right", TP_PAD_SHOULDER_RIGHT),
    PAD_BUTTON("dpad_up", TP_PAD_DPAD_UP),
    PAD_BUTTON("dpad_down", TP_PAD_DPAD_DOWN),
    PAD_BUTTON("dpad_left", TP_PAD_DPAD_LEFT),
    PAD_BUTTON("dpad_right", TP_PAD_DPAD_RIGHT),
    PAD_BUTTON("stick_left.press", TP_PAD_STICK_LEFT_PRESS),
    PAD_BUTTON("stick_right.press", TP_PAD_STICK_RIGHT_PRESS),
    HALF_AXIS("stick_left.right", 0, TPI_FITS_BUTTON),
    HALF_AXIS("stick_left.left", 1, TPI_FITS_BUTTON),
    HALF_AXIS("stick_left.up", 2, TPI_FITS_BUTTON),
    HALF_AXIS("stick_left.down", 3, TPI_FITS_BUTTON),
    HALF_AXIS("stick_right.right", 4, TPI_FITS_BUTTON),
    HALF_AXIS("stick_right.left", 5, TPI_FITS_BUTTON),
    HALF_AXIS("stick_right.up", 6, TPI_FITS_BUTTON),
    HALF_AXIS("stick_right.down", 7, TPI_FITS_BUTTON),
    HALF_AXIS("trigger_left", 8, TPI_FITS_BUTTON | TPI_FITS_AXIS),
    HALF_AXIS("trigger_right", 9, TPI_FITS_BUTTON | TPI_FITS_AXIS),
    PLAIN_BUTTON("mouse.wheel.right", 1, TPI_LANE_WHEEL),
    PLAIN_BUTTON("mouse.wheel.left", 1, TPI_LANE_WHEEL + 1),
    PLAIN_BUTTON("mouse.wheel.up", 1, TPI_LANE_WHEEL + 2),
    PLAIN_BUTTON("mouse.wheel.down", 1, TPI_LANE_WHEEL + 3),
    PLAIN_BUTTON("key.ctrl", 2, TPI_FIRST_MODIFIER),
    PLAIN_BUTTON("key.shift", 2, TPI_FIRST_MODIFIER + 1),
    PLAIN_BUTTON("key.alt", 2, TPI_FIRST_MODIFIER + 2),
    PLAIN_BUTTON("key.meta", 2, TPI_FIRST_MODIFIER + 3),
    VECTOR("pad.stick_left", TPI_READ_STICK, TP_PAD_LEFT_X, 2, TPI_LANE_HALF_AXIS),
    VECTOR("pad.stick_right", TPI_READ_STICK, TP_PAD_RIGHT_X, 2, TPI_LANE_HALF_AXIS + 4),
    VECTOR("mouse.wheel", TPI_READ_SUM, TPI_SUM_STEPS, 2, TPI_LANE_WHEEL),
    VECTOR("mouse.scroll", TPI_READ_SUM, TPI_SUM_PIXELS, 2, TPI_LANE_WHEEL),
    VECTOR("mouse.motion", TPI_READ_SUM, TPI_SUM_MOTION, 1, TPI_LANE_MOTION),
    VECTOR("mouse.edge", TPI_READ_EDGE, 0, 1, TPI_LANE_EDGE),
    VECTOR("touch.pan", TPI_READ_SUM, TPI_SUM_PAN, 1, TPI_LANE_PAN),
    {"mouse.wheel.z", TPI_FITS_AXIS, TPI_READ_SUM, TPI_SUM_STEPS + 2, 1, TPI_LANE_WHEEL_Z},
    {"mouse.scroll.z", TPI_FITS_AXIS, TPI_READ_SUM, TPI_SUM_PIXELS + 2, 1, TPI_LANE_WHEEL_Z},
    {"touch.pinch", TPI_FITS_AXIS, TPI_READ_SUM, TPI_SUM_PINCH, 1, TPI_LANE_PINCH},
    {"mouse.position", TPI_FITS_POSITION, TPI_READ_POSITION, 0, 1, TPI_LANE_POSITION},
};

#undef PAD_BUTTON
#undef HALF_AXIS
#undef PLAIN_BUTTON
#undef VECTOR

unsigned tpi_code_count(void) {
    return TPI_LANE_PAD + TPI_COUNT(named_controls);
}

tpi_control_info tpi_describe(unsigned code) {
    assert(code && code < tpi_code_count());
    if (code >= TPI_LANE_PAD) return named_controls[code - TPI_LANE_PAD];
    return (tpi_control_info){.fits = TPI_FITS_BUTTON, .lane_count = 1, .lane = (uint16_t)code};
}

int tpi_lanes_of(tp_control control, uint16_t lanes[4]) {
    tpi_control_info info = tpi_describe(control.code);
    int stride = tpi_is_modifier_lane(info.lane) ? 4 : 1;
    for (int i = 0; i < info.lane_count; i++) lanes[i] = (uint16_t)(info.lane + i * stride);
    return info.lane_count;
}

unsigned tpi_members_of(tp_control control, unsigned lane) {
    if (tpi_is_pad_lane(lane)) return control.seat ? 1U << (control.seat - 1) : (1U << TPI_SEATS) - 1;
    return lane == TPI_LANE_LEFT ? 3 : 1U << tpi_real_member(lane);
}

tpi_switches tpi_switches_of(tp_control control) {
    tpi_control_info info = tpi_describe(control.code);
    uint16_t members = (uint16_t)tpi_members_of(control, info.lane);
    if (tpi_is_modifier_lane(info.lane)) {
        return (tpi_switches){(uint16_t)(TPI_FIRST_MODIFIER + info.lane % 4), 4, info.lane_count == 2 ? 3 : members};
    }
    uint16_t stride = tpi_is_pad_lane(info.lane) ? TPI_PAD_SWITCHES : 1;
    return (tpi_switches){(uint16_t)tpi_home(info.lane, 0), stride, members};
}

unsigned tpi_device_of(unsigned which) {
    if (which < TPI_KEY_COUNT) return TPI_KEYBOARD;
    if (which == TPI_SWITCH_TAP || which >= tpi_home(TPI_LANE_PINCH, 0)) return TPI_TOUCH;
    if (which < TPI_LANE_PAD || which >= TPI_SWITCH_AFTER_PADS) return TPI_MOUSE;
    return (which - TPI_LANE_PAD) / TPI_PAD_SWITCHES;
}

tp_devices tpi_devices_of(tp_control control) {
    unsigned lane = tpi_describe(control.code).lane;
    if (tpi_is_pad_lane(lane)) return tpi_members_of(control, lane) & TP_DEVICE_PADS;
    return 1U << tpi_device_of(tpi_home(lane, tpi_real_member(lane)));
}

bool tpi_controls_overlap(tp_control a, tp_control b) {
    if (a.seat && b.seat && a.seat != b.seat) return false;
    uint16_t ours[4], theirs[4];
    int our_count = tpi_lanes_of(a, ours), their_count = tpi_lanes_of(b, theirs);
    for (int i = 0; i < our_count; i++) {
        for (int j = 0; j < their_count; j++) {
            if (ours[i] == theirs[j]) return true;
        }
    }
    return false;
}

unsigned tpi_modifiers_in(const tpi_switch_set *down) {
    unsigned both_sides = (unsigned)(down->words[TPI_FIRST_MODIFIER / 64] >> (TPI_FIRST_MODIFIER % 64));
    return (both_sides | both_sides >> 4) & (TP_CTRL | TP_SHIFT | TP_ALT | TP_META);
}
