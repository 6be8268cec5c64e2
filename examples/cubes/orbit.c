#include "orbit.h"

static int32_t clamp(int32_t value, int32_t low, int32_t high) {
    return value < low ? low : value > high ? high : value;
}

orbit orbit_start(void) {
    return (orbit){.yaw = 32 * TP_VALUE_ONE, .pitch = 27 * TP_VALUE_ONE, .distance = 18 * TP_VALUE_ONE};
}

orbit orbit_moved(orbit camera, tp_ivec2 turn, int32_t approach) {
    return (orbit){
        .yaw = (camera.yaw - turn.x) % (360 * TP_VALUE_ONE),
        .pitch = clamp(camera.pitch + turn.y, ORBIT_LOWEST, ORBIT_HIGHEST),
        .distance = clamp(camera.distance - approach, ORBIT_NEAREST, ORBIT_FURTHEST),
    };
}

void cubes_step(cubes *game, const tp_frame *frame) {
    tp_ivec2 drag = tp_vec2_steps(frame, game->drag);
    tp_ivec2 turn = tp_vec2_steps(frame, game->turn);
    game->camera =
        orbit_moved(game->camera, (tp_ivec2){drag.x + turn.x, drag.y + turn.y}, tp_axis_steps(frame, game->approach));
}
