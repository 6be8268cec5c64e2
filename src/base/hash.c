#include <tickpoint/hash.h>

#include <assert.h>
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "base/names.h"

/* ---- XXH64, from Yann Collet's specification ---- */

static const uint64_t xxh_prime_1 = UINT64_C(0x9e3779b185ebca87), xxh_prime_2 = UINT64_C(0xc2b2ae3d27d4eb4f),
                      xxh_prime_3 = UINT64_C(0x165667b19e3779f9), xxh_prime_4 = UINT64_C(0x85ebca77c2b2ae63),
                      xxh_prime_5 = UINT64_C(0x27d4eb2f165667c5);

static inline uint64_t rotate_left(uint64_t word, int bits) {
    return word << bits | word >> (64 - bits);
}

/* Compilers make one load of each of these, and the bytes need no alignment. */
static inline uint64_t load_32(const uint8_t *at) {
    return (uint32_t)at[0] | (uint32_t)at[1] << 8 | (uint32_t)at[2] << 16 | (uint32_t)at[3] << 24;
}

static inline uint64_t load_64(const uint8_t *at) {
    return (uint64_t)at[0] | (uint64_t)at[1] << 8 | (uint64_t)at[2] << 16 | (uint64_t)at[3] << 24 |
           (uint64_t)at[4] << 32 | (uint64_t)at[5] << 40 | (uint64_t)at[6] << 48 | (uint64_t)at[7] << 56;
}

static inline uint64_t hash_round(uint64_t sum, uint64_t word) {
    return rotate_left(sum + word * xxh_prime_2, 31) * xxh_prime_1;
}

static inline uint64_t merge_sum(uint64_t hash, uint64_t sum) {
    return (hash ^ hash_round(0, sum)) * xxh_prime_1 + xxh_prime_4;
}

/* Four sums that don't wait for each other keep the processor's multiplier busy. */
static uint64_t hash_stripes(const uint8_t *at, size_t stripes, uint64_t seed) {
    uint64_t a = seed + xxh_prime_1 + xxh_prime_2, b = seed + xxh_prime_2, c = seed, d = seed - xxh_prime_1;
    for (; stripes; stripes--, at += 32) {
        a = hash_round(a, load_64(at));
        b = hash_round(b, load_64(at + 8));
        c = hash_round(c, load_64(at + 16));
        d = hash_round(d, load_64(at + 24));
    }
    uint64_t hash = rotate_left(a, 1) + rotate_left(b, 7) + rotate_left(c, 12) + rotate_left(d, 18);
    return merge_sum(merge_sum(merge_sum(merge_sum(hash, a), b), c), d);
}

static uint64_t avalanche(uint64_t hash) {
    hash = (hash ^ hash >> 33) * xxh_prime_2;
    hash = (hash ^ hash >> 29) * xxh_prime_3;
    return hash ^ hash >> 32;
}

uint64_t tp_hash_bytes(const void *bytes, size_t size, uint64_t seed) {
    assert(bytes || !size);
    const uint8_t *data = bytes;
    uint64_t hash = (size < 32 ? seed + xxh_prime_5 : hash_stripes(data, size / 32, seed)) + size;
    size_t at = size - size % 32;
    for (; size - at >= 8; at += 8) {
        hash = rotate_left(hash ^ hash_round(0, load_64(data + at)), 27) * xxh_prime_1 + xxh_prime_4;
    }
    for (; size - at >= 4; at += 4) {
        hash = rotate_left(hash ^ load_32(data + at) * xxh_prime_1, 23) * xxh_prime_2 + xxh_prime_3;
    }
    for (; at < size; at++) hash = rotate_left(hash ^ data[at] * xxh_prime_5, 11) * xxh_prime_1;
    return avalanche(hash);
}

/* ---- Named parts ---- */

static uint64_t hash_part_name(uint64_t hash, const char *name) {
    return tpi_hash_name(avalanche(hash + 1), tpi_trim_string(name));
}

/* A loop over a game's things passes one string again and again, so its address is tried first. */
static int find_hash_part(const tp_hash_parts *parts, const char *name) {
    assert(parts->count >= 0 && parts->count <= TP_MAX_HASH_PARTS);
    for (int i = parts->count - 1; i >= 0; i--) {
        if (parts->parts[i].name == name) return i;
    }
    uint64_t wanted = hash_part_name(0, name);
    for (int i = 0; i < parts->count; i++) {
        if (hash_part_name(0, parts->parts[i].name) == wanted) return i;
    }
    return -1;
}

void tp_hash_add(tp_hash_parts *parts, const char *name, const void *bytes, size_t size) {
    assert(name);
    int index = find_hash_part(parts, name);
    if (index < 0 && parts->count < TP_MAX_HASH_PARTS) parts->parts[parts->count++] = (tp_hash_part){name, 0};
    tp_hash_part *part = &parts->parts[index < 0 ? parts->count - 1 : index];
    part->hash = tp_hash_bytes(bytes, size, part->hash);
}

uint64_t tp_hash_total(const tp_hash_parts *parts) {
    uint64_t total = 0;
    for (int i = 0; i < parts->count; i++) {
        total += avalanche(hash_part_name(parts->parts[i].hash, parts->parts[i].name));
    }
    return total;
}

bool tp_hash_compare(const tp_hash_parts *a, const tp_hash_parts *b, uint64_t tick, tp_error *error) {
    const char *names[2 * TP_MAX_HASH_PARTS];
    int count = 0;
    for (int i = 0; i < a->count; i++) {
        int twin = find_hash_part(b, a->parts[i].name);
        if (twin < 0 || b->parts[twin].hash != a->parts[i].hash) names[count++] = a->parts[i].name;
    }
    for (int i = 0; i < b->count; i++) {
        if (find_hash_part(a, b->parts[i].name) < 0) names[count++] = b->parts[i].name;
    }
    if (!count) return true;

    char list[200] = ""; /* a long list is cut, so that the tick still fits in the message */
    for (int i = 0; i < count; i++) {
        size_t used = strlen(list);
        snprintf(list + used, sizeof list - used, "%s%s", !i ? "" : i < count - 1 ? ", " : " and ", names[i]);
    }
    bool plural = count > 1 || (*list && list[strlen(list) - 1] == 's');
    return tp_fail(error, TP_ERROR_INVALID, NULL, "%s differ%s at tick %" PRIu64, list, plural ? "" : "s", tick);
}
