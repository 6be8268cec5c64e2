/* Rollback netcode: input as a fixed number of bytes a tick, for libraries such as GGPO and GekkoNet. Local frames go
 * into an outbox, which encodes them. An inbox for each player decodes what the library hands back.
 *
 *     tp_outbox_add(outbox, &frame, &error);                            // every tick, in a network stall too
 *     if (offer_to_the_library(tp_outbox_peek(outbox))) tp_outbox_pop(outbox);
 *     frames[p] = tp_inbox_read(&state.inboxes[p], schema, bytes_of_player(p)); // in the step, for every player
 *
 * These libraries predict a remote player's input by repeating the last bytes. The bytes only say what is held, and the
 * inbox works out presses and releases, so a repeat never presses or clicks again. All zeros means no input. The
 * encoding is the same on every platform.
 *
 * Threads: only one thread at a time may use an outbox or an inbox. Only `tp_outbox_create` allocates.
 */
#ifndef TICKPOINT_ROLLBACK_H
#define TICKPOINT_ROLLBACK_H

#include <tickpoint/schema.h>

#ifdef __cplusplus
extern "C" {
#endif

/* The most frames that can wait in an outbox. A tick in which the input doesn't change takes no room. */
enum { TP_MAX_WAITING_FRAMES = 1024 };

/* Returns the size of one player's encoded input, in bytes: the input size to give the library. It is at least 1. Eight
 * directions and six buttons take 2. */
TP_API size_t tp_fixed_size(const tp_schema *schema);

/* A queue of one local player's input that the library hasn't taken yet. It keeps presses through a network stall. */
typedef struct tp_outbox tp_outbox;

/* Creates an empty outbox, or returns NULL with an error. Call it when the match starts, after declaring every action
 * and kind. The schema must outlive it. `allocator` may be NULL, for malloc and free. */
TP_API tp_outbox *tp_outbox_create(const tp_schema *schema, const tp_allocator *allocator, tp_error *error);

/* Frees an outbox, which may be NULL. */
TP_API void tp_outbox_destroy(tp_outbox *outbox);

/* Adds this tick's frame. Call it every tick, even while the library is stalled. Presses and directions are then queued
 * in order, without the time between them, so the queue soon catches up.
 *
 * Returns false, and adds nothing, if the outbox is full or the encoding can't hold the frame. The error names the
 * field that doesn't fit. */
TP_API bool tp_outbox_add(tp_outbox *outbox, const tp_frame *frame, tp_error *error);

/* Returns the `tp_fixed_size` bytes to give the library as local input. They stay the same until `tp_outbox_pop`. If no
 * frame is waiting, what was held stays held, as in `tp_predict`. Don't write to them: the pointer lacks `const` only
 * because the libraries' parameters do. */
TP_API void *tp_outbox_peek(tp_outbox *outbox);

/* Moves on to the next frame in the queue. Call it when the library advances by a new tick, and not for the ticks that
 * a rollback simulates again. */
TP_API void tp_outbox_pop(tp_outbox *outbox);

/* The decoder of one player's input, which remembers the previous tick. Start it at zero, and keep it in the game state
 * that you save and roll back. It is plain data, and its fields are private. */
typedef struct tp_inbox {
    uint64_t held[TP_MAX_ACTIONS / 64];
    uint64_t last_event;
} tp_inbox;

/* Decodes a player's `tp_fixed_size` bytes into a frame. Call it once for each player in each simulated tick, predicted
 * or not. It is safe on untrusted bytes: the frame always passes `tp_check_frame`. */
TP_API tp_frame tp_inbox_read(tp_inbox *inbox, const tp_schema *schema, const void *bytes);

#ifdef __cplusplus
}
#endif

#endif
