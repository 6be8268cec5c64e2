/* The processor time that the explorer, the monkey and libFuzzer each take to find the bug in each of the six test
 * games. Every try is a program of its own, which the system stops when its time is up. */
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "bench.h"

enum { MOST_SEEDS = 99, PLAYERS = 5, GAMES = 6 };

static const char *const games[GAMES] = {"dungeon", "tower", "rally", "forge", "escape_room", "hanoi"};

typedef struct player {
    const char *name;
    const char *option; /* of the runner, or NULL for libFuzzer */
    bool has_hint;
} player;

static const player players[PLAYERS] = {{"explorer", "--explore", false},
                                        {"explorer, hint", "--explore", true},
                                        {"libFuzzer", NULL, false},
                                        {"libFuzzer, hint", NULL, true},
                                        {"monkey", "--monkey", false}};

static double seconds_of_children(void) {
    struct rusage usage;
    getrusage(RUSAGE_CHILDREN, &usage);
    return (double)(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
           (double)(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e6;
}

static void become_player(const player *who, const char *game, int seed, int seconds) {
    char option[32];
    snprintf(option, sizeof option, "%s-seed=%d", who->option ? "-" : "", seed);
    setrlimit(RLIMIT_CPU, &(struct rlimit){(rlim_t)seconds, (rlim_t)seconds});
    int nowhere = open("/dev/null", O_WRONLY);
    dup2(nowhere, STDOUT_FILENO);
    dup2(nowhere, STDERR_FILENO);
    setenv("GENRE", game, 1);
    if (who->has_hint) setenv("HINT", "1", 1);
    if (who->option) {
        execl("./genre", "./genre", game, who->has_hint ? "hint" : "plain", who->option, option, "--ticks=10000000000",
              NULL);
    } else {
        execl("./genre-fuzzer", "./genre-fuzzer", option, "-max_len=4096", "-error_exitcode=1",
              "-exact_artifact_path=genre-crash", NULL);
    }
    _exit(2);
}

/* Returns the seconds that it took, or -1 if the time ran out. */
static double time_to_find(const player *who, const char *game, int seed, int seconds) {
    double before = seconds_of_children();
    int status = 0;
    pid_t child = fork();
    if (child == 0) become_player(who, game, seed, seconds);
    bool ended = child > 0 && waitpid(child, &status, 0) == child;
    bool found = WIFEXITED(status) && WEXITSTATUS(status) == 1;
    bool out_of_time = WIFSIGNALED(status) && (WTERMSIG(status) == SIGKILL || WTERMSIG(status) == SIGXCPU);
    tp_error error;
    bench_require((ended && (found || out_of_time)) || tp_fail(&error, TP_ERROR_IO, game, "%s went wrong", who->name),
                  &error);
    return found ? seconds_of_children() - before : -1;
}

static void print_result(const player *who, const char *game, int seconds, int seeds) {
    double times[MOST_SEEDS];
    int found = 0;
    for (int seed = 1; seed <= seeds; seed++) {
        double time = time_to_find(who, game, seed, seconds);
        if (time < 0) continue;
        int at = found++;
        for (; at && times[at - 1] > time; at--) times[at] = times[at - 1];
        times[at] = time;
    }
    char text[32];
    snprintf(text, sizeof text, "%d/%d", found, seeds);
    if (found > seeds / 2) snprintf(text, sizeof text, "%d/%d %.2f s", found, seeds, times[seeds / 2]);
    printf(" %-16s", text);
    fflush(stdout);
}

int bench_explore(int count, char **words) {
    long seconds = count > 0 ? strtol(words[0], NULL, 10) : 10, seeds = count > 1 ? strtol(words[1], NULL, 10) : 3;
    if (count > 2 || seconds < 1 || seconds > 3600 || seeds < 1 || seeds > MOST_SEEDS) {
        fputs("usage: tickpoint-bench explore [SECONDS [SEEDS]], with at most 3600 seconds and 99 seeds\n", stderr);
        return 2;
    }
    if (chdir(GENRE_FOLDER) != 0 || access("genre-fuzzer", X_OK) != 0) {
        fputs("tickpoint-bench: first build the target genre-fuzzer, which needs the tests and clang\n", stderr);
        return 2;
    }
    printf("Seeds on which the bug was found within %ld s of processor time, and the median time\n%-12s", seconds,
           "game");
    for (int i = 0; i < PLAYERS; i++) printf(" %-16s", players[i].name);
    for (int game = 0; game < GAMES; game++) {
        printf("\n%-12s", games[game]);
        for (int i = 0; i < PLAYERS; i++) print_result(&players[i], games[game], (int)seconds, (int)seeds);
    }
    printf("\n");
    return 0;
}
