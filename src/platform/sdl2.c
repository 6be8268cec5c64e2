#include <tickpoint/sdl2.h>

#include <SDL.h>

#include "sdl_controllers.h"

/* With SDL_RenderSetLogicalSize, SDL2 rewrites the window's mouse and finger events into the renderer's own units.
 * This brings them back to the window's points. With no logical size, it changes nothing. */
typedef struct logical_size {
    tp_vec2 corner, scale; /* in the window's points */
    tp_vec2 size;          /* in its own units */
    bool rewrites;
} logical_size;

struct tp_sdl2 {
    tpi_bridge bridge;
    SDL_Window *window;
    SDL_Cursor *shapes[TP_CURSOR_HIDDEN];
    bool has_pads;
    logical_size logical; /* as read past a render target, which is too slow to do for each event */
    bool logical_is_fresh;

    /* What to restore. */
    bool set_shape;
    SDL_Cursor *old_cursor;
    int old_cursor_shown;
    bool old_text_input, old_relative, old_grab;
    char old_labels_hint[16];
};

static bool set_lock(tpi_bridge *bridge, tp_lock lock) {
    SDL_Window *window = ((tp_sdl2 *)bridge)->window;
    if (tpi_sdl_cursor_has_strayed(bridge, lock)) {
        SDL_WarpMouseInWindow(window, (int)bridge->cursor.x, (int)bridge->cursor.y);
    }
    SDL_SetWindowMouseGrab(window, lock == TP_LOCK_CONFINED ? SDL_TRUE : SDL_FALSE);
    if (SDL_SetRelativeMouseMode(lock == TP_LOCK_LOCKED ? SDL_TRUE : SDL_FALSE) != 0) return false;
    return lock != TP_LOCK_CONFINED || SDL_GetWindowMouseGrab(window);
}

static void set_cursor(tpi_bridge *bridge, tp_cursor_shape shape) {
    static const SDL_SystemCursor system[TP_CURSOR_HIDDEN] = {
        [TP_CURSOR_ARROW] = SDL_SYSTEM_CURSOR_ARROW,     [TP_CURSOR_HAND] = SDL_SYSTEM_CURSOR_HAND,
        [TP_CURSOR_TEXT] = SDL_SYSTEM_CURSOR_IBEAM,      [TP_CURSOR_CROSSHAIR] = SDL_SYSTEM_CURSOR_CROSSHAIR,
        [TP_CURSOR_MOVE] = SDL_SYSTEM_CURSOR_SIZEALL,    [TP_CURSOR_RESIZE_X] = SDL_SYSTEM_CURSOR_SIZEWE,
        [TP_CURSOR_RESIZE_Y] = SDL_SYSTEM_CURSOR_SIZENS, [TP_CURSOR_FORBIDDEN] = SDL_SYSTEM_CURSOR_NO,
        [TP_CURSOR_WAIT] = SDL_SYSTEM_CURSOR_WAIT,
    };
    tp_sdl2 *platform = (tp_sdl2 *)bridge;
    if (!platform->set_shape) {
        platform->set_shape = true;
        platform->old_cursor = SDL_GetCursor();
        platform->old_cursor_shown = SDL_ShowCursor(SDL_QUERY);
    }
    SDL_ShowCursor(shape == TP_CURSOR_HIDDEN ? SDL_DISABLE : SDL_ENABLE);
    if (shape == TP_CURSOR_HIDDEN) return;
    if (!platform->shapes[shape]) platform->shapes[shape] = SDL_CreateSystemCursor(system[shape]);
    SDL_SetCursor(platform->shapes[shape]);
}

/* SDL2 starts with text input on, and Dear ImGui counts on that. Stopping it puts away the on-screen keyboard and the
 * input method, which would swallow WASD. Plain characters can then be let through again, except on macOS, where they
 * would need the input method, and it takes no keys. */
static void stop_text_input(const tp_sdl2 *platform) {
    if (platform->old_text_input && SDL_strcmp(SDL_GetPlatform(), "Mac OS X") == 0) return;
    SDL_StopTextInput();
    if (platform->old_text_input) SDL_EventState(SDL_TEXTINPUT, SDL_ENABLE);
}

static void set_text_entry(tpi_bridge *bridge, bool on) {
    if (on) {
        SDL_StartTextInput();
    } else {
        stop_text_input((tp_sdl2 *)bridge);
    }
}

