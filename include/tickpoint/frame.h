/* The frame: everything that one player did in one tick, as actions and world positions.
 *
 *     if (tp_pressed(&frame, jump)) leap(hero);
 *     hero->velocity = tp_vec2_value(&frame, move);
 *     if (frame.click) walk_to(hero, frame.point);
 *
 * Read actions with the functions here, and the pointer's fields directly. A tap between two ticks still shows as a
 * press in one tick and a release in the next.
 *
 * A frame is plain data of a fixed size. It holds only integers, with no pointers or hidden padding, so you can copy
 * it, compare it and hash it. A deterministic simulation that reads no other input can be replayed, or run in lockstep
 * or with rollback.
 *
 * Reading a null handle, as from a failed declaration, asserts. With assertions off, it reads as not held and zero.
 * Read a `local` action from `tp_local_frame` only.
 *
 * Threads: these functions touch only their arguments, so any thread may call them.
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
    TP_MAX_VALUES = 64,    /* Numbers in all actions together: an axis has 1, a vector 2, a position 6. */
    TP_MAX_NUMBERS = 8,    /* Numbers in one action's value. */
    TP_MAX_ATTACHED = 256, /* Bytes that `tp_frame_attach` can store. */
    TP_NO_SLOT = 255,
    TP_MAX_STEP = 1000000000 /* The longest delta time, in microseconds. */
};

