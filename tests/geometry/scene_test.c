#include "fixtures.h"

static const tp_vec2 middle = {400, 300};

static tp_viewport looking(tp_dvec3 eye, tp_dvec3 look_at) {
    return tp_view_fit(&(tp_view){.camera = {TP_CAMERA_PERSPECTIVE, .eye = eye, .look_at = look_at}},
                       (tp_vec2){800, 600});
}

static tp_viewport flat(double x, double y) {
    return tp_view_fit(&(tp_view){.camera = {TP_CAMERA_2D, .centre = {x, y}}}, (tp_vec2){800, 600});
}

static void assert_pick(tp_pick pick, double x, double y, tp_target target) {
    assert_true(pick.has_point);
    assert_near(pick.point.x, x * TP_POINT_ONE, 0);
    assert_near(pick.point.y, y * TP_POINT_ONE, 0);
    assert_true(tp_same_target(pick.target, target));
}

static const tp_target none = {0};

TEST(point_goes_on_over_bars_and_outside_the_window) {
    tp_viewport viewport = tp_view_fit(&(tp_view){.size = {320, 180}}, (tp_vec2){800, 600});
    assert_pick(tp_scene_pick(NULL, &viewport, (tp_vec2){-10, 0}), -4, -30, none);
    assert_false(tp_scene_pick(NULL, &viewport, (tp_vec2){NAN, 0}).has_point);
}

TEST(point_in_2d_is_clamped_to_the_world) {
    tp_viewport viewport = flat(249900, -1e12);
    assert_pick(tp_scene_pick(NULL, &viewport, (tp_vec2){799, 0}), TP_WORLD_MAX, -TP_WORLD_MAX, none);
}

TEST(ray_meets_flat_ground_at_its_height) {
    tp_viewport viewport = looking((tp_dvec3){0, 10, 10}, (tp_dvec3){0, 0, 0});
    assert_pick(tp_scene_pick(&(tp_scene){.ground_height = 4}, &viewport, middle), 0, 4, none);
    assert_false(tp_scene_pick(&(tp_scene){.no_ground = true}, &viewport, middle).has_point);
    assert_false(tp_scene_pick(&(tp_scene){.ground_height = NAN}, &viewport, middle).has_point);
}

TEST(sky_and_ground_beyond_the_world_have_no_point) {
    tp_viewport level = looking((tp_dvec3){0, 2, 0}, (tp_dvec3){0, 2, -1});
    assert_false(tp_scene_pick(NULL, &level, middle).has_point);
    assert_false(tp_scene_pick(NULL, &level, (tp_vec2){400, 100}).has_point);
    tp_viewport within = looking((tp_dvec3){0, 2, 0}, (tp_dvec3){0, 0, -249999});
    tp_viewport beyond = looking((tp_dvec3){0, 2, 0}, (tp_dvec3){0, 0, -250001});
    assert_pick(tp_scene_pick(NULL, &within, middle), 0, -249999, none);
    assert_false(tp_scene_pick(NULL, &beyond, middle).has_point);
}

TEST(point_is_on_the_ground_behind_the_first_thing_or_else_at_its_foot) {
    tp_things *things = tp_things_create(NULL, NULL);
    tp_thing statue = capsule(2, 0.25f, 0, 6);
    statue.inert = true;
    put(things, statue);
    put(things, capsule(1, 0, 0, 3));
    tp_viewport down = looking((tp_dvec3){0, 2, 10}, (tp_dvec3){0, 0, 0});
    tp_viewport level = looking((tp_dvec3){0, 1, 10}, (tp_dvec3){0, 1, 0});
    tp_scene scene = {.things = things};
    assert_pick(tp_scene_pick(&scene, &down, middle), 0, 0, unit(2));
    assert_pick(tp_scene_pick(&scene, &level, middle), 0.25, 6, unit(2));
    assert_true(tp_scene_pick(&scene, &level, middle).inert);
    tp_things_destroy(things);
}

