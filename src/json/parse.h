/* Turns text into JSON values, within limits that keep the JSON library's memory and stack small. */
#ifndef TICKPOINT_JSON_PARSE_H
#define TICKPOINT_JSON_PARSE_H

#include <jansson.h>

#include <tickpoint/json.h>

/* Returns the value in `text`, or NULL with an error whose place is the line's number, if the fault has one. */
json_t *tpi_parse_json(const char *text, size_t size, tp_error *error);

/* The same for a whole map or saved bindings. */
json_t *tpi_parse_document(tp_json_text text, tp_error *error);

/* Returns where the next bracket, brace or comma outside a string is, from `at` on, or `size`. */
size_t tpi_next_mark(const char *text, size_t size, size_t at);

/* Returns where the white space from `at` on ends. */
size_t tpi_skip_space(const char *text, size_t size, size_t at);

/* Returns the size of the byte-order mark that `text` starts with, or 0. */
size_t tpi_bom_size(const char *text, size_t size);

/* Puts the file's name before the error's place, copies the error to `out` unless that is NULL, and returns false. */
bool tpi_fail_in_file(tp_error *error, const char *name, tp_error *out);

#endif
