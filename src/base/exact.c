/* Numbers that are the same on every target: rounding to the grids, roots, the hash of a kind, and random streams. */
#include "base/exact.h"

#include <assert.h>
#include <math.h>

#include "base/names.h"

int32_t tp_to_value(double value) {
    return tpi_round(value * TP_VALUE_ONE, TPI_VALUE_LIMIT);
}

tp_point tp_to_point(double x, double y) {
    return (tp_point){tpi_round(x * TP_POINT_ONE, TPI_POINT_LIMIT), tpi_round(y * TP_POINT_ONE, TPI_POINT_LIMIT)};
}

uint32_t tp_isqrt(uint64_t square) {
    /* The float root is only a first guess: the integer steps decide. */
    uint64_t root = (uint64_t)sqrt((double)square);
    if (root > UINT32_MAX) root = UINT32_MAX;
    while (root * root > square) root--;
    while (root < UINT32_MAX && (root + 1) * (root + 1) <= square) root++;
    return (uint32_t)root;
}

tp_kind tp_kind_named(const char *name) {
    uint64_t wide = tpi_hash_name(TPI_HASH_START, tpi_trim_string(name));
    uint32_t hash = (uint32_t)(wide ^ wide >> 32);
    return (tp_kind){hash ? hash : 1};
}

/* SplitMix64, by Steele, Lea and Flood. */
static uint64_t scramble(uint64_t bits) {
    bits = (bits ^ bits >> 30) * UINT64_C(0xbf58476d1ce4e5b9);
    bits = (bits ^ bits >> 27) * UINT64_C(0x94d049bb133111eb);
    return bits ^ bits >> 31;
}

tp_random tp_random_start(uint64_t seed, uint32_t stream) {
    return (tp_random){scramble(scramble(seed) + stream)};
}

uint32_t tp_random_next(tp_random *random) {
    random->state += UINT64_C(0x9e3779b97f4a7c15);
    return (uint32_t)(scramble(random->state) >> 32);
}

int32_t tp_random_between(tp_random *random, int32_t low, int32_t high) {
    assert(low <= high);
    uint64_t span = (uint64_t)((int64_t)high - low) + 1;
    return (int32_t)(low + (int64_t)(tp_random_next(random) * span >> 32));
}
