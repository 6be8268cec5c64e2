target_sources(tickpoint PRIVATE check.c difference.c frame.c handlers.c history.c pack.c predict.c)
tickpoint_sources(-Os schema.c target.c)
