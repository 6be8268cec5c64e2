/* Points in a prepared polygon, beside GEOS's prepared geometry. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "bench.h"
#include "geos_peer.h"
#include "scenes.h"

enum { POINTS = 10000 };

typedef struct polygon_race {
    tp_prepared *prepared;
    GEOSContextHandle_t geos;
    const GEOSPreparedGeometry *geos_prepared;
    tp_vec2 points[POINTS];
    GEOSGeometry *geos_points[POINTS]; /* made outside GEOS's time */
    bool ours[POINTS], theirs[POINTS];
} polygon_race;

static void test_ours(void *user) {
    polygon_race *race = user;
    for (int i = 0; i < POINTS; i++)
        race->ours[i] = tp_prepared_hit(race->prepared, race->points[i].x, race->points[i].y);
}

static void test_theirs(void *user) {
    polygon_race *race = user;
    for (int i = 0; i < POINTS; i++) {
#if GEOS_VERSION_MAJOR > 3 || GEOS_VERSION_MINOR >= 12
        tp_vec2 point = race->points[i];
        race->theirs[i] = GEOSPreparedIntersectsXY_r(race->geos, race->geos_prepared, point.x, point.y) == 1;
#else
        race->theirs[i] = GEOSPreparedIntersects_r(race->geos, race->geos_prepared, race->geos_points[i]) == 1;
#endif
    }
}

static bool agree(void *user) {
    const polygon_race *race = user;
    return memcmp(race->ours, race->theirs, sizeof race->ours) == 0;
}

static void race_polygon(bench_run *run, polygon_race *race, int count) {
    tp_vec2 *vertices = bench_allocate((size_t)count, sizeof *vertices);
    scene_coast(vertices, count, 1);
    tp_error error = {0};
    race->prepared =
        tp_prepared_create(&(tp_shape){TP_SHAPE_POLYGON, .points = vertices, .count = count}, NULL, &error);
    bench_require(race->prepared != NULL, &error);
    GEOSGeometry *polygon = geos_polygon(race->geos, vertices, count);
    race->geos_prepared = GEOSPrepare_r(race->geos, polygon);

    char size[32];
    snprintf(size, sizeof size, "%d vertices", count);
    bench_measure(run, &(bench_race){.size = size,
                                     .peer = "GEOS, prepared",
                                     .target = 3,
                                     .operations = POINTS,
                                     .user = race,
                                     .ours = test_ours,
                                     .theirs = test_theirs,
                                     .agree = agree});
    GEOSPreparedGeom_destroy_r(race->geos, race->geos_prepared);
    GEOSGeom_destroy_r(race->geos, polygon);
    tp_prepared_destroy(race->prepared);
    free(vertices);
}

void bench_polygon(bench_run *run) {
    polygon_race *race = bench_allocate(1, sizeof *race);
    race->geos = GEOS_init_r();
    tp_random random = tp_random_start(1, 0);
    for (int i = 0; i < POINTS; i++) {
        race->points[i].x = scene_random(&random, -800, 800);
        race->points[i].y = scene_random(&random, -800, 800);
        race->geos_points[i] = GEOSGeom_createPointFromXY_r(race->geos, race->points[i].x, race->points[i].y);
    }
    for (int count = 10; count <= (run->quick ? 1000 : 100000); count *= 100) race_polygon(run, race, count);
    for (int i = 0; i < POINTS; i++) GEOSGeom_destroy_r(race->geos, race->geos_points[i]);
    GEOS_finish_r(race->geos);
    free(race);
}
