/* Saved bindings. Loading and saving share one reading of a file, so that they agree on what is skipped, and saving
 * loses nothing that another version of the game wrote. */
#include "base/file_system.h"
#include "base/names.h"
#include "binding/binding_fields.h"
#include "json/binding.h"
#include "json/stream.h"

enum { SAVED_VERSION = 1 };

/* The game's actions and then its local ones, as one list. */
enum { ALL_ACTIONS = 2 * TP_MAX_ACTIONS };

/* What the game can make of one action's entry. */
typedef struct saved_entry {
    tp_binding_list list; /* its action is null if the game has none of that name */
    int count;
    bool partial; /* something in it was skipped */
    bool usable;  /* otherwise the action keeps its declared bindings */
} saved_entry;

static int place_in_list(tp_action action) {
    return (action.local ? TP_MAX_ACTIONS : 0) + action.id - 1;
}

/* Returns NULL where the list has a gap. */
static const tp_action_info *action_in_list(const tp_input *input, int index) {
    const tp_schema *schema = index < TP_MAX_ACTIONS ? tp_input_schema(input) : tp_local_schema(input);
    index %= TP_MAX_ACTIONS;
    return index < tp_schema_action_count(schema) ? tp_schema_action(schema, index) : NULL;
}

static bool entry_is_sound(const tp_input *input, void *at, bool seen[ALL_ACTIONS], tp_error *error) {
    tp_binding bindings[TP_MAX_BINDINGS] = {{0}};
    if (tpi_read_bindings(json_object_iter_value(at), bindings, error) < 0) return false;
    const tp_action_info *info = tp_find_action(input, json_object_iter_key(at), NULL);
    if (!info) return true;
    bool *twice = &seen[place_in_list(info->action)];
    if (*twice) return tp_fail(error, TP_ERROR_INVALID, NULL, "duplicate key \"%s\"", info->name);
    return *twice = true;
}

