/* Merging: from an action's bindings to its place in the frame. */
#include <math.h>

#include "action/carry.h"
#include "action/map.h"

/* Lengths that differ only by rounding are a tie, which the first binding wins. */
static const double tie_margin = 1.00001;

static bool step_button(const tpi_reader *reader, tpi_binding *binding) {
    tpi_part *part = &binding->parts[0];
    bool down;
    if (binding->form == TPI_FORM_SWITCH) {
        down = part->length > 1 ? tpi_part_is_down(reader, part) : part->holders != 0;
    } else {
        tpi_value value;
        tpi_read_source(reader, binding, &value);
        down = value.down;
        part->aborted = part->context < reader->player->modal_floor;
    }
    bool aborted = part->aborted;
    part->aborted = false;
    return binding->timing.rule == TPI_AT_ONCE ? down : tpi_step_timing(&binding->timing, down, aborted);
}

static bool merge_button(const tpi_reader *reader, tpi_bound *bound) {
    unsigned fired = 0;
    for (int slot = 0; slot < bound->set.count; slot++) {
        fired |= (unsigned)step_button(reader, &bound->set.bindings[slot]) << slot;
    }
    bound->fired = (uint8_t)fired;
    return (fired | bound->held_by_ui) != 0;
}

/* Adds what the bindings to motion, wheel and gestures have gathered, in steps. Returns the slots that added any. */
static unsigned gather_sums(const tpi_reader *reader, const tpi_bound *bound, double steps[2]) {
    unsigned moved = 0;
    for (unsigned slot = 0; bound->sum_slots >> slot; slot++) {
        if (!(bound->sum_slots >> slot & 1)) continue;
        const tpi_binding *binding = &bound->set.bindings[slot];
        double x = tpi_read_sum(reader, &binding->parts[0], 0);
        double y = binding->parts[0].last.fits == TPI_FITS_VEC2 ? tpi_read_sum(reader, &binding->parts[0], 1) : 0;
        steps[0] += x * binding->shaping.steps[0];
        steps[1] += y * binding->shaping.steps[1];
        moved |= (unsigned)(fabs(x) + fabs(y) > 0) << slot;
    }
    return moved;
}

/* Returns whether it added anything. */
static bool add_sums(const tpi_reader *reader, const tpi_action *action, tpi_bound *bound, int32_t *values) {
    double steps[2] = {0, 0};
    bound->fired |= (uint8_t)gather_sums(reader, bound, steps);
    bool added = false;
    for (int axis = 0; axis < action->count; axis++) {
        int32_t before = values[axis];
        values[axis] = tpi_add_carrying(before, steps[axis], &bound->carry[axis]);
        added |= values[axis] != before;
    }
    return added;
}

/* Writes the longest of the bindings' values, and returns whether a key of theirs is down. */
static bool take_longest(const tpi_reader *reader, const tpi_action *action, tpi_bound *bound, int32_t *values) {
    bool down = false;
    double longest = -1;
    for (int slot = 0; slot < bound->set.count; slot++) {
        tpi_binding *binding = &bound->set.bindings[slot];
        if (binding->form == TPI_FORM_SUM) continue;
        tpi_value value;
        tpi_read_source(reader, binding, &value);
        double steps[TP_MAX_NUMBERS], square = 0;
        for (int i = 0; i < action->count; i++) {
            steps[i] = value.numbers[i] * (action->type <= TP_TYPE_VEC2 ? binding->shaping.steps[i] : TP_VALUE_ONE);
            square += steps[i] * steps[i];
        }
        down |= value.down;
        bool fired = value.down || square > 0;
        bound->fired |= (uint8_t)(fired << slot);
        if (!fired || !(square > longest * tie_margin)) continue;
        longest = square;
        bound->winner = (uint8_t)slot;
        for (int i = 0; i < action->count; i++) values[i] = tpi_round(steps[i], TPI_VALUE_LIMIT);
    }
    return down;
}

static bool merge_value(const tpi_reader *reader, const tpi_action *action, tpi_bound *bound, tp_frame *frame) {
    int32_t *values = &frame->values[action->handle.slot];
    bound->fired = 0;
    bool held = take_longest(reader, action, bound, values);
    if (bound->sum_slots) {
        if (action->context < reader->player->modal_floor) bound->carry[0] = bound->carry[1] = 0;
        frame->fleeting |= (uint64_t)add_sums(reader, action, bound, values) << action->handle.slot;
    }
    for (int i = 0; i < action->count; i++) held |= values[i] != 0;
    return held;
}

static void write_resting_value(const tpi_action *action, tp_frame *frame, bool use_default) {
    int32_t *values = &frame->values[action->handle.slot];
    values[0] = use_default ? action->info->default_value[0] : 0;
    for (int i = 1; i < action->count; i++) values[i] = use_default ? action->info->default_value[i] : 0;
    tpi_set_bit(&frame->fleeting, action->handle.slot, false);
}

static void reset_inactive(tpi_bound *bound) {
    for (int slot = 0; slot < bound->set.count; slot++) bound->set.bindings[slot].timing.timer = (tpi_timer){0};
    *bound = (tpi_bound){.set = bound->set, .sum_slots = bound->sum_slots};
}

/* Rebinding releases a held action for one tick. A press that comes in that very tick is given in the next. */
static bool pass_rebinding(const tpi_reader *reader, const tpi_action *action, tpi_bound *bound, bool held) {
    tp_frame *frame = &reader->player->frames[action->handle.local];
    bool must_release = bound->rebound && tpi_bit(frame->was_held, action->handle.id - 1U);
    bool owed = bound->owes_press && !reader->map->devices->let_go && action->context >= reader->player->modal_floor;
    bound->rebound = false;
    bound->owes_press = must_release && held && action->type == TP_TYPE_BUTTON;
    tpi_set_bit(reader->player->unsettled, action->index, true);
    if (must_release && action->count) write_resting_value(action, frame, !bound->set.count);
    return !must_release && (held || owed);
}

void tpi_merge(const tpi_reader *reader, tpi_action *action) {
    tpi_bound *bound = &action->players[reader->player_index];
    tp_frame *frame = &reader->player->frames[action->handle.local];
    bool active = tpi_is_active(reader->player, action->context), held = false;
    if (action->count) write_resting_value(action, frame, !active || !bound->set.count);
    if (!active) {
        reset_inactive(bound);
    } else if (action->type == TP_TYPE_BUTTON) {
        held = merge_button(reader, bound);
    } else if (bound->set.count) {
        held = merge_value(reader, action, bound, frame);
    }
    if (bound->rebound || bound->owes_press) held = pass_rebinding(reader, action, bound, held);
    tpi_set_bit(frame->held, action->handle.id - 1U, held);
}

tp_vec2 tpi_peek(const tpi_reader *reader, const tpi_action *action) {
    const tpi_bound *bound = &action->players[reader->player_index];
    double steps[2] = {bound->carry[0], bound->carry[1]};
    if (!tpi_is_active(reader->player, action->context)) return (tp_vec2){0};
    gather_sums(reader, bound, steps);
    return (tp_vec2){(float)(steps[0] / TP_VALUE_ONE), (float)(steps[1] / TP_VALUE_ONE)};
}
