/* A flow field, or Dijkstra map: each cell's distance from one goal. Every body on its way there reads its route from
 * the same field, which spreads only as far as the furthest of them. A distance depends on the walls and the goal
 * alone, so no answer depends on who asked first. */
#ifndef TICKPOINT_ROUTE_FLOW_FIELD_H
#define TICKPOINT_ROUTE_FLOW_FIELD_H

#include "route/grid.h"

/* The first turns of a route, or all of them. */
typedef struct tpi_descent {
    const tp_cell *cells; /* as a route's */
    int count;
    tp_cell end; /* of the whole route */
    bool tied;   /* somewhere along `cells` another step was as good */
} tpi_descent;

/* With few corners, a search for each of hundreds of bodies costs less than one visit to every cell. */
static inline bool tpi_flow_pays(const tp_grid *grid, int32_t corners) {
    return corners >= grid->desc.width * grid->desc.height / 64;
}

/* Gives the grid a field, if one pays with so many corners. */
bool tpi_reserve_flow(tp_grid *grid, int32_t corners, tp_error *error);

/* Takes away the field's goal. `flow` may be NULL. */
void tpi_forget_flow(tpi_flow_field *flow);

/* Gives the field a goal, for bodies in the same region as `from`. That costs nothing until one of them descends. */
void tpi_aim_flow(tp_grid *grid, tp_cell from, tp_cell goal);

bool tpi_flow_is_aimed(const tp_grid *grid, tp_cell from, tp_cell goal);

/* Follows the field downhill for `turns` turns, or to the end if that is needed to tell where the route ends. */
tpi_descent tpi_descend_flow(tp_grid *grid, tp_cell from, int turns);

#endif
