/* Passes over the solids that a ray can't touch, by their distance from the upright plane that holds it. */
#ifndef TICKPOINT_GEOMETRY_CULL_H
#define TICKPOINT_GEOMETRY_CULL_H

#include <math.h>

#include <tickpoint/things.h>

#if !defined(TICKPOINT_NO_SIMD) && (defined(__SSE2__) || defined(_M_X64))
#define TPI_SSE2 1
#else
#define TPI_SSE2 0
#endif

/* Bounds the rounding of the float sums below, as a share of the size of their terms. */
#define TPI_CULL_ROUNDING 1e-6f

typedef struct tpi_cull {
    const tp_vec3 *positions;
    const float *reaches;
    int count;
    float x, z, offset; /* the plane is where x * position.x + z * position.z is the offset */
    float slack;
} tpi_cull;

static inline bool tpi_cull_keeps(const tpi_cull *cull, int slot) {
    float along_x = cull->x * cull->positions[slot].x;
    float apart = fabsf(along_x + cull->z * cull->positions[slot].z - cull->offset);
    return apart <= cull->reaches[slot] + cull->slack + fabsf(along_x) * TPI_CULL_ROUNDING;
}

/* Returns the first slot from `slot` on that is kept, or the count. */
static inline int tpi_cull_next_plain(const tpi_cull *cull, int slot) {
    while (slot < cull->count && !tpi_cull_keeps(cull, slot)) slot++;
    return slot;
}

#endif
