/* The start and the end of a play, and its files. */
#include "playtest/play.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "playtest/edit.h"
#include "playtest/report.h"
#include "playtest/system.h"

static bool open_replay(tpi_play *play, tp_error *error) {
    const tpi_plan *plan = &play->plan;
    const tp_game *game = plan->game;
    const char *path = plan->options.given[TPI_OPTION_REPLAY];
    tp_replay_desc desc = {path, plan->text.start, plan->text.length, .allocator = game->allocator};
    desc.schema = game->schema;
    if (!plan->text.start) desc.log = tpi_error_log(game);
    play->replay = tp_replay_open(&desc, error);
    if (!play->replay) return false;
    const tp_replay_header *header = tp_replay_get_header(play->replay);
    if (*header->game && !tpi_same_name(game->name, header->game)) {
        return tp_fail(error, TP_ERROR_INVALID, path, "this is a replay of %s, not of %s", header->game, game->name);
    }
    if (header->players > game->players) {
        return tp_fail(error, TP_ERROR_INVALID, path, "the replay has %d players, and the game has %d", header->players,
                       game->players);
    }
    if (*header->version && game->version && !tpi_same_name(game->version, header->version)) {
        tp_log_write(&desc.log, "%s: recorded with version %s; this is %s", path, header->version, game->version);
    }
    play->outcome.seed = header->seed;
    return true;
}

static bool open_recording(tpi_play *play, tp_error *error) {
    const tp_game *game = play->plan.game;
    const char *path = play->plan.options.given[TPI_OPTION_RECORD];
    if (!path && (play->plan.options.live || play->replay)) return true;
    tp_recorder_desc desc = {.header = {game->schema, game->name, game->version, play->outcome.seed, game->players},
                             .path = path,
                             .write = path ? NULL : tpi_buffer_write,
                             .user = &play->journal,
                             .allocator = game->allocator};
    play->recorder = tp_recorder_create(&desc, error);
    if (play->journal.out_of_memory) return tp_fail(error, TP_ERROR_MEMORY, NULL, "out of memory");
    return play->recorder != NULL;
}

/* Names are looked up in the started game, and before any file is replaced. */
static bool start_script(tpi_play *play, tp_error *error) {
    const tp_game *game = play->plan.game;
    const char *const *given = play->plan.options.given;
    play->goal = given[TPI_OPTION_GOAL] ? tpi_find_goal(game, given[TPI_OPTION_GOAL], error) : -1;
    if (given[TPI_OPTION_GOAL] && play->goal < 0) return false;
    play->bot = (tpi_bot){.clicks = tpi_same_name(given[TPI_OPTION_BOT], "seek_click"), .last_goal = play->goal + 1};
    for (int i = 0; i < game->players; i++) {
        tpi_monkey_start(&play->monkeys[i], game, play->outcome.seed, i);
        play->stage.before[i] = tp_schema_default_frame(game->schema);
        play->stage.before[i].absent = i > 0;
    }
    return !given[TPI_OPTION_TOUR] || tpi_tour_start(&play->tour, game, given[TPI_OPTION_TOUR], play->plan.text, error);
}

static void start_game(void *work) {
    tpi_play *play = work;
    const tp_game *game = play->plan.game;
    tp_error error;
    game->start(game->user, play->outcome.seed);
    play->started = start_script(play, &error) && open_recording(play, &error);
    if (!play->started) tpi_play_fail(play, TPI_FAILURE_OF_FILE, &error);
}

tpi_play *tpi_play_create(const tpi_plan *plan, tpi_outcome *outcome) {
    const tp_game *game = plan->game;
    *outcome = (tpi_outcome){.seed = plan->options.seed, .failure = TPI_FAILURE_OF_FILE};
    tpi_play *play = tp_allocate(&game->allocator, 1, sizeof *play, &outcome->error);
    if (!play) return NULL;
    play->plan = *plan;
    play->outcome.seed = plan->options.seed;
    play->stage.game = game;
    play->journal.allocator = &game->allocator;
    play->over = !plan->options.ticks;

    tp_error error = {0};
    if (plan->options.given[TPI_OPTION_SYNC_TEST])
        play->saved = tp_allocate(&game->allocator, 1, game->save_size, &error);
    if (error.code || (plan->options.given[TPI_OPTION_REPLAY] && !open_replay(play, &error))) {
        tpi_play_fail(play, TPI_FAILURE_OF_FILE, &error);
    } else {
        tpi_play_guarded(play, start_game);
    }
    if (play->started) return play;
    *outcome = tpi_play_finish(play);
    return NULL;
}

