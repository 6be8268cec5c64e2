/* A display shows frames at even intervals, but the times that a game reads are noisy. Counted as they come, they put
 * 0 and then 2 ticks in a drawn frame whenever a tick falls due near the edge of one. So the clock advances by the
 * display's interval, as learnt from those times, and pays back the difference from real time gently. */
#include <tickpoint/clock.h>

#include <assert.h>
#include <math.h>

enum {
    CLOCK_SAMPLES = 64,      /* drawn frames that the averages span */
    OWED_SAMPLES = 3,        /* few, or paying back would overshoot */
    OUTLIERS_TO_RELEARN = 3, /* in a row: the display has changed, and it wasn't one missed refresh */
};

/* In seconds. */
static const double longest_catch_up = 8.0 / 60;
static const double timer_resolution = 0.001;
static const double outlier_distance = 0.007; /* from the average: such a frame really was long or short */
static const double variable_jitter = 0.003;  /* past this the display has no steady rate, so the timer is believed */
static const double shortest_refresh = 0.0019;

/* In ticks. */
static const double locked_dead_band = 0.3; /* wider than the noise, so that noise alone never shifts the pattern */
static const double most_owed = 0.75;
static const double rounding_slack = 1e-6; /* a tick that is due all but for rounding must not slip to the next frame */

static const double lock_range = 0.03;  /* a display this near to a multiple or a part of the tick rate counts as it */
static const double payback_rate = 0.1; /* of what is owed, in each drawn frame */

static int default_most_due(double rate) {
    return (int)fmin(fmax(ceil(rate * longest_catch_up - rounding_slack), 2), INT32_MAX);
}

tp_clock tp_clock_start(double rate) {
    assert(rate > 0);
    return (tp_clock){.rate = rate, .most_due = default_most_due(rate), .default_most_due = default_most_due(rate)};
}

static double beyond_band(double number, double band) {
    return number - fmax(-band, fmin(number, band));
}

static void learn_interval(tp_clock *clock, double elapsed) {
    double distance = clock->samples ? fabs(elapsed - clock->interval) : 0;
    clock->jitter += (fmin(distance, outlier_distance) - clock->jitter) / CLOCK_SAMPLES;
    clock->outliers = distance > outlier_distance ? clock->outliers + 1 : 0;
    if (clock->outliers == OUTLIERS_TO_RELEARN) clock->outliers = clock->samples = 0;
    if (clock->outliers) return;
    if (clock->samples < CLOCK_SAMPLES) clock->samples++;
    clock->interval += (elapsed - clock->interval) / clock->samples;
}

/* Returns the ticks in one refresh if that is nearly a whole number or one over a whole number, and otherwise 0. */
static double locked_ticks(const tp_clock *clock) {
    double ticks = clock->interval * clock->rate;
    double nearest = ticks < 1 ? 1 / round(1 / ticks) : round(ticks);
    double range = lock_range * nearest + timer_resolution * clock->rate / clock->samples;
    return clock->interval >= shortest_refresh && fabs(ticks - nearest) <= range ? nearest : 0;
}

/* Returns the ticks, not yet whole, by which this drawn frame moves the game on. */
static double smooth_elapsed(tp_clock *clock, double elapsed) {
    double real = elapsed * clock->rate;
    if (real > clock->most_due + 1.0) return fmin(real, INT32_MAX); /* a stall says nothing about the display */
    learn_interval(clock, elapsed);
    bool steady = clock->jitter < variable_jitter;
    double locked = steady ? locked_ticks(clock) : 0;
    double ticks = real;
    if (steady && !clock->outliers) {
        ticks = locked > 0 ? locked : clock->interval * clock->rate;
    } else if (locked > 0) {
        double unit = fmin(locked, 1); /* missed refreshes keep the pattern's phase */
        ticks = round(real / unit) * unit;
    }
    clock->average_owed += (clock->owed + real - ticks - clock->average_owed) / OWED_SAMPLES;
    ticks += payback_rate * beyond_band(clock->average_owed, locked > 0 ? locked_dead_band : 0);
    ticks += beyond_band(clock->owed + real - ticks, most_owed);
    ticks = fmax(ticks, 0);
    clock->owed += real - ticks;
    return ticks;
}

int tp_clock_advance(tp_clock *clock, double seconds) {
    if (!isfinite(seconds)) return 0;
    double elapsed = clock->started ? seconds - clock->last : 0;
    clock->started = true;
    clock->last = seconds;
    if (elapsed <= 0) return 0;
    if (clock->most_due == clock->default_most_due) {
        clock->most_due = clock->default_most_due = default_most_due(clock->rate);
    }
    double ticks = clock->fraction + smooth_elapsed(clock, elapsed);
    double due = floor(ticks + rounding_slack);
    clock->fraction = fmax(ticks - due, 0);
    return (int)fmin(due, clock->most_due);
}
