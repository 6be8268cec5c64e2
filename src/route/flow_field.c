/* Dijkstra's search with no heap. It spreads in rounds, each one straight step further than the last. No step is
 * shorter than that, so the cells of a round can't improve on each other, and may be taken in any order. */
#include "route/flow_field.h"

#include <assert.h>

#include "route/graph.h"

/* A cell's word is 0 until it is seen. Then it holds its distance, modulo 2^30, above these two bits. Only distances
 * within a few steps of each other are ever compared, so the wrapping does no harm. */
enum { FLOW_SEEN = 1, FLOW_CLOSED = 2, FLOW_UNIT = 4 };

enum { FLOW_MOVES = 2 * TPI_HEADINGS };

/* The straight moves come first. Diagonal i lies between headings i and i + 1. */
static const tp_cell flow_moves[FLOW_MOVES] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, 1}, {-1, 1}, {-1, -1}, {1, -1}};

/* One allocation holds this and its arrays. A cell goes by its bit in the eastward bitmap. */
struct tpi_flow_field {
    tp_cell goal;
    uint32_t region; /* 0 for no goal */
    int end_count;   /* 0 until it has begun to spread */
    tp_cell first_end;
    uint32_t horizon;      /* the word of the least distance that the next round leaves open */
    uint32_t closed, seen; /* counts of `cells`, in which the closed ones come first */
    uint32_t offsets[FLOW_MOVES];
    uint8_t moves_by_walls[1 << 9]; /* a bit for each move that the 3 by 3 cells around allow */
    uint32_t *words;
    uint32_t cells[];
};

static uint32_t move_cost(unsigned move) {
    return (uint32_t)(move < TPI_HEADINGS ? TPI_STRAIGHT_COST : TPI_DIAGONAL_COST) * FLOW_UNIT;
}

static bool is_nearer(uint32_t word, uint32_t other) {
    return word - other > INT32_MAX;
}

static unsigned wall_around(int32_t x, int32_t y) {
    return 1U << ((y + 1) * 3 + x + 1);
}

bool tpi_reserve_flow(tp_grid *grid, int32_t corners, tp_error *error) {
    if (grid->flow || !tpi_flow_pays(grid, corners)) return true;
    int32_t row_bits = grid->bitmaps[TPI_EAST].per_y;
    size_t cells = (size_t)grid->desc.width * (size_t)grid->desc.height + 1;
    size_t words = (size_t)row_bits * (size_t)(grid->desc.height + 2);
    tpi_flow_field *flow = grid->flow =
        tp_allocate(&grid->desc.allocator, 1, sizeof *flow + (cells + words) * sizeof(uint32_t), error);
    if (!flow) return false;
    flow->words = flow->cells + cells;
    for (unsigned move = 0; move < FLOW_MOVES; move++) {
        tp_cell step = flow_moves[move];
        flow->offsets[move] = (uint32_t)(step.y * row_bits + step.x);
        unsigned in_the_way = wall_around(step.x, step.y) | wall_around(step.x, 0) | wall_around(0, step.y);
        for (unsigned walls = 0; walls < sizeof flow->moves_by_walls; walls++) {
            if (!(walls & in_the_way)) flow->moves_by_walls[walls] |= (uint8_t)(1 << move);
        }
    }
    return true;
}

void tpi_forget_flow(tpi_flow_field *flow) {
    if (flow) flow->region = 0;
}

bool tpi_flow_is_aimed(const tp_grid *grid, tp_cell from, tp_cell goal) {
    return tpi_same_cell(grid->flow->goal, goal) && grid->flow->region == tpi_cell_region(grid, from);
}

void tpi_aim_flow(tp_grid *grid, tp_cell from, tp_cell goal) {
    if (tpi_flow_is_aimed(grid, from, goal)) return;
    grid->flow->goal = goal;
    grid->flow->region = tpi_cell_region(grid, from);
    grid->flow->end_count = 0;
}

