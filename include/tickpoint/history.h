/* Input buffering and combos, and callbacks for presses and releases.
 *
 *     tp_history_add(&hero->history, &frame);
 *     if (hero->on_ground && tp_take_press(&hero->history, jump.action, 6)) leap(hero);   // a jump buffer
 *     const tp_action uppercut[] = {forward.action, down.action, punch.action};
 *     if (tp_take_combo(&hero->history, uppercut, 3, 20)) rise(hero);
 *
 * A `tp_history` remembers recent presses, and which of them you have consumed. It is plain data that starts zeroed.
 * Keep it in your game's state, so that saving and rollback copy it. For the motion inputs of a fighting game, see
 * fighter.h.
 *
 * Handlers are callbacks, for such things as sounds. They aren't part of the game's state, and run only when you call
 * `tp_dispatch`, so skip that call when you resimulate for rollback.
 *
 * Threads: only one thread at a time may use a history or a set of handlers.
 */
#ifndef TICKPOINT_HISTORY_H
#define TICKPOINT_HISTORY_H

#include <tickpoint/frame.h>

#ifdef __cplusplus
extern "C" {
#endif

enum { TP_HISTORY_PRESSES = 256, TP_HISTORY_TICKS = 65535 }; /* A history forgets presses past this count or age. */

typedef struct tp_past_press {
    uint16_t tick;
    uint8_t action;
    bool used;
} tp_past_press;

/* One player's input buffer. Its fields are private. */
typedef struct tp_history {
    uint16_t tick;
    uint8_t oldest;
    uint8_t reserved;
    uint32_t count;
    tp_past_press presses[TP_HISTORY_PRESSES];
} tp_history;

/* Advances the history by one tick, and adds the frame's presses. Call it once in each tick, before any query. */
TP_API void tp_history_add(tp_history *history, const tp_frame *frame);

/* Returns whether an action has an unconsumed press in the last `ticks` ticks. 1 means this tick only. */
TP_API bool tp_has_press(const tp_history *history, tp_action action, int ticks);

/* Like `tp_has_press`, and consumes the oldest such press, so that it triggers only once. */
TP_API bool tp_take_press(tp_history *history, tp_action action, int ticks);

/* Returns whether the `count` actions of `sequence` have unconsumed presses, in that order, in the last `ticks` ticks.
 * Other presses may come between them, and presses in the same tick match in any order. */
TP_API bool tp_has_combo(const tp_history *history, const tp_action *sequence, int count, int ticks);

/* Like `tp_has_combo`, and consumes the combo's presses. */
TP_API bool tp_take_combo(tp_history *history, const tp_action *sequence, int count, int ticks);

typedef struct tp_handlers tp_handlers;

typedef void tp_handler(void *user, tp_action action, const tp_frame *frame);

typedef struct tp_handler_desc {
    tp_action action TP_INIT;
    tp_handler *pressed TP_INIT;  /* May be NULL. */
    tp_handler *released TP_INIT; /* May be NULL. */
    void *user TP_INIT;
} tp_handler_desc;

typedef struct tp_subscription {
    uint64_t id;
} tp_subscription;

/* Creates an empty set of handlers, or returns NULL when out of memory. `allocator` may be NULL. Use one set for each
 * player. */
TP_API tp_handlers *tp_handlers_create(const tp_allocator *allocator, tp_error *error);

/* Frees a set of handlers, which may be NULL. Don't call it from inside a handler. */
TP_API void tp_handlers_destroy(tp_handlers *handlers);

/* Registers callbacks for an action. It returns a handle for `tp_unsubscribe`, or a null handle with an error. If
 * called from inside a handler, it takes effect at the next dispatch. */
TP_API tp_subscription tp_subscribe(tp_handlers *handlers, const tp_handler_desc *desc, tp_error *error);

/* Removes a subscription at once, even from inside a handler. A null or already removed one is ignored. */
TP_API void tp_unsubscribe(tp_handlers *handlers, tp_subscription subscription);

/* Calls the handlers for a frame's releases, and then those for its presses, each in the order of subscribing. Handlers
 * of `local` actions run only for a local frame, and the others only for a normal one. */
TP_API void tp_dispatch(tp_handlers *handlers, const tp_frame *frame);

#ifdef __cplusplus
}

inline tp_subscription tp_subscribe(tp_handlers *handlers, const tp_handler_desc &desc, tp_error *error) {
    return tp_subscribe(handlers, &desc, error);
}
#endif

#endif
