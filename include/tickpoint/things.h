/* The things that the pointer can be over: shapes in a 2D world, and solids in a 3D one.
 *
 *     tp_things *things = tp_things_create(NULL, &error);
 *     tp_things_clear(things);   // each drawn frame; or keep the set, and put and remove only what changed
 *     tp_things_put(things, &(tp_thing){.target = {villager, 2}, .position = {x, y, z},
 *                                       .solid = {.type = TP_SOLID_CAPSULE, .radius = 0.5f, .height = 2}}, &error);
 *     tp_scene scene = {.things = things};
 *
 * A set keeps its things in the order in which they were first put, and keeps its memory when cleared, so a steady
 * game allocates nothing. Any number of threads may query a set while none changes it.
 */
#ifndef TICKPOINT_THINGS_H
#define TICKPOINT_THINGS_H

#include <tickpoint/hit.h>
#include <tickpoint/view.h>

#ifdef __cplusplus
extern "C" {
#endif

enum { TP_MAX_THINGS = 1 << 22 };

typedef enum tp_solid_type { TP_SOLID_NONE, TP_SOLID_CAPSULE, TP_SOLID_BOX, TP_SOLID_SPHERE } tp_solid_type;

/* Every solid stands upright on its foot, which is the middle of its underside. */
typedef struct tp_solid {
    tp_solid_type type TP_INIT;
    float radius TP_INIT; /* of a capsule or sphere */
    float height TP_INIT; /* of a capsule, with both its caps; at least twice the radius is used */
    tp_vec3 size TP_INIT; /* of a box */
    float yaw TP_INIT;    /* of a box, in degrees from +x towards -z */
} tp_solid;

/* It has a shape or a solid, and is seen only by cameras of that kind. */
typedef struct tp_thing {
    tp_target target TP_INIT; /* none for scenery, which only hides what is behind it */
    tp_vec3 position TP_INIT; /* 3D: the foot. 2D: x and y move the shape, and the highest z is on top */
    tp_shape shape TP_INIT;   /* its points, steps and transform are copied; a prepared shape must outlive the thing */
    tp_solid solid TP_INIT;
    bool inert TP_INIT; /* a click doesn't act on it, so it shows no hand cursor */
} tp_thing;

typedef struct tp_things tp_things;

/* Returns an empty set, or NULL. `allocator` may be NULL. */
TP_API tp_things *tp_things_create(const tp_allocator *allocator, tp_error *error);

/* Frees a set, which may be NULL. */
TP_API void tp_things_destroy(tp_things *things);

/* Removes every thing. */
TP_API void tp_things_clear(tp_things *things);

/* Adds a thing, or replaces the one with its target, which keeps its place in the order. A failure changes nothing. */
TP_API bool tp_things_put(tp_things *things, const tp_thing *thing, tp_error *error);

/* Removes a thing, and returns whether it was there. */
TP_API bool tp_things_remove(tp_things *things, tp_target target);

/* Returns how many things there are. */
TP_API int tp_things_count(const tp_things *things);

/* The game's own positions, one for each thing in their order. Plain arrays of each coordinate are the fastest. */
typedef struct tp_positions {
    const float *x TP_INIT, *y TP_INIT, *z TP_INIT;
    size_t stride TP_INIT; /* bytes from one thing's to the next's, for an array of structs; 0 for plain arrays */
} tp_positions;

/* Moves a whole crowd at no cost: things are where the game's arrays say, which are read in place. Call it again when
 * those change. It lasts until a thing is put or removed, when all are back where they were put. A thing whose
 * position isn't finite isn't hit. */
TP_API void tp_things_place(tp_things *things, tp_positions positions);

/* Indexes the set. It changes no answer, and pays when dozens of queries follow, or when most of a large set stands
 * still: call it after each round of changes, and it does only the work that they are worth. False if out of memory. */
TP_API bool tp_things_prepare(tp_things *things, tp_error *error);

typedef struct tp_thing_hit {
    tp_target target;
    tp_vec3 position;
    double distance; /* along the ray; 0 in 2D */
    bool inert;
} tp_thing_hit;

/* Returns whether a shape is at the point, and if so writes the one with the highest z, and of those the last added. */
TP_API bool tp_things_at(const tp_things *things, double x, double y, tp_thing_hit *hit);

/* Returns whether a ray reaches a solid within `limit`, which may be INFINITY, and if so writes the first; on a tie,
 * the last added. A solid that the ray starts inside is not seen. */
TP_API bool tp_things_ray(const tp_things *things, const tp_ray *ray, double limit, tp_thing_hit *hit);

#ifdef __cplusplus
}

inline bool tp_things_put(tp_things *things, const tp_thing &thing, tp_error *error) {
    return tp_things_put(things, &thing, error);
}
#endif

#endif
