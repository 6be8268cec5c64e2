/* What a replay holds for the game beside its input: settings, hashes in parts, and a variable step. */
#include "replay/tape.h"

TEST(settings_come_back_before_the_first_tick) {
    tp_schema *schema = varied_schema(false);
    char longest[TP_GAME_SETTING_SIZE] = "";
    memset(longest, 'x', sizeof longest - 1);
    tp_game_setting settings[] = {{"level", " maps/forêt 2 "}, {"fast", NULL}, {"mods", longest}};
    tape recorded = {0};
    tp_recorder_desc desc = {{schema, .settings = settings, .setting_count = 3}, NULL, write_to_tape, &recorded};
    assert_true(tp_recorder_close(tp_recorder_create(&desc, NULL), NULL));
    bool opened = false;
    for (long fail_at = 1; !opened; fail_at++) {
        test_heap heap = {.fail_at = fail_at};
        tp_error error = {0};
        tp_replay *replay = tp_replay_open(
            &(tp_replay_desc){NULL, recorded.bytes, recorded.size, .allocator = test_allocator(&heap)}, &error);
        opened = replay != NULL;
        assert_int_equal(error.code, opened ? TP_OK : TP_ERROR_MEMORY);
        if (opened) {
            const tp_replay_header *header = tp_replay_get_header(replay);
            assert_string_equal(tp_replay_setting(header, "Level", NULL), " maps/forêt 2 ");
            assert_string_equal(tp_replay_setting(header, "fast", NULL), "");
            assert_string_equal(tp_replay_setting(header, "mods", NULL), longest);
            assert_string_equal(tp_replay_setting(header, "skill", "3"), "3");
        }
        tp_replay_close(replay);
        assert_int_equal(heap.live, 0);
    }
    test_free(recorded.bytes);
    tp_schema_destroy(schema);
}

TEST(bad_setting_is_refused_before_anything_is_written) {
    tp_schema *schema = varied_schema(false);
    char too_long[TP_GAME_SETTING_SIZE + 1] = "";
    memset(too_long, 'x', sizeof too_long - 1);
    const struct {
        tp_game_setting settings[2];
        int count;
        const char *says;
    } cases[] = {
        {{{"level", "1"}, {"LEVEL", "2"}}, 2, "already a setting named \"LEVEL\""},
        {{{"", "1"}}, 1, "a setting needs a name"},
        {{{"level", "\xff"}}, 1, "\"level\" must be printable UTF-8"},
        {{{"level", too_long}}, 1, "limit of 1023 bytes"},
        {{{"level", "1"}}, TP_MAX_GAME_SETTINGS + 1, "limit of 256 settings"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        tape out = {0};
        tp_error error;
        tp_replay_header header = {schema, .settings = cases[i].settings, .setting_count = cases[i].count};
        assert_null(tp_recorder_create(&(tp_recorder_desc){header, NULL, write_to_tape, &out}, &error));
        assert_contains(error.message, cases[i].says);
        assert_int_equal(out.size, 0);
    }
    tp_schema_destroy(schema);
}

/* The parts come and go, and the enemies go another way from tick `desync` on. */
static tp_hash_parts parts_at(int tick, int desync) {
    tp_hash_parts parts = {0};
    if (tick % 50 > 40) tp_hash_add(&parts, "doors", &(int){tick / 3}, sizeof(int));
    tp_hash_add(&parts, "players", &tick, sizeof tick);
    tp_hash_add(&parts, "enemies", &(int){tick >= desync}, sizeof(int));
    return parts;
}

TEST(mismatch_names_the_part_and_the_tick) {
    tp_schema *schema = varied_schema(false);
    tape recorded = {0};
    tp_recorder *recorder = record_to_tape(&recorded, schema, 1);
    tp_frame frame = tp_schema_default_frame(schema);
    for (int tick = 1; tick <= 100; tick++) {
        tp_hash_parts parts = parts_at(tick, 1000);
        uint64_t total = tp_hash_total(&parts);
        assert_true(tick % 7 ? tp_record_parts(recorder, &frame, tick % 11 ? &parts : NULL, NULL)
                             : tp_record(recorder, &frame, &total, NULL));
    }
    assert_true(tp_recorder_close(recorder, NULL));

    tp_replay *replay = play_tape(&recorded, schema, NULL);
    tp_error error = {0};
    for (int tick = 1; tp_replay_next(replay, NULL); tick++) {
        tp_hash_parts parts = parts_at(tick, 95);
        bool same = tp_replay_verify_parts(replay, &parts, tick == 95 ? &error : NULL);
        assert_int_equal(same, tick < 95 || tick == 99);
        assert_int_equal(tp_replay_verify(replay, tp_hash_total(&parts), NULL), same);
    }
    assert_string_equal(error.message, "enemies differ at tick 95");
    assert_string_equal(error.place, "tape");
    tp_replay_close(replay);
    test_free(recorded.bytes);
    tp_schema_destroy(schema);
}

TEST(badly_named_part_is_refused) {
    tp_schema *schema = varied_schema(false);
    tape recorded = {0};
    tp_recorder *recorder = record_to_tape(&recorded, schema, 1);
    tp_frame frame = tp_schema_default_frame(schema);
    tp_error error;
    assert_false(tp_record_parts(recorder, &frame, &(tp_hash_parts){2, {{"a", 1}, {"A", 2}}}, &error));
    assert_string_equal(error.message, "can't record tick 1: the hash already has a part named \"A\"");
    assert_false(tp_recorder_close(recorder, NULL));
    test_free(recorded.bytes);
    tp_schema_destroy(schema);
}

TEST(variable_step_packs_and_replays_and_a_steady_one_is_free) {
    tp_schema *schema = varied_schema(false);
    const uint32_t steps[] = {6944, 6945, 6945, 0, TP_MAX_STEP, 1, 33333};
    tape recorded = {0};
    tp_recorder *recorder = record_to_tape(&recorded, schema, 1);
    tp_frame frame = tp_schema_default_frame(schema), unpacked = frame;
    uint8_t bytes[TP_MAX_PACKED];
    for (int i = 0; i < 7; i++) {
        frame.step_microseconds = steps[i];
        size_t size = tp_pack(schema, &frame, &unpacked, bytes);
        assert_int_equal(size == 1, i == 2);
        assert_int_equal(tp_unpack(schema, &unpacked, &unpacked, bytes, size, NULL), size);
        assert_true(tp_same_frame(&frame, &unpacked));
        assert_int_equal(tp_predict(schema, &frame).step_microseconds, steps[i]);
        assert_true(tp_record(recorder, &frame, NULL, NULL));
    }
    assert_true(tp_recorder_close(recorder, NULL));
    frame.step_microseconds = TP_MAX_STEP + 1;
    assert_int_equal(tp_pack(schema, &frame, NULL, bytes), 0);
    tp_replay *replay = play_tape(&recorded, schema, NULL);
    for (int i = 0; i < 7; i++) assert_int_equal(tp_replay_next(replay, NULL)->frames->step_microseconds, steps[i]);
    tp_replay_close(replay);
    test_free(recorded.bytes);
    tp_schema_destroy(schema);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(settings_come_back_before_the_first_tick),
        cmocka_unit_test(bad_setting_is_refused_before_anything_is_written),
        cmocka_unit_test(mismatch_names_the_part_and_the_tick),
        cmocka_unit_test(badly_named_part_is_refused),
        cmocka_unit_test(variable_step_packs_and_replays_and_a_steady_one_is_free),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
