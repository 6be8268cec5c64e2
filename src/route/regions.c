/* Connected regions: which cells can reach which, and the cells of a region that are nearest to a goal. With no
 * corner cut, cells are connected exactly as they are in four directions.
 *
 * A label belongs to a whole run of free cells along a row, so flooding costs a step a run rather than a step a cell.
 * When a change may part or join two regions, both are flooded in turns, and only the smaller is ever finished. */
#include "route/grid.h"

/* A link holds the flood's mark in its low bits, and above them the next run, which for the last is itself. */
enum { RUN_MARK_BITS = 2, RUN_MARK_MASK = 3 };

typedef struct region_flood {
    uint32_t mark;
    uint32_t first, next, last; /* its queue of runs, each by the bit of its west end */
    bool done;
} region_flood;

/* Two runs begin at least two cells apart, so half as many records will do. */
static tpi_run *run_record(const tp_grid *grid, uint32_t start) {
    return &grid->runs[start / 2];
}

static uint32_t run_start(const tp_grid *grid, tp_cell cell) {
    return tpi_cell_bit(&grid->bitmaps[TPI_EAST], cell) + 1 - (uint32_t)tpi_free_cells(grid, cell, TPI_WEST);
}

uint32_t tpi_cell_region(const tp_grid *grid, tp_cell cell) {
    return run_record(grid, run_start(grid, cell))->region;
}

static tp_cell west_end(const tp_grid *grid, uint32_t start) {
    uint32_t row_bits = (uint32_t)grid->bitmaps[TPI_EAST].per_y;
    return (tp_cell){(int32_t)(start % row_bits) - 1, (int32_t)(start / row_bits) - 1};
}

static void label_run(tp_grid *grid, uint32_t start, uint32_t region) {
    run_record(grid, start)->region = region;
    tp_cell west = west_end(grid, start);
    int32_t last = (west.x + tpi_free_cells(grid, west, TPI_EAST) - 1) / TPI_TILE;
    for (int32_t column = west.x / TPI_TILE; column <= last; column++) {
        *tpi_tile_at(grid, column, west.y / TPI_TILE) |= tpi_region_bit(region);
    }
}

static region_flood begin_flood(tp_grid *grid, uint32_t start, uint32_t mark) {
    run_record(grid, start)->link = start << RUN_MARK_BITS | mark;
    return (region_flood){.mark = mark, .first = start, .next = start, .last = start};
}

/* Returns false if the other flood was there first. */
static bool flood_into(tp_grid *grid, region_flood *flood, uint32_t start) {
    tpi_run *run = run_record(grid, start);
    if (run->link) return (run->link & RUN_MARK_MASK) == flood->mark;
    run->link = run_record(grid, flood->last)->link = start << RUN_MARK_BITS | flood->mark;
    flood->last = start;
    return true;
}

/* Spreads from the next run to those above and below it. Returns false on meeting the other flood. */
static bool spread_flood(tp_grid *grid, region_flood *flood) {
    tp_cell west = west_end(grid, flood->next);
    int32_t end = west.x + tpi_free_cells(grid, west, TPI_EAST);
    for (int32_t y = west.y - 1; y <= west.y + 1; y += 2) {
        tp_cell cell = {west.x, y};
        while ((cell.x += tpi_blocked_cells(grid, cell, TPI_EAST, end - cell.x)) < end) {
            if (!flood_into(grid, flood, run_start(grid, cell))) return false;
            cell.x += tpi_free_cells(grid, cell, TPI_EAST);
        }
    }
    flood->done = flood->next == flood->last;
    flood->next = run_record(grid, flood->next)->link >> RUN_MARK_BITS;
    return true;
}

/* Clears a flood's marks. If it filled its region, that gets a new label. */
static void end_flood(tp_grid *grid, const region_flood *flood, uint32_t region) {
    for (uint32_t start = flood->first, before = 0; before != flood->last;) {
        tpi_run *run = run_record(grid, start);
        before = start;
        start = run->link >> RUN_MARK_BITS;
        run->link = 0;
        if (flood->done) label_run(grid, before, region);
    }
}

static void relabel_region(tp_grid *grid, tp_cell cell, uint32_t region) {
    region_flood flood = begin_flood(grid, run_start(grid, cell), 1);
    while (!flood.done) spread_flood(grid, &flood);
    end_flood(grid, &flood, region);
}

/* Unless two cells are connected, gives the smaller of their regions a fresh label. Returns whether that was `a`'s. */
static bool relabel_smaller(tp_grid *grid, tp_cell a, tp_cell b) {
    region_flood from_a = begin_flood(grid, run_start(grid, a), 1);
    region_flood from_b = begin_flood(grid, run_start(grid, b), 2);
    bool racing = true;
    while (racing) racing = spread_flood(grid, &from_a) && !from_a.done && spread_flood(grid, &from_b) && !from_b.done;
    grid->last_region++;
    end_flood(grid, &from_a, grid->last_region);
    end_flood(grid, &from_b, grid->last_region);
    return from_a.done;
}

