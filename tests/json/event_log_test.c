#include "json_test.h"

#define MAP                                                                                                            \
    "{'targets': ['crate', 'choose'], 'contexts': [{'name': 'menu', 'modal': true}],"                                  \
    " 'pointer': {'click': 'select'}, 'actions': {"                                                                    \
    "'jump': {'type': 'button', 'bindings': ['key.space', 'pad.a']},"                                                  \
    "'send': {'type': 'button', 'during_text': true, 'bindings': ['key.enter']},"                                      \
    "'look': {'type': 'vec2', 'bindings': ['mouse.motion', 'mouse.wheel']}}}"

#define TICK "{'tick': 1}\n"
#define CLICK(x, y) "{'cursor': [" #x ", " #y "]}\n{'down': 'mouse.left'}\n{'up': 'mouse.left'}\n" TICK
#define FROM_ABOVE "{'eye': [0, 50, 0], 'look_at': [0, 0, 0], 'ortho': 60}\n"
#define JUMPS "'held': ['jump'], 'pressed': ['jump']"

typedef struct outcome {
    tp_error error;
    const char *last_frame; /* the last player's, as JSON */
} outcome;

static outcome play_for(int players, const char *events) {
    tp_input *input = empty_input(players, NULL);
    assert_true(tp_parse_map(input, (tp_json_text){json(MAP)}, NULL));
    FILE *file = file_of(json(events)), *frame = file_of("");
    outcome result;
    tp_event_log *log = tp_event_log_create(input, file, "e.jsonl", NULL);
    uint64_t ticks = 0;
    while (tp_event_log_tick(log, &result.error)) ticks++;
    assert_true(tp_print_frame(frame, tp_input_schema(input), tp_player_frame(input, players - 1), ticks, 0));
    assert_int_equal(tp_get_drops(input).events, 0);

    tp_error again;
    assert_false(tp_event_log_tick(log, &again));
    assert_string_equal(again.place, result.error.place);
    tp_event_log_destroy(log);
    tp_tick(input);
    tp_input_destroy(input);
    fclose(file);
    result.last_frame = contents(frame);
    return result;
}

static void assert_gives(const char *events, const char *fields) {
    outcome result = play_for(1, events);
    if (result.error.code) fail_msg("%s: %s", result.error.place, result.error.message);
    assert_contains(result.last_frame, json(fields));
}

TEST(lines_of_devices_become_events) {
    assert_gives("{'down': 'key.space'}\n" TICK, JUMPS);
    assert_gives("{'down': 'key.space', 'repeat': true}\n{'down': 'mouse.left', 'repeat': true}\n" TICK, "{'tick': 1}");
    assert_gives("{'connect': -1}\n{'device': -1, 'down': 'pad.a'}\n" TICK "{'disconnect': -1}\n" TICK,
                 "{'tick': 2, 'released': ['jump']}");
    assert_gives("{'wheel': [0, 30, 1], 'unit': 'pixels', 'per_step': 60}\n" TICK, "'look': [0, 0.5]");
    assert_gives("{'touch': 'begin', 'id': 1, 'at': [3, 4]}\n{'touch': 'end', 'id': 1, 'at': [3, 4]}\n" TICK,
                 "'point': [3, 4], 'click': true");
    assert_gives("{'touch': 'begin', 'id': 1, 'at': [3, 4]}\n{'touch': 'cancel', 'id': 1}\n" TICK, "{'tick': 1}");
    assert_gives("{'lock': 'locked'}\n" CLICK(1, 1), "'point': [400, 300]");
    assert_gives("{'cursor': [1, 1]}\n{'leave': true}\n{'text': 'é'}\n{'tick': 0}\n{'tick': 3}", "{'tick': 3}");
}

