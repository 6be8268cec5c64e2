/* The fixed encoding, and the queue and the decoder at its two ends. */
#include <tickpoint/rollback.h>

#include <stdlib.h>
#include <string.h>

#include <tickpoint/pack.h>

#include "base/bits.h"
#include "base/exact.h"
#include "frame/schema.h"

/* ---- The encoding ---- */

/* One walk over the fields serves writing, reading and measuring. It returns the frame that the bits stand for, so
 * whatever doesn't fit shows as a difference from the frame that was given. */
typedef struct bit_stream {
    uint8_t *out;      /* zeroed bytes to write, or NULL */
    const uint8_t *in; /* bytes to read, or NULL */
    size_t used;       /* bits */
} bit_stream;

enum {
    EXACT_VALUE_BITS = 26, /* with the sign */
    EXACT_POINT_BITS = 25
};

_Static_assert(TPI_VALUE_LIMIT < 1 << (EXACT_VALUE_BITS - 1) && TPI_POINT_LIMIT < 1 << (EXACT_POINT_BITS - 1),
               "every value and point fits");

/* The lowest bit comes first. */
static uint32_t code_unsigned(bit_stream *stream, uint32_t number, int bits) {
    uint64_t coded = stream->in ? 0 : number & (((uint64_t)1 << bits) - 1);
    size_t first = stream->used / 8, end = (stream->used + (size_t)bits + 7) / 8;
    unsigned shift = stream->used % 8;
    stream->used += (size_t)bits;
    for (size_t i = first; stream->out && i < end; i++) stream->out[i] |= (uint8_t)(coded << shift >> 8 * (i - first));
    if (!stream->in) return (uint32_t)coded;
    for (size_t i = first; i < end; i++) coded |= (uint64_t)stream->in[i] << 8 * (i - first);
    return (uint32_t)(coded >> shift & (((uint64_t)1 << bits) - 1));
}

static bool code_flag(bit_stream *stream, bool flag) {
    return code_unsigned(stream, flag, 1) != 0;
}

/* Bits of zero stand for `rest`, as libraries give zeros for a player who has sent nothing. */
static int32_t code_signed(bit_stream *stream, int32_t number, int32_t rest, int bits) {
    uint32_t sign = 1U << (bits - 1), mask = 2 * sign - 1;
    uint32_t coded = (code_unsigned(stream, (uint32_t)number ^ (uint32_t)rest, bits) ^ (uint32_t)rest) & mask;
    return (int32_t)(coded ^ sign) - (int32_t)sign;
}

/* An action with `bits` has this many levels on each side of zero. */
static int32_t top_level(const tp_action_info *info) {
    return (1 << (info->bits - 1)) - 1;
}

static int32_t divide_rounding(int32_t number, int32_t divisor) {
    return (2 * number + (number < 0 ? -divisor : divisor)) / (2 * divisor);
}

static int32_t level_of_value(const tp_action_info *info, int32_t value) {
    return abs(value) > TP_VALUE_ONE ? 0 : divide_rounding(value * top_level(info), TP_VALUE_ONE);
}

static int32_t value_of_level(const tp_action_info *info, int32_t level) {
    return divide_rounding((level < -top_level(info) ? -top_level(info) : level) * TP_VALUE_ONE, top_level(info));
}

/* Four bits hold whether it is held and where it points. Code 0 is the default, and a code past the table is too. */
static void code_direction(bit_stream *stream, const tp_action_info *info, const tp_frame *frame, tp_frame *coded) {
    enum { ONE = TP_VALUE_ONE, DIAG = TPI_DIAGONAL_STEPS, LAST_CODE = 14, AT_ZERO = LAST_CODE };
    static const tp_ivec2 directions[LAST_CODE] = {
        {ONE, 0},      {DIAG, DIAG}, {0, ONE},    {-DIAG, DIAG}, {-ONE, 0},   {-DIAG, -DIAG}, {0, -ONE},
        {DIAG, -DIAG}, {ONE, ONE},   {-ONE, ONE}, {-ONE, -ONE},  {ONE, -ONE}, /* diagonals that aren't normalised */
        {0, 0},                                                               /* opposite keys that cancel */
        {0, 0}, /* AT_ZERO: not held, where the default isn't zero */
    };
    const int32_t *value = &frame->values[info->action.slot];
    uint32_t code = 0;
    if (tp_action_held(frame, info->action)) {
        for (code = AT_ZERO - 1; code; code--) {
            if (directions[code - 1].x == value[0] && directions[code - 1].y == value[1]) break;
        }
    } else if (value[0] != info->default_value[0] || value[1] != info->default_value[1]) {
        code = AT_ZERO;
    }
    code = code_unsigned(stream, code, 4);
    bool at_rest = !code || code > LAST_CODE;
    coded->values[info->action.slot] = at_rest ? info->default_value[0] : directions[code - 1].x;
    coded->values[info->action.slot + 1] = at_rest ? info->default_value[1] : directions[code - 1].y;
    tp_frame_hold(coded, info->action, !at_rest && code != AT_ZERO);
}

