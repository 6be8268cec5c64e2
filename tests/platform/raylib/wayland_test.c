/* On a real Wayland window whose events are out of the adapter's reach, as behind a shared raylib. SDL stands in for
 * the hidden GLFW. real_events_test.py runs this inside Weston, at scale 2 on an X display that xdotool can reach. */
#include "rig.h"

#include <stdlib.h>

#include <SDL.h>
#include <SDL_syswm.h>
#include <wayland-client.h>

static SDL_Window *window;
static struct wl_display *volatile display; /* among the stand-in's variables, as GLFW's is among raylib's */
static int raylib_heard;

static void xdotool(const char *script) {
    char command[256];
    snprintf(command, sizeof command, "xdotool %s", script);
    assert_int_equal(system(command), 0); /* NOLINT(cert-env33-c) */
}

/* The stand-in's own state never changes, so whatever reaches the input came through the adapter's pointer. */
static void poll_until(Uint32 type, int count) {
    Uint32 deadline = SDL_GetTicks() + 60000;
    for (SDL_Event event; count > 0;) {
        assert_true(SDL_GetTicks() < deadline);
        if (!SDL_WaitEventTimeout(&event, 50)) continue;
        count -= event.type == type;
        raylib_heard += event.type == SDL_MOUSEBUTTONDOWN;
    }
}

static void attach_to_window(void) {
    rig_attach(ON_GLFW);
    made.on_screen = true;
    raylib_heard = 0;
}

TEST(instant_clicks_of_one_frame_arrive_each_at_its_place) {
    attach_to_window();
    xdotool("mousemove 100 120 click 1 mousemove 201 140 click 1");
    poll_until(SDL_MOUSEBUTTONUP, 2);
    made.density = 2;
    made.mouse = (Vector2){100.5F, 70};
    tp_frame frame = rig_step();
    assert_true(frame.click && frame.point.x == 100 * TP_POINT_ONE && frame.point.y == 120 * TP_POINT_ONE);
    frame = rig_step();
    if (!frame.click) frame = rig_step();
    assert_true(frame.click && frame.point.x == 201 * TP_POINT_ONE && frame.point.y == 140 * TP_POINT_ONE);
    assert_int_equal(raylib_heard, 2);
    assert_string_equal(logged, "");
}

TEST(each_button_and_every_turn_of_the_wheel_arrive_once) {
    attach_to_window();
    xdotool("click 4 click 4 click 4 click 5 click 7 click 7 click 7 click 7 click 6 click 2 click 3 click 8 click 9");
    poll_until(SDL_MOUSEBUTTONUP, 4);
    rig_step();
    const char *const names[] = {"mouse.middle", "mouse.right", "mouse.back", "mouse.forward"};
    for (int i = 0; i < 4; i++) assert_true(tp_control_pressed(input, control_named(names[i])));
    assert_true(tp_get_mouse(input).steps.y == 2 && tp_get_mouse(input).steps.x == 3);
}

/* RGFW draws no title bar, and tells raylib late that the cursor has come in. */
TEST(click_on_glfws_title_bar_is_not_the_games) {
    rig_attach(ON_ANOTHER);
    made.on_screen = false;
    xdotool("click 1");
    poll_until(SDL_MOUSEBUTTONUP, 1);
    assert_true(rig_step().click);
    rig_tear_down(NULL);

    attach_to_window();
    made.on_screen = false;
    xdotool("click 1");
    poll_until(SDL_MOUSEBUTTONUP, 1);
    assert_false(rig_step().click);
}

static void on_answer(void *answered, struct wl_callback *callback, uint32_t serial) {
    (void)serial;
    *(bool *)answered = true;
    wl_callback_destroy(callback);
}

/* RGFW drops the events that reach it outside its polling. */
TEST(attaching_leaves_raylibs_events_for_its_own_polling) {
    static const struct wl_callback_listener listener = {on_answer};
    static bool answered;
    wl_callback_add_listener(wl_display_sync(display), &listener, &answered);
    attach_to_window();
    assert_false(answered);
    SDL_PumpEvents();
    assert_true(answered);
}

TEST(detaching_leaves_raylib_its_clicks) {
    attach_to_window();
    rig_tear_down(NULL);
    xdotool("click 1");
    poll_until(SDL_MOUSEBUTTONUP, 1);
    assert_int_equal(raylib_heard, 1);
    attach_to_window();
    assert_false(rig_step().click);
}

static int open_window(void **state) {
    (void)state;
    window = SDL_Init(SDL_INIT_VIDEO) == 0 ? SDL_CreateWindow("raylib", 0, 0, 400, 300, 0) : NULL;
    if (!window || !SDL_GetWindowSurface(window) || SDL_UpdateWindowSurface(window) != 0) return 1;
    SDL_SysWMinfo info;
    SDL_VERSION(&info.version);
    if (!SDL_GetWindowWMInfo(window, &info)) return 1;
    display = info.info.wl.display;
    xdotool("mousemove 50 50");
    while (!SDL_GetMouseFocus()) poll_until(SDL_WINDOWEVENT, 1);
    return 0;
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RAYLIB_TEST(instant_clicks_of_one_frame_arrive_each_at_its_place),
        RAYLIB_TEST(each_button_and_every_turn_of_the_wheel_arrive_once),
        RAYLIB_TEST(click_on_glfws_title_bar_is_not_the_games),
        RAYLIB_TEST(attaching_leaves_raylibs_events_for_its_own_polling),
        RAYLIB_TEST(detaching_leaves_raylib_its_clicks),
    };
    int failed = cmocka_run_group_tests(tests, open_window, NULL);
    SDL_Quit();
    return failed;
}
