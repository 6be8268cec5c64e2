target_sources(tickpoint PRIVATE buffer.c exact.c random.c)
tickpoint_sources(-Os clock.c error.c kind.c memory.c names.c)
