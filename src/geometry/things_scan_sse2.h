/* The passes over positions, four at a time. They do the plain sums in the same order, and so have the same answers. */
#ifndef TICKPOINT_GEOMETRY_THINGS_SCAN_SSE2_H
#define TICKPOINT_GEOMETRY_THINGS_SCAN_SSE2_H

#include "base/bits.h"
#include "base/simd.h"
#include "geometry/things_scan.h"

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

static inline __m128i tpi_four_cells_along(const tpi_thing_grid *grid, int axis, const float *positions) {
    __m128 from_corner = _mm_sub_ps(_mm_loadu_ps(positions), _mm_set1_ps(grid->corner[axis]));
    __m128 cells = _mm_max_ps(_mm_mul_ps(from_corner, _mm_set1_ps(grid->cells_in_unit)), _mm_setzero_ps());
    return _mm_cvttps_epi32(_mm_min_ps(cells, _mm_set1_ps((float)(grid->size[axis] - 1))));
}

static inline void tpi_list_run(tpi_thing_grid *grid, tpi_thing_run run) {
    enum { BATCH = 64 };
    const tpi_thing_grid layout = *grid;
    __m128 lowest = _mm_set1_ps(grid->lowest);
    __m128 highest = _mm_set1_ps(grid->highest);
    while (run.count >= BATCH) {
        int cells[BATCH];
        for (int i = 0; i < BATCH; i += 4) {
            /* SSE2 multiplies only 16-bit integers, which is why a grid's side is no longer than one holds. */
            __m128i row_start =
                _mm_madd_epi16(tpi_four_cells_along(&layout, 1, run.z + i), _mm_set1_epi32(layout.size[0]));
            _mm_storeu_si128((void *)&cells[i], _mm_add_epi32(row_start, tpi_four_cells_along(&layout, 0, run.x + i)));
            lowest = _mm_min_ps(_mm_loadu_ps(run.y + i), lowest);
            highest = _mm_max_ps(_mm_loadu_ps(run.y + i), highest);
        }
        for (int i = 0; i < BATCH; i += 4) {
            for (int lane = i; lane < i + 4; lane++)
                tpi_link_to_cell(layout.heads, layout.next, cells[lane], run.first + lane);
        }
        run = (tpi_thing_run){run.first + BATCH, run.count - BATCH, run.x + BATCH, run.y + BATCH, run.z + BATCH};
    }
    float lanes[2][4];
    _mm_storeu_ps(lanes[0], lowest);
    _mm_storeu_ps(lanes[1], highest);
    for (int lane = 0; lane < 4; lane++) {
        grid->lowest = tpi_lower(lanes[0][lane], grid->lowest);
        grid->highest = tpi_higher(lanes[1][lane], grid->highest);
    }
    tpi_list_run_plain(grid, run);
}
#else
static inline int tpi_cull_next(const tpi_cull *cull, int first) {
    return tpi_cull_next_plain(cull, first);
}

static inline void tpi_list_run(tpi_thing_grid *grid, tpi_thing_run run) {
    tpi_list_run_plain(grid, run);
}
#endif

#endif
