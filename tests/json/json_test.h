/* What the tests of the JSON formats share. They write JSON with ' for ", which keeps it readable in C. */
#ifndef TICKPOINT_JSON_TEST_H
#define TICKPOINT_JSON_TEST_H

#include "test.h"

#include <tickpoint/json.h>
#include <tickpoint/tickpoint.h>

#define COUNT(array) (sizeof(array) / sizeof((array)[0]))

/* A text that is refused, and parts of the error. */
typedef struct refusal {
    const char *text, *place, *message;
} refusal;

/* All that the inputs made here have logged since the last was made. */
extern char logged[4096];
extern const tp_log test_log;

/* Returns `text` with its quotes put right. It lasts until the next call. */
const char *json(const char *text);

/* Returns `before`, then `count` copies of `item`, and then `after`. Each # in an item is its number. It lasts until
 * the next call. */
const char *repeated(const char *before, const char *item, int count, const char *after);

tp_input *empty_input(int players, test_heap *heap);
tp_input *input_of(const char *map);
tp_action action_of(const tp_input *input, const char *name);

/* Returns an open temporary file that holds `text` as it is, to be read from its start. */
FILE *file_of(const char *text);

/* Closes a file and returns all that is in it. It lasts until the next call. */
const char *contents(FILE *file);

void write_file(const char *path, const char *text);

/* Returns NULL if there is no such file. */
const char *read_file(const char *path);

void assert_refused(const tp_error *error, const refusal *wanted);

/* Makes the JSON library allocate from `heap`, or as usual if that is NULL. */
void json_library_uses(test_heap *heap);

#endif
