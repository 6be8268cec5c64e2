/* A binding as JSON: a control's name, or an object with settings. Maps, saved bindings and event logs share it. */
#ifndef TICKPOINT_JSON_BINDING_H
#define TICKPOINT_JSON_BINDING_H

#include "json/fields.h"

/* Reads a list of bindings into zeroed ones and returns how many, or -1. Their strings point into `json`. Only the form
 * is checked here: whether a control exists and fits is for the core to say. */
int tpi_read_bindings(json_t *json, tp_binding bindings[TP_MAX_BINDINGS], tp_error *error);

/* Returns a list of `count` bindings, or NULL when out of memory. */
json_t *tpi_write_bindings(const tp_binding *bindings, int count);

#endif
