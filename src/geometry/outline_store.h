/* A set's copies of its things' transforms and outlines, in one array that is reused, so that giving the same
 * polygons afresh each tick allocates nothing. */
#ifndef TICKPOINT_GEOMETRY_OUTLINE_STORE_H
#define TICKPOINT_GEOMETRY_OUTLINE_STORE_H

#include "geometry/body.h"

typedef struct tpi_outline_store {
    uint32_t *words;
    int used, wasted, capacity;
    int long_outlines; /* with or without their index */
    bool unprepared;
} tpi_outline_store;

static inline bool tpi_needs_storing(const tp_shape *shape) {
    return shape->type == TP_SHAPE_POLYGON || shape->type == TP_SHAPE_PATH || (shape->type && shape->transform);
}

/* Makes room for a shape that needs storing. That may move the records of other bodies. */
bool tpi_store_reserve(tpi_outline_store *store, tpi_body *bodies, const tp_shape *shape, const tp_allocator *allocator,
                       tp_error *error);
void tpi_store_keep(tpi_outline_store *store, tpi_body *bodies, int slot, const tp_shape *shape);
void tpi_store_release(tpi_outline_store *store, const tpi_body *body);

/* Notes that a body has moved to this slot. */
void tpi_store_follow(tpi_outline_store *store, const tpi_body *bodies, int slot);
void tpi_store_clear(tpi_outline_store *store, const tpi_body *bodies);

/* Indexes the long outlines that have no index yet. */
bool tpi_store_prepare(tpi_outline_store *store, tpi_body *bodies, int count, const tp_allocator *allocator,
                       tp_error *error);

/* Returns a body's whole shape, which lasts until the store changes. */
tp_shape tpi_store_shape(const tpi_outline_store *store, const tpi_flat *flat);

#endif
