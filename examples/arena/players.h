/* Who has which device, and what their pads feel. */
#ifndef ARENA_PLAYERS_H
#define ARENA_PLAYERS_H

#include "actions.h"

typedef struct seating {
    bool first_has_played;
} seating;

/* Call it after each tick. A press on a free pad gives it to player one if they haven't begun with anything else, and
 * otherwise brings in player two. */
void seat_players(seating *seats, tp_input *input, const arena_actions *actions);

/* Takes player two out of the game, and hands their pad to player one. */
void merge_players(tp_input *input);

/* Rumbles for what the last step did. */
void rumble_players(tp_input *input, const arena *game);

#endif