/* Motion and the wheel have no bound, so only an action that is kept exactly can carry them. */
static bool is_kept_exactly(const tp_action_info *info) {
    return info->count && !info->directions && !info->bits;
}

static void code_fixed_action(bit_stream *stream, const tp_action_info *info, const tp_frame *frame, tp_frame *coded) {
    if (info->directions) {
        code_direction(stream, info, frame, coded);
        return;
    }
    unsigned slot = info->action.slot;
    tp_frame_hold(coded, info->action, code_flag(stream, tp_action_held(frame, info->action)));
    if (is_kept_exactly(info)) tpi_set_bit(&coded->fleeting, slot, code_flag(stream, tpi_bit(&frame->fleeting, slot)));
    for (int n = 0; n < info->count; n++) {
        int32_t value = frame->values[info->action.slot + n], rest = info->default_value[n];
        if (info->type == TP_TYPE_BUTTON) {
            value = code_flag(stream, value != rest) ? 0 : rest;
        } else if (info->bits) {
            int32_t level = code_signed(stream, level_of_value(info, value), level_of_value(info, rest), info->bits);
            value = value_of_level(info, level);
        } else {
            value = code_signed(stream, value, rest, EXACT_VALUE_BITS);
        }
        coded->values[info->action.slot + n] = value;
    }
}

static tp_point code_fixed_point(bit_stream *stream, tp_point point) {
    point.x = code_signed(stream, point.x, 0, EXACT_POINT_BITS);
    point.y = code_signed(stream, point.y, 0, EXACT_POINT_BITS);
    return point;
}

static tp_target code_fixed_target(bit_stream *stream, const tp_schema *schema, tp_target target) {
    int bits = 0;
    while (schema->kind_count >> bits) bits++;
    if (!bits) return (tp_target){0};
    uint32_t rank = code_unsigned(stream, target.kind.hash ? (uint32_t)tpi_kind_rank(schema, target.kind) : 0, bits);
    uint32_t number = code_unsigned(stream, target.number, 32);
    if (!rank || rank > (uint32_t)schema->kind_count) return (tp_target){0};
    return (tp_target){tpi_kind_of_rank(schema, rank), number};
}

static void code_fixed_pointer(bit_stream *stream, const tp_schema *schema, const tp_frame *frame, tp_frame *coded) {
    const tp_pointer_desc *pointer = &schema->pointer;
    bool presses = pointer->click != TP_CLICK_NONE || pointer->drag;
    if (pointer->aim || presses) {
        coded->has_point = code_flag(stream, frame->has_point);
        coded->point = code_fixed_point(stream, frame->point);
    }
    if (presses) {
        coded->click = code_flag(stream, frame->click);
        coded->button = (uint8_t)code_unsigned(stream, frame->button, 5);
        coded->modifiers = (uint8_t)code_unsigned(stream, frame->modifiers, 4);
        coded->count = (uint8_t)code_unsigned(stream, frame->count, 8);
        coded->target = code_fixed_target(stream, schema, frame->target);
    }
    if (pointer->drag) {
        coded->drag = (uint8_t)code_unsigned(stream, frame->drag, 3);
        coded->drag_from = code_fixed_point(stream, frame->drag_from);
    }
    if (pointer->hover || pointer->drag) coded->hover = code_fixed_target(stream, schema, frame->hover);
    coded->command = code_fixed_target(stream, schema, frame->command);
}

/* An event is what happens once and mustn't repeat: a click, a command, either end of a drag, motion or the wheel. */
static bool has_event(const tp_frame *frame) {
    return frame->click || frame->command.kind.hash || (frame->drag && frame->drag != TP_DRAG_MOVE) || frame->fleeting;
}

