/* The records of a replay: its head, the actions, kinds and settings that it starts with, and then ticks and late
 * declarations. Each function codes a record in place, in either direction, so that writing and reading can't drift
 * apart. */
#ifndef TICKPOINT_REPLAY_RECORDS_H
#define TICKPOINT_REPLAY_RECORDS_H

#include "frame/schema.h"
#include "replay/blocks.h"
#include "replay/named_values.h"

typedef enum tpi_record_type { TPI_RECORD_TICK, TPI_RECORD_ACTION, TPI_RECORD_KIND } tpi_record_type;

typedef struct tpi_head {
    char game[TP_NAME_SIZE], version[TP_NAME_SIZE];
    uint64_t seed;
    int players, tick_rate, actions, kinds, settings;
    tp_pointer_desc pointer;
} tpi_head;

typedef enum tpi_hash_form {
    TPI_HASH_NONE,
    TPI_HASH_SAME, /* as the last whole one */
    TPI_HASH_NEW,
    TPI_HASH_PARTS, /* with the last names */
    TPI_HASH_NEW_PARTS
} tpi_hash_form;

/* What the coding of the next tick depends on. */
typedef struct tpi_ticks {
    uint64_t count;
    uint64_t hash; /* the last whole one that any tick had */
    tpi_hash_part_names part_names;
    uint64_t part_hashes[TP_MAX_HASH_PARTS];
    tp_frame last[TP_MAX_PLAYERS], older[TP_MAX_PLAYERS];
} tpi_ticks;

void tpi_code_head(tpi_blocks *blocks, tpi_head *head);
void tpi_code_action(tpi_blocks *blocks, tpi_named_action *named);
void tpi_code_kind(tpi_blocks *blocks, tpi_named_kind *named);
void tpi_code_game_setting(tpi_blocks *blocks, tpi_game_setting_text *setting);

/* Starts each record after the header. */
tpi_record_type tpi_code_record_type(tpi_blocks *blocks, tpi_record_type type);

void tpi_start_ticks(tpi_ticks *ticks, const tp_schema *schema);

/* Leaves the frames in `ticks`. To read, pass its own last frames. */
void tpi_code_frames(tpi_blocks *blocks, const tp_replay_header *header, tpi_ticks *ticks, const tp_frame *frames);

/* Leaves the hash in `ticks`, and returns its form. `hashes` has the whole one, or one for each of `part_names`. To
 * read, pass any form and `part_hashes`. */
tpi_hash_form tpi_code_hash(tpi_blocks *blocks, tpi_ticks *ticks, tpi_hash_form form, const uint64_t *hashes);

#endif
