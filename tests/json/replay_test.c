#include "json_test.h"

#include <locale.h>

#define HEADER(fields)                                                                                                 \
    "{'format': 'tickpoint replay', 'targets': ['crate'], " fields                                                     \
    "'actions': {'jump': {'type': 'button'}, 'move': {'type': 'vec2'}}}\n"

static tp_text_replay *open_text(FILE *file, tp_error *error) {
    logged[0] = '\0';
    rewind(file);
    return tp_text_replay_open(&(tp_text_replay_desc){.file = file, .name = "r.jsonl", .log = test_log}, error);
}

/* Reads a replay and returns it as written again, up to any fault. */
static const char *rewritten(const char *text, tp_error *error) {
    FILE *file = file_of(text), *copy = file_of("");
    tp_text_replay *replay = open_text(file, error);
    if (replay) tp_print_replay_header(copy, tp_text_replay_get_header(replay));
    tp_replay_tick before = {0};
    for (const tp_replay_tick *tick; replay && (tick = tp_text_replay_next(replay, error)); before = *tick) {
        tp_print_replay_tick(copy, tp_text_replay_get_header(replay), tick, &before);
    }
    tp_text_replay_close(replay);
    fclose(file);
    return contents(copy);
}

static int32_t up_to(tp_random *random, int32_t most) {
    return tp_random_between(random, 0, most);
}

static int32_t either_way(tp_random *random, int32_t most) {
    return up_to(random, 2) ? tp_random_between(random, -most, most) : up_to(random, 1) * most;
}

static tp_point random_point(tp_random *random) {
    int32_t x = either_way(random, TP_WORLD_MAX * TP_POINT_ONE);
    return (tp_point){x, either_way(random, TP_WORLD_MAX * TP_POINT_ONE)};
}

static tp_target random_target(tp_random *random) {
    return up_to(random, 1) ? (tp_target){tp_kind_named("prop:berry"), tp_random_next(random)} : (tp_target){{0}, 0};
}

static tp_frame random_frame(tp_random *random, const tp_schema *schema, const tp_frame *before) {
    tp_frame frame = {.absent = !up_to(random, 5), .click = !up_to(random, 2), .has_point = up_to(random, 1)};
    if (up_to(random, 9)) tp_frame_follow(&frame, before);
    for (int i = 0; i < tp_schema_action_count(schema); i++) {
        const tp_action_info *info = tp_schema_action(schema, i);
        tp_frame_hold(&frame, info->action, up_to(random, 1));
        if (info->count) frame.fleeting |= (uint64_t)up_to(random, 1) << info->action.slot;
        for (int n = 0; n < info->count; n++) {
            frame.values[info->action.slot + n] = either_way(random, TP_VALUE_MAX * TP_VALUE_ONE);
        }
    }
    frame.drag = (uint8_t)up_to(random, TP_DRAG_CANCEL);
    if (frame.has_point) frame.point = random_point(random);
    if (frame.drag) frame.drag_from = random_point(random);
    if (frame.click || frame.drag) {
        frame.button = (uint8_t)(1 + up_to(random, up_to(random, 1) ? 5 : 254));
        frame.count = (uint8_t)(1 + up_to(random, 2));
        frame.modifiers = (uint8_t)up_to(random, 15);
        frame.target = random_target(random);
    }
    frame.hover = random_target(random);
    frame.command = random_target(random);
    frame.step_microseconds = (uint32_t)up_to(random, up_to(random, 1) * TP_MAX_STEP);
    frame.attached_size = (uint32_t)up_to(random, up_to(random, 1) * TP_MAX_ATTACHED);
    for (size_t i = 0; i < frame.attached_size; i++) frame.attached[i] = (uint8_t)up_to(random, 255);
    return frame;
}

static void next_random_tick(tp_random *random, const tp_replay_header *header, tp_replay_tick *tick) {
    tick->number++;
    tick->has_hash = up_to(random, 1);
    tick->hash = tick->has_hash ? tp_random_next(random) * UINT64_C(0x100000001) : 0;
    for (int p = 0; p < header->players; p++) tick->frames[p] = random_frame(random, header->schema, &tick->frames[p]);
}

