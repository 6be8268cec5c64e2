/* Plays in another process, so that one play can't spoil the next, whatever the game does. */
#ifndef TICKPOINT_PLAYTEST_WORKER_H
#define TICKPOINT_PLAYTEST_WORKER_H

#include "playtest/play.h"
#include "playtest/process.h"

/* How a play differs from the run's plan. It is plain data, as a respawned worker has only the command line. */
typedef struct tpi_job {
    uint64_t seed; /* of a range, where there is no replay */

    char replay[TPI_PATH_SIZE], goal[TPI_WORD_SIZE];
    uint64_t ticks;
    int32_t step_timeout;
    bool plays_tape; /* with no replay, that is the explorer's way */
    tpi_tape_edit edit;
    tpi_keeps keeps;
} tpi_job;

/* It starts all zero but for the first two. It serves job after job, until one spends it. */
typedef struct tpi_worker {
    const tpi_plan *plan;
    bool quiet; /* what the game prints is dropped */
    tpi_process process;
} tpi_worker;

/* Starts a worker that has all the threads that the game has now. Returns false if there can be none. */
bool tpi_worker_start(tpi_worker *worker);

/* Does a job. If no worker is running and none can start, it makes do with one that lacks the game's other threads, or
 * else with this process. `tape` is read if the job plays one. */
void tpi_worker_play(tpi_worker *worker, const tpi_job *job, const tpi_buffer *tape, tpi_result *result);

void tpi_worker_stop(tpi_worker *worker);

/* In a process that was respawned as a worker, serves jobs and never returns. */
void tpi_worker_serve_if_respawned(const tpi_plan *plan);

/* Passes a result to another process, without using the heap, and takes it there. */
bool tpi_send_result(const tpi_process *to, const tpi_result *result);
bool tpi_receive_result(const tpi_process *from, tpi_result *result);

/* Writes out what the game has printed, if it can, and ends the process with no call of its exit handlers. */
_Noreturn void tpi_flush_and_exit(int status);

/* Writes out what the game has printed, unless a crash has left that impossible. */
void tpi_flush_output(void);

#endif
