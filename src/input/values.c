#include "input/values.h"

#include <math.h>
#include <string.h>

#include "base/exact.h"
#include "input/buttons.h"
#include "input/owners.h"

/* Lengths that differ only by rounding are a tie, which the first binding wins. */
static const double tie_margin = 1.00001;

/* `pow` differs between C libraries, and an event log gives the same frames everywhere. A square root is exact, and
 * each one more halves the power. */
static float raise_to_power(float base, float power) {
    float result = 1;
    int whole = (int)power;
    for (int i = 0; i < whole; i++) result *= base;
    for (float rest = power - (float)whole; rest > 0;) {
        base = sqrtf(base);
        rest *= 2;
        if (rest < 1) continue;
        result *= base;
        rest -= 1;
    }
    return result;
}

/* From 0 at the dead zone's rim to 1 at full tilt. */
static float rescale_travel(float travel, float dead_zone, float full_at) {
    return travel <= dead_zone ? 0 : travel >= full_at ? 1 : (travel - dead_zone) / (full_at - dead_zone);
}

/* A stick's rest is round, so by default the dead zone is too: cutting each axis alone snaps aim to the axes. */
static tp_vec2 shape_travel(const tp_binding *settings, tp_vec2 raw, unsigned code) {
    float dead_zone = settings->dead_zone >= 0 ? settings->dead_zone : tpi_default_dead_zone(code);
    float full_at = settings->full_at;
    if (settings->dead_zone_shape == TP_DEAD_ZONE_AXIAL) {
        raw = (tp_vec2){copysignf(rescale_travel(fabsf(raw.x), dead_zone, full_at), raw.x),
                        copysignf(rescale_travel(fabsf(raw.y), dead_zone, full_at), raw.y)};
        dead_zone = 0;
        full_at = 1;
    }
    float length = tpi_vec2_length(raw);
    if (length <= dead_zone) return (tp_vec2){0};
    float curved = raise_to_power(rescale_travel(length, dead_zone, full_at), settings->curve);
    return (tp_vec2){raw.x / length * curved, raw.y / length * curved};
}

/* Only the direction counts, so the least tilt past the dead zone mustn't round away. */
static tp_ivec2 snap_to_directions(double x, double y, int directions) {
    double longer = fmax(fabs(x), fabs(y)), scale = longer > 0 ? TPI_VALUE_LIMIT / longer : 0;
    return tpi_snap_steps((tp_ivec2){tpi_round(x * scale, TPI_VALUE_LIMIT), tpi_round(y * scale, TPI_VALUE_LIMIT)},
                          directions);
}

static tp_vec2 snap_to_unit_length(tp_vec2 value, int directions) {
    tp_ivec2 way = snap_to_directions(value.x, value.y, directions);
    tp_vec2 snapped = {(float)way.x, (float)way.y};
    float length = way.x || way.y ? tpi_vec2_length(snapped) : 1;
    return (tp_vec2){snapped.x / length, snapped.y / length};
}

static bool owns_element(const tp_input *input, const tpi_part *part, tpi_element element) {
    return !tpi_bit(input->router.taken, element.index) &&
           tpi_part_owns(&input->map, part, element, input->router.held);
}

/* The whole stick is shaped first, and then each direction counts only if no other context or chord has it. */
static tp_vec2 read_travel_on(const tp_input *input, const tpi_part *part, tpi_element first) {
    const tpi_devices *devices = &input->map.devices;
    uint16_t stick = part->ranged ? 0 : tpi_info_of(first.code)->stick;
    tp_vec2 raw = stick ? tpi_stick_value(devices, tpi_element_beside(first, stick))
                        : (tp_vec2){tpi_travel_now(devices, part, first), 0};
    tp_vec2 value = {0};
    if (raw.x == 0 && raw.y == 0) return value;
    part->slot->owner->tilted = true;
    tp_vec2 shaped = shape_travel(&part->slot->binding->settings, raw, first.code);
    for (int i = 0; i < part->listener_count; i++) {
        tpi_element element = tpi_element_beside(first, part->listeners[i].code);
        unsigned direction = stick ? tpi_info_of(element.code)->direction : TPI_RIGHT;
        float along = direction < TPI_UP ? shaped.x : shaped.y, outwards = direction % 2 ? -along : along;
        if (outwards <= 0 || !owns_element(input, part, element)) continue;
        float *axis = i < 2 ? &value.x : &value.y;
        *axis = i % 2 ? -outwards : outwards;
    }
    return value;
}

