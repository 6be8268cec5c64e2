/* Writing a replay. */
#include <inttypes.h>

#include "base/file.h"
#include "replay/records.h"

struct tp_recorder {
    tp_allocator allocator;
    tp_replay_header header;
    char path[sizeof((tp_error){0}.place)];
    tpi_temp_file output; /* unused where the game takes the bytes */
    bool keep_empty;      /* as asked, or because there is no older file to lose */
    int actions_written, kinds_written;
    tpi_ticks ticks;
    tpi_blocks blocks;
};

/* ---- The file ---- */

static bool write_to_file(void *user, const void *bytes, size_t size) {
    tp_recorder *recorder = user;
    return fwrite(bytes, 1, size, recorder->output.file) == size ||
           tpi_fail_system(&recorder->blocks.fault, "can't write the replay");
}

static bool create_replay_file(tp_recorder *recorder, const char *path) {
    tpi_temp_file *output = &recorder->output;
    tpi_file_type type = tpi_resolve_file(path, output->target);
    if (type == TPI_FILE_SPECIAL) {
        output->file = tp_file_open(path, "wb"); /* a pipe or a device has nothing to lose */
    } else {
        tpi_temp_file_open(output);
    }
    if (!output->file) return tpi_fail_system(&recorder->blocks.fault, "can't create the replay");
    /* Each block then reaches the system in one write, and outlives a kill. */
    setvbuf(output->file, NULL, _IONBF, 0);
    recorder->keep_empty |= type == TPI_FILE_MISSING;
    recorder->blocks.write = write_to_file;
    recorder->blocks.user = recorder;
    return true;
}

static bool replace_older_file(tp_recorder *recorder) {
    return !recorder->output.name[0] || tpi_temp_file_commit(&recorder->output) ||
           tpi_fail_system(&recorder->blocks.fault, "can't create the replay");
}

/* ---- The header and declarations ---- */

static bool describe_recording(const tp_replay_header *header, tpi_head *head, tp_error *error) {
    const tp_schema *schema = header->schema;
    *head = (tpi_head){.seed = header->seed,
                       .players = header->players,
                       .settings = header->setting_count,
                       .tick_rate = schema->tick_rate,
                       .actions = schema->action_count,
                       .kinds = schema->kind_count,
                       .pointer = schema->pointer};
    if (head->players < 1 || head->players > TP_MAX_PLAYERS) {
        return tp_fail(error, TP_ERROR_LIMIT, NULL, "a replay has from 1 to %d players", TP_MAX_PLAYERS);
    }
    if (head->settings < 0 || head->settings > TP_MAX_GAME_SETTINGS) {
        return tp_fail(error, TP_ERROR_LIMIT, NULL, "past the limit of %d settings", TP_MAX_GAME_SETTINGS);
    }
    for (int i = 0; i < head->settings; i++) {
        tpi_game_setting_text setting;
        if (!tpi_copy_game_setting(&setting, header->settings, i, error)) return false;
    }
    if (tp_schema_default_frame(schema).local) {
        return tp_fail(error, TP_ERROR_INVALID, NULL, "local actions are never recorded");
    }
    if (tpi_trim_string(header->game).length && !tpi_copy_name(head->game, header->game, "the game", error)) {
        return false;
    }
    return !tpi_trim_string(header->version).length ||
           tpi_copy_name(head->version, header->version, "the game's version", error);
}

/* Writes the actions and kinds that the file doesn't have yet. In the header, the head has told how many come. */
static bool write_declarations(tp_recorder *recorder, bool in_header) {
    const tp_schema *schema = recorder->header.schema;
    tpi_blocks *blocks = &recorder->blocks;
    while (recorder->actions_written < schema->action_count) {
        tpi_named_action named = *schema->actions[recorder->actions_written++];
        if (!in_header) tpi_code_record_type(blocks, TPI_RECORD_ACTION);
        tpi_code_action(blocks, &named);
        if (!tpi_blocks_end_record(blocks)) return false;
    }
    while (recorder->kinds_written < schema->kind_count) {
        tpi_named_kind named = schema->kinds[recorder->kinds_written++];
        if (!in_header) tpi_code_record_type(blocks, TPI_RECORD_KIND);
        tpi_code_kind(blocks, &named);
        if (!tpi_blocks_end_record(blocks)) return false;
    }
    return true;
}

static bool write_replay_header(tp_recorder *recorder, tpi_head *head) {
    tpi_blocks *blocks = &recorder->blocks;
    if (!tpi_blocks_create(blocks)) return false;
    tpi_code_head(blocks, head);
    if (!tpi_blocks_end_record(blocks) || !write_declarations(recorder, true)) return false;
    for (int i = 0; i < head->settings; i++) {
        tpi_game_setting_text setting;
        if (!tpi_copy_game_setting(&setting, recorder->header.settings, i, &blocks->fault)) return false;
        tpi_code_game_setting(blocks, &setting);
        if (!tpi_blocks_end_record(blocks)) return false;
    }
    return tpi_blocks_flush(blocks);
}

