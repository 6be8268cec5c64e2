#include <stdio.h>
#include <stdlib.h>

#include <sokol_app.h>
#include <tickpoint/sokol.h>

#include "hello.h"

static hello *game;
static tp_sokol *platform;
static double seconds;

static void init(void) {
    game = hello_create();
    platform = tp_sokol_attach(hello_input(game));
    if (platform) return;
    fprintf(stderr, "hello: %s\n", tp_input_error(hello_input(game))->message);
    exit(EXIT_FAILURE);
}

static void on_event(const sapp_event *event) {
    tp_sokol_event(platform, event);
}

static void frame(void) {
    seconds += sapp_frame_duration();
    hello_square square = hello_advance(game, seconds);
    tp_sokol_update(platform);
    hello_draw_gl(square, tp_window_size(hello_input(game)));
}

static void cleanup(void) {
    tp_sokol_detach(platform);
    hello_destroy(game);
}

sapp_desc sokol_main(int argc, char **argv) {
    (void)argc, (void)argv;
    return (sapp_desc){
        .init_cb = init,
        .event_cb = on_event,
        .frame_cb = frame,
        .cleanup_cb = cleanup,
        .width = HELLO_WIDTH,
        .height = HELLO_HEIGHT,
        .high_dpi = true,
        .window_title = "hello",
    };
}
