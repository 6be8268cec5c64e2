/* Presses over time: a history for buffering and combos, and handlers for presses and releases.
 *
 *     tp_history_add(&hero->history, &frame);
 *     if (hero->on_ground && tp_take_press(&hero->history, jump.action, 6)) leap(hero);
 *     const tp_action uppercut[] = {forward.action, down.action, punch.action};
 *     if (tp_take_combo(&hero->history, uppercut, 3, 20)) rise(hero);
 *
 * A `tp_history` is plain data, all zero at first. It belongs in the game's state, so a save or a rollback is a copy.
 * Handlers are no part of that state: they run only when the game dispatches a frame, which a rollback leaves out.
 *
 * Every function here belongs to the thread that steps the game.
 */
#ifndef TICKPOINT_HISTORY_H
#define TICKPOINT_HISTORY_H

#include <tickpoint/frame.h>

#ifdef __cplusplus
extern "C" {
#endif

enum { TP_HISTORY_PRESSES = 256, TP_HISTORY_TICKS = 65535 }; /* older presses are forgotten */

typedef struct tp_past_press {
    uint16_t tick;
    uint8_t action;
    bool used;
} tp_past_press;

/* Its fields are private. */
typedef struct tp_history {
    uint16_t tick;
    uint8_t oldest;
    uint8_t reserved;
    uint32_t count;
    tp_past_press presses[TP_HISTORY_PRESSES];
} tp_history;

/* Adds a tick. Call it once with each frame, before asking. */
TP_API void tp_history_add(tp_history *history, const tp_frame *frame);

/* Returns whether an action has a press that isn't used yet in the last `ticks` ticks, of which this is the first. */
TP_API bool tp_has_press(const tp_history *history, tp_action action, int ticks);

/* As `tp_has_press`, and uses up the oldest such press. */
TP_API bool tp_take_press(tp_history *history, tp_action action, int ticks);

/* Returns whether `count` actions have unused presses in this order in the last `ticks` ticks. Other presses may come
 * between them, and presses of one tick count in any order. */
TP_API bool tp_has_combo(const tp_history *history, const tp_action *sequence, int count, int ticks);

/* As `tp_has_combo`, and uses up its presses. */
TP_API bool tp_take_combo(tp_history *history, const tp_action *sequence, int count, int ticks);

typedef struct tp_handlers tp_handlers;

typedef void tp_handler(void *user, tp_action action, const tp_frame *frame);

typedef struct tp_handler_desc {
    tp_action action TP_INIT;
    tp_handler *pressed TP_INIT;  /* may be NULL */
    tp_handler *released TP_INIT; /* may be NULL */
    void *user TP_INIT;
} tp_handler_desc;

typedef struct tp_subscription {
    uint64_t id;
} tp_subscription;

/* Returns an empty set of handlers, or NULL. `allocator` may be NULL. Keep one set for each player. */
TP_API tp_handlers *tp_handlers_create(const tp_allocator *allocator, tp_error *error);

/* Frees a set of handlers, which may be NULL. Not from within a handler. */
TP_API void tp_handlers_destroy(tp_handlers *handlers);

/* Adds handlers for an action and returns their subscription, or a null one. From within a handler, it takes effect at
 * the next dispatch. */
TP_API tp_subscription tp_subscribe(tp_handlers *handlers, const tp_handler_desc *desc, tp_error *error);

/* Ends a subscription at once, from within a handler too. One that is null or has ended already does nothing. */
TP_API void tp_unsubscribe(tp_handlers *handlers, tp_subscription subscription);

/* Calls the handlers of the frame's releases and then of its presses, each in the order of subscribing. Local actions
 * answer only to a local frame, and the others only to the simulation's. */
TP_API void tp_dispatch(tp_handlers *handlers, const tp_frame *frame);

#ifdef __cplusplus
}

inline tp_subscription tp_subscribe(tp_handlers *handlers, const tp_handler_desc &desc, tp_error *error) {
    return tp_subscribe(handlers, &desc, error);
}
#endif

#endif
