#include "frame/delta.h"

#include <string.h>

#include "base/bits.h"
#include "frame/schema.h"

/* The parts of a frame that differ from what is expected. The commonest seven fit a packet's first byte. */
enum {
    PART_HELD = 1 << 0,
    PART_VALUES = 1 << 1,
    PART_POINT = 1 << 2,
    PART_HAS_POINT = 1 << 3,
    PART_WAS_HELD = 1 << 4,
    PART_GESTURE = 1 << 5,
    PART_FLEETING = 1 << 6,
    PART_HOVER = 1 << 7,
    PART_COMMAND = 1 << 8,
    PART_ATTACHED = 1 << 9,
    PART_ABSENT = 1 << 10,
    PART_STEP = 1 << 11,
    PART_ALL = (1 << 12) - 1
};

enum { GROUP_BITS = 7 }; /* as many as one byte of a packet holds */

uint64_t tpi_code(tpi_coder *coder, int channel, uint64_t number, uint64_t limit) {
    number = coder->code(coder, channel, number);
    if (number <= limit) return number;
    coder->bad = true;
    return 0;
}

int32_t tpi_code_near(tpi_coder *coder, int channel, int32_t number, int32_t guess) {
    int64_t distance = (int64_t)number - guess;
    uint64_t folded = (uint64_t)(distance < 0 ? -2 * distance - 1 : 2 * distance);
    folded = tpi_code(coder, channel, folded, INT32_MAX);
    int64_t half = (int64_t)(folded / 2), coded = guess + (folded % 2 ? -half - 1 : half);
    return (int32_t)coded;
}

static int32_t code_moving(tpi_coder *coder, int channel, int32_t number, int32_t base, int32_t older) {
    return tpi_code_near(coder, channel, number, 2 * base - older);
}

/* Turns the first `count` of `bits` into those of `wanted`: which groups of bits differ, and then how. */
static void code_bits(tpi_coder *coder, int channel, uint64_t *bits, const uint64_t *wanted, int count) {
    uint8_t flips[TP_MAX_ACTIONS / GROUP_BITS + 1] = {0};
    uint64_t groups = 0;
    for (int i = 0; i < count; i++) {
        if (tpi_bit(bits, (unsigned)i) == tpi_bit(wanted, (unsigned)i)) continue;
        flips[i / GROUP_BITS] |= (uint8_t)(1 << i % GROUP_BITS);
        groups |= (uint64_t)1 << i / GROUP_BITS;
    }
    int group_count = (count + GROUP_BITS - 1) / GROUP_BITS;
    groups = group_count == 1 ? 1 : tpi_code(coder, TPI_CHANNEL_SMALL, groups, ((uint64_t)1 << group_count) - 1);
    for (; groups; groups &= groups - 1) {
        unsigned group = tpi_lowest_bit(groups), first = group * GROUP_BITS, left = (unsigned)count - first;
        uint64_t flipped = tpi_code(coder, channel, flips[group], (1U << (left < GROUP_BITS ? left : GROUP_BITS)) - 1);
        for (; flipped; flipped &= flipped - 1) {
            unsigned bit = first + tpi_lowest_bit(flipped);
            tpi_set_bit(bits, bit, !tpi_bit(bits, bit));
        }
    }
}

static void code_values(tpi_coder *coder, int count, tp_frame *coded, const tp_frame *frame, const tp_frame *older) {
    uint64_t changed = 0, slots = 0;
    for (int i = 0; i < count; i++) changed |= (uint64_t)(frame->values[i] != coded->values[i]) << i;
    code_bits(coder, TPI_CHANNEL_SLOTS, &slots, &changed, count);
    for (; slots; slots &= slots - 1) {
        int i = (int)tpi_lowest_bit(slots);
        coded->values[i] =
            code_moving(coder, TPI_CHANNEL_VALUE + i, frame->values[i], coded->values[i], older->values[i]);
    }
}

static tp_point code_point(tpi_coder *coder, tp_point point, tp_point base, tp_point older) {
    point.x = code_moving(coder, TPI_CHANNEL_POINT, point.x, base.x, older.x);
    point.y = code_moving(coder, TPI_CHANNEL_POINT, point.y, base.y, older.y);
    return point;
}

