/* Files on Windows, under names with accents. scripts/test-platforms.sh builds this with MinGW, which has no cmocka
 * here, and runs it under Wine in an empty folder. */
#include <direct.h>
#include <io.h>
#include <process.h>
#include <stdlib.h>
#include <string.h>

#include <tickpoint/file.h>
#include <tickpoint/replay.h>

#define REQUIRE(condition) require(condition, #condition)

static void require(bool met, const char *text) {
    if (met) return;
    fprintf(stderr, "failed: %s\n", text);
    exit(1);
}

static bool write_text(void *text, FILE *file, tp_error *error) {
    (void)error;
    return fputs(text, file) >= 0;
}

static bool die_halfway(void *text, FILE *file, tp_error *error) {
    write_text(text, file, error);
    fflush(file);
    _exit(3);
}

static bool save_halfway(void *path, FILE *file, tp_error *error) {
    return write_text("first, ", file, error) && tp_replace_file(path, write_text, "another writer's", error) &&
           write_text("second", file, error);
}

static bool holds(const char *path, const char *text) {
    char found[64] = "";
    FILE *file = tp_file_open(path, "rb");
    if (!file) return false;
    fread(found, 1, sizeof found - 1, file);
    fclose(file);
    return strcmp(found, text) == 0;
}

static void saves_are_whole_and_leave_nothing_behind(const char *program) {
    REQUIRE(tp_replace_file("José 日本/keys", write_text, "old", NULL));
    REQUIRE(_waccess(L"José 日本/keys", 0) == 0);
    for (int i = 0; i < 2; i++) REQUIRE(_spawnl(_P_WAIT, program, "files", "die", NULL) == 3);
    REQUIRE(holds("José 日本/keys", "old") && holds("José 日本/keys.1.tmp", "half"));
    REQUIRE(_waccess(L"José 日本/keys.2.tmp", 0) != 0);
    REQUIRE(tp_replace_file("José 日本/keys", save_halfway, "José 日本/keys", NULL));
    REQUIRE(holds("José 日本/keys", "first, second"));
    REQUIRE(!tp_replace_file("José 日本/keys/below", write_text, "", NULL));
    REQUIRE(tp_same_file("José 日本/keys", ".\\JOSÉ 日本\\KEYS") && !tp_same_file("José 日本/keys", "keys"));
    REQUIRE(_wremove(L"José 日本/keys") == 0);
}

static void record(const char *path, int ticks) {
    tp_schema *schema = tp_schema_create(NULL, NULL);
    tp_recorder *recorder = tp_recorder_create(&(tp_recorder_desc){{schema}, path}, NULL);
    REQUIRE(recorder != NULL);
    for (int i = 0; i < ticks; i++) REQUIRE(tp_record(recorder, &(tp_frame){0}, NULL, NULL));
    REQUIRE(tp_recorder_close(recorder, NULL));
    tp_schema_destroy(schema);
}

static int ticks_in(const char *path) {
    tp_replay *replay = tp_replay_open(&(tp_replay_desc){path}, NULL);
    int ticks = 0;
    while (replay && tp_replay_next(replay, NULL)) ticks++;
    tp_replay_close(replay);
    return ticks;
}

static void recording_replaces_the_older_one_at_its_first_tick(void) {
    record("José 日本/run.tpr", 100);
    record("José 日本/run.tpr", 0);
    REQUIRE(ticks_in("José 日本/run.tpr") == 100);
    record("José 日本/run.tpr", 70);
    REQUIRE(ticks_in("José 日本/run.tpr") == 70);
    REQUIRE(_wremove(L"José 日本/run.tpr") == 0);
    record("NUL", 70);
    record("Jos\xe9.tpr", 5); /* as `argv` has it in a Western code page */
    REQUIRE(ticks_in("José.tpr") == 5);
}

int main(int argc, char **argv) {
    if (argc > 1) return tp_replace_file("José 日本/keys", die_halfway, "half", NULL);
    REQUIRE(_wmkdir(L"José 日本") == 0);
    saves_are_whole_and_leave_nothing_behind(argv[0]);
    recording_replaces_the_older_one_at_its_first_tick();
    REQUIRE(_wrmdir(L"José 日本") == 0); /* so nothing else was left in it */
    return 0;
}
