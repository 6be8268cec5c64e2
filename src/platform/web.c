/* The browser's adapter has two halves: web.js listens to the page, and this file keeps the rules. Positions cross
 * between them as CSS pixels from the canvas's corner. */
#include <tickpoint/web.h>

#include <tickpoint/action.h>

#include "bridge.h"

/* The adapters of raylib and sokol_app bring this file along on every system. */
#ifdef __EMSCRIPTEN__

#include <string.h>

#include <emscripten.h>

/* In web.js. */
enum { TPI_PAGE_ATTACHED, TPI_PAGE_MISSING, TPI_PAGE_NO_CANVAS };
int tpi_page_attach(tp_web *web, const char *selector, bool fixed_buffer);
void tpi_page_update(tp_web *web, bool keep_fingers);
void tpi_page_lock(tp_web *web, bool lock);
void tpi_page_cursor(tp_web *web, const char *css);
void tpi_page_text_entry(tp_web *web, bool on);
void tpi_page_detach(tp_web *web);

/* What the Gamepad API shows, with room for one control past each limit. All are floats, for web.js to write. */
typedef struct page_controller {
    float is_standard, button_count, axis_count;
    float buttons[TP_MAX_JOYSTICK_BUTTONS + 1], axes[TP_MAX_JOYSTICK_AXES + 1];
} page_controller;

/* Returns false if there is no such controller. Controls that it lacks are left as they were. */
bool tpi_page_read_controller(int index, char *name, int name_size, page_controller *read, int most_buttons,
                              int most_axes);
void tpi_page_rumble(int index, float low, float high, float seconds);

/* For web.js. Those that return a bool say whether the page must be kept from acting on the event. */
void tpi_web_system(tp_web *web, bool apple, bool windows);
bool tpi_web_key(tp_web *web, int usage, bool down, bool repeat, unsigned modifiers);
bool tpi_web_wheel(tp_web *web, float x, float y, float z, bool lines, float per_step, unsigned modifiers);
bool tpi_web_keeps_button(tp_web *web, int button);
bool tpi_web_keeps_menu(tp_web *web);
void tpi_web_buttons(tp_web *web, int changed, unsigned down);
void tpi_web_cursor(tp_web *web, float x, float y, float screen_x, float screen_y, float dx, float dy);
void tpi_web_leave(tp_web *web);
void tpi_web_touch(tp_web *web, tp_touch_phase phase, uint32_t finger, float x, float y);
void tpi_web_character(tp_web *web, uint32_t character);
void tpi_web_label(tp_web *web, int usage, uint32_t character);
void tpi_web_focus(tp_web *web, bool focused);
void tpi_web_locked(tp_web *web, bool locked, bool refused);
void tpi_web_resize(tp_web *web, float width, float height, float buffer_width, float buffer_height);

enum { CAPS_LOCK = 57, FIRST_MODIFIER = 224, META_LEFT = 227, META_RIGHT = 231, MOUSE_BUTTONS = 8, PAD_SLOTS = 16 };

typedef enum key_state { KEY_IS_UP, KEY_IS_DOWN, KEY_GUESSED_UP } key_state;

struct tp_web {
    tpi_bridge bridge;
    tp_web_suppress context_menu;
    bool meta_hides_releases;
    key_state keys[META_RIGHT + 1];
    unsigned buttons; /* as in the DOM's mask, whose order is ours */
    bool right_press_used;
    bool finger_came_last; /* and not a button of the mouse */
};

static bool uses(const tp_web *web, const char *control, unsigned modifiers) {
    return tp_uses_control(web->bridge.input, tp_find_control(control, NULL), modifiers);
}

static bool uses_button(const tp_web *web, int number) {
    tp_event event = {.type = TP_EVENT_BUTTON, .button = {(uint8_t)number, true}};
    return tp_uses_control(web->bridge.input, tp_event_control(&event), 0);
}

/* The browser cancels a finger as soon as it takes it for a scroll, a zoom or a long press. */
static bool keeps_fingers(const tp_web *web) {
    static const char *const gestures[] = {"touch.pan",        "touch.pinch",      "touch.rotate",
                                           "touch.drag",       "touch.hold",       "touch.swipe.up",
                                           "touch.swipe.down", "touch.swipe.left", "touch.swipe.right"};
    bool kept = tp_input_settings(web->bridge.input)->pointer.drag;
    for (size_t i = 0; i < sizeof gestures / sizeof *gestures && !kept; i++) kept = uses(web, gestures[i], 0);
    return kept;
}

