#include "playtest/runs.h"

#include <tickpoint/tickpoint.h>

static tp_run *create_run(bench *test, const char *arguments) {
    int status = -1;
    set_arguments(test, arguments);
    tp_run *made = tp_run_create(&test->game, test->argc, test->argv, &status);
    assert_non_null(made);
    return made;
}

TEST(live_play_replays_to_the_same_hash_with_no_window) {
    bench *test = open_bench(&yard_pointer);
    tp_run *live = create_run(test, "--size 640x360 --ticks=90 --seed 0xBEEF --record live.tpr");
    const tp_run_info *info = tp_run_get_info(live);
    assert_true(info->window && info->live && info->recording && !info->watched);
    assert_true(info->width == 640 && info->height == 360 && info->seed == 0xbeef);
    for (tp_frame frame = {0}; !info->over; frame.values[0] += 10) {
        tp_frame_hold(&frame, test->yard.jump.action, info->ticks % 4 < 2);
        assert_true(tp_run_step(live, &frame));
        assert_int_equal(tp_pressed(info->frames, test->yard.jump), info->ticks % 4 == 1);
    }
    assert_false(tp_run_step(live, NULL));
    assert_int_equal(tp_run_finish(live), 0);
    phrase played = last_line(test);
    assert_int_equal(strlen(played.text), strlen("90 hash=") + 16);
    assert_run(test, "--replay live.tpr", 0, "");
    assert_string_equal(last_line(test).text, played.text);
    assert_string_equal(test->errors, "");
    close_bench(test);
}

TEST(game_whose_declarations_failed_is_refused) {
    bench *test = open_bench(&yard_pointer);
    tp_input *input = tp_input_create(NULL);
    tp_add_button(input, &(tp_action_desc){.name = "jump", .bindings = {{.control = "key.spcae"}}});
    test->game.schema = tp_input_schema(input);
    assert_run(test, "--monkey --ticks 10", 2, "actions.jump.bindings[0]");
    tp_input_destroy(input);
    close_bench(test);
}

TEST(live_input_never_leaks_into_a_watched_run) {
    bench *test = open_bench(&yard_pointer);
    assert_run(test, "--bot seek --record watched.tpr", 0, "");
    phrase unseen = last_line(test);
    const char *ways[] = {"--replay watched.tpr --watch", "--bot seek --watch"};
    for (int i = 0; i < 2; i++) {
        tp_run *watched = create_run(test, ways[i]);
        const tp_run_info *info = tp_run_get_info(watched);
        assert_true(info->window && info->watched && !info->live);
        while (tp_run_step(watched, &(tp_frame){.held = {0xff}})) continue;
        assert_string_equal(info->doing, i ? "clearing" : "");
        assert_int_equal(tp_run_finish(watched), 0);
        assert_string_equal(last_line(test).text, unseen.text);
    }
    close_bench(test);
}

TEST(recording_can_be_saved_whole_while_it_goes_on) {
    bench *test = open_bench(&yard_pointer);
    tp_run *live = create_run(test, "--record going.tpr");
    tp_error error;
    for (int i = 0; i < 100; i++) {
        if (i == 70) assert_true(tp_run_save(live, "so-far.tpr", NULL));
        tp_run_step(live, NULL);
    }
    assert_false(tp_run_save(live, "./going.tpr", &error));
    assert_int_equal(tp_run_finish(live), 0);
    assert_run(test, "--replay so-far.tpr", 0, "");
    assert_int_equal(test->ticks, 70);
    assert_run(test, "--replay going.tpr", 0, "");
    assert_int_equal(test->ticks, 100);
    live = create_run(test, "");
    assert_false(tp_run_save(live, "so-far.tpr", &error));
    assert_contains(error.message, "nothing is being recorded");
    tp_run_finish(live);
    close_bench(test);
}

static uint64_t hash_that_strays(const void *user) {
    const bench *test = user;
    return test->yard.bug && test->yard.state.tick >= 77 ? 0 : (uint64_t)test->yard.state.tick;
}

TEST(replay_names_the_first_tick_that_differs) {
    bench *test = open_bench(&yard_pointer);
    test->game.hash = hash_that_strays;
    assert_run(test, "--monkey --ticks 200 --record strays.tpr", 0, "");
    assert_run(test, "--replay strays.tpr --bug any", 1, "strays.tpr: the state differs at tick 77:");
    assert_contains(test->output, "ticks=77 hash=");
    close_bench(test);
}

