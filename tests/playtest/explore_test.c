#include "playtest/runs.h"

#include "genres.h"

/* The yard's bench lends its command line and keeps what is printed. */
static bench *open_genre(genre_game *state, const genre *kind, bool with_hint) {
    bench *test = open_bench(&yard_pointer);
    tp_game game = genre_open(state, kind, with_hint);
    game.output = test->game.output;
    game.errors = test->game.errors;
    test->game = game;
    return test;
}

static void close_genre(bench *test, genre_game *state) {
    genre_close(state);
    close_bench(test);
}

TEST(bug_deep_in_a_game_is_found_with_no_hint_and_replays_and_shrinks) {
    genre_game state;
    bench *test = open_genre(&state, &forge, false);
    assert_run(test, "--explore --shrink", 1, "an invariant is broken: the planted bug");
    phrase repeat = after(test->errors, "repeat it:   yard"), shrunk = after(test->errors, "repeat that: yard");
    assert_run(test, repeat.text, 1, "the planted bug");
    long ticks = strtol(last_line(test).text, NULL, 10);
    assert_run(test, shrunk.text, 1, "the planted bug");
    assert_in_range(strtol(last_line(test).text, NULL, 10), 50, ticks / 2);
    close_genre(test, &state);
}

TEST(way_to_a_goal_is_left_as_a_replay_and_the_same_seed_finds_the_same) {
    bench *test = open_bench(&yard_pointer);
    assert_run(test, "--explore --goal greet --seed 3", 0, "");
    assert_contains(after(test->output, "the goal \"greet\" can be met in").text, "yard-explore-3.goal.tpr");
    assert_contains(after(test->output, "goals met:").text, "greet");
    phrase found = last_line(test);
    assert_run(test, "--explore --goal greet --seed 3 --record way.tpr", 0, "");
    assert_string_equal(last_line(test).text, found.text);
    assert_run(test, "--replay way.tpr --goal greet", 0, "");
    assert_run(test, "--replay yard-explore-3.goal.tpr --goal greet", 0, "");
    assert_run(test, "--explore --goal lamp --seeds 1..2", 0, "");
    assert_contains(test->output, "2 of 2 seeds passed");
    close_bench(test);
}

TEST(search_stops_at_its_ticks_or_seconds_and_fails_only_for_a_goal) {
    bench *test = open_bench(&yard_pointer);
    assert_run(test, "--explore --ticks 5000", 0, "");
    assert_int_equal(test->ticks, 5000);
    assert_contains(test->output, "ticks=5000 ");
    assert_run(test, "--explore --ticks 5000 --goal vault --memory 64", 1,
               "found no way to the goal \"vault\" in 5000 ticks");
    assert_contains(test->errors, "repeat it:   yard --explore --ticks 5000 --memory 64 --goal vault");
    assert_run(test, "--explore --seconds 0.01", 0, "");
    assert_run(test, "--monkey --seconds 1", 2, "--seconds needs --explore");
    assert_run(test, "--explore --memory lots", 2, "a whole number of megabytes");
    test->game.save_size = 0;
    assert_run(test, "--explore", 2, "a game that can save or that gives a hint");
    close_bench(test);
}

TEST(crash_in_a_search_is_a_find_that_replays_and_shrinks) {
    bench *test = open_bench(&yard_pointer);
    test->game.players = 2;
    assert_run(test, "--explore --bug segv --shrink", 1, "to 3 inputs in");
    assert_run(test, after(test->errors, "repeat it:   yard").text, 1, "the game crashed");
    close_bench(test);
}

static void step_by_the_wall_clock(void *user, const tp_frame *frames, tp_events *events) {
    static int32_t steps_since_launch;
    keep_frames(user, frames, events);
    ((yard *)user)->state.charge = steps_since_launch++;
}

static const char *fail_late_in_the_process(const void *user) {
    return ((const bench *)user)->ticks == 50 ? "it is the 50th step since the program began" : NULL;
}

TEST(game_that_the_search_cannot_rely_on_is_reported_as_that) {
    bench *test = open_bench(&yard_pointer);
    assert_run(test, "--explore --ticks 900000 --bug save", 1, "the save misses some of the state: the same input");
    assert_null(strstr(test->errors, "its replay"));
    test->game.step = step_by_the_wall_clock;
    assert_run(test, "--explore --ticks 900000", 1, "the game isn't deterministic: the same input");
    test->game.step = keep_frames;
    test->game.check = fail_late_in_the_process;
    assert_run(test, "--explore", 1, "what the explorer found doesn't happen from the start");
    assert_null(strstr(test->errors, "its replay"));
    close_bench(test);
}

