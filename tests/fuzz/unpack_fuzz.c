/* Bytes are refused, leaving the frame alone, or give a sound frame that packs and unpacks to itself. */
#include "fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    const tp_schema *schema = sample_schema();
    tp_frame base = tp_schema_default_frame(schema);
    for (size_t at = 0; at < size;) {
        tp_frame frame = base, again;
        size_t used = tp_unpack(schema, &frame, at ? &base : NULL, data + at, size - at, NULL);
        REQUIRE(used <= size - at && (used || tp_same_frame(&frame, &base)));
        tp_frame guess = tp_predict(schema, &frame);
        REQUIRE(tp_check_frame(schema, &frame, NULL) && tp_check_frame(schema, &guess, NULL));

        uint8_t bytes[TP_MAX_PACKED];
        size_t packed = tp_pack(schema, &frame, &base, bytes);
        REQUIRE(tp_unpack(schema, &again, &base, bytes, packed, NULL) == packed && tp_same_frame(&again, &frame));
        base = frame;
        at += used ? used : 1;
    }
    return 0;
}
