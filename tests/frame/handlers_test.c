#include "test.h"

#include <tickpoint/history.h>

static const tp_action jump = {1, TP_NO_SLOT, 0}, duck = {2, TP_NO_SLOT, 0}, local_pause = {1, TP_NO_SLOT, 1};

typedef struct listener {
    char letter; /* written for a press; its capital is a release */
    char *heard;
    tp_handlers *handlers;
    tp_subscription ends[2];
    struct listener *invites;
} listener;

static tp_subscription listen_to(listener *who, tp_action action);

static void hear(void *user, tp_action action, const tp_frame *frame) {
    listener *who = user;
    who->heard[strlen(who->heard)] = (char)(tp_action_held(frame, action) ? who->letter : who->letter - 'a' + 'A');
    for (int i = 0; i < 2; i++) tp_unsubscribe(who->handlers, who->ends[i]);
    if (who->invites) listen_to(who->invites, action);
    who->invites = NULL;
}

static tp_subscription listen_to(listener *who, tp_action action) {
    return tp_subscribe(who->handlers, &(tp_handler_desc){action, hear, hear, who}, NULL);
}

TEST(releases_come_before_presses_in_the_order_of_subscribing) {
    char heard[16] = "";
    tp_handlers *handlers = tp_handlers_create(NULL, NULL);
    listener a = {'a', heard, handlers}, b = {'b', heard, handlers}, c = {'c', heard, handlers};
    listen_to(&a, jump);
    listen_to(&b, duck);
    tp_subscription last = listen_to(&c, jump);
    tp_subscribe(handlers, &(tp_handler_desc){.action = duck, .pressed = hear, .user = &a}, NULL);
    tp_frame frame = {.held = {1}, .was_held = {2}};
    tp_dispatch(handlers, &frame);
    assert_string_equal(heard, "Bac");
    tp_frame_follow(&frame, &frame);
    tp_dispatch(handlers, &frame);
    tp_unsubscribe(handlers, last);
    tp_unsubscribe(handlers, last);
    tp_dispatch(handlers, &(tp_frame){.was_held = {1}});
    assert_string_equal(heard, "BacA");
    tp_handlers_destroy(handlers);
}

TEST(handler_may_subscribe_and_unsubscribe) {
    char heard[16] = "";
    tp_handlers *handlers = tp_handlers_create(NULL, NULL);
    listener all[5];
    tp_subscription subscriptions[4];
    for (int i = 0; i < 5; i++) all[i] = (listener){(char)('a' + i), heard, handlers};
    for (int i = 0; i < 4; i++) subscriptions[i] = listen_to(&all[i], jump);
    all[0].ends[0] = subscriptions[0];
    all[0].ends[1] = subscriptions[2];
    all[1].invites = &all[4];
    for (int i = 0; i < 2; i++) tp_dispatch(handlers, &(tp_frame){.held = {1}});
    assert_string_equal(heard, "abdbde");
    tp_handlers_destroy(handlers);
}

TEST(local_actions_answer_only_to_local_frames) {
    char heard[16] = "";
    tp_handlers *handlers = tp_handlers_create(NULL, NULL);
    listener j = {'j', heard, handlers}, p = {'p', heard, handlers};
    listen_to(&j, jump);
    listen_to(&p, local_pause);
    tp_dispatch(handlers, &(tp_frame){.held = {1}, .local = true});
    tp_dispatch(handlers, &(tp_frame){.held = {1}});
    assert_string_equal(heard, "pj");
    tp_handlers_destroy(handlers);
}

TEST(any_allocation_may_fail_and_dispatch_makes_none) {
    for (long fail_at = 1; fail_at <= 3; fail_at++) {
        char heard[16] = "";
        test_heap heap = {.fail_at = fail_at};
        tp_allocator allocator = test_allocator(&heap);
        listener a = {'a', heard, tp_handlers_create(&allocator, NULL)};
        assert_int_equal(a.handlers == NULL, fail_at == 1);
        for (int i = 0; a.handlers && i < 3; i++) listen_to(&a, jump);
        long calls = heap.calls;
        if (a.handlers) tp_dispatch(a.handlers, &(tp_frame){.held = {1}});
        assert_string_equal(heard, a.handlers ? "aa" : "");
        assert_int_equal(heap.calls, calls);
        tp_handlers_destroy(a.handlers);
        assert_int_equal(heap.live, 0);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(releases_come_before_presses_in_the_order_of_subscribing),
        cmocka_unit_test(handler_may_subscribe_and_unsubscribe),
        cmocka_unit_test(local_actions_answer_only_to_local_frames),
        cmocka_unit_test(any_allocation_may_fail_and_dispatch_makes_none),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
