/* A small game with a controls screen, and ways to find things on it. */
#ifndef TICKPOINT_TEST_SCREEN_SAMPLE_H
#define TICKPOINT_TEST_SCREEN_SAMPLE_H

#include "test.h"

#include <stdio.h>

#include <tickpoint/tickpoint.h>

enum { SAMPLE_WIDTH = 400, SAMPLE_HEIGHT = 300, MOST_CHANGES = 16 };

typedef struct sample {
    tp_input *input;
    tp_screen *screen;
    tp_screen_status status;
    tp_screen_picture picture;
    int saves;
    char saved[MOST_CHANGES][2][256]; /* the game's configuration file */
    int saved_count;
} sample;

typedef struct place {
    int row, cell;
} place;

/* Declares the game's actions on a new input. */
tp_input *sample_input(const tp_input_desc *desc);

/* Makes the screen, and loads what `game` has saved. */
void sample_start(sample *game, tp_input *input, const tp_screen_desc *desc);
void sample_stop(sample *game);

/* Ticks, saves if the screen says so, and lays it out. While it is closed, the window's top left corner opens it. */
void sample_tick(sample *game);

/* What is saved, as lines of "NAME = VALUE". */
const char *sample_saved(const sample *game);

/* The row with this title, or the last cell with this text. Each fails if there is none. */
int row_titled(const sample *game, const char *title);
place cell_with(const sample *game, const char *text);

/* The cell that has the focus, or a row of -1. */
place focused_cell(const sample *game);

/* The last item with this text that isn't a hint, or NULL. */
const tp_screen_item *item_with(const sample *game, const char *text);

#define assert_cell(game, title, cell, wanted)                                                                         \
    do {                                                                                                               \
        tp_screen_item found = tp_screen_get_cell((game)->screen, row_titled(game, title), cell);                      \
        assert_string_equal(found.text, wanted);                                                                       \
    } while (0)

#endif
