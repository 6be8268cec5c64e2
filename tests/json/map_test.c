#include "json_test.h"

#define JUMP(bindings) "{'actions': {'jump': {'type': 'button', 'bindings': [" bindings "]}}}"

static tp_input *sample_input(void) {
    tp_input *input = empty_input(3, NULL);
    assert_true(tp_load_map(input, SAMPLES "map-1.json", NULL));
    return input;
}

static void assert_bound(const tp_input *input, const char *action, int slot, tp_binding wanted) {
    tp_binding_list list;
    assert_true(slot < tp_get_bindings(input, 0, action_of(input, action), &list));
    if (!tp_same_binding(&list.bindings[slot], &wanted)) fail_msg("binding %d of %s differs", slot, action);
}

static tp_error error_of(const char *text) {
    tp_input *input = empty_input(1, NULL);
    tp_error error = {TP_OK};
    bool loaded = tp_parse_map(input, (tp_json_text){text, .name = "m.json"}, &error);
    assert_int_equal(loaded, error.code == TP_OK);
    assert_int_equal(tp_input_error(input)->code, error.code);
    tp_input_destroy(input);
    return error;
}

static void assert_all_refused(const refusal *refusals, size_t count) {
    for (size_t i = 0; i < count; i++) {
        tp_error error = error_of(json(refusals[i].text));
        assert_refused(&error, &refusals[i]);
    }
}

TEST(map_gives_every_setting_of_a_binding) {
    tp_input *input = sample_input();
    assert_bound(input, "move", 0, (tp_binding){.up = "key.w", "key.s", "key.a", "key.d", .long_diagonal = true});
    assert_bound(input, "move", 1, (tp_binding){"pad.stick_left", .dead_zone = TP_ZERO, .curve = 2});
    assert_bound(input, "look", 0, (tp_binding){"mouse.motion", .scale = {0.5F, -0.5F}});
    assert_bound(input, "look", 1, (tp_binding){"pad.stick_right", .scale = {900}, 0.1F, .per_second = true});
    assert_bound(input, "steer", 0, (tp_binding){.negative = "key.a", "key.d", .opposed = TP_OPPOSED_LAST});
    assert_bound(input, "steer", 1, (tp_binding){.negative = "pad.trigger_left", "pad.trigger_right", .analog = true});
    assert_bound(input, "charge", 0, (tp_binding){"key.e", .hold = 3});
    assert_bound(input, "use", 0, (tp_binding){"key.e", .tap = 2});
    assert_bound(input, "dash", 0, (tp_binding){"key.q", .taps = 2, .within = 10});
    assert_bound(input, "fire", 0,
                 (tp_binding){"pad.trigger_right", .threshold_down = 0.3F, 0.1F, .repeat_delay = 4, 2});
    assert_bound(input, "lights", 0, (tp_binding){"key.l", .toggle = true});
    tp_binding_list list;
    assert_int_equal(tp_get_bindings(input, 1, action_of(input, "jump"), &list), 2);
    assert_int_equal(tp_get_bindings(input, 2, action_of(input, "jump"), &list), 1);
    tp_input_destroy(input);
}

TEST(map_declares_contexts_kinds_types_and_the_pointer) {
    tp_input *input = sample_input();
    const tp_pointer_desc *pointer = tp_schema_pointer(tp_input_schema(input));
    assert_true(pointer->aim && pointer->hover && pointer->drag && pointer->click == TP_CLICK_USE);
    assert_int_equal(pointer->button_mask, TP_MASK_LEFT | TP_MASK_RIGHT);
    assert_true(tp_get_context(input, tp_action_context(input, action_of(input, "steer")))->passive);
    assert_true(tp_get_context(input, tp_action_context(input, action_of(input, "accept")))->modal);
    assert_string_equal(tp_schema_kind_name(tp_input_schema(input), 1), "prop:berry");
    assert_true(action_of(input, "pause").local);
    tp_frame frame = tp_tick(input);
    assert_true(tp_button_value(&frame, (tp_button_action){action_of(input, "lights")}));
    assert_int_equal(tp_axis_steps(&frame, (tp_axis_action){action_of(input, "steer")}), 256);
    assert_true(tp_custom_value(&frame, (tp_custom_action){action_of(input, "teinte légère")}, 1) == 0.5F);
    tp_input_destroy(input);
}

TEST(map_changes_only_the_settings_that_it_gives) {
    tp_input *input = tp_input_create(&(tp_input_desc){.tick_rate = 30, .pointer.aim = true});
    assert_true(tp_parse_map(input, (tp_json_text){json("{'actions': {}}")}, NULL));
    assert_int_equal(tp_schema_tick_rate(tp_input_schema(input)), 30);
    assert_true(tp_schema_pointer(tp_input_schema(input))->aim);
    assert_true(tp_parse_map(input, (tp_json_text){json("{'tick_rate': 120.0, 'actions': {}}")}, NULL));
    assert_int_equal(tp_schema_tick_rate(tp_input_schema(input)), 120);
    tp_input_destroy(input);
}