TEST(cut_replay_plays_up_to_the_cut_and_says_so) {
    bench *test = open_bench(&yard_pointer);
    assert_run(test, "--monkey --ticks 200 --record cut.tpr", 0, "");
    char bytes[KEPT_TEXT];
    write_file("cut.tpr", bytes, read_file("cut.tpr", bytes, sizeof bytes) - 20);
    assert_run(test, "--replay cut.tpr", 2, "cut.tpr: the replay is cut short after tick 180");
    assert_contains(test->output, "ticks=180 hash=");
    close_bench(test);
}

TEST(replay_of_something_else_is_refused_or_noted) {
    bench *test = open_bench(&yard_pointer);
    test->game.players = 2;
    assert_run(test, "--monkey --ticks 9 --record other.tpr", 0, "");
    test->game.version = "2";
    assert_run(test, "--replay other.tpr", 0, "recorded with version 1; this is 2");
    test->game.players = 1;
    assert_run(test, "--replay other.tpr", 2, "the replay has 2 players, and the game has 1");
    test->game.name = "pong";
    assert_run(test, "--replay other.tpr", 2, "other.tpr: this is a replay of yard, not of pong");
    close_bench(test);
}

TEST(replay_of_another_game_gives_that_error_alone) {
    bench *test = open_bench(&yard_pointer);
    assert_run(test, "--monkey --ticks 9 --record foreign.tpr", 0, "");
    tp_schema *no_actions = tp_schema_create(NULL, NULL);
    test->game.name = "pong";
    test->game.schema = no_actions;
    for (int tick_rate = 60; tick_rate <= 120; tick_rate += 60) {
        tp_schema_set_tick_rate(no_actions, tick_rate, NULL);
        assert_int_equal(run(test, "--replay foreign.tpr"), 2);
        assert_string_equal(test->errors, "foreign.tpr: this is a replay of yard, not of pong\n");
    }
    tp_schema_destroy(no_actions);
    close_bench(test);
}

TEST(closing_a_watched_run_is_no_pass_and_leaves_no_replay) {
    bench *test = open_bench(&yard_pointer);
    tp_run *watched = create_run(test, "--bot seek --watch --shrink --junit closed.xml");
    for (int i = 0; i < 3; i++) tp_run_step(watched, NULL);
    assert_int_equal(tp_run_finish(watched), 1);
    assert_string_equal(test->errors, "yard: closed at tick 3, before the run's end, so it hasn't passed\n");
    char xml[KEPT_TEXT];
    read_file("closed.xml", xml, sizeof xml);
    assert_contains(xml, "<failure message=\"yard: closed at tick 3");
    close_bench(test);
}

TEST(bad_usage_says_what_is_wrong) {
    static const char *const cases[][2] = {
        {"--monky", "unknown option \"--monky\"; did you mean \"--monkey\"?"},
        {"--bgu x", "did you mean \"--bug\"?"},
        {"--record --monkey", "--record needs a value: FILE"},
        {"--monkey=1", "takes no value"},
        {"--ticks 1 --ticks 2", "given twice"},
        {"--ticks -1", "--ticks needs a whole number, not \"-1\""},
        {"--seed 18446744073709551616", "64 bits"},
        {"--size 640", "such as 1280x720"},
        {"--size 0x360", "such as 1280x720"},
        {"--monkey --seeds 9..2", "a rising range"},
        {"--bot find", "seek or seek_click"},
        {"--bot seek --goal fihgt", "unknown goal \"fihgt\"; did you mean \"fight\"?"},
        {"--bot seek --monkey", "--bot and --monkey don't go together"},
        {"--replay a --seed 1", "don't go together"},
        {"--watch", "--watch needs something to play"},
        {"--replay absent.tpr", "absent.tpr: can't open the replay"},
        {"--tour absent.tour", "absent.tour: can't open it"},
        {"--monkey --record no/folder.tpr", "no/folder.tpr: can't create the replay"},
        {"--monkey --junit no/folder.xml", "no/folder.xml: can't write there"},
        {"", "no window to play in"},
    };
    bench *test = open_bench(&yard_pointer);
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        assert_run(test, cases[i][0], 2, cases[i][1]);
        assert_int_equal(test->ticks, 0);
    }
    test->game.goal = NULL;
    test->game.save_size = 0;
    assert_run(test, "--bot seek", 2, "needs a game with goals");
    assert_run(test, "--monkey --sync-test", 2, "needs a game that can save");
    close_bench(test);
}

