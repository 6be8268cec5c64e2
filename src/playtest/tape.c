#include "playtest/tape.h"

#include <string.h>

#include <tickpoint/pack.h>

enum { FRAME_WORDS = sizeof(tp_frame) / sizeof(uint64_t), WAIT = TPI_TRACKS, DRAG_WAIT };

typedef struct tape_entry {
    uint64_t bits;
    uint32_t number; /* a change's input, or a wait's ticks */
    uint16_t track;  /* or WAIT, or DRAG_WAIT for the tick in which a drag begins or ends */
    uint8_t player, word;
} tape_entry;

static tape_entry *entries_of(const tpi_buffer *tape) {
    return (tape_entry *)(void *)tape->bytes;
}

static size_t entry_count(const tpi_buffer *tape) {
    return tape->size / sizeof(tape_entry);
}

tpi_tape_extent tpi_tape_measure(const tpi_buffer *tape) {
    tpi_tape_extent extent = {0};
    for (size_t i = 0; i < entry_count(tape); i++) {
        tape_entry entry = entries_of(tape)[i];
        if (entry.track >= WAIT) {
            extent.ticks += entry.number;
            extent.waits++;
        } else if (entry.track != TPI_TRACK_FIXED) {
            extent.uses[entry.track] = true;
            if (entry.number >= extent.inputs) extent.inputs = entry.number + 1;
        }
    }
    return extent;
}

uint32_t tpi_tape_wait_ticks(const tpi_buffer *tape, uint32_t wait) {
    for (size_t i = 0; i < entry_count(tape); i++) {
        if (entries_of(tape)[i].track >= WAIT && !wait--) return entries_of(tape)[i].number;
    }
    return 0;
}

/* Returns whether actions were declared since the last call. */
static bool update_rest(tpi_rest *rest, const tp_schema *schema) {
    if (rest->actions == tp_schema_action_count(schema)) return false;
    *rest = (tpi_rest){tp_schema_action_count(schema), {tp_schema_default_frame(schema)}};
    return true;
}

static void set_all_bits(void *field, size_t size) {
    memset(field, 0xff, size);
}

/* Returns a frame in which just the bits of a track are set. */
static tpi_frame_bits mask_of(const tp_schema *schema, int track) {
    tpi_frame_bits mask = {.words = {0}};
    tp_frame *frame = &mask.frame;
    char *bytes = (char *)frame;
    if (track == TPI_TRACK_POINTER) {
        set_all_bits(bytes + offsetof(tp_frame, point), offsetof(tp_frame, command) - offsetof(tp_frame, point));
        set_all_bits(bytes + offsetof(tp_frame, has_point), offsetof(tp_frame, absent) - offsetof(tp_frame, has_point));
    } else if (track == TPI_TRACK_COMMAND) {
        set_all_bits(&frame->command, sizeof frame->command);
    } else if (track == TPI_TRACK_ATTACHED) {
        set_all_bits(&frame->attached_size, sizeof frame->attached_size);
        set_all_bits(frame->attached, sizeof frame->attached);
    } else if (track == TPI_TRACK_FIXED) {
        frame->absent = true;
        frame->step_microseconds = UINT32_MAX;
    } else {
        const tp_action_info *info = tp_schema_action(schema, track);
        tp_frame_hold(frame, info->action, true);
        if (info->count) {
            frame->fleeting = (uint64_t)1 << info->action.slot;
            set_all_bits(&frame->values[info->action.slot], (size_t)info->count * sizeof(int32_t));
        }
    }
    return mask;
}

/* Lists, track by track, the words that each has bits in. */
static void list_masks(tpi_buffer *masks, const tp_schema *schema) {
    masks->size = 0;
    for (int track = 0; track < TPI_TRACKS; track++) {
        if (track >= tp_schema_action_count(schema) && track < TPI_TRACK_POINTER) continue;
        tpi_frame_bits mask = mask_of(schema, track);
        for (int word = 0; word < FRAME_WORDS; word++) {
            tape_entry entry = {mask.words[word], .track = (uint16_t)track, .word = (uint8_t)word};
            if (entry.bits) tpi_buffer_write(masks, &entry, sizeof entry);
        }
    }
}

/* A track's run of entries in the list of masks. */
typedef struct track_masks {
    const tape_entry *first, *end;
} track_masks;

static void write_changes(tpi_buffer *tape, track_masks masks, const tpi_frame_bits *bits, int player, uint32_t input) {
    for (const tape_entry *mask = masks.first; mask < masks.end; mask++) {
        tape_entry change = {bits->words[mask->word] & mask->bits, input, mask->track, (uint8_t)player, mask->word};
        if (change.bits) tpi_buffer_write(tape, &change, sizeof change);
    }
}

static bool starts_or_ends_drag(const tp_frame *frame) {
    return frame->drag && frame->drag != TP_DRAG_MOVE;
}

