#include "frame/random_frames.h"

static void check_round_trips(bool full) {
    tp_schema *schema = varied_schema(full);
    tp_random random = tp_random_start(1, full);
    tp_frame frame = tp_schema_default_frame(schema), agreed = frame;
    for (int i = 0; i < 1500; i++) {
        change_frame(&random, schema, &frame, 1 + i % 20);
        const tp_frame *base = i % 3 ? &agreed : NULL;
        uint8_t bytes[TP_MAX_PACKED + 1] = {0};
        size_t size = tp_pack(schema, &frame, base, bytes);
        assert_in_range(size, 1, TP_MAX_PACKED);
        tp_frame unpacked;
        assert_int_equal(tp_unpack(schema, &unpacked, base, bytes, size + 1, NULL), size);
        assert_memory_equal(&unpacked, &frame, sizeof frame);
        if (one_in(&random, 3)) agreed = frame;
    }
    tp_schema_destroy(schema);
}

TEST(any_frame_comes_back_against_any_base_or_none) {
    check_round_trips(false);
    check_round_trips(true);
}

static tp_frame walking_click(const tp_schema *schema) {
    tp_frame frame = tp_schema_default_frame(schema);
    tp_frame_hold(&frame, action_named(schema, "move"), true);
    frame.values[1] = TP_VALUE_ONE;
    frame.has_point = frame.click = true;
    frame.point = tp_to_point(3.5, -2);
    frame.button = frame.count = 1;
    frame.target = tp_parse_target(schema, "villager.2", NULL);
    return frame;
}

TEST(packed_bytes_are_the_same_on_every_target) {
    tp_schema *schema = varied_schema(false);
    tp_frame frame = walking_click(schema);
    uint8_t bytes[TP_MAX_PACKED];
    const uint8_t expected[] = {0x2f, 0x01, 0x01, 0x02, 0x80, 0x10, 0xc0, 0x03, 0xff, 0x01, 1, 1, 1, 3, 2};
    assert_int_equal(tp_pack(schema, &frame, NULL, bytes), sizeof expected);
    assert_memory_equal(bytes, expected, sizeof expected);
    tp_schema_destroy(schema);
}

TEST(small_changes_take_a_few_bytes) {
    tp_schema *schema = varied_schema(false);
    tp_frame base = walking_click(schema), frame = tp_predict(schema, &base);
    uint8_t bytes[TP_MAX_PACKED];
    assert_int_equal(tp_pack(schema, &frame, &base, bytes), 1);
    tp_frame_hold(&frame, action_named(schema, "fire"), true);
    assert_int_equal(tp_pack(schema, &frame, &base, bytes), 2);
    frame.point.x += 40;
    assert_int_equal(tp_pack(schema, &frame, &base, bytes), 4);
    tp_schema_destroy(schema);
}

TEST(order_of_declaring_kinds_changes_no_byte) {
    tp_schema *one = tp_schema_create(NULL, NULL), *other = tp_schema_create(NULL, NULL);
    const char *kinds[] = {"crate", "villager", "choose", "prop:berry"};
    for (int i = 0; i < 4; i++) {
        tp_schema_add_kind(one, kinds[i], NULL);
        tp_schema_add_kind(other, kinds[3 - i], NULL);
    }
    for (int i = 0; i < 4; i++) {
        tp_frame frame = {.hover = {tp_kind_named(kinds[i]), 9}}, unpacked;
        uint8_t bytes[TP_MAX_PACKED];
        assert_true(tp_unpack(other, &unpacked, NULL, bytes, tp_pack(one, &frame, NULL, bytes), NULL));
        assert_true(tp_same_frame(&unpacked, &frame));
    }
    tp_schema_destroy(one);
    tp_schema_destroy(other);
}

TEST(cut_bytes_are_refused_and_change_nothing) {
    tp_schema *schema = varied_schema(false);
    tp_frame frame = walking_click(schema), kept = {.absent = true}, unpacked = kept;
    uint8_t bytes[TP_MAX_PACKED];
    size_t size = tp_pack(schema, &frame, NULL, bytes);
    for (size_t cut = 0; cut < size; cut++) {
        tp_error error;
        assert_int_equal(tp_unpack(schema, &unpacked, NULL, bytes, cut, &error), 0);
        assert_contains(error.message, "cut short");
        assert_true(tp_same_frame(&unpacked, &kept));
    }
    tp_schema_destroy(schema);
}

TEST(any_bytes_are_refused_or_give_a_sound_frame) {
    tp_schema *schema = varied_schema(false);
    tp_random random = tp_random_start(2, 0);
    int refused = 0;
    for (int i = 0; i < 20000; i++) {
        uint8_t bytes[40];
        for (size_t n = 0; n < sizeof bytes; n++) {
            bytes[n] = (uint8_t)(i % 100 ? tp_random_next(&random) >> (24 + i % 7) : 0xff);
        }
        tp_frame frame = tp_schema_default_frame(schema);
        refused += !tp_unpack(schema, &frame, &frame, bytes, sizeof bytes, NULL);
        assert_true(tp_check_frame(schema, &frame, NULL));
    }
    assert_in_range(refused, 1000, 19000);
    tp_schema_destroy(schema);
}

