#include "binding/binding_text.h"

#include <float.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/exact.h"

const char *tpi_format_float(float number, char text[TPI_NUMBER_SIZE]) {
    char local[TPI_NUMBER_SIZE];
    for (int digits = 6; digits <= 9; digits++) {
        snprintf(local, sizeof local, "%.*g", digits, (double)number);
        if ((float)strtod(local, NULL) == number) break;
    }
    /* The locale's point may be any string. */
    size_t whole = strspn(local, "-0123456789"), point = strcspn(local + whole, "0123456789e");
    snprintf(text, TPI_NUMBER_SIZE, "%.*s%s%s", (int)whole, local, point ? "." : "", local + whole + point);
    return text;
}

bool tpi_parse_float(tpi_text text, float *number) {
    *number = tpi_text_is(text, "true");
    if (*number != 0 || tpi_text_is(text, "false")) return true;
    char half[TPI_NUMBER_SIZE], local[2 * TPI_NUMBER_SIZE], *end = NULL;
    if (!text.length || text.length >= TPI_NUMBER_SIZE) return false;
    for (size_t i = 0; i < text.length; i++) {
        if (!strchr("+-.0123456789eE", text.start[i])) return false;
    }
    /* `strtod` wants the locale's point, which is what lies between the digits of a half. */
    int point_length = snprintf(half, sizeof half, "%.1f", 0.5) - 2;
    const char *point = memchr(text.start, '.', text.length);
    int before = point ? (int)(point - text.start) : (int)text.length;
    snprintf(local, sizeof local, "%.*s%.*s%.*s", before, text.start, point ? point_length : 0, half + 1,
             point ? (int)text.length - before - 1 : 0, point ? point + 1 : "");
    double read = strtod(local, &end);
    if (*end || fabs(read) > FLT_MAX) return false;
    *number = (float)read;
    return true;
}

static void format_control(tpi_buffer *line, const char *name) {
    tpi_text text = tpi_trim_string(name);
    bool quoted = strpbrk(name, " \t\r\n\v\f=|\"") != NULL;
    tpi_buffer_write(line, "\"", quoted);
    for (const char *at = text.start; at < text.start + text.length; at++) {
        tpi_buffer_write(line, at, 1);
        if (*at == '"') tpi_buffer_write(line, at, 1);
    }
    tpi_buffer_write(line, "\"", quoted);
}

static void format_member(tpi_buffer *line, const tp_binding *binding, const tpi_binding_field *field, int member) {
    double value = tpi_setting_for(field, tpi_get_member(binding, field, member), field->fallback);
    char number[TPI_NUMBER_SIZE];
    switch (field->type) {
    case TPI_FIELD_FLAG: tpi_buffer_print(line, "%s", field->inverted ? "false" : "true"); break;
    case TPI_FIELD_WHOLE: tpi_buffer_print(line, "%d", (int)value); break;
    case TPI_FIELD_WORD: tpi_buffer_print(line, "%s", field->words[(int)value]); break;
    default: tpi_buffer_print(line, "%s", tpi_format_float((float)value, number));
    }
}

static void format_slot(tpi_buffer *line, const tp_binding *binding) {
    const char *separator = "";
    for (tp_part part = TP_PART_WHOLE; part <= TP_PART_POSITIVE; part++) {
        if (!tpi_control_in_part(binding, part)) continue;
        if (part != TP_PART_WHOLE) tpi_buffer_print(line, "%s%s=", separator, tpi_part_fields[part]);
        format_control(line, tpi_control_in_part(binding, part));
        separator = " ";
    }
    for (const tpi_binding_field *field = tpi_binding_fields; field->name; field++) {
        if (!tpi_gives_field(binding, field)) continue;
        tpi_buffer_print(line, " %s=", field->name);
        format_member(line, binding, field, 0);
        if (!tpi_gives_pair(binding, field)) continue;
        tpi_buffer_write(line, ",", 1);
        format_member(line, binding, field, 1);
    }
}

void tpi_format_slots(tpi_buffer *line, const tp_binding *bindings, int count) {
    for (int i = 0; i < count; i++) {
        tpi_buffer_print(line, "%s", i ? " | " : "");
        format_slot(line, &bindings[i]);
    }
}

