/* The runner as a guest in a game that has its own command line, settings and start-up. */
#include "playtest/runs.h"

#include <tickpoint/tickpoint.h>

static tp_run *open_run(bench *test, tp_run_desc desc) {
    int status = -1;
    set_arguments(test, "");
    tp_run *made = tp_run_open(&test->game, &desc, &status);
    assert_non_null(made);
    return made;
}

static int run_to_end(bench *test, tp_run_desc desc) {
    tp_run *made = open_run(test, desc);
    tp_run_to_end(made);
    return tp_run_finish(made);
}

TEST(descriptor_does_what_the_command_line_does) {
    bench *test = open_bench(&yard_pointer);
    assert_run(test, "--monkey --seed 5 --ticks 70", 0, "");
    phrase typed = last_line(test);
    assert_int_equal(run_to_end(test, (tp_run_desc){.monkey = true, .seed = 5, .ticks = 70, .record = "desc.tpr"}), 0);
    assert_string_equal(last_line(test).text, typed.text);
    assert_int_equal(run_to_end(test, (tp_run_desc){.replay = "desc.tpr", .sync_test = true}), 0);
    assert_string_equal(last_line(test).text, typed.text);

    char *argv[] = {"yard", "--replay", "desc.tpr"};
    assert_int_equal(run_to_end(test, (tp_run_desc){.monkey = true, .seed = 9, .argc = 3, .argv = argv}), 0);
    assert_string_equal(last_line(test).text, typed.text);
    assert_int_equal(run_to_end(test, (tp_run_desc){.monkey = true, .ticks = 9, .seed = 2, .last_seed = 4}), 0);
    assert_contains(test->output, "3 of 3 seeds passed");
    close_bench(test);
}

TEST(games_own_arguments_are_left_alone_and_repeated) {
    bench *test = open_bench(&yard_pointer);
    const char *arguments = "map.wad --monkey -warp 1 --seed 0x14 --fast --ticks 9 --goal greet --bug save";
    assert_run(test, arguments, 2, "unknown option \"map.wad\"");
    test->game.own_arguments = true;
    assert_run(test, arguments, 1,
               "repeat it:   yard map.wad -warp 1 --fast --monkey --seed 20 --ticks 9 --goal greet --bug save\n");
    assert_contains(test->errors, "yard-monkey-20.failed.tpr");
    close_bench(test);
}

/* A game in globals, with the C library's kind of random numbers. */
static struct {
    int32_t player, enemies, random;
    int level;
    bool hard;
    const char *map, *broken;
    int32_t stray_tick;
    uint32_t microseconds;
} old;

static void start_old(void *user, uint64_t seed) {
    (void)user;
    old.player = 0;
    old.enemies = old.level + 100 * old.hard + (old.map ? old.map[0] : 0);
    old.random = (int32_t)seed;
}

static void step_old(void *user, const tp_frame *frames, tp_events *events) {
    (void)user, (void)events;
    old.random = (old.random * 75 + 74) % 65537;
    old.enemies += ++old.player == old.stray_tick;
    old.microseconds = frames->step_microseconds;
}

static void hash_old(const void *user, tp_hash_parts *parts) {
    (void)user;
    tp_hash_add(parts, "player", &old.player, sizeof old.player);
    tp_hash_add(parts, "enemies", &old.enemies, sizeof old.enemies);
    tp_hash_add(parts, "random", &old.random, sizeof old.random);
}

static const char *check_old(const void *user) {
    (void)user;
    return old.level == 7 && old.player >= 20 ? "level 7 is broken" : old.broken;
}

static bench *open_old_game(void) {
    static const tp_run_setting settings[] = {
        {"level", .number = &old.level}, {"hard", .flag = &old.hard}, {"map", .text = &old.map}, {0}};
    bench *test = open_bench(&yard_pointer);
    memset(&old, 0, sizeof old);
    test->game = (tp_game){"old",
                           test->yard.schema,
                           .start = start_old,
                           .step = step_old,
                           .check = check_old,
                           .output = test->game.output,
                           .errors = test->game.errors,
                           .hash_parts = hash_old,
                           .settings = settings};
    return test;
}

