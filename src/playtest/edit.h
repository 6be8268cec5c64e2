/* Copying a replay with some of it left out.
 *
 * An input is one thing that a player does: an action held at one value, a click, a whole drag, the pointer resting at
 * one place, a command, or one set of attached bytes. Inputs are numbered in the order in which they begin. */
#ifndef TICKPOINT_PLAYTEST_EDIT_H
#define TICKPOINT_PLAYTEST_EDIT_H

#include <tickpoint/playtest.h>
#include <tickpoint/replay.h>

typedef struct tpi_span {
    uint64_t first, end; /* counted from 0, and not including the end */
} tpi_span;

typedef struct tpi_edit {
    uint64_t length; /* ticks past this many are left out */
    tpi_span inputs, ticks;
} tpi_edit;

typedef struct tpi_extent {
    uint64_t ticks, inputs;
} tpi_extent;

/* Copies up to the end or the first fault. An edit drops the hashes, and with none the copy is exact. `extent` gets
 * that of the copy, and may be NULL. The descriptors need say only where the bytes are. */
bool tpi_edit_replay(const tp_game *game, tp_replay_desc from, const tpi_edit *edit, tp_recorder_desc to,
                     tpi_extent *extent, tp_error *error);

#endif
