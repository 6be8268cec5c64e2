#include "rig.h"

static const char *respelt(const char *typed, char name[TP_NAME_SIZE]) {
    return tp_control_name(tp_find_control(typed, NULL), name);
}

TEST(every_name_of_a_key_or_button_comes_back) {
    char name[TP_NAME_SIZE];
    for (int i = 1; i < 256; i++) {
        const tp_event events[] = {{.type = TP_EVENT_KEY, .key = {.usage = (uint8_t)i}},
                                   {.type = TP_EVENT_BUTTON, .button = {.number = (uint8_t)i}}};
        for (int n = 0; n < 2; n++) {
            tp_control control = tp_event_control(&events[n]);
            assert_int_equal(tp_find_control(tp_control_name(control, name), NULL).code, control.code);
        }
    }
    assert_int_equal(tp_control_event(tp_find_control("key.w", NULL), 1, 0).key.usage, 26);
}

TEST(names_ignore_letter_case_and_spaces) {
    char name[TP_NAME_SIZE];
    assert_string_equal(respelt(" Key.Arrow_UP\t", name), "key.arrow_up");
    assert_string_equal(respelt("PAD8.Stick_Left.X", name), "pad8.stick_left.x");
    assert_string_equal(respelt("mouse.BUTTON12", name), "mouse.button12");
    assert_string_equal(respelt("pad9.a", name), "none");
    assert_string_equal(respelt("pad2.wheel", name), "none");
    assert_string_equal(respelt("mouse.button256", name), "none");
}

TEST(misspelt_control_gets_a_suggestion) {
    const char *const slips[][2] = {{"key.spcae", "\"key.space\""},  {"space", "\"key.space\""},
                                    {"key.up", "\"key.arrow_up\""},  {"pad2.stik_left", "\"pad2.stick_left\""},
                                    {"mouse.lft", "\"mouse.left\""}, {"mouse.button1", "\"mouse.left\""}};
    for (size_t i = 0; i < sizeof slips / sizeof slips[0]; i++) {
        tp_error error;
        assert_false(tp_find_control(slips[i][0], &error).code);
        assert_contains(error.message, slips[i][1]);
    }
}

TEST(only_a_real_control_has_an_event) {
    const char *const unreal[] = {"key.ctrl", "pad.stick_left", "pad.stick_left.up", "mouse.wheel.up"};
    for (int i = 0; i < 4; i++) {
        assert_int_equal(tp_control_event(tp_find_control(unreal[i], NULL), 1, 0).type, TP_EVENT_NONE);
    }
}

static const char *label_of(const tp_input *input, const char *control, char label[TP_LABEL_SIZE]) {
    return tp_binding_label(input, 0, &(tp_binding){.control = control}, label);
}

TEST(labels_follow_the_layout_or_else_the_us_one) {
    tp_input *input = tp_input_create(NULL);
    char label[TP_LABEL_SIZE];
    const char *const plain[][2] = {{"key.ctrl+key.s", "Ctrl+S"},
                                    {"key.page_up", "Page Up"},
                                    {"key.numpad1", "Numpad 1"},
                                    {"key.f12", "F12"},
                                    {"key.semicolon", ";"},
                                    {"mouse.wheel.up", "Wheel Up"},
                                    {"pad.stick_right.up", "Right Stick Up"},
                                    {"pad.stick_left", "Left Stick"}};
    for (int i = 0; i < 8; i++) assert_string_equal(label_of(input, plain[i][0], label), plain[i][1]);
    tp_push(input, &(tp_event){.type = TP_EVENT_LABEL, .label = {26, "Z"}});
    tp_push(input, &(tp_event){.type = TP_EVENT_LABEL, .label = {4, "Q"}});
    tp_tick(input);
    assert_string_equal(tp_binding_label(input, 0, &(tp_binding){WASD}, label), "ZQSD");
    tp_push(input, &(tp_event){.type = TP_EVENT_LABEL, .label = {26, ""}});
    tp_tick(input);
    assert_string_equal(label_of(input, "key.w", label), "W");
    finish(input);
}

TEST(prompts_follow_the_device_and_the_family_used_last) {
    tp_input *input = tp_input_create(NULL);
    tp_action jump = BUTTON(input, "jump", .bindings = {{.control = "key.space"}, {.control = "pad.a"}});
    VEC2(input, "move", .bindings = {{.control = "pad.stick_left"}});
    char label[TP_LABEL_SIZE];
    tp_push(input, &(tp_event){.type = TP_EVENT_CONNECT, .connect = {PAD, 0, TP_FAMILY_PLAYSTATION}});
    tp_push(input, &(tp_event){.type = TP_EVENT_CONNECT, .connect = {OTHER_PAD, 0, TP_FAMILY_NINTENDO}});
    tp_tick(input);
    assert_string_equal(tp_action_label(input, 0, jump, label), "Space");
    assert_string_equal(label_of(input, "pad.trigger_right", label), "R2");
    tap(input, "pad.y");
    tp_tick(input);
    assert_string_equal(tp_action_label(input, 0, jump, label), "Cross");
    set_on(input, OTHER_PAD, "pad.stick_left.x", 1);
    tp_tick(input);
    assert_string_equal(tp_action_label(input, 0, jump, label), "B");
    assert_string_equal(label_of(input, "pad1.a", label), "Cross");
    motion(input, 5, 0);
    tp_tick(input);
    assert_int_equal(tp_last_device(input, 0), TP_DEVICE_MOUSE);
    assert_string_equal(tp_action_label(input, 0, jump, label), "Space");
    finish(input);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_name_of_a_key_or_button_comes_back),
        cmocka_unit_test(names_ignore_letter_case_and_spaces),
        cmocka_unit_test(misspelt_control_gets_a_suggestion),
        cmocka_unit_test(only_a_real_control_has_an_event),
        cmocka_unit_test(labels_follow_the_layout_or_else_the_us_one),
        cmocka_unit_test(prompts_follow_the_device_and_the_family_used_last),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
