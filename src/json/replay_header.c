#include "json/replay_header.h"

#include <inttypes.h>

#include "base/names.h"

enum { TEXT_REPLAY_VERSION = 1 };

static void print_name(FILE *file, const char *field, const char *name) {
    if (!name || !*name) return;
    fprintf(file, ", \"%s\": ", field);
    tpi_print_string(file, name);
}

static void print_pointer_settings(FILE *file, const tp_pointer_desc *pointer) {
    static const char *const truth[] = {"false", "true"};
    fprintf(file, ", \"pointer\": {\"aim\": %s, \"click\": \"%s\", \"button\": [", truth[pointer->aim],
            tpi_click_words[pointer->click]);
    int listed = 0;
    for (int number = TP_MOUSE_LEFT; number <= TPI_LAST_CLICK_BUTTON; number++) {
        char name[TP_NAME_SIZE];
        if (!(pointer->button_mask >> number & 1)) continue;
        fprintf(file, "%s\"%s\"", listed++ ? ", " : "", tpi_mouse_button_word(number, name));
    }
    fprintf(file, "%s], \"hover\": %s, \"drag\": %s}", listed ? "" : "\"left\"", truth[pointer->hover],
            truth[pointer->drag]);
}

static void print_action(FILE *file, const tp_action_info *info) {
    tpi_print_string(file, info->name);
    fputs(": {\"type\": ", file);
    tpi_print_string(file, info->type_name);
    if (info->type == TP_TYPE_CUSTOM) fprintf(file, ", \"count\": %d", info->count);
    bool has_default = false;
    for (int i = 0; i < info->count; i++) has_default |= info->default_value[i] != 0;
    if (has_default) {
        fputs(", \"default\": ", file);
        tpi_print_steps(file, info->default_value, info->count, TP_VALUE_ONE);
    }
    putc('}', file);
}

bool tp_print_replay_header(FILE *file, const tp_replay_header *header) {
    const tp_schema *schema = header->schema;
    fprintf(file, "{\"format\": \"tickpoint replay\", \"version\": %d", TEXT_REPLAY_VERSION);
    print_name(file, "game", header->game);
    print_name(file, "game_version", header->version);
    fprintf(file, ", \"tick_rate\": %d, \"seed\": \"%016" PRIx64 "\", \"players\": %d", tp_schema_tick_rate(schema),
            header->seed, header->players ? header->players : 1);
    print_pointer_settings(file, tp_schema_pointer(schema));
    fputs(", \"targets\": [", file);
    for (int i = 0; i < tp_schema_kind_count(schema); i++) {
        if (i) fputs(", ", file);
        tpi_print_string(file, tp_schema_kind_name(schema, i));
    }
    fputs("], \"actions\": {", file);
    for (int i = 0; i < tp_schema_action_count(schema); i++) {
        if (i) fputs(", ", file);
        print_action(file, tp_schema_action(schema, i));
    }
    fputs("}}\n", file);
    return !ferror(file);
}

static void read_name(tpi_object *object, const char *field, const char *what, char name[TP_NAME_SIZE]) {
    const char *text = tpi_string(object, field);
    if (text && *text && !tpi_copy_name(name, text, what, object->error)) tpi_blame(object, field);
}

static bool read_action(tp_schema *schema, const char *name, json_t *json, tp_error *error) {
    static const int counts[] = {1, 1, 2, 6};
    tpi_object object = tpi_open_object(json, error);
    tpi_require(&object, "type");
    tp_action_info info = {.name = name, .type_name = tpi_string(&object, "type")};
    info.count = (int)tpi_whole(&object, "count", 1, TP_MAX_NUMBERS, 0);
    info.type = info.count ? TP_TYPE_CUSTOM : (tp_type)tpi_word(&object, "type", tpi_type_words, TP_TYPE_BUTTON);
    tpi_read_value(&object, "default", info.default_value, info.count ? info.count : counts[info.type]);
    return tpi_close_object(&object) && tp_schema_add_action(schema, &info, error).id;
}

static bool read_names(tp_schema *schema, json_t *kinds, json_t *actions, tp_error *error) {
    for (size_t i = 0; i < json_array_size(kinds); i++) {
        if (tp_schema_add_kind(schema, json_string_value(json_array_get(kinds, i)), error).hash) continue;
        tpi_fail_under_item(error, i);
        return tpi_fail_under(error, "targets");
    }
    for (void *at = json_object_iter(actions); at; at = json_object_iter_next(actions, at)) {
        if (read_action(schema, json_object_iter_key(at), json_object_iter_value(at), error)) continue;
        tpi_fail_under(error, json_object_iter_key(at));
        return tpi_fail_under(error, "actions");
    }
    return true;
}

bool tpi_read_text_header(json_t *json, tpi_text_header *text, tp_error *error) {
    tpi_object line = tpi_open_object(json, error);
    if (!tpi_same_name(tpi_string(&line, "format"), "tickpoint replay")) {
        return tp_fail(error, TP_ERROR_INVALID, NULL,
                       "this isn't a replay, whose first line has \"format\": \"tickpoint replay\"");
    }
    if (!tpi_check_version(&line, "text replays", TEXT_REPLAY_VERSION)) return false;
    text->header = (tp_replay_header){.schema = text->schema, .game = text->game, .version = text->version};
    read_name(&line, "game", "a game", text->game);
    read_name(&line, "game_version", "a version", text->version);
    tpi_read_hex(&line, "seed", &text->header.seed);
    text->header.players = (int)tpi_whole(&line, "players", 1, TP_MAX_PLAYERS, 1);
    tp_schema_set_tick_rate(text->schema, (int)tpi_whole(&line, "tick_rate", 1, TP_MAX_TICK_RATE, 60), NULL);
    tpi_require(&line, "actions");
    json_t *pointer = tpi_field(&line, "pointer"), *kinds = tpi_list(&line, "targets");
    json_t *actions = tpi_table(&line, "actions");
    tp_pointer_desc pointer_desc = {0};
    if (!tpi_close_object(&line) || (pointer && !tpi_read_pointer(pointer, &pointer_desc, error))) return false;
    tp_schema_set_pointer(text->schema, &pointer_desc);
    return read_names(text->schema, kinds, actions, error);
}
