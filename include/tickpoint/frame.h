/* The frame: everything that one player did in one tick, in the game's own terms.
 *
 * It is plain data of fixed size, with only integers, no pointers and no hidden padding. A simulation that reads
 * nothing else replays exactly. Read actions with the functions here, and the pointer's fields directly:
 *
 *     if (tp_pressed(&frame, jump)) leap(hero);
 *     if (frame.click) walk_to(hero, frame.point);
 *
 * A null handle, as from a declaration that failed, asserts. In a build without assertions it reads as not held and
 * zero. Every function here is pure, so any thread may call it.
 */
#ifndef TICKPOINT_FRAME_H
#define TICKPOINT_FRAME_H

#include <assert.h>

#include <tickpoint/base.h>

#ifdef __cplusplus
extern "C" {
#endif

enum {
    TP_MAX_ACTIONS = 256,
    TP_MAX_VALUES = 64,    /* numbers in all the actions' values: an axis has 1, a vector 2, a position 6 */
    TP_MAX_NUMBERS = 8,    /* numbers in one action's value */
    TP_MAX_ATTACHED = 256, /* bytes that a game can attach to a frame */
    TP_NO_SLOT = 255,
    TP_MAX_STEP = 1000000000 /* microseconds in a variable step */
};

/* An action of any type. Each typed handle below holds one as `.action`. */
typedef struct tp_action {
    uint16_t id;  /* its place in its schema, counted from 1 */
    uint8_t slot; /* its first number in `tp_frame.values`, or TP_NO_SLOT */
    uint8_t local;
} tp_action;

typedef struct tp_button_action {
    tp_action action;
} tp_button_action;

typedef struct tp_axis_action {
    tp_action action;
} tp_axis_action;

typedef struct tp_vec2_action {
    tp_action action;
} tp_vec2_action;

typedef struct tp_position_action {
    tp_action action;
} tp_position_action;

typedef struct tp_custom_action {
    tp_action action;
} tp_custom_action;

enum { TP_DRAG_NONE, TP_DRAG_BEGIN, TP_DRAG_MOVE, TP_DRAG_END, TP_DRAG_CANCEL };

/* A field that doesn't apply is zero, so equal frames have equal bytes. */
typedef struct tp_frame {
    uint64_t held[TP_MAX_ACTIONS / 64];
    uint64_t was_held[TP_MAX_ACTIONS / 64]; /* `held` of the frame before: the edges follow from the two */
    uint64_t fleeting; /* a bit at the slot of each action with motion or wheel in it, which is never predicted */
    int32_t values[TP_MAX_VALUES];

    tp_point point;     /* the aim, the click, or where the drag is now */
    tp_point drag_from; /* where the drag began */
    tp_target target;   /* the thing clicked, or the thing on which the drag began */
    tp_target hover;    /* the thing under the cursor */
    tp_target command;  /* what a UI region sent */
    bool has_point;
    bool click;
    uint8_t drag;      /* TP_DRAG_BEGIN and so on */
    uint8_t button;    /* of a click or drag: TP_MOUSE_LEFT and so on */
    uint8_t modifiers; /* of a click or drag: TP_CTRL and so on */
    uint8_t count;     /* of a click or drag: 2 for a double click */

    bool absent; /* this player has no device, and so isn't in the game */
    bool local;  /* this is the frame of the local actions, which is not for the simulation */

    uint32_t attached_size;
    uint32_t step_microseconds; /* the length of a variable step (delta time); 0 for a fixed step */
    uint8_t attached[TP_MAX_ATTACHED];
} tp_frame;

/* The value of a position action. */
typedef struct tp_position {
    tp_vec2 window;    /* physical pixels */
    tp_vec2 view;      /* design pixels, in the view that the cursor is over */
    tp_vec2 view_size; /* that view's size in design pixels */
} tp_position;

/* Returns whether an action of any type is held in this tick. */
static inline bool tp_action_held(const tp_frame *frame, tp_action action) {
    assert(action.id && !action.local == !frame->local);
    return action.id && (frame->held[(action.id - 1U) / 64] >> ((action.id - 1U) % 64) & 1) != 0;
}

/* Returns whether an action of any type is held now, and wasn't in the tick before. */
static inline bool tp_action_pressed(const tp_frame *frame, tp_action action) {
    assert(action.id && !action.local == !frame->local);
    unsigned word = (action.id - 1U) / 64;
    return action.id && ((frame->held[word] & ~frame->was_held[word]) >> ((action.id - 1U) % 64) & 1) != 0;
}

/* Returns whether an action of any type was held in the tick before, and isn't now. */
static inline bool tp_action_released(const tp_frame *frame, tp_action action) {
    assert(action.id && !action.local == !frame->local);
    unsigned word = (action.id - 1U) / 64;
    return action.id && ((frame->was_held[word] & ~frame->held[word]) >> ((action.id - 1U) % 64) & 1) != 0;
}

/* Returns whether a button is held in this tick. */
static inline bool tp_held(const tp_frame *frame, tp_button_action button) {
    return tp_action_held(frame, button.action);
}

/* Returns whether a button went down in this tick. */
static inline bool tp_pressed(const tp_frame *frame, tp_button_action button) {
    return tp_action_pressed(frame, button.action);
}

/* Returns whether a button came up in this tick. */
static inline bool tp_released(const tp_frame *frame, tp_button_action button) {
    return tp_action_released(frame, button.action);
}

/* Returns an axis in steps of 1/TP_VALUE_ONE, for a simulation that computes in integers. */
static inline int32_t tp_axis_steps(const tp_frame *frame, tp_axis_action axis) {
    assert(axis.action.id && !axis.action.local == !frame->local);
    return axis.action.id ? frame->values[axis.action.slot] : 0;
}

/* Returns a vector in steps of 1/TP_VALUE_ONE. */
static inline tp_ivec2 tp_vec2_steps(const tp_frame *frame, tp_vec2_action vector) {
    assert(vector.action.id && !vector.action.local == !frame->local);
    tp_ivec2 steps = {0, 0};
    if (!vector.action.id) return steps;
    steps.x = frame->values[vector.action.slot];
    steps.y = frame->values[vector.action.slot + 1];
    return steps;
}

/* Returns a button's value. It differs from `tp_held` only where the button reads a default of true. */
TP_API bool tp_button_value(const tp_frame *frame, tp_button_action button);

/* Returns an axis. Every step is exactly a float, so nothing is rounded. */
TP_API float tp_axis_value(const tp_frame *frame, tp_axis_action axis);

/* Returns a vector. */
TP_API tp_vec2 tp_vec2_value(const tp_frame *frame, tp_vec2_action vector);

/* Returns a position. */
TP_API tp_position tp_position_value(const tp_frame *frame, tp_position_action position);

/* Returns number `index` of an action of the game's own type. */
TP_API float tp_custom_value(const tp_frame *frame, tp_custom_action custom, int index);

/* Sets whether an action is held, for a frame that a bot or a test makes. */
TP_API void tp_frame_hold(tp_frame *frame, tp_action action, bool held);

/* Makes the edges of `frame` follow from the frame before it. Call it on a frame that comes after a wrong guess, or
 * after frames that a pause left out. */
TP_API void tp_frame_follow(tp_frame *frame, const tp_frame *before);

/* Attaches the game's own bytes in place of any before. Returns false, changing nothing, past TP_MAX_ATTACHED. */
TP_API bool tp_frame_attach(tp_frame *frame, const void *bytes, size_t size);

/* Returns whether two frames say the same, edges included. */
TP_API bool tp_same_frame(const tp_frame *a, const tp_frame *b);

#ifdef __cplusplus
}
#endif

#endif
