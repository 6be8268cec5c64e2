#include <tickpoint/walk.h>

#include <assert.h>

static_assert(sizeof(tp_waypoints) == (TP_MAX_WAYPOINTS + 1) * sizeof(tp_point) + 4, "waypoints have no padding");
static_assert(sizeof(tp_order) == 40 + sizeof(tp_waypoints), "an order has no padding");

enum {
    ORDER_ARRIVE = TP_POINT_ONE / 4,
    ORDER_REACH = TP_POINT_ONE * 11 / 10,
    ORDER_FACE_TICKS = 30,
    ORDER_STUCK_TICKS = 60,
    ORDER_MAX_SPEED = 1 << 19
};

/* What one step works on. */
typedef struct order_tick {
    tp_order *order;
    const tp_world *world;
    tp_walker walker; /* with the defaults filled in */
    tp_point goal;
    tp_walk walk;
} order_tick;

static tp_walker walker_with_defaults(tp_walker walker) {
    assert(walker.speed >= 0 && walker.speed <= ORDER_MAX_SPEED);
    assert(walker.face_ticks < UINT16_MAX && walker.stuck_ticks < UINT16_MAX);
    if (!walker.arrive) walker.arrive = ORDER_ARRIVE;
    if (!walker.reach) walker.reach = ORDER_REACH;
    if (!walker.face_ticks) walker.face_ticks = ORDER_FACE_TICKS;
    if (!walker.stuck_ticks) walker.stuck_ticks = ORDER_STUCK_TICKS;
    return walker;
}

/* Keeps only the outcome, so that how a walk went leaves no trace in a hash. */
static void end_order(tp_order *order, uint8_t state) {
    *order = (tp_order){.target = order->target, .point = order->point, .state = state, .reached = order->reached};
}

/* A body that is facing its thing has arrived already, and doesn't say so again. */
static void announce_arrival(order_tick *tick, bool reached) {
    if (tick->order->state != TP_ORDER_WALKING) return;
    tick->walk.arrived = true;
    tick->walk.reached = tick->order->reached = reached;
    tick->walk.target = tick->order->target;
}

static void finish_order(order_tick *tick, uint8_t state) {
    announce_arrival(tick, state == TP_ORDER_ARRIVED || state == TP_ORDER_USED);
    if (state == TP_ORDER_USED) {
        tick->walk.use = true;
        tick->walk.target = tick->order->target;
    }
    end_order(tick->order, state);
}

static tp_permission order_permission(const order_tick *tick) {
    return tick->order->wants_use ? tp_may_use(tick->world, tick->walker.who, tick->order->target) : TP_USE_NEVER;
}

static bool in_sight_of_body(const order_tick *tick, tp_point point) {
    const tp_world *world = tick->world;
    return world->route || !world->grid || tp_grid_clear_line(world->grid, tick->walker.at, point, 0);
}

/* A turn may be cut a little, where nothing is in the way. The route's end is walked to. */
static void pass_waypoints(order_tick *tick) {
    tp_order *order = tick->order;
    for (; order->next < order->way.count; order->next++) {
        tp_point point = order->way.points[order->next];
        if (tp_within(tick->walker.at, point, 1)) continue;
        if (order->next + 1 == order->way.count || !tp_within(tick->walker.at, point, tick->walker.arrive)) return;
        if (!in_sight_of_body(tick, order->way.points[order->next + 1])) return;
    }
}

/* Returns false at the route's end. It asks again before it says so, as a way may have opened. */
static bool update_route(order_tick *tick) {
    tp_order *order = tick->order;
    if (order->routed && tp_within(order->point, tick->goal, tick->walker.reach / 2)) {
        pass_waypoints(tick);
        if (order->next < order->way.count && in_sight_of_body(tick, order->way.points[order->next])) return true;
    }
    order->way = tp_world_route(tick->world, tick->walker.at, tick->goal);
    order->point = tick->goal;
    order->routed = true;
    order->next = 0;
    pass_waypoints(tick);
    return order->next < order->way.count;
}

