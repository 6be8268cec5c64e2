#ifndef TICKPOINT_GEOMETRY_THINGS_H
#define TICKPOINT_GEOMETRY_THINGS_H

#include <tickpoint/things.h>

#include "geometry/shape.h"

/* A sphere is kept as a capsule. */
typedef enum tpi_form { TPI_FORM_GONE, TPI_FORM_SHAPE, TPI_FORM_CAPSULE, TPI_FORM_BOX } tpi_form;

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
    double corner[2], cell;
    int size[2];
    double margin;          /* the furthest that a thing reaches from its middle */
    double lowest, highest; /* of the things' feet */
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
    tp_vec3 *positions;
    float *reaches; /* how far a solid's shadow reaches from its foot; NaN for any other slot */
    int *table;     /* slot + 1 by the target's hash, with room for twice the capacity */
    int table_size; /* the part in use, a power of two */
    float tallest;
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
    return body->form >= TPI_FORM_CAPSULE;
}

/* bodies.c */

bool tpi_body_make(const tp_thing *thing, tpi_body *body, float *reach, tp_error *error);
tp_dvec3 tpi_thing_middle(const tp_things *things, int slot);

/* The distance at which a ray's line enters a solid, or NaN. The origin is from the solid's foot. */
double tpi_body_entry(const tpi_body *body, tp_ray ray);

/* outline_store.c */

bool tpi_store_reserve(tp_things *things, const tp_shape *shape, tp_error *error);
void tpi_store_keep(tp_things *things, int slot, const tp_shape *shape);
void tpi_store_release(tp_things *things, int slot);
void tpi_store_follow(tp_things *things, int slot);
void tpi_store_clear(tp_things *things);
bool tpi_store_prepare(tp_things *things, tp_error *error);
tp_shape tpi_store_shape(const tp_things *things, int slot);

/* things_query.c */

/* A search for the best thing on a ray. In 2D the ray stands upright on the point. */
typedef struct tpi_thing_search {
    const tp_things *things;
    tp_ray ray;
    double limit; /* falls to the distance of the best so far */
    int best;
    bool flat;
} tpi_thing_search;

void tpi_search_try(tpi_thing_search *search, int slot);

/* things_grid.c */

void tpi_grid_note_change(tpi_thing_grid *grid, int slot);
void tpi_grid_search(const tpi_thing_grid *grid, tpi_thing_search *search);

#endif
