/* Actions and bindings (the input map): name what a player can do, and bind controls on any device to it.
 *
 *     tp_button_action save = tp_add_button(input, &(tp_action_desc){
 *         .name = "save",
 *         .bindings = {{.control = "key.ctrl+key.s"}, {.control = "pad.back", .hold = 30}},
 *     });
 *     tp_vec2_action move = tp_add_vec2(input, &(tp_action_desc){
 *         .name = "move",
 *         .bindings = {{.up = "key.w", .down = "key.s", .left = "key.a", .right = "key.d"},
 *                      {.control = "pad.stick_left", .dead_zone = 0.25f}},
 *     });
 *
 * Keep the handles, and use them to read each tick's frame (frame.h). A control is one key, button, stick or other
 * input, named by a string such as "key.space", "mouse.motion" or "pad.a"; docs/devices.md lists them all. A binding
 * also sets sensitivity, the deadzone and SOCD, or turns a button into a long press, a double tap or a toggle.
 *
 * Each action belongs to a context (an action set, or layer), such as on foot, driving or in a menu. The context "game"
 * always exists and starts active. An active context takes the controls that it binds away from those below it.
 *
 * A bad declaration returns a null handle or false, and `tp_input_error` keeps the first error.
 *
 * Threads: call these functions on the thread that calls `tp_tick`.
 */
#ifndef TICKPOINT_ACTION_H
#define TICKPOINT_ACTION_H

#include <tickpoint/device.h>
#include <tickpoint/schema.h>

