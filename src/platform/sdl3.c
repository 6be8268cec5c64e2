#include <tickpoint/sdl3.h>

#include <SDL3/SDL.h>

#include "sdl_controllers.h"

struct tp_sdl3 {
    tpi_bridge bridge;
    SDL_Window *window;
    SDL_Cursor *shapes[TP_CURSOR_HIDDEN];
    bool has_pads;

    /* What to restore. */
    bool set_shape;
    SDL_Cursor *old_cursor;
    bool old_cursor_shown, old_text_input;
    SDL_WindowFlags old_flags;
};

static bool set_lock(tpi_bridge *bridge, tp_lock lock) {
    SDL_Window *window = ((tp_sdl3 *)bridge)->window;
    if (tpi_sdl_cursor_has_strayed(bridge, lock)) SDL_WarpMouseInWindow(window, bridge->cursor.x, bridge->cursor.y);
    SDL_SetWindowMouseGrab(window, lock == TP_LOCK_CONFINED);
    if (!SDL_SetWindowRelativeMouseMode(window, lock == TP_LOCK_LOCKED)) return false;
    return lock != TP_LOCK_CONFINED || SDL_GetWindowMouseGrab(window);
}

static void show_cursor(bool shown) {
    if (shown) {
        SDL_ShowCursor();
    } else {
        SDL_HideCursor();
    }
}

static void set_cursor(tpi_bridge *bridge, tp_cursor_shape shape) {
    static const SDL_SystemCursor system[TP_CURSOR_HIDDEN] = {
        [TP_CURSOR_ARROW] = SDL_SYSTEM_CURSOR_DEFAULT,      [TP_CURSOR_HAND] = SDL_SYSTEM_CURSOR_POINTER,
        [TP_CURSOR_TEXT] = SDL_SYSTEM_CURSOR_TEXT,          [TP_CURSOR_CROSSHAIR] = SDL_SYSTEM_CURSOR_CROSSHAIR,
        [TP_CURSOR_MOVE] = SDL_SYSTEM_CURSOR_MOVE,          [TP_CURSOR_RESIZE_X] = SDL_SYSTEM_CURSOR_EW_RESIZE,
        [TP_CURSOR_RESIZE_Y] = SDL_SYSTEM_CURSOR_NS_RESIZE, [TP_CURSOR_FORBIDDEN] = SDL_SYSTEM_CURSOR_NOT_ALLOWED,
        [TP_CURSOR_WAIT] = SDL_SYSTEM_CURSOR_WAIT,
    };
    tp_sdl3 *platform = (tp_sdl3 *)bridge;
    if (!platform->set_shape) {
        platform->set_shape = true;
        platform->old_cursor = SDL_GetCursor();
        platform->old_cursor_shown = SDL_CursorVisible();
    }
    show_cursor(shape != TP_CURSOR_HIDDEN);
    if (shape == TP_CURSOR_HIDDEN) return;
    if (!platform->shapes[shape]) platform->shapes[shape] = SDL_CreateSystemCursor(system[shape]);
    SDL_SetCursor(platform->shapes[shape]);
}

static void set_text_entry(tpi_bridge *bridge, bool on) {
    tp_sdl3 *platform = (tp_sdl3 *)bridge;
    if (on) platform->old_text_input = SDL_TextInputActive(platform->window);
    if (platform->old_text_input) return;
    if (on) {
        SDL_StartTextInput(platform->window);
    } else {
        SDL_StopTextInput(platform->window);
    }
}

static void rumble(tpi_bridge *bridge, const tp_rumble_request *request) {
    const tpi_controller *pad = tpi_pad_find(bridge, request->device);
    if (!pad) return;
    SDL_RumbleGamepad(pad->handle, tpi_sdl_motor(request->low), tpi_sdl_motor(request->high),
                      tpi_sdl_milliseconds(request->seconds));
}

static tp_pad_family family_of(void *gamepad) {
    switch (SDL_GetGamepadButtonLabel(gamepad, SDL_GAMEPAD_BUTTON_SOUTH)) {
    case SDL_GAMEPAD_BUTTON_LABEL_CROSS: return TP_FAMILY_PLAYSTATION;
    case SDL_GAMEPAD_BUTTON_LABEL_B: return TP_FAMILY_NINTENDO;
    default: return TP_FAMILY_XBOX;
    }
}

static void open_controllers(tpi_bridge *bridge) {
    SDL_JoystickID *devices = SDL_GetJoysticks(NULL);
    for (int i = 0; devices && devices[i]; i++) tpi_sdl_open_controller(bridge, devices[i], devices[i], family_of);
    SDL_free(devices);
}

static void read_size(tp_sdl3 *platform) {
    int width = 0, height = 0, pixel_width = 0, pixel_height = 0;
    SDL_GetWindowSize(platform->window, &width, &height);
    SDL_GetWindowSizeInPixels(platform->window, &pixel_width, &pixel_height);
    tpi_bridge_resize(&platform->bridge, (tp_vec2){(float)width, (float)height},
                      (tp_vec2){(float)pixel_width, (float)pixel_height}, SDL_GetWindowDisplayScale(platform->window));
}

