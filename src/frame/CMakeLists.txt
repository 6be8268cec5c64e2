target_sources(tickpoint PRIVATE delta.c frame.c history.c schema.c)
