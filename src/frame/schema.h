#ifndef TICKPOINT_FRAME_SCHEMA_H
#define TICKPOINT_FRAME_SCHEMA_H

#include <tickpoint/schema.h>

#include "base/names.h"

enum { TPI_NAME_BUCKETS = 64 };

typedef struct tpi_named_action {
    tp_action_info info;
    char name[TP_NAME_SIZE];
    char type_name[TP_NAME_SIZE];
    float motion_scale;      /* for random play: the value of a pixel, if it takes the mouse's motion; or 0 */
    uint16_t next_in_bucket; /* an action's id, or 0 */
} tpi_named_action;

typedef struct tpi_named_kind {
    tp_kind kind;
    char name[TP_NAME_SIZE];
} tpi_named_kind;

struct tp_schema {
    tp_allocator allocator;
    tp_error error;
    int tick_rate;
    tp_pointer_desc pointer;
    tpi_named_action *actions[TP_MAX_ACTIONS];
    uint16_t buckets[TPI_NAME_BUCKETS]; /* by the hash of a name, the id that begins a list */
    int action_count;
    int value_count;
    tpi_named_kind *kinds;
    int kind_count;
    int kind_capacity;

    /* What the input knows that helps random play. None of it changes what a frame means. */
    tp_vec2 view_size; /* of view 0, in design pixels; zero if there is none */
    tp_rect view_area; /* what that shows of a 2D world; empty if that isn't known */
};

/* Returns the action with a trimmed name, or NULL. */
const tp_action_info *tpi_action_named(const tp_schema *schema, tpi_text name);

/* The place of a kind among those declared, or -1. */
int tpi_kind_index(const tp_schema *schema, tp_kind kind);

/* A kind's place, from 1, in the order of the hashes, which peers agree on however they declared them. None is 0. */
uint64_t tpi_kind_rank(const tp_schema *schema, tp_kind kind);
tp_kind tpi_kind_of_rank(const tp_schema *schema, uint64_t rank);

#endif