/* Key events would give Latin letters for a Russian keyboard, so this asks for the layout's own. */
static void read_labels(tpi_bridge *bridge) {
    for (int usage = SDL_SCANCODE_A; usage < TPI_LABELLED_KEYS; usage++) {
        tpi_bridge_label(bridge, usage, SDL_GetKeyFromScancode((SDL_Scancode)usage, SDL_KMOD_NONE, false));
    }
}

tp_sdl3 *tp_sdl3_attach(tp_input *input, SDL_Window *window) {
    static const tpi_driver driver = {set_lock, set_cursor, set_text_entry, rumble, TPI_SDL_LOCK_ANSWERS_LATER, NULL};
    if (!window) return tpi_bridge_refuse(input, "tp_sdl3_attach", "there is no window");
    tp_sdl3 *platform = tpi_bridge_open(input, sizeof *platform, &driver);
    if (!platform) return NULL;
    platform->window = window;
    platform->old_flags = SDL_GetWindowFlags(window);
    read_size(platform);
    read_labels(&platform->bridge);
    platform->has_pads = SDL_InitSubSystem(SDL_INIT_GAMEPAD);
    if (!platform->has_pads) tp_log_write(&tp_input_settings(input)->log, "SDL has no pads: %s", SDL_GetError());
    open_controllers(&platform->bridge);
    return platform;
}

/* SDL makes up a release for every held key when focus is lost, and 3.2 sends those first. Such a release is no tap. */
static bool focus_loss_is_queued(const tp_sdl3 *platform) {
    SDL_Event queued[4];
    int count = SDL_PeepEvents(queued, SDL_arraysize(queued), SDL_PEEKEVENT, SDL_EVENT_WINDOW_FOCUS_LOST,
                               SDL_EVENT_WINDOW_FOCUS_LOST);
    for (int i = 0; i < count; i++) {
        if (queued[i].window.windowID == SDL_GetWindowID(platform->window)) return true;
    }
    return false;
}

static void on_key(tp_sdl3 *platform, const SDL_KeyboardEvent *event) {
    if (!event->down && focus_loss_is_queued(platform)) return;
    tpi_sdl_key(&platform->bridge, (int)event->scancode, SDL_SCANCODE_AC_BACK, event->down, event->repeat);
}

static void on_focus(tp_sdl3 *platform, const SDL_Window *window, bool focused) {
    tpi_bridge *bridge = &platform->bridge;
    if (window == platform->window) {
        tpi_bridge_focus(bridge, focused);
    } else {
        tpi_bridge_sibling_focus(bridge, focused);
    }
    if (!focused) return;
    read_labels(bridge);
    for (int i = 0; i < TPI_MAX_CONTROLLERS; i++) tpi_sdl_read_controller(bridge, &bridge->controllers[i]);
}

static void on_cursor(tp_sdl3 *platform, float x, float y) {
    int left = 0, top = 0;
    SDL_GetWindowPosition(platform->window, &left, &top);
    tpi_bridge_cursor(&platform->bridge, (tp_vec2){x, y}, (tp_vec2){(float)left, (float)top});
}

static void on_button(tp_sdl3 *platform, const SDL_MouseButtonEvent *event) {
    if (event->which == SDL_TOUCH_MOUSEID) return;
    if (event->windowID == SDL_GetWindowID(platform->window)) on_cursor(platform, event->x, event->y);
    tpi_bridge_button(&platform->bridge, tpi_sdl_mouse_button(event->button), event->down);
}

/* A pen makes up both a mouse and a finger, and it is the mouse that is kept. */
static void on_finger(tpi_bridge *bridge, const SDL_TouchFingerEvent *event, tp_touch_phase phase) {
    if (event->touchID == SDL_MOUSE_TOUCHID || event->touchID == SDL_PEN_TOUCHID) return;
    bool trackpad = SDL_GetTouchDeviceType(event->touchID) > SDL_TOUCH_DEVICE_DIRECT;
    tp_vec2 at = {event->x * bridge->points.x, event->y * bridge->points.y};
    if (!trackpad) tpi_bridge_touch(bridge, phase, event->fingerID, at);
}

