target_sources(tickpoint PRIVATE frontier.c grid.c lanes.c nearest.c regions.c search.c sight.c waypoints.c)
