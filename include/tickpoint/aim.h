/* Aiming with a stick or the mouse, and deterministic fixed-point maths for vectors and angles.
 *
 *     hero->facing = tp_aim(&frame, hero->at, tp_flip_y(tp_vec2_steps(&frame, aim_stick)), hero->facing);
 *     if (tp_pressed(&frame, fire)) shoot(hero->at, tp_with_length(hero->facing, SHOT_SPEED));
 *     if (tp_pressed(&frame, swing) && tp_in_arc(hero->at, hero->facing, REACH, 120, foe->at, FOE_RADIUS)) hit(foe);
 *
 * A direction is a unit vector in world space: a `tp_ivec2` of length TP_VALUE_ONE. Angles are whole degrees, where 0
 * is +x and 90 is -y (or -z in 3D). That is anticlockwise on a screen whose y points down. Distances are fixed point,
 * with TP_POINT_ONE to a world unit. Keep every coordinate within ±2^29.
 *
 * Everything here uses only integers, so the results are the same on every platform, as lockstep and replays need.
 *
 * Threads: these functions touch only their arguments, so any thread may call them.
 */
#ifndef TICKPOINT_AIM_H
#define TICKPOINT_AIM_H

#include <tickpoint/frame.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Twin-stick or mouse aim. It returns the direction of `stick`, which is in world space, if that is deflected. If not,
 * it returns the direction from the position `body` to the frame's point. With neither it returns `otherwise`, for
 * which pass the previous facing or the direction of movement. */
TP_API tp_ivec2 tp_aim(const tp_frame *frame, tp_point body, tp_ivec2 stick, tp_ivec2 otherwise);

/* Negates y. It converts an action's vector, where up is +y, to a world where up the screen is -y or -z, and back. */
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

/* Returns a vector's length, rounded to the nearest integer. */
TP_API int32_t tp_length(tp_ivec2 vector);

/* Returns whether two points are at most `distance` apart, with no rounding. */
TP_API bool tp_within(tp_point a, tp_point b, int32_t distance);

/* Normalizes a vector and scales it to `length`, rounding each component to the nearest. A zero vector stays zero. */
TP_API tp_ivec2 tp_with_length(tp_ivec2 vector, int32_t length);

/* Returns `vector` * `amount` / TP_VALUE_ONE, rounded to the nearest. Pass a stick and a speed to get one tick's
 * movement. */
TP_API tp_ivec2 tp_scaled(tp_ivec2 vector, int32_t amount);

/* Returns the direction from one point to another, or zero if they are the same. */
TP_API tp_ivec2 tp_direction_to(tp_point from, tp_point to);

/* Returns the direction at an angle, which may be negative or past 360. */
TP_API tp_ivec2 tp_direction(int32_t degrees);

/* Returns a vector's angle to the nearest degree, from 0 to 359. A zero vector gives 0. */
TP_API int32_t tp_degrees(tp_ivec2 vector);

/* Returns a vector rotated by an angle. */
TP_API tp_ivec2 tp_rotated(tp_ivec2 vector, int32_t degrees);

/* Rotates the direction `facing` the short way toward `wanted`, by at most `degrees`, and never overshoots. A zero
 * `wanted` leaves it unchanged, and a zero `facing` snaps to `wanted`. */
TP_API tp_ivec2 tp_turn_toward(tp_ivec2 facing, tp_ivec2 wanted, int32_t degrees);

/* Returns whether the circle at `center` touches a sector. The sector starts at `from`, points along `facing`, is
 * `reach` long, and is `degrees` wide in total. Use it for a melee swing, a vision cone, or to test whether a character
 * faces something. */
TP_API bool tp_in_arc(tp_point from, tp_ivec2 facing, int32_t reach, int32_t degrees, tp_point center, int32_t radius);

#ifdef __cplusplus
}
#endif

#endif
