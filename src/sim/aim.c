#include <tickpoint/aim.h>

#include <stdlib.h>

#include "route/cell.h"

/* Angles are worked out on fine directions, of this length, and counted in half degrees, as an arc has two sides. */
#define AIM_FINE (INT64_C(1) << 30)
#define AIM_PI INT64_C(3373259426)
enum { AIM_QUARTER_TURN = 180, AIM_FULL_TURN = 720 };

/* Ties go away from zero, so that left and right are mirror images. */
static int32_t divide_to_nearest(int64_t number, int64_t divisor) {
    return (int32_t)((number + (number < 0 ? -divisor : divisor) / 2) / divisor);
}

static int64_t aim_dot(tp_ivec2 a, tp_ivec2 b) {
    return (int64_t)a.x * b.x + (int64_t)a.y * b.y;
}

/* Positive when `b` is at a greater angle than `a`, by less than half a turn. */
static int64_t aim_cross(tp_ivec2 a, tp_ivec2 b) {
    return (int64_t)a.y * b.x - (int64_t)a.x * b.y;
}

/* The series of sine and cosine, which within an eighth of a turn are good to the last few bits. */
static tp_ivec2 first_eighth(int32_t half_degrees) {
    int64_t angle = AIM_PI * half_degrees / (AIM_FULL_TURN / 2);
    int64_t square = angle * angle / AIM_FINE;
    int64_t sine = AIM_FINE;
    int64_t cosine = AIM_FINE;
    for (int64_t term = 10; term > 0; term -= 2) {
        sine = AIM_FINE - sine * square / AIM_FINE / (term * (term + 1));
        cosine = AIM_FINE - cosine * square / AIM_FINE / (term * (term - 1));
    }
    return (tp_ivec2){(int32_t)cosine, (int32_t)(-sine * angle / AIM_FINE)};
}

static tp_ivec2 fine_direction(int32_t half_degrees) {
    int32_t angle = (half_degrees % AIM_FULL_TURN + AIM_FULL_TURN) % AIM_FULL_TURN;
    int32_t rest = angle % AIM_QUARTER_TURN;
    bool mirrored = rest > AIM_QUARTER_TURN / 2;
    tp_ivec2 fine = first_eighth(mirrored ? AIM_QUARTER_TURN - rest : rest);
    if (mirrored) fine = (tp_ivec2){-fine.y, -fine.x};
    for (; angle >= AIM_QUARTER_TURN; angle -= AIM_QUARTER_TURN) fine = (tp_ivec2){fine.y, -fine.x};
    return fine;
}

/* Returns a vector's parts along a fine direction and to the side of greater angles, as x and -y. */
static tp_ivec2 seen_along(tp_ivec2 fine, tp_ivec2 vector) {
    return (tp_ivec2){divide_to_nearest(aim_dot(fine, vector), AIM_FINE),
                      divide_to_nearest(-aim_cross(fine, vector), AIM_FINE)};
}

int32_t tp_length(tp_ivec2 vector) {
    int64_t square = aim_dot(vector, vector);
    int64_t root = tp_isqrt((uint64_t)square);
    return (int32_t)(root + (square > root * (root + 1)));
}

bool tp_within(tp_point a, tp_point b, int32_t distance) {
    return distance >= 0 && tpi_square_between(a, b) <= (int64_t)distance * distance;
}

tp_ivec2 tp_with_length(tp_ivec2 vector, int32_t length) {
    int32_t longest = abs(vector.x) > abs(vector.y) ? abs(vector.x) : abs(vector.y);
    if (!longest) return vector;
    /* A short vector is stretched first, as its own length would be rounded too coarsely to divide by. */
    int32_t stretch = longest < AIM_FINE ? (int32_t)AIM_FINE / longest : 1;
    tp_ivec2 stretched = {vector.x * stretch, vector.y * stretch};
    int64_t divisor = tp_length(stretched);
    return (tp_ivec2){divide_to_nearest((int64_t)stretched.x * length, divisor),
                      divide_to_nearest((int64_t)stretched.y * length, divisor)};
}

