target_sources(tickpoint PRIVATE control_names.c controls.c events.c queue.c requests.c state.c)
