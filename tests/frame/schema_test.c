#include "test.h"

#include <stdio.h>

#include <tickpoint/schema.h>

static tp_schema *schema_with_kinds(const char *first, const char *second) {
    tp_schema *schema = tp_schema_create(NULL, NULL);
    assert_true(tp_schema_add_kind(schema, first, NULL).hash);
    assert_true(tp_schema_add_kind(schema, second, NULL).hash);
    return schema;
}

static tp_action add(tp_schema *schema, const char *name, tp_type type, tp_error *error) {
    return tp_schema_add_action(schema, &(tp_action_info){.name = name, .type = type}, error);
}

TEST(target_bytes_do_not_depend_on_the_order_of_kinds) {
    tp_schema *a = schema_with_kinds("villager", "prop:berry"), *b = schema_with_kinds("prop:berry", "villager");
    tp_target berry = tp_parse_target(a, " Prop:Berry.17 ", NULL);
    assert_true(tp_same_target(berry, tp_parse_target(b, "prop:berry.17", NULL)));
    assert_int_equal(tp_schema_fingerprint(a), tp_schema_fingerprint(b));
    char name[TP_TARGET_NAME_SIZE];
    assert_true(tp_format_target(b, berry, name));
    assert_string_equal(name, "prop:berry.17");
    assert_false(tp_format_target(b, (tp_target){tp_kind_named("wolf"), 1}, name));
    tp_schema_destroy(a);
    tp_schema_destroy(b);
}

TEST(bad_target_or_kind_says_why) {
    tp_schema *schema = schema_with_kinds("villager", "crate");
    tp_error error;
    assert_false(tp_parse_target(schema, "vilager.2", &error).kind.hash);
    assert_string_equal(error.message, "unknown kind \"vilager\"; did you mean \"villager\"?");
    assert_false(tp_parse_target(schema, "crate.4294967296", &error).kind.hash);
    assert_contains(error.message, "whole number");
    assert_false(tp_schema_add_kind(schema, "CRATE", &error).hash);
    assert_contains(error.message, "already");
    assert_false(tp_schema_add_kind(schema, "a.b", &error).hash);
    assert_contains(error.message, "dot");
    tp_schema_destroy(schema);
}

TEST(names_are_printable_utf8_within_the_limit) {
    tp_schema *schema = tp_schema_create(NULL, NULL);
    char long_name[TP_NAME_SIZE + 1] = "";
    memset(long_name, 'x', TP_NAME_SIZE);
    const char *bad[] = {NULL, "  ", "a\nb", "\xc3", "\xc0\x80", "\xed\xa0\x80", "\xc3(", long_name};
    for (size_t i = 0; i < sizeof bad / sizeof bad[0]; i++) assert_false(add(schema, bad[i], TP_TYPE_BUTTON, NULL).id);
    assert_true(add(schema, "sauté 跳 😀", TP_TYPE_BUTTON, NULL).id);
    assert_true(add(schema, long_name + 1, TP_TYPE_BUTTON, NULL).id);
    tp_schema_destroy(schema);
}

TEST(limits_on_actions_and_numbers_are_named) {
    tp_schema *schema = tp_schema_create(NULL, NULL);
    tp_error error;
    char name[16];
    for (int i = 0; i < TP_MAX_ACTIONS; i++) {
        snprintf(name, sizeof name, "a%d", i);
        assert_true(add(schema, name, i < 32 ? TP_TYPE_VEC2 : TP_TYPE_BUTTON, NULL).id);
        if (i != 31) continue;
        assert_false(add(schema, "one more", TP_TYPE_AXIS, &error).id);
        assert_contains(error.message, "limit of 64 numbers");
    }
    assert_false(add(schema, "one more", TP_TYPE_BUTTON, &error).id);
    assert_contains(error.message, "limit of 256 actions");
    tp_schema_destroy(schema);
}

TEST(fingerprint_tells_apart_what_changes_a_frame) {
    uint64_t prints[4];
    for (int i = 0; i < 4; i++) {
        tp_schema *schema = tp_schema_create(NULL, NULL);
        add(schema, i == 1 ? "leap" : "jump", i == 2 ? TP_TYPE_AXIS : TP_TYPE_BUTTON, NULL);
        tp_schema_set_tick_rate(schema, i == 3 ? 30 : 60, NULL);
        prints[i] = tp_schema_fingerprint(schema);
        for (int earlier = 0; earlier < i; earlier++) assert_int_not_equal(prints[i], prints[earlier]);
        tp_schema_destroy(schema);
    }
}

TEST(attached_bytes_replace_those_before_up_to_the_limit) {
    tp_frame a = {.click = false}, b = a;
    uint8_t bytes[TP_MAX_ATTACHED + 1] = {1, 2, 3};
    assert_true(tp_frame_attach(&a, bytes, TP_MAX_ATTACHED));
    assert_false(tp_frame_attach(&a, bytes, TP_MAX_ATTACHED + 1));
    assert_false(tp_same_frame(&a, &b));
    assert_true(tp_frame_attach(&a, bytes, 1) && tp_frame_attach(&b, bytes, 1));
    assert_true(tp_same_frame(&a, &b));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(target_bytes_do_not_depend_on_the_order_of_kinds),
        cmocka_unit_test(bad_target_or_kind_says_why),
        cmocka_unit_test(names_are_printable_utf8_within_the_limit),
        cmocka_unit_test(limits_on_actions_and_numbers_are_named),
        cmocka_unit_test(fingerprint_tells_apart_what_changes_a_frame),
        cmocka_unit_test(attached_bytes_replace_those_before_up_to_the_limit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
