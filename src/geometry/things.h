#ifndef TICKPOINT_GEOMETRY_THINGS_H
#define TICKPOINT_GEOMETRY_THINGS_H

#include <tickpoint/things.h>

#include "geometry/shape.h"

/* A sphere is kept as a capsule. */
typedef enum tpi_body_form { TPI_BODY_GONE, TPI_BODY_SHAPE, TPI_BODY_CAPSULE, TPI_BODY_BOX } tpi_body_form;

typedef struct tpi_solid {
    float height;
    float half_width, half_depth; /* a capsule's radius, twice */
    tp_dvec2 turn;
} tpi_solid;

typedef struct tpi_flat {
    tp_vec2 low, high; /* a box that holds it, from its position */
    union {
        tp_rect rect;
        tp_circle circle;
        const tp_prepared *prepared; /* the game's */
        struct {
            tp_prepared *prepared; /* the set's own, for a long outline */
            int count;
        } outline;
    } as;
    int stored; /* where its transform and outline are in the store; 0 for nowhere */
    uint8_t type, fill;
    bool transformed;
} tpi_flat;

/* All of a thing but its position. */
typedef struct tpi_body {
    tp_target target;
    uint8_t form;
    bool inert;
    union {
        tpi_solid solid;
        tpi_flat flat;
    } as;
} tpi_body;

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
    int count, used, capacity;
    tpi_body *bodies;
    float *put_at[3];      /* x, y and z */
    tp_positions placed;   /* those, or the game's */
    float *reaches;        /* how far a solid's shadow reaches from its foot; NaN for any other slot */
    int *table;            /* slot + 1 by the target's hash, with room for twice the capacity */
    int table_size;        /* the part in use, a power of two */
    float tallest, widest; /* the greatest height and reach since the set was cleared */
    bool has_shapes;       /* likewise */
    struct {
        uint32_t *words;
        int used, wasted, capacity;
        int long_outlines; /* with or without their index */
        bool unprepared;
    } store;
    tpi_thing_grid grid;
    tp_allocator allocator;
};

static inline bool tpi_body_is_solid(const tpi_body *body) {
    return body->form >= TPI_BODY_CAPSULE;
}

static inline float tpi_coordinate(const float *first, size_t stride, int slot) {
    return *(const float *)(const void *)((const char *)first + (size_t)slot * stride);
}

static inline tp_vec3 tpi_thing_position(const tp_things *things, int slot) {
    const tp_positions *at = &things->placed;
    return (tp_vec3){tpi_coordinate(at->x, at->stride, slot), tpi_coordinate(at->y, at->stride, slot),
                     tpi_coordinate(at->z, at->stride, slot)};
}

/* bodies.c */

bool tpi_body_make(const tp_thing *thing, tpi_body *body, float *reach, tp_error *error);
tp_dvec3 tpi_thing_middle(const tp_things *things, int slot);

/* The distance at which a ray's line enters a solid, or NaN. The origin is from the solid's foot. */
double tpi_body_entry(const tpi_body *body, const tp_ray *ray);

/* outline_store.c */

bool tpi_store_reserve(tp_things *things, const tp_shape *shape, tp_error *error);
void tpi_store_keep(tp_things *things, int slot, const tp_shape *shape);
void tpi_store_release(tp_things *things, int slot);
void tpi_store_follow(tp_things *things, int slot);
void tpi_store_clear(tp_things *things);
bool tpi_store_prepare(tp_things *things, tp_error *error);
tp_shape tpi_store_shape(const tp_things *things, int slot);

/* things_grid.c */

void tpi_grid_note_change(tpi_thing_grid *grid, int slot);

#endif
