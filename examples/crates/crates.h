/* The rules of crates: a crab pushes each crate onto a mark. They see only frames. */
#ifndef CRATES_CRATES_H
#define CRATES_CRATES_H

#include <tickpoint/grid_walk.h>

enum { LEVELS = 5, MOST_ROWS = 6, MOST_COLUMNS = 10, MOST_CRATES = 5, UNDO_MOVES = 512, CHEER_TICKS = 45 };

/* In a row, '.' is deck, '~' water, '#' a rock, 'o' a mark, 'x' a crate, '*' a crate on a mark and '@' the crab. */
typedef struct level {
    const char *name;
    const char *rows[MOST_ROWS];
    const char *solution; /* a shortest one, as the letters of `way_letters` */
} level;

extern const level levels[LEVELS];

enum { WAYS = 4 };
extern const tp_cell ways[WAYS];
extern const char way_letters[WAYS + 1];

tp_cell level_size(const level *plan);

/* Everything outside the rows is water. */
char level_tile(const level *plan, tp_cell cell);
bool is_deck(const level *plan, tp_cell cell);
bool is_mark(const level *plan, tp_cell cell);

/* A move in the history is its way and these flags. */
enum { MOVE_WAY = 3, MOVE_PUSHED = 4, MOVE_FOLLOWED = 8 /* it went on with a walk, and is undone with it */ };

typedef struct board {
    tp_cell crab;
    tp_cell crates[MOST_CRATES];
    int32_t crate_count;
    int32_t facing;
    int32_t moves, undoable;
    uint8_t history[UNDO_MOVES]; /* a ring */
    tp_grid_walk walk;
} board;

enum { AT_TITLE, PLAYING, SOLVED, FINISHED };

/* Plain data with no padding, so a copy is a save. */
typedef struct crates_state {
    int32_t phase, phase_ticks;
    int32_t level;
    int32_t best[LEVELS]; /* the fewest moves in which each was solved, or 0 */
    tp_cell tilt;         /* the signs of the last tick's `move` */
    int32_t held_way, repeat_wait;
    board board;
} crates_state;

typedef struct crates_actions {
    tp_vec2_action move;
    tp_button_action undo, restart, skip, confirm;
    tp_kind level; /* the command "level.N" goes to level N, from 1 */
} crates_actions;

enum { BEGAN, MOVED, PUSHED, BUMPED, UNDONE, LEVEL_SOLVED, ALL_SOLVED, HAPPENING_TYPES };

typedef struct crates {
    crates_state state;
    crates_actions actions;

    /* Of the last tick. */
    bool happened[HAPPENING_TYPES];
    tp_grid_move walked;
} crates;

void set_up_level(crates_state *state, int32_t number);
void crates_start(crates *game);
void crates_step(crates *game, const tp_frame *frame);

static inline bool same_cell(tp_cell a, tp_cell b) {
    return a.x == b.x && a.y == b.y;
}

static inline tp_cell cell_beside(tp_cell cell, int way, int32_t steps) {
    return (tp_cell){cell.x + ways[way].x * steps, cell.y + ways[way].y * steps};
}

/* Returns the number of the crate in a cell, or -1. */
int crate_at(const crates_state *state, tp_cell cell);
int crates_on_marks(const crates_state *state);

/* Returns whether the crab can step that way, pushing a crate if one is there. */
bool can_move(const crates_state *state, int way);

/* Returns whether a card is up, which a key or a click passes. */
bool shows_card(const crates_state *state);

/* The board as grid walking sees it. */
tp_grid_walker crates_walker(const crates_state *state);

#endif
