#include "replay/blocks.h"

#include <string.h>

#include "base/file.h"

/* ---- The arithmetic coder ---- */

enum { CHANCE_BITS = 12, EVEN_CHANCE = 1 << (CHANCE_BITS - 1), LEARNING_DIVISOR = 16, TREE_DEPTH = 7 };

/* Bytes past the end read as zero, so the writer can leave them out. */
static uint8_t take_coded_byte(tpi_arithmetic *coder) {
    return coder->used < coder->size ? coder->bytes[coder->used++] : 0;
}

static void put_coded_byte(tpi_arithmetic *coder, uint32_t byte) {
    if (coder->used < coder->size) {
        coder->bytes[coder->used++] = (uint8_t)byte;
    } else {
        coder->coder.bad = true;
    }
}

static bool code_bit(tpi_arithmetic *coder, bool bit, int chance) {
    uint32_t middle = coder->low + (uint32_t)((uint64_t)(coder->high - coder->low) * (uint64_t)chance >> CHANCE_BITS);
    if (coder->reading) bit = coder->window <= middle;
    coder->low = bit ? coder->low : middle + 1;
    coder->high = bit ? middle : coder->high;
    while (coder->low >> 24 == coder->high >> 24) {
        if (coder->reading) {
            coder->window = coder->window << 8 | take_coded_byte(coder);
        } else {
            put_coded_byte(coder, coder->low >> 24);
        }
        coder->low <<= 8;
        coder->high = coder->high << 8 | 0xff;
    }
    return bit;
}

/* Codes the low `count` bits, the lowest first, each by what followed the same bits before. */
static uint64_t code_in_tree(tpi_arithmetic *coder, int16_t *tree, uint64_t number, int count) {
    uint64_t coded = 0;
    for (int i = 0; i < count; i++) {
        int16_t *lean = &tree[(uint64_t)1 << i | coded];
        bool bit = code_bit(coder, (number >> i & 1) != 0, EVEN_CHANCE + *lean);
        *lean = (int16_t)(*lean + ((bit ? EVEN_CHANCE : -EVEN_CHANCE) - *lean) / LEARNING_DIVISOR);
        coded |= (uint64_t)bit << i;
    }
    return coded;
}

uint64_t tpi_code_raw(tpi_arithmetic *coder, uint64_t number, int count) {
    uint64_t coded = 0;
    for (int i = 0; i < count; i++) coded |= (uint64_t)code_bit(coder, (number >> i & 1) != 0, EVEN_CHANCE) << i;
    return coded;
}

/* The low bits are learnt as well as the length, since whole pixels and whole keys leave them the same. */
static uint64_t code_adaptively(tpi_coder *base, int channel, uint64_t number) {
    tpi_arithmetic *coder = (tpi_arithmetic *)base;
    tpi_odds *odds = &coder->odds[channel];
    int length = 0;
    while (length < 64 && number >> length) length++;
    length = (int)code_in_tree(coder, odds->length, (uint64_t)length, TREE_DEPTH);
    if (length == 0) return 0;
    if (length > 64) return UINT64_MAX;
    int learnt = length - 1 < TREE_DEPTH ? length - 1 : TREE_DEPTH;
    uint64_t low = code_in_tree(coder, odds->low_bits, number, learnt);
    uint64_t middle = tpi_code_raw(coder, number >> learnt, length - 1 - learnt);
    return (uint64_t)1 << (length - 1) | middle << learnt | low;
}

/* Starts on new bytes, keeping what has been learnt. */
static void start_coding(tpi_arithmetic *coder, uint8_t *bytes, size_t size) {
    coder->coder.code = code_adaptively;
    coder->bytes = bytes;
    coder->size = size;
    coder->used = 0;
    coder->low = 0;
    coder->high = UINT32_MAX;
    for (int i = 0; coder->reading && i < 4; i++) coder->window = coder->window << 8 | take_coded_byte(coder);
}

/* Ends the writing, and returns how many bytes it took. */
static size_t end_coding(tpi_arithmetic *coder) {
    if (coder->low) put_coded_byte(coder, (coder->low >> 24) + 1);
    while (coder->used && !coder->bytes[coder->used - 1]) coder->used--;
    return coder->used;
}

