/* A text replay: a header line, like a map with no bindings, and then a line for each player in each tick. */
#include <inttypes.h>

#include <tickpoint/pack.h>

#include "replay/named_values.h"
#include "json/frame.h"
#include "json/stream.h"

struct tp_text_replay {
    tp_allocator allocator;
    tp_log log;
    tpi_stream stream;
    tp_replay_header header; /* it points to the next five */
    tp_schema *schema;
    char game[TP_NAME_SIZE], version[TP_NAME_SIZE];
    tp_game_setting *settings;
    tpi_game_setting_text *setting_texts;
    tpi_hash_part_names part_names;
    tp_replay_tick tick;
};

/* ---- Printing ---- */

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
    if (info->directions) fprintf(file, ", \"directions\": %d", info->directions);
    if (info->bits) fprintf(file, ", \"bits\": %d", info->bits);
    bool has_default = false;
    for (int i = 0; i < info->count; i++) has_default |= info->default_value[i] != 0;
    if (has_default) {
        fputs(", \"default\": ", file);
        tpi_print_steps(file, info->default_value, info->count, TP_VALUE_ONE);
    }
    putc('}', file);
}

static void print_declarations(FILE *file, const tp_schema *schema, int first_kind, int first_action) {
    fputs("\"targets\": [", file);
    for (int i = first_kind; i < tp_schema_kind_count(schema); i++) {
        if (i > first_kind) fputs(", ", file);
        tpi_print_string(file, tp_schema_kind_name(schema, i));
    }
    fputs("], \"actions\": {", file);
    for (int i = first_action; i < tp_schema_action_count(schema); i++) {
        if (i > first_action) fputs(", ", file);
        print_action(file, tp_schema_action(schema, i));
    }
    putc('}', file);
}

static void print_game_settings(FILE *file, const tp_replay_header *header) {
    for (int i = 0; i < header->setting_count; i++) {
        const tp_game_setting *setting = &header->settings[i];
        fputs(i ? ", " : ", \"settings\": {", file);
        tpi_print_string(file, setting->name);
        fputs(": ", file);
        tpi_print_string(file, setting->value ? setting->value : "");
    }
    if (header->setting_count) putc('}', file);
}

bool tp_print_replay_header(FILE *file, const tp_replay_header *header) {
    const tp_schema *schema = header->schema;
    fprintf(file, "{\"format\": \"tickpoint replay\", \"version\": %d", TP_REPLAY_VERSION);
    print_name(file, "game", header->game);
    print_name(file, "game_version", header->version);
    /* With its "0x", the seed can be pasted into --seed. */
    fprintf(file, ", \"tick_rate\": %d, \"seed\": \"0x%" PRIx64 "\", \"players\": %d", tp_schema_tick_rate(schema),
            header->seed, header->players ? header->players : 1);
    print_game_settings(file, header);
    print_pointer_settings(file, tp_schema_pointer(schema));
    fputs(", ", file);
    print_declarations(file, schema, 0, 0);
    fputs("}\n", file);
    return !ferror(file);
}

static void print_late_declarations(FILE *file, const tp_schema *schema, const tp_replay_tick *tick) {
    if (!tick->new_kinds && !tick->new_actions) return;
    fputs(", \"declare\": {", file);
    print_declarations(file, schema, tp_schema_kind_count(schema) - tick->new_kinds,
                       tp_schema_action_count(schema) - tick->new_actions);
    putc('}', file);
}

static void print_hash(FILE *file, const tp_replay_tick *tick) {
    if (tick->has_hash && !tick->parts.count) fprintf(file, ", \"hash\": \"%016" PRIx64 "\"", tick->hash);
    for (int i = 0; i < tick->parts.count; i++) {
        fputs(i ? ", " : ", \"hash\": {", file);
        tpi_print_string(file, tick->parts.parts[i].name);
        fprintf(file, ": \"%016" PRIx64 "\"", tick->parts.parts[i].hash);
    }
    if (tick->parts.count) putc('}', file);
}