TEST(opening_a_window_disturbs_no_recording) {
    bench *test = open_old_game();
    tp_run *live = open_run(test, (tp_run_desc){.record = "window.tpr", .ticks = 50});
    old.random = 1234;
    old.level = 3;
    tp_run_to_end(live);
    assert_int_equal(tp_run_finish(live), 0);
    assert_run(test, "--replay window.tpr", 0, "");
    assert_int_equal(old.enemies, 3);
    close_bench(test);
}

TEST(save_that_a_player_loads_before_the_first_step_is_kept) {
    bench *test = open_old_game();
    tp_run *live = open_run(test, (tp_run_desc){0});
    old.player = 500;
    tp_run_step(live, NULL);
    assert_int_equal(old.player, 501);
    assert_int_equal(tp_run_finish(live), 0);
    close_bench(test);
}

TEST(replay_hands_back_the_settings_and_shrinks_with_them) {
    bench *test = open_old_game();
    old.level = 7, old.hard = true, old.map = "caves";
    assert_run(test, "--monkey --record caves.tpr", 1, "level 7 is broken");
    old.level = 1, old.hard = false, old.map = NULL;
    assert_run(test, "--replay caves.tpr --shrink", 1, "to 0 inputs in 20 ticks");
    assert_run(test, "--replay caves.shrunk.tpr", 1, "tick 20: an invariant");
    assert_int_equal(old.enemies, 107 + 'c');
    assert_true(old.level == 1 && !old.hard && !old.map);

    assert_run(test, "--ticks 5 --record plain.tpr", 0, "");
    old.map = "caves";
    assert_run(test, "--replay plain.tpr", 0, "");
    test->game.settings = (tp_run_setting[]){{"map", .number = &old.level}, {0}};
    assert_run(test, "--replay caves.tpr", 2, "caves.tpr: the setting \"map\" must be a whole number, not \"caves\"");
    close_bench(test);
}

TEST(replay_from_before_a_setting_gets_its_older_value) {
    bench *test = open_old_game();
    old.level = 2;
    test->game.settings = NULL;
    assert_run(test, "--ticks 5 --record before.tpr", 0, "");
    old.level = 3;
    test->game.settings = (tp_run_setting[]){{"level", .number = &old.level, .in_older_replays = "2"}, {0}};
    assert_run(test, "--replay before.tpr --record again.tpr", 0, "");
    assert_run(test, "--replay again.tpr", 0, "");
    assert_int_equal(old.enemies, 2);
    assert_run(test, "--ticks 5 --record since.tpr", 0, "");
    assert_run(test, "--replay since.tpr", 0, "");
    assert_int_equal(old.enemies, 3);
    close_bench(test);
}

static void save_player(const void *user, void *bytes) {
    (void)user;
    memcpy(bytes, &old.player, sizeof old.player);
}

static void load_player(void *user, const void *bytes) {
    (void)user;
    memcpy(&old.player, bytes, sizeof old.player);
}

TEST(desync_names_the_part_that_differs) {
    bench *test = open_old_game();
    assert_run(test, "--monkey --ticks 200 --record parts.tpr", 0, "");
    old.stray_tick = 95;
    assert_run(test, "--replay parts.tpr", 1, "parts.tpr: enemies differ at tick 95");
    test->game.save_size = sizeof old.player;
    test->game.save = save_player;
    test->game.load = load_player;
    assert_run(test, "--monkey --sync-test", 1, "changed; random differ");
    close_bench(test);
}

TEST(broken_invariant_is_told_once_and_a_person_plays_on) {
    bench *test = open_old_game();
    tp_run *live = open_run(test, (tp_run_desc){0});
    const char *sentences[] = {NULL, "3 coins short", "4 coins short", NULL, "the door is stuck"};
    for (int i = 0; i < 5; i++) {
        old.broken = sentences[i];
        assert_true(tp_run_step(live, NULL));
    }
    assert_string_equal(test->errors, "old: tick 2: an invariant is broken: 3 coins short\n"
                                      "old: tick 5: an invariant is broken: the door is stuck\n");
    assert_true(tp_run_get_info(live)->failed && !tp_run_get_info(live)->over);
    assert_int_equal(tp_run_finish(live), 1);
    close_bench(test);
}

TEST(script_that_is_stopped_early_does_not_pass) {
    bench *test = open_old_game();
    tp_run *stopped = open_run(test, (tp_run_desc){.monkey = true});
    tp_run_step(stopped, NULL);
    assert_int_equal(tp_run_finish(stopped), 1);
    assert_contains(test->errors, "tick 1: the run was stopped before its end");
    assert_int_equal(tp_run_finish(open_run(test, (tp_run_desc){.monkey = true, .seed = 1, .last_seed = 2})), 1);
    assert_contains(test->errors, "the seeds from 1 on weren't played");
    close_bench(test);
}

