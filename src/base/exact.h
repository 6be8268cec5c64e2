#ifndef TICKPOINT_BASE_EXACT_H
#define TICKPOINT_BASE_EXACT_H

#include <tickpoint/base.h>

#if defined(__FAST_MATH__) || (defined(__FINITE_MATH_ONLY__) && __FINITE_MATH_ONLY__) ||                               \
    defined(__ASSOCIATIVE_MATH__) || defined(__RECIPROCAL_MATH__) || defined(_M_FP_FAST) || defined(_M_FP_CONTRACT)
#error                                                                                                                 \
    "Fast math would let NaN into frames. Add -fno-fast-math -ffp-contract=off, or /fp:precise, for Tickpoint's files."
#endif

enum { TPI_VALUE_LIMIT = TP_VALUE_MAX * TP_VALUE_ONE, TPI_POINT_LIMIT = TP_WORLD_MAX * TP_POINT_ONE };

enum { TPI_DIAGONAL_STEPS = 724 }; /* in each part of a diagonal of length 1 */

/* The nearest of 4 or 8 directions, at length 1; or zero for zero. Of 8, a part counts once it is more than
 * tan(22.5 degrees) of the other. */
static inline tp_ivec2 tpi_snap_steps(tp_ivec2 steps, int directions) {
    int64_t x = steps.x < 0 ? -(int64_t)steps.x : steps.x, y = steps.y < 0 ? -(int64_t)steps.y : steps.y;
    int64_t whole = 100000, least_share = directions == 8 ? 41421 : whole;
    bool has_x = x && x * whole >= y * least_share, has_y = y * whole > x * least_share;
    int32_t length = has_x && has_y ? TPI_DIAGONAL_STEPS : TP_VALUE_ONE;
    return (tp_ivec2){has_x * (steps.x < 0 ? -length : length), has_y * (steps.y < 0 ? -length : length)};
}

/* The nearest whole number within the limit, with ties away from zero. Clamping comes first because a cast out of
 * range differs between processors. */
static inline int32_t tpi_round(double number, int32_t limit) {
    if (number >= limit) return limit;
    if (!(number > -limit)) return number < 0 ? -limit : 0;
    int32_t whole = (int32_t)number;
    double rest = number - whole;
    return whole + (rest >= 0.5) - (rest <= -0.5);
}

/* Reads a descriptor's float field, in which 0 asks for the default and TP_ZERO is 0. */
static inline float tpi_given_or(float given, float fallback) {
    if (given == 0) return fallback;
    return given == TP_ZERO ? 0 : given;
}

/* Writes such a field, for a number that is really meant. */
static inline float tpi_as_given(double number) {
    return (float)number == 0 ? TP_ZERO : (float)number;
}

#endif
