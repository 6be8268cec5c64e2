#include "playtest/yard.h"

int main(int argc, char **argv) {
    yard state;
    tp_game game = yard_open(&state, &yard_pointer);
    int status = tp_playtest(&game, argc, argv);
    yard_close(&state);
    return status;
}
