#include <inttypes.h>

#include "base/names.h"
#include "replay/match.h"
#include "replay/records.h"

struct tp_replay {
    tp_allocator allocator;
    char path[sizeof((tp_error){0}.place)];
    tpi_head head;
    tp_schema *schema;
    tp_replay_header header;
    tpi_match match;
    bool over;
    tp_replay_tick tick;
    tpi_ticks ticks;
    tpi_blocks blocks;
};

static bool is_name_or_empty(const char *name) {
    char copy[TP_NAME_SIZE];
    return !*name || tpi_copy_name(copy, name, "", NULL);
}

static bool read_replay_head(tp_replay *replay, tp_error *error) {
    tpi_head *head = &replay->head;
    if (!tpi_blocks_begin_record(&replay->blocks)) return false;
    tpi_code_head(&replay->blocks.arithmetic, head);
    replay->header = (tp_replay_header){replay->schema, head->game, head->version, head->seed, head->players};
    tp_schema_set_pointer(replay->schema, &head->pointer);
    return is_name_or_empty(head->game) && is_name_or_empty(head->version) &&
           tp_schema_set_tick_rate(replay->schema, head->tick_rate, error);
}

static bool read_replay_names(tp_replay *replay, tp_error *error) {
    tpi_coder *coder = &replay->blocks.arithmetic.coder;
    for (int i = 0; i < replay->head.actions; i++) {
        tpi_named_action named = {0};
        if (!tpi_blocks_begin_record(&replay->blocks)) return false;
        tpi_code_action(coder, &named);
        if (!tp_schema_add_action(replay->schema, &named.info, error).id) return false;
    }
    for (int i = 0; i < replay->head.kinds; i++) {
        char name[TP_NAME_SIZE] = "";
        if (!tpi_blocks_begin_record(&replay->blocks)) return false;
        tpi_code_name(coder, name);
        if (!tp_schema_add_kind(replay->schema, name, error).hash) return false;
    }
    return !coder->bad;
}

static bool read_replay_header(tp_replay *replay, const char *path, tp_error *error) {
    const tp_error *fault = &replay->blocks.fault;
    tp_error cause = {0};
    if (tpi_blocks_open(&replay->blocks, path) && read_replay_head(replay, &cause) &&
        read_replay_names(replay, &cause)) {
        return true;
    }
    if (cause.code == TP_ERROR_MEMORY) return tp_fail(error, cause.code, NULL, "%s", cause.message);
    if (!fault->code) return tp_fail(error, TP_ERROR_DAMAGED, NULL, "the replay is damaged in its header");
    const char *where = fault->code == TP_ERROR_DAMAGED ? " in its header" : "";
    return tp_fail(error, fault->code, NULL, "%s%s", fault->message, where);
}

tp_replay *tp_replay_open(const tp_replay_desc *desc, tp_error *error) {
    tp_replay *replay = tp_allocate(&desc->allocator, 1, sizeof *replay, error);
    if (!replay) return NULL;
    replay->allocator = desc->allocator;
    snprintf(replay->path, sizeof replay->path, "%s", desc->path ? desc->path : "");
    replay->blocks.memory = desc->bytes;
    replay->blocks.memory_left = desc->size;
    replay->schema = tp_schema_create(&desc->allocator, error);
    const tp_schema *wanted = desc->schema ? desc->schema : replay->schema;
    if (!replay->schema || !read_replay_header(replay, desc->bytes ? NULL : desc->path, error) ||
        !tpi_match_schemas(&replay->match, replay->schema, wanted, &desc->log, replay->path, error)) {
        tp_fail_at(error, "%s", replay->path);
        tp_replay_close(replay);
        return NULL;
    }
    tpi_start_ticks(&replay->ticks, replay->schema);
    for (int i = 0; i < TP_MAX_PLAYERS; i++) {
        replay->tick.frames[i] = replay->match.defaults;
        replay->tick.frames[i].absent = true;
    }
    return replay;
}

void tp_replay_close(tp_replay *replay) {
    if (!replay) return;
    tpi_blocks_close(&replay->blocks);
    tp_schema_destroy(replay->schema);
    tp_free(&replay->allocator, replay);
}

const tp_replay_header *tp_replay_get_header(const tp_replay *replay) {
    return &replay->header;
}

static bool read_replay_tick(tp_replay *replay) {
    tpi_blocks *blocks = &replay->blocks;
    tpi_ticks *ticks = &replay->ticks;
    if (!tpi_blocks_begin_record(blocks)) return false;
    tpi_code_tick(&blocks->arithmetic, &replay->header, ticks, ticks->last, NULL);
    for (int i = 0; i < replay->header.players; i++) {
        if (blocks->arithmetic.coder.bad || !tp_check_frame(replay->schema, &ticks->last[i], NULL)) {
            return tp_fail(&blocks->fault, TP_ERROR_DAMAGED, NULL, "the replay is damaged");
        }
        tpi_match_frame(&replay->match, &ticks->last[i], &replay->tick.frames[i]);
    }
    replay->tick.number = ticks->count;
    replay->tick.has_hash = ticks->has_hash;
    replay->tick.hash = ticks->has_hash ? ticks->hash : 0;
    return true;
}

const tp_replay_tick *tp_replay_next(tp_replay *replay, tp_error *error) {
    if (!replay->over && read_replay_tick(replay)) return &replay->tick;
    replay->over = true;
    const tp_error *fault = &replay->blocks.fault;
    if (fault->code) {
        tp_fail(error, fault->code, replay->path, "%s after tick %" PRIu64, fault->message, replay->tick.number);
    } else if (error) {
        *error = (tp_error){0};
    }
    return NULL;
}

bool tp_replay_verify(const tp_replay *replay, uint64_t hash, tp_error *error) {
    const tp_replay_tick *tick = &replay->tick;
    if (!tick->has_hash || tick->hash == hash) return true;
    return tp_fail(error, TP_ERROR_INVALID, replay->path,
                   "the state differs at tick %" PRIu64 ": its hash is %016" PRIx64 ", and the replay has %016" PRIx64,
                   tick->number, hash, tick->hash);
}