TEST(ground_and_scenery_hide_what_is_behind_them) {
    const float heights[] = {0, 4, 0, 0, 0, 4, 0, 0};
    tp_heightfield *ridge = tp_heightfield_create(&(tp_heightfield_desc){heights, 4, 2}, NULL);
    tp_things *things = tp_things_create(NULL, NULL);
    put(things, capsule(1, 3, 0, 0.5f));
    tp_viewport viewport = looking((tp_dvec3){-5, 1, 0.5}, (tp_dvec3){0, 1, 0.5});
    assert_pick(tp_scene_pick(&(tp_scene){.things = things}, &viewport, middle), 3, 0.5, unit(1));
    assert_pick(tp_scene_pick(&(tp_scene){.things = things, .heightfield = ridge}, &viewport, middle), 0.25, 0.5, none);
    put(things, (tp_thing){.position = {1, 0, 0}, .solid = {TP_SOLID_BOX, .size = {1, 3, 3}}});
    put(things, (tp_thing){.position = {9, 0, 0}, .solid = {TP_SOLID_SPHERE, 1}});
    assert_pick(tp_scene_pick(&(tp_scene){.things = things}, &viewport, middle), 1, 0, none);
    tp_things_destroy(things);
    tp_heightfield_destroy(ridge);
}

TEST(points_on_a_board_snap_to_cell_centres) {
    tp_scene scene = {.board = {.cell = {10, 20}, .origin = {1, 0}}};
    tp_viewport viewport = flat(0, 0);
    assert_pick(tp_scene_pick(&scene, &viewport, (tp_vec2){400, 300}), -4, 10, none);
    assert_pick(tp_scene_pick(&scene, &viewport, (tp_vec2){401, 299}), 6, -10, none);
    viewport = looking((tp_dvec3){0, 10, 10}, (tp_dvec3){13, 0, -21});
    assert_pick(tp_scene_pick(&scene, &viewport, middle), 16, -30, none);
}

static tp_pick pick_by_pixel(void *user, const tp_viewport *viewport, tp_vec2 at) {
    return (tp_pick){at.x < viewport->size.x / 2, tp_to_point(at.x, at.y), *(const tp_target *)user, false};
}

TEST(games_picker_answers_in_place_of_the_scene) {
    tp_target target = unit(7);
    tp_scene scene = {.picker = {pick_by_pixel, &target}};
    tp_viewport viewport = tp_view_fit(&(tp_view){.size = {400, 300}}, (tp_vec2){800, 600});
    assert_pick(tp_scene_pick(&scene, &viewport, (tp_vec2){10, 21}), 5, 10.5, target);
    assert_false(tp_scene_pick(&scene, &viewport, (tp_vec2){700, 21}).has_point);
    scene.board.cell = (tp_vec2){8, 8};
    assert_pick(tp_scene_pick(&scene, &viewport, (tp_vec2){10, 21}), 4, 12, target);
}

TEST(box_selects_what_was_seen_in_it_from_either_corner) {
    tp_things *things = tp_things_create(NULL, NULL);
    put(things, capsule(1, 0, 0, -50));
    put(things, capsule(2, 0, 0, 20)); /* behind the camera */
    put(things, capsule(3, 4, 0, 0));
    put(things, capsule(4, 0.5f, 0, 0));
    put(things, capsule(5, 50, 0, 0)); /* off the picture */
    put(things, card(6, (tp_rect){-1, 0, 2, 2}, 0));
    tp_viewport viewport = looking((tp_dvec3){0, 1, 10}, (tp_dvec3){0, 1, 0});
    tp_scene scene = {.things = things};
    tp_target found[3] = {0};
    assert_int_equal(tp_scene_select(&scene, &viewport, (tp_vec2){450, 310}, (tp_vec2){350, 290}, found, 3), 2);
    assert_true(found[0].number == 1 && found[1].number == 4);
    assert_int_equal(tp_scene_select(&scene, &viewport, (tp_vec2){0, 0}, (tp_vec2){9000, 600}, found, 2), 3);
    assert_true(found[1].number == 3 && found[2].number == 0);
    assert_int_equal(tp_scene_select(&scene, &viewport, (tp_vec2){NAN, 0}, (tp_vec2){800, 600}, found, 3), 0);
    tp_things_destroy(things);
}

