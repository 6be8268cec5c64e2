#include "route/maps.h"

#include <math.h>

tp_grid *grid_from_text(const char *text) {
    static test_map map;
    map.width = (int)strcspn(text, "|");
    int cells = 0;
    for (; *text; text++) {
        if (*text != '|') map.blocked[cells++] = *text == '#';
    }
    map.height = map.width ? cells / map.width : 0;
    return grid_from_map(&map);
}

void scatter_walls(test_map *map, tp_random *random, int longest_side) {
    map->width = tp_random_between(random, 1, longest_side);
    map->height = tp_random_between(random, 1, longest_side);
    int percent = tp_random_between(random, -15, 50);
    for (int i = 0; i < map->width * map->height; i++) map->blocked[i] = tp_random_between(random, 0, 99) < percent;
    for (int walls = tp_random_between(random, 0, 12); walls > 0; walls--) {
        tp_cell at = any_cell(map, random, 0);
        tp_cell way = {tp_random_between(random, 0, 1), tp_random_between(random, 0, 1)};
        for (int left = tp_random_between(random, 1, longest_side); left && at.x < map->width && at.y < map->height;
             left--) {
            map->blocked[at.y * map->width + at.x] = 1;
            at = (tp_cell){at.x + way.x, at.y + way.y};
        }
    }
}

/* Each room opens to the north or to the west, which leaves one way between any two. */
void build_maze(test_map *map, tp_random *random, int longest_side) {
    map->width = tp_random_between(random, longest_side / 2, longest_side);
    map->height = tp_random_between(random, longest_side / 2, longest_side);
    int pitch = tp_random_between(random, 0, 3) ? 2 : 3;
    for (int i = 0; i < map->width * map->height; i++) {
        map->blocked[i] = i % map->width % pitch == pitch - 1 || i / map->width % pitch == pitch - 1;
    }
    for (int i = 1; i < map->width * map->height; i++) {
        tp_cell room = {i % map->width, i / map->width};
        if (room.x % pitch || room.y % pitch) continue;
        bool north = !room.x || (room.y && tp_random_between(random, 0, 1));
        map->blocked[i - (north ? map->width : 1)] = 0;
    }
    for (int holes = tp_random_between(random, -40, 80); holes > 0; holes--) {
        tp_cell cell = any_cell(map, random, 0);
        map->blocked[cell.y * map->width + cell.x] = 0;
    }
}

tp_grid *grid_from_map(const test_map *map) {
    tp_grid_desc desc = {.width = map->width, .height = map->height, .blocked = map->blocked};
    tp_grid *grid = tp_grid_create(&desc, NULL);
    assert_non_null(grid);
    return grid;
}

tp_cell any_cell(const test_map *map, tp_random *random, int margin) {
    int32_t x = tp_random_between(random, -margin, map->width - 1 + margin);
    return (tp_cell){x, tp_random_between(random, -margin, map->height - 1 + margin)};
}

tp_point point_on_map(const test_map *map, tp_random *random) {
    int32_t x = tp_random_between(random, -TP_POINT_ONE, (map->width + 1) * TP_POINT_ONE);
    return (tp_point){x, tp_random_between(random, -TP_POINT_ONE, (map->height + 1) * TP_POINT_ONE)};
}

bool map_blocked(const test_map *map, int x, int y) {
    return x < 0 || y < 0 || x >= map->width || y >= map->height || map->blocked[y * map->width + x];
}

void dijkstra(const test_map *map, tp_cell from, double *lengths) {
    static int open[MAP_CELLS];
    for (int i = 0; i < map->width * map->height; i++) lengths[i] = -1;
    open[0] = from.y * map->width + from.x;
    lengths[open[0]] = 0;
    for (int count = 1; count;) {
        int best = 0;
        for (int i = 1; i < count; i++) best = lengths[open[i]] < lengths[open[best]] ? i : best;
        int here = open[best];
        open[best] = open[--count];
        tp_cell at = {here % map->width, here / map->width};
        for (int i = 0; i < 9; i++) {
            tp_cell to = {at.x + i % 3 - 1, at.y + i / 3 - 1};
            if (map_blocked(map, to.x, to.y) || map_blocked(map, at.x, to.y) || map_blocked(map, to.x, at.y)) continue;
            int there = to.y * map->width + to.x;
            double length = lengths[here] + hypot(to.x - at.x, to.y - at.y);
            if (lengths[there] < 0) open[count++] = there;
            if (lengths[there] < 0 || length < lengths[there]) lengths[there] = length;
        }
    }
}
