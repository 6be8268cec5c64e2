/* What a run tells its user. */
#ifndef TICKPOINT_PLAYTEST_REPORT_H
#define TICKPOINT_PLAYTEST_REPORT_H

#include <stdio.h>

#include "playtest/play.h"

enum { TPI_LINE_SIZE = 4096 };

/* A line of output, and a line of errors. */
void tpi_say(const tp_game *game, const char *format, ...) TP_PRINTF(2, 3);
void tpi_complain(const tp_game *game, const char *format, ...) TP_PRINTF(2, 3);
void tpi_complain_of(const tp_game *game, const tp_error *error);
void tpi_complain_with_command(const tp_game *game, const char *lead, const tpi_options *options);
tp_log tpi_error_log(const tp_game *game);

/* Writes such as "monkey-7", or "opening" for a tour of that name with the usual seed. */
void tpi_name_play(const tpi_options *options, uint64_t seed, char name[TPI_WORD_SIZE]);

/* Returns the options that check the replay at `path` for what failed. */
tpi_options tpi_replay_options(const tpi_options *options, const tpi_outcome *failed, const char *path);

void tpi_describe_failure(const tp_game *game, const tpi_outcome *outcome, char text[TPI_LINE_SIZE]);

/* Writes the one command that repeats a failure. */
void tpi_describe_repeat(const tpi_plan *plan, const tpi_outcome *outcome, char text[TPI_LINE_SIZE]);

/* Says what went wrong, if anything did, and shrinks it if that was asked for. Returns the exit status. */
int tpi_report(const tpi_plan *plan, const tpi_outcome *outcome);

/* Writes the shortest replay that it can find with the same failure, and says so. */
void tpi_shrink(const tpi_plan *plan, const tpi_outcome *failed);

typedef struct tpi_junit {
    const char *path;
    FILE *file;
    tpi_buffer cases;
    uint64_t tests, failures, errors;
} tpi_junit;

/* Each does nothing where `path` is NULL. */
bool tpi_junit_open(tpi_junit *junit, const tp_game *game, const char *path, tp_error *error);
void tpi_junit_add(tpi_junit *junit, const tpi_plan *plan, const tpi_outcome *outcome, double seconds);
bool tpi_junit_close(tpi_junit *junit, const tp_game *game, tp_error *error);

#endif
