/* Menus are worked here as a player works them: by events, through a real input and its regions. */
#include "test.h"

#include <tickpoint/tickpoint.h>

enum { ENTER = 0x28, ESCAPE = 0x29, DOWN = 0x51, UP = 0x52 };

static tp_input *input;
static tp_menu_desc desc;
static tp_menu menu;
static tp_frame frame;

static tp_button_action add_key(const char *name, const char *key, bool local) {
    return tp_add_button(input, &(tp_action_desc){.name = name, .local = local, .bindings = {{.control = key}}});
}

static void open_menu(bool local, bool modeless) {
    tp_input_destroy(input);
    input = tp_input_create(&(tp_input_desc){.pointer = {.click = TP_CLICK_SELECT}});
    menu = (tp_menu){0};
    desc = (tp_menu_desc){.rows = 4, .modeless = modeless};
    desc.up = add_key("up", "key.arrow_up", local);
    desc.down = add_key("down", "key.arrow_down", local);
    desc.confirm = add_key("confirm", "key.enter", local);
    desc.cancel = add_key("cancel", "key.escape", local);
    desc.choose = tp_add_kind(input, "choose");
    desc.highlight = tp_add_kind(input, "highlight");
    tp_region regions[5] = {tp_menu_backdrop(&desc, (tp_rect){90, 90, 220, 220})};
    for (int row = 0; row < 4; row++) {
        regions[row + 1] = tp_menu_row(&desc, row, (tp_rect){100, 100 + 50 * (float)row, 200, 50});
    }
    assert_true(tp_set_regions(input, regions, 5, NULL));
    tp_tick(input);
}

static tp_menu_result tick(void) {
    frame = tp_tick(input);
    return tp_menu_step(&menu, desc.up.action.local ? tp_local_frame(input, 0) : &frame, &desc);
}

static tp_menu_result press(uint8_t usage) {
    tick();
    tp_push(input, &(tp_event){.type = TP_EVENT_KEY, .key = {.usage = usage, .down = true}});
    tp_push(input, &(tp_event){.type = TP_EVENT_KEY, .key = {.usage = usage}});
    return tick();
}

static void point_at_row(int row) {
    tp_push(input, &(tp_event){.type = TP_EVENT_CURSOR, .cursor = {.window = {200, 125 + 50 * (float)row}}});
}

static tp_menu_result click_row(int row, uint8_t button) {
    tick();
    point_at_row(row);
    tp_push(input, &(tp_event){.type = TP_EVENT_BUTTON, .button = {button, true}});
    tp_push(input, &(tp_event){.type = TP_EVENT_BUTTON, .button = {button, false}});
    return tick();
}

TEST(keys_step_wrap_confirm_and_cancel) {
    open_menu(false, false);
    assert_true(press(DOWN).moved);
    assert_int_equal(press(UP).row, 0);
    assert_int_equal(press(UP).row, 3);
    desc.no_wrap = true;
    assert_false(press(DOWN).moved);
    tp_menu_result result = press(ENTER);
    assert_true(result.chosen && result.row == 3 && !result.cancelled);
    assert_true(press(ESCAPE).cancelled);
}

TEST(hover_highlights_and_a_still_mouse_does_not_fight_the_keys) {
    open_menu(false, false);
    point_at_row(2);
    assert_int_equal(tick().row, 2);
    press(UP);
    for (int i = 0; i < 5; i++) assert_int_equal(tick().row, 1);
}

TEST(left_confirms_right_cancels_and_the_wheel_steps_in_either_frame) {
    for (int setting = 0; setting < 4; setting++) {
        open_menu(setting % 2, setting / 2);
        tp_menu_result result = click_row(2, TP_MOUSE_LEFT);
        assert_true(result.chosen && result.row == 2);
        assert_int_equal(frame.command.kind.hash == 0, setting % 2);
        assert_true(click_row(1, TP_MOUSE_RIGHT).cancelled);
        tick();
        int row = menu.row;
        tp_push(input, &(tp_event){.type = TP_EVENT_WHEEL, .wheel = {.y = -1}});
        assert_int_equal(tick().row, row + 1);
    }
}

TEST(menu_is_modal_unless_told_otherwise) {
    for (int modeless = 0; modeless < 2; modeless++) {
        open_menu(false, modeless);
        assert_false(click_row(8, TP_MOUSE_LEFT).chosen);
        assert_int_equal(frame.click, modeless);
    }
}

TEST(disabled_row_is_stepped_over_and_cannot_be_chosen) {
    open_menu(false, false);
    desc.disabled = (const bool[]){true, false, true, false};
    assert_int_equal(tick().row, 1);
    assert_int_equal(press(DOWN).row, 3);
    assert_false(click_row(2, TP_MOUSE_LEFT).chosen);
    desc.disabled = (const bool[]){true, true, true, true};
    assert_false(press(ENTER).chosen);
}

TEST(row_that_does_not_exist_is_never_chosen) {
    open_menu(false, false);
    tp_frame stale = {.command = {desc.choose, UINT32_MAX}};
    assert_false(tp_menu_step(&menu, &stale, &desc).chosen);
    menu.row = 9;
    assert_int_equal(tick().row, 3);
    desc.rows = 0;
    assert_false(press(ENTER).chosen);
    assert_int_equal(press(DOWN).row, 0);
}

TEST(key_confirms_the_row_that_was_lit_and_cancel_wins) {
    open_menu(false, false);
    tp_frame both = {.command = {desc.highlight, 2}};
    tp_frame_hold(&both, desc.confirm.action, true);
    assert_int_equal(tp_menu_step(&menu, &both, &desc).row, 0);
    tp_frame_hold(&both, desc.cancel.action, true);
    assert_false(tp_menu_step(&menu, &both, &desc).chosen);
    assert_false(tp_menu_step(&menu, &both, &(tp_menu_desc){.rows = 3}).moved);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(keys_step_wrap_confirm_and_cancel),
        cmocka_unit_test(hover_highlights_and_a_still_mouse_does_not_fight_the_keys),
        cmocka_unit_test(left_confirms_right_cancels_and_the_wheel_steps_in_either_frame),
        cmocka_unit_test(menu_is_modal_unless_told_otherwise),
        cmocka_unit_test(disabled_row_is_stepped_over_and_cannot_be_chosen),
        cmocka_unit_test(row_that_does_not_exist_is_never_chosen),
        cmocka_unit_test(key_confirms_the_row_that_was_lit_and_cancel_wins),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
