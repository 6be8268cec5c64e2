/* The fixed timestep: how many ticks are due in this drawn frame.
 *
 *     tp_clock clock = tp_clock_start(60);
 *     for (int due = tp_clock_advance(&clock, seconds_now()); due > 0; due--) step();
 *     draw(clock.fraction);
 *
 * It smooths the timer and locks on to the display (frame pacing), so a noisy or millisecond timer causes no stutter.
 * The ticks stay within 2 of real time. One thread at a time may use a clock.
 */
#ifndef TICKPOINT_CLOCK_H
#define TICKPOINT_CLOCK_H

#include <tickpoint/base.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct tp_clock {
    double rate; /* Ticks a second. It may be changed at any time. */
    /* After a stall, time beyond this many ticks is let go. Unless changed, it lasts as long as 8 ticks at 60 a second.
     */
    int most_due;
    double fraction; /* How far the next tick has come, from 0 up to 1: the alpha for interpolation. */

    /* The rest is private. */
    double last;
    bool started;
    int default_most_due;
    int samples, outliers;     /* drawn frames in the averages; and the latest in a row that didn't fit them */
    double interval, jitter;   /* seconds: the average drawn frame, and how far the timer strays from it */
    double owed, average_owed; /* ticks of real time that smoothing has held back */
} tp_clock;

/* Returns a clock of `rate` ticks a second, which counts from its first advance. */
TP_API tp_clock tp_clock_start(double rate);

/* Takes the time in seconds from any origin, and returns the ticks due. Time that runs backwards counts as none. */
TP_API int tp_clock_advance(tp_clock *clock, double seconds);

#ifdef __cplusplus
}
#endif

#endif
