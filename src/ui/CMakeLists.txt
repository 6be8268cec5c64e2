target_sources(tickpoint PRIVATE presses.c regions.c screen_pad.c touch.c)
