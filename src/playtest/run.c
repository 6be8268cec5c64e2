/* A run: one play as the command line describes it, or one for each seed of a range. */
#include <errno.h>
#include <inttypes.h>
#include <string.h>

#include "playtest/report.h"
#include "playtest/system.h"

struct tp_run {
    tp_game game;
    tpi_plan plan;
    tpi_buffer tour;
    tpi_play *play; /* NULL for a range of seeds */
    tp_run_info info;
    tp_frame no_frames[TP_MAX_PLAYERS];
    tpi_junit junit;
    bool catching;
    double began;
    int status;
    uint64_t hash, seeds_played, seeds_failed;
};

static void raise_status(tp_run *run, int status) {
    if (status > run->status) run->status = status;
}

static void take_outcome(tp_run *run, const tpi_plan *plan, const tpi_outcome *outcome) {
    tpi_junit_add(&run->junit, plan, outcome, tpi_seconds_now() - run->began);
    raise_status(run, tpi_report(plan, outcome));
}

static int destroy_run(tp_run *run) {
    tp_error error;
    if (!tpi_junit_close(&run->junit, &run->game, &error)) {
        tpi_complain_of(&run->game, &error);
        raise_status(run, TPI_BAD_INPUT);
    }
    if (run->catching) tpi_catch_crashes(false);
    int status = run->status;
    tpi_buffer_free(&run->tour);
    tp_free(&run->game.allocator, run);
    return status;
}

static void update_info(tp_run *run) {
    const tpi_play *play = run->play;
    run->info.seed = play->outcome.seed;
    run->info.ticks = play->outcome.ticks;
    run->info.frames = play->stage.before;
    run->info.doing = play->stage.caption;
    run->info.over = play->over;
    run->info.failed = play->outcome.failure != TPI_NO_FAILURE;
}

static bool read_tour(tpi_buffer *text, const char *path, tp_error *error) {
    FILE *file = fopen(path, "rb");
    if (!file) return tp_fail(error, TP_ERROR_IO, path, "can't open it: %s", strerror(errno));
    bool read = tpi_buffer_read(text, file, TPI_TOUR_LIMIT + 1, error);
    fclose(file);
    return read || tp_fail_at(error, "%s", path);
}

static bool open_run(tp_run *run) {
    const tpi_options *options = &run->plan.options;
    const char *tour = options->given[TPI_OPTION_TOUR];
    tpi_outcome outcome = {.seed = options->seed, .failure = TPI_FAILURE_OF_FILE};
    bool opened = tpi_junit_open(&run->junit, &run->game, options->given[TPI_OPTION_JUNIT], &outcome.error) &&
                  (!tour || read_tour(&run->tour, tour, &outcome.error));
    run->plan.text = (tpi_text){run->tour.bytes, run->tour.size};
    /* With no replay to leave, a crash is better left to the system's own reporter. */
    run->catching = !options->live || options->given[TPI_OPTION_RECORD];
    if (run->catching) tpi_catch_crashes(true);
    run->began = tpi_seconds_now();
    if (opened && options->given[TPI_OPTION_SEEDS]) return true;
    if (opened) run->play = tpi_play_create(&run->plan, &outcome);
    run->play ? update_info(run) : take_outcome(run, &run->plan, &outcome);
    return run->play != NULL;
}

tp_run *tp_run_create(const tp_game *game, int argc, char *const *argv, int *status) {
    tp_game settled = tpi_settle_game(game);
    tpi_options options;
    tp_error error;
    *status = TPI_BAD_INPUT;
    if (!tpi_read_options(&options, &settled, argc, argv, &error)) {
        tpi_complain_of(game, &error);
        tpi_complain(game, "Try %s --help.", options.program);
        return NULL;
    }
    if (options.given[TPI_OPTION_HELP]) {
        tpi_print_help(game, options.program);
        *status = TPI_PASSED;
        return NULL;
    }
    if (tp_schema_error(game->schema)->code != TP_OK) {
        tpi_complain_of(game, tp_schema_error(game->schema));
        return NULL;
    }
    tp_run *run = tp_allocate(&game->allocator, 1, sizeof *run, &error);
    if (!run) {
        tpi_complain_of(game, &error);
        return NULL;
    }
    run->game = settled;
    run->plan = (tpi_plan){&run->game, options};
    run->tour.allocator = &run->game.allocator;
    run->info = (tp_run_info){.window = options.live || options.given[TPI_OPTION_WATCH],
                              .live = options.live,
                              .watched = options.given[TPI_OPTION_WATCH] != NULL,
                              .recording = options.given[TPI_OPTION_RECORD] != NULL,
                              .width = options.width,
                              .height = options.height,
                              .seed = options.seed,
                              .frames = run->no_frames,
                              .doing = ""};
    bool opened = open_run(run);
    *status = opened ? TPI_PASSED : destroy_run(run);
    return opened ? run : NULL;
}

