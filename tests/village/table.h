/* The village's rules and input map, with no window. */
#ifndef TICKPOINT_VILLAGE_TABLE_H
#define TICKPOINT_VILLAGE_TABLE_H

#include "rig.h"

#include "../../examples/village/actions.h"

typedef struct table {
    tp_input *input;
    village game;
    tp_frame last;
} table;

static inline body *hero(table *at) {
    return &at->game.state.now.bodies[HERO];
}

static inline void play_frame(table *at, tp_frame frame) {
    tp_frame_follow(&frame, &at->last);
    at->last = frame;
    village_step(&at->game, &frame, NULL);
    const char *fault = village_fault(&at->game);
    if (fault) fail_msg("%s", fault);
}

static inline void idle(table *at, int ticks) {
    for (int i = 0; i < ticks; i++) play_frame(at, (tp_frame){0});
}

static inline void press(table *at, tp_button_action button) {
    tp_frame frame = {0};
    tp_frame_hold(&frame, button.action, true);
    play_frame(at, frame);
}

static inline void click(table *at, tp_target thing, tp_point point) {
    play_frame(at,
               (tp_frame){.click = true, .has_point = true, .point = point, .target = thing, .button = 1, .count = 1});
}

static inline void choose(table *at, uint32_t row) {
    play_frame(at, (tp_frame){.command = {at->game.actions.choose, row}});
}

/* It starts on the title card. */
static inline void set_table(table *at) {
    *at = (table){.input = tp_input_create(NULL)};
    village_actions actions = declare_actions(at->input);
    assert_true(village_create(&at->game, &actions, NULL));
    village_start(&at->game, 1);
}

static inline void begin(table *at) {
    set_table(at);
    press(at, at->game.actions.use);
    idle(at, 1);
}

static inline void clear_table(table *at) {
    village_destroy(&at->game);
    finish(at->input);
}

#endif