/* A step is a few whole units of 1/64, so rounding would bend the line. What it takes is carried to the next. */
static void head_for_waypoint(order_tick *tick) {
    tp_order *order = tick->order;
    tp_point point = order->way.points[order->next];
    tp_ivec2 offset = tp_offset(tick->walker.at, point);
    int32_t speed = tick->walker.speed;
    tick->walk.face = tp_with_length(offset, TP_VALUE_ONE);
    if (tp_within(tick->walker.at, point, speed)) {
        tick->walk.step = offset;
        tick->walk.move = (tp_ivec2){offset.x * TP_VALUE_ONE / speed, offset.y * TP_VALUE_ONE / speed};
        order->carry = (tp_ivec2){0, 0};
        return;
    }
    tp_ivec2 fine = tp_with_length(offset, speed * TP_VALUE_ONE);
    fine = (tp_ivec2){fine.x + order->carry.x, fine.y + order->carry.y};
    tp_ivec2 step = tp_scaled(fine, 1);
    order->carry = (tp_ivec2){fine.x - step.x * TP_VALUE_ONE, fine.y - step.y * TP_VALUE_ONE};
    tick->walk.step = step;
    if (speed) tick->walk.move = tick->walk.face;
}

/* The game moves the body, and may be stopping it with something that the router doesn't know of. */
static bool is_stuck(order_tick *tick) {
    tp_order *order = tick->order;
    if (!order->ticks || !tp_within(tick->walker.at, order->mark, tick->walker.speed * 2)) {
        order->mark = tick->walker.at;
        order->ticks = 0;
    }
    return order->ticks++ >= tick->walker.stuck_ticks;
}

static bool is_at_goal(const order_tick *tick) {
    int32_t distance = tick->order->target.kind.hash ? tick->walker.reach : tick->walker.arrive;
    return tp_within(tick->walker.at, tick->goal, distance);
}

/* The body keeps up with a thing that wanders off meanwhile. */
static void step_facing(order_tick *tick) {
    tp_permission permission = order_permission(tick);
    if (permission == TP_USE_NOW) {
        finish_order(tick, TP_ORDER_USED);
    } else if (permission == TP_USE_NEVER || tick->order->ticks++ >= tick->walker.face_ticks) {
        finish_order(tick, TP_ORDER_ARRIVED);
    } else {
        if (!is_at_goal(tick) && update_route(tick)) head_for_waypoint(tick);
        tick->walk.face = tp_direction_to(tick->walker.at, tick->goal);
    }
}

static void step_walking(order_tick *tick) {
    if (is_at_goal(tick)) {
        announce_arrival(tick, true);
        tick->order->state = TP_ORDER_FACING;
        tick->order->ticks = 0;
        step_facing(tick);
    } else if (update_route(tick) && !is_stuck(tick)) {
        head_for_waypoint(tick);
    } else {
        /* The game may allow a large thing to be used from further off than `reach`. */
        finish_order(tick, order_permission(tick) == TP_USE_NOW ? TP_ORDER_USED : TP_ORDER_HALTED);
    }
}

static void take_order_click(order_tick *tick, const tp_frame *frame) {
    tp_click_mode mode = tick->walker.click;
    if (mode == TP_CLICK_NONE) return;
    tick->walk.clicked = true;
    tick->walk.target = frame->target;
    tick->walk.point = frame->point;
    if (mode != TP_CLICK_SELECT) tp_order_give(tick->order, frame->target, frame->point, mode == TP_CLICK_USE);
}

tp_walk tp_order_step(tp_order *order, const tp_frame *frame, const tp_world *world, const tp_walker *walker) {
    order_tick tick = {.order = order, .world = world, .walker = walker_with_defaults(*walker)};
    if (frame && frame->click) take_order_click(&tick, frame);
    if (!tp_order_active(order)) return tick.walk;

    bool fresh = order->fresh;
    order->fresh = false;
    tick.goal = order->point;
    if (fresh && order_permission(&tick) == TP_USE_NOW) {
        finish_order(&tick, TP_ORDER_USED);
    } else if (walker->steering) {
        tp_order_cancel(order);
    } else if (order->target.kind.hash && !tp_locate(world, order->target, &tick.goal)) {
        finish_order(&tick, TP_ORDER_GONE);
    } else if (order->state == TP_ORDER_FACING) {
        step_facing(&tick);
    } else {
        step_walking(&tick);
    }
    return tick.walk;
}

void tp_order_give(tp_order *order, tp_target thing, tp_point point, bool use) {
    *order = (tp_order){.target = thing, .point = point, .state = TP_ORDER_WALKING, .wants_use = use, .fresh = true};
}

void tp_order_cancel(tp_order *order) {
    if (tp_order_active(order)) end_order(order, TP_ORDER_CANCELLED);
}

void tp_order_reroute(tp_order *order) {
    order->routed = false;
}

bool tp_order_ring(const tp_order *order, const tp_world *world, tp_point *at) {
    if (!tp_order_active(order)) return false;
    bool falls_short = order->way.count && !order->way.reached;
    if (falls_short || !tp_locate(world, order->target, at)) *at = falls_short ? order->way.end : order->point;
    return true;
}
