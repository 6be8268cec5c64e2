#include "fixtures.h"

static void assert_rect(tp_rect rect, float x, float y, float width, float height) {
    assert_memory_equal(&rect, (&(tp_rect){x, y, width, height}), sizeof rect);
}

static tp_viewport fitted(tp_fit fit, float width, float height) {
    return tp_view_fit(&(tp_view){.size = {320, 180}, .fit = fit}, (tp_vec2){width, height});
}

TEST(zero_view_fills_the_window_and_the_world_is_its_pixels) {
    tp_viewport viewport = tp_view_fit(&(tp_view){0}, (tp_vec2){800, 600});
    assert_true(viewport.valid);
    assert_rect(viewport.pixels, 0, 0, 800, 600);
    tp_dvec2 world = tp_view_to_world(&viewport, tp_window_to_view(&viewport, (tp_vec2){0.1f, 599}));
    assert_true(world.x == 0.1f && world.y == 599);
}

TEST(letterbox_centres_the_picture_between_bars) {
    assert_rect(fitted(TP_FIT_LETTERBOX, 800, 600).pixels, 0, 75, 800, 450);
    assert_rect(fitted(TP_FIT_LETTERBOX, 1001, 360).pixels, 180.5f, 0, 640, 360);
    assert_rect(fitted(TP_FIT_LETTERBOX, 800, 600).area, 0, 0, 800, 600);
}

TEST(whole_scale_lands_on_whole_pixels) {
    assert_rect(fitted(TP_FIT_WHOLE, 801, 601).pixels, 80, 120, 640, 360);
    assert_near(fitted(TP_FIT_WHOLE, 1920, 1080).scale.x, 6, 0);
}

TEST(whole_scale_shrinks_in_a_window_that_is_too_small) {
    assert_rect(fitted(TP_FIT_WHOLE, 160, 100).pixels, 0, 5, 160, 90);
}

TEST(stretch_scales_each_axis_alone) {
    tp_viewport viewport = fitted(TP_FIT_STRETCH, 640, 720);
    assert_rect(viewport.pixels, 0, 0, 640, 720);
    assert_true(viewport.scale.x == 2 && viewport.scale.y == 4);
}

TEST(expansion_grows_the_design_size) {
    tp_viewport tall = fitted(TP_FIT_EXPAND, 640, 720);
    tp_viewport wide = fitted(TP_FIT_EXPAND, 1000, 360);
    assert_rect(tall.pixels, 0, 0, 640, 720);
    assert_true(tall.size.x == 320 && tall.size.y == 360 && wide.size.x == 500 && wide.size.y == 180);
}

TEST(picture_is_half_open_and_leaves_out_the_bars) {
    tp_view view = {.area = {400, 0, 400, 600}, .size = {100, 100}};
    tp_viewport viewport = tp_view_fit(&view, (tp_vec2){800, 600});
    assert_true(tp_viewport_contains(&viewport, (tp_vec2){400, 100}));
    assert_true(tp_viewport_contains(&viewport, (tp_vec2){799.5f, 499.5f}));
    const tp_vec2 outside[] = {{800, 300}, {600, 500}, {600, 99}, {399, 300}, {NAN, 300}};
    for (int i = 0; i < COUNT(outside); i++) assert_false(tp_viewport_contains(&viewport, outside[i]));
}

TEST(window_of_no_size_converts_everything_to_zero) {
    const tp_vec2 windows[] = {{0, 0}, {800, 0}, {-1, 600}, {NAN, 600}, {INFINITY, 600}};
    for (int i = 0; i < COUNT(windows); i++) {
        tp_viewport viewport = tp_view_fit(&(tp_view){.size = {320, 180}}, windows[i]);
        assert_false(viewport.valid || tp_viewport_contains(&viewport, (tp_vec2){0, 0}));
        assert_near(tp_window_to_view(&viewport, (tp_vec2){5, 5}).x, 0, 0);
        assert_near(tp_view_to_window(&viewport, (tp_vec2){5, 5}).x, 0, 0);
        assert_near(tp_view_to_world(&viewport, (tp_vec2){5, 5}).x, 0, 0);
        assert_true(tp_project(&viewport, (tp_dvec3){1, 1, 1}).behind);
        assert_false(tp_scene_pick(NULL, &viewport, (tp_vec2){5, 5}).has_point);
    }
}

TEST(area_that_has_shrunk_to_nothing_does_not_become_the_whole_window) {
    assert_false(tp_view_fit(&(tp_view){.area = {10, 10, 0, 0}}, (tp_vec2){800, 600}).valid);
}

TEST(degenerate_view_is_refused_by_its_field) {
    const struct {
        const char *place;
        tp_view view;
    } cases[] = {
        {"area", {.area = {0, 0, -1, 5}}},
        {"area", {.area = {NAN, 0, 5, 5}}},
        {"size", {.size = {320, 0}}},
        {"camera.zoom", {.camera = {TP_CAMERA_2D, .zoom = -1}}},
        {"camera.zoom", {.camera = {TP_CAMERA_2D, .zoom = NAN}}},
        {"camera.centre", {.camera = {TP_CAMERA_2D, .centre = {INFINITY, 0}}}},
        {"camera.rotation", {.camera = {TP_CAMERA_2D, .rotation = NAN}}},
        {"camera.look_at", {.camera = {TP_CAMERA_PERSPECTIVE, .eye = {1, 2, 3}, .look_at = {1, 2, 3}}}},
        {"camera.eye", {.camera = {TP_CAMERA_PERSPECTIVE, .eye = {NAN, 2, 3}}}},
        {"camera.fov", {.camera = {TP_CAMERA_PERSPECTIVE, .eye = {1, 2, 3}, .fov = 180}}},
        {"camera.up", {.camera = {TP_CAMERA_PERSPECTIVE, .eye = {1, 2, 3}, .up = {2, 4, 6}}}},
        {"camera.near_plane", {.camera = {TP_CAMERA_PERSPECTIVE, .eye = {1, 2, 3}, .near_plane = 5, .far_plane = 4}}},
        {"camera.height", {.camera = {TP_CAMERA_ORTHOGRAPHIC, .eye = {1, 2, 3}}}},
        {"camera.projection", {.camera = {TP_CAMERA_MATRICES}}},
        {"camera.projection", {.camera = {TP_CAMERA_MATRICES, .projection = {1, [4] = 1, [11] = -1}}}},
    };
    for (int i = 0; i < COUNT(cases); i++) {
        tp_error error = {0};
        assert_false(tp_view_check(&cases[i].view, &error));
        assert_string_equal(error.place, cases[i].place);
        assert_false(tp_view_fit(&cases[i].view, (tp_vec2){800, 600}).valid);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(zero_view_fills_the_window_and_the_world_is_its_pixels),
        cmocka_unit_test(letterbox_centres_the_picture_between_bars),
        cmocka_unit_test(whole_scale_lands_on_whole_pixels),
        cmocka_unit_test(whole_scale_shrinks_in_a_window_that_is_too_small),
        cmocka_unit_test(stretch_scales_each_axis_alone),
        cmocka_unit_test(expansion_grows_the_design_size),
        cmocka_unit_test(picture_is_half_open_and_leaves_out_the_bars),
        cmocka_unit_test(window_of_no_size_converts_everything_to_zero),
        cmocka_unit_test(area_that_has_shrunk_to_nothing_does_not_become_the_whole_window),
        cmocka_unit_test(degenerate_view_is_refused_by_its_field),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
