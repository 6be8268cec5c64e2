/* Seeded worlds that the benchmarks and the tests share. */
#ifndef TICKPOINT_BENCH_SCENES_H
#define TICKPOINT_BENCH_SCENES_H

#include <tickpoint/scene.h>

/* Returns a number from `low` to `high` that a float holds exactly, so that a peer is given the same. */
float scene_random(tp_random *random, double low, double high);

/* Fills `side` rows of `side` heights with hills up to about side / 16 high, and roughness down to single cells. */
void scene_hills(float *heights, int side, uint64_t seed);

/* Returns a ray that comes `degrees` down from a random bearing, and passes `target` after falling by `drop`. */
tp_ray scene_camera_ray(tp_random *random, tp_dvec3 target, double degrees, double drop);

/* Fills `count` vertices of a simple polygon like an island's coast, within 1,000 of the origin. */
void scene_coast(tp_vec2 *points, int count, uint64_t seed);

#endif
