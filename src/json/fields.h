/* Reads the fields of a JSON object. Ask for each, with no checks between, and then close the object:
 *
 *     tpi_object object = tpi_open_object(json, error);
 *     desc.name = tpi_string(&object, "name");
 *     desc.modal = tpi_flag(&object, "modal", false);
 *     if (!tpi_close_object(&object)) return false;
 *
 * Closing fails with the first fault, or for a field that nobody asked for. Names and words match whatever their letter
 * case. An error's place is a path from the object, to which each caller adds its own step.
 */
#ifndef TICKPOINT_JSON_FIELDS_H
#define TICKPOINT_JSON_FIELDS_H

#include "json/parse.h"

enum { TPI_MAX_FIELDS = 32 };

typedef struct tpi_object {
    json_t *json;
    tp_error *error;
    bool failed;
    int asked_count;
    const char *asked[TPI_MAX_FIELDS];
} tpi_object;

tpi_object tpi_open_object(json_t *json, tp_error *error);
bool tpi_close_object(tpi_object *object);

/* Makes `object->error`, which a caller has just filled, the fault of this field, and returns false. */
bool tpi_blame(tpi_object *object, const char *name);

/* Fails with "expected WHAT" for this field, unless the object has failed already, and returns false. */
bool tpi_expected(tpi_object *object, const char *name, const char *what, ...) TP_PRINTF(3, 4);

/* Returns whether the field is there, and fails if it isn't. */
bool tpi_require(tpi_object *object, const char *name);

/* Each of these returns NULL, false or the fallback for a field that isn't there, and once the object has failed. */
json_t *tpi_field(tpi_object *object, const char *name);
json_t *tpi_list(tpi_object *object, const char *name);
json_t *tpi_table(tpi_object *object, const char *name);
const char *tpi_string(tpi_object *object, const char *name);
bool tpi_flag(tpi_object *object, const char *name, bool fallback);
int64_t tpi_whole(tpi_object *object, const char *name, int64_t low, int64_t high, int64_t fallback);
double tpi_number(tpi_object *object, const char *name, double fallback);
double tpi_positive(tpi_object *object, const char *name); /* 0, for the default, if it isn't there */
int tpi_word(tpi_object *object, const char *name, const char *const *words, int fallback);

/* Reads a list of `least` to `most` numbers, and returns how many. Where `least` is 1, a lone number will do. */
int tpi_numbers(tpi_object *object, const char *name, double *numbers, int least, int most);

/* Reads a word or a list of them, and returns a bit for the index of each. */
uint32_t tpi_word_set(tpi_object *object, const char *name, const char *const *words);

/* Refuses a "version" above `newest` by name. Call it first, as a newer file's other fields mean nothing yet. */
bool tpi_check_version(tpi_object *object, const char *format, int newest);

bool tpi_is_whole(const json_t *json, int64_t low, int64_t high);

/* Whether it is a number that a float can hold. */
bool tpi_is_number(const json_t *json);

/* Puts one step before the path in the error's place, and returns false. */
bool tpi_fail_under(tp_error *error, const char *name);
bool tpi_fail_under_item(tp_error *error, size_t index);

#endif
