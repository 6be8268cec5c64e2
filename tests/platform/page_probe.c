/* The probe in a page that a test attaches and detaches as it likes. */
#include <stdio.h>

#include <emscripten/html5.h>
#include <tickpoint/web.h>

#include "hello.h"

static hello *game;
static tp_web *platform;
static bool paused;

void probe_attach(const char *canvas, tp_web_suppress context_menu, bool fixed_buffer);
void probe_detach(void);
void probe_lock(void);
void probe_pause(bool pause);

EMSCRIPTEN_KEEPALIVE void probe_attach(const char *canvas, tp_web_suppress context_menu, bool fixed_buffer) {
    platform = tp_web_attach(hello_input(game), &(tp_web_desc){canvas, context_menu, fixed_buffer});
    const tp_error *error = tp_input_error(hello_input(game));
    if (!platform) printf("refused %s: %s\n", error->place, error->message);
}

EMSCRIPTEN_KEEPALIVE void probe_detach(void) {
    tp_web_detach(platform);
    platform = NULL;
}

/* Asks for a lock with no key press, which would be a gesture. */
EMSCRIPTEN_KEEPALIVE void probe_lock(void) {
    tp_request_lock(hello_input(game), TP_LOCK_LOCKED);
}

/* No tick passes meanwhile, so that a busy machine can't turn a swipe into a long press. */
EMSCRIPTEN_KEEPALIVE void probe_pause(bool pause) {
    paused = pause;
}

static EM_BOOL run_frame(double milliseconds, void *user) {
    (void)user;
    if (!paused) hello_advance(game, milliseconds / 1000);
    if (platform) tp_web_update(platform);
    return EM_TRUE;
}

int main(void) {
    game = hello_create();
    emscripten_request_animation_frame_loop(run_frame, NULL);
    return 0;
}
