/* The simulation: integers only, and it sees nothing but frames. One world unit is one cell, and y is down. */
#ifndef PLATFORMER_GAME_H
#define PLATFORMER_GAME_H

#include <tickpoint/history.h>
#include <tickpoint/playtest.h>

enum { COLUMNS = 32, ROWS = 18, CELL = TP_POINT_ONE, HERO_WIDTH = 44, HERO_HEIGHT = 56, BLOCKS = 4, GEMS = 3 };
enum { AIR = ' ', ROCK = '#', BLOCK = 'b', GEM = '*' };

/* It has no padding, so its bytes can be hashed. */
typedef struct game_state {
    tp_point at; /* the hero's top left */
    int32_t fall, facing, blocks, gems;
    tp_history history;
    char cells[ROWS][COLUMNS];
} game_state;

typedef struct game {
    game_state state; /* first, for --sync-test */
    tp_axis_action run;
    tp_button_action jump;
} game;

/* Returns whether a click at `point` would place a block. */
bool game_can_place(const game_state *state, tp_point point);

/* Returns the callbacks through which a person, a tour, a replay or the monkey plays `self`. */
tp_game game_describe(game *self, const tp_schema *schema);

#endif
