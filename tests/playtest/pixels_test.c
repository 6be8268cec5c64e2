/* The monkey in a game that counts in pixels, turns by the mouse and has a pause. */
#include "playtest/runs.h"

#include <tickpoint/tickpoint.h>

enum { WIDTH = 800, HEIGHT = 450, PARTS = 4 };

static struct {
    int32_t clock, paused, world[4];
    tp_point hero;
} shooter;

static struct {
    int paused, fired, jumped, most_turn, unmarked_turns, outside;
    bool pointed[PARTS][PARTS];
} seen;

static tp_input *input;
static tp_vec2_action look, move;
static tp_button_action fire, jump, halt;
static bool clock_runs_on;

static void start(void *user, uint64_t seed) {
    (void)user, (void)seed;
    memset(&shooter, 0, sizeof shooter);
    memset(&seen, 0, sizeof seen);
}

static void step(void *user, const tp_frame *frame, tp_events *events) {
    (void)user, (void)events;
    int32_t turn = abs(tp_vec2_steps(frame, look).x), x = frame->point.x / TP_POINT_ONE,
            y = frame->point.y / TP_POINT_ONE;
    if (turn > seen.most_turn) seen.most_turn = turn;
    seen.unmarked_turns += turn && !frame->fleeting;
    bool is_inside = x >= 0 && x < WIDTH && y >= 0 && y < HEIGHT;
    if (frame->has_point && is_inside) seen.pointed[y * PARTS / HEIGHT][x * PARTS / WIDTH] = true;
    seen.outside += frame->has_point && (x < 0 || x > WIDTH / 2 || y < 0 || y > HEIGHT / 2);
    seen.fired += tp_pressed(frame, fire);
    seen.jumped += tp_pressed(frame, jump);
    shooter.paused ^= tp_pressed(frame, halt);
    seen.paused += shooter.paused;
    shooter.clock += clock_runs_on;
    for (int i = 0; i < 4 && !shooter.paused; i++) shooter.world[i]++;
    if (!shooter.paused) shooter.hero = tp_moved(shooter.hero, tp_scaled(tp_vec2_steps(frame, move), 3 * TP_POINT_ONE));
}

static uint64_t hash(const void *user) {
    return tp_hash_bytes(user, sizeof shooter, 0);
}

static tp_body hero(const void *user, int player) {
    (void)user, (void)player;
    return (tp_body){.at = shooter.hero};
}

static bench *open_shooter(const char *pause_name) {
    bench *test = open_bench(&yard_pointer);
    input = tp_input_create(&(tp_input_desc){.pointer = {.aim = true, .click = TP_CLICK_SELECT}});
    move = tp_add_vec2(input, &(tp_action_desc){.name = "move"});
    look =
        tp_add_vec2(input, &(tp_action_desc){.name = "look", .bindings = {{.control = "mouse.motion", .scale = {2}}}});
    fire = tp_add_button(input, &(tp_action_desc){.name = "fire"});
    halt = tp_add_button(input, &(tp_action_desc){.name = pause_name});
    jump = tp_add_button(input, &(tp_action_desc){.name = "jump"});
    clock_runs_on = false;
    test->game = (tp_game){"shooter",
                           tp_input_schema(input),
                           &shooter,
                           start,
                           step,
                           hash,
                           .output = test->game.output,
                           .errors = test->game.errors};
    return test;
}

static void close_shooter(bench *test) {
    tp_input_destroy(input);
    close_bench(test);
}

static int parts_pointed_at(void) {
    int count = 0;
    for (int i = 0; i < PARTS * PARTS; i++) count += seen.pointed[i / PARTS][i % PARTS];
    return count;
}

