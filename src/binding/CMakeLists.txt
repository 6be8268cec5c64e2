target_sources(tickpoint PRIVATE
    binding.c binding_fields.c binding_text.c changes.c declare.c prompts.c rebind.c settings.c slots.c)
