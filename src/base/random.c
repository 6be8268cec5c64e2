#include <tickpoint/base.h>

#include <assert.h>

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
