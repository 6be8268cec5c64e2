#include "rig.h"

#include <math.h>

typedef struct refusal {
    tp_type type;
    tp_binding binding;
    const char *cause;
} refusal;

static const refusal refusals[] = {
    {TP_TYPE_AXIS, {.control = "key.a"}, "key.a is a button, but the action is an axis"},
    {TP_TYPE_BUTTON, {.control = "pad.stick_left"}, "is a vector, but the action is a button"},
    {TP_TYPE_VEC2, {.control = "mouse.position"}, "is a position"},
    {TP_TYPE_AXIS, {WASD}, "4 parts make a vector"},
    {TP_TYPE_VEC2, {.up = "key.w"}, "needs up, down, left and right"},
    {TP_TYPE_AXIS, {.positive = "key.w"}, "needs both"},
    {TP_TYPE_AXIS, {.positive = "mouse.motion.x", .negative = "key.a"}, "a part must be a button"},
    {TP_TYPE_VEC2, {WASD, .control = "pad.stick_left"}, "a binding has a control, or"},
    {TP_TYPE_BUTTON, {.control = "key.ctrl+"}, "missing"},
    {TP_TYPE_BUTTON, {.control = "key.a+key.a"}, "twice"},
    {TP_TYPE_BUTTON, {.control = "mouse.motion+key.a"}, "can only end a chord"},
    {TP_TYPE_BUTTON, {.control = "key.a+key.b+key.c+key.d+key.e"}, "limit of 4"},
    {TP_TYPE_BUTTON, {.control = "game.tilt"}, "unknown control"},
    {TP_TYPE_BUTTON, {.control = "key.a", .hold = 2, .toggle = true}, "at most one"},
    {TP_TYPE_BUTTON, {.control = "key.a", .repeat_delay = 5, .repeat_interval = 1}, "at least 2"},
    {TP_TYPE_BUTTON, {.control = "key.a", .within = 5}, "needs tap or taps"},
    {TP_TYPE_BUTTON, {.control = "key.a", .hold = -1}, "timing must be"},
    {TP_TYPE_BUTTON, {.control = "pad.trigger_left", .threshold_down = 0.3F, .threshold_up = 0.6F}, "threshold"},
    {TP_TYPE_VEC2, {WASD, .hold = 3}, "are for buttons"},
    {TP_TYPE_VEC2, {.control = "pad.stick_left", .dead_zone = 1}, "dead_zone"},
    {TP_TYPE_VEC2, {.control = "pad.stick_left", .curve = 8.5F}, "curve"},
    {TP_TYPE_VEC2, {.control = "pad.stick_left", .scale = {INFINITY, 1}}, "scale"},
};

static tp_action declare_as(tp_input *input, const refusal *row) {
    tp_action_desc desc = {.name = "act", .bindings = {row->binding}};
    if (row->type == TP_TYPE_BUTTON) return tp_add_button(input, &desc).action;
    return row->type == TP_TYPE_AXIS ? tp_add_axis(input, &desc).action : tp_add_vec2(input, &desc).action;
}

TEST(binding_that_does_not_fit_names_its_place_and_cause) {
    for (size_t i = 0; i < sizeof refusals / sizeof refusals[0]; i++) {
        tp_input *input = tp_input_create(NULL);
        assert_false(declare_as(input, &refusals[i]).id);
        assert_string_equal(tp_input_error(input)->place, "actions.act.bindings[0]");
        assert_contains(tp_input_error(input)->message, refusals[i].cause);
        assert_int_equal(tp_schema_action_count(tp_input_schema(input)), 0);
        tp_input_destroy(input);
    }
}

TEST(first_error_is_kept) {
    tp_input *input = tp_input_create(NULL);
    CONTEXT(input, "menu");
    assert_false(BUTTON(input, "ok", .context = "mneu").id);
    assert_true(BUTTON(input, "jump").id);
    assert_false(BUTTON(input, "Jump", .local = true).id);
    assert_false(CONTEXT(input, "game").id);
    assert_false(CONTEXT(input, "both", .modal = true, .passive = true).id);
    assert_false(tp_add_kind(input, "").hash);
    assert_string_equal(tp_input_error(input)->place, "actions.ok.context");
    assert_string_equal(tp_input_error(input)->message, "unknown context \"mneu\"; did you mean \"menu\"?");
    tp_input_destroy(input);
}

