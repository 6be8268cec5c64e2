#include "rig.h"

static tp_binding slot_of(const tp_input *input, tp_action action, int slot) {
    tp_binding_list list;
    tp_get_bindings(input, 0, action, &list);
    return list.bindings[slot];
}

TEST(rebinding_releases_and_loses_no_press_of_the_new_control) {
    tp_input *input = tp_input_create(NULL);
    tp_action jump = BUTTON(input, "jump", .bindings = {{.control = "key.space"}});
    down(input, "key.space");
    assert_ticks(input, jump, "P");
    assert_true(tp_set_bindings(input, 0, &(tp_binding_list){jump, {{.control = "key.j"}}}, 1, NULL));
    tap(input, "key.j");
    assert_ticks(input, jump, "RPR.");
    finish(input);
}

TEST(rebound_vector_follows_a_held_key_after_its_release) {
    tp_input *input = tp_input_create(NULL);
    tp_action move = VEC2(input, "move", .bindings = {{WASD}});
    down(input, "key.w");
    assert_ticks(input, move, "P");
    assert_true(tp_rebind(input, &(tp_rebind_desc){.action = move, .part = TP_PART_LEFT}, "key.q", NULL));
    assert_ticks(input, move, "R");
    assert_vec2(input, move, 0, 0);
    assert_ticks(input, move, "PH");
    finish(input);
}

TEST(failed_change_changes_nothing) {
    tp_input *input = tp_input_create(NULL);
    tp_action jump = BUTTON(input, "jump", .bindings = {{.control = "key.space"}}), fire = BUTTON(input, "fire");
    const tp_binding_list lists[] = {{jump, {{.control = "key.j"}}},
                                     {fire, {{.control = "key.f"}, {.control = "key.zz"}}}};
    tp_error error;
    assert_false(tp_set_bindings(input, 0, lists, 2, &error));
    assert_string_equal(error.place, "fire[1]");
    assert_false(tp_check_binding(input, fire, &lists[1].bindings[1], NULL));
    assert_false(tp_rebind(input, &(tp_rebind_desc){.action = jump, .part = TP_PART_UP}, "key.w", &error));
    assert_contains(error.message, "no such part");
    assert_false(tp_rebind(input, &(tp_rebind_desc){.action = jump}, "pad.stick_left", &error));
    assert_false(tp_bindings_changed(input, 0, jump));
    finish(input);
}

TEST(bindings_are_listed_and_compared_in_one_spelling) {
    tp_input *input = tp_input_create(NULL);
    tp_binding typed = {
        .control = " KEY.Shift + key.ctrl+pad2.Stick_Left", .scale = {1, 1}, .dead_zone = 0.2F, .curve = 1};
    tp_action lean = VEC2(input, "lean", .bindings = {typed, {.control = "mouse.motion", .scale = {2, TP_ZERO}}});
    tp_binding listed = slot_of(input, lean, 0), second = slot_of(input, lean, 1);
    assert_string_equal(listed.control, "key.ctrl+key.shift+pad2.stick_left");
    assert_true(listed.scale.x == 0 && listed.dead_zone == 0 && listed.curve == 0);
    assert_true(second.scale.x == 2 && second.scale.y == TP_ZERO);
    assert_true(tp_same_binding(&typed, &listed));
    assert_false(tp_same_binding(&typed, &second));
    assert_int_equal(tp_binding_devices(&typed), TP_DEVICE_KEYBOARD | TP_DEVICE_PAD1 << 1);
    finish(input);
}

