#include "test.h"

#include <dirent.h>
#include <signal.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include <tickpoint/file.h>

static bool write_text(void *text, FILE *file, tp_error *error) {
    (void)error;
    return fputs(text, file) >= 0;
}

static bool save(const char *path, const char *text) {
    return tp_replace_file(path, write_text, (void *)text, NULL);
}

static void expect_text(const char *path, const char *text) {
    char found[64] = "";
    FILE *file = tp_file_open(path, "rb");
    assert_non_null(file);
    found[fread(found, 1, sizeof found - 1, file)] = '\0';
    fclose(file);
    assert_string_equal(found, text);
}

static int count_files(bool removing) {
    DIR *folder = opendir(".");
    int count = 0;
    for (struct dirent *entry; folder && (entry = readdir(folder));) {
        if (entry->d_name[0] == '.') continue;
        count++;
        if (removing) remove(entry->d_name);
    }
    if (folder) closedir(folder);
    return count;
}

static int enter_empty_folder(void **state) {
    (void)state;
    char name[] = "files-XXXXXX";
    return mkdtemp(name) ? chdir(name) : -1;
}

static int remove_folder(void **state) {
    (void)state;
    char name[4096];
    count_files(true);
    return getcwd(name, sizeof name) && chdir("..") == 0 ? rmdir(name) : -1;
}

TEST(save_goes_through_links_to_a_file_that_is_not_there_yet) {
    assert_int_equal(mkdir("cloud", 0700), 0);
    assert_int_equal(symlink("../real", "cloud/second"), 0);
    assert_int_equal(symlink("cloud/second", "first"), 0);
    assert_true(save("first", "one") && save("first", "two"));
    expect_text("real", "two");
    struct stat about;
    assert_true(lstat("first", &about) == 0 && S_ISLNK(about.st_mode));
    assert_true(lstat("cloud/second", &about) == 0 && S_ISLNK(about.st_mode));
    remove("cloud/second");
}

TEST(link_that_leads_nowhere_is_an_error_and_stays) {
    assert_int_equal(symlink("loop", "loop"), 0);
    assert_int_equal(symlink("no folder/real", "astray"), 0);
    assert_false(save("loop", "text") || save("astray", "text") || save("", "text"));
    struct stat about;
    assert_true(lstat("astray", &about) == 0 && S_ISLNK(about.st_mode));
    assert_int_equal(count_files(false), 2);
}

static bool die_halfway(void *user, FILE *file, tp_error *error) {
    write_text(user, file, error);
    fflush(file);
    return raise(SIGKILL) == 0;
}

TEST(killed_saves_keep_the_old_file_and_do_not_pile_up) {
    assert_true(save("keys", "old"));
    for (int i = 0; i < 5; i++) {
        pid_t game = fork();
        if (!game) tp_replace_file("keys", die_halfway, "the first half of a long file", NULL);
        assert_int_equal(waitpid(game, NULL, 0), game);
        expect_text("keys", "old");
        assert_int_equal(count_files(false), 2);
    }
    assert_true(save("keys", "new"));
    expect_text("keys", "new");
    assert_int_equal(count_files(false), 1);
}

static bool save_halfway(void *path, FILE *file, tp_error *error) {
    write_text("first half, ", file, error);
    fflush(file);
    assert_true(save(path, "another writer's whole file"));
    expect_text(path, "another writer's whole file");
    return write_text("second half", file, error);
}

TEST(two_saves_at_once_do_not_mix) {
    assert_true(tp_replace_file("keys", save_halfway, "keys", NULL));
    expect_text("keys", "first half, second half");
    assert_int_equal(count_files(false), 1);
}

static bool give_up(void *user, FILE *file, tp_error *error) {
    write_text(user, file, error);
    return tp_fail(error, TP_ERROR_INVALID, NULL, "gave up");
}

TEST(writer_that_gives_up_leaves_the_old_file_and_no_other) {
    tp_error error;
    assert_true(save("keys", "old"));
    assert_false(tp_replace_file("keys", give_up, "new", &error));
    assert_string_equal(error.place, "keys");
    assert_string_equal(error.message, "gave up");
    expect_text("keys", "old");
    assert_int_equal(count_files(false), 1);
}

TEST(one_file_is_known_under_any_spelling) {
    assert_int_equal(mkdir("folder", 0700), 0);
    assert_int_equal(symlink("run", "link"), 0);
    for (int made = 0; made < 2; made++) {
        assert_true(tp_same_file("run", "./folder/../run"));
        assert_true(tp_same_file("link", "run"));
        assert_false(tp_same_file("run", "folder/run"));
        assert_true(save("run", "text"));
    }
}

#define IN_A_FOLDER(test) cmocka_unit_test_setup_teardown(test, enter_empty_folder, remove_folder)

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_A_FOLDER(save_goes_through_links_to_a_file_that_is_not_there_yet),
        IN_A_FOLDER(link_that_leads_nowhere_is_an_error_and_stays),
        IN_A_FOLDER(killed_saves_keep_the_old_file_and_do_not_pile_up),
        IN_A_FOLDER(two_saves_at_once_do_not_mix),
        IN_A_FOLDER(writer_that_gives_up_leaves_the_old_file_and_no_other),
        IN_A_FOLDER(one_file_is_known_under_any_spelling),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
