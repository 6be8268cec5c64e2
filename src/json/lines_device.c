/* The lines of an event log that stand for what a platform sends. */
#include "json/event_log.h"

static bool push(tp_event_log *log, tpi_object *line, tp_event event) {
    if (!tpi_close_object(line)) return false;
    tp_drops before = tp_get_drops(log->input);
    tp_push(log->input, &event);
    /* Takes the event in, so that no number of lines between two ticks overflows the queue. */
    tp_peek_mouse(log->input);
    tp_drops after = tp_get_drops(log->input);
    if (after.pads != before.pads) {
        return tp_fail(line->error, TP_ERROR_LIMIT, NULL, "past the limit of %d pads", TP_MAX_PADS);
    }
    return after.fingers == before.fingers ||
           tp_fail(line->error, TP_ERROR_LIMIT, NULL, "past the limit of %d fingers", TP_MAX_FINGERS);
}

/* Platforms have both signed and unsigned ids. */
static uint32_t id_field(tpi_object *line, const char *name) {
    tpi_require(line, name);
    return (uint32_t)tpi_whole(line, name, INT32_MIN, UINT32_MAX, 0);
}

static tp_event control_event(tpi_object *line, const char *name, float value) {
    tp_control control = tpi_control_field(line, name);
    if (control.seat) tpi_expected(line, name, "\"pad.\" with no seat, as \"device\" says which pad it is");
    tp_event event = control.code ? tp_control_event(control, value, 0) : (tp_event){TP_EVENT_NONE};
    if (event.type == TP_EVENT_PAD_BUTTON) event.pad_button.device = id_field(line, "device");
    if (event.type == TP_EVENT_PAD_AXIS) event.pad_axis.device = id_field(line, "device");
    tpi_field(line, "device");
    return event;
}

static bool play_change(tp_event_log *log, tpi_object *line, const char *name, bool down) {
    tp_event event = control_event(line, name, down);
    if (event.type != TP_EVENT_KEY && event.type != TP_EVENT_BUTTON && event.type != TP_EVENT_PAD_BUTTON) {
        tpi_expected(line, name, "one key or button; sticks and triggers go in an \"axis\" line");
    }
    bool repeat = tpi_flag(line, "repeat", false);
    if (event.type == TP_EVENT_KEY) event.key.repeat = repeat;
    /* Only a key's event can say that it is a repeat, which is no press. */
    return repeat && event.type != TP_EVENT_KEY ? tpi_close_object(line) : push(log, line, event);
}

static bool play_down(tp_event_log *log, tpi_object *line) {
    return play_change(log, line, "down", true);
}

static bool play_up(tp_event_log *log, tpi_object *line) {
    return play_change(log, line, "up", false);
}

static bool play_axis(tp_event_log *log, tpi_object *line) {
    tpi_require(line, "value");
    tp_event event = control_event(line, "axis", (float)tpi_number(line, "value", 0));
    if (event.type != TP_EVENT_PAD_AXIS)
        tpi_expected(line, "axis", "a trigger, or an axis such as \"pad.stick_left.x\"");
    return push(log, line, event);
}

static bool play_cursor(tp_event_log *log, tpi_object *line) {
    tp_vec2 at = tpi_vec2_field(line, "cursor");
    tp_vec2 desktop = tpi_field(line, "desktop") ? tpi_vec2_field(line, "desktop") : at;
    return push(log, line, (tp_event){TP_EVENT_CURSOR, .cursor = {at, desktop}});
}

static bool play_leave(tp_event_log *log, tpi_object *line) {
    if (!tpi_flag(line, "leave", true)) tpi_expected(line, "leave", "true; a \"cursor\" line brings the cursor back");
    return push(log, line, (tp_event){TP_EVENT_LEAVE});
}

static bool play_motion(tp_event_log *log, tpi_object *line) {
    return push(log, line, (tp_event){TP_EVENT_MOTION, .motion = tpi_vec2_field(line, "motion")});
}

static bool play_wheel(tp_event_log *log, tpi_object *line) {
    static const char *const units[] = {"lines", "pixels", NULL};
    double turn[3] = {0};
    tpi_numbers(line, "wheel", turn, 2, 3);
    tp_wheel_event wheel = {.x = (float)turn[0], .y = (float)turn[1], .z = (float)turn[2]};
    wheel.unit = (tp_wheel_unit)tpi_word(line, "unit", units, TP_WHEEL_LINES);
    wheel.per_step = (float)tpi_positive(line, "per_step");
    return push(log, line, (tp_event){TP_EVENT_WHEEL, .wheel = wheel});
}

static bool play_connect(tp_event_log *log, tpi_object *line) {
    static const char *const families[] = {"xbox", "playstation", "nintendo", NULL};
    tp_connect_event pad = {.device = id_field(line, "connect")};
    pad.identity = (uint32_t)tpi_whole(line, "identity", 1, UINT32_MAX, 0);
    pad.family = (tp_pad_family)tpi_word(line, "family", families, TP_FAMILY_XBOX);
    return push(log, line, (tp_event){TP_EVENT_CONNECT, .connect = pad});
}

static bool play_disconnect(tp_event_log *log, tpi_object *line) {
    return push(log, line, (tp_event){TP_EVENT_DISCONNECT, .connect = {.device = id_field(line, "disconnect")}});
}

static bool play_touch(tp_event_log *log, tpi_object *line) {
    static const char *const phases[] = {"begin", "move", "end", "cancel", NULL};
    tp_touch_event touch = {.phase = (tp_touch_phase)tpi_word(line, "touch", phases, TP_TOUCH_BEGIN)};
    touch.id = id_field(line, "id");
    if (touch.phase != TP_TOUCH_CANCEL) tpi_require(line, "at");
    touch.at = tpi_vec2_field(line, "at");
    return push(log, line, (tp_event){TP_EVENT_TOUCH, .touch = touch});
}

static bool play_focus(tp_event_log *log, tpi_object *line) {
    return push(log, line, (tp_event){TP_EVENT_FOCUS, .focused = tpi_flag(line, "focus", true)});
}

static bool play_window(tp_event_log *log, tpi_object *line) {
    tp_vec2 size = tpi_vec2_field(line, "window");
    if (size.x < 0 || size.y < 0) tpi_expected(line, "window", "a width and a height that aren't negative");
    return push(log, line, (tp_event){TP_EVENT_WINDOW, .window = size});
}

static bool play_lock(tp_event_log *log, tpi_object *line) {
    static const char *const states[] = {"free", "confined", "locked", NULL};
    tp_lock state = (tp_lock)tpi_word(line, "lock", states, TP_LOCK_FREE);
    return push(log, line, (tp_event){TP_EVENT_LOCK, .lock = {.state = state}});
}

static bool play_text(tp_event_log *log, tpi_object *line) {
    const char *text = tpi_string(line, "text");
    if (!tpi_close_object(line)) return false;
    tp_push_text(log->input, text);
    tp_peek_mouse(log->input);
    return true;
}

const tpi_line_kind tpi_device_lines[] = {
    {"down", play_down},     {"up", play_up},           {"axis", play_axis},
    {"cursor", play_cursor}, {"leave", play_leave},     {"motion", play_motion},
    {"wheel", play_wheel},   {"connect", play_connect}, {"disconnect", play_disconnect},
    {"touch", play_touch},   {"focus", play_focus},     {"window", play_window},
    {"lock", play_lock},     {"text", play_text},       {NULL, NULL},
};
