target_sources(tickpoint PRIVATE aim.c grid_walk.c menu.c order.c world.c)