const tp_run_info *tp_run_get_info(const tp_run *run) {
    return &run->info;
}

/* On a terminal, one line that each seed rewrites. It is wiped before anything else is printed. */
static void show_progress(const tp_run *run, bool shown) {
    if (run->game.errors.write || !tpi_errors_go_to_a_terminal()) return;
    char line[80] = "";
    if (shown) {
        snprintf(line, sizeof line, "seed %" PRIu64 " of %s, %" PRIu64 " failed", run->info.seed,
                 run->plan.options.given[TPI_OPTION_SEEDS], run->seeds_failed);
    }
    fprintf(stderr, "\r%-79s\r", line);
}

/* "run.tpr" becomes "run-7.tpr". */
static void name_recording(const char *pattern, const char *seed, char path[TPI_PATH_SIZE]) {
    const char *dot = strrchr(pattern, '.');
    if (!dot || strpbrk(dot, "/\\")) dot = pattern + strlen(pattern);
    snprintf(path, TPI_PATH_SIZE, "%.*s-%s%s", (int)(dot - pattern), pattern, seed, dot);
}

static void play_next_seed(tp_run *run) {
    tpi_plan plan = run->plan;
    const char **given = plan.options.given;
    char seed[24], recording[TPI_PATH_SIZE];
    run->info.seed = plan.options.seed += run->seeds_played++;
    snprintf(seed, sizeof seed, "%" PRIu64, plan.options.seed);
    given[TPI_OPTION_SEED] = seed;
    if (given[TPI_OPTION_RECORD]) name_recording(given[TPI_OPTION_RECORD], seed, recording);
    if (given[TPI_OPTION_RECORD]) given[TPI_OPTION_RECORD] = recording;

    show_progress(run, true);
    run->began = tpi_seconds_now();
    tpi_outcome outcome = tpi_play_apart(&plan, false);
    show_progress(run, false);
    tpi_say(&run->game, "seed %s: %s after %" PRIu64 " ticks, hash %016" PRIx64, seed,
            outcome.failure ? "FAILED" : "passed", outcome.ticks, outcome.hash);
    take_outcome(run, &plan, &outcome);

    run->seeds_failed += outcome.failure != TPI_NO_FAILURE;
    run->hash = run->hash * UINT64_C(0x9e3779b97f4a7c15) + outcome.hash;
    run->info.ticks += outcome.ticks;
    run->info.failed = run->seeds_failed > 0;
    /* Bad input would be as bad for every seed. */
    run->info.over = plan.options.seed == plan.options.last_seed || run->status == TPI_BAD_INPUT;
}

bool tp_run_step(tp_run *run, const tp_frame *live) {
    if (run->info.over) return false;
    if (!run->play) {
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
                "there is no window to play in; give --replay, --tour, --bot, --monkey or --ticks");
        tpi_play_fail(run->play, TPI_FAILURE_OF_FILE, &error);
    }
    while (tp_run_step(run, NULL)) continue;
}

bool tp_run_save(tp_run *run, const char *path, tp_error *error) {
    if (!run->play) return tp_fail(error, TP_ERROR_INVALID, path, "a range of seeds is no one replay");
    return tpi_play_save(run->play, path, error);
}

int tp_run_finish(tp_run *run) {
    if (run->play) {
        tpi_outcome outcome = tpi_play_finish(run->play);
        run->hash = outcome.hash;
        take_outcome(run, &run->plan, &outcome);
    } else {
        tpi_say(&run->game, "%" PRIu64 " of %" PRIu64 " seeds passed", run->seeds_played - run->seeds_failed,
                run->seeds_played);
    }
    tpi_say(&run->game, "ticks=%" PRIu64 " hash=%016" PRIx64, run->info.ticks, run->hash);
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
