/* An adaptive arithmetic coder: a number that is like the earlier ones of its channel costs a fraction of a bit. */
#ifndef TICKPOINT_REPLAY_ARITHMETIC_H
#define TICKPOINT_REPLAY_ARITHMETIC_H

#include "frame/difference.h"

enum { TPI_CHANNEL_HEADER = TPI_FRAME_CHANNELS, TPI_CHANNEL_LETTER, TPI_CHANNEL_HASHED, TPI_REPLAY_CHANNELS };

/* Two binary trees. Each node is how far the chance of a 1 there is from even, so all zero knows nothing. */
typedef struct tpi_odds {
    int16_t length[128];
    int16_t low_bits[128];
} tpi_odds;

typedef struct tpi_arithmetic {
    tpi_coder coder;
    bool reading;
    uint8_t *bytes;
    size_t size, used;
    uint32_t low, high, window;
    tpi_odds odds[TPI_REPLAY_CHANNELS];
} tpi_arithmetic;

/* Starts on new bytes, keeping what has been learnt. */
void tpi_arithmetic_start(tpi_arithmetic *coder, uint8_t *bytes, size_t size);

/* Codes the low `count` bits of a number that can't be guessed. */
uint64_t tpi_code_raw(tpi_arithmetic *coder, uint64_t number, int count);

/* Ends the writing, and returns how many bytes it took. */
size_t tpi_arithmetic_end(tpi_arithmetic *coder);

#endif
