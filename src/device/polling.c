/* The state of a control in this tick, whoever owns it. */
#include <math.h>

#include "device/devices.h"

bool tpi_control_in(const tpi_switch_set *set, tp_control control) {
    if (!(tpi_describe(control.code).fits & TPI_FITS_BUTTON)) return false;
    tpi_switches switches = tpi_switches_of(control);
    for (unsigned left = switches.members; left; left &= left - 1) {
        if (tpi_bit(set->words, tpi_switch_at(switches, tpi_lowest_bit(left)))) return true;
    }
    return false;
}

bool tpi_control_was_down(const tpi_devices *devices, tp_control control) {
    tpi_switch_set before = devices->latch.down;
    for (size_t i = 0; i < sizeof before.words / sizeof before.words[0]; i++) {
        before.words[i] ^= devices->latch.changed.words[i];
    }
    return tpi_control_in(&before, control);
}

static tp_vec2 raw_pad_value(const float axes[TP_PAD_AXIS_COUNT], tpi_control_info info) {
    if (info.reading == TPI_READ_STICK) {
        return (tp_vec2){axes[info.index], info.fits == TPI_FITS_VEC2 ? axes[info.index + 1] : 0};
    }
    unsigned axis = tpi_axis_of_half(info.index);
    return (tp_vec2){tpi_half_axis(axis, axes[axis]) == info.index ? fabsf(axes[axis]) : 0, 0};
}

tp_vec2 tpi_control_value(const tpi_devices *devices, tp_control control) {
    tpi_control_info info = tpi_describe(control.code);
    tp_vec2 longest = {0};
    if (info.reading == TPI_READ_SWITCH) return (tp_vec2){tpi_control_in(&devices->latch.down, control), 0};
    if (info.reading == TPI_READ_POSITION) return devices->mouse.position;
    if (info.reading == TPI_READ_SUM) {
        const double *sums = &devices->sums[info.index];
        return (tp_vec2){(float)sums[0], info.fits == TPI_FITS_VEC2 ? (float)sums[1] : 0};
    }
    unsigned seats = tpi_is_pad_lane(info.lane) ? tpi_members_of(control, info.lane) : 0;
    for (; seats; seats &= seats - 1) {
        tp_vec2 value = raw_pad_value(devices->axes[tpi_lowest_bit(seats)], info);
        if (value.x * value.x + value.y * value.y > longest.x * longest.x + longest.y * longest.y) longest = value;
    }
    return longest;
}

static tp_wheel wheel_of(const double sums[3]) {
    return (tp_wheel){(float)sums[0], (float)sums[1], (float)sums[2]};
}

tp_mouse tpi_mouse_with_sums(tp_mouse mouse, const double sums[TPI_SUM_COUNT]) {
    mouse.motion = (tp_vec2){(float)sums[TPI_SUM_MOTION], (float)sums[TPI_SUM_MOTION + 1]};
    mouse.steps = wheel_of(&sums[TPI_SUM_STEPS]);
    mouse.pixels = wheel_of(&sums[TPI_SUM_PIXELS]);
    return mouse;
}

int tpi_last_used(const tpi_devices *devices, tp_devices among) {
    int last = -1;
    for (int device = 0; device < TPI_DEVICE_COUNT; device++) {
        if ((among >> device & 1) && devices->used[device] > (last < 0 ? 0 : devices->used[last])) last = device;
    }
    return last;
}
