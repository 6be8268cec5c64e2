target_sources(tickpoint PRIVATE cells.c layout.c rows.c screen.c)