#ifdef __cplusplus
extern "C" {
#endif

enum {
    TP_MAX_BINDINGS = 8,  /* For one action. */
    TP_MAX_CONTEXTS = 64, /* Including "game". */
    TP_MAX_CHORD = 4,     /* Controls in one chord. */
    TP_MAX_TYPES = 32,    /* Custom types, from `tp_add_type`. */
    TP_MAX_SOURCES = 32   /* Custom controls, from `tp_add_source`. */
};

/* SOCD (simultaneous opposing cardinal directions): what happens when opposite directions are both held. */
typedef enum tp_opposed {
    TP_OPPOSED_CANCEL,      /* They cancel out. */
    TP_OPPOSED_LAST,        /* The one pressed last wins. */
    TP_OPPOSED_FIRST,       /* The one pressed first wins. */
    TP_OPPOSED_POSITIVE,    /* Right or up wins. */
    TP_OPPOSED_NEGATIVE,    /* Left or down wins. */
    TP_OPPOSED_NEUTRAL = -1 /* They cancel out. Use this in `opposed_y`, where zero means "as `opposed`". */
} tp_opposed;

/* A round (radial) deadzone applies to a stick's distance from the centre, and an axial one to each axis separately. */
typedef enum tp_dead_zone_shape { TP_DEAD_ZONE_ROUND, TP_DEAD_ZONE_AXIAL } tp_dead_zone_shape;

/* One way to trigger an action. Give a single `control`; or a composite, whose "parts" are `negative` and `positive`
 * for an axis, or `up`, `down`, `left` and `right` for a vector. Each string is a control's name, or a chord (a key
 * combination) such as "key.ctrl+key.s". "none" leaves the binding or the part empty, and a binding with no strings is
 * empty too. */
typedef struct tp_binding {
    const char *control TP_INIT;
    const char *negative TP_INIT, *positive TP_INIT;
    const char *up TP_INIT, *down TP_INIT, *left TP_INIT, *right TP_INIT;

    /* Sensitivity: multiplies an axis or a vector, and inverts it if negative. Default: 1, and y the same as x. */
    tp_vec2 scale TP_INIT;
    /* The deadzone of a stick or trigger, below 1; TP_ZERO for none. Default: 0.2 for a gamepad's stick, else 0. */
    float dead_zone TP_INIT;
    /* The response curve of a stick or trigger: its deflection is raised to this power, from 0.25 to 8. Default: 1. */
    float curve TP_INIT;
    bool per_second TP_INIT;    /* Treats `scale` as a rate, such as degrees a second: divides by the tick rate. */
    bool analog TP_INIT;        /* Parts that are triggers or stick directions give analog values, not 0 or 1. */
    bool long_diagonal TP_INIT; /* Doesn't normalize the diagonals of a composite to length 1. */
    tp_opposed opposed TP_INIT; /* SOCD handling for a composite. Default: TP_OPPOSED_CANCEL. */

    /* For a trigger or a stick's direction that is used as a button: it is pressed at `threshold_down`, and released
     * below `threshold_up`. Default: 0.5, and 0.8 times `threshold_down`. */
    float threshold_down TP_INIT, threshold_up TP_INIT;

    /* A long press: the action is held once the control has been down for this many ticks. This and the next fields are
     * a button's timing. A binding can have only one of `hold`, `tap`, `taps`, repeat and `toggle`. Default: none. */
    int hold TP_INIT;
    /* A short press: the action is pressed for one tick on release, if the control was down for at most this many
     * ticks. With `within`, it first waits that many ticks for a second tap, and doesn't fire if one comes. */
    int tap TP_INIT;
    /* A double tap is `taps = 2`: the action is held from that press on, if each press came at most `within` ticks
     * after the one before. Default for `within`: 0.4 s, which is 24 ticks at 60 a second. */
    int taps TP_INIT, within TP_INIT;
    /* Key repeat, or turbo: the action is pressed at once, again after `repeat_delay` ticks, and then every
     * `repeat_interval` ticks. Give both, each at least 2. */
    int repeat_delay TP_INIT, repeat_interval TP_INIT;
    bool toggle TP_INIT; /* Each press switches the action on or off. */

    uint8_t players TP_INIT; /* A bit for each player who starts with this binding. Default: every player. */
    bool fixed TP_INIT;      /* Players can't remap this binding, or take its control for another action. */

    /* 4 or 8 snaps a vector to the nearest of that many directions, at length 1. Default: no snapping. */
    int directions TP_INIT;
    float full_at TP_INIT; /* The outer deadzone: the deflection that reads as 1, for a worn stick. Default: 1. */
    tp_dead_zone_shape dead_zone_shape TP_INIT; /* Default: TP_DEAD_ZONE_ROUND. */
    tp_opposed opposed_y TP_INIT;               /* SOCD handling for up and down. Default: the same as `opposed`. */
    bool any_order TP_INIT; /* A chord's controls may be pressed in any order. Default: the last one named goes last. */

    /* For a joystick's axis: its values at rest and fully pressed, such as {1, -1} for a pedal. The axis then works as
     * a trigger does. Default: the axis reads from -1 to 1. */
    float range[2] TP_INIT;
} tp_binding;

typedef struct tp_action_desc {
    const char *name TP_INIT;    /* Required and unique. Replays and saved bindings identify the action by it. */
    const char *context TP_INIT; /* The name of a context that is already declared. Default: "game". */
    const char *type TP_INIT;    /* For `tp_add_custom` only: the name of a type from `tp_add_type`. */
    /* The value while the action is unbound or its context is inactive. For a button, 1 is true. Default: 0. */
    float default_value[TP_MAX_NUMBERS] TP_INIT;
    bool local TP_INIT;       /* Puts it in `tp_local_frame`, so it is never recorded. For the camera and menus. */
    bool during_text TP_INIT; /* Keys still trigger it while text entry is on. */
    tp_binding bindings[TP_MAX_BINDINGS] TP_INIT;

    /* 4 or 8 snaps a vector to that many directions, at length 1, whatever its bindings are. It then takes 4 bits in
     * the fixed-size encoding of rollback.h. Default: no snapping. */
    int directions TP_INIT;
    /* Quantizes each number, which must lie within ±1, to 2 to 11 bits in that encoding. Default: full precision. */
    int bits TP_INIT;

    const char *title TP_INIT; /* Its name on the controls screen. Default: `name` as words, such as "Quick save". */
    const char *group TP_INIT; /* The heading that it is listed under there. Default: none. */
    /* The titles of an axis's two directions, such as "Left" and "Right". Default: "Less" and "More". */
    const char *negative_title TP_INIT, *positive_title TP_INIT;
    bool fixed TP_INIT; /* Makes every binding `fixed`, and stops players from adding any. */

    /* Presses a button again when it gets back a control that it was holding and that is still down, such as sprint
     * after a pause menu. Default: it waits for a new press. */
    bool resumes TP_INIT;
} tp_action_desc;

/* Declares a digital action, such as jump. Read it with `tp_pressed`, `tp_held` and `tp_released`. */
TP_API tp_button_action tp_add_button(tp_input *input, const tp_action_desc *desc);

/* Declares an analog action of one number, such as a throttle. Read it with `tp_axis_value`. */
TP_API tp_axis_action tp_add_axis(tp_input *input, const tp_action_desc *desc);

/* Declares an analog action of two numbers, such as move or look. Read it with `tp_vec2_value`. On sticks and
 * composites, up is +y. */
TP_API tp_vec2_action tp_add_vec2(tp_input *input, const tp_action_desc *desc);

/* Declares an action for the cursor's position. Bind it to "mouse.position", and read it with `tp_position_value`. */
TP_API tp_position_action tp_add_position(tp_input *input, const tp_action_desc *desc);

/* Declares an action of a custom type. Read it with `tp_custom_value`. The action or its type must have a
 * `default_value`. */
TP_API tp_custom_action tp_add_custom(tp_input *input, const tp_action_desc *desc);

/* Looks up an action by name, including local ones. It returns NULL with an error that suggests the nearest name. The
 * input owns the result. To get a handle after loading a map from a file, check the result and its `type`, and then
 * write `tp_button_action jump = {info->action};`. */
TP_API const tp_action_info *tp_find_action(const tp_input *input, const char *name, tp_error *error);

/* What a controls screen shows about an action. */
typedef struct tp_action_about {
    const tp_action_info *info;
    const char *title, *group, *negative_title, *positive_title; /* None of these is NULL. */
    bool titled; /* The title was declared, and not made from the name. */
    bool fixed;
} tp_action_about;

/* Enumerates the actions, including local ones, in the order of declaring from 0. Past the last it returns a null
 * handle. */
TP_API tp_action tp_action_at(const tp_input *input, int index);

/* Returns an action's titles and group. The input owns the strings. */
TP_API tp_action_about tp_describe_action(const tp_input *input, tp_action action);

typedef struct tp_type_desc {
    const char *name TP_INIT;
    int count TP_INIT; /* How many numbers a value has, from 1 to TP_MAX_NUMBERS. */
    /* All zero means that the type has no default. For a default of zero, write {TP_ZERO}. */
    float default_value[TP_MAX_NUMBERS] TP_INIT;
} tp_type_desc;

/* Declares a custom type of value, for `tp_add_custom`. Returns false for a bad declaration. */
TP_API bool tp_add_type(tp_input *input, const tp_type_desc *desc);

typedef struct tp_source_desc {
    const char *name TP_INIT; /* Bindings refer to it as "game.NAME". */
    /* Required. Called in each tick, for each binding of the source; poll the devices here (device.h). Write as many
     * `values` as the action has, which start at zero. Return true to make the action held even if they all stay
     * zero. */
    bool (*read)(void *user, const tp_input *input, int player, float values[TP_MAX_NUMBERS]) TP_INIT;
    void *user TP_INIT;
} tp_source_desc;

/* Declares a custom control, whose value comes from your callback. An action of any type can bind it. Returns false for
 * a bad declaration. */
TP_API bool tp_add_source(tp_input *input, const tp_source_desc *desc);

/* Declares a kind of game object or UI command, such as "villager". Frames carry only targets of declared kinds, and
 * replays store the name. */
TP_API tp_kind tp_add_kind(tp_input *input, const char *name);

typedef struct tp_context {
    uint8_t id;
} tp_context;

typedef struct tp_context_desc {
    const char *name TP_INIT; /* Required and unique. */
    bool modal TP_INIT;       /* Blocks every control from the contexts below, and the pointer from the world. */
    bool passive TP_INIT;     /* Blocks nothing. A context that is neither blocks the controls that it binds. */

    /* The names of earlier contexts that are active at the same time as this one, so that remapping finds conflicts
     * between them. Default: none. */
    const char *clashes_with[TP_MAX_CONTEXTS] TP_INIT;
} tp_context_desc;

/* Declares a context, with a higher priority than all those before it. It starts inactive. Declare it before its
 * actions. */
TP_API tp_context tp_add_context(tp_input *input, const tp_context_desc *desc);

/* Looks up a context by name, such as "game". It returns a null handle with an error that suggests the nearest name. */
TP_API tp_context tp_find_context(const tp_input *input, const char *name, tp_error *error);

/* Returns a context's descriptor, which the input owns. IDs count from 1, and past the highest it returns NULL. */
TP_API const tp_context_desc *tp_get_context(const tp_input *input, tp_context context);

/* Activates or deactivates a context for every player, from the next tick. An action that loses its control is
 * released. A button that gains one waits for a new press, so the key that closes a menu doesn't also jump. */
TP_API void tp_set_context(tp_input *input, tp_context context, bool active);

/* Like `tp_set_context`, for one player. */
TP_API void tp_set_player_context(tp_input *input, int player, tp_context context, bool active);

/* Returns whether a context is active for a player. */
TP_API bool tp_context_active(const tp_input *input, int player, tp_context context);

/* For mouse look with no input lag: returns the mouse motion, wheel and gyro that the next tick will add to an axis (in
 * `x`) or a vector, with the bindings' sensitivity applied. It consumes nothing. Add it to the camera when you draw,
 * and the camera neither lags nor jumps at a tick. */
TP_API tp_vec2 tp_peek(tp_input *input, int player, tp_action action);

/* Like `tp_peek`, and adds what `per_second` bindings, such as a look stick, give in `fraction` of a tick. Pass
 * `tp_clock.fraction`. */
TP_API tp_vec2 tp_peek_ahead(tp_input *input, int player, tp_action action, double fraction);

typedef enum tp_binding_state {
    TP_BINDING_IDLE,      /* It could fire, but its controls are at rest. */
    TP_BINDING_WINS,      /* It gives the action its value. */
    TP_BINDING_MERGED,    /* It fires, but an earlier binding, or one with a larger value, gives the value. */
    TP_BINDING_WAITING,   /* Its control is down, but its timing or the rest of its chord isn't met. */
    TP_BINDING_SPENT,     /* Its control is down, but UI, a longer chord or an earlier owner consumed the press. */
    TP_BINDING_TAKEN,     /* A higher context, text entry or a remapping capture blocks its controls. */
    TP_BINDING_NO_DEVICE, /* The player has no such device. */
    TP_BINDING_INACTIVE   /* Its context is inactive. */
} tp_binding_state;

/* Returns the context of an action. */
TP_API tp_context tp_action_context(const tp_input *input, tp_action action);

/* For debugging "why didn't it fire?": returns what happened to one binding in the last tick. `slot` is the binding's
 * index in the action. */
TP_API tp_binding_state tp_explain_binding(const tp_input *input, int player, tp_action action, int slot);

/* Returns whether a control does anything in the game now, with `modifiers` (TP_CTRL and so on) held. An adapter asks
 * this before it keeps an event from the browser or the system. With Ctrl, Alt or Meta held, a key counts only if that
 * modifier is bound too. */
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
