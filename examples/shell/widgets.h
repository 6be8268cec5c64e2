/* Pieces of UI. Each draws itself in the view's design pixels and gives the input its region, so what is seen is what
 * is hit. They only draw: what a click does comes back in a frame.
 *
 *     ui_backdrop(sh, (tp_region){.press = close.action});
 *     ui_panel(sh, (tp_rect){300, 160, 360, 200});
 *     ui_button(sh, (tp_region){.rect = {320, 300, 140, 40}, .command = {craft, 1}}, "Make jam", UI_PLAIN);
 */
#ifndef SHELL_WIDGETS_H
#define SHELL_WIDGETS_H

#include "draw.h"

typedef struct ui_theme {
    rgba panel, edge, text, faint, accent, on_accent, backdrop;
    float radius;
} ui_theme;

/* Returns the colours in use, which a game may change. */
ui_theme *ui_get_theme(shell *sh);

/* Returns `length`, or on a touch screen at least the length that a finger can hit. */
float ui_finger_sized(float length);

/* Adds a region to the current view, draws nothing, and returns whether the cursor is over it. */
bool ui_region(shell *sh, tp_region region);

/* Dims the view and makes what follows a modal screen. `elsewhere` says what a click on nothing else does. */
void ui_backdrop(shell *sh, tp_region elsewhere);

/* A plate that keeps clicks from what is beneath. */
void ui_panel(shell *sh, tp_rect rect);

typedef enum ui_look { UI_PLAIN, UI_CHOSEN, UI_DISABLED } ui_look;

/* Returns whether the cursor is over it. A disabled button takes clicks and sends nothing. */
bool ui_button(shell *sh, tp_region region, const char *label, ui_look look);

/* A row of a menu or a dialogue, with `label` on the left and `value`, which may be NULL, on the right. Only `look`
 * lights it, so a still mouse doesn't fight the keys. */
void ui_row(shell *sh, tp_region region, const char *label, const char *value, ui_look look);

/* Draws a key cap whose left edge has its middle at `at`, and returns its width. */
float ui_key(shell *sh, tp_vec2 at, const char *label);
float ui_key_width(shell *sh, const char *label);

typedef struct ui_hint {
    tp_action action; /* its cap follows the layout and the last device; a click presses it if it is a button */
    const char *text;
    const char *key; /* in place of the action's label, which is player one's */
} ui_hint;

/* Draws a strip of key hints, such as "[E] Talk", placed as text is, and returns its width. In a view that is too
 * narrow for them all, the first are left out. */
float ui_hints(shell *sh, tp_vec2 at, text_align align, const ui_hint *hints, int count);

/* Returns the width that such a strip would have. */
float ui_hints_width(shell *sh, const ui_hint *hints, int count);

/* A modal title or end card in the middle of the view. A click elsewhere presses the first hint. */
void ui_card(shell *sh, const char *title, const char *text, const ui_hint *hints, int count);

/* The controls screen, over the middle of the view. It draws nothing while that is closed. */
void ui_screen(shell *sh, tp_screen *screen);

/* The pad's cursor, while it is in use. Draw it last, in a view that fills the window. */
void ui_pad_cursor(shell *sh);

/* A small label near `at`, kept inside the view. It has no region. */
void ui_tooltip(shell *sh, tp_vec2 at, const char *text);

/* An on-screen stick or button that works a pad control, such as "pad.stick_left". `tilt` is where to draw a stick's
 * knob, with up positive; a button has a label instead. A stick floats to a finger that lands within twice its radius.
 */
void ui_touch_stick(shell *sh, tp_vec2 centre, float radius, const char *control, tp_vec2 tilt);
void ui_touch_button(shell *sh, tp_vec2 centre, float radius, const char *control, const char *label, bool down);

#endif
