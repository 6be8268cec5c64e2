/* The pause and rebinding screens, apart from their looks. Their actions are local, so no recording has them. */
#ifndef ARENA_MENUS_H
#define ARENA_MENUS_H

#include <tickpoint/menu.h>

#include "actions.h"

enum { MOST_ROWS = 10, PATH_SIZE = 1024 };

typedef enum menu_screen { PLAYING, PAUSED, REBINDING, LISTENING } menu_screen;

typedef enum row_job { ROW_RESUME, ROW_CONTROLS, ROW_ONE_PLAYER, ROW_QUIT, ROW_REBIND, ROW_RESET, ROW_BACK } row_job;

typedef struct menu_row {
    row_job job;
    const char *label;
    tp_action action; /* and the part of it, for ROW_REBIND */
    tp_part part;
} menu_row;

typedef struct menus {
    tp_input *input;
    const arena_actions *actions;
    tp_context context;
    tp_button_action pause;
    char saved_paths[PLAYERS][PATH_SIZE]; /* empty where nothing is to be kept */

    menu_screen screen;
    int player; /* who paused, and so whose controls are shown */
    bool on_pad;
    tp_menu menu;
    tp_menu_desc desc;
    menu_row rows[MOST_ROWS];
    bool disabled[MOST_ROWS];
    char note[2 * TP_LABEL_SIZE + 64];
    bool quit;
} menus;

/* Declares the menus' actions, and loads the bindings at `saved_paths`. `m` is otherwise all zero, and must not move.
 */
void menus_open(menus *m, tp_input *input, const arena_actions *actions);

/* Call it after each tick. Returns whether the game is being played. */
bool menus_step(menus *m);

/* Writes the label of what a ROW_REBIND is bound to, and returns it. */
const char *menus_bound_label(const menus *m, const menu_row *row, char label[TP_LABEL_SIZE]);

/* Finds a player's first binding of an action on a pad, or off one, and returns its slot. With none, `binding` is all
 * zero and the slot is the first free one. */
int find_binding(const tp_input *input, int player, tp_action action, bool on_pad, tp_binding *binding);

#endif
