/* A text replay gives sound frames, which come back the same from text, up to its end or an explained fault. */
#include "fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    FILE *file = file_of(data, size);
    tp_error error;
    tp_text_replay *replay = tp_text_replay_open(&(tp_text_replay_desc){.file = file}, &error);
    for (const tp_replay_tick *tick; replay && (tick = tp_text_replay_next(replay, &error));) {
        REQUIRE(tp_check_frame(tp_text_replay_get_header(replay)->schema, tick->frames, NULL));
        require_survives_text(tp_text_replay_get_header(replay), tick);
    }
    if (!replay || error.code) require_explained(&error);
    tp_text_replay_close(replay);
    fclose(file);
    return 0;
}
