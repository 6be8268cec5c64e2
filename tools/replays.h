/* Replays of either form, read and written a tick at a time. */
#ifndef TICKPOINT_TOOLS_REPLAYS_H
#define TICKPOINT_TOOLS_REPLAYS_H

#include "command.h"

typedef struct reader {
    const char *path;
    const tp_replay_header *header;
    const tp_replay_tick *(*next)(struct reader *self); /* NULL at the end */
    void *state;
    FILE *file;   /* of a text replay */
    tp_error end; /* why it ended: TP_OK, or the fault up to which it was read */
} reader;

/* The form is told by the first byte, and not by the name. A failure is in `end`. */
bool open_replay(reader *replay, const char *path);
void close_replay(reader *replay);

/* Whether what was read is worth keeping: all of the replay, or all up to a cut. */
bool ended_usably(const reader *replay);

/* Whether a path says which form to write. */
bool names_a_replay(const char *path);

/* Writes the rest of a replay in the form that the path's ending names, and returns the exit status. */
int write_replay(reader *replay, const char *path);

/* Writes a file from a replay, says what went wrong with either, and returns the exit status. */
int write_from_replay(reader *replay, const char *path, tp_file_writer *write);

#endif
