/* With neither GLFW, SDL nor the window system in reach, as behind a shared raylib on macOS. */
#include "rig.h"

TEST(polling_is_logged_and_a_second_adapter_refused) {
    rig_attach(ON_GLFW);
    assert_contains(logged, "static raylib");
    assert_null(tp_raylib_attach(input));
}

TEST(keys_text_and_labels_are_read) {
    char label[TP_LABEL_SIZE];
    rig_attach(ON_GLFW);
    made.tapped_key = 'Q';
    made.held_key = 'W';
    rig_step();
    assert_true(tp_control_pressed(input, control_named("key.q")) && is_down(input, "key.w"));
    assert_string_equal(tp_binding_label(input, 0, &(tp_binding){.control = "key.w"}, label), "Z");
    tp_set_text_entry(input, true);
    rig_step();
    rig_step();
    made.character = 'a';
    rig_step();
    assert_string_equal(tp_typed_text(input), "a");
}

TEST(backend_with_no_labels_is_asked_once) {
    rig_attach(ON_ANOTHER);
    for (int i = 0; i < 100; i++) rig_step();
    assert_int_equal(made.names_asked, 1);
}

TEST(mouse_scale_moves_no_click) {
    rig_attach(ON_GLFW);
    made.mouse = (Vector2){100, 50};
    made.mouse_scale = (Vector2){3, 2};
    made.on_screen = true;
    made.buttons = 1;
    assert_true(rig_step().click);
    assert_pair(tp_get_mouse(input).position, 100, 50);
    made.on_screen = false;
    rig_step();
    assert_false(tp_get_mouse(input).inside);
}

TEST(hidpi_positions_are_points_unless_raylib_scales_them) {
    rig_attach(ON_GLFW);
    made.density = 2;
    made.mouse = (Vector2){100, 50};
    rig_step();
    assert_pair(tp_get_mouse(input).position, 200, 100);
    made.mouse = (Vector2){600, 500};
    made.mouse_scale = (Vector2){0.5F, 0.5F};
    rig_step();
    assert_pair(tp_get_mouse(input).position, 600, 500);
}

TEST(locked_motion_on_sdl_is_the_delta) {
    rig_attach(ON_SDL);
    tp_request_lock(input, TP_LOCK_LOCKED);
    rig_step();
    assert_true(made.disabled);
    made.mouse = made.delta = (Vector2){7, -3};
    for (int i = 0; i < 2; i++) {
        rig_step();
        assert_pair(tp_get_mouse(input).motion, 7, -3);
    }
}

TEST(sideways_wheel_is_reversed_only_on_glfw) {
    for (int sdl = 0; sdl < 2; sdl++) {
        if (sdl) rig_tear_down(NULL);
        rig_attach(sdl ? ON_SDL : ON_GLFW);
        made.wheel = (Vector2){sdl ? 1 : -1, 0};
        rig_step();
        assert_float_equal(tp_get_mouse(input).steps.x, 1, 0);
    }
}

TEST(trigger_on_sdl_comes_back_to_rest) {
    const float theirs[] = {-1, 1, 0.25F, 0}, ours[] = {0, 1, 0.25F, 0};
    rig_attach(ON_SDL);
    made.pad_present = true;
    for (int i = 0; i < 4; i++) {
        made.axes[TP_PAD_TRIGGER_RIGHT] = theirs[i];
        rig_step();
        assert_pair(value_of(input, "pad.trigger_right"), ours[i], 0);
    }
    tp_rumble(input, 0, 0.5F, 0, 1);
    rig_step();
    assert_float_equal(made.rumble, 0.5, 1e-3);
}

TEST(joystick_takes_no_seat_until_it_shows_itself_a_pad) {
    rig_attach(ON_GLFW);
    made.pad_present = true;
    rig_step();
    assert_false(tp_get_pad(input, 1).connected);
    made.pad_buttons = 1U << GAMEPAD_BUTTON_RIGHT_FACE_DOWN;
    rig_step();
    assert_true(is_down(input, "pad.a"));
    made.pad_buttons = 0;
    rig_step();
    assert_true(tp_get_pad(input, 1).connected);
}

TEST(hidden_cursor_stays_hidden_across_a_lock) {
    rig_attach(ON_GLFW);
    tp_set_cursor(input, TP_CURSOR_HIDDEN);
    for (int lock = TP_LOCK_LOCKED; lock >= TP_LOCK_FREE; lock--) {
        tp_request_lock(input, (tp_lock)lock);
        rig_step();
        rig_step();
        assert_int_equal(made.disabled, lock == TP_LOCK_LOCKED);
    }
    assert_true(made.hidden);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RAYLIB_TEST(polling_is_logged_and_a_second_adapter_refused),
        RAYLIB_TEST(keys_text_and_labels_are_read),
        RAYLIB_TEST(backend_with_no_labels_is_asked_once),
        RAYLIB_TEST(mouse_scale_moves_no_click),
        RAYLIB_TEST(hidpi_positions_are_points_unless_raylib_scales_them),
        RAYLIB_TEST(locked_motion_on_sdl_is_the_delta),
        RAYLIB_TEST(sideways_wheel_is_reversed_only_on_glfw),
        RAYLIB_TEST(trigger_on_sdl_comes_back_to_rest),
        RAYLIB_TEST(joystick_takes_no_seat_until_it_shows_itself_a_pad),
        RAYLIB_TEST(hidden_cursor_stays_hidden_across_a_lock),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
