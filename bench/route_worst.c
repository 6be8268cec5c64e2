/* What would show as a hitch on a large map: a click that can't be reached, and a cell that changes. Each is timed
 * beside other work of the router's own. */
#include <stdio.h>

#include "bench.h"
#include "route_map.h"

enum { TRIPS = 64, CHECKED_TRIPS = 2, FLIPS = 999, MAZE_FLIPS = 20 };

typedef struct worst_race {
    route_map map;
    tp_grid *grid, *rebuilt;
    tp_random random;
    bool walled_in; /* the body is in a closed cell, so the nearest cell in reach is far from the goal */
    bool door;      /* the cell that changes is the one way between two halves of the map */
    route_trip hopeless[TRIPS], far[TRIPS];
    tp_cell ends[TRIPS];
    tp_cell flips[FLIPS];
    int reached;
} worst_race;

static tp_cell any_cell(worst_race *race) {
    int32_t x = tp_random_between(&race->random, 0, race->map.width - 1);
    return (tp_cell){x, tp_random_between(&race->random, 0, race->map.height - 1)};
}

static int64_t square_between(tp_cell a, tp_cell b) {
    return (int64_t)(a.x - b.x) * (a.x - b.x) + (int64_t)(a.y - b.y) * (a.y - b.y);
}

/* Its ends are at least half the map's side apart. */
static route_trip long_trip(worst_race *race, bool connected, bool walled_in) {
    for (;;) {
        route_trip trip = {{1, 1}, any_cell(race)};
        if (!walled_in) trip.from = any_cell(race);
        if (tp_grid_blocked(race->grid, trip.from) || tp_grid_connected(race->grid, trip.from, trip.to) != connected)
            continue;
        if (square_between(trip.from, trip.to) >= race->map.width * race->map.width / 4) return trip;
    }
}

static void choose_trips(void *user) {
    worst_race *race = user;
    for (int i = 0; i < TRIPS; i++) {
        race->hopeless[i] = long_trip(race, false, race->walled_in);
        race->far[i] = long_trip(race, true, false);
    }
}

static void route_hopeless(void *user) {
    worst_race *race = user;
    for (int i = 0; i < TRIPS; i++) {
        tp_route route = tp_grid_route(race->grid, race->hopeless[i].from, race->hopeless[i].to);
        race->ends[i] = route.cells[route.count - 1];
    }
}

static void route_far(void *user) {
    worst_race *race = user;
    race->reached = 0;
    for (int i = 0; i < TRIPS; i++)
        race->reached += tp_grid_route(race->grid, race->far[i].from, race->far[i].to).reached;
}

static bool ends_are_nearest(void *user) {
    const worst_race *race = user;
    for (int i = 0; i < CHECKED_TRIPS; i++) {
        route_trip trip = race->hopeless[i];
        int64_t ours = square_between(race->ends[i], trip.to);
        for (int index = 0; index < race->map.width * race->map.height; index++) {
            tp_cell cell = {index % race->map.width, index / race->map.width};
            if (square_between(cell, trip.to) < ours && tp_grid_connected(race->grid, trip.from, cell)) return false;
        }
        if (!tp_grid_connected(race->grid, trip.from, race->ends[i])) return false;
    }
    return race->reached == TRIPS;
}

static void begin_race(worst_race *race) {
    race->grid = route_map_grid(&race->map);
    race->random = tp_random_start(1, 0);
}

static void end_race(worst_race *race) {
    tp_grid_destroy(race->grid);
    tp_grid_destroy(race->rebuilt);
    route_map_free(&race->map);
}

