#include "route/maps.h"

#include <math.h>

#include <tickpoint/aim.h>

static const double radians = 3.14159265358979323846 / 180;

static tp_ivec2 any_vector(tp_random *random) {
    int32_t size = 1 << tp_random_between(random, 1, 29);
    int32_t x = tp_random_between(random, -size, size);
    return (tp_ivec2){x, tp_random_between(random, -size, size)};
}

static double angle_of(tp_ivec2 vector) {
    return atan2(-vector.y, vector.x) / radians;
}

static double angle_between(double a, double b) {
    return fabs(remainder(a - b, 360));
}

TEST(aim_runs_from_the_body_to_the_point) {
    tp_frame frame = {.has_point = true, .point = {130, 60}};
    assert_xy(tp_aim(&frame, (tp_point){100, 100}, (tp_ivec2){0}, (tp_ivec2){0}), 614, -819);
}

TEST(deflected_stick_overrides_the_point) {
    tp_frame frame = {.has_point = true, .point = {130, 60}};
    assert_xy(tp_aim(&frame, (tp_point){0}, tp_flip_y((tp_ivec2){0, 3}), (tp_ivec2){0}), 0, -1024);
}

TEST(facing_stays_with_no_point_or_one_on_the_body) {
    tp_frame frame = {.point = {5, 5}};
    assert_xy(tp_aim(&frame, (tp_point){0}, (tp_ivec2){0}, tp_direction(180)), -1024, 0);
    frame.has_point = true;
    assert_xy(tp_aim(&frame, frame.point, (tp_ivec2){0}, tp_direction(180)), -1024, 0);
}

TEST(every_whole_degree_has_its_nearest_direction_and_comes_back) {
    for (int32_t degrees = -720; degrees <= 720; degrees++) {
        tp_ivec2 direction = tp_direction(degrees);
        assert_xy(direction, lround(1024 * cos(degrees * radians)), lround(-1024 * sin(degrees * radians)));
        assert_int_equal(tp_degrees(direction), (degrees + 720) % 360);
    }
    assert_int_equal(tp_degrees(tp_direction(INT32_MIN)), 232);
    assert_int_equal(tp_degrees((tp_ivec2){0}), 0);
}

TEST(lengths_and_angles_are_the_nearest_whole_numbers_at_every_size) {
    tp_random random = tp_random_start(1, 0);
    for (int i = 0; i < 20000; i++) {
        tp_ivec2 vector = any_vector(&random);
        if (tp_is_zero(vector)) continue;
        double length = hypot(vector.x, vector.y);
        assert_true(fabs(tp_length(vector) - length) <= 0.5001);
        assert_true(angle_between(tp_degrees(vector), angle_of(vector)) <= 0.5001);
        int32_t wanted = tp_random_between(&random, 0, 100000);
        tp_ivec2 sized = tp_with_length(vector, wanted);
        assert_true(fabs(sized.x - vector.x / length * wanted) <= 0.501);
        assert_true(fabs(sized.y - vector.y / length * wanted) <= 0.501);
    }
    assert_xy(tp_with_length((tp_ivec2){0}, 9), 0, 0);
}

TEST(rounding_is_the_same_to_left_and_right) {
    assert_xy(tp_scaled((tp_ivec2){512, -512}, 5), 3, -3);
    assert_xy(tp_rotated((tp_ivec2){300, 400}, 90), 400, -300);
}

TEST(within_includes_the_edge_and_rounds_nothing) {
    assert_true(tp_within((tp_point){0, 0}, (tp_point){30, 40}, 50));
    assert_false(tp_within((tp_point){0, 0}, (tp_point){1, 50}, 50));
    assert_false(tp_within((tp_point){0, 0}, (tp_point){0, 0}, -1));
}

TEST(turning_takes_the_short_way_and_ends_exactly) {
    tp_random random = tp_random_start(2, 0);
    for (int i = 0; i < 2000; i++) {
        tp_ivec2 facing = tp_direction(tp_random_between(&random, 0, 359));
        tp_ivec2 wanted = i % 8 ? any_vector(&random) : (tp_ivec2){-facing.x, -facing.y};
        if (tp_is_zero(wanted)) continue;
        int32_t rate = tp_random_between(&random, 1, 200);
        for (int turns = 0; turns < 190 / rate + 1; turns++) {
            double left = fmax(angle_between(angle_of(facing), angle_of(wanted)) - rate, 0);
            facing = tp_turn_toward(facing, wanted, rate);
            assert_true(fabs(angle_between(angle_of(facing), angle_of(wanted)) - left) < 0.05);
        }
        assert_xy(facing, tp_with_length(wanted, 1024).x, tp_with_length(wanted, 1024).y);
    }
    assert_xy(tp_turn_toward(tp_direction(0), (tp_ivec2){0}, 10), 1024, 0);
    assert_xy(tp_turn_toward((tp_ivec2){0}, (tp_ivec2){0, 2}, 10), 0, 1024);
}

static double distance_to_slice(tp_point point, double facing, double reach, double degrees) {
    double length = hypot(point.x, point.y);
    double outside = fmax(angle_between(angle_of((tp_ivec2){point.x, point.y}), facing) - degrees / 2, 0) * radians;
    double along = fmin(fmax(length * cos(outside), 0), reach);
    return hypot(length * cos(outside) - along, length * sin(outside));
}

TEST(swing_hits_what_touches_its_slice) {
    tp_random random = tp_random_start(3, 0);
    int hits = 0;
    for (int i = 0; i < 30000; i++) {
        tp_ivec2 facing = tp_direction(tp_random_between(&random, 0, 359));
        int32_t reach = tp_random_between(&random, 0, 200);
        int32_t degrees = tp_random_between(&random, 0, 400);
        int32_t radius = i % 2 * tp_random_between(&random, 0, 60);
        tp_point foe = {tp_random_between(&random, -150, 150), tp_random_between(&random, -150, 150)};
        double distance = distance_to_slice(foe, angle_of(facing), reach, degrees);
        if (distance > 1e-9 && fabs(distance - radius) < 0.01) continue;
        bool hit = tp_in_arc((tp_point){0}, facing, reach, degrees, foe, radius);
        assert_int_equal(hit, distance <= radius + 1e-9);
        hits += hit;
    }
    assert_in_range(hits, 5000, 25000);
}

TEST(edge_of_an_arc_is_inside) {
    tp_point from = {0, 0};
    assert_true(tp_in_arc(from, tp_direction(0), 100, 90, (tp_point){50, 50}, 0));
    assert_false(tp_in_arc(from, tp_direction(0), 100, 90, (tp_point){50, 51}, 0));
    assert_true(tp_in_arc(from, tp_direction(0), 100, 180, (tp_point){0, -100}, 0));
    assert_false(tp_in_arc(from, (tp_ivec2){0}, 100, 180, (tp_point){10, 0}, 0));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(aim_runs_from_the_body_to_the_point),
        cmocka_unit_test(deflected_stick_overrides_the_point),
        cmocka_unit_test(facing_stays_with_no_point_or_one_on_the_body),
        cmocka_unit_test(every_whole_degree_has_its_nearest_direction_and_comes_back),
        cmocka_unit_test(lengths_and_angles_are_the_nearest_whole_numbers_at_every_size),
        cmocka_unit_test(rounding_is_the_same_to_left_and_right),
        cmocka_unit_test(within_includes_the_edge_and_rounds_nothing),
        cmocka_unit_test(turning_takes_the_short_way_and_ends_exactly),
        cmocka_unit_test(swing_hits_what_touches_its_slice),
        cmocka_unit_test(edge_of_an_arc_is_inside),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
