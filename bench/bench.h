/* The harness of tickpoint-bench. A benchmark is one file with one function, and a line in the table in main.c. */
#ifndef TICKPOINT_BENCH_H
#define TICKPOINT_BENCH_H

#include <tickpoint/base.h>

typedef struct bench_run {
    const char *name; /* of the benchmark that is running */
    char **files;     /* the arguments that aren't options or names */
    int file_count;
    bool json;
    bool quick;  /* small work and few rounds: enough to compare answers, and not to trust the times */
    bool failed; /* the two sides disagreed */
    bool slow;   /* a ratio was below its target */
} bench_run;

/* One size of one benchmark. Each side does the same work in a round, and keeps its answers in `user`. */
typedef struct bench_race {
    const char *size; /* such as "10000 capsules" */
    const char *peer;
    double target;  /* the least that the peer's time over ours should be; 0 for no target */
    int operations; /* in a round; times are given for one */
    int rounds;     /* 15 */
    void *user;
    void (*before)(void *user); /* not timed: sets up the next round; may be NULL */
    void (*ours)(void *user);
    void (*theirs)(void *user); /* NULL where there is no peer, and then so are `peer` and `agree` */
    bool (*agree)(void *user);  /* asked after every round */

    /* If set, they are read after the last round, and the peer's bytes over ours should be at least the target. */
    const size_t *our_bytes, *their_bytes;
    double bytes_target;
} bench_race;

/* Runs the two sides in turn, and prints a line with their median times if every answer agreed. */
void bench_measure(bench_run *run, const bench_race *race);

/* Returns zeroed memory for `free`. */
void *bench_allocate(size_t count, size_t size);

/* Ends the program with the error, unless `fine`. */
void bench_require(bool fine, const tp_error *error);

void bench_tick(bench_run *run);
void bench_calls(bench_run *run);
void bench_ground_ray(bench_run *run);
void bench_ground_build(bench_run *run);
void bench_things_1_ray(bench_run *run);
void bench_things_100_rays(bench_run *run);
void bench_things_put(bench_run *run);
void bench_things_reordered(bench_run *run);
void bench_things_structs(bench_run *run);
void bench_box_select(bench_run *run);
void bench_polygon(bench_run *run);
void bench_path(bench_run *run);
void bench_route(bench_run *run);
void bench_route_cold(bench_run *run);
void bench_route_clutter(bench_run *run);
void bench_route_clutter_cold(bench_run *run);
void bench_route_group(bench_run *run);
void bench_route_walk(bench_run *run);
void bench_route_no_way(bench_run *run);
void bench_route_change(bench_run *run);
void bench_route_change_maze(bench_run *run);

/* The `lengths` command. Returns the exit status. */
int bench_lengths(int count, char **paths);

/* The `explore` command. Returns the exit status. */
int bench_explore(int count, char **words);

#endif