static void label_all_regions(tp_grid *grid) {
    int32_t width = grid->desc.width;
    uint32_t end = tpi_cell_bit(&grid->bitmaps[TPI_EAST], (tp_cell){0, grid->desc.height});
    for (uint32_t start = 0; grid->last_region && start < end; start += 2) run_record(grid, start)->region = 0;
    grid->last_region = 0;
    for (int32_t y = 0; y < grid->desc.height; y++) {
        tp_cell cell = {0, y};
        while ((cell.x += tpi_blocked_cells(grid, cell, TPI_EAST, width - cell.x)) < width) {
            if (!tpi_cell_region(grid, cell)) relabel_region(grid, cell, ++grid->last_region);
            cell.x += tpi_free_cells(grid, cell, TPI_EAST);
        }
    }
}

bool tpi_create_regions(tp_grid *grid, tp_error *error) {
    size_t records = (size_t)grid->bitmaps[TPI_EAST].per_y / 2 * (size_t)(grid->desc.height + 2);
    grid->runs = tp_allocate(&grid->desc.allocator, records, sizeof *grid->runs, error);
    size_t tiles = (size_t)tpi_tiles_along(grid->desc.width) * (size_t)tpi_tiles_along(grid->desc.height);
    grid->tiles = tp_allocate(&grid->desc.allocator, tiles, sizeof *grid->tiles, error);
    if (!grid->runs || !grid->tiles) return false;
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
    uint32_t region = tpi_cell_region(grid, cell);
    tpi_set_wall(grid, cell, true);
    tp_cell east = tpi_ahead(cell, TPI_EAST, 1);
    if (!tpi_wall_at(grid, east)) label_run(grid, run_start(grid, east), region);
    for (int a = 0; a < count; a++) {
        for (int b = 0; b < a; b++) {
            if (tpi_connected(grid, sides[a], sides[b])) relabel_smaller(grid, sides[a], sides[b]);
        }
    }
}

static void free_cell(tp_grid *grid, tp_cell cell, const tp_cell *sides, int count) {
    int largest = 0;
    for (int side = 1; side < count; side++) {
        if (tpi_connected(grid, sides[largest], sides[side])) continue;
        if (relabel_smaller(grid, sides[largest], sides[side])) largest = side;
    }
    uint32_t region = count ? tpi_cell_region(grid, sides[largest]) : ++grid->last_region;
    for (int side = 0; side < count; side++) {
        if (tpi_cell_region(grid, sides[side]) != region) relabel_region(grid, sides[side], region);
    }
    tpi_set_wall(grid, cell, false);
    label_run(grid, run_start(grid, cell), region);
}

void tpi_change_cell(tp_grid *grid, tp_cell cell, bool blocked) {
    if (grid->last_region > INT32_MAX) label_all_regions(grid); /* so that a label is never used twice */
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
    tp_cell low = {column * TPI_TILE, row * TPI_TILE};
    if (!tpi_on_grid(grid, low)) return;
    if (!(*tpi_tile_at(grid, column, row) & (nearest->region ? tpi_region_bit(nearest->region) : UINT64_MAX))) return;
    tp_cell high = {tpi_clamp_whole(low.x + TPI_TILE - 1, 0, grid->desc.width - 1),
                    tpi_clamp_whole(low.y + TPI_TILE - 1, 0, grid->desc.height - 1)};
    for (tp_cell middle = {tpi_clamp_whole(nearest->goal.x, low.x, high.x), low.y}; middle.y <= high.y; middle.y++) {
        if (square_from_goal(nearest, middle) > nearest->best) continue;
        scan_half_row(nearest, middle, TPI_EAST, high.x + 1 - middle.x);
        scan_half_row(nearest, tpi_ahead(middle, TPI_WEST, 1), TPI_WEST, middle.x - low.x);
    }
}

/* Rings of tiles are read outward from the goal, and most tiles are passed over, as the region was never in them. */
int tpi_find_nearest(tp_grid *grid, tp_cell goal, uint32_t region) {
    nearest_cells nearest = {.grid = grid, .region = region, .best = INT64_MAX};
    nearest.goal.x = tpi_clamp_whole(goal.x, -NEAREST_RANGE, NEAREST_RANGE);
    nearest.goal.y = tpi_clamp_whole(goal.y, -NEAREST_RANGE, NEAREST_RANGE);
    tp_cell closest = {tpi_clamp_whole(goal.x, 0, grid->desc.width - 1),
                       tpi_clamp_whole(goal.y, 0, grid->desc.height - 1)};
    tp_cell tile = {closest.x / TPI_TILE, closest.y / TPI_TILE};
    int32_t rings = tpi_tiles_along(grid->desc.width > grid->desc.height ? grid->desc.width : grid->desc.height);
    for (int32_t ring = 0; ring < rings; ring++) {
        for (int32_t down = -ring; down <= ring; down++) {
            int32_t stride = down == -ring || down == ring ? 1 : 2 * ring;
            for (int32_t across = -ring; across <= ring; across += stride) {
                scan_tile(&nearest, tile.x + across, tile.y + down);
            }
        }
        int64_t covered = (int64_t)ring * TPI_TILE;
        if (square_from_goal(&nearest, closest) + covered * covered >= nearest.best) break;
    }
    return nearest.count;
}
