/* What a run needs of the operating system beyond standard C. */
#ifndef TICKPOINT_PLAYTEST_SYSTEM_H
#define TICKPOINT_PLAYTEST_SYSTEM_H

#include <tickpoint/base.h>

typedef void tpi_job(void *work);

/* Starts or stops catching the crashes of guarded jobs. Any other crash goes where it would have gone. */
void tpi_catch_crashes(bool on);

/* Runs a job. Returns NULL, or the words for how it crashed. */
const char *tpi_guarded(tpi_job *job, void *work);

/* Runs a job in a process of its own, where there is such a thing, so that it can't spoil the next one. Only the `size`
 * bytes of `work` come back. With `quiet`, what it prints is dropped. Returns false if it died. */
bool tpi_isolated(tpi_job *job, void *work, size_t size, bool quiet);

bool tpi_same_file(const char *a, const char *b);
bool tpi_errors_go_to_a_terminal(void);

/* From any origin. */
double tpi_seconds_now(void);

#endif
