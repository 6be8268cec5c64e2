target_sources(tickpoint PRIVATE control_names.c controls.c events.c gyro.c queue.c requests.c seats.c state.c)
