#include "hello.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

struct hello {
    tp_input *input;
    tp_vec2_action move;
    tp_axis_action grow;
    tp_button_action light;
    tp_clock clock;
    tp_vec2 at;
    float size;
    bool lit;
};

hello *hello_create(void) {
    hello *game = malloc(sizeof *game);
    tp_input *input = tp_input_create(NULL);
    if (!game || !input) exit(EXIT_FAILURE);
    *game = (hello){.input = input, .clock = tp_clock_start(60), .size = 64};
    const tp_action_desc move = {
        .name = "move",
        .bindings = {{.up = "key.w", .down = "key.s", .left = "key.a", .right = "key.d"},
                     {.control = "pad.stick_left"}},
    };
    const tp_action_desc grow = {.name = "grow", .bindings = {{.control = "mouse.wheel.y"}}};
    const tp_action_desc light = {
        .name = "light",
        .bindings = {{.control = "key.space"}, {.control = "mouse.left"}, {.control = "pad.a"}},
    };
    game->move = tp_add_vec2(input, &move);
    game->grow = tp_add_axis(input, &grow);
    game->light = tp_add_button(input, &light);
    return game;
}

void hello_destroy(hello *game) {
    tp_input_destroy(game->input);
    free(game);
}

tp_input *hello_input(const hello *game) {
    return game->input;
}

static void step(hello *game, const tp_frame *frame) {
    tp_vec2 move = tp_vec2_value(frame, game->move);
    game->at.x += 4 * move.x;
    game->at.y -= 4 * move.y;
    game->size = fminf(fmaxf(game->size + 8 * tp_axis_value(frame, game->grow), 16), 256);
    game->lit = tp_held(frame, game->light);
    if (tp_pressed(frame, game->light)) puts("Hello!");
}

hello_square hello_advance(hello *game, double seconds) {
    for (int due = tp_clock_advance(&game->clock, seconds); due > 0; due--) {
        tp_frame frame = tp_tick(game->input);
        step(game, &frame);
    }
    tp_vec2 window = tp_window_size(game->input);
    int x = (int)(game->at.x + (window.x - game->size) / 2), y = (int)(game->at.y + (window.y - game->size) / 2);
    if (game->lit) return (hello_square){x, y, (int)game->size, 255, 200, 87};
    return (hello_square){x, y, (int)game->size, 78, 168, 222};
}
