/* The router's peers: A* over every cell, and a flow field, written as a careful game programmer would. */
#ifndef BENCH_ROUTE_PEER_H
#define BENCH_ROUTE_PEER_H

#include "route_map.h"

typedef struct astar astar;

astar *astar_create(const route_map *map);
void astar_destroy(astar *search);

/* Returns every cell of a shortest route, from its end back to its start. Both cells are on the map. */
tp_route astar_route(astar *search, tp_cell from, tp_cell to);

/* Fills a flow field: the same search with no estimate, from the goal to every cell that it reaches. */
void astar_fill(astar *search, tp_cell goal);

/* Returns a cell's distance from the goal of the field, or -1 if it is out of reach. */
double astar_distance(const astar *search, tp_cell cell);

#endif
