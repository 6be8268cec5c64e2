/* One game, played once from its start: frames come from a person, a replay or a script, and every tick is checked. */
#ifndef TICKPOINT_PLAYTEST_PLAY_H
#define TICKPOINT_PLAYTEST_PLAY_H

#include "playtest/bot.h"
#include "playtest/explore.h"
#include "playtest/guard.h"
#include "playtest/monkey.h"
#include "playtest/options.h"
#include "playtest/tape.h"
#include "playtest/tour.h"

typedef enum tpi_failure {
    TPI_NO_FAILURE,
    TPI_FAILURE_IN_GAME,    /* a crash, an exit, a hang, an invariant or the sync test, which the frames bring back */
    TPI_FAILURE_OF_GOAL,    /* which the frames and --goal bring back */
    TPI_FAILURE_OF_SCRIPT,  /* a tour that waited in vain, or an unwatched script that was stopped before its end */
    TPI_FAILURE_OF_SEARCH,  /* the explorer didn't reach its goal, or can't rely on the game */
    TPI_FAILURE_OF_PROCESS, /* it died, and took the tick and the replay with it */
    TPI_FAILURE_OF_HASH,    /* the replay differs */
    TPI_FAILURE_OF_WATCHER, /* a person closed the window before the end of a script, so there is nothing to repeat */
    TPI_FAILURE_OF_FILE     /* bad input, or output that can't be written */
} tpi_failure;

/* Plain data, so that it can come back from another process. */
typedef struct tpi_outcome {
    uint64_t seed, ticks, hash;
    double seconds;
    tpi_failure failure;
    uint64_t failed_at; /* the tick; only a person plays on past it */
    tp_error error;
    tpi_crash crash;
    char goal[TPI_WORD_SIZE];   /* that failed */
    char replay[TPI_PATH_SIZE]; /* the file that holds the failure, or empty */
    tp_error unsaved;           /* why there is none, or why the recording isn't whole */
    bool cut_short;             /* --ticks came before the end of a tour or bot */
    bool spent_worker;          /* the game crashed, or declared something in a step, which `start` can't take back */
    bool found_way;     /* the explorer has kept the moves to a failure or its goal, and they are yet to be played */
    uint64_t way_ticks; /* how long those took */
} tpi_outcome;

/* Returns whether it failed in a way that leaves a replay. */
bool tpi_failed_in_play(const tpi_outcome *outcome);

typedef enum tpi_keeps { TPI_KEEP_AS_ASKED, TPI_KEEP_TAPE, TPI_KEEP_REPLAY } tpi_keeps;

typedef struct tpi_plan {
    const tp_game *game;
    tpi_options options;
    tpi_text tour;
    tpi_picture picture;

    /* For the shrinker, a replay gives only the seed and the settings, or the frames without their hashes. */
    const tpi_buffer *tape; /* played in place of the replay's frames; may be NULL */
    const tpi_buffer *way;  /* the explorer's moves, played in place of a search; may be NULL */
    tpi_tape_edit edit;
    tpi_keeps keeps;
} tpi_plan;

/* What a play leaves. With no --record, `kept` has the replay of a script in case it fails, or what the plan keeps. */
typedef struct tpi_result {
    tpi_outcome outcome;
    tpi_buffer kept;
    tpi_buffer coverage; /* a `tpi_coverage`, from the monkey or the explorer; otherwise empty */
} tpi_result;

/* Starts a result with no bytes, and frees one. */
tpi_result tpi_result_for(const tp_game *game);
void tpi_result_free(tpi_result *result);

/* Returns NULL if there is none. */
tpi_coverage *tpi_coverage_of(const tpi_result *result);

typedef struct tpi_play {
    tpi_plan plan;
    tpi_result *result;
    bool started, started_twice, over;
    bool in_game;        /* a call of the game hasn't returned yet */
    bool game_is_gone;   /* it has crashed or is exiting, so it mustn't be called */
    uint64_t first_hash; /* of the game as it was first started */
    double began;
    tpi_game_settings own_settings, recorded_settings;

    const tp_frame *live;
    const tp_replay_tick *expected; /* the replay's tick, while its hash is to be checked */
    bool unrecorded;                /* the frames of this tick have reached the game, and not yet the recorder */
    bool hashed;                    /* the outcome and `parts` have the hash after them */
    tp_hash_parts parts;
    int goal;        /* of --goal, or -1 */
    uint64_t met_at; /* the first tick after which that held, counted from 1 */
    void *saved;     /* for the sync test */
    tp_replay *replay;
    tp_recorder *recorder;
    char recording[TPI_PATH_SIZE]; /* the whole path of --record, as the game may change its working folder */
    tpi_tape_reader tape_reader;
    tpi_tape_writer tape_writer;

    tpi_stage stage;
    tpi_tour tour;
    tpi_bot bot;
    tpi_monkey monkeys[TP_MAX_PLAYERS];
    int32_t activity;     /* how much changed in the last tick, for the monkey */
    uint8_t *last_states; /* two saved ones, by which that is measured */
    tpi_explorer *explorer;
    double progress_shown;
    size_t way_move;
    int32_t way_tick;
} tpi_play;

/* Returns NULL, with the cause in the result, if it is out of memory. The result, and what the plan points to, must
 * outlast the play. */
tpi_play *tpi_play_create(const tpi_plan *plan, tpi_result *result);

/* Starts the game. If it can't, the play is over at once. */
void tpi_play_start(tpi_play *play);

/* Plays a tick, or a burst of a search. Returns whether the game stepped. */
bool tpi_play_step(tpi_play *play, const tp_frame *live);

/* Each ends the play with this failure, unless it has one. */
void tpi_play_fail(tpi_play *play, tpi_failure failure, const tp_error *error);
void tpi_play_crash(tpi_play *play, const tpi_crash *crash);

/* Ends the play of a person whose game calls `exit`, perhaps in its step. The game isn't called again. */
void tpi_play_quit(tpi_play *play, int exit_status);

/* Completes the result and the recording. It is safe after any crash, which `tpi_play_destroy` is not. */
void tpi_play_end(tpi_play *play);

/* The play may be NULL. */
void tpi_play_destroy(tpi_play *play);

/* Writes what has been recorded so far to another file. */
bool tpi_play_save(tpi_play *play, const char *path, tp_error *error);

#endif
