/* The grid's walls as bitmaps, one for each heading, and line of sight across them. */
#include <assert.h>
#include <string.h>

#include "route/grid.h"

/* A row never begins with a free cell, so what carries in from the row before does no harm. */
static uint64_t wall_ends(const uint64_t *walls, int32_t word) {
    uint64_t behind = walls[word] << 1 | (word ? walls[word - 1] >> 63 : 0);
    return behind & ~walls[word];
}

static void refresh_stops(tpi_wall_bitmap *bitmap, int32_t word) {
    bitmap->stops[word] = bitmap->walls[word] | wall_ends(bitmap->walls, word - bitmap->row_words) |
                          wall_ends(bitmap->walls, word + bitmap->row_words);
}

static int32_t row_count(const tp_grid *grid, int heading) {
    return heading % 2 ? grid->desc.width : grid->desc.height;
}

static bool lay_out_bitmap(tp_grid *grid, int heading, tp_error *error) {
    tpi_wall_bitmap *bitmap = &grid->bitmaps[heading];
    int32_t length = row_count(grid, heading + 1);
    bool backward = heading >= TPI_WEST;
    bitmap->row_words = (length + 2 + 63) / 64;
    int32_t along = backward ? -1 : 1;
    int32_t across = bitmap->row_words * 64;
    bitmap->per_x = heading % 2 ? across : along;
    bitmap->per_y = heading % 2 ? along : across;
    bitmap->first = across + (backward ? length : 1);

    size_t words = (size_t)bitmap->row_words * (size_t)(row_count(grid, heading) + 2);
    bitmap->walls = tp_allocate(&grid->desc.allocator, 2 * words, sizeof *bitmap->walls, error);
    if (!bitmap->walls) return false;
    memset(bitmap->walls, 0xff, 2 * words * sizeof *bitmap->walls);
    bitmap->stops = bitmap->walls + words;
    return true;
}

/* Fills a word of every row before the next word of any. Rows that run north or south are the game's columns, and so
 * the cells are read a band at a time, which stays in the cache. */
static void copy_walls(tp_grid *grid, int heading, const uint8_t *blocked) {
    tpi_wall_bitmap *bitmap = &grid->bitmaps[heading];
    int32_t length = row_count(grid, heading + 1);
    ptrdiff_t along = heading % 2 ? grid->desc.width : 1;
    ptrdiff_t across = heading % 2 ? 1 : grid->desc.width;
    ptrdiff_t start = heading >= TPI_WEST ? (length - 1) * along : 0;
    if (heading >= TPI_WEST) along = -along;
    for (int32_t word = 0; word < bitmap->row_words; word++) {
        /* The border has the first bit of a row, so a cell's bit is its place in the row plus 1. */
        int32_t first = word ? word * 64 - 1 : 0;
        int32_t end = tpi_clamp_int(word * 64 + 63, 0, length);
        for (int32_t row = 0; row < row_count(grid, heading); row++) {
            uint64_t free = 0;
            for (int32_t place = end - 1; place >= first; place--) {
                free = free * 2 + (!blocked || !blocked[start + row * across + place * along]);
            }
            bitmap->walls[(row + 1) * bitmap->row_words + word] = ~(word ? free : free << 1);
        }
    }
}

bool tpi_create_walls(tp_grid *grid, const uint8_t *blocked, tp_error *error) {
    for (int heading = 0; heading < TPI_HEADINGS; heading++) {
        if (!lay_out_bitmap(grid, heading, error)) return false;
        copy_walls(grid, heading, blocked);
        tpi_wall_bitmap *bitmap = &grid->bitmaps[heading];
        int32_t end = bitmap->row_words * (row_count(grid, heading) + 1);
        for (int32_t word = bitmap->row_words; word < end; word++) refresh_stops(bitmap, word);
    }
    return true;
}

