#include "fixtures.h"

static const tp_rect square = {0, 0, 10, 10};

static double entry(tp_solid solid, tp_dvec3 origin, tp_dvec3 direction) {
    tp_things *things = tp_things_create(NULL, NULL);
    put(things, (tp_thing){.position = {0, 1, 0}, .solid = solid});
    tp_thing_hit hit = {.distance = -1};
    tp_things_ray(things, &(tp_ray){origin, direction}, INFINITY, &hit);
    tp_things_destroy(things);
    return hit.distance;
}

TEST(highest_z_wins_and_then_the_last_added) {
    tp_things *things = tp_things_create(NULL, NULL);
    put(things, card(1, square, 2));
    put(things, card(2, square, 2));
    put(things, card(3, square, -1));
    assert_int_equal(number_at(things, 5, 5), 2);
    put(things, card(1, square, 2));
    assert_int_equal(number_at(things, 5, 5), 2);
    assert_true(tp_things_remove(things, unit(1)));
    assert_false(tp_things_remove(things, unit(1)));
    put(things, card(1, square, 2));
    assert_int_equal(number_at(things, 5, 5), 1);
    assert_int_equal(number_at(things, NAN, 5), -1);
    tp_things_destroy(things);
}

TEST(set_keeps_its_own_copy_of_outlines_and_transforms) {
    tp_things *things = tp_things_create(NULL, NULL);
    tp_vec2 corner[] = {{0, 0}, {1, 0}, {0, 1}};
    tp_path_step disc[] = {{TP_PATH_ARC, .arc = {{0, 0}, 5, 0, 360}}};
    tp_transform scale = {10, 0, 0, 10, 0, 0};
    put(things,
        (tp_thing){unit(1), {100, 0, 0}, {TP_SHAPE_POLYGON, .points = corner, .count = 3, .transform = &scale}});
    put(things, (tp_thing){unit(2), {0, 100, 0}, {TP_SHAPE_PATH, .steps = disc, .count = 1}});
    memset(corner, 0, sizeof corner);
    memset(disc, 0, sizeof disc);
    memset(&scale, 0, sizeof scale);
    assert_int_equal(number_at(things, 103, 7), 1);
    assert_int_equal(number_at(things, 104, 7), -1);
    assert_int_equal(number_at(things, 3, 104), 2);
    tp_things_destroy(things);
}

TEST(solids_stand_on_their_feet) {
    const tp_dvec3 down = {0, -1, 0};
    const tp_dvec3 east = {1, 0, 0};
    tp_solid pill = {TP_SOLID_CAPSULE, 5, 20};
    assert_near(entry(pill, (tp_dvec3){3, 30, 0}, down), 10, 1e-12);
    assert_near(entry(pill, (tp_dvec3){0, -9, 0}, (tp_dvec3){0, 2, 0}), 5, 1e-12);
    assert_near(entry(pill, (tp_dvec3){-10, 10, 3}, east), 6, 1e-12);
    assert_near(entry(pill, (tp_dvec3){-10, 2, 0}, east), 7, 1e-12);
    assert_near(entry(pill, (tp_dvec3){-10, 2, 4}, east), -1, 0);
    assert_near(entry((tp_solid){TP_SOLID_SPHERE, 5}, (tp_dvec3){0, 30, 0}, down), 19, 1e-12);
    tp_solid wall = {TP_SOLID_BOX, .size = {20, 3, 2}};
    assert_near(entry(wall, (tp_dvec3){10, 30, 1}, down), 26, 0);
    assert_near(entry(wall, (tp_dvec3){-20, 1, 0}, east), 10, 0);
    wall.yaw = 45;
    assert_near(entry(wall, (tp_dvec3){6, 30, -6}, down), 26, 0);
    assert_near(entry(wall, (tp_dvec3){6, 30, 6}, down), -1, 0);
}

TEST(solid_round_the_eye_or_behind_it_is_not_seen) {
    const tp_solid solids[] = {{TP_SOLID_CAPSULE, 1, 4}, {TP_SOLID_BOX, .size = {2, 4, 2}}};
    for (int i = 0; i < COUNT(solids); i++) {
        assert_near(entry(solids[i], (tp_dvec3){0, 3, 0}, (tp_dvec3){1, 0, 0}), -1, 0);
        assert_near(entry(solids[i], (tp_dvec3){5, 3, 0}, (tp_dvec3){1, 0, 0}), -1, 0);
    }
}

