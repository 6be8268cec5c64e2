#include "playtest/runs.h"

#define assert_tour(test, text, status, says)                                                                          \
    do {                                                                                                               \
        write_file("t.tour", text, strlen(text));                                                                      \
        assert_run(test, "--tour t.tour", status, says);                                                               \
    } while (0)

/* A letter a tick: held or not. */
static phrase holds_of(const bench *test, tp_action action) {
    phrase holds = {""};
    for (int i = 0; i < test->ticks; i++) holds.text[i] = tp_action_held(test->frames[i + 1], action) ? '#' : '.';
    return holds;
}

static tp_target named(const bench *test, const char *name) {
    return tp_parse_target(test->yard.schema, name, NULL);
}

TEST(no_press_of_a_tour_is_lost_or_merged) {
    static const char *const cases[][2] = {
        {"press jump", "#."},
        {"press jump\npress jump\nwait 2", "#.#.."},
        {"hold jump\nwait 3\nrelease jump\nwait 1", "###."},
        {"hold jump\nrelease jump\nhold jump", "#.#"},
        {"hold jump\nwait 1\npress jump", "#.#."},
        {"release jump\npress use\npress jump", ".#."},
    };
    bench *test = open_bench(&yard_pointer);
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        assert_tour(test, cases[i][0], 0, "");
        assert_string_equal(holds_of(test, test->yard.jump.action).text, cases[i][1]);
    }
    close_bench(test);
}

TEST(numbers_are_rounded_as_values_are) {
    bench *test = open_bench(&yard_pointer);
    assert_tour(test, "hold move .5 -0.00048828125\nhold throttle\nwait 1\nhold move -16384\npress throttle -0.3", 0,
                "");
    assert_memory_equal(test->frames[1][0].values, ((int32_t[]){512, -1, 1024}), 12);
    assert_memory_equal(test->frames[3][0].values, ((int32_t[]){-16384 * 1024, 0, -307}), 12);
    close_bench(test);
}

TEST(pointer_follows_a_thing_or_goes_round_the_player) {
    bench *test = open_bench(&yard_pointer);
    assert_tour(test, "point at villager.2\nwait 2\naim 90\nwait 1\naim -360\nwait 1\npoint off\nwait 1", 0, "");
    assert_true(tp_same_target(test->frames[1][0].hover, named(test, "villager.2")));
    assert_int_equal(test->frames[2][0].point.y, test->frames[1][0].point.y + 1);
    tp_point hero = test->yard.state.hero;
    assert_true(test->frames[3][0].point.x == hero.x && test->frames[3][0].point.y < hero.y);
    assert_true(test->frames[4][0].point.x > hero.x && test->frames[4][0].point.y == hero.y);
    assert_false(test->frames[5][0].has_point);
    close_bench(test);
}

TEST(click_carries_its_thing_button_modifiers_and_count) {
    bench *test = open_bench(&(tp_pointer_desc){.click = TP_CLICK_SELECT, .button_mask = yard_pointer.button_mask});
    assert_tour(test, "point at wolf\nwait 1\nclick\nclick shift right ctrl cell:5,-2\nclick double villager.1", 0, "");
    const tp_frame *resting = test->frames[1], *plain = test->frames[2], *right = test->frames[3];
    assert_false(resting->has_point || resting->hover.kind.hash);
    assert_true(plain->click && plain->button == TP_MOUSE_LEFT && tp_same_target(plain->target, named(test, "wolf.1")));
    assert_true(right->button == TP_MOUSE_RIGHT && right->modifiers == (TP_CTRL | TP_SHIFT));
    assert_true(tp_within(right->point, tp_to_point(5.5, -1.5), 0) && !right->target.kind.hash);
    assert_int_equal(test->ticks, 8);
    assert_true(test->frames[4][0].count == 1 && !test->frames[5][0].click && test->frames[8][0].count == 2);
    close_bench(test);
}

TEST(drag_begins_moves_and_ends_on_its_things) {
    bench *test = open_bench(&yard_pointer);
    assert_tour(test, "drag right prop:rock to wolf.1\ncommand choose.3", 0, "");
    int last = test->ticks - 1;
    for (int tick = 1; tick <= last; tick++) {
        const tp_frame *frame = test->frames[tick];
        assert_int_equal(frame->drag, tick == 1 ? TP_DRAG_BEGIN : tick == last ? TP_DRAG_END : TP_DRAG_MOVE);
        assert_true(tp_same_target(frame->target, named(test, "prop:rock.1")) && frame->button == TP_MOUSE_RIGHT);
        assert_true(tp_within(frame->drag_from, test->yard.state.things[4], 0));
    }
    assert_true(tp_within(test->frames[last][0].point, test->yard.state.things[5], 0));
    assert_true(tp_same_target(test->frames[last][0].hover, named(test, "wolf.1")));
    assert_true(tp_same_target(test->frames[last + 1][0].command, named(test, "choose.3")));
    close_bench(test);
}

