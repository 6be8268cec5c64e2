/* In a real window. No pad can be made for GLFW, so the functions that read one are replaced here, as are those
 * that name the window system. */
#include "glfw_joystick.h"

#include <stdlib.h>

#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>
#include <tickpoint/glfw.h>

static tp_input *input;
static tp_glfw *platform;
static GLFWgamepadstate pad;
static bool pad_present;
static int heard, position_requests;
static const char *window_system;

const char *glfwGetVersionString(void) {
    return window_system;
}

#if GLFW_VERSION_MINOR >= 4
int glfwGetPlatform(void) {
    return *window_system == 'W'   ? GLFW_PLATFORM_WAYLAND
           : *window_system == 'C' ? GLFW_PLATFORM_COCOA
                                   : GLFW_PLATFORM_X11;
}
#endif

void glfwGetWindowPos(GLFWwindow *window, int *xpos, int *ypos) {
    (void)window;
    *xpos = *ypos = 0;
    position_requests++;
}

int glfwGetGamepadState(int jid, GLFWgamepadstate *state) {
    *state = pad;
    return pad_present && jid == GLFW_JOYSTICK_3;
}

const char *glfwGetGamepadName(int jid) {
    return jid == GLFW_JOYSTICK_3 ? "PS4 Controller" : NULL;
}

static GLFWwindow *window;

static void game_key(GLFWwindow *from, int key, int scancode, int action, int modifiers) {
    (void)key, (void)scancode, (void)action, (void)modifiers;
    ++*(int *)glfwGetWindowUserPointer(from);
}

static void game_size(GLFWwindow *from, int width, int height) {
    (void)width, (void)height;
    ++*(int *)glfwGetWindowUserPointer(from);
}

/* Calls the window's callback as GLFW would. */
static void send_key(int key, int action) {
    GLFWkeyfun callback = glfwSetKeyCallback(window, NULL);
    glfwSetKeyCallback(window, callback);
    callback(window, key, 0, action, 0);
}

static void step(void) {
    tp_glfw_update(platform);
    tp_tick(input);
}

static int set_up(void **state) {
    (void)state;
    if (!glfwInit()) return 1;
    glfwWindowHint(GLFW_CLIENT_API, GLFW_NO_API);
    window = glfwCreateWindow(400, 300, "glfw test", NULL, NULL);
    glfwSetWindowUserPointer(window, &heard);
    glfwSetKeyCallback(window, game_key);
    glfwSetWindowSizeCallback(window, game_size);
    glfwSetInputMode(window, GLFW_CURSOR, GLFW_CURSOR_HIDDEN);
    pad = (GLFWgamepadstate){0};
    pad_present = false;
    heard = 0;
    window_system = "X11";
    input = tp_input_create(NULL);
    platform = tp_glfw_attach(input, window);
    return !platform;
}

static int tear_down(void **state) {
    (void)state;
    tp_glfw_detach(platform);
    tp_input_destroy(input);
    glfwTerminate();
    return 0;
}

TEST(games_callbacks_and_user_pointer_go_on_working) {
    send_key(GLFW_KEY_W, GLFW_PRESS);
    step();
    assert_true(is_down(input, "key.w"));
    assert_int_equal(heard, 1);
    glfwSetWindowSize(window, 500, 200);
    while (heard == 1) glfwWaitEvents();
    step();
    assert_pair(tp_window_size(input), 500, 200);
}

TEST(detaching_puts_back_the_callbacks_and_the_mode) {
    tp_request_lock(input, TP_LOCK_LOCKED);
    for (tp_cursor_shape shape = TP_CURSOR_ARROW; shape <= TP_CURSOR_HIDDEN; shape++) {
        tp_set_cursor(input, shape);
        step();
    }
    step();
    assert_int_equal(glfwGetInputMode(window, GLFW_CURSOR), GLFW_CURSOR_DISABLED);
    assert_int_equal(glfwGetError(NULL), GLFW_NO_ERROR);
    tp_glfw_detach(platform);
    platform = NULL;
    assert_int_equal(glfwGetInputMode(window, GLFW_CURSOR), GLFW_CURSOR_HIDDEN);
    assert_false(glfwGetInputMode(window, GLFW_RAW_MOUSE_MOTION));
    assert_true(glfwSetKeyCallback(window, NULL) == game_key);
    assert_true(glfwSetScrollCallback(window, NULL) == NULL);
}

TEST(each_window_has_one_adapter_of_its_own) {
    tp_input *second = tp_input_create(NULL);
    tp_glfw *beside = tp_glfw_attach(second, glfwCreateWindow(50, 50, "second", NULL, NULL));
    send_key(GLFW_KEY_W, GLFW_PRESS);
    step();
    tp_tick(second);
    assert_true(is_down(input, "key.w") && !is_down(second, "key.w"));
    tp_glfw_detach(beside);
    assert_null(tp_glfw_attach(second, window));
    assert_contains(tp_input_error(second)->message, "already");
    tp_input_destroy(second);
}

TEST(warp_under_a_lock_is_no_motion) {
    glfwFocusWindow(window);
    while (!glfwGetWindowAttrib(window, GLFW_FOCUSED)) glfwWaitEventsTimeout(0.01);
    tp_request_lock(input, TP_LOCK_LOCKED);
    step();
    glfwSetCursorPos(window, 5000, 5000);
    step();
    GLFWcursorposfun callback = glfwSetCursorPosCallback(window, NULL);
    callback(window, 5003, 4996);
    step();
    assert_pair(tp_get_mouse(input).motion, 3, -4);
}

