#include "fixture.h"

typedef struct player {
    char before;
    tp_mouse_component mouse;
    double after;
} player;

static tp_input *input;
static tp_mouse_system mouse_system;

static int set_up(void **state) {
    (void)state;
    input = tp_input_create(NULL);
    tp_mouse_system_init(&mouse_system, input);
    tp_push(input, &(tp_event){.type = TP_EVENT_CURSOR, .cursor = {{10, 20}, {110, 220}}});
    tp_push(input, &(tp_event){.type = TP_EVENT_BUTTON, .button = {TP_MOUSE_RIGHT, true}});
    tp_push(input, &(tp_event){.type = TP_EVENT_WHEEL, .wheel = {1, -2, 3}});
    tp_tick(input);
    return 0;
}

static int tear_down(void **state) {
    (void)state;
    tp_mouse_system_destroy(&mouse_system);
    tp_input_destroy(input);
    return 0;
}

TEST(system_starts_named_first_and_enabled) {
    assert_string_equal(mouse_system.name, "mouse");
    assert_int_equal(mouse_system.priority, 1);
    assert_true(mouse_system.enabled);
}

TEST(every_component_is_filled_and_nothing_between) {
    player players[3] = {{.before = 'a', .after = 1}, {.before = 'a', .after = 1}, {.before = 'a', .after = 1}};
    tp_mouse_system_update(&mouse_system, &players[0].mouse, 3, sizeof players[0]);
    for (int i = 0; i < 3; i++) {
        const tp_mouse_component *mouse = &players[i].mouse;
        assert_pair(mouse->window, 10, 20);
        assert_pair(mouse->desktop, 110, 220);
        assert_true(!mouse->left && mouse->right && !mouse->middle);
        assert_true(mouse->wheel.x == 1 && mouse->wheel.y == -2 && mouse->wheel.z == 3);
        assert_true(players[i].before == 'a' && players[i].after == 1);
    }
}

TEST(wheel_lasts_the_whole_tick_and_is_zero_in_the_next) {
    tp_mouse_component mice[2];
    tp_mouse_system_update(&mouse_system, NULL, 0, 0);
    tp_mouse_system_update(&mouse_system, mice, 2, 0);
    assert_true(mice[1].wheel.y == -2);
    tp_tick(input);
    tp_mouse_system_update(&mouse_system, mice, 2, 0);
    assert_true(mice[1].wheel.x == 0 && mice[1].wheel.y == 0 && mice[1].wheel.z == 0 && mice[1].right);
}

TEST(disabled_or_destroyed_system_writes_nothing) {
    tp_mouse_component mouse = {0};
    mouse_system.enabled = false;
    tp_mouse_system_update(&mouse_system, &mouse, 1, 0);
    tp_mouse_system_destroy(&mouse_system);
    mouse_system.enabled = true;
    tp_mouse_system_update(&mouse_system, &mouse, 1, 0);
    assert_false(mouse.right);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RIGGED(system_starts_named_first_and_enabled),
        RIGGED(every_component_is_filled_and_nothing_between),
        RIGGED(wheel_lasts_the_whole_tick_and_is_zero_in_the_next),
        RIGGED(disabled_or_destroyed_system_writes_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
