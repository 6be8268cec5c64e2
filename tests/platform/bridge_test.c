#include "fixture.h"

#include "platform/bridge.h"

/* A platform that grants no more than it is told to. */
typedef struct grudging {
    tpi_bridge bridge;
    tp_lock most, state;
    double now;
} grudging;

static tp_input *input;
static grudging *platform;
static tpi_bridge *bridge;
static tpi_driver driver;
static char logged[LOG_SIZE];
static float heard_scale;

static bool set_lock(tpi_bridge *base, tp_lock lock) {
    grudging *self = (grudging *)base;
    if (lock <= self->most) self->state = lock;
    return lock <= self->most;
}

static double seconds(tpi_bridge *base) {
    return ((grudging *)base)->now;
}

static void keep_scale(void *user, const tp_event *event) {
    (void)user;
    if (event->type == TP_EVENT_SCALE) heard_scale = event->scale;
}

static tp_mouse step(void) {
    tpi_bridge_update(bridge);
    tp_tick(input);
    return tp_get_mouse(input);
}

static int set_up(void **state) {
    (void)state;
    driver = (tpi_driver){.set_lock = set_lock, .seconds = seconds};
    logged[0] = 0;
    input = tp_input_create(&(tp_input_desc){.on_event = keep_scale, .log = {keep_message, logged}});
    platform = tpi_bridge_open(input, sizeof *platform, &driver);
    platform->most = TP_LOCK_LOCKED;
    bridge = &platform->bridge;
    tpi_bridge_resize(bridge, (tp_vec2){400, 300}, (tp_vec2){400, 300}, 0);
    return 0;
}

static int tear_down(void **state) {
    (void)state;
    tpi_bridge_stop(bridge);
    tp_lock left = platform->state;
    tpi_bridge_free(bridge);
    tp_input_destroy(input);
    return left != TP_LOCK_FREE;
}

TEST(lock_falls_back_to_confinement_and_then_to_a_free_cursor) {
    for (int most = TP_LOCK_LOCKED; most >= TP_LOCK_FREE; most--) {
        platform->most = (tp_lock)most;
        logged[0] = 0;
        tp_request_lock(input, TP_LOCK_LOCKED);
        assert_int_equal(step().lock, most);
        assert_int_equal(logged[0] != 0, most != TP_LOCK_LOCKED);
        tpi_bridge_motion(bridge, (tp_vec2){3, 4});
        assert_pair(step().motion, 3, 4);
    }
}

TEST(lock_lost_with_the_focus_stays_lost_until_asked_for_again) {
    tp_request_lock(input, TP_LOCK_LOCKED);
    step();
    tpi_bridge_focus(bridge, false);
    assert_true(step().lock_lost);
    tpi_bridge_focus(bridge, true);
    assert_int_equal(step().lock, TP_LOCK_FREE);
    assert_int_equal(platform->state, TP_LOCK_FREE);
    tp_request_lock(input, TP_LOCK_LOCKED);
    assert_int_equal(step().lock, TP_LOCK_LOCKED);
}

TEST(lock_asked_for_in_the_background_waits_for_the_focus) {
    tpi_bridge_focus(bridge, false);
    tp_request_lock(input, TP_LOCK_LOCKED);
    assert_int_equal(step().lock, TP_LOCK_FREE);
    tpi_bridge_focus(bridge, true);
    assert_int_equal(step().lock, TP_LOCK_LOCKED);
}

TEST(lock_refused_before_the_first_focus_is_tried_again) {
    platform->most = TP_LOCK_FREE;
    tp_request_lock(input, TP_LOCK_CONFINED);
    step();
    platform->most = TP_LOCK_LOCKED;
    tpi_bridge_focus(bridge, true);
    assert_int_equal(step().lock, TP_LOCK_CONFINED);
}

