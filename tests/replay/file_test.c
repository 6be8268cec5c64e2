#include "replay/tape.h"

#include <fcntl.h>
#include <signal.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

static tp_replay *open_file(const char *path, tp_error *error) {
    return tp_replay_open(&(tp_replay_desc){.path = path}, error);
}

static tp_recorder *create_file(const char *path, const tp_schema *schema, tp_error *error) {
    return tp_recorder_create(&(tp_recorder_desc){.header.schema = schema, .path = path}, error);
}

TEST(sample_of_each_version_still_plays) {
    static const char *const samples[TP_REPLAY_VERSION] = {SAMPLES "/version1.tpr", SAMPLES "/version2.tpr"};
    tp_schema *schema = varied_schema(false);
    for (int i = 0; i < TP_REPLAY_VERSION; i++) {
        tp_error error;
        tp_replay *replay = open_file(samples[i], &error);
        assert_non_null(replay);
        assert_string_equal(tp_replay_get_header(replay)->game, "Prüfung");
        assert_int_equal(tp_schema_fingerprint(tp_replay_get_header(replay)->schema), tp_schema_fingerprint(schema));
        assert_int_equal(count_true_ticks(replay, (random_ticks){schema, 2, 40}, &error), 130);
        assert_int_equal(error.code, TP_OK);
    }
    tp_schema_destroy(schema);
}

TEST(killed_game_loses_at_most_its_last_second) {
    tp_schema *schema = varied_schema(false);
    random_ticks ticks = {schema, 1, 200};
    for (int count = 119; count <= 121; count++) {
        pid_t game = fork();
        if (!game) {
            tp_recorder *recorder = create_file("getötet 1.tpr", schema, NULL);
            record_random_ticks(recorder, ticks, count, NULL);
            if (count == 121) tp_recorder_flush(recorder, NULL);
            raise(SIGKILL);
        }
        int status = 0;
        waitpid(game, &status, 0);
        assert_true(WIFSIGNALED(status));
        tp_error error;
        assert_int_equal(count_true_ticks(open_file("getötet 1.tpr", NULL), ticks, &error), count == 119 ? 60 : count);
        assert_contains(error.message, "cut short");
    }
    tp_schema_destroy(schema);
}

TEST(full_disk_is_an_error_and_loses_at_most_a_second) {
    tp_schema *schema = varied_schema(false);
    random_ticks ticks = {schema, 1, 50}, made = ticks;
    struct rlimit usual;
    getrlimit(RLIMIT_FSIZE, &usual);
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){5000, usual.rlim_max});
    tp_recorder *recorder = create_file("full.tpr", schema, NULL);
    tp_error error = {0};
    while (made.tick.number < 10000 && !error.code) {
        const tp_replay_tick *tick = next_random_tick(&made);
        tp_record(recorder, tick->frames, tick->has_hash ? &tick->hash : NULL, &error);
    }
    bool whole = tp_recorder_close(recorder, NULL);
    setrlimit(RLIMIT_FSIZE, &usual);
    assert_false(whole);
    assert_int_equal(error.code, TP_ERROR_IO);
    assert_string_equal(error.place, "full.tpr");
    assert_int_equal(count_true_ticks(open_file("full.tpr", NULL), ticks, NULL), made.tick.number - 60);
    tp_schema_destroy(schema);
}

TEST(file_that_cannot_be_used_says_why) {
    tp_schema *schema = varied_schema(false);
    tp_error error;
    assert_null(create_file("no folder/run.tpr", schema, &error));
    assert_string_equal(error.place, "no folder/run.tpr");
    assert_contains(error.message, "No such file");
    assert_null(open_file("absent.tpr", &error));
    assert_contains(error.message, "No such file");
    assert_null(open_file(".", &error));
    assert_contains(error.message, "directory");
    tp_schema_destroy(schema);
}

TEST(older_file_is_replaced_only_at_the_first_frame) {
    tp_schema *schema = varied_schema(false);
    random_ticks ticks = {schema, 1, 50};
    remove("good.tpr");
    assert_true(tp_recorder_close(create_file("good.tpr", schema, NULL), NULL));
    assert_int_equal(access("good.tpr", F_OK), 0);
    tp_recorder *recorder = create_file("good.tpr", schema, NULL);
    assert_true(record_random_ticks(recorder, ticks, 100, NULL) && tp_recorder_close(recorder, NULL));

    for (int refused = 0; refused < 2; refused++) {
        recorder = create_file("good.tpr", schema, NULL);
        assert_true(tp_recorder_flush(recorder, NULL));
        if (refused) assert_false(tp_record(recorder, &(tp_frame){.drag = 9}, NULL, NULL));
        assert_int_equal(tp_recorder_close(recorder, NULL), !refused);
        assert_int_equal(count_true_ticks(open_file("good.tpr", NULL), ticks, NULL), 100);
        assert_int_not_equal(access("good.tpr.1.tmp", F_OK), 0);
    }

    recorder = create_file("good.tpr", schema, NULL);
    assert_true(record_random_ticks(recorder, ticks, 1, NULL) && tp_recorder_flush(recorder, NULL));
    assert_int_equal(count_true_ticks(open_file("good.tpr", NULL), ticks, NULL), 1);
    assert_true(tp_recorder_close(recorder, NULL));

    recorder = tp_recorder_create(&(tp_recorder_desc){{schema}, "good.tpr", .keep_empty = true}, NULL);
    assert_true(tp_recorder_close(recorder, NULL));
    assert_int_equal(count_true_ticks(open_file("good.tpr", NULL), ticks, NULL), 0);
    tp_schema_destroy(schema);
}

TEST(recording_can_go_to_a_pipe) {
    tp_schema *schema = varied_schema(false);
    random_ticks ticks = {schema, 1, 200};
    remove("pipe.tpr");
    assert_int_equal(mkfifo("pipe.tpr", 0600), 0);
    int end = open("pipe.tpr", O_RDONLY | O_NONBLOCK);
    tp_recorder *recorder = create_file("pipe.tpr", schema, NULL);
    assert_true(record_random_ticks(recorder, ticks, 10, NULL) && tp_recorder_close(recorder, NULL));
    uint8_t bytes[4096];
    tape heard = {bytes, (size_t)read(end, bytes, sizeof bytes)};
    close(end);
    assert_int_equal(count_true_ticks(play_tape(&heard, NULL, NULL), ticks, NULL), 10);
    tp_schema_destroy(schema);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sample_of_each_version_still_plays),
        cmocka_unit_test(killed_game_loses_at_most_its_last_second),
        cmocka_unit_test(full_disk_is_an_error_and_loses_at_most_a_second),
        cmocka_unit_test(file_that_cannot_be_used_says_why),
        cmocka_unit_test(older_file_is_replaced_only_at_the_first_frame),
        cmocka_unit_test(recording_can_go_to_a_pipe),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
