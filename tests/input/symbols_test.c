#include "rig.h"

static void label(tp_input *input, const char *key, const char *text) {
    tp_event event = {TP_EVENT_LABEL, .label = {tp_control_event(tp_find_control(key, NULL), 1, 0).key.usage}};
    snprintf(event.label.text, sizeof event.label.text, "%s", text);
    tp_push(input, &event);
}

TEST(symbol_follows_the_layout_and_no_key_sticks_across_a_change) {
    tp_input *input = INPUT(0);
    tp_action undo = BUTTON(input, "undo", .bindings = {{.control = "char.z"}});
    down(input, "key.z");
    assert_ticks(input, undo, "P");
    label(input, "key.w", "Z");
    label(input, "key.z", "W");
    assert_ticks(input, undo, "R.");
    up(input, "key.z");
    tap(input, "key.z");
    assert_ticks(input, undo, "..");
    down(input, "key.w");
    assert_ticks(input, undo, "P");
    tp_control symbol = tp_find_control("char.z", NULL);
    assert_true(tp_control_down(input, symbol) && tp_uses_control(input, tp_find_control("key.w", NULL), 0));
    assert_false(tp_uses_control(input, tp_find_control("key.z", NULL), 0));
    char shown[TP_LABEL_SIZE];
    assert_string_equal(tp_action_label(input, 0, undo, shown), "Z");
    label(input, "key.q", "A");
    assert_ticks(input, undo, "H");
    finish(input);
}

TEST(symbol_that_the_layout_lacks_is_at_its_us_position) {
    tp_input *input = INPUT(0);
    tp_action undo = BUTTON(input, "undo", .bindings = {{.control = "char.z"}});
    tp_action search = BUTTON(input, "search", .bindings = {{.control = "char./"}});
    tp_action zoom = BUTTON(input, "zoom", .bindings = {{.control = "char.plus"}});
    label(input, "key.z", "\xd0\xaf");
    label(input, "key.slash", "-");
    label(input, "key.numpad_divide", "/");
    label(input, "key.bracket_right", "+");
    down(input, "key.z");
    down(input, "key.slash");
    down(input, "key.bracket_right");
    assert_ticks(input, undo, "P");
    assert_true(edge(input, search) == 'P' && edge(input, zoom) == 'P');
    finish(input);
}

TEST(symbol_clashes_with_the_key_that_has_it) {
    tp_input *input = INPUT(0);
    BUTTON(input, "undo", .bindings = {{.control = "char.z"}});
    tp_action jump = BUTTON(input, "jump");
    label(input, "key.w", "Z");
    label(input, "key.z", "W");
    tp_tick(input);
    assert_int_equal(tp_find_clashes(input, 0, jump, &(tp_binding){.control = "key.w"}, NULL, 0), 1);
    assert_int_equal(tp_find_clashes(input, 0, jump, &(tp_binding){.control = "key.z"}, NULL, 0), 0);
    assert_int_equal(tp_find_clashes(input, 0, jump, &(tp_binding){.control = "char.z"}, NULL, 0), 1);
    finish(input);
}

TEST(shortcut_is_meta_on_apples_systems_and_ctrl_elsewhere) {
    tp_input *input = INPUT(0);
    tp_action save = BUTTON(input, "save", .bindings = {{.control = "key.shortcut+char.s"}});
    for (int apple = 0; apple < 2; apple++) {
        tp_push(input, &(tp_event){TP_EVENT_APPLE, .apple = apple});
        for (int meta = 0; meta < 2; meta++) {
            down(input, meta ? "key.meta_right" : "key.control_left");
            tap(input, "key.s");
            up(input, meta ? "key.meta_right" : "key.control_left");
            assert_ticks(input, save, meta == apple ? "PR" : "..");
        }
        char shown[TP_LABEL_SIZE];
        assert_string_equal(tp_action_label(input, 0, save, shown), apple ? "Cmd+S" : "Ctrl+S");
        assert_true(tp_uses_control(input, tp_find_control("key.s", NULL), apple ? TP_META : TP_CTRL));
    }
    finish(input);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(symbol_follows_the_layout_and_no_key_sticks_across_a_change),
        cmocka_unit_test(symbol_that_the_layout_lacks_is_at_its_us_position),
        cmocka_unit_test(symbol_clashes_with_the_key_that_has_it),
        cmocka_unit_test(shortcut_is_meta_on_apples_systems_and_ctrl_elsewhere),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
