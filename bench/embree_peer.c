#include "embree_peer.h"

#include <math.h>

RTCDevice embree_start(void) {
    return rtcNewDevice("threads=1");
}

RTCScene embree_scene(RTCDevice device, RTCGeometry geometry, enum RTCBuildQuality quality, enum RTCSceneFlags flags) {
    RTCScene scene = rtcNewScene(device);
    rtcSetSceneBuildQuality(scene, quality);
    rtcSetSceneFlags(scene, flags);
    rtcCommitGeometry(geometry);
    rtcAttachGeometry(scene, geometry);
    rtcReleaseGeometry(geometry);
    return scene;
}

RTCGeometry embree_vertices(RTCDevice device, enum RTCGeometryType type, const tp_heightfield_desc *ground) {
    RTCGeometry geometry = rtcNewGeometry(device, type);
    tp_vec3 *vertex = rtcSetNewGeometryBuffer(geometry, RTC_BUFFER_TYPE_VERTEX, 0, RTC_FORMAT_FLOAT3, sizeof(tp_vec3),
                                              (size_t)ground->rows * (size_t)ground->columns);
    const float *height = ground->heights;
    for (int row = 0; row < ground->rows; row++) {
        for (int column = 0; column < ground->columns; column++) {
            *vertex++ = (tp_vec3){(float)(ground->origin.x + column * ground->cell), *height++,
                                  (float)(ground->origin.y + row * ground->cell)};
        }
    }
    return geometry;
}

RTCGeometry embree_triangles(RTCDevice device, const tp_heightfield_desc *ground) {
    RTCGeometry geometry = embree_vertices(device, RTC_GEOMETRY_TYPE_TRIANGLE, ground);
    unsigned columns = (unsigned)ground->columns;
    unsigned rows = (unsigned)ground->rows;
    unsigned *corner = rtcSetNewGeometryBuffer(geometry, RTC_BUFFER_TYPE_INDEX, 0, RTC_FORMAT_UINT3,
                                               3 * sizeof(unsigned), (size_t)2 * (columns - 1) * (rows - 1));
    const unsigned cell[6] = {0, 1, columns + 1, 0, columns + 1, columns};
    for (unsigned row = 0; row + 1 < rows; row++) {
        for (unsigned column = 0; column + 1 < columns; column++) {
            for (int i = 0; i < 6; i++) *corner++ = row * columns + column + cell[i];
        }
    }
    return geometry;
}

embree_hit embree_cast(RTCScene scene, const tp_ray *ray) {
    struct RTCRayHit cast = {.ray = {.org_x = (float)ray->origin.x,
                                     .org_y = (float)ray->origin.y,
                                     .org_z = (float)ray->origin.z,
                                     .dir_x = (float)ray->direction.x,
                                     .dir_y = (float)ray->direction.y,
                                     .dir_z = (float)ray->direction.z,
                                     .tfar = INFINITY,
                                     .mask = UINT32_MAX},
                             .hit.geomID = RTC_INVALID_GEOMETRY_ID};
#if TICKPOINT_EMBREE >= 4
    rtcIntersect1(scene, &cast, NULL);
#else
    struct RTCIntersectContext context;
    rtcInitIntersectContext(&context);
    rtcIntersect1(scene, &context, &cast);
#endif
    if (cast.hit.geomID == RTC_INVALID_GEOMETRY_ID) return (embree_hit){-1, 0};
    return (embree_hit){(int)cast.hit.primID, cast.ray.tfar};
}