TEST(lines_of_the_game_make_its_calls) {
    assert_gives("{'context': 'menu', 'active': true, 'player': 0}\n{'down': 'key.space'}\n" TICK, "{'tick': 1}");
    assert_gives("{'bind': 'jump', 'to': [{'control': 'key.j', 'hold': 2}]}\n" TICK "{'down': 'key.j'}\n{'tick': 2}",
                 JUMPS);
    assert_gives("{'bind': 'jump', 'to': []}\n{'reset': 'jump'}\n" TICK "{'down': 'key.space'}\n" TICK, JUMPS);
    assert_gives("{'capture': 'jump', 'clash': 'swap', 'from': 'keyboard', 'cancel': []}\n{'down': 'key.enter'}\n" TICK
                 "{'up': 'key.enter'}\n" TICK "{'down': 'key.space'}\n" TICK,
                 "'pressed': ['send']");
    assert_gives("{'text_entry': true}\n{'down': 'key.space'}\n{'down': 'key.enter'}\n" TICK, "'held': ['send']");
    assert_gives("{'claim': ['pointer']}\n" CLICK(1, 1), "{'tick': 1}");
    outcome joined =
        play_for(2, "{'devices': ['keyboard', 'mouse']}\n{'connect': 4}\n{'down': 'pad.b', 'device': 4}\n" TICK
                    "{'join': true}\n" TICK "{'down': 'pad.a', 'device': 4}\n" TICK);
    assert_contains(joined.last_frame, json(JUMPS));
}

TEST(views_and_cameras_place_the_point) {
    assert_gives("{'view': [100, 100], 'fit': 'stretch'}\n" CLICK(200, 150), "'point': [25, 25]");
    assert_gives("{'camera': [5, 5], 'zoom': 2, 'y_up': true}\n" CLICK(420, 280), "'point': [15, 15]");
    assert_gives("{'camera': [0, 0], 'rotation': 90}\n" CLICK(410, 300), "'point': [0, 10]");
    assert_gives("{'view': [10, 10], 'area': [0, 0, 100, 100], 'in': 7}\n" CLICK(50, 50), "'point': [5, 5]");
    assert_gives("{'board': [10, 10]}\n" CLICK(11, 29), "'point': [15, 25]");
    assert_gives(
        FROM_ABOVE
        "{'ground': [[9, 9], [9, 9]]}\n{'ground': [[1, 1], [1, 1]], 'cell': 8, 'origin': [-4, -4]}\n" CLICK(430, 270),
        "'point': [3, -3]");
}

TEST(things_are_added_moved_and_removed) {
    assert_gives("{'thing': 'crate.1', 'polygon': [ [0, 0] , [9, 0],[0, 9] ]}\n" CLICK(1, 1), "'target': 'crate.1'");
    assert_gives(
        "{'thing': 'crate.1', 'rect': [0, 0, 9, 9], 'z': 1}\n{'thing': 'crate.2', 'circle': [0, 0, 9]}\n" CLICK(1, 1),
        "'target': 'crate.1'");
    assert_gives("{'thing': 'crate.1', 'rect': [0, 0, 9, 9]}\n{'remove': 'crate.1'}\n" CLICK(1, 1), "'click': true}");
    assert_gives(FROM_ABOVE "{'thing': 'crate.3', 'foot': [0, 0, 0], 'radius': 1, 'height': 3}\n" CLICK(400, 300),
                 "crate.3");
    assert_gives(FROM_ABOVE "{'thing': 'crate.4', 'foot': [0, 0, 0], 'box': [9, 1, 1], 'yaw': 90}\n" CLICK(400, 340),
                 "crate.4");
    assert_gives(FROM_ABOVE "{'thing': 'crate.5', 'foot': [0, 0, 0], 'sphere': 2}\n" CLICK(415, 300), "crate.5");
    assert_gives("{'remove': 'hud'}\n" TICK, "{'tick': 1}");
    assert_contains(logged, "e.jsonl:1: there is no thing or region \"hud\"");
}

#define TWO_REGIONS                                                                                                    \
    "{'region': 'a', 'rect': [50, 50, 9, 9], 'command': 'choose.1'}\n"                                                 \
    "{'region': 'b', 'rect': [0, 0, 9, 9], 'command': 'choose.2'}\n"                                                   \
    "{'region': 'A', 'rect': [0, 0, 9, 9], 'command': 'choose.1'}\n"

TEST(region_that_moves_keeps_its_place_in_the_order) {
    assert_gives(TWO_REGIONS CLICK(1, 1), "'command': 'choose.2'");
    assert_gives(TWO_REGIONS TICK "{'remove': 'B'}\n" CLICK(1, 1), "'command': 'choose.1'");
    assert_gives(TWO_REGIONS "{'region': 'card', 'modal': true, 'press': 'jump'}\n" CLICK(700, 1), JUMPS);
}

TEST(log_as_people_save_it_is_the_same_log) {
    assert_gives("\xef\xbb\xbf{'Down': ' Key.Space'}\r\n\r\n \t\r\n\xef\xbb\xbf{'TICK': 1.0}",
                 "{'tick': 1, " JUMPS "}");
    assert_gives("{'down': 'key.space'}\r{'tick': 1}\r", JUMPS);
    outcome long_log = play_for(1, repeated("", "{'tick':1}\r\n\r\n ", 20000, "?"));
    assert_string_equal(long_log.error.place, "e.jsonl:40001");
}

