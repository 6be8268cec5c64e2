/* One binding, read from a `tp_binding` and checked. It is plain data, and holds nothing that a tick changes. */
#ifndef TICKPOINT_BINDING_BINDING_H
#define TICKPOINT_BINDING_BINDING_H

#include "binding/binding_fields.h"
#include "device/controls.h"

/* A lone control is a chord of length 1, and "none" one of length 0. All but the last are its modifiers. */
typedef struct tpi_chord {
    tp_control controls[TP_MAX_CHORD];
    int length;
} tpi_chord;

typedef enum tpi_form {
    TPI_FORM_EMPTY,
    TPI_FORM_BUTTON,
    TPI_FORM_COMPOSITE, /* two buttons as an axis, or four as a vector */
    TPI_FORM_ANALOG,    /* a stick or a trigger */
    TPI_FORM_DELTA,     /* motion, the wheel or a gesture */
    TPI_FORM_EDGE,
    TPI_FORM_POSITION,
    TPI_FORM_SOURCE /* the game's own */
} tpi_form;

typedef struct tpi_binding {
    tpi_form form; /* until it is fitted to an action, only empty or a source is known */
    tp_timing timing;
    unsigned traits;                           /* TPI_GIVES_VALUE and so on */
    int part_count;                            /* 1, 2 or 4 */
    int source;                                /* the index of the game's own */
    int device_kind;                           /* of its first control, or -1; known once it is prepared */
    uint8_t players;                           /* of a declared binding: a bit for each who has it, or 0 for all */
    bool fixed;                                /* of a declared binding */
    tpi_chord chords[TPI_DIRECTIONS];          /* an axis has its positive part at TPI_RIGHT */
    tp_binding settings;                       /* with the defaults filled in, and no names */
    tp_binding given;                          /* with each setting at its default zero, and no names */
    char names[TPI_DIRECTIONS][TP_LABEL_SIZE]; /* in their standard spelling */
} tpi_binding;

static inline tp_control tpi_last_control(const tpi_chord *chord) {
    assert(chord->length > 0);
    return chord->controls[chord->length - 1];
}

/* Whether the binding's range applies to this control, which then works as a trigger does. */
static inline bool tpi_is_ranged(const tpi_binding *binding, unsigned code) {
    return binding->settings.range[0] != binding->settings.range[1] && tpi_is_joystick_axis(code);
}

/* Whether any of the members that name controls is set. */
bool tpi_names_a_control(const tp_binding *binding);

/* Reads the names and checks the settings. */
bool tpi_read_binding(tpi_binding *binding, const tp_binding *given, tp_error *error);

/* Checks that a binding can drive an action of this type, and finds its form. */
bool tpi_fit_binding(tpi_binding *binding, tp_type type, tp_error *error);

/* Returns it as the game would write it. The names point into `binding`. */
tp_binding tpi_show_binding(const tpi_binding *binding);

bool tpi_same_binding(const tpi_binding *a, const tpi_binding *b);

/* Whether two fitted bindings agree in every setting that has an effect on both. */
bool tpi_same_settings(const tpi_binding *a, const tpi_binding *b);

tp_devices tpi_binding_devices(const tpi_binding *binding);

/* Which part the chord at `index` of `part_count` is. */
tp_part tpi_part_at(int part_count, int index);

void tpi_name_chord(const tpi_chord *chord, char name[TP_LABEL_SIZE]);

#endif
