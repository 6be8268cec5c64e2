#include "replay/tape.h"

TEST(every_field_of_every_player_comes_back) {
    for (int full = 0; full < 2; full++) {
        tp_schema *schema = varied_schema(full);
        for (int32_t rarity = 1; rarity <= 100; rarity *= 10) {
            random_ticks ticks = {schema, rarity == 10 ? 1 : TP_MAX_PLAYERS, rarity};
            tape recorded = tape_of(ticks, 130);
            tp_error error = {.code = TP_ERROR_IO};
            assert_int_equal(count_true_ticks(play_tape(&recorded, full ? schema : NULL, NULL), ticks, &error), 130);
            assert_int_equal(error.code, TP_OK);
            test_free(recorded.bytes);
        }
        tp_schema_destroy(schema);
    }
}

TEST(reader_with_no_game_gives_all_that_is_needed_to_write_the_same_bytes) {
    tp_schema *schema = varied_schema(true);
    tp_schema_set_tick_rate(schema, 25, NULL);
    tape recorded = tape_of((random_ticks){schema, 2, 30}, 100), copy = {0};
    tp_replay *replay = play_tape(&recorded, NULL, NULL);
    const tp_replay_header *header = tp_replay_get_header(replay);
    assert_string_equal(header->game, "Prüfung");
    assert_string_equal(header->version, "1.2");
    assert_int_equal(header->seed, 0xfedcba9876543210);
    assert_int_equal(tp_schema_fingerprint(header->schema), tp_schema_fingerprint(schema));
    assert_true(tp_schema_pointer(header->schema)->drag);

    tp_recorder *recorder = tp_recorder_create(&(tp_recorder_desc){*header, NULL, write_to_tape, &copy}, NULL);
    for (const tp_replay_tick *tick; (tick = tp_replay_next(replay, NULL));) {
        tp_record(recorder, tick->frames, tick->has_hash ? &tick->hash : NULL, NULL);
    }
    assert_true(tp_recorder_close(recorder, NULL));
    assert_int_equal(copy.size, recorded.size);
    assert_memory_equal(copy.bytes, recorded.bytes, copy.size);
    tp_replay_close(replay);
    test_free(recorded.bytes);
    test_free(copy.bytes);
    tp_schema_destroy(schema);
}

TEST(first_tick_whose_hash_differs_is_named) {
    tp_schema *schema = varied_schema(false);
    tape recorded = {0};
    tp_recorder *recorder = record_to_tape(&recorded, schema, 1);
    tp_frame frame = tp_schema_default_frame(schema);
    for (uint64_t hash = 1; hash <= 100; hash++) tp_record(recorder, &frame, hash == 5 ? NULL : &hash, NULL);
    tp_recorder_close(recorder, NULL);
    tp_replay *replay = play_tape(&recorded, schema, NULL);
    tp_error error = {0};
    for (uint64_t hash = 1; tp_replay_next(replay, NULL); hash++) {
        if (!tp_replay_verify(replay, hash == 5 || hash >= 77 ? 0 : hash, &error)) break;
    }
    assert_contains(error.message, "differs at tick 77:");
    assert_string_equal(error.place, "tape");
    tp_replay_close(replay);
    test_free(recorded.bytes);
    tp_schema_destroy(schema);
}

TEST(any_cut_or_changed_bit_is_found_and_what_came_before_plays) {
    tp_schema *schema = varied_schema(false);
    tp_schema_set_tick_rate(schema, 5, NULL);
    random_ticks ticks = {schema, 1, 150};
    tape whole = tape_of(ticks, 40);
    int played_before = 0;
    for (size_t at = 0; at < whole.size; at++) {
        tape cut = {whole.bytes, at};
        tp_error error = {0};
        int played = count_true_ticks(play_tape(&cut, NULL, &error), ticks, &error);
        assert_in_range(played, played_before, played_before + 5);
        assert_int_equal(error.code, TP_ERROR_DAMAGED);
        char says[64];
        snprintf(says, sizeof says, "cut short after tick %d", played);
        assert_contains(error.message, played ? says : "cut short");
        played_before = played;

        whole.bytes[at] ^= (uint8_t)(1 << at % 8);
        assert_int_equal(count_true_ticks(play_tape(&whole, NULL, &error), ticks, &error), played);
        assert_int_not_equal(error.code, TP_OK);
        whole.bytes[at] ^= (uint8_t)(1 << at % 8);
    }
    assert_int_equal(played_before, 40);
    tp_error error;
    write_to_tape(&whole, "x", 1);
    assert_int_equal(count_true_ticks(play_tape(&whole, NULL, NULL), ticks, &error), 40);
    assert_contains(error.message, "damaged after tick 40");
    test_free(whole.bytes);
    tp_schema_destroy(schema);
}

TEST(lost_second_is_found_even_among_identical_ones) {
    tp_schema *schema = varied_schema(false);
    tape recorded = {0};
    tp_recorder *recorder = record_to_tape(&recorded, schema, 1);
    tp_frame frame = tp_schema_default_frame(schema);
    for (int i = 0; i < 600; i++) {
        size_t before = recorded.size;
        tp_record(recorder, &frame, NULL, NULL);
        if (i == 359) recorded.size = before;
    }
    tp_recorder_close(recorder, NULL);
    tp_replay *replay = play_tape(&recorded, NULL, NULL);
    tp_error error;
    while (tp_replay_next(replay, &error)) continue;
    assert_contains(error.message, "damaged after tick 300");
    tp_replay_close(replay);
    test_free(recorded.bytes);
    tp_schema_destroy(schema);
}

