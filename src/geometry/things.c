/* Checks things as they are put, keeps them in order, and finds them by target. */
#include "geometry/things.h"

#include <assert.h>
#include <string.h>

enum { FEWEST_SLOTS = 16 };

tp_things *tp_things_create(const tp_allocator *allocator, tp_error *error) {
    tp_things *things = tp_allocate(allocator, 1, sizeof *things, error);
    if (things && allocator) things->allocator = *allocator;
    return things;
}

void tp_things_destroy(tp_things *things) {
    if (!things) return;
    tpi_store_clear(&things->store, things->bodies);
    tp_free(&things->allocator, things->store.words);
    tp_free(&things->allocator, things->grid.memory);
    tp_free(&things->allocator, things->bodies);
    tp_free(&things->allocator, things);
}

int tp_things_count(const tp_things *things) {
    return things->used - things->gaps;
}

/* Numbers that follow each other get buckets that do, so a game that puts its things in order reads memory in order,
 * and they never collide. The kind and the rest of the number choose where such a run begins. */
static inline int *bucket_of_target(const tp_things *things, const tp_target *target) {
    uint32_t mask = (uint32_t)things->bucket_count - 1;
    uint64_t run = ((uint64_t)target->kind.hash + (target->number & ~mask)) * UINT64_C(0x9e3779b97f4a7c15);
    return &things->buckets[((uint32_t)(run >> 40) + target->number) & mask];
}

/* Returns the link that holds a target's slot + 1, or else the 0 that ends its list. */
static inline int *link_to_target(const tp_things *things, const tp_target *target) {
    int *link = bucket_of_target(things, target);
    while (*link && !tp_same_target(things->bodies[*link - 1].target, *target)) {
        link = &things->bodies[*link - 1].next_in_bucket;
    }
    return link;
}

/* Only as many buckets are used as the slots need, so that a set which was once large isn't slow for ever. */
static void refill_buckets(tp_things *things, int slots) {
    things->remembered = 0;
    things->bucket_count = FEWEST_SLOTS;
    while (things->bucket_count < slots) things->bucket_count *= 2;
    memset(things->buckets, 0, (size_t)things->bucket_count * sizeof(int));
    for (int slot = 0; slot < things->used; slot++) {
        tpi_body *body = &things->bodies[slot];
        if (!body->target.kind.hash) continue;
        int *bucket = bucket_of_target(things, &body->target);
        body->next_in_bucket = *bucket;
        *bucket = slot + 1;
    }
}

static void forget_cleared_targets(tp_things *things) {
    if (things->remembered > things->used) refill_buckets(things, things->remembered);
}

static void read_own_positions(tp_things *things) {
    things->placed = (tp_positions){things->put_at[0], things->put_at[1], things->put_at[2], sizeof(float)};
    things->grid.current = false;
}

static void stop_borrowing(tp_things *things) {
    if (things->placed.x != things->put_at[0]) read_own_positions(things);
}

static void close_slot_gaps(tp_things *things) {
    int kept = 0;
    for (int slot = 0; slot < things->used; slot++) {
        if (things->bodies[slot].form == TPI_BODY_GONE) continue;
        things->bodies[kept] = things->bodies[slot];
        for (int axis = 0; axis < 3; axis++) things->put_at[axis][kept] = things->put_at[axis][slot];
        things->reaches[kept] = things->reaches[slot];
        tpi_store_follow(&things->store, things->bodies, kept++);
    }
    things->used = kept;
    things->gaps = 0;
    things->grid.current = false;
    refill_buckets(things, kept);
}

void tp_things_clear(tp_things *things) {
    if (things->gaps) close_slot_gaps(things);
    things->remembered = tpi_max_int(things->remembered, things->used);
    tpi_store_clear(&things->store, things->bodies);
    things->used = 0;
    things->tallest = things->widest = things->widest_shape = 0;
    things->has_shapes = false;
    things->grid.current = false;
}

/* The arrays share one block, so growing either works or changes nothing. */
static bool grow_slots(tp_things *things, tp_error *error) {
    size_t capacity = things->capacity ? (size_t)things->capacity * 2 : FEWEST_SLOTS;
    size_t slot_size = sizeof(tpi_body) + 4 * sizeof(float) + sizeof(int);
    tpi_body *bodies = tp_allocate(&things->allocator, capacity, slot_size, error);
    if (!bodies) return false;
    float *floats = (void *)(bodies + capacity);
    float **arrays[4] = {&things->put_at[0], &things->put_at[1], &things->put_at[2], &things->reaches};
    for (int i = 0; i < 4; i++, floats += capacity) {
        if (things->used) memcpy(floats, *arrays[i], (size_t)things->used * sizeof *floats);
        *arrays[i] = floats;
    }
    if (things->used) memcpy(bodies, things->bodies, (size_t)things->used * sizeof *bodies);
    tp_free(&things->allocator, things->bodies);
    things->bodies = bodies;
    things->buckets = (void *)floats;
    things->capacity = (int)capacity;
    refill_buckets(things, things->used + 1);
    read_own_positions(things);
    return true;
}

