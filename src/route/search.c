/* A* over the graph of corners. It runs backward, from the route's possible ends to its start, so that several ends
 * cost one search. It is over at the first node from which the way to the start is as short as on open ground. */
#include <assert.h>
#include <stdlib.h>

#include "base/simd.h"
#include "route/graph.h"

/* A graph of about this many nodes fits in a processor's cache, and fetching ahead would only slow its search. */
enum { NODES_IN_CACHE = 1 << 14 };

typedef struct corner_search {
    tp_grid *grid;
    tpi_graph_node *nodes;
    tpi_open_node *heap;
    uint32_t *places;
    uint32_t open_count;
    uint32_t number;
    tp_cell start;
    int32_t room[TPI_HEADINGS]; /* the free cells in each heading from the start, itself included */
} corner_search;

static int32_t step_toward(int32_t from, int32_t to) {
    return (to > from) - (to < from);
}

static int64_t open_ground_cost(tp_cell a, tp_cell b) {
    int32_t x = abs(a.x - b.x);
    int32_t y = abs(a.y - b.y);
    return (x + y) * TPI_STRAIGHT_COST - (x < y ? x : y) * (2 * TPI_STRAIGHT_COST - TPI_DIAGONAL_COST);
}

/* Where the way from one cell to another stops being diagonal. */
static tp_cell elbow_between(tp_cell from, tp_cell to) {
    int32_t x = abs(to.x - from.x);
    int32_t y = abs(to.y - from.y);
    int32_t steps = x < y ? x : y;
    return (tp_cell){from.x + step_toward(from.x, to.x) * steps, from.y + step_toward(from.y, to.y) * steps};
}

static bool opens_on_start(const corner_search *search, tp_cell cell) {
    tp_cell start = search->start;
    int32_t east_west = abs(cell.x - start.x) - abs(cell.y - start.y);
    int heading = east_west > 0 ? (cell.x > start.x ? TPI_EAST : TPI_WEST) : (cell.y > start.y ? TPI_SOUTH : TPI_NORTH);
    if (abs(east_west) >= search->room[heading]) return false;
    tp_cell elbow = elbow_between(cell, start);
    tp_cell step = {step_toward(cell.x, elbow.x), step_toward(cell.y, elbow.y)};
    while (cell.x != elbow.x) {
        tp_cell next = {cell.x + step.x, cell.y + step.y};
        if (tpi_wall_at(search->grid, next) || tpi_wall_at(search->grid, (tp_cell){next.x, cell.y}) ||
            tpi_wall_at(search->grid, (tp_cell){cell.x, next.y})) {
            return false;
        }
        cell = next;
    }
    return true;
}

static inline void place_open(corner_search *search, uint32_t place, tpi_open_node open) {
    search->heap[place] = open;
    search->places[open.edge / TPI_HEADINGS] = place;
}

/* Among equals the newest comes first, as it is likely to be furthest along. heap[0] is less than any, and ends it. */
static inline void raise_open(corner_search *search, uint32_t place, tpi_open_node open) {
    for (; search->heap[place / 2].estimate >= open.estimate; place /= 2) {
        place_open(search, place, search->heap[place / 2]);
    }
    place_open(search, place, open);
}

/* Sinks the gap to the bottom without asking where the last entry belongs, which spares a branch a level. */
static tpi_edge take_best_open(corner_search *search) {
    assert(search->open_count);
    tpi_open_node *heap = search->heap;
    tpi_edge best = heap[1].edge;
    uint32_t count = search->open_count--;
    uint32_t place = 1;
    for (uint32_t child = 2; child < count; child = place * 2) {
        child += heap[child + 1].estimate < heap[child].estimate;
        place_open(search, place, heap[child]);
        place = child;
    }
    if (place < count) raise_open(search, place, heap[count]);
    search->places[best / TPI_HEADINGS] = 0;
    return best;
}

/* On a large, cluttered map a search mostly waits for memory. So a node's edges are fetched when it is reached, and the
 * nodes that they lead to while it is being taken from the heap. */
