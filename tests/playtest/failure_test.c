#include "playtest/runs.h"

typedef struct extent {
    long inputs, ticks;
} extent;

/* Reads "N inputs in M ticks". */
static extent read_extent(const char *text) {
    return (extent){strtol(text, NULL, 10), strtol(strstr(text, " in ") + 4, NULL, 10)};
}

/* The monkey finds it, the printed command repeats it, and so does the shrunk replay. Returns that one's extent. */
static extent find_and_shrink(const char *arguments, const char *says, long least_ticks) {
    bench *test = open_bench(&yard_pointer);
    assert_run(test, arguments, 1, says);
    phrase failed = last_line(test), repeat = after(test->errors, "repeat it:   yard");
    phrase shrunk = after(test->errors, "repeat that: yard"), sizes = after(test->errors, "shrunk from");
    assert_true(read_extent(sizes.text).ticks >= least_ticks);
    extent least = read_extent(after(sizes.text, " to").text);
    assert_run(test, repeat.text, 1, says);
    assert_string_equal(last_line(test).text, failed.text);
    assert_run(test, shrunk.text, 1, says);
    assert_int_equal(strtol(last_line(test).text, NULL, 10), least.ticks);
    close_bench(test);
    return least;
}

TEST(broken_invariant_shrinks_from_thousands_of_ticks_to_its_three_inputs) {
    extent least = find_and_shrink("--monkey --seed 3 --ticks 99999 --shrink --bug invariant", "hero <slipped>", 2000);
    assert_int_equal(least.inputs, 3);
    assert_in_range(least.ticks, 1, 3);
}

TEST(crash_leaves_a_replay_that_shrinks_from_thousands_of_ticks_to_its_three_inputs) {
    const char *arguments = "--monkey --ticks 99999 --shrink --bug segv --record crash.tpr";
    assert_int_equal(find_and_shrink(arguments, "the game crashed: a bad memory access", 2000).inputs, 3);
}

TEST(abort_and_a_full_stack_are_caught_too) {
    const char *tour = "press lamp\npress jump\nhold attack\nwait 50\ndrag wolf to villager";
    write_file("crash.tour", tour, strlen(tour));
    assert_int_equal(find_and_shrink("--tour crash.tour --shrink --bug abort", "an abort", 60).inputs, 3);
    assert_int_equal(find_and_shrink("--tour crash.tour --shrink --bug stack", "the game crashed", 60).inputs, 3);
}

TEST(replay_of_a_failure_passes_once_the_bug_is_fixed) {
    bench *test = open_bench(&yard_pointer);
    assert_run(test, "--monkey --seed 2 --bug invariant", 1, "its replay:  yard-monkey-2.failed.tpr");
    assert_run(test, "--replay yard-monkey-2.failed.tpr", 0, "");
    close_bench(test);
}

TEST(goal_that_was_met_and_lost_shrinks_to_what_lost_it) {
    const char *tour = "press jump\nclick wolf\npress lamp\ncommand choose.1\nwait 40\npress lamp\npress use";
    write_file("lost.tour", tour, strlen(tour));
    assert_int_equal(find_and_shrink("--tour lost.tour --goal lamp --shrink", "and then lost", 40).inputs, 2);
    write_file("lost.tour", "press lamp\nwait 9\nexpect greet", 30);
    assert_int_equal(find_and_shrink("--tour lost.tour --shrink", "\"greet\" isn't met", 10).inputs, 0);
}

static void attach_noise(const void *user, int player, tp_frame *frame, tp_random *random) {
    (void)user, (void)player;
    tp_frame_attach(frame, &(uint8_t){(uint8_t)tp_random_next(random)}, 1);
}

TEST(attached_bytes_and_other_players_shrink_away_too) {
    bench *test = open_bench(&yard_pointer);
    test->game.attach = attach_noise;
    test->game.players = 2;
    assert_run(test, "--monkey --seed 2 --bug invariant --shrink", 1, "to 3 inputs in");
    close_bench(test);
}

