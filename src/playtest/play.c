#include "playtest/play.h"

#include <inttypes.h>
#include <signal.h>
#include <string.h>

#include <tickpoint/file.h>

#include "base/memory.h"
enum {
    MOST_BYTES_COMPARED = 1 << 16, /* of a state, at each tick of the monkey */
    RECORDER_HEADROOM = 1 << 17,   /* more than a recorder writes for its last tick and its end */
    SECONDS_AFTER_A_CRASH = 2      /* a call that takes longer then is waiting for a lock that the crash left held */
};

static bool is_live(const tpi_play *play) {
    return play->plan.options.source == TPI_SOURCE_LIVE;
}

static const char *option(const tpi_play *play, tpi_option name) {
    return play->plan.options.given[name];
}

static bool is_search(const tpi_play *play) {
    return play->plan.options.source == TPI_SOURCE_EXPLORER && !play->plan.way;
}

tpi_result tpi_result_for(const tp_game *game) {
    return (tpi_result){.kept = {&game->allocator}, .coverage = {&game->allocator}};
}

void tpi_result_free(tpi_result *result) {
    tpi_buffer_free(&result->kept);
    tpi_buffer_free(&result->coverage);
}

tpi_coverage *tpi_coverage_of(const tpi_result *result) {
    return result->coverage.size ? (tpi_coverage *)(void *)result->coverage.bytes : NULL;
}

/* ---- Failures ---- */

bool tpi_failed_in_play(const tpi_outcome *outcome) {
    return outcome->failure && outcome->failure <= TPI_FAILURE_OF_SCRIPT;
}

static void note_failure(tpi_play *play, tpi_failure failure, const tp_error *error) {
    tpi_outcome *outcome = &play->result->outcome;
    outcome->failure = failure;
    outcome->error = *error;
    outcome->failed_at = outcome->ticks;
    snprintf(play->stage.caption, sizeof play->stage.caption, "%s", error->message);
}

void tpi_play_fail(tpi_play *play, tpi_failure failure, const tp_error *error) {
    play->over = true;
    if (!play->result->outcome.failure) note_failure(play, failure, error);
}

/* A person is told of each new sentence once, and plays on. */
static void fail_check(tpi_play *play, const char *what, const char *detail) {
    const tpi_outcome *outcome = &play->result->outcome;
    tp_error error;
    tp_fail(&error, TP_ERROR_INVALID, NULL, "%s: %s", what, detail);
    if (!is_live(play)) {
        tpi_play_fail(play, TPI_FAILURE_IN_GAME, &error);
    } else if (!tpi_same_but_for_numbers(error.message, play->stage.caption)) {
        tpi_complain(play->plan.game, "%s: tick %" PRIu64 ": %s", play->plan.game->name, outcome->ticks, error.message);
        if (!outcome->failure) note_failure(play, TPI_FAILURE_IN_GAME, &error);
        snprintf(play->stage.caption, sizeof play->stage.caption, "%s", error.message);
    }
}

static const char *words_for_signal(int number) {
    switch (number) {
    case SIGSEGV: return "a bad memory access (SIGSEGV)";
    case SIGFPE: return "an arithmetic fault (SIGFPE)";
    case SIGILL: return "an illegal instruction (SIGILL)";
    case SIGABRT: return "an abort or a failed assertion";
#ifdef SIGBUS
    case SIGBUS: return "a bad memory access (SIGBUS)";
#endif
    default: return "a trap (SIGTRAP)";
    }
}

