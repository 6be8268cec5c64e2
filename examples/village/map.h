/* The lie of the land: one letter for each cell of one world unit. The rules walk on it, and the view builds on it. */
#ifndef VILLAGE_MAP_H
#define VILLAGE_MAP_H

#include <tickpoint/route.h>

enum { MAP_WIDTH = 46, MAP_HEIGHT = 36 };

typedef enum tile {
    TILE_GRASS = '.',
    TILE_PATH = ':',
    TILE_BRIDGE = '=',
    TILE_GATE = 'G',
    TILE_WATER = '~',
    TILE_FOREST = '^',
    TILE_TREE = 'T',
    TILE_BUSH = 'b',
    TILE_ROCK = 'o',
    TILE_CROP = 'v',
    TILE_FENCE = '-',
    TILE_HOUSE = 'H',
    TILE_MILL = 'M',
    TILE_STALL = 'S',
    TILE_WELL = 'W',
    TILE_BARRELS = 'x',
    TILE_LANTERN = 'L',
    TILE_STONE = 'I',
    TILE_FIRE = 'F'
} tile;

/* The middle of a cell, as an initialiser. */
#define MAP_SPOT(x, y)                                                                                                 \
    { (x) * TP_POINT_ONE + TP_POINT_ONE / 2, (y)*TP_POINT_ONE + TP_POINT_ONE / 2 }

/* Beyond the map the river runs on, and all else is forest. */
tile map_tile(int x, int y);

/* Returns whether a body can stand there. The gate counts as open. */
bool map_walkable(tp_point point);

/* Writes the middles of the first `capacity` cells of one kind, row by row, and returns how many it wrote. */
int map_find(tile wanted, tp_point *found, int capacity);

/* Returns the router's grid with the gate open, or NULL. */
tp_grid *map_create_grid(tp_error *error);

#endif