/* Two clicks or commands in a row are two inputs, even if they are alike. */
static bool happens_once(const tp_frame *frame, int track) {
    if (track == TPI_TRACK_POINTER) return frame->click || starts_or_ends_drag(frame);
    return track == TPI_TRACK_COMMAND && frame->command.kind.hash;
}

static void write_track(tpi_tape_writer *writer, tpi_buffer *tape, track_masks masks, const tpi_frame_bits *now,
                        int player) {
    const tpi_frame_bits *last = &writer->last[player];
    int track = masks.first->track;
    uint64_t changed = 0, in_use = 0;
    for (const tape_entry *mask = masks.first; mask < masks.end; mask++) {
        changed |= (now->words[mask->word] ^ last->words[mask->word]) & mask->bits;
        in_use |= now->words[mask->word] & mask->bits;
    }
    if (!changed && !happens_once(&now->frame, track)) return;
    uint32_t *input = &writer->open_inputs[player][track];
    write_changes(tape, masks, last, player, *input);
    bool same_drag = track == TPI_TRACK_POINTER && now->frame.drag > TP_DRAG_BEGIN && last->frame.drag;
    if (in_use && !same_drag && track != TPI_TRACK_FIXED) *input = writer->inputs++;
    write_changes(tape, masks, now, player, *input);
}

static void write_player(tpi_tape_writer *writer, tpi_buffer *tape, const tp_frame *frame, int player) {
    tpi_frame_bits now = {*frame};
    for (int i = 0; i < FRAME_WORDS; i++) now.words[i] ^= writer->rest.bits.words[i];
    memset(now.frame.was_held, 0, sizeof now.frame.was_held);
    bool same = memcmp(now.words, writer->last[player].words, sizeof now.words) == 0;
    if (same && !happens_once(frame, TPI_TRACK_POINTER) && !happens_once(frame, TPI_TRACK_COMMAND)) return;
    const tape_entry *end = entries_of(&writer->masks) + entry_count(&writer->masks);
    for (track_masks masks = {.end = entries_of(&writer->masks)}; masks.end < end;) {
        masks.first = masks.end;
        while (masks.end < end && masks.end->track == masks.first->track) masks.end++;
        write_track(writer, tape, masks, &now, player);
    }
    writer->last[player] = now;
}

bool tpi_tape_write(tpi_tape_writer *writer, tpi_buffer *tape, const tp_game *game, const tp_frame *frames) {
    if (update_rest(&writer->rest, game->schema) || !writer->masks.size) list_masks(&writer->masks, game->schema);
    if (writer->masks.out_of_memory) return false;
    size_t count = entry_count(tape);
    tape_entry wait = {.number = 1, .track = WAIT};
    for (int i = 0; i < game->players; i++) {
        write_player(writer, tape, &frames[i], i);
        if (starts_or_ends_drag(&frames[i])) wait.track = DRAG_WAIT;
    }
    if (count && count == entry_count(tape)) {
        entries_of(tape)[count - 1].number++;
    } else {
        tpi_buffer_write(tape, &wait, sizeof wait);
    }
    return !tape->out_of_memory;
}

static bool is_in_range(tpi_range range, uint32_t number) {
    return number >= range.first && number < range.end;
}

static void read_entry(tpi_tape_reader *reader, tape_entry entry) {
    const tpi_tape_edit *edit = &reader->edit;
    if (entry.track >= WAIT) {
        /* No player could make half of a drag, so its first and last ticks go only after the drag itself. */
        bool cut = is_in_range(edit->waits, reader->wait++) && entry.track != DRAG_WAIT;
        reader->ticks_left = cut && entry.number > edit->most_ticks ? edit->most_ticks : entry.number;
        return;
    }
    bool left_out = is_in_range(edit->inputs, entry.number) || is_in_range(edit->tracks, entry.track);
    if (!left_out || entry.track == TPI_TRACK_FIXED) reader->bits[entry.player].words[entry.word] ^= entry.bits;
}

bool tpi_tape_read(tpi_tape_reader *reader, const tp_game *game, tp_frame *frames) {
    bool changed = update_rest(&reader->rest, game->schema) || !reader->ticks_left;
    while (!reader->ticks_left) {
        if (reader->next == entry_count(reader->tape)) return false;
        read_entry(reader, entries_of(reader->tape)[reader->next++]);
    }
    reader->ticks_left--;
    for (int player = 0; changed && player < game->players; player++) {
        tpi_frame_bits bits = reader->bits[player];
        for (int i = 0; i < FRAME_WORDS; i++) bits.words[i] ^= reader->rest.bits.words[i];
        frames[player] = bits.frame;
        /* An edit may have left out the tick in which the game declares what this frame names. */
        if (!tp_check_frame(game->schema, &frames[player], NULL)) return false;
    }
    return true;
}