/* As SDL does at its start, this leaves the on-screen keyboard down. Headers before 2.28 have no name for the hint. */
static void restore_text_input(const tp_sdl2 *platform) {
    static const char keyboard_hint[] = "SDL_ENABLE_SCREEN_KEYBOARD";
    if (!platform->old_text_input) return;
    bool hinted = SDL_GetHint(keyboard_hint) != NULL;
    if (!hinted) SDL_SetHint(keyboard_hint, "0");
    SDL_StartTextInput();
    if (!hinted) SDL_SetHint(keyboard_hint, NULL);
}

static void rumble(tpi_bridge *bridge, const tp_rumble_request *request) {
    const tpi_controller *pad = tpi_pad_find(bridge, request->device);
    if (!pad) return;
    SDL_GameControllerRumble(pad->handle, tpi_sdl_motor(request->low), tpi_sdl_motor(request->high),
                             tpi_sdl_milliseconds(request->seconds));
}

static tp_pad_family family_of(void *controller) {
    switch (SDL_GameControllerGetType(controller)) {
    case SDL_CONTROLLER_TYPE_PS3:
    case SDL_CONTROLLER_TYPE_PS4:
    case SDL_CONTROLLER_TYPE_PS5: return TP_FAMILY_PLAYSTATION;
    case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_PRO: return TP_FAMILY_NINTENDO;
    default: return tpi_pad_family(SDL_GameControllerName(controller));
    }
}

static void on_sensor(tpi_bridge *bridge, const SDL_ControllerSensorEvent *event) {
#if SDL_VERSION_ATLEAST(2, 26, 0)
    uint64_t stamp = event->timestamp_us * 1000;
#else
    uint64_t stamp = 0;
#endif
    tpi_sdl_sensor(bridge, (uint32_t)event->which, event->sensor, event->data, stamp,
                   (uint64_t)event->timestamp * 1000000);
}

/* An added event's device index is stale once another device has gone, so every one is looked at. */
static void open_controllers(tpi_bridge *bridge) {
    for (int index = 0; index < SDL_NumJoysticks(); index++) {
        tpi_sdl_open_controller(bridge, index, (uint32_t)SDL_JoystickGetDeviceInstanceID(index), family_of);
    }
}

static void read_size(tp_sdl2 *platform) {
    int width, height, pixel_width, pixel_height;
    SDL_GetWindowSize(platform->window, &width, &height);
#if SDL_VERSION_ATLEAST(2, 26, 0)
    SDL_GetWindowSizeInPixels(platform->window, &pixel_width, &pixel_height);
#else
    SDL_GL_GetDrawableSize(platform->window, &pixel_width, &pixel_height);
#endif
    /* On Android SDL2 measures windows in pixels, and a point is a 160th of an inch. */
    float dots_per_inch = 0;
    if (SDL_strcmp(SDL_GetPlatform(), "Android") == 0) SDL_GetDisplayDPI(0, &dots_per_inch, NULL, NULL);
    tpi_bridge_resize(&platform->bridge, (tp_vec2){(float)width, (float)height},
                      (tp_vec2){(float)pixel_width, (float)pixel_height}, dots_per_inch / 160);
    platform->logical_is_fresh = false;
}

static void read_labels(tpi_bridge *bridge) {
    for (int usage = 0; usage < TPI_LABELLED_KEYS; usage++) {
        tpi_bridge_label(bridge, usage, (uint32_t)SDL_GetKeyFromScancode((SDL_Scancode)usage));
    }
}

tp_sdl2 *tp_sdl2_attach(tp_input *input, SDL_Window *window) {
    static const tpi_driver driver = {set_lock, set_cursor, set_text_entry, rumble, TPI_SDL_LOCK_ANSWERS_LATER, NULL};
    if (!window) return tpi_bridge_refuse(input, "tp_sdl2_attach", "there is no window");
    tp_sdl2 *platform = tpi_bridge_open(input, sizeof *platform, &driver);
    if (!platform) return NULL;
    platform->window = window;
    platform->old_relative = SDL_GetRelativeMouseMode();
    platform->old_grab = SDL_GetWindowFlags(window) & SDL_WINDOW_MOUSE_GRABBED;
    platform->old_text_input = SDL_IsTextInputActive();
    if (platform->old_text_input) stop_text_input(platform);
    read_size(platform);
    read_labels(&platform->bridge);

    /* Left to itself, SDL2 names a Nintendo pad's buttons by their labels and not by where they are. */
    const char *hint = SDL_GetHint(SDL_HINT_GAMECONTROLLER_USE_BUTTON_LABELS);
    SDL_strlcpy(platform->old_labels_hint, hint ? hint : "", sizeof platform->old_labels_hint);
    SDL_SetHint(SDL_HINT_GAMECONTROLLER_USE_BUTTON_LABELS, "0");
    platform->has_pads = SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) == 0;
    if (!platform->has_pads) tp_log_write(&tp_input_settings(input)->log, "SDL has no pads: %s", SDL_GetError());
    open_controllers(&platform->bridge);
    return platform;
}