TEST(help_lists_the_games_own_options_too) {
    bench *test = open_bench(&yard_pointer);
    assert_run(test, "--ticks nonsense --help", 0, "");
    assert_contains(test->output, "Mind the wolf.");
    assert_contains(test->output, "--bug NAME");
    assert_contains(test->output, "--sync-test");
    close_bench(test);
}

TEST(file_that_is_played_is_never_overwritten) {
    bench *test = open_bench(&yard_pointer);
    assert_run(test, "--ticks 5 --record precious.tpr", 0, "");
    assert_run(test, "--replay precious.tpr --record ./precious.tpr", 2, "the file that is played");
    write_file("bad.tour", "jump", 4);
    assert_run(test, "--tour bad.tour --record precious.tpr", 2, "bad.tour:1:");
    assert_run(test, "--replay precious.tpr", 0, "");
    assert_int_equal(test->ticks, 5);
    close_bench(test);
}

TEST(person_hears_of_a_lost_recording_at_once_and_plays_on) {
    bench *test = open_bench(&yard_pointer);
    tp_run *live = create_run(test, "--record lost.tpr");
    assert_true(tp_run_step(live, &(tp_frame){.hover = {tp_kind_named("ghost")}}));
    assert_contains(test->errors, "lost.tpr: can't record tick 1");
    assert_true(tp_run_step(live, NULL));
    assert_int_equal(tp_run_finish(live), 2);
    close_bench(test);
}

TEST(any_allocation_may_fail) {
    bench *test = open_bench(&yard_pointer);
    const char *tour = "press lamp\nhold crouch\nwait 3\nexpect greet";
    write_file("memory.tour", tour, strlen(tour));
    const char *ways[] = {"--tour memory.tour --sync-test --junit memory.xml --shrink",
                          "--replay yard-memory.failed.tpr --goal greet --record memory.tpr"};
    for (int i = 0; i < 2; i++) {
        test_heap heap = {0};
        test->game.allocator = test_allocator(&heap);
        for (long fail_at = 1; fail_at == 1 || heap.calls >= heap.fail_at; fail_at++) {
            heap = (test_heap){.fail_at = fail_at};
            assert_int_not_equal(run(test, ways[i]), 0);
            if (heap.calls >= fail_at) assert_contains(test->errors, "out of memory");
            assert_int_equal(heap.live, 0);
        }
        assert_contains(test->errors, "the goal \"greet\" isn't met");
    }
    close_bench(test);
}

TEST(replayed_ticks_allocate_nothing) {
    bench *test = open_bench(&yard_pointer);
    assert_run(test, "--monkey --ticks 300 --record steady.tpr", 0, "");
    test_heap heap = {0};
    test->game.allocator = test_allocator(&heap);
    tp_run *steady = create_run(test, "--replay steady.tpr --sync-test --record steady-copy.tpr");
    long calls = heap.calls;
    tp_run_to_end(steady);
    assert_int_equal(heap.calls, calls);
    assert_int_equal(tp_run_finish(steady), 0);
    close_bench(test);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(live_play_replays_to_the_same_hash_with_no_window),
        cmocka_unit_test(game_whose_declarations_failed_is_refused),
        cmocka_unit_test(live_input_never_leaks_into_a_watched_run),
        cmocka_unit_test(recording_can_be_saved_whole_while_it_goes_on),
        cmocka_unit_test(replay_names_the_first_tick_that_differs),
        cmocka_unit_test(cut_replay_plays_up_to_the_cut_and_says_so),
        cmocka_unit_test(replay_of_something_else_is_refused_or_noted),
        cmocka_unit_test(replay_of_another_game_gives_that_error_alone),
        cmocka_unit_test(closing_a_watched_run_is_no_pass_and_leaves_no_replay),
        cmocka_unit_test(bad_usage_says_what_is_wrong),
        cmocka_unit_test(help_lists_the_games_own_options_too),
        cmocka_unit_test(file_that_is_played_is_never_overwritten),
        cmocka_unit_test(person_hears_of_a_lost_recording_at_once_and_plays_on),
        cmocka_unit_test(any_allocation_may_fail),
        cmocka_unit_test(replayed_ticks_allocate_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
