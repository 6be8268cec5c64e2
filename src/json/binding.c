#include "json/binding.h"

#include "base/exact.h"
#include "base/names.h"
#include "binding/binding_text.h"

static bool read_controls(tpi_object *object, tp_binding *binding) {
    bool any = false;
    for (tp_part part = TP_PART_WHOLE; part <= TP_PART_POSITIVE; part++) {
        const char *control = tpi_string(object, tpi_part_fields[part]);
        if (control && !tpi_trim_string(control).length)
            tpi_expected(object, tpi_part_fields[part], "a control's name");
        *tpi_part_member(binding, part) = control;
        any |= control != NULL;
    }
    return any;
}

/* Reads a whole number, or a pair of them. */
static void read_wholes(tpi_object *object, const tpi_binding_field *field, tp_binding *binding) {
    int64_t least = (int64_t)field->least, most = (int64_t)field->most;
    if (tpi_member_count(field) == 1) {
        tpi_set_member(binding, field, 0, (double)tpi_whole(object, field->name, least, most, 0));
        return;
    }
    json_t *pair = tpi_field(object, field->name);
    for (size_t i = 0; pair && i < 2; i++) {
        if (json_array_size(pair) != 2 || !tpi_is_whole(json_array_get(pair, i), least, most)) {
            tpi_expected(object, field->name, "2 whole numbers: %s", field->rule);
            return;
        }
        tpi_set_member(binding, field, (int)i, json_number_value(json_array_get(pair, i)));
    }
}

/* Reads a word, or where the field has two members a pair of them. */
static void read_words(tpi_object *object, const tpi_binding_field *field, tp_binding *binding) {
    json_t *pair = tpi_field(object, field->name);
    if (tpi_member_count(field) == 1 || !json_is_array(pair)) {
        tpi_set_member(binding, field, 0, tpi_word(object, field->name, field->words, 0));
        return;
    }
    for (int i = 0; i < 2; i++) {
        const char *typed = json_array_size(pair) == 2 ? json_string_value(json_array_get(pair, (size_t)i)) : NULL;
        if (tpi_set_word(binding, field, i, tpi_trim_string(typed))) continue;
        tpi_expected(object, field->name, "a word, or 2 of them: %s", field->rule);
    }
}

/* What isn't given stays zero, and so at its default. */
static void read_field(tpi_object *object, const tpi_binding_field *field, tp_binding *binding) {
    double numbers[2] = {0};
    int fewest = field->second_share == 0 ? tpi_member_count(field) : 1;
    switch (field->type) {
    case TPI_FIELD_FLAG:
        tpi_set_member(binding, field, 0, tpi_flag(object, field->name, field->inverted) != field->inverted);
        break;
    case TPI_FIELD_WHOLE: read_wholes(object, field, binding); break;
    case TPI_FIELD_WORD: read_words(object, field, binding); break;
    case TPI_FIELD_NUMBER:
        for (int i = tpi_numbers(object, field->name, numbers, fewest, tpi_member_count(field)); i-- > 0;) {
            tpi_set_member(binding, field, i, tpi_as_given(numbers[i]));
        }
        break;
    }
}

static uint8_t read_players(tpi_object *object) {
    json_t *list = tpi_list(object, "players");
    unsigned players = 0;
    bool sound = json_array_size(list) > 0;
    for (size_t i = 0; sound && i < json_array_size(list); i++) {
        json_t *player = json_array_get(list, i);
        sound = tpi_is_whole(player, 0, TP_MAX_PLAYERS - 1);
        if (sound) players |= 1U << (int)json_number_value(player);
    }
    if (list && !sound) tpi_expected(object, "players", "one or more players, from 0 to %d", TP_MAX_PLAYERS - 1);
    return (uint8_t)players;
}

static bool read_binding(json_t *json, tp_binding *binding, tp_error *error) {
    if (json_is_object(json)) {
        tpi_object object = tpi_open_object(json, error);
        bool has_control = read_controls(&object, binding);
        for (const tpi_binding_field *field = tpi_binding_fields; field->name; field++)
            read_field(&object, field, binding);
        binding->players = read_players(&object);
        binding->fixed = tpi_flag(&object, "fixed", false);
        if (!tpi_close_object(&object)) return false;
        return has_control || tp_fail(error, TP_ERROR_INVALID, NULL,
                                      "a binding needs a \"control\", or parts such as \"negative\" and \"positive\"");
    }
    binding->control = json_string_value(json);
    return tpi_trim_string(binding->control).length ||
           tp_fail(error, TP_ERROR_INVALID, NULL, "expected a control's name, such as \"key.space\", or an object");
}

int tpi_read_bindings(json_t *json, tp_binding bindings[TP_MAX_BINDINGS], tp_error *error) {
    size_t count = json_array_size(json);
    if (!json_is_array(json)) {
        tp_fail(error, TP_ERROR_INVALID, NULL, "expected a list of bindings, in [ and ]");
        return -1;
    }
    if (count > TP_MAX_BINDINGS) {
        tp_fail(error, TP_ERROR_LIMIT, NULL, "past the limit of %d bindings for an action", TP_MAX_BINDINGS);
        return -1;
    }
    for (size_t i = 0; i < count; i++) {
        if (read_binding(json_array_get(json, i), &bindings[i], error)) continue;
        tpi_fail_under_item(error, i);
        return -1;
    }
    return (int)count;
}

/* The shortest decimal that reads back as this float, so that a file says 0.1 and not 0.100000001. */
static json_t *number_json(float number) {
    char text[TPI_NUMBER_SIZE];
    return json_loads(tpi_format_float(number, text), JSON_DECODE_ANY | (number != 0 ? JSON_DECODE_INT_AS_REAL : 0),
                      NULL);
}

static json_t *member_json(const tp_binding *binding, const tpi_binding_field *field, int member) {
    double value = tpi_setting_for(field, tpi_get_member(binding, field, member), field->fallback);
    switch (field->type) {
    case TPI_FIELD_FLAG: return json_boolean(!field->inverted);
    case TPI_FIELD_WHOLE: return json_integer((json_int_t)value);
    case TPI_FIELD_WORD: return json_string(field->words[(int)value]);
    default: return number_json((float)value);
    }
}

static json_t *field_json(const tp_binding *binding, const tpi_binding_field *field) {
    json_t *first = member_json(binding, field, 0);
    return tpi_gives_pair(binding, field) ? json_pack("[oo]", first, member_json(binding, field, 1)) : first;
}

static json_t *binding_json(const tp_binding *binding) {
    json_t *object = json_object();
    bool whole = object != NULL;
    for (tp_part part = TP_PART_WHOLE; whole && part <= TP_PART_POSITIVE; part++) {
        const char *control = tpi_control_in_part(binding, part);
        whole = !control || json_object_set_new(object, tpi_part_fields[part], json_string(control)) == 0;
    }
    for (const tpi_binding_field *field = tpi_binding_fields; whole && field->name; field++) {
        whole = !tpi_gives_field(binding, field) ||
                json_object_set_new(object, field->name, field_json(binding, field)) == 0;
    }
    if (whole && (!binding->control || json_object_size(object) > 1)) return object;
    json_decref(object);
    return whole ? json_string(binding->control) : NULL;
}

json_t *tpi_write_bindings(const tp_binding *bindings, int count) {
    json_t *list = json_array();
    for (int i = 0; i < count; i++) {
        if (json_array_append_new(list, binding_json(&bindings[i])) == 0) continue;
        json_decref(list);
        return NULL;
    }
    return list;
}
