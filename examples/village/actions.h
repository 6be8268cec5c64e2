/* The village's input map. */
#ifndef VILLAGE_ACTIONS_H
#define VILLAGE_ACTIONS_H

#include <tickpoint/tickpoint.h>

#include "village.h"

/* Declares the pointer, the actions, the kinds and the context "menu". */
village_actions declare_actions(tp_input *input);

#endif
