shell_game(village
    RULES main.c actions.c folk.c hero.c invariants.c map.c playtest.c talk.c village.c world.c
    VIEW view/buildings.c view/figures.c view/hud.c view/icons.c view/keeping.c view/land.c view/nature.c view/panels.c
         view/patches.c view/props.c view/view.c)

shell_test(village seek --bot seek --sync-test)
shell_test(village seek_click --bot seek_click --sync-test)
shell_test(village seek_fights --bot seek --goal fight --sync-test)
