#include <stdio.h>

#include <SDL.h>
#include <stb/stb_easy_font.h>
#include <tickpoint/sdl2.h>
#include <tickpoint/tickpoint.h>

#include "world.h"

static const SDL_Color paper = {21, 23, 28, 255}, panel = {44, 49, 60, 255}, lit = {70, 80, 100, 255};
static const SDL_Color ink = {220, 224, 232, 255};
static const SDL_Color colours[COLOUR_COUNT] = {
    {78, 168, 222, 255}, {255, 200, 87, 255}, {239, 111, 108, 255}, {112, 193, 140, 255}};

static void fill(SDL_Renderer *renderer, tp_rect box, SDL_Color colour) {
    SDL_SetRenderDrawColor(renderer, colour.r, colour.g, colour.b, colour.a);
    SDL_RenderFillRectF(renderer, &(SDL_FRect){box.x, box.y, box.width, box.height});
}

static void write_text(SDL_Renderer *renderer, float x, float y, const char *text) {
    static float strokes[1024][4][4]; /* quads, whose corners start with x and y */
    int count = stb_easy_font_print(0, 0, (char *)text, NULL, strokes, sizeof strokes);
    for (int i = 0; i < count; i++) {
        const float *from = strokes[i][0], *to = strokes[i][2];
        fill(renderer, (tp_rect){x + 2 * from[0], y + 2 * from[1], 2 * (to[0] - from[0]), 2 * (to[1] - from[1])}, ink);
    }
}

static void draw(SDL_Renderer *renderer, const world *game) {
    static const char *const rows[MENU_ROWS] = {"Recolour", "Reset size", "Send home"};
    SDL_SetRenderDrawColor(renderer, paper.r, paper.g, paper.b, paper.a);
    SDL_RenderClear(renderer);
    write_text(renderer, 20, 20, "Hold the left button to call the boxes, and click one to recolour it.");
    write_text(renderer, 20, 46, "The wheel scales them, and the right button opens a menu.");
    for (int i = 0; i < ENTITY_COUNT; i++) {
        fill(renderer, entity_box(&game->entities[i]), colours[game->entities[i].colour]);
    }
    const context_menu *menu = &game->menu;
    for (int row = 0; menu->open && row < MENU_ROWS; row++) {
        tp_rect box = {menu->corner.x, menu->corner.y + (float)row * MENU_ROW_HEIGHT, MENU_WIDTH, MENU_ROW_HEIGHT};
        fill(renderer, box, row == menu->hover ? lit : panel);
        write_text(renderer, box.x + 14, box.y + 9, rows[row]);
    }
    SDL_RenderPresent(renderer);
}

static void play(tp_input *input, tp_sdl2 *platform, SDL_Renderer *renderer) {
    world game;
    world_init(&game, input);
    tp_clock clock = tp_clock_start(60);
    for (bool running = true; running;) {
        for (SDL_Event event; SDL_PollEvent(&event);) {
            tp_sdl2_event(platform, &event);
            if (event.type == SDL_QUIT) running = false;
        }
        for (int due = tp_clock_advance(&clock, (double)SDL_GetTicks64() / 1000); due > 0; due--) {
            tp_tick(input);
            world_update(&game);
        }
        tp_sdl2_update(platform);
        draw(renderer, &game);
    }
    world_destroy(&game);
}

static int fail(const char *reason) {
    fprintf(stderr, "ecs: %s\n", reason);
    return 1;
}

int main(int argc, char **argv) {
    if (argc > 1) {
        puts("usage: ecs\nOpens a window in which the mouse is a component of three entities.");
        return SDL_strcmp(argv[1], "--help") == 0 ? 0 : 2;
    }
    if (SDL_Init(SDL_INIT_VIDEO) != 0) return fail(SDL_GetError());
    /* Hidden at first, as making a renderer may replace the window. */
    SDL_Window *window =
        SDL_CreateWindow("ecs", SDL_WINDOWPOS_UNDEFINED, SDL_WINDOWPOS_UNDEFINED, 800, 600, SDL_WINDOW_HIDDEN);
    SDL_Renderer *renderer = window ? SDL_CreateRenderer(window, -1, SDL_RENDERER_PRESENTVSYNC) : NULL;
    if (!renderer) return fail(SDL_GetError());
    SDL_ShowWindow(window);
    tp_input *input = tp_input_create(NULL);
    if (!input) return fail("out of memory");
    tp_sdl2 *platform = tp_sdl2_attach(input, window);
    if (!platform) return fail(tp_input_error(input)->message);

    play(input, platform, renderer);

    tp_sdl2_detach(platform);
    tp_input_destroy(input);
    SDL_DestroyRenderer(renderer);
    SDL_Quit();
    return 0;
}
