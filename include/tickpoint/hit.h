/* Hit tests: is this point in this shape? They need no set-up, and no other part of the library.
 *
 *     tp_shape button = {.type = TP_SHAPE_RECT, .rect = {10, 10, 80, 24}};
 *     tp_shape county = {.type = TP_SHAPE_POLYGON, .points = border, .count = 5000, .transform = &map_to_view};
 *     if (tp_hit(&county, x, y)) highlight();
 *
 * The edge is inside. Straight edges are tested exactly; curves, and anything under a transform, to within the
 * rounding of a double. A point that isn't finite hits nothing, and nothing hits a shape that `tp_shape_check` refuses.
 * A test takes time in step with the outline's length, unless the shape is prepared. Any thread may test any shape.
 */
#ifndef TICKPOINT_HIT_H
#define TICKPOINT_HIT_H

#include <tickpoint/base.h>

#ifdef __cplusplus
extern "C" {
#endif

enum { TP_MAX_VERTICES = 1 << 22 }; /* in a polygon, or steps in a path */

/* Takes a shape's (u, v) to (a*u + c*v + x, b*u + d*v + y), as SVG's matrix(a b c d x y) does. */
typedef struct tp_transform {
    float a, b, c, d, x, y;
} tp_transform;

/* Returns the transform that scales, then turns from +x towards +y, then moves to `position`. */
TP_API tp_transform tp_transform_make(tp_vec2 position, float degrees, tp_vec2 scale);

typedef enum tp_path_verb {
    TP_PATH_MOVE,  /* closes the subpath, and starts another at `to` */
    TP_PATH_LINE,  /* to `to` */
    TP_PATH_QUAD,  /* to `to`, by `control[0]` */
    TP_PATH_CUBIC, /* to `to`, by both controls */
    TP_PATH_ARC,   /* a line to the arc's start, and then the arc */
    TP_PATH_CLOSE  /* back to the subpath's start */
} tp_path_verb;

typedef struct tp_arc {
    tp_vec2 centre;
    float radius;
    float start, sweep; /* in degrees from +x towards +y; the sweep may be negative, and counts up to one turn */
} tp_arc;

/* One step of a path. A path that doesn't begin with a move begins at its first step's first point. */
typedef struct tp_path_step {
    tp_path_verb verb TP_INIT;
    tp_vec2 to TP_INIT;
    tp_vec2 control[2] TP_INIT;
    tp_arc arc TP_INIT;
} tp_path_step;

typedef struct tp_circle {
    float x, y, radius;
} tp_circle;

typedef enum tp_shape_type {
    TP_SHAPE_NONE,
    TP_SHAPE_RECT,
    TP_SHAPE_CIRCLE,
    TP_SHAPE_POLYGON,
    TP_SHAPE_PATH,
    TP_SHAPE_PREPARED
} tp_shape_type;

typedef enum tp_fill {
    TP_FILL_DEFAULT, /* even-odd for a polygon, and nonzero for a path */
    TP_FILL_EVEN_ODD,
    TP_FILL_NONZERO
} tp_fill;

/* A polygon or path, indexed for fast tests. */
typedef struct tp_prepared tp_prepared;

/* Each type reads only its own fields. */
typedef struct tp_shape {
    tp_shape_type type TP_INIT;
    tp_rect rect TP_INIT;
    tp_circle circle TP_INIT;
    const tp_vec2 *points TP_INIT;     /* a polygon's `count` vertices, at least 3 */
    const tp_path_step *steps TP_INIT; /* a path's `count` steps; every subpath is filled as if closed */
    int count TP_INIT;
    tp_fill fill TP_INIT;
    const tp_prepared *prepared TP_INIT;
    /* Of any type; NULL for none. One that flattens the shape leaves nothing to hit. */
    const tp_transform *transform TP_INIT;
} tp_shape;

/* Returns whether a shape is well formed, and if not says which field is wrong. */
TP_API bool tp_shape_check(const tp_shape *shape, tp_error *error);

/* Returns whether the point is in the shape or on its edge. */
TP_API bool tp_hit(const tp_shape *shape, double x, double y);

/* Returns an indexed copy of a polygon or path with its fill and transform, or NULL. `allocator` may be NULL. */
TP_API tp_prepared *tp_prepared_create(const tp_shape *shape, const tp_allocator *allocator, tp_error *error);

/* Frees a prepared shape, which may be NULL. */
TP_API void tp_prepared_destroy(tp_prepared *prepared);

/* Returns what `tp_hit` does for the shape that was prepared. */
TP_API bool tp_prepared_hit(const tp_prepared *prepared, double x, double y);

#ifdef __cplusplus
}

inline bool tp_shape_check(const tp_shape &shape, tp_error *error) {
    return tp_shape_check(&shape, error);
}

inline bool tp_hit(const tp_shape &shape, double x, double y) {
    return tp_hit(&shape, x, y);
}

inline tp_prepared *tp_prepared_create(const tp_shape &shape, const tp_allocator *allocator, tp_error *error) {
    return tp_prepared_create(&shape, allocator, error);
}
#endif

#endif