TEST(newer_version_and_other_files_are_refused_by_name) {
    tp_error error;
    assert_null(play_tape(&(tape){(uint8_t[]){0x89, 'T', 'P', 'R', 3}, 5}, NULL, &error));
    assert_int_equal(error.code, TP_ERROR_VERSION);
    assert_contains(error.message, "version 3");
    assert_null(play_tape(&(tape){(uint8_t[]){"{\"a\": 1}"}, 8}, NULL, &error));
    assert_contains(error.message, "tickpoint dump");
}

TEST(failed_write_is_heard_from_then_on) {
    tp_schema *schema = varied_schema(false);
    random_ticks ticks = {schema, 1, 50};
    tape small = {.room = 3000};
    tp_recorder *recorder = record_to_tape(&small, schema, 1);
    tp_error error;
    assert_false(record_random_ticks(recorder, ticks, 10000, &error));
    assert_int_equal(error.code, TP_ERROR_IO);
    small.room = 0;
    assert_false(record_random_ticks(recorder, ticks, 1, NULL));
    assert_false(tp_recorder_flush(recorder, NULL));
    assert_false(tp_recorder_close(recorder, NULL));
    assert_in_range(count_true_ticks(play_tape(&small, NULL, NULL), ticks, &error), 60, 10000);
    assert_contains(error.message, "cut short");
    test_free(small.bytes);
    tp_schema_destroy(schema);
}

TEST(unsound_frame_is_refused_and_the_ticks_before_it_are_kept) {
    tp_schema *schema = varied_schema(false);
    random_ticks ticks = {schema, 1, 50};
    tape recorded = {0};
    tp_recorder *recorder = record_to_tape(&recorded, schema, 1);
    record_random_ticks(recorder, ticks, 7, NULL);
    tp_error error;
    assert_false(tp_record(recorder, &(tp_frame){.hover = {tp_kind_named("ghost"), 1}}, NULL, &error));
    assert_contains(error.message, "tick 8: the frame hovers over a thing whose kind isn't declared");
    tp_recorder_close(recorder, NULL);
    assert_int_equal(count_true_ticks(play_tape(&recorded, NULL, NULL), ticks, NULL), 7);
    test_free(recorded.bytes);
    tp_schema_destroy(schema);
}

TEST(bad_header_is_refused_before_anything_is_written) {
    tp_schema *schema = varied_schema(false), *local = tp_schema_create(NULL, NULL);
    tp_schema_add_action(local, &(tp_action_info){.name = "pause", .action.local = 1}, NULL);
    const tp_replay_header headers[] = {
        {schema, .players = 9}, {schema, .game = "a\nb"}, {schema, .version = "\xff"}, {local}};
    for (int i = 0; i < 4; i++) {
        tape out = {0};
        tp_error error = {0};
        assert_null(tp_recorder_create(&(tp_recorder_desc){headers[i], NULL, write_to_tape, &out}, &error));
        assert_true(error.code && !out.size);
    }
    tp_schema_destroy(schema);
    tp_schema_destroy(local);
}

TEST(any_allocation_may_fail_and_ticks_make_none) {
    tp_schema *schema = varied_schema(false);
    random_ticks ticks = {schema, 2, 20};
    bool done = false;
    for (long fail_at = 1; !done; fail_at++) {
        test_heap heap = {.fail_at = fail_at};
        tape out = {0};
        tp_error error = {0};
        tp_recorder *recorder = tp_recorder_create(
            &(tp_recorder_desc){{schema, .players = 2}, NULL, write_to_tape, &out, test_allocator(&heap)}, &error);
        if (recorder) record_random_ticks(recorder, ticks, 200, NULL);
        assert_int_equal(heap.calls, 1);
        tp_recorder_close(recorder, NULL);
        tp_replay_desc desc = {.bytes = out.bytes, .size = out.size, .allocator = test_allocator(&heap)};
        tp_replay *replay = out.size ? tp_replay_open(&desc, &error) : NULL;
        long calls = heap.calls;
        done = count_true_ticks(replay, ticks, &error) == 200;
        assert_int_equal(heap.calls, calls);
        assert_int_equal(error.code, done ? TP_OK : TP_ERROR_MEMORY);
        assert_int_equal(heap.live, 0);
        if (out.bytes) test_free(out.bytes);
    }
    tp_schema_destroy(schema);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_field_of_every_player_comes_back),
        cmocka_unit_test(reader_with_no_game_gives_all_that_is_needed_to_write_the_same_bytes),
        cmocka_unit_test(first_tick_whose_hash_differs_is_named),
        cmocka_unit_test(any_cut_or_changed_bit_is_found_and_what_came_before_plays),
        cmocka_unit_test(lost_second_is_found_even_among_identical_ones),
        cmocka_unit_test(newer_version_and_other_files_are_refused_by_name),
        cmocka_unit_test(failed_write_is_heard_from_then_on),
        cmocka_unit_test(unsound_frame_is_refused_and_the_ticks_before_it_are_kept),
        cmocka_unit_test(bad_header_is_refused_before_anything_is_written),
        cmocka_unit_test(any_allocation_may_fail_and_ticks_make_none),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
