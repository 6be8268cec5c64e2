/* Finds the thing at a point or on a ray: through the grid if the set is prepared, and else by a pass over them all. */
#include "geometry/things_scan.h"

enum { MOST_CANDIDATES = 32, STRIPS_AT_ONCE = 3 };

/* In 2D the ray stands upright on the point. Slots are tried in batches, so that their memory is fetched together. */
typedef struct thing_search {
    const tp_things *things;
    tp_ray ray;
    bool flat;
    double limit; /* falls to the distance of the best so far */
    int best;
    size_t candidate_count;
    int *candidates;
} thing_search;

/* Measuring from the closest approach keeps a small ball round from far away, where the usual formula cancels. */
static double ball_entry(tp_ray ray, double radius) {
    double square = tpi_dot3(ray.direction, ray.direction);
    double closest = -tpi_dot3(ray.origin, ray.direction) / square;
    tp_dvec3 miss = tpi_along(&ray, closest);
    double spare = radius * radius - tpi_dot3(miss, miss);
    return spare >= 0 ? closest - sqrt(spare / square) : NAN;
}

/* A line that meets the capsule first enters the endless tube round it: on the wall, or beyond the cap that it will
 * meet. */
static double capsule_entry(const tpi_solid *capsule, tp_ray ray) {
    double radius = capsule->half_width;
    double top = capsule->height - radius;
    bool from_above = ray.direction.y < 0;
    tp_ray from_top = {{ray.origin.x, 0, ray.origin.z}, {ray.direction.x, 0, ray.direction.z}};
    if (tpi_dot3(from_top.direction, from_top.direction) > 0) {
        double wall = ball_entry(from_top, radius);
        double y = ray.origin.y + wall * ray.direction.y;
        if (!(y < radius || y > top)) return wall;
        from_above = y > top;
    }
    ray.origin.y -= from_above ? top : radius;
    return ball_entry(ray, radius);
}

static tp_dvec3 undo_yaw(tp_dvec3 a, tp_dvec2 turn) {
    return (tp_dvec3){a.x * turn.x - a.z * turn.y, a.y, a.x * turn.y + a.z * turn.x};
}

static double box_entry(const tpi_solid *box, tp_ray ray) {
    /* A game puts every box in every frame, and a ray comes near few, so the angle is worked out only now. */
    tp_dvec2 turn = tpi_cos_sin(box->yaw);
    tp_dvec3 origin = undo_yaw(ray.origin, turn);
    tp_dvec3 direction = undo_yaw(ray.direction, turn);
    tpi_interval inside = {-INFINITY, INFINITY};
    inside = tpi_clip(inside, origin.x, direction.x, -box->half_width, box->half_width);
    inside = tpi_clip(inside, origin.y, direction.y, 0, box->height);
    inside = tpi_clip(inside, origin.z, direction.z, -box->half_depth, box->half_depth);
    return inside.from <= inside.to && tpi_finite3(origin) ? inside.from : NAN;
}

/* The distance at which a ray's line enters a solid, or NaN. The origin is from the solid's foot. */
static double solid_entry(const tpi_body *body, const tp_ray *ray) {
    return body->form == TPI_BODY_BOX ? box_entry(&body->as.solid, *ray) : capsule_entry(&body->as.solid, *ray);
}

static void try_shape(thing_search *search, int slot) {
    const tp_things *things = search->things;
    if (things->bodies[slot].form != TPI_BODY_SHAPE) return;
    const tpi_flat *flat = &things->bodies[slot].as.flat;
    tp_vec3 at = tpi_thing_position(things, slot);
    double x = search->ray.origin.x - at.x;
    double y = search->ray.origin.z - at.y;
    if (!((fabs(x - flat->middle.x) <= flat->half.x) & (fabs(y - flat->middle.y) <= flat->half.y))) return;
    double depth = -at.z;
    if (!isfinite(depth) || depth > search->limit || (depth == search->limit && slot <= search->best)) return;
    tp_shape shape = tpi_store_shape(&things->store, flat);
    if (!tpi_shape_hit(&shape, x, y)) return;
    search->limit = depth;
    search->best = slot;
}

