/* tickpoint-bench: each of the library's hot paths, timed beside a peer. */
#include <stdio.h>
#include <string.h>

#include "bench.h"

typedef struct benchmark {
    const char *name;
    void (*run)(bench_run *run);
    const char *summary;
    bool takes_files;
} benchmark;

static const benchmark benchmarks[] = {
    {"tick", bench_tick, "pushing, ticking and reading, beside a hand-written resolver"},
    {"calls", bench_calls, "maps, saved bindings, prompts, the screen, packing, moves and replays, with no peer"},
    {"ground_ray", bench_ground_ray, "camera rays on a heightfield, beside Embree"},
    {"ground_build", bench_ground_build, "making a heightfield ready, and its memory, beside Embree"},
    {"things_1_ray", bench_things_1_ray, "moving every capsule and casting 1 ray, beside Embree"},
    {"things_100_rays", bench_things_100_rays, "the same with 100 rays"},
    {"things_put", bench_things_put, "clearing, putting every thing and hovering, beside a plain loop"},
    {"things_reordered", bench_things_reordered, "the same, with the things in another order each time"},
    {"things_structs", bench_things_structs, "hovering over an array of structs read in place, beside a plain loop"},
    {"box_select", bench_box_select, "the things in a dragged box, beside a plain loop"},
    {"polygon", bench_polygon, "points in prepared polygons, beside GEOS"},
    {"path", bench_path, "points in paths of curves that aren't prepared, beside cairo"},
    {"route", bench_route, "whole routes beside A*, on generated maps or on the MAP [SCEN] files that follow", true},
    {"route_cold", bench_route_cold, "the same, with a cell changed before every route", true},
    {"route_clutter", bench_route_clutter, "whole routes among scattered obstacles and in mazes, beside A*"},
    {"route_clutter_cold", bench_route_clutter_cold, "the same, with a cell changed before every route"},
    {"route_group", bench_route_group, "200 units ordered to one goal, beside a flow field"},
    {"route_walk", bench_route_walk, "all the waypoints of one long walk, beside A* asked once"},
    {"route_no_way", bench_route_no_way, "a goal out of reach, beside a long route"},
    {"route_change", bench_route_change, "changing cells, beside building the grid again"},
    {"route_change_maze", bench_route_change_maze, "the same in a maze, where each change parts or joins regions"},
};

enum { BENCHMARKS = sizeof benchmarks / sizeof benchmarks[0] };

static void print_help(void) {
    printf("Usage: tickpoint-bench [NAME...] [--json] [--check] [--quick]\n"
           "       tickpoint-bench lengths MAP SCEN\n"
           "       tickpoint-bench explore [SECONDS [SEEDS]]\n"
           "\n"
           "Times the library beside its peers, once their answers agree. With no name, it runs every benchmark.\n"
           "The ratio is the peer's time over ours.\n"
           "\n");
    for (int i = 0; i < BENCHMARKS; i++) printf("  %-18s %s\n", benchmarks[i].name, benchmarks[i].summary);
    printf("\n"
           "  --json             prints a line of JSON for each size\n"
           "  --check            fails if a ratio is below its target\n"
           "  --quick            compares answers on small work; its times mean little\n"
           "\n"
           "lengths prints the router's length for each row of a Moving AI scenario file, or -1 if it has none.\n"
           "explore times the explorer, the monkey and libFuzzer to the bug in each of six games. It takes minutes.\n"
           "\n"
           "Exit status: 0 fine, 1 answers differ or a check failed, 2 bad usage or bad input.\n");
}

static int find_benchmark(const char *name) {
    for (int i = 0; i < BENCHMARKS; i++) {
        if (strcmp(benchmarks[i].name, name) == 0) return i;
    }
    return -1;
}

static void run_chosen(bench_run *run, const bool *chosen) {
    if (!run->json) {
        printf("%-18s %-36s %10s %10s %7s %7s  %s\n", "name", "size", "ours", "theirs", "ratio", "target", "peer");
    }
    for (int i = 0; i < BENCHMARKS; i++) {
        run->name = benchmarks[i].name;
        if (!chosen || chosen[i]) benchmarks[i].run(run);
    }
}

int main(int argc, char **argv) {
    bool lengths = argc > 1 && strcmp(argv[1], "lengths") == 0;
    if (lengths && strcmp(argv[argc - 1], "--help") != 0) return bench_lengths(argc - 2, argv + 2);
    if (argc > 1 && strcmp(argv[1], "explore") == 0) return bench_explore(argc - 2, argv + 2);
    bench_run run = {.files = argv + 1};
    bool chosen[BENCHMARKS] = {0};
    bool check = false;
    int last = -1;
    for (int i = 1 + lengths; i < argc; i++) {
        int found = find_benchmark(argv[i]);
        if (strcmp(argv[i], "--help") == 0 || strcmp(argv[i], "-h") == 0) {
            print_help();
            return 0;
        }
        if (strcmp(argv[i], "--json") == 0) {
            run.json = true;
        } else if (strcmp(argv[i], "--check") == 0) {
            check = true;
        } else if (strcmp(argv[i], "--quick") == 0) {
            run.quick = true;
        } else if (found >= 0) {
            chosen[last = found] = true;
        } else if (argv[i][0] != '-' && last >= 0 && benchmarks[last].takes_files) {
            run.files[run.file_count++] = argv[i];
        } else {
            fprintf(stderr, "tickpoint-bench: there is no benchmark or option \"%s\"; --help lists them\n", argv[i]);
            return 2;
        }
    }
    run_chosen(&run, last >= 0 ? chosen : NULL);
    return run.failed || (check && run.slow);
}
