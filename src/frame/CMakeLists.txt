target_sources(tickpoint PRIVATE frame.c schema.c target.c)
