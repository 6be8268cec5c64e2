/* Connected regions: which cells can reach which, and the cells of a region that are nearest to a goal. With no
 * corner cut, cells are connected exactly as they are in four directions.
 *
 * A flood fill takes a block of 8 by 8 cells at a time, as the bits of one word. When a change may part or join two
 * regions, both are flooded in turns, and only the smaller is ever finished. */
#include <string.h>

#include "route/grid.h"

enum { BLOCK_CELLS = 8, REGION_TILE = 32 };

#define WEST_COLUMN UINT64_C(0x0101010101010101)
#define EAST_COLUMN (WEST_COLUMN << 7)

/* What one flood knows of a block. Its two lists are of blocks' numbers, and 0 is no block. */
typedef struct flood_marks {
    uint64_t reached;
    uint32_t next_waiting; /* for the last, itself; 0 if it isn't waiting */
    uint32_t next_reached;
} flood_marks;

struct tpi_cell_block {
    uint64_t free; /* a byte a row */
    flood_marks floods[2];
    uint32_t regions[BLOCK_CELLS * BLOCK_CELLS / 2]; /* two free cells side by side are connected, so they share one */
};

typedef struct region_flood {
    int number;           /* which of a block's marks are its own */
    uint32_t first, last; /* of the blocks that wait; `first` is 0 when the region is full */
    uint32_t reached;
} region_flood;

/* Blocks with no free cell lie along the north, the south and the east, so that a flood needs no bounds. */
static uint32_t blocks_in_row(const tp_grid *grid) {
    return (uint32_t)(grid->desc.width + BLOCK_CELLS - 1) / BLOCK_CELLS + 1;
}

static uint32_t block_count(const tp_grid *grid) {
    return blocks_in_row(grid) * ((uint32_t)(grid->desc.height + BLOCK_CELLS - 1) / BLOCK_CELLS + 2);
}

static uint32_t block_holding(const tp_grid *grid, tp_cell cell) {
    return ((uint32_t)cell.y / BLOCK_CELLS + 1) * blocks_in_row(grid) + (uint32_t)cell.x / BLOCK_CELLS;
}

static unsigned bit_in_block(tp_cell cell) {
    return (unsigned)cell.y % BLOCK_CELLS * BLOCK_CELLS + (unsigned)cell.x % BLOCK_CELLS;
}

uint32_t tpi_cell_region(const tp_grid *grid, tp_cell cell) {
    return grid->blocks[block_holding(grid, cell)].regions[bit_in_block(cell) / 2];
}

static uint64_t region_bit(uint32_t region) {
    return UINT64_C(1) << region % 64;
}

static int32_t tiles_along(int cells) {
    return (cells + REGION_TILE - 1) / REGION_TILE;
}

static uint64_t *tile_at(const tp_grid *grid, int32_t column, int32_t row) {
    return &grid->tiles[row * tiles_along(grid->desc.width) + column];
}

static void label_cells(tp_grid *grid, uint32_t block, uint64_t cells, uint32_t region) {
    for (uint64_t pairs = (cells | cells >> 1) & UINT64_C(0x5555555555555555); pairs; pairs &= pairs - 1) {
        grid->blocks[block].regions[tpi_lowest_bit(pairs) / 2] = region;
    }
    int32_t x = (int32_t)(block % blocks_in_row(grid)) * BLOCK_CELLS;
    int32_t y = (int32_t)(block / blocks_in_row(grid) - 1) * BLOCK_CELLS;
    *tile_at(grid, x / REGION_TILE, y / REGION_TILE) |= region_bit(region);
}

static inline void flood_into(tp_grid *grid, region_flood *flood, uint32_t block, uint64_t cells) {
    flood_marks *marks = &grid->blocks[block].floods[flood->number];
    cells &= grid->blocks[block].free & ~marks->reached;
    if (!cells) return;
    if (!marks->reached) {
        marks->next_reached = flood->reached;
        flood->reached = block;
    }
    marks->reached |= cells;
    if (marks->next_waiting) return;
    marks->next_waiting = grid->blocks[flood->last].floods[flood->number].next_waiting = block;
    flood->last = block;
}

