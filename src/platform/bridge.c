#include "bridge.h"

#include <ctype.h>
#include <string.h>

/* Keys */

enum { USAGE_CAPS_LOCK = 57, USAGE_LEFT_CTRL = 224, USAGE_RIGHT_ALT = 230 };

static void push_key(tpi_bridge *bridge, int usage, bool down, bool repeat) {
    tp_push(bridge->input, &(tp_event){.type = TP_EVENT_KEY, .key = {(uint8_t)usage, down, repeat}});
}

/* Whatever comes next but AltGr shows that Left Ctrl was really pressed. */
static void send_waiting_ctrl(tpi_bridge *bridge) {
    if (bridge->ctrl_waits) push_key(bridge, USAGE_LEFT_CTRL, true, bridge->ctrl_repeats);
    bridge->ctrl_waits = false;
}

void tpi_bridge_key(tpi_bridge *bridge, int usage, bool down, bool repeat) {
    enum { FIRST_KEY = 4, BACKSLASH = 49, NON_US_HASH = 50, LAST_KEY = 231 };
    if (usage < FIRST_KEY || usage > LAST_KEY) return;
    /* No keyboard has both, and most platforms can't tell them apart. */
    if (usage == NON_US_HASH) usage = BACKSLASH;
    if (usage == USAGE_RIGHT_ALT && down) bridge->ctrl_waits = false;
    send_waiting_ctrl(bridge);
    if (usage == USAGE_LEFT_CTRL && down && bridge->alt_gr_adds_ctrl) {
        bridge->ctrl_waits = true;
        bridge->ctrl_repeats = repeat;
    } else if (usage == USAGE_CAPS_LOCK && bridge->caps_lock_toggles) {
        /* Either edge is one stroke of the key, but for the release that is made up for a loss of focus. */
        if (bridge->focused) push_key(bridge, usage, true, false);
        push_key(bridge, usage, false, false);
    } else {
        push_key(bridge, usage, down, repeat);
    }
}

/* Text and labels */

static bool is_printable(uint32_t character) {
    return (character >= ' ' && character < 0x7f) || (character >= 0xa0 && character < 0xd800) ||
           (character >= 0xe000 && character <= 0x10ffff);
}

/* `text` is zeroed, and has room for four bytes and a terminator. */
static void write_utf8(char *text, uint32_t character) {
    static const uint8_t leads[] = {0x00, 0xc0, 0xe0, 0xf0};
    int last = (character >= 0x80) + (character >= 0x800) + (character >= 0x10000);
    for (int i = last; i > 0; i--, character >>= 6) text[i] = (char)(0x80 | (character & 0x3f));
    text[0] = (char)(leads[last] | character);
}

void tpi_bridge_character(tpi_bridge *bridge, uint32_t character) {
    if (!is_printable(character)) return;
    tp_event event = {.type = TP_EVENT_TEXT, .text = ""};
    write_utf8(event.text, character);
    tp_push(bridge->input, &event);
}

/* Keycaps show capitals. `towupper` would depend on the locale, so the common alphabets are spelt out. */
static uint32_t to_capital(uint32_t c) {
    bool latin = (c >= 'a' && c <= 'z') || (c >= 0xe0 && c <= 0xfe && c != 0xf7);
    bool greek = c >= 0x3b1 && c <= 0x3c9 && c != 0x3c2;
    bool cyrillic = c >= 0x430 && c <= 0x44f;
    if (latin || greek || cyrillic) return c - 0x20;
    return c >= 0x450 && c <= 0x45f ? c - 0x50 : c;
}

