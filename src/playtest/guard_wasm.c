/* A trap or an abort unwinds as a JavaScript exception, which C can't catch. Nothing can interrupt a hang. */
#include "playtest/guard.h"

#ifdef __EMSCRIPTEN__

#include <signal.h>
#include <stdlib.h>

#include <emscripten.h>
#include <wasi/api.h>

typedef void guarded_call(void *user);

/* Returns 0, or a hash of the innermost calls where it trapped. */
/* clang-format off */
EM_JS(int, tpi_call_traps, (guarded_call *call, void *user), {
    const stack = stackSave();
    try {
        wasmTable.get(call)(user);
        return 0;
    } catch (thrown) {
        if (!(thrown instanceof WebAssembly.RuntimeError || thrown instanceof RangeError)) throw thrown;
        stackRestore(stack);
        ABORT = false;
        const calls = thrown instanceof RangeError ? "" : String(thrown.stack).split("tpi_call_traps")[0];
        return [...calls].reduce((hash, letter) => Math.imul(hash, 31) + letter.charCodeAt(0), 0) | 1;
    }
})
/* clang-format on */

static struct {
    tpi_guard_desc desc;
    bool hears_exit;
    tpi_crash crash;
} guard;

static void hear_exit(int status) {
    tpi_crash crash = {TPI_EXITED, .exit_status = status};
    if (guard.desc.last_call) guard.desc.last_call(guard.desc.user, &crash);
}

static void on_game_exit(void) {
    hear_exit(TPI_UNKNOWN_STATUS);
}

void tpi_guard_exit(int status) {
    __wasi_proc_exit((__wasi_exitcode_t)status);
}

/* It calls no handler, so the runner defines it in the C library's place. `_exit` and `quick_exit` end here too. */
void _Exit(int status) { /* NOLINT(bugprone-reserved-identifier) */
    hear_exit(status);
    tpi_guard_exit(status);
}

void tpi_guard_start(const tpi_guard_desc *desc) {
    guard.desc = *desc;
    if (!guard.hears_exit) atexit(on_game_exit);
    guard.hears_exit = true;
}

void tpi_guard_stop(void) {
    guard.desc = (tpi_guard_desc){0};
}

void tpi_guard_set_timeout(double seconds) {
    (void)seconds;
}

void tpi_guard_beat(int patience) {
    (void)patience;
}

const tpi_crash *tpi_guarded(void (*call)(void *user), void *user, int patience) {
    tpi_guard_beat(patience);
    uint32_t place = (uint32_t)tpi_call_traps(call, user);
    guard.crash = (tpi_crash){TPI_CRASHED, SIGABRT, .place = place};
    return place ? &guard.crash : NULL;
}

bool tpi_guard_can_go_on(const tpi_crash *crash) {
    return crash->kind == TPI_CRASHED;
}

bool tpi_errors_go_to_a_terminal(void) {
    return false;
}

double tpi_seconds_now(void) {
    return emscripten_get_now() / 1000;
}

#endif
