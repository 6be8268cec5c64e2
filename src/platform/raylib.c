/* raylib keeps only the state of the devices once a frame, which loses a quick click and all but the last turn of the
 * wheel. So the adapter listens to what raylib is built on. Where that is out of reach it polls raylib, and hears only
 * the mouse's buttons and wheel from the window system. */
#include <tickpoint/raylib.h>

#include "bridge.h"

#ifdef __EMSCRIPTEN__

#include <tickpoint/web.h>

/* raylib draws on the page's canvas, and sizes it itself. */
tp_raylib *tp_raylib_attach(tp_input *input) {
    return (tp_raylib *)tp_web_attach(input, &(tp_web_desc){.fixed_buffer = true});
}

void tp_raylib_update(tp_raylib *platform) {
    tp_web_update((tp_web *)platform);
}

void tp_raylib_detach(tp_raylib *platform) {
    tp_web_detach((tp_web *)platform);
}

#else

#include <string.h>

#include <raylib.h>

#include "glfw_shared.h"
#include "raylib_backend.h"
#include "raylib_clicks.h"
#include "sdl_shared.h"

#if defined(_WIN32)
#include "raylib_win32.h"
#elif defined(__APPLE__)
#include "raylib_cocoa.h"
#elif (defined(__linux__) && !defined(__ANDROID__)) || defined(__FreeBSD__)
#include "raylib_unix.h"
#else
#define tpi_clicks_start(handle, kind) TPI_UNHEARD
#define tpi_clicks_take tpi_clicks_move
#define tpi_clicks_stop() (void)0
#endif

/* raylib 5.5 leaves GetKeyName out of its header, and so a shared one doesn't export it. */
#define MAY_LACK_KEY_NAMES (RAYLIB_VERSION_MAJOR * 100 + RAYLIB_VERSION_MINOR == 505)
#if MAY_LACK_KEY_NAMES
TPI_DECLARE(const char *, GetKeyName, (int))
#endif

typedef const char *(*key_namer)(int key);

enum { BUTTONS = MOUSE_BUTTON_BACK + 1, PAD_SLOTS = 4 };

typedef struct glfw_callbacks {
    tpi_glfw_on_key key;
    tpi_glfw_on_button button;
    tpi_glfw_on_pair cursor, scroll;
    tpi_glfw_on_flag focus;
} glfw_callbacks;

struct tp_raylib {
    tpi_bridge bridge;
    tpi_backend_kind kind;
    tpi_backend backend;
    key_namer key_name;
    struct GLFWwindow *window; /* while it listens to GLFW */
    glfw_callbacks chained;
    bool watches_sdl;
    bool hears_clicks; /* from the window system */
    bool wayland;
    tpi_glfw_wheel wheel;
    bool on_screen;
    tp_vec2 corner;
    unsigned frames;

    /* What was last sent while polling. */
    bool keys[TPI_GLFW_KEYS];
    bool buttons[BUTTONS];
};

/* raylib has one window, and GLFW's callbacks are given nothing else. */
static tp_raylib *attached;

/* Listening to GLFW */

static void on_glfw_key(struct GLFWwindow *window, int key, int scancode, int action, int modifiers) {
    tpi_bridge_key(&attached->bridge, tpi_glfw_usage(key), action != TPI_GLFW_RELEASE, action == TPI_GLFW_REPEAT);
    if (attached->chained.key) attached->chained.key(window, key, scancode, action, modifiers);
}

static void on_glfw_button(struct GLFWwindow *window, int button, int action, int modifiers) {
    tpi_bridge_button(&attached->bridge, button + 1, action != TPI_GLFW_RELEASE);
    if (attached->chained.button) attached->chained.button(window, button, action, modifiers);
}

static void on_glfw_cursor(struct GLFWwindow *window, double x, double y) {
    tpi_bridge_position(&attached->bridge, x, y, attached->corner);
    if (attached->chained.cursor) attached->chained.cursor(window, x, y);
}

static void on_glfw_scroll(struct GLFWwindow *window, double left, double away) {
    tpi_glfw_send_wheel(&attached->bridge, left, away, attached->wheel);
    if (attached->chained.scroll) attached->chained.scroll(window, left, away);
}

static void on_glfw_focus(struct GLFWwindow *window, int focused) {
    tpi_bridge_focus(&attached->bridge, focused);
    if (attached->chained.focus) attached->chained.focus(window, focused);
}