/* ---- Blocks ---- */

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

static bool write_out(tpi_blocks *blocks, const uint8_t *bytes, size_t size) {
    if (blocks->write(blocks->user, bytes, size)) return true;
    return !blocks->fault.code && tp_fail(&blocks->fault, TP_ERROR_IO, NULL, "can't write the replay");
}

static size_t put_length(uint8_t *bytes, size_t number) {
    size_t used = 0;
    for (; number >= 0x80; number >>= 7) bytes[used++] = (uint8_t)(number | 0x80);
    bytes[used++] = (uint8_t)number;
    return used;
}

static bool write_block(tpi_blocks *blocks) {
    size_t size = end_coding(&blocks->arithmetic);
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
    start_coding(&blocks->arithmetic, body, TPI_BLOCK_ROOM);
    return write_out(blocks, start, prefix_size + size + TPI_BLOCK_CHECKSUM);
}

bool tpi_blocks_create(tpi_blocks *blocks) {
    blocks->version = TP_REPLAY_VERSION;
    uint8_t start[MAGIC_SIZE + 1] = TP_REPLAY_MAGIC;
    start[MAGIC_SIZE] = TP_REPLAY_VERSION;
    blocks->checksum = add_to_checksum(0, start, sizeof start);
    start_coding(&blocks->arithmetic, blocks->bytes + TPI_BLOCK_PREFIX, TPI_BLOCK_ROOM);
    return write_out(blocks, start, sizeof start);
}

bool tpi_blocks_end_record(tpi_blocks *blocks) {
    blocks->records++;
    return (blocks->arithmetic.used < TPI_BLOCK_FULL && blocks->records < TPI_BLOCK_RECORDS) || write_block(blocks);
}

bool tpi_blocks_flush(tpi_blocks *blocks) {
    return !blocks->records || write_block(blocks);
}

bool tpi_blocks_finish(tpi_blocks *blocks) {
    return tpi_blocks_flush(blocks) && write_block(blocks);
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
    if (blocks->file && ferror(blocks->file)) return tpi_fail_system(&blocks->fault, "can't read the replay");
    return tp_fail(&blocks->fault, TP_ERROR_DAMAGED, NULL, "the replay is cut short");
}

bool tpi_blocks_damaged(tpi_blocks *blocks) {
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
        if (byte < 0x80) return *number <= limit || tpi_blocks_damaged(blocks);
    }
    return tpi_blocks_damaged(blocks);
}

static bool take_checksum(tpi_blocks *blocks) {
    uint8_t bytes[TPI_BLOCK_CHECKSUM];
    if (take_up_to(blocks, bytes, sizeof bytes) < sizeof bytes) return fail_as_cut(blocks);
#ifndef FUZZING_BUILD_MODE_UNSAFE_FOR_PRODUCTION /* a fuzzer would get no further */
    for (size_t i = 0; i < sizeof bytes; i++) {
        if (bytes[i] != (uint8_t)(blocks->checksum >> 8 * i)) return tpi_blocks_damaged(blocks);
    }
#endif
    return true;
}

bool tpi_blocks_open(tpi_blocks *blocks, const char *path) {
    blocks->arithmetic.reading = true;
    if (path) {
        blocks->file = tp_file_open(path, "rb");
        if (!blocks->file) return tpi_fail_system(&blocks->fault, "can't open the replay");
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
    blocks->version = start[MAGIC_SIZE];
    blocks->checksum = add_to_checksum(0, start, sizeof start);
    return true;
}

bool tpi_blocks_begin_record(tpi_blocks *blocks) {
    if (!blocks->records) {
        uint32_t records = 0, size = 0;
        if (!take_length(blocks, TPI_BLOCK_RECORDS, &records) || !take_length(blocks, TPI_BLOCK_ROOM, &size)) {
            return false;
        }
        if (!take_checked(blocks, blocks->bytes, size) || !take_checksum(blocks)) return false;
        if (!records) return take_up_to(blocks, blocks->bytes, 1) && tpi_blocks_damaged(blocks);
        blocks->records = records;
        start_coding(&blocks->arithmetic, blocks->bytes, size);
    }
    blocks->records--;
    return true;
}
