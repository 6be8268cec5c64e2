target_sources(tickpoint PRIVATE blocks.c playback.c recorder.c records.c)
