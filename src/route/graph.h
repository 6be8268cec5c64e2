/* The graph that a search walks. Its nodes are the cells beside a wall's corner, the only places where a shortest route
 * need turn. It is filled in as searches need it and forgotten when a cell changes, and no answer depends on how much
 * of it is there. */
#ifndef TICKPOINT_ROUTE_GRAPH_H
#define TICKPOINT_ROUTE_GRAPH_H

#include "route/grid.h"

/* A node's number, times 4, plus the heading in which it is reached. A list of edges ends with 0. */
typedef uint32_t tpi_edge;

typedef struct tpi_graph_node {
    int16_t x, y;
    uint32_t search; /* the last one that came here, to which the next two belong */
    int64_t cost;
    uint32_t parent;               /* 0 for a node at which the search began */
    uint32_t onward[TPI_HEADINGS]; /* where its list of edges is, if it was ever reached in that heading */
    uint32_t next_in_bucket;
} tpi_graph_node;

typedef struct tpi_open_node {
    int64_t estimate;
    tpi_edge edge;
} tpi_open_node;

/* One allocation holds this and its arrays. Nodes count from 1. Those before `first_corner` are for a search's ends. */
struct tpi_graph {
    int32_t corners; /* the most that it has room for */
    uint32_t first_corner, node_count;
    uint32_t edge_count, edge_limit; /* past the limit there is room for one more list */
    uint32_t table_bits;
    uint32_t search;
    tpi_open_node *heap;
    uint32_t *places; /* of each node in the heap, from 1, or 0; apart from the nodes, as every move there writes one */
    tp_cell *turns;   /* of the route found */
    tpi_edge *edges;  /* the first is an empty list */
    uint32_t *table;  /* finds a corner's node by its cell */
    tpi_graph_node nodes[];
};

static inline tp_cell tpi_node_cell(const tpi_graph_node *node) {
    return (tp_cell){node->x, node->y};
}

bool tpi_reserve_graph(tp_grid *grid, int32_t corners, tp_error *error);
void tpi_forget_graph(tpi_graph *graph);

/* Returns the edges onward from a node that was reached this way. They last until the next call. */
const tpi_edge *tpi_find_edges(tp_grid *grid, tpi_edge arrival);

/* search.c: returns the shortest route to any of these cells, which are all in reach. */
tp_route tpi_search_route(tp_grid *grid, tp_cell from, const tp_cell *ends, int end_count);

#endif
