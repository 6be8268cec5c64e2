#include <tickpoint/pack.h>

#include "base/bits.h"
#include "frame/schema.h"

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
