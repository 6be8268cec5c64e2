#ifndef TICKPOINT_FRAME_SCHEMA_H
#define TICKPOINT_FRAME_SCHEMA_H

#include <tickpoint/schema.h>

typedef struct tpi_named_action {
    tp_action_info info;
    char name[TP_NAME_SIZE];
    char type_name[TP_NAME_SIZE];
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
    int action_count;
    int value_count;
    tpi_named_kind *kinds;
    int kind_count;
    int kind_capacity;

    /* What the input knows that helps random play. None of it changes what a frame means. */
    tp_vec2 view_size;                   /* of view 0, in design pixels; zero if there is none */
    tp_rect view_area;                   /* what that shows of a 2D world; empty if that isn't known */
    float motion_scales[TP_MAX_ACTIONS]; /* the value of a pixel, to an action that takes the mouse's motion; or 0 */
};

/* The place of a kind among those declared, or -1. */
int tpi_kind_index(const tp_schema *schema, tp_kind kind);

/* A kind's place, from 1, in the order of the hashes, which peers agree on however they declared them. None is 0. */
uint64_t tpi_kind_rank(const tp_schema *schema, tp_kind kind);
tp_kind tpi_kind_of_rank(const tp_schema *schema, uint64_t rank);

#endif
