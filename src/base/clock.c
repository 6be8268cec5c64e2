#include <tickpoint/clock.h>

#include <assert.h>
#include <math.h>

/* Times are rounded, and a tick that is due all but for that must not slip to the next drawn frame. */
static const double rounding_slack = 1e-6;

tp_clock tp_clock_start(double rate) {
    assert(rate > 0);
    return (tp_clock){.rate = rate, .most_due = 8};
}

int tp_clock_advance(tp_clock *clock, double seconds) {
    if (!isfinite(seconds)) return 0;
    double elapsed = clock->started && seconds > clock->last ? seconds - clock->last : 0;
    clock->started = true;
    clock->last = seconds;
    double ticks = clock->fraction + elapsed * clock->rate;
    double due = floor(ticks + rounding_slack);
    clock->fraction = fmax(ticks - due, 0);
    return (int)fmin(due, clock->most_due);
}
