/* On a real GLFW window, whose callbacks are called as GLFW would. */
#include "platform/glfw_joystick.h"
#include "rig.h"

#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>

static GLFWwindow *window;
static int raylib_heard;
static bool has_mapping;

/* The window has no OpenGL, and the machine no joystick. */
GLFWwindow *glfwGetCurrentContext(void) {
    return window;
}

int glfwJoystickIsGamepad(int jid) {
    return jid == GLFW_JOYSTICK_1 && has_mapping;
}

static void raylib_button(GLFWwindow *from, int button, int action, int modifiers) {
    (void)from, (void)button, (void)action, (void)modifiers;
    raylib_heard++;
}

TEST(clicks_keys_and_turns_between_two_frames_all_arrive_in_order) {
    glfwSetMouseButtonCallback(window, raylib_button);
    rig_attach(ON_GLFW);
    GLFWmousebuttonfun button = glfwSetMouseButtonCallback(window, NULL);
    GLFWcursorposfun cursor = glfwSetCursorPosCallback(window, NULL);
    GLFWscrollfun scroll = glfwSetScrollCallback(window, NULL);
    GLFWkeyfun key = glfwSetKeyCallback(window, NULL);
    for (int i = 0; i < 2; i++) {
        scroll(window, -1, 1);
        key(window, GLFW_KEY_LEFT_SHIFT, 0, i ? GLFW_RELEASE : GLFW_PRESS, 0);
        cursor(window, 10 + 100 * i, 20);
        button(window, GLFW_MOUSE_BUTTON_LEFT, GLFW_PRESS, 0);
        button(window, GLFW_MOUSE_BUTTON_LEFT, GLFW_RELEASE, 0);
    }
    tp_frame first = rig_step();
    assert_true(tp_get_mouse(input).steps.x == 2 && tp_get_mouse(input).steps.y == 2);
    rig_step();
    tp_frame second = rig_step();
    assert_true(first.click && first.point.x == 10 * TP_POINT_ONE && first.modifiers == TP_SHIFT);
    assert_true(second.click && second.point.x == 110 * TP_POINT_ONE && second.modifiers == 0);
    assert_int_equal(raylib_heard, 4);
    assert_string_equal(logged, "");
    rig_detach();
    assert_true(glfwSetMouseButtonCallback(window, NULL) == raylib_button);
}

TEST(click_that_brings_the_focus_back_works_nothing) {
    rig_attach(ON_GLFW);
    GLFWwindowfocusfun focus = glfwSetWindowFocusCallback(window, NULL);
    focus(window, GLFW_FALSE);
    focus(window, GLFW_TRUE);
    glfwSetMouseButtonCallback(window, NULL)(window, GLFW_MOUSE_BUTTON_LEFT, GLFW_PRESS, 0);
    rig_step();
    assert_false(is_down(input, "mouse.left"));
}

TEST(only_a_joystick_with_a_mapping_takes_a_seat) {
    rig_attach(ON_GLFW);
    made.pad_present = true;
    for (int mapped = 0; mapped < 2; mapped++) {
        has_mapping = mapped;
        rig_step();
        assert_int_equal(tp_get_pad(input, 1).connected, mapped);
    }
}

static void step(void) {
    rig_step();
}

TEST(joystick_is_read_from_glfw_even_past_raylibs_four_slots) {
    rig_attach(ON_GLFW);
    check_made_joystick(input, step, GLFW_JOYSTICK_6);
}

int main(void) {
    if (!glfwInit()) return 1;
    glfwWindowHint(GLFW_CLIENT_API, GLFW_NO_API);
    window = glfwCreateWindow(400, 300, "raylib", NULL, NULL);
    const struct CMUnitTest tests[] = {
        RAYLIB_TEST(clicks_keys_and_turns_between_two_frames_all_arrive_in_order),
        RAYLIB_TEST(click_that_brings_the_focus_back_works_nothing),
        RAYLIB_TEST(only_a_joystick_with_a_mapping_takes_a_seat),
        RAYLIB_TEST(joystick_is_read_from_glfw_even_past_raylibs_four_slots),
    };
    int failed = cmocka_run_group_tests(tests, NULL, NULL);
    glfwTerminate();
    return failed;
}
