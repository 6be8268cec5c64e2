/* What is summed over a tick: motion, gestures, and the wheel, which also presses a button for each step. */
#include <math.h>
#include <string.h>

#include "device/devices.h"

static const double pixels_a_step = 120;

/* Ten turns of a tenth make a step, though no float is a tenth. */
static const double step_slack = 1e-6;

static const double no_sums[TPI_SUM_COUNT];

void tpi_part_spans_at_presses(tpi_devices *devices, int player, bool wanted) {
    devices->presses_part_spans = (devices->presses_part_spans & ~(1U << player)) | (unsigned)wanted << player;
    atomic_store(&devices->queue.keys_part_motion, devices->presses_part_spans || devices->settings.on_event);
}

tpi_span *tpi_start_span(tpi_devices *devices) {
    if (devices->span_count == TPI_MOST_SPANS) return &devices->spans[TPI_MOST_SPANS - 1];
    tpi_span *span = &devices->spans[devices->span_count++];
    span->serial = devices->latch.last_change;
    span->has_wheel = span->wheel_taken = false;
    memcpy(span->sums, no_sums, sizeof no_sums);
    span->down = devices->latch.live;
    return span;
}

void tpi_total_spans(const tpi_devices *devices, double sums[TPI_SUM_COUNT]) {
    memcpy(sums, devices->span_count ? devices->spans[0].sums : no_sums, sizeof no_sums);
    for (int span = 1; span < devices->span_count; span++) {
        for (int i = 0; i < TPI_SUM_COUNT; i++) sums[i] += devices->spans[span].sums[i];
    }
}

static void press_whole_steps(tpi_devices *devices, unsigned axis, double steps) {
    double *fraction = &devices->step_fraction[axis];
    if (*fraction * steps < 0) *fraction = 0;
    *fraction += steps;
    double whole = floor(fabs(*fraction) + step_slack);
    *fraction = fabs(*fraction) > whole ? *fraction - copysign(whole, steps) : 0;
    for (int i = 0; i < TPI_MOST_WAITING && i < whole; i++) {
        tpi_latch_pulse(&devices->latch, TPI_LANE_WHEEL + axis * 2 + (steps < 0), 0, tpi_spot_of(&devices->live_mouse));
    }
    if (whole > TPI_MOST_WAITING) devices->latch.dropped += (uint32_t)fmin(whole - TPI_MOST_WAITING, INT32_MAX);
}

void tpi_hear_wheel(tpi_devices *devices, const tp_wheel_event *wheel) {
    if (!isfinite(wheel->x) || !isfinite(wheel->y) || !isfinite(wheel->z) || !isfinite(wheel->per_step)) return;
    tpi_note_use(devices, TPI_MOUSE);

    /* UI takes the wheel by where the cursor was, so a turn elsewhere is another span. */
    tpi_spot spot = tpi_spot_of(&devices->live_mouse);
    tpi_span *span = tpi_open_span(devices);
    if (span->has_wheel && (span->spot.at.x != spot.at.x || span->spot.at.y != spot.at.y))
        span = tpi_start_span(devices);
    span->has_wheel = true;
    span->spot = spot;

    bool lines = wheel->unit == TP_WHEEL_LINES;
    double per_step = wheel->per_step > 0 ? wheel->per_step : lines ? 1 : pixels_a_step;
    const double turns[] = {wheel->x, wheel->y, wheel->z};
    for (unsigned axis = 0; axis < 3; axis++) {
        span->sums[TPI_SUM_STEPS + axis] += turns[axis] / per_step;
        span->sums[TPI_SUM_PIXELS + axis] += turns[axis] * (lines ? devices->settings.tuning.line_pixels : 1);
    }

    /* The presses of its own steps don't part one turn of the wheel from the next. */
    bool latest = span->serial == devices->latch.last_change;
    for (unsigned axis = 0; axis < 2; axis++) {
        if (turns[axis] != 0) press_whole_steps(devices, axis, turns[axis] / per_step);
    }
    if (latest) span->serial = devices->latch.last_change;
}
