/* Room for the largest search that the walls allow is set aside when they change, so that asking can't fail. */
#include "route/frontier.h"

enum { FRONTIER_SPARE_CORNERS = 256 };

bool tpi_reserve_frontier(tp_grid *grid, int32_t corners, tp_error *error) {
    if (grid->frontier && corners <= grid->frontier->corners) return true;
    corners += corners / 2 + FRONTIER_SPARE_CORNERS;

    /* A node is at a corner, at the start, or at one of the nearest cells, and no two share a cell. */
    size_t nodes = (size_t)corners + 1 + 2 * (size_t)grid->desc.height;
    size_t cells = (size_t)grid->desc.width * (size_t)grid->desc.height;
    nodes = (nodes < cells ? nodes : cells) + 1;
    uint32_t table_bits = 1;
    while ((size_t)1 << table_bits < nodes + nodes / 2) table_bits++;

    /* The header takes the room of whole nodes, which keeps the arrays after it aligned. */
    size_t header = sizeof(tpi_frontier) / sizeof(tpi_node) + 1;
    size_t bytes = (header + nodes) * sizeof(tpi_node) + nodes * (sizeof(tpi_open_node) + 2 * sizeof(tp_cell));
    void *memory = tp_allocate(&grid->desc.allocator, 1, bytes + (sizeof(uint32_t) << table_bits), error);
    if (!memory) return false;

    tpi_frontier *frontier = memory;
    frontier->corners = corners;
    frontier->table_bits = table_bits;
    frontier->nodes = (tpi_node *)memory + header;
    frontier->heap = (tpi_open_node *)(frontier->nodes + nodes);
    frontier->turns = (tp_cell *)(frontier->heap + nodes);
    frontier->table = (uint32_t *)(frontier->turns + 2 * nodes);
    frontier->heap[0].estimate = -1;
    tp_free(&grid->desc.allocator, grid->frontier);
    grid->frontier = frontier;
    return true;
}