bool tp_print_replay_tick(FILE *file, const tp_replay_header *header, const tp_replay_tick *tick,
                          const tp_replay_tick *before) {
    static const tp_frame at_rest = {0};
    int last = header->players ? header->players - 1 : 0;
    for (int player = 0; player <= last; player++) {
        const tp_frame *earlier = before ? &before->frames[player] : &at_rest;
        tpi_print_frame_fields(file, header->schema, &tick->frames[player], tick->number, player, earlier);
        if (player == 0) print_late_declarations(file, header->schema, tick);
        if (player == last) print_hash(file, tick);
        fputs("}\n", file);
    }
    return !ferror(file);
}

/* ---- Reading ---- */

static void read_name(tpi_object *object, const char *field, const char *what, char name[TP_NAME_SIZE]) {
    const char *text = tpi_string(object, field);
    if (text && *text && !tpi_copy_name(name, text, what, object->error)) tpi_blame(object, field);
}

static bool read_recorded_action(tp_schema *schema, const char *name, json_t *json, tp_error *error) {
    tpi_object object = tpi_open_object(json, error);
    tpi_require(&object, "type");
    tp_action_info info = {.name = name, .type_name = tpi_string(&object, "type")};
    info.count = (int)tpi_whole(&object, "count", 1, TP_MAX_NUMBERS, 0);
    info.type = info.count ? TP_TYPE_CUSTOM : (tp_type)tpi_word(&object, "type", tpi_type_names, TP_TYPE_BUTTON);
    info.directions = (int)tpi_whole(&object, "directions", 4, 8, 0);
    info.bits = (int)tpi_whole(&object, "bits", 2, TP_MAX_BITS, 0);
    /* A button has no numbers, but it may have a default of 1. */
    int numbers = info.count ? info.count : info.type == TP_TYPE_BUTTON ? 1 : tpi_type_counts[info.type];
    tpi_read_value(&object, "default", info.default_value, numbers);
    return tpi_close_object(&object) && tp_schema_add_action(schema, &info, error).id;
}

static bool read_declarations(tp_schema *schema, json_t *kinds, json_t *actions, tp_error *error) {
    for (size_t i = 0; i < json_array_size(kinds); i++) {
        if (tp_schema_add_kind(schema, json_string_value(json_array_get(kinds, i)), error).hash) continue;
        tpi_fail_under_item(error, i);
        return tpi_fail_under(error, "targets");
    }
    for (void *at = json_object_iter(actions); at; at = json_object_iter_next(actions, at)) {
        if (read_recorded_action(schema, json_object_iter_key(at), json_object_iter_value(at), error)) continue;
        tpi_fail_under(error, json_object_iter_key(at));
        return tpi_fail_under(error, "actions");
    }
    return true;
}

static bool read_game_settings(tp_text_replay *replay, json_t *json, tp_error *error) {
    size_t count = json_object_size(json);
    if (!count) return true;
    if (count > TP_MAX_GAME_SETTINGS) {
        return tp_fail(error, TP_ERROR_LIMIT, "settings", "past the limit of %d settings", TP_MAX_GAME_SETTINGS);
    }
    replay->settings = tp_allocate(&replay->allocator, count, sizeof *replay->settings, error);
    replay->setting_texts = tp_allocate(&replay->allocator, count, sizeof *replay->setting_texts, error);
    if (!replay->settings || !replay->setting_texts) return false;
    replay->header.settings = replay->settings;
    for (void *at = json_object_iter(json); at; at = json_object_iter_next(json, at)) {
        int index = replay->header.setting_count++;
        tp_game_setting *setting = &replay->settings[index];
        tpi_game_setting_text *text = &replay->setting_texts[index];
        *setting = (tp_game_setting){json_object_iter_key(at), json_string_value(json_object_iter_value(at))};
        if (!setting->value) tp_fail(error, TP_ERROR_INVALID, NULL, "expected a string");
        if (!setting->value || !tpi_copy_game_setting(text, replay->settings, index, error)) {
            tpi_fail_under(error, setting->name);
            return tpi_fail_under(error, "settings");
        }
        *setting = (tp_game_setting){text->name, text->value};
    }
    return true;
}

