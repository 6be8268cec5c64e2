/* This is delta debugging: leave out a range of inputs or waits, keep the result if it fails in the same way, and halve
 * the ranges down to one. A try sends a tape and an edit to a worker, and gets back the tape of what was played up to
 * the failure, so only the first and the last try touch a replay's coding. */
#include "playtest/shrink.h"

#include <inttypes.h>
#include <string.h>

#include "playtest/worker.h"

enum { MOST_SHRINKING_SECONDS = 300, LEAST_TIMEOUT_MILLISECONDS = 100 };

typedef struct shrinker {
    const tp_game *game;
    tpi_worker worker;
    tpi_job job;
    tpi_result best, tried;
    tpi_tape_extent extent; /* of the best */
    uint64_t tries;
    double began, shown;
    bool out_of_time;
    bool isolates; /* each try has a process of its own */
    tp_error error;
} shrinker;

static bool fails_alike(const tpi_outcome *a, const tpi_outcome *b) {
    return a->failure == b->failure && a->crash.kind == b->crash.kind && a->crash.place == b->crash.place &&
           tpi_same_but_for_numbers(a->error.message, b->error.message);
}

static void play_try(shrinker *state) {
    tpi_worker_play(&state->worker, &state->job, &state->best.kept, &state->tried);
    if (state->tried.outcome.failure == TPI_FAILURE_OF_FILE) state->error = state->tried.outcome.error;
    if (state->isolates) tpi_worker_stop(&state->worker);
    state->tries++;
    double now = tpi_seconds_now();
    state->out_of_time = now - state->began > MOST_SHRINKING_SECONDS;
    if (now - state->shown < 0.1) return;
    state->shown = now;
    tpi_show_progress(state->game, "shrinking: %" PRIu32 " inputs in %" PRIu64 " ticks after %" PRIu64 " tries",
                      state->extent.inputs, state->extent.ticks, state->tries);
}

static void keep_tried(shrinker *state) {
    tpi_result older = state->best;
    state->best = state->tried;
    state->tried = older;
    state->extent = tpi_tape_measure(&state->best.kept);
}

static bool can_go_on(const shrinker *state) {
    return !state->error.code && !state->out_of_time;
}

static bool try_edit(shrinker *state, tpi_tape_edit edit) {
    if (!can_go_on(state)) return false;
    state->job.edit = edit;
    play_try(state);
    if (!fails_alike(&state->tried.outcome, &state->best.outcome)) return false;
    tpi_tape_extent extent = tpi_tape_measure(&state->tried.kept);
    if (extent.ticks + extent.inputs >= state->extent.ticks + state->extent.inputs) return false;
    keep_tried(state);
    return true;
}

typedef enum cut_kind { DROP_INPUTS, DROP_WAITS, HURRY_WAITS } cut_kind;

/* Tries a cut on each of `parts` equal ranges. It works from the end, so that what goes doesn't renumber what is yet to
 * be tried. */
static bool cut_ranges(shrinker *state, cut_kind kind, uint64_t parts) {
    const uint32_t *count = kind == DROP_INPUTS ? &state->extent.inputs : &state->extent.waits;
    uint32_t size = (uint32_t)((*count + parts - 1) / parts);
    bool shrunk = false;
    for (uint32_t end = *count; end && can_go_on(state);) {
        if (kind == HURRY_WAITS && state->extent.ticks == state->extent.waits) break;
        tpi_range range = {end > size ? end - size : 0, end};
        tpi_tape_edit edit = {.most_ticks = kind == HURRY_WAITS};
        tpi_range *edited = kind == DROP_INPUTS ? &edit.inputs : &edit.waits;
        *edited = range;
        shrunk |= try_edit(state, edit);
        end = range.first < *count ? range.first : *count;
    }
    return shrunk;
}

/* Most failures have nothing to do with most actions. */
static void drop_tracks(shrinker *state) {
    for (uint32_t track = 0; track < TPI_TRACKS; track++) {
        if (state->extent.uses[track]) try_edit(state, (tpi_tape_edit){.tracks = {track, track + 1}});
    }
}

/* Coarse cuts are tried again for as long as they work, as each makes every later try shorter. */
static void drop_all_that_can_go(shrinker *state) {
    for (uint64_t parts = 1; can_go_on(state);) {
        bool shrunk = cut_ranges(state, DROP_WAITS, parts);
        shrunk |= cut_ranges(state, HURRY_WAITS, parts);
        shrunk |= cut_ranges(state, DROP_INPUTS, parts);
        if (!shrunk && parts >= state->extent.waits && parts >= state->extent.inputs) return;
        parts = shrunk && parts > 1 ? parts / 2 + parts / 4 : parts * 2;
    }
}

/* The ticks of one wait are all alike, so its length is searched for: by steps that double, and then halve. */
static bool shorten_waits(shrinker *state) {
    bool shrunk = false;
    for (uint32_t wait = state->extent.waits; wait-- > 0;) {
        for (uint32_t step = 1; step && can_go_on(state);) {
            uint32_t ticks = tpi_tape_wait_ticks(&state->best.kept, wait);
            bool shorter =
                step < ticks && try_edit(state, (tpi_tape_edit){.waits = {wait, wait + 1}, .most_ticks = ticks - step});
            step = shorter ? step * 2 : step / 2;
            shrunk |= shorter;
        }
    }
    return shrunk;
}

