/* Jump point search. Among routes of equal length it follows only the one that goes diagonally first, and such a route
 * turns only where a wall has just ended. So those cells are the only nodes, and from one to the next is a diagonal
 * run and then a straight one, which is found by reading the lanes' bits.
 *
 * It runs backward, from the route's possible ends to its start. Several ends then cost one search. */
#include <assert.h>
#include <stdlib.h>

#include "route/frontier.h"

/* The ratio of these is a convergent of the square root of 2, so no fraction with a smaller denominator lies between
 * the two. A route has fewer steps than that denominator, and so any two costs compare as the true lengths do. */
#define SEARCH_STRAIGHT INT64_C(38613965)
#define SEARCH_DIAGONAL INT64_C(54608393)

enum { SEARCH_EVERY_HEADING = -1 };

typedef struct jump_search {
    const tpi_lanes *lanes;
    tpi_frontier *frontier;
    tp_cell target;
    uint32_t target_bits[TPI_HEADINGS];
    uint32_t parent; /* the node being expanded */
} jump_search;

static int64_t open_ground_cost(tp_cell a, tp_cell b) {
    int32_t x = abs(a.x - b.x);
    int32_t y = abs(a.y - b.y);
    return (x > y ? x : y) * SEARCH_STRAIGHT + (x > y ? y : x) * (SEARCH_DIAGONAL - SEARCH_STRAIGHT);
}

static tp_cell node_cell(const tpi_node *node) {
    return (tp_cell){node->x, node->y};
}

static void reach_cell(jump_search *search, tp_cell cell, int64_t cost, int heading) {
    tpi_frontier *frontier = search->frontier;
    uint32_t index = tpi_node_at(frontier, cell);
    tpi_node *node = &frontier->nodes[index];
    if (cost >= node->cost) return;
    node->cost = cost;
    node->parent = search->parent;
    tpi_open_node open = {cost + open_ground_cost(cell, search->target), index, heading};
    tpi_raise_open(frontier, node->place ? node->place : ++frontier->open_count, open);
}

/* Runs from the cell at `bit` to the next node, if one comes before a wall. Returns whether it could take a step. */
static inline bool run_straight(jump_search *search, tp_cell cell, int64_t cost, int heading, uint32_t bit) {
    const tpi_lanes *lanes = &search->lanes[heading];
    uint32_t distance = tpi_clear_bits(lanes->stops, bit + 1) + 1;
    if (search->target_bits[heading] - bit < distance) {
        distance = search->target_bits[heading] - bit;
    } else if (tpi_bit(lanes->walls, bit + distance)) {
        return distance > 1;
    }
    reach_cell(search, tpi_ahead(cell, heading, (int32_t)distance), cost + distance * SEARCH_STRAIGHT, heading);
    return true;
}

/* Runs between two headings, and from each cell on the way runs straight in both. A step must be free in each. */
static void run_diagonally(jump_search *search, tp_cell cell, int64_t cost, int left, int right) {
    const tpi_lanes *left_lanes = &search->lanes[left];
    const tpi_lanes *right_lanes = &search->lanes[right];
    tp_cell step = tpi_ahead(tpi_ahead((tp_cell){0, 0}, left, 1), right, 1);
    uint32_t left_bit = tpi_lane_bit(left_lanes, cell);
    uint32_t right_bit = tpi_lane_bit(right_lanes, cell);
    uint32_t left_step = (uint32_t)(step.x * left_lanes->per_x + step.y * left_lanes->per_y);
    uint32_t right_step = (uint32_t)(step.x * right_lanes->per_x + step.y * right_lanes->per_y);
    for (bool open = true; open && !tpi_bit(left_lanes->walls, left_bit + left_step);) {
        cell = (tp_cell){cell.x + step.x, cell.y + step.y};
        cost += SEARCH_DIAGONAL;
        left_bit += left_step;
        right_bit += right_step;
        open = run_straight(search, cell, cost, left, left_bit);
        open &= run_straight(search, cell, cost, right, right_bit);
    }
}

