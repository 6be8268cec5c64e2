#include "fixtures.h"

static const tp_vec2 diamond[] = {{50, 0}, {100, 50}, {50, 100}, {0, 50}};
static const tp_vec2 star[] = {{0, -100}, {59, 81}, {-95, -31}, {95, -31}, {-59, 81}};

#define POLYGON(array) ((tp_shape){TP_SHAPE_POLYGON, .points = (array), .count = COUNT(array)})
#define PATH(array) ((tp_shape){TP_SHAPE_PATH, .steps = (array), .count = COUNT(array)})

TEST(rect_holds_its_edges_and_nothing_past_them) {
    const tp_rect rects[] = {{10, 20, 30, 40}, {40, 60, -30, -40}};
    for (int i = 0; i < COUNT(rects); i++) {
        tp_shape shape = {TP_SHAPE_RECT, rects[i]};
        assert_true(tp_hit(&shape, 10, 20) && tp_hit(&shape, 40, 60));
        assert_false(tp_hit(&shape, nextafter(40, 41), 30) || tp_hit(&shape, 20, nextafter(20, 0)));
    }
}

TEST(circle_holds_its_rim) {
    tp_shape shape = {TP_SHAPE_CIRCLE, .circle = {10, 10, 5}};
    assert_true(tp_hit(&shape, 13, 14) && tp_hit(&shape, 5, 10));
    assert_false(tp_hit(&shape, 13, 14.000001));
}

TEST(polygon_holds_every_edge_and_vertex) {
    tp_shape shape = POLYGON(diamond);
    for (int i = 0; i <= 50; i++) {
        for (int side = -1; side <= 1; side += 2) {
            assert_true(tp_hit(&shape, 50 + side * i, i) && tp_hit(&shape, 50 + side * i, 100 - i));
            assert_false(tp_hit(&shape, 50 + side * i, nextafter(100 - i, 200)) && i < 50);
        }
    }
}

TEST(edge_is_exact_where_doubles_would_round) {
    const tp_vec2 wedge[] = {{-12000, -12000}, {24000, 24000}, {-12000, 24000}};
    tp_shape shape = POLYGON(wedge);
    for (int x = 0; x < 32; x++) {
        for (int y = 0; y < 32; y++) assert_int_equal(tp_hit(&shape, 0.5 + ldexp(x, -53), 0.5 + ldexp(y, -53)), y >= x);
    }
}

TEST(polygon_is_even_odd_unless_told) {
    tp_shape shape = POLYGON(star);
    assert_false(tp_hit(&shape, 0, 0));
    assert_true(tp_hit(&shape, 0, -60));
    shape.fill = TP_FILL_NONZERO;
    assert_true(tp_hit(&shape, 0, 0));
}

TEST(path_is_nonzero_unless_told) {
    tp_path_step rings[] = {
        {TP_PATH_ARC, .arc = {{0, 0}, 10, 0, 360}}, {TP_PATH_MOVE, {5, 0}}, {TP_PATH_ARC, .arc = {{0, 0}, 5, 0, 360}}};
    tp_shape shape = PATH(rings);
    assert_true(tp_hit(&shape, 1, 1));
    shape.fill = TP_FILL_EVEN_ODD;
    assert_false(tp_hit(&shape, 1, 1));
    shape.fill = TP_FILL_DEFAULT;
    rings[2].arc.sweep = -360;
    assert_false(tp_hit(&shape, 1, 1));
    assert_true(tp_hit(&shape, 7, 1) && tp_hit(&shape, 3, 4));
}

TEST(curves_hold_their_edges_and_are_not_flattened) {
    const tp_path_step disc[] = {{TP_PATH_ARC, .arc = {{0, 0}, 25, 10, 1e9f}}};
    assert_true(tp_hit(&PATH(disc), 7, 24) && tp_hit(&PATH(disc), -15, 20) && tp_hit(&PATH(disc), 0, -25));
    assert_false(tp_hit(&PATH(disc), 7, 24 + 1e-10));
    const tp_path_step parabola[] = {{TP_PATH_MOVE, {-4, 16}}, {TP_PATH_QUAD, {4, 16}, {{0, -16}}}};
    const tp_path_step cubic[] = {{TP_PATH_MOVE, {0, 0}}, {TP_PATH_CUBIC, {3, 27}, {{1, 0}, {2, 0}}}};
    for (int i = 1; i < 30; i++) {
        double x = i / 10.0;
        assert_true(tp_hit(&PATH(parabola), x, x * x) && tp_hit(&PATH(cubic), x, x * x * x));
        assert_false(tp_hit(&PATH(parabola), x, x * x - 1e-10) || tp_hit(&PATH(cubic), x, x * x * x - 1e-10));
    }
}

TEST(transform_keeps_the_edge_inside) {
    const tp_vec2 corner[] = {{0, 0}, {1, 0}, {0, 1}};
    tp_transform transform = tp_transform_make((tp_vec2){100, 200}, 90, (tp_vec2){49, 49});
    tp_shape shape = POLYGON(corner);
    shape.transform = &transform;
    for (int i = 0; i <= 49; i++) {
        assert_true(tp_hit(&shape, 100 - i, 249 - i) && tp_hit(&shape, 100, 200 + i));
        assert_false(tp_hit(&shape, 100 - i, 249 - i + 1e-9));
    }
}

