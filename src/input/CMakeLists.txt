target_sources(tickpoint PRIVATE
    buttons.c capture.c explain.c focus.c handover.c input.c owners.c pad_cursor.c players.c pointer.c regions.c
    routing.c tick.c touch.c values.c views.c)
