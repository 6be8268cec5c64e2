/* Which pad or joystick sits where, where a joystick's axes rest, and what a name means on the present devices. */
#include <math.h>
#include <string.h>

#include "device/state.h"

_Static_assert((int)TP_MAX_JOYSTICKS == (int)TP_MAX_PADS, "pads and joysticks are seated by the same code");

/* An axis that is left alone this near an end is a pedal or a throttle. */
static const float near_an_end = 0.9F;

static const tpi_seat *seats_for(const tpi_devices *devices, bool joystick) {
    return joystick ? devices->joystick_seats : devices->pads;
}

int tpi_seat_of_device(const tpi_devices *devices, uint32_t device, bool joystick) {
    const tpi_seat *seats = seats_for(devices, joystick);
    for (int seat = 0; seat < TP_MAX_PADS; seat++) {
        if (seats[seat].connected && seats[seat].about.device == device) return seat;
    }
    return -1;
}

static int joystick_with(const tpi_devices *devices, uint32_t identity) {
    for (int seat = 0; seat < TP_MAX_JOYSTICKS; seat++) {
        const tpi_seat *joystick = &devices->joystick_seats[seat];
        if (joystick->connected && joystick->about.identity == identity) return seat;
    }
    return -1;
}

/* One that returns gets its old seat if that is free, and any other the lowest. */
static int choose_seat(tpi_devices *devices, const tp_connect_event *about) {
    const tpi_seat *seats = seats_for(devices, about->joystick);
    for (int i = 0; i < devices->seats_remembered; i++) {
        tpi_seat_memory *memory = &devices->seat_memory[i];
        int seat = memory->seat;
        if (memory->identity != about->identity || memory->joystick != about->joystick || seats[seat].connected)
            continue;
        memmove(memory, memory + 1, (size_t)(--devices->seats_remembered - i) * sizeof *memory);
        return seat;
    }
    for (int seat = 0; seat < TP_MAX_PADS; seat++) {
        if (!seats[seat].connected) return seat;
    }
    return -1;
}

static bool make_room_for_joysticks(tpi_devices *devices) {
    if (devices->element_count == TPI_ELEMENT_COUNT) return true;
    tpi_element_state *elements = tp_allocate(devices->allocator, TPI_ELEMENT_COUNT, sizeof *elements, NULL);
    if (!elements) {
        tp_log_write(devices->log, "a joystick is ignored, as there is no memory for it");
        return false;
    }
    memcpy(elements, devices->elements, (size_t)devices->element_count * sizeof *elements);
    tp_free(devices->allocator, devices->elements);
    devices->elements = elements;
    devices->element_count = TPI_ELEMENT_COUNT;
    return true;
}

void tpi_connect(tpi_devices *devices, tp_connect_event about) {
    if (tpi_seat_of_device(devices, about.device, false) >= 0 || tpi_seat_of_device(devices, about.device, true) >= 0)
        return;
    if (about.joystick && !make_room_for_joysticks(devices)) return;
    if (!about.identity) about.identity = about.device;
    /* Bindings name a joystick by its identity, and twin flight sticks can have the same. */
    while (about.joystick && (!about.identity || joystick_with(devices, about.identity) >= 0)) about.identity++;
    if ((unsigned)about.family > TP_FAMILY_NINTENDO) about.family = TP_FAMILY_XBOX;
    int seat = choose_seat(devices, &about);
    if (seat < 0) {
        const char *kind = about.joystick ? "joystick" : "pad";
        devices->drops.pads++;
        tp_log_write(devices->log, "a %s is ignored, as it is past the limit of %d %ss", kind, TP_MAX_PADS, kind);
    } else if (about.joystick) {
        devices->joystick_seats[seat] = (tpi_seat){true, about};
        devices->joysticks[seat] = (tpi_joystick){.met = 0};
        devices->names_moved = true;
    } else {
        devices->pads[seat] = (tpi_seat){true, about};
        devices->gyros[seat] = (tpi_gyro){.has_bias = false};
    }
}

tp_devices tpi_disconnect(tpi_devices *devices, uint32_t device) {
    bool joystick = tpi_seat_of_device(devices, device, true) >= 0;
    int seat = tpi_seat_of_device(devices, device, joystick);
    if (seat < 0) return 0;
    tpi_seat *left = joystick ? &devices->joystick_seats[seat] : &devices->pads[seat];
    left->connected = false;
    devices->names_moved |= joystick;
    if (devices->seats_remembered == TPI_PADS_REMEMBERED) devices->seats_remembered--;
    memmove(devices->seat_memory + 1, devices->seat_memory,
            (size_t)devices->seats_remembered++ * sizeof(tpi_seat_memory));
    devices->seat_memory[0] = (tpi_seat_memory){left->about.identity, (uint8_t)seat, joystick};
    return (tp_devices)(joystick ? TP_DEVICE_JOYSTICK1 : TP_DEVICE_PAD1) << seat;
}

