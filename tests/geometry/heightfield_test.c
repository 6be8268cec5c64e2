#include "fixtures.h"

enum { SIDE = 200 };

static tp_heightfield *make(const float *heights, int columns, int rows) {
    tp_heightfield *field = tp_heightfield_create(&(tp_heightfield_desc){heights, columns, rows}, NULL);
    assert_non_null(field);
    return field;
}

/* The distance to the ground, or -1. */
static double cast(const tp_heightfield *field, tp_dvec3 origin, tp_dvec3 direction) {
    double distance = -1;
    tp_heightfield_ray(field, &(tp_ray){origin, direction}, &distance);
    return distance;
}

TEST(cell_is_split_from_its_first_corner_to_the_opposite_one) {
    const float heights[] = {0, 0, 0, 4};
    tp_heightfield *field =
        tp_heightfield_create(&(tp_heightfield_desc){heights, 2, 2, .cell = 2, .origin = {10, 20}}, NULL);
    double height = 0;
    assert_true(tp_heightfield_height(field, 11, 21, &height));
    assert_near(height, 2, 0);
    assert_near(cast(field, (tp_dvec3){11.5, 10, 20.5}, (tp_dvec3){0, -1, 0}), 9, 1e-12);
    assert_false(tp_heightfield_height(field, 12.01, 21, &height) || tp_heightfield_height(field, NAN, 21, &height));
    tp_heightfield_destroy(field);
}

TEST(no_thin_ridge_is_stepped_over) {
    static float heights[SIDE * SIDE];
    for (int ridge = 1; ridge < SIDE - 1; ridge++) {
        memset(heights, 0, sizeof heights);
        for (int row = 0; row < SIDE; row++) heights[row * SIDE + ridge] = 2;
        tp_heightfield *field = make(heights, SIDE, SIDE);
        assert_near(cast(field, (tp_dvec3){-5, 1.999, 3}, (tp_dvec3){1, 0, 0.9}), ridge + 5 - 0.0005, 1e-9);
        assert_near(cast(field, (tp_dvec3){SIDE, 2, 3}, (tp_dvec3){-1, 0, 0}), SIDE - ridge, 1e-8);
        assert_near(cast(field, (tp_dvec3){-5, 2.001, 3}, (tp_dvec3){1, 0, 0.9}), -1, 0);
        tp_heightfield_destroy(field);
    }
}

TEST(no_ray_slips_through_a_vertex_or_past_the_rim) {
    static float heights[33 * 20];
    tp_random random = tp_random_start(1, 0);
    for (int round = 0; round < 2; round++) {
        for (int i = 0; i < COUNT(heights); i++) heights[i] = scene_random(&random, 0, 0.1 * round);
        tp_heightfield *field = make(heights, 33, 20);
        for (int i = 0; i < 20 * COUNT(heights); i++) {
            int row = i / 33 % 20;
            tp_dvec3 way = random_dvec3(&random, -1, 1);
            way = (tp_dvec3){i % 3 ? way.x / 3 : 0, i % 7 ? -0.7 : 0.7, i % 5 ? way.z / 3 : 0};
            tp_dvec3 from = {i % 33 - way.x * 30, heights[row * 33 + i % 33] - way.y * 30, row - way.z * 30};
            assert_near(cast(field, from, way), 30, 1e-7);
        }
        tp_heightfield_destroy(field);
    }
}

TEST(outside_the_grid_and_behind_the_ray_there_is_no_ground) {
    const float heights[9] = {0};
    tp_heightfield *field = make(heights, 3, 3);
    assert_near(cast(field, (tp_dvec3){2.001, 5, 1}, (tp_dvec3){0, -1, 0}), -1, 0);
    assert_near(cast(field, (tp_dvec3){1, 5, 1}, (tp_dvec3){1, -1, 0}), -1, 0);
    assert_near(cast(field, (tp_dvec3){1, 5, 1}, (tp_dvec3){0, 1, 0}), -1, 0);
    assert_near(cast(field, (tp_dvec3){-1, -1, 1}, (tp_dvec3){1, -0.1, 0}), -1, 0);
    tp_heightfield_destroy(field);
}

