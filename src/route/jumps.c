/* The edges of jump point search. Among routes of equal length it follows only the one that goes diagonally first, and
 * such a route turns only where a wall beside it has just ended. So an edge is a diagonal run and then a straight one,
 * either of which may be empty, and the straight one is found by reading a lane's bits. */
#include "route/graph.h"

/* Adds an edge if a corner comes before a wall. Returns whether the first step is free. */
static inline bool jump_straight(tp_grid *grid, tp_cell cell, int heading) {
    const tpi_lanes *lanes = &grid->lanes[heading];
    uint32_t bit = tpi_lane_bit(lanes, cell) + 1;
    uint32_t passed = tpi_clear_bits(lanes->stops, bit);
    if (tpi_bit(lanes->walls, bit + passed)) return passed > 0;
    uint32_t node = tpi_corner_node(grid->graph, tpi_ahead(cell, heading, (int32_t)passed + 1));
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
    tpi_node *node = &graph->nodes[arrival / TPI_HEADINGS];
    uint32_t *onward = &node->onward[arrival % TPI_HEADINGS];
    if (*onward) return graph->edges + *onward;

    if (graph->edge_count > graph->edge_limit) tpi_forget_edges(graph);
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
