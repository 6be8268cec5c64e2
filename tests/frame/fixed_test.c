/* The fixed encoding, from an outbox to an inbox. */
#include "frame/random_frames.h"

#include <tickpoint/rollback.h>

typedef struct wire {
    tp_schema *schema;
    tp_outbox *outbox;
    tp_inbox inbox;
    uint8_t bytes[512]; /* the last that were sent */
} wire;

static wire wire_of(tp_schema *schema) {
    return (wire){schema, tp_outbox_create(schema, NULL, NULL)};
}

static void close_wire(wire *net) {
    tp_outbox_destroy(net->outbox);
    tp_schema_destroy(net->schema);
}

static tp_frame receive(wire *net) {
    memcpy(net->bytes, tp_outbox_peek(net->outbox), tp_fixed_size(net->schema));
    tp_outbox_pop(net->outbox);
    return tp_inbox_read(&net->inbox, net->schema, net->bytes);
}

static tp_frame send_over(wire *net, tp_frame frame) {
    tp_error error;
    if (!tp_outbox_add(net->outbox, &frame, &error)) fail_msg("%s", error.message);
    return receive(net);
}

/* A vector and six buttons. */
static tp_schema *pad_schema(int directions, int bits, int32_t default_x) {
    tp_schema *schema = tp_schema_create(NULL, NULL);
    tp_action_info move = {"move", TP_TYPE_VEC2, .default_value = {default_x}, .directions = directions, .bits = bits};
    assert_true(tp_schema_add_action(schema, &move, NULL).id);
    for (char name[] = "a"; *name <= 'f'; ++*name) add_action(schema, name, TP_TYPE_BUTTON);
    return schema;
}

/* A random frame, less what only a packed frame carries. */
static void change_fixed_frame(tp_random *random, const tp_schema *schema, tp_frame *frame, int32_t rarity) {
    tp_frame before = *frame;
    change_frame(random, schema, frame, rarity);
    tp_frame_follow(frame, &before);
    tp_frame_attach(frame, NULL, 0);
    if (frame->button) frame->button = (uint8_t)(1 + frame->button % 31);
    int32_t *flag = &frame->values[action_named(schema, "läuft").slot];
    *flag = *flag > 0 ? TP_VALUE_ONE : 0;
}

TEST(size_follows_from_the_map) {
    const int cases[][3] = {{8, 0, 2}, {4, 0, 2}, {0, 4, 2}, {0, 8, 3}, {0, 0, 8}};
    for (int i = 0; i < 5; i++) {
        tp_schema *schema = pad_schema(cases[i][0], cases[i][1], 0);
        assert_int_equal(tp_fixed_size(schema), cases[i][2]);
        tp_schema_destroy(schema);
    }
}

TEST(bytes_are_the_same_on_every_target) {
    wire net = wire_of(pad_schema(8, 0, 0));
    send_over(&net, (tp_frame){.held = {1 | 2 | 64}, .values = {724, -724}});
    assert_memory_equal(net.bytes, ((uint8_t[]){0x18, 0x02}), 2);
    close_wire(&net);
}

TEST(every_field_comes_back_and_a_repeat_is_the_prediction) {
    for (int full = 0; full < 2; full++) {
        wire net = wire_of(varied_schema(full));
        tp_random random = tp_random_start(1, 0);
        tp_frame frame = tp_schema_default_frame(net.schema);
        for (int i = 0; i < 1000; i++) {
            change_fixed_frame(&random, net.schema, &frame, i % 2 ? 4 : 1000);
            tp_frame got = send_over(&net, frame), guess = frame;
            assert_true(tp_same_frame(&got, &frame));
            tp_inbox guessing = net.inbox;
            for (int repeat = 0; repeat < 3; repeat++) {
                guess = tp_predict(net.schema, &guess);
                got = tp_inbox_read(&guessing, net.schema, net.bytes);
                assert_true(tp_same_frame(&got, &guess));
            }
        }
        close_wire(&net);
    }
}

