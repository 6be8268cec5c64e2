/* A game with a JSON map and an adapter. */
#include <stdio.h>

#include <SDL.h>

#include <tickpoint/json.h>
#include <tickpoint/sdl2.h>
#include <tickpoint/tickpoint.h>

int main(void) {
    SDL_Window *window = SDL_CreateWindow("game", 0, 0, 64, 64, 0);
    tp_input *input = tp_input_create(NULL);
    if (!window || !input || !tp_load_map(input, "map.json", NULL)) return 1;
    tp_button_action jump = {tp_find_action(input, "jump", NULL)->action};
    tp_sdl2 *platform = tp_sdl2_attach(input, window);
    if (!platform) return 1;

    Uint32 id = SDL_GetWindowID(window);
    SDL_WindowEvent focus = {.type = SDL_WINDOWEVENT, .windowID = id, .event = SDL_WINDOWEVENT_FOCUS_GAINED};
    SDL_KeyboardEvent key = {.type = SDL_KEYDOWN, .windowID = id, .state = SDL_PRESSED, .keysym = {SDL_SCANCODE_SPACE}};
    tp_sdl2_event(platform, &(SDL_Event){.window = focus});
    tp_sdl2_event(platform, &(SDL_Event){.key = key});
    tp_frame frame = tp_tick(input);
    if (tp_pressed(&frame, jump)) puts("jumped");

    tp_sdl2_detach(platform);
    tp_input_destroy(input);
    SDL_Quit();
    return 0;
}
