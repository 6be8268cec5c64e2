/* macOS's way of hearing clicks, on GCC's Objective-C runtime. The view and the event are made here, with the methods
 * that GLFW's cocoa_window.m and RGFW.h have and use. */
#include <dlfcn.h>
#include <string.h>

#define object_getClass inline_object_getClass /* which leaves room for the function that Apple's runtime exports */
#include <objc/runtime.h>
#undef object_getClass

#include "test.h"

#include "../../../src/platform/raylib_cocoa.h"

Class object_getClass(id object);
Class object_getClass(id object) {
    return inline_object_getClass(object);
}

static const char *const handlers[] = {
    "mouseDown:", "mouseUp:", "rightMouseDown:", "rightMouseUp:", "otherMouseDown:", "otherMouseUp:", "scrollWheel:"};
static id view, event;
static long button;
static bool precise;
static const char *view_heard;

static void view_handler(id self, SEL name, id given) {
    assert_true(self == view && given == event);
    view_heard = sel_getName(name);
}

static tpi_cocoa_rect view_frame(id self, SEL name) {
    (void)self, (void)name;
    return (tpi_cocoa_rect){{0, 0}, {400, 300}};
}

static tp_dvec2 event_location(id self, SEL name) {
    (void)self, (void)name;
    return (tp_dvec2){10.5, 280};
}

static long event_button(id self, SEL name) {
    (void)self, (void)name;
    return button;
}

static bool event_is_precise(id self, SEL name) {
    (void)self, (void)name;
    return precise;
}

static double event_scrolling(id self, SEL name) {
    (void)self;
    return strcmp(sel_getName(name), "scrollingDeltaX") == 0 ? 5 : -20;
}

static void add_method(Class to, const char *name, void (*function)(void)) {
    assert_true(class_addMethod(to, sel_registerName(name), (IMP)function, "v@:"));
}

static id make_object(Class of) {
    objc_registerClassPair(of);
    return class_createInstance(of, 0);
}

static void make_view(const char *class_name) {
    Class of_view = objc_allocateClassPair(objc_getClass("Object"), class_name, 0);
    for (size_t i = 0; i < sizeof handlers / sizeof *handlers; i++)
        add_method(of_view, handlers[i], (void (*)(void))view_handler);
    add_method(of_view, "frame", (void (*)(void))view_frame);
    view = make_object(of_view);
}

static void make_event(void) {
    Class of_event = objc_allocateClassPair(objc_getClass("Object"), "NSEvent", 0);
    add_method(of_event, "locationInWindow", (void (*)(void))event_location);
    add_method(of_event, "buttonNumber", (void (*)(void))event_button);
    add_method(of_event, "hasPreciseScrollingDeltas", (void (*)(void))event_is_precise);
    add_method(of_event, "scrollingDeltaX", (void (*)(void))event_scrolling);
    add_method(of_event, "scrollingDeltaY", (void (*)(void))event_scrolling);
    event = make_object(of_event);
}

static void send_to_view(const char *handler) {
    SEL name = sel_registerName(handler);
    void (*method)(void) = (void (*)(void))class_getMethodImplementation(object_getClass(view), name);
    view_heard = "";
    ((void (*)(id, SEL, id))method)(view, name, event);
    assert_string_equal(view_heard, handler);
}

static void check_hearing(const char *view_class, tpi_backend_kind kind) {
    const int buttons[] = {TP_MOUSE_LEFT, TP_MOUSE_RIGHT, TP_MOUSE_FORWARD};
    make_view(view_class);
    assert_true(tpi_clicks_start(NULL, kind));
    precise = false;
    for (int i = 0; i < 6; i++) {
        button = buttons[i / 2] - 1;
        send_to_view(handlers[i]);
    }
    send_to_view("scrollWheel:");
    precise = true;
    send_to_view("scrollWheel:");

    tpi_clicks heard;
    tpi_clicks_take(&heard);
    assert_int_equal(heard.count, 6);
    for (int i = 0; i < 6; i++) {
        assert_true(heard.list[i].button == buttons[i / 2] && heard.list[i].down == (i % 2 == 0));
        assert_true(heard.list[i].at.x == 10.5F && heard.list[i].at.y == 20);
    }
    assert_true(heard.wheel_right == -5.5F && heard.wheel_away == -22);

    tpi_clicks_stop();
    for (size_t i = 0; i < sizeof handlers / sizeof *handlers; i++) send_to_view(handlers[i]);
    tpi_clicks_take(&heard);
    assert_true(heard.count == 0 && heard.wheel_away == 0);
}

TEST(clicks_and_the_wheel_reach_both_the_adapter_and_the_view) {
    assert_false(tpi_clicks_start(NULL, TPI_BACKEND_GLFW));
    make_event();
    check_hearing("RGFWOpenGLCustomView", TPI_BACKEND_OTHER);
    check_hearing("GLFWContentView", TPI_BACKEND_GLFW);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(clicks_and_the_wheel_reach_both_the_adapter_and_the_view)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
