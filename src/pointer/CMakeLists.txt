tickpoint_sources(-Os gestures.c pointer.c set_view.c views.c)
