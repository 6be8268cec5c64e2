#include "base/buffer.h"

#include <assert.h>
#include <stdarg.h>
#include <string.h>

#include "base/file_system.h"
#include "base/memory.h"

enum { READ_CHUNK_SIZE = 16384 };

static bool grow_buffer(tpi_buffer *buffer, size_t needed) {
    size_t capacity = buffer->capacity * 2 > needed ? buffer->capacity * 2 : needed;
    char *moved = tp_allocate(buffer->allocator, capacity, 1, NULL);
    if (!moved) return false;
    if (buffer->bytes) memcpy(moved, buffer->bytes, buffer->size);
    tp_free(buffer->allocator, buffer->bytes);
    buffer->bytes = moved;
    buffer->capacity = capacity;
    return true;
}

void *tpi_buffer_extend(tpi_buffer *buffer, size_t size) {
    size_t needed = buffer->size + size + 1;
    if (buffer->out_of_memory || needed <= size || (needed > buffer->capacity && !grow_buffer(buffer, needed))) {
        buffer->out_of_memory = true;
        return NULL;
    }
    char *room = buffer->bytes + buffer->size;
    buffer->size += size;
    room[size] = '\0';
    return room;
}

bool tpi_buffer_write(void *buffer, const void *bytes, size_t size) {
    void *room = tpi_buffer_extend(buffer, size);
    if (room && size) memcpy(room, bytes, size);
    return room != NULL;
}

void tpi_buffer_print(tpi_buffer *buffer, const char *format, ...) {
    va_list arguments, again;
    va_start(arguments, format);
    va_copy(again, arguments);
    int length = vsnprintf(NULL, 0, format, arguments);
    assert(length >= 0);
    char *room = tpi_buffer_extend(buffer, (size_t)length);
    if (room) vsnprintf(room, (size_t)length + 1, format, again);
    va_end(again);
    va_end(arguments);
}

bool tpi_buffer_read(tpi_buffer *buffer, FILE *file, size_t limit, tp_error *error) {
    while (limit && !feof(file)) {
        size_t wanted = limit < READ_CHUNK_SIZE ? limit : READ_CHUNK_SIZE;
        char *room = tpi_buffer_extend(buffer, wanted);
        if (!room) return tpi_fail_memory(error);
        size_t got = fread(room, 1, wanted, file);
        tpi_buffer_remove(buffer, buffer->size - (wanted - got), wanted - got);
        if (ferror(file)) return tpi_fail_system(error, "can't read it");
        limit -= got;
    }
    return true;
}

void tpi_buffer_remove(tpi_buffer *buffer, size_t first, size_t count) {
    assert(first <= buffer->size && count <= buffer->size - first);
    if (!count) return;
    buffer->size -= count;
    memmove(buffer->bytes + first, buffer->bytes + first + count, buffer->size - first + 1);
}

void tpi_buffer_free(tpi_buffer *buffer) {
    tp_free(buffer->allocator, buffer->bytes);
    *buffer = (tpi_buffer){buffer->allocator};
}

bool tpi_split_line(tpi_text *rest, bool more_follows, tpi_text *line) {
    size_t length = 0;
    while (length < rest->length && rest->start[length] != '\n' && rest->start[length] != '\r') length++;
    size_t after = rest->length - length;
    /* A last CR waits for the next byte, which may be its LF. */
    bool may_go_on = !after || (after == 1 && rest->start[length] == '\r');
    if (!rest->length || (more_follows && may_go_on)) return false;
    size_t ending = after > 1 && memcmp(rest->start + length, "\r\n", 2) == 0 ? 2 : after > 0;
    *line = (tpi_text){rest->start, length};
    *rest = (tpi_text){rest->start + length + ending, after - ending};
    return true;
}
