/* A tiny game that goes wrong in the way that its first argument names, once "a" has been pressed five times and then
 * "b". It reads that argument itself, as a game with its own command line does. */
#include <pthread.h>
#include <setjmp.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include <tickpoint/playtest.h>

static struct { int32_t ticks, presses_of_a, armed; } state;
static tp_button_action a, b;
static jmp_buf caught; /* stands in for a C++ game's `catch` */
static const char *bug = "";
static char *volatile read_only = "text";

static bool has(const char *word) {
    return strstr(bug, word) != NULL;
}

static void sleep_for_ever(void) {
    for (;;) pause();
}

/* A child of the game's own may end as it likes. */
static void run_child(void) {
    int status = 0;
    pid_t child = fork();
    if (!child) _exit(7);
    if (waitpid(child, &status, 0) != child || WEXITSTATUS(status) != 7) abort();
}

/* Returns once a copy of the game is running, which lasts for a second. */
static void fork_helper(void) {
    int started[2];
    if (pipe(started) != 0) abort();
    pid_t child = fork();
    close(started[1]);
    if (!child) _exit((int)sleep(1));
    if (read(started[0], &(char){0}, 1) != 0) abort();
}

static void *misbehave(void *unused) {
    if (has("exit0")) exit(0);
    if (has("exit3")) exit(3);
    if (has("posix-quit")) _exit(0);
    if (has("c-quit")) _Exit(0);
    if (has("quick-quit")) quick_exit(0);
    if (has("end-thread")) pthread_exit(NULL);
    if (has("helper")) fork_helper();
    if (has("replace")) execlp("true", "true", (char *)NULL);
    if (has("command") && system("true") != 0) abort(); /* NOLINT(cert-env33-c) */
    if (has("kill")) raise(SIGKILL);
    if (has("throw")) longjmp(caught, 1);
    if (has("spawn")) run_child();
    if (has("segv")) *read_only = '!';
    if (has("hang")) sleep_for_ever();
    if (has("heap")) {
        /* The C library aborts while it holds the heap's lock. */
        void *volatile twice = malloc(5000), *volatile behind = malloc(5000);
        free(twice);
        free(twice); /* NOLINT(clang-analyzer-unix.Malloc) */
        free(behind);
    }
    return unused;
}

static void play_rules(const tp_frame *frame) {
    state.ticks++;
    state.presses_of_a += tp_pressed(frame, a);
    if (!tp_pressed(frame, b)) return;
    /* These lie in wait for a shrinker that takes away every press of "a". */
    if (!state.presses_of_a && has("decoy")) read_only[1] = '?';
    if (!state.presses_of_a && has("lure")) _Exit(0);
    if (!state.presses_of_a && has("trap")) sleep_for_ever();
    state.armed = state.presses_of_a >= 5;
    if (state.armed) misbehave(NULL);
}

/* A job thread, which the step waits for. */
static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static pthread_cond_t changed = PTHREAD_COND_INITIALIZER;
static const tp_frame *job;

static void *do_jobs(void *unused) {
    pthread_mutex_lock(&lock);
    while (has("jobs") || has("audio")) {
        while (!job) pthread_cond_wait(&changed, &lock);
        play_rules(job);
        job = NULL;
        pthread_cond_broadcast(&changed);
    }
    return unused;
}

static void step(void *user, const tp_frame *frames, tp_events *events) {
    (void)user, (void)events;
    if (has("announce") && !state.ticks) {
        printf("%ld\n", (long)getpid());
        fflush(stdout);
    }
    if (!has("jobs")) {
        play_rules(frames);
        return;
    }
    pthread_mutex_lock(&lock);
    job = frames;
    pthread_cond_broadcast(&changed);
    while (job) pthread_cond_wait(&changed, &lock);
    pthread_mutex_unlock(&lock);
}

static void start(void *user, uint64_t seed) {
    (void)user, (void)seed;
    if (!has("leaky")) state.presses_of_a = 0;
    state.ticks = state.armed = 0;
    if (has("stuck-loading")) sleep_for_ever();
}