static region_flood begin_flood(tp_grid *grid, int number, uint32_t block, unsigned bit) {
    region_flood flood = {.number = number, .first = block, .last = block};
    flood_into(grid, &flood, block, UINT64_C(1) << bit);
    return flood;
}

static uint64_t fill_block(uint64_t cells, uint64_t free) {
    if (free == UINT64_MAX) return free;
    for (uint64_t before = 0; cells != before;) {
        before = cells;
        cells |= ((cells & ~EAST_COLUMN) << 1 | (cells & ~WEST_COLUMN) >> 1) & free;
        cells |= (cells << BLOCK_CELLS | cells >> BLOCK_CELLS) & free;
    }
    return cells;
}

/* Fills the first block that waits, and spills into its neighbours. Returns false on meeting the other flood. */
static bool spread_flood(tp_grid *grid, region_flood *flood) {
    uint32_t at = flood->first;
    tpi_cell_block *block = &grid->blocks[at];
    flood_marks *marks = &block->floods[flood->number];
    uint64_t cells = marks->reached = fill_block(marks->reached, block->free);
    if (cells & block->floods[1 - flood->number].reached) return false;
    flood_into(grid, flood, at + 1, (cells & EAST_COLUMN) >> 7);
    flood_into(grid, flood, at - 1, (cells & WEST_COLUMN) << 7);
    flood_into(grid, flood, at + blocks_in_row(grid), cells >> 7 * BLOCK_CELLS);
    flood_into(grid, flood, at - blocks_in_row(grid), cells << 7 * BLOCK_CELLS);
    flood->first = at == flood->last ? 0 : marks->next_waiting;
    marks->next_waiting = 0;
    return true;
}

/* Clears a flood's marks. If it filled its region, that gets the label. */
static void end_flood(tp_grid *grid, const region_flood *flood, uint32_t region) {
    for (uint32_t block = flood->reached; block;) {
        flood_marks marks = grid->blocks[block].floods[flood->number];
        grid->blocks[block].floods[flood->number] = (flood_marks){0};
        if (!flood->first) label_cells(grid, block, marks.reached, region);
        block = marks.next_reached;
    }
}

static void relabel_region(tp_grid *grid, uint32_t block, unsigned bit, uint32_t region) {
    region_flood flood = begin_flood(grid, 0, block, bit);
    while (flood.first) spread_flood(grid, &flood);
    end_flood(grid, &flood, region);
}

/* Unless two cells are connected, relabels the smaller of their regions. Returns whether that was `a`'s. */
static bool relabel_smaller(tp_grid *grid, tp_cell a, uint32_t label_for_a, tp_cell b, uint32_t label_for_b) {
    region_flood from_a = begin_flood(grid, 0, block_holding(grid, a), bit_in_block(a));
    region_flood from_b = begin_flood(grid, 1, block_holding(grid, b), bit_in_block(b));
    bool racing = true;
    while (racing) racing = spread_flood(grid, &from_a) && from_a.first && spread_flood(grid, &from_b) && from_b.first;
    end_flood(grid, &from_a, label_for_a);
    end_flood(grid, &from_b, label_for_b);
    return !from_a.first;
}

static void label_all_regions(tp_grid *grid) {
    uint32_t count = block_count(grid);
    for (uint32_t at = 0; at < count; at++) memset(grid->blocks[at].regions, 0, sizeof grid->blocks[at].regions);
    grid->last_region = 0;
    for (uint32_t at = 0; at < count; at++) {
        for (uint64_t cells = grid->blocks[at].free; cells; cells &= cells - 1) {
            unsigned bit = tpi_lowest_bit(cells);
            if (!grid->blocks[at].regions[bit / 2]) relabel_region(grid, at, bit, ++grid->last_region);
        }
    }
}

