/* Every allocation fails in turn: first Tickpoint's own, and then the JSON library's. */
#include "json_test.h"

#define SAVED_PATH "memory.json"
#define OLD_FILE "{'bindings': {'gone': ['key.g'], 'use': ['key.u']}}"

/* Jansson 2.14 can crash if it fails to grow its buffer for a token of 16 bytes or more, so these have none. */
#define SHORT_MAP "{'targets': ['a'], 'actions': {'b': {'type': 'axis', 'bindings': [{'control': 'mouse.wheel.y'}]}}}"
#define SHORT_LOG                                                                                                      \
    "{'thing': 'villager.1', 'polygon': [[0, 0], [1, 0], [0, 1]]}\n{'region': 'a', 'modal': true}\n{'tick': 1}"

typedef bool job(tp_input *input, tp_error *error);

static bool load_map(tp_input *input, tp_error *error) {
    return tp_load_map(input, SAMPLES "map-1.json", error);
}

static bool parse_short_map(tp_input *input, tp_error *error) {
    return tp_parse_map(input, (tp_json_text){json(SHORT_MAP)}, error);
}

static bool load_bindings(tp_input *input, tp_error *error) {
    bool loaded = tp_load_bindings(input, 0, SAMPLES "bindings-1.json", error);
    assert_int_equal(tp_bindings_changed(input, 0, action_of(input, "jump")), loaded);
    assert_int_equal(tp_bindings_changed(input, 0, action_of(input, "steer")), !loaded);
    return loaded;
}

static bool save_bindings(tp_input *input, tp_error *error) {
    write_file(SAVED_PATH, json(OLD_FILE));
    remove(SAVED_PATH ".1.bak");
    bool saved = tp_save_bindings(input, 0, SAVED_PATH, error);
    if (!saved) assert_string_equal(read_file(SAVED_PATH), json(OLD_FILE));
    if (saved) assert_contains(read_file(SAVED_PATH), "\"scale\": 0.1");
    if (saved && !read_file(SAVED_PATH ".1.bak")) assert_contains(read_file(SAVED_PATH), "key.g");
    return saved;
}

static bool play_file(tp_input *input, FILE *file, tp_error *error) {
    tp_event_log *log = tp_event_log_create(input, file, NULL, error);
    while (log && tp_event_log_tick(log, error)) continue;
    tp_event_log_destroy(log);
    fclose(file);
    return error->code == TP_OK;
}

static bool play_events(tp_input *input, tp_error *error) {
    return play_file(input, fopen(SAMPLES "events-1.jsonl", "rb"), error);
}

static bool play_short_log(tp_input *input, tp_error *error) {
    return play_file(input, file_of(json(SHORT_LOG)), error);
}

static bool read_replay(tp_input *input, tp_error *error) {
    tp_text_replay_desc desc = {fopen(SAMPLES "replay-1.jsonl", "rb"),
                                .allocator = tp_input_settings(input)->allocator};
    tp_text_replay *replay = tp_text_replay_open(&desc, error);
    while (replay && tp_text_replay_next(replay, error)) continue;
    tp_text_replay_close(replay);
    fclose(desc.file);
    return error->code == TP_OK;
}

static void prepare(tp_input *input) {
    assert_true(load_map(input, NULL));
    tp_binding_list list = {action_of(input, "steer"), {{"mouse.wheel.y", .scale = {0.1F}}}};
    assert_true(tp_set_bindings(input, 0, &list, 1, NULL));
}

/* Returns whether the job got as far as the allocation that fails. */
static bool survives_failure(job *work, bool in_library, long call) {
    test_heap own = {0}, library = {0}, *failing = in_library ? &library : &own;
    json_library_uses(&library);
    tp_input *input = empty_input(1, &own);
    if (work != load_map && work != parse_short_map) prepare(input);
    failing->fail_at = failing->calls + call;
    tp_error error = {TP_OK};
    bool done = work(input, &error), reached = failing->calls >= failing->fail_at;
    tp_input_destroy(input);
    json_library_uses(NULL);
    assert_true(own.live == 0 && library.live == 0);
    assert_true(done || (reached && error.code));
    if (reached && !in_library) assert_int_equal(error.code, TP_ERROR_MEMORY);
    return reached;
}

static void fail_each_in_turn(job *work, bool in_library) {
    long call = 1;
    while (survives_failure(work, in_library, call)) call++;
    assert_true(call > 1);
}

TEST(every_allocation_can_fail_with_an_error_and_no_leak) {
    job *const jobs[] = {load_map, load_bindings, save_bindings, play_events, read_replay};
    for (size_t i = 0; i < COUNT(jobs); i++) fail_each_in_turn(jobs[i], false);
}

TEST(json_librarys_allocations_can_fail_too) {
    job *const jobs[] = {parse_short_map, load_bindings, save_bindings, play_short_log};
    for (size_t i = 0; i < COUNT(jobs); i++) fail_each_in_turn(jobs[i], true);
}

static size_t bytes_to_play(int lines) {
    test_heap own = {0}, library = {0};
    json_library_uses(&library);
    tp_input *input = empty_input(1, &own);
    assert_true(load_map(input, NULL));
    FILE *file = file_of(json(repeated("",
                                       "{'thing': 'villager.1', 'circle': [#, 0, 1]}\n{'region': 'r#', 'modal': true}\n"
                                       "{'tick': 1}\n{'remove': 'r#'}\n",
                                       lines, "")));
    tp_event_log *log = tp_event_log_create(input, file, NULL, NULL);
    int ticks = 0;
    for (; tp_event_log_tick(log, NULL); ticks++) assert_true(library.live < 10);
    assert_int_equal(ticks, lines);
    tp_event_log_destroy(log);
    tp_input_destroy(input);
    json_library_uses(NULL);
    fclose(file);
    return own.bytes_asked;
}

TEST(longer_log_takes_no_more_memory) {
    assert_int_equal(bytes_to_play(10000), bytes_to_play(1000));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_allocation_can_fail_with_an_error_and_no_leak),
        cmocka_unit_test(json_librarys_allocations_can_fail_too),
        cmocka_unit_test(longer_log_takes_no_more_memory),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