static int count_clicks(const bench *test) {
    int clicks = 0;
    for (int tick = 1; tick <= test->ticks; tick++) clicks += test->frames[tick][0].click;
    return clicks;
}

TEST(goto_walks_round_walls_with_keys_alone) {
    bench *test = open_bench(&yard_pointer);
    for (int32_t x = 0; x < 17; x += 3) {
        char tour[128];
        snprintf(tour, sizeof tour, "goto cell:%d,9\ngoto cell:5,4\ngoto prop:rock\ngoto cell:%d,0", (int)x, (int)x);
        assert_tour(test, tour, 0, "");
        assert_true(tp_within(test->yard.state.hero, tp_to_point(x + 0.5, 0.5), TP_POINT_ONE / 4));
        assert_int_equal(count_clicks(test), 0);
    }
    close_bench(test);
}

TEST(goto_turns_to_face_a_thing_that_is_in_reach_already) {
    bench *test = open_bench(&yard_pointer);
    assert_tour(test,
                "click_to near villager\nhold move -0.01 0.01\nwait 12\nrelease move\n"
                "goto villager\npress use\nawait talk 0",
                0, "");
    close_bench(test);
}

static void step_on_a_board(void *user, const tp_frame *frames, tp_events *events) {
    int ticks = ((bench *)user)->ticks;
    tp_emit_grid_move(events,
                      &(tp_grid_move){.clicked = frames->click, .arrived = ticks % 6 == 0, .reached = ticks == 6});
}

TEST(click_to_waits_on_a_grid_walk_too) {
    bench *test = open_bench(&yard_pointer);
    test->step = step_on_a_board;
    assert_tour(test, "click_to cell:3,3\nclick_to cell:4,4", 1, "t.tour:2: tick 12: the body stopped short");
    assert_contains(test->errors, "what happened: clicked, arrived, halted");
    close_bench(test);
}

TEST(click_to_is_one_ground_click_that_uses_nobody) {
    bench *test = open_bench(&yard_pointer);
    assert_tour(test, "click_to near villager\nawait arrived 0", 0, "");
    assert_int_equal(count_clicks(test), 1);
    assert_false(test->frames[1][0].target.kind.hash);
    assert_in_range(tp_length(tp_offset(test->frames[1][0].point, test->yard.state.things[0])), 63, 65);
    assert_int_equal(test->yard.state.talking, -1);
    assert_tour(test, "click_use villager.2\nawait talk villager 0", 0, "");
    assert_int_equal(count_clicks(test), 1);
    assert_int_equal(test->yard.state.talking, 1);
    close_bench(test);
}

TEST(kind_alone_is_the_nearest_and_then_that_one_while_it_stands) {
    bench *test = open_bench(&yard_pointer);
    assert_tour(test, "point at villager\npoint off\ngoto cell:12,6\nclick_use villager", 0, "");
    assert_int_equal(test->yard.state.talking, 0);
    assert_tour(test, "goto cell:12,6\nclick_use villager", 0, "");
    assert_int_equal(test->yard.state.talking, 1);
    assert_tour(test, "click_use prop:berry\nclick_use prop:berry\nclick_use prop:berry", 1, "t.tour:3:");
    assert_contains(test->errors, "there is no prop:berry to use in the world now");
    close_bench(test);
}

TEST(second_player_is_absent_until_named) {
    bench *test = open_bench(&yard_pointer);
    test->game.players = 2;
    assert_tour(test, "hold jump\nwait 1\nplayer 1\npress use", 0, "");
    assert_true(test->frames[1][1].absent && !test->frames[2][1].absent);
    assert_true(tp_held(&test->frames[2][0], test->yard.jump) && !tp_held(&test->frames[2][0], test->yard.use));
    assert_true(tp_pressed(&test->frames[2][1], test->yard.use));
    close_bench(test);
}