static glfw_callbacks swap_glfw_callbacks(const tp_raylib *platform, glfw_callbacks set) {
    const tpi_backend *glfw = &platform->backend;
    return (glfw_callbacks){
        glfw->glfwSetKeyCallback(platform->window, set.key),
        glfw->glfwSetMouseButtonCallback(platform->window, set.button),
        glfw->glfwSetCursorPosCallback(platform->window, set.cursor),
        glfw->glfwSetScrollCallback(platform->window, set.scroll),
        glfw->glfwSetWindowFocusCallback(platform->window, set.focus),
    };
}

/* raylib itself calls the functions that set callbacks, so they are there if these are. */
static void listen_to_glfw(tp_raylib *platform) {
    const tpi_backend *glfw = &platform->backend;
    bool linked = glfw->glfwGetCurrentContext && glfw->glfwGetCursorPos && glfw->glfwGetWindowSize;
    platform->window = linked ? glfw->glfwGetCurrentContext() : NULL;
    if (!platform->window) return;
    platform->wayland = glfw->glfwGetPlatform && glfw->glfwGetPlatform() == TPI_GLFW_WAYLAND;
    int major = 3, minor = 4;
    if (glfw->glfwGetVersion) glfw->glfwGetVersion(&major, &minor, NULL);
    platform->wheel = tpi_glfw_find_wheel(platform->wayland, major, minor);
    platform->chained = swap_glfw_callbacks(
        platform, (glfw_callbacks){on_glfw_key, on_glfw_button, on_glfw_cursor, on_glfw_scroll, on_glfw_focus});
}

/* No callback tells of a warp, nor of the cursor in a window that opens under it. */
static void read_glfw_cursor(tp_raylib *platform) {
    tpi_bridge *bridge = &platform->bridge;
    double x, y;
    platform->backend.glfwGetCursorPos(platform->window, &x, &y);
    if (!bridge->has_last && IsCursorOnScreen()) tpi_bridge_position(bridge, x, y, platform->corner);
    tpi_bridge_warp(bridge, x, y);
}

/* Listening to SDL */

/* raylib 5.5 doesn't follow the focus on SDL. */
static void read_focus(tp_raylib *platform) {
    bool focused = platform->watches_sdl ? platform->backend.SDL_GetKeyboardFocus() != NULL : IsWindowFocused();
    if (focused != platform->bridge.focused) tpi_bridge_focus(&platform->bridge, focused);
}

static tp_vec2 sdl_pair(tpi_sdl_number x, tpi_sdl_number y, bool sdl3) {
    return sdl3 ? (tp_vec2){x.sdl3, y.sdl3} : (tp_vec2){(float)x.sdl2, (float)y.sdl2};
}

static int on_sdl_event(void *user, void *event) {
    tp_raylib *platform = user;
    tpi_bridge *bridge = &platform->bridge;
    bool sdl3 = !platform->backend.SDL_DelEventWatch;
    uint32_t type;
    memcpy(&type, event, sizeof type);
    bool is_key = type == TPI_SDL_KEY_DOWN || type == TPI_SDL_KEY_UP;
    if (!is_key && (type < TPI_SDL_MOTION || type > TPI_SDL_WHEEL)) return 0; /* others may come on any thread */

    tpi_sdl_event_body body;
    memcpy(&body, (const char *)event + (sdl3 ? 16 : 8), sizeof body);
    if (!bridge->focused) read_focus(platform);
    if (is_key) {
        tpi_bridge_key(bridge, body.key.scancode, type == TPI_SDL_KEY_DOWN,
                       sdl3 ? body.key.sdl3_repeat : body.key.sdl2_repeat);
    } else if (type == TPI_SDL_WHEEL) {
        tpi_bridge_wheel(bridge, sdl3 ? body.wheel.sdl3_x : body.wheel.sdl2_x,
                         sdl3 ? body.wheel.sdl3_y : body.wheel.sdl2_y);
    } else {
        tpi_bridge_cursor(bridge, sdl_pair(body.mouse.x, body.mouse.y, sdl3), platform->corner);
        if (type == TPI_SDL_MOTION) {
            tpi_bridge_motion(bridge, sdl_pair(body.mouse.motion_x, body.mouse.motion_y, sdl3));
        } else {
            tpi_bridge_button(bridge, tpi_sdl_mouse_button(body.mouse.button), type == TPI_SDL_BUTTON_DOWN);
        }
    }
    return 0;
}

