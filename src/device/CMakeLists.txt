target_sources(tickpoint PRIVATE devices.c queue.c)
tickpoint_sources(-O2 latch.c pads.c sums.c)
tickpoint_sources(-Os control.c control_events.c control_names.c fingers.c keys.c labels.c polling.c requests.c)
