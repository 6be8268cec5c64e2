target_sources(tickpoint PRIVATE delta.c fighter.c frame.c history.c rollback.c schema.c)
