/* A story is larger than a frame can carry, so it comes in pieces. It counts as a save once the last has come. */
#include <string.h>

#include "village.h"

typedef struct save_piece {
    uint32_t offset;
    uint8_t bytes[SAVE_PIECE_BYTES];
} save_piece;

static size_t piece_size(size_t offset) {
    return sizeof(story) - offset < SAVE_PIECE_BYTES ? sizeof(story) - offset : SAVE_PIECE_BYTES;
}

void attach_save_piece(tp_frame *frame, const story *kept, size_t offset) {
    save_piece piece = {.offset = (uint32_t)offset};
    memcpy(piece.bytes, (const uint8_t *)kept + offset, piece_size(offset));
    tp_frame_attach(frame, &piece, sizeof piece);
}

void take_save_piece(village_state *state, const tp_frame *frame) {
    save_piece piece;
    if (frame->attached_size != sizeof piece) return;
    memcpy(&piece, frame->attached, sizeof piece);
    if (piece.offset >= sizeof(story)) return;
    memcpy((uint8_t *)&state->saved + piece.offset, piece.bytes, piece_size(piece.offset));
    state->has_save = piece.offset + SAVE_PIECE_BYTES >= sizeof(story) && !story_fault(&state->saved);
}
