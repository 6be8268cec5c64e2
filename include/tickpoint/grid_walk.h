/* Click to move on a grid, for a puzzle such as Sokoban whose avatar moves one cell at a time in four directions.
 *
 *     tp_grid_walker walker = {.width = 9, .height = 7, .clear = is_clear, .user = board, .at = board->avatar,
 *                              .steering = tp_action_held(&frame, move.action)};
 *     tp_grid_move move = tp_grid_walk_step(&board->walk, &frame, &walker);
 *     try_move(board, walker.steering ? key_direction : move.step); // the same rule as for a key
 *
 * It turns a click into the moves that the arrow keys would make. A click takes a shortest path over clear cells, so it
 * never pushes anything by accident. A click on a neighbouring cell moves that way whatever is there, so it can push.
 *
 * A `tp_grid_walk` is plain data that starts zeroed. Keep it in your game's state, so that saving and rollback copy it.
 *
 * Threads: call these functions on the thread that steps the game.
 */
#ifndef TICKPOINT_GRID_WALK_H
#define TICKPOINT_GRID_WALK_H

#include <tickpoint/frame.h>
#include <tickpoint/route.h>

#ifdef __cplusplus
extern "C" {
#endif

enum { TP_GRID_WALK_CELLS = 4096, TP_GRID_WALK_MOVES = 128 };

/* A walk in progress. You may read the first three fields, and the rest are private. Zero it to cancel the walk. */
typedef struct tp_grid_walk {
    tp_cell goal;
    bool active;
    bool reached; /* The value of `tp_grid_move.reached` when the last walk ended. */

    uint8_t count, next;
    int32_t wait;
    tp_cell expected;                      /* Where the last move should have left the avatar. */
    uint8_t moves[TP_GRID_WALK_MOVES / 4]; /* The start of the path. The rest is found when these run out. */
} tp_grid_walk;

/* The board and its avatar in this tick. Build one for each call. */
typedef struct tp_grid_walker {
    int width TP_INIT, height TP_INIT;
    /* Returns whether the avatar can walk through a cell without pushing anything. */
    bool (*clear)(const void *user, tp_cell cell) TP_INIT;
    const void *user TP_INIT;
    tp_cell at TP_INIT;        /* The avatar's cell. */
    bool steering TP_INIT;     /* The player is using the keyboard or a gamepad, which cancels the walk. */
    tp_point origin TP_INIT;   /* The world position of the corner of cell (0, 0) with the lowest x and y. */
    int32_t cell_size TP_INIT; /* In fixed point. Default: TP_POINT_ONE, which is one world unit. */
    int move_ticks TP_INIT;    /* Ticks from one move to the next. Default: 6. */
    /* Scratch memory of one number for each cell. Only a board of more than TP_GRID_WALK_CELLS cells needs it. */
    uint32_t *scratch TP_INIT;
} tp_grid_walker;

/* What to do in this tick, and what happened in it. */
typedef struct tp_grid_move {
    tp_cell step; /* The move to make: one cell along one axis, or zero. */
    tp_cell cell; /* The cell that the events below are about. */
    bool clicked;
    bool arrived; /* The walk ended. It is set once for each click, unless steering or a new click comes first. */
    bool reached; /* With `arrived`: false if there was no path, or a move was blocked. */
} tp_grid_move;

/* Starts a new walk if the frame has a click, and advances the walk by one tick. The first move comes in the same tick
 * as the click. */
TP_API tp_grid_move tp_grid_walk_step(tp_grid_walk *walk, const tp_frame *frame, const tp_grid_walker *walker);

/* Finds the path over clear cells that a click on `goal` would take, for a preview or a bot. It writes up to `capacity`
 * cells, and returns the number of moves in the whole path, or -1 if there is none. */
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