void tpi_play_crash(tpi_play *play, const tpi_crash *crash) {
    tpi_outcome *outcome = &play->result->outcome;
    const char *where = crash->on_other_thread ? " on another thread" : "";
    char status[16] = "";
    if (crash->exit_status != TPI_UNKNOWN_STATUS) snprintf(status, sizeof status, "(%d)", crash->exit_status);
    tp_error error;
    if (crash->kind == TPI_CRASHED) {
        tp_fail(&error, TP_ERROR_INVALID, NULL, "the game crashed%s: %s", where, words_for_signal(crash->signal));
    } else if (crash->kind == TPI_EXITED) {
        tp_fail(&error, TP_ERROR_INVALID, NULL, "the game called exit%s%s before the run's end", status, where);
    } else {
        tp_fail(&error, TP_ERROR_INVALID, NULL, "the game hung: it took longer than the --step-timeout");
    }
    /* A person has heard of any earlier failure, and it is the crash that ends the play. */
    if (!outcome->crash.kind && (is_live(play) || !outcome->failure)) note_failure(play, TPI_FAILURE_IN_GAME, &error);
    if (!outcome->crash.kind) outcome->crash = *crash;
    play->over = play->game_is_gone = true;
    outcome->hash = 0;
    play->hashed = false;
    tpi_guard_set_timeout(SECONDS_AFTER_A_CRASH);
}

static void call_guarded(tpi_play *play, void (*call)(void *play), int patience) {
    play->in_game = true;
    const tpi_crash *crash = tpi_guarded(call, play, patience);
    play->in_game = false;
    if (crash) tpi_play_crash(play, crash);
}

/* ---- The start ---- */

static bool open_replay(tpi_play *play, tp_error *error) {
    const tp_game *game = play->plan.game;
    const char *path = option(play, TPI_OPTION_REPLAY);
    tp_replay_desc desc = {.path = path, .schema = game->schema, .allocator = game->allocator, .game = game->name};
    if (play->plan.keeps == TPI_KEEP_AS_ASKED) desc.log = tpi_error_log(game);
    play->replay = tp_replay_open(&desc, error);
    if (!play->replay) return false;
    const tp_replay_header *header = tp_replay_get_header(play->replay);
    if (header->players > game->players) {
        return tp_fail(error, TP_ERROR_INVALID, path, "the replay has %d players, and the game has %d", header->players,
                       game->players);
    }
    if (*header->version && game->version && !tpi_same_name(game->version, header->version)) {
        tp_log_write(&desc.log, "%s: recorded with version %s; this is %s", path, header->version, game->version);
    }
    play->result->outcome.seed = header->seed;
    return true;
}

static bool open_recorder(tpi_play *play, tp_error *error) {
    const tp_game *game = play->plan.game;
    tpi_buffer *kept = &play->result->kept;
    bool to_file = option(play, TPI_OPTION_RECORD) != NULL;
    if (is_search(play)) return true;
    if (!to_file && play->plan.keeps != TPI_KEEP_REPLAY && (is_live(play) || play->replay)) return true;
    char path[TPI_PATH_SIZE];
    if (to_file) tpi_name_recording(&play->plan.options, path);
    if (to_file && !play->recorder) tpi_pin_path(path, play->recording);
    if (to_file && play->recorder) memcpy(path, play->recording, sizeof path);
    tp_recorder_close(play->recorder, NULL);
    kept->size = 0;
    tp_recorder_desc desc = {.header = {game->schema, game->name, game->version, play->result->outcome.seed,
                                        game->players, play->recorded_settings.list, play->recorded_settings.count},
                             .path = to_file ? path : NULL,
                             .write = to_file ? NULL : tpi_buffer_write,
                             .user = kept,
                             .allocator = game->allocator};
    play->recorder = tp_recorder_create(&desc, error);
    return kept->out_of_memory ? tpi_fail_memory(error) : play->recorder != NULL;
}

/* Names are looked up in the started game. */
static bool start_script(tpi_play *play, tp_error *error) {
    const tp_game *game = play->plan.game;
    const char *goal = option(play, TPI_OPTION_GOAL), *tour = option(play, TPI_OPTION_TOUR);
    play->goal = goal ? tpi_find_goal(game, goal, error) : -1;
    if (goal && play->goal < 0) return false;
    play->bot =
        (tpi_bot){.clicks = tpi_same_name(option(play, TPI_OPTION_BOT), "seek_click"), .last_goal = play->goal + 1};
    for (int i = 0; i < game->players; i++) {
        tpi_monkey_start(&play->monkeys[i], game, &play->plan.picture, play->result->outcome.seed, i);
        play->stage.before[i] = tp_schema_default_frame(game->schema);
        play->stage.before[i].absent = i > 0;
    }
    return !tour || tpi_tour_start(&play->tour, game, tour, play->plan.tour, error);
}

