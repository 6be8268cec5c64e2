/* The ground as it is seen and clicked: hills, banks and paths, smoothed from the map's cells. */
#ifndef VILLAGE_LAND_H
#define VILLAGE_LAND_H

#include "../map.h"
#include "mesh.h"

enum {
    LAND_MARGIN = 12, /* cells of forest drawn beyond the map */
    LAND_DETAIL = 3,  /* heights along a cell */
    LAND_COLUMNS = (MAP_WIDTH + 2 * LAND_MARGIN) * LAND_DETAIL + 1,
    LAND_ROWS = (MAP_HEIGHT + 2 * LAND_MARGIN) * LAND_DETAIL + 1,
    LAND_POINTS = LAND_COLUMNS * LAND_ROWS,
    LAND_PATCHES = 8 /* along each side; those out of sight aren't drawn */
};

#define WATER_LEVEL (-0.32F)

typedef struct patch {
    model shape;
    point3 low, high;
} patch;

typedef struct land {
    float surface[LAND_POINTS]; /* where a foot or a click lands: the ground, the water or the bridge */
    tp_heightfield *field;
    patch patches[LAND_PATCHES * LAND_PATCHES];
} land;

extern const lighting evening;

/* land.c */
bool land_shape(land *ground);
float land_height(const void *ground, float x, float z);
point3 land_point(const land *ground, float x, float z);

/* Adds the ground and the river to `scenery`, with the shadows of what is in it already. */
bool land_paint(const land *ground, mesh *scenery);

/* A number from 0 to 1 that is always the same for the same three. */
float chance(int x, int y, int salt);

/* patches.c: cuts up and frees the mesh of all that never moves, and draws what is in sight of it. */
bool patches_create(land *ground, shell *sh, mesh *whole);
void patches_draw(const land *ground, shell *sh, const tp_viewport *viewport);

/* nature.c and buildings.c: each adds whatever of its own stands in a cell. */
void add_nature(mesh *into, const land *ground, int x, int y);
void add_building(mesh *into, const land *ground, int x, int y);

#endif
