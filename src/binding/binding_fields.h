/* The fields of a `tp_binding` as a table. Checking, comparing, warning, and reading and writing JSON all go by it. */
#ifndef TICKPOINT_BINDING_BINDING_FIELDS_H
#define TICKPOINT_BINDING_BINDING_FIELDS_H

#include <tickpoint/rebind.h>

#include "base/names.h"

typedef enum tpi_field_type { TPI_FIELD_FLAG, TPI_FIELD_WHOLE, TPI_FIELD_NUMBER, TPI_FIELD_WORD } tpi_field_type;

/* What a binding must be for a setting to have an effect on it. */
enum {
    TPI_GIVES_VALUE = 1,     /* it drives an axis or a vector */
    TPI_GIVES_DIRECTION = 2, /* it drives a vector, and not by motion */
    TPI_READS_TRAVEL = 4,    /* it reads how far a stick or trigger has gone */
    TPI_HAS_OPPOSITES = 8,
    TPI_HAS_DIAGONALS = 16,
    TPI_HAS_TRAVELLING_PARTS = 32,
    TPI_HAS_THRESHOLD = 64, /* it reads a trigger or a stick's direction as a button */
    TPI_GIVES_BUTTON = 128,
    TPI_READS_A_STICK = 256, /* one with two axes */
    TPI_HAS_RANGE = 512,     /* it names a joystick's whole axis */
    TPI_HAS_CHORD_OF_BUTTONS = 1024
};

typedef struct tpi_binding_field {
    const char *name; /* in a map */
    tpi_field_type type;
    unsigned needs;
    size_t offsets[2];  /* of its one or two members; the second is 0 if there is none */
    double least, most; /* of each member that is given */
    const char *rule;   /* the error for a value outside those */
    float fallback;     /* the default of the first */
    float second_share; /* the default of the second, as a share of the first; 0 if it must be given */
    bool inverted;      /* the map's flag is the opposite of the member */
    const char *const *words;
} tpi_binding_field;

/* It ends with a null name. */
extern const tpi_binding_field tpi_binding_fields[];

/* By `tp_part`: what a map calls the member that names each part's control. */
extern const char *const tpi_part_fields[];

/* The member that names a part's control. */
const char **tpi_part_member(tp_binding *binding, tp_part part);
const char *tpi_control_in_part(const tp_binding *binding, tp_part part);

static inline int tpi_member_count(const tpi_binding_field *field) {
    return field->offsets[1] ? 2 : 1;
}

double tpi_get_member(const tp_binding *binding, const tpi_binding_field *field, int member);
void tpi_set_member(tp_binding *binding, const tpi_binding_field *field, int member, double value);

/* In a `tp_binding` zero asks for the default, so a zero that is meant is written another way. These go from what is
 * written to what is meant, and back. */
double tpi_setting_for(const tpi_binding_field *field, double given, float fallback);
double tpi_given_for(const tpi_binding_field *field, double setting);

/* Sets a member to one of its field's words. Returns false for any other. */
bool tpi_set_word(tp_binding *binding, const tpi_binding_field *field, int member, tpi_text typed);

/* Whether a binding gives this field at all; and if it does, whether as two members. */
bool tpi_gives_field(const tp_binding *binding, const tpi_binding_field *field);
bool tpi_gives_pair(const tp_binding *binding, const tpi_binding_field *field);

#endif