static bool make_room_for_slot(tp_things *things, tp_error *error) {
    if (tp_things_count(things) == TP_MAX_THINGS) {
        return tp_fail(error, TP_ERROR_LIMIT, NULL, "a set has at most %d things", TP_MAX_THINGS);
    }
    if (things->used == things->capacity && things->gaps > things->used / 4) close_slot_gaps(things);
    if (things->used == things->capacity && !grow_slots(things, error)) return false;
    if (things->used == things->bucket_count) refill_buckets(things, things->used + 1);
    return true;
}

static bool is_usable_length(float length) {
    return length >= 0 && length < 1e30f;
}

static bool check_solid(const tp_solid *solid, tp_error *error) {
    if (solid->type == TP_SOLID_BOX) {
        tp_vec3 size = solid->size;
        if (!is_usable_length(size.x) || !is_usable_length(size.y) || !is_usable_length(size.z)) {
            return tp_fail(error, TP_ERROR_INVALID, "solid.size", "a box's size must be finite and not negative");
        }
        return isfinite(solid->yaw) || tp_fail(error, TP_ERROR_INVALID, "solid.yaw", "the yaw must be finite");
    }
    if (solid->type != TP_SOLID_CAPSULE && solid->type != TP_SOLID_SPHERE) {
        return tp_fail(error, TP_ERROR_INVALID, "solid.type", "there is no such type of solid");
    }
    if (!is_usable_length(solid->radius)) {
        return tp_fail(error, TP_ERROR_INVALID, "solid.radius", "the radius must be finite and not negative");
    }
    if (solid->type == TP_SOLID_CAPSULE && !is_usable_length(solid->height)) {
        return tp_fail(error, TP_ERROR_INVALID, "solid.height", "the height must be finite and not negative");
    }
    return true;
}

static bool check_type_and_position(const tp_thing *thing, tp_error *error) {
    if ((thing->solid.type != TP_SOLID_NONE) == (thing->shape.type != TP_SHAPE_NONE)) {
        return tp_fail(error, TP_ERROR_INVALID, NULL, "a thing needs a type of shape or of solid, and not both");
    }
    if (!isfinite(thing->position.x) || !isfinite(thing->position.y) || !isfinite(thing->position.z)) {
        return tp_fail(error, TP_ERROR_INVALID, "position", "a thing's position must be finite");
    }
    return true;
}

/* A little more than `length`, which takes in the rounding of a few float operations. */
static float padded(float length) {
    return length * (1 + 4 * FLT_EPSILON) + FLT_MIN;
}

/* Returns how far its footprint reaches from its foot. */
static float fill_solid_body(tpi_body *body, const tp_solid *solid) {
    if (solid->type == TP_SOLID_BOX) {
        tp_vec3 size = solid->size;
        body->form = TPI_BODY_BOX;
        body->as.solid = (tpi_solid){size.y, size.x / 2, size.z / 2, solid->yaw};
        return padded((float)sqrt((double)size.x * size.x + (double)size.z * size.z) / 2);
    }
    float height = solid->type == TP_SOLID_CAPSULE ? solid->height : 0;
    body->form = TPI_BODY_CAPSULE;
    body->as.solid = (tpi_solid){tpi_maxf(height, 2 * solid->radius), solid->radius, solid->radius, 0};
    return padded(solid->radius);
}

/* The padding takes in what rounding did to the middle too. */
static void set_bounds(tpi_flat *flat, tp_vec2 middle, tp_vec2 size) {
    flat->middle = middle;
    flat->half.x = padded(size.x / 2) + fabsf(middle.x) * (2 * FLT_EPSILON);
    flat->half.y = padded(size.y / 2) + fabsf(middle.y) * (2 * FLT_EPSILON);
}

static void bound_flat_body(tpi_flat *flat, const tp_shape *shape) {
    if (shape->type == TP_SHAPE_CIRCLE && !shape->transform) {
        flat->middle = (tp_vec2){shape->circle.x, shape->circle.y};
        flat->half = (tp_vec2){shape->circle.radius, shape->circle.radius};
    } else if (shape->type == TP_SHAPE_RECT && !shape->transform) {
        tp_rect rect = shape->rect;
        set_bounds(flat, (tp_vec2){rect.x + rect.width / 2, rect.y + rect.height / 2},
                   (tp_vec2){fabsf(rect.width), fabsf(rect.height)});
    } else {
        tpi_box box = tpi_shape_box(shape);
        set_bounds(flat, (tp_vec2){(float)((box.low.x + box.high.x) / 2), (float)((box.low.y + box.high.y) / 2)},
                   (tp_vec2){(float)(box.high.x - box.low.x), (float)(box.high.y - box.low.y)});
    }
}

static void fill_flat_body(tpi_body *body, const tp_shape *shape) {
    tpi_flat *flat = &body->as.flat;
    if (shape->type == TP_SHAPE_RECT) {
        flat->as.rect = shape->rect;
    } else if (shape->type == TP_SHAPE_CIRCLE) {
        flat->as.circle = shape->circle;
    } else if (shape->type == TP_SHAPE_PREPARED) {
        flat->as.prepared = shape->prepared;
    } else {
        flat->as.outline.prepared = NULL;
        flat->as.outline.count = shape->count;
    }
    bound_flat_body(flat, shape);
    flat->stored = 0;
    flat->type = (uint8_t)shape->type;
    flat->fill = (uint8_t)shape->fill;
    flat->transformed = shape->transform != NULL;
    body->form = TPI_BODY_SHAPE;
}