/* Up to the next space that isn't inside quotes. */
static tpi_text take_slot_word(tpi_text *line) {
    tpi_text rest = tpi_trim(line->start, line->length);
    size_t length = 0;
    for (bool quoted = false; length < rest.length && (quoted || !tpi_is_space(rest.start[length])); length++) {
        quoted ^= rest.start[length] == '"';
    }
    *line = tpi_trim(rest.start + length, rest.length - length);
    return (tpi_text){rest.start, length};
}

static bool parse_control(tpi_text text, tpi_parsed_slot *slot, tp_part part, tp_error *error) {
    char *name = slot->names[part];
    if (tpi_control_in_part(&slot->binding, part)) {
        return tp_fail(error, TP_ERROR_INVALID, NULL,
                       "two controls are given for one place; slots are parted by \" | \"");
    }
    if (text.length >= sizeof slot->names[0])
        return tp_fail(error, TP_ERROR_LIMIT, NULL, "a control's name is too long");
    bool quoted = text.length >= 2 && text.start[0] == '"' && text.start[text.length - 1] == '"';
    *tpi_part_member(&slot->binding, part) = name;
    for (size_t i = quoted; i < text.length - quoted; i += quoted && text.start[i] == '"' ? 2 : 1)
        *name++ = text.start[i];
    *name = '\0';
    return true;
}

static bool parse_member(tpi_text text, tp_binding *binding, const tpi_binding_field *field, int member) {
    float number = 0;
    if (field->type == TPI_FIELD_WORD) return tpi_set_word(binding, field, member, text);
    if (!tpi_parse_float(text, &number)) return false;
    bool whole = number == floorf(number) && number >= 0 && number <= field->most;
    if (field->type != TPI_FIELD_NUMBER && !whole) return false;
    if (field->type == TPI_FIELD_NUMBER) number = tpi_as_given(number);
    tpi_set_member(binding, field, member, field->inverted ? 1 - number : number);
    return true;
}

static bool parse_field(tpi_text text, tp_binding *binding, const tpi_binding_field *field, tp_error *error) {
    const char *comma = tpi_member_count(field) == 2 ? memchr(text.start, ',', text.length) : NULL;
    size_t first = comma ? (size_t)(comma - text.start) : text.length;
    bool sound = parse_member((tpi_text){text.start, first}, binding, field, 0) &&
                 (!comma || parse_member((tpi_text){comma + 1, text.length - first - 1}, binding, field, 1));
    return sound || tp_fail(error, TP_ERROR_INVALID, NULL, "%s can't be \"%.*s\"", field->name, tpi_shown_length(text),
                            text.start);
}

static bool parse_slot_word(tpi_text word, tpi_parsed_slot *slot, tp_error *error) {
    /* A control's name has its dot, or its quote, before any equals sign. */
    size_t length = 0;
    while (length < word.length && !strchr("=.\"", word.start[length])) length++;
    if (length == word.length || word.start[length] != '=') return parse_control(word, slot, TP_PART_WHOLE, error);
    tpi_text key = {word.start, length}, value = {word.start + length + 1, word.length - length - 1};
    for (tp_part part = TP_PART_WHOLE; part <= TP_PART_POSITIVE; part++) {
        if (tpi_text_is(key, tpi_part_fields[part])) return parse_control(value, slot, part, error);
    }
    tpi_suggestion suggestion = tpi_suggest_for(key);
    for (const tpi_binding_field *field = tpi_binding_fields; field->name; field++) {
        if (tpi_text_is(key, field->name)) return parse_field(value, &slot->binding, field, error);
        tpi_suggest(&suggestion, field->name);
    }
    return tpi_fail_unknown(&suggestion, "field", error);
}

bool tpi_parse_slot(tpi_text *line, tpi_parsed_slot *slot, tp_error *error) {
    slot->binding = (tp_binding){0};
    bool sound = true;
    for (tpi_text word = take_slot_word(line); word.length && !tpi_text_is(word, "|"); word = take_slot_word(line)) {
        sound = sound && parse_slot_word(word, slot, error);
    }
    return sound;
}
