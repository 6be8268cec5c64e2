/* The controls screen is a list of rows, each of some cells, made afresh from the map and a little state.
 *
 * rows.c makes the rows and says what each cell does, cells.c what it shows, screen.c does it, and layout.c places it.
 */
#ifndef TICKPOINT_SCREEN_SCREEN_H
#define TICKPOINT_SCREEN_SCREEN_H

#include <tickpoint/screen.h>

#include "binding/map.h"

enum { TPI_SLOTS_A_COLUMN = 2, TPI_CHOICES_A_ROW = 5, TPI_MAX_COLUMNS = 4 };

/* Rows that must always find room: the page's buttons, and a question. */
enum { TPI_SPARE_ROWS = 8 };

typedef enum tpi_screen_page { TPI_PAGE_BINDINGS, TPI_PAGE_SETTINGS, TPI_PAGE_LIST } tpi_screen_page;

typedef enum tpi_question { TPI_NO_QUESTION, TPI_ASKS_CONTROL, TPI_ASKS_CLASH, TPI_ASKS_RESET, TPI_TELLS } tpi_question;

/* What choosing a cell does. */
typedef enum tpi_cell_job {
    TPI_JOB_NONE,   /* it can't have the focus */
    TPI_JOB_LOCKED, /* it can, so that keys scroll to it */
    TPI_JOB_BIND,
    TPI_JOB_PICK,
    TPI_JOB_FLIP,
    TPI_JOB_SLIDE,
    TPI_JOB_LESS,
    TPI_JOB_MORE,
    TPI_JOB_SHOW_BINDINGS,
    TPI_JOB_SHOW_SETTINGS,
    TPI_JOB_SHOW_LIST,
    TPI_JOB_CLEAR,
    TPI_JOB_ASK_RESET,
    TPI_JOB_RESET,
    TPI_JOB_SWAP,
    TPI_JOB_REPLACE,
    TPI_JOB_KEEP,
    TPI_JOB_BACK,
    TPI_JOB_CANCEL,
    TPI_JOB_ACCEPT_NOTE,
    TPI_JOBS
} tpi_cell_job;

typedef enum tpi_row_type {
    TPI_ROW_TABS, /* the page's title, and its tabs */
    TPI_ROW_COLUMNS,
    TPI_ROW_HEADING,
    TPI_ROW_BINDINGS,
    TPI_ROW_SLIDER,
    TPI_ROW_SWITCH,
    TPI_ROW_TOGGLES, /* a switch for each column */
    TPI_ROW_CHOICES,
    TPI_ROW_BUTTONS,
    TPI_ROW_QUESTION,
    TPI_ROW_SENTENCE
} tpi_row_type;

typedef struct tpi_row {
    tpi_row_type type;
    int cell_count;
    const char *heading;
    tp_action action;
    tp_part part;
    int first; /* the index of its first slot within each column, or of its first choice */
    tp_setting setting;
    int kind; /* of device, for a setting */
    uint8_t jobs[4];
} tpi_row;

/* A column of bindings. */
typedef struct tpi_column {
    const char *title;
    tp_devices devices;
    unsigned captures; /* TPI_FITS_BUTTON and its kin, for what a capture can hear there */
    unsigned sticks;   /* likewise, for the types that it can drive whether or not the game bound any there */
    const char *asks_button, *asks_travel;
} tpi_column;

typedef struct tpi_screen_cell {
    tpi_cell_job job;
    tp_rebind_desc where;
    const tpi_column *column;
    tp_setting_desc which;
    tp_control control;
} tpi_screen_cell;

/* A slider's ends and its step, in hundredths. */
typedef struct tpi_slider {
    int least, most, step;
} tpi_slider;

