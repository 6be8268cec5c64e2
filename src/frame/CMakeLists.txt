target_sources(tickpoint PRIVATE check.c difference.c frame.c handlers.c history.c pack.c predict.c schema.c target.c)