/* SDL makes up a release for every held key just before it says that focus is lost. Such a release is no tap. */
static bool focus_loss_is_queued(const tp_sdl2 *platform) {
    SDL_Event queued[32];
    int count = SDL_PeepEvents(queued, SDL_arraysize(queued), SDL_PEEKEVENT, SDL_WINDOWEVENT, SDL_WINDOWEVENT);
    for (int i = 0; i < count; i++) {
        const SDL_WindowEvent *event = &queued[i].window;
        if (event->event == SDL_WINDOWEVENT_FOCUS_LOST && event->windowID == SDL_GetWindowID(platform->window)) {
            return true;
        }
    }
    return false;
}

static void on_focus(tp_sdl2 *platform, Uint32 window, bool focused) {
    tpi_bridge *bridge = &platform->bridge;
    if (window == SDL_GetWindowID(platform->window)) {
        tpi_bridge_focus(bridge, focused);
    } else {
        tpi_bridge_sibling_focus(bridge, focused);
    }
    if (!focused) return;
    read_labels(bridge);
    for (int i = 0; i < TPI_MAX_CONTROLLERS; i++) tpi_sdl_read_controller(bridge, &bridge->controllers[i]);
}

static void on_window(tp_sdl2 *platform, const SDL_WindowEvent *event) {
    if (event->event == SDL_WINDOWEVENT_FOCUS_GAINED || event->event == SDL_WINDOWEVENT_FOCUS_LOST) {
        on_focus(platform, event->windowID, event->event == SDL_WINDOWEVENT_FOCUS_GAINED);
    } else if (event->windowID != SDL_GetWindowID(platform->window)) {
        return;
    } else if (event->event == SDL_WINDOWEVENT_LEAVE) {
        tpi_bridge_leave(&platform->bridge);
    } else {
        read_size(platform);
    }
}

static logical_size read_logical_size(SDL_Renderer *renderer, tp_vec2 points) {
    int width = 0, height = 0, left, top, right, bottom;
    if (renderer) SDL_RenderGetLogicalSize(renderer, &width, &height);
    if (!width || !height) return (logical_size){.scale = {1, 1}, .size = points};
    tp_vec2 size = {(float)width, (float)height};
    SDL_RenderLogicalToWindow(renderer, 0, 0, &left, &top);
    SDL_RenderLogicalToWindow(renderer, size.x, size.y, &right, &bottom);
    tp_vec2 scale = {(float)(right - left) / size.x, (float)(bottom - top) / size.y};
    return (logical_size){{(float)left, (float)top}, scale, size, true};
}

/* With a texture as its target, a renderer answers for the texture. Binding that again resets what the game had set
 * for drawing to it, which is put back. */
static logical_size read_past_target(SDL_Renderer *renderer, SDL_Texture *target, tp_vec2 points) {
    SDL_Rect viewport, clip, reset;
    float scale_x, scale_y;
    int width, height, reset_width, reset_height;
    bool clipped = SDL_RenderIsClipEnabled(renderer);
    SDL_RenderGetLogicalSize(renderer, &width, &height);
    SDL_RenderGetScale(renderer, &scale_x, &scale_y);
    SDL_RenderGetViewport(renderer, &viewport);
    SDL_RenderGetClipRect(renderer, &clip);

    SDL_SetRenderTarget(renderer, NULL);
    logical_size logical = read_logical_size(renderer, points);
    SDL_SetRenderTarget(renderer, target);

    SDL_RenderGetLogicalSize(renderer, &reset_width, &reset_height);
    if (width != reset_width || height != reset_height) SDL_RenderSetLogicalSize(renderer, width, height);
    SDL_RenderSetScale(renderer, scale_x, scale_y);
    SDL_RenderGetViewport(renderer, &reset);
    if (!SDL_RectEquals(&viewport, &reset)) SDL_RenderSetViewport(renderer, &viewport);
    if (clipped) SDL_RenderSetClipRect(renderer, &clip);
    return logical;
}

