#include "sdl_rig.h"

enum { KEY_Q = 20, KEY_W = 26, KEY_MEDIA_PLAY = 262, DENSITY = 2 };

static tp_input *input;
static tp_button_action dodge;
static char logged[LOG_SIZE];
static int key_ups_heard, settings_before;
static float heard_scale;

static void on_event(void *user, const tp_event *event) {
    (void)user;
    if (event->type == TP_EVENT_SCALE) heard_scale = event->scale;
    key_ups_heard += event->type == TP_EVENT_KEY && !event->key.down;
}

static tp_frame step(void) {
    rig_pump();
    return tp_tick(input);
}

static int set_up(void **state) {
    (void)state;
    rig_open(DENSITY);
    settings_before = rig_settings();
    key_ups_heard = 0;
    logged[0] = 0;
    input = tp_input_create(
        &(tp_input_desc){.pointer = {.click = TP_CLICK_SELECT}, .on_event = on_event, .log = {keep_message, logged}});
    dodge = tp_add_button(input, &(tp_action_desc){.name = "dodge", .bindings = {{.control = "key.q", .tap = 10}}});
    return !rig_attach(input);
}

static int tear_down(void **state) {
    (void)state;
    return rig_finish(input);
}

TEST(points_become_physical_pixels) {
    rig_move(100, 50, 3, -4, RIG_REAL);
    step();
    tp_mouse mouse = tp_get_mouse(input);
    assert_pair(tp_window_size(input), RIG_WIDTH * DENSITY, RIG_HEIGHT * DENSITY);
    assert_float_equal(heard_scale, DENSITY, 0);
    assert_pair(mouse.position, 200, 100);
    assert_pair(mouse.desktop, 200 + RIG_LEFT * DENSITY, 100 + RIG_TOP * DENSITY);
    assert_pair(mouse.motion, 3, -4);
}

TEST(buttons_have_their_names) {
    static const char *const in_sdl_order[] = {"mouse.left", "mouse.middle",  "mouse.right",
                                               "mouse.back", "mouse.forward", "mouse.button6"};
    for (int i = 0; i < 6; i++) {
        rig_button(i + 1, true, 5, 5, RIG_REAL);
        step();
        assert_true(tp_control_pressed(input, control_named(in_sdl_order[i])));
    }
}

TEST(click_keeps_the_pixel_of_its_own_event) {
    rig_button(1, true, 10, 20, RIG_REAL);
    rig_move(300, 200, 1, 1, RIG_REAL);
    tp_frame frame = step();
    assert_true(frame.click);
    assert_int_equal(frame.point.x, 20 * TP_POINT_ONE);
    assert_int_equal(frame.point.y, 40 * TP_POINT_ONE);
}

TEST(wheel_keeps_fractions) {
    rig_wheel(0.25F, -1.5F);
    step();
    assert_float_equal(tp_get_mouse(input).steps.x, 0.25, 1e-6);
    assert_float_equal(tp_get_mouse(input).pixels.y, -24, 1e-6);
}

TEST(auto_repeat_and_unknown_keys_are_no_press) {
    rig_key(KEY_W, true, true, RIG_REAL);
    rig_key(KEY_MEDIA_PLAY, true, false, RIG_REAL);
    step();
    assert_false(is_down(input, "key.w"));
    assert_false(is_down(input, "key.c")); /* whose usage is the media key's low byte */
}

TEST(androids_back_key_is_escape) {
    rig_back_key();
    step();
    assert_true(is_down(input, "key.escape"));
}

TEST(other_windows_presses_are_ignored_but_not_their_releases) {
    rig_key(KEY_Q, true, false, RIG_OTHER_WINDOW);
    rig_button(3, true, 1, 1, RIG_OTHER_WINDOW);
    rig_move(1, 1, 1, 1, RIG_OTHER_WINDOW);
    step();
    assert_false(is_down(input, "key.q") || is_down(input, "mouse.right") || tp_get_mouse(input).known);
    rig_button(1, true, 50, 50, RIG_REAL);
    step();
    rig_button(1, false, 1, 1, RIG_OTHER_WINDOW);
    step();
    assert_false(is_down(input, "mouse.left"));
    assert_pair(tp_get_mouse(input).position, 100, 100);
}

/* With a tick on another thread, one could fall between the made-up release and the loss, so it must never be sent. */
TEST(made_up_release_before_focus_loss_is_no_tap) {
    rig_key(KEY_Q, true, false, RIG_REAL);
    rig_button(1, true, 5, 5, RIG_REAL);
    step();
    rig_key(KEY_Q, false, false, RIG_REAL);
    rig_focus(false);
    tp_frame frame = step();
    assert_false(tp_held(&frame, dodge) || is_down(input, "key.q") || is_down(input, "mouse.left"));
    assert_int_equal(key_ups_heard, 0);

    rig_focus(true);
    rig_key(KEY_Q, true, false, RIG_REAL);
    step();
    rig_key(KEY_Q, false, false, RIG_REAL);
    frame = step();
    assert_true(tp_pressed(&frame, dodge));
}

