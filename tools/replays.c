#include "replays.h"

static const tp_replay_tick *next_binary(reader *replay) {
    return tp_replay_next(replay->state, &replay->end);
}

static const tp_replay_tick *next_text(reader *replay) {
    return tp_text_replay_next(replay->state, &replay->end);
}

static void open_binary(reader *replay) {
    bool reopens = replay->file != stdin && fseek(replay->file, 0, SEEK_SET) == 0;
    close_input(replay->file);
    replay->file = NULL;
    replay->next = next_binary;
    if (reopens) {
        replay->state = tp_replay_open(&(tp_replay_desc){.path = replay->path, .log = warnings}, &replay->end);
    } else {
        tp_fail(&replay->end, TP_ERROR_IO, replay->path, "a binary replay must be a named file, and not a pipe");
    }
    if (replay->state) replay->header = tp_replay_get_header(replay->state);
}

static void open_text(reader *replay) {
    tp_text_replay_desc desc = {.file = replay->file, .name = replay->path, .log = warnings};
    replay->next = next_text;
    replay->state = tp_text_replay_open(&desc, &replay->end);
    if (replay->state) replay->header = tp_text_replay_get_header(replay->state);
}

bool open_replay(reader *replay, const char *path) {
    *replay = (reader){.path = path};
    replay->file = open_input(path, &replay->end);
    if (!replay->file) return false;
    int first = ungetc(getc(replay->file), replay->file);
    /* A binary replay whose first byte is damaged is best explained by the binary reader. */
    if (first == (unsigned char)TP_REPLAY_MAGIC[0] || (has_ending(path, ".tpr") && first != '{' && first != 0xef)) {
        open_binary(replay);
    } else {
        open_text(replay);
    }
    if (!replay->header) close_replay(replay);
    return replay->header != NULL;
}

void close_replay(reader *replay) {
    if (replay->file) {
        tp_text_replay_close(replay->state);
    } else {
        tp_replay_close(replay->state);
    }
    close_input(replay->file);
    replay->state = replay->file = NULL;
}

bool ended_usably(const reader *replay) {
    return replay->end.code == TP_OK || replay->end.code == TP_ERROR_DAMAGED;
}

static bool write_text(void *user, FILE *file, tp_error *error) {
    reader *replay = user;
    bool written = tp_print_replay_header(file, replay->header);
    tp_replay_tick before = {0};
    for (const tp_replay_tick *tick; written && (tick = replay->next(replay)); before = *tick) {
        written = tp_print_replay_tick(file, replay->header, tick, &before);
    }
    *error = replay->end;
    return ended_usably(replay);
}

static bool write_bytes(void *file, const void *bytes, size_t size) {
    return fwrite(bytes, 1, size, file) == size;
}

static bool write_binary(void *user, FILE *file, tp_error *error) {
    reader *replay = user;
    tp_recorder_desc desc = {.header = *replay->header, .path = replay->path, .write = write_bytes, .user = file};
    tp_recorder *recorder = tp_recorder_create(&desc, error);
    bool written = recorder != NULL;
    for (const tp_replay_tick *tick; written && (tick = replay->next(replay));) {
        written = tick->parts.count ? tp_record_parts(recorder, tick->frames, &tick->parts, error)
                                    : tp_record(recorder, tick->frames, tick->has_hash ? &tick->hash : NULL, error);
    }
    if (!recorder || !tp_recorder_close(recorder, error)) return false;
    *error = replay->end;
    return ended_usably(replay);
}

bool names_a_replay(const char *path) {
    return has_ending(path, ".tpr") || has_ending(path, ".jsonl");
}

int write_from_replay(reader *replay, const char *path, tp_file_writer *write) {
    tp_error error = {TP_OK};
    if (!write_output(path, write, replay, &error)) return complain(&error);
    if (!replay->end.code) return STATUS_FINE;
    complain(&replay->end);
    if (!is_standard(path)) fprintf(stderr, "%s: written, with the ticks before that fault\n", path);
    return STATUS_BAD_INPUT;
}

int write_replay(reader *replay, const char *path) {
    return write_from_replay(replay, path, has_ending(path, ".tpr") ? write_binary : write_text);
}
