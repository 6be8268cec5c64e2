/* A crash of the game's own thread jumps back to `tpi_guarded`. Another thread that fails leaves a note, signals the
 * game's, and sleeps for good. A timer finds hangs. Those two interrupt the game anywhere, perhaps in a wait whose
 * clean-up a jump would run and get stuck in, so they make the last call from where they are. So does an exit, as an
 * exception may have left the guarded call long before. */
#include "playtest/guard.h"

#if !defined(_WIN32) && !defined(__EMSCRIPTEN__)

#include <errno.h>
#include <pthread.h>
#include <setjmp.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/time.h>
#include <time.h>
#include <unistd.h>

#include "playtest/process.h"

#ifdef __linux__
#include <sys/syscall.h>
#define EXIT_CALL SYS_exit_group
#elif defined(__APPLE__)
#include <sys/syscall.h>
#define EXIT_CALL SYS_exit
/* `syscall` is deprecated there, but has no successor that a signal handler can use. */
#pragma GCC diagnostic ignored "-Wdeprecated-declarations"
#endif

#if defined(__GLIBC__) || defined(__APPLE__)
#include <execinfo.h>
#else
#define backtrace(calls, most) ((void)(calls), 0)
#endif

enum {
    CRASH_SIGNALS = 6,
    HANDLER_STACK_SIZE = 1 << 20,
    MOST_CALLS = 128,
    CALLS_IN_A_PLACE = 12,   /* enough to see past the handler and the C library's `assert` */
    ALARMS_IN_A_TIMEOUT = 4, /* a process that was stopped gets only one on waking, so that is no hang */
    SECONDS_TO_BE_HEARD = 5
};

static const int crash_signals[CRASH_SIGNALS] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT, SIGTRAP};

typedef struct crash_note {
    tpi_crash crash;
    volatile int depth;
    void *calls[MOST_CALLS];
} crash_note;

enum { NOTE_EMPTY, NOTE_BEING_WRITTEN, NOTE_READY, NOTE_TAKEN };

static struct {
    tpi_guard_desc desc;
    bool on, hears_exit;
    pid_t process;
    pthread_t thread;
    pthread_key_t thread_end; /* only its destructor is wanted */
    struct sigaction usual_actions[CRASH_SIGNALS], usual_alarm;
    stack_t usual_stack;
    sigset_t usual_mask;
    int start_depth; /* of the stack, when the guard started */
    bool timing;
    volatile bool has_failed; /* so only the runner's own calls are left, and those can be jumped out of */

    sigjmp_buf *volatile landing;
    volatile sig_atomic_t alarms_left;
    crash_note own, other;
    atomic_int other_state;
} guard;

static bool on_game_thread(void) {
    return pthread_equal(pthread_self(), guard.thread) != 0;
}

/* ---- Crashes and hangs ---- */

static void write_note(crash_note *note, tpi_crash crash) {
    note->crash = crash;
    note->depth = 0;
    note->depth = backtrace(note->calls, MOST_CALLS);
}

/* Tracing a smashed stack may crash again, and then the first note stands. */
static void jump_back(tpi_crash crash) {
    if (!guard.own.crash.kind) write_note(&guard.own, crash);
    siglongjmp(*guard.landing, 1);
}

/* Returns only if the game's thread makes no guarded call in time to hear of it. */
static void tell_game_thread(tpi_crash crash) {
    static _Thread_local bool writing;
    int empty = NOTE_EMPTY;
    crash.on_other_thread = true;
    if (atomic_compare_exchange_strong(&guard.other_state, &empty, NOTE_BEING_WRITTEN)) {
        writing = true;
        write_note(&guard.other, crash);
    }
    if (writing) {
        guard.other_state = NOTE_READY;
        pthread_kill(guard.thread, SIGALRM);
    }
    for (int i = 0; i < SECONDS_TO_BE_HEARD; i++) sleep(1);
    while (guard.other_state == NOTE_TAKEN) sleep(1);
}

static void on_crash(int number) {
    tpi_crash crash = {TPI_CRASHED, number};
    if (guard.process == getpid() && !on_game_thread()) tell_game_thread(crash);
    if (guard.process == getpid() && on_game_thread() && guard.landing) jump_back(crash);
    for (int i = 0; i < CRASH_SIGNALS; i++) {
        if (crash_signals[i] == number) sigaction(number, &guard.usual_actions[i], NULL);
    }
    raise(number);
}