static void attach_on(const char *system) {
    tp_glfw_detach(platform);
    window_system = system;
    position_requests = 0;
    platform = tp_glfw_attach(input, window);
    step();
}

TEST(wayland_is_not_asked_for_the_windows_place) {
    attach_on("X11");
    assert_int_equal(position_requests, 1);
    attach_on("Wayland");
    assert_int_equal(position_requests, 0);
}

TEST(click_of_the_wheel_is_one_step_under_weston_and_sway) {
    const double sway_click = GLFW_VERSION_MINOR < 5 ? 1.5 : 1;
    const double offsets[] = {1, sway_click, -2 * sway_click}, steps[] = {1, 1, -2};
    attach_on("Wayland");
    GLFWscrollfun callback = glfwSetScrollCallback(window, NULL);
    for (int i = 0; i < 3; i++) {
        callback(window, -offsets[i], offsets[i]);
        step();
        assert_float_equal(tp_get_mouse(input).steps.x, steps[i], 0);
        assert_float_equal(tp_get_mouse(input).steps.y, steps[i], 0);
    }
}

TEST(fine_wheel_turns_one_step_a_click_on_each_desktop) {
    const struct {
        const char *variable, *value;
        double click;
    } desktops[] = {
        {"XDG_CURRENT_DESKTOP", "GNOME", 1}, {"XDG_CURRENT_DESKTOP", "KDE", 1.5}, {"SWAYSOCK", "sway", 1.5}};
    unsetenv("SWAYSOCK");
    for (int i = 0; i < 3; i++) {
        setenv(desktops[i].variable, desktops[i].value, true);
        attach_on("Wayland");
        unsetenv(desktops[i].variable);
        GLFWscrollfun callback = glfwSetScrollCallback(window, NULL);
        for (int part = 0; part < 8; part++) callback(window, 0, (GLFW_VERSION_MINOR < 5 ? desktops[i].click : 1) / 8);
        step();
        assert_float_equal(tp_get_mouse(input).steps.y, 1, 0);
    }
}

TEST(macos_refuses_confinement) {
    attach_on("Cocoa");
    tp_request_lock(input, TP_LOCK_CONFINED);
    step();
    assert_int_equal(tp_get_mouse(input).lock, TP_LOCK_FREE);
    assert_int_equal(glfwGetInputMode(window, GLFW_CURSOR), GLFW_CURSOR_NORMAL);
}

TEST(each_edge_of_caps_lock_on_macos_is_a_whole_stroke) {
    attach_on("Cocoa");
    for (int action = GLFW_PRESS; action >= GLFW_RELEASE; action--) {
        send_key(GLFW_KEY_CAPS_LOCK, action);
        step();
        assert_true(tp_control_pressed(input, control_named("key.caps_lock")));
        step();
        assert_false(is_down(input, "key.caps_lock"));
    }
}

TEST(pad_buttons_are_by_position) {
    static const char *const in_glfw_order[] = {"pad.a",
                                                "pad.b",
                                                "pad.x",
                                                "pad.y",
                                                "pad.shoulder_left",
                                                "pad.shoulder_right",
                                                "pad.back",
                                                "pad.start",
                                                "pad.guide",
                                                "pad.stick_left.press",
                                                "pad.stick_right.press",
                                                "pad.dpad_up",
                                                "pad.dpad_right",
                                                "pad.dpad_down",
                                                "pad.dpad_left"};
    pad_present = true;
    for (int i = 0; i <= GLFW_GAMEPAD_BUTTON_LAST; i++) {
        pad.buttons[i] = GLFW_PRESS;
        step();
        assert_true(tp_control_pressed(input, control_named(in_glfw_order[i])));
    }
    assert_int_equal(tp_get_pad(input, 1).family, TP_FAMILY_PLAYSTATION);
    pad_present = false;
    step();
    assert_false(tp_get_pad(input, 1).connected || is_down(input, "pad.a"));
}

TEST(missing_trigger_is_not_half_pulled) {
    pad_present = true;
    pad.axes[GLFW_GAMEPAD_AXIS_LEFT_Y] = -1;
    pad.axes[GLFW_GAMEPAD_AXIS_RIGHT_TRIGGER] = -1;
    step();
    assert_pair(value_of(input, "pad.stick_left"), 0, 1);
    assert_pair(value_of(input, "pad.trigger_right"), 0, 0);
    pad.axes[GLFW_GAMEPAD_AXIS_RIGHT_TRIGGER] = 0;
    step();
    assert_pair(value_of(input, "pad.trigger_right"), 0.5, 0);
    assert_pair(value_of(input, "pad.trigger_left"), 0, 0);
}

TEST(joystick_has_buttons_axes_and_hats) {
    check_made_joystick(input, step, GLFW_JOYSTICK_2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RIGGED(games_callbacks_and_user_pointer_go_on_working),
        RIGGED(detaching_puts_back_the_callbacks_and_the_mode),
        RIGGED(each_window_has_one_adapter_of_its_own),
        RIGGED(warp_under_a_lock_is_no_motion),
        RIGGED(wayland_is_not_asked_for_the_windows_place),
        RIGGED(click_of_the_wheel_is_one_step_under_weston_and_sway),
        RIGGED(fine_wheel_turns_one_step_a_click_on_each_desktop),
        RIGGED(macos_refuses_confinement),
        RIGGED(each_edge_of_caps_lock_on_macos_is_a_whole_stroke),
        RIGGED(pad_buttons_are_by_position),
        RIGGED(joystick_has_buttons_axes_and_hats),
        RIGGED(missing_trigger_is_not_half_pulled),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
