/* Grid walking: clicks for a puzzle whose avatar moves a cell at a time, in four directions.
 *
 *     tp_grid_walker walker = {.width = 9, .height = 7, .clear = is_clear, .user = board, .at = board->avatar,
 *                              .steering = tp_action_held(&frame, move.action)};
 *     tp_grid_move move = tp_grid_walk_step(&board->walk, &frame, &walker);
 *     try_move(board, walker.steering ? key_direction : move.step); // the same rule as for a key
 *
 * A click takes a shortest path over clear cells, so it shifts nothing. A click on a neighbouring cell is that
 * direction's key, whatever is there, so it can push. A `tp_grid_walk` is plain data, all zero at first, and belongs in
 * the board's saved state. Every function here belongs to the thread that steps the game.
 */
#ifndef TICKPOINT_GRID_WALK_H
#define TICKPOINT_GRID_WALK_H

#include <tickpoint/frame.h>
#include <tickpoint/route.h>

#ifdef __cplusplus
extern "C" {
#endif

enum { TP_GRID_WALK_CELLS = 4096, TP_GRID_WALK_MOVES = 128 };

/* A game may read the first three fields. Zeroing it cancels the walk. */
typedef struct tp_grid_walk {
    tp_cell goal;
    bool active;
    bool reached; /* what the last `arrived` event said */

    uint8_t count, next;
    int32_t wait;
    tp_cell expected;                      /* where the last move should have left the avatar */
    uint8_t moves[TP_GRID_WALK_MOVES / 4]; /* the first moves of the path; the rest are found when these run out */
} tp_grid_walk;

/* The board and its avatar in this tick. */
typedef struct tp_grid_walker {
    int width TP_INIT, height TP_INIT;
    /* Whether a cell of the board is empty on the avatar's layer. */
    bool (*clear)(const void *user, tp_cell cell) TP_INIT;
    const void *user TP_INIT;
    tp_cell at TP_INIT;
    bool steering TP_INIT;     /* there is keyboard or pad input, which cancels the walk */
    tp_point origin TP_INIT;   /* the lowest corner of cell (0, 0) in the world */
    int32_t cell_size TP_INIT; /* in steps of 1/TP_POINT_ONE: one world unit */
    int move_ticks TP_INIT;    /* From one move to the next. Default: 6. */
    uint32_t *scratch TP_INIT; /* room for a number a cell; needed only by a board of more than TP_GRID_WALK_CELLS */
} tp_grid_walker;

/* What to do in this tick, and what happened in it. */
typedef struct tp_grid_move {
    tp_cell step; /* one cell along one axis, or zero */
    tp_cell cell; /* the cell that these events are about */
    bool clicked;
    bool arrived; /* the walk is over: once for each click, unless steering or another click comes first */
    bool reached; /* with `arrived`: false if there was no path, or a move was blocked */
} tp_grid_move;

/* Takes the frame's click, if there is one, and steps the walk. The first move comes in the click's own tick. */
TP_API tp_grid_move tp_grid_walk_step(tp_grid_walk *walk, const tp_frame *frame, const tp_grid_walker *walker);

/* Writes the first `capacity` cells of the path that a click on `goal` would take over clear cells, for a preview or a
 * bot. Returns the moves in the whole path, or -1 if there is none. */
TP_API int tp_grid_walk_path(const tp_grid_walker *walker, tp_cell goal, tp_cell *cells, int capacity);

#ifdef __cplusplus
}

inline tp_grid_move tp_grid_walk_step(tp_grid_walk *walk, const tp_frame *frame, const tp_grid_walker &walker) {
    return tp_grid_walk_step(walk, frame, &walker);
}

inline int tp_grid_walk_path(const tp_grid_walker &walker, tp_cell goal, tp_cell *cells, int capacity) {
    return tp_grid_walk_path(&walker, goal, cells, capacity);
}
#endif

#endif