/* Returns the slot that a target has, emptied, or else a new one at the end of the order, or -1. */
static int look_up_slot(tp_things *things, const tp_target *target, tp_error *error) {
    forget_cleared_targets(things);
    bool named = target->kind.hash != 0;
    int *link = named && things->capacity ? link_to_target(things, target) : NULL;
    if (link && *link) {
        tpi_store_release(&things->store, &things->bodies[*link - 1]);
        return *link - 1;
    }
    if (things->used == things->bucket_count || tp_things_count(things) == TP_MAX_THINGS) {
        if (!make_room_for_slot(things, error)) return -1;
        if (named) link = link_to_target(things, target);
    }
    int slot = things->used++;
    things->bodies[slot].target = named ? *target : (tp_target){0};
    things->bodies[slot].next_in_bucket = 0;
    if (link) *link = slot + 1;
    return slot;
}

/* After a clear most games put the same things in the same order. For as long as they do, each target is known to be
 * new, and is in its bucket already. */
static inline int claim_slot(tp_things *things, const tp_target *target, tp_error *error) {
    bool as_before = things->used < things->remembered && tp_same_target(things->bodies[things->used].target, *target);
    return as_before ? things->used++ : look_up_slot(things, target, error);
}

/* The thing's old entry can stay: a search tests what is in the slot now. */
static void note_change_in_grid(tpi_thing_grid *grid, int slot) {
    grid->current = grid->loose_count < grid->loose_limit;
    if (grid->current) grid->loose[grid->loose_count++] = slot;
}

static inline void stand_in_slot(tp_things *things, int slot, const tp_thing *thing, float reach) {
    things->put_at[0][slot] = thing->position.x;
    things->put_at[1][slot] = thing->position.y;
    things->put_at[2][slot] = thing->position.z;
    things->reaches[slot] = reach;
    things->bodies[slot].inert = thing->inert;
    stop_borrowing(things);
    if (things->grid.current) note_change_in_grid(&things->grid, slot);
}

static bool put_solid(tp_things *things, const tp_thing *thing, tp_error *error) {
    if (!check_solid(&thing->solid, error)) return false;
    int slot = claim_slot(things, &thing->target, error);
    if (slot < 0) return false;
    tpi_body *body = &things->bodies[slot];
    float reach = fill_solid_body(body, &thing->solid);
    if (body->as.solid.height > things->tallest) things->tallest = body->as.solid.height;
    if (reach > things->widest) things->widest = reach;
    stand_in_slot(things, slot, thing, reach);
    return true;
}

static bool put_shape(tp_things *things, const tp_thing *thing, tp_error *error) {
    const tp_shape *shape = &thing->shape;
    if (!tpi_is_plain_shape(shape) && !tp_shape_check(shape, error)) {
        return error && tp_fail_at(error, "shape.%s", error->place);
    }
    bool stored = tpi_needs_storing(shape);
    if (stored && !tpi_store_reserve(&things->store, things->bodies, shape, &things->allocator, error)) return false;
    int slot = claim_slot(things, &thing->target, error);
    if (slot < 0) return false;
    tpi_body *body = &things->bodies[slot];
    fill_flat_body(body, shape);
    float reach = padded(fabsf(body->as.flat.middle.x) + body->as.flat.half.x);
    if (reach > things->widest_shape) things->widest_shape = reach;
    things->has_shapes = true;
    stand_in_slot(things, slot, thing, NAN);
    if (stored) tpi_store_keep(&things->store, things->bodies, slot, shape);
    return true;
}

bool tp_things_put(tp_things *things, const tp_thing *thing, tp_error *error) {
    if (!check_type_and_position(thing, error)) return false;
    return thing->solid.type != TP_SOLID_NONE ? put_solid(things, thing, error) : put_shape(things, thing, error);
}

bool tp_things_remove(tp_things *things, tp_target target) {
    forget_cleared_targets(things);
    int *link = tp_things_count(things) ? link_to_target(things, &target) : NULL;
    if (!link || !*link) return false;
    int slot = *link - 1;
    *link = things->bodies[slot].next_in_bucket;
    tpi_store_release(&things->store, &things->bodies[slot]);
    things->bodies[slot] = (tpi_body){.form = TPI_BODY_GONE};
    things->reaches[slot] = NAN;
    stop_borrowing(things);
    if (++things->gaps > things->used / 2) close_slot_gaps(things);
    return true;
}

void tp_things_place(tp_things *things, tp_positions positions) {
    assert((positions.x && positions.y && positions.z) || !tp_things_count(things));
    if (things->gaps) close_slot_gaps(things);
    things->placed = positions;
    if (!positions.stride) things->placed.stride = sizeof(float);
    things->grid.current = false;
}
