#ifndef TICKPOINT_ROUTE_GRID_H
#define TICKPOINT_ROUTE_GRID_H

#include "base/bits.h"
#include "route/cell.h"

/* The grid as seen by someone who travels one way: a row of bits for each line of travel, with the cells ahead at
 * higher bits. So a run in any heading is read 64 cells at a time, by the same code. Blocked cells border it on every
 * side. */
typedef struct tpi_wall_bitmap {
    uint64_t *walls;
    uint64_t *stops; /* the walls, and each cell beside which a wall has just ended, where a shortest route may turn */
    int32_t first;   /* the bit of cell (0, 0) */
    int32_t per_x, per_y;
    int32_t row_words;
} tpi_wall_bitmap;

typedef struct tpi_run {
    uint32_t region;
    uint32_t link; /* while flooding, the side that reached it and the next run in its queue; otherwise 0 */
} tpi_run;

typedef struct tpi_graph tpi_graph;

enum { TPI_TILE = 32 };

struct tp_grid {
    tp_grid_desc desc;
    tpi_wall_bitmap bitmaps[TPI_HEADINGS];
    tpi_run *runs; /* for each run of free cells along a row, kept at its west end */
    uint32_t last_region;
    uint64_t *tiles; /* for each square of TPI_TILE cells a side, `tpi_region_bit` of each region that was ever in it */
    int32_t corners; /* of walls, jutting out: a search has at most one node for each */
    tp_cell *nearest;
    tpi_graph *graph;
};

static inline bool tpi_on_grid(const tp_grid *grid, tp_cell cell) {
    return cell.x >= 0 && cell.x < grid->desc.width && cell.y >= 0 && cell.y < grid->desc.height;
}

/* The cell may be on the border. */
static inline uint32_t tpi_cell_bit(const tpi_wall_bitmap *bitmap, tp_cell cell) {
    return (uint32_t)(bitmap->first + cell.x * bitmap->per_x + cell.y * bitmap->per_y);
}

static inline bool tpi_wall_at(const tp_grid *grid, tp_cell cell) {
    return tpi_bit(grid->bitmaps[TPI_EAST].walls, tpi_cell_bit(&grid->bitmaps[TPI_EAST], cell));
}

/* How many bits are clear from this one on. The border ends every row. */
static inline uint32_t tpi_clear_bits(const uint64_t *words, uint32_t bit) {
    const uint64_t *word = words + bit / 64;
    if (*word >> bit % 64) return tpi_lowest_bit(*word >> bit % 64);
    uint32_t count = 64 - bit % 64;
    for (word++; !*word; word++) count += 64;
    return count + tpi_lowest_bit(*word);
}

/* How many cells are free from this one on. */
static inline int32_t tpi_free_cells(const tp_grid *grid, tp_cell cell, int heading) {
    return (int32_t)tpi_clear_bits(grid->bitmaps[heading].walls, tpi_cell_bit(&grid->bitmaps[heading], cell));
}

/* How many cells are blocked from this one on, or some number from `limit` up. Those before `limit` are on the grid. */
static inline int32_t tpi_blocked_cells(const tp_grid *grid, tp_cell cell, int heading, int32_t limit) {
    uint32_t bit = tpi_cell_bit(&grid->bitmaps[heading], cell);
    int32_t count = 0;
    while (count < limit) {
        uint64_t gaps = ~grid->bitmaps[heading].walls[bit / 64] >> bit % 64;
        if (gaps) return count + (int32_t)tpi_lowest_bit(gaps);
        count += (int32_t)(64 - bit % 64);
        bit += 64 - bit % 64;
    }
    return count;
}

/* walls.c */
bool tpi_create_walls(tp_grid *grid, const uint8_t *blocked, tp_error *error);
void tpi_set_wall(tp_grid *grid, tp_cell cell, bool blocked);

/* regions.c: two free cells have the same region exactly when there is a route between them. */
bool tpi_create_regions(tp_grid *grid, tp_error *error);
void tpi_change_cell(tp_grid *grid, tp_cell cell, bool blocked);
uint32_t tpi_cell_region(const tp_grid *grid, tp_cell cell);

static inline bool tpi_connected(const tp_grid *grid, tp_cell a, tp_cell b) {
    return tpi_cell_region(grid, a) == tpi_cell_region(grid, b);
}

static inline uint64_t tpi_region_bit(uint32_t region) {
    return UINT64_C(1) << region % 64;
}

static inline int32_t tpi_tiles_along(int cells) {
    return (cells + TPI_TILE - 1) / TPI_TILE;
}

static inline uint64_t *tpi_tile_at(const tp_grid *grid, int32_t column, int32_t row) {
    return &grid->tiles[row * tpi_tiles_along(grid->desc.width) + column];
}

/* Fills `grid->nearest` with all the cells of a region (or of any, for 0) that are nearest to `goal`, and
 * returns how many. There are at most two to a row. */
int tpi_find_nearest(tp_grid *grid, tp_cell goal, uint32_t region);

/* graph.c */
bool tpi_reserve_graph(tp_grid *grid, int32_t corners, tp_error *error);
void tpi_forget_graph(tpi_graph *graph);

/* search.c: returns the shortest route to any of these cells, which are all in reach. */
tp_route tpi_search_route(tp_grid *grid, tp_cell from, const tp_cell *ends, int end_count);

#endif