void tp_sdl3_event(tp_sdl3 *platform, const SDL_Event *event) {
    tpi_bridge *bridge = &platform->bridge;
    const SDL_Window *window = SDL_GetWindowFromEvent(event);
    bool release = event->type == SDL_EVENT_KEY_UP || event->type == SDL_EVENT_MOUSE_BUTTON_UP;
    bool focus = event->type == SDL_EVENT_WINDOW_FOCUS_GAINED || event->type == SDL_EVENT_WINDOW_FOCUS_LOST;
    if (window && window != platform->window && !release && !focus) return;
    switch (event->type) {
    case SDL_EVENT_KEY_DOWN:
    case SDL_EVENT_KEY_UP: on_key(platform, &event->key); break;
    case SDL_EVENT_TEXT_INPUT: tp_push_text(bridge->input, event->text.text); break;
    case SDL_EVENT_KEYMAP_CHANGED: read_labels(bridge); break;
    case SDL_EVENT_MOUSE_MOTION:
        if (event->motion.which == SDL_TOUCH_MOUSEID) break;
        on_cursor(platform, event->motion.x, event->motion.y);
        tpi_bridge_motion(bridge, (tp_vec2){event->motion.xrel, event->motion.yrel});
        break;
    case SDL_EVENT_MOUSE_BUTTON_DOWN:
    case SDL_EVENT_MOUSE_BUTTON_UP: on_button(platform, &event->button); break;
    case SDL_EVENT_MOUSE_WHEEL: tpi_bridge_wheel(bridge, event->wheel.x, event->wheel.y); break;
    case SDL_EVENT_FINGER_DOWN: on_finger(bridge, &event->tfinger, TP_TOUCH_BEGIN); break;
    case SDL_EVENT_FINGER_MOTION: on_finger(bridge, &event->tfinger, TP_TOUCH_MOVE); break;
    case SDL_EVENT_FINGER_UP: on_finger(bridge, &event->tfinger, TP_TOUCH_END); break;
    case SDL_EVENT_FINGER_CANCELED: on_finger(bridge, &event->tfinger, TP_TOUCH_CANCEL); break;
    case SDL_EVENT_WINDOW_MOUSE_LEAVE: tpi_bridge_leave(bridge); break;
    case SDL_EVENT_WINDOW_FOCUS_LOST: on_focus(platform, window, false); break;
    case SDL_EVENT_WINDOW_FOCUS_GAINED: on_focus(platform, window, true); break;
    case SDL_EVENT_WINDOW_RESIZED:
    case SDL_EVENT_WINDOW_DISPLAY_SCALE_CHANGED:
    case SDL_EVENT_WINDOW_PIXEL_SIZE_CHANGED: read_size(platform); break;
    case SDL_EVENT_JOYSTICK_ADDED:
    case SDL_EVENT_GAMEPAD_ADDED: open_controllers(bridge); break;
    case SDL_EVENT_JOYSTICK_REMOVED:
    case SDL_EVENT_GAMEPAD_REMOVED:
        tpi_sdl_close_controller(bridge, tpi_controller_find(bridge, event->jdevice.which));
        open_controllers(bridge); /* one may have been waiting for room */
        break;
    case SDL_EVENT_JOYSTICK_BUTTON_DOWN:
    case SDL_EVENT_JOYSTICK_BUTTON_UP:
        tpi_joystick_button(bridge, tpi_joystick_find(bridge, event->jbutton.which), event->jbutton.button,
                            event->jbutton.down);
        break;
    case SDL_EVENT_JOYSTICK_AXIS_MOTION:
        tpi_joystick_axis(bridge, tpi_joystick_find(bridge, event->jaxis.which), event->jaxis.axis,
                          tpi_sdl_position(event->jaxis.value));
        break;
    case SDL_EVENT_JOYSTICK_HAT_MOTION:
        tpi_joystick_hat(bridge, tpi_joystick_find(bridge, event->jhat.which), event->jhat.hat, event->jhat.value);
        break;
    case SDL_EVENT_GAMEPAD_SENSOR_UPDATE:
        tpi_sdl_sensor(bridge, event->gsensor.which, event->gsensor.sensor, event->gsensor.data,
                       event->gsensor.sensor_timestamp, event->gsensor.timestamp);
        break;
    case SDL_EVENT_GAMEPAD_BUTTON_DOWN:
    case SDL_EVENT_GAMEPAD_BUTTON_UP:
        tpi_sdl_pad_button(bridge, event->gbutton.which, event->gbutton.button, event->gbutton.down);
        break;
    case SDL_EVENT_GAMEPAD_AXIS_MOTION:
        tpi_sdl_pad_axis(bridge, event->gaxis.which, event->gaxis.axis, event->gaxis.value);
        break;
    default: break;
    }
}

void tp_sdl3_update(tp_sdl3 *platform) {
    tpi_sdl_update(&platform->bridge);
    tpi_sdl_update_controllers(&platform->bridge);
}

void tp_sdl3_detach(tp_sdl3 *platform) {
    if (!platform) return;
    for (int i = 0; i < TPI_MAX_CONTROLLERS; i++)
        tpi_sdl_close_controller(&platform->bridge, &platform->bridge.controllers[i]);
    if (platform->has_pads) SDL_QuitSubSystem(SDL_INIT_GAMEPAD);
    tpi_bridge_stop(&platform->bridge);
    if (platform->bridge.applied.lock_serial) {
        SDL_SetWindowRelativeMouseMode(platform->window, platform->old_flags & SDL_WINDOW_MOUSE_RELATIVE_MODE);
        SDL_SetWindowMouseGrab(platform->window, platform->old_flags & SDL_WINDOW_MOUSE_GRABBED);
    }
    if (platform->set_shape) {
        SDL_SetCursor(platform->old_cursor);
        show_cursor(platform->old_cursor_shown);
    }
    for (int i = 0; i < TP_CURSOR_HIDDEN; i++) SDL_DestroyCursor(platform->shapes[i]);
    tpi_bridge_free(&platform->bridge);
}
