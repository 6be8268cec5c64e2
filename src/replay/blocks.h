/* A replay file is its magic, its version, and checksummed blocks of coded records. A block of no records ends it. */
#ifndef TICKPOINT_REPLAY_BLOCKS_H
#define TICKPOINT_REPLAY_BLOCKS_H

#include <stdio.h>

#include <tickpoint/replay.h>

#include "frame/delta.h"

enum {
    TPI_CHANNEL_HEADER = TPI_FRAME_CHANNELS,
    TPI_CHANNEL_LETTER,
    TPI_CHANNEL_HASHED,
    TPI_CHANNEL_RECORD,
    TPI_CHANNEL_HASH_PART, /* and one more for each further part */
    TPI_REPLAY_CHANNELS = TPI_CHANNEL_HASH_PART + TP_MAX_HASH_PARTS
};

/* Two binary trees. Each node is how far the chance of a 1 there is from even, so all zero knows nothing. */
typedef struct tpi_odds {
    int16_t length[128];
    int16_t low_bits[128];
} tpi_odds;

/* An adaptive arithmetic coder: a number that is like the earlier ones of its channel costs a fraction of a bit. */
typedef struct tpi_arithmetic {
    tpi_coder coder;
    bool reading;
    uint8_t *bytes;
    size_t size, used;
    uint32_t low, high, window;
    tpi_odds odds[TPI_REPLAY_CHANNELS];
} tpi_arithmetic;

/* Codes the low `count` bits of a number that can't be guessed. */
uint64_t tpi_code_raw(tpi_arithmetic *coder, uint64_t number, int count);

enum {
    TPI_BLOCK_FULL = 4096,  /* a block is written once it has this many bytes */
    TPI_BLOCK_ROOM = 81920, /* which leaves room for the worst tick of the most players */
    TPI_BLOCK_RECORDS = 10000,
    TPI_BLOCK_PREFIX = 6, /* the count of its records and its size */
    TPI_BLOCK_CHECKSUM = 4
};

typedef struct tpi_blocks {
    tpi_arithmetic arithmetic;
    int version; /* of the format */
    bool (*write)(void *user, const void *bytes, size_t size);
    void *user;
    FILE *file; /* to read, or NULL for the memory */
    const uint8_t *memory;
    size_t memory_left;
    uint32_t checksum; /* of the whole file so far, so a block that is lost, doubled or moved shows */
    uint32_t records;  /* written to this block, or still to be read from it */
    tp_error fault;    /* the first, after which nothing more is done; it has no place */
    uint8_t bytes[TPI_BLOCK_PREFIX + TPI_BLOCK_ROOM + TPI_BLOCK_CHECKSUM];
} tpi_blocks;

/* Each returns false at a fault. Writing goes to `write`, which may fill `fault` with a better cause. */
bool tpi_blocks_create(tpi_blocks *blocks);
bool tpi_blocks_end_record(tpi_blocks *blocks);
bool tpi_blocks_flush(tpi_blocks *blocks);
bool tpi_blocks_finish(tpi_blocks *blocks);

/* `path` is NULL where the memory has been set. */
bool tpi_blocks_open(tpi_blocks *blocks, const char *path);

/* Returns false at the end too, with no fault. */
bool tpi_blocks_begin_record(tpi_blocks *blocks);

/* Sets the fault, and returns false. */
bool tpi_blocks_damaged(tpi_blocks *blocks);

void tpi_blocks_close(tpi_blocks *blocks);

#endif
