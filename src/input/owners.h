/* Who owns a press. These functions only answer; routing.c acts on the answers.
 *
 * A press has one owner until it is released. In order of precedence:
 *
 *   1. a capture that is listening for it
 *   2. UI: another library that has claimed the device, the region under the pointer, or the focus
 *   3. the game. There it goes to the highest context that binds it, and in that to the longest chord that matches.
 *      A mouse button or a tap is also a click in the world, unless something modal is up.
 */
#ifndef TICKPOINT_INPUT_OWNERS_H
#define TICKPOINT_INPUT_OWNERS_H

#include "input/input.h"

typedef enum tpi_owner_type { TPI_OWNER_CAPTURE, TPI_OWNER_UI, TPI_OWNER_GAME } tpi_owner_type;

typedef struct tpi_owner {
    tpi_owner_type type;
    const tp_region *region; /* the one that answers, or NULL */
    unsigned as;             /* the code that the region takes it for, such as the mouse's left for Enter */
    bool steers;             /* it moves the focus */
    int way;
} tpi_owner;

tpi_owner tpi_owner_of(const tp_input *input, const tpi_change *press);

/* Whether UI takes a stick or trigger that leaves its rest, long before that is a press. */
bool tpi_ui_takes_travel(const tp_input *input, tpi_element element);

/* The direction in which a control moves the focus, TPI_DIRECTIONS if it confirms, or -1. */
int tpi_focus_way(unsigned code);

/* The pads that work the pad's cursor now, or 0. */
tp_devices tpi_cursor_pads(const tp_input *input);

/* The mouse button that an element is as the pad's cursor's, or else its own code. */
unsigned tpi_pointer_code(const tp_input *input, tpi_element element);

/* The first player who has one of these devices, or -1. */
int tpi_first_player_with(const tp_input *input, tp_devices devices);

/* The player whose frames get what an element does to a region, or -1. */
int tpi_player_at_ui(const tp_input *input, tpi_element element);

/* Whether UI keeps the pointer at this point from the world. */
bool tpi_ui_covers(const tp_input *input, tpi_screen_point point);

/* The player whose frames get the pointer and UI: the first with the mouse, or else with touch, or else with a pad if
 * that has a cursor; or -1. */
int tpi_pointer_player(const tp_input *input);

/* Whether a modal context, a modal screen or a capture keeps the pointer from the world. */
bool tpi_world_is_blocked(const tp_input *input);

/* Whether text entry keeps a control from an action. */
bool tpi_is_typing(const tpi_map *map, const tpi_action *action, unsigned code);

/* Whether an element gets as far as an action: its player has the device, and no higher context takes it. */
bool tpi_reaches(const tpi_map *map, const tpi_player_action *bound, tpi_element element);

/* Whether a part's modifiers are all among the `held` elements, and went down before the serial `before`. */
bool tpi_modifiers_are_held(const tpi_map *map, const tpi_part *part, const uint64_t *held, uint64_t before);

/* Whether a part gets what an element does while the `held` elements are down. */
bool tpi_part_owns(const tpi_map *map, const tpi_part *part, tpi_element element, const uint64_t *held);

#endif