/* A handle to an action of any type. Each typed handle, such as `tp_button_action`, holds one as `.action`. */
typedef struct tp_action {
    uint16_t id;   /* Its position in the schema, from 1. It is 0 in a null handle. */
    uint8_t slot;  /* The index of its first number in `tp_frame.values`, or TP_NO_SLOT. */
    uint8_t local; /* Nonzero if it belongs to the local frame. */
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

/* The phases of a drag, in `tp_frame.drag`. */
enum { TP_DRAG_NONE, TP_DRAG_BEGIN, TP_DRAG_MOVE, TP_DRAG_END, TP_DRAG_CANCEL };

/* One player's input for one tick. A field that doesn't apply is zero, so equal frames have equal bytes. The pointer's
 * fields are filled only as `tp_pointer_desc` asks. */
typedef struct tp_frame {
    uint64_t held[TP_MAX_ACTIONS / 64];     /* A bit for each action. */
    uint64_t was_held[TP_MAX_ACTIONS / 64]; /* `held` in the previous frame. Presses and releases are the difference. */
    /* A bit at the `slot` of each action whose value includes mouse motion or the wheel. Prediction doesn't repeat
     * those. */
    uint64_t fleeting;
    int32_t values[TP_MAX_VALUES]; /* Analog values, in fixed point. */

    tp_point point;     /* The world position of the aim, the click or the drag. Check `has_point` first. */
    tp_point drag_from; /* Where the drag began. */
    tp_target target;   /* The thing that was clicked, or on which the drag began. */
    tp_target hover;    /* The thing under the cursor. */
    tp_target command;  /* The command that a UI region sent. */
    bool has_point;
    bool click;        /* The player clicked or tapped in the world in this tick. */
    uint8_t drag;      /* TP_DRAG_NONE, TP_DRAG_BEGIN and so on. */
    uint8_t button;    /* The mouse button of the click or drag: TP_MOUSE_LEFT and so on. */
    uint8_t modifiers; /* The modifier keys of the click or drag: TP_CTRL and so on. */
    uint8_t count;     /* The click count of the click or drag: 2 for a double click. */

    bool absent; /* This player has no device, so they haven't joined the game. */
    bool local;  /* This frame is from `tp_local_frame`, and is not for the simulation. */

    uint32_t attached_size;            /* Bytes used in `attached`. */
    uint32_t step_microseconds;        /* The delta time given to `tp_tick_variable`, or 0 with a fixed timestep. */
    uint8_t attached[TP_MAX_ATTACHED]; /* Your own data, from `tp_frame_attach`. */
} tp_frame;

/* The value of a position action. Design pixels are a view's virtual resolution: see view.h. */
typedef struct tp_position {
    tp_vec2 window;    /* In physical pixels. */
    tp_vec2 view;      /* In design pixels, in the view under the cursor. */
    tp_vec2 view_size; /* That view's size in design pixels. */
} tp_position;

/* Returns whether an action of any type is held in this tick. */
static inline bool tp_action_held(const tp_frame *frame, tp_action action) {
    assert(action.id && !action.local == !frame->local);
    return action.id && (frame->held[(action.id - 1U) / 64] >> ((action.id - 1U) % 64) & 1) != 0;
}

/* Returns whether an action of any type is held now, and wasn't in the previous tick. */
static inline bool tp_action_pressed(const tp_frame *frame, tp_action action) {
    assert(action.id && !action.local == !frame->local);
    unsigned word = (action.id - 1U) / 64;
    return action.id && ((frame->held[word] & ~frame->was_held[word]) >> ((action.id - 1U) % 64) & 1) != 0;
}

/* Returns whether an action of any type was held in the previous tick, and isn't now. */
static inline bool tp_action_released(const tp_frame *frame, tp_action action) {
    assert(action.id && !action.local == !frame->local);
    unsigned word = (action.id - 1U) / 64;
    return action.id && ((frame->was_held[word] & ~frame->held[word]) >> ((action.id - 1U) % 64) & 1) != 0;
}

/* Returns whether a button is held in this tick. */
static inline bool tp_held(const tp_frame *frame, tp_button_action button) {
    return tp_action_held(frame, button.action);
}

/* Returns whether a button was just pressed. It is true for one tick. */
static inline bool tp_pressed(const tp_frame *frame, tp_button_action button) {
    return tp_action_pressed(frame, button.action);
}

/* Returns whether a button was just released. It is true for one tick. */
static inline bool tp_released(const tp_frame *frame, tp_button_action button) {
    return tp_action_released(frame, button.action);
}

/* Returns an axis in fixed point, where TP_VALUE_ONE is 1.0, for a simulation that uses integers. */
static inline int32_t tp_axis_steps(const tp_frame *frame, tp_axis_action axis) {
    assert(axis.action.id && !axis.action.local == !frame->local);
    return axis.action.id ? frame->values[axis.action.slot] : 0;
}

/* Returns a vector in fixed point, where TP_VALUE_ONE is 1.0. */
static inline tp_ivec2 tp_vec2_steps(const tp_frame *frame, tp_vec2_action vector) {
    assert(vector.action.id && !vector.action.local == !frame->local);
    tp_ivec2 steps = {0, 0};
    if (!vector.action.id) return steps;
    steps.x = frame->values[vector.action.slot];
    steps.y = frame->values[vector.action.slot + 1];
    return steps;
}

/* Like `tp_held`, but also true while a button whose `default_value` is true is unbound or inactive. */
TP_API bool tp_button_value(const tp_frame *frame, tp_button_action button);

/* Returns an axis as a float. The conversion from fixed point is exact. */
TP_API float tp_axis_value(const tp_frame *frame, tp_axis_action axis);

/* Returns a vector as floats. */
TP_API tp_vec2 tp_vec2_value(const tp_frame *frame, tp_vec2_action vector);

/* Returns the cursor's position from a position action. */
TP_API tp_position tp_position_value(const tp_frame *frame, tp_position_action position);

/* Returns one number of a custom action. `index` counts from 0. */
TP_API float tp_custom_value(const tp_frame *frame, tp_custom_action custom, int index);

/* Sets whether an action is held, for a frame that you build in a bot or a test. */
TP_API void tp_frame_hold(tp_frame *frame, tp_action action, bool held);

/* Recomputes the presses and releases of `frame` as if it came right after `before`. Call it on a frame that follows a
 * misprediction, or frames that the game skipped while paused, so that no release is missed. */
TP_API void tp_frame_follow(tp_frame *frame, const tp_frame *before);

/* Copies your own bytes into a frame, so that they are recorded and sent with it. They replace any attached before. It
 * returns false and changes nothing if `size` is more than TP_MAX_ATTACHED. */
TP_API bool tp_frame_attach(tp_frame *frame, const void *bytes, size_t size);

/* Returns whether two frames are equal, including their presses and releases. */
TP_API bool tp_same_frame(const tp_frame *a, const tp_frame *b);

#ifdef __cplusplus
}
#endif

#endif