/* `parity` flips from each frame with an event to the next, which tells two equal ones from a repeat of one. */
static tp_frame code_fixed_frame(bit_stream *stream, const tp_schema *schema, const tp_frame *frame, bool *parity) {
    tp_frame coded = {0};
    bool has_events = schema->kind_count || schema->pointer.click != TP_CLICK_NONE || schema->pointer.drag;
    for (int i = 0; i < schema->action_count; i++) {
        assert(!schema->actions[i]->info.action.local);
        code_fixed_action(stream, &schema->actions[i]->info, frame, &coded);
        has_events |= is_kept_exactly(&schema->actions[i]->info);
    }
    code_fixed_pointer(stream, schema, frame, &coded);
    coded.absent = code_flag(stream, frame->absent);
    if (has_events) *parity = code_flag(stream, *parity);
    return coded;
}

size_t tp_fixed_size(const tp_schema *schema) {
    bit_stream stream = {0};
    code_fixed_frame(&stream, schema, &(tp_frame){0}, &(bool){false});
    return (stream.used + 7) / 8;
}

/* ---- Receiving ---- */

tp_frame tp_inbox_read(tp_inbox *inbox, const tp_schema *schema, const void *bytes) {
    static const tp_frame unused = {0};
    assert(bytes);
    bool parity = false;
    tp_frame frame = code_fixed_frame(&(bit_stream){.in = bytes}, schema, &unused, &parity);
    if (!tp_check_frame(schema, &frame, NULL)) frame = tp_schema_default_frame(schema);
    uint64_t event = has_event(&frame) ? 1U + parity : 0;
    if (event && event == inbox->last_event) frame = tp_predict(schema, &frame);
    inbox->last_event = event;
    memcpy(frame.was_held, inbox->held, sizeof inbox->held);
    memcpy(inbox->held, frame.held, sizeof inbox->held);
    return frame;
}

/* ---- Sending ---- */

struct tp_outbox {
    tp_allocator allocator;
    const tp_schema *schema;
    tp_pointer_desc pointer; /* as it was at the start */
    size_t declarations;     /* likewise, how many */
    size_t size;
    size_t first, count; /* of the ring */
    bool offered;        /* the first has been peeked at, so the library may have it and it can't change */
    tp_frame newest;     /* the last that was added, as its bytes have it */
    tp_frame previous;   /* the one before that */
    bool parity;
    uint8_t ring[]; /* with one place more than may wait, in which a frame is tried first */
};

enum { RING_PLACES = TP_MAX_WAITING_FRAMES + 1 };

static uint8_t *waiting_bytes(tp_outbox *outbox, size_t index) {
    return outbox->ring + (outbox->first + index) % RING_PLACES * outbox->size;
}

static size_t count_declarations(const tp_schema *schema) {
    return (size_t)schema->action_count + (size_t)schema->kind_count;
}

tp_outbox *tp_outbox_create(const tp_schema *schema, const tp_allocator *allocator, tp_error *error) {
    size_t size = tp_fixed_size(schema);
    tp_outbox *outbox = tp_allocate(allocator, 1, sizeof *outbox + RING_PLACES * size, error);
    if (!outbox) return NULL;
    if (allocator) outbox->allocator = *allocator;
    outbox->schema = schema;
    outbox->pointer = schema->pointer;
    outbox->declarations = count_declarations(schema);
    outbox->size = size;
    outbox->newest = outbox->previous = tp_schema_default_frame(schema);
    return outbox;
}

void tp_outbox_destroy(tp_outbox *outbox) {
    if (outbox) tp_free(&outbox->allocator, outbox);
}

/* A number keeps its last level until it is a whole level away (hysteresis), so jitter at the border between two
 * changes nothing. One out of range is left as it is, for the encoding to refuse. */
static void quantize_action(const tp_action_info *info, const tp_frame *last, tp_frame *frame) {
    bool was_zero = true, is_zero = true;
    for (int slot = info->action.slot; slot < info->action.slot + info->count; slot++) {
        int32_t value = frame->values[slot], level = level_of_value(info, last->values[slot]);
        if (abs(value) > TP_VALUE_ONE) return;
        bool past_next = value >= value_of_level(info, level + 1) ||
                         (level > -top_level(info) && value <= value_of_level(info, level - 1));
        if (past_next || value == info->default_value[slot - info->action.slot]) level = level_of_value(info, value);
        frame->values[slot] = value_of_level(info, level);
        was_zero &= !value;
        is_zero &= !level;
    }
    if (is_zero && !was_zero) tp_frame_hold(frame, info->action, false);
}

