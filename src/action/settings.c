/* Checks a binding's numbers, and fills in their defaults. */
#include <math.h>

#include "action/binding.h"
#include "base/exact.h"
#include "device/devices.h"

enum { USUAL_WITHIN = 24, MOST_TIMING_TICKS = 1000000 };

/* The reverse of `tpi_setting`. */
static float as_shown(float setting, float fallback) {
    if (setting == fallback) return 0;
    return setting == 0 ? TP_ZERO : setting;
}

/* Parts can mix sticks and triggers, so for them no one number is the default. */
static float own_dead_zone(const tpi_binding *binding) {
    if (binding->part_count > 1 || !binding->parts[0].length) return -1;
    tpi_control_info info = binding->parts[0].last;
    return info.reading == TPI_READ_STICK ? TPI_STICK_DEAD_ZONE : 0;
}

static const char *read_shaping(tpi_binding *binding, const tp_binding *given) {
    if (!isfinite(given->scale.x) || !isfinite(given->scale.y)) return "scale must be finite";
    if (!(given->dead_zone >= 0 && given->dead_zone < 1)) return "dead_zone must be at least 0, and less than 1";
    if (given->curve < 0 || given->curve > 3) return "curve must be 1, 2 or 3";
    if ((unsigned)given->opposed > TP_OPPOSED_FIRST) return "opposed must be cancel, last or first";

    tpi_shaping *shaping = &binding->shaping;
    tp_binding *shown = &binding->shown;
    shaping->scale.x = tpi_given_or(given->scale.x, 1);
    shaping->scale.y = tpi_given_or(given->scale.y, shaping->scale.x);
    shown->scale = (tp_vec2){as_shown(shaping->scale.x, 1), as_shown(shaping->scale.y, shaping->scale.x)};
    shaping->dead_zone = tpi_given_or(given->dead_zone, own_dead_zone(binding));
    shown->dead_zone = as_shown(shaping->dead_zone, own_dead_zone(binding));
    shown->curve = shaping->curve = given->curve > 1 ? given->curve : 0;
    shown->per_second = shaping->per_second = given->per_second;
    shown->analog = shaping->analog = given->analog;
    shown->opposed = shaping->opposed = given->opposed;
    shown->long_diagonal = given->long_diagonal;
    shaping->normalize = !given->long_diagonal;
    return NULL;
}

static const char *read_thresholds(tpi_binding *binding, const tp_binding *given) {
    float down = tpi_given_or(given->threshold_down, TPI_THRESHOLD_DOWN);
    float usual_up = down * (TPI_THRESHOLD_UP / TPI_THRESHOLD_DOWN), up = tpi_given_or(given->threshold_up, usual_up);
    if (!(down > 0 && down <= 1 && up >= 0 && up <= down)) {
        return "a threshold goes down above 0 and at most at 1, and comes up no higher";
    }
    binding->threshold_down = down;
    binding->threshold_up = up;
    binding->shown.threshold_down = as_shown(down, TPI_THRESHOLD_DOWN);
    binding->shown.threshold_up = as_shown(up, usual_up);
    return NULL;
}

static const char *read_timing(tpi_binding *binding, const tp_binding *given) {
    const tpi_timing rules[] = {
        {.rule = TPI_HOLD, .first = given->hold},
        {.rule = TPI_TAP, .first = given->tap},
        {.rule = TPI_TAPS, .first = given->taps, .second = given->within},
        {.rule = TPI_REPEAT, .first = given->repeat_delay, .second = given->repeat_interval},
        {.rule = TPI_TOGGLE, .first = given->toggle},
    };
    tpi_timing *timing = &binding->timing;
    for (size_t i = 0; i < sizeof rules / sizeof rules[0]; i++) {
        if (!rules[i].first && !rules[i].second) continue;
        if (timing->rule != TPI_AT_ONCE) return "a binding has at most one of hold, tap, taps, repeat and toggle";
        *timing = rules[i];
    }
    if ((unsigned)timing->first > MOST_TIMING_TICKS || (unsigned)timing->second > MOST_TIMING_TICKS) {
        return "timing must be from 1 to the limit of 1000000 ticks";
    }
    if (timing->rule == TPI_REPEAT && (timing->first < 2 || timing->second < 2)) {
        return "repeat needs a delay and an interval of at least 2 ticks";
    }
    if (timing->rule == TPI_TAPS && !timing->first) return "within needs taps";
    if (timing->rule == TPI_TAPS && !timing->second) timing->second = USUAL_WITHIN;

    tp_binding *shown = &binding->shown;
    shown->hold = given->hold;
    shown->tap = given->tap;
    shown->taps = given->taps;
    shown->within = given->within == USUAL_WITHIN ? 0 : given->within;
    shown->repeat_delay = given->repeat_delay;
    shown->repeat_interval = given->repeat_interval;
    shown->toggle = given->toggle;
    return NULL;
}

bool tpi_read_settings(tpi_binding *binding, const tp_binding *given, tp_error *error) {
    const char *fault = read_shaping(binding, given);
    if (!fault) fault = read_thresholds(binding, given);
    if (!fault) fault = read_timing(binding, given);
    return !fault || tp_fail(error, TP_ERROR_INVALID, NULL, "%s", fault);
}