static tp_hint nearness_to_the_clearing(const void *user) {
    const yard_state *state = user;
    return (tp_hint){(uint64_t)(state->hero.y / (2 * TP_POINT_ONE)), state->hero.x / TP_POINT_ONE};
}

TEST(game_that_cannot_save_is_explored_from_the_start_by_its_hint) {
    bench *test = open_bench(&(tp_pointer_desc){0});
    test->game.save_size = 0;
    test->game.hint = nearness_to_the_clearing;
    assert_run(test, "--explore --goal clearing --record hinted.tpr", 0, "");
    assert_run(test, "--replay hinted.tpr --goal clearing", 0, "");
    close_bench(test);
}

typedef struct measured_heap {
    size_t now, most;
} measured_heap;

static void *allocate_measured(void *user, size_t size) {
    measured_heap *heap = user;
    size_t *block = malloc(size + 2 * sizeof size);
    heap->now += block[0] = size;
    if (heap->now > heap->most) heap->most = heap->now;
    return block + 2;
}

static void free_measured(void *user, void *memory) {
    size_t *block = (size_t *)memory - 2;
    ((measured_heap *)user)->now -= block[0];
    free(block);
}

TEST(search_keeps_within_its_memory) {
    bench *test = open_bench(&yard_pointer);
    measured_heap heap = {0};
    test->game.allocator = (tp_allocator){allocate_measured, free_measured, &heap};
    assert_run(test, "--explore --ticks 150000", 0, "");
    assert_true(heap.most > 6 << 20);
    heap.most = 0;
    assert_run(test, "--explore --ticks 150000 --memory 4", 0, "");
    assert_in_range(heap.most, 2 << 20, 4 << 20);
    assert_int_equal(heap.now, 0);
    close_bench(test);
}

TEST(any_allocation_of_a_search_may_fail) {
    bench *test = open_bench(&yard_pointer);
    test_heap heap = {0};
    test->game.allocator = test_allocator(&heap);
    for (long fail_at = 1; fail_at < 3000; fail_at += 1 + fail_at / 16) {
        heap = (test_heap){.fail_at = fail_at};
        assert_run(test, "--explore --ticks 100000", 2, "out of memory");
        assert_int_equal(heap.live, 0);
    }
    close_bench(test);
}

TEST(monkey_and_explorer_say_what_they_covered_and_draw_it) {
    static char page[1 << 17];
    bench *test = open_bench(&yard_pointer);
    test->game.name = "<yard>";
    test->game.events = (const char *const[]){"talk", "earthquake", NULL};
    const char *ways[] = {"--explore --ticks 30000 --report covered.html",
                          "--monkey --seeds 1..4 --report covered.html"};
    for (int i = 0; i < 2; i++) {
        assert_run(test, ways[i], 0, "");
        assert_contains(after(test->output, "goals met:").text, "lamp");
        assert_contains(after(test->output, "goals not met:").text, "vault");
        assert_contains(after(test->output, "events seen:").text, "talk");
        assert_string_equal(after(test->output, "events never seen:").text, "earthquake");
        read_file("covered.html", page, sizeof page);
        assert_contains(page, "<h1>&#60;yard&#62;: what the");
        assert_contains(page, "<tr class=bad><td>earthquake<td>0<td>never");
        assert_contains(page, "<rect ");
    }
    /* The yard's state holds its tick, so no two are alike. */
    assert_in_range(strtol(after(test->output, "different states: about").text, NULL, 10), 13000, 14400);
    assert_run(test, "--monkey --ticks 300", 0, "");
    assert_contains(test->output, "different states: 300\n");
    assert_run(test, "--monkey --ticks 9 --report no/folder.html", 2, "no/folder.html: can't write there");
    close_bench(test);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(bug_deep_in_a_game_is_found_with_no_hint_and_replays_and_shrinks),
        cmocka_unit_test(way_to_a_goal_is_left_as_a_replay_and_the_same_seed_finds_the_same),
        cmocka_unit_test(search_stops_at_its_ticks_or_seconds_and_fails_only_for_a_goal),
        cmocka_unit_test(crash_in_a_search_is_a_find_that_replays_and_shrinks),
        cmocka_unit_test(game_that_the_search_cannot_rely_on_is_reported_as_that),
        cmocka_unit_test(game_that_cannot_save_is_explored_from_the_start_by_its_hint),
        cmocka_unit_test(search_keeps_within_its_memory),
        cmocka_unit_test(any_allocation_of_a_search_may_fail),
        cmocka_unit_test(monkey_and_explorer_say_what_they_covered_and_draw_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