bool tpi_is_plugged_in(const tpi_devices *devices, tpi_element element) {
    if (!tpi_kind_of(element.code)->seat_count) return true;
    if (element.unit == TPI_SCREEN_PAD) return devices->units_heard[TPI_PAD] >> TPI_SCREEN_PAD & 1;
    return seats_for(devices, element.device & TP_DEVICE_JOYSTICKS)[element.unit].connected;
}

tp_pad tp_get_pad(const tp_input *input, int seat) {
    assert(seat >= 1 && seat <= TP_MAX_PADS);
    const tpi_seat *pad = &tpi_devices_in(input)->pads[seat - 1];
    return (tp_pad){pad->connected, pad->about.family};
}

tp_joystick tp_get_joystick(const tp_input *input, int seat) {
    assert(seat >= 1 && seat <= TP_MAX_JOYSTICKS);
    const tpi_seat *joystick = &tpi_devices_in(input)->joystick_seats[seat - 1];
    return (tp_joystick){joystick->connected, joystick->about.identity};
}

static unsigned axis_index(tpi_element element) {
    assert(element.code >= TPI_JOY_AXES && element.code < TPI_JOY_HATS);
    return (element.code - (unsigned)TPI_JOY_AXES) / TPI_AXIS_CODES;
}

float tpi_axis_position(const tpi_devices *devices, tpi_element element) {
    if (!(devices->joysticks[element.unit].heard >> axis_index(element) & 1)) return NAN;
    return tpi_state_of(devices, tpi_element_beside(element, tpi_info_of(element.code)->stick))->value;
}

float tpi_axis_rest(const tpi_devices *devices, tpi_element element) {
    return devices->joysticks[element.unit].rests[axis_index(element)];
}

/* A pedal that is at its far end is only being pressed. */
static void take_as_rest(float *rest, float position) {
    if (fabsf(position) >= near_an_end && *rest == 0) *rest = position;
    if (fabsf(position) <= 1 - near_an_end) *rest = 0;
}

bool tpi_hear_axis(tpi_devices *devices, tpi_element axis, float position) {
    tpi_joystick *joystick = &devices->joysticks[axis.unit];
    uint16_t bit = (uint16_t)(1U << axis_index(axis));
    bool heard = (joystick->heard & bit) != 0;
    if (!(joystick->met & bit)) take_as_rest(&joystick->rests[axis_index(axis)], position);
    joystick->met |= bit;
    joystick->heard |= bit;
    return heard;
}

void tpi_find_rests(tpi_devices *devices) {
    for (unsigned seat = 0; seat < TP_MAX_JOYSTICKS; seat++) {
        for (unsigned axis = 0; axis < TP_MAX_JOYSTICK_AXES; axis++) {
            tpi_element element = tpi_element_of(TPI_JOY_AXES + axis * TPI_AXIS_CODES, seat);
            take_as_rest(&devices->joysticks[seat].rests[axis], tpi_axis_position(devices, element));
        }
    }
}

static bool is_labelled(const tpi_devices *devices, unsigned usage, char symbol) {
    /* The number pad repeats digits and signs, and is never the key that a shortcut means. */
    enum { FIRST_OF_NUMPAD = 83, LAST_OF_NUMPAD = 99 };
    const char *label = devices->key_labels[usage];
    return tpi_lower_case(label[0]) == symbol && !label[1] && (usage < FIRST_OF_NUMPAD || usage > LAST_OF_NUMPAD);
}

static uint16_t key_for_symbol(const tpi_devices *devices, unsigned code) {
    char symbol = (char)(code - TPI_SYMBOLS);
    uint16_t on_us_layout = tpi_info_of(code)->children[0];
    for (unsigned usage = 1; usage <= UINT8_MAX && !is_labelled(devices, on_us_layout, symbol); usage++) {
        if (is_labelled(devices, usage, symbol)) return (uint16_t)(TPI_KEYS + usage);
    }
    return on_us_layout;
}

tp_control tpi_resolve_control(const tpi_devices *devices, tp_control control) {
    enum { CTRL = TPI_KEY_EITHER_SIDE, META = CTRL + 3 };
    if (control.identity) control.seat = (uint8_t)(joystick_with(devices, control.identity) + 1);
    if (control.code >= TPI_SYMBOLS) control.code = key_for_symbol(devices, control.code);
    if (control.code == TPI_KEY_SHORTCUT) control.code = devices->apple ? META : CTRL;
    return control;
}
