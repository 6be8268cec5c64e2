#include "fixtures.h"

/* Returns how many of the points hit. */
static int compare_with_plain(const tp_shape *shape, tp_random *random, int side) {
    tp_prepared *prepared = tp_prepared_create(shape, NULL, NULL);
    assert_non_null(prepared);
    int hits = 0;
    for (int i = 0; i < 300; i++) {
        tp_vec2 at = i & 1 ? random_vec2(random, -1, side + 1) : lattice_vec2(random, side);
        if (i % 10 == 0 && shape->steps) at = shape->steps[i / 10 % shape->count].to;
        bool hit = tp_hit(shape, at.x, at.y);
        assert_int_equal(tp_prepared_hit(prepared, at.x, at.y), hit);
        hits += hit;
    }
    assert_false(tp_prepared_hit(prepared, NAN, 1) || tp_prepared_hit(prepared, 1, INFINITY));
    tp_prepared_destroy(prepared);
    return hits;
}

TEST(prepared_polygon_answers_as_the_plain_one) {
    tp_random random = tp_random_start(1, 0);
    int hits = 0;
    for (int round = 0; round < 600; round++) {
        tp_vec2 points[40];
        int side = 1 + round % 24;
        for (int i = 0; i < COUNT(points); i++) points[i] = lattice_vec2(&random, side);
        for (int i = 0; round % 50 == 0 && i < COUNT(points); i++) points[i].y = 1;
        for (int i = 0; round % 50 == 1 && i < COUNT(points); i++) points[i].x = 1;
        const tp_transform shear = {1, 0, 1, 3, -2, -3};
        tp_shape shape = {TP_SHAPE_POLYGON, .points = points, .count = 3 + round % 37, .fill = (tp_fill)(round % 3),
                          .transform = round % 5 ? NULL : &shear};
        hits += compare_with_plain(&shape, &random, side);
    }
    assert_true(hits > 10000);
}

TEST(prepared_path_answers_as_the_plain_one) {
    tp_random random = tp_random_start(2, 0);
    int hits = 0;
    for (int round = 0; round < 200; round++) {
        tp_path_step steps[12];
        random_path(&random, steps, COUNT(steps));
        tp_transform transform = random_transform(&random);
        tp_shape shape = {TP_SHAPE_PATH, .steps = steps, .count = 1 + round % 11, .fill = (tp_fill)(round % 3),
                          .transform = round & 1 ? NULL : &transform};
        hits += compare_with_plain(&shape, &random, 100);
    }
    assert_true(hits > 3000);
}

TEST(prepared_shape_is_a_copy_and_takes_a_further_transform) {
    tp_vec2 points[] = {{0, 0}, {1, 0}, {0, 1}};
    tp_transform scale = {10, 0, 0, 10, 0, 0};
    tp_prepared *prepared = tp_prepared_create(
        &(tp_shape){TP_SHAPE_POLYGON, .points = points, .count = 3, .transform = &scale}, NULL, NULL);
    memset(points, 0, sizeof points);
    memset(&scale, 0, sizeof scale);
    tp_shape moved = {TP_SHAPE_PREPARED, .prepared = prepared, .transform = &(tp_transform){1, 0, 0, 1, 100, 0}};
    assert_true(tp_hit(&moved, 103, 7));
    assert_false(tp_hit(&moved, 3, 7) || tp_hit(&moved, 104, 7));
    tp_prepared_destroy(prepared);
}

/* Every edge of a comb runs its whole height, which is the worst case for slabs. */
static size_t bytes_for_comb(int count) {
    tp_vec2 *points = calloc((size_t)count, sizeof *points);
    assert_non_null(points);
    for (int i = 0; i < count - 1; i++) points[i] = (tp_vec2){(float)i, (float)(i % 2 * 100)};
    points[count - 1] = (tp_vec2){(float)count / 2, -100};
    test_heap heap = {0};
    tp_allocator allocator = test_allocator(&heap);
    tp_prepared *prepared =
        tp_prepared_create(&(tp_shape){TP_SHAPE_POLYGON, .points = points, .count = count}, &allocator, NULL);
    assert_true(tp_prepared_hit(prepared, 777, 99) && !tp_prepared_hit(prepared, 778, 1));
    tp_prepared_destroy(prepared);
    free(points);
    return heap.bytes_asked;
}

TEST(memory_grows_in_step_with_the_vertices_up_to_a_million) {
    assert_true(bytes_for_comb(1000000) <= bytes_for_comb(100000) * 11);
}

TEST(each_failed_allocation_leaves_nothing_behind) {
    const tp_path_step disc[] = {{TP_PATH_ARC, .arc = {{0, 0}, 5, 0, 360}}};
    const tp_vec2 corner[] = {{0, 0}, {5, 0}, {0, 5}};
    const tp_shape shapes[] = {{TP_SHAPE_PATH, .steps = disc, .count = 1},
                               {TP_SHAPE_POLYGON, .points = corner, .count = 3}};
    for (int i = 0; i < COUNT(shapes); i++) {
        for (long fail_at = 1, calls = 1; fail_at <= calls + 1; fail_at++) {
            test_heap heap = {.fail_at = fail_at};
            tp_allocator allocator = test_allocator(&heap);
            tp_error error = {0};
            tp_prepared *prepared = tp_prepared_create(&shapes[i], &allocator, &error);
            calls = heap.calls;
            assert_true(fail_at > calls ? tp_prepared_hit(prepared, 1, 1) : !prepared && error.code == TP_ERROR_MEMORY);
            tp_prepared_destroy(prepared);
            assert_int_equal(heap.live, 0);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(prepared_polygon_answers_as_the_plain_one),
        cmocka_unit_test(prepared_path_answers_as_the_plain_one),
        cmocka_unit_test(prepared_shape_is_a_copy_and_takes_a_further_transform),
        cmocka_unit_test(memory_grows_in_step_with_the_vertices_up_to_a_million),
        cmocka_unit_test(each_failed_allocation_leaves_nothing_behind),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
