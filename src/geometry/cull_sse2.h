/* The cull, sixteen solids at a time. It does the plain path's sums in the same order, and so keeps the same solids. */
#ifndef TICKPOINT_GEOMETRY_CULL_SSE2_H
#define TICKPOINT_GEOMETRY_CULL_SSE2_H

#include "base/bits.h"
#include "base/simd.h"
#include "geometry/cull.h"

#if TPI_SSE2
static inline __m128i tpi_cull_four(const tpi_cull *cull, ptrdiff_t slot) {
    __m128 sum =
        _mm_add_ps(_mm_mul_ps(_mm_loadu_ps(cull->u + slot), _mm_set1_ps(cull->slope)), _mm_loadu_ps(cull->v + slot));
    __m128 apart = _mm_and_ps(_mm_sub_ps(sum, _mm_set1_ps(cull->offset)), _mm_castsi128_ps(_mm_set1_epi32(INT32_MAX)));
    return _mm_castps_si128(_mm_cmple_ps(apart, _mm_set1_ps(cull->reach)));
}

static inline int tpi_cull_next(const tpi_cull *cull, int first) {
    ptrdiff_t slot = first;
    for (ptrdiff_t end = cull->stride == sizeof(float) ? cull->count - 15 : 0; slot < end; slot += 16) {
        __m128i low = _mm_packs_epi32(tpi_cull_four(cull, slot), tpi_cull_four(cull, slot + 4));
        __m128i high = _mm_packs_epi32(tpi_cull_four(cull, slot + 8), tpi_cull_four(cull, slot + 12));
        unsigned kept = (unsigned)_mm_movemask_epi8(_mm_packs_epi16(low, high));
        if (kept) return (int)slot + (int)tpi_lowest_bit(kept);
    }
    return tpi_cull_next_plain(cull, (int)slot);
}
#else
static inline int tpi_cull_next(const tpi_cull *cull, int first) {
    return tpi_cull_next_plain(cull, first);
}
#endif

#endif