static bool same_values(const tp_action_info *info, const tp_frame *a, const tp_frame *b) {
    size_t slot = info->count ? info->action.slot : 0;
    return memcmp(a->values + slot, b->values + slot, (size_t)info->count * sizeof *a->values) == 0;
}

/* Whether an action is the same in two frames, analog values aside. */
static bool same_digital_state(const tp_action_info *info, const tp_frame *a, const tp_frame *b) {
    bool is_digital = info->directions || info->type == TP_TYPE_BUTTON;
    return tp_action_held(a, info->action) == tp_action_held(b, info->action) &&
           (!is_digital || same_values(info, a, b));
}

/* Whether two frames differ only in what a later one may overrule: analog values, the point and the hover. */
static bool same_presses(const tp_schema *schema, const tp_frame *a, const tp_frame *b) {
    for (int i = 0; i < schema->action_count; i++) {
        if (!same_digital_state(&schema->actions[i]->info, a, b)) return false;
    }
    bool dragging_on = a->drag == b->drag && (!a->drag || a->drag == TP_DRAG_MOVE);
    return a->fleeting == b->fleeting && a->absent == b->absent && dragging_on && !a->click && !b->click &&
           !a->command.kind.hash && !b->command.kind.hash;
}

/* Each tick of a backlog that changes the bytes costs the other peer a rollback. So a release or a new direction shares
 * its tick with what comes next, unless that would undo it. A press or an event keeps its own tick, and with it its
 * order and all that was held when it was made. */
static bool can_share_tick(const tp_outbox *outbox, const tp_frame *next) {
    const tp_frame *waiting = &outbox->newest;
    if (has_event(waiting) || waiting->absent != outbox->previous.absent) return false;
    for (int i = 0; i < outbox->schema->action_count; i++) {
        const tp_action_info *info = &outbox->schema->actions[i]->info;
        if (same_digital_state(info, &outbox->previous, waiting)) continue;
        bool is_press = info->type == TP_TYPE_BUTTON && tp_action_held(waiting, info->action);
        if (is_press || !same_digital_state(info, waiting, next)) return false;
    }
    return true;
}

/* Adds the motion of `earlier` to `frame`. Returns false, changing nothing, if a sum would pass the limit. */
static bool add_motion(const tp_schema *schema, const tp_frame *earlier, tp_frame *frame) {
    int32_t sums[TP_MAX_VALUES];
    memcpy(sums, frame->values, sizeof sums);
    for (int i = 0; i < schema->action_count; i++) {
        const tp_action_info *info = &schema->actions[i]->info;
        if (!info->count || info->type == TP_TYPE_BUTTON || !tpi_bit(&frame->fleeting, info->action.slot)) continue;
        for (int slot = info->action.slot; slot < info->action.slot + info->count; slot++) {
            sums[slot] += earlier->values[slot];
            if (abs(sums[slot]) > TPI_VALUE_LIMIT) return false;
        }
    }
    memcpy(frame->values, sums, sizeof sums);
    return true;
}

static bool fail_in_action(const tp_action_info *info, const tp_frame *frame, tp_error *error) {
    const char *cause = "is neither its default nor false";
    if (info->directions) cause = "isn't one of its `directions` at length 1";
    if (info->bits) cause = "is past the range of -1 to 1 that `bits` gives it";
    if (!is_kept_exactly(info) && tpi_bit(&frame->fleeting, info->action.slot)) {
        cause = "has motion or the wheel in it, which `bits` and `directions` can't hold";
    }
    return tp_fail(error, TP_ERROR_LIMIT, info->name, "the frame doesn't fit the fixed encoding: \"%s\" %s", info->name,
                   cause);
}

static const char *pointer_field_that_differs(const tp_frame *a, const tp_frame *b) {
    if (a->click != b->click) return "click";
    if (a->drag != b->drag) return "drag";
    if (a->has_point != b->has_point) return "point";
    if (a->button != b->button) return "button";
    return tp_same_target(a->hover, b->hover) ? NULL : "hover";
}

