/* The browser's window: a canvas with WebGL, and the calls behind the page's buttons. */
#include <assert.h>
#include <inttypes.h>
#include <stdio.h>

#include <emscripten/emscripten.h>
#include <emscripten/html5.h>
#include <tickpoint/web.h>

#include "internal.h"

struct window {
    tp_web *adapter;
    double opened;
};

/* The page has no handle to pass, and runs one game. */
static shell *playing;

/* clang-format off */
EM_JS(void, page_run_began, (void), { Module['onRunBegan'](); })
EM_JS(void, page_last_picture, (void), { Module['onLastPicture'](); })
EM_JS(void, page_run_ended, (int status, bool stopped), { Module['onRunEnded'](status, Boolean(stopped)); })
EM_JS(bool, page_is_for_fingers, (void), { return matchMedia('(pointer: coarse)').matches; })
/* clang-format on */

/* Ends the run after the next frame. */
EMSCRIPTEN_KEEPALIVE void shell_stop(void);

void shell_stop(void) {
    assert(playing);
    shell_quit(playing);
}

/* Saves the run so far for the page to download. Returns whether it could, and prints the run's last line or why not.
 */
EMSCRIPTEN_KEEPALIVE bool shell_save_recording(void);

bool shell_save_recording(void) {
    assert(playing);
    tp_error error;
    if (!tp_run_save(playing->run, "download.tpr", &error)) {
        fprintf(stderr, "%s\n", error.message);
        return false;
    }
    printf("ticks=%" PRIu64 " hash=%016" PRIx64 "\n", shell_run(playing)->ticks,
           playing->rules->hash(playing->rules->user));
    return true;
}

window *window_open(tp_input *input, const char *title, int width, int height, tp_error *error) {
    (void)width, (void)height;
    EmscriptenWebGLContextAttributes attributes;
    emscripten_webgl_init_context_attributes(&attributes);
    attributes.alpha = false;
    EMSCRIPTEN_WEBGL_CONTEXT_HANDLE context = emscripten_webgl_create_context("#canvas", &attributes);
    if (context <= 0) {
        tp_fail(error, TP_ERROR_PLATFORM, NULL, "this browser gives no WebGL");
        return NULL;
    }
    emscripten_webgl_make_context_current(context);
    emscripten_set_window_title(title);

    window *w = tp_allocate(NULL, 1, sizeof *w, error);
    if (!w) return NULL;
    w->adapter = tp_web_attach(input, &(tp_web_desc){.canvas = "#canvas"});
    if (w->adapter) return w;
    *error = *tp_input_error(input);
    window_close(w);
    return NULL;
}

static void animate(void *user) {
    shell *sh = user;
    if (play_frame(sh, emscripten_get_now() / 1000 - sh->window->opened)) return;
    emscripten_cancel_main_loop();
    playing = NULL;
    page_last_picture();
    window_close(sh->window);
    bool stopped = shell_run(sh)->watched && !shell_run(sh)->over;
    page_run_ended(tp_run_finish(sh->run), stopped);
}

void window_loop(window *w, shell *sh) {
    playing = sh;
    page_run_began();
    w->opened = emscripten_get_now() / 1000;
    /* This leaves for the browser without unwinding, so all that main and its callees hold stays. */
    emscripten_set_main_loop_arg(animate, sh, 0, true);
}

void window_apply_requests(window *w) {
    tp_web_update(w->adapter);
}

void window_close(window *w) {
    if (!w) return;
    tp_web_detach(w->adapter);
    tp_free(NULL, w);
}

bool window_is_touch_screen(void) {
    return page_is_for_fingers();
}

float window_pixel_ratio(void) {
    return (float)emscripten_get_device_pixel_ratio();
}

bool window_saved_path(const char *game, const char *name, char *path, size_t size) {
    (void)game, (void)name, (void)path, (void)size;
    return false;
}
