/* The event log. A line's kind is named by one of its fields, and each kind has a function that plays it. */
#ifndef TICKPOINT_JSON_EVENT_LOG_H
#define TICKPOINT_JSON_EVENT_LOG_H

#include <tickpoint/pointer.h>
#include <tickpoint/ui.h>

#include "json/stream.h"
#include "json/words.h"

enum { TPI_REGION_KEY_SIZE = 17 };

/* A polygon's vertices or a heightfield's heights, read a row at a time. As one tree of JSON values, a line of them at
 * the limit would take 20 times its size. */
typedef struct tpi_number_rows {
    float *numbers; /* for the owner to free */
    int capacity;
    int rows, columns;
} tpi_number_rows;

/* A log names its regions and changes one at a time, where a game gives a whole list. */
typedef struct tpi_named_region {
    char key[TPI_REGION_KEY_SIZE];
    tp_region region;
} tpi_named_region;

struct tp_event_log {
    tp_input *input;
    tpi_stream stream;
    tpi_number_rows rows; /* of the line being played */
    int64_t ticks_due;
    double seconds; /* of each of those, or NaN for a fixed step */

    tp_view views[TP_MAX_VIEWS];
    bool has_view[TP_MAX_VIEWS];
    tp_scene scene;
    tp_things *things;
    tp_heightfield *ground;
    float *heights; /* which `ground` borrows */

    tpi_named_region *regions; /* in no order */
    json_t *region_places;     /* the index of each by its key; Jansson's objects keep the order of drawing */
    tp_region *region_list;
    int region_capacity, list_capacity;
    bool regions_changed;
};

typedef struct tpi_line_kind {
    const char *name;
    bool (*play)(tp_event_log *log, tpi_object *line); /* it reads the fields, closes the line, and only then acts */
} tpi_line_kind;

/* What the player sees. It ends with a null name. */
extern const tpi_line_kind tpi_scene_lines[];

/* Moves the first list of lists in a line, if there is one, into `rows`, and leaves "[[]]" in its place. */
bool tpi_lift_rows(char *line, size_t size, tpi_number_rows *rows, const tp_allocator *allocator, tp_error *error);

/* Gives the input the regions, if they have changed. */
bool tpi_give_regions(tp_event_log *log, tp_error *error);

#endif