TEST(map_as_people_save_it_is_the_same_map) {
    tp_input *input = input_of("\xef\xbb\xbf\r\n{'Pointer': {'Click': ' WALK', 'button': 'Button7'},\r\n\r\n"
                               "'ACTIONS': {'Jump': {' Type': 'Button', 'Bindings': [{'Control': ' Key.Space '}]}}}");
    assert_bound(input, "jump", 0, (tp_binding){"key.space"});
    assert_int_equal(tp_schema_pointer(tp_input_schema(input))->click, TP_CLICK_WALK);
    assert_int_equal(tp_schema_pointer(tp_input_schema(input))->button_mask, 1 << 7);
    tp_input_destroy(input);
}

TEST(fault_of_syntax_names_its_line_and_cause) {
    static const refusal refusals[] = {
        {"{\n// jump\n'actions': {}}", "m.json:2", "comment"},
        {"{'actions': {}\n\n/* done */}", "m.json:3", "comment"},
        {"{'actions': {}}\n# the end", "m.json:2", "comment"},
        {"{'actions': {},\n\n}", "m.json:1", "trailing comma"},
        {"{\n'targets': ['a', ], 'actions': {}}", "m.json:2", "trailing comma"},
        {"{'actions': {},\n'actions': {}}", "m.json:2", "duplicate"},
        {"{'actions':\n{'jump': tr", "m.json:2", "cut short"},
        {"{'actions':\n{'saut\xc3", "m.json:2", "cut short"},
        {"{'actions': {'caf\xe9': {'type': 'button'}}}", "m.json:1", "UTF-8"},
        {"{'actions': {'a\\u0000': {}}}", "m.json:1", "u0000"},
        {"{'actions' {}}", "m.json:1", "column 12"},
        {" ", "m.json:1", "empty"},
        {"[]", "m.json:1", "expected an object"},
    };
    assert_all_refused(refusals, COUNT(refusals));
    assert_contains(error_of("{'actions': {}}").message, "double quotes");
    assert_int_equal(error_of(json("{'actions': {'a // b,]': {'type': 'axis'}}}")).code, TP_OK);
}

TEST(fault_of_meaning_names_its_path_and_cause) {
    static const refusal refusals[] = {
        {"{}", "m.json:actions", "missing"},
        {"{'actoins': {}}", "m.json:actoins", "did you mean \"actions\""},
        {"{'actions': {}, 'Actions': {}}", "m.json:Actions", "duplicate"},
        {"{'actions': []}", "m.json:actions", "an object"},
        {"{'tick_rate': 59.5, 'actions': {}}", "m.json:tick_rate", "whole number from 1 to 10000"},
        {"{'pointer': {'click': 'run'}, 'actions': {}}", "m.json:pointer.click", "\"use\" or \"select\""},
        {"{'pointer': {'aim': 'true'}, 'actions': {}}", "m.json:pointer.aim", "true or false"},
        {"{'pointer': {'button': []}, 'actions': {}}", "m.json:pointer.button", "\"left\""},
        {"{'contexts': [{'name': 'a'}, {'name': 'A'}], 'actions': {}}", "m.json:contexts[1]", "already"},
        {"{'targets': ['a', 2], 'actions': {}}", "m.json:targets[1]", "name of a kind"},
        {"{'types': [{'name': 'a', 'count': 2, 'default': 1}], 'actions': {}}", "m.json:types[0].default", "2 numbers"},
        {"{'actions': {'a': {}}}", "m.json:actions.a.type", "missing"},
        {"{'actions': {'a': {'type': 'buton'}}}", "m.json:actions.a.type", "\"button\""},
        {"{'actions': {'a': {'type': 'vec2', 'default': 1}}}", "m.json:actions.a.default", "2 numbers"},
        {"{'actions': {'a': {'type': 'axis', 'bindings': 'key.a'}}}", "m.json:actions.a.bindings", "a list"},
        {"{'actions': {'a': {'type': 'axis', 'bindings': ['key.a']}}}", "m.json:actions.a.bindings[0]", "axis"},
        {JUMP("'key.a', 'key.spcae'"), "m.json:actions.jump.bindings[1]", "did you mean \"key.space\""},
        {JUMP("'', 'key.a'"), "m.json:actions.jump.bindings[0]", "a control's name"},
        {JUMP("{'hold': 3}, 'key.a'"), "m.json:actions.jump.bindings[0]", "needs a \"control\""},
        {JUMP("{'control': 'key.a', 'hodl': 3}"), "m.json:actions.jump.bindings[0].hodl", "did you mean \"hold\""},
        {JUMP("{'control': 'key.a', 'hold': 0}"), "m.json:actions.jump.bindings[0].hold", "from 1"},
        {JUMP("{'control': 'key.a', 'repeat': [9]}"), "m.json:actions.jump.bindings[0].repeat", "INTERVAL"},
        {JUMP("{'control': 'key.a', 'players': [8]}"), "m.json:actions.jump.bindings[0].players", "0 to 7"},
        {JUMP("{'control': 'key.a', 'scale': 1e39}"), "m.json:actions.jump.bindings[0].scale", "limit"},
    };
    assert_all_refused(refusals, COUNT(refusals));
}

