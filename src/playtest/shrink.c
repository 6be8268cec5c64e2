/* Shrinking, by delta debugging: leave out a span of inputs or of ticks, keep the result if it fails in the same way,
 * and halve the spans down to one. */
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "playtest/edit.h"
#include "playtest/report.h"

enum { MOST_TICKS_TRIED = 20000000 };

typedef struct shrinker {
    tpi_plan plan;
    tpi_buffer best;
    tpi_extent extent;
    tpi_outcome wanted;
    uint64_t ticks_tried;
    tp_error error;
} shrinker;

static bool is_same_but_for_numbers(const char *a, const char *b) {
    for (;; a++, b++) {
        a += strspn(a, "-0123456789");
        b += strspn(b, "-0123456789");
        if (*a != *b || !*a) return *a == *b;
    }
}

static bool copy_to_tape(shrinker *state, tp_replay_desc from, tpi_edit edit, tpi_buffer *to, tpi_extent *extent) {
    *to = (tpi_buffer){&state->plan.game->allocator};
    tp_recorder_desc desc = {.write = tpi_buffer_write, .user = to};
    if (tpi_edit_replay(state->plan.game, from, &edit, desc, extent, &state->error)) return true;
    if (to->out_of_memory) tp_fail(&state->error, TP_ERROR_MEMORY, NULL, "out of memory");
    tpi_buffer_free(to);
    return false;
}

static tp_replay_desc replay_on(const tpi_buffer *tape) {
    return (tp_replay_desc){.bytes = tape->bytes, .size = tape->size};
}

static tpi_outcome play_tape(shrinker *state, const tpi_buffer *tape) {
    state->plan.text = (tpi_text){tape->bytes, tape->size};
    tpi_outcome outcome = tpi_play_apart(&state->plan, true);
    if (outcome.failure == TPI_FAILURE_OF_FILE) state->error = outcome.error;
    return outcome;
}

/* What comes after the failure goes too. */
static void keep_as_best(shrinker *state, const tpi_buffer *tape, const tpi_outcome *outcome) {
    tpi_buffer trimmed;
    tpi_edit edit = {.length = outcome->tick_unknown ? UINT64_MAX : outcome->ticks};
    if (!copy_to_tape(state, replay_on(tape), edit, &trimmed, &state->extent)) return;
    tpi_buffer_free(&state->best);
    state->best = trimmed;
    state->wanted = *outcome;
}

static bool can_go_on(const shrinker *state) {
    return !state->error.code && state->ticks_tried < MOST_TICKS_TRIED;
}

static bool try_edit(shrinker *state, tpi_edit edit) {
    tpi_buffer candidate;
    tpi_extent extent;
    if (!copy_to_tape(state, replay_on(&state->best), edit, &candidate, &extent)) return false;
    state->ticks_tried += state->extent.ticks;
    bool kept = extent.ticks + extent.inputs < state->extent.ticks + state->extent.inputs;
    if (kept) {
        tpi_outcome outcome = play_tape(state, &candidate);
        kept = outcome.failure == state->wanted.failure &&
               is_same_but_for_numbers(outcome.error.message, state->wanted.error.message);
        if (kept) keep_as_best(state, &candidate, &outcome);
    }
    tpi_buffer_free(&candidate);
    return kept;
}

/* Tries leaving out each of `parts` equal spans. It works from the end, so that what it leaves out doesn't renumber
 * what it has yet to try. */
static bool drop_spans(shrinker *state, bool of_ticks, uint64_t parts) {
    const uint64_t *count = of_ticks ? &state->extent.ticks : &state->extent.inputs;
    uint64_t size = (*count + parts - 1) / parts;
    bool dropped = false;
    for (uint64_t end = *count; end && can_go_on(state);) {
        tpi_edit edit = {.length = UINT64_MAX};
        tpi_span span = {end > size ? end - size : 0, end};
        *(of_ticks ? &edit.ticks : &edit.inputs) = span;
        dropped |= try_edit(state, edit);
        end = span.first < *count ? span.first : *count;
    }
    return dropped;
}

/* Coarse cuts are tried again for as long as they work, as each makes every later try shorter. */
static void drop_all_that_can_go(shrinker *state) {
    for (uint64_t parts = 1; can_go_on(state);) {
        bool dropped = drop_spans(state, true, parts);
        dropped |= drop_spans(state, false, parts);
        if (!dropped && parts >= state->extent.ticks && parts >= state->extent.inputs) return;
        parts = dropped && parts > 1 ? parts / 2 + parts / 4 : parts * 2;
    }
}

static bool shrink_best(shrinker *state, const char *path) {
    tpi_outcome first = play_tape(state, &state->best);
    if (!first.failure) {
        return tp_fail(&state->error, TP_ERROR_INVALID, NULL, "the replay doesn't fail; is the game deterministic?");
    }
    if (!state->error.code) keep_as_best(state, &state->best, &first);
    drop_all_that_can_go(state);
    return !state->error.code && tpi_edit_replay(state->plan.game, replay_on(&state->best), NULL,
                                                 (tp_recorder_desc){.path = path}, NULL, &state->error);
}

static const char *plural(uint64_t count) {
    return count == 1 ? "" : "s";
}

void tpi_shrink(const tpi_plan *plan, const tpi_outcome *failed) {
    const tp_game *game = plan->game;
    char path[TPI_PATH_SIZE + 16];
    size_t length = strlen(failed->replay);
    if (length > 4 && strcmp(failed->replay + length - 4, ".tpr") == 0) length -= 4;
    snprintf(path, sizeof path, "%.*s.shrunk.tpr", (int)length, failed->replay);

    shrinker state = {.plan = {game, tpi_replay_options(&plan->options, failed, path)}};
    tpi_edit whole = {.length = failed->ticks};
    bool shrunk = copy_to_tape(&state, (tp_replay_desc){.path = failed->replay}, whole, &state.best, &state.extent);
    tpi_extent before = state.extent;
    if (shrunk && shrink_best(&state, path)) {
        tpi_extent after = state.extent;
        tpi_complain(game,
                     "  shrunk from %" PRIu64 " input%s in %" PRIu64 " tick%s to %" PRIu64 " input%s in %" PRIu64
                     " tick%s%s",
                     before.inputs, plural(before.inputs), before.ticks, plural(before.ticks), after.inputs,
                     plural(after.inputs), after.ticks, plural(after.ticks),
                     can_go_on(&state) ? "" : "; shrink that again to go further");
        tpi_complain_with_command(game, "  repeat that: ", &state.plan.options);
    } else {
        tpi_complain(game, "  can't shrink it: %s%s%s", state.error.place, *state.error.place ? ": " : "",
                     state.error.message);
    }
    tpi_buffer_free(&state.best);
}
