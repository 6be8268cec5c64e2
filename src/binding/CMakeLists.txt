target_sources(tickpoint PRIVATE binding.c binding_fields.c declare.c prompts.c rebind.c slots.c)
