/* The records of a replay: one for its head, one for each action and kind, and then one a tick. Each function codes a
 * record in place, in either direction. */
#ifndef TICKPOINT_REPLAY_RECORDS_H
#define TICKPOINT_REPLAY_RECORDS_H

#include "frame/schema.h"
#include "replay/blocks.h"

typedef struct tpi_head {
    char game[TP_NAME_SIZE], version[TP_NAME_SIZE];
    uint64_t seed;
    int players, tick_rate, actions, kinds;
    tp_pointer_desc pointer;
} tpi_head;

/* What the coding of the next tick depends on. */
typedef struct tpi_ticks {
    uint64_t count;
    bool has_hash;
    uint64_t hash; /* the last that any tick had */
    tp_frame last[TP_MAX_PLAYERS], older[TP_MAX_PLAYERS];
} tpi_ticks;

void tpi_code_name(tpi_coder *coder, char name[TP_NAME_SIZE]);
void tpi_code_head(tpi_arithmetic *coder, tpi_head *head);
void tpi_code_action(tpi_coder *coder, tpi_named_action *named);

void tpi_start_ticks(tpi_ticks *ticks, const tp_schema *schema);

/* Leaves the tick in `ticks`. To read, pass its own last frames and no hash. */
void tpi_code_tick(tpi_arithmetic *coder, const tp_replay_header *header, tpi_ticks *ticks, const tp_frame *frames,
                   const uint64_t *hash);

#endif
