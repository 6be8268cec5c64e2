/* Bytes that grow: a replay in memory, a tour's text, a report. */
#ifndef TICKPOINT_PLAYTEST_TAPE_H
#define TICKPOINT_PLAYTEST_TAPE_H

#include <tickpoint/base.h>

typedef struct tpi_tape {
    const tp_allocator *allocator;
    char *bytes; /* with a terminator after them, or NULL */
    int size, capacity;
    bool full; /* something didn't fit in memory */
} tpi_tape;

/* Fits `tp_recorder_desc.write`. */
bool tpi_tape_write(void *tape, const void *bytes, size_t size);

void tpi_tape_print(tpi_tape *tape, const char *format, ...) TP_PRINTF(2, 3);

/* Adds a file's bytes, stopping soon after `limit`. */
bool tpi_tape_read_file(tpi_tape *tape, const char *path, int limit, tp_error *error);

void tpi_tape_free(tpi_tape *tape);

#endif
