/* cubes: looking by mouse, finger, stick and gyro with no lag, and a locked cursor. */
#include "orbit.h"
#include "shell.h"

extern const shell_view cubes_view;

static void declare_actions(cubes *game, tp_input *input) {
    const tp_vec2 degrees_per_count = {0.25f, 0.25f};
    /* The mouse and fingers have y down, and pads have it up. */
    const tp_binding stick = {.control = "pad.stick_right", .scale = {180, -180}, .per_second = true};
    const tp_binding gyro = {.control = "pad.gyro", .scale = {1, -1}};
    tp_add_context(input, &(tp_context_desc){.name = "locked"});
    game->drag = tp_add_vec2(
        input, &(tp_action_desc){.name = "drag",
                                 .bindings = {{.control = "mouse.left+mouse.motion", .scale = degrees_per_count},
                                              {.control = "touch.drag", .scale = degrees_per_count},
                                              stick,
                                              gyro}});
    game->turn =
        tp_add_vec2(input, &(tp_action_desc){.name = "turn",
                                             .context = "locked",
                                             .bindings = {{.control = "mouse.motion", .scale = degrees_per_count}}});
    game->approach = tp_add_axis(input, &(tp_action_desc){.name = "approach",
                                                          .bindings = {{.control = "mouse.wheel.y"},
                                                                       {.control = "touch.pinch", .scale = {0.04f}}}});
    game->lock =
        tp_add_button(input, &(tp_action_desc){.name = "lock", .local = true, .bindings = {{.control = "key.space"}}});
}

static void start(void *game, uint64_t seed) {
    (void)seed;
    ((cubes *)game)->camera = orbit_start();
}

static void step(void *game, const tp_frame *frames, tp_events *events) {
    (void)events;
    cubes_step(game, frames);
}

static uint64_t hash(const void *game) {
    return tp_hash_bytes(&((const cubes *)game)->camera, sizeof(orbit), 0);
}

static const char *check(const void *game) {
    orbit camera = ((const cubes *)game)->camera;
    if (camera.pitch < ORBIT_LOWEST || camera.pitch > ORBIT_HIGHEST)
        return "the camera is under the floor or past the top";
    return camera.distance < ORBIT_NEAREST ? "the camera is among the cubes" : NULL;
}

int main(int argc, char **argv) {
    cubes game = {0};
    tp_input *input = tp_input_create(&(tp_input_desc){.log = shell_log()});
    if (input) declare_actions(&game, input);
    tp_game rules = {
        .name = "cubes",
        .about = "Drag to orbit, turn the wheel to come closer, and press Space to lock or free the cursor.\n"
                 "A finger, the right stick and a pad's gyro orbit too.",
        .user = &game,
        .start = start,
        .step = step,
        .hash = hash,
        .save_size = sizeof game.camera,
        .check = check,
    };
    return shell_main(input, &rules, SHELL_VIEW(cubes_view), argc, argv);
}
