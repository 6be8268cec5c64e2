#include "replay/blocks.h"

#include <errno.h>
#include <string.h>

enum { MAGIC_SIZE = sizeof TP_REPLAY_MAGIC - 1 };

/* CRC-32 as in zlib and PNG, four bits at a time. */
static uint32_t add_to_checksum(uint32_t checksum, const uint8_t *bytes, size_t size) {
    static const uint32_t table[16] = {0x00000000, 0x1db71064, 0x3b6e20c8, 0x26d930ac, 0x76dc4190, 0x6b6b51f4,
                                       0x4db26158, 0x5005713c, 0xedb88320, 0xf00f9344, 0xd6d6a3e8, 0xcb61b38c,
                                       0x9b64c2b0, 0x86d3d2d4, 0xa00ae278, 0xbdbdf21c};
    uint32_t state = ~checksum;
    for (size_t i = 0; i < size; i++) {
        state ^= bytes[i];
        state = state >> 4 ^ table[state & 15];
        state = state >> 4 ^ table[state & 15];
    }
    return ~state;
}

static bool fail_in_system(tpi_blocks *blocks, const char *doing) {
    return tp_fail(&blocks->fault, TP_ERROR_IO, NULL, "can't %s the replay: %s", doing, strerror(errno));
}

static bool put_out(tpi_blocks *blocks, const uint8_t *bytes, size_t size) {
    if (blocks->file) return fwrite(bytes, 1, size, blocks->file) == size || fail_in_system(blocks, "write");
    return blocks->write(blocks->user, bytes, size) ||
           tp_fail(&blocks->fault, TP_ERROR_IO, NULL, "can't write the replay");
}

static size_t put_length(uint8_t *bytes, size_t number) {
    size_t used = 0;
    for (; number >= 0x80; number >>= 7) bytes[used++] = (uint8_t)(number | 0x80);
    bytes[used++] = (uint8_t)number;
    return used;
}

static bool write_block(tpi_blocks *blocks) {
    size_t size = tpi_arithmetic_end(&blocks->arithmetic);
    if (blocks->arithmetic.coder.bad) {
        return tp_fail(&blocks->fault, TP_ERROR_LIMIT, NULL, "a tick is past the limit of %d bytes", TPI_BLOCK_ROOM);
    }
    uint8_t prefix[TPI_BLOCK_PREFIX], *body = blocks->bytes + TPI_BLOCK_PREFIX;
    size_t prefix_size = put_length(prefix, blocks->records);
    prefix_size += put_length(prefix + prefix_size, size);
    uint8_t *start = memcpy(body - prefix_size, prefix, prefix_size);
    blocks->checksum = add_to_checksum(blocks->checksum, start, prefix_size + size);
    for (size_t i = 0; i < TPI_BLOCK_CHECKSUM; i++) body[size + i] = (uint8_t)(blocks->checksum >> 8 * i);
    blocks->records = 0;
    tpi_arithmetic_start(&blocks->arithmetic, body, TPI_BLOCK_ROOM);
    return put_out(blocks, start, prefix_size + size + TPI_BLOCK_CHECKSUM);
}

bool tpi_blocks_create(tpi_blocks *blocks, const char *path) {
    if (path) {
        blocks->file = fopen(path, "wb");
        if (!blocks->file) return fail_in_system(blocks, "create");
        /* Each block then reaches the system in one write, and outlives a kill. */
        setvbuf(blocks->file, NULL, _IONBF, 0);
    }
    uint8_t start[MAGIC_SIZE + 1] = TP_REPLAY_MAGIC;
    start[MAGIC_SIZE] = TP_REPLAY_VERSION;
    blocks->checksum = add_to_checksum(0, start, sizeof start);
    tpi_arithmetic_start(&blocks->arithmetic, blocks->bytes + TPI_BLOCK_PREFIX, TPI_BLOCK_ROOM);
    return put_out(blocks, start, sizeof start);
}

bool tpi_blocks_end_record(tpi_blocks *blocks) {
    blocks->records++;
    return blocks->arithmetic.used < TPI_BLOCK_FULL || write_block(blocks);
}

bool tpi_blocks_flush(tpi_blocks *blocks) {
    return !blocks->records || write_block(blocks);
}

bool tpi_blocks_finish(tpi_blocks *blocks) {
    if (!tpi_blocks_flush(blocks) || !write_block(blocks)) return false;
    FILE *file = blocks->file;
    blocks->file = NULL;
    return !file || fclose(file) == 0 || fail_in_system(blocks, "write");
}

