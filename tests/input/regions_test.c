#include "rig.h"

#include <math.h>

static tp_input *clicking_input(void) {
    return INPUT(.pointer = {.aim = true, .click = TP_CLICK_SELECT});
}

static tp_frame click_at(tp_input *input, const char *button, float x, float y) {
    tp_tick(input);
    cursor(input, x, y);
    tap(input, button);
    return tp_tick(input);
}

TEST(press_has_one_owner_until_it_is_released) {
    tp_input *input = clicking_input();
    tp_action fire = BUTTON(input, "fire", .bindings = {{.control = "mouse.left"}}), use = BUTTON(input, "use");
    tp_set_regions(input, &(tp_region){.rect = {0, 0, 100, 40}, .press = use}, 1, NULL);
    cursor(input, 50, 20);
    down(input, "mouse.left");
    cursor(input, 300, 300);
    assert_false(tp_tick(input).click);
    tp_set_regions(input, NULL, 0, NULL);
    assert_ticks(input, use, "HH");
    assert_int_equal(edge(input, fire), '.');
    up(input, "mouse.left");
    assert_ticks(input, use, "R");

    tp_set_regions(input, &(tp_region){.rect = {0, 0, 100, 40}, .press = use}, 1, NULL);
    down(input, "mouse.left");
    cursor(input, 50, 20);
    assert_ticks(input, fire, "PH");
    assert_int_equal(edge(input, use), '.');
    assert_true(tp_player_frame(input, 0)->has_point);
    finish(input);
}

TEST(region_is_hit_where_it_is_drawn_and_the_last_is_on_top) {
    tp_input *input = clicking_input();
    tp_kind choose = tp_add_kind(input, "choose");
    const tp_region regions[] = {{.rect = {0, 0, 100, 100}, .command = {choose, 1}},
                                 {.rect = {0, 0, 100, 100}, .command = {choose, 2}, .round = true}};
    tp_set_view(input, 0, &(tp_view){.size = {400, 200}}, NULL, NULL);
    tp_set_regions(input, regions, 2, NULL);
    assert_int_equal(click_at(input, "mouse.left", 100, 200).command.number, 2);
    assert_int_equal(tp_hovered_region(input), 1);
    assert_int_equal(tp_get_requests(input).cursor, TP_CURSOR_HAND);
    assert_int_equal(click_at(input, "mouse.left", 4, 104).command.number, 1);
    assert_false(click_at(input, "mouse.right", 4, 104).command.kind.hash);
    assert_true(click_at(input, "mouse.left", 210, 200).click);
    assert_int_equal(tp_get_requests(input).cursor, TP_CURSOR_ARROW);
    finish(input);
}

TEST(ui_takes_the_wheel_turned_over_it) {
    tp_input *input = tp_input_create(NULL);
    tp_action zoom = AXIS(input, "zoom", .bindings = {{.control = "mouse.wheel.y"}});
    tp_action next = BUTTON(input, "next", .bindings = {{.control = "mouse.wheel.down"}}), row = BUTTON(input, "row");
    tp_set_regions(input, &(tp_region){.rect = {0, 0, 100, 40}, .scroll_down = row}, 1, NULL);
    cursor(input, 50, 20);
    wheel(input, -2);
    cursor(input, 300, 300);
    wheel(input, 0.5F);
    assert_ticks(input, row, "P");
    assert_axis(input, zoom, 0.5F);
    assert_int_equal(edge(input, next), '.');
    assert_ticks(input, row, "RPR.");
    finish(input);
}

TEST(modal_screen_hides_what_is_beneath_and_answers_elsewhere) {
    tp_input *input = clicking_input();
    tp_kind ui = tp_add_kind(input, "ui");
    tp_action cancel = BUTTON(input, "cancel");
    const tp_region regions[] = {{.rect = {0, 0, 50, 50}, .command = {ui, 1}},
                                 {.modal = true, .command = {ui, 2}, .right_press = cancel},
                                 {.rect = {200, 200, 100, 100}}};
    tp_set_regions(input, regions, 3, NULL);
    tp_frame frame = click_at(input, "mouse.left", 10, 10);
    assert_true(frame.command.number == 2 && !frame.click && !frame.has_point);
    assert_false(click_at(input, "mouse.left", 250, 250).command.kind.hash);
    click_at(input, "mouse.right", 250, 250);
    assert_int_equal(edge(input, cancel), 'P');
    assert_true(tp_uses_control(input, tp_find_control("mouse.right", NULL), 0));
    finish(input);
}