static const char *check(const void *user) {
    (void)user;
    if (has("late") && state.ticks >= 20000) return "the timer overflowed";
    if (has("count") && state.presses_of_a >= 200) return "the bag overflowed";
    return has("check") && state.armed ? "five a, then b" : NULL;
}

/* Stands in for a person at a window: presses "a" at every other tick, and "b" at tick 71. */
static void play_in_window(tp_run *run) {
    for (int tick = 1; tick <= 100; tick++) {
        tp_frame frame = {0};
        tp_frame_hold(&frame, a.action, tick % 2);
        tp_frame_hold(&frame, b.action, tick == 71);
        tp_run_step(run, &frame);
        if (has("leave") && tick == 9) has("at-once") ? _exit(0) : exit(0);
    }
}

/* Stands in for a heap whose lock another thread held at the fork. */
static pid_t first_process;

static void *allocate_unless_forked(void *user, size_t size) {
    (void)user;
    if (getpid() != first_process) sleep_for_ever();
    return malloc(size);
}

static void release(void *user, void *memory) {
    (void)user;
    free(memory);
}

static void block_every_signal(void) {
    sigset_t all;
    sigfillset(&all);
    pthread_sigmask(SIG_BLOCK, &all, NULL);
}

static void do_as_daemons_do(void) {
    if (has("chdir") && (mkdir("assets", 0700) != 0 || chdir("assets") != 0)) abort();
    for (int file = STDERR_FILENO + 1; has("close") && file < 100; file++) close(file);
}

/* Has another thread fail after the last tick, and waits for its signal to the runner. */
static void print_and_misbehave(void *user, const char *line) {
    puts(line);
    if (strncmp(line, "ticks=", strlen("ticks=")) != 0) return;
    pthread_t thread;
    sigset_t alarm;
    sigemptyset(&alarm);
    sigaddset(&alarm, SIGALRM);
    pthread_sigmask(SIG_BLOCK, &alarm, NULL);
    pthread_create(&thread, NULL, misbehave, user);
    sigwait(&alarm, &(int){0});
}

static int play(tp_run *run) {
    if (setjmp(caught) && has("return")) return 0;
    tp_run_get_info(run)->live || has("leave") ? play_in_window(run) : tp_run_to_end(run);
    return tp_run_finish(run);
}

int main(int argc, char **argv) {
    if (argc > 1) bug = argv[1];
    if (has("masked")) block_every_signal();
    pthread_t thread;
    if (has("jobs") || has("audio")) pthread_create(&thread, NULL, do_jobs, NULL);
    static tp_schema *schema;
    schema = tp_schema_create(NULL, NULL);
    a.action = tp_schema_add_action(schema, &(tp_action_info){.name = "a"}, NULL);
    b.action = tp_schema_add_action(schema, &(tp_action_info){.name = "b"}, NULL);
    tp_schema_add_action(schema, &(tp_action_info){.name = "c"}, NULL);
    tp_game game = {
        "unruly", schema, &state, start, step, .save_size = sizeof state, .check = check, .own_arguments = true};
    static int level;
    static const tp_run_setting settings[] = {{"level", .number = &level}, {0}};
    game.settings = settings;
    first_process = getpid();
    if (has("locked")) game.allocator = (tp_allocator){allocate_unless_forked, release};
    if (has("last-moment")) game.output.write = print_and_misbehave;
    /* With a command line that isn't its own, the program can't be run again as a worker. */
    if (has("made-up")) argv[0] = "unruly";
    int status = 0;
    tp_run *run = tp_run_create(&game, argc, argv, &status);
    if (!run) return status;
    do_as_daemons_do();
    status = play(run);
    if (has("launch")) execlp("sh", "sh", "-c", "exit 8", (char *)NULL);
    if (has("go-on")) _exit(state.presses_of_a);
    return status;
}