TEST(bad_line_is_named_with_its_cause) {
    static const refusal refusals[] = {
        {TICK "\n{'down': 'key.spcae'}", "e.jsonl:3", "did you mean \"key.space\""},
        {"{'cursro': [1, 2]}", "e.jsonl:1", "did you mean \"cursor\""},
        {"{'down': 'key.a', 'up': 'key.a'}", "e.jsonl:1", "unknown field \"up\""},
        {"{}", "e.jsonl:1", "empty"},
        {"[1]", "e.jsonl:1", "an object"},
        {"{\n'tick': 1\n}", "e.jsonl:1", "one whole object"},
        {"{'tick': 1},\n" TICK, "e.jsonl:1", "trailing comma"},
        {TICK "// then\n", "e.jsonl:2", "comment"},
        {"{'ground': [[0, 0], [0, 0],]}", "e.jsonl:1", "trailing comma"},
        {TICK "{'cursor': [1,", "e.jsonl:2", "cut short"},
        {"{'down': 'pad.a'}", "e.jsonl:1", "\"device\" is missing"},
        {"{'down': 'pad2.a', 'device': 1}", "e.jsonl:1", "no seat"},
        {"{'down': 'key.ctrl'}", "e.jsonl:1", "one key or button"},
        {"{'axis': 'pad.stick_left', 'value': 1, 'device': 1}", "e.jsonl:1", "pad.stick_left.x"},
        {"{'cursor': [1, '2']}", "e.jsonl:1", "cursor: expected a list of 2 numbers"},
        {"{'cursor': [1, 1e300]}", "e.jsonl:1", "limit"},
        {"{'window': [-1, 1]}", "e.jsonl:1", "negative"},
        {"{'tick': -1}", "e.jsonl:1", "whole number"},
        {"{'context': 'mneu', 'active': true}", "e.jsonl:1", "did you mean \"menu\""},
        {"{'bind': 'jupm', 'to': []}", "e.jsonl:1", "did you mean \"jump\""},
        {"{'bind': 'jump', 'to': [[]]}", "e.jsonl:1", "to[0]"},
        {"{'bind': 'look', 'to': ['key.a']}", "e.jsonl:1", "look[0]"},
        {"{'capture': 'jump', 'cancel': [1]}", "e.jsonl:1", "up to 4 controls"},
        {"{'devices': ['pad9']}", "e.jsonl:1", "pad8"},
        {"{'view': [0, 0]}", "e.jsonl:1", "above zero"},
        {"{'view': [1, 1], 'in': 8}", "e.jsonl:1", "from 0 to 7"},
        {"{'camera': [0, 0], 'zoom': 0}", "e.jsonl:1", "above zero"},
        {"{'eye': [1, 1, 1], 'look_at': [1, 1, 1]}", "e.jsonl:1", "eye"},
        {"{'eye': [1, 1, 1], 'look_at': [0, 0, 0], 'fov': 9, 'ortho': 9}", "e.jsonl:1", "not both"},
        {"{'ground': [[0, 0], [0]]}", "e.jsonl:1", "row 1: the rows are ragged"},
        {"{'ground': [[0, null]]}", "e.jsonl:1", "row 0: expected numbers"},
        {"{'ground': [[0, 0], 0]}", "e.jsonl:1", "rows of heights"},
        {"{'thing': 'barrel.1', 'rect': [0, 0, 1, 1]}", "e.jsonl:1", "unknown kind \"barrel\""},
        {"{'thing': 'crate.1'}", "e.jsonl:1", "one of"},
        {"{'thing': 'crate.1', 'polygon': []}", "e.jsonl:1", "3 or more vertices"},
        {"{'thing': 'crate.1', 'polygon': [[0, 0, 0], [1, 1, 1]]}", "e.jsonl:1", "each [x, y]"},
        {"{'region': 'a', 'rect': [0, 0, -1, 1]}", "e.jsonl:1", "negative"},
        {"{'region': 'a', 'rect': [0, 0, 1, 1], 'control': 'key.a'}", "e.jsonl:1", "on-screen control"},
    };
    for (size_t i = 0; i < COUNT(refusals); i++) {
        outcome result = play_for(1, refusals[i].text);
        assert_refused(&result.error, &refusals[i]);
    }
}

