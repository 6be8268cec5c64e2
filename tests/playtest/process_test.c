#include "playtest/runs.h"

#include <fcntl.h>
#include <signal.h>
#include <unistd.h>

TEST(range_shows_its_progress_on_a_terminal) {
    bench *test = open_bench(&yard_pointer);
    test->game.errors = (tp_log){0};
    int terminal = posix_openpt(O_RDWR | O_NOCTTY), usual = dup(STDERR_FILENO);
    assert_true(terminal >= 0 && grantpt(terminal) == 0 && unlockpt(terminal) == 0);
    int screen = open(ptsname(terminal), O_WRONLY | O_NOCTTY);
    dup2(screen, STDERR_FILENO);
    int status = run(test, "--monkey --ticks 9 --seeds 4..5");
    dup2(usual, STDERR_FILENO);
    close(screen);
    char shown[KEPT_TEXT] = "";
    while (read(terminal, shown + strlen(shown), 64) > 0) continue;
    assert_int_equal(status, 0);
    assert_contains(shown, "\rseed 5 of 4..5, 0 failed");
    close(terminal);
    close(usual);
    close_bench(test);
}

static volatile sig_atomic_t heard;

static void hear_signal(int number) {
    heard = number;
}

TEST(crash_outside_the_game_goes_to_the_programs_own_handler) {
    bench *test = open_bench(&yard_pointer);
    struct sigaction own = {.sa_handler = hear_signal}, usual, after_run;
    sigaction(SIGABRT, &own, &usual);
    assert_run(test, "--monkey --ticks 9", 0, "");
    sigaction(SIGABRT, NULL, &after_run);
    assert_true(after_run.sa_handler == hear_signal);

    int status = 0;
    set_arguments(test, "--monkey --watch");
    tp_run *watched = tp_run_create(&test->game, test->argc, test->argv, &status);
    tp_run_step(watched, NULL);
    raise(SIGABRT);
    assert_int_equal(heard, SIGABRT);
    assert_int_equal(tp_run_finish(watched), 1);
    sigaction(SIGABRT, &usual, NULL);
    close_bench(test);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(range_shows_its_progress_on_a_terminal),
        cmocka_unit_test(crash_outside_the_game_goes_to_the_programs_own_handler),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
