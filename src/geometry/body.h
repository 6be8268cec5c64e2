/* What a set keeps of one thing. */
#ifndef TICKPOINT_GEOMETRY_BODY_H
#define TICKPOINT_GEOMETRY_BODY_H

#include <tickpoint/things.h>

#include "geometry/shape.h"

/* A sphere is kept as a capsule. */
typedef enum tpi_body_form { TPI_BODY_GONE, TPI_BODY_SHAPE, TPI_BODY_CAPSULE, TPI_BODY_BOX } tpi_body_form;

typedef struct tpi_solid {
    float height;
    float half_width, half_depth; /* a capsule's radius, twice */
    float yaw;
} tpi_solid;

typedef struct tpi_flat {
    tp_vec2 middle, half; /* of a box that holds it, from its position */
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
    int next_in_bucket; /* a slot + 1, or 0 */
    uint8_t form;
    bool inert;
    union {
        tpi_solid solid;
        tpi_flat flat;
    } as;
} tpi_body;

static inline bool tpi_body_is_solid(const tpi_body *body) {
    return body->form >= TPI_BODY_CAPSULE;
}

static inline tp_dvec3 tpi_solid_middle(const tpi_solid *solid, tp_vec3 foot) {
    return (tp_dvec3){foot.x, foot.y + solid->height / 2.0, foot.z};
}

static inline tp_dvec3 tpi_flat_middle(const tpi_flat *flat, tp_vec3 at) {
    return (tp_dvec3){(double)at.x + flat->middle.x, (double)at.y + flat->middle.y, 0};
}

#endif
