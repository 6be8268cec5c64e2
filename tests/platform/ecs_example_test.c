#include "fixture.h"

#include "world.h"

static tp_input *input;
static world game;
static const entity *const first = &game.entities[0];

static int set_up(void **state) {
    (void)state;
    input = tp_input_create(NULL);
    world_init(&game, input);
    return 0;
}

static int tear_down(void **state) {
    (void)state;
    world_destroy(&game);
    tp_input_destroy(input);
    return 0;
}

static void run(int ticks) {
    for (int i = 0; i < ticks; i++) {
        tp_tick(input);
        world_update(&game);
    }
}

static void set_button(uint8_t number, bool down, float x, float y) {
    tp_push(input, &(tp_event){.type = TP_EVENT_CURSOR, .cursor = {{x, y}}});
    tp_push(input, &(tp_event){.type = TP_EVENT_BUTTON, .button = {number, down}});
    run(1);
}

static void click(uint8_t number, float x, float y) {
    set_button(number, true, x, y);
    set_button(number, false, x, y);
}

TEST(entity_moves_towards_the_held_mouse_and_stops_there) {
    set_button(TP_MOUSE_LEFT, true, 200, 100);
    assert_pair(first->position, 200, 298);
    run(200);
    assert_pair(first->position, 200, 100);
}

TEST(wheel_scales_once_a_step) {
    tp_push(input, &(tp_event){.type = TP_EVENT_WHEEL, .wheel = {.y = 2}});
    run(5);
    assert_float_equal(first->scale, 1.25, 1e-6);
}

TEST(click_counts_on_release_and_only_over_the_entity) {
    set_button(TP_MOUSE_LEFT, true, 200, 300);
    assert_int_equal(first->colour, 0);
    set_button(TP_MOUSE_LEFT, false, 200, 300);
    assert_int_equal(first->colour, 1);
    set_button(TP_MOUSE_LEFT, true, 200, 300);
    set_button(TP_MOUSE_LEFT, false, 20, 20);
    assert_int_equal(first->colour, 1);
}

TEST(right_click_opens_a_menu_that_takes_the_next_click) {
    click(TP_MOUSE_RIGHT, 50, 50);
    assert_true(game.menu.open);
    click(TP_MOUSE_LEFT, 60, 60);
    assert_false(game.menu.open);
    assert_int_equal(first->colour, 1);

    click(TP_MOUSE_RIGHT, 50, 50);
    click(TP_MOUSE_LEFT, 200, 310);
    assert_false(game.menu.open);
    assert_int_equal(first->colour, 1);
    assert_pair(first->position, 200, 300);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RIGGED(entity_moves_towards_the_held_mouse_and_stops_there),
        RIGGED(wheel_scales_once_a_step),
        RIGGED(click_counts_on_release_and_only_over_the_entity),
        RIGGED(right_click_opens_a_menu_that_takes_the_next_click),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