EMSCRIPTEN_KEEPALIVE void tpi_web_system(tp_web *web, bool apple, bool windows) {
    web->meta_hides_releases = web->bridge.caps_lock_toggles = apple;
    web->bridge.alt_gr_adds_ctrl = windows;
    tp_push(web->bridge.input, &(tp_event){.type = TP_EVENT_APPLE, .apple = apple});
}

/* On Apple's systems no key is heard to come up while Meta is down, so Meta's release is taken for theirs too. */
static void guess_hidden_releases(tp_web *web) {
    for (int usage = 0; usage < FIRST_MODIFIER; usage++) {
        if (web->keys[usage] != KEY_IS_DOWN) continue;
        tpi_bridge_key(&web->bridge, usage, false, false);
        web->keys[usage] = KEY_GUESSED_UP;
    }
}

EMSCRIPTEN_KEEPALIVE bool tpi_web_key(tp_web *web, int usage, bool down, bool repeat, unsigned modifiers) {
    /* Auto-repeat shows that a guess was wrong. */
    repeat &= web->keys[usage] != KEY_GUESSED_UP;
    /* A second press follows a release that Meta hid. Elsewhere it is a repeat, which WebKitGTK fails to mark after
     * another key has gone down. */
    if (down && !repeat && web->keys[usage] == KEY_IS_DOWN) {
        repeat = !web->meta_hides_releases;
        if (!repeat) tpi_bridge_key(&web->bridge, usage, false, false);
    }
    if (!down && web->meta_hides_releases && (usage == META_LEFT || usage == META_RIGHT)) guess_hidden_releases(web);
    bool toggles = usage == CAPS_LOCK && web->bridge.caps_lock_toggles;
    web->keys[usage] = down && !toggles ? KEY_IS_DOWN : KEY_IS_UP;
    tpi_bridge_key(&web->bridge, usage, down, repeat);
    tp_event event = {.type = TP_EVENT_KEY, .key = {(uint8_t)usage, true, false}};
    return tp_uses_control(web->bridge.input, tp_event_control(&event), modifiers);
}

EMSCRIPTEN_KEEPALIVE bool tpi_web_wheel(tp_web *web, float x, float y, float z, bool lines, float per_step,
                                        unsigned modifiers) {
    tp_wheel_event wheel = {x, -y, z, lines ? TP_WHEEL_LINES : TP_WHEEL_PIXELS, per_step};
    tp_push(web->bridge.input, &(tp_event){.type = TP_EVENT_WHEEL, .wheel = wheel});
    return (x != 0 && uses(web, x > 0 ? "mouse.wheel.right" : "mouse.wheel.left", modifiers)) ||
           (y != 0 && uses(web, y > 0 ? "mouse.wheel.down" : "mouse.wheel.up", modifiers)) ||
           (z != 0 && uses(web, "mouse.wheel.z", modifiers));
}

/* The DOM's `button` has the middle before the right, and its `buttons` the reverse. */
static int button_number(int button) {
    return button == 1 ? TP_MOUSE_MIDDLE : button == 2 ? TP_MOUSE_RIGHT : button + 1;
}

/* The middle button scrolls, and back and forward leave the page. The left must go on giving the page its focus. */
EMSCRIPTEN_KEEPALIVE bool tpi_web_keeps_button(tp_web *web, int button) {
    int number = button_number(button);
    return number >= TP_MOUSE_MIDDLE && uses_button(web, number);
}

/* Windows opens the menu on release, by when the press may have closed the very context that bound it. */
EMSCRIPTEN_KEEPALIVE bool tpi_web_keeps_menu(tp_web *web) {
    if (web->context_menu != TP_WEB_SUPPRESS_AUTO) return web->context_menu == TP_WEB_SUPPRESS_ALWAYS;
    bool used =
        web->right_press_used || uses_button(web, TP_MOUSE_RIGHT) || (web->finger_came_last && keeps_fingers(web));
    web->right_press_used = false;
    return used;
}

/* A second button comes as a move, so the masks are compared. One that was pressed elsewhere and dragged in is down in
 * the mask without having `changed`, and is no press. */