static inline const tpi_edge *known_edges(const corner_search *search, tpi_edge arrival) {
    return search->grid->graph->edges + search->nodes[arrival / TPI_HEADINGS].onward[arrival % TPI_HEADINGS];
}

static inline void fetch_next_nodes(const corner_search *search) {
    for (const tpi_edge *edge = known_edges(search, search->heap[1].edge); *edge; edge++) {
        TPI_PREFETCH(&search->nodes[*edge / TPI_HEADINGS]);
    }
}

static inline void reach_node(corner_search *search, tpi_edge edge, int64_t cost, uint32_t parent) {
    tpi_graph_node *node = &search->nodes[edge / TPI_HEADINGS];
    bool seen = node->search == search->number;
    if (seen && cost >= node->cost) return;
    node->search = search->number;
    node->cost = cost;
    node->parent = parent;
    TPI_PREFETCH(known_edges(search, edge));
    tpi_open_node open = {cost + open_ground_cost(tpi_node_cell(node), search->start), edge};
    uint32_t place = seen ? search->places[edge / TPI_HEADINGS] : 0;
    raise_open(search, place ? place : ++search->open_count, open);
}

/* Adds a straight or diagonal leg, which lengthens the last one if it goes the same way. */
static void add_leg(tp_route *route, tp_cell *turns, tp_cell to) {
    tp_cell from = turns[route->count - 1];
    tp_cell way = {step_toward(from.x, to.x), step_toward(from.y, to.y)};
    if (!way.x && !way.y) return;
    int32_t length = way.x ? abs(to.x - from.x) : abs(to.y - from.y);
    if (way.x && way.y) {
        route->diagonal += length;
    } else {
        route->straight += length;
    }
    if (route->count > 1) {
        tp_cell before = turns[route->count - 2];
        route->count -= way.x == step_toward(before.x, from.x) && way.y == step_toward(before.y, from.y);
    }
    turns[route->count++] = to;
}

static tp_route trace_route(tpi_graph *graph, tp_cell start, uint32_t node) {
    tp_route route = {.cells = graph->turns, .count = 1};
    for (graph->turns[0] = start; node; node = graph->nodes[node].parent) {
        tp_cell next = tpi_node_cell(&graph->nodes[node]);
        add_leg(&route, graph->turns, elbow_between(next, graph->turns[route.count - 1]));
        add_leg(&route, graph->turns, next);
    }
    return route;
}

static corner_search begin_search(tp_grid *grid, tp_cell start) {
    tpi_graph *graph = grid->graph;
    if (graph->search == UINT32_MAX) tpi_forget_graph(graph);
    corner_search search = {grid, graph->nodes, graph->heap, graph->places, .number = ++graph->search, .start = start};
    for (int heading = 0; heading < TPI_HEADINGS; heading++)
        search.room[heading] = tpi_free_cells(grid, start, heading);
    search.heap[0].estimate = -1;
    return search;
}

tp_route tpi_search_route(tp_grid *grid, tp_cell from, const tp_cell *ends, int end_count) {
    corner_search search = begin_search(grid, from);
    for (uint32_t node = 1; node <= (uint32_t)end_count; node++) {
        search.nodes[node] = (tpi_graph_node){.x = (int16_t)ends[node - 1].x, .y = (int16_t)ends[node - 1].y};
        reach_node(&search, node * TPI_HEADINGS, 0, 0);
    }
    for (;;) {
        if (grid->graph->node_count > NODES_IN_CACHE) fetch_next_nodes(&search);
        tpi_edge arrival = take_best_open(&search);
        uint32_t node = arrival / TPI_HEADINGS;
        tp_cell cell = tpi_node_cell(&search.nodes[node]);
        if (opens_on_start(&search, cell)) return trace_route(grid->graph, from, node);
        int64_t cost = search.nodes[node].cost;
        for (const tpi_edge *edge = tpi_find_edges(grid, arrival); *edge; edge++) {
            tp_cell next = tpi_node_cell(&search.nodes[*edge / TPI_HEADINGS]);
            reach_node(&search, *edge, cost + open_ground_cost(cell, next), node);
        }
    }
}