TEST(bad_settings_are_errors_in_setting_up) {
    const tp_input_desc bad[] = {{.players = 9}, {.tick_rate = -1}, {.tuning = {.drag_distance = NAN}}};
    const char *const places[] = {"players", "tick_rate", "tuning"};
    for (int i = 0; i < 3; i++) {
        tp_input *input = tp_input_create(&bad[i]);
        assert_string_equal(tp_input_error(input)->place, places[i]);
        tp_input_destroy(input);
    }
}

TEST(default_is_read_before_the_first_tick_unbound_and_inactive) {
    tp_input *input = tp_input_create(NULL);
    tp_context car = CONTEXT(input, "car");
    tp_action gas = AXIS(input, "gas", .context = "car", .default_value = {0.5F},
                         .bindings = {{.negative = "key.s", .positive = "key.w"}});
    tp_button_action lights = {BUTTON(input, "lights", .default_value = {1})};
    assert_axis(input, gas, 0.5F);
    assert_ticks(input, gas, ".");
    assert_axis(input, gas, 0.5F);
    assert_true(tp_button_value(tp_player_frame(input, 0), lights));
    assert_false(tp_held(tp_player_frame(input, 0), lights));
    tp_set_context(input, car, true);
    assert_ticks(input, gas, ".");
    assert_axis(input, gas, 0);
    assert_true(tp_set_bindings(input, 0, &(tp_binding_list){.action = gas}, 1, NULL));
    assert_ticks(input, gas, ".");
    assert_true(tp_axis_value(tp_player_frame(input, 0), (tp_axis_action){gas}) == 0.5F);
    finish(input);
}

static bool read_colour(void *user, const tp_input *input, int player, float values[TP_MAX_NUMBERS]) {
    (void)player;
    bool red = tp_control_down(input, *(tp_control *)user);
    values[0] = red;
    values[2] = red ? 0.25F : 0;
    return red;
}

TEST(own_type_needs_a_default_on_the_type_or_the_action) {
    tp_input *input = tp_input_create(NULL);
    assert_true(tp_add_type(input, &(tp_type_desc){.name = "bare", .count = 3}));
    assert_true(tp_add_type(input, &(tp_type_desc){"grey", 3, {0.5F, 0.5F, 0.5F}}));
    assert_false(tp_add_custom(input, &(tp_action_desc){.name = "a", .type = "bare"}).action.id);
    assert_contains(tp_input_error(input)->message, "has a default");
    tp_custom_action zero =
        tp_add_custom(input, &(tp_action_desc){.name = "b", .type = "bare", .default_value = {TP_ZERO}});
    tp_custom_action grey = tp_add_custom(input, &(tp_action_desc){.name = "c", .type = "grey"});
    tp_frame frame = tp_tick(input);
    assert_true(tp_custom_value(&frame, zero, 0) == 0 && tp_custom_value(&frame, grey, 2) == 0.5F);
    assert_false(tp_add_type(input, &(tp_type_desc){.name = "Grey", .count = 1}));
    assert_false(tp_add_type(input, &(tp_type_desc){.name = "vec2", .count = 2}));
    assert_false(tp_add_type(input, &(tp_type_desc){.name = "huge", .count = 9}));
    assert_false(tp_add_custom(input, &(tp_action_desc){.name = "d", .type = "gray"}).action.id);
    tp_input_destroy(input);
}

TEST(own_source_reads_devices_and_obeys_contexts) {
    tp_input *input = tp_input_create(NULL);
    tp_control key = tp_find_control("key.r", NULL);
    tp_context menu = CONTEXT(input, "menu", .modal = true);
    tp_add_type(input, &(tp_type_desc){"colour", 3, {TP_ZERO}});
    tp_add_source(input, &(tp_source_desc){"red", read_colour, &key});
    tp_action paint =
        tp_add_custom(input,
                      &(tp_action_desc){.name = "paint", .type = "colour", .bindings = {{.control = "Game.Red"}}})
            .action;
    tp_action charge = BUTTON(input, "charge", .bindings = {{.control = "game.red", .hold = 2}});
    down(input, "key.r");
    assert_ticks(input, charge, ".P");
    assert_true(number(input, paint, 0) == 1 && number(input, paint, 2) == 0.25F);
    tp_set_context(input, menu, true);
    assert_ticks(input, paint, "R");
    assert_int_equal(tp_explain_binding(input, 0, paint, 0), TP_BINDING_TAKEN);
    finish(input);
}

