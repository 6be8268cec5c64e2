/* What a run tells its user of each play: lines of text, and JUnit XML, which CI systems read. */
#ifndef TICKPOINT_PLAYTEST_REPORT_H
#define TICKPOINT_PLAYTEST_REPORT_H

#include "playtest/play.h"

int tpi_status_of(const tpi_outcome *outcome);

void tpi_describe_failure(const tp_game *game, const tpi_outcome *outcome, char text[TPI_LINE_SIZE]);

/* Says what went wrong, if anything did, and how to repeat it. */
void tpi_report(const tpi_plan *plan, const tpi_outcome *outcome);

/* The cases wait in memory, as their counts come first in the file. */
typedef struct tpi_junit {
    const char *path;
    char pinned[TPI_PATH_SIZE]; /* the same, wherever the game moves its working folder */
    tpi_buffer cases;
    uint64_t tests, failures, errors;
} tpi_junit;

/* Each does nothing without --junit. Until it is closed the file tells of a failure, in case the process is killed. */
bool tpi_junit_open(tpi_junit *junit, const tpi_plan *plan, tp_error *error);
void tpi_junit_add(tpi_junit *junit, const tpi_plan *plan, const tpi_outcome *outcome);
bool tpi_junit_close(tpi_junit *junit, const tp_game *game, tp_error *error);

#endif
