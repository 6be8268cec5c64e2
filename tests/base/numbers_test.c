#include "test.h"

#include <math.h>

TEST(values_round_to_the_nearest_with_ties_away_from_zero) {
    assert_int_equal(tp_to_value(0.5 / 1024), 1);
    assert_int_equal(tp_to_value(-0.5 / 1024), -1);
    assert_int_equal(tp_to_value(0.49999999999999994 / 1024), 0);
    assert_int_equal(tp_to_value(2.5 / 1024), 3);
}

TEST(values_and_points_are_clamped_and_never_nan) {
    assert_int_equal(tp_to_value(INFINITY), 16384 * 1024);
    assert_int_equal(tp_to_value(-1e300), -16384 * 1024);
    assert_int_equal(tp_to_value(NAN), 0);
    tp_point far = tp_to_point(1e9, -249999.99);
    assert_int_equal(far.x, 250000 * 64);
    assert_int_equal(far.y, -250000 * 64 + 1);
}

TEST(square_root_is_exact_beside_every_square) {
    tp_random random = tp_random_start(1, 0);
    for (int i = 0; i < 10000; i++) {
        uint64_t root = tp_random_next(&random) | 1;
        assert_int_equal(tp_isqrt(root * root), root);
        assert_int_equal(tp_isqrt(root * root - 1), root - 1);
    }
    assert_int_equal(tp_isqrt(UINT64_MAX), UINT32_MAX);
}

TEST(random_range_reaches_both_ends_and_streams_differ) {
    tp_random first = tp_random_start(9, 0), second = tp_random_start(9, 1);
    int seen[5] = {0}, equal = 0;
    for (int i = 0; i < 5000; i++) {
        int32_t drawn = tp_random_between(&first, -2, 2);
        assert_in_range(drawn + 2, 0, 4);
        seen[drawn + 2]++;
        equal += drawn == tp_random_between(&second, -2, 2);
    }
    for (int i = 0; i < 5; i++) assert_in_range(seen[i], 900, 1100);
    assert_in_range(equal, 900, 1100);
}

TEST(size_that_overflows_is_out_of_memory) {
    tp_error error;
    assert_null(tp_allocate(NULL, SIZE_MAX / 2, 4, &error));
    assert_int_equal(error.code, TP_ERROR_MEMORY);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(values_round_to_the_nearest_with_ties_away_from_zero),
        cmocka_unit_test(values_and_points_are_clamped_and_never_nan),
        cmocka_unit_test(square_root_is_exact_beside_every_square),
        cmocka_unit_test(random_range_reaches_both_ends_and_streams_differ),
        cmocka_unit_test(size_that_overflows_is_out_of_memory),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
