/* The world: the few questions that orders, tours and bots ask of a game.
 *
 *     tp_world world = {.user = game, .locate = locate, .permission = permission, .thing = thing, .grid = grid};
 *     tp_target lit = tp_nearest_usable(&world, hero, game->hero.at); // the highlight, and what the use key uses
 *     if (lit.kind.hash && tp_pressed(&frame, use)) use_thing(game, lit);
 *
 * A `tp_world` holds pointers, so it is no part of the saved state: make one where it is needed. Each answer must
 * follow from the game's state alone. Any query may be NULL, so all zero is open ground with nothing on it.
 *
 * Every function here belongs to the thread that steps the game, and calls the queries on it.
 */
#ifndef TICKPOINT_WORLD_H
#define TICKPOINT_WORLD_H

#include <tickpoint/route.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef enum tp_permission {
    TP_USE_NEVER,   /* the thing has no use, so a click on it is a plain walk */
    TP_USE_NOT_YET, /* it has one, but not from where the body stands or the way that it faces */
    TP_USE_NOW
} tp_permission;

typedef struct tp_world {
    const void *user TP_INIT;

    /* Returns whether a thing exists, and if so sets where it is. */
    bool (*locate)(const void *user, tp_target thing, tp_point *at) TP_INIT;

    /* The game's one test of whether the body `who` may use a thing that exists. */
    tp_permission (*permission)(const void *user, tp_target who, tp_target thing) TP_INIT;

    /* Returns thing number `index`, from 0, and none past the last. It may list things that no longer exist. */
    tp_target (*thing)(const void *user, int index) TP_INIT;

    /* Routes come from `route` if it is set, else from `grid`, else they are straight lines. A game's own router fills
     * in `way`, which starts all zero; leaving it so says that there is nowhere to go. */
    tp_grid *grid TP_INIT;
    void (*route)(const void *user, tp_point from, tp_point to, tp_waypoints *way) TP_INIT;

    /* Set it to step a group that has one goal: routes on `grid` then come from `tp_grid_shared_waypoints`. */
    bool shared_routes TP_INIT;
} tp_world;

/* Returns whether a thing exists, and if so sets `at`, which may be NULL. None doesn't exist. */
TP_API bool tp_locate(const tp_world *world, tp_target thing, tp_point *at);

/* Returns the game's permission for `who` to use a thing. For one that doesn't exist it is TP_USE_NEVER. */
TP_API tp_permission tp_may_use(const tp_world *world, tp_target who, tp_target thing);

/* Returns the thing nearest to `at` that `who` may use now, the first listed on a tie, or none. */
TP_API tp_target tp_nearest_usable(const tp_world *world, tp_target who, tp_point at);

/* Returns the existing thing of a kind that is nearest to `at`, the first listed on a tie, or none. */
TP_API tp_target tp_nearest_of_kind(const tp_world *world, tp_kind kind, tp_point at);

/* Returns the world's route between two points. */
TP_API tp_waypoints tp_world_route(const tp_world *world, tp_point from, tp_point to);

#ifdef __cplusplus
}
#endif

#endif
