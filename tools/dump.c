/* tickpoint dump: prints a replay, or converts it. */
#include "replays.h"

enum { OUTPUT };

static int run(const arguments *given) {
    const char *output = given->options[OUTPUT] ? given->options[OUTPUT] : "-";
    if (!is_standard(output) && !names_a_replay(output)) {
        return complain_of_usage(&dump_command, "\"%s\" must end in .tpr for binary or .jsonl for text", output);
    }
    reader replay;
    if (!spares_input(output, given->files[0], &replay.end) || !open_replay(&replay, given->files[0])) {
        return complain(&replay.end);
    }
    int status = write_replay(&replay, output);
    close_replay(&replay);
    return status;
}

const command dump_command = {
    .name = "dump",
    .files = {"REPLAY"},
    .summary = "Prints a replay as text, or converts it.",
    .details = "Nothing is lost either way. A cut replay gives the ticks before the cut, and exit status 2.",
    .options = {[OUTPUT] = {"-o", "FILE", "writes FILE.tpr as binary, or FILE.jsonl as text"}},
    .run = run,
};
