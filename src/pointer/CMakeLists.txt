target_sources(tickpoint PRIVATE gestures.c pointer.c views.c)
