#include "rig.h"

static void assert_prompt(const tp_input *input, tp_action action, const char *text, const char *glyphs) {
    tp_prompt prompt = tp_action_prompt(input, 0, action);
    char joined[256] = "";
    for (int i = 0; i < prompt.part_count; i++) {
        const char *separator = prompt.parts[i].chorded ? "+" : i ? " " : "";
        snprintf(joined + strlen(joined), sizeof joined - strlen(joined), "%s%s", separator, prompt.parts[i].glyph);
    }
    assert_string_equal(prompt.text, text);
    assert_string_equal(joined, glyphs);
}

TEST(glyph_tells_a_key_from_a_pad_button_of_the_same_label) {
    tp_input *input = tp_input_create(NULL);
    tp_action jump = BUTTON(input, "jump", .bindings = {{"key.a"}, {"pad.a"}});
    assert_prompt(input, jump, "A", "key.a");
    plug(input, PAD);
    tap(input, "pad.b");
    tp_tick(input);
    assert_prompt(input, jump, "A", "xbox.a");
    tp_push(input, &(tp_event){.type = TP_EVENT_CONNECT, .connect = {OTHER_PAD, 0, TP_FAMILY_PLAYSTATION}});
    set_on(input, OTHER_PAD, "pad.b", 1);
    tp_tick(input);
    assert_prompt(input, jump, "Cross", "playstation.a");
    finish(input);
}

TEST(timing_and_chords_are_marked) {
    tp_input *input = tp_input_create(NULL);
    assert_prompt(input, BUTTON(input, "a", .bindings = {{"key.ctrl+key.s", .hold = 9}}), "Hold Ctrl+S",
                  "key.ctrl+key.s");
    assert_prompt(input, BUTTON(input, "b", .bindings = {{"mouse.left", .taps = 2}}), "Double-tap Left Click",
                  "mouse.left");
    assert_prompt(input, BUTTON(input, "c", .bindings = {{"key.w", .taps = 3}}), "3 taps of W", "key.w");
    assert_prompt(input, BUTTON(input, "d", .bindings = {{"none", .hold = 9}}), "", "");
    tp_action crouch = BUTTON(input, "crouch", .bindings = {{"key.c"}});
    assert_true(tp_set_setting(input, &(tp_setting_desc){.action = crouch, .setting = TP_SETTING_TOGGLE}, 1, NULL));
    assert_int_equal(tp_action_prompt(input, 0, crouch).timing, TP_TIMING_TOGGLE);
    finish(input);
}

TEST(four_key_prompt_is_short_and_follows_the_layout) {
    tp_input *input = tp_input_create(NULL);
    tp_action move = VEC2(input, "move", .bindings = {{WASD}});
    assert_prompt(input, move, "WASD", "key.w key.a key.s key.d");
    assert_prompt(
        input,
        VEC2(input, "a", .bindings = {{.up = "pad.dpad_up", "pad.dpad_down", "pad.dpad_left", "pad.dpad_right"}}),
        "D-pad", "xbox.dpad");
    assert_prompt(
        input,
        VEC2(input, "b", .bindings = {{.up = "key.arrow_up", "key.arrow_down", "key.arrow_left", "key.arrow_right"}}),
        "Arrows", "key.arrows");
    assert_prompt(input, VEC2(input, "c", .bindings = {{.up = "key.space", "key.s", "key.a", "key.d"}}), "Space/A/S/D",
                  "key.space key.a key.s key.d");
    tp_push(input, &(tp_event){.type = TP_EVENT_LABEL, .label = {26, "Z"}});
    tp_push(input, &(tp_event){.type = TP_EVENT_LABEL, .label = {4, "Ф"}});
    tp_tick(input);
    assert_prompt(input, move, "ZФSD", "key.z key.blank key.s key.d");
    finish(input);
}

TEST(touch_player_is_shown_no_key_and_no_pad) {
    tp_input *input = tp_input_create(NULL);
    tp_action jump = BUTTON(input, "jump", .bindings = {{"key.space"}, {"pad.a"}});
    tp_action fire = BUTTON(input, "fire", .bindings = {{"pad.x"}, {"mouse.left"}});
    tp_action zoom = AXIS(input, "zoom", .bindings = {{"mouse.wheel.y"}, {"touch.pinch"}});
    tap_at(input, 1, 5, 5);
    tp_tick(input);
    assert_prompt(input, jump, "", "");
    assert_prompt(input, fire, "Tap", "touch.tap");
    assert_prompt(input, zoom, "Pinch", "touch.pinch");
    finish(input);
}

TEST(hold_says_how_far_it_has_come) {
    tp_input *input = tp_input_create(NULL);
    tp_action use = BUTTON(input, "use", .bindings = {{"key.e", .hold = 4}});
    down(input, "key.e");
    for (int tick = 0; tick < 7; tick++) {
        assert_float_equal(tp_hold_progress(input, 0, use), tick < 4 ? (float)tick / 4 : 1, 1e-6);
        tp_tick(input);
    }
    up(input, "key.e");
    tp_tick(input);
    assert_true(tp_hold_progress(input, 0, use) == 0);
    finish(input);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(glyph_tells_a_key_from_a_pad_button_of_the_same_label),
        cmocka_unit_test(timing_and_chords_are_marked),
        cmocka_unit_test(four_key_prompt_is_short_and_follows_the_layout),
        cmocka_unit_test(touch_player_is_shown_no_key_and_no_pad),
        cmocka_unit_test(hold_says_how_far_it_has_come),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
