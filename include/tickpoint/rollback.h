/* The fixed encoding, for rollback libraries that take a fixed number of bytes a tick and predict by repeating them,
 * such as GGPO and GekkoNet.
 *
 *     tp_outbox_add(outbox, &frame, &error);                            // every tick, in a network stall too
 *     if (offer_to_the_library(tp_outbox_peek(outbox))) tp_outbox_pop(outbox);
 *     frames[p] = tp_inbox_read(&state.inboxes[p], schema, bytes_of_player(p)); // in the step, for every player
 *
 * The bytes say what is held, and the inbox works out the edges, so repeated bytes press and click nothing again. Bytes
 * that are all zero are a player at rest. They are the same on every target.
 *
 * One thread at a time may use an outbox. The other functions are pure. Only `tp_outbox_create` allocates.
 */
#ifndef TICKPOINT_ROLLBACK_H
#define TICKPOINT_ROLLBACK_H

#include <tickpoint/schema.h>

#ifdef __cplusplus
extern "C" {
#endif

enum { TP_MAX_WAITING_FRAMES = 1024 }; /* in an outbox; only a change of input takes a place */

/* Returns the bytes that each frame takes, which is at least 1. Eight directions and six buttons take 2. */
TP_API size_t tp_fixed_size(const tp_schema *schema);

/* The queue of one local player's encoded frames that the library hasn't taken yet. */
typedef struct tp_outbox tp_outbox;

/* Returns an empty outbox, or NULL. Make it when the match starts, once all is declared. The schema must outlast it,
 * and `allocator` may be NULL. */
TP_API tp_outbox *tp_outbox_create(const tp_schema *schema, const tp_allocator *allocator, tp_error *error);

/* Frees an outbox, which may be NULL. */
TP_API void tp_outbox_destroy(tp_outbox *outbox);

/* Adds the frame of a tick. During a stall every change waits its turn, and ticks with none take no place, so the queue
 * soon catches up. Returns false, adding nothing, if the outbox is full or the frame doesn't fit the encoding: the
 * error then names the field. */
TP_API bool tp_outbox_add(tp_outbox *outbox, const tp_frame *frame, tp_error *error);

/* Returns the `tp_fixed_size` bytes to offer the library, which stay the same until `tp_outbox_pop`. With no frame
 * waiting, they are those of `tp_predict`. They are for reading, though the libraries ask for a pointer without const.
 */
TP_API void *tp_outbox_peek(tp_outbox *outbox);

/* Drops the bytes that were offered. Call it when the library has advanced by a new tick. */
TP_API void tp_outbox_pop(tp_outbox *outbox);

/* What one player's last bytes left. It is plain data, all zero at first, and belongs in the state that rolls back. Its
 * fields are private. */
typedef struct tp_inbox {
    uint64_t held[TP_MAX_ACTIONS / 64];
    uint64_t last_event;
} tp_inbox;

/* Decodes the `tp_fixed_size` bytes of a player's next tick. Any bytes give a frame that `tp_check_frame` passes. */
TP_API tp_frame tp_inbox_read(tp_inbox *inbox, const tp_schema *schema, const void *bytes);

#ifdef __cplusplus
}
#endif

#endif
