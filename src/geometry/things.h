/* A set of things. things.c keeps it, things_index.c builds its grid, and things_query.c searches it. */
#ifndef TICKPOINT_GEOMETRY_THINGS_H
#define TICKPOINT_GEOMETRY_THINGS_H

#include "geometry/outline_store.h"

/* Things by the cell that their middle is in. The outermost cells go on for ever. */
typedef struct tpi_thing_grid {
    bool current;
    float corner[2], cells_in_unit;
    double cell;
    int size[2];
    double margin;         /* the furthest that a thing reaches from its middle */
    float lowest, highest; /* of the things' feet */
    int *memory, capacity;
    int *heads, *next; /* a list of slots for each cell, which ends at -1 */
    int *loose;        /* slots that every query tries: large things, and then those changed since the build */
    int loose_count, large_count, loose_limit;
    int waste; /* how many changed things rounds of queries have had to try */
} tpi_thing_grid;

/* Slots are in the order of adding. A removed thing leaves a gap, until gaps are worth closing. */
struct tp_things {
    int used, gaps, capacity;
    tpi_body *bodies;
    float *put_at[3];      /* x, y and z */
    tp_positions placed;   /* those, or the game's */
    float *reaches;        /* how far a solid's footprint reaches from its foot; NaN for any other slot */
    int *buckets;          /* by a target's hash, the slot + 1 that begins a list; there is room for `capacity` */
    int bucket_count;      /* those in use: a power of two, and no fewer than `used` */
    int remembered;        /* slots whose targets from before the last clear are still in the buckets; or 0 */
    float tallest, widest; /* the greatest height and reach of a solid since the set was cleared */
    float widest_shape;    /* likewise, how far a shape reaches along x from its position */
    bool has_shapes;
    tpi_outline_store store;
    tpi_thing_grid grid;
    tp_allocator allocator;
};

static inline float tpi_coordinate(const float *first, size_t stride, int slot) {
    return *(const float *)(const void *)((const char *)first + (size_t)slot * stride);
}

static inline tp_vec3 tpi_position_in(const tp_positions *at, int slot) {
    return (tp_vec3){tpi_coordinate(at->x, at->stride, slot), tpi_coordinate(at->y, at->stride, slot),
                     tpi_coordinate(at->z, at->stride, slot)};
}

static inline tp_vec3 tpi_thing_position(const tp_things *things, int slot) {
    return tpi_position_in(&things->placed, slot);
}

#endif
