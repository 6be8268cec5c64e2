/* Each fast path against its plain one. Where there is no SSE2 the two are the same code. */
#include "fixtures.h"

#include "geometry/things_scan.h"

enum { THINGS = 1003, COLUMNS = 13, ROWS = 7 };

static void scatter(tp_random *random, float at[3][THINGS]) {
    const float wild[] = {NAN, INFINITY, -INFINITY, 3e38f, -3e9f};
    for (int axis = 0; axis < 3; axis++) {
        for (int i = 0; i < THINGS; i++) at[axis][i] = scene_random(random, -50, 50);
        for (int i = 0; i < (axis == 1 ? 1 : COUNT(wild)); i++)
            at[axis][tp_random_between(random, 0, THINGS - 1)] = wild[i];
    }
}

TEST(fast_cull_keeps_the_same_solids) {
    static float at[3][THINGS];
    tp_random random = tp_random_start(1, 0);
    int kept = 0;
    for (int round = 0; round < 200; round++) {
        scatter(&random, at);
        tp_ray ray = scene_camera_ray(&random, random_dvec3(&random, -50, 50), 30, 10);
        tpi_cull cull = tpi_cull_make((tp_positions){at[0], at[1], at[2], sizeof(float)}, THINGS - round % 16, &ray, 1);
        for (int slot = 0; slot < cull.count; slot++, kept++) {
            int fast = tpi_cull_next(&cull, slot);
            slot = tpi_cull_next_plain(&cull, slot);
            assert_int_equal(fast, slot);
        }
    }
    assert_true(kept > 2000);
}

TEST(fast_listing_builds_the_same_grid) {
    static float at[3][THINGS];
    tp_random random = tp_random_start(2, 0);
    for (int round = 0; round < 70; round++) {
        scatter(&random, at);
        int links[2][COLUMNS * ROWS + THINGS];
        memset(links, 0xff, sizeof links);
        tpi_thing_grid grids[2];
        for (int i = 0; i < 2; i++) {
            grids[i] = (tpi_thing_grid){.corner = {-40, -20},
                                        .cells_in_unit = 0.17f,
                                        .size = {COLUMNS, ROWS},
                                        .next = links[i],
                                        .heads = links[i] + THINGS};
        }
        tpi_thing_run run = {round, THINGS - round, at[0], at[1], at[2]};
        tpi_list_run(&grids[0], run);
        tpi_list_run_plain(&grids[1], run);
        assert_memory_equal(links[0], links[1], sizeof links[0]);
        assert_true(grids[0].lowest == grids[1].lowest && grids[0].highest == grids[1].highest &&
                    grids[0].highest > 40);
    }
}

TEST(fast_box_holds_the_same_middles) {
    static float at[3][THINGS];
    tp_random random = tp_random_start(3, 0);
    int held = 0;
    for (int round = 0; round < 50; round++) {
        scatter(&random, at);
        tp_dvec3 a = random_dvec3(&random, -0.05, 0.05);
        tp_dvec3 b = random_dvec3(&random, -0.05, 0.05);
        tpi_turned_box box = {{a.x, b.x}, {a.y, b.y}, {10 * a.z, 10 * b.z}};
        for (int i = 0; i < THINGS; i++) {
            tpi_flat flat = {.middle = {at[2][i], scene_random(&random, -5, 5)}};
            tp_vec3 position = {at[0][i], at[1][i], 0};
            bool plain = tpi_holds_middle_plain(&box, &flat, position);
            assert_int_equal(tpi_holds_middle(&box, &flat, position), plain);
            held += plain;
        }
    }
    assert_in_range(held, 5000, 40000);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(fast_cull_keeps_the_same_solids),
        cmocka_unit_test(fast_listing_builds_the_same_grid),
        cmocka_unit_test(fast_box_holds_the_same_middles),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
