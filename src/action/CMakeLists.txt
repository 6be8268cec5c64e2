target_sources(tickpoint PRIVATE
    binding.c capture.c clash.c explain.c install.c map.c merging.c ownership.c plain.c prompt.c rebind.c resolve.c settings.c
    shaping.c source.c timing.c wiring.c)
