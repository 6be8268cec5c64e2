/* Tickpoint's own names as fields of an object, which maps, event logs, frames and text replays share. */
#ifndef TICKPOINT_JSON_WORDS_H
#define TICKPOINT_JSON_WORDS_H

#include "json/fields.h"

enum { TPI_LAST_CLICK_BUTTON = 31 };

/* In the order of `tp_click_mode`, and then NULL. */
extern const char *const tpi_click_words[];

/* Returns the number of a mouse button from "left", "button6" and so on, or 0. */
int tpi_read_mouse_button(const json_t *json, tp_error *error);

/* Writes that name to `name`, and returns where it starts. */
const char *tpi_mouse_button_word(int number, char name[TP_NAME_SIZE]);

bool tpi_read_pointer(json_t *json, tp_pointer_desc *pointer, tp_error *error);

/* Reads the name of a thing or a command, which is none if the field isn't there. */
tp_target tpi_target_field(tpi_object *object, const tp_schema *schema, const char *name);

/* Reads the name of an action or of a control, which is null if the field isn't there. */
tp_action tpi_action_field(const tp_input *input, tpi_object *line, const char *name);
tp_control tpi_control_field(tpi_object *line, const char *name);

/* Reads [x, y], which is zero if the field isn't there. */
tp_vec2 tpi_vec2_field(tpi_object *line, const char *name);

/* Returns the type that a name stands for: TP_TYPE_CUSTOM for any but the four built in. */
tp_type tpi_type_named(const char *name);

#endif
