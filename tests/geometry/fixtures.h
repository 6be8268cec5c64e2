/* What the geometry tests share. */
#ifndef TICKPOINT_TEST_GEOMETRY_FIXTURES_H
#define TICKPOINT_TEST_GEOMETRY_FIXTURES_H

#include "test.h"

#include <math.h>

#include "scenes.h"

#define COUNT(array) ((int)(sizeof(array) / sizeof((array)[0])))

/* cmocka's own compares floats, which are too coarse here. */
#define assert_near(actual, expected, tolerance)                                                                       \
    do {                                                                                                               \
        double got = (actual);                                                                                         \
        double wanted = (expected);                                                                                    \
        if (!(fabs(got - wanted) <= (tolerance))) fail_msg("%s is %.12g, not %.12g", #actual, got, wanted);            \
    } while (0)

static inline tp_target unit(int number) {
    return (tp_target){tp_kind_named("unit"), (uint32_t)number};
}

static inline void put(tp_things *things, tp_thing thing) {
    tp_error error = {0};
    if (!tp_things_put(things, &thing, &error)) fail_msg("%s: %s", error.place, error.message);
}

static inline tp_thing capsule(int number, float x, float y, float z) {
    return (tp_thing){unit(number), {x, y, z}, .solid = {TP_SOLID_CAPSULE, 0.5f, 2}};
}

static inline tp_thing card(int number, tp_rect rect, float z) {
    return (tp_thing){unit(number), {0, 0, z}, {TP_SHAPE_RECT, rect}};
}

/* The number of the thing at a point, or -1. */
static inline int number_at(const tp_things *things, double x, double y) {
    tp_thing_hit hit;
    return tp_things_at(things, x, y, &hit) ? (int)hit.target.number : -1;
}

static inline int number_on(const tp_things *things, tp_ray ray) {
    tp_thing_hit hit;
    return tp_things_ray(things, &ray, INFINITY, &hit) ? (int)hit.target.number : -1;
}

static inline tp_vec2 random_vec2(tp_random *random, double low, double high) {
    float x = scene_random(random, low, high);
    return (tp_vec2){x, scene_random(random, low, high)};
}

static inline tp_dvec3 random_dvec3(tp_random *random, double low, double high) {
    tp_vec2 flat = random_vec2(random, low, high);
    return (tp_dvec3){flat.x, flat.y, scene_random(random, low, high)};
}

/* A point of a small lattice, where vertices, edges and points often coincide. */
static inline tp_vec2 lattice_vec2(tp_random *random, int side) {
    float x = (float)tp_random_between(random, 0, side);
    return (tp_vec2){x, (float)tp_random_between(random, 0, side)};
}

/* A path of every verb, within about 0 to 100. */
static inline void random_path(tp_random *random, tp_path_step *steps, int count) {
    for (int i = 0; i < count; i++) {
        tp_path_step *step = &steps[i];
        step->verb = (tp_path_verb)tp_random_between(random, TP_PATH_MOVE, TP_PATH_CLOSE);
        step->to = random_vec2(random, 0, 100);
        step->control[0] = random_vec2(random, 0, 100);
        step->control[1] = random_vec2(random, 0, 100);
        step->arc.centre = random_vec2(random, 20, 80);
        step->arc.radius = scene_random(random, 0, 40);
        step->arc.start = scene_random(random, -400, 400);
        step->arc.sweep = scene_random(random, -360, 360);
    }
}

static inline tp_transform random_transform(tp_random *random) {
    tp_vec2 lean = random_vec2(random, -0.6, 0.6);
    tp_vec2 move = random_vec2(random, -10, 10);
    return (tp_transform){1.2f, lean.x, lean.y, 0.7f, move.x, move.y};
}

#endif