void bench_route_no_way(bench_run *run) {
    for (int walled_in = 0; walled_in < 2; walled_in++) {
        worst_race race = {.map = route_map_generate(ROUTE_TERRAIN, run->quick ? 256 : 1024, 0),
                           .walled_in = walled_in};
        for (int i = 0; i < 9; i++) race.map.blocked[i / 3 * race.map.width + i % 3] = i != 4;
        begin_race(&race);
        char size[64];
        snprintf(size, sizeof size, "%d by %d%s", race.map.width, race.map.height, walled_in ? ", walled in" : "");
        bench_measure(run, &(bench_race){.size = size,
                                         .peer = "a long route of our own",
                                         .target = 0.2,
                                         .operations = TRIPS,
                                         .user = &race,
                                         .before = choose_trips,
                                         .ours = route_hopeless,
                                         .theirs = route_far,
                                         .agree = ends_are_nearest});
        end_race(&race);
    }
}

static int flip_count(const worst_race *race) {
    return race->door ? 1 : FLIPS;
}

static void choose_flips(void *user) {
    worst_race *race = user;
    tp_grid_destroy(race->rebuilt);
    for (int i = 0; i < flip_count(race); i++) {
        if (!race->door) race->flips[i] = any_cell(race);
        race->map.blocked[race->flips[i].y * race->map.width + race->flips[i].x] ^= 1;
    }
}

static void flip_cells(void *user) {
    worst_race *race = user;
    for (int i = 0; i < flip_count(race); i++) route_flip(race->grid, race->flips[i], 1);
}

static void rebuild(void *user) {
    worst_race *race = user;
    race->rebuilt = route_map_grid(&race->map);
}

static bool regions_agree(void *user) {
    worst_race *race = user;
    for (int i = 0; i < 10000; i++) {
        tp_cell a = any_cell(race);
        tp_cell b = any_cell(race);
        if (tp_grid_connected(race->grid, a, b) != tp_grid_connected(race->rebuilt, a, b)) return false;
    }
    return true;
}

/* Puts a wall down the middle of the map, with a lane on either side, and returns a door in it. */
static tp_cell halve_map(route_map *map) {
    for (int y = 0; y < map->height; y++) {
        for (int side = -1; side <= 1; side++) map->blocked[y * map->width + map->width / 2 + side] = !side;
    }
    return (tp_cell){map->width / 2, map->height / 2};
}

void bench_route_change(bench_run *run) {
    for (int door = 0; door < 2; door++) {
        worst_race race = {.map = route_map_generate(ROUTE_TERRAIN, run->quick ? 256 : 1024, 0), .door = door};
        if (door) race.flips[0] = halve_map(&race.map);
        begin_race(&race);
        char size[64];
        snprintf(size, sizeof size, "%d by %d, %s", race.map.width, race.map.height, door ? "a door" : "999 cells");
        bench_measure(run, &(bench_race){.size = size,
                                         .peer = "building the grid once",
                                         .target = 5,
                                         .operations = 1,
                                         .user = &race,
                                         .before = choose_flips,
                                         .ours = flip_cells,
                                         .theirs = rebuild,
                                         .agree = regions_agree});
        end_race(&race);
    }
}

static void choose_corridors(void *user) {
    worst_race *race = user;
    tp_grid_destroy(race->rebuilt);
    for (int i = 0; i < MAZE_FLIPS;) {
        race->flips[i] = any_cell(race);
        i += !tp_grid_blocked(race->grid, race->flips[i]);
    }
}

static void shut_and_open_corridors(void *user) {
    worst_race *race = user;
    for (int i = 0; i < MAZE_FLIPS; i++) route_flip(race->grid, race->flips[i], 2);
}

/* In a maze nearly every change parts or joins two regions. */
void bench_route_change_maze(bench_run *run) {
    worst_race race = {.map = route_map_generate(ROUTE_MAZE, run->quick ? 127 : 511, 0)};
    begin_race(&race);
    char size[64];
    snprintf(size, sizeof size, "%d by %d, %d changes", race.map.width, race.map.height, 2 * MAZE_FLIPS);
    bench_measure(run, &(bench_race){.size = size,
                                     .peer = "building the grid once",
                                     .operations = 1,
                                     .user = &race,
                                     .before = choose_corridors,
                                     .ours = shut_and_open_corridors,
                                     .theirs = rebuild,
                                     .agree = regions_agree});
    end_race(&race);
}
