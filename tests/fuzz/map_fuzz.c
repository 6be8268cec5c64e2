/* A map is refused with a place and a cause, or gives sound frames and has nothing to save. */
#include "fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    tp_input *input = tp_input_create(&(tp_input_desc){.players = 2});
    tp_error error;
    if (tp_parse_map(input, text_of(data, size), &error)) {
        tp_frame before = {0};
        tp_set_devices(input, 0, TP_DEVICE_ALL);
        tp_push(input, &(tp_event){TP_EVENT_MOTION, .motion = {3, -1e30F}});
        for (int tick = 0; tick < 2; tick++) {
            tp_frame frame = tp_tick(input);
            require_follows(tp_input_schema(input), &frame, &before);
        }
        char *saved = tp_format_bindings(input, 1, NULL);
        REQUIRE(strstr(saved, "\"bindings\": {}"));
        free(saved);
    } else {
        require_explained(&error);
    }
    tp_input_destroy(input);
    return 0;
}
