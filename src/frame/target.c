/* The kinds of a schema, and targets by name. */
#include <inttypes.h>
#include <stdio.h>

#include "base/memory.h"
#include "base/names.h"
#include "frame/schema.h"

int tpi_kind_index(const tp_schema *schema, tp_kind kind) {
    for (int i = 0; i < schema->kind_count; i++) {
        if (schema->kinds[i].kind.hash == kind.hash) return i;
    }
    return -1;
}

static bool kind_is_new(const tp_schema *schema, const char *name, tp_error *error) {
    if (strchr(name, '.')) {
        return tp_fail(error, TP_ERROR_INVALID, NULL, "the kind \"%s\" has a dot, which parts a kind from its number",
                       name);
    }
    if (schema->kind_count == TP_MAX_KINDS) {
        return tp_fail(error, TP_ERROR_LIMIT, NULL, "past the limit of %d kinds", TP_MAX_KINDS);
    }
    int twin = tpi_kind_index(schema, tp_kind_named(name));
    if (twin < 0) return true;
    if (tpi_same_name(name, schema->kinds[twin].name)) {
        return tp_fail(error, TP_ERROR_INVALID, NULL, "there is already a kind named \"%s\"", name);
    }
    return tp_fail(error, TP_ERROR_INVALID, NULL, "the kinds \"%s\" and \"%s\" have the same hash; rename one", name,
                   schema->kinds[twin].name);
}

tp_kind tp_schema_add_kind(tp_schema *schema, const char *name, tp_error *error) {
    tpi_named_kind named = {.kind = tp_kind_named(name)};
    if (!tpi_copy_name(named.name, name, "a kind", error) || !kind_is_new(schema, named.name, error)) {
        return (tp_kind){0};
    }
    tpi_named_kind *kinds = tpi_reserve(&schema->allocator, schema->kinds, &schema->kind_capacity,
                                        schema->kind_count + 1, sizeof *kinds, error);
    if (!kinds) return (tp_kind){0};
    schema->kinds = kinds;
    kinds[schema->kind_count++] = named;
    return named.kind;
}

int tp_schema_kind_count(const tp_schema *schema) {
    return schema->kind_count;
}

const char *tp_schema_kind_name(const tp_schema *schema, int index) {
    assert(index >= 0 && index < schema->kind_count);
    return schema->kinds[index].name;
}

tp_target tp_parse_target(const tp_schema *schema, const char *text, tp_error *error) {
    const char *dot = strchr(text, '.');
    tpi_text kind = dot ? tpi_trim(text, (size_t)(dot - text)) : tpi_trim_string(text);
    uint32_t number = 0;
    if (dot && !tpi_read_number(tpi_trim_string(dot + 1), UINT32_MAX, &number)) {
        tpi_text whole = tpi_trim_string(text);
        tp_fail(error, TP_ERROR_INVALID, NULL, "\"%.*s\" needs a whole number after its dot, of at most %" PRIu32,
                tpi_shown_length(whole), whole.start, UINT32_MAX);
        return (tp_target){0};
    }
    for (int i = 0; i < schema->kind_count; i++) {
        if (tpi_text_is(kind, schema->kinds[i].name)) return (tp_target){schema->kinds[i].kind, number};
    }
    tpi_suggestion suggestion = tpi_suggest_for(kind);
    for (int i = 0; error && i < schema->kind_count; i++) tpi_suggest(&suggestion, schema->kinds[i].name);
    tpi_fail_unknown(&suggestion, "kind", error);
    return (tp_target){0};
}

bool tp_format_target(const tp_schema *schema, tp_target target, char text[TP_TARGET_NAME_SIZE]) {
    int index = tpi_kind_index(schema, target.kind);
    text[0] = '\0';
    if (index >= 0) snprintf(text, TP_TARGET_NAME_SIZE, "%s.%" PRIu32, schema->kinds[index].name, target.number);
    return index >= 0;
}
