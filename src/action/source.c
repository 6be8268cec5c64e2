/* Sources: what a binding's controls say in this tick, as far as it owns them. */
#include <math.h>

#include "action/map.h"

bool tpi_part_is_down(const tpi_reader *reader, tpi_part *part) {
    /* A chord is judged at its press, so it gets one tick however soon it was let go. */
    if (part->length > 1 && part->holders && !part->fresh && !tpi_chord_stands(reader, part)) {
        part->holders = 0;
        part->aborted |= reader->map->devices->latch.any_aborted || reader->player->handed_over;
    }
    part->fresh = false;
    return part->holders != 0;
}

static float owned_travel(const tpi_reader *reader, const tpi_part *part, unsigned seat, unsigned axis, float value) {
    const tpi_devices *devices = reader->map->devices;
    if (value == 0 || (devices->muted[seat] >> axis & 1)) return 0;
    unsigned lane = TPI_LANE_HALF_AXIS + tpi_half_axis(axis, value);
    return tpi_owns(reader, part, lane, seat, &devices->latch.down) ? value : 0;
}

static tp_vec2 read_seat(const tpi_reader *reader, const tpi_binding *binding, const tpi_part *part,
                         tpi_control_info info, unsigned seat) {
    const float *axes = reader->map->devices->axes[seat];
    unsigned axis = info.reading == TPI_READ_STICK ? info.index : tpi_axis_of_half(info.index);
    bool is_stick = axis < TP_PAD_TRIGGER_LEFT;
    tp_vec2 raw = {axes[axis], is_stick ? axes[axis ^ 1] : 0};
    if (raw.x == 0 && raw.y == 0) return raw;

    tp_vec2 shaped = tpi_shape_travel(&binding->shaping, raw, is_stick);
    float along = owned_travel(reader, part, seat, axis, shaped.x);
    if (info.fits == TPI_FITS_VEC2) return (tp_vec2){along, owned_travel(reader, part, seat, axis + 1, shaped.y)};
    if (info.reading == TPI_READ_STICK) return (tp_vec2){along, 0};
    return (tp_vec2){tpi_half_axis(axis, along) == info.index ? fabsf(along) : 0, 0};
}

/* Of several pads, the one that is pushed furthest. */
static tp_vec2 read_analog(const tpi_reader *reader, const tpi_binding *binding, const tpi_part *part) {
    tpi_control_info info = part->last;
    unsigned seats = tpi_members_of(tpi_last_control(part), info.lane) & reader->map->devices->seats_in_use;
    tp_vec2 longest = {0};
    for (; seats; seats &= seats - 1) {
        tp_vec2 value = read_seat(reader, binding, part, info, tpi_lowest_bit(seats));
        if (value.x * value.x + value.y * value.y > longest.x * longest.x + longest.y * longest.y) longest = value;
    }
    return longest;
}

static bool has_travel(const tpi_part *part) {
    return part->length && part->last.reading == TPI_READ_HALF_AXIS;
}

static tp_vec2 read_parts(const tpi_reader *reader, tpi_binding *binding, bool *any_down) {
    float travel[TPI_MOST_PARTS] = {0};
    uint64_t since[TPI_MOST_PARTS] = {0};
    for (int i = 0; i < binding->part_count; i++) {
        tpi_part *part = &binding->parts[i];
        bool down = tpi_part_is_down(reader, part);
        *any_down |= down;
        travel[i] = down;
        since[i] = part->since;
        if (!binding->shaping.analog || !has_travel(part)) continue;
        travel[i] = read_analog(reader, binding, part).x;
        if (travel[i] == 0) part->moved_since = 0;
        if (travel[i] != 0 && !part->moved_since) part->moved_since = reader->map->devices->latch.serial;
        since[i] = part->moved_since;
    }
    return tpi_shape_parts(&binding->shaping, travel, since);
}

static void read_cursor(const tpi_reader *reader, const tpi_binding *binding, float numbers[TP_MAX_NUMBERS]) {
    const tpi_part *part = &binding->parts[0];
    const tpi_switch_set *down = &reader->map->devices->latch.down;
    tpi_control_info info = part->last;
    if (info.reading == TPI_READ_POSITION) {
        tp_position cursor = reader->screen->cursor;
        const float all[] = {cursor.window.x, cursor.window.y,    cursor.view.x,
                             cursor.view.y,   cursor.view_size.x, cursor.view_size.y};
        for (int i = 0; i < 6 && tpi_owns(reader, part, info.lane, 0, down); i++) numbers[i] = all[i];
        return;
    }
    const float edge[] = {reader->screen->edge.x, reader->screen->edge.y};
    float travel[TPI_MOST_PARTS] = {0};
    for (size_t i = 0; i < info.lane_count; i++) {
        if (tpi_owns(reader, part, info.lane + (unsigned)i, 0, down)) travel[2 * i] = edge[info.index + i];
    }
    tp_vec2 outwards = tpi_shape_parts(&binding->shaping, travel, (const uint64_t[TPI_MOST_PARTS]){0});
    numbers[0] = outwards.x;
    numbers[1] = outwards.y;
}

static bool read_own_source(const tpi_reader *reader, const tpi_binding *binding, float numbers[TP_MAX_NUMBERS]) {
    const tp_source_desc *source = &reader->map->sources[binding->source].desc;
    if (binding->parts[0].context < reader->player->modal_floor) return false;
    return source->read(source->user, reader->map->input, reader->player_index, numbers);
}

void tpi_read_source(const tpi_reader *reader, tpi_binding *binding, tpi_value *value) {
    *value = (tpi_value){.down = false};
    if (binding->form == TPI_FORM_PARTS || binding->form == TPI_FORM_ANALOG) {
        tp_vec2 pair = binding->form == TPI_FORM_PARTS ? read_parts(reader, binding, &value->down)
                                                       : read_analog(reader, binding, &binding->parts[0]);
        value->numbers[0] = pair.x;
        value->numbers[1] = pair.y;
    } else if (binding->form == TPI_FORM_CURSOR) {
        read_cursor(reader, binding, value->numbers);
    } else if (binding->form == TPI_FORM_SOURCE) {
        value->down = read_own_source(reader, binding, value->numbers);
    }
}

double tpi_read_sum(const tpi_reader *reader, const tpi_part *part, unsigned axis) {
    const tpi_devices *devices = reader->map->devices;
    bool is_wheel = tpi_is_wheel_lane(part->last.lane), has_two_ways = is_wheel && part->last.lane != TPI_LANE_WHEEL_Z;
    double sum = 0;
    for (const tpi_span *span = devices->spans; span < devices->spans + devices->span_count; span++) {
        double amount = span->sums[part->last.index + axis];
        unsigned lane = part->last.lane + (has_two_ways ? 2 * axis + (amount < 0) : axis);
        tpi_reader then = *reader;
        then.taken = &span->taken;
        if (!(is_wheel && span->wheel_taken) && tpi_owns(&then, part, lane, 0, &span->down)) sum += amount;
    }
    return sum;
}
