#include "test.h"

#include <tickpoint/history.h>

static const tp_action down = {1, TP_NO_SLOT, 0}, forward = {2, TP_NO_SLOT, 0}, punch = {256, TP_NO_SLOT, 0};

/* A letter is a tick in which that action is pressed, '+' is one with both forward and punch, and '.' one with none. */
static void play(tp_history *history, const char *ticks) {
    for (; *ticks; ticks++) {
        tp_frame frame = {0};
        tp_frame_hold(&frame, down, *ticks == 'd');
        tp_frame_hold(&frame, forward, *ticks == 'f' || *ticks == '+');
        tp_frame_hold(&frame, punch, *ticks == 'p' || *ticks == '+');
        tp_history_add(history, &frame);
    }
}

static tp_history history_of(const char *ticks) {
    tp_history history = {0};
    play(&history, ticks);
    return history;
}

TEST(press_is_buffered_for_exactly_its_ticks) {
    tp_history history = history_of("p");
    assert_true(tp_has_press(&history, punch, 1));
    assert_false(tp_has_press(&history, punch, 0));
    assert_false(tp_has_press(&history, down, 9));
    play(&history, ".....");
    assert_true(tp_has_press(&history, punch, 6));
    assert_false(tp_has_press(&history, punch, 5));
}

TEST(each_press_is_used_once) {
    tp_history history = history_of("p.p");
    assert_true(tp_take_press(&history, punch, 6));
    assert_true(tp_take_press(&history, punch, 1));
    assert_false(tp_take_press(&history, punch, 6));
}

TEST(held_action_is_one_press) {
    tp_history history = {0};
    tp_frame frame = {0};
    tp_frame_hold(&frame, punch, true);
    tp_history_add(&history, &frame);
    tp_frame_follow(&frame, &frame);
    tp_history_add(&history, &frame);
    assert_false(tp_has_press(&history, punch, 1));
}

TEST(combo_needs_its_order_within_its_ticks) {
    const tp_action combo[] = {down, forward, punch};
    const struct {
        const char *ticks;
        bool found;
    } cases[] = {{"dfp", true},  {"d.fdp", true},   {"d+", true},    {"fdp", false},
                 {"df.", false}, {"d..f.p", false}, {"dfp..", true}, {"pfd", false}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        tp_history history = history_of(cases[i].ticks);
        assert_int_equal(tp_has_combo(&history, combo, 3, 5), cases[i].found);
    }
    tp_history together = history_of("+");
    assert_true(tp_has_combo(&together, (tp_action[]){punch, forward}, 2, 1));
}

TEST(combo_uses_its_presses_only_when_whole) {
    const tp_action twice[] = {forward, forward};
    tp_history history = history_of("fp");
    assert_false(tp_take_combo(&history, twice, 2, 9));
    play(&history, "f");
    assert_true(tp_take_combo(&history, twice, 2, 9));
    assert_false(tp_has_press(&history, forward, 9));
    assert_true(tp_has_press(&history, punch, 9));
}

TEST(rollback_is_a_copy) {
    tp_history history = history_of("p"), saved = history;
    assert_true(tp_take_press(&history, punch, 1));
    history = saved;
    assert_true(tp_take_press(&history, punch, 1));
}

TEST(old_press_never_comes_round_again) {
    tp_history history = history_of("p");
    for (int i = 1; i < TP_HISTORY_TICKS; i++) play(&history, ".");
    assert_true(tp_has_press(&history, punch, INT32_MAX));
    play(&history, "..");
    assert_false(tp_has_press(&history, punch, INT32_MAX));
}

TEST(newest_presses_are_kept_when_it_is_full) {
    tp_history history = history_of("pd");
    for (int i = 1; i < TP_HISTORY_PRESSES; i++) play(&history, "f");
    assert_false(tp_has_press(&history, punch, 1000));
    assert_true(tp_has_combo(&history, (tp_action[]){down, forward}, 2, 1000));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(press_is_buffered_for_exactly_its_ticks),
        cmocka_unit_test(each_press_is_used_once),
        cmocka_unit_test(held_action_is_one_press),
        cmocka_unit_test(combo_needs_its_order_within_its_ticks),
        cmocka_unit_test(combo_uses_its_presses_only_when_whole),
        cmocka_unit_test(rollback_is_a_copy),
        cmocka_unit_test(old_press_never_comes_round_again),
        cmocka_unit_test(newest_presses_are_kept_when_it_is_full),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
