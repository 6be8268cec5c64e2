/* Times two sides of a race, and prints the result. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "bench.h"

void bench_require(bool fine, const tp_error *error) {
    if (fine) return;
    fprintf(stderr, "%s: %s\n", error->place[0] ? error->place : "tickpoint-bench", error->message);
    exit(2);
}

void *bench_allocate(size_t count, size_t size) {
    tp_error error = {0};
    void *memory = tp_allocate(NULL, count, size, &error);
    bench_require(memory != NULL, &error);
    return memory;
}

/* Processor time, so that other programs on the machine are charged to neither side. */
static double nanoseconds_taken(void (*side)(void *user), void *user) {
    struct timespec start;
    struct timespec end;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &start);
    side(user);
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &end);
    return (double)(end.tv_sec - start.tv_sec) * 1e9 + (double)(end.tv_nsec - start.tv_nsec);
}

static int compare_times(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static double median(double *times, int count) {
    qsort(times, (size_t)count, sizeof *times, compare_times);
    return (times[(count - 1) / 2] + times[count / 2]) / 2;
}

static void do_nothing(void *user) {
    (void)user;
}

/* Reading the clock is a system call, which would be a large part of the shortest rounds. */
static double cost_of_timing(void) {
    double least = nanoseconds_taken(do_nothing, NULL);
    for (int i = 0; i < 100; i++) least = fmin(least, nanoseconds_taken(do_nothing, NULL));
    return least;
}

static void print_json_text(const char *key, const char *text) {
    printf("\"%s\": \"", key);
    for (; *text; text++) printf(*text == '"' || *text == '\\' || (unsigned char)*text < ' ' ? "\\u%04x" : "%c", *text);
    printf("\", ");
}

static void print_json(const bench_run *run, const bench_race *race, double ours, double theirs) {
    printf("{");
    print_json_text("name", run->name);
    print_json_text("size", race->size);
    if (!race->theirs) {
        printf("\"ours_ns\": %.2f}\n", ours);
        return;
    }
    print_json_text("peer", race->peer);
    printf("\"ours_ns\": %.2f, \"peer_ns\": %.2f, \"target\": %g", ours, theirs, race->target);
    if (race->our_bytes) printf(", \"ours_bytes\": %zu, \"peer_bytes\": %zu", *race->our_bytes, *race->their_bytes);
    printf("}\n");
}

static void print_time(double nanoseconds) {
    static const char *const units[] = {"ns", "us", "ms"};
    int unit = 0;
    for (; unit < 2 && nanoseconds >= 1000; unit++) nanoseconds /= 1000;
    printf(" %7.1f %s", nanoseconds, units[unit]);
}

static void print_ratio(const bench_race *race, double ratio, double target) {
    printf(" %7.2f %7g  %s%s\n", ratio, target, race->peer, ratio < target ? "  BELOW TARGET" : "");
}

static void report(bench_run *run, const bench_race *race, double ours, double theirs) {
    double our_bytes = race->our_bytes ? (double)*race->our_bytes : 0;
    double their_bytes = race->our_bytes ? (double)*race->their_bytes : 0;
    run->slow |= (race->theirs && theirs < ours * race->target) || their_bytes < our_bytes * race->bytes_target;
    if (run->json) {
        print_json(run, race, ours, theirs);
        return;
    }
    printf("%-18s %-36s", run->name, race->size);
    print_time(ours);
    if (!race->theirs) {
        putchar('\n');
        return;
    }
    print_time(theirs);
    print_ratio(race, theirs / ours, race->target);
    if (!race->our_bytes) return;
    printf("%-18s %-36s %7.0f kB %7.0f kB", run->name, "memory", our_bytes / 1000, their_bytes / 1000);
    print_ratio(race, their_bytes / our_bytes, race->bytes_target);
}

/* Round -1 warms both sides and isn't counted. They take turns to go first, so neither always inherits the cache. */
void bench_measure(bench_run *run, const bench_race *race) {
    int rounds = race->rounds ? race->rounds : 15;
    if (run->quick) rounds = 1;
    double *ours = bench_allocate((size_t)rounds * 2, sizeof(double));
    double *theirs = ours + rounds;
    bool agreed = true;
    for (int round = -1; round < rounds && agreed; round++) {
        int at = round < 0 ? 0 : round;
        if (race->before) race->before(race->user);
        if (round & 1) ours[at] = nanoseconds_taken(race->ours, race->user);
        if (race->theirs) theirs[at] = nanoseconds_taken(race->theirs, race->user);
        if (!(round & 1)) ours[at] = nanoseconds_taken(race->ours, race->user);
        agreed = !race->theirs || race->agree(race->user);
    }
    if (agreed) {
        double timing = cost_of_timing();
        report(run, race, (median(ours, rounds) - timing) / race->operations,
               (median(theirs, rounds) - timing) / race->operations);
    } else {
        fprintf(stderr, "%s: for %s, the answers differ from those of %s\n", run->name, race->size, race->peer);
        run->failed = true;
    }
    fflush(stdout);
    free(ours);
}
