/* Whether a frame from outside is one that `tp_tick` could have made. */
#include <tickpoint/pack.h>

#include <string.h>

#include "base/exact.h"
#include "frame/schema.h"

static bool is_within(int32_t number, int32_t limit) {
    return number >= -limit && number <= limit;
}

static bool point_fits(tp_point point, bool applies) {
    int32_t limit = applies ? TPI_POINT_LIMIT : 0;
    return is_within(point.x, limit) && is_within(point.y, limit);
}

static bool target_fits(const tp_schema *schema, tp_target target) {
    return target.kind.hash ? tpi_kind_index(schema, target.kind) >= 0 : !target.number;
}

static const char *fault_in_actions(const tp_schema *schema, const tp_frame *frame) {
    for (int word = schema->action_count / 64; word < TP_MAX_ACTIONS / 64; word++) {
        int declared = word == schema->action_count / 64 ? schema->action_count % 64 : 0;
        if ((frame->held[word] | frame->was_held[word]) >> declared) return "holds an action that isn't declared";
    }
    int32_t wrong = 0;
    for (int i = 0; i < schema->value_count; i++) wrong |= !is_within(frame->values[i], TPI_VALUE_LIMIT);
    for (int i = schema->value_count; i < TP_MAX_VALUES; i++) wrong |= frame->values[i];
    if (wrong) return "has a value out of range";
    uint64_t stray = frame->fleeting;
    for (int i = 0; stray && i < schema->action_count; i++) {
        const tp_action_info *info = &schema->actions[i]->info;
        if (info->count) stray &= ~((uint64_t)1 << info->action.slot);
    }
    if (stray) return "marks a value as fleeting that isn't an action's first";
    bool local = schema->action_count && schema->actions[0]->info.action.local;
    return frame->local == local ? NULL : "is local and its schema isn't, or the reverse";
}

static const char *fault_in_pointer(const tp_schema *schema, const tp_frame *frame) {
    if (!point_fits(frame->point, frame->has_point)) return "has a point out of range, or one without `has_point`";
    if (frame->drag > TP_DRAG_CANCEL) return "has an unknown phase of a drag";
    if (!point_fits(frame->drag_from, frame->drag)) return "has a `drag_from` out of range, or one without a drag";
    if (frame->modifiers > (TP_CTRL | TP_SHIFT | TP_ALT | TP_META)) return "has an unknown modifier";
    if (frame->click || frame->drag) {
        if (!frame->button || !frame->count) return "has a click or drag without a button or a count";
    } else if (frame->button || frame->count || frame->modifiers || frame->target.kind.hash) {
        return "has a button, a count, modifiers or a target without a click or drag";
    }
    if (!target_fits(schema, frame->target)) return "has a target whose kind isn't declared";
    if (!target_fits(schema, frame->hover)) return "hovers over a thing whose kind isn't declared";
    return target_fits(schema, frame->command) ? NULL : "has a command whose kind isn't declared";
}

static const char *fault_in_attached(const tp_frame *frame) {
    static const uint8_t zeros[TP_MAX_ATTACHED] = {0};
    if (frame->attached_size > TP_MAX_ATTACHED) return "has more attached bytes than the limit of 256";
    size_t size = (size_t)frame->attached_size;
    return memcmp(frame->attached + size, zeros, TP_MAX_ATTACHED - size) == 0 ? NULL : "has bytes past those attached";
}

bool tp_check_frame(const tp_schema *schema, const tp_frame *frame, tp_error *error) {
    const char *fault = fault_in_actions(schema, frame);
    if (!fault) fault = fault_in_pointer(schema, frame);
    if (!fault) fault = fault_in_attached(frame);
    return !fault || tp_fail(error, TP_ERROR_INVALID, NULL, "the frame %s", fault);
}
