/* Netcode: serialize frames with delta compression, and predict a remote player's frame that hasn't arrived.
 *
 *     uint8_t bytes[TP_MAX_PACKED];
 *     size_t size = tp_pack(schema, &frame, &last_acknowledged, bytes);                // the sender
 *     if (!tp_unpack(schema, &frame, &last_acknowledged, bytes, size, &error)) drop(); // the receiver
 *     tp_frame guess = tp_predict(schema, &newest);                                    // while a frame is missing
 *
 * A frame is packed as its difference from a base: any frame that both sides have, or NULL for none. Packing is
 * lossless, and the bytes are the same on every platform. Have peers compare `tp_schema_fingerprint` before they start.
 * For a rollback library that needs inputs of a fixed size, see rollback.h.
 *
 * Threads: these functions touch only their arguments and never allocate, so any thread may call them.
 */
#ifndef TICKPOINT_PACK_H
#define TICKPOINT_PACK_H

#include <tickpoint/schema.h>

#ifdef __cplusplus
extern "C" {
#endif

enum { TP_MAX_PACKED = 1024 }; /* The most bytes that a packed frame can take. */

/* Packs `frame` into `bytes` as its difference from `base`, which may be NULL, and returns the size. An unchanged frame
 * takes one byte. It returns 0 if `tp_check_frame` rejects the frame. */
TP_API size_t tp_pack(const tp_schema *schema, const tp_frame *frame, const tp_frame *base,
                      uint8_t bytes[TP_MAX_PACKED]);

/* Unpacks one frame from the start of `bytes`, given the `base` that it was packed with. It returns how many bytes it
 * read, so a packet can hold several frames in a row. `frame` may be the same as `base`. It returns 0 and leaves
 * `frame` unchanged if the bytes are truncated, or give a frame that `tp_check_frame` rejects. */
TP_API size_t tp_unpack(const tp_schema *schema, tp_frame *frame, const tp_frame *base, const void *bytes, size_t size,
                        tp_error *error);

/* Returns whether a frame is valid for a schema: it has only declared actions and kinds, every number is in range, and
 * fields that don't apply are zero. Every frame from `tp_tick` is valid. */
TP_API bool tp_check_frame(const tp_schema *schema, const tp_frame *frame, tp_error *error);

/* Predicts the frame after `before`, for rollback. Held actions, the point, the hover, a drag in progress and the delta
 * time are repeated. Clicks, commands and attached bytes are not. An action whose value includes mouse motion or the
 * wheel is released, and reads zero. */
TP_API tp_frame tp_predict(const tp_schema *schema, const tp_frame *before);

#ifdef __cplusplus
}
#endif

#endif