TEST(clash_is_the_same_press_in_the_same_context) {
    tp_input *input = tp_input_create(NULL);
    CONTEXT(input, "menu");
    tp_action jump = BUTTON(input, "jump"),
              move = VEC2(input, "move", .bindings = {{.control = "pad.stick_left"}, {WASD}});
    BUTTON(input, "next", .context = "menu", .bindings = {{.control = "key.s"}});
    BUTTON(input, "save", .bindings = {{.control = "key.ctrl+key.s"}, {.control = "key.s", .hold = 30}});
    tp_clash clash;
    assert_int_equal(tp_find_clashes(input, 0, jump, &(tp_binding){.control = "key.s"}, &clash, 1), 1);
    assert_true(clash.action.id == move.id && clash.slot == 1 && clash.part == TP_PART_DOWN);
    assert_int_equal(tp_find_clashes(input, 0, jump, &(tp_binding){.control = "key.control_left+key.s"}, NULL, 0), 1);
    assert_int_equal(tp_find_clashes(input, 0, jump, &(tp_binding){.control = "pad3.stick_left.up"}, NULL, 0), 1);
    assert_int_equal(tp_find_clashes(input, 0, jump, &(tp_binding){.control = "key.alt+key.s"}, NULL, 0), 0);
    finish(input);
}

TEST(clash_is_swapped_replaced_kept_or_refused) {
    const char *const wanted[][2] = {
        {"key.s", "key.s"}, {"key.s", "key.space"}, {"key.s", "none"}, {"key.space", "key.s"}};
    for (tp_on_clash clash = TP_CLASH_KEEP; clash <= TP_CLASH_REFUSE; clash++) {
        tp_input *input = tp_input_create(NULL);
        tp_action jump = BUTTON(input, "jump", .bindings = {{.control = "key.space"}});
        tp_action move = VEC2(input, "move", .bindings = {{WASD}});
        bool done = tp_rebind(input, &(tp_rebind_desc){.action = jump, .clash = clash}, "key.s", NULL);
        assert_int_equal(done, clash != TP_CLASH_REFUSE);
        assert_string_equal(slot_of(input, jump, 0).control, wanted[clash][0]);
        assert_string_equal(slot_of(input, move, 0).down, wanted[clash][1]);
        assert_true(tp_reset_bindings(input, 0, (tp_action){0}, NULL));
        assert_false(tp_bindings_changed(input, 0, jump) || tp_bindings_changed(input, 0, move));
        finish(input);
    }
}

TEST(swap_works_within_a_vector_and_clears_what_would_not_fit) {
    tp_input *input = tp_input_create(NULL);
    tp_action jump = BUTTON(input, "jump", .bindings = {{.control = "pad.a"}});
    tp_action move =
        VEC2(input, "move", .bindings = {{.control = "pad.stick_left"}, {WASD}, {.control = "pad.stick_right"}});
    assert_true(tp_rebind(input, &(tp_rebind_desc){0, move, 1, TP_PART_UP, TP_CLASH_SWAP}, "key.s", NULL));
    assert_string_equal(slot_of(input, move, 1).down, "key.w");
    assert_true(tp_rebind(input, &(tp_rebind_desc){.action = jump, .clash = TP_CLASH_SWAP}, "pad.stick_left.up", NULL));
    assert_string_equal(slot_of(input, move, 0).control, "none");
    assert_string_equal(slot_of(input, move, 1).up, "key.s");
    finish(input);
}

TEST(slot_keeps_the_settings_that_still_apply) {
    tp_input *input = tp_input_create(NULL);
    tp_action charge = BUTTON(input, "charge", .bindings = {{.control = "key.e", .hold = 30}});
    tp_action look = VEC2(input, "look", .bindings = {{.control = "mouse.motion", .scale = {0.01F}}});
    assert_true(tp_rebind(input, &(tp_rebind_desc){.action = charge}, "pad.x", NULL));
    assert_int_equal(slot_of(input, charge, 0).hold, 30);
    assert_true(tp_rebind(input, &(tp_rebind_desc){.action = look}, "pad.stick_right", NULL));
    assert_true(slot_of(input, look, 0).scale.x == 0);
    assert_true(tp_rebind(input, &(tp_rebind_desc){.action = charge, .slot = 5}, "key.q", NULL));
    assert_true(tp_rebind(input, &(tp_rebind_desc){.action = charge}, "none", NULL));
    assert_string_equal(slot_of(input, charge, 0).control, "none");
    assert_int_equal(slot_of(input, charge, 0).hold, 30);
    assert_string_equal(slot_of(input, charge, 4).control, "none");
    assert_string_equal(slot_of(input, charge, 5).control, "key.q");
    assert_true(tp_reset_bindings(input, 0, charge, NULL));
    assert_true(!tp_bindings_changed(input, 0, charge) && tp_bindings_changed(input, 0, look));
    finish(input);
}