static void listen_to_sdl(tp_raylib *platform) {
    const tpi_backend *sdl = &platform->backend;
    platform->watches_sdl =
        sdl->SDL_AddEventWatch && sdl->SDL_GetKeyboardFocus && (sdl->SDL_DelEventWatch || sdl->SDL_RemoveEventWatch);
    if (platform->watches_sdl) sdl->SDL_AddEventWatch(on_sdl_event, platform);
}

/* Listening to the window system, for the mouse alone */

static void listen_to_window_system(tp_raylib *platform) {
    tpi_hearing hearing = tpi_clicks_start(GetWindowHandle(), platform->kind);
    platform->hears_clicks = hearing != TPI_UNHEARD;
    platform->wayland = hearing == TPI_HEARD_ON_WAYLAND;
    if (platform->hears_clicks) return;
    tp_log_write(
        &tp_input_settings(platform->bridge.input)->log,
        "this raylib hides its events, so a click shorter than a frame is lost; link a static raylib on GLFW or SDL");
}

static void stop_listening(tp_raylib *platform) {
    const tpi_backend *sdl = &platform->backend;
    if (platform->window) swap_glfw_callbacks(platform, platform->chained);
    if (platform->hears_clicks) tpi_clicks_stop();
    tpi_waiting_clicks = (tpi_clicks){0};
    if (!platform->watches_sdl) return;
    (sdl->SDL_DelEventWatch ? sdl->SDL_DelEventWatch : sdl->SDL_RemoveEventWatch)(on_sdl_event, platform);
}

/* Polling raylib */

static bool is_polled(const tp_raylib *platform) {
    return !platform->window && !platform->watches_sdl;
}

static void set_key(tp_raylib *platform, int key, bool down) {
    if (key >= TPI_GLFW_KEYS || platform->keys[key] == down) return;
    platform->keys[key] = down;
    tpi_bridge_key(&platform->bridge, tpi_glfw_usage(key), down, false);
}

/* The queue has the presses in their order, even those that were over within the frame. */
static void poll_key_presses(tp_raylib *platform) {
    for (int key; (key = GetKeyPressed()) != 0;) {
        set_key(platform, key, false);
        set_key(platform, key, true);
    }
}

/* SetMouseScale and SetMouseOffset change GetMousePosition. On the desktop, the first finger is the mouse without
 * them. */
static Vector2 polled_cursor(const tp_raylib *platform) {
    bool desktop = platform->kind != TPI_BACKEND_OTHER || platform->hears_clicks;
    return desktop ? GetTouchPosition(0) : GetMousePosition();
}

static void poll_cursor(tp_raylib *platform, bool clicks_moved_it) {
    tpi_bridge *bridge = &platform->bridge;
    Vector2 at = polled_cursor(platform), delta = GetMouseDelta();
    bool moved = clicks_moved_it || (double)at.x != bridge->last_x || (double)at.y != bridge->last_y;
    /* Only GLFW moves a locked position, which is better than a delta that SetMouseScale changes. */
    if (bridge->lock == TP_LOCK_LOCKED && platform->kind != TPI_BACKEND_GLFW) {
        tpi_bridge_motion(bridge, (tp_vec2){delta.x, delta.y});
    } else if (moved || (IsCursorOnScreen() && !bridge->has_last)) {
        tpi_bridge_position(bridge, (double)at.x, (double)at.y, platform->corner);
    }
}

/* raylib's numbers are GLFW's, so what it calls SIDE and EXTRA are back and forward. */
static void set_button(tp_raylib *platform, int button, bool down) {
    if (button >= BUTTONS || platform->buttons[button] == down) return;
    platform->buttons[button] = down;
    tpi_bridge_button(&platform->bridge, button + 1, down);
}

static void poll_mouse(tp_raylib *platform) {
    tpi_bridge *bridge = &platform->bridge;
    tpi_clicks heard = {0};
    if (platform->hears_clicks) {
        tpi_clicks_take(&heard);
    } else {
        Vector2 wheel = GetMouseWheelMoveV();
        heard.wheel_right = platform->kind == TPI_BACKEND_SDL ? wheel.x : -wheel.x;
        heard.wheel_away = wheel.y;
    }
    for (const tpi_button_edge *click = heard.list; click < heard.list + heard.count; click++) {
        tpi_bridge_cursor(bridge, click->at, platform->corner);
        set_button(platform, click->button - 1, click->down);
    }
    poll_cursor(platform, heard.count > 0);
    if (heard.wheel_right != 0 || heard.wheel_away != 0) tpi_bridge_wheel(bridge, heard.wheel_right, heard.wheel_away);
    /* What was heard may be ahead of raylib. In a frame without any, raylib's word ends a press whose release was
     * missed. */
    if (heard.count > 0) return;
    for (int button = 0; button < BUTTONS; button++) set_button(platform, button, IsMouseButtonDown(button));
}