TEST(local_action_never_enters_the_frame) {
    tp_input *input = tp_input_create(NULL);
    uint64_t fingerprint = tp_schema_fingerprint(tp_input_schema(input));
    tp_action look = VEC2(input, "look", .local = true, .bindings = {{.control = "mouse.motion"}});
    motion(input, 3, 4);
    tp_frame frame = tp_tick(input), empty = tp_schema_default_frame(tp_input_schema(input));
    assert_true(tp_same_frame(&frame, &empty));
    assert_vec2(input, look, 3, 4);
    assert_int_equal(tp_schema_fingerprint(tp_input_schema(input)), fingerprint);
    assert_int_equal(tp_schema_action_count(tp_local_schema(input)), 1);
    assert_true(tp_find_action(input, "LOOK", NULL)->action.local);
    finish(input);
}

TEST(gap_in_a_list_is_an_empty_slot_and_settings_with_no_control_are_an_error) {
    tp_input *input = tp_input_create(NULL);
    tp_action jump = BUTTON(input, "jump", .bindings = {{.control = NULL}, {.control = "key.j"}});
    down(input, "key.j");
    assert_ticks(input, jump, "P");
    assert_false(BUTTON(input, "charge", .bindings = {{.control = "key.e"}, {.hold = 30}}).id);
    assert_string_equal(tp_input_error(input)->place, "actions.charge.bindings[1]");
    tp_input_destroy(input);
}

TEST(setting_with_no_effect_is_logged) {
    static const refusal idle[] = {
        {TP_TYPE_VEC2, {.control = "mouse.motion", .curve = 2}, "curve has no effect on mouse.motion"},
        {TP_TYPE_VEC2, {WASD, .dead_zone = 0.3F}, "dead_zone has no effect on these parts"},
        {TP_TYPE_VEC2, {WASD, .analog = true}, "analog"},
        {TP_TYPE_VEC2, {.control = "pad.stick_left", .opposed = TP_OPPOSED_LAST}, "opposed"},
        {TP_TYPE_VEC2, {.control = "pad.stick_left", .long_diagonal = true}, "normalize"},
        {TP_TYPE_AXIS, {.control = "pad.trigger_left", .threshold_down = 0.9F}, "threshold"},
        {TP_TYPE_AXIS, {.control = "pad.trigger_left", .scale = {1, -1}}, "a second scale"},
        {TP_TYPE_BUTTON, {.control = "key.a", .scale = {2}}, "scale"},
        {TP_TYPE_BUTTON, {.control = "pad.trigger_left", .threshold_down = 0.9F}, ""},
        {TP_TYPE_VEC2, {.control = "none", .curve = 2}, ""},
    };
    for (size_t i = 0; i < sizeof idle / sizeof idle[0]; i++) {
        char logged[200] = "";
        tp_input *input = INPUT(.log = {keep_message, logged});
        assert_true(declare_as(input, &idle[i]).id);
        assert_contains(logged, idle[i].cause);
        assert_int_equal(strncmp(logged, "actions.act.bindings[0]: ", 25) == 0, *idle[i].cause != '\0');
        finish(input);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(binding_that_does_not_fit_names_its_place_and_cause),
        cmocka_unit_test(first_error_is_kept),
        cmocka_unit_test(bad_settings_are_errors_in_setting_up),
        cmocka_unit_test(default_is_read_before_the_first_tick_unbound_and_inactive),
        cmocka_unit_test(own_type_needs_a_default_on_the_type_or_the_action),
        cmocka_unit_test(own_source_reads_devices_and_obeys_contexts),
        cmocka_unit_test(local_action_never_enters_the_frame),
        cmocka_unit_test(gap_in_a_list_is_an_empty_slot_and_settings_with_no_control_are_an_error),
        cmocka_unit_test(setting_with_no_effect_is_logged),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