TEST(slot_that_loses_its_control_keeps_its_place_and_settings) {
    tp_input *input = tp_input_create(NULL);
    tp_action jump =
        BUTTON(input, "jump", .bindings = {{.control = "key.space", .toggle = true}, {.control = "pad.a"}});
    tp_action fire = BUTTON(input, "fire", .bindings = {{.control = "key.f"}});
    assert_true(tp_rebind(input, &(tp_rebind_desc){.action = fire, .clash = TP_CLASH_REPLACE}, "key.space", NULL));
    assert_string_equal(slot_of(input, jump, 0).control, "none");
    assert_string_equal(tp_action_label(input, 0, jump, (char[TP_LABEL_SIZE]){0}), "A");
    assert_true(tp_rebind(input, &(tp_rebind_desc){.action = jump}, "key.j", NULL));
    assert_true(slot_of(input, jump, 0).toggle);
    assert_string_equal(slot_of(input, jump, 1).control, "pad.a");
    finish(input);
}

TEST(empty_slot_gives_its_scale_only_to_a_control_that_it_fits) {
    const char *const controls[] = {"mouse.motion", "pad.stick_left"};
    for (int i = 0; i < 2; i++) {
        tp_input *input = tp_input_create(NULL);
        tp_action look =
            VEC2(input, "look", .default_value = {1}, .bindings = {{.control = "mouse.motion", .scale = {0.5F}}});
        assert_true(tp_rebind(input, &(tp_rebind_desc){.action = look}, "none", NULL));
        tp_tick(input);
        assert_vec2(input, look, 1, 0);
        assert_true(tp_rebind(input, &(tp_rebind_desc){.action = look}, controls[i], NULL));
        assert_true(slot_of(input, look, 0).scale.x == (i ? 0 : 0.5F));
        finish(input);
    }
}

TEST(swap_never_takes_the_last_control_on_a_kind_of_device) {
    tp_input *input = tp_input_create(NULL);
    tp_action pause = BUTTON(input, "pause", .bindings = {{.control = "key.p"}, {.control = "pad.start"}});
    tp_action options = BUTTON(input, "options", .bindings = {{.control = "key.f1"}, {.control = "pad.back"}});
    VEC2(input, "move", .bindings = {{WASD}});
    tp_error error;
    for (int slot = 1; slot <= 2; slot++) {
        tp_rebind_desc where = {.action = pause, .slot = slot, .clash = TP_CLASH_SWAP};
        assert_false(tp_rebind(input, &where, "key.f1", &error));
        assert_contains(error.message, "\"options\" with no control");
        assert_false(tp_rebind(input, &where, "key.w", NULL));
    }
    assert_false(tp_bindings_changed(input, 0, pause) || tp_bindings_changed(input, 0, options));
    assert_true(tp_rebind(input, &(tp_rebind_desc){.action = options, .slot = 2}, "mouse.back", NULL));
    assert_true(
        tp_rebind(input, &(tp_rebind_desc){.action = pause, .slot = 1, .clash = TP_CLASH_SWAP}, "key.f1", NULL));
    assert_string_equal(slot_of(input, options, 0).control, "pad.start");
    finish(input);
}

