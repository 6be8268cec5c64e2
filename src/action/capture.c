/* Capture: listens for the next control, chord or stick, and binds it. */
#include <math.h>
#include <string.h>

#include "action/map.h"
#include "base/memory.h"

static const float capture_travel = 0.5F;

void tpi_end_capture(tpi_map *map, tp_capture_state outcome) {
    if (map->capture.shown.state != TP_CAPTURE_LISTENING) return;
    map->capture.shown.state = outcome;
    map->capture.shown.just_ended = true;
    tpi_wire(map, map->capture.shown.where.player);
}

/* `modifiers` has a bit for each modifier key that goes before it, which may then be on either side. */
static void bind_captured(tpi_map *map, unsigned code, unsigned modifiers) {
    tp_capture *shown = &map->capture.shown;
    tp_control chord[TP_MAX_CHORD];
    int length = 0;
    for (unsigned i = 0; i < 4 && length < TP_MAX_CHORD - 1; i++) {
        if ((modifiers | modifiers >> 4) >> i & 1)
            chord[length++] = (tp_control){(uint16_t)(TPI_CODE_EITHER_SIDE + i), 0};
    }
    chord[length++] = (tp_control){(uint16_t)code, 0};
    tpi_name_chord(chord, length, shown->control);
    tpi_end_capture(map, tpi_rebind(map, &shown->where, shown->control, NULL) ? TP_CAPTURE_BOUND : TP_CAPTURE_REFUSED);
}

static void bind_modifier_alone(tpi_map *map) {
    unsigned last = map->capture.last_modifier, both_sides = 0x11U << (last % 4);
    bind_captured(map, TPI_FIRST_MODIFIER + last, map->capture.modifiers & ~both_sides);
}

static void hear_travel(tpi_map *map, unsigned seat, unsigned axis, float value) {
    tpi_capture *capture = &map->capture;
    if (fabsf(value) < capture_travel || fabsf(value - capture->began[seat][axis]) < capture_travel) return;
    unsigned code = TPI_LANE_HALF_AXIS + tpi_half_axis(axis, value);
    if (axis < TP_PAD_TRIGGER_LEFT && capture->fits != TPI_FITS_BUTTON) {
        code = TPI_CODE_STICK + axis / 2 * 3 + (capture->fits == TPI_FITS_AXIS ? 1 + axis % 2 : 0);
    }
    if (!(tpi_describe(code).fits & capture->fits)) return;
    tpi_mute_axis(map->devices, seat, axis);
    tpi_switches switches =
        tpi_switches_of((tp_control){(uint16_t)(TPI_LANE_HALF_AXIS + tpi_half_axis(axis, value)), 0});
    tpi_set_bit(map->devices->latch.taken.words, tpi_switch_at(switches, seat), true);
    bind_captured(map, code, 0);
}

/* A key that bounced, or was struck twice, hasn't come to rest until all its presses are through. */
static void take_with_waiting(tpi_latch *latch, tpi_change *press) {
    for (tpi_change *later = press; later < latch->changes + latch->count; later++) {
        if (later->which == press->which && later->down) tpi_latch_take(latch, later);
    }
}

static bool cancels(const tpi_capture *capture, const tpi_change *press) {
    tp_control pressed = {press->lane, (uint8_t)(tpi_is_pad_lane(press->lane) ? press->member + 1 : 0)};
    for (int i = 0; i < TPI_COUNT(capture->cancel); i++) {
        if (capture->cancel[i].code && tpi_controls_overlap(capture->cancel[i], pressed)) return true;
    }
    return false;
}

/* The control that a press gives for this capture, or 0. */
static unsigned code_for(const tpi_capture *capture, unsigned lane) {
    if (capture->fits == TPI_FITS_BUTTON) return lane < TPI_LANE_WHEEL_Z ? lane : 0;
    return capture->fits == TPI_FITS_AXIS && tpi_is_wheel_lane(lane) ? TPI_CODE_WHEEL + 1 + (lane - TPI_LANE_WHEEL) / 2
                                                                     : 0;
}

static void hear_press(tpi_map *map, tpi_change *press) {
    tpi_capture *capture = &map->capture;
    if (press->lane >= TPI_LANE_HALF_AXIS && press->lane < TPI_LANE_WHEEL) {
        unsigned half = press->lane - (unsigned)TPI_LANE_HALF_AXIS, axis = tpi_axis_of_half(half);
        float live = map->devices->axes[press->member][axis];
        /* A stick that is still out is judged by its longer axis, with the rest. This is for a flick between ticks. */
        if (fabsf(live) >= capture_travel && tpi_half_axis(axis, live) == half) return;
        hear_travel(map, press->member, axis, tpi_half_axis(axis, 1) == half ? press->travel : -press->travel);
        return;
    }
    unsigned code = code_for(capture, press->lane);
    if (!code && !tpi_is_modifier_lane(press->lane)) return;
    /* A modifier stays free, so that the new chord works while it is still held. */
    if (!tpi_is_modifier_lane(press->lane)) take_with_waiting(&map->devices->latch, press);
    unsigned still_down = (unsigned)(press->others.words[TPI_FIRST_MODIFIER / 64] >> (TPI_FIRST_MODIFIER % 64));
    if (capture->fits == TPI_FITS_BUTTON && (capture->modifiers & ~still_down)) {
        bind_modifier_alone(map);
    } else if (tpi_is_modifier_lane(press->lane)) {
        capture->last_modifier = press->lane - (unsigned)TPI_FIRST_MODIFIER;
        capture->modifiers |= 1U << capture->last_modifier;
    } else {
        bind_captured(map, code, capture->modifiers & still_down);
    }
}