void tpi_set_wall(tp_grid *grid, tp_cell cell, bool blocked) {
    for (int heading = 0; heading < TPI_HEADINGS; heading++) {
        tpi_wall_bitmap *bitmap = &grid->bitmaps[heading];
        tpi_set_bit(bitmap->walls, tpi_cell_bit(bitmap, cell), blocked);
        for (int32_t side = -1; side <= 1; side++) {
            tp_cell beside = tpi_ahead(cell, (heading + 1) % TPI_HEADINGS, side);
            if (!tpi_on_grid(grid, beside)) continue;
            uint32_t bit = tpi_cell_bit(bitmap, beside);
            refresh_stops(bitmap, (int32_t)(bit / 64));
            refresh_stops(bitmap, (int32_t)((bit + 1) / 64));
        }
    }
}

/* Line of sight is exact. It counts in half steps and puts each point in the middle of its step, so that a point is
 * never on the edge of a cell. A line can still pass through a corner, and then it touches all four cells. */
typedef struct swept_square {
    int64_t x, y;         /* its upper end */
    int64_t across, down; /* from there to its lower end */
    int64_t radius, cell; /* sizes */
} swept_square;

static bool square_on_grid(const tp_grid *grid, tp_point center, int32_t radius) {
    int64_t x = (int64_t)center.x - grid->desc.origin.x;
    int64_t y = (int64_t)center.y - grid->desc.origin.y;
    int64_t size = grid->desc.cell_size;
    return x >= radius && y >= radius && x + radius < grid->desc.width * size && y + radius < grid->desc.height * size;
}

/* Whether the cells of one row that the square sweeps are free. Each x is times `scale`, which keeps it whole. */
static bool row_is_clear(const tp_grid *grid, const swept_square *line, int32_t row) {
    int64_t scale = line->down ? line->down : 1;
    int64_t enters = row * line->cell - line->radius - line->y;
    int64_t leaves = enters + line->cell + 2 * line->radius;
    int64_t first = line->x * scale + line->across * (enters > 0 ? enters : 0);
    int64_t last = line->x * scale + line->across * (leaves < line->down ? leaves : scale);
    int64_t west = ((first < last ? first : last) - line->radius * scale - 1) / (line->cell * scale);
    int64_t east = ((first < last ? last : first) + line->radius * scale) / (line->cell * scale);
    return tpi_free_cells(grid, (tp_cell){(int32_t)west, row}, TPI_EAST) > east - west;
}

bool tp_grid_clear_line(const tp_grid *grid, tp_point from, tp_point to, int32_t radius) {
    assert(radius >= 0);
    if (!square_on_grid(grid, from, radius) || !square_on_grid(grid, to, radius)) return false;
    tp_point upper = from.y < to.y ? from : to;
    tp_point lower = from.y < to.y ? to : from;
    swept_square line = {.x = 2 * ((int64_t)upper.x - grid->desc.origin.x) + 1,
                         .y = 2 * ((int64_t)upper.y - grid->desc.origin.y) + 1,
                         .across = 2 * ((int64_t)lower.x - upper.x),
                         .down = 2 * ((int64_t)lower.y - upper.y),
                         .radius = 2 * (int64_t)radius,
                         .cell = 2 * (int64_t)grid->desc.cell_size};
    /* Most rows are free across the whole of the line's bounding box, which takes less arithmetic to see. */
    int32_t west = (int32_t)((line.x + (line.across < 0 ? line.across : 0) - line.radius) / line.cell);
    int32_t east = (int32_t)((line.x + (line.across > 0 ? line.across : 0) + line.radius) / line.cell);
    int32_t last_row = (int32_t)((line.y + line.down + line.radius) / line.cell);
    for (int32_t row = (int32_t)((line.y - line.radius) / line.cell); row <= last_row; row++) {
        if (tpi_free_cells(grid, (tp_cell){west, row}, TPI_EAST) > east - west) continue;
        if (!row_is_clear(grid, &line, row)) return false;
    }
    return true;
}
