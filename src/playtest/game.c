#include "playtest/game.h"

#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

#include <tickpoint/file.h>

#include "base/utf8.h"
#include "playtest/guard.h"

static tp_action action_by_name(const tp_schema *schema, const char *name, tp_type type) {
    const tp_action_info *info = tp_schema_find_action(schema, name, NULL);
    return info && info->type == type ? info->action : (tp_action){0};
}

tp_game tpi_game_with_defaults(const tp_game *game) {
    assert(game->name && game->schema && game->start && game->step);
    assert(game->hash || game->hash_parts || (game->save_size && !game->save));
    assert(game->players >= 0 && game->players <= TP_MAX_PLAYERS && game->cell_size >= 0 && !game->save == !game->load);
    tp_game complete = *game;
    if (!complete.players) complete.players = 1;
    if (!complete.seed) complete.seed = 1;
    if (!complete.cell_size) complete.cell_size = TP_POINT_ONE;
    if (!complete.move.action.id) complete.move.action = action_by_name(game->schema, "move", TP_TYPE_VEC2);
    if (!complete.use.action.id) complete.use.action = action_by_name(game->schema, "use", TP_TYPE_BUTTON);
    return complete;
}

int tpi_find_goal(const tp_game *game, const char *name, tp_error *error) {
    tpi_suggestion suggestion = tpi_suggest_for(tpi_trim_string(name));
    for (int i = 0; game->goal; i++) {
        tp_goal goal = game->goal(game->user, i);
        if (!goal.name) break;
        if (tpi_same_name(name, goal.name)) return i;
        tpi_suggest(&suggestion, goal.name);
    }
    tpi_fail_unknown(&suggestion, "goal", error);
    return -1;
}

uint64_t tpi_hash_game(const tp_game *game, tp_hash_parts *parts) {
    parts->count = 0;
    if (game->hash_parts) game->hash_parts(game->user, parts);
    if (game->hash) return game->hash(game->user);
    return game->hash_parts ? tp_hash_total(parts) : tp_hash_bytes(game->user, game->save_size, 0);
}

/* Stands for a text that is NULL, as an option that wasn't given is. */
static const char no_text[] = "(none)";

void tpi_get_game_settings(const tp_game *game, tpi_game_settings *settings) {
    settings->count = 0;
    for (const tp_run_setting *own = game->settings; own && own->name; own++) {
        assert(settings->count < TP_MAX_GAME_SETTINGS && !!own->number + !!own->flag + !!own->text == 1);
        char *number = settings->numbers[settings->count];
        const char *value = own->text ? *own->text : number;
        if (!own->text) snprintf(number, sizeof *settings->numbers, "%d", own->number ? *own->number : *own->flag);
        settings->list[settings->count++] = (tp_game_setting){own->name, value ? value : no_text};
    }
}

bool tpi_set_game_settings(const tp_game *game, const tp_replay_header *header, tp_error *error) {
    for (const tp_run_setting *own = game->settings; own && own->name; own++) {
        const char *value = tp_replay_setting(header, own->name, own->in_older_replays);
        if (value && own->text) *own->text = strcmp(value, no_text) == 0 ? NULL : value;
        if (!value || own->text) continue;
        char *end = NULL;
        long long number = strtoll(value, &end, 10);
        if (end == value || *end || number != (int)number) {
            return tp_fail(error, TP_ERROR_INVALID, NULL, "the setting \"%s\" must be a whole number, not \"%s\"",
                           own->name, value);
        }
        if (own->number) *own->number = (int)number;
        if (own->flag) *own->flag = number != 0;
    }
    return true;
}

void tpi_save_game(const tp_game *game, void *bytes) {
    if (game->save) {
        game->save(game->user, bytes);
    } else {
        memcpy(bytes, game->user, game->save_size);
    }
}

void tpi_load_game(const tp_game *game, const void *bytes) {
    if (game->load) {
        game->load(game->user, bytes);
    } else {
        memcpy(game->user, bytes, game->save_size);
    }
}

bool tpi_same_but_for_numbers(const char *a, const char *b) {
    for (;; a++, b++) {
        a += strspn(a, "-0123456789");
        b += strspn(b, "-0123456789");
        if (*a != *b || !*a) return *a == *b;
    }
}

static void write_line(void *stream, const char *line) {
    fprintf(stream, "%s\n", line);
    fflush(stream);
}

tp_log tpi_error_log(const tp_game *game) {
    return game->errors.write ? game->errors : (tp_log){write_line, stderr};
}

TP_PRINTF(2, 0) static void write_formatted(tp_log log, const char *format, va_list arguments) {
    char line[TPI_LINE_SIZE];
    vsnprintf(line, sizeof line, format, arguments);
    log.write(log.user, line);
}

void tpi_say(const tp_game *game, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    write_formatted(game->output.write ? game->output : (tp_log){write_line, stdout}, format, arguments);
    va_end(arguments);
}

void tpi_complain(const tp_game *game, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    write_formatted(tpi_error_log(game), format, arguments);
    va_end(arguments);
}

void tpi_complain_of(const tp_game *game, const tp_error *error) {
    tpi_complain(game, "%s: %s", *error->place ? error->place : game->name, error->message);
}

void tpi_show_progress(const tp_game *game, const char *format, ...) {
    if (game->errors.write || !tpi_errors_go_to_a_terminal()) return;
    char line[80];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    fprintf(stderr, "\r%-79s\r", line);
}

void tpi_wipe_progress(const tp_game *game) {
    tpi_show_progress(game, "%s", "");
}

const char *tpi_plural(uint64_t count) {
    return count == 1 ? "" : "s";
}

/* Names and messages are the game's or the user's, and one stray byte would make the whole file unreadable. */
void tpi_add_escaped(tpi_buffer *markup, const char *text) {
    for (const char *end = text + strlen(text); text < end;) {
        size_t size = tpi_printable_character_size(text, (size_t)(end - text));
        if (strchr("<>&\"\n\t", *text)) {
            tpi_buffer_print(markup, "&#%d;", *text);
        } else {
            tpi_buffer_print(markup, "%.*s", size ? (int)size : 1, size ? text : "?");
        }
        text += size ? size : 1;
    }
}

bool tpi_is_device(const char *path) {
    char target[TPI_PATH_SIZE];
    return tpi_resolve_file(path, target) == TPI_FILE_SPECIAL;
}

void tpi_pin_path(const char *path, char pinned[TPI_PATH_SIZE]) {
    if (tpi_resolve_file(path, pinned) == TPI_FILE_SPECIAL) snprintf(pinned, TPI_PATH_SIZE, "%s", path);
}

static bool write_bytes(void *user, FILE *file, tp_error *error) {
    (void)error;
    const tpi_buffer *buffer = user;
    return fwrite(buffer->bytes, 1, buffer->size, file) == buffer->size;
}

bool tpi_write_buffer(const char *path, const tpi_buffer *buffer, tp_error *error) {
    tpi_buffer view = *buffer;
    if (buffer->out_of_memory) return tp_fail(error, TP_ERROR_MEMORY, path, "out of memory");
    if (!tpi_is_device(path)) return tp_replace_file(path, write_bytes, &view, error);
    FILE *file = tp_file_open(path, "ab");
    bool written = file && write_bytes(&view, file, error);
    written = file && fclose(file) == 0 && written;
    return written || tp_fail(error, TP_ERROR_IO, path, "can't write it: %s", strerror(errno));
}
