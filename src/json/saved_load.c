#include "base/names.h"
#include "json/saved.h"
#include "json/stream.h"

const tp_action_info *tpi_action_at(const tp_input *input, int index) {
    const tp_schema *schema = index < TP_MAX_ACTIONS ? tp_input_schema(input) : tp_local_schema(input);
    index %= TP_MAX_ACTIONS;
    return index < tp_schema_action_count(schema) ? tp_schema_action(schema, index) : NULL;
}

static bool entry_is_sound(const tp_input *input, void *at, bool seen[TPI_ALL_ACTIONS], tp_error *error) {
    tp_binding bindings[TP_MAX_BINDINGS] = {{0}};
    if (tpi_read_bindings(json_object_iter_value(at), bindings, error) < 0) return false;
    const tp_action_info *info = tp_find_action(input, json_object_iter_key(at), NULL);
    if (!info) return true;
    bool *twice = &seen[tpi_action_index(info->action)];
    if (*twice) return tp_fail(error, TP_ERROR_INVALID, NULL, "duplicate key \"%s\"", info->name);
    return *twice = true;
}

json_t *tpi_saved_entries(const tp_input *input, json_t *json, tp_error *error) {
    tpi_object file = tpi_open_object(json, error);
    if (file.failed) tp_fail_at(error, "1");
    tpi_check_version(&file, "saved bindings", TPI_SAVED_VERSION);
    tpi_string(&file, "$schema");
    tpi_require(&file, "bindings");
    json_t *entries = tpi_table(&file, "bindings");
    if (!tpi_close_object(&file)) return NULL;
    bool seen[TPI_ALL_ACTIONS] = {0};
    for (void *at = json_object_iter(entries); at; at = json_object_iter_next(entries, at)) {
        if (entry_is_sound(input, at, seen, error)) continue;
        tpi_fail_under(error, json_object_iter_key(at));
        tpi_fail_under(error, "bindings");
        return NULL;
    }
    return entries;
}

static void report_skipped(const tp_log *log, const char *file_name, const char *action, tp_error *cause) {
    if (!log) return;
    tpi_fail_under(cause, action);
    tpi_fail_under(cause, "bindings");
    tpi_fail_in_file(cause, file_name, NULL);
    tp_log_write(log, "%s: skipped: %s", cause->place, cause->message);
}

tpi_saved_entry tpi_read_saved_entry(const tp_input *input, void *at, const tp_log *log, const char *file_name) {
    const char *name = json_object_iter_key(at);
    tp_error cause = {TP_OK};
    /* No search for the nearest name: a name that an update removed isn't misspelt, and a file may have very many. */
    const tp_action_info *info = tp_find_action(input, name, NULL);
    if (!info) {
        tpi_suggestion none = tpi_suggest_for(tpi_trim_string(name));
        tpi_fail_unknown(&none, "action", &cause);
        report_skipped(log, file_name, name, &cause);
        return (tpi_saved_entry){.partial = true};
    }
    tpi_saved_entry entry = {.list.action = info->action};
    tp_binding saved[TP_MAX_BINDINGS] = {{0}};
    int count = tpi_read_bindings(json_object_iter_value(at), saved, &cause);
    for (int i = 0; i < count; i++) {
        if (tp_check_binding(input, info->action, &saved[i], log ? &cause : NULL)) {
            entry.list.bindings[entry.count++] = saved[i];
            continue;
        }
        entry.partial = true;
        tp_fail_at(&cause, "[%d]", i);
        report_skipped(log, file_name, name, &cause);
    }
    entry.usable = entry.count > 0 || !entry.partial;
    return entry;
}

/* One call sets every action that changes, so that a failure changes none. */
static bool apply_entries(tp_input *input, int player, json_t *entries, const char *file_name, tp_error *error) {
    const tp_input_desc *settings = tp_input_settings(input);
    int most = tp_schema_action_count(tp_input_schema(input)) + tp_schema_action_count(tp_local_schema(input));
    tp_binding_list *lists = tp_allocate(&settings->allocator, (size_t)most, sizeof *lists, error);
    if (!lists) return false;
    bool saved[TPI_ALL_ACTIONS] = {0};
    int count = 0;
    for (void *at = json_object_iter(entries); at; at = json_object_iter_next(entries, at)) {
        tpi_saved_entry entry = tpi_read_saved_entry(input, at, &settings->log, file_name);
        if (!entry.usable) continue;
        saved[tpi_action_index(entry.list.action)] = true;
        lists[count++] = entry.list;
    }
    for (int i = 0; i < TPI_ALL_ACTIONS; i++) {
        const tp_action_info *info = tpi_action_at(input, i);
        if (!info || saved[i] || !tp_bindings_changed(input, player, info->action)) continue;
        tp_get_declared_bindings(input, player, info->action, &lists[count++]);
    }
    bool applied = tp_set_bindings(input, player, lists, count, error);
    tp_free(&settings->allocator, lists);
    return applied;
}

bool tp_parse_bindings(tp_input *input, int player, tp_json_text text, tp_error *error) {
    tp_error fault;
    json_t *json = tpi_parse_document(text, &fault);
    json_t *entries = json ? tpi_saved_entries(input, json, &fault) : NULL;
    bool loaded = entries && apply_entries(input, player, entries, text.name, &fault);
    json_decref(json);
    return loaded || tpi_fail_in_file(&fault, text.name, error);
}

bool tp_load_bindings(tp_input *input, int player, const char *path, tp_error *error) {
    const tp_allocator *allocator = &tp_input_settings(input)->allocator;
    tp_error fault;
    tpi_document document;
    if (!tpi_read_document(&document, path, allocator, &fault)) {
        return document.missing || tpi_fail_in_file(&fault, path, error);
    }
    bool loaded = tp_parse_bindings(input, player, document.text, error);
    tp_free(allocator, document.bytes);
    return loaded;
}