TEST(return_of_focus_gives_no_jump) {
    rig_move(10, 10, 1, 0, RIG_REAL);
    rig_focus(false);
    rig_focus(true);
    step();
    rig_move(310, 10, 300, 0, RIG_REAL);
    rig_move(210, 10, -100, 0, RIG_REAL);
    step();
    assert_pair(tp_get_mouse(input).motion, -100, 0);
}

TEST(cursor_that_leaves_keeps_its_place) {
    rig_move(10, 20, 0, 0, RIG_REAL);
    rig_leave();
    step();
    assert_false(tp_get_mouse(input).inside);
    assert_pair(tp_get_mouse(input).position, 20, 40);
}

TEST(tap_is_one_click_whatever_mouse_is_made_up_for_it) {
    rig_move(100, 150, 0, 0, RIG_MADE_UP);
    rig_button(1, true, 100, 150, RIG_MADE_UP);
    rig_finger(TP_TOUCH_BEGIN, 0.25F, 0.5F, RIG_REAL);
    rig_finger(TP_TOUCH_MOVE, 0.251F, 0.5F, RIG_REAL);
    assert_false(step().click);
    rig_button(1, false, 100, 150, RIG_MADE_UP);
    rig_finger(TP_TOUCH_END, 0.251F, 0.5F, RIG_REAL);
    tp_frame frame = step();
    assert_true(frame.click);
    assert_int_equal(frame.point.x, 200 * TP_POINT_ONE);
    for (int i = 0; i < 4; i++) assert_false(step().click);
    assert_false(tp_get_mouse(input).known);
}

TEST(made_up_finger_is_no_tap) {
    rig_finger(TP_TOUCH_BEGIN, 0.5F, 0.5F, RIG_MADE_UP);
    rig_finger(TP_TOUCH_END, 0.5F, 0.5F, RIG_MADE_UP);
    assert_false(step().click);
}

TEST(text_entry_turns_sdls_text_input_on_and_off) {
    tp_set_text_entry(input, true);
    step();
    assert_true(rig_settings() & RIG_TEXT_INPUT);
    rig_text("d\xc3\xa9j\xc3\xa0");
    step();
    assert_string_equal(tp_typed_text(input), "d\xc3\xa9j\xc3\xa0");
    tp_set_text_entry(input, false);
    step();
    assert_false(rig_settings() & RIG_TEXT_INPUT);
}

TEST(window_that_cant_hold_the_cursor_logs_and_carries_on) {
    tp_request_lock(input, TP_LOCK_CONFINED);
    step();
    assert_int_equal(tp_get_mouse(input).lock, TP_LOCK_FREE);
    assert_contains(logged, "refused");
    assert_false(rig_settings() & RIG_GRAB);
}

TEST(detaching_releases_and_restores_everything) {
    tp_set_text_entry(input, true);
    tp_set_cursor(input, TP_CURSOR_HAND);
    tp_request_lock(input, TP_LOCK_LOCKED);
    step();
    step();
    tp_set_cursor(input, TP_CURSOR_HIDDEN);
    rig_key(KEY_W, true, false, RIG_REAL);
    step();
    step();
    assert_false(rig_settings() & RIG_CURSOR_SHOWN);
    rig_detach();
    tp_tick(input);
    assert_int_equal(rig_settings(), settings_before);
    assert_false(is_down(input, "key.w"));
    assert_true(tp_has_focus(input));
}

TEST(attaching_fails_on_a_bad_declaration) {
    rig_detach();
    tp_add_button(input, &(tp_action_desc){.name = "jump", .bindings = {{.control = "key.spaec"}}});
    assert_false(rig_attach(input));
    assert_contains(tp_input_error(input)->message, "key.space");
    assert_int_equal(rig_settings(), settings_before);
}

TEST(attaching_fails_cleanly_without_memory) {
    rig_detach();
    test_heap heap = {0};
    tp_input *poor = tp_input_create(&(tp_input_desc){.allocator = test_allocator(&heap)});
    heap.fail_at = heap.calls + 1;
    assert_false(rig_attach(poor));
    assert_int_equal(tp_input_error(poor)->code, TP_ERROR_MEMORY);
    tp_input_destroy(poor);
    assert_int_equal(heap.live, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RIGGED(points_become_physical_pixels),
        RIGGED(buttons_have_their_names),
        RIGGED(click_keeps_the_pixel_of_its_own_event),
        RIGGED(wheel_keeps_fractions),
        RIGGED(auto_repeat_and_unknown_keys_are_no_press),
        RIGGED(androids_back_key_is_escape),
        RIGGED(other_windows_presses_are_ignored_but_not_their_releases),
        RIGGED(made_up_release_before_focus_loss_is_no_tap),
        RIGGED(return_of_focus_gives_no_jump),
        RIGGED(cursor_that_leaves_keeps_its_place),
        RIGGED(tap_is_one_click_whatever_mouse_is_made_up_for_it),
        RIGGED(made_up_finger_is_no_tap),
        RIGGED(text_entry_turns_sdls_text_input_on_and_off),
        RIGGED(window_that_cant_hold_the_cursor_logs_and_carries_on),
        RIGGED(detaching_releases_and_restores_everything),
        RIGGED(attaching_fails_on_a_bad_declaration),
        RIGGED(attaching_fails_cleanly_without_memory),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
