/* Saving bindings. It reads the old file first, so that it loses nothing that another version of the game wrote. */
#include "base/file_system.h"
#include "json/saved.h"
#include "json/stream.h"

/* Nine digits tell any two floats apart. */
enum { SAVED_STYLE = JSON_INDENT(2) | JSON_REAL_PRECISION(9) };

static bool out_of_memory(tp_error *error) {
    return tp_fail(error, TP_ERROR_MEMORY, NULL, "out of memory");
}

static json_t *changes_of(const tp_input *input, int player) {
    json_t *entries = json_object();
    for (int i = 0; entries && i < TPI_ALL_ACTIONS; i++) {
        const tp_action_info *info = tpi_action_at(input, i);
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
    json_t *json = entries ? json_pack("{si sO}", "version", TPI_SAVED_VERSION, "bindings", entries) : NULL;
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

static bool loads_as_now(const tp_input *input, int player, const tpi_saved_entry *entry) {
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
        tpi_saved_entry entry = tpi_read_saved_entry(input, at, NULL, NULL);
        if (!entry.partial) continue;
        const char *name = json_object_iter_key(at);
        if (entry.list.action.id) name = tpi_action_at(input, tpi_action_index(entry.list.action))->name;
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
    json_t *old = json ? tpi_saved_entries(input, json, loss) : NULL;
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
