/* Rebinding: list an action's bindings with labels, change them, capture a control from the player, and find clashes.
 *
 *     tp_capture_start(input, &(tp_capture_desc){.where = {.action = jump.action, .clash = TP_CLASH_SWAP}}, NULL);
 *     ... tick while tp_get_capture(input)->state is TP_CAPTURE_LISTENING ...
 *
 * Each player has their own bindings. A change takes effect at the next tick, and a call that fails changes nothing.
 * Saving and loading are in settings.h and json.h. Every function here belongs to the ticking thread.
 */
#ifndef TICKPOINT_REBIND_H
#define TICKPOINT_REBIND_H

#include <tickpoint/action.h>

#ifdef __cplusplus
extern "C" {
#endif

/* The slots of one action, up to the last that names anything. An empty one is "none", and keeps its settings. */
typedef struct tp_binding_list {
    tp_action action;
    tp_binding bindings[TP_MAX_BINDINGS];
} tp_binding_list;

/* Fills `list` with an action's bindings and returns how many. Names are in their standard spelling, and a setting at
 * its default is zero. The strings last until that action's bindings change. */
TP_API int tp_get_bindings(const tp_input *input, int player, tp_action action, tp_binding_list *list);

/* Fills `list` with the bindings that were declared for a player, and returns how many. */
TP_API int tp_get_declared_bindings(const tp_input *input, int player, tp_action action, tp_binding_list *list);

/* Sets the bindings of `count` actions, all or none. The error's place is such as "jump[1]". */
TP_API bool tp_set_bindings(tp_input *input, int player, const tp_binding_list *lists, int count, tp_error *error);

/* Returns whether `binding` is sound and fits `action`. */
TP_API bool tp_check_binding(const tp_input *input, tp_action action, const tp_binding *binding, tp_error *error);

/* Puts back the declared bindings of an action, or of every action if it is null. */
TP_API bool tp_reset_bindings(tp_input *input, int player, tp_action action, tp_error *error);

/* Returns whether an action's bindings differ from those declared. */
TP_API bool tp_bindings_changed(const tp_input *input, int player, tp_action action);

/* Returns whether two bindings mean the same, however they are spelt. */
TP_API bool tp_same_binding(const tp_binding *a, const tp_binding *b);

/* Returns the devices that a binding names. */
TP_API tp_devices tp_binding_devices(const tp_binding *binding);

/* Writes a binding as a prompt, such as "Ctrl+S", "ZQSD", "D-pad" or "Cross", and returns `label`. It is UTF-8, and
 * follows the keyboard's layout and the family of the pad that the player used last. */
TP_API const char *tp_binding_label(const tp_input *input, int player, const tp_binding *binding,
                                    char label[TP_LABEL_SIZE]);

/* Writes the label of the action's first binding on the device that the player used last, or else of its first, and
 * returns `label`. It is empty for an unbound action, and for a touch player unless a tap or a gesture works it. */
TP_API const char *tp_action_label(const tp_input *input, int player, tp_action action, char label[TP_LABEL_SIZE]);

typedef enum tp_part {
    TP_PART_WHOLE,
    TP_PART_UP,
    TP_PART_DOWN,
    TP_PART_LEFT,
    TP_PART_RIGHT,
    TP_PART_NEGATIVE,
    TP_PART_POSITIVE
} tp_part;

/* Where a control stands among the bindings. */
typedef struct tp_clash {
    tp_action action;
    int slot;
    tp_part part;
    bool fixed; /* so the player can't have that control */
} tp_clash;

/* Finds where other actions answer a press that `binding` would answer for `action`, in its context or one that it
 * `clashes_with`. In one context, bindings whose timing tells them apart, as a hold and a tap, don't clash. Writes up
 * to `capacity`, and returns how many. */
TP_API int tp_find_clashes(const tp_input *input, int player, tp_action action, const tp_binding *binding,
                           tp_clash *clashes, int capacity);

typedef enum tp_on_clash {
    TP_CLASH_KEEP,    /* both keep the control */
    TP_CLASH_SWAP,    /* the other gets the control that this slot had, if that fits it, and else loses its own */
    TP_CLASH_REPLACE, /* the other loses the control */
    TP_CLASH_REFUSE   /* nothing changes, so that the game can ask the player */
} tp_on_clash;

typedef struct tp_rebind_desc {
    int player TP_INIT;
    tp_action action TP_INIT;
    int slot TP_INIT; /* which binding; TP_MAX_BINDINGS adds one after the last */
    tp_part part TP_INIT;
    tp_on_clash clash TP_INIT;
} tp_rebind_desc;

/* Puts a control or chord in one slot or part, which keeps its settings. "none" clears it. It fails for a fixed slot,
 * for a control that clashes with one, and for a swap that would leave the other action with no control on that kind
 * of device. */
TP_API bool tp_rebind(tp_input *input, const tp_rebind_desc *where, const char *control, tp_error *error);

/* Writes the label of one slot or part, for a row of a rebinding screen, and returns `label`. It is empty where nothing
 * is bound. */
TP_API const char *tp_slot_label(const tp_input *input, const tp_rebind_desc *where, char label[TP_LABEL_SIZE]);

enum { TP_GLYPH_SIZE = 40, TP_MAX_PROMPT_PARTS = 4 * TP_MAX_CHORD };

typedef enum tp_timing {
    TP_TIMING_PRESS,
    TP_TIMING_HOLD,
    TP_TIMING_TAP,
    TP_TIMING_TAPS, /* a double tap, or more */
    TP_TIMING_REPEAT,
    TP_TIMING_TOGGLE
} tp_timing;

/* One icon of a prompt. */
typedef struct tp_prompt_part {
    /* A name for an icon atlas, which never changes. It is the control's, with the pad's family for its device:
     * "key.a", "mouse.left", "xbox.a", "playstation.a" or "nintendo.a". Four that go together are "xbox.dpad" or
     * "key.arrows". A key has the glyph of what is printed on it, or else "key.blank". */
    char glyph[TP_GLYPH_SIZE];
    char label[TP_NAME_SIZE];
    bool chorded; /* it is pressed while the one before is held, so draw a plus between them */
} tp_prompt_part;

/* A button prompt, as text and as icons. */
typedef struct tp_prompt {
    char text[TP_LABEL_SIZE];  /* in English, such as "Hold E" or "Double-tap Cross" */
    char label[TP_LABEL_SIZE]; /* the same without its timing */
    tp_timing timing;          /* with the player's settings */
    int taps;
    int part_count; /* 0 where nothing is bound */
    tp_prompt_part parts[TP_MAX_PROMPT_PARTS];
} tp_prompt;

/* Returns the prompt of the binding that `tp_action_label` shows. */
TP_API tp_prompt tp_action_prompt(const tp_input *input, int player, tp_action action);

/* Returns the prompt of one slot or part. */
TP_API tp_prompt tp_slot_prompt(const tp_input *input, const tp_rebind_desc *where);

/* Returns how far the furthest `hold` of an action has come, from 0 to 1, for a ring round its prompt. */
TP_API float tp_hold_progress(const tp_input *input, int player, tp_action action);

typedef struct tp_capture_desc {
    tp_rebind_desc where TP_INIT;
    tp_devices devices TP_INIT;    /* those of the player's to listen to; all by default */
    const char *cancel[4] TP_INIT; /* controls that cancel: "key.escape" by default; {"none"} for none */
    int timeout TP_INIT;           /* in ticks; none by default */
} tp_capture_desc;

typedef enum tp_capture_state {
    TP_CAPTURE_IDLE,
    TP_CAPTURE_LISTENING,
    TP_CAPTURE_BOUND,
    TP_CAPTURE_REFUSED, /* `control` was heard but not bound: a clash refused it, or memory ran out */
    TP_CAPTURE_CANCELLED,
    TP_CAPTURE_TIMED_OUT
} tp_capture_state;

typedef struct tp_capture {
    tp_capture_state state;
    bool just_ended; /* in the last tick, or since */
    tp_rebind_desc where;
    char control[TP_LABEL_SIZE]; /* the name of what was heard */

    /* Where other actions had that control: who lost it, shares it, or stood in the way. The first four are listed. */
    int clash_count;
    tp_clash clashes[4];
} tp_capture;

/* Starts listening for the next control, chord or stick that fits, in place of any capture under way. None of that
 * player's actions fires meanwhile. Returns false for a bad descriptor. */
TP_API bool tp_capture_start(tp_input *input, const tp_capture_desc *desc, tp_error *error);

/* Cancels the capture, if it is listening. */
TP_API void tp_capture_cancel(tp_input *input);

/* Returns the latest capture. Its outcome stands until the next starts. */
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
