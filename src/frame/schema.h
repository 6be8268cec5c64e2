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
};

/* The place of a kind among those declared, or -1. */
int tpi_kind_index(const tp_schema *schema, tp_kind kind);

/* A kind's place, from 1, in the order of the hashes, which peers agree on however they declared them. None is 0. */
uint64_t tpi_kind_rank(const tp_schema *schema, tp_kind kind);
tp_kind tpi_kind_of_rank(const tp_schema *schema, uint64_t rank);

#endif
