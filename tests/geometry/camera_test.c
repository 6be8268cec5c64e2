#include "fixtures.h"

static const tp_vec2 window = {1001, 603};

static tp_viewport through(tp_camera camera) {
    tp_viewport viewport = tp_view_fit(&(tp_view){.camera = camera}, (tp_vec2){800, 600});
    assert_true(viewport.valid);
    return viewport;
}

static tp_dvec3 along(tp_ray ray, double distance) {
    return (tp_dvec3){ray.origin.x + ray.direction.x * distance, ray.origin.y + ray.direction.y * distance,
                      ray.origin.z + ray.direction.z * distance};
}

/* Where the drawing matrix puts a point, after the division by w. */
static tp_dvec3 drawn(const tp_viewport *viewport, tp_dvec3 world) {
    float m[16];
    tp_viewport_matrix(viewport, m);
    double clip[4];
    for (int i = 0; i < 4; i++) clip[i] = m[i] * world.x + m[i + 4] * world.y + m[i + 8] * world.z + m[i + 12];
    return (tp_dvec3){clip[0] / clip[3], clip[1] / clip[3], clip[2] / clip[3]};
}

static tp_camera random_camera(tp_random *random, tp_camera_type type, double reach) {
    tp_camera camera = {type, .eye = random_dvec3(random, -reach, reach)};
    camera.centre = (tp_dvec2){camera.eye.x, camera.eye.y};
    camera.look_at = along((tp_ray){camera.eye, random_dvec3(random, -1, 1)}, 10);
    camera.zoom = scene_random(random, 0.5, 8);
    camera.rotation = scene_random(random, -720, 720);
    camera.fov = scene_random(random, 20, 120);
    camera.height = scene_random(random, 5, 100);
    camera.y_up = tp_random_next(random) & 1;
    camera.reversed_depth = tp_random_next(random) & 1;
    camera.clip = (tp_clip)tp_random_between(random, TP_CLIP_OPENGL, TP_CLIP_VULKAN);
    return camera;
}

static tp_camera as_matrices(const tp_viewport *viewport) {
    tp_camera camera = {TP_CAMERA_MATRICES, .clip = viewport->camera.clip,
                        .reversed_depth = viewport->camera.reversed_depth};
    tp_viewport_matrix(viewport, camera.projection);
    return camera;
}

static tp_viewport random_viewport(tp_random *random, int round, double reach) {
    tp_camera_type type = (tp_camera_type)(round % 5);
    tp_view view = {.area = {30, 20, 900, 555}, .size = {320, 240}, .fit = (tp_fit)(round / 5 % 4)};
    view.camera = random_camera(random, type == TP_CAMERA_MATRICES ? TP_CAMERA_PERSPECTIVE : type, reach);
    tp_viewport viewport = tp_view_fit(&view, window);
    if (type == TP_CAMERA_MATRICES) view.camera = as_matrices(&viewport);
    return tp_view_fit(&view, window);
}

static tp_dvec3 world_under(const tp_viewport *viewport, tp_vec2 at) {
    tp_dvec2 flat = tp_view_to_world(viewport, at);
    return tp_viewport_is_3d(viewport) ? along(tp_view_ray(viewport, at), 40) : (tp_dvec3){flat.x, flat.y, 0};
}

TEST(window_to_world_to_window_comes_back_for_every_fit_and_camera) {
    tp_random random = tp_random_start(1, 0);
    for (int round = 0; round < 4000; round++) {
        tp_viewport viewport = random_viewport(&random, round, TP_WORLD_MAX);
        tp_vec2 pixel = random_vec2(&random, -100, 1000);
        tp_dvec3 world = world_under(&viewport, tp_window_to_view(&viewport, pixel));
        tp_projection seen = tp_project(&viewport, world);
        assert_false(seen.behind);
        assert_near(tp_view_to_window(&viewport, seen.at).x, pixel.x, 1e-3);
        assert_near(tp_view_to_window(&viewport, seen.at).y, pixel.y, 1e-3);
        tp_dvec3 again = world_under(&viewport, seen.at);
        assert_near(fabs(again.x - world.x) + fabs(again.y - world.y) + fabs(again.z - world.z), 0, 1e-3);
    }
}

TEST(matrix_draws_a_point_where_the_pointer_finds_it) {
    tp_random random = tp_random_start(2, 0);
    for (int round = 0; round < 2000; round++) {
        tp_viewport viewport = random_viewport(&random, round, 100);
        tp_vec2 at = random_vec2(&random, 0, 240);
        tp_dvec3 clip = drawn(&viewport, world_under(&viewport, at));
        double down = viewport.camera.clip == TP_CLIP_VULKAN ? clip.y : -clip.y;
        assert_near((clip.x + 1) / 2 * viewport.size.x, at.x, 0.01);
        assert_near((down + 1) / 2 * viewport.size.y, at.y, 0.01);
    }
}

TEST(near_and_far_planes_are_the_ends_of_each_clip_space) {
    for (int i = 0; i < 12; i++) {
        tp_camera camera = {i & 1 ? TP_CAMERA_PERSPECTIVE : TP_CAMERA_ORTHOGRAPHIC,
                            .look_at = {0, 0, -1},
                            .height = 5,
                            .near_plane = 2,
                            .far_plane = 50,
                            .clip = (tp_clip)(i / 4),
                            .reversed_depth = i & 2};
        tp_viewport viewport = through(camera);
        double lowest = camera.clip == TP_CLIP_OPENGL ? -1 : 0;
        assert_near(drawn(&viewport, (tp_dvec3){0, 0, -2}).z, camera.reversed_depth ? 1 : lowest, 1e-6);
        assert_near(drawn(&viewport, (tp_dvec3){0, 0, -50}).z, camera.reversed_depth ? lowest : 1, 1e-6);
    }
}

