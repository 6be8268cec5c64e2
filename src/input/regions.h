/* UI: the game's list of regions, another library's claims, and the commands that regions send. */
#ifndef TICKPOINT_INPUT_REGIONS_H
#define TICKPOINT_INPUT_REGIONS_H

#include <tickpoint/ui.h>

#include "device/state.h"

enum { TPI_MAX_COMMANDS = 32 };

/* It comes in the tick that shows its press, or later, as a frame has room for one. */
typedef struct tpi_command {
    tp_target target;
    tpi_element element;
    uint8_t press_number, player;
    bool local, due;
} tpi_command;

typedef struct tpi_ui {
    tp_region *regions;
    int region_count, region_capacity;
    int backdrop;    /* the topmost modal region, or -1 */
    int hovered;     /* in the last tick, or -1 */
    int focused;     /* or -1 if none can be */
    int focus_mover; /* the player whose keys have moved it since the last tick, or -1 */
    bool pointer_claimed, keyboard_claimed, pads_claimed;
    bool cursor_moved;     /* since the last tick */
    tpi_command *commands; /* room for TPI_MAX_COMMANDS, made with the first regions */
    int command_count;
} tpi_ui;

/* The topmost region at a point, or NULL. It takes no notice of claims. */
const tp_region *tpi_region_at(const tp_input *input, tpi_screen_point point);

/* Whether the region, as it was when a finger landed on it, is still on the screen with this point inside it. */
bool tpi_region_still_holds(const tp_input *input, const tp_region *region, tp_vec2 at);

/* The action that a region presses for a mouse button, a finger or a step of the wheel, or a null one. */
tp_action tpi_region_reply(const tp_input *input, const tp_region *region, unsigned code);

/* Sends a region's command, if it has one, with this press. */
void tpi_send_command(tp_input *input, const tp_region *region, const tpi_change *press, int player);

/* Finds the hovered region, and gives this tick's command for each frame, by player and `local`. `pointer_player` may
 * be -1. */
void tpi_step_regions(tp_input *input, int pointer_player, tp_target commands[TP_MAX_PLAYERS][2]);

#endif
