target_sources(tickpoint PRIVATE plain.c resolve.c)
tickpoint_sources(-O2 merging.c ownership.c shaping.c source.c timing.c)
tickpoint_sources(-Os binding.c capture.c clash.c explain.c install.c map.c prompt.c rebind.c settings.c wiring.c)
