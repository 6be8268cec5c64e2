/* The router's peer: A* over every cell, written as a careful game programmer would. */
#ifndef BENCH_ROUTE_PEER_H
#define BENCH_ROUTE_PEER_H

#include "route_map.h"

typedef struct astar astar;

astar *astar_create(const route_map *map);
void astar_destroy(astar *search);

/* Returns every cell of a shortest route, from its end back to its start. Both cells are on the map. */
tp_route astar_route(astar *search, tp_cell from, tp_cell to);

#endif
