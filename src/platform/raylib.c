#include <tickpoint/raylib.h>

#include <raylib.h>

#include "glfw_shared.h"

enum { BUTTONS = MOUSE_BUTTON_BACK + 1, PAD_SLOTS = 4 };

struct tp_raylib {
    tpi_bridge bridge;
    bool keys[TPI_GLFW_KEYS];
    bool buttons[BUTTONS];
    Vector2 last; /* GetMouseDelta would count the adapter's own warps */
    unsigned frames;
};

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
    if (lock == TP_LOCK_LOCKED) {
        DisableCursor();
    } else {
        EnableCursor(); /* which leaves it in the middle of the window */
        SetMousePosition((int)bridge->cursor.x, (int)bridge->cursor.y);
        show_cursor(bridge->applied.cursor, lock);
    }
    ((tp_raylib *)bridge)->last = GetMousePosition();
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
    if (!tpi_pad_find(bridge, request->device)) return;
    SetGamepadVibration((int)request->device, request->low, request->high, request->seconds);
}

static void set_key(tp_raylib *platform, int key, bool down) {
    if (key >= TPI_GLFW_KEYS || platform->keys[key] == down) return;
    platform->keys[key] = down;
    tpi_bridge_key(&platform->bridge, tpi_glfw_usage(key), down, false);
}

/* The queue has the presses in their order, even those that were over within the frame. Nothing says when a key
 * came up, so releases go last, which keeps a quick chord whole. */
static void read_keys(tp_raylib *platform) {
    for (int key; (key = GetKeyPressed()) != 0;) {
        set_key(platform, key, false);
        set_key(platform, key, true);
    }
    for (int key = KEY_SPACE; key < TPI_GLFW_KEYS; key++) set_key(platform, key, IsKeyDown(key));
    if (!platform->bridge.applied.text_entry) return;
    for (int character; (character = GetCharPressed()) != 0;) {
        tpi_bridge_character(&platform->bridge, (uint32_t)character);
    }
}

static void read_mouse(tp_raylib *platform) {
    tpi_bridge *bridge = &platform->bridge;
    Vector2 at = GetMousePosition(), corner = GetWindowPosition(), wheel = GetMouseWheelMoveV();
    tp_vec2 motion = {at.x - platform->last.x, at.y - platform->last.y};
    platform->last = at;
    if (motion.x != 0 || motion.y != 0 || (IsCursorOnScreen() && !bridge->inside)) {
        tpi_bridge_cursor(bridge, (tp_vec2){at.x, at.y}, (tp_vec2){corner.x, corner.y});
        tpi_bridge_motion(bridge, motion);
    }
    if (!IsCursorOnScreen()) tpi_bridge_leave(bridge);
    if (wheel.x != 0 || wheel.y != 0) tpi_bridge_wheel(bridge, -wheel.x, wheel.y);
    /* The numbers are GLFW's, so what raylib calls SIDE and EXTRA are back and forward. */
    for (int button = 0; button < BUTTONS; button++) {
        bool down = IsMouseButtonDown(button);
        if (down != platform->buttons[button]) tpi_bridge_button(bridge, button + 1, down);
        platform->buttons[button] = down;
    }
}

static void read_pads(tpi_bridge *bridge) {
    static const GamepadButton theirs[TP_PAD_BUTTON_COUNT] = {
        GAMEPAD_BUTTON_RIGHT_FACE_DOWN, GAMEPAD_BUTTON_RIGHT_FACE_RIGHT, GAMEPAD_BUTTON_RIGHT_FACE_LEFT,
        GAMEPAD_BUTTON_RIGHT_FACE_UP,   GAMEPAD_BUTTON_MIDDLE_RIGHT,     GAMEPAD_BUTTON_MIDDLE_LEFT,
        GAMEPAD_BUTTON_MIDDLE,          GAMEPAD_BUTTON_LEFT_TRIGGER_1,   GAMEPAD_BUTTON_RIGHT_TRIGGER_1,
        GAMEPAD_BUTTON_LEFT_FACE_UP,    GAMEPAD_BUTTON_LEFT_FACE_DOWN,   GAMEPAD_BUTTON_LEFT_FACE_LEFT,
        GAMEPAD_BUTTON_LEFT_FACE_RIGHT, GAMEPAD_BUTTON_LEFT_THUMB,       GAMEPAD_BUTTON_RIGHT_THUMB,
    };
    for (int slot = 0; slot < PAD_SLOTS; slot++) {
        const char *name = IsGamepadAvailable(slot) ? GetGamepadName(slot) : NULL;
        tpi_pad *pad = tpi_pad_poll(bridge, (uint32_t)slot, name, NULL);
        if (!pad) continue;
        uint32_t buttons = 0;
        float axes[TP_PAD_AXIS_COUNT];
        for (int i = 0; i < TP_PAD_BUTTON_COUNT; i++)
            buttons |= (uint32_t)IsGamepadButtonDown(slot, (int)theirs[i]) << i;
        for (int i = 0; i < TP_PAD_AXIS_COUNT; i++) axes[i] = GetGamepadAxisMovement(slot, i);
        tpi_glfw_send_pad(bridge, pad, buttons, axes);
    }
}

/* Asking after the ISO key, which some systems lack, would put a warning in raylib's log. */
static void read_labels(tpi_bridge *bridge) {
    for (int key = KEY_APOSTROPHE; key <= KEY_GRAVE; key++) {
        int usage = tpi_glfw_usage(key);
        if (usage) tpi_bridge_label_text(bridge, usage, GetKeyName(key));
    }
}

static void read_size(tpi_bridge *bridge) {
    tpi_bridge_resize(bridge, (tp_vec2){(float)GetScreenWidth(), (float)GetScreenHeight()},
                      (tp_vec2){(float)GetRenderWidth(), (float)GetRenderHeight()});
}

tp_raylib *tp_raylib_attach(tp_input *input) {
    static const tpi_driver driver = {.set_lock = set_lock, .set_cursor = set_cursor, .rumble = rumble};
    if (!IsWindowReady()) return tpi_bridge_refuse(input, "tp_raylib_attach", "there is no window");
    tp_raylib *platform = tpi_bridge_open(input, sizeof *platform, &driver);
    if (!platform) return NULL;
    platform->last = GetMousePosition();
    read_size(&platform->bridge);
    return platform;
}

void tp_raylib_update(tp_raylib *platform) {
    tpi_bridge *bridge = &platform->bridge;
    if (platform->frames++ % TPI_GLFW_LAYOUT_FRAMES == 0) read_labels(bridge);
    /* Focus comes first, so that the releases which its loss brings are no taps. */
    if (IsWindowFocused() != bridge->focused) tpi_bridge_focus(bridge, !bridge->focused);
    read_size(bridge);
    read_keys(platform);
    read_mouse(platform);
    read_pads(bridge);
    tpi_bridge_update(bridge);
}

void tp_raylib_detach(tp_raylib *platform) {
    if (!platform) return;
    tpi_bridge_stop(&platform->bridge);
    if (platform->bridge.applied.cursor != TP_CURSOR_ARROW) set_cursor(&platform->bridge, TP_CURSOR_ARROW);
    tpi_bridge_free(&platform->bridge);
}
