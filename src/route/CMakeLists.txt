target_sources(tickpoint PRIVATE graph.c grid.c regions.c route.c search.c walls.c)
