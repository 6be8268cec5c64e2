/* The arena from events to state, with no window: pads, players, menus and buffering. */
#include "test.h"

#include <stdio.h>

#include "arena/menus.h"
#include "arena/players.h"

enum { FIRST_PAD = 11, SECOND_PAD = 12 };

typedef struct table {
    tp_input *input;
    arena game;
    seating seats;
    menus menus;
    int dashes;
} table;

static void tick(table *t, int ticks) {
    while (ticks-- > 0) {
        tp_tick(t->input);
        seat_players(&t->seats, t->input, &t->game.actions);
        if (!menus_step(&t->menus)) continue;
        const tp_frame frames[PLAYERS] = {*tp_player_frame(t->input, 0), *tp_player_frame(t->input, 1)};
        arena_step(&t->game, frames);
        rumble_players(t->input, &t->game);
        for (int i = 0; i < t->game.happening_count; i++) t->dashes += t->game.happenings[i].type == DASHED;
    }
}

static void set_up(table *t, const char *saved_path) {
    memset(t, 0, sizeof *t);
    t->input = create_arena_input(&t->game.actions, (tp_log){0});
    snprintf(t->menus.saved_paths[0], PATH_SIZE, "%s", saved_path);
    menus_open(&t->menus, t->input);
    assert_string_equal(tp_input_error(t->input)->message, "");
    arena_start(&t->game, 1);
    tp_push(t->input, &(tp_event){.type = TP_EVENT_CONNECT, .connect = {FIRST_PAD, .family = TP_FAMILY_PLAYSTATION}});
    tp_push(t->input, &(tp_event){.type = TP_EVENT_CONNECT, .connect = {SECOND_PAD}});
    tick(t, 1);
}

static void set(table *t, uint32_t device, const char *control, float value) {
    tp_event event = tp_control_event(tp_find_control(control, NULL), value, device);
    assert_int_not_equal(event.type, TP_EVENT_NONE);
    tp_push(t->input, &event);
    tick(t, 1);
}

static void tap(table *t, uint32_t device, const char *control) {
    set(t, device, control, 1);
    set(t, device, control, 0);
}

static void tear_down(table *t) {
    menus_close(&t->menus);
    tp_input_destroy(t->input);
}

static void choose(table *t, uint32_t pad, int row) {
    for (int i = 0; i < PAUSE_ROWS && t->menus.menu.row != row; i++)
        tap(t, pad, pad ? "pad.dpad_down" : "key.arrow_down");
    assert_int_equal(t->menus.menu.row, row);
    tap(t, pad, pad ? "pad.a" : "key.enter");
}

/* Dash is so many rows below where the controls screen opens. */
static void rebind_dash(table *t, uint32_t pad, int rows, const char *control) {
    for (int i = 0; i < rows; i++) tap(t, pad, pad ? "pad.dpad_down" : "key.arrow_down");
    tap(t, pad, pad ? "pad.a" : "key.enter");
    tap(t, pad, control);
}

TEST(first_pad_is_player_ones_and_its_sticks_are_twins) {
    table t;
    set_up(&t, "");
    tap(&t, FIRST_PAD, "pad.a");
    set(&t, FIRST_PAD, "pad.stick_left.x", 1);
    set(&t, FIRST_PAD, "pad.stick_right.y", 1);
    tick(&t, 5);
    const hero *heroes = t.game.state.heroes;
    assert_false(heroes[1].playing);
    assert_true(heroes[0].at.x > 0 && heroes[0].at.y == 0);
    assert_int_equal(tp_degrees(heroes[0].facing), 90);
    assert_true(t.game.state.shots[0].life && t.game.state.shots[0].velocity.y < 0);
    tear_down(&t);
}

TEST(second_player_joins_by_a_press_and_leaves_by_the_menu) {
    table t;
    set_up(&t, "");
    const hero *heroes = t.game.state.heroes;
    tap(&t, 0, "mouse.left");
    assert_false(heroes[1].playing);
    tap(&t, SECOND_PAD, "pad.x");
    set(&t, SECOND_PAD, "pad.stick_left.y", -1);
    assert_true(heroes[1].playing && heroes[1].at.y > 0 && heroes[0].at.y == 0);
    set(&t, SECOND_PAD, "pad.stick_left.y", 0);

    tap(&t, SECOND_PAD, "pad.start");
    choose(&t, SECOND_PAD, ROW_ONE_PLAYER);
    set(&t, SECOND_PAD, "pad.stick_left.y", -1);
    assert_true(!heroes[1].playing && heroes[0].at.y > 0);
    tear_down(&t);
}

