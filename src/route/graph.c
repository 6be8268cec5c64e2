/* Room for the largest search that the walls allow is set aside when they change, so that asking can't fail. */
#include "route/graph.h"

#include <string.h>

enum { GRAPH_SPARE_CORNERS = 256, GRAPH_EDGES_A_CORNER = 8 };

static void empty_graph(tpi_graph *graph) {
    graph->node_count = graph->first_corner;
    graph->edge_count = 1;
    graph->search = 0;
}

bool tpi_reserve_graph(tp_grid *grid, int32_t corners, tp_error *error) {
    if (grid->graph && corners <= grid->graph->corners) return true;
    tpi_graph sizes = {.corners = corners + corners / 4 + GRAPH_SPARE_CORNERS};
    sizes.first_corner = 1 + 2 * (uint32_t)grid->desc.height;
    sizes.edge_limit = (uint32_t)sizes.corners * GRAPH_EDGES_A_CORNER;
    while (1 << sizes.table_bits < sizes.corners + sizes.corners / 2) sizes.table_bits++;

    /* The longest list has two edges for each cell of four diagonal runs, and four more. */
    size_t edges = sizes.edge_limit + 8 * (size_t)grid->desc.height + 8;
    size_t nodes = sizes.first_corner + (size_t)sizes.corners;
    uint64_t bytes = sizeof sizes + (uint64_t)nodes * (sizeof(tpi_node) + sizeof(tpi_open_node) + 2 * sizeof(tp_cell)) +
                     (edges + (UINT64_C(1) << sizes.table_bits)) * sizeof(uint32_t);
    void *memory = tp_allocate(&grid->desc.allocator, (size_t)(bytes / 4), 4, error);
    if (!memory) return false;

    tp_free(&grid->desc.allocator, grid->graph);
    tpi_graph *graph = grid->graph = memory;
    *graph = sizes;
    graph->heap = (tpi_open_node *)(graph->nodes + nodes);
    graph->turns = (tp_cell *)(graph->heap + nodes);
    graph->edges = (tpi_edge *)(graph->turns + 2 * nodes);
    graph->table = graph->edges + edges;
    empty_graph(graph);
    return true;
}

/* Returns the slot that holds this cell's node, or the empty one that would. */
static uint32_t *graph_slot(const tpi_graph *graph, tp_cell cell) {
    uint32_t slot = ((uint32_t)cell.y << 16 | (uint32_t)cell.x) * UINT32_C(0x9e3779b1) >> (32 - graph->table_bits);
    while (graph->table[slot] && !tpi_same_cell(tpi_node_cell(&graph->nodes[graph->table[slot]]), cell)) {
        slot = (slot + 1) & ((UINT32_C(1) << graph->table_bits) - 1);
    }
    return &graph->table[slot];
}

uint32_t tpi_corner_node(tpi_graph *graph, tp_cell cell) {
    uint32_t *slot = graph_slot(graph, cell);
    if (!*slot) {
        *slot = graph->node_count++;
        graph->nodes[*slot] = (tpi_node){.x = (int16_t)cell.x, .y = (int16_t)cell.y};
    }
    return *slot;
}

void tpi_forget_edges(tpi_graph *graph) {
    for (uint32_t node = graph->first_corner; node < graph->node_count; node++) {
        memset(graph->nodes[node].onward, 0, sizeof graph->nodes[node].onward);
    }
    graph->edge_count = 1;
}

/* Newest first, so that each is still found past the slots that were full when it came. */
void tpi_forget_graph(tpi_graph *graph) {
    while (graph->node_count > graph->first_corner) {
        *graph_slot(graph, tpi_node_cell(&graph->nodes[--graph->node_count])) = 0;
    }
    empty_graph(graph);
}
