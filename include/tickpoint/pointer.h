/* The pointer in the world: give the input your camera, and frames carry the world position and the object under the
 * cursor.
 *
 *     tp_input *input = tp_input_create(&(tp_input_desc){.pointer = {.aim = true, .click = TP_CLICK_SELECT}});
 *     tp_set_view(input, 0, &view, &scene, NULL);   // in each drawn frame, with the camera that you drew with
 *
 *     if (frame.click) select_unit(frame.target);   // in the simulation
 *
 * The pointer is the mouse, a finger, or a virtual cursor that a gamepad moves. A view (view.h) is a camera and the
 * part of the window that it draws into, and a scene (scene.h) is what can be picked there. Use several views for split
 * screen or a minimap. As frames hold world positions and not pixels, a replay works at any window size.
 *
 * By default there is one view, which fills the window, and world positions are its pixels.
 *
 * Threads: call these functions on the thread that calls `tp_tick`.
 */
#ifndef TICKPOINT_POINTER_H
#define TICKPOINT_POINTER_H

#include <tickpoint/device.h>
#include <tickpoint/scene.h>
#include <tickpoint/schema.h>
#include <tickpoint/view.h>

#ifdef __cplusplus
extern "C" {
#endif

enum { TP_MAX_VIEWS = 8 };

/* Sets view `index`, from 0 to TP_MAX_VIEWS - 1, or removes it if `view` is NULL. A higher index is on top. `view` and
 * `scene` are copied, but what the scene points to must stay valid until you set this view again. `scene` may be NULL
 * for flat, empty ground. It returns false and keeps the old view if `tp_view_check` rejects the new one. */
TP_API bool tp_set_view(tp_input *input, int index, const tp_view *view, const tp_scene *scene, tp_error *error);

/* Returns view `index` fitted to the window. Draw with it, so that drawing and picking use the same transform. The
 * input owns it, and updates it when the view or the window's size changes. */
TP_API const tp_viewport *tp_get_viewport(const tp_input *input, int index);

typedef struct tp_pad_cursor_desc {
    const char *stick TP_INIT; /* Moves the cursor, and then triggers no actions. Default: "pad.stick_left". */
    const char *left TP_INIT;  /* Acts as the left mouse button, or "none". Default: "pad.a". */
    const char *right TP_INIT; /* Acts as the right mouse button, or "none". Default: "pad.b". */
    float speed TP_INIT;       /* In window heights a second at full deflection, up to 100. Default: 1.2. */
} tp_pad_cursor_desc;

/* Turns on a virtual mouse, which the player who has the pointer moves with a gamepad. NULL turns it off. You draw it:
 * see `tp_pointer_state.by_pad`. It is suspended while any UI region is focusable, and while a modal context binds its
 * left button. Returns false for a bad descriptor. */
TP_API bool tp_set_pad_cursor(tp_input *input, const tp_pad_cursor_desc *desc, tp_error *error);

/* The pointer in screen space. Use it for drawing, and not in the simulation, as it isn't recorded. */
typedef struct tp_pointer_state {
    int view;          /* The view that it is over, or was last over. */
    tp_vec2 at;        /* In that view's design pixels. */
    bool over_world;   /* It isn't over UI, letterbox bars or another window. */
    int drag_view;     /* The view in which the frame's click or drag began. */
    tp_vec2 drag_from; /* Where it began, in that view's design pixels. */
    tp_vec2 drag_to;   /* The opposite corner of a selection box, in the same view. */
    bool by_pad;       /* A gamepad is moving it, so draw a cursor at `at`. */
} tp_pointer_state;

/* Returns where the pointer was on the screen in the last tick. */
TP_API tp_pointer_state tp_get_pointer(const tp_input *input);

#ifdef __cplusplus
}

inline bool tp_set_pad_cursor(tp_input *input, const tp_pad_cursor_desc &desc, tp_error *error) {
    return tp_set_pad_cursor(input, &desc, error);
}

inline bool tp_set_view(tp_input *input, int index, const tp_view &view, const tp_scene *scene, tp_error *error) {
    return tp_set_view(input, index, &view, scene, error);
}
#endif

#endif