/* Only the game's own calls count, and only where each lies in its page, as a program loads at a random one. */
static uint64_t hash_place(const crash_note *note, int runner_depth) {
    uint64_t place = (uint32_t)note->crash.exit_status;
    /* A full stack is one failure, wherever it ran out. */
    int depth = note->depth == MOST_CALLS ? 0 : note->depth - runner_depth;
    for (int i = 0; i < depth && i < CALLS_IN_A_PLACE; i++) {
        place = (place + ((uintptr_t)note->calls[i] & 0xfff)) * UINT64_C(0x9e3779b97f4a7c15);
    }
    return place;
}

static void make_last_call(tpi_crash crash) {
    guard.other_state = NOTE_TAKEN;
    guard.has_failed = true;
    guard.landing = NULL;
    guard.desc.last_call(guard.desc.user, &crash);
    tpi_guard_exit(EXIT_FAILURE);
}

static void hear_other_thread(void) {
    if (guard.other_state != NOTE_READY) return;
    guard.other.crash.place = hash_place(&guard.other, 0);
    make_last_call(guard.other.crash);
}

static void on_alarm(int number) {
    int kept = errno;
    if (!on_game_thread()) {
        pthread_kill(guard.thread, number);
    } else if (guard.landing) {
        hear_other_thread();
        if (guard.timing && guard.alarms_left-- <= 0 && !tpi_process_is_debugged()) {
            if (!guard.has_failed) make_last_call((tpi_crash){TPI_HUNG});
            guard.own.crash = (tpi_crash){TPI_HUNG};
            siglongjmp(*guard.landing, 1);
        }
    }
    errno = kept;
}

/* ---- Exits ---- */

static bool is_guarding(void) {
    return guard.on && guard.process == getpid();
}

/* Returns only if the exit may go ahead. */
static void hear_exit(int status) {
    tpi_crash crash = {TPI_EXITED, .exit_status = status};
    if (on_game_thread()) {
        write_note(&guard.own, (tpi_crash){.exit_status = status});
        crash.place = hash_place(&guard.own, guard.start_depth);
        if (guard.landing && !guard.desc.may_exit) make_last_call(crash);
        guard.desc.last_call(guard.desc.user, &crash);
    } else if (!guard.desc.may_exit) {
        tell_game_thread(crash);
        tpi_guard_exit(EXIT_FAILURE);
    }
}

static void listen_for_exit(void);

static void on_exit_with(int status, void *unused) {
    (void)unused;
    guard.hears_exit = false;
    if (!is_guarding()) return;
    /* This exit won't go ahead, and a second thread's mustn't either. */
    if (!guard.desc.may_exit && (guard.landing || !on_game_thread())) listen_for_exit();
    hear_exit(status);
}

static void on_exit_without_status(void) {
    on_exit_with(TPI_UNKNOWN_STATUS, NULL);
}

static void listen_for_exit(void) {
#ifdef __GLIBC__
    on_exit(on_exit_with, NULL);
#else
    atexit(on_exit_without_status);
#endif
#ifndef __APPLE__
    at_quick_exit(on_exit_without_status);
#endif
    guard.hears_exit = true;
}

/* After `pthread_exit` there is no call to jump back to, and no thread left to hear the timer. */
static void on_game_thread_end(void *unused) {
    (void)unused;
    if (!is_guarding() || guard.desc.may_exit) return;
    make_last_call((tpi_crash){TPI_EXITED, .exit_status = TPI_UNKNOWN_STATUS});
}

#ifdef EXIT_CALL

/* These two call no handler, and once they have run no other process can change the status. So the runner defines them
 * in the C library's place, as sanitizers do. Playing in a child process would also catch them, but a child has none
 * of the game's threads, hides its state from `main`, and isn't followed by a debugger.
 *
 * Outside a scripted run they are just the system call, and as safe in a signal handler or after a fork. */
TP_API void _exit(int status) { /* NOLINT(bugprone-reserved-identifier) */
    if (is_guarding() && !guard.desc.may_exit) hear_exit(status);
    for (;;) syscall(EXIT_CALL, status);
}

TP_API void _Exit(int status) { /* NOLINT(bugprone-reserved-identifier) */
    _exit(status);
}

#endif

void tpi_guard_exit(int status) {
    guard.process = 0;
    _exit(status);
}

/* ---- Guarding ---- */

/* A program that reads its signals on one thread has blocked them on the rest. */
static void unblock_signals(void) {
    sigset_t needed;
    sigemptyset(&needed);
    sigaddset(&needed, SIGALRM);
    for (int i = 0; i < CRASH_SIGNALS; i++) sigaddset(&needed, crash_signals[i]);
    pthread_sigmask(SIG_UNBLOCK, &needed, &guard.usual_mask);
}

