/* The desktop's window: SDL2 with OpenGL ES 2. */
#include <stdio.h>
#include <string.h>

#include <GLES2/gl2.h>
#include <SDL.h>
#include <tickpoint/sdl2.h>

#include "internal.h"

struct window {
    SDL_Window *handle;
    SDL_GLContext context;
    tp_sdl2 *adapter;
    bool software;
};

static void destroy_surface(window *w) {
    if (w->context) SDL_GL_DeleteContext(w->context);
    if (w->handle) SDL_DestroyWindow(w->handle);
    w->context = NULL;
    w->handle = NULL;
}

static bool create_surface(window *w, int width, int height, int samples) {
    destroy_surface(w);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_ES);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 2);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 0);
    SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 24);
    SDL_GL_SetAttribute(SDL_GL_MULTISAMPLEBUFFERS, samples > 0);
    SDL_GL_SetAttribute(SDL_GL_MULTISAMPLESAMPLES, samples);
    w->handle =
        SDL_CreateWindow("", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, width, height,
                         SDL_WINDOW_OPENGL | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI | SDL_WINDOW_HIDDEN);
    w->context = w->handle ? SDL_GL_CreateContext(w->handle) : NULL;
    if (!w->context) return false;
    const char *renderer = (const char *)glGetString(GL_RENDERER);
    w->software = renderer && strstr(renderer, "llvmpipe");
    return true;
}

static bool start(window *w, tp_input *input, int width, int height, tp_error *error) {
    /* With no display SDL falls back to a window that nobody can see or close. */
    if (SDL_Init(SDL_INIT_VIDEO) != 0 ||
        (!SDL_GetHint(SDL_HINT_VIDEODRIVER) && strcmp(SDL_GetCurrentVideoDriver(), "offscreen") == 0))
        return tp_fail(error, TP_ERROR_PLATFORM, NULL,
                       "there is no display; --replay, --tour, --bot and --monkey need none without --watch");

    /* Multisampling is nearly free on a graphics card, and multiplies a software renderer's work. */
    bool smooth = create_surface(w, width, height, 4) && !w->software;
    if (!smooth && !create_surface(w, width, height, 0))
        return tp_fail(error, TP_ERROR_PLATFORM, NULL, "can't open a window with OpenGL ES 2: %s", SDL_GetError());
    SDL_GL_SetSwapInterval(1);

    w->adapter = tp_sdl2_attach(input, w->handle);
    if (!w->adapter) *error = *tp_input_error(input);
    return w->adapter != NULL;
}

window *window_open(tp_input *input, const char *title, int width, int height, tp_error *error) {
    window *w = tp_allocate(NULL, 1, sizeof *w, error);
    if (!w || !start(w, input, width, height, error)) {
        window_close(w);
        return NULL;
    }
    SDL_SetWindowTitle(w->handle, title);
    return w;
}

static double seconds_now(void) {
    return (double)SDL_GetPerformanceCounter() / (double)SDL_GetPerformanceFrequency();
}

void window_loop(window *w, shell *sh) {
    /* Swapping doesn't wait for the screen everywhere, nor while the window is covered. */
    const double shortest_frame = w->software ? 1.0 / 60 : 1.0 / 250;
    SDL_ShowWindow(w->handle);
    const double opened = seconds_now();
    for (bool playing = true; playing;) {
        double began = seconds_now();
        for (SDL_Event event; SDL_PollEvent(&event);) {
            tp_sdl2_event(w->adapter, &event);
            if (event.type == SDL_QUIT) shell_quit(sh);
        }
        playing = play_frame(sh, began - opened);
        SDL_GL_SwapWindow(w->handle);
        double spare = began + shortest_frame - seconds_now();
        if (spare > 0) SDL_Delay((Uint32)(spare * 1000));
    }
}

void window_apply_requests(window *w) {
    tp_sdl2_update(w->adapter);
}

void window_close(window *w) {
    if (!w) return;
    tp_sdl2_detach(w->adapter);
    destroy_surface(w);
    SDL_Quit();
    tp_free(NULL, w);
}

/* A desktop that has a touch screen has a mouse too. */
bool window_is_touch_screen(void) {
    return false;
}

/* Only a touch screen's layout asks. */
float window_pixel_ratio(void) {
    return 1;
}

bool window_saved_path(const char *game, const char *name, char *path, size_t size) {
    char *folder = SDL_GetPrefPath("tickpoint", game);
    bool fits = folder && (size_t)snprintf(path, size, "%s%s", folder, name) < size;
    SDL_free(folder);
    return fits;
}
