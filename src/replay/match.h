/* Carries frames from the schema that they were recorded with to the one that the game has now. */
#ifndef TICKPOINT_REPLAY_MATCH_H
#define TICKPOINT_REPLAY_MATCH_H

#include <tickpoint/schema.h>

typedef struct tpi_match {
    const tp_schema *from, *to;
    const tp_action_info *actions[TP_MAX_ACTIONS]; /* the game's for each of the file's, or NULL */
    tp_frame defaults;
} tpi_match;

/* `path` is for the log. */
bool tpi_match_schemas(tpi_match *match, const tp_schema *from, const tp_schema *to, const tp_log *log,
                       const char *path, tp_error *error);

void tpi_match_frame(const tpi_match *match, const tp_frame *from, tp_frame *to);

#endif
