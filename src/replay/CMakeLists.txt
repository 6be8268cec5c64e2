target_sources(tickpoint PRIVATE arithmetic.c blocks.c match.c player.c recorder.c records.c)
