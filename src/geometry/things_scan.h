/* The passes over every thing's position: culling for a ray, listing in the grid's cells, and testing against a box.
 * Each is written the plain way, and then for SSE2, which does the same sums in the same order for the same answers. */
#ifndef TICKPOINT_GEOMETRY_THINGS_SCAN_H
#define TICKPOINT_GEOMETRY_THINGS_SCAN_H

#include "base/bits.h"
#include "base/simd.h"
#include "geometry/things.h"

/* Passes over the solids that a ray can't touch, by their distance from the upright plane that holds it. Seen from
 * above, the ray is the line v + slope * u = offset, where u is whichever of x and z it runs most along. */
typedef struct tpi_cull {
    const float *u, *v;
    size_t stride;
    int count;
    float slope, offset;
    float reach; /* along v */
} tpi_cull;

static inline tpi_cull tpi_cull_make(tp_positions positions, int count, const tp_ray *ray, double widest) {
    const float *coordinates[2] = {positions.x, positions.z};
    const double origin[2] = {ray->origin.x, ray->origin.z};
    const double direction[2] = {ray->direction.x, ray->direction.z};
    int u = fabs(direction[1]) > fabs(direction[0]);
    /* Any upright plane holds an upright ray, and this one lies along no likely row of things. */
    double slope = direction[u] != 0 ? -direction[1 - u] / direction[u] : 0.618;
    double offset = origin[1 - u] + slope * origin[u];
    double reach = widest * sqrt(1 + slope * slope);
    double rounding = 2 * FLT_EPSILON * (fabs(slope) * TP_WORLD_MAX + fabs(offset) + reach);
    return (tpi_cull){coordinates[u], coordinates[1 - u], positions.stride,         count,
                      (float)slope,   (float)offset,      (float)(reach + rounding)};
}

/* Returns the first slot from `slot` on that the ray may touch, or the count. */
static inline int tpi_cull_next_plain(const tpi_cull *cull, int slot) {
    for (; slot < cull->count; slot++) {
        float u = tpi_coordinate(cull->u, cull->stride, slot);
        float v = tpi_coordinate(cull->v, cull->stride, slot);
        if (fabsf(u * cull->slope + v - cull->offset) <= cull->reach) break;
    }
    return slot;
}

/* Slots that follow each other, as plain arrays. */
typedef struct tpi_thing_run {
    int first, count;
    const float *x, *y, *z;
} tpi_thing_run;

static inline void tpi_link_to_cell(int *heads, int *next, int cell, int slot) {
    next[slot] = heads[cell];
    heads[cell] = slot;
}

static inline int tpi_cell_along(const tpi_thing_grid *grid, int axis, float position) {
    float cell = (position - grid->corner[axis]) * grid->cells_in_unit;
    return (int)tpi_minf(tpi_maxf(cell, 0), (float)(grid->size[axis] - 1));
}

static inline void tpi_list_run_plain(tpi_thing_grid *grid, tpi_thing_run run) {
    for (int i = 0; i < run.count; i++) {
        int cell = tpi_cell_along(grid, 1, run.z[i]) * grid->size[0] + tpi_cell_along(grid, 0, run.x[i]);
        tpi_link_to_cell(grid->heads, grid->next, cell, run.first + i);
        grid->lowest = tpi_minf(run.y[i], grid->lowest);
        grid->highest = tpi_maxf(run.y[i], grid->highest);
    }
}

/* A box in the 2D world, at any angle, as the transform that takes it to the square from -1 to 1. */
typedef struct tpi_turned_box {
    double per_x[2], per_y[2], offset[2];
} tpi_turned_box;

static inline bool tpi_holds_middle_plain(const tpi_turned_box *box, const tpi_flat *flat, tp_vec3 position) {
    tp_dvec3 at = tpi_flat_middle(flat, position);
    return (fabs(box->per_x[0] * at.x + box->per_y[0] * at.y + box->offset[0]) < 1) &
           (fabs(box->per_x[1] * at.x + box->per_y[1] * at.y + box->offset[1]) < 1);
}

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
        grid->lowest = tpi_minf(lanes[0][lane], grid->lowest);
        grid->highest = tpi_maxf(lanes[1][lane], grid->highest);
    }
    tpi_list_run_plain(grid, run);
}

static inline bool tpi_holds_middle(const tpi_turned_box *box, const tpi_flat *flat, tp_vec3 position) {
    __m128d middle = _mm_cvtps_pd(_mm_castsi128_ps(_mm_loadl_epi64((const void *)&flat->middle)));
    __m128d at = _mm_add_pd(_mm_cvtps_pd(_mm_unpacklo_ps(_mm_set_ss(position.x), _mm_set_ss(position.y))), middle);
    __m128d straight = _mm_mul_pd(_mm_setr_pd(box->per_x[0], box->per_y[1]), at);
    __m128d crossed = _mm_mul_pd(_mm_setr_pd(box->per_y[0], box->per_x[1]), _mm_shuffle_pd(at, at, 1));
    __m128d in_square = _mm_add_pd(_mm_add_pd(straight, crossed), _mm_loadu_pd(box->offset));
    return _mm_movemask_pd(_mm_cmplt_pd(_mm_andnot_pd(_mm_set1_pd(-0.0), in_square), _mm_set1_pd(1))) == 3;
}
#else
static inline int tpi_cull_next(const tpi_cull *cull, int first) {
    return tpi_cull_next_plain(cull, first);
}

static inline void tpi_list_run(tpi_thing_grid *grid, tpi_thing_run run) {
    tpi_list_run_plain(grid, run);
}

static inline bool tpi_holds_middle(const tpi_turned_box *box, const tpi_flat *flat, tp_vec3 position) {
    return tpi_holds_middle_plain(box, flat, position);
}
#endif

#endif
