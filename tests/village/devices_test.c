/* The village played through its input map, from the events of devices. */
#include "table.h"

static void tick(table *at) {
    play_frame(at, tp_tick(at->input));
    follow_screen(at->input, &at->game);
}

static void tap_and_tick(table *at, const char *control) {
    tap(at->input, control);
    tick(at);
    tick(at);
}

typedef struct layout {
    const char *up, *down, *left, *right, *use, *basket, *back;
} layout;

static void steer(table *at, const layout *keys, tp_ivec2 way) {
    set(at->input, keys->left, way.x < -2 ? 1 : 0);
    set(at->input, keys->right, way.x > 2 ? 1 : 0);
    set(at->input, keys->up, way.y < -2 ? 1 : 0);
    set(at->input, keys->down, way.y > 2 ? 1 : 0);
    tick(at);
}

/* Follows the router's cells with four controls until the thing can be used, or else to the clearing. */
static void walk_to(table *at, const layout *keys, tp_target thing) {
    tp_world world = village_world(&at->game);
    tp_point corner = {0};
    for (int ticks = 0; ticks < 3600; ticks++) {
        tp_point from = hero(at)->at;
        tp_point to = clearing;
        bool found = tp_locate(&world, thing, &to);
        if (found ? tp_may_use(&world, (tp_target){0}, thing) == TP_USE_NOW : at->game.state.screen == SCREEN_END) {
            steer(at, keys, (tp_ivec2){0});
            return;
        }
        if (ticks == 0 || tp_within(from, corner, 6)) {
            tp_waypoints way = tp_world_route(&world, from, to);
            corner = way.points[way.count > 1 && tp_within(from, way.points[0], 6)];
        }
        steer(at, keys, tp_offset(from, tp_within(from, to, 3 * TP_POINT_ONE / 2) ? to : corner));
    }
    fail_msg("the walk to thing %u is stuck at %d, %d", thing.number, hero(at)->at.x, hero(at)->at.y);
}

static void use(table *at, const layout *keys, tp_target thing, int presses) {
    walk_to(at, keys, thing);
    for (int i = 0; i < presses; i++) tap_and_tick(at, keys->use);
}

static void assert_finishes_with(const layout *keys) {
    table at;
    set_table(&at);
    plug(at.input, PAD);
    tap_and_tick(&at, keys->use);
    use(&at, keys, body_target(&at.game, BAKER), 3);
    for (uint32_t bush = 0; bush < TART_BERRIES; bush++) use(&at, keys, (tp_target){at.game.actions.berry, bush}, 1);
    tap_and_tick(&at, keys->basket);
    tap_and_tick(&at, keys->use);
    tap_and_tick(&at, keys->back);
    use(&at, keys, body_target(&at.game, WARDEN), 3);
    walk_to(&at, keys, (tp_target){0});
    assert_true(story_has(&at.game.state.now, REACHED_CLEARING));
    clear_table(&at);
}

TEST(keys_alone_finish_the_opening) {
    assert_finishes_with(&(layout){"key.w", "key.s", "key.a", "key.d", "key.e", "key.b", "key.escape"});
}

TEST(pad_alone_finishes_the_opening) {
    assert_finishes_with(
        &(layout){"pad.dpad_up", "pad.dpad_down", "pad.dpad_left", "pad.dpad_right", "pad.a", "pad.y", "pad.b"});
}

TEST(run_that_never_clicks_is_the_same_with_the_pointer_on_and_off) {
    static const char *const keys[] = {"key.w", "key.a", "key.s", "key.d", "key.e", "key.space", "key.b"};
    table on;
    table off;
    set_table(&on);
    set_table(&off);
    tp_set_pointer(on.input, &(tp_pointer_desc){.click = TP_CLICK_USE, .hover = true, .aim = true});
    tp_set_pointer(off.input, &(tp_pointer_desc){0});
    tp_things *things = tp_things_create(NULL, NULL);
    tp_thing baker = {.target = body_target(&on.game, BAKER)};
    baker.solid = (tp_solid){.type = TP_SOLID_SPHERE, .radius = 3};
    assert_true(tp_things_put(things, &baker, NULL));
    tp_view view = {.camera = {.type = TP_CAMERA_PERSPECTIVE, .eye = {0, 10, 10}}};
    assert_true(tp_set_view(on.input, 0, &view, &(tp_scene){.things = things}, NULL));

    tp_random random = tp_random_start(9, 0);
    int hovers = 0;
    for (int ticks = 0; ticks < 3600; ticks++) {
        const char *key = keys[tp_random_between(&random, 0, 6)];
        float value = (float)tp_random_between(&random, 0, 1);
        tp_vec2 pixel = {(float)tp_random_between(&random, 0, 799), (float)tp_random_between(&random, 0, 599)};
        for (int i = 0; i < 2; i++) {
            table *at = i ? &on : &off;
            set(at->input, key, value);
            cursor(at->input, pixel.x, pixel.y);
            tick(at);
        }
        hovers += on.last.hover.kind.hash != 0;
        assert_memory_equal(&on.game.state, &off.game.state, sizeof on.game.state);
    }
    assert_true(hovers > 100 && on.game.state.now.ticks > 100);
    clear_table(&on);
    clear_table(&off);
    tp_things_destroy(things);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(keys_alone_finish_the_opening),
        cmocka_unit_test(pad_alone_finishes_the_opening),
        cmocka_unit_test(run_that_never_clicks_is_the_same_with_the_pointer_on_and_off),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
