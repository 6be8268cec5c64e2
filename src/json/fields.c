#include "json/fields.h"

#include <float.h>
#include <inttypes.h>
#include <math.h>
#include <stdarg.h>
#include <string.h>

#include "base/names.h"

static const char *joint_before(const char *path) {
    return path[0] && path[0] != '[' ? "." : "";
}

bool tpi_fail_under(tp_error *error, const char *name) {
    tpi_text step = tpi_trim_string(name);
    return tp_fail_at(error, "%.*s%s%s", tpi_shown_length(step), step.start, joint_before(error->place), error->place);
}

bool tpi_fail_under_item(tp_error *error, size_t index) {
    return tp_fail_at(error, "[%d]%s%s", (int)index, joint_before(error->place), error->place);
}

tpi_object tpi_open_object(json_t *json, tp_error *error) {
    tpi_object object = {.json = json, .error = error, .failed = !json_is_object(json)};
    if (object.failed) tp_fail(error, TP_ERROR_INVALID, NULL, "expected an object, in { and }");
    return object;
}

bool tpi_blame(tpi_object *object, const char *name) {
    object->failed = true;
    return tpi_fail_under(object->error, name);
}

bool tpi_expected(tpi_object *object, const char *name, const char *what, ...) {
    if (object->failed) return false;
    char text[sizeof object->error->message];
    va_list arguments;
    va_start(arguments, what);
    vsnprintf(text, sizeof text, what, arguments);
    va_end(arguments);
    tp_fail(object->error, TP_ERROR_INVALID, NULL, "expected %s", text);
    return tpi_blame(object, name);
}

/* An unknown field comes before any other fault, as a misspelt name is the cause of a missing one. */
bool tpi_close_object(tpi_object *object) {
    if (object->failed && object->error->code != TP_ERROR_INVALID) return false;
    uint32_t seen = 0;
    for (void *at = json_object_iter(object->json); at; at = json_object_iter_next(object->json, at)) {
        tpi_text key = tpi_trim_string(json_object_iter_key(at));
        int index = 0;
        while (index < object->asked_count && !tpi_text_is(key, object->asked[index])) index++;
        if (index == object->asked_count) {
            tpi_suggestion suggestion = tpi_suggest_for(key);
            for (int i = 0; i < object->asked_count; i++) tpi_suggest(&suggestion, object->asked[i]);
            tpi_fail_unknown(&suggestion, "field", object->error);
            return tpi_blame(object, key.start);
        }
        if (seen >> index & 1) {
            tp_fail(object->error, TP_ERROR_INVALID, NULL, "duplicate key \"%s\"", object->asked[index]);
            return tpi_blame(object, key.start);
        }
        seen |= 1U << index;
    }
    return !object->failed;
}

json_t *tpi_field(tpi_object *object, const char *name) {
    int index = 0;
    while (index < object->asked_count && strcmp(object->asked[index], name) != 0) index++;
    assert(index < TPI_MAX_FIELDS);
    if (index == object->asked_count) object->asked[object->asked_count++] = name;
    if (object->failed) return NULL;
    for (void *at = json_object_iter(object->json); at; at = json_object_iter_next(object->json, at)) {
        if (tpi_same_name(json_object_iter_key(at), name)) return json_object_iter_value(at);
    }
    return NULL;
}

bool tpi_require(tpi_object *object, const char *name) {
    if (tpi_field(object, name)) return true;
    if (object->failed) return false;
    tp_fail(object->error, TP_ERROR_INVALID, NULL, "the field \"%s\" is missing", name);
    return tpi_blame(object, name);
}

static json_t *field_of_type(tpi_object *object, const char *name, json_type type, const char *what) {
    json_t *json = tpi_field(object, name);
    if (!json || json_typeof(json) == type) return json;
    tpi_expected(object, name, "%s", what);
    return NULL;
}

json_t *tpi_list(tpi_object *object, const char *name) {
    return field_of_type(object, name, JSON_ARRAY, "a list, in [ and ]");
}

json_t *tpi_table(tpi_object *object, const char *name) {
    return field_of_type(object, name, JSON_OBJECT, "an object, in { and }");
}

const char *tpi_string(tpi_object *object, const char *name) {
    return json_string_value(field_of_type(object, name, JSON_STRING, "a string"));
}

