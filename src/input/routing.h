/* Routing: each change goes to its owner, in the order in which they happened. Presses then wait there for a tick. */
#ifndef TICKPOINT_INPUT_ROUTING_H
#define TICKPOINT_INPUT_ROUTING_H

#include <tickpoint/ui.h>

#include "binding/map.h"

/* What can hold a region: each finger, the mouse's two buttons, and a key or a pad's button. */
enum { TPI_LEFT_HOLDER = TP_MAX_FINGERS, TPI_RIGHT_HOLDER, TPI_KEY_HOLDER, TPI_REGION_HOLDERS };

/* A press that a region has until it is released, wherever the pointer goes. */
typedef struct tpi_region_press {
    bool down;
    int player;
    uint64_t serial;
    tp_vec2 landed, at;
    tp_action action; /* that it holds */
    tp_region region; /* as it was at the press */
    tpi_element element;
} tpi_region_press;

/* The sets are as of the last change that was routed, which may be behind the devices. */
typedef struct tpi_router {
    uint64_t held[TPI_ELEMENT_WORDS];  /* down, and the game's: what can be a chord's modifier */
    uint64_t taken[TPI_ELEMENT_WORDS]; /* UI's or a capture's, until it comes to rest */
    uint64_t holding_chords[TP_MAX_PLAYERS][TPI_ACTION_WORDS]; /* the actions that a modifier's release may end */
    tpi_region_press region_presses[TPI_REGION_HOLDERS];
    double wheel_fractions[2][2]; /* by whether UI has the wheel, and by axis */
    bool drops_carry;             /* the focus was lost since the last tick */

    /* As of the last cancelling, which is due again when they change. */
    int pointer_player;
    bool world_blocked, has_backdrop;
} tpi_router;

/* Routes a change of an element. Chords are judged by the `held` elements. */
void tpi_route_element(tp_input *input, const tpi_change *change, const uint64_t *held);

void tpi_route_delta(tp_input *input, const tpi_change *delta);

/* Sets an element that no device has, such as a long press; or presses and releases one, such as a tap. */
void tpi_route_value(tp_input *input, tpi_element control, float value, const tpi_change *cause, const uint64_t *held);
void tpi_route_pulse(tp_input *input, unsigned code, const tpi_change *cause, const uint64_t *held);

void tpi_press_region(tp_input *input, int holder, const tp_region *region, const tpi_change *press);
void tpi_move_on_region(tp_input *input, int holder, const tpi_change *move);
void tpi_release_region(tp_input *input, int holder, const tpi_change *cause, bool cancelled);

/* Presses and releases a button action for a region. */
void tpi_pulse_for_region(tp_input *input, tp_action action, const tpi_change *cause);

/* Tells a listener of an element's value, and returns whether that is down by its binding's thresholds. */
bool tpi_follow_threshold(tpi_listener *listener, unsigned unit, float value);

/* Gives a listener a press. Returns whether that pushed out one that waited. */
bool tpi_hold_listener(tp_input *input, tpi_listener *listener, tpi_press press);

/* Ends the presses that a listener has on these units. */
void tpi_release_listener(tpi_listener *listener, unsigned units, bool cancelled);

/* Ends each chord of a player's that has lost a modifier. */
void tpi_end_broken_chords(tp_input *input, int player, bool cancelled);

/* Clears the bits of the elements that are on these devices. */
void tpi_clear_devices(uint64_t *elements, tp_devices devices);

/* Keeps a stick or trigger from every action until it has come to rest. */
void tpi_take_until_rest(tp_input *input, tpi_element element);

/* Adds to `steps` the motion that an action will get from the changes that wait to be routed. */
void tpi_preview_deltas(const tp_input *input, const tpi_player_action *bound, double steps[2]);

#endif
