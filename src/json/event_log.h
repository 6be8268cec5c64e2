/* The event log. A line's kind is named by one of its fields, and each kind has a function that plays it. */
#ifndef TICKPOINT_JSON_EVENT_LOG_H
#define TICKPOINT_JSON_EVENT_LOG_H

#include <tickpoint/pointer.h>
#include <tickpoint/ui.h>

#include "json/rows.h"
#include "json/stream.h"
#include "json/words.h"

struct tp_event_log {
    tp_input *input;
    tpi_stream stream;
    tpi_rows rows; /* of the line being played */
    int64_t ticks_due;

    tp_view views[TP_MAX_VIEWS];
    bool has_view[TP_MAX_VIEWS];
    tp_scene scene;
    tp_things *things;
    tp_heightfield *ground;
    float *heights; /* which `ground` borrows */

    /* The bytes of each region, by name. Jansson's objects keep their order as the regions must, in constant time. */
    json_t *regions;
    bool regions_changed;
    tp_region *region_list;
    int region_capacity;
};

typedef struct tpi_line_kind {
    const char *name;
    bool (*play)(tp_event_log *log, tpi_object *line); /* it reads the fields, closes the line, and only then acts */
} tpi_line_kind;

/* Each ends with a null name. */
extern const tpi_line_kind tpi_device_lines[]; /* what a platform sends */
extern const tpi_line_kind tpi_game_lines[];   /* what a game asks for */
extern const tpi_line_kind tpi_world_lines[];  /* what the player sees */
extern const tpi_line_kind tpi_region_lines[];

/* Reads the name of an action. The action is null if the field isn't there. */
tp_action tpi_action_field(const tp_event_log *log, tpi_object *line, const char *name);

/* Reads the name of a control, likewise. */
tp_control tpi_control_field(tpi_object *line, const char *name);

/* Reads [x, y], or [x, y, width, height] with no negative size. They are zero if the field isn't there. */
tp_vec2 tpi_vec2_field(tpi_object *line, const char *name);
tp_rect tpi_rect_field(tpi_object *line, const char *name);

/* Reads "in", the index of the view that a line is about. */
int tpi_view_field(tpi_object *line);

/* Gives the input the regions, if they have changed. */
bool tpi_give_regions(tp_event_log *log, tp_error *error);

#endif
