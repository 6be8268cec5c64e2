/* The input map: each part of the file becomes the call that would declare it in C. */
#include <math.h>

#include "base/exact.h"
#include "base/names.h"
#include "json/binding.h"
#include "json/stream.h"
#include "json/words.h"

enum { MAP_VERSION = 1 };

/* Takes over the cause of a declaration that the core refused. The map has its own words for the place. */
static bool refused(const tp_input *input, tp_error *error) {
    *error = *tp_input_error(input);
    error->place[0] = '\0';
    return false;
}

static const char *name_of_context(json_t *json) {
    tpi_object object = tpi_open_object(json, &(tp_error){TP_OK});
    return tpi_string(&object, "name");
}

static bool same_names(const char *a, const char *b) {
    char name[TP_NAME_SIZE];
    return a && tpi_copy_name(name, b, "", NULL) && tpi_same_name(a, name);
}

static bool names_a_clash(json_t *context, const char *name) {
    tpi_object object = tpi_open_object(context, &(tp_error){TP_OK});
    json_t *list = tpi_list(&object, "clashes_with");
    for (size_t i = 0; i < json_array_size(list); i++) {
        if (same_names(json_string_value(json_array_get(list, i)), name)) return true;
    }
    return false;
}

static bool is_among(json_t *contexts, size_t first, const char *name) {
    for (size_t i = first; i < json_array_size(contexts) && i < TP_MAX_CONTEXTS; i++) {
        if (same_names(name_of_context(json_array_get(contexts, i)), name)) return true;
    }
    return false;
}

/* In C a context can name only earlier ones. Clashing is mutual, so where a map names a later one, that one says it. */
static void read_clashes(tpi_object *object, json_t *contexts, size_t index, tp_context_desc *desc) {
    json_t *list = tpi_list(object, "clashes_with");
    size_t count = json_array_size(list);
    bool sound = count <= TP_MAX_CONTEXTS;
    for (size_t i = 0; sound && i < count; i++) {
        const char *name = json_string_value(json_array_get(list, i));
        sound = name != NULL;
        if (!is_among(contexts, index, name)) desc->clashes_with[i] = name;
    }
    if (!sound) tpi_expected(object, "clashes_with", "the names of up to %d contexts", TP_MAX_CONTEXTS);
    for (size_t i = 0, place = 0; i < index; i++) {
        json_t *earlier = json_array_get(contexts, i);
        while (place < TP_MAX_CONTEXTS - 1 && desc->clashes_with[place]) place++;
        if (names_a_clash(earlier, desc->name)) desc->clashes_with[place] = name_of_context(earlier);
    }
}

static bool declare_context(tp_input *input, json_t *list, size_t index, tp_error *error) {
    tpi_object object = tpi_open_object(json_array_get(list, index), error);
    tpi_require(&object, "name");
    tp_context_desc desc = {.name = tpi_string(&object, "name")};
    desc.modal = tpi_flag(&object, "modal", false);
    desc.passive = tpi_flag(&object, "passive", false);
    read_clashes(&object, list, index, &desc);
    return tpi_close_object(&object) && (tp_add_context(input, &desc).id || refused(input, error));
}

static bool declare_kind(tp_input *input, json_t *list, size_t index, tp_error *error) {
    const json_t *json = json_array_get(list, index);
    if (!json_is_string(json)) return tp_fail(error, TP_ERROR_INVALID, NULL, "expected the name of a kind");
    return tp_add_kind(input, json_string_value(json)).hash || refused(input, error);
}

/* Returns how many numbers there were. A game's own type has no default unless given one, so its zeros are real. */
static int read_default(tpi_object *object, tp_type type, float values[TP_MAX_NUMBERS]) {
    if (type == TP_TYPE_BUTTON) {
        values[0] = tpi_flag(object, "default", false);
        return 0;
    }
    double numbers[TP_MAX_NUMBERS];
    int least = type == TP_TYPE_CUSTOM ? 1 : tpi_type_counts[type];
    int count = tpi_numbers(object, "default", numbers, least, type == TP_TYPE_CUSTOM ? TP_MAX_NUMBERS : least);
    for (int i = 0; i < count; i++) {
        if (fabs(numbers[i]) > TP_VALUE_MAX) tpi_expected(object, "default", "at most the limit of %d", TP_VALUE_MAX);
        values[i] = type == TP_TYPE_CUSTOM ? tpi_as_given(numbers[i]) : (float)numbers[i];
    }
    return count;
}

static bool default_fits(int given, int count, tp_error *error) {
    return !given || given == count ||
           tp_fail(error, TP_ERROR_INVALID, "default", "expected %d numbers, as many as its type has", count);
}

static bool declare_type(tp_input *input, json_t *list, size_t index, tp_error *error) {
    tpi_object object = tpi_open_object(json_array_get(list, index), error);
    tpi_require(&object, "name");
    tpi_require(&object, "count");
    tp_type_desc desc = {.name = tpi_string(&object, "name")};
    desc.count = (int)tpi_whole(&object, "count", 1, TP_MAX_NUMBERS, 0);
    int given = read_default(&object, TP_TYPE_CUSTOM, desc.default_value);
    return tpi_close_object(&object) && default_fits(given, desc.count, error) &&
           (tp_add_type(input, &desc) || refused(input, error));
}

