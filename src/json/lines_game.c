/* The lines of an event log that stand for calls which a game makes. */
#include "base/memory.h"
#include "json/binding.h"
#include "json/event_log.h"

static int player_field(const tp_event_log *log, tpi_object *line, int fallback) {
    return (int)tpi_whole(line, "player", 0, tp_input_settings(log->input)->players - 1, fallback);
}

static tp_devices devices_field(tpi_object *line, const char *name) {
    static const char *const devices[] = {"pad1", "pad2", "pad3",  "pad4",     "pad5",  "pad6",
                                          "pad7", "pad8", "touch", "keyboard", "mouse", NULL};
    return tpi_word_set(line, name, devices);
}

static bool play_tick(tp_event_log *log, tpi_object *line) {
    int64_t ticks = tpi_whole(line, "tick", 0, INT32_MAX, 0);
    if (!tpi_close_object(line)) return false;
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
    tp_binding_list list = {.action = tpi_action_field(log, line, "bind")};
    int player = player_field(log, line, 0);
    json_t *to = tpi_require(line, "to") ? tpi_field(line, "to") : NULL;
    if (to && tpi_read_bindings(to, list.bindings, line->error) < 0) tpi_blame(line, "to");
    return tpi_close_object(line) && tp_set_bindings(log->input, player, &list, 1, line->error);
}

static bool play_reset(tp_event_log *log, tpi_object *line) {
    tp_action action = tpi_action_field(log, line, "reset");
    int player = player_field(log, line, 0);
    return tpi_close_object(line) && tp_reset_bindings(log->input, player, action, line->error);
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
    tp_capture_desc desc = {.where.action = tpi_action_field(log, line, "capture")};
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

const tpi_line_kind tpi_game_lines[] = {
    {"tick", play_tick},       {"context", play_context}, {"bind", play_bind},
    {"reset", play_reset},     {"capture", play_capture}, {"text_entry", play_text_entry},
    {"devices", play_devices}, {"join", play_join},       {NULL, NULL},
};
