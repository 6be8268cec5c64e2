#include "route_map.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "bench.h"

enum { ROOM_SPACING = 32, MAP_SEED = 1 };

static double lattice_height(int octave, int x, int y) {
    tp_random random = tp_random_start((uint64_t)x << 32 | (uint64_t)y, (uint32_t)octave);
    return tp_random_next(&random) / 2147483648.0 - 1;
}

/* Value noise with features this many cells apart. */
static double smooth_noise(int spacing, int x, int y) {
    double height = 0;
    for (int corner = 0; corner < 4; corner++) {
        double across = fabs(1 - corner % 2 - (double)(x % spacing) / spacing);
        double down = fabs(1 - (corner >> 1) - (double)(y % spacing) / spacing);
        double weight = across * across * (3 - 2 * across) * down * down * (3 - 2 * down);
        height += weight * lattice_height(spacing, x / spacing + corner % 2, y / spacing + corner / 2);
    }
    return height;
}

static void generate_terrain(route_map *map) {
    for (int y = 0; y < map->height; y++) {
        for (int x = 0; x < map->width; x++) {
            double height = smooth_noise(64, x, y) + 0.4 * smooth_noise(24, x, y) + 0.1 * smooth_noise(8, x, y);
            map->blocked[y * map->width + x] = height > 0.15;
        }
    }
}

static void fill_between(route_map *map, tp_cell a, tp_cell b, int margin, uint8_t blocked) {
    for (int y = (a.y < b.y ? a.y : b.y) - margin; y <= (a.y < b.y ? b.y : a.y) + margin; y++) {
        for (int x = (a.x < b.x ? a.x : b.x) - margin; x <= (a.x < b.x ? b.x : a.x) + margin; x++) {
            if (x >= 0 && y >= 0 && x < map->width && y < map->height) map->blocked[y * map->width + x] = blocked;
        }
    }
}

static tp_cell near_cell(tp_random *random, tp_cell cell, int low, int high) {
    int32_t x = cell.x + tp_random_between(random, low, high);
    return (tp_cell){x, cell.y + tp_random_between(random, low, high)};
}

static void generate_dungeon(route_map *map, tp_random *random) {
    memset(map->blocked, 1, (size_t)map->width * (size_t)map->height);
    for (int y = ROOM_SPACING / 2; y < map->height; y += ROOM_SPACING) {
        for (int x = ROOM_SPACING / 2; x < map->width; x += ROOM_SPACING) {
            tp_cell middle = {x, y};
            tp_cell corner = near_cell(random, middle, -15, -9);
            fill_between(map, corner, near_cell(random, middle, 9, 14), 0, 0);
            tp_cell pillar = near_cell(random, middle, -7, 7);
            fill_between(map, pillar, pillar, tp_random_between(random, -1, 1), 1);
            for (int down = 0; down < 2; down++) {
                tp_cell door = near_cell(random, middle, -6, 6);
                tp_cell next = {door.x + (1 - down) * ROOM_SPACING, door.y + down * ROOM_SPACING};
                if (tp_random_between(random, 0, 99) < 65) fill_between(map, door, next, 2, 0);
            }
        }
    }
}

static void scatter_obstacles(route_map *map, tp_random *random, int percent) {
    for (int i = 0; i < map->width * map->height; i++) map->blocked[i] = tp_random_between(random, 0, 99) < percent;
}

/* Digs depth first from room to room, and backs up at each dead end. The corridor's width is odd. */
static void dig_maze(route_map *map, tp_random *random, int corridor) {
    static const tp_cell ways[4] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    size_t cells = (size_t)map->width * (size_t)map->height;
    memset(map->blocked, 1, cells);
    tp_cell *trail = bench_allocate(cells, sizeof *trail);
    int pitch = corridor + 1;
    trail[0] = (tp_cell){pitch / 2, pitch / 2};
    for (int depth = 0; depth >= 0;) {
        tp_cell undug[4];
        int count = 0;
        for (int i = 0; i < 4; i++) {
            tp_cell room = {trail[depth].x + ways[i].x * pitch, trail[depth].y + ways[i].y * pitch};
            bool inside = room.x > 0 && room.y > 0 && room.x < map->width && room.y < map->height;
            if (inside && map->blocked[room.y * map->width + room.x]) undug[count++] = room;
        }
        if (count) {
            trail[depth + 1] = undug[tp_random_between(random, 0, count - 1)];
            fill_between(map, trail[depth], trail[depth + 1], corridor / 2, 0);
        }
        depth += count ? 1 : -1;
    }
    free(trail);
}

const char *route_landscape_name(route_landscape landscape) {
    static const char *const names[ROUTE_LANDSCAPES] = {"terrain",     "dungeon", "5% blocked", "20% blocked",
                                                        "35% blocked", "maze",    "wide maze"};
    return names[landscape];
}

route_map route_map_generate(route_landscape landscape, int side, int trip_count) {
    route_map map = {.width = side,
                     .height = side,
                     .blocked = bench_allocate((size_t)side, (size_t)side),
                     .trips = bench_allocate((size_t)trip_count, sizeof *map.trips)};
    tp_random random = tp_random_start(MAP_SEED, 0);
    switch (landscape) {
    case ROUTE_TERRAIN: generate_terrain(&map); break;
    case ROUTE_DUNGEON: generate_dungeon(&map, &random); break;
    case ROUTE_SCATTER_5: scatter_obstacles(&map, &random, 5); break;
    case ROUTE_SCATTER_20: scatter_obstacles(&map, &random, 20); break;
    case ROUTE_SCATTER_35: scatter_obstacles(&map, &random, 35); break;
    default: dig_maze(&map, &random, landscape == ROUTE_MAZE ? 1 : 3); break;
    }
    tp_grid *grid = route_map_grid(&map);
    while (map.trip_count < trip_count) {
        route_trip *trip = &map.trips[map.trip_count];
        trip->from = near_cell(&random, (tp_cell){0, 0}, 0, side - 1);
        trip->to = near_cell(&random, (tp_cell){0, 0}, 0, side - 1);
        map.trip_count += tp_grid_connected(grid, trip->from, trip->to);
    }
    tp_grid_destroy(grid);
    return map;
}

tp_grid *route_map_grid(const route_map *map) {
    tp_error error = {0};
    tp_grid_desc desc = {.width = map->width, .height = map->height, .blocked = map->blocked};
    tp_grid *grid = tp_grid_create(&desc, &error);
    bench_require(grid != NULL, &error);
    return grid;
}

void route_map_free(route_map *map) {
    free(map->blocked);
    free(map->trips);
}

void route_flip(tp_grid *grid, tp_cell cell, int times) {
    tp_error error;
    for (; times > 0; times--)
        bench_require(tp_grid_set_blocked(grid, cell, !tp_grid_blocked(grid, cell), &error), &error);
}

double route_length(const tp_route *route) {
    return route->reached ? route->straight + route->diagonal * sqrt(2) : -1;
}
