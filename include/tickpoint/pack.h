/* Frames on a network: packing, unpacking and predicting.
 *
 *     uint8_t bytes[TP_MAX_PACKED];
 *     size_t size = tp_pack(schema, &frame, &last_acknowledged, bytes);              // the sender
 *     if (!tp_unpack(schema, &frame, &last_acknowledged, bytes, size, &error)) drop(); // the receiver
 *     tp_frame guess = tp_predict(schema, &newest);                                  // while a frame is missing
 *
 * A frame packs as its difference from a base: any frame that both sides have, or NULL for none. The bytes are the same
 * on every target, and every field comes back exactly. Peers compare `tp_schema_fingerprint` before they start.
 *
 * Every function here is pure and allocates nothing, so any thread may call it.
 */
#ifndef TICKPOINT_PACK_H
#define TICKPOINT_PACK_H

#include <tickpoint/schema.h>

#ifdef __cplusplus
extern "C" {
#endif

enum { TP_MAX_PACKED = 1024 }; /* no frame packs to more bytes */

/* Packs `frame` against `base`, which may be NULL, and returns the size. A frame with nothing new takes one byte.
 * Returns 0 for a frame that `tp_check_frame` refuses. */
TP_API size_t tp_pack(const tp_schema *schema, const tp_frame *frame, const tp_frame *base,
                      uint8_t bytes[TP_MAX_PACKED]);

/* Unpacks one frame from the start of `bytes` and returns how many it used, so that frames can follow each other in a
 * packet. `frame` may be `base`. Returns 0, leaving `frame` as it was, for bytes that are cut short or that give a
 * frame which `tp_check_frame` refuses. */
TP_API size_t tp_unpack(const tp_schema *schema, tp_frame *frame, const tp_frame *base, const void *bytes, size_t size,
                        tp_error *error);

/* Returns whether a frame fits a schema: only declared actions and kinds, every number in its range, and zero in the
 * fields that don't apply. Every frame from `tp_tick` does. */
TP_API bool tp_check_frame(const tp_schema *schema, const tp_frame *frame, tp_error *error);

/* Returns a guess at the frame after `before`. What is held, the point, the hover, a drag under way and the step's
 * length stay. Clicks, commands and attached bytes don't repeat, and an action with motion or wheel in it is released
 * and reads zero. */
TP_API tp_frame tp_predict(const tp_schema *schema, const tp_frame *before);

#ifdef __cplusplus
}
#endif

#endif