TEST(monkey_points_all_over_the_picture_with_or_without_a_view_or_a_body) {
    for (int i = 0; i < 4; i++) {
        bench *test = open_shooter("pause");
        if (i % 2) tp_set_view(input, 0, &(tp_view){.size = {WIDTH, HEIGHT}}, NULL, NULL);
        if (i / 2) test->game.body = hero;
        assert_run(test, i % 2 ? "--monkey" : "--monkey --ticks 36000", 0, "");
        assert_int_equal(parts_pointed_at(), PARTS * PARTS);
        close_shooter(test);
    }
}

TEST(monkey_keeps_to_what_a_2d_camera_shows_or_to_the_area_that_is_set) {
    bench *test = open_shooter("pause");
    tp_view view = {.size = {WIDTH, HEIGHT}, .camera = {TP_CAMERA_2D, {WIDTH / 4.0, HEIGHT / 4.0}, 2}};
    tp_set_view(input, 0, &view, NULL, NULL);
    assert_run(test, "--monkey", 0, "");
    assert_true(parts_pointed_at() >= 4 && !seen.outside);
    test->game.area = (tp_rect){10, 10, 50, 50};
    test->game.save_size = sizeof shooter;
    for (int i = 0; i < 2; i++) {
        assert_run(test, i ? "--explore --ticks 9000" : "--monkey", 0, "");
        assert_true(parts_pointed_at() == 1 && !seen.outside);
    }
    close_shooter(test);
}

TEST(monkey_turns_the_mouse_as_a_hand_does) {
    bench *test = open_shooter("pause");
    assert_run(test, "--monkey", 0, "");
    assert_in_range(seen.most_turn, 2 * 20 * TP_VALUE_ONE, 2 * 64 * TP_VALUE_ONE);
    assert_int_equal(seen.unmarked_turns, 0);
    close_shooter(test);
}

TEST(monkey_is_paused_for_at_most_a_quarter_of_its_ticks) {
    /* A pause is known by a hash that stands still, by a save in which little changes, or by its name. */
    for (int way = 0; way < 3; way++) {
        bench *test = open_shooter(way == 2 ? "Toggle Pause" : "escape");
        clock_runs_on = way > 0;
        if (way == 1) test->game.save_size = sizeof shooter;
        for (int seed = 1; seed <= 10; seed++) {
            char arguments[64];
            snprintf(arguments, sizeof arguments, "--monkey --seed %d", seed);
            assert_run(test, arguments, 0, "");
            assert_in_range(seen.paused, 1, 3600 / 4);
        }
        close_shooter(test);
    }
}

static void always_jump(const void *user, int player, tp_frame *frame, tp_random *random) {
    (void)user, (void)player;
    if (random) tp_frame_hold(frame, jump.action, shooter.world[0] % 2);
}

TEST(game_steers_the_monkey_by_weights_or_by_frames_of_its_own) {
    bench *test = open_shooter("pause");
    test->game.weights = (tp_weight[]){{0, halt.action}, {400, fire.action}, {0, move.action}, {0}};
    assert_run(test, "--monkey --ticks 36000", 0, "");
    assert_true(!seen.paused && !shooter.hero.x && seen.fired > 2 * seen.jumped);
    test->game.save_size = sizeof shooter;
    assert_run(test, "--explore --ticks 9000", 0, "");
    assert_true(!seen.paused && !shooter.hero.x);
    test->game.attach = always_jump;
    assert_run(test, "--monkey --record steered.tpr", 0, "");
    test->game.attach = NULL;
    assert_run(test, "--replay steered.tpr", 0, "");
    assert_int_equal(seen.jumped, 1800);
    close_shooter(test);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(monkey_points_all_over_the_picture_with_or_without_a_view_or_a_body),
        cmocka_unit_test(monkey_keeps_to_what_a_2d_camera_shows_or_to_the_area_that_is_set),
        cmocka_unit_test(monkey_turns_the_mouse_as_a_hand_does),
        cmocka_unit_test(monkey_is_paused_for_at_most_a_quarter_of_its_ticks),
        cmocka_unit_test(game_steers_the_monkey_by_weights_or_by_frames_of_its_own),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
