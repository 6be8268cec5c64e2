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

#undef PSAPI_VERSION
#define PSAPI_VERSION 2 /* which needs no library but kernel32 */
#include <psapi.h>

enum {
    CRASH_SIGNALS = 4,
    MOST_CALLS = 62,
    CALLS_IN_A_PLACE = 16,
    WATCH_MILLISECONDS = 50,
    LAST_CALL_SECONDS = 10,
    MOST_MODULES = 1024
};

typedef void (*any_function)(void);

static const int crash_signals[CRASH_SIGNALS] = {SIGSEGV, SIGFPE, SIGILL, SIGABRT};

static struct {
    tpi_guard_desc desc;
    bool on, hears_exit;
    volatile DWORD thread_id;
    HANDLE thread, timer;
    DWORD thread_end; /* a slot of fiber-local storage, of which only the callback is wanted */
    void (*usual_handlers[CRASH_SIGNALS])(int);
    void(WINAPI *usual_exit)(UINT status);
    BOOL(WINAPI *usual_terminate)(HANDLE process, UINT status);
    double timeout;

    jmp_buf *volatile landing;
    volatile LONG milliseconds_left;
    volatile LONG ending;
    tpi_crash crash;
    void *calls[MOST_CALLS];
    int depth;
} guard;

/* ---- Crashes and hangs ---- */

/* On Windows a "signal" is an exception of the thread that faulted, so its handler may call the system. */
/* NOLINTBEGIN(bugprone-signal-handler) */

static void CALLBACK end_process(void *unused, BOOLEAN fired) {
    (void)unused, (void)fired;
    tpi_guard_exit(EXIT_FAILURE);
}

/* The suspended thread may hold a lock that the last call needs, so a timer ends the process in any case. */
static void end_run_here(tpi_crash crash) {
    if (InterlockedExchange(&guard.ending, 1)) Sleep(INFINITE);
    HANDLE timer = NULL;
    CreateTimerQueueTimer(&timer, NULL, end_process, NULL, LAST_CALL_SECONDS * 1000, 0, WT_EXECUTEINTIMERTHREAD);
    SuspendThread(guard.thread);
    guard.thread_id = GetCurrentThreadId();
    guard.desc.last_call(guard.desc.user, &crash);
    tpi_guard_exit(EXIT_FAILURE);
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

/* ---- Exits ---- */

/* An exit can't be taken back, so the run ends here. */
static void hear_exit(int status) {
    tpi_crash crash = {TPI_EXITED, .exit_status = status};
    if (!guard.on) return;
    if (!guard.desc.may_exit && GetCurrentThreadId() != guard.thread_id) jump_back(crash);
    guard.desc.last_call(guard.desc.user, &crash);
}

static void on_game_exit(void) {
    hear_exit(TPI_UNKNOWN_STATUS);
}

/* `ExitThread` calls no exit handler, but it does clean up the thread's storage. */
static void WINAPI on_game_thread_end(void *unused) {
    (void)unused;
    if (!guard.desc.may_exit) on_game_exit();
}

/* `_exit` and `quick_exit` end here too. */
static void WINAPI on_exit_process(UINT status) {
    hear_exit((int)status);
    guard.usual_exit(status);
}

static BOOL WINAPI on_terminate_process(HANDLE process, UINT status) {
    /* The caller's handle may lack the right to ask whose it is. */
    HANDLE self = GetCurrentProcess(), readable = NULL;
    DuplicateHandle(self, process, self, &readable, PROCESS_QUERY_LIMITED_INFORMATION, FALSE, 0);
    bool is_self = readable && GetProcessId(readable) == GetCurrentProcessId();
    if (readable) CloseHandle(readable);
    if (is_self) hear_exit((int)status);
    return guard.usual_terminate(process, status);
}

/* The program and each DLL call the system through a table of addresses, which this edits. */
static void redirect_calls_of(HMODULE module, any_function from, any_function to) {
    char *start = (char *)module;
    const IMAGE_NT_HEADERS *headers = (void *)(start + ((IMAGE_DOS_HEADER *)(void *)start)->e_lfanew);
    IMAGE_DATA_DIRECTORY table = headers->OptionalHeader.DataDirectory[IMAGE_DIRECTORY_ENTRY_IAT];
    any_function *calls = (void *)(start + table.VirtualAddress);
    for (any_function *call = calls; call < calls + table.Size / sizeof *call; call++) {
        DWORD usual;
        if (*call != from || !VirtualProtect((void *)call, sizeof *call, PAGE_EXECUTE_READWRITE, &usual)) continue;
        *call = to;
        VirtualProtect((void *)call, sizeof *call, usual, &usual);
    }
}

static void redirect_calls(any_function from, any_function to) {
    HMODULE modules[MOST_MODULES], held;
    DWORD size = 0;
    EnumProcessModules(GetCurrentProcess(), modules, sizeof modules, &size);
    for (size_t i = 0; i < size / sizeof(HMODULE) && i < MOST_MODULES; i++) {
        /* Another thread may be unloading it. */
        if (!GetModuleHandleExW(GET_MODULE_HANDLE_EX_FLAG_FROM_ADDRESS, (LPCWSTR)(void *)modules[i], &held)) continue;
        redirect_calls_of(held, from, to);
        FreeLibrary(held);
    }
}

/* These two call no handler, and no other process can change the status that they leave. */
static void take_over_exits(void) {
    HMODULE system = GetModuleHandleW(L"kernel32");
    any_function usual_exit = (any_function)GetProcAddress(system, "ExitProcess");
    any_function usual_terminate = (any_function)GetProcAddress(system, "TerminateProcess");
    guard.usual_exit = (void(WINAPI *)(UINT))usual_exit;
    guard.usual_terminate = (BOOL(WINAPI *)(HANDLE, UINT))usual_terminate;
    redirect_calls(usual_exit, (any_function)on_exit_process);
    redirect_calls(usual_terminate, (any_function)on_terminate_process);
}

static void give_back_exits(void) {
    redirect_calls((any_function)on_exit_process, (any_function)guard.usual_exit);
    redirect_calls((any_function)on_terminate_process, (any_function)guard.usual_terminate);
}

void tpi_guard_exit(int status) {
    guard.on = false;
    for (;;) TerminateProcess(GetCurrentProcess(), (UINT)status); /* NOLINT(bugprone-signal-handler) */
}

/* ---- Guarding ---- */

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
    if (!desc->may_exit) take_over_exits();
}

void tpi_guard_stop(void) {
    if (!guard.on) return;
    guard.on = false;
    guard.timeout = 0;
    for (int i = 0; i < CRASH_SIGNALS; i++) signal(crash_signals[i], guard.usual_handlers[i]);
    DeleteTimerQueueTimer(NULL, guard.timer, NULL);
    CloseHandle(guard.thread);
    FlsFree(guard.thread_end);
    if (!guard.desc.may_exit) give_back_exits();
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