/* Of several pads, the one that is pushed furthest. */
static tp_vec2 read_travel(const tp_input *input, const tpi_part *part) {
    const tpi_listener *first = part->listeners;
    tp_devices own = input->map.players[part->slot->owner->player].devices;
    tp_vec2 longest = {0};
    for (unsigned units = first->units & input->map.devices.units_heard[first->code / TPI_CODES_A_KIND]; units;
         units &= units - 1) {
        tpi_element element = tpi_element_of(first->code, tpi_lowest_bit(units));
        if (!(element.device & own)) continue;
        tp_vec2 value = read_travel_on(input, part, element);
        if (value.x * value.x + value.y * value.y > longest.x * longest.x + longest.y * longest.y) longest = value;
    }
    return longest;
}

/* How far a composite is pushed each way, and the serial since which it has been. */
typedef struct composite {
    float travel[TPI_DIRECTIONS];
    uint64_t since[TPI_DIRECTIONS];
} composite;

/* SOCD: what comes of opposite directions that are both held. */
static float oppose(tp_opposed opposed, const float travel[2], const uint64_t since[2]) {
    if (opposed == TP_OPPOSED_CANCEL || travel[0] == 0 || travel[1] == 0) return travel[0] - travel[1];
    if (opposed == TP_OPPOSED_POSITIVE) return travel[0];
    if (opposed == TP_OPPOSED_NEGATIVE) return -travel[1];
    if (since[0] == since[1]) return travel[0] - travel[1];
    return (since[0] > since[1]) == (opposed == TP_OPPOSED_LAST) ? travel[0] : -travel[1];
}

static tp_vec2 shape_composite(const tp_binding *settings, const composite *parts) {
    tp_vec2 value = {oppose(settings->opposed, &parts->travel[TPI_RIGHT], &parts->since[TPI_RIGHT]),
                     oppose(settings->opposed_y, &parts->travel[TPI_UP], &parts->since[TPI_UP])};
    if (settings->long_diagonal || value.x == 0 || value.y == 0) return value;
    float length = tpi_vec2_length(value);
    return length > 1 ? (tp_vec2){value.x / length, value.y / length} : value;
}

/* Adds one slot's parts to `parts`, and returns whether a key of theirs is down. */
static bool read_parts(const tp_input *input, const tpi_slot *slot, composite *parts) {
    const tp_binding *settings = &slot->binding->settings;
    bool any_down = false;
    for (int i = 0; i < slot->binding->part_count; i++) {
        tpi_part *part = &slot->parts[i];
        if (!settings->analog && !part->queue.latch.down) continue;
        any_down |= part->queue.latch.down;
        float travel = part->queue.latch.down;
        uint64_t since = part->queue.shown.serial;
        if (settings->analog && part->listener_count && tpi_has_travel(part->listeners->code)) {
            travel = read_travel(input, part).x;
            if (travel == 0 || !part->moved_at) part->moved_at = travel == 0 ? 0 : input->map.devices.serial;
            since = part->moved_at;
        }
        /* Of two keys for one direction, the later speaks for it where the last wins, and else the earlier. */
        bool last_wins = (i < TPI_UP ? settings->opposed : settings->opposed_y) == TP_OPPOSED_LAST;
        bool speaks = parts->travel[i] == 0 || (since > parts->since[i]) == last_wins;
        if (travel == 0 || !speaks) continue;
        parts->travel[i] = travel;
        parts->since[i] = since;
    }
    return any_down;
}

static tp_vec2 read_composites(const tp_input *input, const tpi_player_action *bound, int leader,
                               unsigned *down_slots) {
    composite parts = {{0}, {0}};
    for (int i = leader; i < bound->slot_count; i++) {
        if (bound->slots[i].leader == leader && read_parts(input, &bound->slots[i], &parts)) *down_slots |= 1U << i;
    }
    return shape_composite(&bound->slots[leader].binding->settings, &parts);
}

static tp_vec2 read_edge(const tp_input *input, const tpi_part *part) {
    composite parts = {{0}, {0}};
    for (int i = 0; i < part->listener_count; i++) {
        tpi_element axis = tpi_element_of(part->listeners[i].code, 0);
        float outwards = tp_control_value(input, (tp_control){axis.code, 0}).x;
        if (outwards != 0 && owns_element(input, part, axis)) parts.travel[i ? TPI_UP : TPI_RIGHT] = outwards;
    }
    return shape_composite(&part->slot->binding->settings, &parts);
}

static void read_position(const tp_input *input, const tpi_part *part, float numbers[TP_MAX_NUMBERS]) {
    if (!owns_element(input, part, tpi_element_of(TPI_POSITION, 0))) return;
    tp_position at = tpi_position_of(&input->views, input->pointer.cursor);
    const float read[] = {at.window.x, at.window.y, at.view.x, at.view.y, at.view_size.x, at.view_size.y};
    memcpy(numbers, read, sizeof read);
}

