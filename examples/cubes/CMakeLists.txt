shell_game(cubes RULES main.c orbit.c VIEW view.c)
