tickpoint_sources(-Os presses.c regions.c screen_pad.c touch.c)
