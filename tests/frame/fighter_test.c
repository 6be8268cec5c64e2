#include "frame/random_frames.h"

#include <tickpoint/fighter.h>

enum { FIREBALL, DRAGON_PUNCH, SONIC_BOOM, FLASH_KICK, SUPER, THROW, JAB, OVERHEAD, DASH, MOVES };

static const char *const move_names[MOVES] = {"fireball", "dragon", "boom",     "flash", "super",
                                              "throw",    "jab",    "overhead", "dash"};
static const tp_vec2_action stick = {{1, 0}};
static const tp_button_action punch = {{2, TP_NO_SLOT}}, kick = {{3, TP_NO_SLOT}};

typedef struct bout {
    tp_move moves[MOVES];
    tp_fighter fighter;
    tp_frame frame;
    bool faces_left;
    bool busy; /* so it takes no move */
    char made[256];
} bout;

static bout start_bout(bool faces_left) {
    return (bout){.faces_left = faces_left,
                  .moves = {[FIREBALL] = {"236", {punch}},
                            [DRAGON_PUNCH] = {"623", {punch}},
                            [SONIC_BOOM] = {"[4]6", {punch}},
                            [FLASH_KICK] = {"[2]8", {kick}},
                            [SUPER] = {"236236", {punch}},
                            [THROW] = {"", {punch, kick}},
                            [JAB] = {NULL, {punch}},
                            [OVERHEAD] = {"9", {punch}},
                            [DASH] = {"656", .within = 10}}};
}

static void play_tick(bout *game, int digit, bool punching, bool kicking) {
    tp_frame_follow(&game->frame, &game->frame);
    int x = (digit - 1) % 3 - 1, y = (digit - 1) / 3 - 1, length = x && y ? 724 : 1024;
    game->frame.values[0] = (game->faces_left ? -x : x) * length;
    game->frame.values[1] = y * length;
    tp_frame_hold(&game->frame, stick.action, x || y);
    tp_frame_hold(&game->frame, punch.action, punching);
    tp_frame_hold(&game->frame, kick.action, kicking);
    tp_fighter_add(&game->fighter, &game->frame, stick);
    assert_int_equal(tp_fighter_direction(&game->fighter, game->faces_left), digit);
    for (int move;
         !game->busy && (move = tp_fighter_take_move(&game->fighter, game->moves, MOVES, game->faces_left)) >= 0;) {
        size_t used = strlen(game->made);
        snprintf(game->made + used, sizeof game->made - used, "%s%s", used ? " " : "", move_names[move]);
    }
}

/* Each word is a direction, the buttons that are held, and for how many ticks if not 2: "2*30 3 6P". */
static const char *play(bout *game, const char *script) {
    game->made[0] = '\0';
    for (const char *word = script; *word; word += strspn(word, " ")) {
        size_t length = strcspn(word, " ");
        const char *times = memchr(word, '*', length);
        for (long i = times ? strtol(times + 1, NULL, 10) : 2; i > 0; i--) {
            play_tick(game, *word - '0', memchr(word, 'P', length), memchr(word, 'K', length));
        }
        word += length;
    }
    return game->made;
}

static void expect(const char *script, bool negative_edge, const char *moves) {
    for (int faces_left = 0; faces_left < 2; faces_left++) {
        bout game = start_bout(faces_left);
        game.moves[FIREBALL].negative_edge = negative_edge;
        play(&game, "5*10");
        if (strcmp(play(&game, script), moves) != 0) fail_msg("%s gave \"%s\", not \"%s\"", script, game.made, moves);
    }
}

TEST(quarter_circle_is_a_fireball_on_either_facing) {
    expect("2 3 6 6P 5", false, "fireball");
    expect("2*1 3*1 6P*1", false, "fireball");
    expect("2*30 3 6P", false, "fireball");
    expect("1 2 3 6 5 5P", false, "fireball");
    expect("2 3*10 6*10 6P", false, "fireball");
}

TEST(half_made_backward_or_slow_motion_is_no_fireball) {
    expect("3 3P", false, "jab");
    expect("2 3 3P", false, "jab");
    expect("2 6 6P", false, "jab");
    expect("2 1 4 4P", false, "jab");
    expect("2 3*10 6*11 6P", false, "jab");
}

TEST(dragon_punch_is_no_fireball) {
    expect("6 2 3 3P", false, "dragon");
    expect("6*200 2 3P", false, "dragon");
    expect("6*200 3 2 3P", false, "dragon");
    expect("6*200 5*30 2 3 6P", false, "fireball");
}

