/* What a search remembers: its nodes, a table that finds one by its cell, and a heap of those not yet expanded. */
#ifndef TICKPOINT_ROUTE_FRONTIER_H
#define TICKPOINT_ROUTE_FRONTIER_H

#include "route/grid.h"

typedef struct tpi_node {
    int64_t cost;
    int16_t x, y;
    uint32_t parent; /* 0 for a node at which the search began */
    uint32_t place;  /* in the heap, from 1; 0 when not in it */
    uint32_t slot;   /* in the table */
} tpi_node;

typedef struct tpi_open_node {
    int64_t estimate;
    uint32_t node;
    int32_t heading; /* in which it was reached */
} tpi_open_node;

/* One allocation holds this and its arrays. Nodes count from 1. */
struct tpi_frontier {
    int32_t corners; /* the most that it has room for */
    uint32_t node_count, open_count;
    uint32_t table_bits;
    tpi_node *nodes;
    tpi_open_node *heap;
    tp_cell *turns; /* of the route found */
    uint32_t *table;
};

static inline void tpi_place_open(tpi_frontier *frontier, uint32_t place, tpi_open_node open) {
    frontier->heap[place] = open;
    frontier->nodes[open.node].place = place;
}

/* Among equals the newest comes first, as it is likely to be furthest along. heap[0] is less than any, and ends it. */
static inline void tpi_raise_open(tpi_frontier *frontier, uint32_t place, tpi_open_node open) {
    for (; frontier->heap[place / 2].estimate >= open.estimate; place /= 2) {
        tpi_place_open(frontier, place, frontier->heap[place / 2]);
    }
    tpi_place_open(frontier, place, open);
}

/* Sinks the gap to the bottom without asking where the last entry belongs, which spares a branch a level. */
static inline tpi_open_node tpi_take_best(tpi_frontier *frontier) {
    tpi_open_node *heap = frontier->heap;
    tpi_open_node best = heap[1];
    uint32_t count = frontier->open_count--;
    uint32_t place = 1;
    for (uint32_t child = 2; child < count; child = place * 2) {
        child += heap[child + 1].estimate < heap[child].estimate;
        tpi_place_open(frontier, place, heap[child]);
        place = child;
    }
    if (place < count) tpi_raise_open(frontier, place, heap[count]);
    frontier->nodes[best.node].place = 0;
    return best;
}

/* Returns the node at a cell, making one of endless cost if there is none. */
static inline uint32_t tpi_node_at(tpi_frontier *frontier, tp_cell cell) {
    uint32_t slot = ((uint32_t)cell.y << 16 | (uint32_t)cell.x) * UINT32_C(0x9e3779b1) >> (32 - frontier->table_bits);
    for (; frontier->table[slot]; slot = (slot + 1) & ((UINT32_C(1) << frontier->table_bits) - 1)) {
        const tpi_node *node = &frontier->nodes[frontier->table[slot]];
        if (node->x == cell.x && node->y == cell.y) return frontier->table[slot];
    }
    uint32_t index = frontier->table[slot] = ++frontier->node_count;
    frontier->nodes[index] = (tpi_node){.cost = INT64_MAX, .x = (int16_t)cell.x, .y = (int16_t)cell.y, .slot = slot};
    return index;
}

static inline void tpi_clear_frontier(tpi_frontier *frontier) {
    for (; frontier->node_count; frontier->node_count--)
        frontier->table[frontier->nodes[frontier->node_count].slot] = 0;
    frontier->open_count = 0;
}

#endif