/* Nothing says when a key came up, so releases go last, which keeps a quick chord or Shift-click whole. */
static void poll_keys_and_mouse(tp_raylib *platform) {
    poll_key_presses(platform);
    poll_mouse(platform);
    for (int key = KEY_SPACE; key < TPI_GLFW_KEYS; key++) set_key(platform, key, IsKeyDown(key));
}

/* What is read from raylib on every backend */

/* On GLFW, raylib counts every joystick as a gamepad, and one with no mapping then rests for ever. Where GLFW can't be
 * asked, a pad shows itself by its first press. */
static bool is_gamepad(tp_raylib *platform, int slot, uint32_t buttons, const float *axes) {
    if (platform->kind != TPI_BACKEND_GLFW || tpi_pad_find(&platform->bridge, (uint32_t)slot)) return true;
    if (platform->window && platform->backend.glfwJoystickIsGamepad)
        return platform->backend.glfwJoystickIsGamepad(slot);
    bool moved = buttons != 0;
    for (int i = 0; i < TP_PAD_AXIS_COUNT; i++) moved |= i < TP_PAD_TRIGGER_LEFT ? axes[i] != 0 : axes[i] > 0;
    return moved;
}

/* raylib itself shows nothing of a joystick, so only GLFW can. */
static bool read_joystick(tp_raylib *platform, int slot) {
    const tpi_backend *found = &platform->backend;
    tpi_glfw_joysticks glfw = {found->glfwJoystickIsGamepad, found->glfwGetJoystickName,    found->glfwGetJoystickGUID,
                               found->glfwGetJoystickAxes,   found->glfwGetJoystickButtons, found->glfwGetJoystickHats};
    bool linked = glfw.is_gamepad && glfw.name && glfw.guid && glfw.axes && glfw.buttons && glfw.hats;
    return platform->window && linked && tpi_glfw_read_joystick(&platform->bridge, &glfw, slot);
}

static void read_controllers(tp_raylib *platform) {
    static const GamepadButton theirs[TP_PAD_MISC] = {
        GAMEPAD_BUTTON_RIGHT_FACE_DOWN, GAMEPAD_BUTTON_RIGHT_FACE_RIGHT, GAMEPAD_BUTTON_RIGHT_FACE_LEFT,
        GAMEPAD_BUTTON_RIGHT_FACE_UP,   GAMEPAD_BUTTON_MIDDLE_RIGHT,     GAMEPAD_BUTTON_MIDDLE_LEFT,
        GAMEPAD_BUTTON_MIDDLE,          GAMEPAD_BUTTON_LEFT_TRIGGER_1,   GAMEPAD_BUTTON_RIGHT_TRIGGER_1,
        GAMEPAD_BUTTON_LEFT_FACE_UP,    GAMEPAD_BUTTON_LEFT_FACE_DOWN,   GAMEPAD_BUTTON_LEFT_FACE_LEFT,
        GAMEPAD_BUTTON_LEFT_FACE_RIGHT, GAMEPAD_BUTTON_LEFT_THUMB,       GAMEPAD_BUTTON_RIGHT_THUMB,
    };
    for (int slot = 0; slot < TPI_GLFW_SLOTS; slot++) {
        if (read_joystick(platform, slot)) continue;
        if (slot >= PAD_SLOTS) {
            tpi_controller_poll(&platform->bridge, (uint32_t)slot, NULL, NULL, false);
            continue;
        }
        uint32_t buttons = 0;
        float axes[TP_PAD_AXIS_COUNT];
        for (int i = 0; i < TP_PAD_MISC; i++) {
            buttons |= (uint32_t)IsGamepadButtonDown(slot, (int)theirs[i]) << i;
        }
        for (int i = 0; i < TP_PAD_AXIS_COUNT; i++) axes[i] = GetGamepadAxisMovement(slot, i);
        /* On SDL a trigger reads -1 until it is first pulled, and from then on runs from 0 to 1. */
        for (int i = TP_PAD_TRIGGER_LEFT; platform->kind == TPI_BACKEND_SDL && i < TP_PAD_AXIS_COUNT; i++) {
            axes[i] = axes[i] > 0 ? 2 * axes[i] - 1 : -1;
        }
        bool present = IsGamepadAvailable(slot) && is_gamepad(platform, slot, buttons, axes);
        tpi_controller *pad =
            tpi_controller_poll(&platform->bridge, (uint32_t)slot, present ? GetGamepadName(slot) : NULL, NULL, false);
        if (pad) tpi_glfw_send_pad(&platform->bridge, pad, buttons, axes);
    }
}

