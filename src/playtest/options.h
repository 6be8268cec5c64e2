/* A game's command line. */
#ifndef TICKPOINT_PLAYTEST_OPTIONS_H
#define TICKPOINT_PLAYTEST_OPTIONS_H

#include <tickpoint/playtest.h>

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
    TPI_OPTION_GOAL,
    TPI_OPTION_SYNC_TEST,
    TPI_OPTION_SHRINK,
    TPI_OPTION_SEEDS,
    TPI_OPTION_JUNIT,
    TPI_OPTION_HELP,
    TPI_OPTIONS
} tpi_option;

/* Ends with one that is all zero. */
extern const tp_option tpi_standard_options[TPI_OPTIONS + 1];

typedef struct tpi_options {
    const char *program;
    const char *given[TPI_OPTIONS]; /* as typed, or NULL; they point into the arguments */
    bool live;
    int width, height;
    uint64_t ticks; /* UINT64_MAX for no limit */
    uint64_t seed, last_seed;
} tpi_options;

bool tpi_read_options(tpi_options *options, const tp_game *game, int argc, char *const *argv, tp_error *error);

void tpi_print_help(const tp_game *game, const char *program);

#endif
