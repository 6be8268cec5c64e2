target_sources(tickpoint PRIVATE flow_field.c graph.c grid.c regions.c route.c search.c walls.c)