EMSCRIPTEN_KEEPALIVE void tpi_web_buttons(tp_web *web, int changed, unsigned down) {
    for (int number = 1; number <= MOUSE_BUTTONS; number++) {
        unsigned bit = 1U << (number - 1);
        bool is_down = down & bit;
        if (is_down == ((web->buttons & bit) != 0) || (is_down && number != button_number(changed))) continue;
        if (is_down && number == TP_MOUSE_RIGHT) web->right_press_used = uses_button(web, number);
        web->buttons ^= bit;
        web->finger_came_last = false;
        tpi_bridge_button(&web->bridge, number, is_down);
    }
}

EMSCRIPTEN_KEEPALIVE void tpi_web_cursor(tp_web *web, float x, float y, float screen_x, float screen_y, float dx,
                                         float dy) {
    tpi_bridge_cursor(&web->bridge, (tp_vec2){x, y}, (tp_vec2){screen_x - x, screen_y - y});
    tpi_bridge_motion(&web->bridge, (tp_vec2){dx, dy});
}

EMSCRIPTEN_KEEPALIVE void tpi_web_leave(tp_web *web) {
    tpi_bridge_leave(&web->bridge);
}

EMSCRIPTEN_KEEPALIVE void tpi_web_touch(tp_web *web, tp_touch_phase phase, uint32_t finger, float x, float y) {
    web->finger_came_last = true;
    tpi_bridge_touch(&web->bridge, phase, finger, (tp_vec2){x, y});
}

EMSCRIPTEN_KEEPALIVE void tpi_web_character(tp_web *web, uint32_t character) {
    tpi_bridge_character(&web->bridge, character);
}

EMSCRIPTEN_KEEPALIVE void tpi_web_label(tp_web *web, int usage, uint32_t character) {
    tpi_bridge_label(&web->bridge, usage, character);
}

EMSCRIPTEN_KEEPALIVE void tpi_web_focus(tp_web *web, bool focused) {
    if (focused == web->bridge.focused) return;
    tpi_bridge_focus(&web->bridge, focused);
    web->buttons = 0;
    memset(web->keys, 0, sizeof web->keys);
}

EMSCRIPTEN_KEEPALIVE void tpi_web_locked(tp_web *web, bool locked, bool refused) {
    tp_lock lock = locked ? TP_LOCK_LOCKED : TP_LOCK_FREE;
    if (refused || lock != web->bridge.lock) tpi_bridge_locked(&web->bridge, lock, refused);
}

EMSCRIPTEN_KEEPALIVE void tpi_web_resize(tp_web *web, float width, float height, float buffer_width,
                                         float buffer_height) {
    tpi_bridge_resize(&web->bridge, (tp_vec2){width, height}, (tp_vec2){buffer_width, buffer_height}, 0);
}

static bool set_lock(tpi_bridge *bridge, tp_lock lock) {
    if (lock == TP_LOCK_CONFINED) return false;
    tpi_page_lock((tp_web *)bridge, lock == TP_LOCK_LOCKED);
    return true;
}

static void set_cursor(tpi_bridge *bridge, tp_cursor_shape shape) {
    static const char *const css[] = {
        [TP_CURSOR_ARROW] = "default",      [TP_CURSOR_HAND] = "pointer",
        [TP_CURSOR_TEXT] = "text",          [TP_CURSOR_CROSSHAIR] = "crosshair",
        [TP_CURSOR_MOVE] = "move",          [TP_CURSOR_RESIZE_X] = "ew-resize",
        [TP_CURSOR_RESIZE_Y] = "ns-resize", [TP_CURSOR_FORBIDDEN] = "not-allowed",
        [TP_CURSOR_WAIT] = "wait",          [TP_CURSOR_HIDDEN] = "none",
    };
    tpi_page_cursor((tp_web *)bridge, css[shape]);
}

static void set_text_entry(tpi_bridge *bridge, bool on) {
    tpi_page_text_entry((tp_web *)bridge, on);
}

static void rumble(tpi_bridge *bridge, const tp_rumble_request *request) {
    if (!tpi_pad_find(bridge, request->device)) return;
    tpi_page_rumble((int)request->device, request->low, request->high, request->seconds);
}