static void read_text(tpi_bridge *bridge) {
    if (!bridge->applied.text_entry) return;
    for (int character; (character = GetCharPressed()) != 0;) tpi_bridge_character(bridge, (uint32_t)character);
}

/* Asking after the ISO key, which some systems lack, would put a warning in raylib's log. */
static void read_labels(tp_raylib *platform) {
    if (platform->kind != TPI_BACKEND_GLFW || !platform->key_name) return;
    for (int key = KEY_APOSTROPHE; key <= KEY_GRAVE; key++) {
        int usage = tpi_glfw_usage(key);
        if (usage) tpi_bridge_label_text(&platform->bridge, usage, platform->key_name(key));
    }
}

/* On Windows and X11, GLFW's positions are pixels even on a HiDPI display, which shows in raylib's scaling them. */
static tp_vec2 size_in_cursor_units(const tp_raylib *platform, tp_vec2 points, tp_vec2 pixels) {
    if (platform->window) {
        int width, height;
        platform->backend.glfwGetWindowSize(platform->window, &width, &height);
        return (tp_vec2){(float)width, (float)height};
    }
#ifdef __APPLE__
    (void)pixels;
    return points;
#else
    bool scaled =
        platform->kind == TPI_BACKEND_GLFW && !platform->wayland && GetMousePosition().x != polled_cursor(platform).x;
    return scaled ? pixels : points;
#endif
}

static void read_window(tp_raylib *platform) {
    tp_vec2 points = {(float)GetScreenWidth(), (float)GetScreenHeight()};
    tp_vec2 pixels = {(float)GetRenderWidth(), (float)GetRenderHeight()};
    float scale = points.x > 0 ? pixels.x / points.x : 0;
    tpi_bridge_resize(&platform->bridge, size_in_cursor_units(platform, points, pixels), pixels, scale);
    if (platform->wayland) return; /* where asking puts a warning in raylib's log */
    Vector2 corner = GetWindowPosition();
    platform->corner = (tp_vec2){corner.x, corner.y};
}

/* Requests */

/* Showing or hiding the cursor would end a lock. */
static void show_cursor(tp_cursor_shape shape, tp_lock lock) {
    if (lock == TP_LOCK_LOCKED) return;
    if (shape == TP_CURSOR_HIDDEN) {
        HideCursor();
    } else {
        ShowCursor();
    }
}

static bool set_lock(tpi_bridge *bridge, tp_lock lock) {
    if (lock == TP_LOCK_CONFINED) return false;
    if (lock == bridge->lock) return true;
    /* Both calls warp the cursor to the middle of the window, and the next motion is measured from where it ends. */
    int x = GetScreenWidth() / 2, y = GetScreenHeight() / 2;
    if (lock == TP_LOCK_LOCKED) {
        DisableCursor();
    } else {
        EnableCursor();
        x = (int)bridge->cursor.x;
        y = (int)bridge->cursor.y;
        SetMousePosition(x, y);
        show_cursor(bridge->applied.cursor, lock);
    }
    bridge->last_x = x;
    bridge->last_y = y;
    bridge->has_last = true;
    return true;
}

static void set_cursor(tpi_bridge *bridge, tp_cursor_shape shape) {
    static const MouseCursor cursors[TP_CURSOR_HIDDEN + 1] = {
        [TP_CURSOR_HAND] = MOUSE_CURSOR_POINTING_HAND,    [TP_CURSOR_TEXT] = MOUSE_CURSOR_IBEAM,
        [TP_CURSOR_CROSSHAIR] = MOUSE_CURSOR_CROSSHAIR,   [TP_CURSOR_MOVE] = MOUSE_CURSOR_RESIZE_ALL,
        [TP_CURSOR_RESIZE_X] = MOUSE_CURSOR_RESIZE_EW,    [TP_CURSOR_RESIZE_Y] = MOUSE_CURSOR_RESIZE_NS,
        [TP_CURSOR_FORBIDDEN] = MOUSE_CURSOR_NOT_ALLOWED,
    };
    SetMouseCursor((int)cursors[shape]);
    show_cursor(shape, bridge->lock);
}

