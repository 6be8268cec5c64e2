/* Camera rays on a heightfield, beside Embree's best tree of the same triangles. */
#include <math.h>
#include <stdlib.h>

#include "bench.h"
#include "embree_peer.h"
#include "scenes.h"

enum { RAYS = 20000 };

typedef struct ground_race {
    tp_heightfield *field;
    RTCScene scene;
    int side;
    double degrees;
    tp_random random;
    tp_ray rays[RAYS];
    double ours[RAYS], theirs[RAYS]; /* 0 for a miss */
} ground_race;

static void aim(void *user) {
    ground_race *race = user;
    for (int i = 0; i < RAYS; i++) {
        tp_dvec3 target = {0};
        target.x = scene_random(&race->random, 0, race->side - 1);
        target.z = scene_random(&race->random, 0, race->side - 1);
        race->rays[i] = scene_camera_ray(&race->random, target, race->degrees, race->side / 12.0);
    }
}

static void cast_ours(void *user) {
    ground_race *race = user;
    for (int i = 0; i < RAYS; i++) {
        if (!tp_heightfield_ray(race->field, &race->rays[i], &race->ours[i])) race->ours[i] = 0;
    }
}

static void cast_theirs(void *user) {
    ground_race *race = user;
    for (int i = 0; i < RAYS; i++) race->theirs[i] = embree_cast(race->scene, &race->rays[i]).distance;
}

/* Embree's fast mode works in floats and isn't watertight, so a rare ray that grazes a ridge or an edge differs. */
static bool agree(void *user) {
    const ground_race *race = user;
    int different = 0;
    for (int i = 0; i < RAYS; i++) different += fabs(race->ours[i] - race->theirs[i]) > 1.0 / TP_POINT_ONE;
    return different <= RAYS / 2000;
}

void bench_ground_ray(bench_run *run) {
    ground_race *race = bench_allocate(1, sizeof *race);
    race->side = run->quick ? 65 : 1025;
    float *heights = bench_allocate((size_t)race->side * (size_t)race->side, sizeof(float));
    scene_hills(heights, race->side, 1);
    tp_heightfield_desc desc = {.heights = heights, .columns = race->side, .rows = race->side, .cell = 1};
    tp_error error = {0};
    race->field = tp_heightfield_create(&desc, &error);
    bench_require(race->field != NULL, &error);
    RTCDevice device = embree_start();
    race->scene = embree_scene(device, embree_triangles(device, &desc), RTC_BUILD_QUALITY_HIGH, RTC_SCENE_FLAG_NONE);
    rtcCommitScene(race->scene);

    for (int low = 0; low < 2; low++) {
        race->degrees = low ? 10 : 45;
        bench_measure(run, &(bench_race){.size = low ? "10 degrees down" : "45 degrees down",
                                         .peer = "Embree, triangles",
                                         .target = 1.5,
                                         .operations = RAYS,
                                         .user = race,
                                         .before = aim,
                                         .ours = cast_ours,
                                         .theirs = cast_theirs,
                                         .agree = agree});
    }
    rtcReleaseScene(race->scene);
    rtcReleaseDevice(device);
    tp_heightfield_destroy(race->field);
    free(heights);
    free(race);
}
