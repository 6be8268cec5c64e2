#include "chaos.h"

TEST(steady_tick_allocates_nothing) {
    test_heap heap = {0};
    chaos game;
    assert_true(chaos_start(&game, 1, test_allocator(&heap)));
    /* Room for joysticks is made when the first is plugged in. */
    tp_push(game.input, &(tp_event){TP_EVENT_CONNECT, .connect = {.joystick = true}});
    tp_tick(game.input);
    long after_setting_up = heap.calls;
    for (int tick = 0; tick < 5000; tick++) {
        for (int event = 0; event < 8; event++) chaos_push(&game);
        tp_set_context(game.input, (tp_context){2}, tick / 50 % 2);
        tp_set_view(game.input, 0, &(tp_view){.size = {320, 180}}, NULL, NULL);
        tp_set_regions(game.input, &(tp_region){.rect = {0, 0, 50, 50}}, 1, NULL);
        tp_tick(game.input);
    }
    assert_int_equal(heap.calls, after_setting_up);
    finish(game.input);
    assert_int_equal(heap.live, 0);
}

TEST(default_input_takes_at_most_128_kb) {
    test_heap heap = {0};
    tp_input *input = INPUT(.allocator = test_allocator(&heap));
    VEC2(input, "move", .bindings = {{WASD}, {.control = "pad.stick_left"}});
    BUTTON(input, "fire", .bindings = {{.control = "mouse.left"}, {.control = "pad.trigger_right"}});
    print_message("a default input with two actions takes %zu bytes\n", heap.bytes_asked);
    assert_in_range(heap.bytes_asked, 1, 128000);
    finish(input);
}

static void play_with_a_burst(chaos *game) {
    for (int i = 0; i < 400; i++) {
        tp_push(game->input, &(tp_event){.type = TP_EVENT_KEY, .key = {(uint8_t)(4 + i / 2), i % 2 == 0, false}});
    }
    for (int tick = 0; tick < 60; tick++) {
        chaos_push(game);
        chaos_meddle(game);
        tp_tick(game->input);
    }
}

TEST(every_allocation_can_fail_with_an_error_and_no_leak) {
    for (long fail_at = 1;; fail_at++) {
        test_heap heap = {.fail_at = fail_at};
        chaos game;
        if (chaos_start(&game, 2, test_allocator(&heap))) {
            play_with_a_burst(&game);
        } else if (game.input && tp_input_error(game.input)->code) {
            assert_int_equal(tp_input_error(game.input)->code, TP_ERROR_MEMORY);
        }
        tp_input_destroy(game.input);
        assert_int_equal(heap.live, 0);
        if (heap.calls >= fail_at) continue;
        assert_true(fail_at > 60);
        break;
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(steady_tick_allocates_nothing),
        cmocka_unit_test(default_input_takes_at_most_128_kb),
        cmocka_unit_test(every_allocation_can_fail_with_an_error_and_no_leak),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
