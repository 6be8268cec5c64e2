/* tickpoint run: an event log in, frames out. */
#include <string.h>

#include "command.h"

enum { BINDINGS, PLAYERS, LOCAL };

static bool load_saved(tp_input *input, const char *path, tp_error *error) {
    /* A game has no saved bindings on its first run, but a file that is named here must be there. */
    FILE *file = open_input(path, error);
    close_input(file);
    return file && tp_load_bindings(input, 0, path, error);
}

static void print_frames(tp_input *input, tp_event_log *log, bool local, tp_error *error) {
    const tp_schema *schema = local ? tp_local_schema(input) : tp_input_schema(input);
    for (uint64_t tick = 1; !ferror(stdout) && tp_event_log_tick(log, error); tick++) {
        for (int player = 0; player < tp_input_settings(input)->players; player++) {
            const tp_frame *frame = local ? tp_local_frame(input, player) : tp_player_frame(input, player);
            tp_print_frame(stdout, schema, frame, tick, player);
        }
    }
}

static int run(const arguments *given) {
    const char *players = given->options[PLAYERS] ? given->options[PLAYERS] : "1", *saved = given->options[BINDINGS];
    if (strlen(players) != 1 || *players < '1' || *players > '0' + TP_MAX_PLAYERS) {
        return complain_of_usage(&run_command, "--players takes a number from 1 to %d", TP_MAX_PLAYERS);
    }
    tp_error error = {TP_OK};
    tp_input *input = input_from_map(given->files[0], *players - '0', &error);
    FILE *file = input && (!saved || load_saved(input, saved, &error)) ? open_input(given->files[1], &error) : NULL;
    tp_event_log *log = file ? tp_event_log_create(input, file, given->files[1], &error) : NULL;
    if (log) print_frames(input, log, given->options[LOCAL] != NULL, &error);
    tp_event_log_destroy(log);
    close_input(file);
    tp_input_destroy(input);
    return error.code ? complain(&error) : STATUS_FINE;
}

const command run_command = {
    .name = "run",
    .files = {"MAP", "EVENTS"},
    .summary = "Prints the frames that an event log gives under a map.",
    .details = "Each tick is one line of JSON. EVENTS may be - for standard input.",
    .options = {[BINDINGS] = {"--bindings", "FILE", "loads saved bindings first"},
                [PLAYERS] = {"--players", "N", "has N players, and prints a line for each"},
                [LOCAL] = {"--local", NULL, "prints the frames of the local actions"}},
    .run = run,
};