TEST(most_specific_move_wins_and_then_the_first_listed) {
    expect("2 3 6 2 3 6P", false, "super");
    expect("9 9P", false, "overhead");
    expect("9 8 8P", false, "jab");
    expect("9 9PK", false, "throw");
    expect("6 2 3 6P", false, "fireball");
    bout game = start_bout(false);
    tp_move fireball = game.moves[FIREBALL];
    game.moves[FIREBALL] = game.moves[DRAGON_PUNCH];
    game.moves[DRAGON_PUNCH] = fireball;
    assert_string_equal(play(&game, "6 2 3 6P"), move_names[0]);
}

TEST(charge_needs_its_time_and_runs_on_through_diagonals) {
    expect("4*40 6P", false, "boom");
    expect("4*39 6P", false, "jab");
    expect("4*10 6P", false, "jab");
    expect("4*20 1*15 7*5 5 6 6P", false, "boom");
    expect("4*30 5*1 4*30 6P", false, "jab");
    expect("4*100000 5*14 6P", false, "jab");
    expect("1*40 9K", false, "flash");
}

TEST(release_counts_only_where_asked_and_never_repeats_its_press) {
    expect("5P 2P 3P 6P 6", true, "jab fireball");
    expect("5P 2P 3P 6P 6", false, "jab");
    expect("2 3 6P 6 5", true, "fireball");
}

TEST(two_buttons_within_3_ticks_are_a_throw_in_either_order) {
    expect("5PK 5", false, "throw");
    expect("5K*3 5PK 5", false, "throw");
    expect("5P*3 5PK 5", false, "jab throw");
    expect("5K*1 5*1 5P", false, "throw");
    expect("5K*4 5PK", false, "jab");
    expect("5P*4 5PK", false, "jab");
}

TEST(move_with_no_buttons_fires_once_at_its_last_direction) {
    expect("6 5 6*30 5 4", false, "dash");
    expect("6 5*10 6", false, "");
}

TEST(buffered_move_waits_and_is_taken_once) {
    for (int late = 4; late <= 5; late++) {
        bout game = start_bout(false);
        game.moves[FIREBALL].buffer = 5;
        game.busy = true;
        play(&game, late == 4 ? "2 3 6P*1 5*3" : "2 3 6P*1 5*4");
        game.busy = false;
        assert_string_equal(play(&game, "5*10"), late == 4 ? "fireball" : "");
    }
}

TEST(long_hold_outlasts_any_number_of_other_presses) {
    bout game = start_bout(false);
    assert_int_equal(tp_fighter_held_ticks(&game.fighter, punch), 0);
    assert_int_equal(tp_fighter_direction(&game.fighter, true), 5);
    for (int i = 0; i < 100; i++) play(&game, "5PK 5P");
    assert_int_equal(tp_fighter_held_ticks(&game.fighter, punch), 400);
    play(&game, "5*1");
    assert_int_equal(tp_fighter_held_ticks(&game.fighter, punch), 400);
    play(&game, "5*1");
    assert_int_equal(tp_fighter_held_ticks(&game.fighter, punch), 0);
}

TEST(copy_rolls_back_and_the_count_of_ticks_may_wrap) {
    bout game = start_bout(false);
    game.fighter.tick = UINT32_MAX - 20;
    play(&game, "4*40");
    bout saved = game;
    assert_string_equal(play(&game, "6P"), "boom");
    assert_string_equal(play(&saved, "6P"), "boom");
    assert_memory_equal(&game.fighter, &saved.fighter, sizeof game.fighter);
}

TEST(analog_stick_has_eight_equal_sectors) {
    const int32_t cases[][3] = {{1000, 400, 6}, {1000, 430, 9}, {-40, -100, 2}, {-43, -100, 1}, {0, 0, 5}};
    for (int i = 0; i < 5; i++) {
        tp_fighter fighter = {0};
        tp_fighter_add(&fighter, &(tp_frame){.values = {cases[i][0], cases[i][1]}}, stick);
        assert_int_equal(tp_fighter_direction(&fighter, false), cases[i][2]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(quarter_circle_is_a_fireball_on_either_facing),
        cmocka_unit_test(half_made_backward_or_slow_motion_is_no_fireball),
        cmocka_unit_test(dragon_punch_is_no_fireball),
        cmocka_unit_test(most_specific_move_wins_and_then_the_first_listed),
        cmocka_unit_test(charge_needs_its_time_and_runs_on_through_diagonals),
        cmocka_unit_test(release_counts_only_where_asked_and_never_repeats_its_press),
        cmocka_unit_test(two_buttons_within_3_ticks_are_a_throw_in_either_order),
        cmocka_unit_test(move_with_no_buttons_fires_once_at_its_last_direction),
        cmocka_unit_test(buffered_move_waits_and_is_taken_once),
        cmocka_unit_test(long_hold_outlasts_any_number_of_other_presses),
        cmocka_unit_test(copy_rolls_back_and_the_count_of_ticks_may_wrap),
        cmocka_unit_test(analog_stick_has_eight_equal_sectors),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
