#include "rig.h"

static const char *control_in(const tp_input *input, tp_action action, int slot) {
    tp_binding_list list;
    tp_get_bindings(input, 0, action, &list);
    return list.bindings[slot].control;
}

static int clashes_of(const tp_input *input, tp_action action, tp_binding binding) {
    return tp_find_clashes(input, 0, action, &binding, NULL, 0);
}

TEST(control_of_a_fixed_action_is_refused_in_every_mode) {
    tp_input *input = tp_input_create(NULL);
    tp_action jump = BUTTON(input, "jump", .bindings = {{"key.space"}});
    tp_action pause = BUTTON(input, "pause", .bindings = {{"key.p"}}, .fixed = true);
    tp_error error;
    for (tp_on_clash mode = TP_CLASH_KEEP; mode <= TP_CLASH_REFUSE; mode++) {
        assert_false(tp_rebind(input, &(tp_rebind_desc){.action = jump, .clash = mode}, "key.p", &error));
        assert_string_equal(error.message, "key.p is fixed to \"pause\"");
    }
    assert_true(tp_capture_start(input, &(tp_capture_desc){.where = {.action = jump}}, NULL));
    tap(input, "key.p");
    assert_ticks(input, pause, "..");
    assert_int_equal(tp_get_capture(input)->state, TP_CAPTURE_REFUSED);
    assert_true(tp_get_capture(input)->clashes[0].fixed);
    assert_string_equal(control_in(input, jump, 0), "key.space");

    assert_false(tp_rebind(input, &(tp_rebind_desc){.action = pause, .slot = TP_MAX_BINDINGS}, "key.o", NULL));
    assert_false(tp_capture_start(input, &(tp_capture_desc){.where = {.action = pause}}, &error));
    assert_contains(error.message, "fixed");
    finish(input);
}

TEST(fixed_binding_leaves_the_other_slots_to_the_player) {
    tp_input *input = tp_input_create(NULL);
    tp_action pause = BUTTON(input, "pause", .bindings = {{"key.escape", .fixed = true}, {"key.p"}});
    assert_false(tp_rebind(input, &(tp_rebind_desc){.action = pause}, "none", NULL));
    assert_true(tp_rebind(input, &(tp_rebind_desc){.action = pause, .slot = 1}, "key.o", NULL));
    tp_binding_list list;
    tp_get_bindings(input, 0, pause, &list);
    assert_true(list.bindings[0].fixed && !list.bindings[1].fixed);
    assert_false(tp_rebind(input, &(tp_rebind_desc){.action = pause}, "none", NULL));
    finish(input);
}

TEST(contexts_that_are_on_together_clash_both_ways) {
    tp_input *input = tp_input_create(NULL);
    CONTEXT(input, "hud", .clashes_with = {"Game"});
    CONTEXT(input, "menu");
    CONTEXT(input, "log", .passive = true, .clashes_with = {"game"});
    tp_action save = BUTTON(input, "save", .bindings = {{"key.ctrl+key.s"}, {"key.f5", .hold = 9}});
    tp_action chart = BUTTON(input, "chart", .context = "hud", .bindings = {{"key.m"}});
    tp_action pick = BUTTON(input, "pick", .context = "menu"), note = BUTTON(input, "note", .context = "log");
    assert_int_equal(clashes_of(input, save, (tp_binding){"key.m"}), 1);
    assert_int_equal(clashes_of(input, pick, (tp_binding){"key.m"}), 0);
    assert_int_equal(clashes_of(input, note, (tp_binding){"key.m"}), 0);

    /* The higher context takes a key whatever the timing, and with it the chords that need it. */
    assert_int_equal(clashes_of(input, chart, (tp_binding){"key.f5", .tap = 8}), 1);
    assert_int_equal(clashes_of(input, chart, (tp_binding){"key.control_left"}), 1);
    assert_int_equal(clashes_of(input, chart, (tp_binding){"key.alt+key.f5"}), 0);
    assert_int_equal(clashes_of(input, note, (tp_binding){"key.f5", .tap = 8}), 0);
    finish(input);
}

TEST(swap_never_hands_over_a_control_that_a_fixed_action_needs) {
    tp_input *input = tp_input_create(NULL);
    CONTEXT(input, "car");
    CONTEXT(input, "hud", .clashes_with = {"game", "car"});
    BUTTON(input, "pause", .bindings = {{"key.p"}}, .fixed = true);
    tp_action horn = BUTTON(input, "horn", .context = "car", .bindings = {{"key.p"}});
    tp_action chart = BUTTON(input, "chart", .context = "hud", .bindings = {{"key.m"}});
    assert_false(tp_rebind(input, &(tp_rebind_desc){.action = horn, .clash = TP_CLASH_SWAP}, "key.m", NULL));
    assert_string_equal(control_in(input, chart, 0), "key.m");
    finish(input);
}

TEST(unknown_context_to_clash_with_is_an_error) {
    tp_input *input = tp_input_create(NULL);
    assert_int_equal(CONTEXT(input, "hud", .clashes_with = {"gmae"}).id, 0);
    assert_string_equal(tp_input_error(input)->place, "contexts.hud.clashes_with[0]");
    assert_contains(tp_input_error(input)->message, "did you mean \"game\"");
    tp_input_destroy(input);
}

TEST(title_is_the_name_as_words_unless_declared) {
    tp_input *input = tp_input_create(NULL);
    BUTTON(input, "quick_save", .local = true);
    BUTTON(input, "jump", .title = " Saut_élevé ", .group = "À pied");
    tp_action_about first = tp_describe_action(input, tp_action_at(input, 0));
    tp_action_about second = tp_describe_action(input, tp_action_at(input, 1));
    assert_string_equal(first.title, "Quick save");
    assert_string_equal(first.group, "");
    assert_string_equal(second.title, "Saut_élevé");
    assert_string_equal(second.group, "À pied");
    assert_int_equal(tp_action_at(input, 2).id, 0);
    assert_int_equal(BUTTON(input, "bad", .title = "\xff").id, 0);
    assert_string_equal(tp_input_error(input)->place, "actions.bad.title");
    tp_input_destroy(input);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(control_of_a_fixed_action_is_refused_in_every_mode),
        cmocka_unit_test(fixed_binding_leaves_the_other_slots_to_the_player),
        cmocka_unit_test(contexts_that_are_on_together_clash_both_ways),
        cmocka_unit_test(swap_never_hands_over_a_control_that_a_fixed_action_needs),
        cmocka_unit_test(unknown_context_to_clash_with_is_an_error),
        cmocka_unit_test(title_is_the_name_as_words_unless_declared),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
