/* GEOS, as a peer for the benchmarks and an oracle for the tests. */
#ifndef TICKPOINT_BENCH_GEOS_PEER_H
#define TICKPOINT_BENCH_GEOS_PEER_H

#define GEOS_USE_ONLY_R_API
#include <geos_c.h>

#include <tickpoint/base.h>

static inline GEOSGeometry *geos_polygon(GEOSContextHandle_t geos, const tp_vec2 *points, int count) {
    GEOSCoordSequence *ring = GEOSCoordSeq_create_r(geos, (unsigned)count + 1, 2);
    for (int i = 0; i <= count; i++) {
        GEOSCoordSeq_setXY_r(geos, ring, (unsigned)i, points[i % count].x, points[i % count].y);
    }
    return GEOSGeom_createPolygon_r(geos, GEOSGeom_createLinearRing_r(geos, ring), NULL, 0);
}

#endif