static void begin_flow(tp_grid *grid, tp_cell from) {
    tpi_flow_field *flow = grid->flow;
    while (flow->seen) flow->words[flow->cells[--flow->seen]] = 0;
    flow->end_count = tpi_find_ends(grid, from, flow->goal);
    flow->first_end = grid->nearest[0];
    for (int end = 0; end < flow->end_count; end++) {
        uint32_t cell = flow->cells[flow->seen++] = tpi_cell_bit(&grid->bitmaps[TPI_EAST], grid->nearest[end]);
        flow->words[cell] = FLOW_SEEN;
    }
    flow->closed = 0;
    flow->horizon = move_cost(TPI_EAST);
}

static inline unsigned legal_moves(const tp_grid *grid, uint32_t cell) {
    const tpi_wall_bitmap *bitmap = &grid->bitmaps[TPI_EAST];
    uint32_t row = (uint32_t)bitmap->per_y;
    uint64_t walls = (tpi_bits_from(bitmap->walls, cell - row - 1) & 7) |
                     (tpi_bits_from(bitmap->walls, cell - 1) & 7) << 3 |
                     (tpi_bits_from(bitmap->walls, cell + row - 1) & 7) << 6;
    return grid->flow->moves_by_walls[walls];
}

/* Closes each open cell that is within the horizon, and offers its neighbours a way through it. */
static void spread_flow(tp_grid *grid) {
    tpi_flow_field *flow = grid->flow;
    assert(flow->closed < flow->seen);
    uint32_t *cells = flow->cells;
    uint32_t *words = flow->words;
    uint32_t closed = flow->closed;
    uint32_t seen = flow->seen;
    for (uint32_t at = closed; at < seen; at++) {
        uint32_t cell = cells[at];
        cells[at] = cells[closed];
        cells[closed] = cell;
        closed += is_nearer(words[cell], flow->horizon);
    }
    for (uint32_t at = flow->closed; at < closed; at++) {
        uint32_t cell = cells[at];
        uint32_t here = words[cell];
        words[cell] |= FLOW_CLOSED;
        unsigned legal = legal_moves(grid, cell);
        for (unsigned move = 0; move < FLOW_MOVES; move++) {
            uint32_t next = cells[seen] = cell + flow->offsets[move];
            uint32_t offered = here + move_cost(move);
            uint32_t held = words[next];
            seen += legal >> move & !held;
            words[next] = (legal >> move & (!held | is_nearer(offered, held))) ? offered : held;
        }
    }
    flow->closed = closed;
    flow->seen = seen;
    flow->horizon += move_cost(TPI_EAST);
}

/* Returns a bit for each move that begins a shortest route from a closed cell. At an end there is none. */
static unsigned downhill_moves(const tp_grid *grid, uint32_t cell) {
    const tpi_flow_field *flow = grid->flow;
    unsigned downhill = 0;
    for (unsigned move = 0; move < FLOW_MOVES; move++) {
        downhill |= (unsigned)(flow->words[cell + flow->offsets[move]] + move_cost(move) == flow->words[cell]) << move;
    }
    return downhill & legal_moves(grid, cell);
}

tpi_descent tpi_descend_flow(tp_grid *grid, tp_cell from, int turns) {
    tpi_flow_field *flow = grid->flow;
    assert(flow->region == tpi_cell_region(grid, from));
    if (!flow->end_count) begin_flow(grid, from);
    uint32_t cell = tpi_cell_bit(&grid->bitmaps[TPI_EAST], from);
    while (!(flow->words[cell] & FLOW_CLOSED)) spread_flow(grid);

    /* Taking straight moves first turns at most twice for each corner, as a search does, so its room is enough. */
    tp_cell *cells = grid->graph->turns;
    cells[0] = from;
    tpi_descent descent = {.cells = cells, .count = 1, .end = flow->first_end};
    unsigned last = FLOW_MOVES;
    for (unsigned moves = downhill_moves(grid, cell); moves; moves = downhill_moves(grid, cell)) {
        unsigned move = tpi_lowest_bit(moves);
        descent.tied |= moves != 1U << move;
        if (move != last && descent.count > turns && flow->end_count == 1) return descent;
        descent.count += move != last;
        from = cells[descent.count - 1] = (tp_cell){from.x + flow_moves[move].x, from.y + flow_moves[move].y};
        cell += flow->offsets[move];
        last = move;
    }
    descent.end = from;
    return descent;
}
