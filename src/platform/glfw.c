#include <tickpoint/glfw.h>

#include <string.h>

#ifndef GLFW_INCLUDE_NONE
#define GLFW_INCLUDE_NONE
#endif
#include <GLFW/glfw3.h>

#include "glfw_shared.h"

#define HAS_GLFW_3_4 (GLFW_VERSION_MAJOR * 100 + GLFW_VERSION_MINOR >= 304)

/* GLFW 3.3 is built for one window system, which it names in its version. */
#if HAS_GLFW_3_4
#define RUNS_ON(platform, name) (glfwGetPlatform() == (platform))
#else
#define RUNS_ON(platform, name) (strstr(glfwGetVersionString(), name) != NULL)
#endif

typedef struct callbacks {
    GLFWkeyfun key;
    GLFWcharfun character;
    GLFWmousebuttonfun button;
    GLFWcursorposfun cursor;
    GLFWcursorenterfun enter;
    GLFWscrollfun scroll;
    GLFWwindowfocusfun focus;
    GLFWwindowposfun position;
    GLFWwindowsizefun size;
    GLFWframebuffersizefun framebuffer;
    GLFWwindowcontentscalefun scale;
} callbacks;

struct tp_glfw {
    tpi_bridge bridge;
    GLFWwindow *window;
    tp_glfw *next;
    callbacks chained;
    GLFWcursor *shapes[TP_CURSOR_HIDDEN + 1];
    tp_vec2 corner;
    bool cocoa;
    tpi_glfw_wheel wheel;
    unsigned frames;
    int old_mode, old_raw;
};

/* A callback is given only its window, whose one user pointer is the game's. Like GLFW's own state, this list belongs
 * to the main thread. */
static tp_glfw *attached;

static tp_glfw *adapter_of(const GLFWwindow *window) {
    tp_glfw *platform = attached;
    while (platform && platform->window != window) platform = platform->next;
    return platform;
}

static void read_size(tp_glfw *platform) {
    int width, height, pixel_width, pixel_height;
    glfwGetWindowSize(platform->window, &width, &height);
    glfwGetFramebufferSize(platform->window, &pixel_width, &pixel_height);
    float scale = 0;
    glfwGetWindowContentScale(platform->window, &scale, NULL);
    tpi_bridge_resize(&platform->bridge, (tp_vec2){(float)width, (float)height},
                      (tp_vec2){(float)pixel_width, (float)pixel_height}, scale);
}

static void on_key(GLFWwindow *window, int key, int scancode, int action, int modifiers) {
    tp_glfw *platform = adapter_of(window);
    if (!platform) return;
    tpi_bridge_key(&platform->bridge, tpi_glfw_usage(key), action != GLFW_RELEASE, action == GLFW_REPEAT);
    if (platform->chained.key) platform->chained.key(window, key, scancode, action, modifiers);
}

static void on_character(GLFWwindow *window, unsigned character) {
    tp_glfw *platform = adapter_of(window);
    if (!platform) return;
    tpi_bridge_character(&platform->bridge, character);
    if (platform->chained.character) platform->chained.character(window, character);
}

static void on_button(GLFWwindow *window, int button, int action, int modifiers) {
    tp_glfw *platform = adapter_of(window);
    if (!platform) return;
    /* A window that opens under a still mouse hears of no position before the click. */
    if (!platform->bridge.has_last && action == GLFW_PRESS) {
        double x, y;
        glfwGetCursorPos(window, &x, &y);
        tpi_bridge_cursor(&platform->bridge, (tp_vec2){(float)x, (float)y}, platform->corner);
    }
    tpi_bridge_button(&platform->bridge, button + 1, action == GLFW_PRESS);
    if (platform->chained.button) platform->chained.button(window, button, action, modifiers);
}

static void on_cursor(GLFWwindow *window, double x, double y) {
    tp_glfw *platform = adapter_of(window);
    if (!platform) return;
    tpi_bridge_position(&platform->bridge, x, y, platform->corner);
    if (platform->chained.cursor) platform->chained.cursor(window, x, y);
}

static void on_enter(GLFWwindow *window, int entered) {
    tp_glfw *platform = adapter_of(window);
    if (!platform) return;
    if (!entered) tpi_bridge_leave(&platform->bridge);
    if (platform->chained.enter) platform->chained.enter(window, entered);
}

static void on_scroll(GLFWwindow *window, double left, double away) {
    tp_glfw *platform = adapter_of(window);
    if (!platform) return;
    tpi_glfw_send_wheel(&platform->bridge, left, away, platform->wheel);
    if (platform->chained.scroll) platform->chained.scroll(window, left, away);
}

static void on_focus(GLFWwindow *window, int focused) {
    tp_glfw *platform = adapter_of(window);
    if (!platform) return;
    tpi_bridge_focus(&platform->bridge, focused);
    if (platform->chained.focus) platform->chained.focus(window, focused);
}

