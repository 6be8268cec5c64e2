#include "playtest/system.h"

#include <errno.h>
#include <fcntl.h>
#include <setjmp.h>
#include <signal.h>
#include <stdio.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

enum { CRASH_KINDS = 6, HANDLER_STACK_SIZE = 1 << 16 };

static const struct {
    int number;
    const char *words;
} crashes[CRASH_KINDS] = {
    {SIGSEGV, "a bad memory access (SIGSEGV)"},  {SIGBUS, "a bad memory access (SIGBUS)"},
    {SIGFPE, "an arithmetic fault (SIGFPE)"},    {SIGILL, "an illegal instruction (SIGILL)"},
    {SIGABRT, "an abort or a failed assertion"}, {SIGTRAP, "a trap (SIGTRAP)"},
};

/* A signal handler has no argument to carry these in. */
static sigjmp_buf *volatile landing;
static volatile sig_atomic_t caught;
static struct sigaction usual_actions[CRASH_KINDS];
static stack_t usual_stack;

static void on_crash(int number) {
    caught = 0;
    while (crashes[caught].number != number) caught++;
    if (landing) siglongjmp(*landing, 1);
    sigaction(number, &usual_actions[caught], NULL);
    raise(number);
}

void tpi_catch_crashes(bool on) {
    /* A stack of its own, as the crash may be that the usual one is full. */
    static char handler_stack[HANDLER_STACK_SIZE];
    stack_t stack = {.ss_sp = handler_stack, .ss_size = sizeof handler_stack};
    sigaltstack(on ? &stack : &usual_stack, on ? &usual_stack : NULL);
    struct sigaction action = {.sa_handler = on_crash, .sa_flags = SA_NODEFER | SA_ONSTACK};
    sigemptyset(&action.sa_mask);
    for (int i = 0; i < CRASH_KINDS; i++) {
        sigaction(crashes[i].number, on ? &action : &usual_actions[i], on ? &usual_actions[i] : NULL);
    }
}

const char *tpi_guarded(tpi_job *job, void *work) {
    sigjmp_buf here;
    if (sigsetjmp(here, 0)) {
        landing = NULL;
        return crashes[caught].words;
    }
    landing = &here;
    job(work);
    landing = NULL;
    return NULL;
}

static void work_as_child(tpi_job *job, void *work, size_t size, bool quiet, int results) {
    int nowhere = quiet ? open("/dev/null", O_WRONLY) : -1;
    if (nowhere >= 0) {
        dup2(nowhere, STDOUT_FILENO);
        dup2(nowhere, STDERR_FILENO);
    }
    job(work);
    fflush(NULL);
    _exit(write(results, work, size) == (ssize_t)size ? 0 : 1);
}

static bool read_whole(int from, char *bytes, size_t size) {
    for (size_t have = 0; have < size;) {
        ssize_t more = read(from, bytes + have, size - have);
        if (more == 0 || (more < 0 && errno != EINTR)) return false;
        if (more > 0) have += (size_t)more;
    }
    return true;
}

bool tpi_isolated(tpi_job *job, void *work, size_t size, bool quiet) {
    fflush(NULL); /* or the child would write what is buffered a second time */
    int ends[2] = {-1, -1};
    pid_t child = pipe(ends) == 0 ? fork() : -1;
    if (child == 0) work_as_child(job, work, size, quiet, ends[1]);
    if (ends[1] >= 0) close(ends[1]);
    bool lived = child < 0 || read_whole(ends[0], work, size);
    if (ends[0] >= 0) close(ends[0]);
    if (child < 0) job(work);
    while (child > 0 && waitpid(child, NULL, 0) < 0 && errno == EINTR) continue;
    return lived;
}

bool tpi_same_file(const char *a, const char *b) {
    struct stat one, other;
    return stat(a, &one) == 0 && stat(b, &other) == 0 && one.st_dev == other.st_dev && one.st_ino == other.st_ino;
}

bool tpi_errors_go_to_a_terminal(void) {
    return isatty(STDERR_FILENO);
}

double tpi_seconds_now(void) {
    struct timespec now = {0};
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}
