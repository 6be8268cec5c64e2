/* One tick of a play: get the frames, step the game, check it, and record. */
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "playtest/play.h"
#include "playtest/report.h"
#include "playtest/system.h"

bool tpi_play_fail(tpi_play *play, tpi_failure failure, const tp_error *error) {
    play->over = true;
    if (play->outcome.failure) return false;
    play->outcome.failure = failure;
    play->outcome.error = *error;
    snprintf(play->stage.caption, sizeof play->stage.caption, "%s", error->message);
    return false;
}

static bool fail_in_game(tpi_play *play, const char *what, const char *detail) {
    tp_error error;
    tp_fail(&error, TP_ERROR_INVALID, NULL, "%s: %s", what, detail);
    return tpi_play_fail(play, TPI_FAILURE_IN_GAME, &error);
}

void tpi_play_guarded(tpi_play *play, void (*job)(void *play)) {
    const char *crash = tpi_guarded(job, play);
    if (crash) fail_in_game(play, "the game crashed", crash);
}

static bool take_replay_frames(tpi_play *play) {
    tp_error error;
    const tp_replay_tick *tick = tp_replay_next(play->replay, &error);
    if (!tick) return error.code && tpi_play_fail(play, TPI_FAILURE_OF_FILE, &error);
    memcpy(play->stage.frames, tick->frames, (size_t)play->plan.game->players * sizeof(tp_frame));
    return true;
}

static bool run_script(tpi_play *play) {
    tpi_stage *stage = &play->stage;
    const tpi_options *options = &play->plan.options;
    if (options->given[TPI_OPTION_MONKEY]) {
        for (int i = 0; i < stage->game->players; i++) tpi_monkey_play(&play->monkeys[i], stage, i);
        return true;
    }
    bool goes_on =
        options->given[TPI_OPTION_TOUR] ? tpi_tour_play(&play->tour, stage) : tpi_bot_play(&play->bot, stage);
    if (goes_on && play->outcome.ticks == TPI_SCRIPT_TICKS && !options->given[TPI_OPTION_TICKS]) {
        tp_fail(&stage->fault, TP_ERROR_LIMIT, options->given[TPI_OPTION_TOUR],
                "it is past the limit of %d ticks; give --ticks to play longer", TPI_SCRIPT_TICKS);
    }
    if (!stage->fault.code) return goes_on;
    if (stage->failed_goal) {
        const char *name = stage->game->goal(stage->game->user, stage->failed_goal - 1).name;
        snprintf(play->outcome.goal, sizeof play->outcome.goal, "%s", name);
    }
    tpi_failure failure = stage->failed_goal ? TPI_FAILURE_OF_GOAL : TPI_FAILURE_OF_SCRIPT;
    return tpi_play_fail(play, stage->bad_input ? TPI_FAILURE_OF_FILE : failure, &stage->fault);
}

/* Live edges are worked out afresh too, as a game that pauses leaves some of its input's ticks out. */
static bool make_frames(tpi_play *play) {
    const tp_game *game = play->plan.game;
    const tpi_options *options = &play->plan.options;
    tpi_stage *stage = &play->stage;
    for (int i = 0; i < game->players; i++) {
        stage->frames[i] = play->live ? play->live[i] : tp_schema_default_frame(game->schema);
        if (!play->live) stage->frames[i].absent = i > 0;
    }
    if (!options->live && !run_script(play)) return false;
    for (int i = 0; i < game->players; i++) {
        tp_frame_follow(&stage->frames[i], &stage->before[i]);
        if (options->live || !game->attach || stage->frames[i].absent) continue;
        tp_random *random = options->given[TPI_OPTION_MONKEY] ? &play->monkeys[i].attachments : NULL;
        game->attach(game->user, i, &stage->frames[i], random);
    }
    return true;
}

static bool step_twice(tpi_play *play, tp_events *events) {
    const tp_game *game = play->plan.game;
    uint64_t before = game->hash(game->user);
    game->save ? game->save(game->user, play->saved) : (void)memcpy(play->saved, game->user, game->save_size);
    game->step(game->user, play->stage.frames, NULL);
    uint64_t after = game->hash(game->user);
    game->load ? game->load(game->user, play->saved) : (void)memcpy(game->user, play->saved, game->save_size);
    if (game->hash(game->user) != before) {
        return fail_in_game(play, "the sync test failed", "loading didn't undo all that this tick changed");
    }
    game->step(game->user, play->stage.frames, events);
    return game->hash(game->user) == after ||
           fail_in_game(play, "the sync test failed", "this tick gave another state the second time");
}

static void check_game(tpi_play *play) {
    const tp_game *game = play->plan.game;
    const char *broken = game->check ? game->check(game->user) : NULL;
    if (broken) fail_in_game(play, "an invariant is broken", broken);
    if (play->goal >= 0 && !play->met_at && game->goal(game->user, play->goal).done) play->met_at = play->outcome.ticks;
    if (!play->replay && !play->plan.options.given[TPI_OPTION_RECORD]) return;
    tp_error error;
    play->outcome.hash = game->hash(game->user);
    play->hashed = true;
    if (play->replay && !tp_replay_verify(play->replay, play->outcome.hash, &error)) {
        tpi_play_fail(play, TPI_FAILURE_OF_HASH, &error);
    }
}

static void step_game(void *work) {
    tpi_play *play = work;
    const tp_game *game = play->plan.game;
    const char *const *given = play->plan.options.given;
    play->over = !(play->replay ? take_replay_frames(play) : make_frames(play));
    if (play->over) return;
    memcpy(play->stage.before, play->stage.frames, (size_t)game->players * sizeof(tp_frame));
    play->stepped = true;
    play->outcome.ticks++;
    tp_events *events = given[TPI_OPTION_TOUR] || given[TPI_OPTION_BOT] ? &play->stage.events : NULL;
    if (!play->saved) game->step(game->user, play->stage.frames, events);
    if (!play->saved || step_twice(play, events)) check_game(play);
}

/* A person is told at once, and plays on. */
static void record_tick(tpi_play *play) {
    tp_error *unsaved = &play->outcome.unsaved;
    const uint64_t *hash = play->hashed ? &play->outcome.hash : NULL;
    if (unsaved->code || tp_record(play->recorder, play->stage.frames, hash, unsaved)) return;
    if (play->journal.out_of_memory) tp_fail(unsaved, TP_ERROR_MEMORY, NULL, "out of memory");
    if (play->plan.options.live) tpi_complain_of(play->plan.game, unsaved);
    play->over |= !play->plan.options.live;
}

bool tpi_play_step(tpi_play *play, const tp_frame *live) {
    if (play->over) return false;
    const tpi_options *options = &play->plan.options;
    play->live = options->live ? live : NULL;
    play->stepped = play->hashed = false;
    tpi_play_guarded(play, step_game);
    if (play->stepped && play->recorder) record_tick(play);
    if (!play->over && play->outcome.ticks == options->ticks) {
        play->over = true;
        play->outcome.cut_short = options->given[TPI_OPTION_TOUR] || options->given[TPI_OPTION_BOT];
    }
    return play->stepped;
}
