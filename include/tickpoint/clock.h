/* The fixed step: how many ticks are due in this drawn frame.
 *
 *     tp_clock clock = tp_clock_start(60);
 *     for (int due = tp_clock_advance(&clock, seconds_now()); due > 0; due--) step();
 *     draw(clock.fraction);
 */
#ifndef TICKPOINT_CLOCK_H
#define TICKPOINT_CLOCK_H

#include <tickpoint/base.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct tp_clock {
    double rate;     /* ticks a second; may be changed at any time */
    int most_due;    /* after a stall, time beyond this many ticks is let go; 8 unless changed */
    double fraction; /* how far the next tick has come, from 0 up to 1 */
    double last;
    bool started;
} tp_clock;

/* Returns a clock of `rate` ticks a second, which counts from its first advance. */
TP_API tp_clock tp_clock_start(double rate);

/* Takes the time in seconds from any origin, and returns the ticks due. Time that runs backwards counts as none. */
TP_API int tp_clock_advance(tp_clock *clock, double seconds);

#ifdef __cplusplus
}
#endif

#endif