TEST(locked_cursor_is_still_and_does_not_jump) {
    tpi_bridge_cursor(bridge, (tp_vec2){10, 20}, (tp_vec2){0, 0});
    tpi_bridge_motion(bridge, (tp_vec2){1, 1});
    tp_request_lock(input, TP_LOCK_LOCKED);
    step();
    tpi_bridge_cursor(bridge, (tp_vec2){900, 900}, (tp_vec2){0, 0});
    tpi_bridge_leave(bridge);
    tpi_bridge_motion(bridge, (tp_vec2){890, 880});
    tpi_bridge_motion(bridge, (tp_vec2){200, 0});
    tp_mouse mouse = step();
    assert_pair(mouse.position, 10, 20);
    assert_pair(mouse.motion, 200, 0);
    assert_true(mouse.inside);
}

TEST(no_rate_of_dragging_outside_overflows_the_queue) {
    for (int i = 1; i <= 100000; i++) tpi_bridge_cursor(bridge, (tp_vec2){(float)-i, 5}, (tp_vec2){0, 0});
    tp_mouse mouse = step();
    assert_pair(mouse.position, -100000, 5);
    assert_false(mouse.inside);
    assert_int_equal(tp_get_drops(input).events, 0);
}

TEST(minimised_window_keeps_its_size) {
    tpi_bridge_resize(bridge, (tp_vec2){0, 0}, (tp_vec2){0, 0}, 0);
    step();
    assert_pair(tp_window_size(input), 400, 300);
}

TEST(scale_is_the_displays_or_else_the_pixels_in_a_point) {
    tpi_bridge_resize(bridge, (tp_vec2){200, 150}, (tp_vec2){400, 300}, 0);
    step();
    assert_float_equal(heard_scale, 2, 0);
    tpi_bridge_resize(bridge, (tp_vec2){400, 300}, (tp_vec2){400, 300}, 1.5F);
    step();
    assert_float_equal(heard_scale, 1.5, 0);
}

/* As SDL and sokol_app do in a browser. */
TEST(polled_lock_is_reported_when_it_comes_and_given_up_when_escape_ends_it) {
    driver.lock_answers_later = true;
    tp_request_lock(input, TP_LOCK_LOCKED);
    step();
    tpi_bridge_poll_lock(bridge, false);
    assert_int_equal(step().lock, TP_LOCK_FREE);
    tpi_bridge_poll_lock(bridge, true);
    assert_int_equal(step().lock, TP_LOCK_LOCKED);
    tpi_bridge_poll_lock(bridge, false);
    assert_true(step().lock_lost);
    assert_int_equal(platform->state, TP_LOCK_FREE);
}

static bool click_presses(void) {
    tpi_bridge_button(bridge, TP_MOUSE_LEFT, true);
    step();
    bool pressed = is_down(input, "mouse.left");
    tpi_bridge_button(bridge, TP_MOUSE_LEFT, false);
    step();
    return pressed;
}

TEST(click_just_before_with_or_just_after_the_focus_works_nothing) {
    tpi_bridge_focus(bridge, false);
    assert_false(click_presses());
    tpi_bridge_focus(bridge, true);
    platform->now += 1;
    assert_false(click_presses());
    assert_true(click_presses());

    const double delays[] = {0.01, 0.2};
    for (int i = 0; i < 2; i++) {
        tpi_bridge_focus(bridge, false);
        tpi_bridge_focus(bridge, true);
        step();
        platform->now += delays[i];
        assert_int_equal(click_presses(), i == 1);
    }
}

TEST(ctrl_that_windows_adds_to_alt_gr_is_dropped_and_a_real_one_is_not) {
    enum { LEFT_CTRL = 224, RIGHT_ALT = 230 };
    bridge->alt_gr_adds_ctrl = true;
    for (int repeat = 0; repeat < 2; repeat++) {
        tpi_bridge_key(bridge, LEFT_CTRL, true, false);
        tpi_bridge_key(bridge, RIGHT_ALT, true, repeat);
        step();
        assert_true(is_down(input, "key.alt_right") && !is_down(input, "key.ctrl"));
    }
    tpi_bridge_key(bridge, LEFT_CTRL, true, false);
    step();
    assert_true(is_down(input, "key.ctrl"));
}

