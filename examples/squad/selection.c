#include "selection.h"

static unit_set soldiers_of(const squad *game, int kind) {
    unit_set set = 0;
    for (int slot = 0; is_ours(slot); slot++) {
        const unit *ours = &game->now.units[slot];
        if (ours->health && ours->role == kind) set |= (unit_set)1 << slot;
    }
    return set;
}

unit_set all_soldiers(const squad *game) {
    return soldiers_of(game, PIKE) | soldiers_of(game, ARCHER) | soldiers_of(game, RIDER);
}

bool is_selecting(const squad *game, const tp_frame *frame) {
    bool finished = frame->click || frame->drag == TP_DRAG_END;
    return finished && frame->button == TP_MOUSE_LEFT && card_of(game, frame->target) < 0;
}

void attach_selection(const squad *game, tp_frame *frame, sight seen) {
    unit_set selected = frame->modifiers & TP_SHIFT ? game->now.selected : 0;
    int slot = slot_of(game, frame->target);
    if (!frame->click) {
        selected |= seen.in_box;
    } else if (slot > KEEP && is_ours(slot)) {
        if (frame->count > 1) selected |= soldiers_of(game, game->now.units[slot].role) & seen.on_screen;
        if (frame->count <= 1) selected ^= (unit_set)1 << slot;
    }
    /* Byte by byte, so that the order is the same on every processor. */
    uint8_t bytes[sizeof selected];
    for (size_t i = 0; i < sizeof bytes; i++) bytes[i] = (uint8_t)(selected >> i * 8);
    tp_frame_attach(frame, bytes, sizeof bytes);
}

unit_set attached_selection(const tp_frame *frame, unit_set otherwise) {
    if (frame->attached_size != sizeof(unit_set)) return otherwise;
    unit_set selected = 0;
    for (size_t i = 0; i < sizeof selected; i++) selected |= (unit_set)frame->attached[i] << i * 8;
    return selected;
}
