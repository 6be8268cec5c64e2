target_sources(tickpoint PRIVATE devices.c tick.c)
tickpoint_sources(-Os actions.c input.c players.c rebinding.c screen.c)
