/* One action of one player: its slots, each with a binding, and what the tick keeps for them.
 *
 *     player's action -> slots -> parts -> listeners
 *
 * A part is one chord of a binding, so a WASD slot has four. It has a listener on each leaf of its last control, by
 * which a press finds it. A chord in any order has a part for each control that can come last. Rebinding replaces all
 * of an action's slots, so nothing is left over from the old ones. */
#ifndef TICKPOINT_BINDING_SLOTS_H
#define TICKPOINT_BINDING_SLOTS_H

#include <tickpoint/settings.h>

#include "binding/binding.h"
#include "device/state.h"

typedef struct tpi_action tpi_action;
typedef struct tpi_player_action tpi_player_action;
typedef struct tpi_slot tpi_slot;
typedef struct tpi_part tpi_part;

enum { TPI_BY_REGION = TP_MAX_BINDINGS };

/* A press on its way to a frame. */
typedef struct tpi_press {
    uint64_t serial;
    tpi_screen_point point;
    tpi_element element;
    uint8_t slot; /* of the binding that it came by, or TPI_BY_REGION */
    bool aims;    /* the frame's point is where it was made */
} tpi_press;

/* A latch that knows its presses. */
typedef struct tpi_press_queue {
    tpi_latch latch;
    bool cancelled;  /* the press that is showing ends, and not because the player let go */
    tpi_press shown; /* the latest that a tick showed */
    tpi_press waiting[TPI_MAX_WAITING];
} tpi_press_queue;

typedef struct tpi_listener {
    struct tpi_listener *next; /* of the same player, on the same leaf */
    tpi_part *part;
    uint8_t context; /* of its action */
    bool lone;       /* its part is one control, and no chord */
    uint16_t code;
    uint16_t units;          /* a bit for each that its control means */
    uint16_t past_threshold; /* a bit for each on which the element is down, by this binding's threshold */
    uint16_t holding;        /* a bit for each whose press it has */
    uint16_t interrupted;    /* a bit for each whose press it lost while that was still down */
} tpi_listener;

struct tpi_part {
    tpi_slot *slot;
    tpi_part *as_written; /* itself, or the part whose chord it has in another order, and whose queue it uses */
    int last;             /* the place in that chord of the control that it has last */
    tpi_chord chord;      /* on the present layout and seats */
    bool ranged;          /* its last control is a joystick's axis that works as a trigger */
    int listener_count;
    tpi_listener listeners[TPI_MAX_LEAVES];
    uint64_t moved_at;     /* orders analog opposites, which need no press to move */
    tpi_press_queue queue; /* a button's binding with no timing uses its action's instead */
};

struct tpi_slot {
    tpi_player_action *owner;
    const tpi_binding *chosen;  /* as it was declared or rebound */
    const tpi_binding *binding; /* the same, with the player's settings in its `settings` and `timing` */
    tpi_part *parts;            /* first the binding's own, as written */
    int part_count;
    int leader; /* the first of the on-or-off composites that act as one with it, or else itself */

    double delta[2];    /* gathered since the last tick, before scaling */
    int64_t pressed_at; /* the time of its latest press */
    int tap_count;
    bool paired, tap_waits; /* a single tap's press closely followed another; or it waits to see if one follows it */
    bool source_down;       /* a source of the game's own holds it */
    bool firing;            /* its timing holds the action down */
};

/* A player's settings for one action. Most actions have none, so it is allocated when the first is set. */
typedef struct tpi_settings {
    float values[TPI_DEVICE_KINDS][TP_SETTING_TIMING]; /* by `tp_setting` */
    uint64_t set[TPI_DEVICE_KINDS];                    /* a bit for each of those that the player has set */
    tpi_binding adjusted[TP_MAX_BINDINGS];
} tpi_settings;

struct tpi_player_action {
    const tpi_action *action;
    int player;
    tpi_slot *slots; /* one allocation, with their parts, and with their bindings unless those are the declared ones */
    int slot_count;
    tpi_settings *settings; /* or NULL */
    bool bound;             /* some slot has a control */
    bool continuous;        /* it reads the cursor or a source, so it can change with no event */
    bool tilted;            /* a stick or trigger of its is off its rest, so a change of owner can change it */
    bool rebound;           /* since the last tick */

    tpi_press_queue queue;   /* of a button */
    unsigned region_holders; /* a bit for each finger or mouse button that holds it through a region */
    bool toggled;
    double delta_carry[2], rate_carry[2]; /* the steps that rounding or clamping has held back */
    uint8_t fired;                        /* of a value: a bit for each slot that did, in the last tick */
    uint8_t winner;                       /* the slot that gave the value */
};

/* The travel of a part's element with this `value`, whose whole axis is at `position`. */
static inline float tpi_travel_for(const tpi_part *part, float value, float position) {
    if (!part->ranged) return value;
    const float *range = part->slot->binding->settings.range;
    float travel = (position - range[0]) / (range[1] - range[0]);
    return travel > 1 ? 1 : travel > 0 ? travel : 0;
}

static inline float tpi_travel_now(const tpi_devices *devices, const tpi_part *part, tpi_element element) {
    return tpi_travel_for(part, tpi_state_of(devices, element)->value,
                          part->ranged ? tpi_axis_position(devices, element) : 0);
}

/* A chord on the present layout and seats, turned so that the control at `last` ends it. */
tpi_chord tpi_resolve_chord(const tpi_devices *devices, const tpi_chord *written, int last);

/* Finds the controls that a part's names mean now. If they are new, it starts its listeners afresh and returns true. */
bool tpi_resolve_part(const tpi_devices *devices, tpi_part *part);

#endif