/* The screen's own actions. Those that move come first, in pairs of back and forth, and those that leave last. */
enum {
    TPI_SCREEN_UP,
    TPI_SCREEN_DOWN,
    TPI_SCREEN_LEFT,
    TPI_SCREEN_RIGHT,
    TPI_SCREEN_SCROLL_UP,
    TPI_SCREEN_SCROLL_DOWN,
    TPI_SCREEN_ACCEPT,
    TPI_SCREEN_CLEAR,
    TPI_SCREEN_LIST,
    TPI_SCREEN_PAGE,
    TPI_SCREEN_BACK,
    TPI_SCREEN_CLOSE,
    TPI_SCREEN_OPEN,
    TPI_SCREEN_KEYS
};

typedef struct tpi_cell_place {
    int row, cell;
} tpi_cell_place;

struct tp_screen {
    tp_input *input;
    const char *(*translate)(void *user, const char *english);
    void *user;
    tp_context context;
    tp_action keys[TPI_SCREEN_KEYS];
    tp_control openers[2];

    bool open;
    int player;
    tpi_screen_page page;
    tpi_question question;
    uint8_t serial;     /* changes with those two, so that a click on an older picture is ignored */
    int changed_player; /* who is to be saved, even if it has since been opened for another */
    double save_in;     /* seconds, or less than 0 while there is nothing to save */

    tpi_screen_cell target; /* the binding that is being changed */
    tpi_cell_place target_place;
    int target_top;
    char control[TP_LABEL_SIZE]; /* that it is to have, once a clash is settled */
    tp_clash clash;
    int clash_count;
    const char *note; /* the sentence that it tells */
    double seconds_left, seconds_given;

    tpi_row *rows;
    int row_count, row_capacity;
    int first_scrolled; /* the rows from here scroll, up to the page's buttons */
    int buttons_row;    /* any rows after it are the question's */
    const tpi_column *columns[TPI_MAX_COLUMNS];
    int column_count;
    uint16_t choices[TPI_CODES_A_KIND];
    int choice_count;

    tpi_cell_place focus, focus_under_question;
    int wanted_cell;     /* the focus returns to it after passing rows that lack it */
    int top;             /* how many rows are scrolled out of sight */
    bool follows;        /* the next layout scrolls to the focus */
    bool dragging;       /* the mouse holds the focused slider */
    tp_rect chosen_rect; /* of the page's focused cell, as last laid out */
    tp_rect track;       /* of the sliders, as last laid out */

    tp_screen_item *items;
    tp_region *regions;
    int item_capacity, region_capacity;
};

/* A command's number holds the serial, whether it only hovers, the row and the cell. */
static inline tp_target tpi_screen_command(uint8_t serial, bool hovers, tpi_cell_place place) {
    uint32_t number = (uint32_t)serial << 24 | (uint32_t)hovers << 23 | (uint32_t)place.row << 4 | (uint32_t)place.cell;
    return (tp_target){tp_kind_named("controls"), number};
}

static inline tpi_cell_place tpi_place_of_command(tp_target command) {
    return (tpi_cell_place){(int)(command.number >> 4 & 0x7ffff), (int)(command.number & 0xf)};
}

/* rows.c */

/* By `tp_setting`. The step is 0 for a switch. */
extern const tpi_slider tpi_sliders[TP_SETTING_TIMING + 1];

void tpi_list_rows(tp_screen *screen);
tpi_screen_cell tpi_cell_at(const tp_screen *screen, tpi_cell_place place);

/* The binding in a slot, or NULL. */
const tpi_binding *tpi_binding_at(const tp_screen *screen, const tp_rebind_desc *where);

/* TPI_FITS_BUTTON or its kin, for the controls that a place takes. */
unsigned tpi_fits_place(const tp_screen *screen, const tp_rebind_desc *where);

/* cells.c */

/* Writes a sentence in the player's language, with `first` and `second` in place of "{1}" and "{2}". */
void tpi_phrase(const tp_screen *screen, char text[TP_ITEM_TEXT_SIZE], const char *sentence, const char *first,
                const char *second);

/* Gives an item the text and glyph of a prompt. */
void tpi_show_prompt(const tp_screen *screen, const tp_prompt *prompt, tp_screen_item *item);

#endif
