shell_game(crates RULES main.c crates.c levels.c VIEW view.c art.c)
shell_test(crates seek --bot seek --sync-test)
shell_test(crates seek_click --bot seek_click --sync-test)
shell_explore(crates level_1)