static logical_size logical_of(tp_sdl2 *platform) {
    SDL_Renderer *renderer = SDL_GetRenderer(platform->window);
    SDL_Texture *target = renderer ? SDL_GetRenderTarget(renderer) : NULL;
    if (!target) return read_logical_size(renderer, platform->bridge.points);
    if (!platform->logical_is_fresh) platform->logical = read_past_target(renderer, target, platform->bridge.points);
    platform->logical_is_fresh = true;
    return platform->logical;
}

static tp_vec2 logical_to_points(logical_size logical, float x, float y) {
    return (tp_vec2){logical.corner.x + x * logical.scale.x, logical.corner.y + y * logical.scale.y};
}

static void on_motion(tp_sdl2 *platform, int x, int y) {
    logical_size logical = logical_of(platform);
    bool scaled = logical.rewrites && SDL_GetHintBoolean(SDL_HINT_MOUSE_RELATIVE_SCALING, SDL_TRUE);
    tp_vec2 scale = scaled ? logical.scale : (tp_vec2){1, 1};
    tpi_bridge_motion(&platform->bridge, (tp_vec2){(float)x * scale.x, (float)y * scale.y});
}

static void on_cursor(tp_sdl2 *platform, int x, int y) {
    int left, top;
    SDL_GetWindowPosition(platform->window, &left, &top);
    logical_size logical = logical_of(platform);
    /* SDL has cut a logical position to a whole unit, whose middle is the best guess. */
    float middle = logical.rewrites ? 0.5F : 0;
    tpi_bridge_cursor(&platform->bridge, logical_to_points(logical, (float)x + middle, (float)y + middle),
                      (tp_vec2){(float)left, (float)top});
}

static void on_finger(tp_sdl2 *platform, const SDL_TouchFingerEvent *event) {
    bool trackpad = SDL_GetTouchDeviceType(event->touchId) > SDL_TOUCH_DEVICE_DIRECT;
    if (event->touchId == SDL_MOUSE_TOUCHID || trackpad) return;
    tp_touch_phase phase = event->type == SDL_FINGERDOWN ? TP_TOUCH_BEGIN
                           : event->type == SDL_FINGERUP ? TP_TOUCH_END
                                                         : TP_TOUCH_MOVE;
    logical_size logical = logical_of(platform);
    tp_vec2 at = logical_to_points(logical, event->x * logical.size.x, event->y * logical.size.y);
    tpi_bridge_touch(&platform->bridge, phase, (uint64_t)event->fingerId, at);
}

/* An event has no window while SDL knows of no focus, as for a button let go outside. */
static bool is_ours(const tp_sdl2 *platform, Uint32 window) {
    return window == 0 || window == SDL_GetWindowID(platform->window);
}

static void on_key(tp_sdl2 *platform, const SDL_KeyboardEvent *event) {
    bool down = event->type == SDL_KEYDOWN;
    if (down ? !is_ours(platform, event->windowID) : focus_loss_is_queued(platform)) return;
    tpi_sdl_key(&platform->bridge, (int)event->keysym.scancode, SDL_SCANCODE_AC_BACK, down, event->repeat);
}

static void on_mouse(tp_sdl2 *platform, const SDL_Event *event) {
    tpi_bridge *bridge = &platform->bridge;
    /* The three kinds of mouse event start alike. */
    if (event->motion.which == SDL_TOUCH_MOUSEID) return;
    bool ours = is_ours(platform, event->motion.windowID);
    if (event->type == SDL_MOUSEBUTTONUP) {
        if (ours && event->button.windowID) on_cursor(platform, event->button.x, event->button.y);
        tpi_bridge_button(bridge, tpi_sdl_mouse_button(event->button.button), false);
    } else if (ours && event->type == SDL_MOUSEBUTTONDOWN) {
        on_cursor(platform, event->button.x, event->button.y);
        tpi_bridge_button(bridge, tpi_sdl_mouse_button(event->button.button), true);
    } else if (ours && event->type == SDL_MOUSEMOTION) {
        on_cursor(platform, event->motion.x, event->motion.y);
        on_motion(platform, event->motion.xrel, event->motion.yrel);
    } else if (ours && event->type == SDL_MOUSEWHEEL) {
        /* A flipped wheel is the player's own setting, and stays so. */
        tpi_bridge_wheel(bridge, event->wheel.preciseX, event->wheel.preciseY);
    }
}

