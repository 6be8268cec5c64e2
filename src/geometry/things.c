/* Keeps a set of things in order, and finds them by target. */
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
    tpi_store_clear(things);
    tp_free(&things->allocator, things->store.words);
    tp_free(&things->allocator, things->grid.memory);
    tp_free(&things->allocator, things->bodies);
    tp_free(&things->allocator, things);
}

int tp_things_count(const tp_things *things) {
    return things->count;
}

/* Returns the table's entry for a target, or else the one that it should take. The entry of a removed thing stays, so
 * that searches go on past it, until another takes it. */
static int *find_table_entry(const tp_things *things, tp_target target) {
    uint64_t key = ((uint64_t)target.kind.hash << 32 | target.number) * UINT64_C(0x9e3779b97f4a7c15);
    size_t mask = (size_t)things->table_size - 1;
    int *vacant = NULL;
    for (size_t at = (size_t)((key >> 32) * (uint64_t)things->table_size >> 32);; at = (at + 1) & mask) {
        int *entry = &things->table[at];
        if (!*entry) return vacant ? vacant : entry;
        const tpi_body *body = &things->bodies[*entry - 1];
        if (tp_same_target(body->target, target)) return entry;
        if (!vacant && body->form == TPI_BODY_GONE) vacant = entry;
    }
}

static int slot_of_target(const tp_things *things, tp_target target) {
    if (!things->count || !target.kind.hash) return -1;
    int slot = *find_table_entry(things, target) - 1;
    return slot >= 0 && things->bodies[slot].form != TPI_BODY_GONE ? slot : -1;
}

/* Only as much of the table is used as the slots need, so that a set which was once large isn't slow for ever. */
static void rebuild_table(tp_things *things, int slots) {
    things->table_size = FEWEST_SLOTS;
    while (things->table_size < 2 * slots) things->table_size *= 2;
    memset(things->table, 0, (size_t)things->table_size * sizeof(int));
    for (int slot = 0; slot < things->used; slot++) {
        tp_target target = things->bodies[slot].target;
        if (target.kind.hash) *find_table_entry(things, target) = slot + 1;
    }
}

static void stop_borrowing(tp_things *things) {
    if (things->placed.x != things->put_at[0]) things->grid.current = false;
    things->placed = (tp_positions){things->put_at[0], things->put_at[1], things->put_at[2], sizeof(float)};
}

void tp_things_clear(tp_things *things) {
    int had = things->used;
    tpi_store_clear(things);
    things->count = things->used = 0;
    things->tallest = things->widest = 0;
    things->has_shapes = false;
    things->grid.current = false;
    if (things->capacity) rebuild_table(things, had);
}

static void close_slot_gaps(tp_things *things) {
    int kept = 0;
    for (int slot = 0; slot < things->used; slot++) {
        if (things->bodies[slot].form == TPI_BODY_GONE) continue;
        things->bodies[kept] = things->bodies[slot];
        for (int axis = 0; axis < 3; axis++) things->put_at[axis][kept] = things->put_at[axis][slot];
        things->reaches[kept] = things->reaches[slot];
        tpi_store_follow(things, kept++);
    }
    things->used = kept;
    things->grid.current = false;
    rebuild_table(things, kept);
}

/* The arrays share one block, so growing either works or changes nothing. */
static bool grow_slots(tp_things *things, tp_error *error) {
    size_t capacity = things->capacity ? (size_t)things->capacity * 2 : FEWEST_SLOTS;
    size_t slot_size = sizeof(tpi_body) + 4 * sizeof(float) + 2 * sizeof(int);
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
    things->table = (void *)floats;
    things->table_size = 0;
    things->capacity = (int)capacity;
    return true;
}

/* Returns a new slot at the end of the order, or -1. */
static int append_slot(tp_things *things, tp_target target, tp_error *error) {
    if (things->count == TP_MAX_THINGS) {
        tp_fail(error, TP_ERROR_LIMIT, NULL, "a set has at most %d things", TP_MAX_THINGS);
        return -1;
    }
    if (things->used == things->capacity && things->used - things->count > things->used / 4) close_slot_gaps(things);
    if (things->used == things->capacity && !grow_slots(things, error)) return -1;
    if (things->table_size < 2 * (things->used + 1)) rebuild_table(things, things->used + 1);
    if (target.kind.hash) *find_table_entry(things, target) = things->used + 1;
    things->count++;
    return things->used++;
}

bool tp_things_put(tp_things *things, const tp_thing *thing, tp_error *error) {
    tpi_body body;
    float reach;
    if (!tpi_body_make(thing, &body, &reach, error) || !tpi_store_reserve(things, &thing->shape, error)) return false;
    int slot = slot_of_target(things, body.target);
    if (slot >= 0) {
        tpi_store_release(things, slot);
    } else {
        slot = append_slot(things, body.target, error);
        if (slot < 0) return false;
    }
    things->bodies[slot] = body;
    things->put_at[0][slot] = thing->position.x;
    things->put_at[1][slot] = thing->position.y;
    things->put_at[2][slot] = thing->position.z;
    things->reaches[slot] = reach;
    if (tpi_body_is_solid(&body)) {
        things->tallest = tpi_higher(body.as.solid.height, things->tallest);
        things->widest = tpi_higher(reach, things->widest);
    } else {
        things->has_shapes = true;
    }
    stop_borrowing(things);
    tpi_store_keep(things, slot, &thing->shape);
    tpi_grid_note_change(&things->grid, slot);
    return true;
}

bool tp_things_remove(tp_things *things, tp_target target) {
    int slot = slot_of_target(things, target);
    if (slot < 0) return false;
    tpi_store_release(things, slot);
    things->bodies[slot] = (tpi_body){.form = TPI_BODY_GONE};
    things->reaches[slot] = NAN;
    stop_borrowing(things);
    if (--things->count < things->used / 2) close_slot_gaps(things);
    return true;
}

void tp_things_place(tp_things *things, tp_positions positions) {
    assert((positions.x && positions.y && positions.z) || !things->count);
    if (things->used > things->count) close_slot_gaps(things);
    things->placed = positions;
    if (!positions.stride) things->placed.stride = sizeof(float);
    things->grid.current = false;
}
