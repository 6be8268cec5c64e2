/* Orders: click to walk and click to use. The game moves its own bodies; an order says where to go, where to face and
 * when to use. Embed one `tp_order` for each body, all zero at first, and step it once a tick:
 *
 *     tp_walker walker = {.click = TP_CLICK_USE, .at = hero->at, .speed = 5, .steering = !tp_is_zero(stick)};
 *     tp_walk walk = tp_order_step(&hero->order, &frame, &world, &walker);
 *     slide(hero, walker.steering ? tp_scaled(stick, 5) : walk.step);
 *     hero->facing = tp_turn_toward(hero->facing, walker.steering ? stick : walk.face, 15);
 *     if (walk.use) use_thing(game, walk.target);
 *
 * An order is plain data, so a save or a rollback resumes it with no further input. Distances are in steps of
 * 1/TP_POINT_ONE. Every function here belongs to the thread that steps the game.
 */
#ifndef TICKPOINT_WALK_H
#define TICKPOINT_WALK_H

#include <tickpoint/aim.h>
#include <tickpoint/schema.h>
#include <tickpoint/world.h>

#ifdef __cplusplus
extern "C" {
#endif

enum {
    TP_ORDER_NONE,
    TP_ORDER_WALKING,
    TP_ORDER_FACING, /* it has arrived, and is turning to use its thing */

    /* An order keeps one of these outcomes until the next click. */
    TP_ORDER_ARRIVED,
    TP_ORDER_USED,
    TP_ORDER_HALTED,   /* the route ended short of the goal, or the body was stuck */
    TP_ORDER_GONE,     /* its thing no longer exists */
    TP_ORDER_CANCELLED /* the player steered, or the game cancelled it */
};

/* A game may read the first four fields. */
typedef struct tp_order {
    tp_target target; /* the thing, or none for a walk to `point` */
    tp_point point;   /* where the click was; for a thing, where it was when the route was last found */
    uint8_t state;    /* TP_ORDER_NONE and so on */
    bool reached;     /* what its `arrived` event said */

    bool wants_use;
    bool fresh;  /* it hasn't been stepped yet */
    bool routed; /* `way` is up to date */
    uint8_t next;
    uint16_t ticks; /* spent facing, or near `mark` */
    tp_point mark;
    tp_ivec2 carry; /* what rounding took from the last step */
    tp_waypoints way;
} tp_order;

/* A body in this tick, and how it walks. */
typedef struct tp_walker {
    tp_click_mode click TP_INIT; /* what a click in the frame does: as in the map's pointer */
    tp_point at TP_INIT;
    int32_t speed TP_INIT;   /* how far the body goes in a tick at full tilt; it has no default */
    bool steering TP_INIT;   /* a movement key or stick is held, which ends the order */
    tp_target who TP_INIT;   /* passed to the world's permission test; none will do for a game with one body */
    int32_t arrive TP_INIT;  /* How near a point counts as there. Default: 0.25 units. */
    int32_t reach TP_INIT;   /* How near a thing counts as there. Default: 1.1 units. */
    int face_ticks TP_INIT;  /* How long a body has to face a thing. Default: 30. */
    int stuck_ticks TP_INIT; /* How long a body may get nowhere before it halts. Default: 60. */
} tp_walker;

/* What to do in this tick, and what happened in it. */
typedef struct tp_walk {
    tp_ivec2 step; /* how far to move; it never overshoots a turn */
    tp_ivec2 move; /* the same as a stick on the world's axes, for a game that moves its bodies by one */
    tp_ivec2 face; /* the direction to turn toward, or zero */

    tp_target target; /* the thing that these events are about, or none */
    tp_point point;   /* where the click was, if `clicked` */
    bool clicked;     /* a click, in any mode but TP_CLICK_NONE */
    bool arrived;     /* the walk is over: once for each order that isn't cancelled or replaced first */
    bool reached;     /* with `arrived`: the body got there */
    bool use;         /* the permission test has just passed, so use `target` now */
} tp_walk;

/* Takes the frame's click, if there is one, and steps the order. `frame` is NULL for a body that clicks don't move. */
TP_API tp_walk tp_order_step(tp_order *order, const tp_frame *frame, const tp_world *world, const tp_walker *walker);

/* Replaces an order as a click would: with a walk to `thing`, or to `point` if that is none. With `use`, the body also
 * uses the thing. It serves a squad, a wandering villager or a bot. */
TP_API void tp_order_give(tp_order *order, tp_target thing, tp_point point, bool use);

/* Ends an order that is under way, with no event. */
TP_API void tp_order_cancel(tp_order *order);

/* Makes an order find its route afresh at its next step. It notices by itself when the world's grid blocks its way. */
TP_API void tp_order_reroute(tp_order *order);

/* Returns whether an order is under way. */
static inline bool tp_order_active(const tp_order *order) {
    return order->state == TP_ORDER_WALKING || order->state == TP_ORDER_FACING;
}

/* Returns whether there is a ring to draw, and if so sets where: at the end of the walk, which follows a thing. */
TP_API bool tp_order_ring(const tp_order *order, const tp_world *world, tp_point *at);

#ifdef __cplusplus
}

inline tp_walk tp_order_step(tp_order *order, const tp_frame *frame, const tp_world &world, const tp_walker &walker) {
    return tp_order_step(order, frame, &world, &walker);
}
#endif

#endif