static inline tp_dvec3 origin_from_foot(const thing_search *search, int slot) {
    tp_vec3 foot = tpi_thing_position(search->things, slot);
    return tpi_sub3(search->ray.origin, (tp_dvec3){foot.x, foot.y, foot.z});
}

static void try_solid(thing_search *search, int slot) {
    const tpi_body *body = &search->things->bodies[slot];
    if (!tpi_body_is_solid(body)) return;
    double distance = solid_entry(body, &(tp_ray){origin_from_foot(search, slot), search->ray.direction});
    if (!(distance >= 0 && distance <= search->limit) || (distance == search->limit && slot < search->best)) return;
    search->limit = distance;
    search->best = slot;
}

/* Rules most solids out without reading their bodies. At its closest to a solid's upright axis, a line that touches it
 * is no further beside it, or above its middle, than the largest solid allows. Both lengths are multiplied through by
 * the ray's speed over the ground, which saves dividing by it. */
static void drop_distant_solids(thing_search *search) {
    const tp_things *things = search->things;
    tp_dvec3 way = search->ray.direction;
    double speed_squared = way.x * way.x + way.z * way.z;
    double most_beside = things->widest * sqrt(speed_squared);
    double middle = things->tallest / 2.0;
    double most_above = middle * speed_squared * (1 + FLT_EPSILON) + most_beside * fabs(way.y);
    size_t kept = 0;
    for (size_t i = 0; i < search->candidate_count; i++) {
        int slot = search->candidates[i];
        tp_dvec3 from = origin_from_foot(search, slot);
        double beside = from.x * way.z - from.z * way.x;
        double above = (from.y - middle) * speed_squared - (from.x * way.x + from.z * way.z) * way.y;
        int near_enough = (fabs(beside) <= most_beside) & (fabs(above) <= most_above);
        const tpi_body *wanted = &things->bodies[slot & -near_enough];
        TPI_PREFETCH(wanted);
        TPI_PREFETCH(&wanted->as.solid.yaw);
        search->candidates[kept] = slot;
        kept += (size_t)near_enough;
    }
    search->candidate_count = kept;
}

static void try_candidates(thing_search *search) {
    if (search->flat) {
        for (size_t i = 0; i < search->candidate_count; i++) try_shape(search, search->candidates[i]);
    } else {
        drop_distant_solids(search);
        for (size_t i = 0; i < search->candidate_count; i++) try_solid(search, search->candidates[i]);
    }
    search->candidate_count = 0;
}

static inline void add_candidate(thing_search *search, int slot) {
    search->candidates[search->candidate_count++] = slot;
    if (search->candidate_count == MOST_CANDIDATES) try_candidates(search);
}

/* Cells along one axis, with both ends included. */
typedef struct cell_span {
    int first, last;
} cell_span;

/* The cells whose things may touch an interval of the ray. */
static inline cell_span cells_near(const thing_search *search, int axis, tpi_interval interval) {
    const tpi_thing_grid *grid = &search->things->grid;
    const double origin[2] = {search->ray.origin.x, search->ray.origin.z};
    const double direction[2] = {search->ray.direction.x, search->ray.direction.z};
    double from = origin[axis] - grid->corner[axis] + interval.from * direction[axis];
    double to = origin[axis] - grid->corner[axis] + interval.to * direction[axis];
    int last = grid->size[axis] - 1;
    return (cell_span){tpi_index_within((tpi_min(from, to) - grid->margin) * grid->cells_in_unit, last),
                       tpi_index_within((tpi_max(from, to) + grid->margin) * grid->cells_in_unit, last)};
}

static void search_cells(thing_search *search, const cell_span spans[2]) {
    const tpi_thing_grid *grid = &search->things->grid;
    for (int row = spans[1].first; row <= spans[1].last; row++) {
        const int *heads = grid->heads + (ptrdiff_t)row * grid->size[0];
        for (int column = spans[0].first; column <= spans[0].last; column++) {
            for (int slot = heads[column]; slot >= 0; slot = grid->next[slot]) add_candidate(search, slot);
        }
    }
}

