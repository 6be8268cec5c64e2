/* Click to move and click to interact, as in an RTS, an action RPG or a point-and-click adventure.
 *
 *     tp_walker walker = {.click = TP_CLICK_USE, .at = hero->at, .speed = 5, .steering = !tp_is_zero(stick)};
 *     tp_walk walk = tp_order_step(&hero->order, &frame, &world, &walker);
 *     slide(hero, walker.steering ? tp_scaled(stick, 5) : walk.step);
 *     hero->facing = tp_turn_toward(hero->facing, walker.steering ? stick : walk.face, 15);
 *     if (walk.use) use_thing(game, walk.target);
 *
 * An "order" follows a path to what the player clicked. In each tick it tells you how far to move, where to face, and
 * when to use (interact with) the target. You move the character and handle its collisions. The order learns about your
 * game through a `tp_world` (world.h).
 *
 * Keep a zeroed `tp_order` in each character, and step it once in each tick. It is plain data, so a walk continues
 * after loading a save or a rollback. Distances are fixed point, with TP_POINT_ONE to a world unit.
 *
 * Threads: call these functions on the thread that steps the game.
 */
#ifndef TICKPOINT_WALK_H
#define TICKPOINT_WALK_H

#include <tickpoint/aim.h>
#include <tickpoint/schema.h>
#include <tickpoint/world.h>

#ifdef __cplusplus
extern "C" {
#endif

/* The values of `tp_order.state`. */
enum {
    TP_ORDER_NONE,
    TP_ORDER_WALKING,
    TP_ORDER_FACING, /* The character has arrived, and is turning to use the target. */

    /* The rest are outcomes. An order keeps its outcome until the next click. */
    TP_ORDER_ARRIVED,
    TP_ORDER_USED,
    TP_ORDER_HALTED,   /* The path ended short of the goal, or the character was stuck. */
    TP_ORDER_GONE,     /* The target no longer exists. */
    TP_ORDER_CANCELLED /* The player took direct control, or the game cancelled the order. */
};

/* One character's order. You may read the first four fields, and the rest are private. */
typedef struct tp_order {
    tp_target target; /* The thing to walk to, or empty for a walk to `point`. */
    tp_point point;   /* Where the click was. For a thing, its position when the path was last found. */
    uint8_t state;    /* TP_ORDER_NONE and so on. */
    bool reached;     /* The value of `tp_walk.reached` when the walk ended. */

    bool wants_use;
    bool fresh;  /* It hasn't been stepped yet. */
    bool routed; /* `way` is up to date. */
    uint8_t next;
    uint16_t ticks; /* Time spent turning to face the target, or near `mark`. */
    tp_point mark;
    tp_ivec2 carry; /* The rounding error of the last step. */
    tp_waypoints way;
} tp_order;

/* A character's state in this tick, and how it walks. Build one for each call. */
typedef struct tp_walker {
    tp_click_mode click TP_INIT; /* What a click does, as in `tp_pointer_desc`. Default: TP_CLICK_NONE. */
    tp_point at TP_INIT;         /* The character's position. */
    int32_t speed TP_INIT;       /* Required. How far it moves in one tick at full speed. */
    bool steering TP_INIT;       /* The player is holding a movement key or stick, which cancels the order. */
    tp_target who TP_INIT;       /* Passed to `tp_world.permission`. With one character you can leave it empty. */
    int32_t arrive TP_INIT;      /* The stopping distance from a point. Default: 0.25 world units. */
    int32_t reach TP_INIT;       /* The stopping distance from a thing. Default: 1.1 world units. */
    int face_ticks TP_INIT;      /* The most ticks to spend turning to face a thing. Default: 30. */
    int stuck_ticks TP_INIT;     /* The most ticks without progress before the order halts. Default: 60. */
} tp_walker;

/* What to do in this tick, and what happened in it. */
typedef struct tp_walk {
    tp_ivec2 step; /* How far to move in this tick. It never overshoots a waypoint. */
    tp_ivec2 move; /* The same as a stick's value in world space, for a character controller that takes one. */
    tp_ivec2 face; /* The direction to turn toward, or zero. */

    tp_target target; /* The thing that the events below are about. It may be empty. */
    tp_point point;   /* Where the click was, if `clicked`. */
    bool clicked;     /* The player clicked, in any mode but TP_CLICK_NONE. */
    bool arrived;     /* The walk ended. It is set once for each order, unless that is cancelled or replaced. */
    bool reached;     /* With `arrived`: the character got to its goal. */
    bool use;         /* Use `target` now: `tp_world.permission` has just allowed it. */
} tp_walk;

/* Starts a new order if the frame has a click, and advances the order by one tick. Pass NULL as `frame` for a character
 * that clicks don't control. */
TP_API tp_walk tp_order_step(tp_order *order, const tp_frame *frame, const tp_world *world, const tp_walker *walker);

/* Gives an order from code, for a squad, an NPC or a bot, replacing the current one. The character walks to `thing`, or
 * to `point` if `thing` is empty. With `use`, it also uses the thing. */
TP_API void tp_order_give(tp_order *order, tp_target thing, tp_point point, bool use);

/* Cancels an order in progress. No `arrived` event follows. */
TP_API void tp_order_cancel(tp_order *order);

/* Makes an order find a new path at its next step. You needn't call it when the world's `grid` blocks the path, as the
 * order notices that itself. */
TP_API void tp_order_reroute(tp_order *order);

/* Returns whether an order is in progress. */
static inline bool tp_order_active(const tp_order *order) {
    return order->state == TP_ORDER_WALKING || order->state == TP_ORDER_FACING;
}

/* Returns whether there is a destination marker to draw, and if so writes its position. It is at the end of the path,
 * and follows a moving target. */
TP_API bool tp_order_ring(const tp_order *order, const tp_world *world, tp_point *at);

#ifdef __cplusplus
}

inline tp_walk tp_order_step(tp_order *order, const tp_frame *frame, const tp_world &world, const tp_walker &walker) {
    return tp_order_step(order, frame, &world, &walker);
}
#endif

#endif
