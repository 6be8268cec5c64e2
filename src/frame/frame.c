#include <tickpoint/frame.h>

#include <string.h>

#include "base/bits.h"

_Static_assert(sizeof(tp_frame) == 640, "a frame has no hidden padding");

static float number_of(const tp_frame *frame, tp_action action, int index) {
    assert(action.id && !action.local == !frame->local && index >= 0 && action.slot + index < TP_MAX_VALUES);
    return (float)frame->values[action.slot + index] / TP_VALUE_ONE;
}

static tp_vec2 pair_of(const tp_frame *frame, tp_action action, int index) {
    return (tp_vec2){number_of(frame, action, index), number_of(frame, action, index + 1)};
}

bool tp_button_value(const tp_frame *frame, tp_button_action button) {
    return tp_held(frame, button) || (button.action.slot != TP_NO_SLOT && frame->values[button.action.slot]);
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
    tpi_set_bit(frame->held, action.id - 1U, held);
}

void tp_frame_follow(tp_frame *frame, const tp_frame *before) {
    memcpy(frame->was_held, before->held, sizeof frame->was_held);
}

bool tp_frame_attach(tp_frame *frame, const void *bytes, size_t size) {
    if (size > TP_MAX_ATTACHED) return false;
    if (size) memmove(frame->attached, bytes, size);
    memset(frame->attached + size, 0, TP_MAX_ATTACHED - size);
    frame->attached_size = size;
    return true;
}

bool tp_same_frame(const tp_frame *a, const tp_frame *b) {
    return memcmp(a, b, sizeof *a) == 0;
}
