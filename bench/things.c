/* A crowd of capsules that all move and are then picked, beside Embree's user geometry with refit.
 *
 * Each stays near its home, which keeps Embree's refitted tree as good as a new one. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "bench.h"
#include "embree_peer.h"
#include "scenes.h"

enum { MOST_RAYS = 100 };

static const float radius = 0.5f;
static const float height = 2;

typedef struct crowd_race {
    int count, ray_count;
    double side;
    tp_vec3 *homes;
    tp_vec3 *feet;    /* each side reads the game's positions in place, laid out as suits it: these for Embree, */
    float *x, *y, *z; /* and these for us */
    tp_things *things;
    RTCScene scene;
    tp_random random;
    tp_ray rays[MOST_RAYS];
    embree_hit ours[MOST_RAYS], theirs[MOST_RAYS];
} crowd_race;

static void bound_capsule(const struct RTCBoundsFunctionArguments *args) {
    tp_vec3 foot = ((const tp_vec3 *)args->geometryUserPtr)[args->primID];
    *args->bounds_o = (struct RTCBounds){foot.x - radius, foot.y,          foot.z - radius, 0,
                                         foot.x + radius, foot.y + height, foot.z + radius, 0};
}

static void intersect_capsule(const struct RTCIntersectFunctionNArguments *args) {
    struct RTCRayHit *cast = (struct RTCRayHit *)args->rayhit;
    tp_vec3 foot = ((const tp_vec3 *)args->geometryUserPtr)[args->primID];
    tp_dvec3 from = {(double)cast->ray.org_x - foot.x, (double)cast->ray.org_y - foot.y,
                     (double)cast->ray.org_z - foot.z};
    tp_dvec3 way = {cast->ray.dir_x, cast->ray.dir_y, cast->ray.dir_z};
    double distance = scene_capsule_entry((tp_ray){from, way}, radius, height);
    if (!(distance >= 0 && distance < cast->ray.tfar)) return;
    cast->ray.tfar = (float)distance;
    cast->hit.primID = args->primID;
    cast->hit.geomID = args->geomID;
}

static tp_vec3 random_place(crowd_race *race, tp_vec3 corner, double side) {
    corner.x += scene_random(&race->random, 0, side);
    corner.z += scene_random(&race->random, 0, side);
    return corner;
}

static void move_and_aim(void *user) {
    crowd_race *race = user;
    for (int i = 0; i < race->count; i++) {
        tp_vec3 foot = race->feet[i] = random_place(race, race->homes[i], 0.5);
        race->x[i] = foot.x;
        race->y[i] = foot.y;
        race->z[i] = foot.z;
    }
    for (int i = 0; i < race->ray_count; i++) {
        /* Every other ray is aimed at somebody, as a player's are. */
        tp_vec3 at = tp_random_next(&race->random) & 1
                         ? race->feet[tp_random_between(&race->random, 0, race->count - 1)]
                         : random_place(race, (tp_vec3){0}, race->side);
        double degrees = scene_random(&race->random, 10, 60);
        race->rays[i] = scene_camera_ray(&race->random, (tp_dvec3){at.x, at.y + 1, at.z}, degrees, 30);
    }
}

static void pick_ours(void *user) {
    crowd_race *race = user;
    tp_things_place(race->things, (tp_positions){race->x, race->y, race->z});
    if (race->ray_count > 1) tp_things_prepare(race->things, NULL);
    for (int i = 0; i < race->ray_count; i++) {
        tp_thing_hit hit;
        bool found = tp_things_ray(race->things, &race->rays[i], INFINITY, &hit);
        race->ours[i] = found ? (embree_hit){(int)hit.target.number, hit.distance} : (embree_hit){-1, 0};
    }
}

static void pick_theirs(void *user) {
    crowd_race *race = user;
    rtcCommitGeometry(rtcGetGeometry(race->scene, 0));
    rtcCommitScene(race->scene);
    for (int i = 0; i < race->ray_count; i++) race->theirs[i] = embree_cast(race->scene, &race->rays[i]);
}

/* Two capsules can be at one distance as far as Embree's floats tell, and then either is right. */
static bool agree(void *user) {
    const crowd_race *race = user;
    for (int i = 0; i < race->ray_count; i++) {
        double apart = fabs(race->ours[i].distance - race->theirs[i].distance);
        if (apart > (race->ours[i].primitive == race->theirs[i].primitive ? 1e-3 : 2e-5)) return false;
    }
    return true;
}

static void gather_crowd(crowd_race *race, RTCDevice device) {
    tp_error error = {0};
    race->homes = bench_allocate((size_t)race->count * 2, sizeof(tp_vec3));
    race->feet = race->homes + race->count;
    race->x = bench_allocate((size_t)race->count * 3, sizeof(float));
    race->y = race->x + race->count;
    race->z = race->y + race->count;
    race->things = tp_things_create(NULL, &error);
    bench_require(race->things != NULL, &error);
    tp_thing thing = {.target.kind = tp_kind_named("unit"), .solid = {TP_SOLID_CAPSULE, radius, height}};
    for (int i = 0; i < race->count; i++) {
        thing.target.number = (uint32_t)i;
        thing.position = race->homes[i] = random_place(race, (tp_vec3){0}, race->side);
        bench_require(tp_things_put(race->things, &thing, &error), &error);
    }
    RTCGeometry geometry = rtcNewGeometry(device, RTC_GEOMETRY_TYPE_USER);
    rtcSetGeometryBuildQuality(geometry, RTC_BUILD_QUALITY_REFIT);
    rtcSetGeometryUserPrimitiveCount(geometry, (unsigned)race->count);
    rtcSetGeometryUserData(geometry, race->feet);
    rtcSetGeometryBoundsFunction(geometry, bound_capsule, NULL);
    rtcSetGeometryIntersectFunction(geometry, intersect_capsule);
    race->scene = embree_scene(device, geometry, RTC_BUILD_QUALITY_LOW, RTC_SCENE_FLAG_DYNAMIC);
}

static void race_crowds(bench_run *run, int ray_count, double target) {
    RTCDevice device = embree_start();
    for (int count = 10000; count <= (run->quick ? 10000 : 100000); count *= 10) {
        crowd_race race = {.count = count, .ray_count = ray_count, .side = 4 * sqrt(count)};
        gather_crowd(&race, device);
        char size[32];
        snprintf(size, sizeof size, "%d capsules", count);
        bench_measure(run, &(bench_race){.size = size,
                                         .peer = "Embree, user geometry with refit",
                                         .target = target,
                                         .operations = 1,
                                         .rounds = 101,
                                         .user = &race,
                                         .before = move_and_aim,
                                         .ours = pick_ours,
                                         .theirs = pick_theirs,
                                         .agree = agree});
        rtcReleaseScene(race.scene);
        tp_things_destroy(race.things);
        free(race.homes);
        free(race.x);
    }
    rtcReleaseDevice(device);
}

void bench_things_1_ray(bench_run *run) {
    race_crowds(run, 1, 30);
}

void bench_things_100_rays(bench_run *run) {
    race_crowds(run, MOST_RAYS, 4);
}
