#include "rig.h"

static tp_action add_save(tp_input *input) {
    return BUTTON(input, "save", .bindings = {{.control = "key.ctrl+key.s"}});
}

TEST(longest_chord_has_the_press_until_it_is_pressed_anew) {
    tp_input *input = tp_input_create(NULL);
    tp_action save = add_save(input), move = VEC2(input, "move", .bindings = {{WASD}});
    tp_action save_as = BUTTON(input, "save_as", .bindings = {{.control = "key.shift + key.ctrl + key.s"}});
    tp_context idle = CONTEXT(input, "idle");
    down(input, "key.control_right");
    down(input, "key.shift_left");
    down(input, "key.s");
    assert_ticks(input, save_as, "PH");
    assert_int_equal(tp_explain_binding(input, 0, save, 0), TP_BINDING_SPENT);
    up(input, "key.shift_left");
    assert_ticks(input, save_as, "R");
    assert_ticks(input, save, ".");
    up(input, "key.control_right");
    tp_set_context(input, idle, true);
    assert_ticks(input, move, "..");
    up(input, "key.s");
    down(input, "key.s");
    assert_ticks(input, move, "PH");
    finish(input);
}

TEST(chord_needs_its_last_control_last) {
    tp_input *input = tp_input_create(NULL);
    tp_action save = add_save(input);
    down(input, "key.s");
    down(input, "key.control_left");
    assert_ticks(input, save, "..");
    finish(input);
}

TEST(presses_that_wait_are_judged_as_they_were_made) {
    tp_input *input = tp_input_create(NULL);
    tp_action save = add_save(input);
    down(input, "key.control_left");
    tap(input, "key.s");
    tap(input, "key.s");
    up(input, "key.control_left");
    tap(input, "key.s");
    assert_ticks(input, save, "PRPR..");
    finish(input);
}

TEST(chord_stands_while_its_modifier_catches_up_or_changes_hands) {
    tp_input *input = tp_input_create(NULL);
    tp_action save = add_save(input);
    tap(input, "key.control_left");
    down(input, "key.control_left");
    down(input, "key.s");
    assert_ticks(input, save, "PHHH");
    down(input, "key.control_right");
    up(input, "key.control_left");
    assert_ticks(input, save, "HH");
    up(input, "key.control_right");
    down(input, "key.control_right");
    assert_ticks(input, save, "R..");
    finish(input);
}

TEST(chord_counts_only_the_motion_made_while_it_was_down) {
    tp_input *input = tp_input_create(NULL);
    tp_action orbit = VEC2(input, "orbit", .bindings = {{.control = "mouse.left+mouse.motion"}});
    tp_action look = VEC2(input, "look", .bindings = {{.control = "mouse.motion"}});
    motion(input, 1, 0);
    down(input, "mouse.left");
    motion(input, 10, 0);
    up(input, "mouse.left");
    motion(input, 100, 0);
    tp_tick(input);
    assert_axis(input, orbit, 10);
    assert_axis(input, look, 101);
    finish(input);
}

TEST(chord_takes_a_stick_that_stays_still) {
    tp_input *input = tp_input_create(NULL);
    tp_action move = VEC2(input, "move", .bindings = {{.control = "pad.stick_left"}});
    tp_action lean = VEC2(input, "lean", .bindings = {{.control = "pad.shoulder_left+pad.stick_left"}});
    plug(input, PAD);
    set(input, "pad.stick_left.x", 1);
    assert_ticks(input, move, "PH");
    down(input, "pad.shoulder_left");
    assert_ticks(input, move, "R");
    assert_vec2(input, lean, 1, 0);
    finish(input);
}

TEST(adapter_is_told_only_of_what_the_game_uses) {
    tp_input *input = INPUT(.pointer = {.click = TP_CLICK_SELECT});
    add_save(input);
    BUTTON(input, "reload", .bindings = {{.control = "key.r"}});
    VEC2(input, "pan", .bindings = {{.control = "mouse.middle+mouse.motion"}, {.control = "mouse.wheel"}});
    const struct {
        const char *control;
        unsigned modifiers;
        bool used;
    } asks[] = {{"key.s", TP_CTRL, true},  {"key.s", 0, false},        {"key.r", TP_SHIFT, true},
                {"key.r", TP_CTRL, false}, {"mouse.left", 0, true},    {"mouse.right", 0, false},
                {"mouse.middle", 0, true}, {"mouse.wheel.up", 0, true}};
    for (int i = 0; i < 8; i++) {
        assert_int_equal(tp_uses_control(input, tp_find_control(asks[i].control, NULL), asks[i].modifiers),
                         asks[i].used);
    }
    finish(input);
}

