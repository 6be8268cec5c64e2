/* Each kind of choice has a random stream of its own, so that what a game lacks changes none of the rest. */
#include "playtest/monkey.h"

#include <string.h>

enum { STREAM_KEYS, STREAM_CLICKS, STREAM_AIMS, STREAM_COMMANDS, STREAM_ATTACHMENTS, STREAMS };

/* Clear of the low numbers, with which the game starts its own streams from the same seed. */
enum { FIRST_STREAM = 0x6d6f6e00 };

enum {
    TICKS_IN_A_PAUSE = 16, /* enough for a press or two to land in its menu */
    TICKS_BETWEEN_TAPS = 6,
    TICKS_BETWEEN_PAUSES = 240,
    PAUSE_RARITY = 8
};

void tpi_monkey_start(tpi_monkey *monkey, const tp_game *game, const tpi_picture *picture, uint64_t seed, int player) {
    uint32_t first = (uint32_t)(FIRST_STREAM + player * STREAMS);
    *monkey = (tpi_monkey){
        .keys = tp_random_start(seed, first + STREAM_KEYS),
        .clicks = tp_random_start(seed, first + STREAM_CLICKS),
        .aims = tp_random_start(seed, first + STREAM_AIMS),
        .commands = tp_random_start(seed, first + STREAM_COMMANDS),
        .attachments = tp_random_start(seed, first + STREAM_ATTACHMENTS),
        .scale = {*picture},
        .absent = player > 0,
    };
    for (int i = 0; i < tp_schema_action_count(game->schema); i++) {
        monkey->waits[i] = tp_random_between(&monkey->keys, 1, 60);
    }
    monkey->presence_wait = tp_random_between(&monkey->keys, 1, 600);
}

/* ---- Actions ---- */

static bool is_named_pause(const char *name) {
    for (size_t left = strlen(name); left >= 5; left--, name++) {
        if (tpi_text_is((tpi_text){name, 5}, "pause")) return true;
    }
    return false;
}

/* A pause that leaves the state running can be known only by its name. It is pressed twice in a row, and seldom. */
static int32_t draw_wait(tpi_monkey *monkey, const tp_game *game, const tp_action_info *info) {
    int index = info->action.id - 1;
    bool by_name = info->type == TP_TYPE_BUTTON && is_named_pause(info->name);
    if (monkey->holds[index].action) return tpi_draw_ticks(&monkey->keys, 0, by_name ? 2 : 6);
    if (by_name && monkey->presses[index] % 2) return tpi_draw_ticks(&monkey->keys, 2, 3);
    int32_t wait = tpi_draw_ticks(&monkey->keys, 3, 9) * (by_name ? PAUSE_RARITY : 1);
    return 1 + (wait - 1) * 100 / tpi_weight_of(game, info->action);
}

static void press_and_release(tpi_monkey *monkey, const tp_game *game) {
    for (int i = 0; i < tp_schema_action_count(game->schema); i++) {
        if (i + 1 == game->move.action.id || --monkey->waits[i] > 0) continue;
        const tp_action_info *info = tp_schema_action(game->schema, i);
        monkey->waits[i] = 0;
        if (!tpi_weight_of(game, info->action)) continue;
        bool presses = !monkey->holds[i].action;
        monkey->holds[i] = presses ? (tpi_hold){tp_random_next(&monkey->keys), info->action.id} : (tpi_hold){0};
        monkey->presses[i] = (uint8_t)(monkey->presses[i] + presses);
        monkey->waits[i] = draw_wait(monkey, game, info);
        bool is_lively = !monkey->unpausing.still_ticks;
        if (presses && is_lively && info->type == TP_TYPE_BUTTON) monkey->unpausing.last_pressed = info->action.id;
    }
}

/* Returns the button after this one that may be pressed, going round, or 0. */
static int next_button(const tp_game *game, int id) {
    int count = tp_schema_action_count(game->schema);
    for (int i = 0; i < count; i++) {
        const tp_action_info *info = tp_schema_action(game->schema, (id + i) % count);
        if (info->type == TP_TYPE_BUTTON && tpi_weight_of(game, info->action)) return info->action.id;
    }
    return 0;
}

/* While the game is much stiller than usual, the monkey taps each button in turn, from the one that it pressed last. If
 * two rounds, which undo each other, don't wake it, that is how the game is now. */