static bool restart_game(tpi_play *play, tp_error *error) {
    const tp_game *game = play->plan.game;
    if (play->replay && !tpi_set_game_settings(game, tp_replay_get_header(play->replay), error)) {
        return tp_fail_at(error, "%s", option(play, TPI_OPTION_REPLAY));
    }
    tpi_get_game_settings(game, &play->recorded_settings);
    game->start(game->user, play->result->outcome.seed);
    return true;
}

static bool start_coverage(tpi_play *play, tp_error *error) {
    const tp_game *game = play->plan.game;
    bool is_monkey = play->plan.options.source == TPI_SOURCE_MONKEY;
    if (!is_monkey && !is_search(play)) return true;
    tpi_coverage *coverage = tpi_buffer_extend(&play->result->coverage, sizeof *coverage);
    if (!coverage) return tpi_fail_memory(error);
    tpi_coverage_start(memset(coverage, 0, sizeof *coverage), game);
    if (!is_monkey || !game->save_size || game->save_size > MOST_BYTES_COMPARED) return true;
    play->last_states = tp_allocate(&game->allocator, 2, game->save_size, error);
    return play->last_states != NULL;
}

static void start_game(void *user) {
    tpi_play *play = user;
    tp_error error;
    play->started = restart_game(play, &error) && start_script(play, &error) && start_coverage(play, &error) &&
                    open_recorder(play, &error);
    if (!play->started) {
        tpi_play_fail(play, TPI_FAILURE_OF_FILE, &error);
    } else if (is_live(play)) {
        play->first_hash = tpi_hash_game(play->plan.game, &play->parts);
    }
}

/* Opening a window may have reseeded the C library's random numbers, and a launcher may have changed the settings. */
static void start_game_again(void *user) {
    tpi_play *play = user;
    const tp_game *game = play->plan.game;
    play->started_twice = true;
    /* Where nothing is recorded, a game that has loaded the player's save keeps it. */
    if (is_live(play) && !play->recorder && tpi_hash_game(game, &play->parts) != play->first_hash) return;
    tp_error error;
    if (!restart_game(play, &error) || (game->settings && !open_recorder(play, &error))) {
        tpi_play_fail(play, TPI_FAILURE_OF_FILE, &error);
    }
}

tpi_play *tpi_play_create(const tpi_plan *plan, tpi_result *result) {
    const tp_game *game = plan->game;
    tpi_outcome *outcome = &result->outcome;
    *outcome = (tpi_outcome){.seed = plan->options.seed};
    tpi_play *play = tp_allocate(&game->allocator, 1, sizeof *play, &outcome->error);
    if (!play) {
        outcome->failure = TPI_FAILURE_OF_FILE;
        return NULL;
    }
    result->kept.size = result->coverage.size = 0;
    play->plan = *plan;
    play->result = result;
    play->began = tpi_seconds_now();
    play->over = !plan->options.ticks;
    play->started_twice = plan->keeps != TPI_KEEP_AS_ASKED; /* nothing comes between a shrinker's start and step */
    play->stage.game = game;
    play->tape_reader.tape = plan->tape;
    play->tape_reader.edit = plan->edit;
    play->tape_writer.masks.allocator = &game->allocator;
    tpi_get_game_settings(game, &play->own_settings);
    return play;
}

void tpi_play_start(tpi_play *play) {
    const tp_game *game = play->plan.game;
    tpi_guard_set_timeout(is_live(play) ? 0 : play->plan.options.step_timeout / 1000.0);
    tp_error error = {0};
    if (option(play, TPI_OPTION_SYNC_TEST)) play->saved = tp_allocate(&game->allocator, 1, game->save_size, &error);
    if (error.code || (option(play, TPI_OPTION_REPLAY) && !open_replay(play, &error))) {
        tpi_play_fail(play, TPI_FAILURE_OF_FILE, &error);
    } else {
        call_guarded(play, start_game, TPI_START_PATIENCE);
    }
}

/* ---- A tick ---- */

