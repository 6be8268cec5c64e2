#include "test.h"

#include <math.h>

#include <tickpoint/clock.h>

TEST(any_frame_rate_gives_the_same_ticks) {
    const int frame_rates[] = {24, 60, 75, 144, 1000};
    for (int i = 0; i < 5; i++) {
        tp_clock clock = tp_clock_start(60);
        int ticks = 0;
        for (int frame = 0; frame <= frame_rates[i] * 10; frame++) {
            ticks += tp_clock_advance(&clock, 1000.0 + (double)frame / frame_rates[i]);
            assert_true(clock.fraction >= 0 && clock.fraction < 1);
        }
        assert_int_equal(ticks, 600);
    }
}

TEST(stall_gives_at_most_eight_ticks_and_no_debt) {
    tp_clock clock = tp_clock_start(60);
    assert_int_equal(tp_clock_advance(&clock, 0), 0);
    assert_int_equal(tp_clock_advance(&clock, 5), 8);
    assert_int_equal(tp_clock_advance(&clock, 5.025), 1);
    assert_float_equal(clock.fraction, 0.5, 1e-4);
}

TEST(time_that_runs_backwards_counts_as_none) {
    tp_clock clock = tp_clock_start(10);
    tp_clock_advance(&clock, 5);
    assert_int_equal(tp_clock_advance(&clock, 1), 0);
    assert_int_equal(tp_clock_advance(&clock, NAN), 0);
    assert_int_equal(tp_clock_advance(&clock, 1.2), 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_frame_rate_gives_the_same_ticks),
        cmocka_unit_test(stall_gives_at_most_eight_ticks_and_no_debt),
        cmocka_unit_test(time_that_runs_backwards_counts_as_none),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
