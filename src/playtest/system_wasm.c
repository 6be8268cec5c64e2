#include "playtest/system.h"

#include <sys/stat.h>

#include <emscripten.h>

/* A trap or an abort unwinds as a JavaScript exception, which C can't catch. */
/* clang-format off */
EM_JS(int, tpi_job_traps, (tpi_job *job, void *work), {
    const stack = stackSave();
    try {
        wasmTable.get(job)(work);
        return 0;
    } catch (thrown) {
        if (!(thrown instanceof WebAssembly.RuntimeError || thrown instanceof RangeError)) throw thrown;
        stackRestore(stack);
        ABORT = false;
        return 1;
    }
})
/* clang-format on */

void tpi_catch_crashes(bool on) {
    (void)on;
}

const char *tpi_guarded(tpi_job *job, void *work) {
    return tpi_job_traps(job, work) ? "a trap or an abort" : NULL;
}

bool tpi_isolated(tpi_job *job, void *work, size_t size, bool quiet) {
    (void)size, (void)quiet;
    job(work);
    return true;
}

bool tpi_same_file(const char *a, const char *b) {
    struct stat one, other;
    return stat(a, &one) == 0 && stat(b, &other) == 0 && one.st_ino == other.st_ino && one.st_size == other.st_size;
}

bool tpi_errors_go_to_a_terminal(void) {
    return false;
}

double tpi_seconds_now(void) {
    return emscripten_get_now() / 1000;
}
