/* It has what makes A* quick: integer costs, the exact octile estimate, ties toward the goal, each cell's moves worked
 * out beforehand, stamps in place of clearing, a binary heap of single words, and no allocation in a search. */
#include "route_peer.h"

#include <stdlib.h>

#include "bench.h"

enum { STRAIGHT = 2378, DIAGONAL = 3363, MOVES = 8 };

/* These leave 27 bits of a heap entry for the estimate, which is a route of 56,000 cells. */
enum { COORDINATE_BITS = 13, COORDINATE_MASK = (1 << COORDINATE_BITS) - 1, TIE_BITS = 11 };

static const tp_cell moves[MOVES] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, 1}, {-1, 1}, {-1, -1}, {1, -1}};

typedef struct astar_cell {
    uint32_t cost;
    uint16_t stamp; /* twice the number of the search that saw it last, and one more once it is closed */
    uint8_t legal;  /* a bit for each move */
    uint8_t came_by;
} astar_cell;

struct astar {
    int width, height;
    uint16_t stamp;
    astar_cell *cells;
    uint64_t *heap; /* from 1: the estimate, then what remains of it, then the cell */
    uint32_t count;
    tp_cell *route;
};

static bool is_free(const route_map *map, int x, int y) {
    return x >= 0 && y >= 0 && x < map->width && y < map->height && !map->blocked[y * map->width + x];
}

astar *astar_create(const route_map *map) {
    astar *search = bench_allocate(1, sizeof *search);
    size_t cells = (size_t)map->width * (size_t)map->height;
    *search = (astar){.width = map->width,
                      .height = map->height,
                      .cells = bench_allocate(cells, sizeof *search->cells),
                      .heap = bench_allocate(cells * MOVES / 2 + 2, sizeof *search->heap),
                      .route = bench_allocate(cells, sizeof *search->route)};
    for (int i = 0; i < map->width * map->height * MOVES; i++) {
        tp_cell at = {i / MOVES % map->width, i / MOVES / map->width};
        tp_cell to = {at.x + moves[i % MOVES].x, at.y + moves[i % MOVES].y};
        bool legal = is_free(map, to.x, to.y) && is_free(map, at.x, to.y) && is_free(map, to.x, at.y);
        search->cells[i / MOVES].legal |= (uint8_t)(legal << i % MOVES);
    }
    return search;
}

void astar_destroy(astar *search) {
    free(search->cells);
    free(search->heap);
    free(search->route);
    free(search);
}

static void raise_entry(uint64_t *heap, uint32_t place, uint64_t entry) {
    for (; heap[place / 2] > entry; place /= 2) heap[place] = heap[place / 2];
    heap[place] = entry;
}

static uint64_t take_least(astar *search) {
    uint64_t *heap = search->heap;
    uint64_t least = heap[1];
    uint32_t count = search->count--;
    uint32_t place = 1;
    for (uint32_t child = 2; child < count; child = place * 2) {
        child += heap[child + 1] < heap[child];
        heap[place] = heap[child];
        place = child;
    }
    raise_entry(heap, place, heap[count]);
    return least;
}

static inline void open_cell(astar *search, tp_cell cell, uint32_t cost, const tp_cell *goal) {
    uint64_t x = goal ? (uint64_t)abs(cell.x - goal->x) : 0;
    uint64_t y = goal ? (uint64_t)abs(cell.y - goal->y) : 0;
    uint64_t longer = x > y ? x : y;
    uint64_t estimate = cost + longer * STRAIGHT + (x + y - longer) * (DIAGONAL - STRAIGHT);
    uint64_t tie = longer < 1 << TIE_BITS ? longer : (1 << TIE_BITS) - 1;
    uint64_t entry =
        ((estimate << TIE_BITS | tie) << COORDINATE_BITS | (uint64_t)cell.y) << COORDINATE_BITS | (uint64_t)cell.x;
    raise_entry(search->heap, ++search->count, entry);
}

static tp_route trace(astar *search, tp_cell from, tp_cell to) {
    tp_route route = {.cells = search->route, .count = 1, .reached = true};
    for (search->route[0] = to; to.x != from.x || to.y != from.y; search->route[route.count++] = to) {
        int move = search->cells[to.y * search->width + to.x].came_by;
        *(move < MOVES / 2 ? &route.straight : &route.diagonal) += 1;
        to = (tp_cell){to.x - moves[move].x, to.y - moves[move].y};
    }
    return route;
}

static uint16_t next_stamp(astar *search) {
    if (search->stamp == UINT16_MAX - 1) {
        for (int i = 0; i < search->width * search->height; i++) search->cells[i].stamp = 0;
        search->stamp = 0;
    }
    return search->stamp += 2;
}

/* Returns whether it came to `to`. Given NULL, it goes everywhere. */
static inline bool explore(astar *search, tp_cell from, const tp_cell *to) {
    uint16_t seen = next_stamp(search);
    int width = search->width;
    search->cells[from.y * width + from.x].cost = 0;
    search->cells[from.y * width + from.x].stamp = seen;
    search->count = 0;
    open_cell(search, from, 0, to);
    while (search->count) {
        uint64_t entry = take_least(search);
        tp_cell at = {(int32_t)(entry & COORDINATE_MASK), (int32_t)(entry >> COORDINATE_BITS & COORDINATE_MASK)};
        astar_cell *cell = &search->cells[at.y * width + at.x];
        if (cell->stamp != seen) continue;
        if (to && at.x == to->x && at.y == to->y) return true;
        cell->stamp++;
        for (int move = 0; move < MOVES; move++) {
            if (!(cell->legal >> move & 1)) continue;
            astar_cell *next = cell + (moves[move].y * width + moves[move].x);
            uint32_t cost = cell->cost + (move < MOVES / 2 ? STRAIGHT : DIAGONAL);
            if (next->stamp >= seen && next->cost <= cost) continue;
            *next = (astar_cell){cost, seen, next->legal, (uint8_t)move};
            open_cell(search, (tp_cell){at.x + moves[move].x, at.y + moves[move].y}, cost, to);
        }
    }
    return false;
}

tp_route astar_route(astar *search, tp_cell from, tp_cell to) {
    return explore(search, from, &to) ? trace(search, from, to) : (tp_route){0};
}

void astar_fill(astar *search, tp_cell goal) {
    explore(search, goal, NULL);
}

double astar_distance(const astar *search, tp_cell cell) {
    const astar_cell *found = &search->cells[cell.y * search->width + cell.x];
    return found->stamp >= search->stamp ? (double)found->cost / STRAIGHT : -1;
}