bool tpi_flag(tpi_object *object, const char *name, bool fallback) {
    json_t *json = tpi_field(object, name);
    if (json_is_boolean(json)) return json_is_true(json);
    if (json) tpi_expected(object, name, "true or false, with no quotes");
    return fallback;
}

bool tpi_is_whole(const json_t *json, int64_t low, int64_t high) {
    double number = json_number_value(json);
    return json_is_number(json) && number == floor(number) && number >= (double)low && number <= (double)high;
}

int64_t tpi_whole(tpi_object *object, const char *name, int64_t low, int64_t high, int64_t fallback) {
    json_t *json = tpi_field(object, name);
    if (tpi_is_whole(json, low, high)) return (int64_t)json_number_value(json);
    if (json) tpi_expected(object, name, "a whole number from %" PRId64 " to %" PRId64, low, high);
    return fallback;
}

bool tpi_is_number(const json_t *json) {
    return json_is_number(json) && fabs(json_number_value(json)) <= FLT_MAX;
}

double tpi_number(tpi_object *object, const char *name, double fallback) {
    tpi_numbers(object, name, &fallback, 1, 1);
    return fallback;
}

double tpi_positive(tpi_object *object, const char *name) {
    double number = 0;
    if (tpi_numbers(object, name, &number, 1, 1) && number <= 0) tpi_expected(object, name, "a number above zero");
    return number;
}

int tpi_numbers(tpi_object *object, const char *name, double *numbers, int least, int most) {
    json_t *json = tpi_field(object, name);
    if (!json) return 0;
    bool listed = most > 1 && json_is_array(json);
    int count = listed ? (int)json_array_size(json) : 1;
    bool fits = count >= least && count <= most;
    for (int i = 0; fits && i < count; i++) {
        json_t *item = listed ? json_array_get(json, (size_t)i) : json;
        fits = json_is_number(item);
        if (fits && !tpi_is_number(item)) return tpi_expected(object, name, "a number within the limit of 3.4e38");
        if (fits) numbers[i] = json_number_value(item);
    }
    if (fits) return count;
    if (most == 1) return tpi_expected(object, name, "a number");
    if (least == most) return tpi_expected(object, name, "a list of %d numbers", most);
    if (least == 1) return tpi_expected(object, name, "a number, or a list of up to %d", most);
    return tpi_expected(object, name, "a list of %d to %d numbers", least, most);
}

/* Returns the index of a string among `words`, which end with NULL, or -1 with an error that lists them. */
static int find_word(const json_t *json, const char *const *words, tp_error *error) {
    tpi_text given = tpi_trim_string(json_string_value(json));
    for (int i = 0; words[i]; i++) {
        if (tpi_text_is(given, words[i])) return i;
    }
    char choices[160] = "";
    for (int i = 0; words[i]; i++) {
        size_t used = strlen(choices);
        const char *joint = words[i + 1] ? ", " : " or ";
        snprintf(choices + used, sizeof choices - used, "%s\"%s\"", i ? joint : "", words[i]);
    }
    if (given.length) {
        tp_fail(error, TP_ERROR_INVALID, NULL, "expected %s, not \"%.*s\"", choices, tpi_shown_length(given),
                given.start);
    } else {
        tp_fail(error, TP_ERROR_INVALID, NULL, "expected %s", choices);
    }
    return -1;
}

int tpi_word(tpi_object *object, const char *name, const char *const *words, int fallback) {
    json_t *json = tpi_field(object, name);
    int index = json ? find_word(json, words, object->error) : -1;
    if (json && index < 0) tpi_blame(object, name);
    return index < 0 ? fallback : index;
}

uint32_t tpi_word_set(tpi_object *object, const char *name, const char *const *words) {
    json_t *json = tpi_field(object, name);
    size_t count = json_is_array(json) ? json_array_size(json) : json != NULL;
    uint32_t set = 0;
    for (size_t i = 0; i < count; i++) {
        int index = find_word(json_is_array(json) ? json_array_get(json, i) : json, words, object->error);
        if (index < 0) return tpi_blame(object, name);
        set |= 1U << index;
    }
    return set;
}

bool tpi_check_version(tpi_object *object, const char *format, int newest) {
    int version = (int)tpi_whole(object, "version", 1, INT32_MAX, newest);
    if (version <= newest) return !object->failed;
    tp_fail(object->error, TP_ERROR_VERSION, NULL,
            "version %d of the format for %s is newer than this Tickpoint, which reads up to version %d", version,
            format, newest);
    return tpi_blame(object, "version");
}
