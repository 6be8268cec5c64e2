target_sources(tickpoint PRIVATE clock.c error.c exact.c kind.c memory.c names.c random.c)