static void rumble(tpi_bridge *bridge, const tp_rumble_request *request) {
    /* GLFW has no rumble, and raylib would log that each time. */
    if (((tp_raylib *)bridge)->kind == TPI_BACKEND_GLFW || !tpi_pad_find(bridge, request->device)) return;
    SetGamepadVibration((int)request->device, request->low, request->high, request->seconds);
}

static double seconds(tpi_bridge *bridge) {
    (void)bridge;
    return GetTime();
}

/* Attaching, updating and detaching */

static key_namer find_key_name(void) {
#if MAY_LACK_KEY_NAMES
    struct {
        key_namer GetKeyName;
    } found;
    TPI_FIND(const char *, GetKeyName, (int))
    return found.GetKeyName;
#else
    return GetKeyName;
#endif
}

/* raylib has no function that names its backend. Its window's handle tells SDL from the default, which is GLFW. */
static tpi_backend_kind backend_by_handle(const tpi_backend *found) {
    void *handle = GetWindowHandle();
    if (!handle) return TPI_BACKEND_OTHER;
#ifdef _WIN32
    (void)found;
    return IsWindow(handle) ? TPI_BACKEND_GLFW : TPI_BACKEND_SDL;
#else
    return found->SDL_GL_GetCurrentWindow && found->SDL_GL_GetCurrentWindow() == handle ? TPI_BACKEND_SDL
                                                                                        : TPI_BACKEND_GLFW;
#endif
}

/* Names of keys tell all the backends apart, as each names the space bar in its own way. */
static tpi_backend_kind backend_by_key_names(key_namer key_name) {
    const char *space = key_name(KEY_SPACE);
#ifdef _WIN32
    if (!space && !key_name(KEY_APOSTROPHE)) return TPI_BACKEND_OTHER; /* the Win32 backend names no key at all */
#endif
    return !space ? TPI_BACKEND_GLFW : strcmp(space, "Space") == 0 ? TPI_BACKEND_SDL : TPI_BACKEND_OTHER;
}

tp_raylib *tp_raylib_attach(tp_input *input) {
    static const tpi_driver driver = {
        .set_lock = set_lock, .set_cursor = set_cursor, .rumble = rumble, .seconds = seconds};
    if (!IsWindowReady()) return tpi_bridge_refuse(input, "tp_raylib_attach", "there is no window");
    if (attached) return tpi_bridge_refuse(input, "tp_raylib_attach", "the window has an adapter already");
    tp_raylib *platform = attached = tpi_bridge_open(input, sizeof *platform, &driver);
    if (!platform) return NULL;
    platform->backend = tpi_find_backend();
    platform->key_name = find_key_name();
    platform->kind =
        platform->key_name ? backend_by_key_names(platform->key_name) : backend_by_handle(&platform->backend);
#ifdef __APPLE__
    platform->bridge.caps_lock_toggles = platform->kind == TPI_BACKEND_GLFW;
#endif
    if (platform->kind == TPI_BACKEND_GLFW) listen_to_glfw(platform);
    if (platform->kind == TPI_BACKEND_SDL) listen_to_sdl(platform);
    if (is_polled(platform)) listen_to_window_system(platform);
    read_window(platform);
    return platform;
}

void tp_raylib_update(tp_raylib *platform) {
    tpi_bridge *bridge = &platform->bridge;
    if (platform->frames++ % TPI_GLFW_LAYOUT_FRAMES == 0) read_labels(platform);
    /* Focus comes first, so that the releases which its loss brings are no taps. */
    read_focus(platform);
    read_window(platform);
    if (is_polled(platform)) poll_keys_and_mouse(platform);
    if (platform->window) read_glfw_cursor(platform);
    if (platform->on_screen && !IsCursorOnScreen()) tpi_bridge_leave(bridge);
    platform->on_screen = IsCursorOnScreen();
    read_text(bridge);
    read_controllers(platform);
    tpi_bridge_update(bridge);
}

void tp_raylib_detach(tp_raylib *platform) {
    if (!platform) return;
    stop_listening(platform);
    attached = NULL;
    tpi_bridge_stop(&platform->bridge);
    if (platform->bridge.applied.cursor != TP_CURSOR_ARROW) set_cursor(&platform->bridge, TP_CURSOR_ARROW);
    tpi_bridge_free(&platform->bridge);
}

#endif
