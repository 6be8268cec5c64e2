/* Heightmap terrain: raycasts and height queries. Raycasts are exact, so they never miss a thin ridge, even at a
 * grazing angle.
 *
 *     tp_heightfield_desc desc = {.heights = heights, .columns = 257, .rows = 257, .cell = 2};
 *     tp_heightfield *ground = tp_heightfield_create(&desc, &error);
 *     tp_scene scene = {.heightfield = ground};   // for mouse picking: see scene.h
 *
 * The height at row r and column c is at x = origin.x + c * cell and z = origin.y + r * cell. Each cell is two
 * triangles, split from (c, r) to (c + 1, r + 1). There is no ground outside the grid.
 *
 * You own the array of heights, which isn't copied. Call `tp_heightfield_update` after you change it.
 *
 * Threads: any number of threads may query a heightfield while nothing changes it.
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
    const float *heights TP_INIT;      /* Row by row. The array must outlive the heightfield. */
    int columns TP_INIT, rows TP_INIT; /* Counts of heights, each from 2 to TP_MAX_HEIGHTFIELD_SIDE. */
    double cell TP_INIT;               /* The distance between neighbouring heights. Default: 1. */
    tp_dvec2 origin TP_INIT;           /* The x and z of the first height. Default: 0, 0. */
    tp_allocator allocator TP_INIT;    /* Default: malloc and free. */
} tp_heightfield_desc;

/* Creates a heightfield. It returns NULL for a bad size, for a height that isn't finite, or when out of memory. */
TP_API tp_heightfield *tp_heightfield_create(const tp_heightfield_desc *desc, tp_error *error);

/* Frees a heightfield, which may be NULL. */
TP_API void tp_heightfield_destroy(tp_heightfield *field);

/* Tells the heightfield that you changed the heights in a rectangle of the grid, as for deformable terrain. Returns
 * false if one of them isn't finite. */
TP_API bool tp_heightfield_update(tp_heightfield *field, int column, int row, int columns, int rows, tp_error *error);

/* Returns whether there is ground at (x, z), and if so writes its height. */
TP_API bool tp_heightfield_height(const tp_heightfield *field, double x, double z, double *height);

/* Raycasts against the terrain, from above or below. It returns whether the ray hits, and if so writes the distance to
 * the first hit. */
TP_API bool tp_heightfield_ray(const tp_heightfield *field, const tp_ray *ray, double *distance);

#ifdef __cplusplus
}

inline tp_heightfield *tp_heightfield_create(const tp_heightfield_desc &desc, tp_error *error) {
    return tp_heightfield_create(&desc, error);
}
#endif

#endif
