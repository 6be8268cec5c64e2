/* One game, played once from its start: frames come from a person, a replay or a script, and every tick is checked. */
#ifndef TICKPOINT_PLAYTEST_PLAY_H
#define TICKPOINT_PLAYTEST_PLAY_H

#include <tickpoint/replay.h>

#include "base/buffer.h"
#include "playtest/options.h"
#include "playtest/tour.h"

enum { TPI_PATH_SIZE = 1024 };

typedef enum tpi_failure {
    TPI_NO_FAILURE,
    TPI_FAILURE_IN_GAME,   /* a crash, an invariant or the sync test, which the frames alone bring back */
    TPI_FAILURE_OF_GOAL,   /* which the frames and --goal bring back */
    TPI_FAILURE_OF_SCRIPT, /* a tour that waited in vain */
    TPI_FAILURE_OF_HASH,   /* the replay differs */
    TPI_FAILURE_OF_FILE    /* bad input, or output that can't be written */
} tpi_failure;

/* Plain data, so that it can come back from another process. */
typedef struct tpi_outcome {
    uint64_t seed, ticks, hash;
    tpi_failure failure;
    tp_error error;
    char goal[TPI_WORD_SIZE];   /* that failed */
    char replay[TPI_PATH_SIZE]; /* the file that holds the failure, or empty */
    tp_error unsaved;           /* why there is none, or why the recording isn't whole */
    bool cut_short;             /* --ticks came before the end of a tour or bot */
    bool tick_unknown;          /* the process died, and took the count with it */
} tpi_outcome;

typedef struct tpi_plan {
    const tp_game *game;
    tpi_options options;
    tpi_text text; /* the tour's, or a replay's bytes in place of its file */
} tpi_plan;

typedef struct tpi_play {
    tpi_plan plan;
    bool started, over;
    tpi_outcome outcome;
    const tp_frame *live;
    bool stepped;    /* the frames of this tick have reached the game */
    bool hashed;     /* and the outcome has the hash after it */
    int goal;        /* of --goal, or -1 */
    uint64_t met_at; /* the first tick after which that held, counted from 1 */
    void *saved;     /* for the sync test */
    tp_replay *replay;
    tp_recorder *recorder;
    tpi_buffer journal; /* what a script plays is recorded here when there is no --record, in case it fails */
    tpi_stage stage;
    tpi_tour tour;
    tpi_bot bot;
    tpi_monkey monkeys[TP_MAX_PLAYERS];
} tpi_play;

/* Starts the game. Returns NULL, with the outcome, if there is nothing to play. What the plan points to must last. */
tpi_play *tpi_play_create(const tpi_plan *plan, tpi_outcome *outcome);

/* Returns whether the game stepped. */
bool tpi_play_step(tpi_play *play, const tp_frame *live);

/* Ends the play with this failure, unless it has one. Returns false. */
bool tpi_play_fail(tpi_play *play, tpi_failure failure, const tp_error *error);

/* Calls a job with the play, and takes a crash in it as a failure. */
void tpi_play_guarded(tpi_play *play, void (*job)(void *play));

/* Closes the recording, leaves the replay of a failure, and frees the play. */
tpi_outcome tpi_play_finish(tpi_play *play);

/* Plays from start to finish, apart from this process where it can. */
tpi_outcome tpi_play_apart(const tpi_plan *plan, bool quiet);

/* Writes what has been recorded so far to another file. */
bool tpi_play_save(tpi_play *play, const char *path, tp_error *error);

#endif
