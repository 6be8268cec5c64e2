#include <tickpoint/sokol.h>

#include <string.h>

#include <sokol_app.h>

#include "bridge.h"

#ifdef __EMSCRIPTEN__

#include <tickpoint/web.h>

/* sokol_app passes on a browser's events as they come, so that one click of the wheel is 8 steps in Firefox. The
 * browser's adapter listens to the page instead, while sokol_app goes on sizing the canvas. */
tp_sokol *tp_sokol_attach(tp_input *input) {
    if (!sapp_isvalid()) return tpi_bridge_refuse(input, "tp_sokol_attach", "sokol_app isn't running");
    return (tp_sokol *)tp_web_attach(input, &(tp_web_desc){.fixed_buffer = true});
}

void tp_sokol_event(tp_sokol *platform, const sapp_event *event) {
    (void)platform, (void)event;
}

void tp_sokol_update(tp_sokol *platform) {
    tp_web_update((tp_web *)platform);
}

void tp_sokol_detach(tp_sokol *platform) {
    tp_web_detach((tp_web *)platform);
}

#else

#include "glfw_shared.h"

struct tp_sokol {
    tpi_bridge bridge;
    bool keys[TPI_GLFW_KEYS];
    bool set_shape;
    sapp_mouse_cursor old_shape;
    bool old_shown;
    double seconds;
};

static bool set_lock(tpi_bridge *bridge, tp_lock lock) {
    (void)bridge;
    if (lock == TP_LOCK_CONFINED) return false;
    sapp_lock_mouse(lock == TP_LOCK_LOCKED);
    return true;
}

static void set_cursor(tpi_bridge *bridge, tp_cursor_shape shape) {
    static const sapp_mouse_cursor cursors[TP_CURSOR_HIDDEN + 1] = {
        [TP_CURSOR_HAND] = SAPP_MOUSECURSOR_POINTING_HAND,    [TP_CURSOR_TEXT] = SAPP_MOUSECURSOR_IBEAM,
        [TP_CURSOR_CROSSHAIR] = SAPP_MOUSECURSOR_CROSSHAIR,   [TP_CURSOR_MOVE] = SAPP_MOUSECURSOR_RESIZE_ALL,
        [TP_CURSOR_RESIZE_X] = SAPP_MOUSECURSOR_RESIZE_EW,    [TP_CURSOR_RESIZE_Y] = SAPP_MOUSECURSOR_RESIZE_NS,
        [TP_CURSOR_FORBIDDEN] = SAPP_MOUSECURSOR_NOT_ALLOWED,
    };
    ((tp_sokol *)bridge)->set_shape = true;
    sapp_set_mouse_cursor(cursors[shape]);
    sapp_show_mouse(shape != TP_CURSOR_HIDDEN);
}

static void set_text_entry(tpi_bridge *bridge, bool on) {
    (void)bridge;
    sapp_show_keyboard(on);
}

/* sokol_app speaks in the framebuffer's pixels throughout. */
static void read_size(tpi_bridge *bridge) {
    tp_vec2 size = {sapp_widthf(), sapp_heightf()};
    tpi_bridge_resize(bridge, size, size, sapp_dpi_scale());
}

static double seconds(tpi_bridge *bridge) {
    return ((tp_sokol *)bridge)->seconds;
}

tp_sokol *tp_sokol_attach(tp_input *input) {
    static const tpi_driver driver = {set_lock, set_cursor, set_text_entry, NULL, true, seconds};
    if (!sapp_isvalid()) return tpi_bridge_refuse(input, "tp_sokol_attach", "sokol_app isn't running");
    tp_sokol *platform = tpi_bridge_open(input, sizeof *platform, &driver);
    if (!platform) return NULL;
#ifdef _WIN32
    platform->bridge.alt_gr_adds_ctrl = true;
#endif
    platform->old_shape = sapp_get_mouse_cursor();
    platform->old_shown = sapp_mouse_shown();
    read_size(&platform->bridge);
    return platform;
}

static void on_touches(tpi_bridge *bridge, const sapp_event *event, tp_touch_phase phase) {
    for (int i = 0; i < event->num_touches; i++) {
        const sapp_touchpoint *touch = &event->touches[i];
        if (touch->changed) tpi_bridge_touch(bridge, phase, touch->identifier, (tp_vec2){touch->pos_x, touch->pos_y});
    }
}

