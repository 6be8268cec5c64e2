#include "playtest/system.h"

#include <io.h>
#include <setjmp.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { CRASH_KINDS = 4 };

static const struct {
    int number;
    const char *words;
} crashes[CRASH_KINDS] = {
    {SIGSEGV, "a bad memory access (SIGSEGV)"},
    {SIGFPE, "an arithmetic fault (SIGFPE)"},
    {SIGILL, "an illegal instruction (SIGILL)"},
    {SIGABRT, "an abort or a failed assertion"},
};

/* A signal handler has no argument to carry these in. */
static jmp_buf *volatile landing;
static volatile sig_atomic_t caught;
static void (*usual_handlers[CRASH_KINDS])(int);

static void on_crash(int number) {
    caught = 0;
    while (crashes[caught].number != number) caught++;
    /* Windows forgets a handler each time that it calls it. */
    signal(number, landing ? on_crash : usual_handlers[caught]);
    if (landing) longjmp(*landing, 1);
}

void tpi_catch_crashes(bool on) {
    for (int i = 0; i < CRASH_KINDS; i++) {
        usual_handlers[i] = signal(crashes[i].number, on ? on_crash : usual_handlers[i]);
    }
}

const char *tpi_guarded(tpi_job *job, void *work) {
    jmp_buf here;
    if (setjmp(here)) {
        landing = NULL;
        return crashes[caught].words;
    }
    landing = &here;
    job(work);
    landing = NULL;
    return NULL;
}

bool tpi_isolated(tpi_job *job, void *work, size_t size, bool quiet) {
    (void)size, (void)quiet;
    job(work);
    return true;
}

bool tpi_same_file(const char *a, const char *b) {
    char one[_MAX_PATH], other[_MAX_PATH];
    return _fullpath(one, a, sizeof one) && _fullpath(other, b, sizeof other) && _stricmp(one, other) == 0;
}

bool tpi_errors_go_to_a_terminal(void) {
    return _isatty(_fileno(stderr)) != 0;
}

double tpi_seconds_now(void) {
    return (double)clock() / CLOCKS_PER_SEC; /* on Windows it is the wall's time */
}