/* Goes a few strips at a time along the axis that the ray runs most along, and stops beyond the best hit. */
static void search_strips(thing_search *search, tpi_interval among, const cell_span whole[2]) {
    const tpi_thing_grid *grid = &search->things->grid;
    int axis = fabs(search->ray.direction.z) > fabs(search->ray.direction.x);
    double origin = (axis ? search->ray.origin.z : search->ray.origin.x) - grid->corner[axis];
    double direction = axis ? search->ray.direction.z : search->ray.direction.x;
    for (int done = 0; done <= whole[axis].last - whole[axis].first; done += STRIPS_AT_ONCE) {
        int first = direction < 0 ? whole[axis].last - done - STRIPS_AT_ONCE + 1 : whole[axis].first + done;
        cell_span strips = {tpi_max_int(first, whole[axis].first),
                            tpi_min_int(first + STRIPS_AT_ONCE - 1, whole[axis].last)};
        double low = strips.first > 0 ? strips.first * grid->cell - grid->margin : -INFINITY;
        double high = strips.last < grid->size[axis] - 1 ? (strips.last + 1) * grid->cell + grid->margin : INFINITY;
        tpi_interval within = tpi_clip(among, origin, direction, low, high);
        if (within.from > within.to) continue;
        if (within.from > search->limit) return;
        cell_span spans[2] = {strips, strips};
        spans[1 - axis] = cells_near(search, 1 - axis, within);
        search_cells(search, spans);
        try_candidates(search);
    }
}

static void search_grid(thing_search *search) {
    const tpi_thing_grid *grid = &search->things->grid;
    for (int i = 0; i < grid->loose_count; i++) add_candidate(search, grid->loose[i]);
    tpi_interval among = {0, 0};
    if (!search->flat) {
        double spare = grid->cell / 1024;
        double top = (double)grid->highest + search->things->tallest + spare;
        among = tpi_clip((tpi_interval){0, search->limit}, search->ray.origin.y, search->ray.direction.y,
                         grid->lowest - spare, top);
        if (!(among.from <= among.to)) return;
    }
    const cell_span spans[2] = {cells_near(search, 0, among), cells_near(search, 1, among)};
    int length = tpi_max_int(spans[0].last - spans[0].first, spans[1].last - spans[1].first);
    if (search->flat || length < STRIPS_AT_ONCE) {
        search_cells(search, spans);
    } else {
        search_strips(search, among, spans);
    }
}

/* The last come first, as they win ties. Most are ruled out by their position alone. */
static void search_all_shapes(thing_search *search) {
    const tp_positions at = search->things->placed;
    double x = search->ray.origin.x;
    double reach = search->things->widest_shape;
    for (int slot = search->things->used - 1; slot >= 0; slot--) {
        if (fabs(x - tpi_coordinate(at.x, at.stride, slot)) <= reach) try_shape(search, slot);
    }
}

static bool run_search(thing_search *search, tp_thing_hit *hit) {
    const tp_things *things = search->things;
    if (!tpi_ray_is_usable(&search->ray)) return false;
    if (things->grid.current) {
        search_grid(search);
    } else if (search->flat) {
        search_all_shapes(search);
    } else {
        tpi_cull cull = tpi_cull_make(things->placed, things->used, &search->ray, things->widest);
        for (int slot = 0; (slot = tpi_cull_next(&cull, slot)) < cull.count; slot++) add_candidate(search, slot);
    }
    try_candidates(search);
    if (search->best < 0) return false;
    const tpi_body *body = &things->bodies[search->best];
    *hit = (tp_thing_hit){body->target, tpi_thing_position(things, search->best), search->flat ? 0 : search->limit,
                          body->inert};
    return true;
}

bool tp_things_at(const tp_things *things, double x, double y, tp_thing_hit *hit) {
    int candidates[MOST_CANDIDATES];
    thing_search search = {things, {{x, 0, y}, {0, -1, 0}}, true, INFINITY, -1, 0, candidates};
    return run_search(&search, hit);
}

bool tp_things_ray(const tp_things *things, const tp_ray *ray, double limit, tp_thing_hit *hit) {
    int candidates[MOST_CANDIDATES];
    thing_search search = {things, *ray, false, tpi_min(limit, 1e150), -1, 0, candidates};
    return limit >= 0 && run_search(&search, hit);
}
