#include "input/capture.h"

#include <math.h>

#include "base/memory.h"
#include "input/input.h"

static const float capture_travel = 0.5F;

static void set_capturing(tp_input *input, bool capturing) {
    int player = input->capture.shown.where.player;
    if (input->map.players[player].capturing == capturing) return;
    input->map.players[player].capturing = capturing;
    tpi_change_owners(&input->map, player);
}

/* The player's actions stay quiet until the tick ends, so that the rest of it fires nothing. */
static void end_capture(tp_input *input, tp_capture_state outcome) {
    input->capture.shown.state = outcome;
    input->capture.shown.just_ended = input->capture.ended_in_routing = true;
}

void tp_capture_cancel(tp_input *input) {
    if (!tpi_is_listening(&input->capture)) return;
    input->capture.shown.state = TP_CAPTURE_CANCELLED;
    input->capture.shown.just_ended = true;
    set_capturing(input, false);
}

const tp_capture *tp_get_capture(const tp_input *input) {
    return &input->capture.shown;
}

static bool read_cancel_controls(const tp_capture_desc *desc, tp_control cancel[4], tp_error *error) {
    for (int i = 0; i < TPI_COUNT(desc->cancel); i++) {
        const char *name = i == 0 && !desc->cancel[0] ? "key.escape" : desc->cancel[i];
        if (!name || tpi_same_name(name, "none")) continue;
        cancel[i] = tp_find_control(name, error);
        if (!cancel[i].code) return tp_fail_at(error, "cancel[%d]", i);
    }
    return true;
}

bool tpi_begin_capture(tp_input *input, const tp_capture_desc *desc, tp_error *error) {
    tpi_map *map = &input->map;
    if (!tpi_may_rebind(map, &desc->where.action, error)) return false;
    const tp_action_info *info = tpi_action_of(map, desc->where.action)->info;
    if (info->type > TP_TYPE_VEC2) {
        return tp_fail(error, TP_ERROR_INVALID, info->name, "no control that can be captured fits the type %s",
                       info->type_name);
    }
    tp_control cancel[TPI_COUNT(desc->cancel)] = {{0}};
    if (!tpi_check_place(map, &desc->where, error) || !read_cancel_controls(desc, cancel, error)) return false;

    tpi_capture *capture = &input->capture;
    if (!capture->began)
        capture->began = tp_allocate(&map->settings.allocator, TPI_ELEMENT_COUNT, sizeof(float), error);
    if (!capture->began) return false;
    set_capturing(input, false);
    *capture = (tpi_capture){.shown = {.state = TP_CAPTURE_LISTENING, .where = desc->where},
                             .devices = desc->devices ? desc->devices : TP_DEVICE_ALL,
                             .ends_at = desc->timeout > 0 ? input->time + (int64_t)desc->timeout * TPI_TICK : INT64_MAX,
                             .fits = desc->where.part == TP_PART_WHOLE ? 1U << info->type : TPI_FITS_BUTTON,
                             .serial = map->devices.serial,
                             .began = capture->began};
    memcpy(capture->cancel, cancel, sizeof cancel);
    for (int i = 0; i < map->devices.element_count; i++) capture->began[i] = map->devices.elements[i].value;
    tpi_find_rests(&map->devices);
    set_capturing(input, true);
    return true;
}

/* `modifier_keys` has a bit for each that goes before it, which may then be on either side. */
static void bind_captured(tp_input *input, tp_control control, unsigned modifier_keys) {
    tp_capture *shown = &input->capture.shown;
    tpi_chord chord = {.length = 0};
    for (unsigned i = 0; i < 4 && chord.length < TP_MAX_CHORD - 1; i++) {
        if (modifier_keys & 0x11U << i) chord.controls[chord.length++].code = (uint16_t)(TPI_KEY_EITHER_SIDE + i);
    }
    chord.controls[chord.length++] = control;
    tpi_name_chord(&chord, shown->control);
    bool bound = tpi_rebind(&input->map, &shown->where, shown->control, shown, NULL);
    end_capture(input, bound ? TP_CAPTURE_BOUND : TP_CAPTURE_REFUSED);
}

static bool is_pedal(const tpi_devices *devices, tpi_element element) {
    return tpi_is_joystick_axis(tpi_info_of(element.code)->stick) && tpi_axis_rest(devices, element) != 0;
}

/* Itself for a button, and else its axis or its stick; or 0. */
static unsigned code_that_fits(unsigned code, unsigned fits) {
    const tpi_control_info *info = tpi_info_of(code);
    if (tpi_fits_of(code) & fits) return code;
    if (info->stick && (tpi_fits_of(info->stick) & fits)) return info->stick;
    if (info->stick && fits == TPI_FITS_AXIS) return tpi_info_of(info->stick)->children[info->direction / 2];
    return info->type == TPI_CONTROL_STEP && fits == TPI_FITS_AXIS ? tpi_axis_of_step(code) : 0;
}

/* The control that an element gives for this capture, or a null one. Any pad will do, but joysticks are all unlike. */
static tp_control control_that_fits(const tp_input *input, tpi_element element) {
    const tpi_devices *devices = &input->map.devices;
    unsigned code = code_that_fits(element.code, input->capture.fits);
    if (code && is_pedal(devices, element)) code = tpi_info_of(code)->stick;
    bool on_joystick = (element.device & TP_DEVICE_JOYSTICKS) != 0;
    return (tp_control){(uint16_t)code, 0, on_joystick ? devices->joystick_seats[element.unit].about.identity : 0};
}