static const char *fail_only_once(const void *user) {
    return ((const bench *)user)->ticks == 5 ? "it is the fifth tick since the program began" : NULL;
}

TEST(what_cannot_be_shrunk_says_so) {
    bench *test = open_bench(&yard_pointer);
    write_file("vain.tour", "await talk 1", 12);
    assert_run(test, "--tour vain.tour --shrink", 1, "can't shrink it");
    test->game.check = fail_only_once;
    assert_run(test, "--monkey --shrink", 1, "is the game deterministic?");
    close_bench(test);
}

TEST(sync_test_names_the_tick_of_state_that_the_save_misses) {
    bench *test = open_bench(&yard_pointer);
    const char *tour = "wait 40\npress crouch\nwait 9\npress jump";
    write_file("sync.tour", tour, strlen(tour));
    assert_run(test, "--tour sync.tour", 0, "");
    phrase plain = last_line(test);
    assert_run(test, "--tour sync.tour --sync-test", 0, "");
    assert_string_equal(last_line(test).text, plain.text);
    assert_run(test, "--tour sync.tour --bug save", 0, "");
    assert_run(test, "--tour sync.tour --bug save --sync-test", 1,
               "tick 41: the sync test failed: loading didn't undo");
    assert_run(test, "--tour sync.tour --bug hidden --sync-test", 1, "tick 51: the sync test failed: this tick gave");
    test->game.save = NULL;
    test->game.load = NULL;
    assert_run(test, "--monkey --ticks 500 --sync-test", 0, "");
    test->game.save_size = offsetof(yard_state, charge);
    assert_run(test, "--tour sync.tour --sync-test", 1, "tick 41: the sync test failed");
    close_bench(test);
}

TEST(range_goes_on_past_a_failure_and_writes_junit) {
    bench *test = open_bench(&yard_pointer);
    test->game.name = "y\xc3\xa4rd";
    assert_run(test, "--monkey --seeds 2..3 --bug invariant --junit results.xml", 1, "an invariant is broken");
    assert_contains(test->output, "1 of 2 seeds passed");
    char xml[KEPT_TEXT];
    read_file("results.xml", xml, sizeof xml);
    assert_contains(xml, "<testsuite name=\"y\xc3\xa4rd\" tests=\"2\" failures=\"1\" errors=\"0\">");
    assert_contains(xml, "name=\"monkey-3\"");
    assert_contains(xml, "the hero &#60;slipped&#62; &#38; fell\">yard --replay ");
    assert_run(test, "--tour it's\xff\x01 --junit results.xml", 2, "can't open it");
    read_file("results.xml", xml, sizeof xml);
    assert_contains(xml, "errors=\"1\"");
    assert_contains(xml, "yard --tour 'it'\\''s?"
                         "?'</error>");
    close_bench(test);
}

TEST(seed_whose_process_dies_is_a_failure_with_its_command) {
    bench *test = open_bench(&yard_pointer);
    assert_run(test, "--monkey --seeds 1..1 --ticks 99999 --bug kill", 1, "exited or was killed");
    assert_contains(test->errors, "yard --monkey --seed 1 --ticks 99999 --bug kill");
    close_bench(test);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(broken_invariant_shrinks_from_thousands_of_ticks_to_its_three_inputs),
        cmocka_unit_test(crash_leaves_a_replay_that_shrinks_from_thousands_of_ticks_to_its_three_inputs),
        cmocka_unit_test(abort_and_a_full_stack_are_caught_too),
        cmocka_unit_test(replay_of_a_failure_passes_once_the_bug_is_fixed),
        cmocka_unit_test(goal_that_was_met_and_lost_shrinks_to_what_lost_it),
        cmocka_unit_test(attached_bytes_and_other_players_shrink_away_too),
        cmocka_unit_test(what_cannot_be_shrunk_says_so),
        cmocka_unit_test(sync_test_names_the_tick_of_state_that_the_save_misses),
        cmocka_unit_test(range_goes_on_past_a_failure_and_writes_junit),
        cmocka_unit_test(seed_whose_process_dies_is_a_failure_with_its_command),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