static bool declare_each(tp_input *input, json_t *list, const char *name,
                         bool (*declare)(tp_input *, json_t *, size_t, tp_error *), tp_error *error) {
    for (size_t i = 0; i < json_array_size(list); i++) {
        if (declare(input, list, i, error)) continue;
        tpi_fail_under_item(error, i);
        return tpi_fail_under(error, name);
    }
    return true;
}

static tp_action add_action(tp_input *input, tp_type type, tp_action_desc *desc) {
    if (type != TP_TYPE_CUSTOM) desc->type = NULL;
    switch (type) {
    case TP_TYPE_BUTTON: return tp_add_button(input, desc).action;
    case TP_TYPE_AXIS: return tp_add_axis(input, desc).action;
    case TP_TYPE_VEC2: return tp_add_vec2(input, desc).action;
    case TP_TYPE_POSITION: return tp_add_position(input, desc).action;
    default: return tp_add_custom(input, desc).action;
    }
}

static bool read_action(json_t *json, tp_action_desc *desc, int *default_count, tp_error *error) {
    tpi_object object = tpi_open_object(json, error);
    tpi_require(&object, "type");
    desc->type = tpi_string(&object, "type");
    desc->context = tpi_string(&object, "context");
    desc->title = tpi_string(&object, "title");
    desc->group = tpi_string(&object, "group");
    desc->negative_title = tpi_string(&object, "negative_title");
    desc->positive_title = tpi_string(&object, "positive_title");
    desc->fixed = tpi_flag(&object, "fixed", false);
    desc->local = tpi_flag(&object, "local", false);
    desc->during_text = tpi_flag(&object, "during_text", false);
    desc->resumes = tpi_flag(&object, "resumes", false);
    desc->directions = (int)tpi_whole(&object, "directions", 4, 8, 0);
    desc->bits = (int)tpi_whole(&object, "bits", 2, TP_MAX_BITS, 0);
    *default_count = read_default(&object, tpi_type_named(desc->type), desc->default_value);
    json_t *bindings = tpi_field(&object, "bindings");
    if (bindings && tpi_read_bindings(bindings, desc->bindings, error) < 0) tpi_blame(&object, "bindings");
    return tpi_close_object(&object);
}

static bool declare_action(tp_input *input, const char *name, json_t *json, tp_error *error) {
    tp_action_desc desc = {.name = name};
    int given = 0;
    if (read_action(json, &desc, &given, error)) {
        if (!add_action(input, tpi_type_named(desc.type), &desc).id) {
            *error = *tp_input_error(input);
            return false;
        }
        if (default_fits(given, tp_find_action(input, name, NULL)->count, error)) return true;
    }
    tpi_fail_under(error, name);
    return tpi_fail_under(error, "actions");
}

static bool declare_map(tp_input *input, json_t *json, tp_error *error) {
    tpi_object map = tpi_open_object(json, error);
    if (map.failed) return tp_fail_at(error, "1");
    if (!tpi_check_version(&map, "maps", MAP_VERSION)) return false;
    tpi_string(&map, "$schema");
    int tick_rate = (int)tpi_whole(&map, "tick_rate", 1, TP_MAX_TICK_RATE, 0);
    json_t *pointer = tpi_field(&map, "pointer"), *contexts = tpi_list(&map, "contexts");
    json_t *kinds = tpi_list(&map, "targets"), *types = tpi_list(&map, "types"), *actions = tpi_table(&map, "actions");
    tpi_require(&map, "actions");
    tp_pointer_desc pointer_desc = {0};
    if (!tpi_close_object(&map) || (pointer && !tpi_read_pointer(pointer, &pointer_desc, error))) return false;

    if (tick_rate) tp_set_tick_rate(input, tick_rate);
    if (pointer) tp_set_pointer(input, &pointer_desc);
    bool sound = declare_each(input, contexts, "contexts", declare_context, error) &&
                 declare_each(input, kinds, "targets", declare_kind, error) &&
                 declare_each(input, types, "types", declare_type, error);
    for (void *at = json_object_iter(actions); sound && at; at = json_object_iter_next(actions, at)) {
        sound = declare_action(input, json_object_iter_key(at), json_object_iter_value(at), error);
    }
    return sound;
}

static bool fail_setting_up(tp_input *input, tp_error *fault, const char *name, tp_error *error) {
    tpi_fail_in_file(fault, name, error);
    tp_input_fail(input, fault);
    return false;
}

bool tp_parse_map(tp_input *input, tp_json_text text, tp_error *error) {
    /* The input keeps only its first error, so after one the cause of any other would be unknown. */
    tp_error fault = *tp_input_error(input);
    if (fault.code) return tpi_fail_in_file(&fault, NULL, error);
    json_t *json = tpi_parse_document(text, &fault);
    bool declared = json && declare_map(input, json, &fault);
    json_decref(json);
    return declared || fail_setting_up(input, &fault, text.name, error);
}

bool tp_load_map(tp_input *input, const char *path, tp_error *error) {
    const tp_allocator *allocator = &tp_input_settings(input)->allocator;
    tp_error fault;
    tpi_document document;
    if (!tpi_read_document(&document, path, allocator, &fault)) return fail_setting_up(input, &fault, path, error);
    bool loaded = tp_parse_map(input, document.text, error);
    tp_free(allocator, document.bytes);
    return loaded;
}