static bool take_replay_frames(tpi_play *play) {
    tp_error error;
    const tp_replay_tick *tick = tp_replay_next(play->replay, &error);
    if (!tick && error.code) tpi_play_fail(play, TPI_FAILURE_OF_FILE, &error);
    if (tick) memcpy(play->stage.frames, tick->frames, (size_t)play->plan.game->players * sizeof(tp_frame));
    if (play->plan.keeps == TPI_KEEP_AS_ASKED) play->expected = tick;
    return tick != NULL;
}

static bool run_tour_or_bot(tpi_play *play) {
    tpi_stage *stage = &play->stage;
    const char *tour = option(play, TPI_OPTION_TOUR);
    bool goes_on = tour ? tpi_tour_play(&play->tour, stage) : tpi_bot_play(&play->bot, stage);
    if (goes_on && play->result->outcome.ticks == TPI_SCRIPT_TICKS && !option(play, TPI_OPTION_TICKS)) {
        tp_fail(&stage->fault, TP_ERROR_LIMIT, tour, "it is past the limit of %d ticks; give --ticks to play longer",
                TPI_SCRIPT_TICKS);
    }
    if (!stage->fault.code) return goes_on;
    if (stage->failed_goal) {
        const char *name = stage->game->goal(stage->game->user, stage->failed_goal - 1).name;
        snprintf(play->result->outcome.goal, sizeof play->result->outcome.goal, "%s", name);
    }
    tpi_failure failure = stage->failed_goal ? TPI_FAILURE_OF_GOAL : TPI_FAILURE_OF_SCRIPT;
    tpi_play_fail(play, stage->bad_input ? TPI_FAILURE_OF_FILE : failure, &stage->fault);
    return false;
}

/* The way to a goal ends as soon as that is met. */
static bool follow_way(tpi_play *play) {
    const tpi_buffer *way = play->plan.way;
    if (play->met_at || play->way_move == way->size / sizeof(tpi_move)) return false;
    const tpi_move *move = (const tpi_move *)(const void *)way->bytes + play->way_move;
    tpi_play_move(move, play->way_tick++, &play->plan.picture, &play->stage);
    if (play->way_tick < move->ticks) return true;
    play->way_move++;
    play->way_tick = 0;
    return true;
}

static bool run_script(tpi_play *play) {
    const tp_game *game = play->plan.game;
    tpi_stage *stage = &play->stage;
    tpi_source source = play->plan.options.source;
    for (int i = 0; i < game->players; i++) {
        stage->frames[i] = tp_schema_default_frame(game->schema);
        stage->frames[i].absent = i > 0;
        if (source == TPI_SOURCE_MONKEY) tpi_monkey_play(&play->monkeys[i], stage, i, play->activity);
    }
    if ((source == TPI_SOURCE_TOUR || source == TPI_SOURCE_BOT) && !run_tour_or_bot(play)) return false;
    for (int i = 0; i < game->players; i++) {
        tp_random *random = source == TPI_SOURCE_MONKEY ? &play->monkeys[i].attachments : NULL;
        tpi_complete_frame(stage, i, source != TPI_SOURCE_LIVE, random);
    }
    return true;
}

/* Live edges are worked out afresh too, as a game that pauses leaves some of its input's ticks out. */
static bool make_frames(tpi_play *play) {
    const tp_game *game = play->plan.game;
    tpi_stage *stage = &play->stage;
    if (play->plan.way) return follow_way(play);
    if (!play->plan.tape && !play->live) return play->replay ? take_replay_frames(play) : run_script(play);
    if (play->live) memcpy(stage->frames, play->live, (size_t)game->players * sizeof(tp_frame));
    if (play->plan.tape && !tpi_tape_read(&play->tape_reader, game, stage->frames)) return false;
    for (int i = 0; i < game->players; i++) tp_frame_follow(&stage->frames[i], &stage->before[i]);
    return true;
}

static void fail_sync_test(tpi_play *play, const char *how, const tp_hash_parts *expected) {
    tp_error which = {0};
    char detail[sizeof which.message + 64];
    tp_hash_compare(expected, &play->parts, play->result->outcome.ticks, &which);
    snprintf(detail, sizeof detail, "%s%s%s", how, which.code ? "; " : "", which.message);
    fail_check(play, "the sync test failed", detail);
}

