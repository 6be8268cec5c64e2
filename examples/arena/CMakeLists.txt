shell_game(arena
    RULES main.c actions.c arena.c foes.c heroes.c
    VIEW view.c world.c effects.c hud.c menus.c menus_draw.c players.c)
shell_test(arena seek --bot seek --sync-test)