static void on_position(GLFWwindow *window, int x, int y) {
    tp_glfw *platform = adapter_of(window);
    if (!platform) return;
    platform->corner = (tp_vec2){(float)x, (float)y};
    platform->bridge.may_jump = true;
    if (platform->chained.position) platform->chained.position(window, x, y);
}

static void on_size(GLFWwindow *window, int width, int height) {
    tp_glfw *platform = adapter_of(window);
    if (!platform) return;
    read_size(platform);
    if (platform->chained.size) platform->chained.size(window, width, height);
}

static void on_framebuffer(GLFWwindow *window, int width, int height) {
    tp_glfw *platform = adapter_of(window);
    if (!platform) return;
    read_size(platform);
    if (platform->chained.framebuffer) platform->chained.framebuffer(window, width, height);
}

static void on_scale(GLFWwindow *window, float x, float y) {
    tp_glfw *platform = adapter_of(window);
    if (!platform) return;
    read_size(platform);
    if (platform->chained.scale) platform->chained.scale(window, x, y);
}

static callbacks swap_callbacks(GLFWwindow *window, callbacks set) {
    return (callbacks){
        glfwSetKeyCallback(window, set.key),
        glfwSetCharCallback(window, set.character),
        glfwSetMouseButtonCallback(window, set.button),
        glfwSetCursorPosCallback(window, set.cursor),
        glfwSetCursorEnterCallback(window, set.enter),
        glfwSetScrollCallback(window, set.scroll),
        glfwSetWindowFocusCallback(window, set.focus),
        glfwSetWindowPosCallback(window, set.position),
        glfwSetWindowSizeCallback(window, set.size),
        glfwSetFramebufferSizeCallback(window, set.framebuffer),
        glfwSetWindowContentScaleCallback(window, set.scale),
    };
}

static void set_mode(tp_glfw *platform, int mode, int raw) {
    if (glfwRawMouseMotionSupported()) glfwSetInputMode(platform->window, GLFW_RAW_MOUSE_MOTION, raw);
    glfwSetInputMode(platform->window, GLFW_CURSOR, mode);
    glfwGetCursorPos(platform->window, &platform->bridge.last_x, &platform->bridge.last_y);
    platform->bridge.has_last = true;
}

static bool set_lock(tpi_bridge *bridge, tp_lock lock) {
    int mode = lock == TP_LOCK_LOCKED ? GLFW_CURSOR_DISABLED : GLFW_CURSOR_NORMAL;
#if HAS_GLFW_3_4
    if (lock == TP_LOCK_CONFINED && ((tp_glfw *)bridge)->cocoa) return false; /* GLFW hasn't implemented it there */
    if (lock == TP_LOCK_CONFINED) mode = GLFW_CURSOR_CAPTURED;
#else
    if (lock == TP_LOCK_CONFINED) return false;
#endif
    set_mode((tp_glfw *)bridge, mode, GLFW_TRUE);
    return true;
}

/* Returns NULL, which GLFW shows as an arrow, for a shape that it lacks. Its hidden mode can't be combined with
 * confinement, but an empty picture can. */
static GLFWcursor *create_cursor(tp_cursor_shape shape) {
    static const int standard[TP_CURSOR_HIDDEN] = {
        [TP_CURSOR_HAND] = GLFW_HAND_CURSOR,
        [TP_CURSOR_TEXT] = GLFW_IBEAM_CURSOR,
        [TP_CURSOR_CROSSHAIR] = GLFW_CROSSHAIR_CURSOR,
        [TP_CURSOR_RESIZE_X] = GLFW_HRESIZE_CURSOR,
        [TP_CURSOR_RESIZE_Y] = GLFW_VRESIZE_CURSOR,
#if HAS_GLFW_3_4
        [TP_CURSOR_MOVE] = GLFW_RESIZE_ALL_CURSOR,
        [TP_CURSOR_FORBIDDEN] = GLFW_NOT_ALLOWED_CURSOR,
#endif
    };
    unsigned char clear[4] = {0};
    if (shape == TP_CURSOR_HIDDEN) return glfwCreateCursor(&(GLFWimage){1, 1, clear}, 0, 0);
    return standard[shape] ? glfwCreateStandardCursor(standard[shape]) : NULL;
}

static void set_cursor(tpi_bridge *bridge, tp_cursor_shape shape) {
    tp_glfw *platform = (tp_glfw *)bridge;
    if (!platform->shapes[shape]) platform->shapes[shape] = create_cursor(shape);
    glfwSetCursor(platform->window, platform->shapes[shape]);
}

static void read_labels(tpi_bridge *bridge) {
    for (int key = GLFW_KEY_APOSTROPHE; key < TPI_GLFW_LABELLED_KEYS; key++) {
        int usage = tpi_glfw_usage(key);
        if (usage && glfwGetKeyScancode(key) >= 0) tpi_bridge_label_text(bridge, usage, glfwGetKeyName(key, 0));
    }
}

