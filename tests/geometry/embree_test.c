/* Ground and capsule rays against Embree, whose answers come from its own triangles and round curves. */
#include "fixtures.h"

#include "embree_peer.h"

enum { SIDE = 150, CAPSULES = 2000 };

static RTCScene robust_scene(RTCDevice device, RTCGeometry geometry) {
    RTCScene scene = embree_scene(device, geometry, RTC_BUILD_QUALITY_MEDIUM, RTC_SCENE_FLAG_ROBUST);
    rtcCommitScene(scene);
    return scene;
}

/* Whether Embree gives our distance, for the ray or for one a float's rounding away, as a grazing ray needs. */
static bool embree_agrees(RTCScene scene, tp_ray ray, double distance) {
    const double nudges[] = {0, 2e-4, -2e-4};
    double least = INFINITY;
    double most = -INFINITY;
    for (int i = 0; i < 27 && !(distance >= least - 2e-3 && distance <= most + 2e-3); i++) {
        tp_ray nudged = {{ray.origin.x + nudges[i % 3], ray.origin.y + nudges[i / 3 % 3], ray.origin.z + nudges[i / 9]},
                         ray.direction};
        embree_hit hit = embree_cast(scene, &nudged);
        least = fmin(least, hit.primitive < 0 ? 1e9 : hit.distance);
        most = fmax(most, hit.primitive < 0 ? 1e9 : hit.distance);
    }
    return distance >= least - 2e-3 && distance <= most + 2e-3;
}

static tp_ray ground_ray(tp_random *random, const tp_heightfield_desc *ground, int kind) {
    tp_vec2 cell = kind < 3 ? random_vec2(random, -5, SIDE + 5) : lattice_vec2(random, SIDE - 1);
    tp_dvec3 at = {ground->origin.x + cell.x * ground->cell, scene_random(random, -8, 8),
                   ground->origin.y + cell.y * ground->cell};
    double rise = scene_random(random, -0.3, 0.1);
    double way = tp_random_next(random) & 1 ? 1 : -1;
    switch (kind) {
    case 0: return scene_camera_ray(random, at, scene_random(random, 2, 80), 20);
    case 1: return (tp_ray){at, random_dvec3(random, -1, 1)}; /* from below the peaks, and under the ground */
    case 2:
    case 3: return (tp_ray){{at.x, 30 * way, at.z}, {0, -way, 0}};
    case 4: return (tp_ray){at, {way, rise, 0}};
    case 5: return (tp_ray){at, {0, rise, way}};
    case 6: return (tp_ray){at, {way, rise, way}};
    default: return (tp_ray){at, {way, 0, -way}};
    }
}

TEST(ground_rays_agree_with_embree) {
    static float heights[SIDE * SIDE];
    RTCDevice device = embree_start();
    tp_random random = tp_random_start(1, 0);
    for (int round = 0; round < 3; round++) {
        scene_hills(heights, SIDE, (uint64_t)round);
        for (int i = 0; i < 300 * round; i++) heights[tp_random_between(&random, 0, COUNT(heights) - 1)] += 9;
        tp_heightfield_desc desc = {heights, SIDE, SIDE - 37 * round, .cell = 0.5 * (round + 1), .origin = {-30, 7}};
        tp_heightfield *field = tp_heightfield_create(&desc, NULL);
        RTCScene scene = robust_scene(device, embree_triangles(device, &desc));
        int hits = 0;
        for (int i = 0; i < 60000; i++) {
            tp_ray ray = ground_ray(&random, &desc, i % 8);
            double distance = 1e9;
            hits += tp_heightfield_ray(field, &ray, &distance);
            if (!embree_agrees(scene, ray, distance)) fail_msg("ray %d of round %d: ours is %g", i, round, distance);
        }
        assert_in_range(hits, 10000, 55000);
        rtcReleaseScene(scene);
        tp_heightfield_destroy(field);
    }
    rtcReleaseDevice(device);
}

/* A round linear curve of one radius is a capsule. Embree loses its caps on a ray along its axis, so they are given
 * again as spheres. */
static RTCScene gather_capsules(RTCDevice device, tp_things *things, tp_random *random) {
    RTCGeometry curves = rtcNewGeometry(device, RTC_GEOMETRY_TYPE_ROUND_LINEAR_CURVE);
    float(*ends)[2][4] = rtcSetNewGeometryBuffer(curves, RTC_BUFFER_TYPE_VERTEX, 0, RTC_FORMAT_FLOAT4,
                                                 4 * sizeof(float), (size_t)2 * CAPSULES);
    unsigned *starts =
        rtcSetNewGeometryBuffer(curves, RTC_BUFFER_TYPE_INDEX, 0, RTC_FORMAT_UINT, sizeof(unsigned), CAPSULES);
    for (int i = 0; i < CAPSULES; i++) {
        tp_vec2 at = random_vec2(random, -50, 50);
        tp_thing thing = capsule(i, at.x, scene_random(random, 0, 3), at.y);
        float radius = thing.solid.radius = scene_random(random, 0.2, 0.8);
        put(things, thing);
        const float both[2][4] = {{at.x, thing.position.y + radius, at.y, radius},
                                  {at.x, thing.position.y + 2 - radius, at.y, radius}};
        memcpy(ends[i], both, sizeof both);
        starts[i] = 2 * (unsigned)i;
    }
    RTCGeometry caps = rtcNewGeometry(device, RTC_GEOMETRY_TYPE_SPHERE_POINT);
    rtcSetSharedGeometryBuffer(caps, RTC_BUFFER_TYPE_VERTEX, 0, RTC_FORMAT_FLOAT4, ends, 0, 4 * sizeof(float),
                               (size_t)2 * CAPSULES);
    rtcCommitGeometry(caps);
    RTCScene scene = robust_scene(device, curves);
    rtcAttachGeometry(scene, caps);
    rtcReleaseGeometry(caps);
    rtcCommitScene(scene);
    return scene;
}

TEST(capsule_rays_agree_with_embree) {
    RTCDevice device = embree_start();
    tp_random random = tp_random_start(2, 0);
    tp_things *things = tp_things_create(NULL, NULL);
    RTCScene scene = gather_capsules(device, things, &random);
    int hits = 0;
    for (int i = 0; i < 40000; i++) {
        if (i == 20000) assert_true(tp_things_prepare(things, NULL));
        tp_vec2 at = random_vec2(&random, -55, 55);
        const tp_ray rays[4] = {scene_camera_ray(&random, (tp_dvec3){at.x, 1, at.y}, 5 + i % 80, 6),
                                {{at.x, 9, at.y}, {0, -1, 0}},
                                {{at.x, -2, at.y}, {0.25, 1, 0}},
                                {{-55, fabsf(at.x) / 10, at.y}, {1, 0, 0}}};
        tp_thing_hit hit = {.distance = 1e9};
        hits += tp_things_ray(things, &rays[i % 4], INFINITY, &hit);
        if (!embree_agrees(scene, rays[i % 4], hit.distance))
            fail_msg("ray %d: ours is %g, and Embree's %g", i, hit.distance, embree_cast(scene, &rays[i % 4]).distance);
    }
    assert_in_range(hits, 8000, 32000);
    tp_things_destroy(things);
    rtcReleaseScene(scene);
    rtcReleaseDevice(device);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(ground_rays_agree_with_embree),
        cmocka_unit_test(capsule_rays_agree_with_embree),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
