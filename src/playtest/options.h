/* What a run is asked to do: reading it from a command line or a descriptor, and writing it as a command again. */
#ifndef TICKPOINT_PLAYTEST_OPTIONS_H
#define TICKPOINT_PLAYTEST_OPTIONS_H

#include "base/file_system.h"
#include "playtest/game.h"

enum { TPI_PASSED, TPI_CHECK_FAILED, TPI_BAD_INPUT }; /* exit statuses */

typedef enum tpi_option {
    TPI_OPTION_SIZE,
    TPI_OPTION_TICKS,
    TPI_OPTION_SEED,
    TPI_OPTION_RECORD,
    TPI_OPTION_REPLAY,
    TPI_OPTION_TOUR,
    TPI_OPTION_BOT,
    TPI_OPTION_MONKEY,
    TPI_OPTION_WATCH,
    TPI_OPTION_EXPLORE,
    TPI_OPTION_SECONDS,
    TPI_OPTION_MEMORY,
    TPI_OPTION_GOAL,
    TPI_OPTION_SYNC_TEST,
    TPI_OPTION_SHRINK,
    TPI_OPTION_SEEDS,
    TPI_OPTION_JUNIT,
    TPI_OPTION_REPORT,
    TPI_OPTION_STEP_TIMEOUT,
    TPI_OPTION_HELP,
    TPI_OPTIONS
} tpi_option;

/* What makes the frames. */
typedef enum tpi_source {
    TPI_SOURCE_LIVE,
    TPI_SOURCE_REPLAY,
    TPI_SOURCE_TOUR,
    TPI_SOURCE_BOT,
    TPI_SOURCE_MONKEY,
    TPI_SOURCE_EXPLORER
} tpi_source;

typedef struct tpi_options {
    int argc;
    char *const *argv;
    const char *given[TPI_OPTIONS]; /* as typed, or NULL; read a number from its field below */
    tpi_source source;
    int width, height;
    uint64_t ticks; /* UINT64_MAX for no limit */
    uint64_t seed, last_seed;
    int32_t step_timeout; /* in milliseconds, and 0 for never */
    int32_t time_limit;   /* of the explorer, likewise */
    uint32_t megabytes;
} tpi_options;

bool tpi_read_options(tpi_options *options, const tp_game *game, const tp_run_desc *desc, tp_error *error);

const char *tpi_program_name(const tpi_options *options, const tp_game *game);
void tpi_print_help(const tpi_options *options, const tp_game *game);

/* Refuses to write a binary replay under a text replay's name. */
bool tpi_check_replay_name(const char *path, tp_error *error);

/* Returns the options of one seed of a range. */
tpi_options tpi_options_for_seed(const tpi_options *options, uint64_t seed);

/* Returns the options that check the replay at `path`, and for `goal` unless that is empty. */
tpi_options tpi_options_for_replay(const tpi_options *options, const char *path, const char *goal);

/* Writes the file of --record, which in a range of seeds has the seed in its name. */
void tpi_name_recording(const tpi_options *options, char path[TPI_PATH_SIZE]);

/* Writes such as "monkey-7", or "opening" for a tour of that name with the usual seed. */
void tpi_name_play(const tpi_options *options, char name[TPI_WORD_SIZE]);

/* Writes the command that plays the same again, with the game's own arguments. */
void tpi_write_command(const tpi_options *options, const tp_game *game, char text[TPI_LINE_SIZE]);

#endif
