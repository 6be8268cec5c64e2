/* tickpoint run: an event log in, frames out. */
#include <string.h>

#include "replays.h"

enum { BINDINGS, PLAYERS, LOCAL, RECORD };

static bool load_saved(tp_input *input, const char *path, tp_error *error) {
    /* A game has no saved bindings on its first run, but a file that is named here must be there. */
    FILE *file = open_input(path, error);
    close_input(file);
    return file && tp_load_bindings(input, 0, path, error);
}

/* An event log as a replay, which prints its frames as they are read. */
typedef struct player_of_log {
    tp_input *input;
    tp_event_log *log;
    bool local;
    tp_replay_tick tick;
} player_of_log;

static const tp_replay_tick *next_tick(reader *self) {
    player_of_log *play = self->state;
    if (!tp_event_log_tick(play->log, &self->end)) return NULL;
    play->tick.number++;
    const tp_schema *schema = play->local ? tp_local_schema(play->input) : tp_input_schema(play->input);
    for (int player = 0; player < self->header->players; player++) {
        play->tick.frames[player] = *tp_player_frame(play->input, player);
        const tp_frame *shown = play->local ? tp_local_frame(play->input, player) : &play->tick.frames[player];
        tp_print_frame(stdout, schema, shown, play->tick.number, player);
    }
    return &play->tick;
}

static int play_log(tp_input *input, FILE *file, const arguments *given) {
    tp_replay_header header = {.schema = tp_input_schema(input), .players = tp_input_settings(input)->players};
    player_of_log play = {.input = input, .local = given->options[LOCAL] != NULL};
    reader ticks = {.path = given->files[1], .header = &header, .next = next_tick, .state = &play};
    play.log = tp_event_log_create(input, file, ticks.path, &ticks.end);
    int status = STATUS_FINE;
    if (play.log && given->options[RECORD]) {
        status = write_replay(&ticks, given->options[RECORD]);
    } else {
        while (play.log && !ferror(stdout) && next_tick(&ticks)) continue;
        if (ticks.end.code) status = complain(&ticks.end);
    }
    tp_event_log_destroy(play.log);
    return status;
}

static int run(const arguments *given) {
    const char *players = given->options[PLAYERS] ? given->options[PLAYERS] : "1", *saved = given->options[BINDINGS];
    const char *record = given->options[RECORD];
    if (strlen(players) != 1 || *players < '1' || *players > '0' + TP_MAX_PLAYERS) {
        return complain_of_usage(&run_command, "--players takes a number from 1 to %d", TP_MAX_PLAYERS);
    }
    if (record && !names_a_replay(record)) {
        return complain_of_usage(&run_command, "\"%s\" must end in .tpr for binary or .jsonl for text", record);
    }
    tp_error error;
    bool safe = spares_input(record, given->files[0], &error) && spares_input(record, given->files[1], &error) &&
                spares_input(record, saved, &error);
    tp_input *input = safe ? input_from_map(given->files[0], *players - '0', warnings, &error) : NULL;
    FILE *file = input && (!saved || load_saved(input, saved, &error)) ? open_input(given->files[1], &error) : NULL;
    int status = file ? play_log(input, file, given) : complain(&error);
    close_input(file);
    tp_input_destroy(input);
    return status;
}

const command run_command = {
    .name = "run",
    .files = {"MAP", "EVENTS"},
    .summary = "Prints the frames that an event log gives under a map.",
    .details = "Each tick is one line of JSON. EVENTS may be - for standard input.",
    .options = {[BINDINGS] = {"--bindings", "FILE", "loads saved bindings first"},
                [PLAYERS] = {"--players", "N", "has N players, and prints a line for each"},
                [LOCAL] = {"--local", NULL, "prints the frames of the local actions"},
                [RECORD] = {"--record", "FILE", "also writes the frames as a replay, FILE.tpr or FILE.jsonl"}},
    .run = run,
};
