#include "replay/arithmetic.h"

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

void tpi_arithmetic_start(tpi_arithmetic *coder, uint8_t *bytes, size_t size) {
    coder->coder.code = code_adaptively;
    coder->bytes = bytes;
    coder->size = size;
    coder->used = 0;
    coder->low = 0;
    coder->high = UINT32_MAX;
    for (int i = 0; coder->reading && i < 4; i++) coder->window = coder->window << 8 | take_coded_byte(coder);
}

size_t tpi_arithmetic_end(tpi_arithmetic *coder) {
    if (coder->low) put_coded_byte(coder, (coder->low >> 24) + 1);
    while (coder->used && !coder->bytes[coder->used - 1]) coder->used--;
    return coder->used;
}
