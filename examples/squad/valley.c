#include "valley.h"

#include <tickpoint/aim.h>

/* A round rise or hollow, in whole units but for its height in tenths. */
typedef struct mound {
    int32_t x, y, radius, tenths;
} mound;

static const mound mounds[] = {
    /* The hills of the keep and the camps, and lesser ones. */
    {18, 47, 12, 30},
    {41, 42, 9, 32},
    {19, 21, 11, 40},
    {47, 18, 13, 52},
    {34, 53, 6, 20},
    {11, 34, 8, 34},
    {33, 12, 8, 22},
    {53, 50, 9, 28},
    {27, 38, 5, 22},
    {54, 33, 7, 16},
    /* The lakes. */
    {31, 30, 9, -26},
    {38, 31, 6, -16},
    {45, 54, 6, -22},
    {8, 52, 6, -18},
};

static const mound woods[] = {{12, 36, 7, 0}, {35, 54, 5, 0}, {33, 14, 7, 0}, {53, 35, 7, 0}, {25, 35, 3, 0},
                              {54, 52, 7, 0}, {9, 13, 7, 0},  {14, 55, 5, 0}, {44, 29, 3, 0}};

const tp_point keep_site = {UNITS(19), UNITS(47)};
const tp_point camp_sites[CAMP_COUNT] = {{UNITS(41), UNITS(42)}, {UNITS(19), UNITS(21)}, {UNITS(47), UNITS(18)}};

enum { PLAIN = 45, RIM_WIDTH = UNITS(6) };

/* From TP_VALUE_ONE at the middle to 0 at the rim, level at both. */
static int32_t swell(const mound *shape, tp_point at) {
    int64_t x = at.x - UNITS(shape->x), y = at.y - UNITS(shape->y), radius = (int64_t)shape->radius * TP_POINT_ONE;
    int64_t inside = TP_VALUE_ONE - (x * x + y * y) * TP_VALUE_ONE / (radius * radius);
    return inside > 0 ? (int32_t)(inside * inside / TP_VALUE_ONE) : 0;
}

static int32_t from_edge(tp_point at) {
    int32_t x = at.x < UNITS(VALLEY_SIDE) / 2 ? at.x : UNITS(VALLEY_SIDE) - at.x;
    int32_t y = at.y < UNITS(VALLEY_SIDE) / 2 ? at.y : UNITS(VALLEY_SIDE) - at.y;
    return x < y ? x : y;
}

int32_t valley_height(tp_point at) {
    int32_t height = PLAIN + tp_direction(at.x * 2 / 3 + at.y / 4).x * tp_direction(at.y * 3 / 5).y / 80000;
    for (size_t i = 0; i < sizeof mounds / sizeof *mounds; i++) {
        height += swell(&mounds[i], at) * UNITS(mounds[i].tenths) / (10 * TP_VALUE_ONE);
    }
    int32_t shore = RIM_WIDTH - from_edge(at);
    return shore > 0 ? height - shore * shore * (height + UNITS(2)) / (RIM_WIDTH * RIM_WIDTH) : height;
}

ground valley_ground(tp_cell cell) {
    tp_point middle = {UNITS(cell.x) + UNITS(1) / 2, UNITS(cell.y) + UNITS(1) / 2};
    if (valley_height(middle) < 8) return GROUND_WATER;
    tp_random random = tp_random_start(7, (uint32_t)(cell.y * VALLEY_SIDE + cell.x));
    int32_t roll = tp_random_between(&random, 0, TP_VALUE_ONE);
    for (size_t i = 0; i < sizeof woods / sizeof *woods; i++) {
        if (roll * 2 < swell(&woods[i], middle)) return GROUND_TREE;
    }
    bool settled = tp_within(middle, keep_site, UNITS(13));
    for (int i = 0; i < CAMP_COUNT; i++) settled = settled || tp_within(middle, camp_sites[i], UNITS(9));
    if (settled || roll >= 20) return GROUND_GRASS;
    return roll < 10 ? GROUND_CRAG : GROUND_TREE;
}

bool valley_holds(tp_point at) {
    return from_edge(at) > 0;
}

tp_grid *valley_grid(tp_error *error) {
    uint8_t blocked[VALLEY_SIDE * VALLEY_SIDE];
    for (int i = 0; i < VALLEY_SIDE * VALLEY_SIDE; i++) {
        blocked[i] = valley_ground((tp_cell){i % VALLEY_SIDE, i / VALLEY_SIDE}) != GROUND_GRASS;
    }
    return tp_grid_create(&(tp_grid_desc){.width = VALLEY_SIDE, .height = VALLEY_SIDE, .blocked = blocked}, error);
}
