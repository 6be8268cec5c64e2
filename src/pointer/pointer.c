/* Writes the pointer's fields of the frame. */
#include "pointer/pointer.h"

void tpi_pointer_locate(tpi_pointer *pointer) {
    pointer->cursor = tpi_place_of(&pointer->views, tpi_spot_of(&pointer->devices->mouse), pointer->views.last);
    pointer->views.last = pointer->cursor.view;
}

static void write_point(tp_frame *frame, tp_pick pick) {
    frame->has_point = pick.has_point;
    frame->point = pick.has_point ? pick.point : (tp_point){0};
}

static void write_aim_and_hover(tpi_pointer *pointer, const tpi_pointer_access *access, tp_frame *frame) {
    const tp_pointer_desc *settings = pointer->settings;
    bool hovers = settings->hover && pointer->cursor.in_picture &&
                  !access->covered(access->ui, tpi_spot_of(&pointer->devices->mouse));
    bool aims = settings->aim && access->mouse_in_hand;
    if (!aims && !hovers) return;
    tp_pick pick = tpi_pick_at(&pointer->views, pointer->cursor);
    if (aims) write_point(frame, pick);
    if (!hovers) return;
    frame->hover = pick.target;
    pointer->over_usable = pick.target.kind.hash && !pick.inert && (settings->click != TP_CLICK_NONE || settings->drag);
}

static void write_press(const tpi_gesture *gesture, tp_frame *frame) {
    frame->target = gesture->pick.target;
    frame->button = gesture->button;
    frame->modifiers = gesture->modifiers;
    frame->count = gesture->count;
}

static void write_drag(tpi_pointer *pointer, const tpi_pointer_access *access, tpi_gesture *gesture, tp_frame *frame) {
    frame->drag = gesture->cancelled  ? TP_DRAG_CANCEL
                  : !gesture->begun   ? TP_DRAG_BEGIN
                  : gesture->released ? TP_DRAG_END
                                      : TP_DRAG_MOVE;
    gesture->begun = true;
    frame->drag_from = gesture->pick.point;

    const tp_viewport *viewport = &pointer->views.viewports[gesture->began.view];
    tpi_place now = tpi_place_of(&pointer->views, gesture->now, gesture->began.view);
    pointer->drag.drag_from = tp_window_to_view(viewport, gesture->began.at);
    pointer->drag.drag_to = tp_window_to_view(viewport, now.at);
    if (gesture->cancelled) return;

    tp_pick pick = tpi_pick_at(&pointer->views, now);
    write_point(frame, pick);
    if (now.in_picture && !access->covered(access->ui, gesture->now)) frame->hover = pick.target;
}

void tpi_pointer_tick(tpi_pointer *pointer, const tpi_pointer_access *access, tp_frame *frame) {
    pointer->tick++;
    pointer->over_usable = false;
    tpi_follow_gestures(pointer, access->blocked);
    tpi_gesture *gesture = tpi_gesture_to_tell(pointer);
    bool drags = gesture && gesture->moved;
    if (!access->blocked && !drags) write_aim_and_hover(pointer, access, frame);
    if (!gesture) return;

    write_press(gesture, frame);
    pointer->drag.drag_view = gesture->began.view;
    if (drags) {
        write_drag(pointer, access, gesture, frame);
    } else {
        frame->click = true;
        write_point(frame, gesture->pick);
    }
    if (frame->click || frame->drag >= TP_DRAG_END) tpi_end_gesture(pointer, gesture);
}
