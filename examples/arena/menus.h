/* The pause menu and the controls screen, apart from their looks. Their actions are local, so no recording has them. */
#ifndef ARENA_MENUS_H
#define ARENA_MENUS_H

#include <tickpoint/menu.h>
#include <tickpoint/screen.h>

#include "actions.h"

enum { PATH_SIZE = 1024 };

typedef enum menu_screen { PLAYING, PAUSED, REBINDING } menu_screen;

enum { ROW_RESUME, ROW_CONTROLS, ROW_ONE_PLAYER, ROW_QUIT, PAUSE_ROWS };

typedef struct menus {
    tp_input *input;
    tp_context context;
    tp_button_action pause;
    tp_screen *controls;
    char saved_paths[PLAYERS][PATH_SIZE]; /* empty where nothing is to be kept */

    menu_screen screen;
    int player; /* who paused, and so whose controls are shown */
    tp_menu menu;
    tp_menu_desc desc;
    bool disabled[PAUSE_ROWS];
    char note[2 * TP_LABEL_SIZE + 64]; /* of what went wrong in loading or saving */
    bool quit;
} menus;

/* Declares the menus' actions, and loads the bindings at `saved_paths`. `m` is otherwise all zero, and must not move.
 */
void menus_open(menus *m, tp_input *input);
void menus_close(menus *m);

/* Call it after each tick. Returns whether the game is being played. */
bool menus_step(menus *m);

#endif
