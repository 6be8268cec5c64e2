/* Hears mouse buttons and the wheel on their way from the window system to raylib, for a raylib that hides what it is
 * built on. raylib still gets every event.
 *
 * The systems' own headers can't be included beside raylib's, as both define Rectangle, Font and others. So the little
 * that is needed is declared here.
 */
#ifndef TICKPOINT_PLATFORM_RAYLIB_CLICKS_H
#define TICKPOINT_PLATFORM_RAYLIB_CLICKS_H

#include <tickpoint/device.h>

enum { TPI_MAX_CLICKS = 128 };

/* A press or a release. */
typedef struct tpi_button_edge {
    int button; /* from TP_MOUSE_LEFT */
    bool down;
    tp_vec2 at; /* in the units of the window's cursor */
} tpi_button_edge;

typedef struct tpi_clicks {
    tpi_button_edge list[TPI_MAX_CLICKS];
    int count;
    float wheel_right, wheel_away;
} tpi_clicks;

/* No system's hook is given a pointer of ours. */
static tpi_clicks tpi_waiting_clicks;

static inline void tpi_clicks_add(int button, bool down, double x, double y) {
    if (tpi_waiting_clicks.count == TPI_MAX_CLICKS) return;
    tpi_waiting_clicks.list[tpi_waiting_clicks.count++] = (tpi_button_edge){button, down, {(float)x, (float)y}};
}

static inline void tpi_clicks_move(tpi_clicks *to) {
    *to = tpi_waiting_clicks;
    tpi_waiting_clicks = (tpi_clicks){0};
}

/* Each system has these three:
 *   tpi_clicks_start takes raylib's GetWindowHandle, and returns whether the window can be heard.
 *   tpi_clicks_take  hands over what has come since the last call.
 *   tpi_clicks_stop  puts back what was there before. */

#if defined(_WIN32)

/* Windows: the window is subclassed. */

struct HWND__;
typedef intptr_t(__stdcall *tpi_window_procedure)(struct HWND__ *, unsigned, uintptr_t, intptr_t);

#ifdef _WIN64
#define TPI_SET_WINDOW_VALUE SetWindowLongPtrW
#else
#define TPI_SET_WINDOW_VALUE SetWindowLongW
#endif
#ifdef _MSC_VER
#pragma comment(lib, "user32")
#endif

#ifndef _WINUSER_
__declspec(dllimport) int __stdcall IsWindow(struct HWND__ *);
__declspec(dllimport) intptr_t __stdcall TPI_SET_WINDOW_VALUE(struct HWND__ *, int, intptr_t);
__declspec(dllimport) intptr_t
    __stdcall CallWindowProcW(tpi_window_procedure, struct HWND__ *, unsigned, uintptr_t, intptr_t);
#endif

static struct {
    struct HWND__ *window;
    tpi_window_procedure chained;
} tpi_win32;

static intptr_t __stdcall tpi_on_window_message(struct HWND__ *window, unsigned message, uintptr_t detail,
                                                intptr_t position) {
    /* WM_LBUTTONDOWN and so on. Each button has three messages in a row: down, up, and down for a double click. */
    enum { LEFT = 0x201, RIGHT = 0x204, MIDDLE = 0x207, WHEEL = 0x20a, SIDE = 0x20b, SIDEWAYS_WHEEL = 0x20e };
    const float wheel_click = 120;
    int x = (int16_t)position, y = (int16_t)(position >> 16), which = (int16_t)(detail >> 16);
    if (message == WHEEL) {
        tpi_waiting_clicks.wheel_away += (float)which / wheel_click;
    } else if (message == SIDEWAYS_WHEEL) {
        tpi_waiting_clicks.wheel_right += (float)which / wheel_click;
    } else if (message >= LEFT && message < WHEEL) {
        int button = message >= MIDDLE ? TP_MOUSE_MIDDLE : message >= RIGHT ? TP_MOUSE_RIGHT : TP_MOUSE_LEFT;
        tpi_clicks_add(button, (message - LEFT) % 3 != 1, x, y);
    } else if (message >= SIDE && message < SIDEWAYS_WHEEL) {
        tpi_clicks_add(which == 1 ? TP_MOUSE_BACK : TP_MOUSE_FORWARD, message - SIDE != 1, x, y);
    }
    return CallWindowProcW(tpi_win32.chained, window, message, detail, position);
}

