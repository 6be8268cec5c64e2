#include <stdio.h>
#include <string.h>

#include "playtest/report.h"

const tp_option tpi_standard_options[TPI_OPTIONS + 1] = {
    [TPI_OPTION_SIZE] = {"--size", "WxH", "the window's size"},
    [TPI_OPTION_TICKS] = {"--ticks", "N", "stop after N ticks; the monkey plays 3600 unless told"},
    [TPI_OPTION_SEED] = {"--seed", "N", "the seed of the game and the monkey; fixed unless given"},
    [TPI_OPTION_RECORD] = {"--record", "FILE", "write a replay; with --seeds, one for each seed"},
    [TPI_OPTION_REPLAY] = {"--replay", "FILE", "play a replay, and check its hashes"},
    [TPI_OPTION_TOUR] = {"--tour", "FILE", "play a tour"},
    [TPI_OPTION_BOT] = {"--bot", "NAME", "play the goals: seek with keys, or seek_click with the mouse"},
    [TPI_OPTION_MONKEY] = {"--monkey", NULL, "play at random"},
    [TPI_OPTION_WATCH] = {"--watch", NULL, "show any of those four in the window"},
    [TPI_OPTION_GOAL] = {"--goal", "NAME", "fail unless this goal is met at the end; a bot plays up to it"},
    [TPI_OPTION_SYNC_TEST] = {"--sync-test", NULL, "save, step, load and step again at every tick"},
    [TPI_OPTION_SHRINK] = {"--shrink", NULL, "cut a failure down to the fewest inputs"},
    [TPI_OPTION_SEEDS] = {"--seeds", "A..B", "play a tour, a bot or the monkey once for each seed"},
    [TPI_OPTION_JUNIT] = {"--junit", "FILE", "write the results as JUnit XML"},
    [TPI_OPTION_HELP] = {"--help", NULL, "show this"},
};

static void print_options(const tp_game *game, const tp_option *options) {
    for (; options && options->name; options++) {
        char form[TP_NAME_SIZE];
        snprintf(form, sizeof form, "%s %s", options->name, options->argument ? options->argument : "");
        tpi_say(game, "  %-16s %s", form, options->help ? options->help : "");
    }
}

void tpi_print_help(const tp_game *game, const char *program) {
    tpi_say(game, "Usage: %s [--replay FILE | --tour FILE | --bot NAME | --monkey] [OPTION...]\n", program);
    for (const char *line = game->about; line && *line;) {
        int length = (int)strcspn(line, "\n");
        const char *next = line + length + (line[length] == '\n');
        tpi_say(game, "%.*s%s", length, line, *next ? "" : "\n");
        line = next;
    }
    print_options(game, game->options);
    print_options(game, tpi_standard_options);
    tpi_say(game, "\nWith none of the four, a person plays. Every run ends with the line \"ticks=N hash=HEX\".");
    tpi_say(game, "Exit status: 0 fine, 1 a check failed or a replay differs, 2 bad usage or bad input.");
}