TEST(own_matrices_give_the_rays_of_the_camera_that_made_them) {
    tp_random random = tp_random_start(3, 0);
    for (int round = 0; round < 1000; round++) {
        bool perspective = round & 1;
        tp_viewport built =
            through(random_camera(&random, perspective ? TP_CAMERA_PERSPECTIVE : TP_CAMERA_ORTHOGRAPHIC, 50));
        tp_viewport own = through(as_matrices(&built));
        tp_vec2 at = random_vec2(&random, 0, 600);
        tp_dvec3 expected = along(tp_view_ray(&built, at), perspective ? 10 : 10.1);
        tp_dvec3 actual = along(tp_view_ray(&own, at), 10);
        assert_near(fabs(actual.x - expected.x) + fabs(actual.y - expected.y) + fabs(actual.z - expected.z), 0, 5e-3);
    }
}

TEST(own_matrices_may_be_left_handed_and_endless) {
    tp_viewport viewport = through((tp_camera){
        TP_CAMERA_MATRICES, .view = {1, [5] = 1, [10] = 1, [12] = -249000, [13] = -3, [15] = 1},
        .projection = {0.75f, [5] = 1, [11] = 1, [14] = 0.1f}, .clip = TP_CLIP_DIRECT3D, .reversed_depth = true});
    tp_pick pick = tp_scene_pick(NULL, &viewport, (tp_vec2){700, 600});
    assert_int_equal(pick.point.x, 249003 * TP_POINT_ONE);
    assert_int_equal(pick.point.y, 3 * TP_POINT_ONE);
}

TEST(camera_2d_zooms_and_turns_about_its_centre) {
    tp_camera camera = {TP_CAMERA_2D, .centre = {1000, 500}, .zoom = 2};
    const double expected[4][2] = {{1050, 510}, {1050, 490}, {990, 550}, {1010, 550}};
    for (int i = 0; i < 4; i++) {
        camera.y_up = i & 1;
        camera.rotation = i & 2 ? 90 : 0;
        tp_viewport viewport = through(camera);
        tp_dvec2 world = tp_view_to_world(&viewport, (tp_vec2){500, 320});
        assert_near(world.x, expected[i][0], 0);
        assert_near(world.y, expected[i][1], 0);
    }
}

TEST(looking_straight_down_has_minus_z_up) {
    tp_viewport viewport = through((tp_camera){TP_CAMERA_ORTHOGRAPHIC, .eye = {0, 10, 0}, .height = 6});
    tp_ray ray = tp_view_ray(&viewport, (tp_vec2){800, 0});
    assert_near(ray.origin.x, 4, 1e-12);
    assert_near(ray.origin.z, -3, 1e-12);
    assert_near(ray.direction.y, -1, 0);
}

TEST(point_behind_the_camera_is_reported) {
    for (tp_camera_type type = TP_CAMERA_PERSPECTIVE; type <= TP_CAMERA_ORTHOGRAPHIC; type++) {
        tp_viewport viewport = through((tp_camera){type, .eye = {0, 0, 5}, .height = 10});
        assert_false(tp_project(&viewport, (tp_dvec3){1, 1, 4}).behind);
        assert_true(tp_project(&viewport, (tp_dvec3){1, 1, 6}).behind);
        assert_true(tp_project(&viewport, (tp_dvec3){NAN, 1, 4}).behind);
    }
}

TEST(rays_at_the_edge_of_the_world_are_true_to_the_point_grid) {
    tp_viewport home = through((tp_camera){TP_CAMERA_PERSPECTIVE, .eye = {0.3, 12, 9.7}, .look_at = {1.1, 0, 0}});
    tp_viewport edge = through(
        (tp_camera){TP_CAMERA_PERSPECTIVE, .eye = {249000.3, 12, -248990.3}, .look_at = {249001.1, 0, -249000}});
    tp_random random = tp_random_start(4, 0);
    for (int i = 0; i < 2000; i++) {
        tp_vec2 pixel = random_vec2(&random, 0, 600);
        tp_point near_home = tp_scene_pick(NULL, &home, pixel).point;
        tp_point far_away = tp_scene_pick(NULL, &edge, pixel).point;
        assert_int_equal(far_away.x - near_home.x, 249000 * TP_POINT_ONE);
        assert_int_equal(near_home.y - far_away.y, 249000 * TP_POINT_ONE);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(window_to_world_to_window_comes_back_for_every_fit_and_camera),
        cmocka_unit_test(matrix_draws_a_point_where_the_pointer_finds_it),
        cmocka_unit_test(near_and_far_planes_are_the_ends_of_each_clip_space),
        cmocka_unit_test(own_matrices_give_the_rays_of_the_camera_that_made_them),
        cmocka_unit_test(own_matrices_may_be_left_handed_and_endless),
        cmocka_unit_test(camera_2d_zooms_and_turns_about_its_centre),
        cmocka_unit_test(looking_straight_down_has_minus_z_up),
        cmocka_unit_test(point_behind_the_camera_is_reported),
        cmocka_unit_test(rays_at_the_edge_of_the_world_are_true_to_the_point_grid),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