static void assert_label(int usage, const char *control, const char *typed, const char *wanted) {
    char label[TP_LABEL_SIZE];
    tpi_bridge_label_text(bridge, usage, typed);
    step();
    assert_string_equal(tp_binding_label(input, 0, &(tp_binding){.control = control}, label), wanted);
}

TEST(labels_are_the_layouts_capitals) {
    assert_label(26, "key.w", "z", "Z");
    assert_label(26, "key.w", "\xd1\x86", "\xd0\xa6");
    assert_label(26, "key.w", "\xe0\xb9\x84", "\xe0\xb9\x84");
    assert_label(26, "key.w", NULL, "W");
    assert_label(51, "key.semicolon", "\xc3\xb6", "\xc3\x96");
    assert_label(31, "key.2", "\xc3\xa9", "2");
    assert_label(44, "key.space", " ", "Space");
}

TEST(characters_become_utf8_and_control_codes_nothing) {
    const uint32_t characters[] = {'a', '\b', 0xe9, 0x7f, 0x20ac, 0xd800, 0x1f600, 0x110000};
    for (int i = 0; i < 8; i++) tpi_bridge_character(bridge, characters[i]);
    step();
    assert_string_equal(tp_typed_text(input), "a\xc3\xa9\xe2\x82\xac\xf0\x9f\x98\x80");
}

TEST(family_is_told_from_a_name_or_a_vendor) {
    assert_int_equal(tpi_pad_family("Wireless Controller (Vendor: 054c Product: 09cc)"), TP_FAMILY_PLAYSTATION);
    assert_int_equal(tpi_pad_family("Nintendo Switch Pro Controller"), TP_FAMILY_NINTENDO);
    assert_int_equal(tpi_pad_family("Xbox Wireless Controller"), TP_FAMILY_XBOX);
    assert_int_equal(tpi_pad_family(NULL), TP_FAMILY_XBOX);
}

TEST(another_pad_in_a_polled_slot_is_a_new_pad) {
    tpi_controller *pad = tpi_controller_poll(bridge, 3, "Xbox", NULL, false);
    tpi_pad_send(bridge, pad, &(tpi_pad_state){.buttons = 1U << TP_PAD_A});
    step();
    assert_true(is_down(input, "pad.a"));
    tpi_controller_poll(bridge, 3, "DualSense", NULL, false);
    step();
    assert_false(is_down(input, "pad.a"));
    assert_int_equal(tp_get_pad(input, 1).family, TP_FAMILY_PLAYSTATION);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RIGGED(lock_falls_back_to_confinement_and_then_to_a_free_cursor),
        RIGGED(lock_lost_with_the_focus_stays_lost_until_asked_for_again),
        RIGGED(lock_asked_for_in_the_background_waits_for_the_focus),
        RIGGED(lock_refused_before_the_first_focus_is_tried_again),
        RIGGED(locked_cursor_is_still_and_does_not_jump),
        RIGGED(no_rate_of_dragging_outside_overflows_the_queue),
        RIGGED(minimised_window_keeps_its_size),
        RIGGED(scale_is_the_displays_or_else_the_pixels_in_a_point),
        RIGGED(polled_lock_is_reported_when_it_comes_and_given_up_when_escape_ends_it),
        RIGGED(click_just_before_with_or_just_after_the_focus_works_nothing),
        RIGGED(ctrl_that_windows_adds_to_alt_gr_is_dropped_and_a_real_one_is_not),
        RIGGED(labels_are_the_layouts_capitals),
        RIGGED(characters_become_utf8_and_control_codes_nothing),
        RIGGED(family_is_told_from_a_name_or_a_vendor),
        RIGGED(another_pad_in_a_polled_slot_is_a_new_pad),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
