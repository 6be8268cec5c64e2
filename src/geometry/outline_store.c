/* A record is its owner's slot, its length in words, and the data. */
#include "geometry/outline_store.h"

#include "base/memory.h"

enum {
    RECORD_HEAD = 2,
    TRANSFORM_WORDS = sizeof(tp_transform) / sizeof(uint32_t),
    STORE_LIMIT = 1 << 29,
    LONG_OUTLINE = 512 /* from this many vertices, preparing the set prepares the outline too */
};

#define RECORD_UNOWNED UINT32_MAX

static int outline_words(const tp_shape *shape) {
    size_t item = shape->type == TP_SHAPE_POLYGON ? sizeof(tp_vec2) : sizeof(tp_path_step);
    bool outline = shape->type == TP_SHAPE_POLYGON || shape->type == TP_SHAPE_PATH;
    return outline ? shape->count * (int)(item / sizeof(uint32_t)) : 0;
}

static int record_words(const tp_shape *shape) {
    return RECORD_HEAD + outline_words(shape) + (shape->transform ? TRANSFORM_WORDS : 0);
}

static bool has_long_outline(const tpi_body *body) {
    const tpi_flat *flat = &body->as.flat;
    return body->form == TPI_BODY_SHAPE && (flat->type == TP_SHAPE_POLYGON || flat->type == TP_SHAPE_PATH) &&
           flat->as.outline.count >= LONG_OUTLINE;
}

static uint32_t *record_of(const tpi_outline_store *store, const tpi_body *body) {
    if (body->form != TPI_BODY_SHAPE || !body->as.flat.stored) return NULL;
    return store->words + body->as.flat.stored - RECORD_HEAD;
}

static void close_store_gaps(tpi_outline_store *store, tpi_body *bodies) {
    uint32_t *words = store->words;
    int kept = 0;
    for (int at = 0; at < store->used;) {
        int length = (int)words[at + 1];
        if (words[at] != RECORD_UNOWNED) {
            bodies[words[at]].as.flat.stored = kept + RECORD_HEAD;
            memmove(words + kept, words + at, (size_t)length * sizeof *words);
            kept += length;
        }
        at += length;
    }
    store->used = kept;
    store->wasted = 0;
}

bool tpi_store_reserve(tpi_outline_store *store, tpi_body *bodies, const tp_shape *shape, const tp_allocator *allocator,
                       tp_error *error) {
    int length = record_words(shape);
    if (store->used + length <= store->capacity) return true;
    if (store->wasted > store->used / 4) close_store_gaps(store, bodies);
    int needed = store->used + length;
    if (needed > STORE_LIMIT) return tp_fail(error, TP_ERROR_LIMIT, "shape", "a set's outlines take at most 2 GiB");
    uint32_t *words = tpi_reserve(allocator, store->words, &store->capacity, needed, sizeof *words, error);
    if (words) store->words = words;
    return words != NULL;
}

void tpi_store_keep(tpi_outline_store *store, tpi_body *bodies, int slot, const tp_shape *shape) {
    int length = record_words(shape);
    uint32_t *record = store->words + store->used;
    record[0] = (uint32_t)slot;
    record[1] = (uint32_t)length;
    if (shape->transform) memcpy(record + RECORD_HEAD, shape->transform, sizeof(tp_transform));
    int words = outline_words(shape);
    const void *outline = shape->type == TP_SHAPE_POLYGON ? (const void *)shape->points : shape->steps;
    if (words) memcpy(record + length - words, outline, (size_t)words * sizeof *record);
    bodies[slot].as.flat.stored = store->used + RECORD_HEAD;
    store->used += length;
    if (has_long_outline(&bodies[slot])) {
        store->long_outlines++;
        store->unprepared = true;
    }
}

void tpi_store_release(tpi_outline_store *store, const tpi_body *body) {
    uint32_t *record = record_of(store, body);
    if (!record) return;
    record[0] = RECORD_UNOWNED;
    store->wasted += (int)record[1];
    if (has_long_outline(body)) {
        tp_prepared_destroy(body->as.flat.as.outline.prepared);
        store->long_outlines--;
    }
}

void tpi_store_follow(tpi_outline_store *store, const tpi_body *bodies, int slot) {
    uint32_t *record = record_of(store, &bodies[slot]);
    if (record) record[0] = (uint32_t)slot;
}

void tpi_store_clear(tpi_outline_store *store, const tpi_body *bodies) {
    for (int slot = 0; store->long_outlines > 0; slot++) tpi_store_release(store, &bodies[slot]);
    store->used = store->wasted = 0;
}

tp_shape tpi_store_shape(const tpi_outline_store *store, const tpi_flat *flat) {
    const void *data = flat->stored ? store->words + flat->stored : NULL;
    tp_shape shape = {.type = flat->type, .fill = flat->fill, .transform = flat->transformed ? data : NULL};
    switch (shape.type) {
    case TP_SHAPE_RECT: shape.rect = flat->as.rect; break;
    case TP_SHAPE_CIRCLE: shape.circle = flat->as.circle; break;
    case TP_SHAPE_PREPARED: shape.prepared = flat->as.prepared; break;
    default:
        if (flat->as.outline.prepared) return (tp_shape){TP_SHAPE_PREPARED, .prepared = flat->as.outline.prepared};
        if (flat->transformed) data = shape.transform + 1;
        shape.points = data;
        shape.steps = data;
        shape.count = flat->as.outline.count;
        break;
    }
    return shape;
}

bool tpi_store_prepare(tpi_outline_store *store, tpi_body *bodies, int count, const tp_allocator *allocator,
                       tp_error *error) {
    for (int slot = 0; store->unprepared && slot < count; slot++) {
        tpi_body *body = &bodies[slot];
        if (!has_long_outline(body) || body->as.flat.as.outline.prepared) continue;
        tp_shape shape = tpi_store_shape(store, &body->as.flat);
        body->as.flat.as.outline.prepared = tp_prepared_create(&shape, allocator, error);
        if (!body->as.flat.as.outline.prepared) return false;
    }
    store->unprepared = false;
    return true;
}
