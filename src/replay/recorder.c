#include <inttypes.h>

#include "base/names.h"
#include "replay/records.h"

struct tp_recorder {
    tp_allocator allocator;
    tp_replay_header header;
    char path[sizeof((tp_error){0}.place)];
    tpi_ticks ticks;
    tpi_blocks blocks;
};

static bool recorder_is_sound(const tp_recorder *recorder, tp_error *error) {
    const tp_error *fault = &recorder->blocks.fault;
    return !fault->code || tp_fail(error, fault->code, recorder->path, "%s", fault->message);
}

static bool describe_recording(const tp_replay_header *header, tpi_head *head, tp_error *error) {
    const tp_schema *schema = header->schema;
    *head = (tpi_head){.seed = header->seed,
                       .players = header->players,
                       .tick_rate = schema->tick_rate,
                       .actions = schema->action_count,
                       .kinds = schema->kind_count,
                       .pointer = schema->pointer};
    if (head->players < 1 || head->players > TP_MAX_PLAYERS) {
        return tp_fail(error, TP_ERROR_LIMIT, NULL, "a replay has from 1 to %d players", TP_MAX_PLAYERS);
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

static bool write_replay_header(tpi_blocks *blocks, tpi_head *head, const tp_schema *schema) {
    tpi_code_head(&blocks->arithmetic, head);
    bool written = tpi_blocks_end_record(blocks);
    for (int i = 0; written && i < schema->action_count; i++) {
        tpi_named_action named = *schema->actions[i];
        tpi_code_action(&blocks->arithmetic.coder, &named);
        written = tpi_blocks_end_record(blocks);
    }
    for (int i = 0; written && i < schema->kind_count; i++) {
        tpi_named_kind named = schema->kinds[i];
        tpi_code_name(&blocks->arithmetic.coder, named.name);
        written = tpi_blocks_end_record(blocks);
    }
    return written && tpi_blocks_flush(blocks);
}

tp_recorder *tp_recorder_create(const tp_recorder_desc *desc, tp_error *error) {
    assert(desc->header.schema && (desc->path || desc->write));
    tp_recorder *recorder = tp_allocate(&desc->allocator, 1, sizeof *recorder, error);
    if (!recorder) return NULL;
    recorder->allocator = desc->allocator;
    recorder->header = desc->header;
    if (!desc->header.players) recorder->header.players = 1;
    snprintf(recorder->path, sizeof recorder->path, "%s", desc->path ? desc->path : "");
    tpi_start_ticks(&recorder->ticks, desc->header.schema);

    tpi_blocks *blocks = &recorder->blocks;
    blocks->write = desc->write;
    blocks->user = desc->user;
    tpi_head head;
    if (describe_recording(&recorder->header, &head, &blocks->fault) &&
        tpi_blocks_create(blocks, desc->write ? NULL : desc->path) &&
        write_replay_header(blocks, &head, desc->header.schema)) {
        return recorder;
    }
    tp_recorder_close(recorder, error);
    return NULL;
}

/* The ticks before a refused frame are sound, so they are kept. */
static bool frames_are_recordable(tp_recorder *recorder, const tp_frame *frames) {
    for (int i = 0; i < recorder->header.players; i++) {
        tp_error refusal;
        if (tp_check_frame(recorder->header.schema, &frames[i], &refusal)) continue;
        return tpi_blocks_flush(&recorder->blocks) &&
               tp_fail(&recorder->blocks.fault, refusal.code, NULL, "can't record tick %" PRIu64 ": %s",
                       recorder->ticks.count + 1, refusal.message);
    }
    return true;
}

bool tp_record(tp_recorder *recorder, const tp_frame *frames, const uint64_t *hash, tp_error *error) {
    tpi_blocks *blocks = &recorder->blocks;
    if (!blocks->fault.code && frames_are_recordable(recorder, frames)) {
        tpi_code_tick(&blocks->arithmetic, &recorder->header, &recorder->ticks, frames, hash);
        uint32_t second = (uint32_t)recorder->header.schema->tick_rate;
        if (tpi_blocks_end_record(blocks) && blocks->records >= second) tpi_blocks_flush(blocks);
    }
    return recorder_is_sound(recorder, error);
}

bool tp_recorder_flush(tp_recorder *recorder, tp_error *error) {
    if (!recorder->blocks.fault.code) tpi_blocks_flush(&recorder->blocks);
    return recorder_is_sound(recorder, error);
}

bool tp_recorder_close(tp_recorder *recorder, tp_error *error) {
    if (!recorder) return true;
    if (!recorder->blocks.fault.code) tpi_blocks_finish(&recorder->blocks);
    bool whole = recorder_is_sound(recorder, error);
    tpi_blocks_close(&recorder->blocks);
    tp_free(&recorder->allocator, recorder);
    return whole;
}