static void step_twice(tpi_play *play, tp_events *events) {
    const tp_game *game = play->plan.game;
    tp_hash_parts parts_before, parts_after;
    uint64_t before = tpi_hash_game(game, &parts_before);
    tpi_save_game(game, play->saved);
    game->step(game->user, play->stage.frames, NULL);
    uint64_t after = tpi_hash_game(game, &parts_after);
    tpi_load_game(game, play->saved);
    bool undone = tpi_hash_game(game, &play->parts) == before;
    if (!undone) fail_sync_test(play, "loading didn't undo all that this tick changed", &parts_before);
    if (play->over) return;
    game->step(game->user, play->stage.frames, events);
    if (undone && tpi_hash_game(game, &play->parts) != after) {
        fail_sync_test(play, "this tick gave another state the second time", &parts_after);
    }
}

/* A tick leaves most of a state alone, and `memcmp` passes over that fastest. */
static int32_t count_differing_bytes(const uint8_t *a, const uint8_t *b, size_t size) {
    enum { STRETCH = 128 };
    int32_t count = 0;
    for (size_t first = 0; first < size; first += STRETCH) {
        size_t end = size - first < STRETCH ? size : first + STRETCH;
        if (memcmp(a + first, b + first, end - first) == 0) continue;
        for (size_t i = first; i < end; i++) count += a[i] != b[i];
    }
    return count;
}

/* Returns how many of the saved bytes the last tick changed, or else how many parts of the hash. */
static int32_t measure_activity(tpi_play *play, uint64_t last_hash, const tp_hash_parts *last_parts) {
    const tp_game *game = play->plan.game;
    int32_t changed = 0;
    if (!play->last_states) {
        for (int i = 0; i < play->parts.count && i < last_parts->count; i++) {
            changed += play->parts.parts[i].hash != last_parts->parts[i].hash;
        }
        return play->parts.count ? changed : play->result->outcome.hash != last_hash;
    }
    uint64_t ticks = play->result->outcome.ticks;
    tpi_save_game(game, play->last_states + ticks % 2 * game->save_size);
    return ticks > 1 ? count_differing_bytes(play->last_states, play->last_states + game->save_size, game->save_size)
                     : 0;
}

static void cover_monkey_tick(tpi_play *play, tpi_coverage *coverage) {
    const tp_game *game = play->plan.game;
    tpi_outcome *outcome = &play->result->outcome;
    uint64_t last_hash = outcome->hash;
    tp_hash_parts last_parts = play->parts;
    outcome->hash = tpi_hash_game(game, &play->parts);
    play->activity = measure_activity(play, last_hash, &last_parts);
    tpi_cover_tick(coverage, &play->stage.events);
    tpi_cover_state(coverage, outcome->hash);
    tpi_cover_goals(coverage, game);
    if (game->body) tpi_cover_place(coverage, game->body(game->user, 0).at);
}

static void check_game(tpi_play *play) {
    const tp_game *game = play->plan.game;
    tpi_outcome *outcome = &play->result->outcome;
    const char *broken = game->check ? game->check(game->user) : NULL;
    if (broken) fail_check(play, "an invariant is broken", broken);
    if (play->goal >= 0 && !play->met_at && game->goal(game->user, play->goal).done) play->met_at = outcome->ticks;
    tpi_coverage *coverage = tpi_coverage_of(play->result);
    if (coverage) cover_monkey_tick(play, coverage);
    if (!play->expected && !option(play, TPI_OPTION_RECORD)) return;
    if (!coverage) outcome->hash = tpi_hash_game(game, &play->parts);
    play->hashed = true;
    if (!play->expected) return;
    tp_error error;
    bool in_parts = play->parts.count && play->expected->parts.count;
    if (in_parts ? !tp_replay_verify_parts(play->replay, &play->parts, &error)
                 : !tp_replay_verify(play->replay, outcome->hash, &error)) {
        tpi_play_fail(play, TPI_FAILURE_OF_HASH, &error);
    }
}