TEST(scripts_give_a_variable_step_its_length) {
    bench *test = open_old_game();
    test->game.variable_step = true;
    assert_run(test, "--ticks 5", 0, "");
    assert_int_equal(old.microseconds, 16667);
    old.level = 7;
    assert_run(test, "--monkey --shrink", 1, "to 0 inputs in 20 ticks");
    old.microseconds = 0;
    assert_run(test, "--replay old-monkey-1.failed.shrunk.tpr", 1, "");
    assert_in_range(old.microseconds, 16667 / 4, 16667 * 4);
    assert_int_not_equal(old.microseconds, 16667);
    close_bench(test);
}

TEST(slip_on_the_command_line_loses_no_file) {
    bench *test = open_old_game();
    assert_run(test, "--ticks 5 --record Jos\xc3\xa9.tpr", 0, "");
    assert_run(test, "--record Jos\xc3\xa9.tpr", 2, "no window to play in");
    assert_int_equal(tp_run_finish(open_run(test, (tp_run_desc){.record = "Jos\xc3\xa9.tpr"})), 0);
    assert_run(test, "--monkey --record Jos\xc3\xa9.tpr --junit ./Jos\xc3\xa9.tpr", 2, "name the same file");
    assert_run(test, "--replay Jos\xc3\xa9.tpr", 0, "");
    assert_contains(test->output, "ticks=5 ");
    assert_run(test, "--monkey --record new.tpr --junit ./new.tpr", 2, "--record and --junit name the same file");
    assert_run(test, "--monkey --record x.JSONL", 2, "x.JSONL: a game records in binary");
    assert_null(tp_file_open("x.JSONL", "rb"));
    close_bench(test);
}

static tp_schema *growing;

static tp_target command_of_level(const void *user, int index) {
    (void)user;
    return index ? (tp_target){0} : (tp_target){tp_kind_named(old.player < 200 ? "wolf" : "buy"), 1};
}

static void step_and_declare(void *user, const tp_frame *frames, tp_events *events) {
    step_old(user, frames, events);
    if (old.player == 200 && !tp_parse_target(growing, "buy", NULL).kind.hash) tp_schema_add_kind(growing, "buy", NULL);
    if (frames->command.kind.hash == tp_kind_named("buy").hash) old.enemies++;
}

static const char *check_purchases(const void *user) {
    (void)user;
    return old.enemies == 2 ? "bought twice" : NULL;
}

TEST(kind_that_is_declared_in_play_replays_and_shrinks) {
    const char *runs[][2] = {{"--monkey --record late.tpr", "bought twice"},
                             {"--replay late.tpr", "bought twice"},
                             {"--monkey --seeds 1..1 --shrink", "to 2 inputs in 202 ticks"},
                             {"--replay old-monkey-1.failed.shrunk.tpr", "tick 202: an invariant is broken"}};
    for (int i = 0; i < 4; i++) {
        bench *test = open_old_game();
        growing = test->yard.schema;
        test->game.step = step_and_declare;
        test->game.command = command_of_level;
        test->game.check = check_purchases;
        assert_run(test, runs[i][0], 1, runs[i][1]);
        close_bench(test);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(descriptor_does_what_the_command_line_does),
        cmocka_unit_test(games_own_arguments_are_left_alone_and_repeated),
        cmocka_unit_test(opening_a_window_disturbs_no_recording),
        cmocka_unit_test(save_that_a_player_loads_before_the_first_step_is_kept),
        cmocka_unit_test(replay_hands_back_the_settings_and_shrinks_with_them),
        cmocka_unit_test(replay_from_before_a_setting_gets_its_older_value),
        cmocka_unit_test(desync_names_the_part_that_differs),
        cmocka_unit_test(broken_invariant_is_told_once_and_a_person_plays_on),
        cmocka_unit_test(script_that_is_stopped_early_does_not_pass),
        cmocka_unit_test(scripts_give_a_variable_step_its_length),
        cmocka_unit_test(slip_on_the_command_line_loses_no_file),
        cmocka_unit_test(kind_that_is_declared_in_play_replays_and_shrinks),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
