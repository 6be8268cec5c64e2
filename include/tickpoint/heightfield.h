/* Hilly ground, hit exactly: no ridge is stepped over, however thin it is or low the ray.
 *
 *     tp_heightfield_desc desc = {.heights = heights, .columns = 257, .rows = 257, .cell = 2};
 *     tp_heightfield *ground = tp_heightfield_create(&desc, &error);
 *     tp_scene scene = {.heightfield = ground};
 *
 * Row r, column c is at x = origin.x + c * cell and z = origin.y + r * cell. A cell is two triangles, split from (c, r)
 * to (c + 1, r + 1), and outside the grid there is no ground. The heights stay the game's and are not copied. Any
 * number of threads may query a heightfield while none changes it.
 */
#ifndef TICKPOINT_HEIGHTFIELD_H
#define TICKPOINT_HEIGHTFIELD_H

#include <tickpoint/view.h>

#ifdef __cplusplus
extern "C" {
#endif

enum { TP_MAX_HEIGHTFIELD_SIDE = 16385 };

typedef struct tp_heightfield tp_heightfield;

typedef struct tp_heightfield_desc {
    const float *heights TP_INIT;      /* row by row; they must outlive the heightfield */
    int columns TP_INIT, rows TP_INIT; /* of heights, at least 2 each */
    double cell TP_INIT;               /* The distance between two heights. Default: 1. */
    tp_dvec2 origin TP_INIT;           /* the x and z of the first height */
    tp_allocator allocator TP_INIT;
} tp_heightfield_desc;

/* Returns a heightfield, or NULL for a bad size or a height that isn't finite. */
TP_API tp_heightfield *tp_heightfield_create(const tp_heightfield_desc *desc, tp_error *error);

/* Frees a heightfield, which may be NULL. */
TP_API void tp_heightfield_destroy(tp_heightfield *field);

/* Takes in the heights that the game changed in a rectangle of the grid. Returns false if one isn't finite. */
TP_API bool tp_heightfield_update(tp_heightfield *field, int column, int row, int columns, int rows, tp_error *error);

/* Returns whether there is ground at (x, z), and if so writes its height. */
TP_API bool tp_heightfield_height(const tp_heightfield *field, double x, double z, double *height);

/* Returns whether a ray meets the ground, from above or below, and if so writes the distance to where it first does. */
TP_API bool tp_heightfield_ray(const tp_heightfield *field, const tp_ray *ray, double *distance);

#ifdef __cplusplus
}

inline tp_heightfield *tp_heightfield_create(const tp_heightfield_desc &desc, tp_error *error) {
    return tp_heightfield_create(&desc, error);
}
#endif

#endif