tp_recorder *tp_recorder_create(const tp_recorder_desc *desc, tp_error *error) {
    assert(desc->header.schema && (desc->path || desc->write));
    tp_recorder *recorder = tp_allocate(&desc->allocator, 1, sizeof *recorder, error);
    if (!recorder) return NULL;
    recorder->allocator = desc->allocator;
    recorder->header = desc->header;
    recorder->keep_empty = desc->keep_empty;
    if (!desc->header.players) recorder->header.players = 1;
    snprintf(recorder->path, sizeof recorder->path, "%s", desc->path ? desc->path : "");
    tpi_start_ticks(&recorder->ticks, desc->header.schema);

    tpi_blocks *blocks = &recorder->blocks;
    blocks->write = desc->write;
    blocks->user = desc->user;
    tpi_head head;
    if (describe_recording(&recorder->header, &head, &blocks->fault) &&
        (desc->write || create_replay_file(recorder, desc->path)) && write_replay_header(recorder, &head)) {
        return recorder;
    }
    tp_recorder_close(recorder, error);
    return NULL;
}

/* ---- Ticks ---- */

static bool recorder_succeeded(const tp_recorder *recorder, tp_error *error) {
    const tp_error *fault = &recorder->blocks.fault;
    return !fault->code || tp_fail(error, fault->code, recorder->path, "%s", fault->message);
}

/* The ticks before a refused one are sound, so they are kept. */
static bool refuse_tick(tp_recorder *recorder, const tp_error *cause, tp_error *error) {
    if (tpi_blocks_flush(&recorder->blocks)) {
        tp_fail(&recorder->blocks.fault, cause->code, NULL, "can't record tick %" PRIu64 ": %s",
                recorder->ticks.count + 1, cause->message);
    }
    return recorder_succeeded(recorder, error);
}

static bool record_tick(tp_recorder *recorder, const tp_frame *frames, tpi_hash_form form, const uint64_t *hashes,
                        tp_error *error) {
    tpi_blocks *blocks = &recorder->blocks;
    if (blocks->fault.code) return recorder_succeeded(recorder, error);
    for (int i = 0; i < recorder->header.players; i++) {
        tp_error cause;
        if (!tp_check_frame(recorder->header.schema, &frames[i], &cause)) return refuse_tick(recorder, &cause, error);
    }
    if (replace_older_file(recorder) && write_declarations(recorder, false)) {
        tpi_code_record_type(blocks, TPI_RECORD_TICK);
        tpi_code_frames(blocks, &recorder->header, &recorder->ticks, frames);
        tpi_code_hash(blocks, &recorder->ticks, form, hashes);
        uint32_t second = (uint32_t)recorder->header.schema->tick_rate;
        if (tpi_blocks_end_record(blocks) && blocks->records >= second) tpi_blocks_flush(blocks);
    }
    return recorder_succeeded(recorder, error);
}

bool tp_record(tp_recorder *recorder, const tp_frame *frames, const uint64_t *hash, tp_error *error) {
    tpi_hash_form form = !hash ? TPI_HASH_NONE : *hash == recorder->ticks.hash ? TPI_HASH_SAME : TPI_HASH_NEW;
    return record_tick(recorder, frames, form, hash, error);
}

bool tp_record_parts(tp_recorder *recorder, const tp_frame *frames, const tp_hash_parts *parts, tp_error *error) {
    if (!parts || !parts->count || recorder->blocks.fault.code) return tp_record(recorder, frames, NULL, error);
    assert(parts->count > 0 && parts->count <= TP_MAX_HASH_PARTS);
    tpi_hash_part_names *list = &recorder->ticks.part_names;
    uint64_t hashes[TP_MAX_HASH_PARTS];
    bool same_names = parts->count == list->count;
    for (int i = 0; i < parts->count; i++) {
        hashes[i] = parts->parts[i].hash;
        same_names = same_names && tpi_same_name(parts->parts[i].name, list->names[i]);
    }
    if (!same_names) list->count = 0;
    while (list->count < parts->count) {
        tp_error cause;
        if (!tpi_add_hash_part_name(list, parts->parts[list->count].name, &cause))
            return refuse_tick(recorder, &cause, error);
    }
    return record_tick(recorder, frames, same_names ? TPI_HASH_PARTS : TPI_HASH_NEW_PARTS, hashes, error);
}

bool tp_recorder_flush(tp_recorder *recorder, tp_error *error) {
    if (!recorder->blocks.fault.code) tpi_blocks_flush(&recorder->blocks);
    return recorder_succeeded(recorder, error);
}

bool tp_recorder_close(tp_recorder *recorder, tp_error *error) {
    if (!recorder) return true;
    tp_error *fault = &recorder->blocks.fault;
    if (!fault->code && tpi_blocks_finish(&recorder->blocks) && recorder->keep_empty) replace_older_file(recorder);
    if (!tpi_temp_file_close(&recorder->output) && !fault->code) tpi_fail_system(fault, "can't write the replay");
    bool whole = recorder_succeeded(recorder, error);
    tp_free(&recorder->allocator, recorder);
    return whole;
}
