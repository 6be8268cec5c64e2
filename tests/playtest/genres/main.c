/* Plays one of the genres: genre NAME [hint] --explore */
#include <stdio.h>
#include <string.h>

#include "genres.h"

int main(int argc, char **argv) {
    const genre *kind = argc > 1 ? find_genre(argv[1]) : NULL;
    if (!kind) {
        fputs("usage: genre dungeon|tower|forge|escape_room|hanoi|rally [hint] OPTION...\n", stderr);
        return 2;
    }
    genre_game state;
    tp_game game = genre_open(&state, kind, argc > 2 && strcmp(argv[2], "hint") == 0);
    game.own_arguments = true;
    int status = tp_playtest(&game, argc, argv);
    genre_close(&state);
    return status;
}
