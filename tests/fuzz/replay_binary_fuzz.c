/* A binary replay gives sound frames, in its own schema or a game's, up to its end or an explained fault. */
#include "fuzz.h"

enum { MOST_TICKS = 300, TICKS_AS_TEXT = 4 };

static void play(const uint8_t *data, size_t size, const tp_schema *game) {
    tp_error error = {TP_OK};
    tp_replay_desc desc = {.path = "input", .bytes = size ? (const void *)data : "", .size = size, .schema = game};
    tp_replay *replay = tp_replay_open(&desc, &error);
    for (const tp_replay_tick *tick; replay && (tick = tp_replay_next(replay, &error)) && tick->number < MOST_TICKS;) {
        const tp_replay_header *header = tp_replay_get_header(replay);
        const tp_schema *schema = game ? game : header->schema;
        for (int p = 0; p < header->players; p++) REQUIRE(tp_check_frame(schema, &tick->frames[p], NULL));
        if (!game && tick->number <= TICKS_AS_TEXT) require_survives_text(header, tick);
    }
    if (!replay || error.code) require_explained(&error);
    tp_replay_close(replay);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    play(data, size, NULL);
    play(data, size, sample_schema());
    return 0;
}