/* The step may leave the heap locked, so the room that its tick will need is found first. */
static bool prepare_to_keep(tpi_play *play) {
    tpi_buffer *kept = &play->result->kept;
    if (play->plan.keeps == TPI_KEEP_TAPE) {
        return tpi_tape_write(&play->tape_writer, kept, play->plan.game, play->stage.frames);
    }
    if (kept->size && kept->capacity - kept->size <= RECORDER_HEADROOM && tpi_buffer_extend(kept, RECORDER_HEADROOM)) {
        tpi_buffer_remove(kept, kept->size - RECORDER_HEADROOM, RECORDER_HEADROOM);
    }
    return !kept->out_of_memory;
}

static void step_game(void *user) {
    tpi_play *play = user;
    const tp_game *game = play->plan.game;
    play->over = !make_frames(play);
    if (!play->over && !prepare_to_keep(play)) {
        tpi_play_fail(play, TPI_FAILURE_OF_FILE, &(tp_error){TP_ERROR_MEMORY, .message = "out of memory"});
    }
    if (play->over) return;
    memcpy(play->stage.before, play->stage.frames, (size_t)game->players * sizeof(tp_frame));
    play->unrecorded = true;
    play->result->outcome.ticks++;
    bool listens = !is_live(play) && !play->replay && !play->plan.way;
    tp_events *events = listens ? &play->stage.events : NULL;
    if (play->saved) {
        step_twice(play, events);
    } else {
        game->step(game->user, play->stage.frames, events);
    }
    if (!play->over) check_game(play);
}

/* A person is told at once of a recording that fails, and plays on. */
static void record_tick(tpi_play *play) {
    tpi_outcome *outcome = &play->result->outcome;
    const tp_frame *frames = play->stage.frames;
    bool wanted = play->unrecorded && play->recorder && !outcome->unsaved.code;
    play->unrecorded = false;
    if (!wanted) return;
    if (play->hashed && play->parts.count
            ? tp_record_parts(play->recorder, frames, &play->parts, &outcome->unsaved)
            : tp_record(play->recorder, frames, play->hashed ? &outcome->hash : NULL, &outcome->unsaved)) {
        return;
    }
    if (is_live(play) && !play->over) tpi_complain_of(play->plan.game, &outcome->unsaved);
    play->over |= !is_live(play);
}

/* ---- A search ---- */

static void end_search(tpi_play *play, tpi_finding finding) {
    tpi_outcome *outcome = &play->result->outcome;
    tp_error error = {0};
    play->over = true;
    outcome->found_way = finding == TPI_FOUND_GOAL || finding == TPI_FOUND_BROKEN_INVARIANT;
    if (finding == TPI_FOUND_BROKEN_INVARIANT) {
        const char *broken = play->plan.game->check(play->plan.game->user);
        fail_check(play, "an invariant is broken", broken ? broken : "it was only for a moment");
    } else if (finding == TPI_FOUND_BAD_SAVE) {
        tp_fail(&error, TP_ERROR_INVALID, NULL,
                "the save misses some of the state: the same input gives another hash "
                "after a load than from the start; try --monkey --sync-test");
    } else if (finding == TPI_FOUND_NO_DETERMINISM) {
        tp_fail(&error, TP_ERROR_INVALID, NULL,
                "the game isn't deterministic: the same input gave two hashes, or "
                "`start` doesn't reset everything");
    } else if (finding == TPI_FOUND_NO_MEMORY) {
        tp_fail(&error, TP_ERROR_MEMORY, NULL, "out of memory, with --memory %" PRIu32, play->plan.options.megabytes);
    } else if (!finding && play->goal >= 0) {
        tp_fail(&error, TP_ERROR_INVALID, NULL, "the explorer found no way to the goal \"%s\" in %" PRIu64 " ticks",
                option(play, TPI_OPTION_GOAL), outcome->ticks);
    }
    if (error.code)
        tpi_play_fail(play, error.code == TP_ERROR_MEMORY ? TPI_FAILURE_OF_FILE : TPI_FAILURE_OF_SEARCH, &error);
}

