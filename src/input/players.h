/* Which devices are whose, and which each player is using. */
#ifndef TICKPOINT_INPUT_PLAYERS_H
#define TICKPOINT_INPUT_PLAYERS_H

#include "binding/map.h"

typedef struct tpi_device_use {
    uint64_t count;                      /* of uses, which gives `last_used` its order */
    uint64_t screen_pad_used;            /* likewise */
    double cursor_travel, motion_travel; /* of the mouse, since its player last used another kind of device */
    tp_devices pressed;                  /* a button of theirs went down for the game, since the last tick */
    tp_devices free_presses;             /* those of the last tick that belong to nobody */
} tpi_device_use;

void tpi_use_device(tp_input *input, tp_devices device);

/* Notes the device of a change as the one in use, if the player meant it. */
void tpi_note_use(tp_input *input, const tpi_change *change);

/* Asks the platform for the pads' sensors if any player binds them, and else to turn them off. */
void tpi_request_gyro(tpi_map *map);

/* The tilt within which the stick of an element is at rest: the widest dead zone bound on it, or else the default. */
float tpi_resting_tilt(const tpi_map *map, tpi_element element);

/* Whether the mouse has the aim: the player has used no pad since it. */
bool tpi_mouse_aims(const tp_input *input, int player);

#endif
