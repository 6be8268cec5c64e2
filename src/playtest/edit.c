#include "playtest/edit.h"

#include <string.h>

#include "playtest/pilot.h"

/* A lane holds one input at a time. The first are the actions. */
enum { LANE_POINTER = TP_MAX_ACTIONS, LANE_COMMAND, LANE_ATTACHED, LANES };

typedef struct editor {
    const tp_game *game;
    tpi_edit edit;
    tp_frame rest;
    uint64_t inputs_read;
    tpi_extent written;
    bool dropping[TP_MAX_PLAYERS][LANES];
    tp_frame last_read[TP_MAX_PLAYERS], last_written[TP_MAX_PLAYERS], frames[TP_MAX_PLAYERS];
} editor;

static bool is_in_span(tpi_span span, uint64_t number) {
    return number >= span.first && number < span.end;
}

static bool is_same_in_lane(const tp_game *game, int lane, const tp_frame *a, const tp_frame *b) {
    switch (lane) {
    case LANE_POINTER:
        return a->has_point == b->has_point && tp_within(a->point, b->point, 0) && tp_same_target(a->hover, b->hover) &&
               !a->click && !b->click && !a->drag && !b->drag;
    case LANE_COMMAND: return !a->command.kind.hash && !b->command.kind.hash;
    case LANE_ATTACHED:
        return a->attached_size == b->attached_size && memcmp(a->attached, b->attached, (size_t)a->attached_size) == 0;
    default: break;
    }
    const tp_action_info *info = tp_schema_action(game->schema, lane);
    bool same = tp_action_held(a, info->action) == tp_action_held(b, info->action);
    for (int i = 0; i < info->count; i++) same &= a->values[info->action.slot + i] == b->values[info->action.slot + i];
    return same;
}

static bool input_begins(const editor *state, int lane, const tp_frame *frame, const tp_frame *before) {
    if (lane == LANE_POINTER && frame->drag > TP_DRAG_BEGIN && before->drag) return false;
    return !is_same_in_lane(state->game, lane, frame, before) &&
           !is_same_in_lane(state->game, lane, frame, &state->rest);
}

static void clear_lane(const tp_game *game, int lane, tp_frame *frame) {
    if (lane == LANE_POINTER) {
        frame->point = frame->drag_from = (tp_point){0};
        frame->target = frame->hover = (tp_target){0};
        frame->has_point = frame->click = false;
        frame->drag = frame->button = frame->modifiers = frame->count = 0;
    } else if (lane == LANE_COMMAND) {
        frame->command = (tp_target){0};
    } else if (lane == LANE_ATTACHED) {
        tp_frame_attach(frame, NULL, 0);
    } else {
        tp_action action = tp_schema_action(game->schema, lane)->action;
        tpi_set_action(game, frame, action, NULL);
        if (action.slot != TP_NO_SLOT) frame->fleeting &= ~((uint64_t)1 << action.slot);
    }
}

static int next_lane(const editor *state, int lane) {
    return lane + 1 == tp_schema_action_count(state->game->schema) ? LANE_POINTER : lane + 1;
}

static void drop_inputs(editor *state, int player, const tp_frame *read, bool tick_kept) {
    state->frames[player] = *read;
    for (int lane = next_lane(state, -1); lane < LANES; lane = next_lane(state, lane)) {
        bool *dropping = &state->dropping[player][lane];
        if (input_begins(state, lane, read, &state->last_read[player])) {
            *dropping = is_in_span(state->edit.inputs, state->inputs_read++);
            *dropping |= lane == LANE_POINTER && read->drag && !tick_kept;
        }
        if (*dropping) clear_lane(state->game, lane, &state->frames[player]);
    }
    state->last_read[player] = *read;
}

static void count_written(editor *state, int player) {
    tp_frame *frame = &state->frames[player], *before = &state->last_written[player];
    tp_frame_follow(frame, before);
    for (int lane = next_lane(state, -1); lane < LANES; lane = next_lane(state, lane)) {
        state->written.inputs += input_begins(state, lane, frame, before);
    }
    *before = *frame;
}

/* Returns whether the tick is kept. No player could make half of a drag, so one goes with its first tick, and otherwise
 * keeps its last. */
static bool edit_tick(editor *state, const tp_replay_tick *tick, int players) {
    bool wanted = !is_in_span(state->edit.ticks, tick->number - 1), kept = wanted;
    for (int i = 0; i < players; i++) {
        drop_inputs(state, i, &tick->frames[i], wanted);
        kept |= state->frames[i].drag >= TP_DRAG_END;
    }
    for (int i = 0; kept && i < players; i++) count_written(state, i);
    state->written.ticks += kept;
    return kept;
}

static void copy_ticks(editor *state, tp_replay *replay, tp_recorder *recorder, bool edited) {
    int players = tp_replay_get_header(replay)->players;
    state->rest = tp_schema_default_frame(state->game->schema);
    for (int i = 0; i < players; i++) state->last_read[i] = state->last_written[i] = state->rest;
    for (const tp_replay_tick *tick; (tick = tp_replay_next(replay, NULL)) && tick->number <= state->edit.length;) {
        if (!edit_tick(state, tick, players)) continue;
        const uint64_t *hash = !edited && tick->has_hash ? &tick->hash : NULL;
        if (!tp_record(recorder, edited ? state->frames : tick->frames, hash, NULL)) return;
    }
}

bool tpi_edit_replay(const tp_game *game, tp_replay_desc from, const tpi_edit *edit, tp_recorder_desc to,
                     tpi_extent *extent, tp_error *error) {
    from.schema = game->schema;
    from.allocator = to.allocator = game->allocator;
    editor *state = tp_allocate(&game->allocator, 1, sizeof *state, error);
    tp_replay *replay = state ? tp_replay_open(&from, error) : NULL;
    tp_recorder *recorder = NULL;
    if (replay) {
        to.header = *tp_replay_get_header(replay);
        to.header.schema = game->schema;
        to.keep_empty = true;
        recorder = tp_recorder_create(&to, error);
    }
    if (recorder) {
        state->game = game;
        state->edit = edit ? *edit : (tpi_edit){.length = UINT64_MAX};
        copy_ticks(state, replay, recorder, edit != NULL);
        if (extent) *extent = state->written;
    }
    bool copied = recorder && tp_recorder_close(recorder, error);
    tp_replay_close(replay);
    tp_free(&game->allocator, state);
    return copied;
}
