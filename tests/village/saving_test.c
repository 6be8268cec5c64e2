#include "table.h"

enum { WALK_TICKS = 330 };

/* Over the bridge to a villager who is wandering, and into a talk. */
static void set_off(table *at) {
    village_start(&at->game, 1);
    click(at, body_target(&at->game, WARDEN), at->game.state.now.bodies[WARDEN].at);
}

static void choose_in_pause(table *at, uint32_t row) {
    press(at, at->game.actions.pause);
    choose(at, row);
}

static village_state undisturbed_walk(table *at) {
    set_off(at);
    idle(at, WALK_TICKS);
    assert_int_equal(at->game.state.screen, SCREEN_TALK);
    return at->game.state;
}

TEST(copy_at_any_tick_of_a_walk_ends_the_same_in_another_game) {
    table first;
    table second;
    set_table(&first);
    set_table(&second);
    village_state wanted = undisturbed_walk(&first);
    set_off(&first);
    for (int tick = 0; tick < WALK_TICKS; tick++) {
        village_restore(&second.game, &first.game.state);
        idle(&second, WALK_TICKS - tick);
        assert_memory_equal(&second.game.state, &wanted, sizeof wanted);
        idle(&first, 1);
    }
    clear_table(&first);
    clear_table(&second);
}

TEST(menu_save_at_any_tick_of_a_walk_ends_as_if_never_saved) {
    table at;
    set_table(&at);
    story wanted = undisturbed_walk(&at).now;
    for (int tick = 0; tick + 2 < (int)wanted.ticks; tick++) {
        set_off(&at);
        idle(&at, tick);
        choose_in_pause(&at, PAUSE_SAVE);
        click(&at, (tp_target){0}, (tp_point)MAP_SPOT(16, 30));
        idle(&at, 20);
        choose_in_pause(&at, PAUSE_LOAD);
        idle(&at, WALK_TICKS);
        assert_memory_equal(&at.game.state.now, &wanted, sizeof wanted);
    }
    clear_table(&at);
}

TEST(loading_shuts_a_gate_that_was_opened_since) {
    table at;
    begin(&at);
    choose_in_pause(&at, PAUSE_SAVE);
    click(&at, body_target(&at.game, WARDEN), at.game.state.now.bodies[WARDEN].at);
    idle(&at, WALK_TICKS);
    choose(&at, 0);
    press(&at, at.game.actions.accept);
    tp_cell gate = tp_grid_cell(at.game.grid, at.game.gate[0]);
    assert_false(tp_grid_blocked(at.game.grid, gate));
    choose_in_pause(&at, PAUSE_LOAD);
    assert_true(tp_grid_blocked(at.game.grid, gate));
    clear_table(&at);
}

static void hand_over(table *at, const story *kept) {
    for (size_t offset = 0; offset < sizeof *kept; offset += SAVE_PIECE_BYTES) {
        tp_frame frame = {0};
        attach_save_piece(&frame, kept, offset);
        play_frame(at, frame);
    }
}

TEST(save_from_an_earlier_run_arrives_in_frames_and_continues) {
    table at;
    set_table(&at);
    set_off(&at);
    idle(&at, 100);
    story kept = at.game.state.now;
    village_start(&at.game, 2);
    hand_over(&at, &kept);
    press(&at, at.game.actions.resume);
    assert_int_equal(at.game.state.screen, SCREEN_PLAY);
    assert_memory_equal(&at.game.state.now, &kept, sizeof kept);
    clear_table(&at);
}

TEST(save_that_breaks_an_invariant_is_never_loaded) {
    table at;
    set_table(&at);
    story kept = at.game.state.now;
    kept.bodies[HERO].at = (tp_point)MAP_SPOT(26, 25);
    hand_over(&at, &kept);
    press(&at, at.game.actions.resume);
    assert_int_equal(at.game.state.screen, SCREEN_TITLE);
    clear_table(&at);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(copy_at_any_tick_of_a_walk_ends_the_same_in_another_game),
        cmocka_unit_test(menu_save_at_any_tick_of_a_walk_ends_as_if_never_saved),
        cmocka_unit_test(loading_shuts_a_gate_that_was_opened_since),
        cmocka_unit_test(save_from_an_earlier_run_arrives_in_frames_and_continues),
        cmocka_unit_test(save_that_breaks_an_invariant_is_never_loaded),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
