/* Pads: their seats, and the gates that make buttons of sticks and triggers. */
#include <math.h>
#include <string.h>

#include "device/devices.h"

/* A worn trigger doesn't come all the way back. */
static const float trigger_rest = 0.1F;

void tpi_pads_init(tpi_devices *devices) {
    for (unsigned half = 0; half < TPI_HALF_AXES; half++) {
        devices->gates[half] = (tpi_gate){half, TPI_THRESHOLD_DOWN, TPI_THRESHOLD_UP};
    }
    devices->gate_count = TPI_HALF_AXES;
    devices->stick_rest[0] = devices->stick_rest[1] = TPI_STICK_DEAD_ZONE;
}

static unsigned gate_switch(unsigned gate, unsigned seat) {
    return tpi_home(TPI_LANE_HALF_AXIS, seat) + gate;
}

static float travel_of(const tpi_pad *pad, unsigned half) {
    unsigned axis = tpi_axis_of_half(half);
    return tpi_half_axis(axis, pad->axes[axis]) == half ? fabsf(pad->axes[axis]) : 0;
}

static void note_pad_use(tpi_devices *devices, unsigned seat) {
    tpi_note_use(devices, seat);
    if (seat == TPI_SCREEN_SEAT) devices->screen_pad_used = devices->used[seat];
}

/* Returns the press, if the gate went down. */
static tpi_change *work_gate(tpi_devices *devices, unsigned seat, unsigned index) {
    const tpi_gate *gate = &devices->gates[index];
    const tpi_pad *pad = &devices->pads[seat];
    unsigned which = gate_switch(index, seat);
    float travel = travel_of(pad, gate->half_axis);
    bool down = travel > 0 && travel >= (tpi_bit(devices->latch.live.words, which) ? gate->up : gate->down);
    tpi_change *change = tpi_latch_set(&devices->latch, which, TPI_LANE_HALF_AXIS + gate->half_axis, seat, down);
    if (!change || !down) return NULL;
    change->travel = travel;
    change->taken = pad->muted >> tpi_axis_of_half(gate->half_axis) & 1;
    return change;
}

int tpi_find_gate(tpi_devices *devices, tpi_gate wanted, uint64_t in_use) {
    for (unsigned i = 0; i < devices->gate_count; i++) {
        const tpi_gate *gate = &devices->gates[i];
        if (gate->half_axis == wanted.half_axis && gate->down == wanted.down && gate->up == wanted.up) return (int)i;
    }
    unsigned index = TPI_HALF_AXES;
    while (index < TPI_GATES && (in_use >> index & 1)) index++;
    if (index == TPI_GATES) return -1;
    if (index == devices->gate_count) devices->gate_count++;
    devices->gates[index] = wanted;
    for (unsigned seat = 0; seat < TPI_SEATS; seat++) {
        tpi_latch_let_go(&devices->latch, gate_switch(index, seat), gate_switch(index, seat) + 1);
        tpi_change *press = work_gate(devices, seat, index);
        if (press) press->stale = true;
    }
    return (int)index;
}

static bool is_at_rest(const tpi_devices *devices, const tpi_pad *pad, unsigned axis) {
    if (axis >= TP_PAD_TRIGGER_LEFT) return pad->axes[axis] <= trigger_rest;
    float x = pad->axes[axis & ~1U], y = pad->axes[axis | 1U];
    return sqrtf(x * x + y * y) <= devices->stick_rest[axis / 2];
}

/* Both axes of a stick, or the one of a trigger. */
static uint8_t axes_with(unsigned axis) {
    return (uint8_t)(axis >= TP_PAD_TRIGGER_LEFT ? 1U << axis : 3U << (axis & ~1U));
}

void tpi_mute_axis(tpi_devices *devices, unsigned seat, unsigned axis) {
    if (!is_at_rest(devices, &devices->pads[seat], axis)) devices->pads[seat].muted |= axes_with(axis);
    devices->live_axes_moved = true;
}

