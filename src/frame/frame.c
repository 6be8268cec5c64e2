/* The frame: reading and making one, validating one from outside, and predicting the next. */
#include <tickpoint/pack.h>

#include <string.h>

#include "base/bits.h"
#include "base/exact.h"
#include "frame/schema.h"

_Static_assert(sizeof(tp_frame) == 640, "a frame has no hidden padding");

static float number_of(const tp_frame *frame, tp_action action, int index) {
    assert(action.id && !action.local == !frame->local && index >= 0 && action.slot + index < TP_MAX_VALUES);
    return action.id ? (float)frame->values[action.slot + index] / TP_VALUE_ONE : 0;
}

static tp_vec2 pair_of(const tp_frame *frame, tp_action action, int index) {
    return (tp_vec2){number_of(frame, action, index), number_of(frame, action, index + 1)};
}

bool tp_button_value(const tp_frame *frame, tp_button_action button) {
    return tp_held(frame, button) || (button.action.slot != TP_NO_SLOT && number_of(frame, button.action, 0) != 0);
}

float tp_axis_value(const tp_frame *frame, tp_axis_action axis) {
    return number_of(frame, axis.action, 0);
}

tp_vec2 tp_vec2_value(const tp_frame *frame, tp_vec2_action vector) {
    return pair_of(frame, vector.action, 0);
}

tp_position tp_position_value(const tp_frame *frame, tp_position_action position) {
    tp_action action = position.action;
    return (tp_position){pair_of(frame, action, 0), pair_of(frame, action, 2), pair_of(frame, action, 4)};
}

float tp_custom_value(const tp_frame *frame, tp_custom_action custom, int index) {
    return number_of(frame, custom.action, index);
}

void tp_frame_hold(tp_frame *frame, tp_action action, bool held) {
    assert(action.id && !action.local == !frame->local);
    if (action.id) tpi_set_bit(frame->held, action.id - 1U, held);
}

void tp_frame_follow(tp_frame *frame, const tp_frame *before) {
    memcpy(frame->was_held, before->held, sizeof frame->was_held);
}

bool tp_frame_attach(tp_frame *frame, const void *bytes, size_t size) {
    if (size > TP_MAX_ATTACHED) return false;
    if (size) memmove(frame->attached, bytes, size);
    memset(frame->attached + size, 0, TP_MAX_ATTACHED - size);
    frame->attached_size = (uint32_t)size;
    return true;
}

bool tp_same_frame(const tp_frame *a, const tp_frame *b) {
    return memcmp(a, b, sizeof *a) == 0;
}

/* ---- Validation: whether `tp_tick` could have made a frame ---- */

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
    size_t size = frame->attached_size;
    return memcmp(frame->attached + size, zeros, TP_MAX_ATTACHED - size) == 0 ? NULL : "has bytes past those attached";
}

bool tp_check_frame(const tp_schema *schema, const tp_frame *frame, tp_error *error) {
    const char *fault = fault_in_actions(schema, frame);
    if (!fault) fault = fault_in_pointer(schema, frame);
    if (!fault) fault = fault_in_attached(frame);
    if (!fault && frame->step_microseconds > TP_MAX_STEP) fault = "has a step past the limit of 1,000 seconds";
    return !fault || tp_fail(error, TP_ERROR_INVALID, NULL, "the frame %s", fault);
}

/* ---- Prediction ---- */

static void release_fleeting(const tp_schema *schema, tp_frame *frame) {
    for (int i = 0; frame->fleeting && i < schema->action_count; i++) {
        const tp_action_info *info = &schema->actions[i]->info;
        if (!info->count || !tpi_bit(&frame->fleeting, info->action.slot)) continue;
        for (int n = 0; n < info->count; n++) frame->values[info->action.slot + n] = 0;
        tp_frame_hold(frame, info->action, false);
    }
    frame->fleeting = 0;
}

/* A point or hover that only the click or drag brought goes with it, as it does in the real frame. */
static void end_gesture(const tp_pointer_desc *pointer, tp_frame *frame) {
    if (!pointer->aim) {
        frame->has_point = false;
        frame->point = (tp_point){0};
    }
    if (!pointer->hover) frame->hover = (tp_target){0};
    frame->drag = TP_DRAG_NONE;
    frame->drag_from = (tp_point){0};
    frame->target = (tp_target){0};
    frame->button = frame->modifiers = frame->count = 0;
}

tp_frame tp_predict(const tp_schema *schema, const tp_frame *before) {
    tp_frame guess = *before;
    tp_frame_follow(&guess, before);
    release_fleeting(schema, &guess);
    if (before->drag == TP_DRAG_BEGIN || before->drag == TP_DRAG_MOVE) {
        guess.drag = TP_DRAG_MOVE;
    } else if (before->click || before->drag) {
        end_gesture(&schema->pointer, &guess);
    }
    guess.click = false;
    guess.command = (tp_target){0};
    tp_frame_attach(&guess, NULL, 0);
    return guess;
}