TEST(only_the_pad_of_the_hero_who_is_hit_rumbles) {
    table t;
    set_up(&t, "");
    tap(&t, FIRST_PAD, "pad.a");
    tap(&t, SECOND_PAD, "pad.a");
    hero *second = &t.game.state.heroes[1];
    second->safe = 0;
    t.game.state.foes[0] = (foe){.health = 1, .at = {second->at.x + HERO_RADIUS, second->at.y}};
    tick(&t, 1);
    assert_int_equal(second->health, FULL_HEALTH - 1);
    tp_requests requests = tp_get_requests(t.input);
    assert_int_equal(requests.rumble[0].serial, 0);
    assert_int_equal(requests.rumble[1].device, SECOND_PAD);
    assert_true(requests.rumble[1].low > 0.5f);
    tear_down(&t);
}

static int dashes_with_second_press_after(int ticks) {
    table t;
    set_up(&t, "");
    tap(&t, 0, "key.space");
    tick(&t, ticks - 2);
    tap(&t, 0, "key.space");
    tick(&t, DASH_EVERY * 2);
    tear_down(&t);
    return t.dashes;
}

TEST(dash_pressed_a_little_early_is_kept_and_much_too_early_is_not) {
    assert_int_equal(dashes_with_second_press_after(DASH_EVERY - DASH_BUFFER + 1), 2);
    assert_int_equal(dashes_with_second_press_after(DASH_EVERY - DASH_BUFFER), 1);
}

TEST(pause_stops_the_game_and_its_keys_do_not_leak_out) {
    table t;
    set_up(&t, "");
    tap(&t, 0, "key.escape");
    arena_state paused = t.game.state;
    tap(&t, 0, "key.d");
    tick(&t, 100);
    assert_memory_equal(&paused, &t.game.state, sizeof paused);
    set(&t, 0, "key.space", 1);
    tick(&t, 5);
    assert_int_equal(t.menus.screen, PLAYING);
    assert_int_equal(t.dashes, 0);
    tear_down(&t);
}

TEST(second_player_rebinds_their_own_pad_and_goes_back_to_the_pause_menu) {
    table t;
    set_up(&t, "");
    tap(&t, 0, "mouse.left");
    tap(&t, FIRST_PAD, "pad.x");
    tap(&t, FIRST_PAD, "pad.start");
    choose(&t, FIRST_PAD, ROW_CONTROLS);
    rebind_dash(&t, FIRST_PAD, 5, "pad.a");
    char label[TP_LABEL_SIZE];
    assert_string_equal(tp_action_label(t.input, 1, t.game.actions.dash.action, label), "Cross");
    assert_false(tp_bindings_changed(t.input, 0, t.game.actions.dash.action));
    tap(&t, FIRST_PAD, "pad.b");
    assert_int_equal(t.menus.screen, PAUSED);
    tear_down(&t);
}

TEST(saved_file_that_is_cut_is_reported_and_kept) {
    FILE *file = fopen("cut.json", "w");
    assert_non_null(file);
    fputs("{\"version\": 1, \"bindings\": {\"da", file);
    fclose(file);
    table t;
    set_up(&t, "cut.json");
    assert_contains(t.menus.note, "didn't load");
    tap(&t, 0, "key.escape");
    choose(&t, 0, ROW_CONTROLS);
    rebind_dash(&t, 0, 4, "key.j");
    assert_string_equal(t.menus.note, "");
    assert_int_equal(remove("cut.json.1.bak"), 0);
    assert_int_equal(remove("cut.json"), 0);
    tear_down(&t);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(first_pad_is_player_ones_and_its_sticks_are_twins),
        cmocka_unit_test(second_player_joins_by_a_press_and_leaves_by_the_menu),
        cmocka_unit_test(only_the_pad_of_the_hero_who_is_hit_rumbles),
        cmocka_unit_test(dash_pressed_a_little_early_is_kept_and_much_too_early_is_not),
        cmocka_unit_test(pause_stops_the_game_and_its_keys_do_not_leak_out),
        cmocka_unit_test(second_player_rebinds_their_own_pad_and_goes_back_to_the_pause_menu),
        cmocka_unit_test(saved_file_that_is_cut_is_reported_and_kept),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
