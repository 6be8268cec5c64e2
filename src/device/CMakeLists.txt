target_sources(tickpoint PRIVATE
    control.c control_events.c control_names.c devices.c fingers.c keys.c labels.c latch.c pads.c polling.c queue.c
    requests.c sums.c)
