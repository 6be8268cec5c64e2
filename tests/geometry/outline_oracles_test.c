/* Polygons against GEOS, and paths against cairo. */
#include "fixtures.h"

#include <cairo.h>

#include "geos_peer.h"

/* Returns how many of the points hit. GEOS's indexed test is even-odd, counts the edge, and takes a ring that crosses
 * itself. */
static int compare_with_geos(GEOSContextHandle_t geos, const tp_shape *shape, const tp_vec2 *points, int count) {
    GEOSGeometry *polygon = geos_polygon(geos, shape->points, shape->count);
    const GEOSPreparedGeometry *oracle = GEOSPrepare_r(geos, polygon);
    tp_prepared *prepared = tp_prepared_create(shape, NULL, NULL);
    int hits = 0;
    for (int i = 0; i < count; i++) {
        GEOSGeometry *point = GEOSGeom_createPointFromXY_r(geos, points[i].x, points[i].y);
        bool inside = GEOSPreparedIntersects_r(geos, oracle, point) == 1;
        assert_int_equal(tp_hit(shape, points[i].x, points[i].y), inside);
        assert_int_equal(tp_prepared_hit(prepared, points[i].x, points[i].y), inside);
        GEOSGeom_destroy_r(geos, point);
        hits += inside;
    }
    tp_prepared_destroy(prepared);
    GEOSPreparedGeom_destroy_r(geos, oracle);
    GEOSGeom_destroy_r(geos, polygon);
    return hits;
}

TEST(tangled_polygons_on_a_lattice_agree_with_geos) {
    GEOSContextHandle_t geos = GEOS_init_r();
    tp_random random = tp_random_start(1, 0);
    int hits = 0;
    for (int round = 0; round < 500; round++) {
        tp_vec2 points[200];
        for (int i = 0; i < COUNT(points); i++) points[i] = lattice_vec2(&random, 12);
        hits += compare_with_geos(geos, &(tp_shape){TP_SHAPE_POLYGON, .points = points, .count = 3 + round % 20},
                                  points, COUNT(points));
    }
    assert_in_range(hits, 20000, 80000);
    GEOS_finish_r(geos);
}

TEST(points_on_and_beside_a_long_coast_agree_with_geos) {
    static tp_vec2 coast[2000];
    static tp_vec2 points[3 * COUNT(coast)];
    scene_coast(coast, COUNT(coast), 2);
    tp_random random = tp_random_start(2, 0);
    tp_vec2 *point = points;
    for (int i = 0; i < COUNT(coast); i++) {
        tp_vec2 next = coast[(i + 1) % COUNT(coast)];
        *point++ = (tp_vec2){(coast[i].x + next.x) / 2, (coast[i].y + next.y) / 2};
        *point++ = (tp_vec2){scene_random(&random, -900, 900), next.y};
        *point++ = next;
    }
    GEOSContextHandle_t geos = GEOS_init_r();
    int hits = compare_with_geos(geos, &(tp_shape){TP_SHAPE_POLYGON, .points = coast, .count = COUNT(coast)}, points,
                                 COUNT(points));
    assert_in_range(hits, 3000, 5000);
    GEOS_finish_r(geos);
}

static void trace_step(cairo_t *cairo, const tp_path_step *step) {
    const double radian = acos(-1) / 180;
    const tp_arc *arc = &step->arc;
    tp_vec2 to = step->to;
    tp_vec2 by = step->control[0];
    double x = by.x;
    double y = by.y;
    if (cairo_has_current_point(cairo)) cairo_get_current_point(cairo, &x, &y);
    switch (step->verb) {
    case TP_PATH_MOVE: cairo_move_to(cairo, to.x, to.y); break;
    case TP_PATH_LINE: cairo_line_to(cairo, to.x, to.y); break;
    case TP_PATH_QUAD:
        if (!cairo_has_current_point(cairo)) cairo_move_to(cairo, x, y);
        cairo_curve_to(cairo, (x + 2 * by.x) / 3, (y + 2 * by.y) / 3, (to.x + 2 * by.x) / 3, (to.y + 2 * by.y) / 3,
                       to.x, to.y);
        break;
    case TP_PATH_CUBIC: cairo_curve_to(cairo, by.x, by.y, step->control[1].x, step->control[1].y, to.x, to.y); break;
    case TP_PATH_ARC:
        (arc->sweep < 0 ? cairo_arc_negative : cairo_arc)(cairo, arc->centre.x, arc->centre.y, arc->radius,
                                                          arc->start * radian, (arc->start + arc->sweep) * radian);
        break;
    case TP_PATH_CLOSE: cairo_close_path(cairo); break;
    }
}

/* cairo flattens curves and rounds to 1/256 of a pixel, so it is asked at a large scale. */
static const double magnified = 256;

static void trace_shape(cairo_t *cairo, const tp_shape *shape) {
    const tp_transform *m = shape->transform;
    cairo_new_path(cairo);
    cairo_scale(cairo, magnified, magnified);
    cairo_transform(cairo, &(cairo_matrix_t){m->a, m->b, m->c, m->d, m->x, m->y});
    for (int i = 0; i < shape->count; i++) trace_step(cairo, &shape->steps[i]);
    cairo_identity_matrix(cairo);
    cairo_set_fill_rule(cairo, shape->fill == TP_FILL_EVEN_ODD ? CAIRO_FILL_RULE_EVEN_ODD : CAIRO_FILL_RULE_WINDING);
}

static bool cairo_says_so_within_its_tolerance(cairo_t *cairo, tp_vec2 at, bool inside) {
    const double nudges[] = {0, 0.25, -0.25};
    for (int i = 0; i < 9; i++) {
        if (cairo_in_fill(cairo, at.x * magnified + nudges[i % 3], at.y * magnified + nudges[i / 3]) == inside)
            return true;
    }
    return false;
}

TEST(paths_agree_with_cairo_under_both_rules_and_a_transform) {
    cairo_surface_t *surface = cairo_recording_surface_create(CAIRO_CONTENT_ALPHA, NULL);
    cairo_t *cairo = cairo_create(surface);
    tp_random random = tp_random_start(3, 0);
    int hits = 0;
    for (int round = 0; round < 200; round++) {
        tp_path_step steps[10];
        random_path(&random, steps, COUNT(steps));
        tp_transform transform = random_transform(&random);
        tp_shape shape = {TP_SHAPE_PATH, .steps = steps, .count = 1 + round % 10, .fill = (tp_fill)(round % 3),
                          .transform = &transform};
        trace_shape(cairo, &shape);
        for (int i = 0; i < 150; i++) {
            tp_vec2 at = random_vec2(&random, 0, 100);
            bool inside = tp_hit(&shape, at.x, at.y);
            if (!cairo_says_so_within_its_tolerance(cairo, at, inside)) fail_msg("point %d of path %d", i, round);
            hits += inside;
        }
    }
    assert_in_range(hits, 2000, 20000);
    cairo_destroy(cairo);
    cairo_surface_destroy(surface);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(tangled_polygons_on_a_lattice_agree_with_geos),
        cmocka_unit_test(points_on_and_beside_a_long_coast_agree_with_geos),
        cmocka_unit_test(paths_agree_with_cairo_under_both_rules_and_a_transform),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
