/* A frame as a line of JSON. A text replay's line is the same, with what is needed to lose nothing. */
#ifndef TICKPOINT_JSON_FRAME_H
#define TICKPOINT_JSON_FRAME_H

#include "json/words.h"

/* Writes the line but for its closing brace. With the frame `before`, it adds the fields that only a replay has. */
void tpi_print_frame_fields(FILE *file, const tp_schema *schema, const tp_frame *frame, uint64_t tick, int player,
                            const tp_frame *before);

/* Reads those fields, but for `tick` and `player`, into the frame of the tick before. Edges follow from `held`: it
 * returns false if the line says otherwise. A fault fails `line`. */
bool tpi_read_frame_fields(tpi_object *line, const tp_schema *schema, tp_frame *frame);

/* Reads `count` numbers of an action's value, in steps. */
void tpi_read_value(tpi_object *object, const char *name, int32_t *steps, int count);

/* Reads up to 16 hex digits, and returns whether the field is there. */
bool tpi_read_hex(tpi_object *object, const char *name, uint64_t *number);

void tpi_print_string(FILE *file, const char *string);

/* Writes one number alone, or several as a list, exactly. `one` is the steps in 1.0, and divides 1024. */
void tpi_print_steps(FILE *file, const int32_t *steps, int count, int one);

#endif