bool tpi_create_regions(tp_grid *grid, tp_error *error) {
    grid->blocks = tp_allocate(&grid->desc.allocator, block_count(grid), sizeof *grid->blocks, error);
    size_t tiles = (size_t)tiles_along(grid->desc.width) * (size_t)tiles_along(grid->desc.height);
    grid->tiles = tp_allocate(&grid->desc.allocator, tiles, sizeof *grid->tiles, error);
    if (!grid->blocks || !grid->tiles) return false;
    const tpi_wall_bitmap *bitmap = &grid->bitmaps[TPI_EAST];
    for (tp_cell cell = {0, 0}; cell.y < grid->desc.height; cell.y++) {
        for (cell.x = 0; cell.x < grid->desc.width; cell.x += BLOCK_CELLS) {
            uint64_t free = ~tpi_bits_from(bitmap->walls, tpi_cell_bit(bitmap, cell)) & UINT8_MAX;
            grid->blocks[block_holding(grid, cell)].free |= free << bit_in_block(cell);
        }
    }
    label_all_regions(grid);
    return true;
}

/* Lists one free neighbour for each group of them that can't reach the others within the 8 cells around. */
static int separate_neighbours(const tp_grid *grid, tp_cell cell, tp_cell sides[TPI_HEADINGS]) {
    int count = 0;
    bool any = false;
    for (int heading = 0; heading < TPI_HEADINGS; heading++) {
        int turned = (heading + 1) % TPI_HEADINGS;
        tp_cell side = tpi_ahead(cell, heading, 1);
        if (tpi_wall_at(grid, side)) continue;
        any = true;
        sides[count] = side;
        count += tpi_wall_at(grid, tpi_ahead(side, turned, 1)) || tpi_wall_at(grid, tpi_ahead(cell, turned, 1));
    }
    return count ? count : any;
}

static void block_cell(tp_grid *grid, tp_cell cell, const tp_cell *sides, int count) {
    tpi_set_bit(&grid->blocks[block_holding(grid, cell)].free, bit_in_block(cell), false);
    for (int a = 0; a < count; a++) {
        for (int b = 0; b < a; b++) {
            if (!tpi_connected(grid, sides[a], sides[b])) continue;
            grid->last_region++;
            relabel_smaller(grid, sides[a], grid->last_region, sides[b], grid->last_region);
        }
    }
}

/* All the regions that the cell joins take the label of the largest. */
static void free_cell(tp_grid *grid, tp_cell cell, const tp_cell *sides, int count) {
    int largest = 0;
    for (int side = 1; side < count; side++) {
        uint32_t held = tpi_cell_region(grid, sides[largest]);
        uint32_t rival = tpi_cell_region(grid, sides[side]);
        if (held != rival && relabel_smaller(grid, sides[largest], rival, sides[side], held)) largest = side;
    }
    uint32_t region = count ? tpi_cell_region(grid, sides[largest]) : ++grid->last_region;
    for (int side = 0; side < count; side++) {
        if (tpi_cell_region(grid, sides[side]) == region) continue;
        relabel_region(grid, block_holding(grid, sides[side]), bit_in_block(sides[side]), region);
    }
    tpi_set_bit(&grid->blocks[block_holding(grid, cell)].free, bit_in_block(cell), true);
    label_cells(grid, block_holding(grid, cell), UINT64_C(1) << bit_in_block(cell), region);
}

void tpi_change_cell(tp_grid *grid, tp_cell cell, bool blocked) {
    if (grid->last_region > INT32_MAX) label_all_regions(grid); /* so that a label is never used twice */
    tpi_set_wall(grid, cell, blocked);
    tp_cell sides[TPI_HEADINGS];
    int count = separate_neighbours(grid, cell, sides);
    if (blocked) {
        block_cell(grid, cell, sides, count);
    } else {
        free_cell(grid, cell, sides, count);
    }
}

/* Further goals are drawn in to this, so that a squared distance fits. No world position is so far. */
enum { NEAREST_RANGE = 1 << 30 };

typedef struct nearest_cells {
    tp_grid *grid;
    tp_cell goal;
    uint32_t region;
    int64_t best; /* the squared distance */
    int count;
} nearest_cells;