static void read_controllers(tpi_bridge *bridge) {
    static const tp_pad_button in_glfw_order[GLFW_GAMEPAD_BUTTON_LAST + 1] = {
        TP_PAD_A,
        TP_PAD_B,
        TP_PAD_X,
        TP_PAD_Y,
        TP_PAD_SHOULDER_LEFT,
        TP_PAD_SHOULDER_RIGHT,
        TP_PAD_BACK,
        TP_PAD_START,
        TP_PAD_GUIDE,
        TP_PAD_STICK_LEFT_PRESS,
        TP_PAD_STICK_RIGHT_PRESS,
        TP_PAD_DPAD_UP,
        TP_PAD_DPAD_RIGHT,
        TP_PAD_DPAD_DOWN,
        TP_PAD_DPAD_LEFT,
    };
    const tpi_glfw_joysticks joysticks = {glfwJoystickIsGamepad, glfwGetJoystickName,    glfwGetJoystickGUID,
                                          glfwGetJoystickAxes,   glfwGetJoystickButtons, glfwGetJoystickHats};
    for (int slot = 0; slot < TPI_GLFW_SLOTS; slot++) {
        if (tpi_glfw_read_joystick(bridge, &joysticks, slot)) continue;
        GLFWgamepadstate state;
        const char *name = glfwGetGamepadState(slot, &state) ? glfwGetGamepadName(slot) : NULL;
        tpi_controller *pad =
            tpi_controller_poll(bridge, (uint32_t)slot, name, name ? glfwGetJoystickGUID(slot) : NULL, false);
        if (!pad) continue;
        uint32_t buttons = 0;
        for (int i = 0; i <= GLFW_GAMEPAD_BUTTON_LAST; i++) buttons |= (uint32_t)state.buttons[i] << in_glfw_order[i];
        tpi_glfw_send_pad(bridge, pad, buttons, state.axes);
    }
}

static void read_window_system(tp_glfw *platform) {
    int major, minor, x = 0, y = 0;
    glfwGetVersion(&major, &minor, NULL);
    bool wayland = RUNS_ON(GLFW_PLATFORM_WAYLAND, "Wayland");
    platform->cocoa = RUNS_ON(GLFW_PLATFORM_COCOA, "Cocoa");
    platform->bridge.caps_lock_toggles = platform->cocoa;
    platform->wheel = tpi_glfw_find_wheel(wayland, major, minor);
    /* On Wayland, asking would raise an error in the game's callback. */
    if (!wayland) glfwGetWindowPos(platform->window, &x, &y);
    platform->corner = (tp_vec2){(float)x, (float)y};
}

static double seconds(tpi_bridge *bridge) {
    (void)bridge;
    return glfwGetTime();
}

tp_glfw *tp_glfw_attach(tp_input *input, GLFWwindow *window) {
    static const tpi_driver driver = {.set_lock = set_lock, .set_cursor = set_cursor, .seconds = seconds};
    if (!window) return tpi_bridge_refuse(input, "tp_glfw_attach", "there is no window");
    if (adapter_of(window)) return tpi_bridge_refuse(input, "tp_glfw_attach", "the window has an adapter already");
    tp_glfw *platform = tpi_bridge_open(input, sizeof *platform, &driver);
    if (!platform) return NULL;
    platform->window = window;
    platform->next = attached;
    attached = platform;
    platform->old_mode = glfwGetInputMode(window, GLFW_CURSOR);
    platform->old_raw = glfwGetInputMode(window, GLFW_RAW_MOUSE_MOTION);
    platform->chained =
        swap_callbacks(window, (callbacks){on_key, on_character, on_button, on_cursor, on_enter, on_scroll, on_focus,
                                           on_position, on_size, on_framebuffer, on_scale});
    read_size(platform);
    read_window_system(platform);
    tp_glfw_update(platform);
    return platform;
}

void tp_glfw_update(tp_glfw *platform) {
    if (platform->frames++ % TPI_GLFW_LAYOUT_FRAMES == 0) read_labels(&platform->bridge);
    read_controllers(&platform->bridge);
    /* glfwSetCursorPos calls nobody back. */
    double x, y;
    glfwGetCursorPos(platform->window, &x, &y);
    tpi_bridge_warp(&platform->bridge, x, y);
    tpi_bridge_update(&platform->bridge);
}

void tp_glfw_detach(tp_glfw *platform) {
    if (!platform) return;
    tpi_bridge_stop(&platform->bridge);
    if (platform->bridge.applied.lock_serial) set_mode(platform, platform->old_mode, platform->old_raw);
    for (int i = 0; i <= TP_CURSOR_HIDDEN; i++) glfwDestroyCursor(platform->shapes[i]);
    swap_callbacks(platform->window, platform->chained);
    tp_glfw **link = &attached;
    while (*link != platform) link = &(*link)->next;
    *link = platform->next;
    tpi_bridge_free(&platform->bridge);
}
