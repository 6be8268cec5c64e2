/* Windows can't make a waiting thread jump. So at a hang, or at another thread's crash, the thread that notices
 * suspends the game's, and ends the run in its place. */
#include "playtest/guard.h"

#ifdef _WIN32

#include <io.h>
#include <setjmp.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#ifndef WIN32_LEAN_AND_MEAN
#define WIN32_LEAN_AND_MEAN
#endif
#include <windows.h>

enum { CRASH_SIGNALS = 4, MOST_CALLS = 62, CALLS_IN_A_PLACE = 16, WATCH_MILLISECONDS = 50, LAST_CALL_SECONDS = 10 };

static const int crash_signals[CRASH_SIGNALS] = {SIGSEGV, SIGFPE, SIGILL, SIGABRT};

static struct {
    tpi_guard_desc desc;
    bool on, hears_exit;
    volatile DWORD thread_id;
    HANDLE thread, timer;
    DWORD thread_end; /* a slot of fiber-local storage, of which only the callback is wanted */
    void (*usual_handlers[CRASH_SIGNALS])(int);
    double timeout;

    jmp_buf *volatile landing;
    volatile LONG milliseconds_left;
    volatile LONG ending;
    tpi_crash crash;
    void *calls[MOST_CALLS];
    int depth;
} guard;

/* On Windows a "signal" is an exception of the thread that faulted, so its handler may call the system. */
/* NOLINTBEGIN(bugprone-signal-handler) */

static void CALLBACK end_process(void *unused, BOOLEAN fired) {
    (void)unused, (void)fired;
    TerminateProcess(GetCurrentProcess(), EXIT_FAILURE);
}

/* The suspended thread may hold a lock that the last call needs, so a timer ends the process in any case. */
static void end_run_here(tpi_crash crash) {
    if (InterlockedExchange(&guard.ending, 1)) Sleep(INFINITE);
    HANDLE timer = NULL;
    CreateTimerQueueTimer(&timer, NULL, end_process, NULL, LAST_CALL_SECONDS * 1000, 0, WT_EXECUTEINTIMERTHREAD);
    SuspendThread(guard.thread);
    guard.thread_id = GetCurrentThreadId();
    guard.desc.last_call(guard.desc.user, &crash);
    end_process(NULL, TRUE);
}

static void jump_back(tpi_crash crash) {
    crash.on_other_thread = GetCurrentThreadId() != guard.thread_id;
    if (crash.on_other_thread) end_run_here(crash);
    if (!guard.landing) return;
    guard.crash = crash;
    guard.depth = CaptureStackBackTrace(0, MOST_CALLS, guard.calls, NULL);
    longjmp(*guard.landing, 1);
}

static void on_crash(int number) {
    /* Windows forgets a handler each time that it calls it. */
    signal(number, on_crash);
    jump_back((tpi_crash){TPI_CRASHED, number});
    for (int i = 0; i < CRASH_SIGNALS; i++) {
        if (crash_signals[i] == number) signal(number, guard.usual_handlers[i]);
    }
}

/* NOLINTEND(bugprone-signal-handler) */

static void CALLBACK watch_for_hang(void *unused, BOOLEAN fired) {
    (void)unused, (void)fired;
    if (!guard.landing || guard.timeout <= 0 || guard.ending || IsDebuggerPresent()) return;
    if (InterlockedExchangeAdd(&guard.milliseconds_left, -WATCH_MILLISECONDS) < 0) end_run_here((tpi_crash){TPI_HUNG});
}

/* Once `exit` has begun, the C library can't be asked to call a handler again, so the run ends here. */
static void on_game_exit(void) {
    tpi_crash crash = {TPI_EXITED, .exit_status = TPI_UNKNOWN_STATUS};
    if (!guard.on) return;
    if (!guard.desc.may_exit && GetCurrentThreadId() != guard.thread_id) jump_back(crash);
    guard.desc.last_call(guard.desc.user, &crash);
}

/* `_exit`, `ExitProcess` and `ExitThread` call no exit handler, but they do clean up the calling thread's storage. */
static void WINAPI on_game_thread_end(void *unused) {
    (void)unused;
    if (!guard.desc.may_exit) on_game_exit();
}

void tpi_guard_exit(int status) {
    for (;;) TerminateProcess(GetCurrentProcess(), (UINT)status);
}

void tpi_guard_start(const tpi_guard_desc *desc) {
    guard.desc = *desc;
    guard.on = true;
    guard.thread_id = GetCurrentThreadId();
    guard.thread = OpenThread(THREAD_SUSPEND_RESUME, FALSE, guard.thread_id);
    for (int i = 0; i < CRASH_SIGNALS; i++) guard.usual_handlers[i] = signal(crash_signals[i], on_crash);
    CreateTimerQueueTimer(&guard.timer, NULL, watch_for_hang, NULL, WATCH_MILLISECONDS, WATCH_MILLISECONDS,
                          WT_EXECUTELONGFUNCTION);
    guard.thread_end = FlsAlloc(on_game_thread_end);
    FlsSetValue(guard.thread_end, &guard);
    if (!guard.hears_exit) atexit(on_game_exit);
    guard.hears_exit = true;
}

void tpi_guard_stop(void) {
    if (!guard.on) return;
    guard.on = false;
    guard.timeout = 0;
    for (int i = 0; i < CRASH_SIGNALS; i++) signal(crash_signals[i], guard.usual_handlers[i]);
    DeleteTimerQueueTimer(NULL, guard.timer, NULL);
    CloseHandle(guard.thread);
    FlsFree(guard.thread_end);
}

void tpi_guard_set_timeout(double seconds) {
    guard.timeout = seconds;
}

/* All tries of the shrinker share the process, so whole addresses can be compared. */
static const tpi_crash *take_note(void) {
    void *calls[MOST_CALLS];
    guard.landing = NULL;
    int depth = guard.depth - CaptureStackBackTrace(0, MOST_CALLS, calls, NULL);
    for (int i = 0; i < depth && i < CALLS_IN_A_PLACE; i++) {
        guard.crash.place = (guard.crash.place + (uintptr_t)guard.calls[i]) * UINT64_C(0x9e3779b97f4a7c15);
    }
    return &guard.crash;
}

void tpi_guard_beat(int patience) {
    double milliseconds = guard.timeout * 1000 * patience;
    guard.milliseconds_left = milliseconds < MAXLONG ? (LONG)milliseconds : MAXLONG;
}

const tpi_crash *tpi_guarded(void (*call)(void *user), void *user, int patience) {
    jmp_buf here;
    if (setjmp(here)) return take_note();
    tpi_guard_beat(patience);
    guard.landing = &here;
    call(user);
    guard.landing = NULL;
    return NULL;
}

bool tpi_guard_can_go_on(const tpi_crash *crash) {
    return crash->kind == TPI_CRASHED && !crash->on_other_thread;
}

bool tpi_errors_go_to_a_terminal(void) {
    return _isatty(_fileno(stderr)) != 0;
}

double tpi_seconds_now(void) {
    return (double)clock() / CLOCKS_PER_SEC; /* on Windows it is the wall's time */
}

#endif
