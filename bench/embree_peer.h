/* Embree on one thread, as a peer for the benchmarks and an oracle for the tests. */
#ifndef TICKPOINT_BENCH_EMBREE_PEER_H
#define TICKPOINT_BENCH_EMBREE_PEER_H

#if TICKPOINT_EMBREE >= 4
#include <embree4/rtcore.h>
#else
#include <embree3/rtcore.h>
#endif

#include <tickpoint/scene.h>

RTCDevice embree_start(void);

/* Returns a scene of one geometry, which it takes over. The caller commits it. */
RTCScene embree_scene(RTCDevice device, RTCGeometry geometry, enum RTCBuildQuality quality, enum RTCSceneFlags flags);

/* Returns a geometry with a heightfield's vertices, and nothing yet to join them. */
RTCGeometry embree_vertices(RTCDevice device, enum RTCGeometryType type, const tp_heightfield_desc *ground);

/* Returns a heightfield as two triangles a cell. */
RTCGeometry embree_triangles(RTCDevice device, const tp_heightfield_desc *ground);

typedef struct embree_hit {
    int primitive; /* -1 for none */
    double distance;
} embree_hit;

embree_hit embree_cast(RTCScene scene, const tp_ray *ray);

#endif