/* Writes what one binding says in this tick, before its scale, over `numbers` that are zero. Returns a bit for each of
 * its slots that holds the action, whatever the numbers come to. */
static unsigned read_binding_value(const tp_input *input, const tpi_player_action *bound, int index,
                                   float numbers[TP_MAX_NUMBERS]) {
    const tpi_slot *slot = &bound->slots[index];
    const tpi_binding *binding = slot->binding;
    unsigned down_slots = 0;
    tp_vec2 pair = {0};
    switch (binding->form) {
    case TPI_FORM_COMPOSITE: pair = read_composites(input, bound, index, &down_slots); break;
    case TPI_FORM_ANALOG: pair = read_travel(input, slot->parts); break;
    case TPI_FORM_EDGE: pair = read_edge(input, slot->parts); break;
    case TPI_FORM_POSITION: read_position(input, slot->parts, numbers); return 0;
    default: {
        const tp_source_desc *source = &input->map.sources[binding->source].desc;
        bool reached = tpi_is_reached(&input->map.players[bound->player], bound->action->context);
        if (reached && source->read(source->user, input, bound->player, numbers)) down_slots = 1U << index;
        pair = (tp_vec2){numbers[0], numbers[1]};
    }
    }
    if (binding->settings.directions && (binding->traits & TPI_GIVES_DIRECTION)) {
        pair = snap_to_unit_length(pair, binding->settings.directions);
    }
    numbers[0] = pair.x;
    numbers[1] = pair.y;
    return down_slots;
}

/* The steps of the frame that a binding gives for a value of 1. */
static double steps_for_one(const tp_input *input, const tpi_binding *binding, int number) {
    if (!(binding->traits & TPI_GIVES_VALUE)) return TP_VALUE_ONE;
    double steps = (double)(number ? binding->settings.scale.y : binding->settings.scale.x) * TP_VALUE_ONE;
    return binding->settings.per_second ? steps / input->map.settings.tick_rate * ((double)input->step / TPI_TICK)
                                        : steps;
}

/* The longest of an action's bindings, but for motion. */
typedef struct merged_value {
    double steps[TP_MAX_NUMBERS];
    unsigned fired;  /* a bit for each slot that did */
    unsigned winner; /* the slot that gave the steps */
    bool down;       /* a key of theirs is */
    bool is_rate;
} merged_value;

/* Sources are the game's code, which expects to be called only in a tick. */
static void merge_bindings(const tp_input *input, const tpi_player_action *bound, bool with_sources,
                           merged_value *merged) {
    int count = bound->action->info->count;
    double longest_square = -1;
    *merged = (merged_value){.fired = 0};
    for (int i = 0; i < bound->slot_count; i++) {
        const tpi_binding *binding = bound->slots[i].binding;
        if (binding->form == TPI_FORM_EMPTY || binding->form == TPI_FORM_DELTA || bound->slots[i].leader != i) continue;
        if (binding->form == TPI_FORM_SOURCE && !with_sources) continue;
        float numbers[TP_MAX_NUMBERS] = {0};
        unsigned down_slots = read_binding_value(input, bound, i, numbers);
        double steps[TP_MAX_NUMBERS], square = 0;
        for (int n = 0; n < count; n++) {
            steps[n] = numbers[n] == 0 ? 0 : numbers[n] * steps_for_one(input, binding, n);
            square += steps[n] * steps[n];
        }
        unsigned fired = down_slots ? down_slots : square > 0 ? 1U << i : 0;
        merged->down |= down_slots != 0;
        merged->fired |= fired;
        if (!fired || !(square > longest_square * tie_margin)) continue;
        longest_square = square;
        merged->winner = tpi_lowest_bit(fired);
        merged->is_rate = binding->settings.per_second;
        for (int n = 0; n < count; n++) merged->steps[n] = steps[n];
    }
}

void tpi_preview_rate(const tp_input *input, const tpi_player_action *bound, double fraction, double steps[2]) {
    if (bound->action->type > TP_TYPE_VEC2 || bound->action->type == TP_TYPE_BUTTON) return;
    merged_value merged;
    merge_bindings(input, bound, false, &merged);
    for (int n = 0; n < 2 && merged.is_rate; n++) steps[n] += merged.steps[n] * fraction;
}

