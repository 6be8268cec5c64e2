#include "json_test.h"

#include <jansson.h>

#include "binding/binding_fields.h"

static const char *type_in(const json_t *property) {
    return json_string_value(json_object_get(property, "type"));
}

/* The schema of one member: the property itself, an item of its list, or the first of its alternatives. */
static const json_t *member_of(const json_t *property) {
    const json_t *first = json_array_get(json_object_get(property, "anyOf"), 0);
    const json_t *items = json_object_get(property, "items");
    return first ? first : items ? items : property;
}

static void assert_bound(const json_t *member, const char *keyword, double wanted) {
    const json_t *bound = json_object_get(member, keyword);
    if (bound) assert_true(json_number_value(bound) == wanted);
}

static void assert_describes(const json_t *property, const tpi_binding_field *field) {
    static const char *const types[] = {
        [TPI_FIELD_FLAG] = "boolean", [TPI_FIELD_WHOLE] = "integer", [TPI_FIELD_NUMBER] = "number"};
    if (!property) fail_msg("a schema lacks the field %s", field->name);
    const json_t *member = member_of(property), *choices = json_object_get(member, "enum");
    assert_int_equal(member != property, tpi_member_count(field) == 2);
    if (field->type == TPI_FIELD_WORD) {
        size_t count = 0;
        for (; field->words[count]; count++) {
            assert_string_equal(json_string_value(json_array_get(choices, count)), field->words[count]);
        }
        assert_int_equal(json_array_size(choices), count);
    } else if (choices) {
        assert_true(json_number_value(json_array_get(choices, 0)) == field->least);
        assert_true(json_number_value(json_array_get(choices, json_array_size(choices) - 1)) == field->most);
    } else {
        assert_string_equal(type_in(member), types[field->type]);
        assert_bound(member, "minimum", field->least);
        assert_bound(member, "maximum", field->most);
    }
}

TEST(each_schema_has_just_the_fields_of_the_table) {
    const char *const paths[] = {SAMPLES "../../../schemas/map.schema.json",
                                 SAMPLES "../../../schemas/bindings.schema.json",
                                 SAMPLES "../../../schemas/event.schema.json"};
    for (size_t i = 0; i < COUNT(paths); i++) {
        json_t *schema = json_load_file(paths[i], 0, NULL);
        json_t *properties =
            json_object_get(json_object_get(json_object_get(schema, "$defs"), "binding"), "properties");
        assert_non_null(json_object_get(properties, "players"));
        assert_non_null(json_object_get(properties, "fixed"));
        size_t count = 2;
        for (tp_part part = TP_PART_WHOLE; part <= TP_PART_POSITIVE; part++, count++) {
            assert_non_null(json_object_get(properties, tpi_part_fields[part]));
        }
        for (const tpi_binding_field *field = tpi_binding_fields; field->name; field++, count++) {
            assert_describes(json_object_get(properties, field->name), field);
        }
        assert_int_equal(json_object_size(properties), count);
        json_decref(schema);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_schema_has_just_the_fields_of_the_table),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
