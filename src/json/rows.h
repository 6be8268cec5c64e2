/* A polygon's vertices or a heightfield's heights, read a row at a time. As one tree of JSON values, a line of them at
 * the limit would take 20 times its size. */
#ifndef TICKPOINT_JSON_ROWS_H
#define TICKPOINT_JSON_ROWS_H

#include "json/fields.h"

typedef struct tpi_rows {
    float *numbers; /* for the owner to free */
    int capacity;
    int rows, columns;
} tpi_rows;

/* Moves the first list of lists in a line, if there is one, into `rows`, and leaves "[[]]" in its place. */
bool tpi_lift_rows(char *line, size_t size, tpi_rows *rows, const tp_allocator *allocator, tp_error *error);

/* Returns whether the object has this field, which must be the one that was lifted. */
bool tpi_has_rows(tpi_object *object, const char *name, const char *what);

#endif
