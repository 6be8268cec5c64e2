#include "playtest/process.h"

#if !defined(_WIN32) && !defined(__EMSCRIPTEN__)

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <pthread.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#ifdef __linux__
#include <sys/prctl.h>
#endif

extern char **environ;

enum { START_UP_MILLISECONDS = 60000, SETTLING_MILLISECONDS = 200, PROC_FILE_SIZE = 8192 };

/* Holds the number of a respawned process's socket. */
static const char socket_variable[] = "TICKPOINT_WORKER";

static bool lost_threads;

/* Returns the size of what was read, which is 0 where there is no /proc. */
static size_t read_proc_file(const char *path, char text[PROC_FILE_SIZE]) {
    int file = open(path, O_RDONLY | O_CLOEXEC);
    ssize_t size = file < 0 ? 0 : read(file, text, PROC_FILE_SIZE - 1);
    if (file >= 0) close(file);
    if (size < 0) size = 0;
    text[size] = '\0';
    return (size_t)size;
}

bool tpi_process_has_threads(void) {
    char status[PROC_FILE_SIZE];
    read_proc_file("/proc/self/status", status);
    return lost_threads || !strstr(status, "\nThreads:\t1\n");
}

bool tpi_process_is_debugged(void) {
    char status[PROC_FILE_SIZE];
    return read_proc_file("/proc/self/status", status) && !strstr(status, "\nTracerPid:\t0\n");
}

#ifdef __linux__

#ifndef F_SETSIG
#define F_SETSIG 10 /* which the C library hides without _GNU_SOURCE */
#endif

/* `exec` calls no handler, but it closes this pipe's writing end. The reading end stays open, and sends a signal. */
static struct {
    pid_t owner; /* who gets the signal; 0 until the first pipe */
    int reading, writing;
} tripwire;

/* The game may have closed all its files, and opened others with the same numbers. */
static bool tripwire_is_set(void) {
    return tripwire.owner && fcntl(tripwire.reading, F_GETOWN) == tripwire.owner;
}

/* A forked child does this too, as its copy would keep the pipe open. */
static void drop_tripwire(void) {
    if (!tripwire_is_set()) return;
    /* A program that the game started has the reading end too, and mustn't keep it armed. */
    if (tripwire.owner == getpid()) fcntl(tripwire.reading, F_SETOWN, 0);
    close(tripwire.reading);
    close(tripwire.writing);
    tripwire.reading = -1;
}

void tpi_process_forbid_exec(bool on) {
    drop_tripwire();
    int ends[2];
    if (!on || pipe(ends) != 0) return;
    if (!tripwire.owner) pthread_atfork(NULL, NULL, drop_tripwire);
    tripwire.owner = getpid();
    tripwire.reading = ends[0];
    tripwire.writing = ends[1];
    fcntl(tripwire.writing, F_SETFD, FD_CLOEXEC);
    fcntl(tripwire.reading, F_SETOWN, tripwire.owner);
    fcntl(tripwire.reading, F_SETSIG, SIGALRM);
    fcntl(tripwire.reading, F_SETFL, O_ASYNC);
}

#else

void tpi_process_forbid_exec(bool on) {
    (void)on;
}

#endif

static bool other_threads_sleep(void) {
    DIR *threads = opendir("/proc/self/task");
    if (!threads) return true;
    int awake = 0;
    for (const struct dirent *thread; (thread = readdir(threads));) {
        char path[sizeof thread->d_name + 32], status[PROC_FILE_SIZE];
        snprintf(path, sizeof path, "/proc/self/task/%s/status", thread->d_name);
        awake += *thread->d_name != '.' && read_proc_file(path, status) && !strstr(status, "\nState:\tS");
    }
    closedir(threads);
    return awake <= 1;
}

/* A lock that another thread holds at a fork stays locked in the copy. The C library looks after its own, but a
 * sanitizer's heap or a game's may not, and threads that have just been started are likely to be in it. */
static void let_threads_settle(void) {
    for (int i = 0; i < SETTLING_MILLISECONDS && !other_threads_sleep(); i++) poll(NULL, 0, 1);
}

static void become_child(pid_t parent, bool quiet) {
#ifdef __linux__
    prctl(PR_SET_PDEATHSIG, SIGKILL);
#endif
    if (getppid() != parent) _exit(EXIT_FAILURE);
    int nowhere = quiet ? open("/dev/null", O_WRONLY | O_CLOEXEC) : -1;
    if (nowhere < 0) return;
    dup2(nowhere, STDOUT_FILENO);
    dup2(nowhere, STDERR_FILENO);
}

