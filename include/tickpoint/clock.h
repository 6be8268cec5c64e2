/* A fixed timestep: the clock says how many ticks to run in each drawn frame.
 *
 *     tp_clock clock = tp_clock_start(60);   // the same rate as the input's
 *
 *     // In each drawn frame:
 *     for (int due = tp_clock_advance(&clock, seconds_now()); due > 0; due--) step();
 *     draw(clock.fraction);
 *
 * It is the usual accumulator, with frame pacing: it smooths your timer and locks on to the display's refresh rate, so
 * a noisy or millisecond timer causes no stutter. Stalls aside, the ticks stay within 2 of real time.
 *
 * A clock is plain data, with nothing to free. Only one thread at a time may use it.
 */
#ifndef TICKPOINT_CLOCK_H
#define TICKPOINT_CLOCK_H

#include <tickpoint/base.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct tp_clock {
    double rate; /* Ticks a second. You may change it at any time. */
    /* The most ticks that one advance returns. The rest of a stall is dropped, which avoids the "spiral of death".
     * Default: 133 ms of ticks, which is 8 at 60 a second, and at least 2. */
    int most_due;
    double fraction; /* Progress towards the next tick, from 0 up to 1. Use it as the alpha for interpolation. */

    /* The rest is private. */
    double last;
    bool started;
    int default_most_due;
    int samples, outliers;     /* Drawn frames in the averages, and how many in a row haven't fitted them. */
    double interval, jitter;   /* In seconds: the average drawn frame, and the timer's noise around it. */
    double owed, average_owed; /* Ticks of real time that smoothing has held back. */
} tp_clock;

/* Returns a clock that runs at `rate` ticks a second. Time starts at its first advance, which returns 0. */
TP_API tp_clock tp_clock_start(double rate);

/* Returns how many ticks to run now. `seconds` is the current time from any origin, and not a delta time. A time that
 * goes backwards counts as no time passing. */
TP_API int tp_clock_advance(tp_clock *clock, double seconds);

#ifdef __cplusplus
}
#endif

#endif
