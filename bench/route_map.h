/* Maps and trips for the router: generated, or read from the files of the Moving AI benchmarks. A failure here
 * ends the program with its error. */
#ifndef BENCH_ROUTE_MAP_H
#define BENCH_ROUTE_MAP_H

#include <tickpoint/route.h>

typedef struct route_trip {
    tp_cell from, to;
} route_trip;

typedef struct route_map {
    int width, height;
    uint8_t *blocked;
    route_trip *trips;
    int trip_count;
} route_map;

typedef enum route_landscape {
    ROUTE_TERRAIN,   /* lakes, cliffs and rocks, as in a strategy game */
    ROUTE_DUNGEON,   /* rooms, pillars and corridors, as in a role-playing game */
    ROUTE_SCATTER_5, /* single cells blocked at random: so many in a hundred */
    ROUTE_SCATTER_20,
    ROUTE_SCATTER_35,
    ROUTE_MAZE,      /* corridors one cell wide, with one way between any two places */
    ROUTE_WIDE_MAZE, /* the same, three cells wide */
    ROUTE_LANDSCAPES
} route_landscape;

const char *route_landscape_name(route_landscape landscape);

/* Makes a square map, with trips between random cells that are connected. */
route_map route_map_generate(route_landscape landscape, int side, int trip_count);

/* Reads a .map file and its .scen file. An error names the file and the line. */
route_map route_map_read(const char *map_path, const char *scenario_path);

tp_grid *route_map_grid(const route_map *map);
void route_map_free(route_map *map);

/* Blocks a free cell or frees a blocked one, this many times over. */
void route_flip(tp_grid *grid, tp_cell cell, int times);

/* Returns the length of a route in cells, or -1 if it didn't reach its goal. */
double route_length(const tp_route *route);

#endif
