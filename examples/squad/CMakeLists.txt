shell_game(squad
    RULES main.c playtest.c selection.c squad.c units.c valley.c
    VIEW field.c hud.c minimap.c models.c scenery.c tray.c view.c)
shell_test(squad seek_click --bot seek_click)