/* Checks the form of a whole file, and returns the object of its entries, or NULL. */
static json_t *saved_entries(const tp_input *input, json_t *json, tp_error *error) {
    tpi_object file = tpi_open_object(json, error);
    if (file.failed) tp_fail_at(error, "1");
    tpi_check_version(&file, "saved bindings", SAVED_VERSION);
    tpi_string(&file, "$schema");
    tpi_require(&file, "bindings");
    json_t *entries = tpi_table(&file, "bindings");
    if (!tpi_close_object(&file)) return NULL;
    bool seen[ALL_ACTIONS] = {0};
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

/* A binding that can't be used leaves its slot empty, so that the others keep their places. */
static tp_binding as_empty_slot(const tp_input *input, tp_action action, tp_binding binding) {
    for (tp_part part = TP_PART_WHOLE; part <= TP_PART_POSITIVE; part++) *tpi_part_member(&binding, part) = NULL;
    binding.control = "none";
    return tp_check_binding(input, action, &binding, NULL) ? binding : (tp_binding){.control = "none"};
}

static bool is_empty_slot(const tp_binding *binding) {
    for (tp_part part = TP_PART_WHOLE; part <= TP_PART_POSITIVE; part++) {
        const char *control = tpi_control_in_part(binding, part);
        if (control && !tpi_same_name(control, "none")) return false;
    }
    return true;
}

/* Reads an entry of a file that has passed that check. What is skipped goes to `log`, which may be NULL. */
static saved_entry read_saved_entry(const tp_input *input, void *at, const tp_log *log, const char *file_name) {
    const char *name = json_object_iter_key(at);
    tp_error cause = {TP_OK};
    /* No search for the nearest name: a name that an update removed isn't misspelt, and a file may have very many. */
    const tp_action_info *info = tp_find_action(input, name, NULL);
    if (!info) {
        tpi_suggestion none = tpi_suggest_for(tpi_trim_string(name));
        tpi_fail_unknown(&none, "action", &cause);
        report_skipped(log, file_name, name, &cause);
        return (saved_entry){.partial = true};
    }
    saved_entry entry = {.list.action = info->action};
    entry.count = tpi_read_bindings(json_object_iter_value(at), entry.list.bindings, &cause);
    for (int i = 0; i < entry.count; i++) {
        tp_binding *binding = &entry.list.bindings[i];
        if (tp_check_binding(input, info->action, binding, log ? &cause : NULL)) {
            entry.usable |= !is_empty_slot(binding);
            continue;
        }
        *binding = as_empty_slot(input, info->action, *binding);
        entry.partial = true;
        tp_fail_at(&cause, "[%d]", i);
        report_skipped(log, file_name, name, &cause);
    }
    entry.usable |= !entry.partial;
    return entry;
}

/* One call sets every action that changes, so that a failure changes none. */
static bool apply_entries(tp_input *input, int player, json_t *entries, const char *file_name, tp_error *error) {
    const tp_input_desc *settings = tp_input_settings(input);
    int most = tp_schema_action_count(tp_input_schema(input)) + tp_schema_action_count(tp_local_schema(input));
    tp_binding_list *lists = tp_allocate(&settings->allocator, (size_t)most, sizeof *lists, error);
    if (!lists) return false;
    bool saved[ALL_ACTIONS] = {0};
    int count = 0;
    for (void *at = json_object_iter(entries); at; at = json_object_iter_next(entries, at)) {
        saved_entry entry = read_saved_entry(input, at, &settings->log, file_name);
        if (!entry.usable) continue;
        saved[place_in_list(entry.list.action)] = true;
        lists[count++] = entry.list;
    }
    for (int i = 0; i < ALL_ACTIONS; i++) {
        const tp_action_info *info = action_in_list(input, i);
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
    json_t *entries = json ? saved_entries(input, json, &fault) : NULL;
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

/* Nine digits tell any two floats apart. */
enum { SAVED_STYLE = JSON_INDENT(2) | JSON_REAL_PRECISION(9) };

static bool out_of_memory(tp_error *error) {
    return tp_fail(error, TP_ERROR_MEMORY, NULL, "out of memory");
}

static json_t *changes_of(const tp_input *input, int player) {
    json_t *entries = json_object();
    for (int i = 0; entries && i < ALL_ACTIONS; i++) {
        const tp_action_info *info = action_in_list(input, i);
        if (!info || !tp_bindings_changed(input, player, info->action)) continue;
        tp_binding_list list;
        int count = tp_get_bindings(input, player, info->action, &list);
        if (json_object_set_new(entries, info->name, tpi_write_bindings(list.bindings, count)) == 0) continue;
        json_decref(entries);
        return NULL;
    }
    return entries;
}

/* Returns the text of a file with these entries, which may be NULL for want of memory. */
static char *format_entries(const tp_input *input, json_t *entries, size_t *size, tp_error *error) {
    const tp_allocator *allocator = &tp_input_settings(input)->allocator;
    json_t *json = entries ? json_pack("{si sO}", "version", SAVED_VERSION, "bindings", entries) : NULL;
    size_t length = json ? json_dumpb(json, NULL, 0, SAVED_STYLE) : 0;
    char *text = length ? tp_allocate(allocator, length + 2, 1, NULL) : NULL;
    bool whole = text && json_dumpb(json, text, length, SAVED_STYLE) == length;
    json_decref(json);
    if (!whole) {
        tp_free(allocator, text);
        out_of_memory(error);
        return NULL;
    }
    text[length] = '\n';
    *size = length + 1;
    return text;
}

char *tp_format_bindings(const tp_input *input, int player, tp_error *error) {
    size_t size = 0;
    json_t *entries = changes_of(input, player);
    char *text = format_entries(input, entries, &size, error);
    json_decref(entries);
    return text;
}

static bool loads_as_now(const tp_input *input, int player, const saved_entry *entry) {
    if (!entry->list.action.id) return true;
    if (!entry->usable) return !tp_bindings_changed(input, player, entry->list.action);
    tp_binding_list now;
    bool same = tp_get_bindings(input, player, entry->list.action, &now) == entry->count;
    for (int i = 0; same && i < entry->count; i++) same = tp_same_binding(&now.bindings[i], &entry->list.bindings[i]);
    return same;
}

/* An old entry with something skipped in it stays as it is, while it still gives what the player has. */
static bool carry_entries(const tp_input *input, int player, json_t *old, json_t *entries, tp_error *loss) {
    for (void *at = json_object_iter(old); at; at = json_object_iter_next(old, at)) {
        saved_entry entry = read_saved_entry(input, at, NULL, NULL);
        if (!entry.partial) continue;
        const char *name = json_object_iter_key(at);
        if (entry.list.action.id) name = action_in_list(input, place_in_list(entry.list.action))->name;
        if (!loads_as_now(input, player, &entry)) {
            tp_fail(loss, TP_ERROR_INVALID, NULL, "it had bindings for \"%s\" that this game can't use", name);
        } else if (json_object_set(entries, name, json_object_iter_value(at)) != 0) {
            return false;
        }
    }
    return true;
}

/* Adds to `entries` what can be kept of the old file, and fills `loss` if that isn't everything. */
static bool carry_old_file(const tp_input *input, int player, const char *path, json_t *entries, tp_error *loss,
                           tp_error *error) {
    const tp_allocator *allocator = &tp_input_settings(input)->allocator;
    tpi_document document;
    if (!tpi_read_document(&document, path, allocator, error)) return document.missing;
    json_t *json = tpi_parse_document(document.text, loss);
    tp_free(allocator, document.bytes);
    json_t *old = json ? saved_entries(input, json, loss) : NULL;
    bool carried = old ? carry_entries(input, player, old, entries, loss) : loss->code != TP_ERROR_MEMORY;
    json_decref(json);
    return carried || out_of_memory(error);
}

static char *format_over(const tp_input *input, int player, const char *path, tp_error *loss, tp_error *error) {
    json_t *entries = changes_of(input, player);
    size_t size = 0;
    bool ready = entries ? carry_old_file(input, player, path, entries, loss, error) : out_of_memory(error);
    char *text = ready ? format_entries(input, entries, &size, error) : NULL;
    json_decref(entries);
    if (size <= TP_MAX_JSON_FILE) return text;
    tp_free(&tp_input_settings(input)->allocator, text);
    tp_fail(loss, TP_ERROR_LIMIT, NULL, "its unknown entries would pass the limit of %d MiB", TP_MAX_JSON_FILE >> 20);
    return tp_format_bindings(input, player, error);
}

static bool write_text(void *text, FILE *file, tp_error *error) {
    (void)error;
    return fputs(text, file) >= 0;
}

static bool copy_file(void *path, FILE *file, tp_error *error) {
    FILE *source = tp_file_open(path, "rb");
    if (!source) return tpi_fail_system(error, "can't open it");
    char block[4096];
    while (!feof(source) && !ferror(source) && !ferror(file)) {
        fwrite(block, 1, fread(block, 1, sizeof block, source), file);
    }
    bool copied = !ferror(source) || tpi_fail_system(error, "can't read it");
    fclose(source);
    return copied;
}

/* Copies a file to "PATH.1.bak" or the next free number, and writes that path to `copy`. */
static bool keep_aside(const char *path, char copy[TPI_PATH_SIZE], tp_error *error) {
    char target[TPI_PATH_SIZE];
    int number = 0;
    do {
        if (snprintf(copy, TPI_PATH_SIZE, "%s.%d.bak", path, ++number) >= TPI_PATH_SIZE) {
            return tp_fail(error, TP_ERROR_LIMIT, NULL, "the path is too long");
        }
    } while (tpi_resolve_file(copy, target) != TPI_FILE_MISSING);
    /* Made empty first, so that it has the permissions of the original. */
    FILE *empty = tpi_claim_file(copy, path);
    if (!empty) return tpi_fail_system(error, "can't write there");
    fclose(empty);
    if (tp_replace_file(copy, copy_file, (void *)path, error)) return true;
    tpi_remove_file(copy);
    return false;
}

static bool replace_keeping_old(const char *path, char *text, const tp_log *log, const char *why, tp_error *error) {
    char copy[TPI_PATH_SIZE];
    if (!keep_aside(path, copy, error)) return false;
    bool replaced = tp_replace_file(path, write_text, text, error);
    if (replaced) {
        tp_log_write(log, "the old bindings are kept as %s: %s", copy, why);
    } else {
        tpi_remove_file(copy);
    }
    return replaced;
}

bool tp_save_bindings(const tp_input *input, int player, const char *path, tp_error *error) {
    const tp_input_desc *settings = tp_input_settings(input);
    tp_error fault = {TP_OK}, loss = {TP_OK};
    char target[TPI_PATH_SIZE];
    if (tpi_resolve_file(path, target) == TPI_FILE_SPECIAL) {
        return tp_fail(error, TP_ERROR_IO, path, "it isn't an ordinary file");
    }
    char *text = format_over(input, player, path, &loss, &fault);
    bool saved = text && (loss.code ? replace_keeping_old(path, text, &settings->log, loss.message, &fault)
                                    : tp_replace_file(path, write_text, text, &fault));
    tp_free(&settings->allocator, text);
    return saved || tp_fail(error, fault.code, path, "%s", fault.message);
}