void tpi_blocks_close(tpi_blocks *blocks) {
    if (blocks->file) fclose(blocks->file);
}

static size_t take_up_to(tpi_blocks *blocks, uint8_t *bytes, size_t size) {
    if (blocks->file) return fread(bytes, 1, size, blocks->file);
    if (size > blocks->memory_left) size = blocks->memory_left;
    if (!size) return 0;
    memcpy(bytes, blocks->memory, size);
    blocks->memory += size;
    blocks->memory_left -= size;
    return size;
}

static bool fail_as_cut(tpi_blocks *blocks) {
    if (blocks->file && ferror(blocks->file)) return fail_in_system(blocks, "read");
    return tp_fail(&blocks->fault, TP_ERROR_DAMAGED, NULL, "the replay is cut short");
}

static bool fail_as_damaged(tpi_blocks *blocks) {
    return tp_fail(&blocks->fault, TP_ERROR_DAMAGED, NULL, "the replay is damaged");
}

static bool take_checked(tpi_blocks *blocks, uint8_t *bytes, size_t size) {
    if (take_up_to(blocks, bytes, size) < size) return fail_as_cut(blocks);
    blocks->checksum = add_to_checksum(blocks->checksum, bytes, size);
    return true;
}

static bool take_length(tpi_blocks *blocks, uint32_t limit, uint32_t *number) {
    *number = 0;
    for (int shift = 0; shift < 21; shift += 7) {
        uint8_t byte = 0;
        if (!take_checked(blocks, &byte, 1)) return false;
        *number |= (uint32_t)(byte & 0x7f) << shift;
        if (byte < 0x80) return *number <= limit || fail_as_damaged(blocks);
    }
    return fail_as_damaged(blocks);
}

static bool take_checksum(tpi_blocks *blocks) {
    uint8_t bytes[TPI_BLOCK_CHECKSUM];
    if (take_up_to(blocks, bytes, sizeof bytes) < sizeof bytes) return fail_as_cut(blocks);
#ifndef FUZZING_BUILD_MODE_UNSAFE_FOR_PRODUCTION /* a fuzzer would get no further */
    for (size_t i = 0; i < sizeof bytes; i++) {
        if (bytes[i] != (uint8_t)(blocks->checksum >> 8 * i)) return fail_as_damaged(blocks);
    }
#endif
    return true;
}

bool tpi_blocks_open(tpi_blocks *blocks, const char *path) {
    blocks->arithmetic.reading = true;
    if (path) {
        blocks->file = fopen(path, "rb");
        if (!blocks->file) return fail_in_system(blocks, "open");
    }
    uint8_t start[MAGIC_SIZE + 1] = {0};
    size_t size = take_up_to(blocks, start, sizeof start);
    if (memcmp(start, TP_REPLAY_MAGIC, size < MAGIC_SIZE ? size : MAGIC_SIZE) != 0) {
        bool text = memchr(start, '{', size) != NULL;
        return tp_fail(&blocks->fault, TP_ERROR_INVALID, NULL, "this is not a binary Tickpoint replay%s",
                       text ? "; convert a text one with `tickpoint dump FILE -o FILE.tpr`" : "");
    }
    if (size < sizeof start) return fail_as_cut(blocks);
    if (start[MAGIC_SIZE] > TP_REPLAY_VERSION) {
        return tp_fail(&blocks->fault, TP_ERROR_VERSION, NULL,
                       "the replay is of format version %d, from a newer Tickpoint; this one reads up to version %d",
                       start[MAGIC_SIZE], TP_REPLAY_VERSION);
    }
    blocks->checksum = add_to_checksum(0, start, sizeof start);
    return true;
}

bool tpi_blocks_begin_record(tpi_blocks *blocks) {
    if (!blocks->records) {
        uint32_t records = 0, size = 0;
        if (!take_length(blocks, TP_MAX_TICK_RATE, &records) || !take_length(blocks, TPI_BLOCK_ROOM, &size)) {
            return false;
        }
        if (!take_checked(blocks, blocks->bytes, size) || !take_checksum(blocks)) return false;
        if (!records) return take_up_to(blocks, blocks->bytes, 1) && fail_as_damaged(blocks);
        blocks->records = records;
        tpi_arithmetic_start(&blocks->arithmetic, blocks->bytes, size);
    }
    blocks->records--;
    return true;
}