/* Compares a frame with what its bytes stand for, and names the first field that was lost. */
static bool check_nothing_lost(const tp_schema *schema, const tp_frame *frame, const tp_frame *coded, tp_error *error) {
    if (tp_same_frame(frame, coded)) return true;
    for (int i = 0; i < schema->action_count; i++) {
        const tp_action_info *info = &schema->actions[i]->info;
        bool kept = tp_action_held(frame, info->action) == tp_action_held(coded, info->action) &&
                    same_values(info, frame, coded) &&
                    (!info->count || !tpi_bit(&(uint64_t){frame->fleeting ^ coded->fleeting}, info->action.slot));
        if (!kept) return fail_in_action(info, frame, error);
    }
    const char *field = pointer_field_that_differs(frame, coded);
    const char *cause = field ? "the map's pointer doesn't give it" : "only tp_pack carries it";
    if (!field) field = frame->attached_size ? "attached" : "step_microseconds";
    return tp_fail(error, TP_ERROR_LIMIT, field, "the frame doesn't fit the fixed encoding: it has `%s`, and %s", field,
                   cause);
}

/* Encodes a frame at the end of the queue, or in place of the newest. */
static bool queue_frame(tp_outbox *outbox, tp_frame *frame, bool replacing, tp_error *error) {
    uint8_t *bytes = memset(waiting_bytes(outbox, outbox->count), 0, outbox->size);
    bool same_event = replacing && has_event(&outbox->newest);
    bool parity = has_event(frame) && !same_event ? !outbox->parity : outbox->parity;
    memset(frame->was_held, 0, sizeof frame->was_held);
    tp_frame coded =
        code_fixed_frame(&(bit_stream){.out = bytes}, outbox->schema, frame, &(bool){has_event(frame) && parity});
    if (!check_nothing_lost(outbox->schema, frame, &coded, error)) return false;
    if (replacing) {
        memcpy(waiting_bytes(outbox, outbox->count - 1), bytes, outbox->size);
    } else if (outbox->count < TP_MAX_WAITING_FRAMES) {
        outbox->count++;
        outbox->previous = outbox->newest;
    } else {
        return tp_fail(error, TP_ERROR_LIMIT, NULL, "past the limit of %d frames that wait for the network",
                       TP_MAX_WAITING_FRAMES);
    }
    outbox->parity = parity;
    outbox->newest = coded;
    return true;
}

static bool layout_is_unchanged(const tp_outbox *outbox) {
    const tp_pointer_desc *then = &outbox->pointer, *now = &outbox->schema->pointer;
    return outbox->declarations == count_declarations(outbox->schema) && then->aim == now->aim &&
           !then->click == !now->click && then->hover == now->hover && then->drag == now->drag;
}

bool tp_outbox_add(tp_outbox *outbox, const tp_frame *frame, tp_error *error) {
    const tp_schema *schema = outbox->schema;
    if (!layout_is_unchanged(outbox)) {
        return tp_fail(
            error, TP_ERROR_INVALID, NULL,
            "the actions, kinds or pointer have changed since the outbox was made, and with them its encoding");
    }
    if (!tp_check_frame(schema, frame, error)) return false;
    tp_frame next = *frame;
    for (int i = 0; i < schema->action_count; i++) {
        if (schema->actions[i]->info.bits) quantize_action(&schema->actions[i]->info, &outbox->newest, &next);
    }
    bool can_replace = outbox->count > (outbox->offered ? 1U : 0U);
    bool merging =
        can_replace && same_presses(schema, &outbox->newest, &next) && add_motion(schema, &outbox->newest, &next);
    return queue_frame(outbox, &next, merging || (can_replace && can_share_tick(outbox, &next)), error);
}

void *tp_outbox_peek(tp_outbox *outbox) {
    if (!outbox->count) {
        tp_frame guess = tp_predict(outbox->schema, &outbox->newest);
        tp_outbox_add(outbox, &guess, NULL);
    }
    outbox->offered = true;
    return waiting_bytes(outbox, 0);
}

void tp_outbox_pop(tp_outbox *outbox) {
    outbox->offered = false;
    if (!outbox->count) return;
    outbox->first = (outbox->first + 1) % RING_PLACES;
    outbox->count--;
}
