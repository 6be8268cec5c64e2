#include "rig.h"

#include <pthread.h>
#include <sched.h>
#include <stdatomic.h>

enum { TAPS = 2000, MOVES_A_TAP = 50 };

typedef struct shared {
    tp_input *input;
    atomic_int clicks_seen;
    bool saw_request;
} shared;

/* It stays within the four presses that may wait, so none may be lost. */
static void *push_from_the_window(void *user) {
    shared *both = user;
    for (int i = 0; i < TAPS; i++) {
        while (i - atomic_load(&both->clicks_seen) >= 3) sched_yield();
        for (int move = 0; move < MOVES_A_TAP; move++) {
            motion(both->input, 1, 0);
            cursor(both->input, (float)(i % 700), (float)move);
        }
        tp_push(both->input, &(tp_event){.type = TP_EVENT_BUTTON, .button = {TP_MOUSE_LEFT, true}});
        tp_push(both->input, &(tp_event){.type = TP_EVENT_BUTTON, .button = {TP_MOUSE_LEFT, false}});
        both->saw_request |= tp_get_requests(both->input).lock == TP_LOCK_CONFINED;
    }
    return NULL;
}

TEST(one_thread_pushes_while_another_ticks) {
    shared both = {.input = INPUT(.pointer = {.click = TP_CLICK_SELECT})};
    tp_action look = AXIS(both.input, "look", .bindings = {{.control = "mouse.motion.x"}});
    pthread_t window;
    assert_int_equal(pthread_create(&window, NULL, push_from_the_window, &both), 0);
    int64_t moved = 0;
    int misplaced = 0;
    for (int clicks = 0; clicks < TAPS;) {
        tp_request_lock(both.input, TP_LOCK_CONFINED);
        tp_frame frame = tp_tick(both.input);
        moved += frame.values[look.slot];
        if (!frame.click && !tp_action_held(&frame, look)) sched_yield();
        if (!frame.click) continue;
        misplaced += frame.point.x != clicks % 700 * TP_POINT_ONE || frame.point.y != (MOVES_A_TAP - 1) * TP_POINT_ONE;
        atomic_store(&both.clicks_seen, ++clicks);
    }
    assert_int_equal(pthread_join(window, NULL), 0);
    assert_int_equal(misplaced, 0);
    assert_int_equal(moved, (int64_t)TAPS * MOVES_A_TAP * TP_VALUE_ONE);
    assert_true(both.saw_request);
    finish(both.input);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(one_thread_pushes_while_another_ticks),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