static bool read_header_line(tp_text_replay *replay, json_t *json, tp_error *error) {
    tpi_object line = tpi_open_object(json, error);
    if (!tpi_same_name(tpi_string(&line, "format"), "tickpoint replay")) {
        return tp_fail(error, TP_ERROR_INVALID, NULL,
                       "this isn't a replay, whose first line has \"format\": \"tickpoint replay\"");
    }
    if (!tpi_check_version(&line, "text replays", TP_REPLAY_VERSION)) return false;
    replay->header = (tp_replay_header){.schema = replay->schema, .game = replay->game, .version = replay->version};
    read_name(&line, "game", "a game", replay->game);
    read_name(&line, "game_version", "a version", replay->version);
    tpi_read_hex(&line, "seed", &replay->header.seed);
    replay->header.players = (int)tpi_whole(&line, "players", 1, TP_MAX_PLAYERS, 1);
    tp_schema_set_tick_rate(replay->schema, (int)tpi_whole(&line, "tick_rate", 1, TP_MAX_TICK_RATE, 60), NULL);
    tpi_require(&line, "actions");
    json_t *pointer = tpi_field(&line, "pointer"), *kinds = tpi_list(&line, "targets");
    json_t *actions = tpi_table(&line, "actions"), *settings = tpi_table(&line, "settings");
    tp_pointer_desc pointer_desc = {0};
    if (!tpi_close_object(&line) || (pointer && !tpi_read_pointer(pointer, &pointer_desc, error))) return false;
    tp_schema_set_pointer(replay->schema, &pointer_desc);
    return read_game_settings(replay, settings, error) && read_declarations(replay->schema, kinds, actions, error);
}

static json_t *next_json(tp_text_replay *replay, tp_error *error) {
    size_t size = 0;
    const char *text = tpi_stream_line(&replay->stream, &size, error);
    return text ? tpi_parse_line(&replay->stream, text, size, error) : NULL;
}

static bool read_header(tp_text_replay *replay, tp_error *error) {
    replay->schema = tp_schema_create(&replay->allocator, error);
    json_t *json = replay->schema ? next_json(replay, error) : NULL;
    if (!json && !error->code) tp_fail(error, TP_ERROR_DAMAGED, NULL, "the file is empty");
    bool read = json && read_header_line(replay, json, error);
    json_decref(json);
    for (int player = 0; read && player < TP_MAX_PLAYERS; player++) {
        replay->tick.frames[player] = tp_schema_default_frame(replay->schema);
        replay->tick.frames[player].absent = true;
    }
    return read;
}

tp_text_replay *tp_text_replay_open(const tp_text_replay_desc *desc, tp_error *error) {
    tp_text_replay *replay = tp_allocate(&desc->allocator, 1, sizeof *replay, error);
    if (!replay) return NULL;
    replay->allocator = desc->allocator;
    replay->log = desc->log;
    replay->stream = tpi_open_stream(desc->file, desc->name, &replay->allocator);
    if (read_header(replay, &replay->stream.stop)) return replay;
    tpi_stop_stream(&replay->stream, error);
    tp_text_replay_close(replay);
    return NULL;
}

void tp_text_replay_close(tp_text_replay *replay) {
    if (!replay) return;
    tp_schema_destroy(replay->schema);
    tp_free(&replay->allocator, replay->settings);
    tp_free(&replay->allocator, replay->setting_texts);
    tpi_buffer_free(&replay->stream.buffer);
    tp_free(&replay->allocator, replay);
}

const tp_replay_header *tp_text_replay_get_header(const tp_text_replay *replay) {
    return &replay->header;
}

