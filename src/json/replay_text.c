/* The ticks of a text replay: a line for each player, in order, and the hash on the last. */
#include <inttypes.h>

#include <tickpoint/pack.h>

#include "json/replay_header.h"
#include "json/stream.h"

struct tp_text_replay {
    tp_allocator allocator;
    tp_log log;
    tpi_stream stream;
    tpi_text_header text;
    tp_replay_tick tick;
};

bool tp_print_replay_tick(FILE *file, const tp_replay_header *header, const tp_replay_tick *tick,
                          const tp_replay_tick *before) {
    static const tp_frame at_rest = {0};
    int last = header->players ? header->players - 1 : 0;
    for (int player = 0; player <= last; player++) {
        const tp_frame *earlier = before ? &before->frames[player] : &at_rest;
        tpi_print_frame_fields(file, header->schema, &tick->frames[player], tick->number, player, earlier);
        if (tick->has_hash && player == last) fprintf(file, ", \"hash\": \"%016" PRIx64 "\"", tick->hash);
        fputs("}\n", file);
    }
    return !ferror(file);
}

static json_t *next_json(tp_text_replay *replay, tp_error *error) {
    size_t size = 0;
    const char *text = tpi_stream_line(&replay->stream, &size, error);
    return text ? tpi_parse_line(&replay->stream, text, size, error) : NULL;
}

static bool read_header(tp_text_replay *replay, tp_error *error) {
    replay->text.schema = tp_schema_create(&replay->allocator, error);
    json_t *json = replay->text.schema ? next_json(replay, error) : NULL;
    if (!json && !error->code) tp_fail(error, TP_ERROR_DAMAGED, NULL, "the file is empty");
    bool read = json && tpi_read_text_header(json, &replay->text, error);
    json_decref(json);
    for (int player = 0; read && player < TP_MAX_PLAYERS; player++) {
        replay->tick.frames[player] = tp_schema_default_frame(replay->text.schema);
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
    tp_schema_destroy(replay->text.schema);
    tpi_buffer_free(&replay->stream.buffer);
    tp_free(&replay->allocator, replay);
}

const tp_replay_header *tp_text_replay_get_header(const tp_text_replay *replay) {
    return &replay->text.header;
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
    uint64_t hash = 0;
    if (tpi_read_hex(&line, "hash", &hash)) {
        tick->has_hash = true;
        tick->hash = hash;
    }
    bool edges_follow = tpi_read_frame_fields(&line, replay->text.schema, &tick->frames[player]);
    if (!tpi_close_object(&line)) return false;
    if (!edges_follow) {
        tp_log_write(&replay->log, "%s:%" PRIu64 ": warning: an edge that doesn't follow from \"held\" is ignored",
                     replay->stream.name, replay->stream.line);
        replay->log = (tp_log){0};
    }
    return tp_check_frame(replay->text.schema, &tick->frames[player], error);
}

static bool read_tick(tp_text_replay *replay, tp_error *error) {
    replay->tick.number++;
    replay->tick.has_hash = false;
    replay->tick.hash = 0;
    for (int player = 0; player < replay->text.header.players; player++) {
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
