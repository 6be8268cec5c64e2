/* The explorer's archive: the states that it keeps, and the way to each from the start.
 *
 * A cell is something that can be true of a state, such as "the byte at 40 is 3, with the body on this tile". It is
 * known by a hash, and keeps the state with the shortest way in which it was true. The ways form a tree of nodes. */
#ifndef TICKPOINT_PLAYTEST_ARCHIVE_H
#define TICKPOINT_PLAYTEST_ARCHIVE_H

#include "playtest/moves.h"

typedef struct tpi_node {
    struct tpi_node *parent; /* NULL at the start */
    uint64_t ticks;          /* from the start */
    uint64_t place;          /* the key of the cell of its tile and goals */
    uint32_t moves;
    uint32_t complexity;      /* how much its state differs from the start */
    uint32_t children, users; /* its state goes with the last user, and the node with the last of either */
    uint64_t *state;          /* the words that differ from the start's, after a bitmap of which those are */
    tpi_move move;            /* from the parent to here */
    uint64_t held[][TP_MAX_ACTIONS / 64]; /* by each player in the last tick */
} tpi_node;

typedef struct tpi_archive_cell {
    uint64_t key;
    tpi_node *node;
    int64_t score;
    uint32_t wear;  /* how often it has been tried or visited */
    uint32_t tries; /* of the state that it keeps now */
} tpi_archive_cell;

/* Cells that are chosen from together, oldest first. It starts all zero. */
typedef struct tpi_cell_list {
    tpi_archive_cell **cells;
    int count, capacity;
    struct tpi_cell_list *next; /* in the archive */
} tpi_cell_list;

typedef struct tpi_archive {
    const tp_game *game;
    tp_allocator allocator; /* counts what it gives, for all of the explorer */
    size_t bytes_used;
    bool out_of_memory;
    size_t words;          /* in a state */
    const uint64_t *start; /* the first state */
    tpi_cell_list *lists;
    tpi_archive_cell **table;
    size_t table_size, cell_count;
} tpi_archive;

/* The archive mustn't move afterwards. `start` is set later. */
void tpi_archive_init(tpi_archive *archive, const tp_game *game);
void tpi_archive_destroy(tpi_archive *archive);

/* Returns zeroed memory that counts as used, or NULL. */
void *tpi_archive_allocate(tpi_archive *archive, size_t count, size_t size);

/* Returns a node with no state and one user, or NULL. `parent` and `move` are NULL for the start. */
tpi_node *tpi_node_create(tpi_archive *archive, tpi_node *parent, const tpi_move *move);
void tpi_node_release(tpi_archive *archive, tpi_node *node);

/* Returns false if it is out of memory. */
bool tpi_node_store(tpi_archive *archive, tpi_node *node, const uint64_t *state, const tp_frame *last_frames);
void tpi_node_restore(const tpi_archive *archive, const tpi_node *node, uint64_t *state, tp_frame *last_frames);

/* Writes the node's moves from the start. */
void tpi_node_write_way(const tpi_node *node, tpi_move *moves);

tpi_archive_cell *tpi_archive_find(const tpi_archive *archive, uint64_t key);

/* Returns a new cell that keeps `node`, or NULL. */
tpi_archive_cell *tpi_archive_add(tpi_archive *archive, tpi_cell_list *list, uint64_t key, tpi_node *node);
void tpi_archive_replace(tpi_archive *archive, tpi_archive_cell *cell, tpi_node *node);

/* Returns the least worn of the newest cell, some recent ones and some at random. The list mustn't be empty. */
tpi_archive_cell *tpi_choose_cell(const tpi_cell_list *list, tp_random *random);

/* Makes room by forgetting about a quarter of the cells, though never the newest of a list unless `ruthless`. */
void tpi_archive_thin_out(tpi_archive *archive, tp_random *random, bool ruthless);

#endif
