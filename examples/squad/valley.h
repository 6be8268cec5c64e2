/* The battlefield, as a pure function of position, so that the simulation and the picture agree on it. */
#ifndef SQUAD_VALLEY_H
#define SQUAD_VALLEY_H

#include <tickpoint/route.h>

#define UNITS(count) ((count)*TP_POINT_ONE)

enum { VALLEY_SIDE = 64, CAMP_COUNT = 3 };

typedef enum ground { GROUND_GRASS, GROUND_WATER, GROUND_TREE, GROUND_CRAG } ground;

extern const tp_point keep_site;
extern const tp_point camp_sites[CAMP_COUNT];

/* In steps of 1/TP_POINT_ONE above the water. */
int32_t valley_height(tp_point at);

ground valley_ground(tp_cell cell);

bool valley_holds(tp_point at);

/* Returns a grid on which only grass is free. */
tp_grid *valley_grid(tp_error *error);

#endif
