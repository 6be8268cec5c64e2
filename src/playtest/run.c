/* A run: one play as the options describe it, or one for each seed of a range.
 *
 * One play runs in the game's own process, where a debugger and a window can see it. A crash may leave that process
 * unfit even to write a file, so a copy is forked beforehand: the standby. It waits, and if need be ends the run. */
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include <tickpoint/file.h>

#include "playtest/page.h"
#include "playtest/report.h"
#include "playtest/shrink.h"
#include "playtest/worker.h"

struct tp_run {
    tp_game game;
    tpi_plan plan;      /* of the whole run */
    tpi_plan play_plan; /* of the play at hand */
    tpi_buffer tour;
    tpi_play *play; /* while one runs in this process */
    tpi_result result;
    tpi_process standby;
    bool is_unfit; /* this process has crashed past repair, and has no standby */
    bool ended;

    tp_run_info info;
    tp_frame no_frames[TP_MAX_PLAYERS];
    tpi_junit junit;
    tpi_coverage coverage;
    char first_failure[TPI_LINE_SIZE];
    int status;
    uint64_t hash, seeds_played, seeds_failed;
};

static bool is_range(const tp_run *run) {
    return run->plan.options.given[TPI_OPTION_SEEDS] != NULL;
}

static void raise_status(tp_run *run, int status) {
    if (status > run->status) run->status = status;
}

/* ---- What a play leaves ---- */

static void leave_replay(tp_run *run) {
    tpi_outcome *outcome = &run->result.outcome;
    const tpi_options *options = &run->play_plan.options;
    if (options->given[TPI_OPTION_REPLAY]) {
        snprintf(outcome->replay, sizeof outcome->replay, "%s", options->given[TPI_OPTION_REPLAY]);
    } else if (options->given[TPI_OPTION_RECORD]) {
        if (outcome->ticks) tpi_name_recording(options, outcome->replay);
    } else if (run->result.kept.size) {
        char name[TPI_WORD_SIZE];
        tpi_name_play(options, name);
        snprintf(outcome->replay, sizeof outcome->replay, "%s-%s.%s.tpr", run->game.name, name,
                 outcome->failure ? "failed" : "goal");
        for (char *letter = outcome->replay; *letter; letter++) {
            if (strchr(" /\\:", *letter)) *letter = '-';
        }
        if (!tpi_write_buffer(outcome->replay, &run->result.kept, &outcome->unsaved)) outcome->replay[0] = '\0';
    }
}

/* What the explorer found counts only if it happens again from the start, in a fresh process, which records it. */
static void play_way(tp_run *run) {
    tpi_outcome found = run->result.outcome, *outcome = &run->result.outcome;
    tpi_buffer way = run->result.kept;
    run->result.kept = (tpi_buffer){way.allocator};
    tpi_worker worker = {&run->plan};
    tpi_worker_play(&worker, &(tpi_job){.seed = found.seed, .plays_tape = true}, &way, &run->result);
    tpi_worker_stop(&worker);
    tpi_buffer_free(&way);
    outcome->ticks += found.ticks;
    outcome->seconds += found.seconds;
    if (outcome->failure ? outcome->failure != TPI_FAILURE_OF_GOAL : !found.failure) return;
    outcome->failure = TPI_FAILURE_OF_SEARCH;
    tp_fail(
        &outcome->error, TP_ERROR_INVALID, NULL,
        "the save misses some of the state, or the game isn't deterministic: what the explorer found doesn't happen "
        "from the start (%s)",
        found.failure ? found.error.message : "the goal");
}

static void count_seed(tp_run *run) {
    const tpi_outcome *outcome = &run->result.outcome;
    tpi_say(&run->game, "seed %" PRIu64 ": %s after %" PRIu64 " ticks, hash %016" PRIx64, outcome->seed,
            outcome->failure ? "FAILED" : "passed", outcome->ticks, outcome->hash);
    run->seeds_played++;
    run->seeds_failed += outcome->failure != TPI_NO_FAILURE;
    run->info.failed = run->seeds_failed > 0;
    /* Bad input would be as bad for every seed. */
    run->info.over = outcome->seed == run->plan.options.last_seed || run->status == TPI_BAD_INPUT;
}

