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

typedef struct display {
    double hertz;
    double spread; /* seconds either way by which a variable display's frames differ */
    int missed;    /* in a hundred refreshes */
} display;

typedef struct timer {
    double noise; /* seconds either way */
    bool milliseconds;
} timer;

typedef struct pacing {
    int uneven;       /* drawn frames that break the even pattern */
    double drift;     /* ticks from real time */
    double roughness; /* seconds between how far an interpolated picture moves and how far it should */
} pacing;

static const timer timers[] = {{0, false}, {0, true}, {0.001, false}, {0.002, false}, {0.002, true}};

enum { FRAMES = 3600, PHASES = 20, SETTLED = 120 };

static double either_way(tp_random *random, double most) {
    return most * tp_random_between(random, -10000, 10000) / 10000;
}

static void draw_frames(double rate, display screen, timer reading, tp_random random, pacing *worst) {
    tp_clock clock = tp_clock_start(rate);
    double start = 100 + either_way(&random, 1), now = start, shown = 0;
    int ticks = 0, uneven = 0, last_ticked = 0;
    for (int frame = 0; frame <= FRAMES; frame++) {
        int refreshes = tp_random_between(&random, 1, 100) <= screen.missed ? 2 : 1;
        double length = frame ? refreshes / screen.hertz + either_way(&random, screen.spread) : 0;
        now += length;
        double read = now + either_way(&random, reading.noise), wanted = length * rate;
        int due = tp_clock_advance(&clock, reading.milliseconds ? floor(read * 1000) / 1000 : read);
        ticks += due;
        if (wanted > 0.9) {
            uneven += due != (int)round(wanted);
        } else if (due) {
            uneven += last_ticked && frame - last_ticked != (int)round(1 / wanted);
            last_ticked = frame;
        }
        double moved = ticks + clock.fraction - shown;
        shown += moved;
        assert_true(clock.fraction >= 0 && clock.fraction < 1 && moved > -1e-9);
        if (frame > SETTLED) worst->roughness = fmax(worst->roughness, fabs(moved - wanted) / rate);
        worst->drift = fmax(worst->drift, fabs(ticks - (now - start) * rate));
    }
    if (uneven > worst->uneven) worst->uneven = uneven;
}

/* The worst of many starting phases, with each of the first `timer_count` timers. */
static pacing pacing_of(double rate, display screen, int timer_count) {
    pacing worst = {0};
    for (int i = 0; i < timer_count * PHASES; i++) {
        draw_frames(rate, screen, timers[i / PHASES], tp_random_start(1, (uint32_t)i), &worst);
    }
    assert_true(worst.drift <= 2);
    return worst;
}

TEST(display_at_a_multiple_or_a_part_of_the_tick_rate_does_not_stutter) {
    const double hertz[] = {30, 60, 120};
    for (int i = 0; i < 3; i++) {
        assert_int_equal(pacing_of(60, (display){hertz[i]}, 2).uneven, 0);
        assert_in_range(pacing_of(60, (display){hertz[i]}, 5).uneven, 0, 3);
        assert_in_range(pacing_of(30, (display){hertz[i]}, 5).uneven, 0, 3);
        assert_in_range(pacing_of(240, (display){hertz[i]}, 3).uneven, 0, 3);
    }
}

TEST(display_near_the_tick_rate_is_uneven_only_as_often_as_it_must_be) {
    assert_in_range(pacing_of(60, (display){59.94}, 2).uneven, 3, 4);
    assert_in_range(pacing_of(60, (display){59.94}, 5).uneven, 3, 6);
    assert_in_range(pacing_of(60, (display){61}, 5).uneven, 58, 62);
    assert_in_range(pacing_of(60, (display){60, .missed = 5}, 5).uneven, 0, 6);
}

TEST(fraction_is_smooth_on_any_steady_display) {
    const double hertz[] = {30, 59.94, 60, 75, 120, 144};
    for (int i = 0; i < 6; i++) assert_true(pacing_of(60, (display){hertz[i]}, 5).roughness < 0.0005);
}

TEST(variable_display_follows_its_timer) {
    assert_true(pacing_of(60, (display){62, .spread = 0.009}, 2).roughness < 0.0015);
    assert_true(pacing_of(60, (display){62, .spread = 0.003}, 5).roughness < 0.006);
}

TEST(change_of_display_is_learnt) {
    tp_clock clock = tp_clock_start(60);
    double now = 0;
    for (int frame = 0; frame < 2000; frame++) {
        now += frame < 1000 ? 1.0 / 144 : 1.0 / 60;
        int due = tp_clock_advance(&clock, floor(now * 1000) / 1000);
        if (frame > 1020) assert_int_equal(due, 1);
    }
}

TEST(stall_lets_go_of_the_same_time_at_any_tick_rate) {
    assert_true(pacing_of(240, (display){25}, 1).drift < 1);
    tp_clock clock = tp_clock_start(60);
    tp_clock_advance(&clock, 0);
    clock.rate = 240;
    assert_int_equal(tp_clock_advance(&clock, 5), 32);
    clock.most_due = 3;
    assert_int_equal(tp_clock_advance(&clock, 10), 3);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_frame_rate_gives_the_same_ticks),
        cmocka_unit_test(stall_gives_at_most_eight_ticks_and_no_debt),
        cmocka_unit_test(time_that_runs_backwards_counts_as_none),
        cmocka_unit_test(display_at_a_multiple_or_a_part_of_the_tick_rate_does_not_stutter),
        cmocka_unit_test(display_near_the_tick_rate_is_uneven_only_as_often_as_it_must_be),
        cmocka_unit_test(fraction_is_smooth_on_any_steady_display),
        cmocka_unit_test(variable_display_follows_its_timer),
        cmocka_unit_test(change_of_display_is_learnt),
        cmocka_unit_test(stall_lets_go_of_the_same_time_at_any_tick_rate),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