TEST(frame_that_no_tick_could_make_is_refused) {
    tp_schema *schema = varied_schema(false);
    const tp_target stranger = {tp_kind_named("stranger"), 1};
    const struct {
        tp_frame frame;
        const char *says;
    } cases[] = {
        {{.held = {1 << 7}}, "action that isn't declared"},
        {{.was_held = {0, 0, 0, 1}}, "action that isn't declared"},
        {{.values = {TP_VALUE_MAX * TP_VALUE_ONE + 1}}, "value out of range"},
        {{.values = {[15] = 1}}, "value out of range"},
        {{.fleeting = 2}, "fleeting"},
        {{.local = true}, "local"},
        {{.point = {1, 0}}, "point"},
        {{.has_point = true, .point = {0, INT32_MIN}}, "point"},
        {{.drag = 5}, "phase"},
        {{.drag_from = {1, 1}}, "drag_from"},
        {{.modifiers = 16}, "unknown modifier"},
        {{.click = true}, "without a button"},
        {{.count = 1}, "without a click"},
        {{.click = true, .button = 1, .count = 1, .target = stranger}, "target whose kind"},
        {{.hover = stranger}, "hovers"},
        {{.command = {.number = 1}}, "command"},
        {{.attached_size = 257}, "limit of 256"},
        {{.attached = {1}}, "past those attached"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        tp_error error;
        uint8_t bytes[TP_MAX_PACKED];
        assert_false(tp_check_frame(schema, &cases[i].frame, &error));
        assert_contains(error.message, cases[i].says);
        assert_int_equal(tp_pack(schema, &cases[i].frame, NULL, bytes), 0);
    }
    tp_schema_destroy(schema);
}

TEST(prediction_keeps_what_is_held_and_repeats_nothing) {
    tp_schema *schema = varied_schema(false);
    tp_action move = action_named(schema, "move"), look = action_named(schema, "look");
    tp_frame frame = walking_click(schema);
    tp_frame_hold(&frame, look, true);
    frame.values[look.slot + 1] = 5000;
    frame.fleeting = (uint64_t)1 << look.slot;
    frame.hover = frame.command = frame.target;
    tp_frame_attach(&frame, "abc", 3);

    tp_frame guess = tp_predict(schema, &frame), expected = tp_schema_default_frame(schema);
    tp_frame_hold(&expected, move, true);
    tp_frame_follow(&expected, &frame);
    expected.values[1] = TP_VALUE_ONE;
    expected.has_point = true;
    expected.point = frame.point;
    expected.hover = frame.hover;
    assert_memory_equal(&guess, &expected, sizeof guess);
    assert_false(tp_action_pressed(&guess, move));
    assert_true(tp_action_released(&guess, look));
    tp_schema_destroy(schema);
}

TEST(predicted_drag_goes_on_and_ends_once) {
    tp_schema *schema = varied_schema(false);
    tp_schema_set_pointer(schema, &(tp_pointer_desc){.drag = true});
    tp_frame frame = walking_click(schema);
    frame.click = false;
    frame.drag = TP_DRAG_BEGIN;
    frame.hover = frame.target;
    tp_frame guess = tp_predict(schema, &frame);
    assert_int_equal(guess.drag, TP_DRAG_MOVE);
    assert_true(guess.has_point && tp_same_target(guess.target, frame.target));
    frame.drag = TP_DRAG_END;
    guess = tp_predict(schema, &frame);
    assert_false(guess.drag || guess.has_point || guess.hover.kind.hash);
    assert_true(tp_check_frame(schema, &guess, NULL));
    tp_schema_destroy(schema);
}

TEST(edges_follow_from_the_frame_before_after_a_wrong_guess) {
    tp_schema *schema = varied_schema(false);
    tp_button_action fire = {action_named(schema, "fire")};
    tp_frame known = tp_schema_default_frame(schema), late = known;
    tp_frame_hold(&known, fire.action, true);
    tp_frame guess = tp_predict(schema, &known);
    assert_false(tp_released(&late, fire));
    tp_frame_follow(&late, &guess);
    assert_true(tp_released(&late, fire));
    tp_schema_destroy(schema);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_frame_comes_back_against_any_base_or_none),
        cmocka_unit_test(packed_bytes_are_the_same_on_every_target),
        cmocka_unit_test(small_changes_take_a_few_bytes),
        cmocka_unit_test(order_of_declaring_kinds_changes_no_byte),
        cmocka_unit_test(cut_bytes_are_refused_and_change_nothing),
        cmocka_unit_test(any_bytes_are_refused_or_give_a_sound_frame),
        cmocka_unit_test(frame_that_no_tick_could_make_is_refused),
        cmocka_unit_test(prediction_keeps_what_is_held_and_repeats_nothing),
        cmocka_unit_test(predicted_drag_goes_on_and_ends_once),
        cmocka_unit_test(edges_follow_from_the_frame_before_after_a_wrong_guess),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
