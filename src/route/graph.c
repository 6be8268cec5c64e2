/* The graph of jump points: its memory, its nodes and its edges.
 *
 * Among routes of equal length, jump point search follows only the one that goes diagonally first, and such a route
 * turns only where a wall beside it has just ended. So an edge is a diagonal run and then a straight one, either of
 * which may be empty, and the straight one is found by reading a bitmap. */
#include "route/graph.h"

#include <string.h>

enum { GRAPH_SPARE_CORNERS = 256, GRAPH_EDGES_A_CORNER = 8 };

static void empty_graph(tpi_graph *graph) {
    graph->node_count = graph->first_corner;
    graph->edge_count = 1;
    graph->search = 0;
}

/* Room for the largest search that the walls allow is set aside when they change, so that asking can't fail. */
bool tpi_reserve_graph(tp_grid *grid, int32_t corners, tp_error *error) {
    if (grid->graph && corners <= grid->graph->corners) return true;
    tpi_graph sizes = {.corners = corners + corners / 4 + GRAPH_SPARE_CORNERS};
    sizes.first_corner = 1 + 2 * (uint32_t)grid->desc.height;
    sizes.edge_limit = (uint32_t)sizes.corners * GRAPH_EDGES_A_CORNER;
    while (1 << sizes.table_bits < sizes.corners + sizes.corners / 2) sizes.table_bits++;

    /* The longest list has two edges for each cell of four diagonal runs, and four more. */
    size_t edges = sizes.edge_limit + 8 * (size_t)grid->desc.height + 8;
    size_t nodes = sizes.first_corner + (size_t)sizes.corners;
    uint64_t bytes = sizeof sizes +
                     (uint64_t)nodes * (sizeof(tpi_graph_node) + sizeof(tpi_open_node) + 2 * sizeof(tp_cell)) +
                     (nodes + edges + (UINT64_C(1) << sizes.table_bits)) * sizeof(uint32_t);
    void *memory = tp_allocate(&grid->desc.allocator, (size_t)(bytes / 4), 4, error);
    if (!memory) return false;

    tp_free(&grid->desc.allocator, grid->graph);
    tpi_graph *graph = grid->graph = memory;
    *graph = sizes;
    graph->heap = (tpi_open_node *)(graph->nodes + nodes);
    graph->turns = (tp_cell *)(graph->heap + nodes);
    graph->edges = (tpi_edge *)(graph->turns + 2 * nodes);
    graph->places = graph->edges + edges;
    graph->table = graph->places + nodes;
    empty_graph(graph);
    return true;
}

/* The cells of a small square get buckets side by side, as a search meets them together. */
static uint32_t *graph_bucket(const tpi_graph *graph, tp_cell cell) {
    enum { SIDE = 8 };
    uint32_t x = (uint32_t)cell.x, y = (uint32_t)cell.y;
    uint32_t band_start = y / SIDE * UINT32_C(0x9e3779b1) >> (32 - graph->table_bits);
    return &graph->table[(band_start + x * SIDE + y % SIDE) & ((UINT32_C(1) << graph->table_bits) - 1)];
}

static uint32_t corner_node(tpi_graph *graph, tp_cell cell) {
    uint32_t *bucket = graph_bucket(graph, cell);
    for (uint32_t node = *bucket; node; node = graph->nodes[node].next_in_bucket) {
        if (tpi_same_cell(tpi_node_cell(&graph->nodes[node]), cell)) return node;
    }
    graph->nodes[graph->node_count] =
        (tpi_graph_node){.x = (int16_t)cell.x, .y = (int16_t)cell.y, .next_in_bucket = *bucket};
    return *bucket = graph->node_count++;
}

static void forget_edges(tpi_graph *graph) {
    for (uint32_t node = graph->first_corner; node < graph->node_count; node++) {
        memset(graph->nodes[node].onward, 0, sizeof graph->nodes[node].onward);
    }
    graph->edge_count = 1;
}

void tpi_forget_graph(tpi_graph *graph) {
    while (graph->node_count > graph->first_corner) {
        *graph_bucket(graph, tpi_node_cell(&graph->nodes[--graph->node_count])) = 0;
    }
    empty_graph(graph);
}

/* Adds an edge if a corner comes before a wall. Returns whether the first step is free. */
static inline bool jump_straight(tp_grid *grid, tp_cell cell, int heading) {
    const tpi_wall_bitmap *bitmap = &grid->bitmaps[heading];
    uint32_t passed = tpi_clear_bits(bitmap->stops, tpi_cell_bit(bitmap, cell) + 1);
    tp_cell stop = tpi_ahead(cell, heading, (int32_t)passed + 1);
    if (tpi_wall_at(grid, stop)) return passed > 0;
    uint32_t node = corner_node(grid->graph, stop);
    grid->graph->edges[grid->graph->edge_count++] = node * TPI_HEADINGS + (uint32_t)heading;
    return true;
}

/* Runs between two headings, and jumps in both from each cell on the way. The first step is free in each. */
static void jump_diagonally(tp_grid *grid, tp_cell cell, int left, int right) {
    tp_cell step = tpi_ahead(tpi_ahead((tp_cell){0, 0}, left, 1), right, 1);
    for (bool open = true; open;) {
        cell = (tp_cell){cell.x + step.x, cell.y + step.y};
        if (tpi_wall_at(grid, cell)) return;
        open = jump_straight(grid, cell, left);
        open &= jump_straight(grid, cell, right);
    }
}

static void jump_every_way(tp_grid *grid, tp_cell cell) {
    bool open[TPI_HEADINGS];
    for (int heading = 0; heading < TPI_HEADINGS; heading++) open[heading] = jump_straight(grid, cell, heading);
    for (int left = 0; left < TPI_HEADINGS; left++) {
        int right = (left + 1) % TPI_HEADINGS;
        if (open[left] && open[right]) jump_diagonally(grid, cell, left, right);
    }
}

/* Goes on, and also round the end of the wall on either side. */
static void jump_round_corner(tp_grid *grid, tp_cell cell, int heading) {
    bool open = jump_straight(grid, cell, heading);
    tp_cell behind = tpi_ahead(cell, heading, -1);
    for (int turn = 1; turn < TPI_HEADINGS; turn += 2) {
        int side = (heading + turn) % TPI_HEADINGS;
        if (!tpi_wall_at(grid, tpi_ahead(behind, side, 1)) || !jump_straight(grid, cell, side)) continue;
        if (open) jump_diagonally(grid, cell, heading, side);
    }
}

const tpi_edge *tpi_find_edges(tp_grid *grid, tpi_edge arrival) {
    tpi_graph *graph = grid->graph;
    tpi_graph_node *node = &graph->nodes[arrival / TPI_HEADINGS];
    uint32_t *onward = &node->onward[arrival % TPI_HEADINGS];
    if (*onward) return graph->edges + *onward;

    if (graph->edge_count > graph->edge_limit) forget_edges(graph);
    uint32_t first = graph->edge_count;
    bool corner = arrival / TPI_HEADINGS >= graph->first_corner;
    if (corner) {
        jump_round_corner(grid, tpi_node_cell(node), (int)(arrival % TPI_HEADINGS));
        *onward = first;
    } else {
        jump_every_way(grid, tpi_node_cell(node));
    }
    graph->edges[graph->edge_count] = 0;
    graph->edge_count = corner ? graph->edge_count + 1 : first;
    return graph->edges + first;
}