/* On X11, sokol_app takes the next press of a key that was let go in another window for a repeat. */
static void on_key(tp_sokol *platform, sapp_keycode key, bool down, bool repeat) {
    if ((unsigned)key >= TPI_GLFW_KEYS) return;
    tpi_bridge_key(&platform->bridge, tpi_glfw_usage((int)key), down, down && repeat && platform->keys[key]);
    platform->keys[key] = down;
}

static void on_cursor(tpi_bridge *bridge, const sapp_event *event) {
    tpi_bridge_cursor(bridge, (tp_vec2){event->mouse_x, event->mouse_y}, (tp_vec2){0, 0});
}

void tp_sokol_event(tp_sokol *platform, const sapp_event *event) {
    tpi_bridge *bridge = &platform->bridge;
    bool down = event->type == SAPP_EVENTTYPE_KEY_DOWN || event->type == SAPP_EVENTTYPE_MOUSE_DOWN;
    switch (event->type) {
    case SAPP_EVENTTYPE_KEY_DOWN:
    case SAPP_EVENTTYPE_KEY_UP: on_key(platform, event->key_code, down, event->key_repeat); break;
    case SAPP_EVENTTYPE_CHAR: tpi_bridge_character(bridge, event->char_code); break;
    case SAPP_EVENTTYPE_MOUSE_DOWN:
    case SAPP_EVENTTYPE_MOUSE_UP:
        if (event->mouse_button == SAPP_MOUSEBUTTON_INVALID) break;
        on_cursor(bridge, event);
        tpi_bridge_button(bridge, (int)event->mouse_button + 1, down);
        break;
    case SAPP_EVENTTYPE_MOUSE_MOVE:
        on_cursor(bridge, event);
        tpi_bridge_motion(bridge, (tp_vec2){event->mouse_dx, event->mouse_dy});
        break;
    case SAPP_EVENTTYPE_MOUSE_ENTER: on_cursor(bridge, event); break;
    case SAPP_EVENTTYPE_MOUSE_LEAVE: tpi_bridge_leave(bridge); break;
    case SAPP_EVENTTYPE_MOUSE_SCROLL: tpi_bridge_wheel(bridge, -event->scroll_x, event->scroll_y); break;
    case SAPP_EVENTTYPE_TOUCHES_BEGAN: on_touches(bridge, event, TP_TOUCH_BEGIN); break;
    case SAPP_EVENTTYPE_TOUCHES_MOVED: on_touches(bridge, event, TP_TOUCH_MOVE); break;
    case SAPP_EVENTTYPE_TOUCHES_ENDED: on_touches(bridge, event, TP_TOUCH_END); break;
    case SAPP_EVENTTYPE_TOUCHES_CANCELLED: on_touches(bridge, event, TP_TOUCH_CANCEL); break;
    case SAPP_EVENTTYPE_RESIZED: read_size(bridge); break;
    case SAPP_EVENTTYPE_FOCUSED:
    case SAPP_EVENTTYPE_RESUMED: tpi_bridge_focus(bridge, true); break;
    case SAPP_EVENTTYPE_UNFOCUSED:
    case SAPP_EVENTTYPE_SUSPENDED:
        memset(platform->keys, 0, sizeof platform->keys);
        tpi_bridge_focus(bridge, false);
        break;
    default: break;
    }
}

void tp_sokol_update(tp_sokol *platform) {
    platform->seconds += sapp_frame_duration();
    tpi_bridge_update(&platform->bridge);
    /* No event tells of a lock, which may be granted frames later, or taken away. */
    tpi_bridge_poll_lock(&platform->bridge, sapp_mouse_locked());
}

void tp_sokol_detach(tp_sokol *platform) {
    if (!platform) return;
    tpi_bridge_stop(&platform->bridge);
    if (platform->set_shape) {
        sapp_set_mouse_cursor(platform->old_shape);
        sapp_show_mouse(platform->old_shown);
    }
    tpi_bridge_free(&platform->bridge);
}

#endif