static int64_t square_from_goal(const nearest_cells *nearest, tp_cell cell) {
    int64_t x = (int64_t)cell.x - nearest->goal.x;
    int64_t y = (int64_t)cell.y - nearest->goal.y;
    return x * x + y * y;
}

/* Takes the first cell of the region among `length` cells that lead away from the goal. */
static void scan_half_row(nearest_cells *nearest, tp_cell start, int heading, int32_t length) {
    tp_grid *grid = nearest->grid;
    int32_t passed = 0;
    while ((passed += tpi_blocked_cells(grid, tpi_ahead(start, heading, passed), heading, length - passed)) < length) {
        tp_cell cell = tpi_ahead(start, heading, passed);
        int64_t square = square_from_goal(nearest, cell);
        if (square > nearest->best) return;
        if (!nearest->region || tpi_cell_region(grid, cell) == nearest->region) {
            if (square < nearest->best) nearest->count = 0;
            nearest->best = square;
            grid->nearest[nearest->count++] = cell;
            return;
        }
        passed += tpi_free_cells(grid, cell, heading);
    }
}

static void scan_tile(nearest_cells *nearest, int32_t column, int32_t row) {
    const tp_grid *grid = nearest->grid;
    tp_cell low = {column * REGION_TILE, row * REGION_TILE};
    if (!tpi_on_grid(grid, low)) return;
    if (!(*tile_at(grid, column, row) & (nearest->region ? region_bit(nearest->region) : UINT64_MAX))) return;
    tp_cell high = {tpi_clamp_int(low.x + REGION_TILE - 1, 0, grid->desc.width - 1),
                    tpi_clamp_int(low.y + REGION_TILE - 1, 0, grid->desc.height - 1)};
    for (tp_cell middle = {tpi_clamp_int(nearest->goal.x, low.x, high.x), low.y}; middle.y <= high.y; middle.y++) {
        if (square_from_goal(nearest, middle) > nearest->best) continue;
        scan_half_row(nearest, middle, TPI_EAST, high.x + 1 - middle.x);
        scan_half_row(nearest, tpi_ahead(middle, TPI_WEST, 1), TPI_WEST, middle.x - low.x);
    }
}

/* Rings of tiles are read outward from the goal, and most tiles are passed over, as the region was never in them. */
int tpi_find_nearest(tp_grid *grid, tp_cell goal, uint32_t region) {
    nearest_cells nearest = {.grid = grid, .region = region, .best = INT64_MAX};
    nearest.goal.x = tpi_clamp_int(goal.x, -NEAREST_RANGE, NEAREST_RANGE);
    nearest.goal.y = tpi_clamp_int(goal.y, -NEAREST_RANGE, NEAREST_RANGE);
    tp_cell closest = {tpi_clamp_int(goal.x, 0, grid->desc.width - 1), tpi_clamp_int(goal.y, 0, grid->desc.height - 1)};
    tp_cell tile = {closest.x / REGION_TILE, closest.y / REGION_TILE};
    int32_t rings = tiles_along(grid->desc.width > grid->desc.height ? grid->desc.width : grid->desc.height);
    for (int32_t ring = 0; ring < rings; ring++) {
        for (int32_t down = -ring; down <= ring; down++) {
            int32_t stride = down == -ring || down == ring ? 1 : 2 * ring;
            for (int32_t across = -ring; across <= ring; across += stride) {
                scan_tile(&nearest, tile.x + across, tile.y + down);
            }
        }
        int64_t covered = (int64_t)ring * REGION_TILE;
        if (square_from_goal(&nearest, closest) + covered * covered >= nearest.best) break;
    }
    return nearest.count;
}

int tpi_find_ends(tp_grid *grid, tp_cell from, tp_cell goal) {
    if (!tpi_on_grid(grid, goal) || tpi_wall_at(grid, goal) || !tpi_connected(grid, from, goal)) {
        return tpi_find_nearest(grid, goal, tpi_cell_region(grid, from));
    }
    grid->nearest[0] = goal;
    return 1;
}
