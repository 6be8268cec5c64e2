/* A binding, checked and ready to run. In a tick each goes through the same four stages:
 *
 *   source   what its controls say, as far as it owns them
 *   shaping  dead zone, curve, opposite keys and scale, for axes and vectors
 *   timing   hold, tap, taps, repeat and toggle, for buttons
 *   merging  with the action's other bindings, into the frame */
#ifndef TICKPOINT_ACTION_BINDING_H
#define TICKPOINT_ACTION_BINDING_H

#include <tickpoint/rebind.h>

#include "device/control.h"

enum { TPI_RIGHT, TPI_LEFT, TPI_UP, TPI_DOWN, TPI_MOST_PARTS };

/* One control or chord of a binding, and the presses that it has. */
typedef struct tpi_part {
    tpi_switches switches; /* of its last control, if that is read as a button */
    uint16_t holders;      /* the members whose press it has */
    uint16_t sight;        /* the members that it could have had, at the last change of owners */
    uint16_t action;       /* its place in the map */
    uint8_t context;
    uint8_t length; /* of the chord: 1 for a lone control, 0 for none */
    bool during_text;
    bool needs_new_press; /* it drives a button, which doesn't take over a press */
    bool remembers;       /* the next three, which only chords, timing and the order of opposite keys need */
    bool fresh;           /* it got a press in this tick */
    bool aborted;         /* it lost one in this tick, and not because the player let go */
    uint64_t since;       /* the serial of that press */
    uint64_t moved_since; /* likewise for an analog part, which needs no press to move */
    tp_control controls[TP_MAX_CHORD];
    tpi_control_info last; /* of its last control */
} tpi_part;

typedef struct tpi_shaping {
    tp_vec2 scale;
    double steps[2]; /* of the frame, for a travel of 1: the scale at the map's tick rate */
    float dead_zone; /* negative for the control's own */
    int curve;
    bool per_second, analog, normalize;
    tp_opposed opposed;
} tpi_shaping;

typedef enum tpi_timing_rule { TPI_AT_ONCE, TPI_HOLD, TPI_TAP, TPI_TAPS, TPI_REPEAT, TPI_TOGGLE } tpi_timing_rule;

typedef struct tpi_timer {
    int ticks_down, ticks_since_press, presses;
    bool on;
} tpi_timer;

typedef struct tpi_timing {
    tpi_timing_rule rule;
    int first, second; /* the rule's numbers, in the order that a map gives them */
    tpi_timer timer;
} tpi_timing;

typedef enum tpi_form {
    TPI_FORM_SWITCH, /* a control as a button */
    TPI_FORM_PARTS,
    TPI_FORM_ANALOG, /* a stick or trigger */
    TPI_FORM_SUM,
    TPI_FORM_CURSOR,
    TPI_FORM_SOURCE /* the game's own */
} tpi_form;

typedef struct tpi_binding {
    uint8_t form;
    uint8_t part_count;
    uint8_t source;
    bool has_chord;
    tpi_timing timing;
    tpi_part parts[TPI_MOST_PARTS];
    tpi_shaping shaping;
    float threshold_down, threshold_up;
    tp_binding shown; /* in its standard spelling */
} tpi_binding;

/* A binding while it is being read, with room for the names that `shown` points to. */
typedef struct tpi_draft {
    tpi_binding binding;
    char names[TPI_MOST_PARTS][TP_LABEL_SIZE];
} tpi_draft;

static inline tp_control tpi_last_control(const tpi_part *part) {
    return part->controls[part->length - 1];
}

/* binding.c */
bool tpi_ends_list(const tp_binding *binding);
bool tpi_read_draft(tpi_draft *draft, const tp_binding *given, tp_error *error);
bool tpi_fit_draft(tpi_draft *draft, tp_type type, tp_error *error);
bool tpi_same_shown(const tp_binding *a, const tp_binding *b);

/* The field of `binding` that names part `index` of `count`. */
const char **tpi_part_name(tp_binding *binding, int count, int index);

/* Writes the standard spelling of a chord. */
void tpi_name_chord(const tp_control *controls, int length, char name[TP_LABEL_SIZE]);

/* settings.c: fills the shaping, the timing and their part of `shown`. */
bool tpi_read_settings(tpi_binding *binding, const tp_binding *given, tp_error *error);

/* shaping.c */
tp_vec2 tpi_shape_travel(const tpi_shaping *shaping, tp_vec2 raw, bool is_stick);
tp_vec2 tpi_shape_parts(const tpi_shaping *shaping, const float travel[TPI_MOST_PARTS],
                        const uint64_t since[TPI_MOST_PARTS]);
void tpi_set_rate(tpi_shaping *shaping, int tick_rate);

/* timing.c: steps the timer by one tick, and returns whether the binding fires. */
bool tpi_step_timing(tpi_timing *timing, bool down, bool aborted);

#endif
