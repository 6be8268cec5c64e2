#ifndef TICKPOINT_GEOMETRY_VECTOR_H
#define TICKPOINT_GEOMETRY_VECTOR_H

#include <float.h>
#include <math.h>

#include <tickpoint/view.h>

#define TPI_RADIANS_IN_DEGREE (3.14159265358979323846 / 180)

/* Unlike fmin and fmax these are one instruction, and give `b` when either is NaN. */
static inline double tpi_min(double a, double b) {
    return a < b ? a : b;
}

static inline double tpi_max(double a, double b) {
    return a > b ? a : b;
}

static inline float tpi_minf(float a, float b) {
    return a < b ? a : b;
}

static inline float tpi_maxf(float a, float b) {
    return a > b ? a : b;
}

static inline int tpi_min_int(int a, int b) {
    return a < b ? a : b;
}

static inline int tpi_max_int(int a, int b) {
    return a > b ? a : b;
}

/* The whole part of `position`, kept from 0 to `last`. NaN gives 0. */
static inline int tpi_index_within(double position, int last) {
    /* Clamping in integers takes no branch, and the branch that is left nearly always goes one way. */
    if (!(fabs(position) < INT32_MAX)) return position > 0 ? last : 0;
    return tpi_min_int(tpi_max_int((int)position, 0), last);
}

/* A float that is safely past `bound`: below it for a `side` of -1, and above it for 1. */
static inline float tpi_float_past(double bound, double side) {
    return (float)(bound + side * (fabs(bound) * 2 * FLT_EPSILON + FLT_MIN));
}

static inline tp_dvec3 tpi_add3(tp_dvec3 a, tp_dvec3 b) {
    return (tp_dvec3){a.x + b.x, a.y + b.y, a.z + b.z};
}

static inline tp_dvec3 tpi_sub3(tp_dvec3 a, tp_dvec3 b) {
    return (tp_dvec3){a.x - b.x, a.y - b.y, a.z - b.z};
}

static inline tp_dvec3 tpi_scale3(tp_dvec3 a, double scale) {
    return (tp_dvec3){a.x * scale, a.y * scale, a.z * scale};
}

static inline double tpi_dot3(tp_dvec3 a, tp_dvec3 b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

static inline tp_dvec3 tpi_cross3(tp_dvec3 a, tp_dvec3 b) {
    return (tp_dvec3){a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

static inline double tpi_length3(tp_dvec3 a) {
    return sqrt(tpi_dot3(a, a));
}

static inline tp_dvec3 tpi_unit3(tp_dvec3 a) {
    double length = tpi_length3(a);
    return (tp_dvec3){a.x / length, a.y / length, a.z / length};
}

static inline bool tpi_finite3(tp_dvec3 a) {
    return isfinite(a.x) && isfinite(a.y) && isfinite(a.z);
}

static inline bool tpi_finite2(tp_vec2 a) {
    return isfinite(a.x) && isfinite(a.y);
}

static inline bool tpi_finite_rect(tp_rect rect) {
    return isfinite(rect.x) && isfinite(rect.y) && isfinite(rect.width) && isfinite(rect.height);
}

static inline tp_dvec3 tpi_along(const tp_ray *ray, double distance) {
    return tpi_add3(ray->origin, tpi_scale3(ray->direction, distance));
}

static inline bool tpi_ray_is_usable(const tp_ray *ray) {
    double square = tpi_dot3(ray->direction, ray->direction);
    return tpi_finite3(ray->origin) && square > 1e-200 && square < 1e200;
}

/* An interval of a ray, by distance. It is empty when `from` is past `to`. */
typedef struct tpi_interval {
    double from, to;
} tpi_interval;

/* Cuts an interval down to where one coordinate, `origin + distance * direction`, is from `low` to `high`. */
static inline tpi_interval tpi_clip(tpi_interval interval, double origin, double direction, double low, double high) {
    if (direction == 0) return origin >= low && origin <= high ? interval : (tpi_interval){INFINITY, -INFINITY};
    double at_low = (low - origin) / direction;
    double at_high = (high - origin) / direction;
    return (tpi_interval){tpi_max(tpi_min(at_low, at_high), interval.from),
                          tpi_min(tpi_max(at_low, at_high), interval.to)};
}

/* The cosine and sine of an angle, exact at right angles so that turned edges stay on their pixels. */
static inline tp_dvec2 tpi_cos_sin(double degrees) {
    double within = fmod(degrees, 360);
    double quarters = round(within / 90);
    double rest = (within - quarters * 90) * TPI_RADIANS_IN_DEGREE;
    tp_dvec2 turn = {cos(rest), sin(rest)};
    for (int i = tpi_index_within(quarters + 4, 8) % 4; i > 0; i--) turn = (tp_dvec2){-turn.y, turn.x};
    return turn;
}

#endif
