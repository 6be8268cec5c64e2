#include <stdio.h>

#include <emscripten/html5.h>
#include <tickpoint/web.h>

#include "hello.h"

static hello *game;

static EM_BOOL draw_frame(double milliseconds, void *platform) {
    tp_web_update(platform);
    hello_square square = hello_advance(game, milliseconds / 1000);
    hello_draw_gl(square, tp_window_size(hello_input(game)));
    return EM_TRUE;
}

int main(void) {
    game = hello_create();
    tp_web *platform = tp_web_attach(hello_input(game), &(tp_web_desc){.canvas = "#canvas"});
    if (!platform) {
        fprintf(stderr, "hello: %s\n", tp_input_error(hello_input(game))->message);
        return 1;
    }
    EmscriptenWebGLContextAttributes attributes;
    emscripten_webgl_init_context_attributes(&attributes);
    emscripten_webgl_make_context_current(emscripten_webgl_create_context("#canvas", &attributes));
    emscripten_request_animation_frame_loop(draw_frame, platform);
    return 0;
}
