/* Small maps for tests, drawn as text or at random, and Dijkstra's search as the plain answer. */
#ifndef TICKPOINT_TESTS_ROUTE_MAPS_H
#define TICKPOINT_TESTS_ROUTE_MAPS_H

#include "test.h"

#include <tickpoint/route.h>

enum { MAP_CELLS = 140 * 140 };

typedef struct test_map {
    int width, height;
    uint8_t blocked[MAP_CELLS];
} test_map;

/* Rows are separated by '|', and '#' is blocked. */
tp_grid *grid_from_text(const char *text);

void scatter_walls(test_map *map, tp_random *random, int longest_side);

/* Corridors one or two cells wide. Some of these mazes have loops, and so several routes of one length. */
void build_maze(test_map *map, tp_random *random, int longest_side);

tp_grid *grid_from_map(const test_map *map);
tp_cell any_cell(const test_map *map, tp_random *random, int margin);

/* Anywhere on the map, or just off it. */
tp_point point_on_map(const test_map *map, tp_random *random);

bool map_blocked(const test_map *map, int x, int y);

/* Fills in the length of the shortest route to each cell, or -1. */
void dijkstra(const test_map *map, tp_cell from, double *lengths);

/* The centre of a cell, in a grid of whole units. */
static inline tp_point middle(int x, int y) {
    return (tp_point){x * TP_POINT_ONE + TP_POINT_ONE / 2, y * TP_POINT_ONE + TP_POINT_ONE / 2};
}

/* Evaluates `value` twice. */
#define assert_xy(value, expected_x, expected_y)                                                                       \
    do {                                                                                                               \
        assert_int_equal((value).x, expected_x);                                                                       \
        assert_int_equal((value).y, expected_y);                                                                       \
    } while (0)

#endif