/* A finger has to stay free to work the screen. And what comes just before a loss of focus is no answer: Alt+Tab
 * would otherwise bind Alt, as SDL releases the keys first. */
static bool comes_from_player(const tp_input *input, const tpi_change *change) {
    tp_devices own = input->map.players[input->capture.shown.where.player].devices & ~(tp_devices)TP_DEVICE_TOUCH;
    tp_devices device = change->element.device;
    return (device & own) && change->serial > input->capture.serial &&
           change->serial > input->map.devices.lost_at[tpi_lowest_bit(device)];
}

static bool cancels_capture(const tp_input *input, tpi_element element) {
    const tpi_capture *capture = &input->capture;
    for (int i = 0; i < TPI_COUNT(capture->cancel); i++) {
        tp_control cancel = tpi_resolve_control(&input->map.devices, capture->cancel[i]);
        if (cancel.code && tpi_control_covers(cancel, element)) return true;
    }
    return false;
}

bool tpi_capture_wants(const tp_input *input, const tpi_change *press) {
    const tpi_capture *capture = &input->capture;
    unsigned code = press->element.code;
    if (!input->map.players[capture->shown.where.player].capturing || !comes_from_player(input, press)) return false;
    /* A key that bounced, or was struck twice, hasn't come to rest. */
    if (!tpi_is_listening(capture))
        return code == capture->ended_by.code && press->element.unit == capture->ended_by.unit;
    if (cancels_capture(input, press->element)) return true;
    /* A modifier stays free, so that the new chord works while it is still held. */
    return (press->element.device & capture->devices) && !tpi_modifier_of(code) && !tpi_has_travel(code) &&
           code_that_fits(code, capture->fits);
}

void tpi_capture_press(tp_input *input, const tpi_change *press) {
    tpi_capture *capture = &input->capture;
    if (!tpi_is_listening(capture)) return;
    capture->ended_by = press->element;
    if (cancels_capture(input, press->element)) {
        end_capture(input, TP_CAPTURE_CANCELLED);
    } else {
        bind_captured(input, control_that_fits(input, press->element), capture->modifier_keys);
    }
}

/* A modifier that is let go with no other key pressed is itself the answer. */
static void observe_modifier(tp_input *input, const tpi_change *change) {
    tpi_capture *capture = &input->capture;
    unsigned key = change->element.code - (unsigned)TPI_KEY_MODIFIERS, last = capture->last_modifier;
    if (change->pressed) {
        capture->modifier_keys |= 1U << key;
        capture->last_modifier = key;
        return;
    }
    if ((capture->modifier_keys >> key & 1) && capture->fits == TPI_FITS_BUTTON) {
        bind_captured(input, (tp_control){.code = (uint16_t)(TPI_KEY_MODIFIERS + last)},
                      capture->modifier_keys & ~(0x11U << last % 4));
    }
    capture->modifier_keys &= ~(1U << key);
}

/* A pedal leaves its rest at one end, so it counts only in the other half of its axis. */
static float travel_seen(const tpi_devices *devices, const tpi_change *change) {
    if (!is_pedal(devices, change->element)) return change->value;
    return change->value > 0 && change->position * tpi_axis_rest(devices, change->element) < 0 ? change->tilt : 0;
}

static void observe_travel(tp_input *input, const tpi_change *change) {
    tpi_capture *capture = &input->capture;
    float *began = &capture->began[change->element.index], travel = travel_seen(&input->map.devices, change);
    /* A joystick's first word of an axis says only where it is. */
    if (tpi_is_joystick_axis(tpi_info_of(change->element.code)->stick) && isnan(change->previous_position))
        *began = travel;
    /* One that was out when the capture began can be captured once it has been let go, as a key can. */
    if (*began >= capture_travel && travel <= TPI_STICK_DEAD_ZONE) *began = 0;
    if (travel - *began < capture_travel || travel <= capture->furthest_travel) return;
    if (!code_that_fits(change->element.code, capture->fits)) return;
    capture->furthest = change->element;
    capture->furthest_travel = travel;
}

void tpi_capture_observe(tp_input *input, const tpi_change *change) {
    tpi_capture *capture = &input->capture;
    if (!tpi_is_listening(capture)) return;
    if (change->type == TPI_CHANGE_LOSS) {
        if (change->lost & TP_DEVICE_KEYBOARD) capture->modifier_keys = 0;
        if (change->lost & capture->furthest.device) capture->furthest_travel = 0;
    } else if (comes_from_player(input, change) && (change->element.device & capture->devices)) {
        if (tpi_modifier_of(change->element.code)) observe_modifier(input, change);
        if (tpi_has_travel(change->element.code)) observe_travel(input, change);
    }
}

/* A stick's two axes arrive one after the other, so it is judged only when both are in. */
tpi_element tpi_capture_furthest(tp_input *input) {
    tpi_capture *capture = &input->capture;
    if (!tpi_is_listening(capture) || capture->furthest_travel == 0) return (tpi_element){0};
    bind_captured(input, control_that_fits(input, capture->furthest), 0);
    return capture->furthest;
}

void tpi_step_capture(tp_input *input) {
    tpi_capture *capture = &input->capture;
    if (tpi_is_listening(capture) && input->time + input->step + TPI_TIME_SLACK >= capture->ends_at) {
        end_capture(input, TP_CAPTURE_TIMED_OUT);
    }
    capture->shown.just_ended = capture->ended_in_routing;
    capture->ended_in_routing = false;
    if (!tpi_is_listening(capture)) set_capturing(input, false);
}