bool tpi_play_save(tpi_play *play, const char *path, tp_error *error) {
    const char *recording = play->plan.options.given[TPI_OPTION_RECORD];
    if (!play->recorder) return tp_fail(error, TP_ERROR_INVALID, path, "nothing is being recorded");
    if (recording && tpi_same_file(recording, path)) {
        return tp_fail(error, TP_ERROR_INVALID, path, "this is the file that is being recorded");
    }
    if (!tp_recorder_flush(play->recorder, error)) {
        return play->journal.out_of_memory && tp_fail(error, TP_ERROR_MEMORY, path, "out of memory");
    }
    tp_replay_desc from = {recording, play->journal.bytes, play->journal.size};
    return tpi_edit_replay(play->plan.game, from, NULL, (tp_recorder_desc){.path = path}, NULL, error);
}

static void name_failure_file(const tpi_play *play, char path[TPI_PATH_SIZE]) {
    char name[TPI_WORD_SIZE];
    tpi_name_play(&play->plan.options, play->outcome.seed, name);
    snprintf(path, TPI_PATH_SIZE, "%s-%s.failed.tpr", play->plan.game->name, name);
    for (char *letter = path; *letter; letter++) {
        if (strchr(" /\\:", *letter)) *letter = '-';
    }
}

static void leave_replay(tpi_play *play) {
    tpi_outcome *outcome = &play->outcome;
    const char *const *given = play->plan.options.given;
    const char *path = given[TPI_OPTION_REPLAY] ? given[TPI_OPTION_REPLAY] : given[TPI_OPTION_RECORD];
    if (path) {
        snprintf(outcome->replay, sizeof outcome->replay, "%s", path);
    } else if (play->recorder) {
        name_failure_file(play, outcome->replay);
        if (!tpi_play_save(play, outcome->replay, &outcome->unsaved)) outcome->replay[0] = '\0';
    }
}

static void take_last_hash(void *work) {
    tpi_play *play = work;
    const tp_game *game = play->plan.game;
    play->outcome.hash = game->hash(game->user);
    if (play->goal < 0) return;
    tp_goal goal = game->goal(game->user, play->goal);
    if (goal.done || play->outcome.failure) return;
    tp_error error;
    if (play->met_at) {
        tp_fail(&error, TP_ERROR_INVALID, NULL, "the goal \"%s\" was met at tick %" PRIu64 ", and then lost", goal.name,
                play->met_at);
    } else {
        tp_fail(&error, TP_ERROR_INVALID, NULL, "the goal \"%s\" isn't met", goal.name);
    }
    snprintf(play->outcome.goal, sizeof play->outcome.goal, "%s", goal.name);
    tpi_play_fail(play, TPI_FAILURE_OF_GOAL, &error);
}

tpi_outcome tpi_play_finish(tpi_play *play) {
    const tp_allocator *allocator = &play->plan.game->allocator;
    if (play->started) tpi_play_guarded(play, take_last_hash);
    tpi_failure failure = play->outcome.failure;
    if (play->started && failure && failure <= TPI_FAILURE_OF_SCRIPT) leave_replay(play);
    bool to_file = play->plan.options.given[TPI_OPTION_RECORD] != NULL;
    tp_recorder_close(play->recorder, to_file ? &play->outcome.unsaved : NULL);
    tpi_outcome outcome = play->outcome;
    tp_replay_close(play->replay);
    tpi_buffer_free(&play->journal);
    tp_free(allocator, play->saved);
    tp_free(allocator, play);
    return outcome;
}

typedef struct whole_play {
    const tpi_plan *plan;
    tpi_outcome outcome;
} whole_play;

static void play_whole(void *work) {
    whole_play *whole = work;
    tpi_play *play = tpi_play_create(whole->plan, &whole->outcome);
    if (!play) return;
    while (tpi_play_step(play, NULL)) continue;
    whole->outcome = tpi_play_finish(play);
}

tpi_outcome tpi_play_apart(const tpi_plan *plan, bool quiet) {
    whole_play whole = {plan};
    if (tpi_isolated(play_whole, &whole, sizeof whole, quiet)) return whole.outcome;
    tpi_outcome died = {.seed = plan->options.seed, .failure = TPI_FAILURE_IN_GAME, .tick_unknown = true};
    tp_fail(&died.error, TP_ERROR_INVALID, NULL, "the game's process exited or was killed");
    return died;
}
