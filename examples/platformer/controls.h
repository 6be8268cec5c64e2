/* The actions, and the screen that rebinds them. The screen's own actions are local, so no replay holds them. */
#ifndef PLATFORMER_CONTROLS_H
#define PLATFORMER_CONTROLS_H

#include <tickpoint/tickpoint.h>

#include "game.h"

enum { SLOTS = 3, RESET_ROW = SLOTS, RESUME_ROW, MENU_ROWS };

typedef struct controls {
    tp_input *input;
    char path[4096]; /* of the saved bindings; empty to leave them alone */
    tp_rebind_desc slots[SLOTS];
    tp_button_action open;
    tp_context screen;
    tp_menu_desc menu_desc;
    tp_menu menu;
} controls;

/* Declares every action, and gives `played` the handles of its own. */
controls controls_declare(tp_input *input, game *played);

/* Loads the bindings that are saved in `folder`, and saves each change there from now on. */
void controls_load(controls *self, const char *folder);

/* Ticks the input and works the screen. Returns whether `frame` is for the game, which the screen pauses. */
bool controls_tick(controls *self, tp_frame *frame);

#endif