TEST(chord_that_never_began_keeps_no_key_from_a_vector) {
    tp_input *input = tp_input_create(NULL);
    add_save(input);
    tp_action move = VEC2(input, "move", .bindings = {{WASD}});
    tp_context menu = CONTEXT(input, "menu", .modal = true);
    for (int chorded = 0; chorded < 2; chorded++) {
        down(input, chorded ? "key.control_left" : "key.s");
        down(input, chorded ? "key.s" : "key.control_left");
        tp_tick(input);
        tp_set_context(input, menu, true);
        tp_tick(input);
        tp_set_context(input, menu, false);
        tp_tick(input);
        assert_int_equal(edge(input, move), chorded ? '.' : 'P');
        focus(input, false);
        tp_tick(input);
    }
    finish(input);
}

TEST(chord_whose_modifier_is_unplugged_fires_no_tap) {
    tp_input *input = tp_input_create(NULL);
    tp_action poke = BUTTON(input, "poke", .bindings = {{.control = "pad.a+key.e", .tap = 9}});
    plug(input, PAD);
    down(input, "pad.a");
    down(input, "key.e");
    assert_ticks(input, poke, ".");
    unplug(input, PAD);
    assert_ticks(input, poke, "..");
    finish(input);
}

TEST(motion_goes_with_the_owner_of_the_press_that_it_was_made_under) {
    tp_input *input = tp_input_create(NULL);
    tp_action orbit = VEC2(input, "orbit", .bindings = {{.control = "mouse.left+mouse.motion"}});
    tp_set_regions(input, &(tp_region){.rect = {0, 0, 100, 100}}, 1, NULL);
    cursor(input, 300, 300);
    down(input, "mouse.left");
    tp_tick(input);
    motion(input, 1, 0);
    up(input, "mouse.left");
    cursor(input, 50, 50);
    down(input, "mouse.left");
    motion(input, 10, 0);
    tp_tick(input);
    assert_axis(input, orbit, 1);
    finish(input);
}

TEST(chord_on_a_step_of_the_wheel_takes_it_from_the_bare_axis) {
    tp_input *input = tp_input_create(NULL);
    tp_action zoom = BUTTON(input, "zoom", .bindings = {{.control = "key.ctrl+mouse.wheel.up"}});
    tp_action scroll = AXIS(input, "scroll", .bindings = {{.control = "mouse.scroll.y"}});
    wheel(input, 1);
    down(input, "key.control_left");
    wheel(input, 1);
    assert_ticks(input, zoom, "P");
    assert_axis(input, scroll, 16);
    finish(input);
}

TEST(chord_in_any_order_begins_with_whichever_control_is_last) {
    static const char *const keys[] = {"key.j", "key.k", "key.shift_right"};
    for (int first = 0; first < 3; first++) {
        tp_input *input = INPUT(0);
        tp_action throw = BUTTON(input, "throw", .bindings = {{.control = "key.shift+key.j+key.k", .any_order = true}});
        tp_action charge =
            BUTTON(input, "charge", .bindings = {{.control = "key.shift+key.j+key.k", .any_order = true, .hold = 2}});
        tp_action bare = BUTTON(input, "bare", .bindings = {{.control = keys[(first + 2) % 3]}});
        down(input, keys[first]);
        down(input, keys[(first + 1) % 3]);
        assert_ticks(input, throw, ".");
        down(input, keys[(first + 2) % 3]);
        assert_ticks(input, throw, "PH");
        assert_true(edge(input, charge) == 'P' && edge(input, bare) == '.');
        assert_int_equal(tp_explain_binding(input, 0, throw, 0), TP_BINDING_WINS);
        up(input, keys[first]);
        assert_ticks(input, throw, "R");
        down(input, keys[first]);
        assert_ticks(input, throw, "P");
        finish(input);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(longest_chord_has_the_press_until_it_is_pressed_anew),
        cmocka_unit_test(chord_needs_its_last_control_last),
        cmocka_unit_test(presses_that_wait_are_judged_as_they_were_made),
        cmocka_unit_test(chord_stands_while_its_modifier_catches_up_or_changes_hands),
        cmocka_unit_test(chord_counts_only_the_motion_made_while_it_was_down),
        cmocka_unit_test(chord_takes_a_stick_that_stays_still),
        cmocka_unit_test(adapter_is_told_only_of_what_the_game_uses),
        cmocka_unit_test(chord_that_never_began_keeps_no_key_from_a_vector),
        cmocka_unit_test(chord_whose_modifier_is_unplugged_fires_no_tap),
        cmocka_unit_test(motion_goes_with_the_owner_of_the_press_that_it_was_made_under),
        cmocka_unit_test(chord_on_a_step_of_the_wheel_takes_it_from_the_bare_axis),
        cmocka_unit_test(chord_in_any_order_begins_with_whichever_control_is_last),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
