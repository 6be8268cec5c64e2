/* Pickable objects ("things"): what the pointer can hover over, click and select. They are shapes in a 2D world, and
 * simple colliders ("solids") in a 3D one.
 *
 *     tp_things *things = tp_things_create(NULL, &error);
 *     tp_things_clear(things);   // each drawn frame; or keep the set, and put and remove only what changed
 *     tp_things_put(things, &(tp_thing){.target = {villager, 2}, .position = {x, y, z},
 *                                       .solid = {.type = TP_SOLID_CAPSULE, .radius = 0.5f, .height = 2}}, &error);
 *     tp_scene scene = {.things = things};
 *
 * A set keeps its things in the order in which they were first added. It keeps its memory when cleared, so refilling it
 * every frame doesn't allocate.
 *
 * Threads: any number of threads may query a set, as long as none is changing it.
 */
#ifndef TICKPOINT_THINGS_H
#define TICKPOINT_THINGS_H

#include <tickpoint/hit.h>
#include <tickpoint/view.h>

#ifdef __cplusplus
extern "C" {
#endif

enum { TP_MAX_THINGS = 1 << 22 }; /* In one set. */

typedef enum tp_solid_type { TP_SOLID_NONE, TP_SOLID_CAPSULE, TP_SOLID_BOX, TP_SOLID_SPHERE } tp_solid_type;

/* A 3D collider, in world units. It stands upright, with y up, and its position is the centre of its base. */
typedef struct tp_solid {
    tp_solid_type type TP_INIT;
    float radius TP_INIT; /* Of a capsule or a sphere. */
    float height TP_INIT; /* Of a capsule, including both caps. Less than twice the radius gives a sphere. */
    tp_vec3 size TP_INIT; /* A box's full width, height and depth. */
    float yaw TP_INIT;    /* A box's rotation about the y axis, in degrees from +x towards -z. Default: 0. */
} tp_solid;

/* One pickable object. Give it either a `shape`, which only 2D cameras pick, or a `solid`, which only 3D ones do. */
typedef struct tp_thing {
    /* The ID that picking returns. Leave it empty for an occluder, such as a wall, which only hides what is behind. */
    tp_target target TP_INIT;
    /* 3D: the centre of the solid's base. 2D: x and y offset the shape, and z is its layer, with the highest on top. */
    tp_vec3 position TP_INIT;
    /* Its points, steps and transform are copied. A prepared shape isn't, so keep that until the thing is removed. */
    tp_shape shape TP_INIT;
    tp_solid solid TP_INIT;
    bool inert TP_INIT; /* It is still picked, but isn't clickable, so it shows no hand cursor. */
} tp_thing;

/* A set of things. */
typedef struct tp_things tp_things;

/* Returns an empty set, or NULL if out of memory. `allocator` may be NULL. */
TP_API tp_things *tp_things_create(const tp_allocator *allocator, tp_error *error);

/* Frees a set, which may be NULL. */
TP_API void tp_things_destroy(tp_things *things);

/* Removes every thing. Refilling the set is fastest when the same targets come in the same order as before. */
TP_API void tp_things_clear(tp_things *things);

/* Adds a thing, or updates the one that has the same target, which keeps its place in the order. Returns false, and
 * changes nothing, if a field is invalid, the set is full or memory runs out. */
TP_API bool tp_things_put(tp_things *things, const tp_thing *thing, tp_error *error);

/* Removes the thing with this target. Returns whether there was one. */
TP_API bool tp_things_remove(tp_things *things, tp_target target);

/* Returns how many things the set has. */
TP_API int tp_things_count(const tp_things *things);

/* Where your game keeps its positions: one for each thing, in the set's order. Separate arrays of x, y and z (a
 * structure of arrays) are the fastest. */
typedef struct tp_positions {
    const float *x TP_INIT, *y TP_INIT, *z TP_INIT; /* The first thing's coordinates. */
    size_t stride TP_INIT; /* For an array of structs, the size of one. Default: separate arrays of floats. */
} tp_positions;

/* Moves every thing at once, with no copying: queries read the positions straight from your arrays, which must stay
 * valid. Call it again whenever they change. The next put or remove ends this, and each thing goes back to the position
 * that it was put with. A thing whose position is NaN or infinite can't be hit. */
TP_API void tp_things_place(tp_things *things, tp_positions positions);

/* Builds a spatial index (a broad phase), which speeds queries up and never changes their results. It is worth it
 * before dozens of queries, or for a large set that mostly stands still. Call it after each frame's changes: it
 * rebuilds only when enough has changed. Returns false if out of memory. */
TP_API bool tp_things_prepare(tp_things *things, tp_error *error);

/* The thing that a query found. */
typedef struct tp_thing_hit {
    tp_target target;
    tp_vec3 position; /* The thing's own position, not the point that was hit. */
    double distance;  /* Along the ray, in lengths of its direction. 0 in 2D. */
    bool inert;
} tp_thing_hit;

/* A 2D point query, in world units. Returns whether any shape holds the point, and if so writes the topmost to `hit`:
 * the one with the highest z, and among equals the last added. */
TP_API bool tp_things_at(const tp_things *things, double x, double y, tp_thing_hit *hit);

/* A 3D raycast. Returns whether the ray hits a solid within the distance `limit`, which may be INFINITY, and if so
 * writes the nearest to `hit`; among equals, the last added. A solid that the ray starts inside is ignored. */
TP_API bool tp_things_ray(const tp_things *things, const tp_ray *ray, double limit, tp_thing_hit *hit);

#ifdef __cplusplus
}

inline bool tp_things_put(tp_things *things, const tp_thing &thing, tp_error *error) {
    return tp_things_put(things, &thing, error);
}
#endif

#endif
