/* Bytes that grow, such as a replay in memory or a file's text, and the splitting of text into lines. */
#ifndef TICKPOINT_BASE_BUFFER_H
#define TICKPOINT_BASE_BUFFER_H

#include <stdio.h>

#include "base/names.h"

/* It starts as {allocator}. After one write has failed every later one does, so one check at the end is enough. */
typedef struct tpi_buffer {
    const tp_allocator *allocator; /* may be NULL */
    char *bytes;                   /* aligned for any type and followed by a terminator, or NULL */
    size_t size, capacity;
    bool out_of_memory;
} tpi_buffer;

/* Adds `size` bytes for the caller to fill, and returns the first, or NULL. Earlier pointers into it go stale. */
void *tpi_buffer_extend(tpi_buffer *buffer, size_t size);

/* Adds bytes to the `tpi_buffer` that `buffer` points to. It fits `tp_recorder_desc.write`. */
bool tpi_buffer_write(void *buffer, const void *bytes, size_t size);

void tpi_buffer_print(tpi_buffer *buffer, const char *format, ...) TP_PRINTF(2, 3);

/* Adds the next `limit` bytes of a file, or all that are left if those are fewer. */
bool tpi_buffer_read(tpi_buffer *buffer, FILE *file, size_t limit, tp_error *error);

/* Takes out `count` bytes from `first` on, and keeps the memory. */
void tpi_buffer_remove(tpi_buffer *buffer, size_t first, size_t count);

/* Leaves the buffer empty and ready for use. */
void tpi_buffer_free(tpi_buffer *buffer);

/* Moves the first line of `rest` to `line`, without its LF, CRLF or CR. Returns false if there is none. Where
 * `more_follows`, as in a file that is still being read, only a line that has surely ended counts. */
bool tpi_split_line(tpi_text *rest, bool more_follows, tpi_text *line);

#endif
