/* Picking: the point and the thing under a pixel.
 *
 *     tp_scene scene = {.heightfield = hills, .things = units};
 *     tp_pick pick = tp_scene_pick(&scene, &viewport, cursor);
 *     if (pick.has_point) send_to(pick.point, pick.target);
 *
 * A game that uses `tp_input` gives it the scene with `tp_set_view`, and reads the answer from frames.
 *
 * In 2D there is always a point, clamped to the world. In 3D the point is on the ground, even where a thing is in
 * front; with no ground there, it is the thing's foot. The ground hides what is behind it, and ground beyond
 * TP_WORLD_MAX is sky. Nothing here allocates, and any thread may call it.
 */
#ifndef TICKPOINT_SCENE_H
#define TICKPOINT_SCENE_H

#include <tickpoint/heightfield.h>
#include <tickpoint/things.h>
#include <tickpoint/view.h>

#ifdef __cplusplus
extern "C" {
#endif

/* All zero is the sky. */
typedef struct tp_pick {
    bool has_point;
    tp_point point;
    tp_target target; /* none over bare ground */
    bool inert;       /* a click doesn't act on the target */
} tp_pick;

/* Points snap to the centres of its cells. A cell holds its lower edges. All zero is no board. */
typedef struct tp_board {
    tp_vec2 cell TP_INIT;   /* the size of a cell; in 3D, along x and z */
    tp_vec2 origin TP_INIT; /* a corner of any cell */
} tp_board;

/* A game's own answer to what is at a position in the view. It is called on the thread that picks. */
typedef struct tp_picker {
    tp_pick (*pick)(void *user, const tp_viewport *viewport, tp_vec2 view_position) TP_INIT;
    void *user TP_INIT;
} tp_picker;

/* All zero is flat ground with nothing on it. */
typedef struct tp_scene {
    double ground_height TP_INIT;              /* 3D: the y of flat ground */
    const tp_heightfield *heightfield TP_INIT; /* 3D: in place of flat ground */
    bool no_ground TP_INIT;                    /* 3D: there are only things, as in space */
    const tp_things *things TP_INIT;
    tp_board board TP_INIT;
    tp_picker picker TP_INIT; /* in place of the ground and things; its points still snap to the board */
} tp_scene;

/* Returns what is at a position in the window, which may be outside the picture. `scene` may be NULL. */
TP_API tp_pick tp_scene_pick(const tp_scene *scene, const tp_viewport *viewport, tp_vec2 window_position);

/* Lists the things whose middles the player sees inside a box, given by opposite corners in design pixels, such as a
 * drag's. Writes the first `capacity` of them in their order, and returns how many there are in all. */
TP_API int tp_scene_select(const tp_scene *scene, const tp_viewport *viewport, tp_vec2 from, tp_vec2 to,
                           tp_target *targets, int capacity);

#ifdef __cplusplus
}
#endif

#endif
