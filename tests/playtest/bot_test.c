#include "playtest/runs.h"

static void assert_opening_is_finished(const bench *test) {
    const yard_state *state = &test->yard.state;
    assert_true(state->talked == 3 && state->berries == 2 && state->lamp && !state->wolf_hurt);
    assert_true(tp_within(state->hero, tp_to_point(16, 5), TP_POINT_ONE / 2));
}

TEST(seek_finishes_with_keys_and_points_where_there_is_aim) {
    for (int aim = 0; aim < 2; aim++) {
        bench *test = open_bench(&(tp_pointer_desc){.aim = aim, .click = TP_CLICK_USE});
        assert_run(test, "--bot seek", 0, "");
        assert_opening_is_finished(test);
        int points = 0;
        for (int tick = 1; tick <= test->ticks; tick++) {
            const tp_frame *frame = test->frames[tick];
            tp_ivec2 keys = tp_vec2_steps(frame, test->yard.move);
            assert_false(frame->click || frame->command.kind.hash);
            assert_true(!keys.x || !keys.y || abs(keys.x) == abs(keys.y));
            points += frame->has_point;
        }
        assert_int_equal(points > 0, aim);
        assert_run(test, "--bot seek --seeds 2..12", 0, "");
        close_bench(test);
    }
}

TEST(seek_click_finishes_with_the_mouse_and_wastes_no_click) {
    bench *test = open_bench(&yard_pointer);
    assert_run(test, "--bot Seek_Click", 0, "");
    assert_opening_is_finished(test);
    int clicks = 0, commands = 0;
    for (int tick = 1; tick <= test->ticks; tick++) {
        tp_frame frame = test->frames[tick][0];
        tp_frame_hold(&frame, test->yard.lamp.action, false);
        assert_int_equal(frame.held[0], 0);
        clicks += frame.click;
        commands += frame.command.kind.hash != 0;
    }
    assert_int_equal(clicks, 5);
    assert_int_equal(commands, 2);
    close_bench(test);
}

TEST(goal_that_takes_a_key_is_beyond_seek_click) {
    bench *test = open_bench(&yard_pointer);
    assert_run(test, "--bot seek --goal fight", 0, "");
    assert_int_equal(test->yard.state.wolf_hurt, 3);
    assert_run(test, "--bot seek_click --goal fight", 1, "the goal \"fight\" takes a key");
    close_bench(test);
    test = open_bench(&(tp_pointer_desc){.aim = true});
    assert_run(test, "--bot seek_click", 1, "takes a key, as the game has no clicks");
    close_bench(test);
}

TEST(bot_gives_up_on_a_goal_out_of_reach) {
    bench *test = open_bench(&yard_pointer);
    assert_run(test, "--bot seek_click --goal vault", 1, "the goal \"vault\" isn't met after 300 seconds");
    test->game.body = NULL;
    assert_run(test, "--bot seek", 1, "no `move` action or no `body`");
    close_bench(test);
}

static tp_goal offered;

static tp_goal offer_goal(const void *user, int index) {
    (void)user;
    return index ? (tp_goal){0} : offered;
}

TEST(bot_that_gives_up_says_what_it_was_trying) {
    bench *test = open_bench(&yard_pointer);
    tp_schema_set_tick_rate(test->yard.schema, 1, NULL);
    test->game.goal = offer_goal;
    const tp_target nobody = {tp_kind_named("wolf"), 9};
    const struct {
        tp_goal goal;
        const char *says;
    } cases[] = {
        {{"it", .thing = nobody}, "the bot was making for wolf.9, which doesn't exist"},
        {{"it", .key = test->yard.jump.action}, "the bot kept trying \"jump\""},
        {{"it"}, "the bot was given no move to make"},
        {{"it", .command = nobody}, "the goal \"it\" takes the mouse"},
    };
    for (int i = 0; i < 4; i++) {
        offered = cases[i].goal;
        assert_run(test, "--bot seek", 1, cases[i].says);
    }
    close_bench(test);
}

static void step_cells(void *user, const tp_frame *frames, tp_events *events) {
    (void)events;
    yard *game = user;
    tp_point next = tp_moved(game->state.hero, tp_scaled(tp_vec2_steps(frames, game->move), TP_POINT_ONE));
    bool clear = !tp_grid_blocked(game->grid, tp_grid_cell(game->grid, next));
    if (tp_action_pressed(frames, game->move.action) && clear) game->state.hero = next;
}

static tp_ivec2 steer_with_y_up(const void *user, tp_ivec2 direction) {
    (void)user;
    return direction;
}

static tp_goal reach_a_cell(const void *user, int index) {
    tp_point goal = tp_to_point(16.5, 5.5);
    bool there = tp_within(((const yard *)user)->state.hero, goal, 0);
    return (tp_goal){index ? NULL : "there", there, .has_point = true, .point = goal};
}

TEST(game_of_cells_is_walked_a_press_at_a_time_along_its_own_axes) {
    bench *test = open_bench(&yard_pointer);
    test->step = step_cells;
    test->game.goal = reach_a_cell;
    test->game.four_way = true;
    test->game.steer = steer_with_y_up;
    assert_run(test, "--bot seek", 0, "");
    assert_run(test, "--monkey", 0, "");
    for (int tick = 1; tick <= test->ticks; tick++) {
        assert_false(test->frames[tick][0].values[0] && test->frames[tick][0].values[1]);
    }
    close_bench(test);
}

/* A post that the router doesn't know of stands on the straight way. */
static void step_among_posts(void *user, const tp_frame *frames, tp_events *events) {
    (void)events;
    yard *game = user;
    tp_point next = tp_moved(game->state.hero, tp_scaled(tp_flip_y(tp_vec2_steps(frames, game->move)), 5));
    if (!tp_within(next, tp_to_point(3, 1.5), 40)) game->state.hero = next;
}

TEST(walk_dodges_what_the_router_does_not_know_of) {
    bench *test = open_bench(&yard_pointer);
    test->step = step_among_posts;
    test->game.check = NULL;
    write_file("post.tour", "goto cell:5,1", 13);
    assert_run(test, "--tour post.tour", 0, "");
    assert_true(tp_within(test->yard.state.hero, tp_to_point(5.5, 1.5), TP_POINT_ONE / 4));
    close_bench(test);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(seek_finishes_with_keys_and_points_where_there_is_aim),
        cmocka_unit_test(seek_click_finishes_with_the_mouse_and_wastes_no_click),
        cmocka_unit_test(goal_that_takes_a_key_is_beyond_seek_click),
        cmocka_unit_test(bot_gives_up_on_a_goal_out_of_reach),
        cmocka_unit_test(bot_that_gives_up_says_what_it_was_trying),
        cmocka_unit_test(game_of_cells_is_walked_a_press_at_a_time_along_its_own_axes),
        cmocka_unit_test(walk_dodges_what_the_router_does_not_know_of),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