TEST(small_solid_is_hit_from_across_the_world) {
    tp_solid pebble = {TP_SOLID_SPHERE, 0.015625f};
    assert_near(entry(pebble, (tp_dvec3){-250000, 1.015625, -250000}, (tp_dvec3){1, 0, 1}), 250000 - 0.015625 / sqrt(2),
                1e-9);
}

TEST(placed_things_follow_the_games_arrays_until_the_set_changes) {
    tp_things *things = tp_things_create(NULL, NULL);
    for (int i = 0; i < 4; i++) put(things, capsule(i, 0, 0, 0));
    tp_things_remove(things, unit(1));
    const tp_vec3 feet[] = {{10, 0, 0}, {20, 0, 0}, {NAN, 0, 0}};
    tp_things_place(things, (tp_positions){&feet[0].x, &feet[0].y, &feet[0].z, sizeof feet[0]});
    assert_int_equal(number_on(things, (tp_ray){{20, 9, 0}, {0, -1, 0}}), 2);
    assert_int_equal(number_on(things, (tp_ray){{0, 9, 0}, {0, -1, 0}}), -1);
    assert_true(tp_things_prepare(things, NULL));
    put(things, capsule(9, 50, 0, 0));
    assert_int_equal(number_on(things, (tp_ray){{0, 9, 0}, {0, -1, 0}}), 3);
    tp_things_destroy(things);
}

TEST(bad_thing_is_refused_by_its_field_and_the_old_one_stays) {
    tp_things *things = tp_things_create(NULL, NULL);
    put(things, card(1, square, 0));
    const struct {
        const char *place;
        tp_thing thing;
    } cases[] = {
        {"", {unit(1)}},
        {"", {unit(1), .shape = {TP_SHAPE_RECT}, .solid = {TP_SOLID_SPHERE}}},
        {"position", card(1, square, NAN)},
        {"shape.points", {unit(1), .shape = {TP_SHAPE_POLYGON}}},
        {"solid.radius", {unit(1), .solid = {TP_SOLID_SPHERE, -1}}},
        {"solid.height", {unit(1), .solid = {TP_SOLID_CAPSULE, 1, NAN}}},
        {"solid.size", {unit(1), .solid = {TP_SOLID_BOX, .size = {1, INFINITY, 1}}}},
        {"solid.yaw", {unit(1), .solid = {TP_SOLID_BOX, .yaw = NAN}}},
    };
    for (int i = 0; i < COUNT(cases); i++) {
        tp_error error = {0};
        assert_false(tp_things_put(things, &cases[i].thing, &error));
        assert_string_equal(error.place, cases[i].place);
        assert_int_equal(number_at(things, 5, 5), 1);
    }
    tp_things_destroy(things);
}

TEST(steady_game_allocates_nothing) {
    const tp_vec2 corner[] = {{0, 0}, {1, 0}, {0, 1}};
    for (int afresh = 0; afresh < 2; afresh++) {
        test_heap heap = {0};
        tp_allocator allocator = test_allocator(&heap);
        tp_things *things = tp_things_create(&allocator, NULL);
        long warm = 0;
        for (int tick = 0; tick < 600; tick++) {
            if (tick == 200) warm = heap.calls;
            if (afresh) tp_things_clear(things);
            for (int i = 0; i < 3; i++) tp_things_remove(things, unit(tick % 30 + i));
            for (int i = 0; i < 100; i++) {
                put(things,
                    (tp_thing){unit(i), {(float)i, (float)tick, 0}, {TP_SHAPE_POLYGON, .points = corner, .count = 3}});
            }
            assert_true(tp_things_prepare(things, NULL));
            assert_int_equal(number_at(things, 7.25, tick), 7);
        }
        assert_int_equal(heap.calls, warm);
        tp_things_destroy(things);
    }
}

static size_t bytes_for_crowd(int count) {
    test_heap heap = {0};
    tp_allocator allocator = test_allocator(&heap);
    tp_things *things = tp_things_create(&allocator, NULL);
    tp_thing thing = capsule(0, 0, 0, 0);
    for (int i = 0; i < count; i++) {
        int row = i / 1000;
        thing.target.number = (uint32_t)i;
        thing.position = (tp_vec3){(float)(i % 1000 * 2), 0, (float)(row * 2)};
        assert_true(tp_things_put(things, &thing, NULL));
    }
    assert_true(tp_things_prepare(things, NULL));
    assert_int_equal(number_on(things, (tp_ray){{14, 9, 6}, {0, -1, 0}}), 3007);
    tp_things_destroy(things);
    return heap.bytes_asked;
}