static bool run_from(jump_search *search, tp_cell cell, int64_t cost, int heading) {
    return run_straight(search, cell, cost, heading, tpi_lane_bit(&search->lanes[heading], cell));
}

static void expand_end(jump_search *search, tp_cell cell) {
    bool open[TPI_HEADINGS];
    for (int heading = 0; heading < TPI_HEADINGS; heading++) open[heading] = run_from(search, cell, 0, heading);
    for (int left = 0; left < TPI_HEADINGS; left++) {
        int right = (left + 1) % TPI_HEADINGS;
        if (open[left] && open[right]) run_diagonally(search, cell, 0, left, right);
    }
}

/* Goes on, and also round the end of the wall on either side. */
static void expand_corner(jump_search *search, tp_cell cell, int64_t cost, int heading) {
    const tpi_lanes *lanes = &search->lanes[heading];
    bool open = run_from(search, cell, cost, heading);
    for (int turn = 1; turn < TPI_HEADINGS; turn += 2) {
        int side = (heading + turn) % TPI_HEADINGS;
        uint32_t beside = tpi_lane_bit(lanes, tpi_ahead(cell, side, 1));
        if (!tpi_bit(lanes->walls, beside - 1) || !run_from(search, cell, cost, side)) continue;
        if (open) run_diagonally(search, cell, cost, heading, side);
    }
}

static int32_t step_toward(int32_t from, int32_t to) {
    return (to > from) - (to < from);
}

/* Adds a straight or diagonal leg, which lengthens the last one if it goes the same way. */
static void add_leg(tp_route *route, tp_cell *turns, tp_cell to) {
    tp_cell from = turns[route->count - 1];
    tp_cell way = {step_toward(from.x, to.x), step_toward(from.y, to.y)};
    if (!way.x && !way.y) return;
    *(way.x && way.y ? &route->diagonal : &route->straight) += way.x ? abs(to.x - from.x) : abs(to.y - from.y);
    if (route->count > 1) {
        tp_cell before = turns[route->count - 2];
        route->count -= way.x == step_toward(before.x, from.x) && way.y == step_toward(before.y, from.y);
    }
    turns[route->count++] = to;
}

static tp_route trace_route(tpi_frontier *frontier, const tpi_node *node) {
    tp_route route = {.cells = frontier->turns, .count = 1};
    frontier->turns[0] = node_cell(node);
    for (; node->parent; node = &frontier->nodes[node->parent]) {
        tp_cell parent = node_cell(&frontier->nodes[node->parent]);
        int32_t x = abs(node->x - parent.x);
        int32_t y = abs(node->y - parent.y);
        int32_t diagonal = x < y ? x : y;
        tp_cell elbow = {parent.x + step_toward(parent.x, node->x) * diagonal,
                         parent.y + step_toward(parent.y, node->y) * diagonal};
        add_leg(&route, frontier->turns, elbow);
        add_leg(&route, frontier->turns, parent);
    }
    return route;
}

tp_route tpi_search_route(tp_grid *grid, tp_cell from, const tp_cell *ends, int end_count) {
    tpi_frontier *frontier = grid->frontier;
    jump_search search = {.lanes = grid->lanes, .frontier = frontier, .target = from};
    for (int i = 0; i < TPI_HEADINGS; i++) search.target_bits[i] = tpi_lane_bit(&grid->lanes[i], from);
    tpi_clear_frontier(frontier);
    for (int i = 0; i < end_count; i++) reach_cell(&search, ends[i], 0, SEARCH_EVERY_HEADING);
    for (;;) {
        assert(frontier->open_count);
        tpi_open_node best = tpi_take_best(frontier);
        const tpi_node *node = &frontier->nodes[best.node];
        if (tpi_same_cell(node_cell(node), from)) return trace_route(frontier, node);
        search.parent = best.node;
        if (best.heading == SEARCH_EVERY_HEADING) {
            expand_end(&search, node_cell(node));
        } else {
            expand_corner(&search, node_cell(node), node->cost, best.heading);
        }
    }
}
