/* Actions: what the game calls the things that a player can do, and the controls bound to them.
 *
 *     tp_button_action save = tp_add_button(input, &(tp_action_desc){
 *         .name = "save",
 *         .bindings = {{.control = "key.ctrl+key.s"}, {.control = "pad.back", .hold = 30}},
 *     });
 *
 * Each `tp_add_` function returns a null handle for a bad declaration, and the input keeps the error. Every function
 * here belongs to the ticking thread.
 */
#ifndef TICKPOINT_ACTION_H
#define TICKPOINT_ACTION_H

#include <tickpoint/device.h>
#include <tickpoint/schema.h>

#ifdef __cplusplus
extern "C" {
#endif

enum {
    TP_MAX_BINDINGS = 8,
    TP_MAX_CONTEXTS = 64, /* with "game" */
    TP_MAX_CHORD = 4,     /* controls in a chord */
    TP_MAX_TYPES = 32,    /* of the game's own */
    TP_MAX_SOURCES = 32
};

/* SOCD: which of two opposite directions wins while both are held. */
typedef enum tp_opposed {
    TP_OPPOSED_CANCEL, /* neither */
    TP_OPPOSED_LAST,
    TP_OPPOSED_FIRST,
    TP_OPPOSED_POSITIVE, /* right, or up */
    TP_OPPOSED_NEGATIVE,
    TP_OPPOSED_NEUTRAL = -1 /* neither, for an `opposed_y` that mustn't follow `opposed` */
} tp_opposed;

typedef enum tp_dead_zone_shape { TP_DEAD_ZONE_ROUND, TP_DEAD_ZONE_AXIAL } tp_dead_zone_shape;

/* One way to drive an action: a `control`, or two parts for an axis, or four for a vector. Each is a control's name or
 * a chord such as "key.ctrl+key.s"; "none" leaves the slot or the part empty. So does a binding that names nothing. */
typedef struct tp_binding {
    const char *control TP_INIT;
    const char *negative TP_INIT, *positive TP_INIT;
    const char *up TP_INIT, *down TP_INIT, *left TP_INIT, *right TP_INIT;

    /* Shaping, for axes and vectors. */
    tp_vec2 scale TP_INIT;      /* Sensitivity; a negative one inverts. Default: 1, and y the same as x. */
    float dead_zone TP_INIT;    /* The deadzone; TP_ZERO for none. Default: 0.2 for a pad's stick, and else none. */
    float curve TP_INIT;        /* The response curve: the length is raised to this power, 0.25 to 8. Default: 1. */
    bool per_second TP_INIT;    /* Divides by the tick rate. */
    bool analog TP_INIT;        /* Parts give their travel. */
    bool long_diagonal TP_INIT; /* Doesn't bring a diagonal back to length 1. */
    tp_opposed opposed TP_INIT; /* Default: opposite directions cancel. */

    /* Where a trigger or a stick's direction, as a button, goes down and comes up. Default: 0.5, and 0.8 of it. */
    float threshold_down TP_INIT, threshold_up TP_INIT;

    /* Timing, in ticks, for buttons. A binding has one of these at most. */
    int hold TP_INIT;                 /* held from this tick down */
    int tap TP_INIT;                  /* a one-tick press on release, if it was down no longer than this */
    int taps TP_INIT, within TP_INIT; /* held from this press on, each `within` ticks of the last. Default: 0.4 s. */
    /* `within` beside `tap` makes a single tap, which waits that long for a second and yields to it. */
    int repeat_delay TP_INIT, repeat_interval TP_INIT;
    bool toggle TP_INIT;

    uint8_t players TP_INIT; /* a bit for each player who has this binding by default; 0 for all */
    bool fixed TP_INIT;      /* Declares that its slot isn't the player's to change, nor its control theirs to take. */

    /* 4 or 8 snaps a vector to the nearest of that many directions, at length 1. Default: any. */
    int directions TP_INIT;
    float full_at TP_INIT;                      /* The travel that reads 1, for a worn stick. Default: 1. */
    tp_dead_zone_shape dead_zone_shape TP_INIT; /* An axial one cuts each axis alone. Default: round. */
    tp_opposed opposed_y TP_INIT;               /* For up and down. Default: the same as `opposed`. */
    bool any_order TP_INIT; /* A chord begins when the last of its controls goes down, whichever that is. */

    /* Where a joystick's axis rests and where it is full, such as {1, -1} for a pedal. It then works as a trigger. */
    float range[2] TP_INIT;
} tp_binding;

typedef struct tp_action_desc {
    const char *name TP_INIT;
    const char *context TP_INIT;                 /* "game" by default */
    const char *type TP_INIT;                    /* the name of the game's own type, for `tp_add_custom` */
    float default_value[TP_MAX_NUMBERS] TP_INIT; /* read while unbound or inactive; for a button, 1 is true */
    bool local TP_INIT;                          /* read from `tp_local_frame`, and never recorded */
    bool during_text TP_INIT;                    /* keys drive it even while text entry is on */
    tp_binding bindings[TP_MAX_BINDINGS] TP_INIT;

    /* 4 or 8 snaps a vector to that many directions, at length 1, whatever its bindings. It then takes 4 bits in the
     * fixed encoding (rollback.h). Default: any direction. */
    int directions TP_INIT;
    /* 2 to 11: the bits that the fixed encoding keeps of each number, which must lie within ±1. Default: all of it. */
    int bits TP_INIT;

    const char *title TP_INIT; /* What a controls screen calls it. Default: its name as words, so "Quick save". */
    const char *group TP_INIT; /* The heading that it is listed under. Default: none. */
    /* What it calls an axis's two ways, such as "Left" and "Right". Default: "Less" and "More". */
    const char *negative_title TP_INIT, *positive_title TP_INIT;
    bool fixed TP_INIT; /* Every binding is `fixed`, and the player can add none. */

    /* A button is pressed again when it gets back a control that it was holding, such as sprint after a pause. */
    bool resumes TP_INIT;
} tp_action_desc;

/* Declares an action that is held or not. */
TP_API tp_button_action tp_add_button(tp_input *input, const tp_action_desc *desc);

/* Declares an action of one number. */
TP_API tp_axis_action tp_add_axis(tp_input *input, const tp_action_desc *desc);

/* Declares an action of two numbers. */
TP_API tp_vec2_action tp_add_vec2(tp_input *input, const tp_action_desc *desc);

/* Declares an action that carries the cursor's position, when bound to "mouse.position". */
TP_API tp_position_action tp_add_position(tp_input *input, const tp_action_desc *desc);

/* Declares an action of the game's own type. Either it or its type must give a default. */
TP_API tp_custom_action tp_add_custom(tp_input *input, const tp_action_desc *desc);

/* Returns the action with this name, local or not, or NULL with an error that suggests the nearest name. For a map
 * loaded from a file, check the result and its `type`, and then write `tp_button_action jump = {info->action};`. */
TP_API const tp_action_info *tp_find_action(const tp_input *input, const char *name, tp_error *error);

/* What a screen shows of an action. */
typedef struct tp_action_about {
    const tp_action_info *info;
    const char *title, *group, *negative_title, *positive_title; /* never NULL */
    bool titled;                                                 /* the title was declared */
    bool fixed;
} tp_action_about;

/* Returns the action that was declared at this index, local or not, or a null one past the last. */
TP_API tp_action tp_action_at(const tp_input *input, int index);

/* Returns an action's title and group, which last as long as the input. */
TP_API tp_action_about tp_describe_action(const tp_input *input, tp_action action);

typedef struct tp_type_desc {
    const char *name TP_INIT;
    int count TP_INIT;                           /* numbers in a value, up to TP_MAX_NUMBERS */
    float default_value[TP_MAX_NUMBERS] TP_INIT; /* all zero is no default: write a zero default as {TP_ZERO} */
} tp_type_desc;

/* Declares a type of the game's own. Returns false for a bad declaration. */
TP_API bool tp_add_type(tp_input *input, const tp_type_desc *desc);

typedef struct tp_source_desc {
    const char *name TP_INIT; /* a binding calls it "game.NAME" */
    /* Called in each tick for each binding, to read the polled state of devices. It fills as many numbers as the action
     * has, which start at zero, and returns whether the action is held even if they stay so. */
    bool (*read)(void *user, const tp_input *input, int player, float values[TP_MAX_NUMBERS]) TP_INIT;
    void *user TP_INIT;
} tp_source_desc;

/* Declares a control of the game's own, which fits an action of any type. Returns false for a bad declaration. */
TP_API bool tp_add_source(tp_input *input, const tp_source_desc *desc);

/* Declares a kind of thing or command, so that frames can be written with its name. */
TP_API tp_kind tp_add_kind(tp_input *input, const char *name);

typedef struct tp_context {
    uint8_t id;
} tp_context;

typedef struct tp_context_desc {
    const char *name TP_INIT;
    bool modal TP_INIT;   /* takes every control from the contexts below, and the world pointer */
    bool passive TP_INIT; /* takes none */

    /* The earlier contexts that are on together with this one, so that rebinding finds clashes between them. */
    const char *clashes_with[TP_MAX_CONTEXTS] TP_INIT;
} tp_context_desc;

/* Declares a context above all those before it. It starts inactive. Declare it before its actions. */
TP_API tp_context tp_add_context(tp_input *input, const tp_context_desc *desc);

/* Returns the context with this name, such as "game", or a null one with an error that suggests the nearest name. */
TP_API tp_context tp_find_context(const tp_input *input, const char *name, tp_error *error);

/* Returns what was declared of the context with this id, counted from 1 upwards, or NULL past the highest. */
TP_API const tp_context_desc *tp_get_context(const tp_input *input, tp_context context);

/* Switches a context for every player, from the next tick. */
TP_API void tp_set_context(tp_input *input, tp_context context, bool active);

/* Switches a context for one player, from the next tick. */
TP_API void tp_set_player_context(tp_input *input, int player, tp_context context, bool active);

/* Returns whether a context is switched on for a player. */
TP_API bool tp_context_active(const tp_input *input, int player, tp_context context);

/* Returns the motion, wheel and gyro that the next tick will add to an axis (in `x`) or a vector, scaled as bound.
 * Nothing is used up, so a camera drawn from the frames plus this has no lag and never jumps at a tick. */
TP_API tp_vec2 tp_peek(tp_input *input, int player, tp_action action);

/* Returns the same, and what `per_second` bindings give in this `fraction` of a tick, which is the clock's. */
TP_API tp_vec2 tp_peek_ahead(tp_input *input, int player, tp_action action, double fraction);

typedef enum tp_binding_state {
    TP_BINDING_IDLE,      /* it would fire, but its controls are at rest */
    TP_BINDING_WINS,      /* it gives the action its value */
    TP_BINDING_MERGED,    /* it fires, but an earlier or a longer one gives the value */
    TP_BINDING_WAITING,   /* its control is down, but its timing, or the rest of its chord, isn't met */
    TP_BINDING_SPENT,     /* its control is down, but the press went to UI, a longer chord or an earlier owner */
    TP_BINDING_TAKEN,     /* a higher context, text entry or a capture has its controls */
    TP_BINDING_NO_DEVICE, /* the player has no such device */
    TP_BINDING_INACTIVE   /* its context is switched off */
} tp_binding_state;

/* Returns the context of an action. */
TP_API tp_context tp_action_context(const tp_input *input, tp_action action);

/* Says what became of binding `slot` of an action in the last tick: the answer to "why didn't it fire?". */
TP_API tp_binding_state tp_explain_binding(const tp_input *input, int player, tp_action action, int slot);

/* Returns whether a control does anything in the game now, with `modifiers` (TP_CTRL and so on) down. An adapter asks
 * before it keeps an event from the page or the system. Ctrl, Alt or Meta leaves a key alone unless it is bound too. */
TP_API bool tp_uses_control(const tp_input *input, tp_control control, unsigned modifiers);

#ifdef __cplusplus
}

inline tp_button_action tp_add_button(tp_input *input, const tp_action_desc &desc) {
    return tp_add_button(input, &desc);
}

inline tp_axis_action tp_add_axis(tp_input *input, const tp_action_desc &desc) {
    return tp_add_axis(input, &desc);
}

inline tp_vec2_action tp_add_vec2(tp_input *input, const tp_action_desc &desc) {
    return tp_add_vec2(input, &desc);
}

inline tp_position_action tp_add_position(tp_input *input, const tp_action_desc &desc) {
    return tp_add_position(input, &desc);
}

inline tp_custom_action tp_add_custom(tp_input *input, const tp_action_desc &desc) {
    return tp_add_custom(input, &desc);
}

inline bool tp_add_type(tp_input *input, const tp_type_desc &desc) {
    return tp_add_type(input, &desc);
}

inline bool tp_add_source(tp_input *input, const tp_source_desc &desc) {
    return tp_add_source(input, &desc);
}

inline tp_context tp_add_context(tp_input *input, const tp_context_desc &desc) {
    return tp_add_context(input, &desc);
}
#endif

#endif
