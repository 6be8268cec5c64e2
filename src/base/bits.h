/* Sets of bits, in arrays of 64-bit words. */
#ifndef TICKPOINT_BASE_BITS_H
#define TICKPOINT_BASE_BITS_H

#include <tickpoint/base.h>

static inline bool tpi_bit(const uint64_t *words, unsigned index) {
    return (words[index / 64] >> (index % 64) & 1) != 0;
}

static inline void tpi_set_bit(uint64_t *words, unsigned index, bool on) {
    uint64_t bit = (uint64_t)1 << (index % 64);
    words[index / 64] = on ? words[index / 64] | bit : words[index / 64] & ~bit;
}

/* The index of the lowest bit set in a word that isn't zero: a de Bruijn look-up, which needs no intrinsic. */
static inline unsigned tpi_lowest_bit(uint64_t word) {
    static const uint8_t index[64] = {0,  1,  48, 2,  57, 49, 28, 3,  61, 58, 50, 42, 38, 29, 17, 4,
                                      62, 55, 59, 36, 53, 51, 43, 22, 45, 39, 33, 30, 24, 18, 12, 5,
                                      63, 47, 56, 27, 60, 41, 37, 16, 54, 35, 52, 21, 44, 32, 23, 11,
                                      46, 26, 40, 15, 34, 20, 31, 10, 25, 14, 19, 9,  13, 8,  7,  6};
    return index[((word & (0 - word)) * UINT64_C(0x03f79d71b4cb0a89)) >> 58];
}

/* Returns the first of `count` bits that is set from `from` on, or -1. */
static inline int tpi_next_bit(const uint64_t *words, int count, int from) {
    for (unsigned at = (unsigned)from; at < (unsigned)count; at = (at | 63) + 1) {
        uint64_t rest = words[at / 64] >> (at % 64);
        if (!rest) continue;
        at += tpi_lowest_bit(rest);
        return at < (unsigned)count ? (int)at : -1;
    }
    return -1;
}

#endif
