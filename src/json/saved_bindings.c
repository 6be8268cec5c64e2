/* Saved bindings: the core's list of changes as a JSON file, saved so as to lose nothing that another version of the
 * game wrote. The change "settings.timing" is the entry "timing" of the section "settings", and so on. */
#include <string.h>

#include "base/file_system.h"
#include "base/memory.h"
#include "binding/binding_text.h"
#include "json/binding.h"
#include "json/stream.h"

/* A file with no settings is written as version 1, which older games can read. */
enum { SAVED_VERSION = 2 };

enum { BINDINGS, SETTINGS, SECTIONS };

static const char *const section_names[SECTIONS] = {"bindings", "settings"};

/* The game's actions and then its local ones, as one list. */
enum { ALL_ACTIONS = 2 * TP_MAX_ACTIONS };

static int place_in_list(tp_action action) {
    return (action.local ? TP_MAX_ACTIONS : 0) + action.id - 1;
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

/* Checks the form of a whole file, and finds its sections. That of the settings may be NULL. */
static bool find_sections(const tp_input *input, json_t *json, json_t *sections[SECTIONS], tp_error *error) {
    tpi_object file = tpi_open_object(json, error);
    if (file.failed) tp_fail_at(error, "1");
    tpi_check_version(&file, "saved bindings", SAVED_VERSION);
    tpi_string(&file, "$schema");
    tpi_require(&file, "bindings");
    for (int i = 0; i < SECTIONS; i++) sections[i] = tpi_table(&file, section_names[i]);
    if (!tpi_close_object(&file)) return false;
    bool seen[ALL_ACTIONS] = {0};
    for (void *at = json_object_iter(sections[BINDINGS]); at; at = json_object_iter_next(sections[BINDINGS], at)) {
        if (entry_is_sound(input, at, seen, error)) continue;
        tpi_fail_under(error, json_object_iter_key(at));
        return tpi_fail_under(error, "bindings");
    }
    return true;
}

/* Adds an entry of a file that has passed that check to `text`, as a name and a value, each with its terminator. */
static void write_change(tpi_buffer *text, int section, void *at) {
    json_t *value = json_object_iter_value(at);
    tpi_buffer_print(text, "%s.%s%c", section_names[section], json_object_iter_key(at), '\0');
    char number[TPI_NUMBER_SIZE];
    tp_binding bindings[TP_MAX_BINDINGS] = {{0}};
    if (section == BINDINGS) {
        tpi_format_slots(text, bindings, tpi_read_bindings(value, bindings, &(tp_error){TP_OK}));
    } else if (json_is_boolean(value) || tpi_is_number(value)) {
        float read = json_is_true(value) ? 1 : (float)json_number_value(value);
        tpi_buffer_print(text, "%s", tpi_format_float(read, number));
    }
    tpi_buffer_write(text, "", 1);
}

static tp_change take_change(const char **text) {
    tp_change change = {*text, *text + strlen(*text) + 1};
    *text = change.value + strlen(change.value) + 1;
    return change;
}

static bool apply_sections(tp_input *input, int player, json_t *sections[SECTIONS], const char *file_name,
                           tp_error *error) {
    const tp_allocator *allocator = &tp_input_settings(input)->allocator;
    tpi_buffer text = {allocator};
    int count = 0;
    for (int i = 0; i < SECTIONS; i++) {
        for (void *at = json_object_iter(sections[i]); at; at = json_object_iter_next(sections[i], at), count++)
            write_change(&text, i, at);
    }
    tp_change *changes = text.out_of_memory ? NULL : tp_allocate(allocator, (size_t)count, sizeof *changes, NULL);
    const char *next = text.bytes;
    for (int i = 0; changes && i < count; i++) changes[i] = take_change(&next);
    bool applied = changes ? tp_apply_changes(input, player, changes, count, file_name, error) : tpi_fail_memory(error);
    tp_free(allocator, changes);
    tpi_buffer_free(&text);
    return applied;
}

bool tp_parse_bindings(tp_input *input, int player, tp_json_text text, tp_error *error) {
    tp_error fault;
    json_t *json = tpi_parse_document(text, &fault), *sections[SECTIONS];
    bool loaded = json && find_sections(input, json, sections, &fault) &&
                  apply_sections(input, player, sections, text.name, &fault);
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

/* A file on its way to being saved. */
typedef struct saving {
    const tp_input *input;
    int player;
    json_t *sections[SECTIONS];
    bool whole; /* memory hasn't run out */
} saving;

static void add_entry(void *user, tp_change change) {
    saving *file = user;
    const char *key = strchr(change.name, '.') + 1;
    int section = strncmp(change.name, section_names[BINDINGS], strlen(section_names[BINDINGS])) ? SETTINGS : BINDINGS;
    tp_binding_list list;
    int count = section == BINDINGS
                    ? tp_get_bindings(file->input, file->player, tp_find_action(file->input, key, NULL)->action, &list)
                    : 0;
    json_t *value = section == BINDINGS ? tpi_write_bindings(list.bindings, count)
                                        : json_loads(change.value, JSON_DECODE_ANY, NULL);
    file->whole &= json_object_set_new(file->sections[section], key, value) == 0;
}

static saving begin_saving(const tp_input *input, int player) {
    saving file = {input, player, {json_object(), json_object()}};
    file.whole = file.sections[BINDINGS] && file.sections[SETTINGS];
    if (file.whole && !tp_list_changes(input, player, add_entry, &file, NULL)) file.whole = false;
    return file;
}

static void end_saving(saving *file) {
    for (int i = 0; i < SECTIONS; i++) json_decref(file->sections[i]);
}

static char *format_file(const saving *file, size_t *size, tp_error *error) {
    const tp_allocator *allocator = &tp_input_settings(file->input)->allocator;
    json_t *bindings = file->sections[BINDINGS], *settings = file->sections[SETTINGS];
    json_t *json = !file->whole ? NULL
                   : json_object_size(settings)
                       ? json_pack("{si sO sO}", "version", SAVED_VERSION, "bindings", bindings, "settings", settings)
                       : json_pack("{si sO}", "version", 1, "bindings", bindings);
    size_t length = json ? json_dumpb(json, NULL, 0, SAVED_STYLE) : 0;
    char *text = length ? tp_allocate(allocator, length + 2, 1, NULL) : NULL;
    bool whole = text && json_dumpb(json, text, length, SAVED_STYLE) == length;
    json_decref(json);
    if (!whole) {
        tp_free(allocator, text);
        tpi_fail_memory(error);
        return NULL;
    }
    text[length] = '\n';
    *size = length + 1;
    return text;
}

char *tp_format_bindings(const tp_input *input, int player, tp_error *error) {
    size_t size = 0;
    saving file = begin_saving(input, player);
    char *text = format_file(&file, &size, error);
    end_saving(&file);
    return text;
}

/* An old entry with something skipped in it stays as it is, while it still gives what the player has. */
static void carry_entry(saving *file, int section, void *at, tp_error *loss) {
    tpi_buffer text = {&tp_input_settings(file->input)->allocator};
    write_change(&text, section, at);
    file->whole &= !text.out_of_memory;
    const char *next = text.bytes, *key = json_object_iter_key(at);
    tp_change_fate fate =
        file->whole ? tp_review_change(file->input, file->player, take_change(&next)) : TP_CHANGE_UNDERSTOOD;
    tpi_buffer_free(&text);
    const tp_action_info *info = section == BINDINGS ? tp_find_action(file->input, key, NULL) : NULL;
    if (info) key = info->name;
    if (fate == TP_CHANGE_KEEP)
        file->whole &= json_object_set(file->sections[section], key, json_object_iter_value(at)) == 0;
    if (fate == TP_CHANGE_OUTDATED) {
        tp_fail(loss, TP_ERROR_INVALID, NULL, "it had %s for \"%s\" that this game can't use", section_names[section],
                key);
    }
}

/* Adds to `file` what can be kept of the old one, and fills `loss` if that isn't everything. */
static bool carry_old_file(saving *file, const char *path, tp_error *loss, tp_error *error) {
    const tp_allocator *allocator = &tp_input_settings(file->input)->allocator;
    tpi_document document;
    if (!tpi_read_document(&document, path, allocator, error)) return document.missing;
    json_t *json = tpi_parse_document(document.text, loss), *old[SECTIONS];
    tp_free(allocator, document.bytes);
    bool understood = json && find_sections(file->input, json, old, loss);
    for (int i = 0; understood && i < SECTIONS; i++) {
        for (void *at = json_object_iter(old[i]); at; at = json_object_iter_next(old[i], at))
            carry_entry(file, i, at, loss);
    }
    json_decref(json);
    return loss->code != TP_ERROR_MEMORY || tpi_fail_memory(error);
}

static char *format_over(const tp_input *input, int player, const char *path, tp_error *loss, tp_error *error) {
    saving file = begin_saving(input, player);
    size_t size = 0;
    char *text = carry_old_file(&file, path, loss, error) ? format_file(&file, &size, error) : NULL;
    end_saving(&file);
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
