/* The event log: playing it, and the lines that stand for what a platform sends and what a game asks for. */
#include "json/event_log.h"

#include <math.h>

#include "base/memory.h"
#include "base/names.h"
#include "json/binding.h"

static bool push(tp_event_log *log, tpi_object *line, tp_event event) {
    if (!tpi_close_object(line)) return false;
    tp_drops before = tp_get_drops(log->input);
    tp_push(log->input, &event);
    /* Takes the event in, so that no number of lines between two ticks overflows the queue. */
    tp_peek_mouse(log->input);
    tp_drops after = tp_get_drops(log->input);
    if (after.pads != before.pads) {
        return tp_fail(line->error, TP_ERROR_LIMIT, NULL, "past the limit of %d %s", TP_MAX_PADS,
                       event.connect.joystick ? "joysticks" : "pads");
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
    if (control.seat || control.identity)
        tpi_expected(line, name, "\"pad.\" or \"joy.\" with no seat, as \"device\" says which it is");
    tp_event event = control.code ? tp_control_event(control, value, 0) : (tp_event){TP_EVENT_NONE};
    if (event.type == TP_EVENT_PAD_BUTTON) event.pad_button.device = id_field(line, "device");
    if (event.type == TP_EVENT_PAD_AXIS) event.pad_axis.device = id_field(line, "device");
    if (event.type == TP_EVENT_JOYSTICK) event.joystick.device = id_field(line, "device");
    tpi_field(line, "device");
    return event;
}

static bool moves_an_axis(const tp_event *event) {
    return event->type == TP_EVENT_PAD_AXIS ||
           (event->type == TP_EVENT_JOYSTICK && event->joystick.part == TP_JOYSTICK_AXIS);
}

static bool play_change(tp_event_log *log, tpi_object *line, const char *name, bool down) {
    tp_event event = control_event(line, name, down);
    if (event.type == TP_EVENT_NONE || moves_an_axis(&event)) {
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
    if (!moves_an_axis(&event)) tpi_expected(line, "axis", "a trigger, or an axis such as \"pad.stick_left.x\"");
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
    pad.joystick = tpi_flag(line, "joystick", false);
    return push(log, line, (tp_event){TP_EVENT_CONNECT, .connect = pad});
}

static bool play_disconnect(tp_event_log *log, tpi_object *line) {
    return push(log, line, (tp_event){TP_EVENT_DISCONNECT, .connect = {.device = id_field(line, "disconnect")}});
}

static tp_sensor_event sensor_field(tpi_object *line, const char *name) {
    double axes[3] = {0};
    tpi_numbers(line, name, axes, 3, 3);
    return (tp_sensor_event){id_field(line, "device"), (float)axes[0], (float)axes[1], (float)axes[2], 0};
}

static bool play_gyro(tp_event_log *log, tpi_object *line) {
    tp_sensor_event sample = sensor_field(line, "gyro");
    tpi_require(line, "seconds");
    sample.seconds = (float)tpi_positive(line, "seconds");
    return push(log, line, (tp_event){TP_EVENT_GYRO, .sensor = sample});
}

static bool play_accelerometer(tp_event_log *log, tpi_object *line) {
    return push(log, line, (tp_event){TP_EVENT_ACCELEROMETER, .sensor = sensor_field(line, "accelerometer")});
}

/* Each such line is a whole layout, so the keys that it leaves out have their US labels. */
static bool play_layout(tp_event_log *log, tpi_object *line) {
    tp_label_event labels[UINT8_MAX + 1] = {{0}};
    json_t *keys = tpi_field(line, "layout");
    if (!json_is_object(keys)) return tpi_expected(line, "layout", "labels by key, such as {\"key.w\": \"Z\"}");
    for (void *at = json_object_iter(keys); at; at = json_object_iter_next(keys, at)) {
        tp_control control = tp_find_control(json_object_iter_key(at), line->error);
        if (!control.code) return tpi_blame(line, "layout");
        tp_event key = tp_control_event(control, 1, 0);
        const char *label = json_string_value(json_object_iter_value(at));
        if (key.type != TP_EVENT_KEY || !label || strlen(label) >= sizeof labels->text) {
            return tpi_expected(line, "layout", "keys, each with a label of at most %d bytes",
                                (int)sizeof labels->text - 1);
        }
        snprintf(labels[key.key.usage].text, sizeof labels->text, "%s", label);
    }
    bool pushed = true;
    for (int usage = 1; pushed && usage <= UINT8_MAX; usage++) {
        labels[usage].usage = (uint8_t)usage;
        pushed = push(log, line, (tp_event){TP_EVENT_LABEL, .label = labels[usage]});
    }
    return pushed;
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
    /* Each such line says the whole of what the window is, so one with no scale puts that back to 1. */
    float scale = (float)tpi_positive(line, "scale");
    return push(log, line, (tp_event){TP_EVENT_SCALE, .scale = scale > 0 ? scale : 1}) &&
           push(log, line, (tp_event){TP_EVENT_WINDOW, .window = size});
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

static const tpi_line_kind device_lines[] = {
    {"down", play_down},
    {"up", play_up},
    {"axis", play_axis},
    {"cursor", play_cursor},
    {"leave", play_leave},
    {"motion", play_motion},
    {"wheel", play_wheel},
    {"connect", play_connect},
    {"disconnect", play_disconnect},
    {"touch", play_touch},
    {"focus", play_focus},
    {"window", play_window},
    {"lock", play_lock},
    {"text", play_text},
    {"gyro", play_gyro},
    {"accelerometer", play_accelerometer},
    {"layout", play_layout},
    {NULL, NULL},
};

static int player_field(const tp_event_log *log, tpi_object *line, int fallback) {
    return (int)tpi_whole(line, "player", 0, tp_input_settings(log->input)->players - 1, fallback);
}

static tp_devices devices_field(tpi_object *line, const char *name) {
    static const char *const devices[] = {"pad1", "pad2",  "pad3",     "pad4",  "pad5", "pad6", "pad7",
                                          "pad8", "touch", "keyboard", "mouse", "joy1", "joy2", "joy3",
                                          "joy4", "joy5",  "joy6",     "joy7",  "joy8", NULL};
    return tpi_word_set(line, name, devices);
}

static bool play_tick(tp_event_log *log, tpi_object *line) {
    int64_t ticks = tpi_whole(line, "tick", 0, INT32_MAX, 0);
    double seconds = tpi_number(line, "seconds", NAN);
    if (seconds < 0 || seconds * 1e6 > TP_MAX_STEP)
        tpi_expected(line, "seconds", "from 0 to %d", TP_MAX_STEP / 1000000);
    if (!tpi_close_object(line)) return false;
    log->seconds = seconds;
    log->ticks_due = ticks;
    return true;
}

static bool play_context(tp_event_log *log, tpi_object *line) {
    const char *name = tpi_string(line, "context");
    tpi_require(line, "active");
    bool active = tpi_flag(line, "active", true);
    int player = player_field(log, line, -1);
    if (!tpi_close_object(line)) return false;
    tp_context context = tp_find_context(log->input, name, line->error);
    if (!context.id) return false;
    if (player < 0) {
        tp_set_context(log->input, context, active);
    } else {
        tp_set_player_context(log->input, player, context, active);
    }
    return true;
}

static bool play_bind(tp_event_log *log, tpi_object *line) {
    tp_binding_list list = {.action = tpi_action_field(log->input, line, "bind")};
    int player = player_field(log, line, 0);
    json_t *to = tpi_require(line, "to") ? tpi_field(line, "to") : NULL;
    if (to && tpi_read_bindings(to, list.bindings, line->error) < 0) tpi_blame(line, "to");
    return tpi_close_object(line) && tp_set_bindings(log->input, player, &list, 1, line->error);
}

static bool play_reset(tp_event_log *log, tpi_object *line) {
    tp_action action = tpi_action_field(log->input, line, "reset");
    int player = player_field(log, line, 0);
    return tpi_close_object(line) && tp_reset_bindings(log->input, player, action, line->error);
}

/* Reads `invert`, which is one flag for both axes or a list with one for each. */
static void read_inversion(tpi_object *line, bool is_vector, double values[TP_SETTING_TIMING]) {
    json_t *invert = tpi_field(line, "invert");
    for (size_t axis = 0; invert && axis < 2; axis++) {
        json_t *flag = json_is_array(invert) ? json_array_get(invert, axis) : invert;
        if (axis && !is_vector && (flag == invert || !json_is_true(flag))) break;
        if (!json_is_boolean(flag) || json_array_size(invert) > 2)
            tpi_expected(line, "invert", "true or false for each axis");
        values[TP_SETTING_INVERT_X + axis] = json_is_true(flag);
    }
}

static bool play_set(tp_event_log *log, tpi_object *line) {
    tp_setting_desc which = {.action = tpi_action_field(log->input, line, "set")};
    which.player = player_field(log, line, 0);
    which.devices = devices_field(line, "from");
    double values[TP_SETTING_TIMING] = {tpi_number(line, "sensitivity", NAN), NAN, NAN,
                                        tpi_number(line, "dead_zone", NAN), NAN};
    if (tpi_field(line, "toggle")) values[TP_SETTING_TOGGLE] = tpi_flag(line, "toggle", false);
    read_inversion(line, which.action.id && tp_describe_action(log->input, which.action).info->type == TP_TYPE_VEC2,
                   values);
    bool sound = tpi_close_object(line);
    for (; sound && which.setting < TP_SETTING_TIMING; which.setting++) {
        sound = isnan(values[which.setting]) ||
                tp_set_setting(log->input, &which, (float)values[which.setting], line->error);
    }
    return sound;
}

static bool play_timing(tp_event_log *log, tpi_object *line) {
    tp_setting_desc which = {.player = player_field(log, line, 0), .setting = TP_SETTING_TIMING};
    float factor = (float)tpi_number(line, "timing", 1);
    return tpi_close_object(line) && tp_set_setting(log->input, &which, factor, line->error);
}

static void read_cancel(tpi_object *line, tp_capture_desc *desc) {
    json_t *list = tpi_list(line, "cancel");
    bool sound = json_array_size(list) <= (size_t)TPI_COUNT(desc->cancel);
    if (list) desc->cancel[0] = "none";
    for (size_t i = 0; sound && i < json_array_size(list); i++) {
        desc->cancel[i] = json_string_value(json_array_get(list, i));
        sound = desc->cancel[i] != NULL;
    }
    if (!sound) tpi_expected(line, "cancel", "the names of up to %d controls", TPI_COUNT(desc->cancel));
}

static bool play_capture(tp_event_log *log, tpi_object *line) {
    static const char *const parts[] = {"whole", "up", "down", "left", "right", "negative", "positive", NULL};
    static const char *const clashes[] = {"keep", "swap", "replace", "refuse", NULL};
    tp_capture_desc desc = {.where.action = tpi_action_field(log->input, line, "capture")};
    desc.where.player = player_field(log, line, 0);
    desc.where.slot = (int)tpi_whole(line, "slot", 0, TP_MAX_BINDINGS - 1, 0);
    desc.where.part = (tp_part)tpi_word(line, "part", parts, TP_PART_WHOLE);
    desc.where.clash = (tp_on_clash)tpi_word(line, "clash", clashes, TP_CLASH_KEEP);
    desc.devices = devices_field(line, "from");
    desc.timeout = (int)tpi_whole(line, "timeout", 1, INT32_MAX, 0);
    read_cancel(line, &desc);
    return tpi_close_object(line) && tp_capture_start(log->input, &desc, line->error);
}

static bool play_text_entry(tp_event_log *log, tpi_object *line) {
    bool on = tpi_flag(line, "text_entry", false);
    if (!tpi_close_object(line)) return false;
    tp_set_text_entry(log->input, on);
    return true;
}

static bool play_devices(tp_event_log *log, tpi_object *line) {
    tp_devices devices = devices_field(line, "devices");
    int player = player_field(log, line, 0);
    if (!tpi_close_object(line)) return false;
    tp_set_devices(log->input, player, devices);
    return true;
}

static bool play_join(tp_event_log *log, tpi_object *line) {
    bool join = tpi_flag(line, "join", false);
    if (!tpi_close_object(line)) return false;
    if (join) tp_join(log->input);
    return true;
}

static bool play_claim(tp_event_log *log, tpi_object *line) {
    static const char *const claims[] = {"pointer", "keyboard", "pads", NULL};
    uint32_t claimed = tpi_word_set(line, "claim", claims);
    if (!tpi_close_object(line)) return false;
    tp_claim(log->input, claimed & 1, claimed & 2);
    tp_claim_pads(log->input, claimed & 4);
    return true;
}

static bool play_pad_cursor(tp_event_log *log, tpi_object *line) {
    bool on = tpi_flag(line, "pad_cursor", true);
    tp_pad_cursor_desc desc = {.speed = (float)tpi_positive(line, "speed")};
    desc.stick = tpi_string(line, "stick");
    desc.left = tpi_string(line, "left");
    desc.right = tpi_string(line, "right");
    return tpi_close_object(line) && tp_set_pad_cursor(log->input, on ? &desc : NULL, line->error);
}

static const tpi_line_kind game_lines[] = {
    {"tick", play_tick},
    {"context", play_context},
    {"bind", play_bind},
    {"reset", play_reset},
    {"capture", play_capture},
    {"text_entry", play_text_entry},
    {"devices", play_devices},
    {"join", play_join},
    {"claim", play_claim},
    {"pad_cursor", play_pad_cursor},
    {"set", play_set},
    {"timing", play_timing},
    {NULL, NULL},
};

static const tpi_line_kind *const line_kinds[] = {device_lines, game_lines, tpi_scene_lines};

/* With a suggestion, it also collects the kind nearest to `key`. */
static const tpi_line_kind *kind_named(tpi_text key, tpi_suggestion *suggestion) {
    for (int table = 0; table < TPI_COUNT(line_kinds); table++) {
        for (const tpi_line_kind *kind = line_kinds[table]; kind->name; kind++) {
            if (tpi_text_is(key, kind->name)) return kind;
            if (suggestion) tpi_suggest(suggestion, kind->name);
        }
    }
    return NULL;
}

static bool play_object(tp_event_log *log, json_t *json, tp_error *error) {
    tpi_object line = tpi_open_object(json, error);
    if (line.failed) return false;
    for (void *at = json_object_iter(json); at; at = json_object_iter_next(json, at)) {
        const tpi_line_kind *kind = kind_named(tpi_trim_string(json_object_iter_key(at)), NULL);
        if (kind) return kind->play(log, &line);
    }
    if (!json_object_size(json)) return tp_fail(error, TP_ERROR_INVALID, NULL, "the line's object is empty");
    tpi_suggestion suggestion = tpi_suggest_for(tpi_trim_string(json_object_iter_key(json_object_iter(json))));
    kind_named(suggestion.wanted, &suggestion);
    tpi_fail_unknown(&suggestion, "field", error);
    return tp_fail(error, TP_ERROR_INVALID, NULL, "no field says what kind of line this is: %s", error->message);
}

static bool play_line(tp_event_log *log, tp_error *error) {
    size_t size = 0;
    char *text = tpi_stream_line(&log->stream, &size, error);
    if (!text || !tpi_lift_rows(text, size, &log->rows, log->stream.allocator, error)) return false;
    json_t *json = tpi_parse_line(&log->stream, text, size, error);
    bool played = json && play_object(log, json, error);
    json_decref(json);
    return played;
}

static bool play_to_tick(tp_event_log *log, tp_error *error) {
    while (!log->ticks_due) {
        if (!play_line(log, error)) return false;
    }
    if (!tpi_give_regions(log, error) || !tp_things_prepare(log->things, error)) return false;
    log->ticks_due--;
    if (!isnan(log->seconds)) return tp_tick_variable(log->input, log->seconds, error);
    tp_tick(log->input);
    return true;
}

bool tp_event_log_tick(tp_event_log *log, tp_error *error) {
    if (!log->stream.stopped && play_to_tick(log, &log->stream.stop)) return true;
    tpi_stop_stream(&log->stream, error);
    return false;
}

tp_event_log *tp_event_log_create(tp_input *input, FILE *file, const char *name, tp_error *error) {
    const tp_allocator *allocator = &tp_input_settings(input)->allocator;
    tp_event_log *log = tp_allocate(allocator, 1, sizeof *log, error);
    if (!log) return NULL;
    log->input = input;
    log->stream = tpi_open_stream(file, name, allocator);
    log->scene.things = log->things = tp_things_create(allocator, error);
    log->region_places = json_object();
    log->has_view[0] = true;
    if (!log->region_places) tpi_fail_memory(error);
    if (log->region_places && log->things && tp_set_view(input, 0, &log->views[0], &log->scene, error)) return log;
    tp_event_log_destroy(log);
    return NULL;
}

void tp_event_log_destroy(tp_event_log *log) {
    if (!log) return;
    for (int i = 0; i < TP_MAX_VIEWS; i++) {
        if (log->has_view[i]) tp_set_view(log->input, i, &log->views[i], NULL, NULL);
    }
    const tp_allocator *allocator = log->stream.allocator;
    json_decref(log->region_places);
    tp_things_destroy(log->things);
    tp_heightfield_destroy(log->ground);
    tp_free(allocator, log->heights);
    tp_free(allocator, log->regions);
    tp_free(allocator, log->region_list);
    tp_free(allocator, log->rows.numbers);
    tpi_buffer_free(&log->stream.buffer);
    tp_free(allocator, log);
}
