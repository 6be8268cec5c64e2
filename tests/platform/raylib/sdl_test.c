/* With SDL's own events, of version 2 or 3, which holds the adapter's idea of their layout to the real one. */
#ifdef WITH_SDL3
#include <SDL3/SDL.h>
#else
#include <SDL.h>
#endif

#include "rig.h"

static bool focused = true;

SDL_Window *SDL_GetKeyboardFocus(void) {
    return focused ? (SDL_Window *)&focused : NULL;
}

#ifdef WITH_SDL3
static SDL_Event events[] = {
    {.key = {SDL_EVENT_KEY_DOWN, .scancode = SDL_SCANCODE_W, .down = true}},
    {.key = {SDL_EVENT_KEY_DOWN, .scancode = SDL_SCANCODE_Q, .down = true, .repeat = true}},
    {.motion = {SDL_EVENT_MOUSE_MOTION, .x = 5, .y = 6, .xrel = 3, .yrel = -4}},
    {.button = {SDL_EVENT_MOUSE_BUTTON_DOWN, .button = SDL_BUTTON_RIGHT, .down = true, .x = 10, .y = 20}},
    {.button = {SDL_EVENT_MOUSE_BUTTON_UP, .button = SDL_BUTTON_RIGHT, .x = 10, .y = 20}},
    {.wheel = {SDL_EVENT_MOUSE_WHEEL, .x = 1, .y = -0.5F}},
};
#else
static SDL_Event events[] = {
    {.key = {SDL_KEYDOWN, .state = SDL_PRESSED, .keysym = {SDL_SCANCODE_W}}},
    {.key = {SDL_KEYDOWN, .state = SDL_PRESSED, .repeat = 1, .keysym = {SDL_SCANCODE_Q}}},
    {.motion = {SDL_MOUSEMOTION, .x = 5, .y = 6, .xrel = 3, .yrel = -4}},
    {.button = {SDL_MOUSEBUTTONDOWN, .button = SDL_BUTTON_RIGHT, .state = SDL_PRESSED, .x = 10, .y = 20}},
    {.button = {SDL_MOUSEBUTTONUP, .button = SDL_BUTTON_RIGHT, .x = 10, .y = 20}},
    {.wheel = {SDL_MOUSEWHEEL, .preciseX = 1, .preciseY = -0.5F}},
};
#endif

TEST(events_between_two_frames_all_arrive_and_focus_is_sdls) {
    rig_attach(ON_SDL);
    for (size_t i = 0; i < sizeof events / sizeof *events; i++) SDL_PushEvent(&events[i]);
    rig_step();
    tp_mouse mouse = tp_get_mouse(input);
    assert_true(is_down(input, "key.w") && !is_down(input, "key.q") && is_down(input, "mouse.right"));
    assert_pair(mouse.position, 10, 20);
    assert_pair(mouse.motion, 3, -4);
    assert_true(mouse.steps.x == 1 && mouse.steps.y == -0.5F);

    focused = false;
    rig_step();
    assert_false(tp_has_focus(input) || is_down(input, "key.w"));
    rig_detach();
    SDL_PushEvent(&events[0]);
    rig_step();
    assert_false(is_down(input, "key.w"));
}

int main(void) {
    SDL_Init(SDL_INIT_EVENTS);
    const struct CMUnitTest tests[] = {
        RAYLIB_TEST(events_between_two_frames_all_arrive_and_focus_is_sdls),
    };
    int failed = cmocka_run_group_tests(tests, NULL, NULL);
    SDL_Quit();
    return failed;
}