static void search(void *user) {
    tpi_play *play = user;
    const tpi_options *options = &play->plan.options;
    tpi_coverage *coverage = tpi_coverage_of(play->result);
    if (!play->explorer) {
        play->explorer = tpi_explorer_create(
            &(tpi_explorer_desc){&play->stage, coverage, &play->recorded_settings, play->plan.picture, options->seed,
                                 options->ticks, (size_t)options->megabytes << 20, play->goal, &play->result->kept});
    }
    tpi_finding finding = play->explorer ? tpi_explore(play->explorer) : TPI_FOUND_NO_MEMORY;
    play->result->outcome.ticks = coverage->ticks;
    double seconds = tpi_seconds_now() - play->began;
    bool out_of_time = option(play, TPI_OPTION_SECONDS) && seconds * 1000 >= options->time_limit;
    if (finding || out_of_time || coverage->ticks == options->ticks) end_search(play, finding);
    if (seconds < play->progress_shown + 0.2) return;
    play->progress_shown = seconds;
    int met = 0;
    for (int i = 0; i < coverage->goals.count; i++) met += coverage->goals.list[i].count > 0;
    tpi_show_progress(play->plan.game,
                      "seed %" PRIu64 ": %" PRIu64 " ticks in %d s, %" PRIu64 " states, %d of %d goals", options->seed,
                      coverage->ticks, (int)seconds, tpi_count_states(coverage), met, coverage->goals.count);
}

/* A crash may have come at any point, so this allocates nothing. */
static void keep_way(tpi_play *play) {
    tpi_outcome *outcome = &play->result->outcome;
    outcome->ticks = tpi_coverage_of(play->result)->ticks;
    outcome->found_way |= outcome->crash.kind != TPI_NO_CRASH;
    if (outcome->failure == TPI_FAILURE_OF_SCRIPT) outcome->failure = TPI_FAILURE_OF_SEARCH;
    play->result->kept.size = 0;
    if (outcome->found_way) tpi_explorer_write_way(play->explorer);
}

/* ---- A step of either ---- */

/* The game has left its last call by an exception or `longjmp`, so that tick was neither checked nor recorded. */
static void notice_escape(tpi_play *play) {
    if (!play->in_game || play->game_is_gone) return;
    fail_check(play, "the game didn't return to the runner", "it threw an exception or called longjmp");
    record_tick(play);
}

bool tpi_play_step(tpi_play *play, const tp_frame *live) {
    tpi_outcome *outcome = &play->result->outcome;
    notice_escape(play);
    if (!play->over && !play->started_twice) call_guarded(play, start_game_again, TPI_START_PATIENCE);
    if (play->over) return false;
    if (is_search(play)) {
        call_guarded(play, search, 1);
        return true;
    }
    play->live = is_live(play) ? live : NULL;
    play->hashed = false;
    call_guarded(play, step_game, 1);
    bool stepped = play->unrecorded;
    if (!outcome->crash.kind) record_tick(play);
    if (!play->over && outcome->ticks == play->plan.options.ticks) {
        play->over = true;
        outcome->cut_short = option(play, TPI_OPTION_TOUR) || option(play, TPI_OPTION_BOT);
    }
    return stepped;
}

/* ---- The end ---- */

static void check_last_state(void *user) {
    tpi_play *play = user;
    const tp_game *game = play->plan.game;
    tpi_outcome *outcome = &play->result->outcome;
    outcome->hash = tpi_hash_game(game, &play->parts);
    if (play->goal < 0 || outcome->failure || play->explorer) return;
    tp_goal goal = game->goal(game->user, play->goal);
    if (goal.done) return;
    tp_error error;
    if (play->met_at) {
        tp_fail(&error, TP_ERROR_INVALID, NULL, "the goal \"%s\" was met at tick %" PRIu64 ", and then lost", goal.name,
                play->met_at);
    } else {
        tp_fail(&error, TP_ERROR_INVALID, NULL, "the goal \"%s\" isn't met", goal.name);
    }
    snprintf(outcome->goal, sizeof outcome->goal, "%s", goal.name);
    tpi_play_fail(play, TPI_FAILURE_OF_GOAL, &error);
}

