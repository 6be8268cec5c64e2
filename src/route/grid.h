#ifndef TICKPOINT_ROUTE_GRID_H
#define TICKPOINT_ROUTE_GRID_H

#include "base/bits.h"
#include "route/cell.h"

/* The ratio of these is a convergent of the square root of 2, so no fraction with a smaller denominator lies between
 * the two. A route has fewer steps than that denominator, and so any two costs compare as the true lengths do. */
#define TPI_STRAIGHT_COST INT64_C(38613965)
#define TPI_DIAGONAL_COST INT64_C(54608393)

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

typedef struct tpi_cell_block tpi_cell_block;
typedef struct tpi_graph tpi_graph;
typedef struct tpi_flow_field tpi_flow_field;

struct tp_grid {
    tp_grid_desc desc;
    tpi_wall_bitmap bitmaps[TPI_HEADINGS];
    tpi_cell_block *blocks; /* the region of each free cell */
    uint32_t last_region;
    uint64_t *tiles; /* for each square of cells, a bit for each region that was ever in it, by its label modulo 64 */
    int32_t corners; /* of walls, jutting out: a search has at most one node for each */
    tp_cell *nearest;
    tpi_graph *graph;
    tpi_flow_field *flow; /* NULL until the walls have so many corners that it pays */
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

/* The 64 bits from this one on. A bitmap's stops follow its walls, so there is always a next word to read. */
static inline uint64_t tpi_bits_from(const uint64_t *walls, uint32_t bit) {
    return walls[bit / 64] >> bit % 64 | walls[bit / 64 + 1] << 1 << (63 - bit % 64);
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

/* Fills `grid->nearest` with all the cells of a region (or of any, for 0) that are nearest to `goal`, and
 * returns how many. There are at most two to a row. */
int tpi_find_nearest(tp_grid *grid, tp_cell goal, uint32_t region);

/* The same for a route from a free cell: the goal itself if it is in reach, and else the nearest cells that are. */
int tpi_find_ends(tp_grid *grid, tp_cell from, tp_cell goal);

#endif
