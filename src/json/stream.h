/* Reads a file whole or a line at a time, never holding more than its format's limit. */
#ifndef TICKPOINT_JSON_STREAM_H
#define TICKPOINT_JSON_STREAM_H

#include "base/buffer.h"
#include "json/parse.h"

enum { TPI_FILE_NAME_SIZE = 480 }; /* leaves room in an error's place for the number of a line */

typedef struct tpi_document {
    tp_json_text text;
    char *bytes;  /* what `text` points to, for the caller to free */
    bool missing; /* the read failed because there is no such file */
} tpi_document;

/* Reads a file, or as much of it as shows that it is past TP_MAX_JSON_FILE. */
bool tpi_read_document(tpi_document *document, const char *path, const tp_allocator *allocator, tp_error *error);

typedef struct tpi_stream {
    FILE *file;
    char name[TPI_FILE_NAME_SIZE];
    const tp_allocator *allocator;
    tpi_buffer buffer; /* for the owner to free */
    size_t start;      /* of what has been read but not yet given out */
    uint64_t line;     /* the number of the line given out last */
    bool stopped;
    tp_error stop; /* the error for a reader of lines to fill */
} tpi_stream;

tpi_stream tpi_open_stream(FILE *file, const char *name, const tp_allocator *allocator);

/* Returns the next line that isn't blank, which the caller may overwrite. At the end of the file it returns NULL with
 * the code TP_OK. */
char *tpi_stream_line(tpi_stream *stream, size_t *size, tp_error *error);

/* Parses a line. A fault has no place yet. */
json_t *tpi_parse_line(const tpi_stream *stream, const char *text, size_t size, tp_error *error);

/* Stops reading, for the cause in `stop`, which lies on the line given out last. Every call gives that same error. */
void tpi_stop_stream(tpi_stream *stream, tp_error *error);

#endif