static void assert_text_loses_nothing(void) {
    tp_input *input = empty_input(1, NULL);
    assert_true(tp_load_map(input, SAMPLES "map-1.json", NULL));
    tp_add_position(input, &(tp_action_desc){.name = "a \"quoted\\\" name"});
    tp_replay_header header = {tp_input_schema(input), "café", "1.0 \"beta\"", UINT64_MAX - 1, 3};
    FILE *file = file_of("");
    assert_true(tp_print_replay_header(file, &header));
    tp_random random = tp_random_start(1, 0);
    tp_replay_tick tick = {0};
    while (tick.number < 300) {
        tp_replay_tick before = tick;
        next_random_tick(&random, &header, &tick);
        assert_true(tp_print_replay_tick(file, &header, &tick, &before));
    }

    tp_error error;
    tp_text_replay *replay = open_text(file, &error);
    const tp_replay_header *read = tp_text_replay_get_header(replay);
    assert_true(read->seed == header.seed && read->players == header.players);
    assert_string_equal(read->version, header.version);
    assert_int_equal(tp_schema_fingerprint(read->schema), tp_schema_fingerprint(header.schema));
    random = tp_random_start(1, 0);
    tick = (tp_replay_tick){0};
    for (const tp_replay_tick *got; (got = tp_text_replay_next(replay, &error));) {
        next_random_tick(&random, &header, &tick);
        assert_true(got->number == tick.number && got->has_hash == tick.has_hash && got->hash == tick.hash);
        for (int p = 0; p < header.players; p++) assert_true(tp_same_frame(&got->frames[p], &tick.frames[p]));
        assert_true(got->frames[header.players].absent);
    }
    assert_true(error.code == TP_OK && tick.number == 300 && !logged[0]);
    tp_text_replay_close(replay);
    tp_input_destroy(input);
    fclose(file);
}

TEST(text_loses_nothing_of_any_frame) {
    assert_text_loses_nothing();
}

TEST(german_locale_changes_no_number) {
    assert_non_null(setlocale(LC_ALL, "de_DE.UTF-8"));
    assert_string_equal(localeconv()->decimal_point, ",");
    assert_text_loses_nothing();
    tp_input *input = input_of("{'actions': {'look': {'type': 'axis'}}}");
    const char *saved = json("{'bindings': {'look': [{'control': 'mouse.wheel.y', 'scale': 0.3}]}}");
    assert_true(tp_parse_bindings(input, 0, (tp_json_text){saved}, NULL));
    char *text = tp_format_bindings(input, 0, NULL);
    assert_contains(text, "\"scale\": 0.3\n");
    tp_free(&tp_input_settings(input)->allocator, text);
    tp_input_destroy(input);
    setlocale(LC_ALL, "C");
}

static const char *binary_as_text(const char *path) {
    FILE *copy = file_of("");
    tp_error error;
    tp_replay *replay = tp_replay_open(&(tp_replay_desc){.path = path}, &error);
    assert_non_null(replay);
    tp_print_replay_header(copy, tp_replay_get_header(replay));
    tp_replay_tick before = {0};
    for (const tp_replay_tick *tick; (tick = tp_replay_next(replay, &error)); before = *tick) {
        tp_print_replay_tick(copy, tp_replay_get_header(replay), tick, &before);
    }
    assert_int_equal(error.code, TP_OK);
    tp_replay_close(replay);
    return contents(copy);
}

/* Written again, its header has the new version and the seed's "0x", and the rest stands as it was. */
TEST(samples_of_version_1_open_whole) {
    char sample[8192], text[8192];
    snprintf(sample, sizeof sample, "%s", read_file(SAMPLES "replay-1.jsonl"));
    tp_error error;
    snprintf(text, sizeof text, "%s", rewritten(sample, &error));
    assert_int_equal(error.code, TP_OK);
    assert_string_equal(strstr(text, "\"players\""), strstr(sample, "\"players\""));
    assert_int_equal(strtoull(strstr(text, "\"seed\"") + 9, NULL, 0),
                     strtoull(strstr(sample, "\"seed\"") + 9, NULL, 16));
    assert_string_equal(binary_as_text(SAMPLES "replay-1.tpr"), text);
}

TEST(samples_of_version_2_open_whole) {
    char sample[8192];
    snprintf(sample, sizeof sample, "%s", read_file(SAMPLES "replay-2.jsonl"));
    tp_error error;
    assert_string_equal(rewritten(sample, &error), sample);
    assert_int_equal(error.code, TP_OK);
    assert_string_equal(binary_as_text(SAMPLES "replay-2.tpr"), sample);
}

TEST(replay_cut_anywhere_gives_its_whole_ticks_and_says_so) {
    char text[512];
    int size = snprintf(text, sizeof text, "%s",
                        json(HEADER("'players': 2, ") "{'tick': 1}\n{'tick': 1, 'player': 1}\n{'tick': 2}\n"
                                                      "{'tick': 2, 'player': 1, 'click': true, 'point': [-1.5, 2]}"));
    while (--size, text[size] = '\0', strstr(text, "1}\n{\"tick\": 1, \"player\": 1}\n{")) {
        tp_error error;
        const char *read = rewritten(text, &error);
        assert_true(strstr(read, "\"player\": 1}") && !strstr(read, "\"tick\": 2"));
        assert_int_equal(error.code, TP_ERROR_DAMAGED);
        assert_contains(error.message, "after tick 1");
    }
}

