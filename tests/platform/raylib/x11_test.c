/* On a real window whose GLFW is out of the adapter's reach, as behind a shared raylib. Clicks pass through the X
 * server. */
#include "rig.h"

#define GLFW_INCLUDE_NONE
#define GLFW_EXPOSE_NATIVE_X11
#include <GLFW/glfw3.h>
#include <GLFW/glfw3native.h>

static GLFWwindow *window;
static int raylib_heard;

GLFWwindow *glfwGetCurrentContext(void) {
    return NULL;
}

static void raylib_button(GLFWwindow *from, int button, int action, int modifiers) {
    (void)from, (void)modifiers;
    made.buttons = action == GLFW_PRESS ? made.buttons | 1U << button : made.buttons & ~(1U << button);
    raylib_heard++;
}

static void raylib_scroll(GLFWwindow *from, double x, double y) {
    (void)from;
    made.wheel = (Vector2){(float)x, (float)y};
}

/* Xlib has read the event by the end of this, but raylib hasn't until it polls. */
static void send_button(int type, unsigned button, int x) {
    Window target = glfwGetX11Window(window);
    XEvent event = {.xbutton = {.type = type, .window = target, .x = x, .y = 20, .button = button}};
    XSendEvent(glfwGetX11Display(), target, False, NoEventMask, &event);
    XSync(glfwGetX11Display(), False);
}

static void click(unsigned button, int x) {
    send_button(ButtonPress, button, x);
    send_button(ButtonRelease, button, x);
}

static tp_frame draw_frame(void) {
    made.wheel = (Vector2){0, 0};
    glfwPollEvents();
    return rig_step();
}

TEST(twenty_instant_clicks_arrive_each_at_its_place) {
    rig_attach(ON_GLFW);
    raylib_heard = 0;
    made.mouse = (Vector2){300, 200};
    for (int i = 0; i < 20; i++) {
        click(Button1, 10 + i);
        tp_frame frame = draw_frame();
        assert_true(frame.click && frame.point.x == (10 + i) * TP_POINT_ONE && frame.point.y == 20 * TP_POINT_ONE);
        assert_false(draw_frame().click);
        assert_pair(tp_get_mouse(input).position, 300, 200);
    }
    assert_int_equal(raylib_heard, 40);
    assert_string_equal(logged, "");
}

TEST(each_button_and_every_turn_of_the_wheel_arrive_once) {
    const char *const names[] = {[2] = "mouse.middle", "mouse.right", [8] = "mouse.back", "mouse.forward"};
    rig_attach(ON_GLFW);
    for (unsigned button = 2; button <= 9; button++) {
        if (!names[button]) continue;
        click(button, 10);
        draw_frame();
        assert_true(tp_control_pressed(input, control_named(names[button])));
    }
    for (unsigned button = 4; button <= 7; button++) {
        for (unsigned i = 0; i < button * button; i++) click(button, 10);
    }
    draw_frame();
    assert_true(tp_get_mouse(input).steps.y == 16 - 25 && tp_get_mouse(input).steps.x == 49 - 36);
}

TEST(key_tapped_around_a_click_is_its_modifier) {
    rig_attach(ON_GLFW);
    made.tapped_key = GLFW_KEY_LEFT_SHIFT;
    click(Button1, 10);
    assert_int_equal(draw_frame().modifiers, TP_SHIFT);
}

TEST(press_heard_before_raylib_polls_is_one_press) {
    rig_attach(ON_GLFW);
    send_button(ButtonPress, Button1, 10);
    assert_true(rig_step().click);
    for (int i = 0; i < 3; i++) assert_true(!draw_frame().click && is_down(input, "mouse.left"));
    made.buttons = 0; /* as GLFW does by itself when the focus goes */
    draw_frame();
    assert_false(is_down(input, "mouse.left"));
}

/* As with OpenGL ES, GLX has no context to tell the display by. */
TEST(display_is_found_among_raylibs_variables) {
    static Display *volatile display;
    glfwMakeContextCurrent(NULL);
    rig_attach(ON_GLFW);
    assert_non_null(strstr(logged, "hides its events"));
    rig_tear_down(NULL);

    display = glfwGetX11Display();
    rig_attach(ON_GLFW);
    click(Button1, 10);
    assert_true(display && draw_frame().click);
    assert_string_equal(logged, "");
    glfwMakeContextCurrent(window);
}

TEST(detaching_unhooks_xlib_and_leaves_raylib_its_clicks) {
    rig_attach(ON_GLFW);
    rig_tear_down(NULL);
    raylib_heard = 0;
    click(Button1, 10);
    glfwPollEvents();
    assert_int_equal(raylib_heard, 2);
    rig_attach(ON_GLFW);
    assert_false(draw_frame().click);
}

int main(void) {
    if (!glfwInit()) return 1;
    window = glfwCreateWindow(400, 300, "raylib", NULL, NULL);
    if (!window) return 1;
    glfwMakeContextCurrent(window);
    glfwSetMouseButtonCallback(window, raylib_button);
    glfwSetScrollCallback(window, raylib_scroll);
    const struct CMUnitTest tests[] = {
        RAYLIB_TEST(twenty_instant_clicks_arrive_each_at_its_place),
        RAYLIB_TEST(each_button_and_every_turn_of_the_wheel_arrive_once),
        RAYLIB_TEST(key_tapped_around_a_click_is_its_modifier),
        RAYLIB_TEST(press_heard_before_raylib_polls_is_one_press),
        RAYLIB_TEST(display_is_found_among_raylibs_variables),
        RAYLIB_TEST(detaching_unhooks_xlib_and_leaves_raylib_its_clicks),
    };
    int failed = cmocka_run_group_tests(tests, NULL, NULL);
    glfwTerminate();
    return failed;
}
