/* State hashes (checksums), for finding the tick at which a replay or a network peer desyncs.
 *
 *     uint64_t hash = tp_hash_bytes(&state, sizeof state, 0);
 *
 *     tp_hash_parts parts = {0}; // or in named parts, so that a mismatch says "enemies differ at tick 95"
 *     tp_hash_add(&parts, "player", &player, sizeof player);
 *     for (enemy *e = first; e; e = e->next) tp_hash_add(&parts, "enemies", &e->body, sizeof e->body);
 *
 * Hash only plain data. Pointers, and struct padding that was never zeroed, differ from run to run.
 *
 * Threads: these functions touch only their arguments and never allocate, so any thread may call them.
 */
#ifndef TICKPOINT_HASH_H
#define TICKPOINT_HASH_H

#include <tickpoint/base.h>

#ifdef __cplusplus
extern "C" {
#endif

enum { TP_MAX_HASH_PARTS = 16 };

typedef struct tp_hash_part {
    const char *name; /* Follows the rules for names in base.h. It isn't copied, so use a string literal. */
    uint64_t hash;
} tp_hash_part;

/* A hash in named parts. Zero it before you add to it. The order of the parts doesn't matter. */
typedef struct tp_hash_parts {
    int count;
    tp_hash_part parts[TP_MAX_HASH_PARTS];
} tp_hash_parts;

/* Returns the XXH64 hash of some bytes, which is the same on every platform. Pass 0 as `seed`, or a previous hash to
 * chain them. */
TP_API uint64_t tp_hash_bytes(const void *bytes, size_t size, uint64_t seed);

/* Hashes bytes into the part with this name, and creates the part if it is new. Once there are TP_MAX_HASH_PARTS,
 * further names go into the last part. */
TP_API void tp_hash_add(tp_hash_parts *parts, const char *name, const void *bytes, size_t size);

/* Returns one hash of all the parts and their names. */
TP_API uint64_t tp_hash_total(const tp_hash_parts *parts);

/* Returns whether two hashes match. If not, the error names the parts that differ, as in "enemies and random differ at
 * tick 95". A part that only one of them has counts as different. `tick` is used only in the message. */
TP_API bool tp_hash_compare(const tp_hash_parts *a, const tp_hash_parts *b, uint64_t tick, tp_error *error);

#ifdef __cplusplus
}
#endif

#endif