TEST(edges_follow_from_held_whatever_the_line_says) {
    tp_error error;
    const char *read =
        rewritten(json(HEADER("") "{'tick': 1, 'held': ['JUMP']}\n{'tick': 2, 'pressed': ['move']}"), &error);
    assert_contains(read, json("'pressed': ['jump']}\n{'tick': 2, 'released': ['jump']}\n"));
    assert_contains(logged, "r.jsonl:3: warning");
}

TEST(bad_replay_is_named_with_its_line_and_cause) {
    static const refusal refusals[] = {
        {"", "r.jsonl:1", "empty"},
        {"{'tick': 1}", "r.jsonl:1", "isn't a replay"},
        {HEADER("'version': 3, 'new': 1, "), "r.jsonl:1", "version 3 of the format for text replays"},
        {HEADER("'seed': '12345678901234567', "), "r.jsonl:1", "16 hex digits"},
        {HEADER("'players': 9, "), "r.jsonl:1", "from 1 to 8"},
        {HEADER("'game': '\\n\\u0001', "), "r.jsonl:1", "printable"},
        {"{'format': 'tickpoint replay', 'targets': ['a.b'], 'actions': {}}", "r.jsonl:1", "targets[0]"},
        {"{'format': 'tickpoint replay', 'actions': {'a': {'type': 'colour'}}}", "r.jsonl:1", "actions.a.type"},
        {HEADER("") "{'tick': 1}\n{'tick': 3}", "r.jsonl:3", "expected 2"},
        {HEADER("") "{'tick': 1, 'player': 1}", "r.jsonl:2", "expected 0"},
        {HEADER("") "{'tick': 1, 'held': ['jupm']}", "r.jsonl:2", "did you mean \"jump\""},
        {HEADER("") "{'tick': 1, 'held': [1]}", "r.jsonl:2", "names of actions"},
        {HEADER("") "{'tick': 1, 'values': {'jump': 1}}", "r.jsonl:2", "a button has no value"},
        {HEADER("") "{'tick': 1, 'values': {'move': [0, 16385]}}", "r.jsonl:2", "limit of 16384"},
        {HEADER("") "{'tick': 1, 'values': {'move': [0, 1], 'MOVE': [0, 2]}}", "r.jsonl:2", "duplicate"},
        {HEADER("") "{'tick': 1, 'fleeting': ['jump']}", "r.jsonl:2", "have a value"},
        {HEADER("") "{'tick': 1, 'point': [250001, 0]}", "r.jsonl:2", "limit of 250000"},
        {HEADER("") "{'tick': 1, 'drag': {'phase': 'begin'}}", "r.jsonl:2", "drag.from"},
        {HEADER("") "{'tick': 1, 'click': true, 'button': 'up'}", "r.jsonl:2", "\"middle\""},
        {HEADER("") "{'tick': 1, 'target': 'crate.1'}", "r.jsonl:2", "without a click"},
        {HEADER("") "{'tick': 1, 'attached': 'abc'}", "r.jsonl:2", "two hex digits"},
        {HEADER("'settings': {'level': 2}, "), "r.jsonl:1", "settings.level: expected a string"},
        {HEADER("'settings': {'a': '', 'A': ''}, "), "r.jsonl:1", "already a setting"},
        {HEADER("") "{'tick': 1, 'declare': {'targets': ['crate']}}", "r.jsonl:2", "declare.targets[0]"},
        {HEADER("") "{'tick': 1, 'hash': {'enemies': 'xyz'}}", "r.jsonl:2", "hash.enemies"},
        {HEADER("") "{'tick': 1, 'hash': {'': '1'}}", "r.jsonl:2", "needs a name"},
        {HEADER("") "{'tick': 1, 'microseconds': -1}", "r.jsonl:2", "microseconds"},
    };
    tp_error error;
    for (size_t i = 0; i < COUNT(refusals); i++) {
        rewritten(json(refusals[i].text), &error);
        assert_refused(&error, &refusals[i]);
    }
    rewritten(json(repeated(HEADER("") "{'tick': 1, 'attached': '", "00", TP_MAX_ATTACHED + 1, "'}")), &error);
    assert_contains(error.message, "limit of 256 bytes");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(text_loses_nothing_of_any_frame),
        cmocka_unit_test(german_locale_changes_no_number),
        cmocka_unit_test(samples_of_version_1_open_whole),
        cmocka_unit_test(samples_of_version_2_open_whole),
        cmocka_unit_test(replay_cut_anywhere_gives_its_whole_ticks_and_says_so),
        cmocka_unit_test(edges_follow_from_held_whatever_the_line_says),
        cmocka_unit_test(bad_replay_is_named_with_its_line_and_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
