#include "rig.h"

/* A second binding that is never touched keeps an action off the fast path, and changes nothing else. */
static tp_input *input_with(tp_binding unused_button, tp_binding unused_axis, tp_binding unused_vector) {
    tp_input *input = tp_input_create(NULL);
    CONTEXT(input, "menu");
    BUTTON(input, "jump", .bindings = {{.control = "key.w"}, {.control = "key.shift"}, unused_button});
    AXIS(input, "steer", .bindings = {{.negative = "key.a", .positive = "key.d", .scale = {-0.3F}}, unused_axis});
    AXIS(input, "turn", .bindings = {{.control = "mouse.motion.y", .scale = {7}, .per_second = true}, unused_axis});
    VEC2(input, "move", .bindings = {{WASD, .scale = {3, -90000}}, unused_vector});
    VEC2(input, "shove", .bindings = {{WASD, .long_diagonal = true}, unused_vector});
    VEC2(input, "look", .bindings = {{.control = "mouse.motion", .scale = {0.0003F, 900}}, unused_vector});
    AXIS(input, "slide", .context = "menu", .bindings = {{.control = "mouse.motion.x"}, unused_axis});
    BUTTON(input, "back", .context = "menu", .bindings = {{.control = "key.s"}, unused_button});
    return input;
}

static void play(tp_input *input, tp_random *random) {
    const char *const keys[] = {"key.w", "key.a", "key.s", "key.d", "key.shift_left", "key.shift_right"};
    for (int n = tp_random_between(random, -2, 5); n > 0; n--) {
        const char *key = keys[tp_random_between(random, 0, 5)];
        set(input, key, (float)tp_random_between(random, 0, 1));
        float moved = (float)tp_random_between(random, -20, 20);
        if (n % 2) motion(input, moved, -moved);
    }
    if (!tp_random_between(random, 0, 20)) tp_set_context(input, (tp_context){2}, tp_random_between(random, 0, 1));
}

TEST(fast_path_gives_the_same_frames_as_the_four_stages) {
    const tp_binding none = {0};
    tp_input *fast = input_with(none, none, none);
    tp_input *full = input_with((tp_binding){.control = "pad.a", .hold = 9},
                                (tp_binding){.control = "pad.trigger_left"}, (tp_binding){.control = "pad.stick_left"});
    tp_random for_fast = tp_random_start(1, 0), for_full = for_fast;
    for (int tick = 0; tick < 20000; tick++) {
        play(fast, &for_fast);
        play(full, &for_full);
        tp_frame a = tp_tick(fast), b = tp_tick(full);
        assert_memory_equal(&a, &b, sizeof a);
    }
    finish(fast);
    finish(full);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(fast_path_gives_the_same_frames_as_the_four_stages),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
