/* A packet stores each number of a frame's difference in groups of seven bits, the lowest first. */
#include "frame/difference.h"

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
