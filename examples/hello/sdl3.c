#define SDL_MAIN_USE_CALLBACKS
#include <SDL3/SDL.h>
#include <SDL3/SDL_main.h>
#include <tickpoint/sdl3.h>

#include "hello.h"

static SDL_Renderer *renderer;
static hello *game;
static tp_sdl3 *platform;

static SDL_AppResult fail(const char *reason) {
    SDL_Log("hello: %s", reason);
    return SDL_APP_FAILURE;
}

SDL_AppResult SDL_AppInit(void **appstate, int argc, char **argv) {
    (void)appstate, (void)argc, (void)argv;
    game = hello_create();
    SDL_Window *window;
    SDL_WindowFlags flags = SDL_WINDOW_RESIZABLE | SDL_WINDOW_HIGH_PIXEL_DENSITY;
    if (!SDL_Init(SDL_INIT_VIDEO) ||
        !SDL_CreateWindowAndRenderer("hello", HELLO_WIDTH, HELLO_HEIGHT, flags, &window, &renderer)) {
        return fail(SDL_GetError());
    }
    SDL_SetRenderVSync(renderer, 1);
    platform = tp_sdl3_attach(hello_input(game), window);
    return platform ? SDL_APP_CONTINUE : fail(tp_input_error(hello_input(game))->message);
}

SDL_AppResult SDL_AppEvent(void *appstate, SDL_Event *event) {
    (void)appstate;
    tp_sdl3_event(platform, event);
    return event->type == SDL_EVENT_QUIT ? SDL_APP_SUCCESS : SDL_APP_CONTINUE;
}

SDL_AppResult SDL_AppIterate(void *appstate) {
    (void)appstate;
    hello_square square = hello_advance(game, (double)SDL_GetTicksNS() / 1e9);
    tp_sdl3_update(platform);

    SDL_SetRenderDrawColor(renderer, 0, 0, 0, 255);
    SDL_RenderClear(renderer);
    SDL_SetRenderDrawColor(renderer, square.red, square.green, square.blue, 255);
    float size = (float)square.size;
    SDL_RenderFillRect(renderer, &(SDL_FRect){(float)square.x, (float)square.y, size, size});
    SDL_RenderPresent(renderer);
    return SDL_APP_CONTINUE;
}

void SDL_AppQuit(void *appstate, SDL_AppResult result) {
    (void)appstate, (void)result;
    tp_sdl3_detach(platform);
    hello_destroy(game);
}