TEST(step_that_cannot_be_done_says_why_and_never_hangs) {
    static const char *const cases[][2] = {
        {"click_use villager.1\nawait gathered 1.5",
         "waited 90 ticks for \"gathered\"; what happened instead: clicked"},
        {"click_use villager.1\nawait talk 0\nawait talk 0", "t.tour:3:"},
        {"click_use villager.1\nawait talk villager.2 0", "for \"talk villager.2\""},
        {"wait 1\nawait talk 0", "instead: nothing"},
        {"wait 4\nexpect greet", "t.tour:2: tick 4: the goal \"greet\" isn't met"},
        {"goto place:vault", "the route ends short of it"},
        {"click_to place:vault", "the body stopped short"},
        {"click_use wolf.1", "the body stopped without using it"},
        {"click_use villager.1\ngoto place:clearing", "the body is stuck"},
        {"click_use villager.1\nclick_to place:clearing", "the body stopped short"},
        {"click_use prop:berry.1\ngoto prop:berry.1", "prop:berry.1 isn't in the world now"},
    };
    bench *test = open_bench(&yard_pointer);
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        assert_tour(test, cases[i][0], 1, "repeat it:   yard --tour t.tour");
        assert_contains(test->errors, cases[i][1]);
        phrase failed = last_line(test);
        assert_run(test, "--replay yard-t.failed.tpr", 0, "");
        assert_string_equal(last_line(test).text, failed.text);
    }
    assert_tour(test, "goto villager.12", 2, "t.tour:1: unknown thing \"villager.12\"; did you mean \"villager.1\"?");
    test->game.events = NULL;
    assert_tour(test, "click_use villager.1\nawait tlak 1", 1, "did you mean \"talk\"?");
    close_bench(test);
}

static void run_in_circles(void *user, const tp_frame *frames, tp_events *events) {
    (void)frames, (void)events;
    bench *test = user;
    test->yard.state.hero.x = test->ticks % 2 ? 40 : 96;
    test->yard.state.gone[0] = test->ticks > 50;
}

TEST(walk_that_never_ends_or_loses_its_thing_fails) {
    bench *test = open_bench(&yard_pointer);
    test->step = run_in_circles;
    assert_tour(test, "click_to place:clearing", 1, "tick 7200: the body is still walking after two minutes");
    assert_tour(test, "click_use villager.1", 1, "tick 51: the thing vanished before it was used");
    close_bench(test);
}

static void step_noisily(void *user, const tp_frame *frames, tp_events *events) {
    (void)frames;
    uint32_t tick = (uint32_t)((bench *)user)->ticks;
    tp_emit(events, tick == 900 ? "talk" : "gathered", (tp_target){tp_kind_named("wolf"), tick});
}

TEST(await_hears_its_event_among_any_number_of_others) {
    bench *test = open_bench(&yard_pointer);
    test->step = step_noisily;
    assert_tour(test, "wait 2000\nawait gathered wolf.1 0\nawait talk 0\nawait talk 0", 1, "t.tour:4:");
    assert_contains(test->errors, "gathered wolf.5 and 381 more");
    close_bench(test);
}

TEST(bad_line_is_named_with_the_nearest_name_before_anything_plays) {
    static const char *const cases[][2] = {
        {"wait 1\n\n# note\npres jump", "t.tour:4: unknown step \"pres\"; did you mean \"press\"?"},
        {"press jmup", "unknown action \"jmup\"; did you mean \"jump\"?"},
        {"goto vilager.2", "unknown thing \"vilager.2\"; did you mean \"villager.2\"?"},
        {"goto place:claering", "unknown place \"place:claering\"; did you mean \"place:clearing\"?"},
        {"goto vault", "did you mean \"place:vault\"?"},
        {"goto villager.x", "needs a whole number"},
        {"goto cell:5", "write one as cell:5,2"},
        {"goto cell:999999,0", "isn't a cell of the world"},
        {"command chose.1", "did you mean \"choose\"?"},
        {"await tlak 1", "unknown event \"tlak\"; did you mean \"talk\"?"},
        {"await talk", "await EVENT [THING] SECONDS"},
        {"await talk -1", "await EVENT [THING] SECONDS"},
        {"await talk 99999999999999999999", "past the limit of 3600"},
        {"expect gret", "did you mean \"greet\"?"},
        {"expect gather berries", "is quoted"},
        {"expect \"gather berries", "a quote isn't closed"},
        {"hold move", "takes 2 numbers"},
        {"hold jump 1", "takes 0 numbers"},
        {"hold move 0,5 1", "write a fraction with a dot"},
        {"hold throttle 16384.1", "past the limit of 16384"},
        {"wait 1.5", "isn't a count of ticks"},
        {"wait 1 2", "this step is written: wait TICKS"},
        {"point villager", "point at WHAT"},
        {"drag wolf villager", "drag [HOW] WHAT to WHAT"},
        {"aim 0\npoint off\nclick", "t.tour:3: this click names nothing"},
        {"click middle wolf", "doesn't use the middle button"},
        {"click_to villager", "click_to near THING"},
        {"click_use place:vault", "click_use THING"},
        {"player 1", "isn't a player from 0 to 0"},
        {"a a a a a a a a a a a a a a a a a", "limit of 16 words"},
        {"wait\b1", "control character"},
        {"\xff\xfe w", "UTF-16"},
        {"# nothing", "t.tour:1: the tour has no steps"},
    };
    bench *test = open_bench(&yard_pointer);
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        assert_tour(test, cases[i][0], 2, cases[i][1]);
        assert_int_equal(test->ticks, 0);
    }
    close_bench(test);
}