static tp_target code_target(tpi_coder *coder, const tp_schema *schema, tp_target target) {
    uint64_t rank = tpi_kind_rank(schema, target.kind);
    rank = tpi_code(coder, TPI_CHANNEL_KIND, rank, (uint64_t)schema->kind_count);
    if (!rank) return (tp_target){0};
    uint32_t number = (uint32_t)tpi_code(coder, TPI_CHANNEL_NUMBER, target.number, UINT32_MAX);
    return (tp_target){tpi_kind_of_rank(schema, rank), number};
}

static void code_gesture(tpi_coder *coder, const tp_schema *schema, tp_frame *coded, const tp_frame *frame) {
    uint64_t what = (uint64_t)frame->click + (uint64_t)frame->drag * 2 + (uint64_t)frame->modifiers * 16;
    what = tpi_code(coder, TPI_CHANNEL_SMALL, what, UINT8_MAX);
    coded->click = what % 2 != 0;
    coded->drag = (uint8_t)(what / 2 % 8);
    coded->modifiers = (uint8_t)(what / 16);
    coded->button = (uint8_t)tpi_code(coder, TPI_CHANNEL_SMALL, frame->button, UINT8_MAX);
    coded->count = (uint8_t)tpi_code(coder, TPI_CHANNEL_SMALL, frame->count, UINT8_MAX);
    coded->target = code_target(coder, schema, frame->target);
    coded->drag_from =
        coded->drag ? code_point(coder, frame->drag_from, coded->drag_from, coded->drag_from) : (tp_point){0};
}

static void code_attached(tpi_coder *coder, tp_frame *coded, const tp_frame *frame) {
    size_t size = (size_t)tpi_code(coder, TPI_CHANNEL_SMALL, frame->attached_size, TP_MAX_ATTACHED);
    for (size_t i = 0; i < size; i++) {
        coded->attached[i] ^= (uint8_t)tpi_code(coder, TPI_CHANNEL_BYTE, frame->attached[i] ^ coded->attached[i], 255);
    }
    tp_frame_attach(coded, coded->attached, size);
}

/* Not `tp_predict`: stored bytes must keep their meaning when the guesses for a missing frame get better. */
static tp_frame expected_after(const tp_frame *base) {
    tp_frame expected = *base;
    tp_frame_follow(&expected, base);
    expected.command = (tp_target){0};
    expected.click = false;
    if (!expected.drag) {
        expected.target = (tp_target){0};
        expected.button = expected.modifiers = expected.count = 0;
    }
    return expected;
}

static bool gestures_differ(const tp_frame *a, const tp_frame *b) {
    return a->click != b->click || a->drag != b->drag || a->button != b->button || a->modifiers != b->modifiers ||
           a->count != b->count || !tp_same_target(a->target, b->target) || a->drag_from.x != b->drag_from.x ||
           a->drag_from.y != b->drag_from.y;
}

static uint64_t parts_that_differ(const tp_frame *a, const tp_frame *b) {
    uint64_t parts = 0;
    if (memcmp(a->held, b->held, sizeof a->held) != 0) parts |= PART_HELD;
    if (memcmp(a->values, b->values, sizeof a->values) != 0) parts |= PART_VALUES;
    if (a->has_point && (a->point.x != b->point.x || a->point.y != b->point.y)) parts |= PART_POINT;
    if (a->has_point != b->has_point) parts |= PART_HAS_POINT;
    if (memcmp(a->was_held, b->was_held, sizeof a->was_held) != 0) parts |= PART_WAS_HELD;
    if (gestures_differ(a, b)) parts |= PART_GESTURE;
    if (a->fleeting != b->fleeting) parts |= PART_FLEETING;
    if (!tp_same_target(a->hover, b->hover)) parts |= PART_HOVER;
    if (!tp_same_target(a->command, b->command)) parts |= PART_COMMAND;
    if (a->attached_size != b->attached_size || memcmp(a->attached, b->attached, sizeof a->attached) != 0) {
        parts |= PART_ATTACHED;
    }
    if (a->absent != b->absent) parts |= PART_ABSENT;
    if (a->step_microseconds != b->step_microseconds) parts |= PART_STEP;
    return parts;
}

