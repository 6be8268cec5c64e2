#include "playtest/tape.h"

#include <errno.h>
#include <stdarg.h>
#include <stdio.h>

#include "base/memory.h"

bool tpi_tape_write(void *tape, const void *bytes, size_t size) {
    tpi_tape *out = tape;
    bool fits = !out->full && size < (size_t)(INT32_MAX - out->size);
    char *room =
        fits ? tpi_reserve(out->allocator, out->bytes, &out->capacity, out->size + (int)size + 1, 1, NULL) : NULL;
    out->full = !room;
    if (!room) return false;
    memcpy(room + out->size, bytes, size);
    out->bytes = room;
    out->size += (int)size;
    return true;
}

void tpi_tape_print(tpi_tape *tape, const char *format, ...) {
    char text[sizeof(tp_error)];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    tpi_tape_write(tape, text, strlen(text));
}

bool tpi_tape_read_file(tpi_tape *tape, const char *path, int limit, tp_error *error) {
    FILE *file = fopen(path, "rb");
    if (!file) return tp_fail(error, TP_ERROR_IO, path, "can't open it: %s", strerror(errno));
    char piece[4096];
    for (size_t size = sizeof piece; size == sizeof piece && tape->size <= limit && !tape->full;) {
        size = fread(piece, 1, sizeof piece, file);
        tpi_tape_write(tape, piece, size);
    }
    bool read = !ferror(file) || tp_fail(error, TP_ERROR_IO, path, "can't read it: %s", strerror(errno));
    fclose(file);
    return read && (!tape->full || tp_fail(error, TP_ERROR_MEMORY, path, "out of memory"));
}

void tpi_tape_free(tpi_tape *tape) {
    tp_free(tape->allocator, tape->bytes);
    *tape = (tpi_tape){tape->allocator};
}
