/* A tape is what was played, in a form that can be edited as it plays again, at almost no cost a tick.
 *
 * It is a list of entries. A change flips bits in a player's frame, and belongs to an input. A wait plays the frames as
 * they stand, for some ticks. An input is one thing that a player does: an action held at one value, a click, a whole
 * drag, the pointer resting at one place, a command, or one set of attached bytes. Its changes undo each other in the
 * end, so any input can be left out. Inputs and waits are each numbered from 0, in order. */
#ifndef TICKPOINT_PLAYTEST_TAPE_H
#define TICKPOINT_PLAYTEST_TAPE_H

#include "playtest/game.h"

/* A track holds one input at a time. The first are the actions. The last is no input, and always stays: who is
 * present, and how long a variable step is. */
enum { TPI_TRACK_POINTER = TP_MAX_ACTIONS, TPI_TRACK_COMMAND, TPI_TRACK_ATTACHED, TPI_TRACK_FIXED, TPI_TRACKS };

typedef struct tpi_range {
    uint32_t first, end; /* not including the end */
} tpi_range;

/* All zero changes nothing. */
typedef struct tpi_tape_edit {
    tpi_range inputs, tracks; /* are left out */
    tpi_range waits;          /* last at most `most_ticks` each */
    uint32_t most_ticks;
} tpi_tape_edit;

typedef struct tpi_tape_extent {
    uint64_t ticks;
    uint32_t inputs, waits;
    bool uses[TPI_TRACKS];
} tpi_tape_extent;

tpi_tape_extent tpi_tape_measure(const tpi_buffer *tape);

/* Returns the length of a wait. */
uint32_t tpi_tape_wait_ticks(const tpi_buffer *tape, uint32_t wait);

/* A frame as its difference from the frame of no input, without the edges. */
typedef union tpi_frame_bits {
    tp_frame frame;
    uint64_t words[sizeof(tp_frame) / sizeof(uint64_t)];
} tpi_frame_bits;

/* The frame of no input, which a late declaration may change. */
typedef struct tpi_rest {
    int actions;
    tpi_frame_bits bits;
} tpi_rest;

/* It starts all zero, but for the allocator of `masks`, which the owner frees. */
typedef struct tpi_tape_writer {
    tpi_buffer masks; /* which bits belong to which track */
    tpi_rest rest;
    tpi_frame_bits last[TP_MAX_PLAYERS];
    uint32_t open_inputs[TP_MAX_PLAYERS][TPI_TRACKS];
    uint32_t inputs;
} tpi_tape_writer;

/* Adds a tick. Returns false if it is out of memory. */
bool tpi_tape_write(tpi_tape_writer *writer, tpi_buffer *tape, const tp_game *game, const tp_frame *frames);

/* It starts all zero, but for the first two. */
typedef struct tpi_tape_reader {
    const tpi_buffer *tape;
    tpi_tape_edit edit;
    size_t next;
    uint32_t wait, ticks_left;
    tpi_rest rest;
    tpi_frame_bits bits[TP_MAX_PLAYERS];
} tpi_tape_reader;

/* Sets the next tick's frames but for their edges, in `frames` that hold the last tick's. Returns false at the end. */
bool tpi_tape_read(tpi_tape_reader *reader, const tp_game *game, tp_frame *frames);

#endif