static bool fork_at_once(tpi_process *process, bool quiet) {
    int ends[2];
    *process = (tpi_process){0};
    if (socketpair(AF_UNIX, SOCK_STREAM, 0, ends) != 0) return false;
    for (int i = 0; i < 2; i++) fcntl(ends[i], F_SETFD, FD_CLOEXEC);
    bool has_threads = tpi_process_has_threads();
    fflush(NULL); /* or the child would write what is buffered a second time */
    pid_t parent = getpid(), child = fork();
    close(ends[child != 0]);
    if (child < 0) close(ends[0]);
    if (child > 0) *process = (tpi_process){child, ends[0]};
    if (child != 0) return false;
    *process = (tpi_process){parent, ends[1]};
    lost_threads = has_threads;
    become_child(parent, quiet);
    return true;
}

bool tpi_process_fork(tpi_process *process, bool quiet) {
    if (tpi_process_has_threads()) let_threads_settle();
    return fork_at_once(process, quiet);
}

static bool are_own_arguments(int argc, char *const *argv) {
    char line[PROC_FILE_SIZE];
    size_t size = read_proc_file("/proc/self/cmdline", line), at = 0;
    for (int i = 0; i < argc; i++) {
        if (at >= size || strcmp(line + at, argv[i]) != 0) return false;
        at += strlen(argv[i]) + 1;
    }
    return size && at == size;
}

/* The lists are made before the fork, as the copy's heap may be locked. */
static void run_program_again(tpi_process *process, int argc, char *const *argv, bool quiet) {
    size_t variables = 0;
    while (environ && environ[variables]) variables++;
    char **arguments = calloc((size_t)argc + 1 + variables + 2, sizeof *arguments);
    if (!arguments) return;
    char **environment = arguments + argc + 1, setting[sizeof socket_variable + 16];
    memcpy(arguments, argv, (size_t)argc * sizeof *arguments);
    environment[0] = setting;
    for (size_t i = 0; i < variables; i++) environment[i + 1] = environ[i];
    if (fork_at_once(process, quiet)) {
        snprintf(setting, sizeof setting, "%s=%d", socket_variable, process->socket);
        if (fcntl(process->socket, F_SETFD, 0) == 0) execve("/proc/self/exe", arguments, environment);
        _exit(EXIT_FAILURE);
    }
    free(arguments);
}

void tpi_process_respawn(tpi_process *process, int argc, char *const *argv, bool quiet) {
    *process = (tpi_process){0};
    if (are_own_arguments(argc, argv)) run_program_again(process, argc, argv, quiet);
    if (!process->id) return;
    struct pollfd greeting = {process->socket, POLLIN};
    int ready = 0;
    while ((ready = poll(&greeting, 1, START_UP_MILLISECONDS)) < 0 && errno == EINTR) continue;
    if (ready <= 0 || !tpi_process_receive(process, &(char){0}, 1)) tpi_process_end(process);
}

bool tpi_process_adopt(tpi_process *parent) {
    const char *number = getenv(socket_variable);
    if (!number) return false;
    *parent = (tpi_process){getppid(), (int)strtol(number, NULL, 10)};
    unsetenv(socket_variable);
    fcntl(parent->socket, F_SETFD, FD_CLOEXEC);
    return tpi_process_send(parent, "", 1);
}

bool tpi_process_send(const tpi_process *process, const void *bytes, size_t size) {
    for (size_t done = 0; done < size;) {
        ssize_t more = send(process->socket, (const char *)bytes + done, size - done, MSG_NOSIGNAL);
        if (more < 0 && errno != EINTR) return false;
        if (more > 0) done += (size_t)more;
    }
    return true;
}

bool tpi_process_receive(const tpi_process *process, void *bytes, size_t size) {
    for (size_t done = 0; done < size;) {
        ssize_t more = read(process->socket, (char *)bytes + done, size - done);
        if (more == 0 || (more < 0 && errno != EINTR)) return false;
        if (more > 0) done += (size_t)more;
    }
    return true;
}

void tpi_process_end(tpi_process *process) {
    if (!process->id) return;
    kill(process->id, SIGKILL);
    close(process->socket);
    while (waitpid(process->id, NULL, 0) < 0 && errno == EINTR) continue;
    *process = (tpi_process){0};
}

#endif
