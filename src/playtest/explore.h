/* The explorer, which plays to find what is new. It goes back to a state that it has kept, plays a burst of random
 * moves, and keeps each state that is in a new cell. The idea is Go-Explore's, with the cells learnt from the bytes
 * that the game saves. */
#ifndef TICKPOINT_PLAYTEST_EXPLORE_H
#define TICKPOINT_PLAYTEST_EXPLORE_H

#include "playtest/coverage.h"
#include "playtest/moves.h"

typedef struct tpi_explorer tpi_explorer;

typedef struct tpi_explorer_desc {
    tpi_stage *stage;
    tpi_coverage *coverage; /* which counts the ticks */
    const tpi_game_settings *settings;
    tpi_picture picture;
    uint64_t seed, ticks;
    size_t memory;
    int goal;        /* or -1 */
    tpi_buffer *way; /* gets room for the moves from the start, before they are played */
} tpi_explorer_desc;

typedef enum tpi_finding {
    TPI_FOUND_NOTHING,
    TPI_FOUND_GOAL,
    TPI_FOUND_BROKEN_INVARIANT,
    TPI_FOUND_BAD_SAVE,
    TPI_FOUND_NO_DETERMINISM,
    TPI_FOUND_NO_MEMORY
} tpi_finding;

/* The game has just been started. Returns NULL if it is out of memory. */
tpi_explorer *tpi_explorer_create(const tpi_explorer_desc *desc);

/* The explorer may be NULL. */
void tpi_explorer_destroy(tpi_explorer *explorer);

/* Plays one burst, or less if it finds something or its ticks run out. */
tpi_finding tpi_explore(tpi_explorer *explorer);

/* Writes the moves from the start to where the game is, even in mid-step, as `tpi_move`. It allocates nothing. */
void tpi_explorer_write_way(const tpi_explorer *explorer);

#endif
