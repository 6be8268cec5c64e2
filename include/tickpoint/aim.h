/* Aim, and the exact arithmetic of directions that goes with it.
 *
 *     hero->facing = tp_aim(&frame, hero->at, tp_flip_y(tp_vec2_steps(&frame, aim_stick)), hero->facing);
 *     if (tp_pressed(&frame, fire)) shoot(hero->at, tp_with_length(hero->facing, SHOT_SPEED));
 *     if (tp_pressed(&frame, swing) && tp_in_arc(hero->at, hero->facing, REACH, 120, foe->at, FOE_RADIUS)) hit(foe);
 *
 * A direction is a `tp_ivec2` of length TP_VALUE_ONE, on the world's axes. Angles are whole degrees: 0 is +x and 90 is
 * -y (on 3D ground, -z), which is anticlockwise on a screen whose y runs down. Distances are in steps of
 * 1/TP_POINT_ONE, and each coordinate of a point or vector is within 2^29.
 *
 * Everything here is pure and computes in integers, so it gives the same bits on every target and any thread.
 */
#ifndef TICKPOINT_AIM_H
#define TICKPOINT_AIM_H

#include <tickpoint/frame.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Returns the direction to face: that of `stick` if it is deflected, else from `body` to the frame's point, else
 * `otherwise`, which is the last facing or the way that the body walks. `stick` is on the world's axes. */
TP_API tp_ivec2 tp_aim(const tp_frame *frame, tp_point body, tp_ivec2 stick, tp_ivec2 otherwise);

/* Turns an action's vector, whose up is +y, into that of a world whose up the screen is -y or -z, and back. */
static inline tp_ivec2 tp_flip_y(tp_ivec2 vector) {
    tp_ivec2 flipped = {vector.x, -vector.y};
    return flipped;
}

/* Returns whether a vector is zero. */
static inline bool tp_is_zero(tp_ivec2 vector) {
    return !vector.x && !vector.y;
}

/* Returns the vector from one point to another. */
static inline tp_ivec2 tp_offset(tp_point from, tp_point to) {
    tp_ivec2 offset = {to.x - from.x, to.y - from.y};
    return offset;
}

/* Returns a point moved by a vector. */
static inline tp_point tp_moved(tp_point point, tp_ivec2 offset) {
    tp_point moved = {point.x + offset.x, point.y + offset.y};
    return moved;
}

/* Returns a vector's length, rounded to the nearest. */
TP_API int32_t tp_length(tp_ivec2 vector);

/* Returns whether two points are at most `distance` apart, with no rounding. */
TP_API bool tp_within(tp_point a, tp_point b, int32_t distance);

/* Returns a vector that points the same way and has this length, each part rounded to the nearest. Zero stays zero. */
TP_API tp_ivec2 tp_with_length(tp_ivec2 vector, int32_t length);

/* Returns `vector` times `amount` / TP_VALUE_ONE, rounded to the nearest: a stick and a speed give a step. */
TP_API tp_ivec2 tp_scaled(tp_ivec2 vector, int32_t amount);

/* Returns the direction from one point to another, or zero if they are the same. */
TP_API tp_ivec2 tp_direction_to(tp_point from, tp_point to);

/* Returns the direction at any angle. */
TP_API tp_ivec2 tp_direction(int32_t degrees);

/* Returns the angle of a vector to the nearest degree, from 0 to 359. That of zero is 0. */
TP_API int32_t tp_degrees(tp_ivec2 vector);

/* Returns a vector turned by any angle. */
TP_API tp_ivec2 tp_rotated(tp_ivec2 vector, int32_t degrees);

/* Returns the direction `facing` turned the short way toward `wanted` by at most `degrees`. It ends exactly on the
 * direction of `wanted`. A zero `wanted` leaves it as it is, and a zero `facing` turns at once. */
TP_API tp_ivec2 tp_turn_toward(tp_ivec2 facing, tp_ivec2 wanted, int32_t degrees);

/* Returns whether a circle touches the slice that is `reach` long and `degrees` wide in all, centred on `facing` from
 * `from`. It serves a swing, a cone of sight, and the test of whether a body faces a thing. */
TP_API bool tp_in_arc(tp_point from, tp_ivec2 facing, int32_t reach, int32_t degrees, tp_point center, int32_t radius);

#ifdef __cplusplus
}
#endif

#endif