TEST(zeros_are_a_player_at_rest_and_any_bytes_decode_safely) {
    tp_schema *schemas[] = {varied_schema(false), pad_schema(8, 0, 1024), pad_schema(0, 5, -1024), pad_schema(0, 0, 7)};
    tp_random random = tp_random_start(2, 0);
    for (int i = 0; i < 4; i++) {
        size_t size = tp_fixed_size(schemas[i]);
        uint8_t *bytes = test_calloc(size, 1);
        tp_inbox inbox = {0};
        tp_frame frame = tp_inbox_read(&inbox, schemas[i], bytes), rest = tp_schema_default_frame(schemas[i]);
        assert_true(tp_same_frame(&frame, &rest));
        for (int n = 0; n < 5000; n++) {
            for (size_t at = 0; at < size; at++) {
                bytes[at] = one_in(&random, 1 + n % 20) ? (uint8_t)tp_random_next(&random) : 0;
            }
            frame = tp_inbox_read(&inbox, schemas[i], bytes);
            assert_true(tp_check_frame(schemas[i], &frame, NULL));
            if (i == 1 || i == 2) assert_true(abs(frame.values[0]) <= TP_VALUE_ONE);
        }
        test_free(bytes);
        tp_schema_destroy(schemas[i]);
    }
}

TEST(directions_keep_cancelled_keys_long_diagonals_and_a_default) {
    wire net = wire_of(pad_schema(8, 0, 300));
    const int32_t cases[][3] = {{1, 0, 0}, {1, -1024, 1024}, {1, -724, 724}, {0, 0, 0}, {0, 300, 0}, {1, 0, -1024}};
    for (int i = 0; i < 6; i++) {
        tp_frame got =
            send_over(&net, (tp_frame){.held = {(uint64_t)cases[i][0]}, .values = {cases[i][1], cases[i][2]}});
        assert_true(got.held[0] == (uint64_t)cases[i][0] && got.values[0] == cases[i][1] &&
                    got.values[1] == cases[i][2]);
    }
    close_wire(&net);
}

static tp_frame stick_at(int32_t x) {
    return (tp_frame){.held = {x != 0}, .values = {x}};
}

TEST(analog_value_is_kept_within_a_level_and_exactly_at_rest_and_full_tilt) {
    for (int bits = 2; bits <= TP_MAX_BITS; bits++) {
        wire net = wire_of(pad_schema(0, bits, 0));
        for (int32_t i = -1024; i <= 3 * 1024; i++) {
            int32_t x = i <= 1024 ? i : 2048 - i, got = send_over(&net, stick_at(x)).values[0];
            assert_true(abs(got - x) <= (x % 1024 ? 1024 / ((1 << (bits - 1)) - 1) : 0));
        }
        close_wire(&net);
    }
}

TEST(jitter_within_a_level_changes_no_byte_wherever_it_lies) {
    enum { LEVEL = 1024 / 7 };
    tp_random random = tp_random_start(3, 0);
    for (int32_t low = -1024; low < 1024 - LEVEL; low += 13) {
        wire net = wire_of(pad_schema(0, 4, 0));
        send_over(&net, stick_at(low));
        send_over(&net, stick_at(low + LEVEL - 1));
        send_over(&net, stick_at(low));
        uint8_t settled[2] = {net.bytes[0], net.bytes[1]};
        for (int i = 0; i < 50; i++) {
            send_over(&net, stick_at(tp_random_between(&random, low, low + LEVEL - 1)));
            assert_memory_equal(net.bytes, settled, 2);
        }
        close_wire(&net);
    }
}

