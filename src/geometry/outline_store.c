/* A set's copies of its things' transforms and outlines, in one array that is reused, so that giving the same
 * polygons afresh each tick allocates nothing. A record is its owner's slot, its length in words, and the data. */
#include "base/memory.h"
#include "geometry/things.h"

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
    if (shape->type == TP_SHAPE_NONE) return 0;
    int data = outline_words(shape) + (shape->transform ? TRANSFORM_WORDS : 0);
    return data ? RECORD_HEAD + data : 0;
}

static bool has_long_outline(const tpi_body *body) {
    const tpi_flat *flat = &body->as.flat;
    return body->form == TPI_BODY_SHAPE && (flat->type == TP_SHAPE_POLYGON || flat->type == TP_SHAPE_PATH) &&
           flat->as.outline.count >= LONG_OUTLINE;
}

static uint32_t *record_of(const tp_things *things, int slot) {
    const tpi_body *body = &things->bodies[slot];
    if (body->form != TPI_BODY_SHAPE || !body->as.flat.stored) return NULL;
    return things->store.words + body->as.flat.stored - RECORD_HEAD;
}

static void close_store_gaps(tp_things *things) {
    uint32_t *words = things->store.words;
    int kept = 0;
    for (int at = 0; at < things->store.used;) {
        int length = (int)words[at + 1];
        if (words[at] != RECORD_UNOWNED) {
            things->bodies[words[at]].as.flat.stored = kept + RECORD_HEAD;
            memmove(words + kept, words + at, (size_t)length * sizeof *words);
            kept += length;
        }
        at += length;
    }
    things->store.used = kept;
    things->store.wasted = 0;
}

bool tpi_store_reserve(tp_things *things, const tp_shape *shape, tp_error *error) {
    int length = record_words(shape);
    if (things->store.used + length <= things->store.capacity) return true;
    if (things->store.wasted > things->store.used / 4) close_store_gaps(things);
    int needed = things->store.used + length;
    if (needed > STORE_LIMIT) return tp_fail(error, TP_ERROR_LIMIT, "shape", "a set's outlines take at most 2 GiB");
    uint32_t *words =
        tpi_reserve(&things->allocator, things->store.words, &things->store.capacity, needed, sizeof *words, error);
    if (words) things->store.words = words;
    return words != NULL;
}

void tpi_store_keep(tp_things *things, int slot, const tp_shape *shape) {
    int length = record_words(shape);
    if (!length) return;
    uint32_t *record = things->store.words + things->store.used;
    record[0] = (uint32_t)slot;
    record[1] = (uint32_t)length;
    if (shape->transform) memcpy(record + RECORD_HEAD, shape->transform, sizeof(tp_transform));
    int words = outline_words(shape);
    const void *outline = shape->type == TP_SHAPE_POLYGON ? (const void *)shape->points : shape->steps;
    if (words) memcpy(record + length - words, outline, (size_t)words * sizeof *record);
    things->bodies[slot].as.flat.stored = things->store.used + RECORD_HEAD;
    things->store.used += length;
    if (has_long_outline(&things->bodies[slot])) {
        things->store.long_outlines++;
        things->store.unprepared = true;
    }
}

void tpi_store_release(tp_things *things, int slot) {
    uint32_t *record = record_of(things, slot);
    if (!record) return;
    record[0] = RECORD_UNOWNED;
    things->store.wasted += (int)record[1];
    if (has_long_outline(&things->bodies[slot])) {
        tp_prepared_destroy(things->bodies[slot].as.flat.as.outline.prepared);
        things->store.long_outlines--;
    }
}

void tpi_store_follow(tp_things *things, int slot) {
    uint32_t *record = record_of(things, slot);
    if (record) record[0] = (uint32_t)slot;
}

void tpi_store_clear(tp_things *things) {
    for (int slot = 0; things->store.long_outlines > 0; slot++) tpi_store_release(things, slot);
    things->store.used = things->store.wasted = 0;
}

tp_shape tpi_store_shape(const tp_things *things, int slot) {
    const tpi_flat *flat = &things->bodies[slot].as.flat;
    const void *data = flat->stored ? things->store.words + flat->stored : NULL;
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

bool tpi_store_prepare(tp_things *things, tp_error *error) {
    for (int slot = 0; things->store.unprepared && slot < things->used; slot++) {
        tpi_body *body = &things->bodies[slot];
        if (!has_long_outline(body) || body->as.flat.as.outline.prepared) continue;
        tp_shape shape = tpi_store_shape(things, slot);
        body->as.flat.as.outline.prepared = tp_prepared_create(&shape, &things->allocator, error);
        if (!body->as.flat.as.outline.prepared) return false;
    }
    things->store.unprepared = false;
    return true;
}
