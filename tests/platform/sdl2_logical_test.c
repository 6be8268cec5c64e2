#include <SDL.h>

#include "test.h"

#include <tickpoint/sdl2.h>
#include <tickpoint/tickpoint.h>

/* Pushing runs the renderer's own watcher, as a real event would. */
static tp_frame deliver(tp_sdl2 *platform, tp_input *input, SDL_Event *events, int count) {
    for (int i = 0; i < count; i++) assert_int_equal(SDL_PushEvent(&events[i]), 1);
    for (SDL_Event event; SDL_PollEvent(&event);) tp_sdl2_event(platform, &event);
    return tp_tick(input);
}

TEST(renderers_logical_size_moves_no_click_motion_or_tap) {
    SDL_SetHint(SDL_HINT_VIDEODRIVER, "dummy");
    assert_int_equal(SDL_Init(SDL_INIT_VIDEO), 0);
    SDL_Window *window = SDL_CreateWindow("logical", 0, 0, 800, 600, 0);
    SDL_Renderer *renderer = SDL_CreateRenderer(window, -1, SDL_RENDERER_SOFTWARE);
    assert_int_equal(SDL_RenderSetLogicalSize(renderer, 400, 200), 0);
    tp_input *input = tp_input_create(&(tp_input_desc){.pointer = {.click = TP_CLICK_SELECT}});
    tp_sdl2 *platform = tp_sdl2_attach(input, window);
    Uint32 id = SDL_GetWindowID(window);
    deliver(platform, input, NULL, 0);

    SDL_Event mouse[] = {
        {.motion = {.type = SDL_MOUSEMOTION, .windowID = id, .x = 601, .y = 201, .xrel = 6, .yrel = -4}},
        {.button = {.type = SDL_MOUSEBUTTONDOWN, .windowID = id, .button = SDL_BUTTON_LEFT, .x = 601, .y = 201}}};
    tp_frame frame = deliver(platform, input, mouse, 2);
    assert_true(frame.click && frame.point.x == 601 * TP_POINT_ONE && frame.point.y == 201 * TP_POINT_ONE);
    assert_true(tp_get_mouse(input).motion.x == 6 && tp_get_mouse(input).motion.y == -4);

    SDL_Event finger[] = {{.tfinger = {.type = SDL_FINGERDOWN, .touchId = 9, .windowID = id, .x = 0.25F, .y = 0.25F}},
                          {.tfinger = {.type = SDL_FINGERUP, .touchId = 9, .windowID = id, .x = 0.25F, .y = 0.25F}}};
    frame = deliver(platform, input, finger, 2);
    assert_true(frame.click);
    assert_in_range(frame.point.x, 199 * TP_POINT_ONE, 201 * TP_POINT_ONE);
    assert_in_range(frame.point.y, 149 * TP_POINT_ONE, 151 * TP_POINT_ONE);

    tp_sdl2_detach(platform);
    tp_input_destroy(input);
    SDL_DestroyRenderer(renderer);
    SDL_DestroyWindow(window);
    SDL_Quit();
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(renderers_logical_size_moves_no_click_motion_or_tap),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