TEST(frame_that_does_not_fit_is_an_error_that_names_the_field) {
    const struct {
        int directions, bits;
        tp_frame frame;
        const char *field, *says;
    } cases[] = {
        {8, 0, {.held = {1}, .values = {512}}, "move", "`directions`"},
        {8, 0, {.values = {1024}}, "move", "`directions`"},
        {0, 4, {.held = {1}, .values = {0, 1025}}, "move", "-1 to 1"},
        {0, 4, {.held = {1}, .fleeting = 1, .values = {1024}}, "move", "motion"},
        {8, 0, {.has_point = true}, "point", "pointer"},
        {8, 0, {.click = true, .button = 1, .count = 1}, "click", "pointer"},
        {8, 0, {.drag = TP_DRAG_END, .button = 1, .count = 1}, "drag", "pointer"},
        {8, 0, {.attached_size = 1}, "attached", "tp_pack"},
        {8, 0, {.step_microseconds = 7000}, "step_microseconds", "tp_pack"},
        {8, 0, {.held = {128}}, "", "isn't declared"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        wire net = wire_of(pad_schema(cases[i].directions, cases[i].bits, 0));
        tp_error error;
        assert_true(tp_outbox_add(net.outbox, &(tp_frame){.held = {2}}, NULL));
        assert_false(tp_outbox_add(net.outbox, &cases[i].frame, &error));
        assert_string_equal(error.place, cases[i].field);
        assert_contains(error.message, cases[i].field);
        assert_contains(error.message, cases[i].says);
        assert_int_equal(receive(&net).held[0], 2);
        close_wire(&net);
    }
}

TEST(declaring_after_the_outbox_is_made_is_an_error) {
    wire net = wire_of(pad_schema(8, 0, 0));
    tp_schema_add_kind(net.schema, "taunt", NULL);
    tp_error error;
    assert_false(tp_outbox_add(net.outbox, &(tp_frame){0}, &error));
    assert_contains(error.message, "changed since");
    close_wire(&net);
}

TEST(precision_that_means_nothing_is_refused_and_the_rest_is_in_the_fingerprint) {
    const tp_action_info bad[] = {
        {"a", TP_TYPE_VEC2, .directions = 6},
        {"a", TP_TYPE_AXIS, .directions = 4},
        {"a", TP_TYPE_AXIS, .bits = 1},
        {"a", TP_TYPE_AXIS, .bits = 12},
        {"a", TP_TYPE_BUTTON, .bits = 4},
        {"a", TP_TYPE_VEC2, .directions = 8, .bits = 4},
        {"a", TP_TYPE_AXIS, .default_value = {2048}, .bits = 4},
    };
    tp_schema *schemas[] = {pad_schema(0, 0, 0), pad_schema(4, 0, 0), pad_schema(0, 4, 0)};
    for (size_t i = 0; i < sizeof bad / sizeof *bad; i++) {
        tp_error error;
        tp_action_info info = bad[i];
        info.name = "new";
        assert_false(tp_schema_add_action(schemas[0], &info, &error).id);
        assert_contains(error.message, info.bits ? "`bits`" : "`directions`");
    }
    for (int i = 0; i < 3; i++) {
        assert_int_not_equal(tp_schema_fingerprint(schemas[i]), tp_schema_fingerprint(schemas[(i + 1) % 3]));
    }
    for (int i = 0; i < 3; i++) tp_schema_destroy(schemas[i]);
}

/* What must never be lost or doubled. */
typedef struct totals {
    uint64_t order; /* a hash of every press, click and command, in turn, with the buttons that were held */
    int64_t releases, motion;
} totals;

static void add_to_totals(totals *sum, const tp_frame *frame, tp_action look) {
    uint64_t buttons = frame->held[0] & 2, was_held = frame->was_held[0] & 2;
    sum->releases += was_held && !buttons;
    if ((buttons && !was_held) || frame->click || frame->command.kind.hash) {
        sum->order = sum->order * 1000003 + buttons + frame->click + 4 * (uint64_t)frame->command.number + 1;
    }
    sum->motion += frame->values[look.slot];
}

TEST(stalls_lose_and_double_no_press_click_command_or_motion) {
    wire net = wire_of(varied_schema(false));
    tp_action look = action_named(net.schema, "look"), fire = action_named(net.schema, "fire");
    tp_random random = tp_random_start(4, 0);
    tp_frame frame = tp_schema_default_frame(net.schema), rest = frame;
    totals made = {0}, heard = {0};
    for (int tick = 0; tick < 20000; tick++) {
        tp_frame before = frame;
        frame = rest;
        tp_frame_follow(&frame, &before);
        if (tick < 19000) {
            bool moving = tick / 7 % 3 == 0;
            tp_frame_hold(&frame, fire, tp_action_held(&before, fire) != one_in(&random, 6));
            tp_frame_hold(&frame, look, moving);
            frame.fleeting = (uint64_t)moving << look.slot;
            frame.values[look.slot] = !moving ? 0 : one_in(&random, 9) ? TP_VALUE_MAX * TP_VALUE_ONE : 5;
            frame.click = one_in(&random, 12);
            frame.button = frame.count = frame.click;
            if (one_in(&random, 12)) frame.command = (tp_target){tp_kind_named("choose"), 3};
        }
        add_to_totals(&made, &frame, look);
        assert_true(tp_outbox_add(net.outbox, &frame, NULL));
        tp_outbox_peek(net.outbox);
        /* It stalls for a third of the time, and now and then takes two ticks at once. */
        for (int taken = tick % 90 < 30 ? 0 : 1 + one_in(&random, 20); taken > 0; taken--) {
            tp_frame got = receive(&net);
            add_to_totals(&heard, &got, look);
        }
    }
    assert_true(made.order == heard.order && made.releases == heard.releases);
    assert_true(made.motion == heard.motion && made.motion > 0);
    close_wire(&net);
}

TEST(backlog_keeps_each_direction_and_press_and_shares_ticks_where_it_can) {
    enum { STICK = 1, A = 2, B = 4, ONE = TP_VALUE_ONE, DIAGONAL = 724 };
    const tp_frame made[] = {
        {.held = {STICK}, .values = {0, -ONE}},
        {.held = {STICK}, .values = {DIAGONAL, -DIAGONAL}},
        {.held = {STICK}, .values = {ONE, 0}},
        {.held = {STICK | A}, .values = {ONE, 0}},
        {.held = {STICK}, .values = {ONE, 0}},
        {.held = {0}},
        {.held = {B}},
        {.held = {A | B}},
        {.held = {B}},
        {.held = {A | B}},
    };
    const int handed_over[] = {0, 1, 3, 6, 7, 8, 9};
    wire net = wire_of(pad_schema(8, 0, 0));
    for (size_t i = 0; i < 3 * sizeof made / sizeof *made; i++)
        assert_true(tp_outbox_add(net.outbox, &made[i / 3], NULL));
    for (size_t i = 0; i < sizeof handed_over / sizeof *handed_over; i++) {
        tp_frame got = receive(&net);
        assert_int_equal(got.held[0], made[handed_over[i]].held[0]);
        assert_memory_equal(got.values, made[handed_over[i]].values, sizeof got.values);
    }
    close_wire(&net);
}

TEST(quiet_stall_leaves_no_lag_and_a_full_outbox_says_so) {
    wire net = wire_of(pad_schema(8, 0, 0));
    for (int i = 0; i < 5000; i++) {
        assert_true(tp_outbox_add(net.outbox, &(tp_frame){0}, NULL));
        tp_outbox_peek(net.outbox);
    }
    receive(&net);
    assert_int_equal(send_over(&net, (tp_frame){.held = {2}}).held[0], 2);

    tp_error error;
    for (uint64_t i = 0; i <= TP_MAX_WAITING_FRAMES; i++) {
        assert_int_equal(tp_outbox_add(net.outbox, &(tp_frame){.held = {i % 2 * 2}}, &error),
                         i < TP_MAX_WAITING_FRAMES);
    }
    assert_contains(error.message, "limit of 1024 frames");
    for (uint64_t i = 0; i < TP_MAX_WAITING_FRAMES; i++) assert_int_equal(receive(&net).held[0], i % 2 * 2);
    close_wire(&net);
}

TEST(only_creating_allocates_and_it_may_fail) {
    tp_schema *schema = pad_schema(8, 0, 0);
    test_heap heap = {.fail_at = 1};
    tp_allocator allocator = test_allocator(&heap);
    tp_error error;
    assert_null(tp_outbox_create(schema, &allocator, &error));
    assert_int_equal(error.code, TP_ERROR_MEMORY);
    wire net = {schema, tp_outbox_create(schema, &allocator, NULL)};
    send_over(&net, (tp_frame){.held = {2}});
    close_wire(&net);
    assert_true(heap.calls == 2 && heap.live == 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(size_follows_from_the_map),
        cmocka_unit_test(bytes_are_the_same_on_every_target),
        cmocka_unit_test(every_field_comes_back_and_a_repeat_is_the_prediction),
        cmocka_unit_test(zeros_are_a_player_at_rest_and_any_bytes_decode_safely),
        cmocka_unit_test(directions_keep_cancelled_keys_long_diagonals_and_a_default),
        cmocka_unit_test(analog_value_is_kept_within_a_level_and_exactly_at_rest_and_full_tilt),
        cmocka_unit_test(jitter_within_a_level_changes_no_byte_wherever_it_lies),
        cmocka_unit_test(frame_that_does_not_fit_is_an_error_that_names_the_field),
        cmocka_unit_test(declaring_after_the_outbox_is_made_is_an_error),
        cmocka_unit_test(precision_that_means_nothing_is_refused_and_the_rest_is_in_the_fingerprint),
        cmocka_unit_test(stalls_lose_and_double_no_press_click_command_or_motion),
        cmocka_unit_test(backlog_keeps_each_direction_and_press_and_shares_ticks_where_it_can),
        cmocka_unit_test(quiet_stall_leaves_no_lag_and_a_full_outbox_says_so),
        cmocka_unit_test(only_creating_allocates_and_it_may_fail),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
