/* A replay file is its magic, its version, and checksummed blocks of coded records. A block of no records ends it. */
#ifndef TICKPOINT_REPLAY_BLOCKS_H
#define TICKPOINT_REPLAY_BLOCKS_H

#include <stdio.h>

#include <tickpoint/replay.h>

#include "replay/arithmetic.h"

enum {
    TPI_BLOCK_FULL = 4096,  /* a block is written once it has this many bytes */
    TPI_BLOCK_ROOM = 81920, /* which leaves room for the worst tick of the most players */
    TPI_BLOCK_PREFIX = 6,   /* the count of its records and its size */
    TPI_BLOCK_CHECKSUM = 4
};

typedef struct tpi_blocks {
    tpi_arithmetic arithmetic;
    FILE *file; /* or NULL, for the callback or the memory */
    bool (*write)(void *user, const void *bytes, size_t size);
    void *user;
    const uint8_t *memory;
    size_t memory_left;
    uint32_t checksum; /* of the whole file so far, so a block that is lost, doubled or moved shows */
    uint32_t records;  /* written to this block, or still to be read from it */
    tp_error fault;    /* the first, after which nothing more is done; it has no place */
    uint8_t bytes[TPI_BLOCK_PREFIX + TPI_BLOCK_ROOM + TPI_BLOCK_CHECKSUM];
} tpi_blocks;

/* Each returns false at a fault. `path` is NULL where the callback or the memory has been set. */
bool tpi_blocks_create(tpi_blocks *blocks, const char *path);
bool tpi_blocks_end_record(tpi_blocks *blocks);
bool tpi_blocks_flush(tpi_blocks *blocks);
bool tpi_blocks_finish(tpi_blocks *blocks);
bool tpi_blocks_open(tpi_blocks *blocks, const char *path);

/* Returns false at the end too, with no fault. */
bool tpi_blocks_begin_record(tpi_blocks *blocks);

void tpi_blocks_close(tpi_blocks *blocks);

#endif