void tpi_set_pad_axis(tpi_devices *devices, unsigned seat, unsigned axis, float value) {
    tpi_pad *pad = &devices->pads[seat];
    bool is_stick = axis < TP_PAD_TRIGGER_LEFT, was_at_rest = is_at_rest(devices, pad, axis);
    float least = is_stick ? -1.0F : 0.0F;
    pad->axes[axis] = value > 1 ? 1 : value < least ? least : value;
    devices->live_axes_moved = true;
    devices->latch.serial++;
    if (is_at_rest(devices, pad, axis)) {
        pad->muted &= (uint8_t)~axes_with(axis);
    } else if (is_stick && was_at_rest) {
        note_pad_use(devices, seat);
    }
    for (unsigned gate = 0; gate < devices->gate_count; gate++) {
        if (tpi_axis_of_half(devices->gates[gate].half_axis) != axis) continue;
        if (work_gate(devices, seat, gate) && !is_stick) note_pad_use(devices, seat);
    }
}

void tpi_set_pad_button(tpi_devices *devices, unsigned seat, unsigned button, bool down) {
    unsigned lane = TPI_LANE_PAD + button;
    if (tpi_latch_set(&devices->latch, tpi_home(lane, seat), lane, seat, down) && down) note_pad_use(devices, seat);
}

void tpi_rest_pad(tpi_devices *devices, unsigned seat) {
    memset(devices->pads[seat].axes, 0, sizeof devices->pads[seat].axes);
    devices->pads[seat].muted = 0;
    devices->live_axes_moved = true;
}

static int seat_of_device(const tpi_devices *devices, uint32_t device) {
    for (int seat = 0; seat < TP_MAX_PADS; seat++) {
        if (devices->pads[seat].connected && devices->pads[seat].about.device == device) return seat;
    }
    return -1;
}

static void forget_seat(tpi_devices *devices, int index) {
    tpi_seat_memory *memory = &devices->seat_memory[index];
    memmove(memory, memory + 1, (size_t)(--devices->seats_remembered - index) * sizeof *memory);
}

static int choose_seat(tpi_devices *devices, uint32_t identity) {
    for (int i = 0; i < devices->seats_remembered; i++) {
        tpi_seat_memory memory = devices->seat_memory[i];
        if (memory.identity != identity || devices->pads[memory.seat].connected) continue;
        forget_seat(devices, i);
        return memory.seat;
    }
    for (int seat = 0; seat < TP_MAX_PADS; seat++) {
        if (!devices->pads[seat].connected) return seat;
    }
    return -1;
}

static void connect_pad(tpi_devices *devices, tp_connect_event about) {
    if (seat_of_device(devices, about.device) >= 0) return;
    if (!about.identity) about.identity = about.device;
    if ((unsigned)about.family > TP_FAMILY_NINTENDO) about.family = TP_FAMILY_XBOX;
    int seat = choose_seat(devices, about.identity);
    if (seat < 0) {
        devices->drops.pads++;
        tp_log_write(&devices->settings.log, "a pad is ignored, as it is past the limit of %d pads", TP_MAX_PADS);
        return;
    }
    devices->pads[seat] = (tpi_pad){.connected = true, .about = about};
    devices->seats_in_use |= 1U << seat;
}

static void disconnect_pad(tpi_devices *devices, unsigned seat) {
    tpi_latch_let_go(&devices->latch, tpi_home(TPI_LANE_PAD, seat), tpi_home(TPI_LANE_PAD, seat) + TPI_PAD_SWITCHES);
    tpi_rest_pad(devices, seat);
    devices->pads[seat].connected = false;
    devices->seats_in_use &= ~(1U << seat);
    if (devices->seats_remembered == TPI_PADS_REMEMBERED) devices->seats_remembered--;
    memmove(devices->seat_memory + 1, devices->seat_memory,
            (size_t)devices->seats_remembered++ * sizeof(tpi_seat_memory));
    devices->seat_memory[0] = (tpi_seat_memory){devices->pads[seat].about.identity, (uint8_t)seat};
}

void tpi_hear_pad(tpi_devices *devices, const tp_event *event) {
    if (event->type == TP_EVENT_CONNECT) {
        connect_pad(devices, event->connect);
        return;
    }
    /* Every pad event begins with the device. */
    int seat = seat_of_device(devices, event->connect.device);
    if (seat < 0) return;
    if (event->type == TP_EVENT_DISCONNECT) disconnect_pad(devices, (unsigned)seat);
    if (!devices->focused || !tp_event_control(event).code) return;
    if (event->type == TP_EVENT_PAD_BUTTON) {
        tpi_set_pad_button(devices, (unsigned)seat, (unsigned)event->pad_button.button, event->pad_button.down);
    } else if (isfinite(event->pad_axis.value)) {
        tpi_set_pad_axis(devices, (unsigned)seat, (unsigned)event->pad_axis.axis, event->pad_axis.value);
    }
}