static bool make_first_tape(shrinker *state, const tpi_outcome *failed) {
    state->job = (tpi_job){
        .ticks = failed->failed_at, .step_timeout = state->worker.plan->options.step_timeout, .keeps = TPI_KEEP_TAPE};
    memcpy(state->job.replay, failed->replay, sizeof state->job.replay);
    memcpy(state->job.goal, failed->goal, sizeof state->job.goal);
    play_try(state);
    const tpi_outcome *first = &state->tried.outcome;
    if (state->error.code) return false;
    if (!tpi_failed_in_play(first) || (first->crash.kind == TPI_HUNG) != (failed->crash.kind == TPI_HUNG)) {
        return tp_fail(&state->error, TP_ERROR_INVALID, NULL, "the replay %s; is the game deterministic?",
                       first->failure ? "fails in another way" : "doesn't fail");
    }
    /* No sound step takes longer than the whole play did, so a try that hangs needn't wait for the full timeout. */
    int32_t timeout = state->job.step_timeout;
    double milliseconds = first->seconds * 1000 - (first->crash.kind == TPI_HUNG ? timeout : 0);
    milliseconds = LEAST_TIMEOUT_MILLISECONDS + (milliseconds > 0 ? milliseconds : 0);
    if (milliseconds < timeout) state->job.step_timeout = (int32_t)milliseconds;
    state->job.plays_tape = true;
    state->job.ticks = UINT64_MAX;
    keep_tried(state);
    return true;
}

static bool best_fails_again(shrinker *state) {
    state->job.edit = (tpi_tape_edit){0};
    play_try(state);
    return fails_alike(&state->tried.outcome, &state->best.outcome);
}

/* Returns whether the best tape fails both after all the tries and in a fresh process, which leaves its replay. */
static bool find_shortest(shrinker *state) {
    if (!cut_ranges(state, DROP_INPUTS, 1)) drop_tracks(state);
    do drop_all_that_can_go(state);
    while (shorten_waits(state));
    bool sound = best_fails_again(state);
    tpi_worker_stop(&state->worker);
    state->job.keeps = TPI_KEEP_REPLAY;
    state->job.step_timeout = state->worker.plan->options.step_timeout;
    sound = sound && best_fails_again(state);
    tpi_worker_stop(&state->worker);
    if (state->tried.outcome.unsaved.code) state->error = state->tried.outcome.unsaved;
    return sound && !state->error.code;
}

static bool shrink_to_file(shrinker *state, const tpi_outcome *failed, const char *path, tpi_tape_extent *before) {
    /* Tries share a process, which is much faster. If that misleads, as `start` leaves something over, they don't. */
    for (int round = 0; round < 2 && !state->error.code && make_first_tape(state, failed); round++) {
        *before = state->extent;
        if (find_shortest(state)) return tpi_write_buffer(path, &state->tried.kept, &state->error);
        state->isolates = true;
    }
    return !state->error.code && tp_fail(&state->error, TP_ERROR_INVALID, NULL,
                                         "the shortest replay doesn't always fail; is the game deterministic?");
}

static void report_shrunk(const shrinker *state, tpi_tape_extent before, const char *path) {
    tpi_tape_extent after = state->extent;
    tpi_complain(state->game,
                 "  shrunk from %" PRIu32 " input%s in %" PRIu64 " tick%s to %" PRIu32 " input%s in %" PRIu64
                 " tick%s%s",
                 before.inputs, tpi_plural(before.inputs), before.ticks, tpi_plural(before.ticks), after.inputs,
                 tpi_plural(after.inputs), after.ticks, tpi_plural(after.ticks),
                 state->out_of_time ? "; shrink that again to go further" : "");
    char command[TPI_LINE_SIZE];
    tpi_options options = tpi_options_for_replay(&state->worker.plan->options, path, state->job.goal);
    tpi_write_command(&options, state->game, command);
    tpi_complain(state->game, "  repeat that: %s", command);
}

void tpi_shrink(const tpi_plan *plan, const tpi_outcome *failed) {
    const tp_game *game = plan->game;
    if (!*failed->replay || failed->failure > TPI_FAILURE_OF_GOAL) {
        tpi_complain(game,
                     "  can't shrink it: that takes the replay of a crash, an invariant, the sync test or a goal");
        return;
    }
    char path[TPI_PATH_SIZE + 16];
    size_t length = strlen(failed->replay);
    if (length > 4 && strcmp(failed->replay + length - 4, ".tpr") == 0) length -= 4;
    snprintf(path, sizeof path, "%.*s.shrunk.tpr", (int)length, failed->replay);

    shrinker state = {game,
                      {plan, .quiet = true},
                      .best = tpi_result_for(game),
                      .tried = tpi_result_for(game),
                      .began = tpi_seconds_now()};
    tpi_tape_extent before = {0};
    bool shrunk = shrink_to_file(&state, failed, path, &before);
    tpi_worker_stop(&state.worker);
    tpi_wipe_progress(game);
    if (shrunk) report_shrunk(&state, before, path);
    const tp_error *error = &state.error;
    if (!shrunk)
        tpi_complain(game, "  can't shrink it: %s%s%s", error->place, *error->place ? ": " : "", error->message);
    tpi_result_free(&state.best);
    tpi_result_free(&state.tried);
}