TEST(memory_grows_in_step_with_the_things_up_to_a_million) {
    assert_true(bytes_for_crowd(1000000) <= bytes_for_crowd(100000) * 11);
}

TEST(each_failed_allocation_changes_nothing) {
    tp_vec2 coast[600];
    scene_coast(coast, COUNT(coast), 1);
    for (long fail_at = 1, calls = 1; fail_at <= calls; fail_at++) {
        test_heap heap = {.fail_at = fail_at};
        tp_allocator allocator = test_allocator(&heap);
        tp_things *things = tp_things_create(&allocator, NULL);
        for (int i = 0, top = -1; things && i < 40; i++) {
            tp_error error = {0};
            tp_thing thing = {unit(i), .shape = {TP_SHAPE_POLYGON, .points = coast, .count = i % 16 ? 450 : 600}};
            top = tp_things_put(things, &thing, &error) ? i : top;
            bool prepared = tp_things_prepare(things, &error);
            assert_int_equal(error.code, prepared && top == i ? TP_OK : TP_ERROR_MEMORY);
            assert_int_equal(number_at(things, 0, 0), top);
        }
        tp_things_destroy(things);
        assert_int_equal(heap.live, 0);
        calls = heap.calls + !things;
    }
}

TEST(targets_are_told_apart_however_they_are_numbered) {
    const tp_kind kinds[3] = {tp_kind_named("unit"), tp_kind_named("tree"), tp_kind_named("crate")};
    tp_things *things = tp_things_create(NULL, NULL);
    for (uint32_t stride = 1; stride < 1 << 23; stride *= 4) {
        tp_things_clear(things);
        for (uint32_t i = 0; i < 2 * 900; i++) {
            tp_thing thing = capsule(0, 0, 0, 0);
            thing.target = (tp_target){kinds[i % 3], i % 900 / 3 * stride};
            put(things, thing);
        }
        assert_int_equal(tp_things_count(things), 900);
        assert_false(tp_things_remove(things, (tp_target){0}));
        for (uint32_t i = 0; i < 2 * 900; i++) {
            assert_int_equal(tp_things_remove(things, (tp_target){kinds[i % 3], i % 900 / 3 * stride}), i < 900);
        }
    }
    tp_things_destroy(things);
}

/* A frame puts some of the last one's targets in their old order, and then changes whichever it likes. */
TEST(cleared_set_has_none_of_its_old_things) {
    enum { TARGETS = 40 };
    tp_things *things = tp_things_create(NULL, NULL);
    tp_random random = tp_random_start(1, 0);
    for (int frame = 0; frame < 2000; frame++) {
        bool present[TARGETS] = {0};
        int count = 0;
        int in_order = tp_random_between(&random, 0, TARGETS);
        int calls = in_order + tp_random_between(&random, 0, 2) * tp_random_between(&random, 0, 2);
        tp_things_clear(things);
        for (int call = 0; call < calls; call++) {
            int number = call < in_order ? call : tp_random_between(&random, 0, TARGETS - 1);
            bool adds = call < in_order || tp_random_between(&random, 0, 1);
            if (adds) put(things, card(number, (tp_rect){20 * (float)number, 0, 10, 10}, 0));
            if (!adds) assert_int_equal(tp_things_remove(things, unit(number)), present[number]);
            count += adds - present[number];
            present[number] = adds;
        }
        assert_int_equal(tp_things_count(things), count);
        for (int i = 0; i < TARGETS; i++) assert_int_equal(number_at(things, 20 * i + 5, 5), present[i] ? i : -1);
    }
    tp_things_destroy(things);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(highest_z_wins_and_then_the_last_added),
        cmocka_unit_test(set_keeps_its_own_copy_of_outlines_and_transforms),
        cmocka_unit_test(solids_stand_on_their_feet),
        cmocka_unit_test(solid_round_the_eye_or_behind_it_is_not_seen),
        cmocka_unit_test(small_solid_is_hit_from_across_the_world),
        cmocka_unit_test(placed_things_follow_the_games_arrays_until_the_set_changes),
        cmocka_unit_test(bad_thing_is_refused_by_its_field_and_the_old_one_stays),
        cmocka_unit_test(steady_game_allocates_nothing),
        cmocka_unit_test(memory_grows_in_step_with_the_things_up_to_a_million),
        cmocka_unit_test(each_failed_allocation_changes_nothing),
        cmocka_unit_test(targets_are_told_apart_however_they_are_numbered),
        cmocka_unit_test(cleared_set_has_none_of_its_old_things),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
