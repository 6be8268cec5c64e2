/* A ready-made controls screen (options menu) for remapping, sensitivity and accessibility settings. It is built from
 * your actions, and you only draw its boxes and text. Players can use it with just a mouse, a keyboard, a gamepad or
 * touch.
 *
 *     tp_screen *screen = tp_screen_create(input, NULL);   // after the game's own declarations
 *
 *     // In each tick:
 *     tp_frame frame = tp_tick(input);
 *     tp_screen_status status = tp_screen_step(screen);
 *     if (status.save) tp_save_bindings(input, status.player, path, NULL);
 *     if (!status.paused) step(&game, &frame);
 *
 *     // In each drawn frame:
 *     tp_screen_picture picture = tp_screen_lay_out(screen, &(tp_screen_area){.rect = {40, 20, 880, 500}});
 *     for (int i = 0; i < picture.item_count; i++) draw_box_and_text(&picture.items[i]);
 *     tp_set_regions(input, picture.regions, picture.region_count, NULL);
 *
 * For a layout of your own, as in Dear ImGui, skip `tp_screen_lay_out`. Draw the rows from `tp_screen_get_row` and
 * `tp_screen_get_cell`, and pass clicks to `tp_screen_choose`.
 *
 * The screen's own actions are `local` and `fixed`, so they aren't recorded and players can't unbind them.
 *
 * Threads: call these functions on the thread that calls `tp_tick`.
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
    /* The controls that open and close the screen. Give {"none"} to open it only from your own menu, with
     * `tp_screen_open`. Default: "key.escape" and "pad.start". */
    const char *open[2] TP_INIT;
    /* Optional, for localization. Returns a word, sentence, title or label in the player's language, or NULL to keep
     * the English. "{1}" and "{2}" in a sentence are placeholders. The result is copied. */
    const char *(*translate)(void *user, const char *english)TP_INIT;
    void *user TP_INIT;
} tp_screen_desc;

/* Creates a screen, which starts closed. It declares a modal context "controls", and actions whose names start with
 * "controls_". `desc` may be NULL. On failure it returns NULL, and `tp_input_error` says why. */
TP_API tp_screen *tp_screen_create(tp_input *input, const tp_screen_desc *desc);

/* Frees a screen, which may be NULL. Call it before you destroy the input. */
TP_API void tp_screen_destroy(tp_screen *screen);

/* Opens the screen on one player's controls. Any player can navigate it. */
TP_API void tp_screen_open(tp_screen *screen, int player);

/* Closes the screen, even if a dialog is open in it. */
TP_API void tp_screen_close(tp_screen *screen);

/* Returns the action that opens the screen. Use it for a prompt, or as the `press` of a UI region for the mouse and
 * touch. */
TP_API tp_action tp_screen_opener(const tp_screen *screen);

typedef struct tp_screen_status {
    bool paused; /* The screen used this tick's input, so don't step the game. */
    bool open;   /* The screen is open after this tick. */
    bool save;   /* Save the bindings and settings of `player` now, as they have changed. */
    int player;
} tp_screen_status;

/* Updates the screen. Call it after every tick, even while it is closed. */
TP_API tp_screen_status tp_screen_step(tp_screen *screen);

typedef enum tp_item_type {
    TP_ITEM_PANEL,   /* The background of the page or of a dialog. */
    TP_ITEM_SHADE,   /* Dims the page behind a dialog. */
    TP_ITEM_TITLE,   /* The title of the page or of a dialog. */
    TP_ITEM_TAB,     /* It is `on` for the current page. */
    TP_ITEM_HEADING, /* The heading of a group or a column. */
    TP_ITEM_ROW,     /* A row's background and title. It is `on` while one of its cells has the focus. */
    TP_ITEM_BINDING, /* It is `on` if it has a control, and off if it is empty or only summarizes other cells. */
    TP_ITEM_SWITCH,  /* A setting with two states. */
    TP_ITEM_SLIDER,  /* Its `value` is from 0 to 1. */
    TP_ITEM_BAR,     /* A slider's fill, the scroll bar, or a countdown. */
    TP_ITEM_BUTTON,
    TP_ITEM_KEY, /* The key cap of a hint. */
    TP_ITEM_TEXT,
    TP_ITEM_TYPES
} tp_item_type;

enum { TP_ITEM_TEXT_SIZE = 256 };

/* One widget to draw. It is enough to fill `rect` with a colour chosen by `type` and `focused`, and draw the text. */
typedef struct tp_screen_item {
    tp_item_type type;
    tp_rect rect;
    char text[TP_ITEM_TEXT_SIZE]; /* UTF-8, shortened to fit. It may be empty. */
    tp_vec2 text_at;              /* The middle of the text's left edge, or its centre if `centred`. */
    bool centred;
    char glyph[TP_GLYPH_SIZE]; /* An icon that can replace the text, as in `tp_prompt_part`. It may be empty. */
    float value;
    bool focused, on;
    bool disabled; /* Choosing it does nothing. */
    bool changed;  /* It differs from the game's default. */
} tp_screen_item;

typedef struct tp_screen_area {
    tp_rect rect TP_INIT;     /* Where to put the screen, in the view's design pixels. */
    int view TP_INIT;         /* The view's index, as in `tp_set_view`. Default: 0. */
    float row_height TP_INIT; /* A font about 0.45 times this high fits well. Default: 1/15 of the height of `rect`. */
    /* Optional. Returns the width of `text` in your font. Default: 0.23 times `row_height` for each character, and
     * twice that for East Asian ones. */
    float (*measure)(void *user, tp_item_type type, const char *text) TP_INIT;
    void *user TP_INIT;
} tp_screen_area;

typedef struct tp_screen_picture {
    const tp_screen_item *items; /* In drawing order. */
    int item_count;
    const tp_region *regions; /* Pass these to `tp_set_regions`, after any of your own. The first is modal. */
    int region_count;
} tp_screen_picture;

/* Lays out the screen, and returns what to draw, which is nothing while it is closed. The screen owns the arrays, which
 * are valid until the next call. It allocates only when they outgrow their largest size so far, and leaves items out if
 * that fails. */
TP_API tp_screen_picture tp_screen_lay_out(tp_screen *screen, const tp_screen_area *area);

/* A row of the screen, for a layout of your own: a title followed by cells. */
typedef struct tp_screen_row {
    tp_screen_item title; /* Its `rect` is zero, and its text may be empty. */
    int cell_count;
    bool indented; /* It belongs to the row above, as "Up" belongs to "Move". */
    bool asks;     /* It belongs to a dialog. Such rows come last, and disable the cells of all the others. */
} tp_screen_row;

/* Returns the number of rows, which is 0 while the screen is closed. `tp_screen_step` and `tp_screen_choose` can change
 * the rows. */
TP_API int tp_screen_row_count(const tp_screen *screen);

/* Returns a row. Rows and cells count from 0. */
TP_API tp_screen_row tp_screen_get_row(const tp_screen *screen, int row);

/* Returns a cell of a row. Its `rect` is zero. */
TP_API tp_screen_item tp_screen_get_cell(const tp_screen *screen, int row, int cell);

/* Activates a cell, as a click on it does. A cell that no longer exists is ignored. */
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
