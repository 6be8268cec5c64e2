/* State hashes (checksums), which find the tick at which a replay or a peer desyncs.
 *
 *     uint64_t hash = tp_hash_bytes(&state, sizeof state, 0);
 *
 *     tp_hash_parts parts = {0}; // or in named parts, so that a mismatch says "enemies differ at tick 95"
 *     tp_hash_add(&parts, "player", &player, sizeof player);
 *     for (enemy *e = first; e; e = e->next) tp_hash_add(&parts, "enemies", &e->body, sizeof e->body);
 *
 * Hash only plain data: a pointer, or padding that was never zeroed, differs from run to run. Any thread may call any
 * function here, and none allocates.
 */
#ifndef TICKPOINT_HASH_H
#define TICKPOINT_HASH_H

#include <tickpoint/base.h>

#ifdef __cplusplus
extern "C" {
#endif

enum { TP_MAX_HASH_PARTS = 16 };

typedef struct tp_hash_part {
    const char *name; /* a name, as an action has; it isn't copied */
    uint64_t hash;
} tp_hash_part;

/* All zero is empty. The order of the parts doesn't count. */
typedef struct tp_hash_parts {
    int count;
    tp_hash_part parts[TP_MAX_HASH_PARTS];
} tp_hash_parts;

/* Returns the XXH64 of some bytes, the same on every target. `seed` is 0, or the hash of the data before them. */
TP_API uint64_t tp_hash_bytes(const void *bytes, size_t size, uint64_t seed);

/* Hashes bytes into the part with this name, which is added if it is new. Names past TP_MAX_HASH_PARTS join the last
 * part. */
TP_API void tp_hash_add(tp_hash_parts *parts, const char *name, const void *bytes, size_t size);

/* Returns one hash of all the parts and their names. */
TP_API uint64_t tp_hash_total(const tp_hash_parts *parts);

/* Returns whether two hashes have the same parts. If not, the error says which differ, as in "enemies and random differ
 * at tick 95". A part that only one has differs. */
TP_API bool tp_hash_compare(const tp_hash_parts *a, const tp_hash_parts *b, uint64_t tick, tp_error *error);

#ifdef __cplusplus
}
#endif

#endif
