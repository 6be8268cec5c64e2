/* Mouse picking: find the world position and the object under a pixel, or the objects inside a selection box.
 *
 *     tp_scene scene = {.heightfield = hills, .things = units};
 *     tp_pick pick = tp_scene_pick(&scene, &viewport, cursor);
 *     if (pick.has_point) send_to(pick.point, pick.target);
 *
 * A scene is the ground and the pickable objects ("things", in things.h). If you use a `tp_input`, pass the scene to
 * `tp_set_view` and read the results from frames.
 *
 * In 2D there is always a point, clamped to ±TP_WORLD_MAX. In 3D, picking is a raycast. The point is where the ray hits
 * the ground, even if a thing is in front; if the ray hits only a thing, it is that thing's base. The ground hides
 * things behind it, and ground beyond TP_WORLD_MAX counts as sky.
 *
 * Threads: these functions change nothing and never allocate, so any thread may call them while the scene stays
 * unchanged.
 */
#ifndef TICKPOINT_SCENE_H
#define TICKPOINT_SCENE_H

#include <tickpoint/heightfield.h>
#include <tickpoint/things.h>
#include <tickpoint/view.h>

#ifdef __cplusplus
extern "C" {
#endif

/* The result of picking. All zero means that the ray hit nothing, as with the sky. */
typedef struct tp_pick {
    bool has_point;
    tp_point point;
    tp_target target; /* The thing that was hit. It is empty over bare ground. */
    bool inert;       /* The thing isn't clickable: see `tp_thing.inert`. */
} tp_pick;

/* A grid of tiles: picked points snap to the centres of its cells. A point on a border belongs to the cell with the
 * higher coordinates. All zero means no snapping. */
typedef struct tp_board {
    tp_vec2 cell TP_INIT;   /* The size of a cell. In 3D it is along x and z. */
    tp_vec2 origin TP_INIT; /* A corner of any cell. */
} tp_board;

/* Your own picking, such as a physics engine's raycast. `view_position` is in design pixels. It is called on the thread
 * that picks, which for an input is the one that calls `tp_tick`. */
typedef struct tp_picker {
    tp_pick (*pick)(void *user, const tp_viewport *viewport, tp_vec2 view_position) TP_INIT;
    void *user TP_INIT;
} tp_picker;

/* What can be picked. It doesn't own what it points to. All zero is flat, empty ground. */
typedef struct tp_scene {
    double ground_height TP_INIT;              /* 3D: the y of flat ground. Default: 0. */
    const tp_heightfield *heightfield TP_INIT; /* 3D: heightmap terrain, in place of flat ground. */
    bool no_ground TP_INIT;                    /* 3D: there are only things, as in a space game. */
    const tp_things *things TP_INIT;
    tp_board board TP_INIT;
    tp_picker picker TP_INIT; /* Replaces the ground and `things`. Its points still snap to `board`. */
} tp_scene;

/* Picks at a window position in physical pixels, which may be outside the view. `scene` may be NULL for flat, empty
 * ground. */
TP_API tp_pick tp_scene_pick(const tp_scene *scene, const tp_viewport *viewport, tp_vec2 window_position);

/* Box selection: finds the things whose centres the player sees inside a rectangle. `from` and `to` are opposite
 * corners in design pixels, as from a drag. It writes up to `capacity` targets, in the order of the set, and returns
 * the total count. */
TP_API int tp_scene_select(const tp_scene *scene, const tp_viewport *viewport, tp_vec2 from, tp_vec2 to,
                           tp_target *targets, int capacity);

#ifdef __cplusplus
}
#endif

#endif
