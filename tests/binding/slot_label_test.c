#include "rig.h"

static void assert_label(const tp_input *input, tp_rebind_desc where, const char *wanted) {
    char label[TP_LABEL_SIZE] = "stale";
    assert_string_equal(tp_slot_label(input, &where, label), wanted);
}

TEST(each_slot_and_part_has_its_own_label) {
    tp_input *input = tp_input_create(NULL);
    tp_action move = VEC2(input, "move", .bindings = {{WASD}});
    tp_action run =
        AXIS(input, "run",
             .bindings = {{.control = "pad.stick_left.x"}, {.negative = "key.q", .positive = "key.ctrl+key.e"}});
    assert_label(input, (tp_rebind_desc){.action = move}, "WASD");
    assert_label(input, (tp_rebind_desc){.action = move, .part = TP_PART_UP}, "W");
    assert_label(input, (tp_rebind_desc){.action = move, .part = TP_PART_DOWN}, "S");
    assert_label(input, (tp_rebind_desc){.action = move, .part = TP_PART_LEFT}, "A");
    assert_label(input, (tp_rebind_desc){.action = move, .part = TP_PART_RIGHT}, "D");
    assert_label(input, (tp_rebind_desc){.action = run, .slot = 1, .part = TP_PART_NEGATIVE}, "Q");
    assert_label(input, (tp_rebind_desc){.action = run, .slot = 1, .part = TP_PART_POSITIVE}, "Ctrl+E");
    finish(input);
}

TEST(label_is_empty_where_nothing_is_bound) {
    tp_input *input = tp_input_create(NULL);
    tp_action move = VEC2(input, "move", .bindings = {{WASD}, {.control = "pad.stick_left"}});
    tp_rebind_desc up = {.action = move, .part = TP_PART_UP};
    assert_true(tp_rebind(input, &up, "none", NULL));
    assert_label(input, up, "");
    assert_label(input, (tp_rebind_desc){.action = move, .slot = 1, .part = TP_PART_UP}, "");
    assert_label(input, (tp_rebind_desc){.action = move, .slot = 2}, "");
    assert_label(input, (tp_rebind_desc){.action = move, .slot = TP_MAX_BINDINGS}, "");
    finish(input);
}

TEST(label_is_the_players_own) {
    tp_input *input = tp_input_create(&(tp_input_desc){.players = 2});
    tp_action jump = BUTTON(input, "jump", .bindings = {{.control = "key.space"}});
    tp_rebind_desc second = {.player = 1, .action = jump};
    assert_true(tp_rebind(input, &second, "key.j", NULL));
    assert_label(input, second, "J");
    assert_label(input, (tp_rebind_desc){.action = jump}, "Space");
    finish(input);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_slot_and_part_has_its_own_label),
        cmocka_unit_test(label_is_empty_where_nothing_is_bound),
        cmocka_unit_test(label_is_the_players_own),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
