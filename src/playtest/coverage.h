/* What the monkey or the explorer has covered, so that a pass means something: goals, events, states, and where the
 * body went. It is plain data of fixed size, so it can come from another process. It starts all zero. */
#ifndef TICKPOINT_PLAYTEST_COVERAGE_H
#define TICKPOINT_PLAYTEST_COVERAGE_H

#include "playtest/script.h"

enum { TPI_MOST_COVERED = 128, TPI_LOWEST_HASHES = 1024, TPI_CURVE_POINTS = 128, TPI_MAP_SIDE = 64 };

typedef struct tpi_sighting {
    char name[TP_NAME_SIZE];
    uint64_t count;
    uint64_t first_tick; /* of all that have been stepped */
} tpi_sighting;

typedef struct tpi_sightings {
    int count;
    tpi_sighting list[TPI_MOST_COVERED];
} tpi_sightings;

typedef struct tpi_curve_point {
    uint64_t tick, states;
} tpi_curve_point;

/* Visits to square tiles, which grow as the body goes further. */
typedef struct tpi_heat_map {
    int32_t tile;                                /* a power of two, in steps of a point; 0 before the first visit */
    tp_ivec2 low, high;                          /* the tiles at the corners, both included */
    uint32_t visits[TPI_MAP_SIDE][TPI_MAP_SIDE]; /* by y and x, wrapped round */
} tpi_heat_map;

typedef struct tpi_coverage {
    uint64_t ticks;
    tpi_sightings goals, events;
    int hash_count;
    uint64_t lowest_hashes[TPI_LOWEST_HASHES]; /* in order; how low they are tells how many states there were */
    int curve_count;
    uint64_t curve_interval;
    tpi_curve_point curve[TPI_CURVE_POINTS];
    tpi_heat_map map;
} tpi_coverage;

/* Lists the started game's goals and events as not yet seen. */
void tpi_coverage_start(tpi_coverage *coverage, const tp_game *game);

/* Counts a tick, and takes its events away. */
void tpi_cover_tick(tpi_coverage *coverage, tp_events *events);

/* Notes which goals are met, and returns a bit for each of the first 64 that is. */
uint64_t tpi_cover_goals(tpi_coverage *coverage, const tp_game *game);

void tpi_cover_state(tpi_coverage *coverage, uint64_t hash);
void tpi_cover_place(tpi_coverage *coverage, tp_point at);

/* Adds what a later play covered. */
void tpi_coverage_add(tpi_coverage *total, const tpi_coverage *more);

/* Exact below TPI_LOWEST_HASHES, and then within a few percent. */
uint64_t tpi_count_states(const tpi_coverage *coverage);

uint32_t tpi_visits_at(const tpi_heat_map *map, int32_t x, int32_t y);

void tpi_say_coverage(const tpi_coverage *coverage, const tp_game *game);

#endif