static inline tpi_window_procedure tpi_swap_window_procedure(tpi_window_procedure procedure) {
    enum { PROCEDURE = -4 }; /* GWLP_WNDPROC */
    /* NOLINTNEXTLINE(performance-no-int-to-ptr): Windows keeps it as a number. */
    return (tpi_window_procedure)TPI_SET_WINDOW_VALUE(tpi_win32.window, PROCEDURE, (intptr_t)procedure);
}

static inline bool tpi_clicks_start(void *handle) {
    if (!IsWindow(handle)) return false;
    tpi_win32.window = handle;
    tpi_win32.chained = tpi_swap_window_procedure(tpi_on_window_message);
    return tpi_win32.chained != NULL;
}

static inline void tpi_clicks_take(tpi_clicks *clicks) {
    tpi_clicks_move(clicks);
}

static inline void tpi_clicks_stop(void) {
    tpi_swap_window_procedure(tpi_win32.chained);
    tpi_waiting_clicks = (tpi_clicks){0};
}

#elif defined(__APPLE__) || defined(TPI_CLICKS_ON_COCOA) /* the second lets a test run this on any system */

/* macOS: the Objective-C runtime lets a program replace the methods through which GLFW's view gets the mouse. */

#include <dlfcn.h>
#include <string.h>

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

/* Sets the function pointer at `function`, so that the game needn't link the runtime itself. */
static inline bool tpi_find_in_runtime(const char *name, void *function) {
    void *address = dlsym(RTLD_DEFAULT, name);
    memcpy(function, (const void *)&address, sizeof address);
    return address != NULL;
}

static inline bool tpi_clicks_start(void *handle) {
    (void)handle;
    bool found = tpi_find_in_runtime("objc_lookUpClass", (void *)&tpi_cocoa.find_class) &&
                 tpi_find_in_runtime("sel_registerName", (void *)&tpi_cocoa.selector_named) &&
                 tpi_find_in_runtime("sel_getName", (void *)&tpi_cocoa.name_of) &&
                 tpi_find_in_runtime("object_getClass", (void *)&tpi_cocoa.class_of) &&
                 tpi_find_in_runtime("class_getInstanceMethod", (void *)&tpi_cocoa.find_method) &&
                 tpi_find_in_runtime("class_getMethodImplementation", (void *)&tpi_cocoa.find_function) &&
                 tpi_find_in_runtime("method_setImplementation", (void *)&tpi_cocoa.replace);
    void *view_class = found ? tpi_cocoa.find_class("GLFWContentView") : NULL;
    if (!view_class) return false;
    for (int i = 0; i < TPI_COCOA_HANDLERS; i++) {
        tpi_cocoa.methods[i] = tpi_cocoa.find_method(view_class, tpi_cocoa.selector_named(tpi_cocoa_handlers[i]));
        tpi_cocoa.chained[i] = tpi_cocoa.replace(tpi_cocoa.methods[i], tpi_on_cocoa_event);
    }
    return true;
}

static inline void tpi_clicks_take(tpi_clicks *clicks) {
    tpi_clicks_move(clicks);
}

static inline void tpi_clicks_stop(void) {
    for (int i = 0; i < TPI_COCOA_HANDLERS; i++) tpi_cocoa.replace(tpi_cocoa.methods[i], tpi_cocoa.chained[i]);
    tpi_waiting_clicks = (tpi_clicks){0};
}

#elif defined(__unix__) && !defined(__ANDROID__)

/* X11: Xlib lets a program replace the function that decodes each type of event. A second connection wouldn't do, since
 * X sends a window's clicks to only one. */

#include <dlfcn.h>
#include <string.h>

enum { TPI_X11_PRESS = 4, TPI_X11_RELEASE };

/* XButtonEvent */
typedef struct tpi_x11_button_event {
    int type;
    unsigned long serial;
    int sent;
    void *display;
    unsigned long window, root, child, time;
    int x, y, root_x, root_y;
    unsigned state, button;
} tpi_x11_button_event;

typedef int (*tpi_x11_decoder)(void *display, void *event, void *bytes);

static struct {
    void *display;
    tpi_x11_decoder (*set_decoder)(void *display, int type, tpi_x11_decoder decoder);
    void (*lock)(void *display), (*unlock)(void *display);
    tpi_x11_decoder chained_press, chained_release;
} tpi_x11;

