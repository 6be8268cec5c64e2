/* Seeded worlds that the benchmarks and the tests share. */
#ifndef TICKPOINT_BENCH_SCENES_H
#define TICKPOINT_BENCH_SCENES_H

#include <math.h>

#include <tickpoint/scene.h>

/* Returns a number from `low` to `high` that a float holds exactly, so that a peer is given the same. */
float scene_random(tp_random *random, double low, double high);

/* Fills `side` rows of `side` heights with hills up to about side / 16 high, and roughness down to single cells. */
void scene_hills(float *heights, int side, uint64_t seed);

/* Returns a ray that comes `degrees` down from a random bearing, and passes `target` after falling by `drop`. */
tp_ray scene_camera_ray(tp_random *random, tp_dvec3 target, double degrees, double drop);

/* Fills `count` vertices of a simple polygon like an island's coast, within 1,000 of the origin. */
void scene_coast(tp_vec2 *points, int count, uint64_t seed);

/* The nearer root of a*t*t + 2*b*t + c, or NaN. */
static inline double scene_nearer_root(double a, double b, double c) {
    return (-b - sqrt(b * b - a * c)) / a;
}

/* The peers' test of a capsule that stands on the origin: the distance at which a slanting ray enters it, or NaN. */
static inline double scene_capsule_entry(tp_ray ray, double radius, double height) {
    tp_dvec3 from = ray.origin;
    tp_dvec3 way = ray.direction;
    double a = way.x * way.x + way.z * way.z;
    double b = from.x * way.x + from.z * way.z;
    double c = from.x * from.x + from.z * from.z - radius * radius;
    double distance = scene_nearer_root(a, b, c);
    double y = from.y + distance * way.y;
    if (!(y < radius || y > height - radius)) return distance;
    double over_cap = from.y - (y < radius ? radius : height - radius);
    return scene_nearer_root(a + way.y * way.y, b + over_cap * way.y, c + over_cap * over_cap);
}

#endif