void tp_sdl2_event(tp_sdl2 *platform, const SDL_Event *event) {
    tpi_bridge *bridge = &platform->bridge;
    switch (event->type) {
    case SDL_KEYDOWN:
    case SDL_KEYUP: on_key(platform, &event->key); break;
    case SDL_TEXTINPUT:
        if (is_ours(platform, event->text.windowID)) tp_push_text(bridge->input, event->text.text);
        break;
    case SDL_KEYMAPCHANGED: read_labels(bridge); break;
    case SDL_MOUSEMOTION:
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
    case SDL_MOUSEWHEEL: on_mouse(platform, event); break;
    case SDL_FINGERDOWN:
    case SDL_FINGERMOTION:
    case SDL_FINGERUP:
        if (is_ours(platform, event->tfinger.windowID)) on_finger(platform, &event->tfinger);
        break;
    case SDL_WINDOWEVENT: on_window(platform, &event->window); break;
    case SDL_JOYDEVICEREMOVED:
    case SDL_CONTROLLERDEVICEREMOVED:
        tpi_sdl_close_controller(bridge, tpi_controller_find(bridge, (uint32_t)event->jdevice.which));
        open_controllers(bridge); /* one may have been waiting for room */
        break;
    case SDL_JOYDEVICEADDED:
    case SDL_CONTROLLERDEVICEADDED: open_controllers(bridge); break;
    case SDL_JOYBUTTONDOWN:
    case SDL_JOYBUTTONUP:
        tpi_joystick_button(bridge, tpi_joystick_find(bridge, (uint32_t)event->jbutton.which), event->jbutton.button,
                            event->type == SDL_JOYBUTTONDOWN);
        break;
    case SDL_JOYAXISMOTION:
        tpi_joystick_axis(bridge, tpi_joystick_find(bridge, (uint32_t)event->jaxis.which), event->jaxis.axis,
                          tpi_sdl_position(event->jaxis.value));
        break;
    case SDL_JOYHATMOTION:
        tpi_joystick_hat(bridge, tpi_joystick_find(bridge, (uint32_t)event->jhat.which), event->jhat.hat,
                         event->jhat.value);
        break;
    case SDL_CONTROLLERSENSORUPDATE: on_sensor(bridge, &event->csensor); break;
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
        tpi_sdl_pad_button(bridge, (uint32_t)event->cbutton.which, event->cbutton.button,
                           event->type == SDL_CONTROLLERBUTTONDOWN);
        break;
    case SDL_CONTROLLERAXISMOTION:
        tpi_sdl_pad_axis(bridge, (uint32_t)event->caxis.which, event->caxis.axis, event->caxis.value);
        break;
    default: break;
    }
}

void tp_sdl2_update(tp_sdl2 *platform) {
    platform->logical_is_fresh = false;
    tpi_sdl_update(&platform->bridge);
    tpi_sdl_update_controllers(&platform->bridge);
}

void tp_sdl2_detach(tp_sdl2 *platform) {
    if (!platform) return;
    for (int i = 0; i < TPI_MAX_CONTROLLERS; i++)
        tpi_sdl_close_controller(&platform->bridge, &platform->bridge.controllers[i]);
    if (platform->has_pads) SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
    SDL_SetHint(SDL_HINT_GAMECONTROLLER_USE_BUTTON_LABELS,
                platform->old_labels_hint[0] ? platform->old_labels_hint : NULL);
    tpi_bridge_stop(&platform->bridge);
    restore_text_input(platform);
    if (platform->bridge.applied.lock_serial) {
        SDL_SetRelativeMouseMode(platform->old_relative ? SDL_TRUE : SDL_FALSE);
        SDL_SetWindowMouseGrab(platform->window, platform->old_grab ? SDL_TRUE : SDL_FALSE);
    }
    if (platform->set_shape) {
        SDL_SetCursor(platform->old_cursor);
        SDL_ShowCursor(platform->old_cursor_shown);
    }
    for (int i = 0; i < TP_CURSOR_HIDDEN; i++) SDL_FreeCursor(platform->shapes[i]);
    tpi_bridge_free(&platform->bridge);
}