TEST(press_that_waits_outlasts_a_change_of_another_slot) {
    tp_input *input = tp_input_create(NULL);
    tp_action jump = BUTTON(input, "jump", .bindings = {{.control = "key.space"}, {.control = "key.z"}});
    tap(input, "key.space");
    tap(input, "key.z");
    tap(input, "key.space");
    assert_ticks(input, jump, "P");
    assert_true(tp_rebind(input, &(tp_rebind_desc){.action = jump, .slot = 1}, "key.x", NULL));
    assert_ticks(input, jump, "RPR.");
    finish(input);
}

static void check_other_slots(const tp_input *input, const tp_rebind_desc *where, const char *control,
                              const tp_binding_list *before, char (*names)[TP_LABEL_SIZE]) {
    tp_binding_list now;
    tp_get_bindings(input, 0, before->action, &now);
    for (int slot = 0; slot < TP_MAX_BINDINGS; slot++) {
        const char *name = now.bindings[slot].control ? now.bindings[slot].control : "none";
        bool ours = before->action.id == where->action.id;
        assert_int_equal(now.bindings[slot].hold, before->bindings[slot].hold);
        if (ours && slot == where->slot) continue;
        if (ours || strcmp(names[slot], control) != 0) assert_string_equal(name, names[slot]);
    }
}

TEST(no_rebinding_moves_a_slot_or_changes_one_that_had_no_part_in_it) {
    const char *const controls[] = {"none", "key.a", "key.b", "key.c", "mouse.left", "pad.a", "pad.b"};
    int done = 0;
    for (uint64_t seed = 1; seed <= 40; seed++) {
        tp_random random = tp_random_start(seed, 0);
        tp_input *input = tp_input_create(NULL);
        tp_action actions[3];
        for (int i = 0; i < 3; i++) {
            actions[i] = BUTTON(input, controls[i + 1],
                                .bindings = {{.control = controls[i + 1]}, {.control = "pad.a", .hold = 5 + i}});
        }
        for (int step = 0; step < 40; step++) {
            tp_binding_list before[3];
            char names[3][TP_MAX_BINDINGS][TP_LABEL_SIZE];
            for (int i = 0; i < 3 * TP_MAX_BINDINGS; i++) {
                tp_get_bindings(input, 0, actions[i % 3], &before[i % 3]);
                const char *name = before[i % 3].bindings[i / 3].control;
                snprintf(names[i % 3][i / 3], TP_LABEL_SIZE, "%s", name ? name : "none");
            }
            tp_rebind_desc where = {.action = actions[tp_random_between(&random, 0, 2)]};
            where.slot = tp_random_between(&random, 0, 3);
            where.clash = (tp_on_clash)tp_random_between(&random, 0, 3);
            const char *control = controls[tp_random_between(&random, 0, 6)];
            done += tp_rebind(input, &where, control, NULL);
            for (int i = 0; i < 3; i++) check_other_slots(input, &where, control, &before[i], names[i]);
        }
        finish(input);
    }
    assert_true(done > 800);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(rebinding_releases_and_loses_no_press_of_the_new_control),
        cmocka_unit_test(rebound_vector_follows_a_held_key_after_its_release),
        cmocka_unit_test(failed_change_changes_nothing),
        cmocka_unit_test(bindings_are_listed_and_compared_in_one_spelling),
        cmocka_unit_test(clash_is_the_same_press_in_the_same_context),
        cmocka_unit_test(clash_is_swapped_replaced_kept_or_refused),
        cmocka_unit_test(swap_works_within_a_vector_and_clears_what_would_not_fit),
        cmocka_unit_test(slot_keeps_the_settings_that_still_apply),
        cmocka_unit_test(slot_that_loses_its_control_keeps_its_place_and_settings),
        cmocka_unit_test(empty_slot_gives_its_scale_only_to_a_control_that_it_fits),
        cmocka_unit_test(swap_never_takes_the_last_control_on_a_kind_of_device),
        cmocka_unit_test(press_that_waits_outlasts_a_change_of_another_slot),
        cmocka_unit_test(no_rebinding_moves_a_slot_or_changes_one_that_had_no_part_in_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