static void take_result(tp_run *run) {
    const tpi_outcome *outcome = &run->result.outcome;
    const tpi_coverage *coverage = tpi_coverage_of(&run->result);
    if (coverage || is_range(run)) tpi_wipe_progress(&run->game);
    if (coverage) tpi_coverage_add(&run->coverage, coverage);
    /* With no other process to be had, the way isn't played, as it would end this one. */
    if (outcome->found_way && run->is_unfit) run->result.outcome.failure = TPI_FAILURE_OF_SEARCH;
    if (outcome->found_way && !run->is_unfit) play_way(run);
    if (tpi_failed_in_play(outcome) || (outcome->way_ticks && !outcome->failure)) leave_replay(run);
    if (outcome->failure && !*run->first_failure) tpi_describe_failure(&run->game, outcome, run->first_failure);
    raise_status(run, tpi_status_of(outcome));
    run->hash = run->hash * UINT64_C(0x9e3779b97f4a7c15) + outcome->hash;
    run->info.ticks = is_range(run) ? run->info.ticks + outcome->ticks : outcome->ticks;
    if (is_range(run)) count_seed(run);
    tpi_junit_add(&run->junit, &run->play_plan, outcome);
    tpi_report(&run->play_plan, outcome);
    bool shrinks = run->plan.options.given[TPI_OPTION_SHRINK] && tpi_failed_in_play(outcome);
    if (shrinks && !run->is_unfit) tpi_shrink(&run->plan, outcome);
}

static void close_junit(tp_run *run) {
    tp_error error;
    if (tpi_junit_close(&run->junit, &run->game, &error)) return;
    tpi_complain_of(&run->game, &error);
    raise_status(run, TPI_BAD_INPUT);
}

static void report_coverage(tp_run *run) {
    const tpi_options *options = &run->plan.options;
    tpi_say_coverage(&run->coverage, &run->game);
    if (!options->given[TPI_OPTION_REPORT]) return;
    char seeds[64];
    snprintf(seeds, sizeof seeds, "seed %" PRIu64, options->seed);
    if (run->seeds_played > 1) {
        snprintf(seeds, sizeof seeds, "seeds %" PRIu64 "..%" PRIu64, options->seed,
                 options->seed + run->seeds_played - 1);
    }
    const char *player = options->source == TPI_SOURCE_MONKEY ? "the monkey" : "the explorer";
    tpi_page page = {&run->game, &run->coverage, player, seeds, run->first_failure};
    tp_error error;
    if (tpi_write_page(&page, options->given[TPI_OPTION_REPORT], &error)) return;
    tpi_complain_of(&run->game, &error);
    raise_status(run, TPI_BAD_INPUT);
}

static void say_last_lines(tp_run *run) {
    if (run->plan.options.source >= TPI_SOURCE_MONKEY) report_coverage(run);
    if (is_range(run) && !run->info.over) {
        tpi_complain(&run->game, "%s: the seeds from %" PRIu64 " on weren't played", run->game.name,
                     run->plan.options.seed + run->seeds_played);
        raise_status(run, TPI_CHECK_FAILED);
    }
    if (is_range(run)) {
        tpi_say(&run->game, "%" PRIu64 " of %" PRIu64 " seeds passed", run->seeds_played - run->seeds_failed,
                run->seeds_played);
    }
    tpi_say(&run->game, "ticks=%" PRIu64 " hash=%016" PRIx64, run->info.ticks, run->hash);
    close_junit(run);
    run->ended = true;
}

/* ---- A play in this process ---- */

static void end_run_for_parent(void *user) {
    tp_run *run = user;
    if (!tpi_receive_result(&run->standby, &run->result)) return;
    take_result(run);
    say_last_lines(run);
    fflush(NULL);
    tpi_process_send(&run->standby, &run->status, sizeof run->status);
}

static void give_up(void *user, const tpi_crash *crash) {
    (void)user, (void)crash;
}

/* The copy of a program with threads may wait for ever on a lock that one of them held, so it has a timeout. */
static _Noreturn void stand_by(tp_run *run) {
    tpi_guard_start(&(tpi_guard_desc){.last_call = give_up});
    if (tpi_process_has_threads()) tpi_guard_set_timeout(run->plan.options.step_timeout / 1000.0);
    tpi_guarded(end_run_for_parent, run, TPI_START_PATIENCE);
    tpi_guard_exit(EXIT_SUCCESS);
}

static _Noreturn void end_from_unfit_process(tp_run *run) {
    tpi_flush_output();
    int status = TPI_CHECK_FAILED;
    bool is_reported = run->standby.id && tpi_send_result(&run->standby, &run->result) &&
                       tpi_process_receive(&run->standby, &status, sizeof status);
    tpi_process_end(&run->standby);
    if (is_reported) tpi_guard_exit(status);
    run->is_unfit = true;
    take_result(run);
    say_last_lines(run);
    tpi_flush_and_exit(run->status);
}

