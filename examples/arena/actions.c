#include "actions.h"

static tp_button_action add_button(tp_input *input, const char *name, const char *group, const char *on_desk,
                                   const char *on_pad) {
    return tp_add_button(
        input,
        &(tp_action_desc){.name = name, .group = group, .bindings = {{.control = on_desk}, {.control = on_pad}}});
}

tp_input *create_arena_input(arena_actions *actions, tp_log log) {
    tp_input *input = tp_input_create(&(tp_input_desc){.players = PLAYERS, .pointer = {.aim = true}, .log = log});
    if (!input) return NULL;
    const tp_action_desc move = {
        .name = "move",
        .group = "Movement",
        .bindings = {{.up = "key.w", .down = "key.s", .left = "key.a", .right = "key.d"},
                     {.control = "pad.stick_left"}},
    };
    actions->move = tp_add_vec2(input, &move);
    actions->aim = tp_add_vec2(
        input, &(tp_action_desc){.name = "aim", .group = "Combat", .bindings = {{.control = "pad.stick_right"}}});
    actions->fire = add_button(input, "fire", "Combat", "mouse.left", "pad.trigger_right");
    actions->dash = add_button(input, "dash", "Movement", "key.space", "pad.trigger_left");
    actions->swing = add_button(input, "swing", "Combat", "mouse.right", "pad.shoulder_right");
    const tp_action_desc zoom = {
        .name = "zoom",
        .group = "Camera",
        .negative_title = "Out",
        .positive_title = "In",
        .bindings = {{.control = "mouse.wheel.y"},
                     {.negative = "pad.dpad_down", .positive = "pad.dpad_up", .scale = {8}, .per_second = true},
                     {.control = "touch.pinch", .scale = {0.03f}}},
    };
    actions->zoom = tp_add_axis(input, &zoom);
    tp_add_kind(input, "foe");
    tp_set_devices(input, 0, TP_DEVICE_KEYBOARD | TP_DEVICE_MOUSE | TP_DEVICE_TOUCH | TP_DEVICE_JOYSTICKS);
    return input;
}
