/* The arena's controls. */
#ifndef ARENA_ACTIONS_H
#define ARENA_ACTIONS_H

#include <tickpoint/tickpoint.h>

#include "arena.h"

/* Returns an input with the actions that reach the simulation, or NULL. The menus add their own. */
tp_input *create_arena_input(arena_actions *actions, tp_log log);

#endif
