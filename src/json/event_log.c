#include "json/event_log.h"

#include "base/memory.h"
#include "base/names.h"

static const tpi_line_kind *const line_kinds[] = {tpi_device_lines, tpi_game_lines, tpi_world_lines, tpi_region_lines};

tp_action tpi_action_field(const tp_event_log *log, tpi_object *line, const char *name) {
    const char *text = tpi_string(line, name);
    const tp_action_info *info = text ? tp_find_action(log->input, text, line->error) : NULL;
    if (text && !info) tpi_blame(line, name);
    return info ? info->action : (tp_action){0};
}

tp_control tpi_control_field(tpi_object *line, const char *name) {
    const char *text = tpi_string(line, name);
    tp_control control = text ? tp_find_control(text, line->error) : (tp_control){0};
    if (text && !control.code) tpi_blame(line, name);
    return control;
}

tp_vec2 tpi_vec2_field(tpi_object *line, const char *name) {
    double numbers[2] = {0};
    tpi_numbers(line, name, numbers, 2, 2);
    return (tp_vec2){(float)numbers[0], (float)numbers[1]};
}

tp_rect tpi_rect_field(tpi_object *line, const char *name) {
    double numbers[4] = {0};
    tpi_numbers(line, name, numbers, 4, 4);
    if (numbers[2] < 0 || numbers[3] < 0) tpi_expected(line, name, "a width and a height that aren't negative");
    return (tp_rect){(float)numbers[0], (float)numbers[1], (float)numbers[2], (float)numbers[3]};
}

int tpi_view_field(tpi_object *line) {
    return (int)tpi_whole(line, "in", 0, TP_MAX_VIEWS - 1, 0);
}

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
    log->regions = json_object();
    log->has_view[0] = true;
    if (!log->regions) tp_fail(error, TP_ERROR_MEMORY, NULL, "out of memory");
    if (log->regions && log->things && tp_set_view(input, 0, &log->views[0], &log->scene, error)) return log;
    tp_event_log_destroy(log);
    return NULL;
}

void tp_event_log_destroy(tp_event_log *log) {
    if (!log) return;
    for (int i = 0; i < TP_MAX_VIEWS; i++) {
        if (log->has_view[i]) tp_set_view(log->input, i, &log->views[i], NULL, NULL);
    }
    const tp_allocator *allocator = log->stream.allocator;
    json_decref(log->regions);
    tp_things_destroy(log->things);
    tp_heightfield_destroy(log->ground);
    tp_free(allocator, log->heights);
    tp_free(allocator, log->region_list);
    tp_free(allocator, log->rows.numbers);
    tpi_buffer_free(&log->stream.buffer);
    tp_free(allocator, log);
}
