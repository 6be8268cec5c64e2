#include "playtest/worker.h"

#include <stdlib.h>

static void flush_all(void *unused) {
    (void)unused;
    fflush(NULL);
}

void tpi_flush_output(void) {
    tpi_guarded(flush_all, NULL, 1);
}

void tpi_flush_and_exit(int status) {
    tpi_flush_output();
    tpi_guard_exit(status);
}

static bool send_buffer(const tpi_process *to, const tpi_buffer *buffer) {
    size_t size = buffer ? buffer->size : 0;
    return tpi_process_send(to, &size, sizeof size) && (!size || tpi_process_send(to, buffer->bytes, size));
}

static bool receive_buffer(const tpi_process *from, tpi_buffer *buffer) {
    size_t size = buffer->size = 0;
    if (!tpi_process_receive(from, &size, sizeof size)) return false;
    void *room = size ? tpi_buffer_extend(buffer, size) : NULL;
    return !size || (room && tpi_process_receive(from, room, size));
}

bool tpi_send_result(const tpi_process *to, const tpi_result *result) {
    bool is_wanted = result->outcome.failure || result->outcome.found_way || result->outcome.way_ticks;
    return tpi_process_send(to, &result->outcome, sizeof result->outcome) &&
           send_buffer(to, is_wanted ? &result->kept : NULL) && send_buffer(to, &result->coverage);
}

bool tpi_receive_result(const tpi_process *from, tpi_result *result) {
    /* A standby is timed, but not for the wait, as the play has a timeout of its own. */
    tpi_guard_beat(TPI_ENDLESS_PATIENCE);
    bool answered = tpi_process_receive(from, &result->outcome, sizeof result->outcome);
    tpi_guard_beat(TPI_START_PATIENCE);
    return answered && receive_buffer(from, &result->kept) && receive_buffer(from, &result->coverage);
}

static int count_declarations(const tp_game *game) {
    return tp_schema_action_count(game->schema) + tp_schema_kind_count(game->schema);
}

/* Leaves the play, which has ended, or NULL in `play`, where it also is all the while. */
static void play_job(const tpi_plan *run_plan, const tpi_job *job, const tpi_buffer *tape, tpi_result *result,
                     tpi_play **play) {
    tpi_plan plan = *run_plan;
    if (*job->replay) {
        plan.options = tpi_options_for_replay(&run_plan->options, job->replay, job->goal);
        plan.options.ticks = job->ticks;
        plan.options.step_timeout = job->step_timeout;
    } else {
        plan.options = tpi_options_for_seed(&run_plan->options, job->seed);
    }
    if (job->plays_tape && *job->replay) plan.tape = tape;
    if (job->plays_tape && !*job->replay) {
        plan.way = tape;
        plan.options.ticks = UINT64_MAX;
    }
    plan.edit = job->edit;
    plan.keeps = job->keeps;
    *play = tpi_play_create(&plan, result);
    if (!*play) return;
    tpi_play_start(*play);
    int declared = count_declarations(plan.game);
    while (tpi_play_step(*play, NULL)) continue;
    tpi_play_end(*play);
    if (plan.way) result->outcome.way_ticks = result->outcome.ticks;
    result->outcome.spent_worker = count_declarations(plan.game) != declared;
}

typedef struct service {
    tpi_process parent;
    tpi_play *play;
    tpi_result result;
} service;

/* Returns whether the worker can take another job. */
static bool answer(service *state) {
    tpi_outcome *outcome = &state->result.outcome;
    outcome->spent_worker |= outcome->crash.kind != TPI_NO_CRASH;
    tpi_flush_output();
    return tpi_send_result(&state->parent, &state->result) && !outcome->spent_worker;
}

static void on_workers_last_call(void *user, const tpi_crash *crash) {
    service *state = user;
    if (!state->play) return;
    tpi_play_crash(state->play, crash);
    tpi_play_end(state->play);
    answer(state);
}

static _Noreturn void serve(const tpi_plan *plan, const tpi_process *parent) {
    tpi_buffer tape = {&plan->game->allocator};
    /* The game may throw an exception past this frame, and exit only then. */
    static service state;
    state = (service){*parent, .result = tpi_result_for(plan->game)};
    tpi_guard_start(&(tpi_guard_desc){.last_call = on_workers_last_call, .user = &state});
    for (tpi_job job; tpi_process_receive(parent, &job, sizeof job) && receive_buffer(parent, &tape);) {
        play_job(plan, &job, &tape, &state.result, &state.play);
        if (!answer(&state)) break;
        tpi_play_destroy(state.play);
        state.play = NULL;
    }
    tpi_guard_exit(EXIT_SUCCESS);
}

void tpi_worker_serve_if_respawned(const tpi_plan *plan) {
    tpi_process parent;
    if (tpi_process_adopt(&parent)) serve(plan, &parent);
}

static void fork_worker(tpi_worker *worker) {
    if (tpi_process_fork(&worker->process, worker->quiet)) serve(worker->plan, &worker->process);
}

bool tpi_worker_start(tpi_worker *worker) {
    const tpi_options *options = &worker->plan->options;
    if (tpi_process_has_threads()) {
        tpi_process_respawn(&worker->process, options->argc, options->argv, worker->quiet);
    } else {
        fork_worker(worker);
    }
    return worker->process.id != 0;
}

void tpi_worker_play(tpi_worker *worker, const tpi_job *job, const tpi_buffer *tape, tpi_result *result) {
    if (!worker->process.id && !tpi_worker_start(worker)) fork_worker(worker);
    if (!worker->process.id) {
        tpi_play *play = NULL;
        play_job(worker->plan, job, tape, result, &play);
        tpi_play_destroy(play);
        return;
    }
    double began = tpi_seconds_now();
    bool lived = tpi_process_send(&worker->process, job, sizeof *job) &&
                 send_buffer(&worker->process, job->plays_tape ? tape : NULL) &&
                 tpi_receive_result(&worker->process, result);
    if (!lived) {
        bool full = result->kept.out_of_memory || result->coverage.out_of_memory;
        result->coverage.size = 0;
        result->outcome = (tpi_outcome){.seed = job->seed,
                                        .seconds = tpi_seconds_now() - began,
                                        .failure = full ? TPI_FAILURE_OF_FILE : TPI_FAILURE_OF_PROCESS};
        tp_fail(&result->outcome.error, full ? TP_ERROR_MEMORY : TP_ERROR_INVALID, NULL, "%s",
                full ? "out of memory" : "the game's process exited or was killed");
    }
    if (!lived || result->outcome.spent_worker) tpi_worker_stop(worker);
}

void tpi_worker_stop(tpi_worker *worker) {
    tpi_process_end(&worker->process);
}
