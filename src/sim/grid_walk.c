#include <tickpoint/grid_walk.h>

#include <assert.h>
#include <string.h>

#include "route/cell.h"

static_assert(sizeof(tp_grid_walk) == 24 + TP_GRID_WALK_MOVES / 4, "a grid walk has no padding");

/* A cell's note says that it was seen and its heading toward the goal, and above those the next cell in the queue. */
enum { BOARD_HEADING_MASK = 3, BOARD_SEEN = 4, BOARD_NOTE_BITS = 3 };

enum { BOARD_MOVE_TICKS = 6 };

static bool on_board(const tp_grid_walker *walker, tp_cell cell) {
    return cell.x >= 0 && cell.x < walker->width && cell.y >= 0 && cell.y < walker->height;
}

static bool clear_on_board(const tp_grid_walker *walker, tp_cell cell) {
    return on_board(walker, cell) && (tpi_same_cell(cell, walker->at) || walker->clear(walker->user, cell));
}

static int32_t board_index(const tp_grid_walker *walker, tp_cell cell) {
    return cell.y * walker->width + cell.x;
}

/* Searches breadth first from the goal until it comes to the avatar. */
static bool flood_board(const tp_grid_walker *walker, tp_cell goal, uint32_t *notes) {
    memset(notes, 0, (size_t)walker->width * (size_t)walker->height * sizeof *notes);
    int32_t last = board_index(walker, goal);
    notes[last] = BOARD_SEEN;
    for (int32_t next = last; next != board_index(walker, walker->at);
         next = (int32_t)(notes[next] >> BOARD_NOTE_BITS)) {
        tp_cell from = {next % walker->width, next / walker->width};
        for (int heading = 0; heading < TPI_HEADINGS; heading++) {
            tp_cell cell = tpi_ahead(from, heading, -1);
            if (!on_board(walker, cell) || notes[board_index(walker, cell)] || !clear_on_board(walker, cell)) continue;
            notes[last] |= (uint32_t)board_index(walker, cell) << BOARD_NOTE_BITS;
            last = board_index(walker, cell);
            notes[last] = BOARD_SEEN | (uint32_t)heading;
        }
        if (next == last) return false;
    }
    return true;
}

int tp_grid_walk_path(const tp_grid_walker *walker, tp_cell goal, tp_cell *cells, int capacity) {
    assert(walker->width <= TP_MAX_GRID_SIDE && walker->height <= TP_MAX_GRID_SIDE);
    bool has_room = walker->scratch || walker->width * walker->height <= TP_GRID_WALK_CELLS;
    assert(has_room);
    if (!has_room || !on_board(walker, walker->at) || !clear_on_board(walker, goal)) return -1;
    uint32_t small[TP_GRID_WALK_CELLS];
    uint32_t *notes = walker->scratch ? walker->scratch : small;
    if (!flood_board(walker, goal, notes)) return -1;
    int moves = 0;
    for (tp_cell cell = walker->at; !tpi_same_cell(cell, goal); moves++) {
        cell = tpi_ahead(cell, (int)(notes[board_index(walker, cell)] & BOARD_HEADING_MASK), 1);
        if (moves < capacity) cells[moves] = cell;
    }
    return moves;
}

/* The heading of a single move, or TPI_HEADINGS if the cells aren't neighbours. */
static int heading_between(tp_cell from, tp_cell to) {
    int heading = 0;
    while (heading < TPI_HEADINGS && !tpi_same_cell(tpi_ahead(from, heading, 1), to)) heading++;
    return heading;
}

static bool plan_moves(tp_grid_walk *walk, const tp_grid_walker *walker) {
    tp_cell cells[TP_GRID_WALK_MOVES + 1] = {walker->at};
    int moves = tp_grid_walk_path(walker, walk->goal, cells + 1, TP_GRID_WALK_MOVES);
    memset(walk->moves, 0, sizeof walk->moves);
    walk->next = 0;
    for (walk->count = 0; walk->count < moves && walk->count < TP_GRID_WALK_MOVES; walk->count++) {
        int heading = heading_between(cells[walk->count], cells[walk->count + 1]);
        walk->moves[walk->count / 4] |= (uint8_t)(heading << walk->count % 4 * 2);
    }
    return moves > 0;
}

static tp_cell take_move(tp_grid_walk *walk, const tp_grid_walker *walker, int heading) {
    walk->expected = tpi_ahead(walker->at, heading, 1);
    walk->wait = walker->move_ticks ? walker->move_ticks : BOARD_MOVE_TICKS;
    return tpi_ahead((tp_cell){0, 0}, heading, 1);
}

/* Returns false when the walk is over: at its goal, with no path, or blocked. */
static bool advance_grid_walk(tp_grid_walk *walk, const tp_grid_walker *walker, tp_cell *step) {
    if (!tpi_same_cell(walker->at, walk->expected) || tpi_same_cell(walker->at, walk->goal)) return false;
    if (--walk->wait > 0) return true;
    if (walk->next == walk->count && !plan_moves(walk, walker)) return false;
    int heading = walk->moves[walk->next / 4] >> walk->next % 4 * 2 & BOARD_HEADING_MASK;
    walk->next++;
    if (!clear_on_board(walker, tpi_ahead(walker->at, heading, 1))) return false;
    *step = take_move(walk, walker, heading);
    return true;
}

tp_grid_move tp_grid_walk_step(tp_grid_walk *walk, const tp_frame *frame, const tp_grid_walker *walker) {
    tp_grid_move move = {.clicked = frame->click};
    if (frame->click) {
        int32_t cell_size = walker->cell_size ? walker->cell_size : TP_POINT_ONE;
        move.cell = tpi_cell_holding(frame->point, walker->origin, cell_size);
        *walk = (tp_grid_walk){.goal = move.cell, .active = true, .expected = walker->at};
    }
    if (!walk->active) return move;

    if (walker->steering) {
        *walk = (tp_grid_walk){.goal = walk->goal};
    } else if (frame->click && heading_between(walker->at, walk->goal) < TPI_HEADINGS) {
        move.step = take_move(walk, walker, heading_between(walker->at, walk->goal));
    } else if (!advance_grid_walk(walk, walker, &move.step)) {
        move.cell = walk->goal;
        move.arrived = true;
        move.reached = tpi_same_cell(walker->at, walk->goal);
        *walk = (tp_grid_walk){.goal = walk->goal, .reached = move.reached};
    }
    return move;
}
