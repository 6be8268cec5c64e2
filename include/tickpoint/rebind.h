/* Remapping (rebinding) and button prompts: list and change bindings, capture a control from the player, and find
 * conflicts.
 *
 *     tp_capture_start(input, &(tp_capture_desc){.where = {.action = jump.action, .clash = TP_CLASH_SWAP}}, NULL);
 *     ... show "Press a key", and keep ticking while tp_get_capture(input)->state is TP_CAPTURE_LISTENING ...
 *
 *     tp_prompt prompt = tp_action_prompt(input, 0, jump.action);   // "Space", or "Cross" and its glyph
 *
 * screen.h builds a whole controls screen from these functions. To save and load bindings, see settings.h or json.h.
 *
 * Each player has their own bindings, which start as the declared ones. A "slot" is the index of a binding in its
 * action. A "part" is one direction of a composite such as WASD. A "clash" is a conflict: two actions on the same
 * control. A change takes effect at the next tick, and a call that fails changes nothing.
 *
 * Threads: call these functions on the thread that calls `tp_tick`.
 */
#ifndef TICKPOINT_REBIND_H
#define TICKPOINT_REBIND_H

#include <tickpoint/action.h>

#ifdef __cplusplus
extern "C" {
#endif

/* The bindings of one action, by slot. The list ends at the last binding that has any string. An empty slot is "none",
 * and keeps its settings for the next control that is put there. */
typedef struct tp_binding_list {
    tp_action action;
    tp_binding bindings[TP_MAX_BINDINGS];
} tp_binding_list;

/* Fills `list` with a player's current bindings for an action, and returns their count. Control names are in their
 * standard spelling, and a setting that has its default is zero. The input owns the strings, which are valid until that
 * action's bindings change. */
TP_API int tp_get_bindings(const tp_input *input, int player, tp_action action, tp_binding_list *list);

/* Like `tp_get_bindings`, for the default bindings that the game declared. */
TP_API int tp_get_declared_bindings(const tp_input *input, int player, tp_action action, tp_binding_list *list);

/* Replaces a player's bindings for `count` actions, including `fixed` ones. The lists are copied. If any binding is
 * bad, it changes nothing and returns false, with a place such as "jump[1]" in the error. */
TP_API bool tp_set_bindings(tp_input *input, int player, const tp_binding_list *lists, int count, tp_error *error);

/* Returns whether `binding` is valid and suits the type of `action`. */
TP_API bool tp_check_binding(const tp_input *input, tp_action action, const tp_binding *binding, tp_error *error);

/* Restores the default bindings of an action, or of every action if `action` is null. */
TP_API bool tp_reset_bindings(tp_input *input, int player, tp_action action, tp_error *error);

/* Returns whether a player's bindings for an action differ from the defaults. */
TP_API bool tp_bindings_changed(const tp_input *input, int player, tp_action action);

/* Returns whether two bindings are equivalent, however they are spelt. */
TP_API bool tp_same_binding(const tp_binding *a, const tp_binding *b);

/* Returns the devices that a binding uses. */
TP_API tp_devices tp_binding_devices(const tp_binding *binding);

/* Writes a binding's display name to `label` as UTF-8, such as "Ctrl+S", "ZQSD", "D-pad" or "Cross", and returns
 * `label`. It follows the keyboard layout, and the family of the gamepad that the player used last. */
TP_API const char *tp_binding_label(const tp_input *input, int player, const tp_binding *binding,
                                    char label[TP_LABEL_SIZE]);

/* Writes the display name of an action's first binding on the device that the player used last, or failing that of its
 * first binding. It returns `label`. The label is empty if the action is unbound, or if the player is using touch and
 * no tap or gesture triggers it. */
TP_API const char *tp_action_label(const tp_input *input, int player, tp_action action, char label[TP_LABEL_SIZE]);

/* Selects a whole binding, or one direction of a composite. */
typedef enum tp_part {
    TP_PART_WHOLE,
    TP_PART_UP,
    TP_PART_DOWN,
    TP_PART_LEFT,
    TP_PART_RIGHT,
    TP_PART_NEGATIVE,
    TP_PART_POSITIVE
} tp_part;

/* A conflict: the action, slot and part that already use a control. */
typedef struct tp_clash {
    tp_action action;
    int slot;
    tp_part part;
    bool fixed; /* That binding is `fixed`, so the player can't take its control. */
} tp_clash;

/* Finds the bindings of other actions that would conflict if `action` had `binding`. It looks in the action's context,
 * and in those linked to it by `clashes_with`. Within one context, bindings that timing tells apart, such as a long
 * press and a tap, don't conflict. It writes up to `capacity` conflicts, and returns the total count. */
TP_API int tp_find_clashes(const tp_input *input, int player, tp_action action, const tp_binding *binding,
                           tp_clash *clashes, int capacity);

/* What to do when the new control is already bound to another action. */
typedef enum tp_on_clash {
    TP_CLASH_KEEP,    /* Both actions keep the control. */
    TP_CLASH_SWAP,    /* The other action gets this slot's old control, or just loses its own if that doesn't fit. */
    TP_CLASH_REPLACE, /* The other action loses the control. */
    TP_CLASH_REFUSE   /* Nothing changes, so that you can ask the player. */
} tp_on_clash;

/* The binding to change or to show. */
typedef struct tp_rebind_desc {
    int player TP_INIT; /* Default: 0. */
    tp_action action TP_INIT;
    int slot TP_INIT;          /* The binding's index. TP_MAX_BINDINGS adds a new one at the end. Default: 0. */
    tp_part part TP_INIT;      /* Default: TP_PART_WHOLE. */
    tp_on_clash clash TP_INIT; /* Default: TP_CLASH_KEEP. */
} tp_rebind_desc;

/* Binds a control or a chord, given by name, to one slot or part. "none" clears it. The slot keeps its settings. It
 * returns false for a `fixed` slot, for a control that conflicts with a fixed binding, and for a swap that would leave
 * the other action with no control on that kind of device. */
TP_API bool tp_rebind(tp_input *input, const tp_rebind_desc *where, const char *control, tp_error *error);

/* Writes the display name of one slot or part, for a row of a remapping screen, and returns `label`. It is empty if
 * nothing is bound there. */
TP_API const char *tp_slot_label(const tp_input *input, const tp_rebind_desc *where, char label[TP_LABEL_SIZE]);

enum { TP_GLYPH_SIZE = 40, TP_MAX_PROMPT_PARTS = 4 * TP_MAX_CHORD };

/* How the player must press a binding: see the timing fields of `tp_binding`. */
typedef enum tp_timing {
    TP_TIMING_PRESS,
    TP_TIMING_HOLD, /* A long press. */
    TP_TIMING_TAP,
    TP_TIMING_TAPS, /* A double tap, or more taps. */
    TP_TIMING_REPEAT,
    TP_TIMING_TOGGLE
} tp_timing;

/* One icon of a prompt. */
typedef struct tp_prompt_part {
    /* A stable name to look up in your icon atlas. It is the control's name, with the gamepad's family in place of
     * "pad": "key.a", "mouse.left", "xbox.a", "playstation.a" or "nintendo.a". A group of four is "xbox.dpad" or
     * "key.arrows". A key has the glyph of what is printed on it, or "key.blank" if there is no such glyph. */
    char glyph[TP_GLYPH_SIZE];
    char label[TP_NAME_SIZE];
    bool chorded; /* It is pressed while the previous part is held, so draw a plus between them. */
} tp_prompt_part;

/* A button prompt, as text and as icons. */
typedef struct tp_prompt {
    char text[TP_LABEL_SIZE];  /* In English, such as "Hold E" or "Double-tap Cross". */
    char label[TP_LABEL_SIZE]; /* The same without the timing, such as "E". */
    tp_timing timing;          /* After the player's settings are applied. */
    int taps;                  /* How many taps TP_TIMING_TAPS needs. */
    int part_count;            /* 0 if nothing is bound. */
    tp_prompt_part parts[TP_MAX_PROMPT_PARTS];
} tp_prompt;

/* Returns the button prompt for an action. It chooses the binding as `tp_action_label` does. */
TP_API tp_prompt tp_action_prompt(const tp_input *input, int player, tp_action action);

/* Returns the prompt of one slot or part. */
TP_API tp_prompt tp_slot_prompt(const tp_input *input, const tp_rebind_desc *where);

/* Returns the progress of an action's long press from 0 to 1, for drawing a ring around its prompt. Of several `hold`
 * bindings, it takes the one that is furthest along. */
TP_API float tp_hold_progress(const tp_input *input, int player, tp_action action);

typedef struct tp_capture_desc {
    tp_rebind_desc where TP_INIT;  /* The slot or part to bind. */
    tp_devices devices TP_INIT;    /* Which of the player's devices to listen to. Default: all. */
    const char *cancel[4] TP_INIT; /* Controls that cancel, or {"none"}. Default: "key.escape". */
    int timeout TP_INIT;           /* In ticks. Default: no timeout. */
} tp_capture_desc;

typedef enum tp_capture_state {
    TP_CAPTURE_IDLE,
    TP_CAPTURE_LISTENING,
    TP_CAPTURE_BOUND,
    TP_CAPTURE_REFUSED, /* The player pressed `control`, but a conflict or a lack of memory stopped the binding. */
    TP_CAPTURE_CANCELLED,
    TP_CAPTURE_TIMED_OUT
} tp_capture_state;

typedef struct tp_capture {
    tp_capture_state state;
    bool just_ended; /* It ended in the last tick, or was cancelled since. */
    tp_rebind_desc where;
    char control[TP_LABEL_SIZE]; /* The name of the control that the player pressed. */

    /* How many bindings of other actions had that control, and so lost it, share it or blocked the change. `clashes`
     * has the first four. */
    int clash_count;
    tp_clash clashes[4];
} tp_capture;

/* "Press a key": listens for the next control, chord or stick that fits the slot, and binds it. It replaces any capture
 * in progress. Keep ticking while it listens; none of that player's actions fires meanwhile. Returns false for a bad
 * descriptor. */
TP_API bool tp_capture_start(tp_input *input, const tp_capture_desc *desc, tp_error *error);

/* Cancels the capture, if one is listening. */
TP_API void tp_capture_cancel(tp_input *input);

/* Returns the state of the latest capture, which the input owns. It is never NULL, and the result stays until the next
 * capture starts. */
TP_API const tp_capture *tp_get_capture(const tp_input *input);

#ifdef __cplusplus
}

inline bool tp_rebind(tp_input *input, const tp_rebind_desc &where, const char *control, tp_error *error) {
    return tp_rebind(input, &where, control, error);
}

inline bool tp_capture_start(tp_input *input, const tp_capture_desc &desc, tp_error *error) {
    return tp_capture_start(input, &desc, error);
}
#endif

#endif
