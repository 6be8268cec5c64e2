/* An event log gives sound frames up to its end, or up to a fault with a place and a cause. */
#include "fuzz.h"

enum { MOST_TICKS = 200 };

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    tp_input *input = sample_input(2);
    tp_set_devices(input, 0, TP_DEVICE_ALL);
    FILE *file = file_of(data, size);
    tp_event_log *log = tp_event_log_create(input, file, "input", NULL);
    tp_frame before[2] = {0};
    tp_error error = {TP_OK};
    for (int tick = 0; tick < MOST_TICKS && tp_event_log_tick(log, &error); tick++) {
        for (int p = 0; p < 2; p++) require_follows(tp_input_schema(input), tp_player_frame(input, p), &before[p]);
    }
    if (error.code) require_explained(&error);
    tp_event_log_destroy(log);
    fclose(file);
    tp_input_destroy(input);
    return 0;
}