static bool read_late_declarations(tp_text_replay *replay, json_t *json, tp_error *error) {
    tpi_object object = tpi_open_object(json, error);
    json_t *kinds = tpi_list(&object, "targets"), *actions = tpi_table(&object, "actions");
    replay->tick.new_kinds += (int)json_array_size(kinds);
    replay->tick.new_actions += (int)json_object_size(actions);
    return tpi_close_object(&object) && read_declarations(replay->schema, kinds, actions, error);
}

static bool read_hash_parts(tp_text_replay *replay, json_t *json, tp_error *error) {
    tp_hash_parts *parts = &replay->tick.parts;
    parts->count = replay->part_names.count = 0;
    for (void *at = json_object_iter(json); at; at = json_object_iter_next(json, at)) {
        if (!tpi_add_hash_part_name(&replay->part_names, json_object_iter_key(at), error)) return false;
        tp_hash_part *part = &parts->parts[parts->count];
        part->name = replay->part_names.names[parts->count++];
        tpi_object object = tpi_open_object(json, error);
        if (!tpi_require(&object, part->name) || !tpi_read_hex(&object, part->name, &part->hash)) return false;
    }
    return true;
}

static void read_hash(tp_text_replay *replay, tpi_object *line) {
    tp_replay_tick *tick = &replay->tick;
    json_t *json = tpi_field(line, "hash");
    if (json_is_object(json)) {
        if (!read_hash_parts(replay, json, line->error)) tpi_blame(line, "hash");
        tick->has_hash = tick->parts.count > 0;
        tick->hash = tp_hash_total(&tick->parts);
    } else if (json) {
        tick->parts.count = 0;
        tick->has_hash = tpi_read_hex(line, "hash", &tick->hash);
    }
}

static bool read_frame(tp_text_replay *replay, json_t *json, int player, tp_error *error) {
    tp_replay_tick *tick = &replay->tick;
    tpi_object line = tpi_open_object(json, error);
    tpi_require(&line, "tick");
    if (json_number_value(tpi_field(&line, "tick")) != (double)tick->number) {
        tpi_expected(&line, "tick", "%" PRIu64 ", as every tick has its line", tick->number);
    }
    if (tpi_whole(&line, "player", 0, TP_MAX_PLAYERS - 1, 0) != player) {
        tpi_expected(&line, "player", "%d, as every player has a line in every tick", player);
    }
    json_t *declared = tpi_field(&line, "declare");
    if (declared && !read_late_declarations(replay, declared, error)) tpi_blame(&line, "declare");
    read_hash(replay, &line);
    bool edges_follow = tpi_read_frame_fields(&line, replay->schema, &tick->frames[player]);
    if (!tpi_close_object(&line)) return false;
    if (!edges_follow) {
        tp_log_write(&replay->log, "%s:%" PRIu64 ": warning: an edge that doesn't follow from \"held\" is ignored",
                     replay->stream.name, replay->stream.line);
        replay->log = (tp_log){0};
    }
    return tp_check_frame(replay->schema, &tick->frames[player], error);
}

static bool read_tick(tp_text_replay *replay, tp_error *error) {
    replay->tick.number++;
    replay->tick.has_hash = false;
    replay->tick.hash = 0;
    replay->tick.parts.count = replay->tick.new_actions = replay->tick.new_kinds = 0;
    for (int player = 0; player < replay->header.players; player++) {
        json_t *json = next_json(replay, error);
        if (!json && (error->code == TP_ERROR_DAMAGED || (!error->code && player > 0))) {
            tp_fail(error, TP_ERROR_DAMAGED, NULL, "the replay is cut short after tick %" PRIu64,
                    replay->tick.number - 1);
        }
        bool read = json && read_frame(replay, json, player, error);
        json_decref(json);
        if (!read) return false;
    }
    return true;
}

const tp_replay_tick *tp_text_replay_next(tp_text_replay *replay, tp_error *error) {
    if (!replay->stream.stopped && read_tick(replay, &replay->stream.stop)) return &replay->tick;
    tpi_stop_stream(&replay->stream, error);
    return NULL;
}
