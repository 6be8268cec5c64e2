/* A whole game on plain SDL2: the window, the loop and the command line. */
#include <stdio.h>
#include <string.h>

#include <tickpoint/json.h>
#include <tickpoint/sdl2.h>

#include "draw.h"

static void load_or_save(const controls *keys, bool saves) {
    tp_error error;
    bool done = !*keys->path || (saves ? tp_save_bindings(keys->input, 0, keys->path, &error)
                                       : tp_load_bindings(keys->input, 0, keys->path, &error));
    if (!done) fprintf(stderr, "%s: %s\n", error.place, error.message);
}

static void play(tp_run *run, const game *played, controls *keys, SDL_Renderer *renderer, tp_sdl2 *platform) {
    const tp_run_info *info = tp_run_get_info(run);
    tp_clock clock = tp_clock_start(60);
    while (!info->over) {
        for (SDL_Event event; SDL_PollEvent(&event);) {
            if (event.type == SDL_QUIT) return;
            tp_sdl2_event(platform, &event);
        }
        for (int due = tp_clock_advance(&clock, (double)SDL_GetTicks64() / 1000); due > 0; due--) {
            tp_frame frame = tp_tick(keys->input);
            tp_screen_status screen = tp_screen_step(keys->screen);
            if (screen.save) load_or_save(keys, true);
            if (!screen.paused) tp_run_step(run, &frame);
        }
        tp_sdl2_update(platform);
        draw(renderer, played, info->frames, keys);
        SDL_Delay(1); /* in case there is no vsync */
    }
}

/* Returns false, having said why, if there can be no window. */
static bool play_in_window(tp_run *run, const game *played, controls *keys) {
    const tp_run_info *info = tp_run_get_info(run);
    char *folder = info->live && !info->recording ? SDL_GetPrefPath("tickpoint", "platformer") : NULL;
    if (folder && strlen(folder) < sizeof keys->path / 2)
        snprintf(keys->path, sizeof keys->path, "%sbindings.json", folder);
    SDL_free(folder);
    keys->screen = tp_screen_create(keys->input, NULL);
    load_or_save(keys, false);

    /* Hidden at first, as making a renderer may replace the window. */
    SDL_Window *window = SDL_CreateWindow("platformer", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                                          info->width ? info->width : 1280, info->height ? info->height : 720,
                                          SDL_WINDOW_HIDDEN | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
    SDL_Renderer *renderer = window ? SDL_CreateRenderer(window, -1, SDL_RENDERER_PRESENTVSYNC) : NULL;
    if (renderer) SDL_ShowWindow(window);
    tp_sdl2 *platform = renderer ? tp_sdl2_attach(keys->input, window) : NULL;
    bool opened = platform != NULL;
    if (opened) play(run, played, keys, renderer, platform);
    if (!opened) fprintf(stderr, "platformer: %s\n", renderer ? tp_input_error(keys->input)->message : SDL_GetError());
    tp_sdl2_detach(platform);
    tp_screen_destroy(keys->screen);
    if (renderer) SDL_DestroyRenderer(renderer);
    SDL_Quit();
    return opened;
}

static void declare_actions(tp_input *input, game *played) {
    const tp_action_desc run = {
        .name = "run",
        .negative_title = "Left",
        .positive_title = "Right",
        .bindings = {{.negative = "key.a", .positive = "key.d"}, {.control = "pad.stick_left.x"}},
    };
    played->run = tp_add_axis(input, &run);
    played->jump = tp_add_button(
        input, &(tp_action_desc){.name = "jump", .bindings = {{.control = "key.space"}, {.control = "pad.a"}}});
}

int main(int argc, char **argv) {
    int status = 2;
    tp_input *input = tp_input_create(&(tp_input_desc){.pointer = {.aim = true, .click = TP_CLICK_SELECT}});
    if (!input) return status;
    game played;
    declare_actions(input, &played);
    controls keys = {input};
    tp_game description = game_describe(&played, tp_input_schema(input));
    tp_run *run = tp_run_create(&description, argc, argv, &status);
    if (run) {
        bool wants_window = tp_run_get_info(run)->window;
        if (!wants_window) tp_run_to_end(run);
        bool lacks_window = wants_window && !play_in_window(run, &played, &keys);
        status = tp_run_finish(run);
        if (lacks_window) status = 2;
    }
    tp_input_destroy(input);
    return status;
}
