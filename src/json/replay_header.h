/* The first line of a text replay. It reads like a map with no bindings. */
#ifndef TICKPOINT_JSON_REPLAY_HEADER_H
#define TICKPOINT_JSON_REPLAY_HEADER_H

#include "json/frame_json.h"

typedef struct tpi_text_header {
    tp_replay_header header; /* it points to the rest */
    tp_schema *schema;
    char game[TP_NAME_SIZE], version[TP_NAME_SIZE];
} tpi_text_header;

/* Fills a header whose schema is made and empty. */
bool tpi_read_text_header(json_t *json, tpi_text_header *text, tp_error *error);

#endif
