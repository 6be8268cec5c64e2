/* The controls screen: remapping and settings, made from the map and ready but for drawing. It works by mouse, keys,
 * pad or finger alone.
 *
 *     tp_screen *screen = tp_screen_create(input, NULL);        // after the game's own declarations
 *
 *     tp_frame frame = tp_tick(input);                          // in each tick
 *     tp_screen_status status = tp_screen_step(screen);
 *     if (status.save) tp_save_bindings(input, status.player, path, NULL);
 *     if (!status.paused) step(&game, &frame);
 *
 *     tp_screen_picture picture = tp_screen_lay_out(screen, &(tp_screen_area){.rect = {40, 20, 880, 500}});
 *     for (int i = 0; i < picture.item_count; i++) draw_box_and_text(&picture.items[i]);
 *     tp_set_regions(input, picture.regions, picture.region_count, NULL);
 *
 * Its actions are local and fixed, so no replay holds them and no player can lose them. Every function here belongs to
 * the ticking thread.
 */
#ifndef TICKPOINT_SCREEN_H
#define TICKPOINT_SCREEN_H

#include <tickpoint/input.h>
#include <tickpoint/settings.h>
#include <tickpoint/ui.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct tp_screen tp_screen;

typedef struct tp_screen_desc {
    /* The controls that open and close it. Default: "key.escape" and "pad.start". A game that opens it from a menu of
     * its own gives {"none"}. */
    const char *open[2] TP_INIT;
    /* Returns a word, sentence, title or label in the player's language, or NULL to leave it. "{1}" and "{2}" in a
     * sentence stand for what is put into it. */
    const char *(*translate)(void *user, const char *english)TP_INIT;
    void *user TP_INIT;
} tp_screen_desc;

/* Declares the modal context "controls" and actions whose names start with "controls_", and returns a closed screen.
 * `desc` may be NULL. On failure it returns NULL, and the input keeps the error. */
TP_API tp_screen *tp_screen_create(tp_input *input, const tp_screen_desc *desc);

/* Frees a screen, which may be NULL. Call it before the input is destroyed. */
TP_API void tp_screen_destroy(tp_screen *screen);

/* Opens it on a player's controls. Every player can work it. */
TP_API void tp_screen_open(tp_screen *screen, int player);

/* Closes it, whatever it is asking. */
TP_API void tp_screen_close(tp_screen *screen);

/* Returns the action that opens it, for a prompt, and for a region by which a mouse or a finger can. */
TP_API tp_action tp_screen_opener(const tp_screen *screen);

typedef struct tp_screen_status {
    bool paused; /* it had this tick, so the frame isn't for the game */
    bool open;   /* still, or now */
    bool save;   /* `player` has changed something */
    int player;
} tp_screen_status;

/* Works the screen. Call it after every tick, whether it is open or not. */
TP_API tp_screen_status tp_screen_step(tp_screen *screen);

typedef enum tp_item_type {
    TP_ITEM_PANEL,   /* behind the page, or a question */
    TP_ITEM_SHADE,   /* dims the page under a question */
    TP_ITEM_TITLE,   /* of the page or question */
    TP_ITEM_TAB,     /* `on` for the page that is shown */
    TP_ITEM_HEADING, /* of a group or a column */
    TP_ITEM_ROW,     /* a whole row with its title, under its cells; `on` while one of those has the focus */
    TP_ITEM_BINDING, /* `on` if it has a control, and doesn't only sum up other cells */
    TP_ITEM_SWITCH,
    TP_ITEM_SLIDER, /* with its `value`, from 0 to 1 */
    TP_ITEM_BAR,    /* how far a slider, the scrolling or a time-out has come */
    TP_ITEM_BUTTON,
    TP_ITEM_KEY, /* the key cap of a hint */
    TP_ITEM_TEXT,
    TP_ITEM_TYPES
} tp_item_type;

enum { TP_ITEM_TEXT_SIZE = 256 };

/* One thing to draw. A box coloured by its type and `focused`, with its text, is enough for each. */
typedef struct tp_screen_item {
    tp_item_type type;
    tp_rect rect;
    char text[TP_ITEM_TEXT_SIZE]; /* UTF-8, cut to fit; may be empty */
    tp_vec2 text_at;              /* the middle of the text's left edge, or with `centred` of the whole text */
    bool centred;
    char glyph[TP_GLYPH_SIZE]; /* an icon that can stand for the whole text, as in a prompt; or empty */
    float value;
    bool focused, on;
    bool disabled; /* choosing it does nothing */
    bool changed;  /* the player has made it other than it was declared */
} tp_screen_item;

typedef struct tp_screen_area {
    tp_rect rect TP_INIT; /* in the view's design pixels */
    int view TP_INIT;
    float row_height TP_INIT; /* Text about 0.45 of this high fits well. Default: a 15th of the height. */
    /* Returns the width that an item's text would have. Default: 0.23 of a row's height for each letter. */
    float (*measure)(void *user, tp_item_type type, const char *text) TP_INIT;
    void *user TP_INIT;
} tp_screen_area;

typedef struct tp_screen_picture {
    const tp_screen_item *items; /* in drawing order */
    int item_count;
    const tp_region *regions; /* to give after any of the game's own; the first is modal */
    int region_count;
} tp_screen_picture;

/* Lays the screen out. The picture lasts until the next call, and is empty while the screen is closed. It allocates
 * only when a picture outgrows every one before, and leaves out what it then has no memory for. */
TP_API tp_screen_picture tp_screen_lay_out(tp_screen *screen, const tp_screen_area *area);

/* The rest is for a game with a layout of its own, which draws the same rows: each a title, and then some cells. */

typedef struct tp_screen_row {
    tp_screen_item title; /* its `rect` is zero, and its text may be empty */
    int cell_count;
    bool indented; /* it is a part of the row above, as "Up" is of "Move" */
    bool asks;     /* it is of a question. These come last, and meanwhile the others' cells are disabled. */
} tp_screen_row;

/* Returns how many rows there are: none while it is closed. They change at each step and each choice. */
TP_API int tp_screen_row_count(const tp_screen *screen);

/* Returns a row. */
TP_API tp_screen_row tp_screen_get_row(const tp_screen *screen, int row);

/* Returns a cell of a row. Its `rect` is zero. */
TP_API tp_screen_item tp_screen_get_cell(const tp_screen *screen, int row, int cell);

/* Does what a click on a cell does. One that is no longer there is ignored. */
TP_API void tp_screen_choose(tp_screen *screen, int row, int cell);

#ifdef __cplusplus
}

inline tp_screen *tp_screen_create(tp_input *input, const tp_screen_desc &desc) {
    return tp_screen_create(input, &desc);
}

inline tp_screen_picture tp_screen_lay_out(tp_screen *screen, const tp_screen_area &area) {
    return tp_screen_lay_out(screen, &area);
}
#endif

#endif
