/* Making a heightfield ready for rays, beside Embree's grid geometry at its fastest build. */
#include <math.h>
#include <stdlib.h>

#include "bench.h"
#include "embree_peer.h"
#include "scenes.h"

typedef struct build_race {
    tp_heightfield_desc desc;
    tp_heightfield *field;
    RTCDevice device;
    RTCScene scene;
    size_t our_bytes, their_bytes;
} build_race;

static void *allocate_counted(void *user, size_t size) {
    *(size_t *)user += size;
    return malloc(size);
}

static void free_counted(void *user, void *memory) {
    (void)user;
    free(memory);
}

static bool count_their_bytes(void *user, ssize_t bytes, bool after) {
    (void)after;
    *(size_t *)user += (size_t)bytes;
    return true;
}

static void release(build_race *race) {
    tp_heightfield_destroy(race->field);
    if (race->scene) rtcReleaseScene(race->scene);
}

/* Both sides start from data in their own form, so Embree's vertices are filled outside its time. They count in its
 * memory, as the game's heights count in ours. */
static void start_afresh(void *user) {
    build_race *race = user;
    release(race);
    unsigned short side = (unsigned short)race->desc.columns;
    race->our_bytes = (size_t)side * side * sizeof(float);
    RTCGeometry geometry = embree_vertices(race->device, RTC_GEOMETRY_TYPE_GRID, &race->desc);
    struct RTCGrid *grid = rtcSetNewGeometryBuffer(geometry, RTC_BUFFER_TYPE_GRID, 0, RTC_FORMAT_GRID, sizeof *grid, 1);
    *grid = (struct RTCGrid){.stride = side, .width = side, .height = side};
    race->scene = embree_scene(race->device, geometry, RTC_BUILD_QUALITY_LOW, RTC_SCENE_FLAG_NONE);
}

static void build_ours(void *user) {
    build_race *race = user;
    tp_error error = {0};
    race->field = tp_heightfield_create(&race->desc, &error);
    bench_require(race->field != NULL, &error);
}

static void build_theirs(void *user) {
    rtcCommitScene(((build_race *)user)->scene);
}

/* Embree splits a grid's cells along the other diagonal, so the two surfaces are compared on the cells' sides. */
static bool agree(void *user) {
    const build_race *race = user;
    tp_random random = tp_random_start(1, 0);
    int different = 0;
    for (int i = 0; i < 1000; i++) {
        double x = tp_random_between(&random, 1, race->desc.columns - 2);
        double z = scene_random(&random, 1, race->desc.rows - 2);
        tp_ray ray = {{x, 200, z}, {0, -1, (i % 3 - 1) / 512.0}};
        double distance = 0;
        bool hit = tp_heightfield_ray(race->field, &ray, &distance);
        ray.origin.x += 1.0 / 1024;
        different += !hit || fabs(embree_cast(race->scene, &ray).distance - distance) > 1.0 / TP_POINT_ONE;
    }
    return different <= 1;
}

void bench_ground_build(bench_run *run) {
    int side = run->quick ? 65 : 1025;
    float *heights = bench_allocate((size_t)side * (size_t)side, sizeof(float));
    scene_hills(heights, side, 1);
    build_race race = {.desc = {.heights = heights, .columns = side, .rows = side, .cell = 1},
                       .device = embree_start()};
    race.desc.allocator = (tp_allocator){allocate_counted, free_counted, &race.our_bytes};
    rtcSetDeviceMemoryMonitorFunction(race.device, count_their_bytes, &race.their_bytes);
    bench_measure(run, &(bench_race){.size = run->quick ? "65 by 65" : "1025 by 1025",
                                     .peer = "Embree, grid geometry",
                                     .target = 100,
                                     .operations = 1,
                                     .rounds = 11,
                                     .user = &race,
                                     .before = start_afresh,
                                     .ours = build_ours,
                                     .theirs = build_theirs,
                                     .agree = agree,
                                     .our_bytes = &race.our_bytes,
                                     .their_bytes = &race.their_bytes,
                                     .bytes_target = 5});
    release(&race);
    rtcReleaseDevice(race.device);
    free(heights);
}
