/* The grid's cells as rows of bits, once for each heading. */
#include <string.h>

#include "route/grid.h"

/* A lane never begins with a free cell, so what carries in from the lane before does no harm. */
static uint64_t wall_ends(const uint64_t *walls, int32_t word) {
    uint64_t behind = walls[word] << 1 | (word ? walls[word - 1] >> 63 : 0);
    return behind & ~walls[word];
}

static void refresh_stops(tpi_lanes *lanes, int32_t word) {
    lanes->stops[word] = lanes->walls[word] | wall_ends(lanes->walls, word - lanes->lane_words) |
                         wall_ends(lanes->walls, word + lanes->lane_words);
}

static int32_t lane_count(const tp_grid *grid, int heading) {
    return heading % 2 ? grid->desc.width : grid->desc.height;
}

static bool lay_out_lanes(tp_grid *grid, int heading, tp_error *error) {
    tpi_lanes *lanes = &grid->lanes[heading];
    int32_t length = lane_count(grid, heading + 1);
    bool backward = heading >= TPI_WEST;
    lanes->lane_words = (length + 2 + 63) / 64;
    int32_t along = backward ? -1 : 1;
    int32_t across = lanes->lane_words * 64;
    lanes->per_x = heading % 2 ? across : along;
    lanes->per_y = heading % 2 ? along : across;
    lanes->first = across + (backward ? length : 1);

    size_t words = (size_t)lanes->lane_words * (size_t)(lane_count(grid, heading) + 2);
    lanes->walls = tp_allocate(&grid->desc.allocator, 2 * words, sizeof *lanes->walls, error);
    if (!lanes->walls) return false;
    memset(lanes->walls, 0xff, 2 * words * sizeof *lanes->walls);
    lanes->stops = lanes->walls + words;
    return true;
}

bool tpi_create_lanes(tp_grid *grid, const uint8_t *blocked, tp_error *error) {
    for (int heading = 0; heading < TPI_HEADINGS; heading++) {
        if (!lay_out_lanes(grid, heading, error)) return false;
        tpi_lanes *lanes = &grid->lanes[heading];
        for (int32_t y = 0; y < grid->desc.height; y++) {
            for (int32_t x = 0; x < grid->desc.width; x++) {
                bool wall = blocked && blocked[y * grid->desc.width + x];
                tpi_set_bit(lanes->walls, tpi_lane_bit(lanes, (tp_cell){x, y}), wall);
            }
        }
        int32_t end = lanes->lane_words * (lane_count(grid, heading) + 1);
        for (int32_t word = lanes->lane_words; word < end; word++) refresh_stops(lanes, word);
    }
    return true;
}

void tpi_set_wall(tp_grid *grid, tp_cell cell, bool blocked) {
    for (int heading = 0; heading < TPI_HEADINGS; heading++) {
        tpi_lanes *lanes = &grid->lanes[heading];
        tpi_set_bit(lanes->walls, tpi_lane_bit(lanes, cell), blocked);
        for (int32_t side = -1; side <= 1; side++) {
            tp_cell beside = tpi_ahead(cell, (heading + 1) % TPI_HEADINGS, side);
            if (!tpi_on_grid(grid, beside)) continue;
            uint32_t bit = tpi_lane_bit(lanes, beside);
            refresh_stops(lanes, (int32_t)(bit / 64));
            refresh_stops(lanes, (int32_t)((bit + 1) / 64));
        }
    }
}
