/* A genre under libFuzzer, as the explorer's peer: $GENRE names it, and $HINT turns its hint on.
 *
 * Each four bytes are a frame that is held for some ticks. The harness is kinder than the explorer is to itself: it
 * knows the size of the picture, and seldom pauses or restarts. A hint goes to libFuzzer's extra counters, as in IJON.
 */
#include <stdlib.h>

#include <tickpoint/aim.h>

#include "genres.h"

enum { HINT_COUNTERS = 1 << 15, RECORD_SIZE = 4 };

static uint8_t hint_counters[HINT_COUNTERS] __attribute__((section("__libfuzzer_extra_counters")));

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static void set_pointer(const genre *kind, const uint8_t *record, int tick, tp_frame *frame) {
    frame->click = kind->pointer.click && tick == 0;
    if (frame->click)
        frame->point = (tp_point){record[2] * 800 * TP_POINT_ONE / 256, record[3] * 450 * TP_POINT_ONE / 256};
    if (!kind->pointer.drag) return;
    frame->drag = tick == 0 ? TP_DRAG_BEGIN : tick == 1 ? TP_DRAG_END : TP_DRAG_NONE;
    frame->drag_from = (tp_point){record[2] * 18 * TP_POINT_ONE / 256, TP_POINT_ONE};
    frame->point = (tp_point){record[3] * 18 * TP_POINT_ONE / 256, TP_POINT_ONE};
}

static void set_actions(const genre_game *game, const uint8_t *record, tp_frame *frame) {
    tp_ivec2 stick = tp_direction(record[2] % 8 * 45);
    for (int i = 0; i < GENRE_ACTIONS && game->actions[i].id; i++) {
        bool held = record[1] >> i & 1;
        tp_type type = game->kind->actions[i].type;
        tp_frame_hold(frame, game->actions[i], held);
        if (type != TP_TYPE_BUTTON) frame->values[game->actions[i].slot] = held * stick.x;
        if (type == TP_TYPE_VEC2) frame->values[game->actions[i].slot + 1] = held * stick.y;
    }
    tp_frame_hold(frame, game->pause, record[1] == 0xe0);
    tp_frame_hold(frame, game->restart, record[1] == 0xf0);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static genre_game state;
    static tp_game game;
    if (!game.name) {
        const char *name = getenv("GENRE");
        game = genre_open(&state, find_genre(name ? name : "dungeon"), getenv("HINT") != NULL);
    }
    game.start(&state, 1);
    tp_frame frame = {0};
    bool points = state.kind->pointer.click || state.kind->pointer.drag;
    for (const uint8_t *record = data; record + RECORD_SIZE <= data + size; record += RECORD_SIZE) {
        for (int tick = 0; tick < (points ? 2 : 1 + record[0] % 32); tick++) {
            frame.was_held[0] = frame.held[0];
            set_actions(&state, record, &frame);
            set_pointer(state.kind, record, tick, &frame);
            game.step(&state, &frame, NULL);
            if (game.check(&state)) abort();
            if (game.hint) hint_counters[game.hint(&state).cell % HINT_COUNTERS] = 1;
        }
    }
    return 0;
}