static void step_parts(const tpi_player_action *bound) {
    for (const tpi_slot *slot = bound->slots; slot < bound->slots + bound->slot_count; slot++) {
        for (int i = 0; slot->binding->form == TPI_FORM_COMPOSITE && i < slot->binding->part_count; i++) {
            if (!tpi_latch_is_idle(&slot->parts[i].queue.latch)) tpi_step_queue(&slot->parts[i].queue, UINT64_MAX);
        }
    }
}

/* Returns `value` with `steps` added. What rounding or clamping takes is carried to the next tick. */
static int32_t add_carrying(int32_t value, double steps, double *carry) {
    double owed = steps + *carry;
    /* Half a step left over would otherwise round away from zero, back and forth, for ever. */
    if (steps == 0 && fabs(owed) <= 0.5) return value;
    int32_t sum = value + tpi_round(owed, 2 * TPI_VALUE_LIMIT);
    sum = sum > TPI_VALUE_LIMIT ? TPI_VALUE_LIMIT : sum < -TPI_VALUE_LIMIT ? -TPI_VALUE_LIMIT : sum;
    *carry = isfinite(owed) ? owed - (sum - value) : 0;
    return sum;
}

void tpi_scale_delta(const tp_input *input, const tpi_slot *slot, const double delta[2], double steps[2]) {
    for (int n = 0; n < 2; n++) steps[n] += delta[n] * steps_for_one(input, slot->binding, n);
}

static void take_deltas(const tp_input *input, tpi_player_action *bound, double steps[2]) {
    for (int i = 0; i < bound->slot_count; i++) {
        tpi_slot *slot = &bound->slots[i];
        if (slot->delta[0] == 0 && slot->delta[1] == 0) continue;
        tpi_scale_delta(input, slot, slot->delta, steps);
        slot->delta[0] = slot->delta[1] = 0;
        bound->fired |= (uint8_t)(1U << i);
    }
}

/* It comes after scales and motion, so that no binding or setting can give a value outside the action's directions. */
static bool snap_action(int directions, double x, double y, int32_t values[2]) {
    tp_ivec2 way = snap_to_directions(x, y, directions);
    values[0] = way.x;
    values[1] = way.y;
    return values[0] || values[1];
}

bool tpi_resolve_value(tp_input *input, tpi_player_action *bound, int32_t *values, bool *fleeting) {
    bound->tilted = false;
    step_parts(bound);
    merged_value merged;
    merge_bindings(input, bound, true, &merged);
    const double *longest = merged.steps;
    bool held = merged.down, is_rate = merged.is_rate;
    bound->fired = (uint8_t)merged.fired;
    bound->winner = (uint8_t)merged.winner;
    if (bound->action->type > TP_TYPE_VEC2) {
        for (int n = 0; n < bound->action->info->count; n++) {
            values[n] = tpi_round(longest[n], TPI_VALUE_LIMIT);
            held |= values[n] != 0;
        }
        return held;
    }
    double deltas[2] = {0};
    take_deltas(input, bound, deltas);
    bool reached = tpi_is_reached(&input->map.players[bound->player], bound->action->context);
    int directions = bound->action->info->directions;
    if (directions && reached)
        return snap_action(directions, longest[0] + deltas[0], longest[1] + deltas[1], values) || held;
    for (int n = 0; n < bound->action->info->count; n++) {
        if (!reached) deltas[n] = bound->delta_carry[n] = bound->rate_carry[n] = 0;
        int32_t steady = is_rate ? 0 : tpi_round(longest[n], TPI_VALUE_LIMIT);
        steady = add_carrying(steady, is_rate ? longest[n] : 0, &bound->rate_carry[n]);
        values[n] = add_carrying(steady, deltas[n], &bound->delta_carry[n]);
        /* Motion too large for one frame would otherwise go on turning a game that the player has left. */
        if (input->router.drops_carry) bound->delta_carry[n] = bound->rate_carry[n] = 0;
        *fleeting |= values[n] != steady;
        /* A slow stick is held even in a tick in which it rounds to nothing. */
        held |= values[n] != 0 || (is_rate && longest[n] != 0);
    }
    return held;
}

bool tpi_value_is_idle(const tpi_player_action *bound) {
    bool idle = !bound->continuous && !bound->tilted && !bound->fired;
    for (int n = 0; n < 2; n++) idle &= bound->delta_carry[n] == 0 && bound->rate_carry[n] == 0;
    for (const tpi_slot *slot = bound->slots; idle && slot < bound->slots + bound->slot_count; slot++) {
        for (int i = 0; i < slot->binding->part_count; i++) idle &= tpi_latch_is_idle(&slot->parts[i].queue.latch);
    }
    return idle;
}
