/* The village's input map. */
#ifndef VILLAGE_ACTIONS_H
#define VILLAGE_ACTIONS_H

#include <tickpoint/tickpoint.h>

#include "village.h"

/* Declares the pointer, the actions, the kinds and the context "menu". */
village_actions declare_actions(tp_input *input);

/* Call it after each step: while a menu is open, its keys are taken from the game. */
void follow_screen(tp_input *input, const village *game);

#endif