tp_frame tpi_code_frame(tpi_coder *coder, const tp_schema *schema, const tp_frame *frame, const tp_frame *base,
                        const tp_frame *older) {
    tp_frame coded = expected_after(base);
    uint64_t parts = tpi_code(coder, TPI_CHANNEL_PARTS, parts_that_differ(frame, &coded), PART_ALL);
    if (parts & PART_HELD) code_bits(coder, TPI_CHANNEL_HELD, coded.held, frame->held, schema->action_count);
    if (parts & PART_VALUES) code_values(coder, schema->value_count, &coded, frame, older);
    if (parts & PART_HAS_POINT) {
        coded.has_point = !coded.has_point;
        coded.point = (tp_point){0};
    }
    if (parts & PART_POINT) {
        bool moving = base->has_point && older->has_point;
        coded.point = code_point(coder, frame->point, coded.point, moving ? older->point : coded.point);
    }
    if (parts & PART_WAS_HELD) {
        code_bits(coder, TPI_CHANNEL_HELD, coded.was_held, frame->was_held, schema->action_count);
    }
    if (parts & PART_GESTURE) code_gesture(coder, schema, &coded, frame);
    if (parts & PART_FLEETING) {
        code_bits(coder, TPI_CHANNEL_SLOTS, &coded.fleeting, &frame->fleeting, schema->value_count);
    }
    if (parts & PART_HOVER) coded.hover = code_target(coder, schema, frame->hover);
    if (parts & PART_COMMAND) coded.command = code_target(coder, schema, frame->command);
    if (parts & PART_ATTACHED) code_attached(coder, &coded, frame);
    if (parts & PART_ABSENT) coded.absent = !coded.absent;
    if (parts & PART_STEP) {
        int32_t step = (int32_t)frame->step_microseconds, before = (int32_t)base->step_microseconds;
        coded.step_microseconds = (uint32_t)tpi_code_near(coder, TPI_CHANNEL_STEP, step, before);
    }
    return coded;
}

/* ---- Packets, which store each number as a varint: seven bits a byte, the lowest first ---- */

typedef struct packet_writer {
    tpi_coder coder;
    uint8_t *at;
} packet_writer;

typedef struct packet_reader {
    tpi_coder coder;
    const uint8_t *bytes;
    size_t size, used;
    bool cut;
} packet_reader;

static uint64_t write_to_packet(tpi_coder *coder, int channel, uint64_t number) {
    packet_writer *writer = (packet_writer *)coder;
    uint64_t rest = number;
    for (; channel != TPI_CHANNEL_BYTE && rest >= 0x80; rest >>= 7) *writer->at++ = (uint8_t)(rest | 0x80);
    *writer->at++ = (uint8_t)rest;
    return number;
}

static uint64_t read_from_packet(tpi_coder *coder, int channel, uint64_t ignored) {
    (void)ignored;
    packet_reader *reader = (packet_reader *)coder;
    uint64_t number = 0;
    for (int shift = 0; shift < 63; shift += 7) {
        if (reader->used == reader->size) {
            reader->cut = true;
            return 0;
        }
        uint8_t byte = reader->bytes[reader->used++];
        if (channel == TPI_CHANNEL_BYTE) return byte;
        number |= (uint64_t)(byte & 0x7f) << shift;
        if (byte < 0x80) return byte || !shift ? number : UINT64_MAX;
    }
    return UINT64_MAX;
}

size_t tp_pack(const tp_schema *schema, const tp_frame *frame, const tp_frame *base, uint8_t bytes[TP_MAX_PACKED]) {
    if (!tp_check_frame(schema, frame, NULL)) return 0;
    tp_frame from = base ? *base : tp_schema_default_frame(schema);
    assert(tp_check_frame(schema, &from, NULL));
    packet_writer writer = {{.code = write_to_packet}, bytes};
    tpi_code_frame(&writer.coder, schema, frame, &from, &from);
    return (size_t)(writer.at - bytes);
}

size_t tp_unpack(const tp_schema *schema, tp_frame *frame, const tp_frame *base, const void *bytes, size_t size,
                 tp_error *error) {
    tp_frame from = base ? *base : tp_schema_default_frame(schema);
    assert(tp_check_frame(schema, &from, NULL));
    packet_reader reader = {.coder = {.code = read_from_packet}, .bytes = bytes, .size = size};
    tp_frame unpacked = tpi_code_frame(&reader.coder, schema, &from, &from, &from);
    if (reader.cut || reader.coder.bad) {
        tp_fail(error, TP_ERROR_DAMAGED, NULL, "the packed frame %s",
                reader.cut ? "is cut short" : "has a number out of its range");
        return 0;
    }
    if (!tp_check_frame(schema, &unpacked, error)) return 0;
    *frame = unpacked;
    return reader.used;
}