/* The standard layout ends with the guide button. After it, browsers put a PlayStation pad's touchpad, and the share or
 * capture button of any other. */
static void send_pad(tpi_bridge *bridge, tpi_controller *pad, const page_controller *read) {
    enum { TRIGGER_LEFT = 6, TRIGGER_RIGHT = 7, EXTRA = 17 };
    static const uint8_t index_of[TP_PAD_MISC] = {0, 1, 2, 3, 9, 8, 16, 4, 5, 12, 13, 14, 15, 10, 11};
    const float *axes = read->axes, *buttons = read->buttons;
    tpi_pad_state state = {0, {axes[0], -axes[1], axes[2], -axes[3], buttons[TRIGGER_LEFT], buttons[TRIGGER_RIGHT]}};
    for (int i = 0; i < TP_PAD_MISC; i++) state.buttons |= (uint32_t)(buttons[index_of[i]] > 0.5F) << i;
    if (buttons[EXTRA] > 0.5F)
        state.buttons |= 1U << (pad->family == TP_FAMILY_PLAYSTATION ? TP_PAD_TOUCHPAD : TP_PAD_MISC);
    tpi_pad_send(bridge, pad, &state);
}

/* A browser shows 0 for an axis that it hasn't heard or doesn't trust yet, which for a pedal is half pressed. So that 0
 * waits for the axis to move. It then goes first, or an arcade stick's first push would be taken for its rest. */
static void send_joystick(tpi_bridge *bridge, tpi_controller *joystick, const page_controller *read) {
    for (int i = 0; i < (int)read->button_count; i++) tpi_joystick_button(bridge, joystick, i, read->buttons[i] > 0.5F);
    for (int i = 0; i < (int)read->axis_count; i++) {
        uint32_t bit = 1U << i;
        if (!(joystick->axes_moved & bit) && i < TP_MAX_JOYSTICK_AXES) {
            if (read->axes[i] == 0) {
                joystick->axes_at_zero |= bit;
                continue;
            }
            if (joystick->axes_at_zero & bit) tpi_joystick_axis(bridge, joystick, i, 0);
            joystick->axes_moved |= bit;
        }
        tpi_joystick_axis(bridge, joystick, i, read->axes[i]);
    }
}

static void read_controllers(tpi_bridge *bridge) {
    for (int index = 0; index < PAD_SLOTS; index++) {
        char name[128];
        page_controller read = {0};
        bool present = tpi_page_read_controller(index, name, sizeof name, &read, TP_MAX_JOYSTICK_BUTTONS + 1,
                                                TP_MAX_JOYSTICK_AXES + 1);
        tpi_controller *controller =
            tpi_controller_poll(bridge, (uint32_t)index, present ? name : NULL, NULL, read.is_standard == 0);
        if (controller) (controller->is_joystick ? send_joystick : send_pad)(bridge, controller, &read);
    }
}

tp_web *tp_web_attach(tp_input *input, const tp_web_desc *desc) {
    static const tpi_driver driver = {set_lock, set_cursor, set_text_entry, rumble, true, NULL};
    tp_web_desc settings = desc ? *desc : (tp_web_desc){0};
    tp_web *web = tpi_bridge_open(input, sizeof *web, &driver);
    if (!web) return NULL;
    web->context_menu = settings.context_menu;
    int result = tpi_page_attach(web, settings.canvas ? settings.canvas : "", settings.fixed_buffer);
    if (result == TPI_PAGE_ATTACHED) {
        tp_web_update(web);
        return web;
    }
    tpi_bridge_free(&web->bridge);
    if (result == TPI_PAGE_MISSING) {
        return tpi_bridge_refuse(input, "tp_web_attach", "there is no window: this isn't a browser's main thread");
    }
    return tpi_bridge_refuse(input, settings.canvas ? settings.canvas : "tp_web_attach", "the page has no such canvas");
}

void tp_web_update(tp_web *platform) {
    tpi_page_update(platform, keeps_fingers(platform));
    read_controllers(&platform->bridge);
    tpi_bridge_update(&platform->bridge);
}

void tp_web_detach(tp_web *platform) {
    if (!platform) return;
    tpi_bridge_stop(&platform->bridge);
    tpi_page_lock(platform, false); /* a request may still be on its way */
    tpi_page_detach(platform);
    tpi_bridge_free(&platform->bridge);
}

#endif
