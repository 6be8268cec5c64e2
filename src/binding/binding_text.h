/* An action's bindings as one line, with the names that a map has for their fields:
 *
 *     key.j | up=key.i down=key.k left=none right=key.l opposed=first | pad.stick_left scale=2,-2
 *
 * A control's name that has a space is in double quotes, in which "" is one of those. */
#ifndef TICKPOINT_BINDING_BINDING_TEXT_H
#define TICKPOINT_BINDING_BINDING_TEXT_H

#include "base/buffer.h"
#include "binding/binding_fields.h"

enum { TPI_NUMBER_SIZE = 32 };

/* Writes the shortest decimal that reads back as this float, with a point under any locale, and returns `text`. */
const char *tpi_format_float(float number, char text[TPI_NUMBER_SIZE]);

/* Reads a finite number, or "true" or "false" as 1 or 0. */
bool tpi_parse_float(tpi_text text, float *number);

void tpi_format_slots(tpi_buffer *line, const tp_binding *bindings, int count);

/* One slot, with room for the names that its binding points to. */
typedef struct tpi_parsed_slot {
    tp_binding binding;
    char names[TP_PART_POSITIVE + 1][2 * TP_LABEL_SIZE];
} tpi_parsed_slot;

/* Takes the next slot off `line`, even if it is wrong. Returns whether it was well formed. */
bool tpi_parse_slot(tpi_text *line, tpi_parsed_slot *slot, tp_error *error);

#endif
