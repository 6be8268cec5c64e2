/* The lines of an event log about UI. A log names its regions and changes one at a time, where a game gives a list. */
#include <inttypes.h>

#include "base/memory.h"
#include "base/names.h"
#include "json/event_log.h"

enum { REGION_KEY_SIZE = 17 };

/* The same key for any letter case and length of name. */
static const char *region_key(const char *name, char key[REGION_KEY_SIZE]) {
    snprintf(key, REGION_KEY_SIZE, "%" PRIx64, tpi_hash_name(UINT64_C(0xcbf29ce484222325), tpi_trim_string(name)));
    return key;
}

static void read_region(const tp_event_log *log, tpi_object *line, tp_region *region) {
    region->modal = tpi_flag(line, "modal", false);
    if (!region->modal) tpi_require(line, "rect");
    region->rect = tpi_rect_field(line, "rect");
    region->view = tpi_view_field(line);
    region->round = tpi_flag(line, "round", false);
    region->press = tpi_action_field(log, line, "press");
    region->command = tpi_target_field(line, tp_input_schema(log->input), "command");
    region->hover = tpi_target_field(line, tp_input_schema(log->input), "hover");
    region->local = tpi_flag(line, "local", false);
    region->right_press = tpi_action_field(log, line, "right_press");
    region->scroll_up = tpi_action_field(log, line, "scroll_up");
    region->scroll_down = tpi_action_field(log, line, "scroll_down");
    region->control = tpi_control_field(line, "control");
}

static bool play_region(tp_event_log *log, tpi_object *line) {
    char key[REGION_KEY_SIZE];
    region_key(tpi_string(line, "region"), key);
    tp_region region = {0};
    read_region(log, line, &region);
    if (!tpi_close_object(line)) return false;
    if (json_object_size(log->regions) == TP_MAX_REGIONS && !json_object_get(log->regions, key)) {
        return tp_fail(line->error, TP_ERROR_LIMIT, NULL, "past the limit of %d regions", TP_MAX_REGIONS);
    }
    /* Only the input knows which controls can be on screen, so it judges this one alone. The next tick gives all. */
    log->regions_changed = true;
    if (region.control.code && !tp_set_regions(log->input, &region, 1, line->error)) {
        return tp_fail_at(line->error, "control");
    }
    json_t *bytes = json_stringn_nocheck((const char *)&region, sizeof region);
    return json_object_set_new(log->regions, key, bytes) == 0 ||
           tp_fail(line->error, TP_ERROR_MEMORY, NULL, "out of memory");
}

static bool play_remove(tp_event_log *log, tpi_object *line) {
    const char *name = tpi_string(line, "remove");
    if (!tpi_close_object(line)) return false;
    char key[REGION_KEY_SIZE];
    if (json_object_del(log->regions, region_key(name, key)) == 0) return log->regions_changed = true;
    tp_target target = tp_parse_target(tp_input_schema(log->input), name, NULL);
    if (target.kind.hash && tp_things_remove(log->things, target)) return true;
    tpi_text shown = tpi_trim_string(name);
    tp_log_write(&tp_input_settings(log->input)->log, "%s:%" PRIu64 ": there is no thing or region \"%.*s\" to remove",
                 log->stream.name, log->stream.line, tpi_shown_length(shown), shown.start);
    return true;
}

static bool play_claim(tp_event_log *log, tpi_object *line) {
    static const char *const claims[] = {"pointer", "keyboard", NULL};
    uint32_t claimed = tpi_word_set(line, "claim", claims);
    if (!tpi_close_object(line)) return false;
    tp_claim(log->input, claimed & 1, claimed & 2);
    return true;
}

bool tpi_give_regions(tp_event_log *log, tp_error *error) {
    if (!log->regions_changed) return true;
    int needed = (int)json_object_size(log->regions) + 1, count = 0;
    tp_region *list =
        tpi_reserve(log->stream.allocator, log->region_list, &log->region_capacity, needed, sizeof *list, error);
    if (!list) return false;
    log->region_list = list;
    for (void *at = json_object_iter(log->regions); at; at = json_object_iter_next(log->regions, at)) {
        memcpy(&list[count++], json_string_value(json_object_iter_value(at)), sizeof *list);
    }
    log->regions_changed = false;
    return tp_set_regions(log->input, list, count, error);
}

const tpi_line_kind tpi_region_lines[] = {
    {"region", play_region},
    {"remove", play_remove},
    {"claim", play_claim},
    {NULL, NULL},
};
