#include "json/stream.h"

#include <errno.h>
#include <inttypes.h>

#include "base/file_system.h"

enum { CHUNK_SIZE = 16384 };

bool tpi_read_document(tpi_document *document, const char *path, const tp_allocator *allocator, tp_error *error) {
    FILE *file = tp_file_open(path, "rb");
    *document = (tpi_document){.missing = !file && errno == ENOENT};
    if (!file) return tpi_fail_system(error, "can't open it");
    tpi_buffer buffer = {allocator};
    bool read = tpi_buffer_read(&buffer, file, TP_MAX_JSON_FILE + CHUNK_SIZE, error);
    fclose(file);
    if (read) {
        *document = (tpi_document){.text = {buffer.bytes, buffer.size, path}, .bytes = buffer.bytes};
    } else {
        tpi_buffer_free(&buffer);
    }
    return read;
}

/* Reads until the buffer holds a whole line, the rest of the file or too much. At the end the code is TP_OK. */
static bool take_line(tpi_stream *stream, tpi_text *line, tp_error *error) {
    for (;;) {
        size_t held = stream->buffer.size - stream->start;
        bool more = !feof(stream->file) && held <= TP_MAX_JSON_LINE + CHUNK_SIZE;
        tpi_text rest = {held ? stream->buffer.bytes + stream->start : "", held};
        if (tpi_split_line(&rest, more, line)) {
            stream->start += held - rest.length;
            return true;
        }
        if (!more) {
            *error = (tp_error){TP_OK};
            return false;
        }
        tpi_buffer_remove(&stream->buffer, 0, stream->start);
        stream->start = 0;
        /* A long line is searched again after each read, so the reads grow with it. */
        if (!tpi_buffer_read(&stream->buffer, stream->file, CHUNK_SIZE + held / 8, error)) return false;
    }
}

char *tpi_stream_line(tpi_stream *stream, size_t *size, tp_error *error) {
    for (;;) {
        stream->line++;
        tpi_text text;
        if (!take_line(stream, &text, error)) return NULL;
        char *line = stream->buffer.bytes + (text.start - stream->buffer.bytes);
        /* Files that were joined end to end have a byte-order mark on a later line too. */
        size_t mark = tpi_bom_size(line, text.length);
        *size = text.length - mark;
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
    if (error->code == TP_ERROR_DAMAGED && stream->start < stream->buffer.size) {
        tp_fail(error, TP_ERROR_INVALID, NULL, "each line must hold one whole object, and here %s", error->message);
    }
    return NULL;
}

tpi_stream tpi_open_stream(FILE *file, const char *name, const tp_allocator *allocator) {
    tpi_stream stream = {.file = file, .allocator = allocator, .buffer = {allocator}};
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