TEST(wild_ray_gives_a_finite_answer_or_none) {
    static float heights[70 * 70];
    scene_hills(heights, 70, 1);
    tp_heightfield *field = make(heights, 70, 70);
    const double wild[] = {0, 1, -1, 35, 69, 1e-300, -1e-120, 1e-17, 1e17, -1e19, 1e90, 1e300, NAN, INFINITY};
    tp_random random = tp_random_start(2, 0);
    for (int round = 0; round < 200000; round++) {
        double v[6];
        for (int i = 0; i < 6; i++) v[i] = wild[tp_random_between(&random, 0, COUNT(wild) - 1)];
        double distance = cast(field, (tp_dvec3){v[0], v[1], v[2]}, (tp_dvec3){v[3], v[4], v[5]});
        assert_true(distance == -1 || (distance >= 0 && isfinite(distance + v[0] + v[1] + v[2] + v[3] + v[4] + v[5])));
    }
    tp_heightfield_destroy(field);
}

TEST(update_takes_in_raised_and_lowered_ground) {
    static float heights[SIDE * SIDE];
    tp_heightfield *field = make(heights, SIDE, SIDE);
    for (int at = 0; at < SIDE; at++) {
        for (int sign = -1; sign <= 1; sign += 2) {
            heights[at * SIDE + at] = (float)(8 * sign);
            assert_true(tp_heightfield_update(field, at, at, 1, 1, NULL));
            assert_near(cast(field, (tp_dvec3){-1, 4 * sign, at}, (tp_dvec3){1, 0, 0}), at + (at ? 0.5 : 1.5), 1e-9);
        }
        heights[at * SIDE + at] = 0;
        assert_true(tp_heightfield_update(field, at, at, 1, 1, NULL));
    }
    tp_heightfield_destroy(field);
}

TEST(longest_side_is_walked_both_ways) {
    static float heights[2 * TP_MAX_HEIGHTFIELD_SIDE];
    tp_heightfield *field = make(heights, TP_MAX_HEIGHTFIELD_SIDE, 2);
    assert_near(cast(field, (tp_dvec3){0, 1, 0}, (tp_dvec3){16383.5, -1, 1}), 1, 1e-12);
    assert_near(cast(field, (tp_dvec3){16384, 1, 0}, (tp_dvec3){-16383.5, -1, 1}), 1, 1e-12);
    tp_heightfield_destroy(field);
}

TEST(height_that_is_not_finite_is_refused_by_its_place) {
    static float heights[19 * 11];
    const float wild[] = {NAN, INFINITY, -INFINITY};
    tp_error error = {0};
    for (int at = 0; at < COUNT(heights); at++) {
        heights[at] = wild[at % 3];
        assert_null(tp_heightfield_create(&(tp_heightfield_desc){heights, 19, 11}, &error));
        heights[at] = 3e38f;
    }
    assert_string_equal(error.place, "heights[10][18]");
    tp_heightfield_destroy(make(heights, 19, 11));
}

TEST(bad_size_or_no_memory_is_an_error) {
    const float heights[4] = {0};
    test_heap heap = {.fail_at = 1};
    const struct {
        tp_error_code code;
        tp_heightfield_desc desc;
    } cases[] = {
        {TP_ERROR_INVALID, {NULL, 2, 2}},
        {TP_ERROR_INVALID, {heights, 4, 1}},
        {TP_ERROR_INVALID, {heights, 2, 2, .cell = -1}},
        {TP_ERROR_INVALID, {heights, 2, 2, .origin = {NAN, 0}}},
        {TP_ERROR_LIMIT, {heights, TP_MAX_HEIGHTFIELD_SIDE + 1, 2}},
        {TP_ERROR_MEMORY, {heights, 2, 2, .allocator = test_allocator(&heap)}},
    };
    for (int i = 0; i < COUNT(cases); i++) {
        tp_error error = {0};
        assert_null(tp_heightfield_create(&cases[i].desc, &error));
        assert_int_equal(error.code, cases[i].code);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(cell_is_split_from_its_first_corner_to_the_opposite_one),
        cmocka_unit_test(no_thin_ridge_is_stepped_over),
        cmocka_unit_test(no_ray_slips_through_a_vertex_or_past_the_rim),
        cmocka_unit_test(outside_the_grid_and_behind_the_ray_there_is_no_ground),
        cmocka_unit_test(wild_ray_gives_a_finite_answer_or_none),
        cmocka_unit_test(update_takes_in_raised_and_lowered_ground),
        cmocka_unit_test(longest_side_is_walked_both_ways),
        cmocka_unit_test(height_that_is_not_finite_is_refused_by_its_place),
        cmocka_unit_test(bad_size_or_no_memory_is_an_error),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