TEST(box_stays_square_to_the_screen_under_a_turned_camera) {
    tp_things *things = tp_things_create(NULL, NULL);
    put(things, card(1, (tp_rect){65, 65, 10, 10}, 0));
    put(things, card(2, (tp_rect){65, -5, 10, 10}, 0));
    tp_viewport viewport = tp_view_fit(&(tp_view){.camera = {TP_CAMERA_2D, .rotation = 45}}, (tp_vec2){800, 600});
    tp_target found = {0};
    assert_int_equal(
        tp_scene_select(&(tp_scene){.things = things}, &viewport, (tp_vec2){400, 290}, (tp_vec2){510, 310}, &found, 1),
        1);
    assert_int_equal(found.number, 1);
    tp_things_destroy(things);
}

static tp_viewport any_viewport(tp_random *random, tp_camera_type type) {
    tp_view view = {.size = {640, 360}, .camera = {type, .y_up = tp_random_next(random) % 2, .height = 80}};
    view.camera.zoom = scene_random(random, 1, 9);
    view.camera.rotation = scene_random(random, 0, 360);
    view.camera.centre.x = scene_random(random, -20, 20);
    view.camera.eye = random_dvec3(random, -40, 40);
    return tp_view_fit(&view, (tp_vec2){800, 600});
}

TEST(box_selects_the_middles_that_project_into_it_edges_included) {
    enum { THINGS = 700 };
    tp_random random = tp_random_start(1, 0);
    tp_things *things = tp_things_create(NULL, NULL);
    tp_dvec3 middles[THINGS];
    for (int i = 0; i < THINGS; i++) {
        tp_dvec3 at = random_dvec3(&random, -50, 50);
        tp_thing thing = i % 2 ? capsule(i, 0, 0, 0) : card(i, (tp_rect){1, -1, 4, 4}, 0);
        thing.position = (tp_vec3){(float)at.x, (float)at.y, (float)at.z};
        middles[i] = (tp_dvec3){at.x + (i % 2 ? 0 : 3), at.y + 1, at.z};
        put(things, thing);
    }
    int selected = 0;
    for (int round = 0; round < 400; round++) {
        tp_viewport viewport = any_viewport(&random, (tp_camera_type)(round % TP_CAMERA_MATRICES));
        bool in_3d = tp_viewport_is_3d(&viewport);
        tp_vec2 from = random_vec2(&random, -100, 700);
        tp_vec2 to = tp_project(&viewport, middles[round / 2 * 2 + in_3d]).at;
        tp_target found[THINGS];
        int count = tp_scene_select(&(tp_scene){.things = things}, &viewport, from, to, found, THINGS);
        int expected = 0;
        for (int i = in_3d; i < THINGS; i += 2) {
            tp_projection seen = tp_project(&viewport, middles[i]);
            tp_vec2 at = seen.at;
            if (seen.behind || at.x < 0 || at.y < 0 || at.x > 640 || at.y > 360) continue;
            if ((at.x - from.x) * (at.x - to.x) > 0 || (at.y - from.y) * (at.y - to.y) > 0) continue;
            assert_true(expected < count);
            assert_int_equal(found[expected++].number, i);
        }
        assert_int_equal(count, expected);
        selected += count;
    }
    assert_true(selected > 5000);
    tp_things_destroy(things);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(point_goes_on_over_bars_and_outside_the_window),
        cmocka_unit_test(point_in_2d_is_clamped_to_the_world),
        cmocka_unit_test(ray_meets_flat_ground_at_its_height),
        cmocka_unit_test(sky_and_ground_beyond_the_world_have_no_point),
        cmocka_unit_test(point_is_on_the_ground_behind_the_first_thing_or_else_at_its_foot),
        cmocka_unit_test(ground_and_scenery_hide_what_is_behind_them),
        cmocka_unit_test(points_on_a_board_snap_to_cell_centres),
        cmocka_unit_test(games_picker_answers_in_place_of_the_scene),
        cmocka_unit_test(box_selects_what_was_seen_in_it_from_either_corner),
        cmocka_unit_test(box_stays_square_to_the_screen_under_a_turned_camera),
        cmocka_unit_test(box_selects_the_middles_that_project_into_it_edges_included),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
