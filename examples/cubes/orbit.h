/* The whole simulation of cubes: where the camera is. It sees only frames. */
#ifndef CUBES_ORBIT_H
#define CUBES_ORBIT_H

#include <tickpoint/frame.h>

/* In steps of 1/TP_VALUE_ONE of a degree, or of a world unit. */
typedef struct orbit {
    int32_t yaw, pitch, distance;
} orbit;

enum {
    ORBIT_LOWEST = 3 * TP_VALUE_ONE,
    ORBIT_HIGHEST = 85 * TP_VALUE_ONE,
    ORBIT_NEAREST = 9 * TP_VALUE_ONE,
    ORBIT_FURTHEST = 36 * TP_VALUE_ONE
};

typedef struct cubes {
    orbit camera;
    tp_vec2_action drag, turn;
    tp_axis_action approach;
    tp_button_action lock; /* local */
} cubes;

orbit orbit_start(void);

/* Returns the camera after turning and coming closer. The view puts the peek through this same rule. */
orbit orbit_moved(orbit camera, tp_ivec2 turn, int32_t approach);

void cubes_step(cubes *game, const tp_frame *frame);

#endif