TEST(circle_under_a_transform_is_an_ellipse) {
    tp_shape shape = {TP_SHAPE_CIRCLE, .circle = {0, 0, 1}, .transform = &(tp_transform){-15, 0, 0, 5, 0, 0}};
    assert_true(tp_hit(&shape, 9, 4) && tp_hit(&shape, -15, 0));
    assert_false(tp_hit(&shape, 9, 4.001));
}

TEST(flattened_shape_is_not_hit) {
    tp_shape shape = {TP_SHAPE_RECT, {-1, -1, 2, 2}, .transform = &(tp_transform){0}};
    assert_false(tp_hit(&shape, 0, 0));
}

TEST(point_that_is_not_finite_hits_nothing) {
    const tp_path_step disc[] = {{TP_PATH_ARC, .arc = {{0, 0}, 1e30f, 0, 360}}};
    const tp_shape shapes[] = {{TP_SHAPE_RECT, {0, 0, 3e38f, 3e38f}},
                               {TP_SHAPE_CIRCLE, .circle = {0, 0, 3e38f}},
                               POLYGON(diamond),
                               PATH(disc)};
    const double wild[] = {NAN, INFINITY, -INFINITY, 1e308};
    for (int i = 0; i < COUNT(shapes); i++) {
        assert_true(tp_hit(&shapes[i], 50, 50));
        for (int j = 0; j < COUNT(wild); j++)
            assert_false(tp_hit(&shapes[i], wild[j], 50) || tp_hit(&shapes[i], 50, wild[j]));
    }
}

TEST(bad_shape_is_refused_by_its_field_and_never_hit) {
    const tp_vec2 broken[] = {{-9, -9}, {9, -9}, {9, 9}, {NAN, 9}};
    const tp_path_step inside_out[] = {{TP_PATH_MOVE}, {TP_PATH_ARC, .arc = {.radius = -1}}};
    const struct {
        const char *place;
        tp_shape shape;
    } cases[] = {
        {"type", {0}},
        {"rect", {TP_SHAPE_RECT, {0, 0, INFINITY, 1}}},
        {"circle", {TP_SHAPE_CIRCLE, .circle = {0, 0, -1}}},
        {"points", {TP_SHAPE_POLYGON}},
        {"points", {TP_SHAPE_POLYGON, .points = broken, .count = 2}},
        {"points", {TP_SHAPE_POLYGON, .points = broken, .count = TP_MAX_VERTICES + 1}},
        {"points[3]", POLYGON(broken)},
        {"steps", {TP_SHAPE_PATH}},
        {"steps[1]", PATH(inside_out)},
        {"prepared", {TP_SHAPE_PREPARED}},
        {"transform", {TP_SHAPE_RECT, .transform = &(tp_transform){1, 0, 0, 1, NAN, 0}}},
    };
    for (int i = 0; i < COUNT(cases); i++) {
        tp_error error = {0};
        assert_false(tp_shape_check(&cases[i].shape, &error));
        assert_string_equal(error.place, cases[i].place);
        assert_false(tp_hit(&cases[i].shape, 0, 0));
        assert_null(tp_prepared_create(&cases[i].shape, NULL, NULL));
    }
}

TEST(fault_far_from_the_point_still_leaves_nothing_to_hit) {
    const tp_path_step faults[] = {
        {TP_PATH_LINE, {NAN, 50}},
        {TP_PATH_LINE, {0, INFINITY}},
        {TP_PATH_QUAD, {0, 50}, {{0, NAN}}},
        {TP_PATH_CUBIC, {0, 50}, {{0, 50}, {-INFINITY, 50}}},
        {TP_PATH_ARC, .arc = {{0, 50}, 1, NAN, 90}},
        {TP_PATH_ARC, .arc = {{0, 50}, -1, 0, 90}},
        {(tp_path_verb)99, {0, 50}},
    };
    /* What a verb doesn't read may be anything. */
    tp_path_step steps[] = {{TP_PATH_MOVE, {0, -9}},
                            {TP_PATH_LINE, {50, 50}},
                            {TP_PATH_LINE, {0, 60}, {{NAN, NAN}}},
                            {TP_PATH_LINE, {-50, 50}}};
    tp_shape path = PATH(steps);
    assert_true(tp_hit(&path, 0, 0));
    for (int i = 0; i < COUNT(faults); i++) {
        steps[2] = faults[i];
        assert_false(tp_hit(&path, 0, 0));
    }
    const tp_vec2 points[] = {{0, -9}, {50, 50}, {NAN, 60}, {-50, 50}};
    tp_shape polygon = POLYGON(points);
    assert_false(tp_hit(&polygon, 0, 0));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(rect_holds_its_edges_and_nothing_past_them),
        cmocka_unit_test(circle_holds_its_rim),
        cmocka_unit_test(polygon_holds_every_edge_and_vertex),
        cmocka_unit_test(edge_is_exact_where_doubles_would_round),
        cmocka_unit_test(polygon_is_even_odd_unless_told),
        cmocka_unit_test(path_is_nonzero_unless_told),
        cmocka_unit_test(curves_hold_their_edges_and_are_not_flattened),
        cmocka_unit_test(transform_keeps_the_edge_inside),
        cmocka_unit_test(circle_under_a_transform_is_an_ellipse),
        cmocka_unit_test(flattened_shape_is_not_hit),
        cmocka_unit_test(point_that_is_not_finite_hits_nothing),
        cmocka_unit_test(bad_shape_is_refused_by_its_field_and_never_hit),
        cmocka_unit_test(fault_far_from_the_point_still_leaves_nothing_to_hit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
