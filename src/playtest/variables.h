/* What the explorer learns of a game from its saved bytes, and so what it counts as new.
 *
 * A variable is a byte that has changed. It is noise, as a clock or a particle is, if the same moves leave it different
 * when they are made a little later. It is lasting if it isn't noise and mostly stays as it is while the player rests.
 * A variable's value makes a cell alone, with the body's tile, and with each of a few runs of lasting variables that
 * start at it, as neighbours in memory tend to be one puzzle. Noise makes cells only alone, and is seldom chosen. */
#ifndef TICKPOINT_PLAYTEST_VARIABLES_H
#define TICKPOINT_PLAYTEST_VARIABLES_H

#include "playtest/archive.h"

typedef struct tpi_variable tpi_variable;

/* Set the first three fields, and zero the rest. */
typedef struct tpi_variables {
    tpi_archive *archive;
    void (*on_cell)(void *user, tpi_cell_list *list, uint64_t key); /* hears of each cell that a state is in */
    void *user;

    tpi_variable **at;         /* by offset, or NULL */
    tpi_buffer all;            /* pointers, in order of offset */
    tpi_buffer steady;         /* those of them that make cells with a tile */
    tpi_buffer lasting;        /* and those that make runs */
    tpi_buffer changed;        /* pointers to those that the last move changed */
    tpi_buffer odds;           /* a running sum for each of `steady` */
    bool is_stale, wants_test; /* the lists are to be made again; a little-tested variable has a new value */
    bool lasting_changed;      /* in the last move, and one that has been tested */
    uint32_t differing;        /* how many steady variables aren't as at the start */
    uint32_t complexity;       /* and how many of those are outside long arrays */
    bool is_puzzle;            /* as the explorer now takes the game to be */
    uint32_t tests, rankings;
    uint64_t moves, ranked_at;
} tpi_variables;

/* Returns false if it is out of memory. */
bool tpi_variables_init(tpi_variables *variables);
void tpi_variables_destroy(tpi_variables *variables);

/* Call it on going back to a kept state. */
void tpi_variables_begin(tpi_variables *variables, const uint64_t *state);

/* Where a state is, beside its bytes. */
typedef struct tpi_situation {
    uint64_t goals;
    uint64_t tile; /* a hash, or 0 in a game with no body */
} tpi_situation;

/* Takes the states before and after a move, and tells of the cells that may be new. */
void tpi_variables_observe(tpi_variables *variables, const uint64_t *before, const uint64_t *after, tpi_situation was,
                           tpi_situation now);

/* Learns from a kept state, that state after a rest, and two endings of the same moves after rests of two lengths. */
void tpi_variables_learn(tpi_variables *variables, const uint64_t *kept, const uint64_t *rested, const uint64_t *early,
                         const uint64_t *late);

/* Returns a list to choose a cell from, or NULL. */
const tpi_cell_list *tpi_variables_choose(tpi_variables *variables, tp_random *random);

uint64_t tpi_mix(uint64_t hash, uint64_t number);

#endif