static void block_signals_again(void) {
    sigset_t mask;
    pthread_sigmask(SIG_BLOCK, NULL, &mask);
    if (sigismember(&guard.usual_mask, SIGALRM)) sigaddset(&mask, SIGALRM);
    for (int i = 0; i < CRASH_SIGNALS; i++) {
        if (sigismember(&guard.usual_mask, crash_signals[i])) sigaddset(&mask, crash_signals[i]);
    }
    pthread_sigmask(SIG_SETMASK, &mask, NULL);
}

static void install_handlers(void) {
    /* A stack of its own, as the crash may be that the usual one is full. */
    static char handler_stack[HANDLER_STACK_SIZE];
    sigaltstack(&(stack_t){.ss_sp = handler_stack, .ss_size = sizeof handler_stack}, &guard.usual_stack);
    struct sigaction action = {.sa_handler = on_crash, .sa_flags = SA_NODEFER | SA_ONSTACK | SA_RESTART};
    sigemptyset(&action.sa_mask);
    for (int i = 0; i < CRASH_SIGNALS; i++) sigaction(crash_signals[i], &action, &guard.usual_actions[i]);
    action.sa_handler = on_alarm;
    sigaction(SIGALRM, &action, &guard.usual_alarm);
    pthread_key_create(&guard.thread_end, on_game_thread_end);
    unblock_signals();
    guard.on = true;
}

static void restore_handlers(void) {
    sigaltstack(&guard.usual_stack, NULL);
    for (int i = 0; i < CRASH_SIGNALS; i++) sigaction(crash_signals[i], &guard.usual_actions[i], NULL);
    sigaction(SIGALRM, &guard.usual_alarm, NULL);
    pthread_key_delete(guard.thread_end);
    block_signals_again();
    guard.on = false;
}

void tpi_guard_start(const tpi_guard_desc *desc) {
    guard.desc = *desc;
    guard.process = getpid();
    guard.thread = pthread_self();
    guard.landing = NULL;
    guard.other_state = NOTE_EMPTY;
    guard.timing = guard.has_failed = false;
    /* The first trace loads a library, which a signal handler can't. */
    write_note(&guard.own, (tpi_crash){TPI_NO_CRASH});
    guard.start_depth = guard.own.depth;
    if (!guard.hears_exit) listen_for_exit();
    if (!guard.on) install_handlers();
    pthread_setspecific(guard.thread_end, &guard);
}

void tpi_guard_stop(void) {
    tpi_guard_set_timeout(0);
    /* A thread that has just failed is waiting to be heard, and the process would end well before it gave up. */
    if (is_guarding() && (guard.other_state == NOTE_BEING_WRITTEN || guard.other_state == NOTE_READY)) {
        make_last_call((tpi_crash){TPI_CRASHED, .on_other_thread = true});
    }
    if (guard.on) restore_handlers();
}

void tpi_guard_set_timeout(double seconds) {
    if (!guard.on || (seconds <= 0 && !guard.timing)) return;
    int64_t microseconds = (int64_t)(seconds * 1e6 / ALARMS_IN_A_TIMEOUT);
    struct timeval interval = {(time_t)(microseconds / 1000000), (suseconds_t)(microseconds % 1000000)};
    guard.timing = seconds > 0;
    setitimer(ITIMER_REAL, &(struct itimerval){interval, interval}, NULL);
}

static const tpi_crash *take_note(void) {
    static tpi_crash crash;
    void *calls[MOST_CALLS];
    guard.landing = NULL;
    guard.other_state = NOTE_TAKEN;
    guard.has_failed = true;
    crash = guard.own.crash;
    crash.place = hash_place(&guard.own, backtrace(calls, MOST_CALLS));
    guard.own.crash.kind = TPI_NO_CRASH;
    return &crash;
}

void tpi_guard_beat(int patience) {
    guard.alarms_left = patience * ALARMS_IN_A_TIMEOUT;
}

const tpi_crash *tpi_guarded(void (*call)(void *user), void *user, int patience) {
    sigjmp_buf here;
    if (sigsetjmp(here, 0)) return take_note();
    tpi_guard_beat(patience);
    guard.landing = &here;
    hear_other_thread();
    call(user);
    guard.landing = NULL;
    hear_other_thread();
    return NULL;
}

static void use_the_heap(void *unused) {
    (void)unused;
    void *volatile memory = malloc(1 << 16);
    free(memory);
    fflush(NULL);
}

/* Other threads may wait on a lock that the crash left held, and a hang or an exit was cut off at an unknown point. */
bool tpi_guard_can_go_on(const tpi_crash *crash) {
    return crash->kind == TPI_CRASHED && !tpi_process_has_threads() && !tpi_guarded(use_the_heap, NULL, 1);
}

bool tpi_errors_go_to_a_terminal(void) {
    return isatty(STDERR_FILENO);
}

double tpi_seconds_now(void) {
    struct timespec now = {0};
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

#endif
