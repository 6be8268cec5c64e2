#include <stdio.h>

#include <SDL.h>
#include <tickpoint/sdl2.h>

#include "hello.h"

static int fail(const char *reason) {
    fprintf(stderr, "hello: %s\n", reason);
    return 1;
}

int main(int argc, char **argv) {
    (void)argc, (void)argv;
    if (SDL_Init(SDL_INIT_VIDEO) != 0) return fail(SDL_GetError());
    /* Hidden at first, as making a renderer may replace the window. */
    SDL_Window *window =
        SDL_CreateWindow("hello", SDL_WINDOWPOS_UNDEFINED, SDL_WINDOWPOS_UNDEFINED, HELLO_WIDTH, HELLO_HEIGHT,
                         SDL_WINDOW_HIDDEN | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
    SDL_Renderer *renderer = window ? SDL_CreateRenderer(window, -1, SDL_RENDERER_PRESENTVSYNC) : NULL;
    if (!renderer) return fail(SDL_GetError());
    SDL_ShowWindow(window);

    hello *game = hello_create();
    tp_sdl2 *platform = tp_sdl2_attach(hello_input(game), window);
    if (!platform) return fail(tp_input_error(hello_input(game))->message);

    for (bool running = true; running;) {
        for (SDL_Event event; SDL_PollEvent(&event);) {
            tp_sdl2_event(platform, &event);
            if (event.type == SDL_QUIT) running = false;
        }
        hello_square square = hello_advance(game, (double)SDL_GetTicks64() / 1000);
        tp_sdl2_update(platform);

        SDL_SetRenderDrawColor(renderer, 0, 0, 0, 255);
        SDL_RenderClear(renderer);
        SDL_SetRenderDrawColor(renderer, square.red, square.green, square.blue, 255);
        SDL_RenderFillRect(renderer, &(SDL_Rect){square.x, square.y, square.size, square.size});
        SDL_RenderPresent(renderer);
    }
    tp_sdl2_detach(platform);
    hello_destroy(game);
    SDL_DestroyRenderer(renderer);
    SDL_Quit();
    return 0;
}
