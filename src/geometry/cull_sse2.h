/* The cull, eight solids at a time. It does the plain path's sums in the same order, and so keeps the same solids. */
#ifndef TICKPOINT_GEOMETRY_CULL_SSE2_H
#define TICKPOINT_GEOMETRY_CULL_SSE2_H

#include "geometry/cull.h"

#if TPI_SSE2
#include <emmintrin.h>

#include "base/bits.h"

/* Every third float of the ten at `first`. */
static inline __m128 tpi_every_third(const float *first) {
    return _mm_shuffle_ps(_mm_loadu_ps(first), _mm_loadu_ps(first + 6), _MM_SHUFFLE(3, 0, 3, 0));
}

static inline unsigned tpi_cull_keeps_four(const tpi_cull *cull, int slot) {
    const __m128 sign = _mm_set1_ps(-0.0f);
    __m128 along_x = _mm_mul_ps(_mm_set1_ps(cull->x), tpi_every_third(&cull->positions[slot].x));
    __m128 along_z = _mm_mul_ps(_mm_set1_ps(cull->z), tpi_every_third(&cull->positions[slot].z));
    __m128 apart = _mm_andnot_ps(sign, _mm_sub_ps(_mm_add_ps(along_x, along_z), _mm_set1_ps(cull->offset)));
    __m128 reach = _mm_add_ps(_mm_loadu_ps(&cull->reaches[slot]), _mm_set1_ps(cull->slack));
    __m128 rounding = _mm_mul_ps(_mm_andnot_ps(sign, along_x), _mm_set1_ps(TPI_CULL_ROUNDING));
    return (unsigned)_mm_movemask_ps(_mm_cmple_ps(apart, _mm_add_ps(reach, rounding)));
}

static inline int tpi_cull_next(const tpi_cull *cull, int slot) {
    for (; slot + 8 <= cull->count; slot += 8) {
        unsigned kept = tpi_cull_keeps_four(cull, slot) | tpi_cull_keeps_four(cull, slot + 4) << 4;
        if (kept) return slot + (int)tpi_lowest_bit(kept);
    }
    return tpi_cull_next_plain(cull, slot);
}
#else
static inline int tpi_cull_next(const tpi_cull *cull, int slot) {
    return tpi_cull_next_plain(cull, slot);
}
#endif

#endif
