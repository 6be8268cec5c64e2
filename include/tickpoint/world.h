/* The callbacks through which click-to-move orders, tours and bots query your game: where things are, what can be used,
 * and how to get there.
 *
 *     tp_world world = {.user = game, .locate = locate, .permission = permission, .thing = thing, .grid = grid};
 *     tp_target lit = tp_nearest_usable(&world, hero, game->hero.at); // to highlight, and for the interact key
 *     if (lit.kind.hash && tp_pressed(&frame, use)) use_thing(game, lit);
 *
 * A "thing" is a game object, identified by a `tp_target`. To "use" one is to interact with it: talk, open or pick up.
 *
 * A `tp_world` holds pointers, so don't save it with your state: build one where you need it. To keep replays
 * deterministic, each callback must depend only on the game's state. Any of them may be NULL, so a zeroed world is
 * open, empty ground.
 *
 * Threads: call these functions on the thread that steps the game. They run the callbacks on that thread.
 */
#ifndef TICKPOINT_WORLD_H
#define TICKPOINT_WORLD_H

#include <tickpoint/route.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef enum tp_permission {
    TP_USE_NEVER,   /* The thing isn't interactive, so a click on it only walks there. */
    TP_USE_NOT_YET, /* It is interactive, but the character must come closer or turn to face it. */
    TP_USE_NOW
} tp_permission;

typedef struct tp_world {
    const void *user TP_INIT; /* Passed to every callback. */

    /* Returns whether a thing exists, and if so writes its position. */
    bool (*locate)(const void *user, tp_target thing, tp_point *at) TP_INIT;

    /* Returns whether the character `who` may use a thing. It is called only for things that exist. */
    tp_permission (*permission)(const void *user, tp_target who, tp_target thing) TP_INIT;

    /* Enumerates the things from index 0, and returns an empty target past the last. It may include things that no
     * longer exist. */
    tp_target (*thing)(const void *user, int index) TP_INIT;

    /* Pathfinding uses `route` if it is set, otherwise `grid`, and otherwise straight lines. */
    tp_grid *grid TP_INIT;
    /* Your own pathfinder, such as a navmesh. Fill in `way`, which starts zeroed, or leave it so if there is no
     * path. */
    void (*route)(const void *user, tp_point from, tp_point to, tp_waypoints *way) TP_INIT;

    /* Set this while you step a group of units with one goal. They then share a flow field on `grid`: see
     * `tp_grid_shared_waypoints`. */
    bool shared_routes TP_INIT;
} tp_world;

/* Returns whether a thing exists, and if so writes its position to `at`, which may be NULL. An empty target doesn't
 * exist. */
TP_API bool tp_locate(const tp_world *world, tp_target thing, tp_point *at);

/* Returns whether `who` may use a thing. It is TP_USE_NEVER for a thing that doesn't exist. */
TP_API tp_permission tp_may_use(const tp_world *world, tp_target who, tp_target thing);

/* Returns the thing nearest to `at` that `who` may use now, or an empty target. On a tie, the first listed wins. */
TP_API tp_target tp_nearest_usable(const tp_world *world, tp_target who, tp_point at);

/* Returns the existing thing of a kind that is nearest to `at`, or an empty target. On a tie, the first listed wins. */
TP_API tp_target tp_nearest_of_kind(const tp_world *world, tp_kind kind, tp_point at);

/* Finds a path between two points, with the world's `route` or `grid`. */
TP_API tp_waypoints tp_world_route(const tp_world *world, tp_point from, tp_point to);

#ifdef __cplusplus
}
#endif

#endif
