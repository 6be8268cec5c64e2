/* Points in a path of curves that isn't prepared, beside cairo, which is given the path once, outside its time. */
#include <cairo.h>
#include <stdio.h>
#include <stdlib.h>

#include "bench.h"
#include "scenes.h"

enum { POINTS = 1000 };

typedef struct path_race {
    tp_shape shape;
    cairo_t *cairo;
    tp_random random;
    tp_vec2 points[POINTS];
    bool ours[POINTS], theirs[POINTS];
} path_race;

static void choose_points(void *user) {
    path_race *race = user;
    for (int i = 0; i < POINTS; i++) {
        race->points[i].x = scene_random(&race->random, -800, 800);
        race->points[i].y = scene_random(&race->random, -800, 800);
    }
}

static void test_ours(void *user) {
    path_race *race = user;
    for (int i = 0; i < POINTS; i++) race->ours[i] = tp_hit(&race->shape, race->points[i].x, race->points[i].y);
}

static void test_theirs(void *user) {
    path_race *race = user;
    for (int i = 0; i < POINTS; i++) race->theirs[i] = cairo_in_fill(race->cairo, race->points[i].x, race->points[i].y);
}

/* cairo flattens curves to within a tenth of a pixel, so it may differ that near the edge. */
static bool agree(void *user) {
    const path_race *race = user;
    int differences = 0;
    for (int i = 0; i < POINTS; i++) differences += race->ours[i] != race->theirs[i];
    return differences <= POINTS / 200;
}

static void race_path(bench_run *run, cairo_t *cairo, int curves) {
    tp_vec2 *coast = bench_allocate(3 * (size_t)curves + 1, sizeof *coast);
    scene_coast(coast, 3 * curves, 1);
    coast[(ptrdiff_t)3 * curves] = coast[0];
    tp_path_step *steps = bench_allocate((size_t)curves + 1, sizeof *steps);
    steps[0] = (tp_path_step){TP_PATH_MOVE, coast[0]};
    cairo_new_path(cairo);
    cairo_move_to(cairo, coast[0].x, coast[0].y);
    for (ptrdiff_t i = 0; i < curves; i++) {
        const tp_vec2 *by = &coast[3 * i + 1];
        steps[i + 1] = (tp_path_step){TP_PATH_CUBIC, by[2], {by[0], by[1]}};
        cairo_curve_to(cairo, by[0].x, by[0].y, by[1].x, by[1].y, by[2].x, by[2].y);
    }
    path_race race = {{TP_SHAPE_PATH, .steps = steps, .count = curves + 1}, cairo, tp_random_start(1, 0)};
    char size[32];
    snprintf(size, sizeof size, "%d curves", curves);
    bench_measure(run, &(bench_race){.size = size,
                                     .peer = "cairo",
                                     .target = 1,
                                     .operations = POINTS,
                                     .user = &race,
                                     .before = choose_points,
                                     .ours = test_ours,
                                     .theirs = test_theirs,
                                     .agree = agree});
    free(steps);
    free(coast);
}

void bench_path(bench_run *run) {
    cairo_surface_t *surface = cairo_recording_surface_create(CAIRO_CONTENT_ALPHA, NULL);
    cairo_t *cairo = cairo_create(surface);
    for (int curves = 8; curves <= (run->quick ? 80 : 8000); curves *= 10) race_path(run, cairo, curves);
    cairo_destroy(cairo);
    cairo_surface_destroy(surface);
}
