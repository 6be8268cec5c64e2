/* The pointer in the world: tell the input what the player sees, and frames carry the point and the thing under it.
 *
 *     tp_input *input = tp_input_create(&(tp_input_desc){.pointer = {.aim = true, .click = TP_CLICK_SELECT}});
 *     tp_set_view(input, 0, &view, &scene, NULL);   // each drawn frame, with the camera that was drawn
 *
 * Until told otherwise there is one view, which fills the window, and world positions are the view's. Every function
 * here belongs to the ticking thread.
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

/* Sets view `index`, or removes it if `view` is NULL; a higher index is on top. `view` and `scene` are copied, but what
 * the scene points to must last until the next call. `scene` may be NULL for flat ground with nothing on it. Returns
 * false, keeping the old view, for a degenerate one. */
TP_API bool tp_set_view(tp_input *input, int index, const tp_view *view, const tp_scene *scene, tp_error *error);

/* Returns view `index` as fitted to the window, to draw with the transform that the pointer uses. */
TP_API const tp_viewport *tp_get_viewport(const tp_input *input, int index);

typedef struct tp_pad_cursor_desc {
    const char *stick TP_INIT; /* Default: "pad.stick_left". It goes to no action meanwhile. */
    const char *left TP_INIT;  /* The button that clicks and drags. Default: "pad.a". */
    const char *right TP_INIT; /* The one that is the mouse's right, or "none". Default: "pad.b". */
    float speed TP_INIT;       /* Heights of the window a second, at full tilt. Default: 1.2. */
} tp_pad_cursor_desc;

/* Gives the pointer's player a cursor for their pad (a virtual mouse), or takes it away if `desc` is NULL. It rests
 * while regions can have the focus, and while a modal context binds its left button. Returns false for a bad
 * descriptor. */
TP_API bool tp_set_pad_cursor(tp_input *input, const tp_pad_cursor_desc *desc, tp_error *error);

/* Where the pointer was on the screen in the last tick. It is for drawing, and not for the simulation. */
typedef struct tp_pointer_state {
    int view;          /* the view that it is over, or was over last */
    tp_vec2 at;        /* in that view's design pixels */
    bool over_world;   /* and not over UI, the bars or another window */
    int drag_view;     /* the view in which the frame's click or drag began */
    tp_vec2 drag_from; /* in that view's design pixels */
    tp_vec2 drag_to;   /* likewise, so the two are the corners of a box to select with */
    bool by_pad;       /* it is the pad's cursor, which the game draws at `at` */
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
