target_sources(tickpoint PRIVATE actions.c devices.c input.c players.c rebinding.c screen.c tick.c)
