/* Whole routes, beside A*. Every round has trips of its own, so that nothing is gained by remembering an answer. */
#include <math.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

#include "bench.h"
#include "route_peer.h"

enum { ROUNDS = 7, MOST_TRIPS = 100 };

typedef struct route_race {
    route_map map;
    tp_grid *grid;
    astar *peer;
    bool changing; /* a cell changes before each of our routes */
    int round, count;
    route_trip trips[MOST_TRIPS];
    double ours[MOST_TRIPS], theirs[MOST_TRIPS];
} route_race;

/* A scenario file is sorted by length, so a round takes trips from all over it. */
static void choose_trips(void *user) {
    route_race *race = user;
    for (int i = 0; i < race->count; i++) {
        int64_t first = (int64_t)i * race->map.trip_count / race->count;
        race->trips[i] = race->map.trips[(first + race->round) % race->map.trip_count];
    }
    race->round++;
}

static void route_ours(void *user) {
    route_race *race = user;
    for (int i = 0; i < race->count; i++) {
        if (race->changing) route_flip(race->grid, race->trips[i].to, 2);
        tp_route route = tp_grid_route(race->grid, race->trips[i].from, race->trips[i].to);
        race->ours[i] = route_length(&route);
    }
}

static void route_theirs(void *user) {
    route_race *race = user;
    for (int i = 0; i < race->count; i++) {
        tp_route route = astar_route(race->peer, race->trips[i].from, race->trips[i].to);
        race->theirs[i] = route_length(&route);
    }
}

static bool agree(void *user) {
    const route_race *race = user;
    for (int i = 0; i < race->count; i++) {
        if (fabs(race->ours[i] - race->theirs[i]) > 1e-3) return false;
    }
    return true;
}

/* A goal out of reach would have the peer flood the map, which is not the work compared here. */
static void keep_possible_trips(route_map *map, const tp_grid *grid) {
    int kept = 0;
    for (int i = 0; i < map->trip_count; i++) {
        if (tp_grid_connected(grid, map->trips[i].from, map->trips[i].to)) map->trips[kept++] = map->trips[i];
    }
    map->trip_count = kept;
}

/* Frees the map. */
static void race_on_map(bench_run *run, route_map map, const char *name, bool changing, bool cluttered) {
    route_race race = {.map = map, .grid = route_map_grid(&map), .peer = astar_create(&map), .changing = changing};
    tp_error error = {0};
    keep_possible_trips(&race.map, race.grid);
    bench_require(race.map.trip_count || tp_fail(&error, TP_ERROR_INVALID, name, "no row has a route"), &error);
    race.count = run->quick || cluttered || map.width * map.height > 600 * 600 ? MOST_TRIPS / 4 : MOST_TRIPS;

    /* On a tiny or cluttered map there is little open ground to jump over, and we ask only to be no slower. */
    double target = cluttered || map.width * map.height < 256 * 256 ? 1 : changing ? 10 : 40;
    char size[64];
    snprintf(size, sizeof size, "%d by %d, %s", map.width, map.height, name);
    bench_measure(run, &(bench_race){.size = size,
                                     .peer = "A*, binary heap",
                                     .target = target,
                                     .operations = race.count,
                                     .rounds = ROUNDS,
                                     .user = &race,
                                     .before = choose_trips,
                                     .ours = route_ours,
                                     .theirs = route_theirs,
                                     .agree = agree});
    astar_destroy(race.peer);
    tp_grid_destroy(race.grid);
    route_map_free(&map);
}

static void race_on_generated_maps(bench_run *run, bool changing) {
    for (route_landscape landscape = ROUTE_TERRAIN; landscape <= ROUTE_DUNGEON; landscape++) {
        route_map map = route_map_generate(landscape, run->quick ? 128 : 512, MOST_TRIPS * (ROUNDS + 1));
        race_on_map(run, map, route_landscape_name(landscape), changing, false);
    }
}

static void race_on_cluttered_maps(bench_run *run, bool changing) {
    for (route_landscape landscape = ROUTE_SCATTER_5; landscape < ROUTE_LANDSCAPES; landscape++) {
        route_map map = route_map_generate(landscape, run->quick ? 127 : 511, MOST_TRIPS * (ROUNDS + 1));
        race_on_map(run, map, route_landscape_name(landscape), changing, true);
    }
    if (run->quick) return;
    static const int sides[] = {17, 1023, 2047};
    for (size_t i = 0; i < sizeof sides / sizeof *sides; i++) {
        route_map map = route_map_generate(ROUTE_SCATTER_20, sides[i], MOST_TRIPS * (ROUNDS + 1));
        race_on_map(run, map, route_landscape_name(ROUTE_SCATTER_20), changing, true);
    }
}

static bool is_scenario(const char *path) {
    size_t length = strlen(path);
    return length > 5 && strcasecmp(path + length - 5, ".scen") == 0;
}

/* Each map is followed by its scenario, or has it beside it as MAP.scen. */
static void race_on_files(bench_run *run, bool changing) {
    for (int i = 0; i < run->file_count; i++) {
        const char *path = run->files[i];
        char beside[FILENAME_MAX];
        snprintf(beside, sizeof beside, "%s.scen", path);
        const char *scenario = i + 1 < run->file_count && is_scenario(run->files[i + 1]) ? run->files[++i] : beside;
        route_map map = route_map_read(path, scenario);
        race_on_map(run, map, strrchr(path, '/') ? strrchr(path, '/') + 1 : path, changing, false);
    }
}

void bench_route(bench_run *run) {
    (run->file_count ? race_on_files : race_on_generated_maps)(run, false);
}

void bench_route_cold(bench_run *run) {
    (run->file_count ? race_on_files : race_on_generated_maps)(run, true);
}

void bench_route_clutter(bench_run *run) {
    race_on_cluttered_maps(run, false);
}

void bench_route_clutter_cold(bench_run *run) {
    race_on_cluttered_maps(run, true);
}

int bench_lengths(int count, char **paths) {
    if (count != 2) {
        fprintf(stderr, "tickpoint-bench: lengths takes two files, MAP and SCEN; see tickpoint-bench --help\n");
        return 2;
    }
    route_map map = route_map_read(paths[0], paths[1]);
    tp_grid *grid = route_map_grid(&map);
    for (int i = 0; i < map.trip_count; i++) {
        tp_route route = tp_grid_route(grid, map.trips[i].from, map.trips[i].to);
        printf("%.*f\n", route.reached ? 8 : 0, route_length(&route));
    }
    tp_grid_destroy(grid);
    route_map_free(&map);
    tp_error error = {0};
    bench_require(!(fflush(stdout) || ferror(stdout)) || tp_fail(&error, TP_ERROR_IO, NULL, "can't write the lengths"),
                  &error);
    return 0;
}
