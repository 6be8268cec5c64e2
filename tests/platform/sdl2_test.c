/* What only SDL2 does: a renderer that rewrites events, and text input that starts on. */
#include <SDL.h>

#include "fixture.h"

#include <tickpoint/sdl2.h>

static SDL_Window *window;
static SDL_Renderer *renderer;
static tp_input *input;
static tp_sdl2 *platform;
static Uint32 window_id;
static const char *system_name;
static bool input_method_on;
static float heard_scale;

/* The dummy driver has no input method, on-screen keyboard or dense display, so these stand in for SDL's own. */
void SDL_StartTextInput(void) {
    input_method_on = true;
    SDL_EventState(SDL_TEXTINPUT, SDL_ENABLE);
}

void SDL_StopTextInput(void) {
    input_method_on = false;
    SDL_EventState(SDL_TEXTINPUT, SDL_DISABLE);
}

const char *SDL_GetPlatform(void) {
    return system_name;
}

int SDL_GetDisplayDPI(int displayIndex, float *ddpi, float *hdpi, float *vdpi) {
    (void)displayIndex, (void)hdpi, (void)vdpi;
    *ddpi = 480;
    return 0;
}

static void keep_scale(void *user, const tp_event *event) {
    (void)user;
    if (event->type == TP_EVENT_SCALE) heard_scale = event->scale;
}

/* Pushing runs the renderer's own watcher, as a real event would. */
static tp_frame deliver(SDL_Event *events, int count) {
    for (int i = 0; i < count; i++) assert_int_equal(SDL_PushEvent(&events[i]), 1);
    for (SDL_Event event; SDL_PollEvent(&event);) tp_sdl2_event(platform, &event);
    tp_sdl2_update(platform);
    return tp_tick(input);
}

static void attach_on(const char *system) {
    tp_sdl2_detach(platform);
    system_name = system;
    platform = tp_sdl2_attach(input, window);
    deliver(NULL, 0);
}

static int set_up(void **state) {
    (void)state;
    SDL_SetHint(SDL_HINT_VIDEODRIVER, "dummy");
    assert_int_equal(SDL_Init(SDL_INIT_VIDEO), 0);
    SDL_StartTextInput();
    window = SDL_CreateWindow("sdl2", 0, 0, 800, 600, 0);
    window_id = SDL_GetWindowID(window);
    renderer = SDL_CreateRenderer(window, -1, SDL_RENDERER_SOFTWARE);
    input = tp_input_create(&(tp_input_desc){.pointer = {.click = TP_CLICK_SELECT}, .on_event = keep_scale});
    platform = NULL;
    attach_on("Windows");
    return 0;
}

static int tear_down(void **state) {
    (void)state;
    tp_sdl2_detach(platform);
    tp_input_destroy(input);
    SDL_SetRenderTarget(renderer, NULL); /* or SDL leaks the commands that it queues for unbinding it */
    SDL_DestroyRenderer(renderer);
    SDL_DestroyWindow(window);
    SDL_Quit();
    return 0;
}

static void assert_mouse_is_in_the_windows_points(void) {
    SDL_Event mouse[] = {
        {.motion = {.type = SDL_MOUSEMOTION, .windowID = window_id, .x = 601, .y = 201, .xrel = 6, .yrel = -4}},
        {.button = {
             .type = SDL_MOUSEBUTTONDOWN, .windowID = window_id, .button = SDL_BUTTON_LEFT, .x = 601, .y = 201}}};
    tp_frame frame = deliver(mouse, 2);
    assert_true(frame.click && frame.point.x == 601 * TP_POINT_ONE && frame.point.y == 201 * TP_POINT_ONE);
    assert_pair(tp_get_mouse(input).motion, 6, -4);
}

TEST(renderers_logical_size_moves_no_click_motion_or_tap) {
    assert_int_equal(SDL_RenderSetLogicalSize(renderer, 400, 200), 0);
    assert_mouse_is_in_the_windows_points();
    SDL_Event finger[] = {
        {.tfinger = {.type = SDL_FINGERDOWN, .touchId = 9, .windowID = window_id, .x = 0.25F, .y = 0.25F}},
        {.tfinger = {.type = SDL_FINGERUP, .touchId = 9, .windowID = window_id, .x = 0.25F, .y = 0.25F}}};
    tp_frame frame = deliver(finger, 2);
    assert_true(frame.click);
    assert_in_range(frame.point.x, 199 * TP_POINT_ONE, 201 * TP_POINT_ONE);
    assert_in_range(frame.point.y, 149 * TP_POINT_ONE, 151 * TP_POINT_ONE);
}

static SDL_Texture *bind_target(void) {
    SDL_Texture *target = SDL_CreateTexture(renderer, SDL_PIXELFORMAT_RGBA32, SDL_TEXTUREACCESS_TARGET, 64, 64);
    assert_int_equal(SDL_SetRenderTarget(renderer, target), 0);
    return target;
}

TEST(bound_render_target_moves_no_click_and_is_left_as_it_was) {
    assert_int_equal(SDL_RenderSetLogicalSize(renderer, 400, 200), 0);
    SDL_Texture *target = bind_target();
    SDL_Rect viewport = {2, 4, 20, 10}, clip = {1, 1, 5, 6}, after;
    SDL_RenderSetScale(renderer, 2, 3);
    SDL_RenderSetViewport(renderer, &viewport);
    SDL_RenderSetClipRect(renderer, &clip);
    assert_mouse_is_in_the_windows_points();

    tp_vec2 scale;
    assert_ptr_equal(SDL_GetRenderTarget(renderer), target);
    SDL_RenderGetScale(renderer, &scale.x, &scale.y);
    assert_pair(scale, 2, 3);
    SDL_RenderGetViewport(renderer, &after);
    assert_true(SDL_RectEquals(&after, &viewport));
    SDL_RenderGetClipRect(renderer, &after);
    assert_true(SDL_RectEquals(&after, &clip));
}

TEST(bound_render_target_is_no_logical_size) {
    bind_target();
    assert_mouse_is_in_the_windows_points();
}

TEST(input_method_is_on_only_during_text_entry_and_characters_always_come) {
    for (int turn = 0; turn < 3; turn++) {
        tp_set_text_entry(input, turn == 1);
        deliver(NULL, 0);
        deliver(NULL, 0);
        assert_int_equal(input_method_on, turn == 1);
        assert_int_equal(SDL_EventState(SDL_TEXTINPUT, SDL_QUERY), SDL_ENABLE);
    }
    tp_sdl2_detach(platform);
    platform = NULL;
    assert_true(input_method_on);
}

TEST(macos_keeps_the_input_method_that_its_characters_need) {
    attach_on("Mac OS X");
    assert_true(input_method_on);
}

TEST(scale_on_android_is_the_displays_density) {
    assert_float_equal(heard_scale, 1, 0);
    attach_on("Android");
    assert_float_equal(heard_scale, 3, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RIGGED(renderers_logical_size_moves_no_click_motion_or_tap),
        RIGGED(bound_render_target_moves_no_click_and_is_left_as_it_was),
        RIGGED(bound_render_target_is_no_logical_size),
        RIGGED(input_method_is_on_only_during_text_entry_and_characters_always_come),
        RIGGED(macos_keeps_the_input_method_that_its_characters_need),
        RIGGED(scale_on_android_is_the_displays_density),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