/* Returns what a US keyboard prints on a key, or 0 if no layout prints a character there. */
static uint32_t us_character(int usage) {
    static const char from_a[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZ1234567890\0\0\0\0\0-=[]\\\0;'`,./";
    enum { KEY_A = 4, INTL_BACKSLASH = 100, INTL_RO = 135, INTL_YEN = 137, NOT_ON_US_KEYBOARDS = 1 };
    if (usage == INTL_BACKSLASH || usage == INTL_RO || usage == INTL_YEN) return NOT_ON_US_KEYBOARDS;
    return usage >= KEY_A && usage < KEY_A + (int)sizeof from_a ? (uint32_t)from_a[usage - KEY_A] : 0;
}

void tpi_bridge_label(tpi_bridge *bridge, int usage, uint32_t character) {
    uint32_t us = us_character(usage);
    if (!us) return;
    /* The top row of a French keyboard types accents, but players know its keys by their digits. */
    bool digit = us >= '0' && us <= '9';
    uint32_t label = to_capital(character);
    if (digit || label == us || !is_printable(label)) label = 0;
    if (label == bridge->labels[usage]) return;
    bridge->labels[usage] = label;
    tp_event event = {.type = TP_EVENT_LABEL, .label = {.usage = (uint8_t)usage}};
    write_utf8(event.label.text, label);
    tp_push(bridge->input, &event);
}

void tpi_bridge_label_text(tpi_bridge *bridge, int usage, const char *text) {
    const uint8_t *bytes = (const uint8_t *)(text ? text : "");
    int last = (bytes[0] >= 0xc0) + (bytes[0] >= 0xe0) + (bytes[0] >= 0xf0);
    uint32_t character = last ? bytes[0] & (0x3fU >> last) : bytes[0];
    for (int i = 1; i <= last && bytes[i]; i++) character = character << 6 | (bytes[i] & 0x3fU);
    tpi_bridge_label(bridge, usage, character);
}

/* The mouse and fingers */

/* With a button down, a platform follows the cursor beyond the window. Each such position needs a leave after it, and
 * those don't merge in the queue, so only the latest is kept until it matters. */
static void send_outside_cursor(tpi_bridge *bridge) {
    if (bridge->outside.type == TP_EVENT_NONE) return;
    tp_push(bridge->input, &bridge->outside);
    tp_push(bridge->input, &(tp_event){.type = TP_EVENT_LEAVE});
    bridge->outside.type = TP_EVENT_NONE;
}

/* The click comes with the focus, or as soon after it as a window manager can pass it on. Nobody can switch windows
 * by the keyboard and click within that time. */
static bool is_focus_click(tpi_bridge *bridge) {
    const double longest_delay = 0.05;
    if (!bridge->driver->seconds || !bridge->expects_focus_click) return false;
    bridge->expects_focus_click = !bridge->focused;
    double delay = bridge->driver->seconds(bridge) - bridge->focused_at;
    return !bridge->focused || bridge->focus_is_new || (delay >= 0 && delay < longest_delay);
}

void tpi_bridge_button(tpi_bridge *bridge, int number, bool down) {
    if (down && is_focus_click(bridge)) return;
    send_waiting_ctrl(bridge);
    send_outside_cursor(bridge);
    tp_push(bridge->input, &(tp_event){.type = TP_EVENT_BUTTON, .button = {(uint8_t)number, down}});
}

/* Dropping every first motion would lose the start of a real one, so only a long one is taken for a jump. */
void tpi_bridge_motion(tpi_bridge *bridge, tp_vec2 motion) {
    const float longest_first = 48;
    if (motion.x == 0 && motion.y == 0) return;
    bool jump = bridge->may_jump && motion.x * motion.x + motion.y * motion.y > longest_first * longest_first;
    bridge->may_jump = false;
    if (!jump) tp_push(bridge->input, &(tp_event){.type = TP_EVENT_MOTION, .motion = motion});
}

void tpi_bridge_wheel(tpi_bridge *bridge, float right, float away) {
    send_waiting_ctrl(bridge);
    tp_push(bridge->input, &(tp_event){.type = TP_EVENT_WHEEL, .wheel = {.x = right, .y = away}});
}

void tpi_bridge_leave(tpi_bridge *bridge) {
    if (bridge->lock == TP_LOCK_LOCKED) return;
    send_outside_cursor(bridge);
    if (bridge->inside) tp_push(bridge->input, &(tp_event){.type = TP_EVENT_LEAVE});
    bridge->inside = false;
    bridge->has_last = false;
    bridge->may_jump = true;
}

static tp_vec2 to_pixels(const tpi_bridge *bridge, float x, float y) {
    if (bridge->points.x <= 0) return (tp_vec2){x, y};
    return (tp_vec2){x * (bridge->pixels.x / bridge->points.x), y * (bridge->pixels.y / bridge->points.y)};
}

void tpi_bridge_cursor(tpi_bridge *bridge, tp_vec2 at, tp_vec2 corner) {
    if (bridge->lock == TP_LOCK_LOCKED) return;
    tp_cursor_event cursor = {to_pixels(bridge, at.x, at.y), to_pixels(bridge, corner.x + at.x, corner.y + at.y)};
    bridge->cursor = at;
    bridge->inside = at.x >= 0 && at.y >= 0 && at.x < bridge->points.x && at.y < bridge->points.y;
    bridge->outside = (tp_event){.type = bridge->inside ? TP_EVENT_NONE : TP_EVENT_CURSOR, .cursor = cursor};
    if (bridge->inside) tp_push(bridge->input, &(tp_event){.type = TP_EVENT_CURSOR, .cursor = cursor});
}

void tpi_bridge_position(tpi_bridge *bridge, double x, double y, tp_vec2 corner) {
    tpi_bridge_cursor(bridge, (tp_vec2){(float)x, (float)y}, corner);
    if (bridge->has_last)
        tpi_bridge_motion(bridge, (tp_vec2){(float)(x - bridge->last_x), (float)(y - bridge->last_y)});
    bridge->last_x = x;
    bridge->last_y = y;
    bridge->has_last = true;
}

/* A free cursor may only be ahead of its events, so there the next motion is judged by its length. */
void tpi_bridge_warp(tpi_bridge *bridge, double x, double y) {
    if (bridge->lock != TP_LOCK_LOCKED) {
        bridge->may_jump |= x != bridge->last_x || y != bridge->last_y;
        return;
    }
    bridge->last_x = x;
    bridge->last_y = y;
    bridge->has_last = true;
}

void tpi_bridge_touch(tpi_bridge *bridge, tp_touch_phase phase, uint64_t finger, tp_vec2 at) {
    tp_touch_event touch = {phase, (uint32_t)(finger ^ finger >> 32), to_pixels(bridge, at.x, at.y)};
    tp_push(bridge->input, &(tp_event){.type = TP_EVENT_TOUCH, .touch = touch});
}

/* Pads and joysticks */

tpi_controller *tpi_controller_find(tpi_bridge *bridge, uint32_t device) {
    for (tpi_controller *each = bridge->controllers; each < bridge->controllers + TPI_MAX_CONTROLLERS; each++) {
        if (each->connected && each->device == device) return each;
    }
    return NULL;
}

tpi_controller *tpi_pad_find(tpi_bridge *bridge, uint32_t device) {
    tpi_controller *found = tpi_controller_find(bridge, device);
    return found && !found->is_joystick ? found : NULL;
}

tpi_controller *tpi_joystick_find(tpi_bridge *bridge, uint32_t device) {
    tpi_controller *found = tpi_controller_find(bridge, device);
    return found && found->is_joystick ? found : NULL;
}

tpi_controller *tpi_controller_connect(tpi_bridge *bridge, tp_connect_event connect) {
    if (tpi_controller_find(bridge, connect.device)) return NULL;
    int first = connect.joystick ? TP_MAX_PADS : 0, end = connect.joystick ? TPI_MAX_CONTROLLERS : TP_MAX_PADS;
    for (tpi_controller *each = bridge->controllers + first; each < bridge->controllers + end; each++) {
        if (each->connected) continue;
        *each = (tpi_controller){true, connect.joystick, connect.device, connect.identity, connect.family};
        tp_push(bridge->input, &(tp_event){.type = TP_EVENT_CONNECT, .connect = connect});
        return each;
    }
    /* The input has no seat either, and so counts and logs it. A polled one is offered again in every frame. */
    if (!bridge->told_of_no_room[connect.joystick])
        tp_push(bridge->input, &(tp_event){.type = TP_EVENT_CONNECT, .connect = connect});
    bridge->told_of_no_room[connect.joystick] = true;
    return NULL;
}

void tpi_controller_disconnect(tpi_bridge *bridge, tpi_controller *controller) {
    if (!controller || !controller->connected) return;
    tp_connect_event connect = {.device = controller->device, .joystick = controller->is_joystick};
    tp_push(bridge->input, &(tp_event){.type = TP_EVENT_DISCONNECT, .connect = connect});
    bridge->told_of_no_room[controller->is_joystick] = false;
    *controller = (tpi_controller){0};
}

tpi_controller *tpi_controller_poll(tpi_bridge *bridge, uint32_t slot, const char *name, const char *guid,
                                    bool is_joystick) {
    tpi_controller *old = tpi_controller_find(bridge, slot);
    uint32_t identity = name ? tpi_controller_identity(name, guid) : 0;
    if (old && name && old->identity == identity && old->is_joystick == is_joystick) return old;
    tpi_controller_disconnect(bridge, old);
    if (!name || (is_joystick && tpi_is_false_joystick(name))) return NULL;
    return tpi_controller_connect(bridge, (tp_connect_event){slot, identity, tpi_pad_family(name), is_joystick});
}

void tpi_pad_send(tpi_bridge *bridge, tpi_controller *pad, const tpi_pad_state *state) {
    if (!bridge->game_focused) return;
    for (int i = 0; i < TP_PAD_BUTTON_COUNT; i++) {
        if (!((state->buttons ^ pad->sent.buttons) >> i & 1)) continue;
        tp_pad_button_event button = {pad->device, (tp_pad_button)i, (state->buttons >> i & 1) != 0};
        tp_push(bridge->input, &(tp_event){.type = TP_EVENT_PAD_BUTTON, .pad_button = button});
    }
    for (int i = 0; i < TP_PAD_AXIS_COUNT; i++) {
        if (state->axes[i] == pad->sent.axes[i]) continue;
        tp_pad_axis_event axis = {pad->device, (tp_pad_axis)i, state->axes[i]};
        tp_push(bridge->input, &(tp_event){.type = TP_EVENT_PAD_AXIS, .pad_axis = axis});
    }
    pad->sent = *state;
}

static void push_joystick(tpi_bridge *bridge, const tpi_controller *joystick, tp_joystick_part part, int index,
                          float value) {
    tp_push(bridge->input, &(tp_event){.type = TP_EVENT_JOYSTICK, .joystick = {joystick->device, part, index, value}});
}

/* The first control past a limit is pushed all the same, so that the input logs it. */
static bool may_send(tpi_bridge *bridge, tpi_controller *joystick, tp_joystick_part part, int index, int limit) {
    if (!joystick) return false;
    if (index < limit) return bridge->game_focused;
    if (!joystick->told_of_limit) push_joystick(bridge, joystick, part, index, 0);
    joystick->told_of_limit = true;
    return false;
}

void tpi_joystick_button(tpi_bridge *bridge, tpi_controller *joystick, int index, bool down) {
    if (!may_send(bridge, joystick, TP_JOYSTICK_BUTTON, index, TP_MAX_JOYSTICK_BUTTONS)) return;
    if (down != joystick->joystick_sent.buttons[index])
        push_joystick(bridge, joystick, TP_JOYSTICK_BUTTON, index, down);
    joystick->joystick_sent.buttons[index] = down;
}

void tpi_joystick_axis(tpi_bridge *bridge, tpi_controller *joystick, int index, float position) {
    if (!may_send(bridge, joystick, TP_JOYSTICK_AXIS, index, TP_MAX_JOYSTICK_AXES)) return;
    tpi_joystick_state *sent = &joystick->joystick_sent;
    if (sent->axis_known[index] && position == sent->axes[index]) return;
    push_joystick(bridge, joystick, TP_JOYSTICK_AXIS, index, position);
    sent->axes[index] = position;
    sent->axis_known[index] = true;
}

void tpi_joystick_hat(tpi_bridge *bridge, tpi_controller *joystick, int index, unsigned directions) {
    if (!may_send(bridge, joystick, TP_JOYSTICK_HAT_UP, index, TP_MAX_JOYSTICK_HATS)) return;
    for (int i = 0; i < 4; i++) {
        if (!((directions ^ joystick->joystick_sent.hats[index]) >> i & 1)) continue;
        push_joystick(bridge, joystick, (tp_joystick_part)(TP_JOYSTICK_HAT_UP + i), index,
                      (float)(directions >> i & 1));
    }
    joystick->joystick_sent.hats[index] = (uint8_t)directions;
}

/* `word` is in lower case, and `name` may be NULL. */
static bool name_has(const char *name, const char *word) {
    for (; name && *name; name++) {
        size_t same = 0;
        while (word[same] && tolower((unsigned char)name[same]) == word[same]) same++;
        if (!word[same]) return true;
    }
    return false;
}

/* SDL2 lists a phone's accelerometer, and Linux lists a pad's sensors and touchpad beside the pad. They never rest, so
 * each would win every capture. */
bool tpi_is_false_joystick(const char *name) {
    static const char *const signs[] = {"accelerometer", "motion sensors", " imu", "(imu)", "touchpad", "uinput-fpc"};
    for (size_t i = 0; i < sizeof signs / sizeof *signs; i++) {
        if (name_has(name, signs[i])) return true;
    }
    return false;
}

uint32_t tpi_controller_identity(const char *model, const char *serial) {
    return tp_kind_named(model ? model : "").hash * 31 + tp_kind_named(serial ? serial : "").hash;
}

tp_pad_family tpi_pad_family(const char *name) {
    static const struct {
        const char *word;
        tp_pad_family family;
    } signs[] = {
        {"054c", TP_FAMILY_PLAYSTATION},      {"sony", TP_FAMILY_PLAYSTATION},
        {"dualshock", TP_FAMILY_PLAYSTATION}, {"playstation", TP_FAMILY_PLAYSTATION},
        {"dualsense", TP_FAMILY_PLAYSTATION}, {"ps3", TP_FAMILY_PLAYSTATION},
        {"ps4", TP_FAMILY_PLAYSTATION},       {"ps5", TP_FAMILY_PLAYSTATION},
        {"057e", TP_FAMILY_NINTENDO},         {"nintendo", TP_FAMILY_NINTENDO},
        {"switch", TP_FAMILY_NINTENDO},       {"joy-con", TP_FAMILY_NINTENDO},
    };
    for (size_t i = 0; i < sizeof signs / sizeof *signs; i++) {
        if (name_has(name, signs[i].word)) return signs[i].family;
    }
    return TP_FAMILY_XBOX;
}

/* The window: its lock, focus and size */

void tpi_bridge_locked(tpi_bridge *bridge, tp_lock lock, bool refused) {
    bridge->may_jump |= lock != bridge->lock;
    bridge->lock = lock;
    bridge->lock_refused = refused;
    tp_push(bridge->input, &(tp_event){.type = TP_EVENT_LOCK, .lock = {lock, refused}});
}

static void apply_lock(tpi_bridge *bridge, tp_lock wanted) {
    const tpi_driver *driver = bridge->driver;
    tp_lock lock = wanted;
    while (!driver->set_lock(bridge, lock) && lock != TP_LOCK_FREE) {
        lock = lock == TP_LOCK_LOCKED ? TP_LOCK_CONFINED : TP_LOCK_FREE;
    }
    bridge->asked = lock;
    if (lock != TP_LOCK_LOCKED || !driver->lock_answers_later) tpi_bridge_locked(bridge, lock, lock != wanted);
}

void tpi_bridge_poll_lock(tpi_bridge *bridge, bool locked) {
    if (locked == (bridge->lock == TP_LOCK_LOCKED)) return;
    if (!locked) {
        /* The platform may mean to take the lock back at the next click, which is for the game to decide. */
        apply_lock(bridge, TP_LOCK_FREE);
    } else if (bridge->asked == TP_LOCK_LOCKED) {
        tpi_bridge_locked(bridge, TP_LOCK_LOCKED, false);
    }
}

static void send_focus(tpi_bridge *bridge, bool focused) {
    if (focused == bridge->game_focused) return;
    bridge->game_focused = focused;
    bridge->ctrl_waits = false;
    tp_push(bridge->input, &(tp_event){.type = TP_EVENT_FOCUS, .focused = focused});
    for (tpi_controller *each = bridge->controllers; each < bridge->controllers + TPI_MAX_CONTROLLERS; each++) {
        each->sent = (tpi_pad_state){0};
        each->joystick_sent = (tpi_joystick_state){0};
        each->gyro_stamp = 0;
    }
}

void tpi_bridge_focus(tpi_bridge *bridge, bool focused) {
    /* A new window can be refused a lock only because its first focus is still on the way. */
    if (focused && bridge->focused && bridge->lock_refused) bridge->applied.lock_serial = 0;
    if (focused == bridge->focused) return;
    bridge->focused = focused;
    bridge->focus_is_new = focused;
    bridge->expects_focus_click = true;
    if (bridge->driver->seconds) bridge->focused_at = bridge->driver->seconds(bridge);
    bridge->may_jump = true;
    send_focus(bridge, focused);
    /* Browsers drop a lock with the focus, and the others still report one that they no longer hold. */
    if (!focused && bridge->lock != TP_LOCK_FREE) apply_lock(bridge, TP_LOCK_FREE);
}

void tpi_bridge_sibling_focus(tpi_bridge *bridge, bool focused) {
    if (!bridge->focused) send_focus(bridge, focused);
}

void tpi_bridge_resize(tpi_bridge *bridge, tp_vec2 points, tp_vec2 pixels, float scale) {
    bool minimised = points.x <= 0 || points.y <= 0 || pixels.x <= 0 || pixels.y <= 0;
    if (minimised) return;
    if (scale <= 0) scale = pixels.x / points.x;
    if (pixels.x != bridge->pixels.x || pixels.y != bridge->pixels.y) {
        tp_push(bridge->input, &(tp_event){.type = TP_EVENT_WINDOW, .window = pixels});
    }
    if (scale != bridge->scale) tp_push(bridge->input, &(tp_event){.type = TP_EVENT_SCALE, .scale = scale});
    bridge->points = points;
    bridge->pixels = pixels;
    bridge->scale = scale;
}

/* Attaching, updating and detaching */

void *tpi_bridge_open(tp_input *input, size_t size, const tpi_driver *driver) {
    if (tp_input_error(input)->code != TP_OK) return NULL;
    tp_error error;
    tpi_bridge *bridge = tp_allocate(&tp_input_settings(input)->allocator, 1, size, &error);
    if (!bridge) {
        tp_input_fail(input, &error);
        return NULL;
    }
    bridge->input = input;
    bridge->driver = driver;
    bridge->focused = bridge->game_focused = true;
    bridge->may_jump = true;
    /* A game that never sets a shape keeps its own cursor, and a rumble asked for before now is over. */
    bridge->applied.cursor = TP_CURSOR_ARROW;
    tp_requests requests = tp_get_requests(input);
    memcpy(bridge->applied.rumble, requests.rumble, sizeof requests.rumble);
    return bridge;
}

void *tpi_bridge_refuse(tp_input *input, const char *place, const char *reason) {
    tp_error error;
    tp_fail(&error, TP_ERROR_PLATFORM, place, "%s", reason);
    tp_input_fail(input, &error);
    return NULL;
}

void tpi_bridge_update(tpi_bridge *bridge) {
    const tpi_driver *driver = bridge->driver;
    const tp_requests *applied = &bridge->applied;
    tp_requests wanted = tp_get_requests(bridge->input);
    send_waiting_ctrl(bridge);
    send_outside_cursor(bridge);
    bridge->focus_is_new = false;
    /* A window in the background must not take the cursor, so its request waits. */
    if (!bridge->focused) wanted.lock_serial = applied->lock_serial;
    if (wanted.lock_serial != applied->lock_serial) apply_lock(bridge, wanted.lock);
    if (wanted.cursor != applied->cursor) driver->set_cursor(bridge, wanted.cursor);
    if (wanted.text_entry != applied->text_entry && driver->set_text_entry) {
        driver->set_text_entry(bridge, wanted.text_entry);
    }
    for (int i = 0; i < TP_MAX_PADS && driver->rumble; i++) {
        if (wanted.rumble[i].serial != applied->rumble[i].serial) driver->rumble(bridge, &wanted.rumble[i]);
    }
    bridge->applied = wanted;
}

void tpi_bridge_stop(tpi_bridge *bridge) {
    if (bridge->lock != TP_LOCK_FREE || bridge->asked != TP_LOCK_FREE) apply_lock(bridge, TP_LOCK_FREE);
    /* A loss of focus is what releases everything. Focus then returns, for whatever feeds the input next. */
    send_focus(bridge, false);
    send_focus(bridge, true);
    tpi_bridge_leave(bridge);
    for (int i = 0; i < TPI_MAX_CONTROLLERS; i++) tpi_controller_disconnect(bridge, &bridge->controllers[i]);
    for (int usage = 0; usage < TPI_LABELLED_KEYS; usage++) tpi_bridge_label(bridge, usage, 0);
    if (bridge->applied.text_entry && bridge->driver->set_text_entry) bridge->driver->set_text_entry(bridge, false);
}

void tpi_bridge_free(tpi_bridge *bridge) {
    tp_free(&tp_input_settings(bridge->input)->allocator, bridge);
}