TEST(only_a_moving_mouse_sends_a_hover_and_local_commands_stay_local) {
    tp_input *input = tp_input_create(NULL);
    tp_kind row = tp_add_kind(input, "row");
    tp_region region = {.rect = {0, 0, 50, 50}, .hover = {row, 4}, .command = {row, 5}, .local = true};
    tp_set_regions(input, &region, 1, NULL);
    cursor(input, 10, 10);
    assert_false(tp_tick(input).command.kind.hash);
    assert_int_equal(tp_local_frame(input, 0)->command.number, 4);
    tp_tick(input);
    assert_false(tp_local_frame(input, 0)->command.kind.hash);
    click_at(input, "mouse.left", 11, 11);
    assert_int_equal(tp_local_frame(input, 0)->command.number, 5);
    finish(input);
}

TEST(hint_obeys_its_actions_context) {
    tp_input *input = tp_input_create(NULL);
    tp_context menu = CONTEXT(input, "menu", .modal = true);
    tp_action use = BUTTON(input, "use");
    tp_set_regions(input, &(tp_region){.rect = {0, 0, 50, 50}, .press = use}, 1, NULL);
    cursor(input, 10, 10);
    down(input, "mouse.left");
    assert_ticks(input, use, "P");
    tp_set_context(input, menu, true);
    assert_ticks(input, use, "R");
    tp_set_context(input, menu, false);
    assert_ticks(input, use, "..");
    finish(input);
}

TEST(claim_takes_new_presses_and_swallows_no_release) {
    tp_input *input = clicking_input();
    tp_action move = VEC2(input, "move", .bindings = {{WASD}});
    down(input, "key.w");
    tp_tick(input);
    tp_claim(input, true, true);
    down(input, "key.d");
    assert_false(click_at(input, "mouse.left", 5, 5).click);
    tp_claim(input, false, false);
    tp_tick(input);
    assert_vec2(input, move, 0, 1);
    tp_claim(input, true, true);
    up(input, "key.w");
    assert_ticks(input, move, "R");
    finish(input);
}

TEST(bad_region_keeps_the_old_list) {
    tp_input *input = clicking_input();
    const tp_region bad[] = {{.rect = {NAN, 0, 1, 1}},
                             {.rect = {0, 0, -1, 1}},
                             {.view = TP_MAX_VIEWS},
                             {.control = tp_find_control("key.a", NULL)},
                             {.press = AXIS(input, "steer")}};
    tp_set_regions(input, &(tp_region){.rect = {0, 0, 50, 50}}, 1, NULL);
    tp_error error;
    for (int i = 0; i < 5; i++) {
        assert_false(tp_set_regions(input, &bad[i], 1, &error));
        assert_string_equal(error.place, "regions[0]");
    }
    assert_false(tp_set_regions(input, bad, TP_MAX_REGIONS + 1, &error));
    assert_int_equal(error.code, TP_ERROR_LIMIT);
    assert_false(click_at(input, "mouse.left", 5, 5).click);
    finish(input);
}

TEST(ui_and_the_world_each_gather_their_own_fraction_of_a_step) {
    tp_input *input = tp_input_create(NULL);
    tp_action next = BUTTON(input, "next", .bindings = {{.control = "mouse.wheel.up"}}), row = BUTTON(input, "row");
    tp_set_regions(input, &(tp_region){.rect = {0, 0, 100, 100}, .scroll_up = row}, 1, NULL);
    for (int turn = 0; turn < 4; turn++) {
        cursor(input, turn % 2 ? 400 : 50, 50);
        wheel(input, 0.5F);
        tp_tick(input);
        assert_int_equal(edge(input, row), "..PR"[turn]);
        assert_int_equal(edge(input, next), "...P"[turn]);
    }
    finish(input);
}

TEST(modal_screen_drops_the_pointers_presses_that_wait) {
    tp_input *input = tp_input_create(NULL);
    tp_action fire = BUTTON(input, "fire", .bindings = {{.control = "mouse.left"}});
    tp_action zoom = BUTTON(input, "zoom", .bindings = {{.control = "mouse.right"}});
    down(input, "mouse.right");
    tap(input, "mouse.left");
    tap(input, "mouse.left");
    down(input, "mouse.left");
    assert_ticks(input, fire, "P");
    tp_set_regions(input, &(tp_region){.modal = true}, 1, NULL);
    assert_ticks(input, fire, "R...");
    assert_int_equal(edge(input, zoom), 'H');
    finish(input);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(press_has_one_owner_until_it_is_released),
        cmocka_unit_test(region_is_hit_where_it_is_drawn_and_the_last_is_on_top),
        cmocka_unit_test(ui_takes_the_wheel_turned_over_it),
        cmocka_unit_test(modal_screen_hides_what_is_beneath_and_answers_elsewhere),
        cmocka_unit_test(only_a_moving_mouse_sends_a_hover_and_local_commands_stay_local),
        cmocka_unit_test(hint_obeys_its_actions_context),
        cmocka_unit_test(claim_takes_new_presses_and_swallows_no_release),
        cmocka_unit_test(bad_region_keeps_the_old_list),
        cmocka_unit_test(ui_and_the_world_each_gather_their_own_fraction_of_a_step),
        cmocka_unit_test(modal_screen_drops_the_pointers_presses_that_wait),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