static void leave_if_unfit(tp_run *run) {
    const tpi_crash *crash = &run->result.outcome.crash;
    if (!crash->kind || tpi_guard_can_go_on(crash)) return;
    tpi_play_end(run->play);
    end_from_unfit_process(run);
}

static void update_info(tp_run *run) {
    leave_if_unfit(run);
    if (is_range(run)) return;
    const tpi_outcome *outcome = &run->result.outcome;
    run->info.seed = outcome->seed;
    run->info.ticks = outcome->ticks;
    run->info.frames = run->play->stage.before;
    run->info.doing = run->play->stage.caption;
    run->info.over = run->play->over;
    run->info.failed = outcome->failure != TPI_NO_FAILURE;
}

/* With no replay to leave, a crash is better left to the system's own reporter. */
static bool is_guarded(const tp_run *run) {
    return !run->info.live || run->info.recording;
}

static void begin_play(tp_run *run) {
    if (is_guarded(run) && tpi_process_fork(&run->standby, false)) stand_by(run);
    tpi_process_forbid_exec(!run->info.live);
    run->play = tpi_play_create(&run->play_plan, &run->result);
    if (!run->play) return;
    tpi_play_start(run->play);
    update_info(run);
}

static void end_play(tp_run *run) {
    tpi_play *play = run->play;
    if (play) tpi_play_end(play);
    const tpi_crash *crash = &run->result.outcome.crash;
    if (crash->kind && !tpi_guard_can_go_on(crash)) end_from_unfit_process(run);
    tpi_guard_set_timeout(0);
    tpi_process_forbid_exec(false);
    tpi_process_end(&run->standby);
    run->play = NULL;
    run->info.frames = run->no_frames;
    run->info.doing = "";
    tpi_play_destroy(play);
    take_result(run);
}

/* The process is ending with the run still open. */
static void on_last_call(void *user, const tpi_crash *crash) {
    tp_run *run = user;
    if (run->ended && crash->on_other_thread) {
        tpi_complain(&run->game, "%s: the game crashed or exited on another thread as the run ended", run->game.name);
    }
    if (run->ended) return;
    if (!run->play && !is_range(run)) {
        tpi_complain(&run->game, "  can't go on: a try exited, hung or crashed on another thread");
        raise_status(run, TPI_CHECK_FAILED);
    } else if (run->play && run->info.live && crash->kind == TPI_EXITED) {
        tpi_play_quit(run->play, crash->exit_status);
    } else if (run->play &&
               (!run->play->over || run->play->in_game || crash->kind != TPI_EXITED || crash->on_other_thread)) {
        tpi_play_crash(run->play, crash);
    }
    if (run->play) end_play(run);
    say_last_lines(run);
    if (run->status && !run->info.live) tpi_flush_and_exit(run->status);
}

/* ---- A range of seeds ---- */

static void play_next_seed(tp_run *run) {
    uint64_t seed = run->info.seed = run->plan.options.seed + run->seeds_played;
    run->play_plan.options = tpi_options_for_seed(&run->plan.options, seed);
    tpi_show_progress(&run->game, "seed %" PRIu64 " of %" PRIu64 "..%" PRIu64 ", %" PRIu64 " failed", seed,
                      run->plan.options.seed, run->plan.options.last_seed, run->seeds_failed);
    tpi_worker worker = {&run->plan};
    if (tpi_worker_start(&worker)) {
        tpi_worker_play(&worker, &(tpi_job){.seed = seed}, NULL, &run->result);
        tpi_worker_stop(&worker);
        take_result(run);
        return;
    }
    begin_play(run);
    while (run->play && tpi_play_step(run->play, NULL)) continue;
    end_play(run);
}

/* ---- The run ---- */

static bool read_tour(tp_run *run, tp_error *error) {
    const char *path = run->plan.options.given[TPI_OPTION_TOUR];
    if (!path) return true;
    FILE *file = tp_file_open(path, "rb");
    if (!file) return tp_fail(error, TP_ERROR_IO, path, "can't open it: %s", strerror(errno));
    bool read = tpi_buffer_read(&run->tour, file, TPI_TOUR_LIMIT + 1, error);
    fclose(file);
    run->plan.tour = (tpi_text){run->tour.bytes, run->tour.size};
    return read || tp_fail_at(error, "%s", path);
}