static void hear_release(tpi_map *map, const tpi_change *release) {
    tpi_capture *capture = &map->capture;
    unsigned bit = tpi_is_modifier_lane(release->lane) ? 1U << (release->lane - TPI_FIRST_MODIFIER) : 0;
    if (!(capture->modifiers & bit)) return;
    if (!release->aborted && capture->fits == TPI_FITS_BUTTON) bind_modifier_alone(map);
    capture->modifiers &= ~bit;
}

static void hear_change(tpi_map *map, tpi_change *change, tp_devices own) {
    tp_devices device = 1U << tpi_device_of(change->which);
    if (!change->due || change->serial <= map->capture.serial || !(device & own)) return;
    if (!change->down) {
        hear_release(map, change);
    } else if (tpi_is_new_press(change) && change->lane < TPI_LANE_WHEEL_Z && cancels(&map->capture, change)) {
        take_with_waiting(&map->devices->latch, change);
        tpi_end_capture(map, TP_CAPTURE_CANCELLED);
    } else if (tpi_is_new_press(change) && (device & map->capture.devices)) {
        hear_press(map, change);
    }
}

static void hear_sticks(tpi_map *map, unsigned seat) {
    const float *axes = map->devices->axes[seat];
    for (unsigned axis = 0; axis < TP_PAD_AXIS_COUNT && map->capture.shown.state == TP_CAPTURE_LISTENING; axis++) {
        /* One that was out when the capture began can be captured once it has been let go, as a key can. */
        float *began = &map->capture.began[seat][axis];
        if (fabsf(*began) >= capture_travel && fabsf(axes[axis]) <= TPI_STICK_DEAD_ZONE) *began = 0;
        bool longer = axis >= TP_PAD_TRIGGER_LEFT || fabsf(axes[axis]) >= fabsf(axes[axis ^ 1]);
        if (longer) hear_travel(map, seat, axis, axes[axis]);
    }
}

static void step_capture(tpi_map *map) {
    tpi_capture *capture = &map->capture;
    tpi_latch *latch = &map->devices->latch;
    tp_devices own = map->players[capture->shown.where.player].devices;
    for (int i = 0; i < latch->count && capture->shown.state == TP_CAPTURE_LISTENING; i++) {
        hear_change(map, &latch->changes[i], own);
    }
    for (unsigned seats = own & capture->devices & TP_DEVICE_PADS; seats; seats &= seats - 1) {
        hear_sticks(map, tpi_lowest_bit(seats));
    }
    if (capture->ticks_left > 0 && --capture->ticks_left == 0) tpi_end_capture(map, TP_CAPTURE_TIMED_OUT);
}

static bool read_cancel_controls(tpi_capture *capture, const tp_capture_desc *desc, tp_error *error) {
    for (int i = 0; i < TPI_COUNT(desc->cancel); i++) {
        const char *name = i == 0 && !desc->cancel[0] ? "key.escape" : desc->cancel[i];
        if (!name || tpi_same_name(name, "none")) continue;
        capture->cancel[i] = tp_find_control(name, error);
        if (!capture->cancel[i].code) return tp_fail_at(error, "cancel[%d]", i);
    }
    return true;
}

bool tpi_start_capture(tpi_map *map, const tp_capture_desc *desc, tp_error *error) {
    const tpi_action *action = tpi_action_of(map, desc->where.action);
    tpi_capture capture = {.shown = {.state = TP_CAPTURE_LISTENING, .where = desc->where},
                           .devices = (desc->devices ? desc->devices : TP_DEVICE_ALL) & ~(tp_devices)TP_DEVICE_TOUCH,
                           .ticks_left = desc->timeout,
                           .fits = desc->where.part == TP_PART_WHOLE ? 1U << action->type : TPI_FITS_BUTTON};
    if (action->type > TP_TYPE_VEC2) {
        return tp_fail(error, TP_ERROR_INVALID, action->info->name, "no control that can be captured fits the type %s",
                       action->info->type_name);
    }
    if (!tpi_check_where(map, &desc->where, error) || !read_cancel_controls(&capture, desc, error)) return false;

    /* What the player has done up to now is not the answer. */
    tpi_devices_take_in(map->devices);
    capture.serial = map->devices->latch.serial;
    for (int seat = 0; seat < TP_MAX_PADS; seat++) {
        memcpy(capture.began[seat], map->devices->pads[seat].axes, sizeof capture.began[seat]);
    }
    tpi_end_capture(map, TP_CAPTURE_CANCELLED);
    map->capture = capture;
    map->step_capture = step_capture;
    tpi_wire(map, desc->where.player);
    return true;
}