TEST(no_number_of_lines_in_a_tick_overflows_the_queue) {
    assert_gives(repeated("", "{'motion': [1, 0]}\n{'down': 'key.a'}\n{'up': 'key.a'}\n", 5000, TICK),
                 "'look': [5000, 0]");
}

static void assert_past_limit(const char *events, const char *named) {
    outcome result = play_for(1, events);
    assert_int_equal(result.error.code, TP_ERROR_LIMIT);
    assert_contains(result.error.message, named);
}

TEST(log_reaches_each_limit_and_no_further) {
    assert_gives(repeated("{'tick': 1}", " ", TP_MAX_JSON_LINE - 11, "\r\n"), "{'tick': 1}");
    assert_past_limit(repeated("{'tick': 1}", " ", TP_MAX_JSON_LINE - 10, "\n"), "16 MiB");
    const char *region = "{'region': 'r#', 'rect': [#, 0, 1, 1], 'command': 'choose.#'}\n";
    assert_gives(repeated("", region, TP_MAX_REGIONS, CLICK(7.5, 0.5)), "'command': 'choose.7'");
    assert_past_limit(repeated("", region, TP_MAX_REGIONS + 1, ""), "65536 regions");
    assert_past_limit(repeated("", "{'connect': #}\n", TP_MAX_PADS + 1, ""), "8 pads");
    assert_past_limit(repeated("", "{'touch': 'begin', 'id': #, 'at': [0, 0]}\n", TP_MAX_FINGERS + 1, ""),
                      "10 fingers");
    assert_past_limit(repeated("{'ground': [", "[0, 0],", 16385, "[0, 0]]}"), "16385");
    assert_past_limit(repeated("{'ground': ", "[", 1000, ""), "32 levels");
    assert_past_limit(repeated("{'ground': [[", "0,", TP_MAX_JSON_VALUES, "0]]}"), "1000000 values");
}

TEST(set_line_changes_the_settings_of_one_kind_of_device) {
    outcome result = play_for(1, "{'set': 'look', 'from': ['mouse'], 'sensitivity': 3, 'invert': [false, true]}\n"
                                 "{'set': 'look', 'from': ['pad1'], 'invert': true, 'dead_zone': 0}\n{'timing': 2}\n"
                                 "{'set': 'jump', 'toggle': true}\n{'down': 'key.space'}\n{'up': 'key.space'}\n"
                                 "{'tick': 3}\n{'motion': [2, 1]}\n" TICK);
    assert_contains(result.last_frame, "\"held\": [\"jump\", \"look\"]");
    assert_contains(result.last_frame, "[6, -3]");
    assert_contains(play_for(1, "{'set': 'jump', 'sensitivity': 2}\n").error.message, "has no sensitivity");
    assert_contains(play_for(1, "{'set': 'look', 'invert': [1, 0]}\n").error.message, "true or false for each axis");
}

TEST(pad_reaches_regions_by_the_focus_and_the_world_by_its_cursor_unless_claimed) {
#define PRESS_A "{'connect': 7}\n{'down': 'pad.a', 'device': 7}\n" TICK
    assert_contains(
        play_for(1, "{'region': 'a', 'rect': [0, 0, 9, 9], 'command': 'choose.2', 'focusable': true}\n" PRESS_A)
            .last_frame,
        "choose.2");
    assert_contains(play_for(1, "{'pad_cursor': true, 'speed': 2}\n" PRESS_A).last_frame, "[400, 300]");
    assert_null(strstr(play_for(1, "{'claim': ['pads']}\n" PRESS_A).last_frame, "jump"));
#undef PRESS_A
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(lines_of_devices_become_events),
        cmocka_unit_test(lines_of_the_game_make_its_calls),
        cmocka_unit_test(views_and_cameras_place_the_point),
        cmocka_unit_test(things_are_added_moved_and_removed),
        cmocka_unit_test(region_that_moves_keeps_its_place_in_the_order),
        cmocka_unit_test(log_as_people_save_it_is_the_same_log),
        cmocka_unit_test(bad_line_is_named_with_its_cause),
        cmocka_unit_test(no_number_of_lines_in_a_tick_overflows_the_queue),
        cmocka_unit_test(log_reaches_each_limit_and_no_further),
        cmocka_unit_test(set_line_changes_the_settings_of_one_kind_of_device),
        cmocka_unit_test(pad_reaches_regions_by_the_focus_and_the_world_by_its_cursor_unless_claimed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
