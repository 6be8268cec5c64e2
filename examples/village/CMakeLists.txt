add_library(village_rules STATIC actions.c folk.c hero.c invariants.c map.c save_pieces.c talk.c village.c world.c)
tickpoint_options(village_rules)
target_link_libraries(village_rules PUBLIC tickpoint::playtest)

shell_game(village
    RULES main.c playtest.c
    VIEW view/buildings.c view/figures.c view/hud.c view/icons.c view/keeping.c view/land.c view/nature.c view/panels.c
         view/patches.c view/props.c view/view.c)
target_link_libraries(village PRIVATE village_rules)

shell_test(village seek --bot seek --sync-test)
shell_test(village seek_click --bot seek_click --sync-test)
shell_test(village seek_fights --bot seek --goal fight --sync-test)
shell_test(village seek_click_cannot_fight --bot seek_click --goal fight)
if(TICKPOINT_TESTS)
    set_tests_properties(village.seek_click_cannot_fight PROPERTIES PASS_REGULAR_EXPRESSION "\"fight\" takes a key")
endif()
shell_explore(village clearing)