TEST(newer_map_is_refused_by_name_before_its_fields_are) {
    tp_error error = error_of(json("{'gestures': {}, 'version': 2}"));
    assert_int_equal(error.code, TP_ERROR_VERSION);
    assert_contains(error.message, "version 2");
}

static void assert_limit(const char *before, const char *item, int most, const char *after, const char *named) {
    assert_int_equal(error_of(json(repeated(before, item, most, after))).code, TP_OK);
    tp_error error = error_of(json(repeated(before, item, most + 1, after)));
    assert_int_equal(error.code, TP_ERROR_LIMIT);
    assert_contains(error.message, named);
}

TEST(map_reaches_each_limit_and_no_further) {
    assert_limit("{'actions': {", "'a#': {'type': 'button'},", 255, "'z': {'type': 'button'}}}", "256 actions");
    assert_limit("{'actions': {", "'a#': {'type': 'axis'},", 62, "'z': {'type': 'vec2'}}}", "64 numbers");
    assert_limit("{'actions': {'a': {'type': 'button', 'bindings': [", "'key.#',", 7, "'key.z']}}}", "8 bindings");
    assert_limit("{'actions': {}, 'contexts': [", "{'name': 'c#'},", 62, "{'name': 'z'}]}", "64 contexts");
    assert_limit("{'actions': {}, 'targets': [", "'k#',", 1023, "'z']}", "1024 kinds");
    assert_limit("{'actions': {}, 'types': [", "{'name': 't#', 'count': 1},", 31, "{'name': 'z', 'count': 1}]}", "32");
    assert_limit("{'actions': {'", "a", 63, "': {'type': 'button'}}}", "63 bytes");
    assert_limit("{'actions': {}}", " ", TP_MAX_JSON_FILE - 15, "", "4 MiB");
    assert_contains(error_of(repeated("", "[", TP_MAX_JSON_DEPTH + 1, "")).message, "limit of 32 levels");
    assert_contains(error_of(repeated("[", "0,", TP_MAX_JSON_VALUES, "0]")).message, "limit of 1000000 values");
    assert_contains(error_of(json("{'actions': {'a': {'type': 'axis', 'default': 16385}}}")).message, "16384");
    assert_contains(error_of(json("{'pointer': {'button': 'button32'}, 'actions': {}}")).message, "button31");
}

TEST(map_that_cant_be_read_is_an_error_in_setting_up) {
    tp_input *input = empty_input(1, NULL);
    tp_error error;
    assert_false(tp_load_map(input, "no such map.json", &error));
    assert_int_equal(tp_input_error(input)->code, TP_ERROR_IO);
    assert_string_equal(error.place, "no such map.json");
    assert_false(tp_load_map(input, SAMPLES "map-1.json", &error));
    assert_string_equal(error.place, "no such map.json");
    tp_input_destroy(input);
}

TEST(context_can_name_a_later_one_to_clash_with) {
    tp_input *input = empty_input(1, NULL);
    const char *map =
        "{'contexts': [{'name': 'car', 'clashes_with': ['HUD']}, {'name': 'hud'}], 'actions': {"
        "'horn': {'type': 'button', 'context': 'car', 'title': 'Honk', 'group': 'Driving'},"
        "'chart': {'type': 'button', 'context': 'hud', 'bindings': [{'control': 'key.m', 'fixed': true}]}}}";
    assert_true(tp_parse_map(input, (tp_json_text){json(map)}, NULL));
    tp_clash clash;
    assert_int_equal(tp_find_clashes(input, 0, action_of(input, "horn"), &(tp_binding){"key.m"}, &clash, 1), 1);
    assert_true(clash.fixed);
    assert_string_equal(tp_describe_action(input, action_of(input, "horn")).title, "Honk");
    assert_string_equal(tp_describe_action(input, action_of(input, "horn")).group, "Driving");
    tp_input_destroy(input);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(map_gives_every_setting_of_a_binding),
        cmocka_unit_test(map_declares_contexts_kinds_types_and_the_pointer),
        cmocka_unit_test(map_changes_only_the_settings_that_it_gives),
        cmocka_unit_test(map_as_people_save_it_is_the_same_map),
        cmocka_unit_test(fault_of_syntax_names_its_line_and_cause),
        cmocka_unit_test(fault_of_meaning_names_its_path_and_cause),
        cmocka_unit_test(newer_map_is_refused_by_name_before_its_fields_are),
        cmocka_unit_test(map_reaches_each_limit_and_no_further),
        cmocka_unit_test(map_that_cant_be_read_is_an_error_in_setting_up),
        cmocka_unit_test(context_can_name_a_later_one_to_clash_with),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
