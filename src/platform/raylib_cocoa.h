/* Hears raylib's clicks on macOS. The Objective-C runtime lets a program replace the methods through which the view of
 * GLFW or RGFW gets the mouse. */
#ifndef TICKPOINT_PLATFORM_RAYLIB_COCOA_H
#define TICKPOINT_PLATFORM_RAYLIB_COCOA_H

#include <string.h>

#include "raylib_clicks.h"

/* Each button's press comes just before its release. */
static const char *const tpi_cocoa_handlers[] = {
    "mouseDown:", "mouseUp:", "rightMouseDown:", "rightMouseUp:", "otherMouseDown:", "otherMouseUp:", "scrollWheel:"};
enum { TPI_COCOA_WHEEL = 6, TPI_COCOA_HANDLERS };

typedef void (*tpi_objc_function)(void);
typedef void (*tpi_cocoa_handler)(void *view, void *selector, void *event);

typedef struct tpi_cocoa_rect {
    tp_dvec2 corner, size;
} tpi_cocoa_rect;

static struct {
    void *(*find_class)(const char *name), *(*selector_named)(const char *name), *(*class_of)(void *object);
    const char *(*name_of)(void *selector);
    void *(*find_method)(void *of_class, void *selector);
    tpi_objc_function (*find_function)(void *of_class, void *selector);
    tpi_cocoa_handler (*replace)(void *method, tpi_cocoa_handler handler);
    void *methods[TPI_COCOA_HANDLERS];
    tpi_cocoa_handler chained[TPI_COCOA_HANDLERS];
} tpi_cocoa;

/* [object name]. A method's function can be called as any C function is, whatever it returns. */
/* NOLINTBEGIN(bugprone-macro-parentheses): `result` is a type. */
#define TPI_COCOA_ASK(result, object, name)                                                                            \
    ((result(*)(void *, void *))tpi_cocoa.find_function(tpi_cocoa.class_of(object), tpi_cocoa.selector_named(name)))(  \
        object, tpi_cocoa.selector_named(name))
/* NOLINTEND(bugprone-macro-parentheses) */

static void tpi_on_cocoa_event(void *view, void *selector, void *event) {
    int handler = 0;
    while (handler < TPI_COCOA_WHEEL && strcmp(tpi_cocoa.name_of(selector), tpi_cocoa_handlers[handler]) != 0)
        handler++;
    if (handler == TPI_COCOA_WHEEL) {
        /* As in GLFW, ten points of a touchpad are a click. */
        double per_click = TPI_COCOA_ASK(bool, event, "hasPreciseScrollingDeltas") ? 10 : 1;
        tpi_waiting_clicks.wheel_right -= (float)(TPI_COCOA_ASK(double, event, "scrollingDeltaX") / per_click);
        tpi_waiting_clicks.wheel_away += (float)(TPI_COCOA_ASK(double, event, "scrollingDeltaY") / per_click);
    } else {
        tp_dvec2 from_bottom = TPI_COCOA_ASK(tp_dvec2, event, "locationInWindow");
        double height = TPI_COCOA_ASK(tpi_cocoa_rect, view, "frame").size.y;
        int button = TP_MOUSE_LEFT + (int)TPI_COCOA_ASK(long, event, "buttonNumber");
        tpi_clicks_add(button, handler % 2 == 0, from_bottom.x, height - from_bottom.y);
    }
    tpi_cocoa.chained[handler](view, selector, event);
}

static inline tpi_hearing tpi_clicks_start(void *handle, tpi_backend_kind kind) {
    (void)handle, (void)kind;
    bool found = tpi_find_loaded(NULL, "objc_lookUpClass", (void *)&tpi_cocoa.find_class) &&
                 tpi_find_loaded(NULL, "sel_registerName", (void *)&tpi_cocoa.selector_named) &&
                 tpi_find_loaded(NULL, "sel_getName", (void *)&tpi_cocoa.name_of) &&
                 tpi_find_loaded(NULL, "object_getClass", (void *)&tpi_cocoa.class_of) &&
                 tpi_find_loaded(NULL, "class_getInstanceMethod", (void *)&tpi_cocoa.find_method) &&
                 tpi_find_loaded(NULL, "class_getMethodImplementation", (void *)&tpi_cocoa.find_function) &&
                 tpi_find_loaded(NULL, "method_setImplementation", (void *)&tpi_cocoa.replace);
    void *view_class = found ? tpi_cocoa.find_class("GLFWContentView") : NULL;
    if (found && !view_class) view_class = tpi_cocoa.find_class("RGFWOpenGLCustomView");
    if (!view_class) return TPI_UNHEARD;
    for (int i = 0; i < TPI_COCOA_HANDLERS; i++) {
        tpi_cocoa.methods[i] = tpi_cocoa.find_method(view_class, tpi_cocoa.selector_named(tpi_cocoa_handlers[i]));
        tpi_cocoa.chained[i] = tpi_cocoa.replace(tpi_cocoa.methods[i], tpi_on_cocoa_event);
    }
    return TPI_HEARD;
}

static inline void tpi_clicks_take(tpi_clicks *clicks) {
    tpi_clicks_move(clicks);
}

static inline void tpi_clicks_stop(void) {
    for (int i = 0; i < TPI_COCOA_HANDLERS; i++) tpi_cocoa.replace(tpi_cocoa.methods[i], tpi_cocoa.chained[i]);
}

#endif