static void unpause(tpi_monkey *monkey, const tp_game *game, int32_t activity, tp_frame *frame) {
    tpi_unpausing *state = &monkey->unpausing;
    if (state->rounds > 2) state->usual_activity = 16 * activity;
    if (2 * 16 * activity >= state->usual_activity) {
        bool first_tap_woke_it = state->still_ticks == TICKS_IN_A_PAUSE + 2 && state->last_pressed;
        if (first_tap_woke_it) monkey->waits[state->last_pressed - 1] += TICKS_BETWEEN_PAUSES;
        state->usual_activity += (16 * activity - state->usual_activity + 7) / 8;
        state->still_ticks = state->rounds = 0;
        return;
    }
    int32_t phase = state->still_ticks++ - TICKS_IN_A_PAUSE;
    if (phase < 0 || !state->last_pressed) return;
    if (phase % TICKS_BETWEEN_TAPS == 0) {
        state->tapped = phase ? next_button(game, state->tapped) : state->last_pressed;
        state->rounds += state->tapped == state->last_pressed;
    }
    tp_frame_hold(frame, tp_schema_action(game->schema, state->tapped - 1)->action, phase % TICKS_BETWEEN_TAPS == 1);
}

/* ---- Walking and pointing ---- */

static void aim(tpi_monkey *monkey, const tpi_pilot *pilot) {
    if (monkey->aim_wait-- == 0) {
        monkey->aim_wait = tp_random_between(&monkey->aims, 1, 40);
        monkey->aiming = !tpi_one_time_in(&monkey->aims, 8);
        monkey->aim = tpi_draw_spot(&monkey->aims, pilot, &monkey->scale, true);
    }
    if (!tp_locate(&pilot->world, monkey->aim.thing, &monkey->aim.at)) monkey->aim.thing = (tp_target){0};
    if (monkey->aiming) tpi_point(pilot, monkey->aim);
}

/* Told of a new walk, it returns whether it makes that walk by clicking. */
static bool use_pointer(tpi_monkey *monkey, const tpi_pilot *pilot, bool new_walk) {
    const tp_pointer_desc *pointer = tp_schema_pointer(pilot->game->schema);
    if (pointer->aim || pointer->hover) aim(monkey, pilot);
    bool clicks = new_walk && tpi_has_gestures(pilot->game) && tpi_one_time_in(&monkey->clicks, 2);
    if (clicks && monkey->gesture_tick == monkey->gesture.ticks) {
        monkey->gesture = tpi_draw_gesture(&monkey->clicks, pilot, &monkey->scale);
        monkey->gesture_tick = 0;
    }
    if (monkey->gesture_tick < monkey->gesture.ticks) tpi_play_gesture(&monkey->gesture, pilot, monkey->gesture_tick++);
    return clicks;
}

static void walk(tpi_monkey *monkey, const tpi_pilot *pilot) {
    const tp_game *game = pilot->game;
    bool due = monkey->walk_wait-- == 0, walks = false;
    tpi_hold stick = {.action = game->move.action.id};
    if (due) {
        monkey->walk_wait = tpi_draw_ticks(&monkey->keys, 3, game->four_way || !stick.action ? 5 : 7);
        walks = !tpi_one_time_in(&monkey->keys, 6);
        stick.seed = tp_random_next(&monkey->keys);
    }
    bool clicks = use_pointer(monkey, pilot, walks);
    /* A game of cells moves at each press, so there the key comes up between walks. */
    bool lets_go = game->four_way && !monkey->walk_wait;
    if (!stick.action || !(due || lets_go)) return;
    bool steers = walks && !clicks && (int32_t)(stick.seed % 100) < tpi_weight_of(game, game->move.action);
    monkey->holds[stick.action - 1] = steers ? stick : (tpi_hold){0};
}

void tpi_monkey_play(tpi_monkey *monkey, tpi_stage *stage, int player, int32_t activity) {
    const tp_game *game = stage->game;
    /* The others join, and now and then pull out their pads, though never in the middle of a drag. */
    if (player > 0 && monkey->gesture_tick == monkey->gesture.ticks && --monkey->presence_wait == 0) {
        monkey->absent = !monkey->absent;
        monkey->presence_wait = tp_random_between(&monkey->keys, 1, monkey->absent ? 300 : 6000);
    }
    tp_frame *frame = &stage->frames[player];
    frame->absent = monkey->absent;
    if (monkey->absent) return;
    tpi_pilot pilot = tpi_pilot_for(game, player, frame);
    if (monkey->has_played) tpi_scale_watch(&monkey->scale, monkey->body, pilot.body.at);
    monkey->has_played = true;
    monkey->body = pilot.body.at;

    press_and_release(monkey, game);
    walk(monkey, &pilot);
    for (int i = 0; i < tp_schema_action_count(game->schema); i++) {
        tpi_play_hold(game, &monkey->scale.picture, monkey->holds[i], frame);
    }
    if (player == 0) unpause(monkey, game, activity, frame);
    if (!game->command || monkey->command_wait-- > 0) return;
    monkey->command_wait = tpi_draw_ticks(&monkey->commands, 3, 7);
    frame->command = tpi_draw_command(&monkey->commands, game);
}