/* Xlib calls this with the display locked, on whichever thread reads from the connection. */
static inline int tpi_on_x11_button(tpi_x11_decoder chained, void *display, void *event, void *bytes) {
    enum { LEFT = 1, MIDDLE, RIGHT, WHEEL_AWAY, WHEEL_TOWARDS, WHEEL_LEFT, WHEEL_RIGHT, BACK };
    if (!chained(display, event, bytes)) return false;
    tpi_x11_button_event decoded;
    memcpy(&decoded, event, sizeof decoded);
    int button = (int)decoded.button;
    bool down = decoded.type == TPI_X11_PRESS;
    if (button <= RIGHT) {
        int number = button == LEFT ? TP_MOUSE_LEFT : button == MIDDLE ? TP_MOUSE_MIDDLE : TP_MOUSE_RIGHT;
        tpi_clicks_add(number, down, decoded.x, decoded.y);
    } else if (button >= BACK) {
        tpi_clicks_add(TP_MOUSE_BACK + button - BACK, down, decoded.x, decoded.y);
    } else if (down) {
        tpi_waiting_clicks.wheel_away += (float)((button == WHEEL_AWAY) - (button == WHEEL_TOWARDS));
        tpi_waiting_clicks.wheel_right += (float)((button == WHEEL_RIGHT) - (button == WHEEL_LEFT));
    }
    return true;
}

static int tpi_on_x11_press(void *display, void *event, void *bytes) {
    return tpi_on_x11_button(tpi_x11.chained_press, display, event, bytes);
}

static int tpi_on_x11_release(void *display, void *event, void *bytes) {
    return tpi_on_x11_button(tpi_x11.chained_release, display, event, bytes);
}

/* Sets the function pointer at `function` from a library that raylib has loaded. It loads none itself. */
static inline bool tpi_find_loaded(const char *library, const char *name, void *function) {
    void *handle = dlopen(library, RTLD_LAZY | RTLD_NOLOAD);
    if (!handle) return false;
    void *address = dlsym(handle, name);
    memcpy(function, (const void *)&address, sizeof address);
    dlclose(handle);
    return address != NULL;
}

/* raylib's handle doesn't lead to its connection, but its OpenGL context does. */
static inline bool tpi_clicks_start(void *handle) {
    (void)handle;
    void *(*current_display)(void);
    bool found = (tpi_find_loaded("libGLX.so.0", "glXGetCurrentDisplay", (void *)&current_display) ||
                  tpi_find_loaded("libGL.so.1", "glXGetCurrentDisplay", (void *)&current_display)) &&
                 tpi_find_loaded("libX11.so.6", "XESetWireToEvent", (void *)&tpi_x11.set_decoder) &&
                 tpi_find_loaded("libX11.so.6", "XLockDisplay", (void *)&tpi_x11.lock) &&
                 tpi_find_loaded("libX11.so.6", "XUnlockDisplay", (void *)&tpi_x11.unlock);
    tpi_x11.display = found ? current_display() : NULL;
    if (!tpi_x11.display) return false;
    tpi_x11.lock(tpi_x11.display);
    tpi_x11.chained_press = tpi_x11.set_decoder(tpi_x11.display, TPI_X11_PRESS, tpi_on_x11_press);
    tpi_x11.chained_release = tpi_x11.set_decoder(tpi_x11.display, TPI_X11_RELEASE, tpi_on_x11_release);
    tpi_x11.unlock(tpi_x11.display);
    return true;
}

static inline void tpi_clicks_take(tpi_clicks *clicks) {
    tpi_x11.lock(tpi_x11.display);
    tpi_clicks_move(clicks);
    tpi_x11.unlock(tpi_x11.display);
}

static inline void tpi_clicks_stop(void) {
    tpi_x11.set_decoder(tpi_x11.display, TPI_X11_PRESS, tpi_x11.chained_press);
    tpi_x11.set_decoder(tpi_x11.display, TPI_X11_RELEASE, tpi_x11.chained_release);
    tpi_waiting_clicks = (tpi_clicks){0};
}

#else

static inline bool tpi_clicks_start(void *handle) {
    (void)handle;
    return false;
}

static inline void tpi_clicks_take(tpi_clicks *clicks) {
    tpi_clicks_move(clicks);
}

static inline void tpi_clicks_stop(void) {}

#endif

#endif