static bool start_run(tp_run *run) {
    tpi_outcome *outcome = &run->result.outcome;
    bool has_tour = read_tour(run, &outcome->error);
    run->play_plan = run->plan;
    tpi_worker_serve_if_respawned(&run->plan);
    if (!tpi_junit_open(&run->junit, &run->plan, &outcome->error) || !has_tour) {
        outcome->failure = TPI_FAILURE_OF_FILE;
        tpi_junit_add(&run->junit, &run->plan, outcome);
        tpi_report(&run->plan, outcome);
        raise_status(run, TPI_BAD_INPUT);
        return false;
    }
    if (is_guarded(run)) tpi_guard_start(&(tpi_guard_desc){run->info.live, on_last_call, run});
    if (is_range(run)) return true;
    begin_play(run);
    if (run->play && run->play->started) return true;
    end_play(run);
    return false;
}

static int destroy_run(tp_run *run) {
    if (!run->ended) close_junit(run);
    if (is_guarded(run)) tpi_guard_stop();
    int status = run->status;
    tpi_buffer_free(&run->tour);
    tpi_result_free(&run->result);
    tp_free(&run->game.allocator, run);
    return status;
}

tp_run *tp_run_open(const tp_game *game, const tp_run_desc *desc, int *status) {
    tp_game complete = tpi_game_with_defaults(game);
    tpi_options options;
    tp_error error = *tp_schema_error(game->schema);
    *status = TPI_BAD_INPUT;
    if (!tpi_read_options(&options, &complete, desc, &error)) {
        tpi_complain_of(game, &error);
        if (desc->argc) tpi_complain(game, "Try %s --help.", tpi_program_name(&options, game));
        return NULL;
    }
    if (options.given[TPI_OPTION_HELP]) {
        tpi_print_help(&options, game);
        *status = TPI_PASSED;
        return NULL;
    }
    tp_run *run = error.code ? NULL : tp_allocate(&game->allocator, 1, sizeof *run, &error);
    if (!run) {
        tpi_complain_of(game, &error);
        return NULL;
    }
    run->game = complete;
    run->plan = (tpi_plan){&run->game, options, .picture = tpi_picture_of(game)};
    run->tour.allocator = &run->game.allocator;
    run->result = tpi_result_for(&run->game);
    run->info = (tp_run_info){.window = options.source == TPI_SOURCE_LIVE || options.given[TPI_OPTION_WATCH],
                              .live = options.source == TPI_SOURCE_LIVE,
                              .watched = options.given[TPI_OPTION_WATCH] != NULL,
                              .recording = options.given[TPI_OPTION_RECORD] != NULL,
                              .width = options.width,
                              .height = options.height,
                              .seed = options.seed,
                              .frames = run->no_frames,
                              .doing = ""};
    bool started = start_run(run);
    *status = started ? TPI_PASSED : destroy_run(run);
    return started ? run : NULL;
}

tp_run *tp_run_create(const tp_game *game, int argc, char *const *argv, int *status) {
    return tp_run_open(game, &(tp_run_desc){.argc = argc, .argv = argv}, status);
}

const tp_run_info *tp_run_get_info(const tp_run *run) {
    return &run->info;
}

bool tp_run_step(tp_run *run, const tp_frame *live) {
    if (run->info.over || run->ended) return false;
    if (is_range(run)) {
        play_next_seed(run);
        return true;
    }
    bool stepped = tpi_play_step(run->play, live);
    update_info(run);
    return stepped;
}

void tp_run_to_end(tp_run *run) {
    if (run->info.live && !run->plan.options.given[TPI_OPTION_TICKS]) {
        tp_error error;
        tp_fail(&error, TP_ERROR_INVALID, NULL,
                "there is no window to play in; give --replay, --tour, --bot, --monkey, --explore or --ticks");
        tpi_play_fail(run->play, TPI_FAILURE_OF_FILE, &error);
    }
    while (tp_run_step(run, NULL)) continue;
}

bool tp_run_save(tp_run *run, const char *path, tp_error *error) {
    if (!run->play) return tp_fail(error, TP_ERROR_INVALID, path, "a range of seeds is no one replay");
    return tpi_play_save(run->play, path, error);
}

int tp_run_finish(tp_run *run) {
    if (run->play) end_play(run);
    if (!run->ended) say_last_lines(run);
    return destroy_run(run);
}

int tp_playtest(const tp_game *game, int argc, char *const *argv) {
    int status = TPI_PASSED;
    tp_run *run = tp_run_create(game, argc, argv, &status);
    if (!run) return status;
    if (run->info.watched) tpi_complain(game, "%s: there is no window to watch in, so it plays unseen", game->name);
    tp_run_to_end(run);
    return tp_run_finish(run);
}
