target_sources(tickpoint PRIVATE graph.c grid.c jumps.c lanes.c nearest.c regions.c search.c sight.c waypoints.c)