static void close_recorder(void *user) {
    tpi_play *play = user;
    tp_error *unsaved = &play->result->outcome.unsaved;
    record_tick(play);
    tp_recorder *recorder = play->recorder;
    play->recorder = NULL;
    tp_recorder_close(recorder, unsaved->code || !option(play, TPI_OPTION_RECORD) ? NULL : unsaved);
}

void tpi_play_quit(tpi_play *play, int exit_status) {
    /* The tick of a plain quit is left out, or its replay would fail there. That of a fatal error is wanted. */
    if (play->unrecorded && exit_status == 0) {
        play->unrecorded = false;
        play->result->outcome.ticks--;
    }
    play->over = play->game_is_gone = true;
}

static void fail_unfinished(tpi_play *play) {
    tp_error error = {TP_ERROR_INVALID, .message = "the run was stopped before its end"};
    bool watched = option(play, TPI_OPTION_WATCH) != NULL;
    if (watched) {
        tp_fail(&error, TP_ERROR_INVALID, NULL, "closed at tick %" PRIu64 ", before the run's end, so it hasn't passed",
                play->result->outcome.ticks);
    }
    tpi_play_fail(play, watched ? TPI_FAILURE_OF_WATCHER : TPI_FAILURE_OF_SCRIPT, &error);
}

void tpi_play_end(tpi_play *play) {
    tpi_outcome *outcome = &play->result->outcome;
    notice_escape(play);
    if (!play->over && !is_live(play)) fail_unfinished(play);
    if (play->started && !play->game_is_gone) call_guarded(play, check_last_state, 1);
    if (play->explorer) keep_way(play);
    outcome->seconds = tpi_seconds_now() - play->began;
    /* All is written before the recorder is freed, so a broken heap costs nothing there. */
    if (!outcome->crash.kind) tpi_guard_set_timeout(0);
    call_guarded(play, close_recorder, 1);
}

void tpi_play_destroy(tpi_play *play) {
    if (!play) return;
    const tp_game *game = play->plan.game;
    tp_replay_header own = {.settings = play->own_settings.list, .setting_count = play->own_settings.count};
    tpi_set_game_settings(game, &own, NULL);
    tp_replay_close(play->replay);
    tpi_buffer_free(&play->tape_writer.masks);
    tpi_explorer_destroy(play->explorer);
    tp_free(&game->allocator, play->last_states);
    tp_free(&game->allocator, play->saved);
    tp_free(&game->allocator, play);
}

/* The recording has no end yet, so it is read up to where it stops, and recorded again. */
static bool copy_recording(const tp_replay_desc *from, const char *path, tp_error *error) {
    tp_replay *replay = tp_replay_open(from, error);
    if (!replay) return false;
    tp_recorder_desc to = {*tp_replay_get_header(replay), path, .allocator = from->allocator};
    tp_recorder *recorder = tp_recorder_create(&to, error);
    for (const tp_replay_tick *tick; recorder && (tick = tp_replay_next(replay, NULL));) {
        if (tick->parts.count) {
            tp_record_parts(recorder, tick->frames, &tick->parts, NULL);
        } else {
            tp_record(recorder, tick->frames, tick->has_hash ? &tick->hash : NULL, NULL);
        }
    }
    bool copied = recorder && tp_recorder_close(recorder, error);
    tp_replay_close(replay);
    return copied;
}

bool tpi_play_save(tpi_play *play, const char *path, tp_error *error) {
    const char *recording = option(play, TPI_OPTION_RECORD) ? play->recording : NULL;
    const tpi_buffer *kept = &play->result->kept;
    if (!play->recorder) return tp_fail(error, TP_ERROR_INVALID, path, "nothing is being recorded");
    if (!play->result->outcome.ticks) return tp_fail(error, TP_ERROR_INVALID, path, "nothing has been played yet");
    if (recording && tp_same_file(recording, path)) {
        return tp_fail(error, TP_ERROR_INVALID, path, "this is the file that is being recorded");
    }
    record_tick(play);
    tp_replay_desc from = {recording, kept->bytes, kept->size, .allocator = play->plan.game->allocator};
    return tpi_check_replay_name(path, error) && tp_recorder_flush(play->recorder, error) &&
           copy_recording(&from, path, error);
}
