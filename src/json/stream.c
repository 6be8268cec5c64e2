#include "json/stream.h"

#include <errno.h>
#include <inttypes.h>

#include "base/memory.h"
#include "json/file.h"

enum { CHUNK_SIZE = 16384 };

/* Reads one more chunk, keeping a terminator after it. At the end of the file it adds nothing, and succeeds. */
static bool read_chunk(tpi_stream *stream, tp_error *error) {
    if (stream->start) {
        stream->end -= stream->start;
        memmove(stream->bytes, stream->bytes + stream->start, (size_t)stream->end);
        stream->start = 0;
    }
    int needed = stream->end + CHUNK_SIZE + 1;
    char *bytes = tpi_reserve(stream->allocator, stream->bytes, &stream->capacity, needed, 1, error);
    if (!bytes) return false;
    stream->bytes = bytes;
    stream->end += (int)fread(bytes + stream->end, 1, CHUNK_SIZE, stream->file);
    bytes[stream->end] = '\0';
    return !ferror(stream->file) || tpi_fail_system(error, "can't read it");
}

bool tpi_read_document(tpi_document *document, const char *path, const tp_allocator *allocator, tp_error *error) {
    tpi_stream stream = {.file = tpi_open_to_read(path), .allocator = allocator};
    *document = (tpi_document){.missing = !stream.file && errno == ENOENT};
    if (!stream.file) return tpi_fail_system(error, "can't open it");
    bool read = true;
    while (read && !feof(stream.file) && stream.end <= TP_MAX_JSON_FILE) read = read_chunk(&stream, error);
    fclose(stream.file);
    if (read) {
        *document = (tpi_document){.text = {stream.bytes, (size_t)stream.end, path}, .bytes = stream.bytes};
    } else {
        tp_free(allocator, stream.bytes);
    }
    return read;
}

/* Reads until the buffer holds a whole line, the rest of the file or too much, and returns that length, or -1. */
static int buffer_line(tpi_stream *stream, tp_error *error) {
    for (int at = 0;;) {
        int held = stream->end - stream->start;
        bool more = !feof(stream->file) && held <= TP_MAX_JSON_LINE + CHUNK_SIZE;
        /* The last byte waits for the next, in case the two are CR and LF. */
        for (; at < held - more; at++) {
            const char *letter = stream->bytes + stream->start + at;
            if (letter[0] == '\n' || (letter[0] == '\r' && letter[1] != '\n')) return at + 1;
        }
        if (!more) return held;
        if (!read_chunk(stream, error)) return -1;
    }
}

char *tpi_stream_line(tpi_stream *stream, size_t *size, tp_error *error) {
    for (;;) {
        stream->line++;
        int length = buffer_line(stream, error);
        if (!length) *error = (tp_error){TP_OK};
        if (length <= 0) return NULL;
        char *line = stream->bytes + stream->start;
        stream->start += length;
        length -= line[length - 1] == '\n';
        length -= length && line[length - 1] == '\r';
        /* Files that were joined end to end have a byte-order mark on a later line too. */
        size_t mark = tpi_order_mark_size(line, (size_t)length);
        *size = (size_t)length - mark;
        if (*size > TP_MAX_JSON_LINE) {
            tp_fail(error, TP_ERROR_LIMIT, NULL, "the line is past the limit of %d MiB", TP_MAX_JSON_LINE >> 20);
            return NULL;
        }
        if (tpi_skip_space(line + mark, *size, 0) < *size) return line + mark;
    }
}

json_t *tpi_parse_line(const tpi_stream *stream, const char *text, size_t size, tp_error *error) {
    json_t *json = tpi_parse_json(text, size, error);
    if (json) return json;
    error->place[0] = '\0';
    if (error->code == TP_ERROR_DAMAGED && stream->start < stream->end) {
        tp_fail(error, TP_ERROR_INVALID, NULL, "each line must hold one whole object, and here %s", error->message);
    }
    return NULL;
}

tpi_stream tpi_open_stream(FILE *file, const char *name, const tp_allocator *allocator) {
    tpi_stream stream = {.file = file, .allocator = allocator};
    snprintf(stream.name, sizeof stream.name, "%s", name ? name : "text");
    return stream;
}

void tpi_stop_stream(tpi_stream *stream, tp_error *error) {
    tp_error *stop = &stream->stop;
    if (!stream->stopped && stop->code) {
        if (stop->place[0]) tp_fail(stop, stop->code, NULL, "%s: %s", stop->place, stop->message);
        tp_fail_at(stop, "%s:%" PRIu64, stream->name, stream->line);
    }
    stream->stopped = true;
    if (error) *error = *stop;
}
