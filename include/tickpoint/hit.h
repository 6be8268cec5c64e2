/* 2D hit tests: is a point inside a rectangle, a circle, a polygon or a path? They need no setup, and no other part of
 * the library.
 *
 *     tp_shape button = {.type = TP_SHAPE_RECT, .rect = {10, 10, 80, 24}};
 *     tp_shape county = {.type = TP_SHAPE_POLYGON, .points = border, .count = 5000, .transform = &map_to_view};
 *     if (tp_hit(&county, x, y)) highlight();
 *
 * A point on the edge is inside. Straight edges are tested exactly. Curves and transformed shapes are tested to the
 * precision of a double. A NaN or infinite point never hits, and neither does a shape that `tp_shape_check` rejects.
 *
 * A test takes time in proportion to the number of vertices. To test a large polygon or path often, index it once with
 * `tp_prepared_create`.
 *
 * Threads: any number of threads may test the same shape at once.
 */
#ifndef TICKPOINT_HIT_H
#define TICKPOINT_HIT_H

#include <tickpoint/base.h>

#ifdef __cplusplus
extern "C" {
#endif

enum { TP_MAX_VERTICES = 1 << 22 }; /* The most vertices in a polygon, or steps in a path. */

/* A 2D affine transform. It maps (u, v) to (a*u + c*v + x, b*u + d*v + y), as SVG's matrix(a b c d x y) does. */
typedef struct tp_transform {
    float a, b, c, d, x, y;
} tp_transform;

/* Returns a transform that scales, then rotates from +x towards +y, and then translates to `position`. */
TP_API tp_transform tp_transform_make(tp_vec2 position, float degrees, tp_vec2 scale);

typedef enum tp_path_verb {
    TP_PATH_MOVE,  /* Closes the subpath, and starts another at `to`. */
    TP_PATH_LINE,  /* A line to `to`. */
    TP_PATH_QUAD,  /* A quadratic Bézier curve to `to`, with `control[0]`. */
    TP_PATH_CUBIC, /* A cubic Bézier curve to `to`, with both control points. */
    TP_PATH_ARC,   /* A line to the start of `arc`, and then the arc. */
    TP_PATH_CLOSE  /* A line back to the start of the subpath. */
} tp_path_verb;

typedef struct tp_arc {
    tp_vec2 centre;
    float radius;
    float start, sweep; /* In degrees from +x towards +y. `sweep` may be negative, and is clamped to one turn. */
} tp_arc;

/* One segment of a path. A path that doesn't begin with TP_PATH_MOVE starts at the first point of its first step. */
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

/* The fill rule, for outlines that cross themselves or have holes. */
typedef enum tp_fill {
    TP_FILL_DEFAULT, /* Even-odd for a polygon, and nonzero for a path. */
    TP_FILL_EVEN_ODD,
    TP_FILL_NONZERO
} tp_fill;

/* A polygon or path with a spatial index, for fast hit tests. */
typedef struct tp_prepared tp_prepared;

/* A 2D shape. Fields for other types of shape are ignored. It doesn't own what it points to. */
typedef struct tp_shape {
    tp_shape_type type TP_INIT;
    tp_rect rect TP_INIT;
    tp_circle circle TP_INIT;
    const tp_vec2 *points TP_INIT;     /* A polygon's `count` vertices, of which there are at least 3. */
    const tp_path_step *steps TP_INIT; /* A path's `count` steps. Every subpath is filled as if it were closed. */
    int count TP_INIT;
    tp_fill fill TP_INIT;
    const tp_prepared *prepared TP_INIT;
    /* Optional, for any type of shape. A transform that collapses the shape to a line leaves nothing to hit. */
    const tp_transform *transform TP_INIT;
} tp_shape;

/* Returns whether a shape is valid. If not, the error names the bad field. */
TP_API bool tp_shape_check(const tp_shape *shape, tp_error *error);

/* Returns whether the point is in the shape or on its edge. */
TP_API bool tp_hit(const tp_shape *shape, double x, double y);

/* Builds an indexed copy of a polygon or path, including its fill rule and transform, or returns NULL with an error.
 * You can free the original afterwards. `allocator` may be NULL. */
TP_API tp_prepared *tp_prepared_create(const tp_shape *shape, const tp_allocator *allocator, tp_error *error);

/* Frees a prepared shape, which may be NULL. */
TP_API void tp_prepared_destroy(tp_prepared *prepared);

/* Returns the same as `tp_hit` does for the original shape. */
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