tp_ivec2 tp_scaled(tp_ivec2 vector, int32_t amount) {
    return (tp_ivec2){divide_to_nearest((int64_t)vector.x * amount, TP_VALUE_ONE),
                      divide_to_nearest((int64_t)vector.y * amount, TP_VALUE_ONE)};
}

tp_ivec2 tp_direction_to(tp_point from, tp_point to) {
    return tp_with_length(tp_offset(from, to), TP_VALUE_ONE);
}

tp_ivec2 tp_rotated(tp_ivec2 vector, int32_t degrees) {
    return seen_along(fine_direction(degrees % 360 * -2), vector);
}

tp_ivec2 tp_direction(int32_t degrees) {
    return tp_rotated((tp_ivec2){TP_VALUE_ONE, 0}, degrees);
}

int32_t tp_degrees(tp_ivec2 vector) {
    if (!vector.y) return vector.x < 0 ? 180 : 0;
    int32_t low = vector.y < 0 ? 0 : 180;
    for (int32_t high = low + 180; low < high;) {
        int32_t middle = (low + high) / 2;
        if (aim_cross(fine_direction(2 * middle + 1), vector) > 0) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low % 360;
}

/* Returns `vector` as seen when facing +x, mirrored if need be so that its angle is from 0 to 180 degrees. */
static tp_ivec2 seen_facing(tp_ivec2 facing, tp_ivec2 vector) {
    tp_ivec2 seen = seen_along(tp_with_length(facing, (int32_t)AIM_FINE), vector);
    return (tp_ivec2){seen.x, -abs(seen.y)};
}

/* Whether a vector from `seen_facing` is at no greater angle than this. The margin takes in the series' last bits. */
static bool within_angle(tp_ivec2 seen, int32_t half_degrees) {
    if (half_degrees >= AIM_FULL_TURN / 2) return true;
    if (!seen.y) return seen.x >= 0;
    return aim_cross(fine_direction(half_degrees), seen) <= INT64_C(8) * tp_length(seen);
}

tp_ivec2 tp_turn_toward(tp_ivec2 facing, tp_ivec2 wanted, int32_t degrees) {
    if (tp_is_zero(wanted)) return facing;
    int32_t most = tpi_clamp_int(degrees, 0, 180);
    tp_ivec2 seen = seen_facing(facing, tp_with_length(wanted, (int32_t)AIM_FINE / 2));
    if (within_angle(seen, 2 * most)) return tp_with_length(wanted, TP_VALUE_ONE);
    tp_ivec2 fine = tp_with_length(facing, (int32_t)AIM_FINE / 2);
    return tp_with_length(tp_rotated(fine, aim_cross(facing, wanted) < 0 ? -most : most), TP_VALUE_ONE);
}

bool tp_in_arc(tp_point from, tp_ivec2 facing, int32_t reach, int32_t degrees, tp_point center, int32_t radius) {
    if (tp_within(from, center, radius)) return true;
    if (tp_is_zero(facing) || degrees < 0 || !tp_within(from, center, reach + radius)) return false;

    /* Magnified, so that turning it rounds away much less than a step. */
    int32_t zoom = (int32_t)(AIM_FINE / 2 / (reach + radius)) + 1;
    tp_ivec2 offset = tp_offset(from, center);
    tp_ivec2 seen = seen_facing(facing, (tp_ivec2){offset.x * zoom, offset.y * zoom});
    if (within_angle(seen, degrees)) return true;
    tp_ivec2 from_edge = seen_along(fine_direction(degrees), seen);
    tp_point on_edge = {tpi_clamp_int(from_edge.x, 0, reach * zoom), 0};
    return tp_within(on_edge, (tp_point){from_edge.x, from_edge.y}, radius * zoom);
}

tp_ivec2 tp_aim(const tp_frame *frame, tp_point body, tp_ivec2 stick, tp_ivec2 otherwise) {
    tp_ivec2 aim = stick;
    if (tp_is_zero(aim) && frame->has_point) aim = tp_offset(body, frame->point);
    return tp_is_zero(aim) ? otherwise : tp_with_length(aim, TP_VALUE_ONE);
}