TEST(step_that_the_game_cannot_take_is_refused) {
    bench *test = open_bench(&(tp_pointer_desc){0});
    assert_tour(test, "click wolf", 2, "needs a pointer that clicks");
    assert_tour(test, "drag wolf to wolf", 2, "needs a pointer that drags");
    assert_tour(test, "aim 0", 2, "needs a pointer,");
    test->game.body = NULL;
    assert_tour(test, "goto wolf", 2, "needs a `body`");
    test->game.world = NULL;
    assert_tour(test, "goto wolf", 2, "no `world`");
    close_bench(test);
}

TEST(tour_as_people_save_it_plays_as_a_clean_one) {
    static const char *const saved[] = {
        "\xef\xbb\xbfgoto \"place:old mühle\"\r\npress lamp\r\nexpect lamp\r\n",
        "\n\n  GOTO\tPlace:\"Old Mühle\"  # it's \"here\n\nPress\xc2\xa0LAMP#\nExpect Lamp",
        "goto \"place:old mühle\"\rpress lamp\rexpect lamp\r",
    };
    bench *test = open_bench(&yard_pointer);
    assert_tour(test, "goto \"place:old mühle\"\npress lamp\nexpect lamp\n", 0, "");
    phrase clean = last_line(test);
    for (int i = 0; i < 3; i++) {
        assert_tour(test, saved[i], 0, "");
        assert_string_equal(last_line(test).text, clean.text);
    }
    assert_tour(test, "wait 1\r\n\r\nwiat", 2, "t.tour:3:");
    close_bench(test);
}

TEST(tour_past_a_million_ticks_has_hung) {
    bench *test = open_bench(&yard_pointer);
    test->step = run_in_circles;
    test->game.check = NULL;
    assert_tour(test, "wait 1000000\nwait 1", 1, "past the limit of 1000000 ticks; give --ticks");
    close_bench(test);
}

TEST(limits_are_named) {
    enum { LIMIT = 4 << 20 };
    bench *test = open_bench(&yard_pointer);
    char *text = test_calloc(LIMIT + 2, 1);
    memset(text, 'x', LIMIT);
    tp_error error;
    assert_false(tp_check_tour(&test->game, "memory", text, LIMIT, &error));
    assert_contains(error.message, "a word is past the limit");
    text[snprintf(text, LIMIT, "wait 1 ")] = '#';
    assert_tour(test, text, 0, "");
    text[LIMIT] = 'x';
    assert_tour(test, text, 2, "t.tour:1: the tour is past the limit of 4 MiB");
    test_free(text);
    write_file("t.tour", "wait 50", 7);
    assert_run(test, "--tour t.tour --ticks 20", 0, "stopped by --ticks");
    assert_int_equal(test->ticks, 20);
    close_bench(test);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_press_of_a_tour_is_lost_or_merged),
        cmocka_unit_test(numbers_are_rounded_as_values_are),
        cmocka_unit_test(pointer_follows_a_thing_or_goes_round_the_player),
        cmocka_unit_test(click_carries_its_thing_button_modifiers_and_count),
        cmocka_unit_test(drag_begins_moves_and_ends_on_its_things),
        cmocka_unit_test(goto_walks_round_walls_with_keys_alone),
        cmocka_unit_test(goto_turns_to_face_a_thing_that_is_in_reach_already),
        cmocka_unit_test(click_to_waits_on_a_grid_walk_too),
        cmocka_unit_test(click_to_is_one_ground_click_that_uses_nobody),
        cmocka_unit_test(kind_alone_is_the_nearest_and_then_that_one_while_it_stands),
        cmocka_unit_test(second_player_is_absent_until_named),
        cmocka_unit_test(step_that_cannot_be_done_says_why_and_never_hangs),
        cmocka_unit_test(walk_that_never_ends_or_loses_its_thing_fails),
        cmocka_unit_test(await_hears_its_event_among_any_number_of_others),
        cmocka_unit_test(bad_line_is_named_with_the_nearest_name_before_anything_plays),
        cmocka_unit_test(step_that_the_game_cannot_take_is_refused),
        cmocka_unit_test(tour_as_people_save_it_plays_as_a_clean_one),
        cmocka_unit_test(tour_past_a_million_ticks_has_hung),
        cmocka_unit_test(limits_are_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
